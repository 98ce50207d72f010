import PlatterCore
import PlatterPicture

// Parses the small language in which the built-in icons are drawn. `docs/icons.md` explains the
// language under "Drawing an icon". This is the drawing of `alarm`:
//
//     body circles 6.9 12,12.8; mark*.9 M12 8.6V13.2H8.6; line M7.2 18.2L5.6 20 | mirror
//
// Semicolons separate the statements. Most statements are a role such as `body`, an optional stroke
// weight after `*`, a shape, and any modifiers, each after a `|`. Coordinates are on a grid of 24
// by 24 units. One text gives both forms of an icon, outlined and filled.
extension Drawing {
  /// Nil if the notation has a mistake. `find` gives the drawing for a name that follows `use` or
  /// `alias`.
  init?(notation: Substring, find: (Substring) -> Drawing?) {
    self.init()
    for statement in notation.split(separator: ";") {
      // A statement such as `use bell | move 2 0` has clauses, each of which is a list of words.
      // The first clause says what to draw, and any others modify it.
      let clauses = statement.split(separator: "|").map { $0.split(whereSeparator: \.isWhitespace) }
      guard let words = clauses.first, let verb = words.first else { return nil }
      let numbers = words.dropFirst().compactMap { Double($0) }

      switch verb {
      case "directional":
        isDirectional = true
      case "badge" where numbers.count == 2:
        badgeCenter = Point(numbers[0], numbers[1])
      case "enclosed" where numbers.count == 2:
        enclosure = Enclosure(scale: numbers[0], weight: numbers[1])
      case "holds" where numbers.count == 3:
        interior = Interior(center: Point(numbers[0], numbers[1]), scale: numbers[2])
      case "alias" where words.count == 2:
        guard let original = find(words[1]) else { return nil }
        self = original
      default:
        let usesOtherDrawing = verb == "use" && words.count == 2
        var part = usesOtherDrawing ? find(words[1]) : Self.shape(words)
        for clause in clauses.dropFirst() { part = part?.modified(by: clause) }
        guard let part else { return nil }
        add(part)
      }
    }
  }

  /// Reads `ROLE SHAPE` or `ROLE*WEIGHT SHAPE`.
  private static func shape(_ words: [Substring]) -> Drawing? {
    let roleAndWeight = words[0].split(separator: "*")
    guard let roleName = roleAndWeight.first, let role = ShapeRole(rawValue: String(roleName)),
      let path = Path(shape: words.dropFirst())
    else { return nil }

    let weight = roleAndWeight.dropFirst().first.flatMap { Double($0) }
    return role.drawing(path, weight: weight)
  }

  /// The drawing after one modifier, such as `move 2 0`. Nil for a modifier that is not understood.
  private func modified(by words: [Substring]) -> Drawing? {
    let numbers = words.dropFirst().compactMap { Double($0) }
    let center = Self.grid.center
    let flip = Transform.scale(x: -1, y: 1, about: center)

    var result = self
    switch (words.first, numbers.count) {
    case ("move", 2): return applying(.translation(Point(numbers[0], numbers[1])))
    case ("scale", 1): return applying(.scale(numbers[0], about: center))
    case ("scale", 2): return applying(.scale(x: numbers[0], y: numbers[1], about: center))
    case ("turn", 1): return applying(.rotation(degrees: numbers[0], about: center))
    case ("weight", 1): return weighted(by: numbers[0])
    case ("flip", 0): return applying(flip)
    case ("invert", 0): return inverted
    case ("front", 0): return withGapBehind
    case ("mirror", 0): result.add(applying(flip))
    case ("spin", 1):
      for turn in evenTurns(count: numbers[0]).dropFirst() {
        result.add(applying(.rotation(degrees: turn, about: center)))
      }
    // `outlined` and `filled` keep the drawing in that form only. `knockout` makes it a hole in the
    // filled form.
    case ("outlined", 0): result.filled = []
    case ("filled", 0): result.outlined = []
    case ("knockout", 0): result.filled = inverted.outlined
    default: return nil
    }
    return result
  }
}

/// The angles, in degrees from 0, that divide a circle into `count` equal parts. The limit is a
/// little under 360, so that a rounding error cannot add an angle that repeats the first.
private func evenTurns(count: Double) -> [Double] {
  Array(stride(from: 0, to: 359.9, by: 360 / count))
}

/// The part that a shape plays in its icon. It decides how the shape looks in each of the icon's
/// two forms, outlined and filled. A shape that is "knocked out" shows as a hole.
enum ShapeRole: String {
  /// A stroke in both forms.
  case line
  /// An outline that the filled form fills.
  case body
  /// A body that hides what is behind it and, when filled, keeps a gap around itself.
  case front
  /// A stroke on a body, knocked out of the filled form.
  case mark
  /// A solid shape on a body, knocked out of the filled form.
  case spot
  /// A solid shape in both forms.
  case solid
  /// Erases a shape and a margin around it.
  case gap
  /// Erases along a stroke.
  case cut

  /// The width of an eraser that leaves a clear gap on each side of a stroke. Like every weight, it
  /// is a multiple of the usual stroke's width.
  static let gapWeight = 2.5

