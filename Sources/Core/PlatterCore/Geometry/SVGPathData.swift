/// Why some SVG path data could not be read.
package struct PathDataError: Error, Sendable, Equatable {
  /// Bytes from the start of the data.
  package let offset: Int
  package let message: String
}

extension Path {
  /// Reads SVG path data: all commands, absolute and relative.
  package init(data: String) throws(PathDataError) {
    var reader = PathDataReader(bytes: Array(data.utf8))
    self = try reader.read()
  }

  /// SVG path data, with coordinates rounded to `places` decimals.
  package func data(places: Int = 2) -> String {
    func text(_ point: Point) -> String {
      point.x.decimal(places: places) + " " + point.y.decimal(places: places)
    }

    var data = ""
    for element in elements {
      switch element {
      case .move(let point): data += "M" + text(point)
      case .line(let point): data += "L" + text(point)
      case .curve(let first, let second, let end):
        data += "C\(text(first)) \(text(second)) \(text(end))"
      case .close: data += "Z"
      }
    }
    return data
  }
}

/// Reads the `d` attribute of an SVG path. Quadratic curves and arcs become cubic curves.
private struct PathDataReader {
  /// The last control point of a curve, which the smooth commands S and T mirror.
  private enum Control {
    case cubic(Point)
    case quadratic(Point)
  }

  private let bytes: [UInt8]
  private var index = 0

  private var path = Path()
  private var current = Point.zero
  private var subpathStart = Point.zero
  private var lastControl: Control?

  init(bytes: [UInt8]) {
    self.bytes = bytes
  }

  mutating func read() throws(PathDataError) -> Path {
    var command: Character?
    while let byte = peek() {
      let character = Character(Unicode.Scalar(byte))
      if character.isLetter {
        command = character
        index += 1
      }
      let isMove = command == "M" || command == "m"
      guard let letter = command, isMove || !path.isEmpty else {
        throw failure(path.isEmpty ? "path data must start with M" : "expected a command letter")
      }

      try run(letter)
      command = Self.impliedCommand(after: letter)
    }
    return path
  }

  /// The command to run if more numbers follow without a new letter. SVG repeats the last command,
  /// except that a move is followed by lines: `M 0 0 5 5` means `M 0 0 L 5 5`.
  private static func impliedCommand(after letter: Character) -> Character? {
    switch letter {
    case "M": "L"
    case "m": "l"
    case "Z", "z": nil
    default: letter
    }
  }

  // MARK: Commands

  private mutating func run(_ letter: Character) throws(PathDataError) {
    // The coordinates of a lower-case command are relative to the current point.
    let origin = letter.isLowercase ? current : .zero
    let previousControl = lastControl
    lastControl = nil

    switch letter {
    case "M", "m":
      current = try origin + point()
      subpathStart = current
      path.move(to: current)
    case "L", "l":
      addLine(to: try origin + point())
    case "H", "h":
      addLine(to: Point(try origin.x + number(), current.y))
    case "V", "v":
      addLine(to: Point(current.x, try origin.y + number()))
    case "C", "c":
      try addCubic(origin + point(), origin + point(), to: origin + point())
    case "S", "s":
      let first =
        if case .cubic(let control) = previousControl { mirrored(control) } else { current }
      try addCubic(first, origin + point(), to: origin + point())
    case "Q", "q":
      try addQuadratic(origin + point(), to: origin + point())
    case "T", "t":
      let control =
        if case .quadratic(let last) = previousControl { mirrored(last) } else { current }
      try addQuadratic(control, to: origin + point())
    case "A", "a":
      try addArc(
        radii: point(), degrees: number(), isLarge: flag(), isClockwise: flag(),
        to: origin + point())
    case "Z", "z":
      path.close()
      current = subpathStart
    default:
      // Step back, so that the failure points at the letter.
      index -= 1
      throw failure("unknown command; use M, L, H, V, C, S, Q, T, A or Z")
    }

    guard max(abs(current.x), abs(current.y)) <= Limits.length else {
      throw failure("the path goes beyond \(Limits.length.decimal()) points")
    }
  }

  /// The point that lies opposite `control`, across the current point.
  private func mirrored(_ control: Point) -> Point {
    current * 2 - control
  }

