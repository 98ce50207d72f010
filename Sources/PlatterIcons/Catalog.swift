/// Drawings by name. It keeps their text, and reads only those that are asked for.
struct Catalog: Sendable {
  /// More endings than any real name has. It bounds the work that a made-up name can cause.
  private static let mostEndings = 4

  private var notations: [Substring: Substring] = [:]

  /// An entry is a line `name: notation` and the indented lines after it.
  init(_ sheets: [String]) {
    for sheet in sheets {
      var entry: (name: Substring, start: String.Index)?
      for line in sheet.utf8.split(separator: UInt8(ascii: "\n")) {
        if line.first != UInt8(ascii: " "), let colon = line.firstIndex(of: UInt8(ascii: ":")) {
          entry = (Substring(line[..<colon]), line.index(after: colon))
        }
        if let entry { notations[entry.name] = Substring(sheet.utf8[entry.start..<line.endIndex]) }
      }
    }
  }

  /// The names that are drawn or aliased, without the parts, whose names start with `_`.
  var names: [String] { notations.keys.filter { !$0.hasPrefix("_") }.map(String.init) }

  /// The words of a name, with the newer `document` read as `doc`.
  static func words(of name: Substring) -> [Substring] {
    let words = name.split(separator: ".", omittingEmptySubsequences: false)
    return words.map { $0 == "document" ? "doc" : $0 }
  }

  func drawing(named name: Substring) -> Drawing? {
    drawing(Self.words(of: name)[...], endings: Self.mostEndings)
  }

  private func drawing(_ words: ArraySlice<Substring>, endings: Int) -> Drawing? {
    if let notation = notations[words.joined(separator: ".")[...]] {
      return Drawing(notation: notation, find: drawing(named:))
    }
    guard endings > 0, words.count > 1, let ending = words.last else { return nil }
    func base(dropping count: Int = 1) -> Drawing? {
      drawing(words.dropLast(count), endings: endings - 1)
    }
    switch ending {
    case "fill":
      return base()?.solid
    case "slash":
      return base()?.slashed
    case "circle", "square":
      return drawing(named: ending).flatMap { base()?.enclosed(in: $0) }
    case "badge":
      return drawing(named: "_badge").flatMap { base()?.badged(with: $0) }
    case _ where words.dropLast().last == "badge":
      return drawing(["_badge", ending], endings: 0).flatMap {
        base(dropping: 2)?.badged(with: $0)
      }
    default:
      return nil
    }
  }
}