  func drawing(_ path: Path, weight: Double? = nil) -> Drawing {
    let weight = weight ?? (self == .gap ? Self.gapWeight : 1)
    func layer(fills: Bool = false, erases: Bool = false) -> [Symbol.Layer] {
      [Symbol.Layer(path, isFilled: fills, strokeWeight: weight, erases: erases)]
    }
    func inBothForms(_ layers: [Symbol.Layer]) -> Drawing {
      Drawing(outlined: layers, filled: layers)
    }

    switch self {
    case .line: return inBothForms(layer())
    case .solid: return inBothForms(layer(fills: true))
    case .gap: return inBothForms(layer(fills: true, erases: true))
    case .cut: return inBothForms(layer(erases: true))
    case .body: return Drawing(outlined: layer(), filled: layer(fills: true))
    case .mark: return Drawing(outlined: layer(), filled: layer(erases: true))
    case .spot:
      return Drawing(outlined: layer(fills: true), filled: layer(fills: true, erases: true))
    case .front:
      // In the filled form the eraser has a margin. In the outlined form it erases only the shape.
      var drawing = Self.gap.drawing(path)
      drawing.outlined = Self.gap.drawing(path, weight: 0).outlined
      drawing.add(Self.body.drawing(path, weight: weight))
      return drawing
    }
  }
}

extension Path {
  /// Reads a shape of the notation in `docs/icons.md`: a named figure, or SVG path data.
  fileprivate init?(shape words: ArraySlice<Substring>) {
    guard let kind = words.first else { return nil }
    if kind.hasPrefix("M") {
      try? self.init(data: words.joined(separator: " "))
      return
    }

    // Each word is one number, or several with commas between them.
    let groups = words.dropFirst().map { word in
      word.split(separator: ",").compactMap { Double($0) }
    }
    let numbers = Array(groups.joined())

    // Each figure needs a certain count of numbers. For example, a polygon needs a radius and three
    // points.
    switch (kind, numbers.count) {
    case ("rect", 5):
      let rect = Rect(minX: numbers[0], minY: numbers[1], maxX: numbers[2], maxY: numbers[3])
      self.init(rect, radius: numbers[4])
    case ("circles", 3...):
      guard let centers = Corner.list(groups.dropFirst(), radius: numbers[0]) else { return nil }
      self.init()
      for center in centers { append(Path(circleAt: center.point, radius: center.radius)) }
    case ("polygon", 7...), ("bend", 7...):
      guard let corners = Corner.list(groups.dropFirst(), radius: numbers[0]) else { return nil }
      self.init(corners, isClosed: kind == "polygon")
    case ("rosette", 6...):
      guard let petal = Corner.list(groups.dropFirst(2), radius: numbers[1]) else { return nil }
      self.init(Corner.rosette(of: petal, count: numbers[0]), isClosed: true)
    default:
      return nil
    }
  }

  /// Joins the corners with straight lines. Each corner is rounded by a curve that starts and ends
  /// the corner's `radius` away from it.
  private init(_ corners: [Corner], isClosed: Bool) {
    // A curve's control points lie this share of the way from its ends to the sharp corner.
    let handle = 0.66

    self.init()
    for (index, corner) in corners.enumerated() {
      let isEnd = !isClosed && (index == 0 || index == corners.count - 1)
      let reach = isEnd ? 0 : corner.radius
      /// The point `reach` along the edge to a neighbouring corner, or that corner if it is nearer.
      func point(toward neighbor: Int) -> Point {
        let edge = corners[(neighbor + corners.count) % corners.count].point - corner.point
        // The tiny third value keeps an edge of no length from causing a division by zero.
        return corner.point + edge * (reach / max(edge.length, reach, 1e-9))
      }
      let entry = point(toward: index - 1)
      let exit = point(toward: index + 1)

      if isEmpty {
        move(to: entry)
      } else {
        line(to: entry)
      }
      guard reach > 0 else { continue }
      curve(
        entry.mixed(with: corner.point, handle), exit.mixed(with: corner.point, handle), to: exit)
    }
    if isClosed { close() }
  }
}

private struct Corner {
  var point: Point
  var radius: Double

  /// Reads groups of `x,y`, or `x,y,radius` for a point with a radius of its own.
  static func list(_ groups: ArraySlice<[Double]>, radius: Double) -> [Corner]? {
    guard groups.allSatisfy({ (2...3).contains($0.count) }) else { return nil }
    return groups.map { numbers in
      Corner(point: Point(numbers[0], numbers[1]), radius: numbers.count == 3 ? numbers[2] : radius)
    }
  }

  /// The corners of a rosette, which is one petal repeated `count` times about the grid's centre.
  /// In each of the petal's points, x is an angle in degrees from the top, and y is a distance from
  /// the centre.
  static func rosette(of petal: [Corner], count: Double) -> [Corner] {
    evenTurns(count: count).flatMap { turn in
      petal.map { corner in
        let rotation = Transform.rotation(degrees: turn + corner.point.x)
        let point = Drawing.grid.center + rotation.apply(Point(0, -corner.point.y))
        return Corner(point: point, radius: corner.radius)
      }
    }
  }
}