  private mutating func addLine(to end: Point) {
    path.line(to: end)
    current = end
  }

  private mutating func addCubic(_ first: Point, _ second: Point, to end: Point) {
    path.curve(first, second, to: end)
    lastControl = .cubic(second)
    current = end
  }

  private mutating func addQuadratic(_ control: Point, to end: Point) {
    // The same curve as a cubic has its control points two thirds of the way from each end to
    // `control`.
    path.curve(current.mixed(with: control, 2 / 3), end.mixed(with: control, 2 / 3), to: end)
    lastControl = .quadratic(control)
    current = end
  }

  /// Maps the ellipse onto the unit circle, finds the arc there, and maps it back. An arc with no
  /// length or no radius is a straight line.
  private mutating func addArc(
    radii: Point, degrees: Double, isLarge: Bool, isClockwise: Bool, to end: Point
  ) {
    let circleToEllipse = Transform.scale(x: abs(radii.x), y: abs(radii.y))
      .then(.rotation(degrees: degrees))
    let negligibleDistance = 1e-9
    guard let ellipseToCircle = circleToEllipse.inverse, (end - current).length > negligibleDistance
    else {
      return addLine(to: end)
    }

    let from = ellipseToCircle.apply(current)
    let to = ellipseToCircle.apply(end)
    let halfChord = (to - from) * 0.5
    // With huge radii, the two ends may all but coincide on the unit circle.
    let negligibleHalfChord = 1e-12
    guard halfChord.length > negligibleHalfChord else { return addLine(to: end) }

    // SVG enlarges an ellipse that is too small to reach both ends. So the circle's radius is 1, or
    // half the chord if that is more.
    let radius = max(1, halfChord.length)
    let chordToCenter = max(0, radius * radius - halfChord.length * halfChord.length).squareRoot()
    // The centre lies on one side of the chord or the other, and the two flags say which.
    let side: Double = isLarge == isClockwise ? -1 : 1
    let chordMiddle = from + halfChord
    let halfChordsToCenter = chordToCenter / halfChord.length * side
    let center = chordMiddle + halfChord.turnedClockwise * halfChordsToCenter

    let startAngle = atan2(from.y - center.y, from.x - center.x)
    var endAngle = atan2(to.y - center.y, to.x - center.x)
    if isClockwise, endAngle < startAngle { endAngle += 2 * .pi }
    if !isClockwise, endAngle > startAngle { endAngle -= 2 * .pi }

    var arc = Path()
    arc.addArc(center: center, radius: radius, from: startAngle, to: endAngle)
    path.append(arc.applying(circleToEllipse))
    current = end
  }

  // MARK: Tokens

  /// Skips any separators, and returns the next byte without taking it.
  private mutating func peek() -> UInt8? {
    skipSeparators()
    return index < bytes.count ? bytes[index] : nil
  }

  private mutating func skipSeparators() {
    takeAll(of: " ,\t\n\r")
  }

  /// Takes the next byte if it is one of `characters`, and returns whether it did.
  @discardableResult private mutating func takeOne(of characters: String) -> Bool {
    guard index < bytes.count, characters.utf8.contains(bytes[index]) else { return false }
    index += 1
    return true
  }

  private mutating func takeAll(of characters: String) {
    while takeOne(of: characters) {}
  }

  private mutating func point() throws(PathDataError) -> Point {
    try Point(number(), number())
  }

  private mutating func flag() throws(PathDataError) -> Bool {
    skipSeparators()
    if takeOne(of: "0") { return false }
    if takeOne(of: "1") { return true }
    throw failure("expected 0 or 1")
  }

  private mutating func number() throws(PathDataError) -> Double {
    skipSeparators()
    let start = index

    let digits = "0123456789"
    takeOne(of: "+-")
    takeAll(of: digits)
    if takeOne(of: ".") { takeAll(of: digits) }
    if takeOne(of: "eE") {
      takeOne(of: "+-")
      takeAll(of: digits)
    }

    let text = String(decoding: bytes[start..<index], as: UTF8.self)
    guard let value = Double(text), abs(value) <= Limits.length else {
      index = start
      throw failure("expected a number up to \(Limits.length.decimal())")
    }
    return value
  }

  private func failure(_ message: String) -> PathDataError {
    PathDataError(offset: index, message: message)
  }
}
