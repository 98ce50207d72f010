import PlatterCore
import PlatterPicture

/// Finds the drawing for a name, or composes one from the name's words.
///
/// A name that has no drawing of its own is taken apart from its end. `bell.slash.fill` is the
/// filled form of `bell.slash`, which is `bell` crossed out. `fill` and `slash` are called endings.
/// So are a frame, as in `plus.circle`, and a badge, as in `folder.badge.plus`.
///
/// A drawing is parsed only when it is asked for.
struct IconSet: Sendable {
  /// Reads an icon of the Bootstrap Icons set, given its stem, which is its file's name without
  /// `.svg`. Nil when there is no such icon.
  typealias BootstrapReader = (String) -> Symbol?
  private typealias Words = ArraySlice<Substring>

  static let bootstrapPrefix = "bi:"

  // No real name reaches these limits. They bound the work that a made-up name can cause.
  private static let mostEndings = 4
  static let longestName = 120

  /// For each name, its drawing as text, in the notation that `docs/icons.md` describes.
  private let notations: TextTable
  /// For each SF Symbols name that a Bootstrap icon stands in for, that icon's file stem.
  let bootstrapStems: TextTable

  init(sources: [String], bootstrapTable: String) {
    notations = TextTable(entries: sources)
    bootstrapStems = TextTable(pairs: bootstrapTable)
  }

  /// The names that have a drawing or an alias. Names that start with `_` are left out, as they are
  /// only parts for other drawings to use.
  var names: [String] { notations.keys.filter { !$0.hasPrefix("_") } }

  /// By default no Bootstrap icon is found, as if that set were not installed.
  func drawing(named name: String, bootstrap: BootstrapReader = { _ in nil }) -> Drawing? {
    guard name.utf8.count <= Self.longestName else { return nil }

    let words = Spellings.words(of: name)
    if let drawing = drawing(words[...], bootstrap) { return drawing }

    let respelled = Spellings.respelled(words)
    return respelled == words ? nil : drawing(respelled[...], bootstrap)
  }

  /// The file stem of the Bootstrap icon for a name. The name is either a Bootstrap name, such as
  /// `bi:balloon`, or an SF Symbols name that is drawn with a Bootstrap icon.
  func bootstrapStem(for name: String) -> String? {
    guard name.hasPrefix(Self.bootstrapPrefix) else { return bootstrapStems[name].map(String.init) }

    // A name such as `bi:balloon.slash` has no file. It is composed from `bi:balloon`.
    let hasEnding = name.contains(".")
    return hasEnding ? nil : String(name.dropFirst(Self.bootstrapPrefix.count))
  }

  /// `endingsLeft` is how many more endings may be taken off the name.
  private func drawing(
    _ words: Words, _ bootstrap: BootstrapReader, endingsLeft: Int = mostEndings
  ) -> Drawing? {
    let name = words.joined(separator: ".")
    if let drawing = entry(name) { return drawing }

    if let stem = bootstrapStem(for: name) {
      guard let outlined = bootstrap(stem) else { return nil }
      return Drawing(outlined: outlined, filled: bootstrap(stem + "-fill"))
    }

    // `chevron.forward` is drawn as `chevron.right`, and is marked to flip in right-to-left scenes.
    if let leftToRight = Spellings.leftToRight(words),
      var drawing = drawing(leftToRight[...], bootstrap, endingsLeft: 0)
    {
      drawing.isDirectional = true
      return drawing
    }

    guard endingsLeft > 0, words.count > 1 else { return nil }
    return composed(words) { part in drawing(part, bootstrap, endingsLeft: endingsLeft - 1) }
  }

  /// The drawing that is written under exactly this name.
  private func entry(_ name: String) -> Drawing? {
    guard let notation = notations[name] else { return nil }
    return Drawing(notation: notation) { usedName in drawing(named: String(usedName)) }
  }

  // MARK: Composing

  /// Applies the last ending of a name to the drawing for the words before that ending. `find`
  /// gives the drawing for some words.
  private func composed(_ words: Words, find: (Words) -> Drawing?) -> Drawing? {
    switch words.last {
    case "fill": find(words.dropLast())?.solid
    case "slash": find(words.dropLast())?.slashed
    default: framed(words, find: find) ?? badged(words, find: find)
    }
  }

  private func framed(_ words: Words, find: (Words) -> Drawing?) -> Drawing? {
    // A frame is a shape around the icon, and is named by the last words of the name. The longest
    // frame is tried first: `square.on.square` before `square`.
    for frameStart in words.indices.dropFirst() {
      // `bell.badge.circle` has a frame, but in `doc.badge.icloud` the cloud is the badge.
      let isBadge =
        words[frameStart - 1] == "badge" && !["circle", "square"].contains(words[frameStart])
      guard !isBadge, let frame = entry("_frame." + words[frameStart...].joined(separator: "."))
      else {
        continue
      }

      let inside = words[..<frameStart]
      if let content = lettering(inside) ?? find(inside) { return content.enclosed(in: frame) }
    }
    return nil
  }

  private func badged(_ words: Words, find: (Words) -> Drawing?) -> Drawing? {
    guard let badgeStart = words.lastIndex(where: { $0 == "badge" || $0 == "trianglebadge" }) else {
      return nil
    }

    // A badge is a small icon at a corner, and is named by the words from `badge` on. It may have a
    // drawing of its own. Otherwise it is an ordinary icon, made small.
    let drawnBadge = entry("_" + words[badgeStart...].joined(separator: "."))
    guard let badge = drawnBadge ?? find(words[(badgeStart + 1)...])?.asBadge else { return nil }
    return find(words[..<badgeStart])?.badged(with: badge)
  }

  /// A letter, a number of one or two digits, or another sign that is an icon only within a frame.
  private func lettering(_ words: Words) -> Drawing? {
    let name = words.joined(separator: ".")
    if let letter = entry("_letter." + name) { return letter }
    guard name.utf8.count == 2, name.allSatisfy(\.isNumber) else { return nil }

    // Two digits are narrowed and set side by side. The offsets are in units of the grid.
    let narrowing = Transform.scale(x: 0.82, y: 1, about: Drawing.grid.center)
    let offsets = [Point(-4.5, 0), Point(4.5, 0)]
    var number = Drawing(enclosure: Drawing.Enclosure(scale: 0.54, weight: 0.8))
    for (digit, offset) in zip(name, offsets) {
      guard let drawing = entry("_letter.\(digit)") else { return nil }
      number.add(drawing.applying(narrowing.then(.translation(offset))))
    }
    return number
  }
}
