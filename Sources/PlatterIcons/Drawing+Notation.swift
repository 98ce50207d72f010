import PlatterCore

extension Drawing {
  /// Reads the notation in `docs/icons.md`. `find` supplies the drawings that it refers to.
  init?(notation: Substring, find: (Substring) -> Drawing?) {
    self.init()
    for statement in notation.split(separator: ";") {
      let clauses = statement.split(separator: "|").map { $0.split(whereSeparator: \.isWhitespace) }
      guard let words = clauses.first, let verb = words.first else { return nil }
      let numbers = words.dropFirst().compactMap { Double($0) }
      switch verb {
      case "directional":
        isDirectional = true
      case "badge" where numbers.count == 2:
        badgeCenter = Point(numbers[0], numbers[1])
      case "enclosed" where numbers.count == 2:
        enclosure = (numbers[0], numbers[1])
      case "alias" where words.count == 2:
        guard let original = find(words[1]) else { return nil }
        self = original
      default:
        var part = verb == "use" && words.count == 2 ? find(words[1]) : Self.inked(words)
        for clause in clauses.dropFirst() { part = part?.modified(by: clause) }
        guard let part else { return nil }
        add(part)
      }
    }
  }

  /// Reads `INK SHAPE` or `INK*WEIGHT SHAPE`.
  private static func inked(_ words: [Substring]) -> Drawing? {
    let head = words[0].split(separator: "*")
    guard let ink = head.first.flatMap({ Ink(rawValue: String($0)) }),
      let path = Path(shape: words.dropFirst())
    else { return nil }
    return ink.drawing(path, weight: head.dropFirst().first.flatMap { Double($0) })
  }

  private func modified(by words: [Substring]) -> Drawing? {
    let numbers = words.dropFirst().compactMap { Double($0) }
    let center = Self.grid.center
    let flip = Transform.scale(x: -1, y: 1, about: center)
    var result = self
    switch (words.first, numbers.count) {
    case ("move", 2): return applying(.translation(Point(numbers[0], numbers[1])))
    case ("scale", 1): return applying(.scale(numbers[0], about: center))
    case ("turn", 1): return applying(.rotation(degrees: numbers[0], about: center))
    case ("weight", 1): return weighted(by: numbers[0])
    case ("flip", 0): return applying(flip)
    case ("invert", 0): return inverted
    case ("mirror", 0): result.add(applying(flip))
    case ("spin", 1):
      for turn in stride(from: 0, to: 359.9, by: 360 / numbers[0]).dropFirst() {
        result.add(applying(.rotation(degrees: turn, about: center)))
      }
    case ("outlined", 0): result.filled = []
    case ("filled", 0): result.outlined = []
    case ("knockout", 0): result.filled = inverted.outlined
    default: return nil
    }
    return result
  }
}
