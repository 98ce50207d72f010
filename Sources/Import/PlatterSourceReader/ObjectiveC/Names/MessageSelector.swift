/// The name of a method in Objective-C, such as `insertItem:atIndex:`.
struct MessageSelector {
  /// The word before each argument. It is empty for a method that takes none.
  let pieces: [String]
  let text: String

  init(name: String) {
    pieces = []
    text = name
  }

  init(pieces: [String]) {
    self.pieces = pieces
    text = pieces.map { $0 + ":" }.joined()
  }

  /// All that comes before the first colon.
  var start: String { pieces.first ?? text }

  var startsWithInit: Bool { start.hasPrefix("init") && start.words.first == "init" }

  /// The property that a setter sets. It is "title" for `setTitle:`.
  var propertyThatItSets: String? {
    guard pieces.count == 1, start.hasPrefix("set") else { return nil }

    let name = String(start.dropFirst("set".count))
    return name.isCapitalized ? FrameworkNames.property(name.withLowercaseFirstWord) : nil
  }

  // MARK: Its spellings in Swift

  /// The name with its words unchanged: `rowWithTitle:icon:` becomes `rowWithTitle(_:icon:)`. The
  /// app's own methods keep such names, so that a text search for the name still finds them.
  var asWritten: SwiftName { name(start, firstLabel: []) }

  /// The name as Swift imports it: `rowWithTitle:icon:` becomes `row(withTitle:icon:)`.
  var splitAtPreposition: SwiftName {
    let words = start.words
    guard !pieces.isEmpty,
      let index = words.dropFirst().lastIndex(where: SwiftNaming.isPreposition)
    else { return asWritten }
    return name(words[..<index].joined(), firstLabel: words[index...])
  }

  /// The name of an initializer: `initWithTitle:icon:` becomes `init(title:icon:)`.
  var asInitializer: SwiftName { initializer(labeledBy: start.words.dropFirst()) }

  /// The name of a factory method, which Swift imports as an initializer. A factory's name starts
  /// with the last words of its class's name, so `[UIAction actionWithTitle:]` becomes
  /// `init(title:)`. Returns nil for any other method.
  func asFactory(of className: String) -> SwiftName? {
    let words = start.words
    let classWords = CType.swiftName(ofClass: className).words.map { $0.lowercased() }

    let longest = min(words.count, classWords.count, SwiftNaming.mostWords)
    let sharedCount = (0...longest).last { count in
      words.prefix(count).map { $0.lowercased() } == Array(classWords.suffix(count))
    }
    guard let sharedCount, sharedCount > 0 else { return nil }
    return initializer(labeledBy: words[sharedCount...])
  }

  private func initializer(labeledBy words: ArraySlice<String>) -> SwiftName {
    name("init", firstLabel: words.first == "With" ? words.dropFirst() : words)
  }

  private func name(_ base: String, firstLabel: ArraySlice<String>) -> SwiftName {
    let labels = pieces.isEmpty ? [] : [firstLabel.joined()] + pieces.dropFirst()
    return SwiftName(
      base: base, labels: labels.map { $0.isEmpty ? nil : $0.withLowercaseFirstWord })
  }
}

/// The name of a member in Swift.
struct SwiftName: Equatable {
  var base: String
  /// The label of each argument. The list is nil for a property.
  var labels: [String?]?
}

extension SwiftName {
  init(property name: String) {
    self.init(base: FrameworkNames.property(name), labels: nil)
  }

  /// Reads a name such as `insertItem(_:at:)`. Nil for an empty one.
  init?(spelling: String) {
    let parts = spelling.split(separator: "(", maxSplits: 1)
    guard let base = parts.first else { return nil }

    let labels = parts.dropFirst().first?.dropLast().split(separator: ":")
    self.init(base: String(base), labels: labels?.map { $0 == "_" ? nil : String($0) })
  }
}

/// The general rules by which Swift and Objective-C name each other's declarations.
enum SwiftNaming {
  /// At most this many words of a name are compared, so that an absurdly long name does not take
  /// long.
  static let mostWords = 12

  private static let prepositions: Set = [
    "about", "above", "after", "along", "alongside", "as", "at", "before", "below", "by",
    "following", "for", "from", "given", "in", "including", "inside", "into", "matching", "of",
    "on",
    "passing", "preceding", "since", "to", "until", "using", "via", "when", "with", "within",
  ]

  static func isPreposition(_ word: String) -> Bool { prepositions.contains(word.lowercased()) }

  /// Drops the words that only repeat an argument's type: `menu(forItem:)` becomes `menu(for:)` if
  /// it takes a `FeedItem`, and `addRow(_:)` becomes `add(_:)` if it takes a `Row`.
  static func omittingTypeNames(from name: SwiftName, types: [CType]) -> SwiftName {
    guard let labels = name.labels, let firstType = types.first else { return name }

    var pruned = name
    pruned.labels = zip(labels, types).map { label, type in
      label.map { omittingName(of: type, from: $0) }
    }
    // If the first argument has no label, its type's name is dropped from the base name instead.
    if let firstLabel = labels.first, firstLabel == nil {
      pruned.base = omittingName(of: firstType, from: name.base)
    }
    return pruned
  }

  private static func omittingName(of type: CType, from name: String) -> String {
    let typeWords = type.isInteger ? ["Index"] : type.name.words
    let words = name.words

    let repeated = zip(words.dropFirst().reversed(), typeWords.reversed()).prefix(while: ==)
    return words.dropLast(repeated.count).joined()
  }

  /// The Swift names of an `NS_ENUM`'s cases. The leading words that every case shares with the
  /// type's name are dropped, so `FeedKindPodcast` in `FeedKind` becomes `podcast`.
  static func caseNames(for constants: [String], in typeName: String) -> [String] {
    let all = constants.map(\.words)
    let typeWords = typeName.words

    let sharedCounts = all.map { words in
      zip(words.dropLast(), typeWords).prefix(while: ==).count
    }
    let shared = sharedCounts.min() ?? 0
    return all.map { $0.dropFirst(shared).joined().withLowercaseFirstWord }
  }

  /// The selector by which Objective-C calls a member of Swift: `menu(for:)` is `menuFor:`, and
  /// `menu(title:)` is `menuWithTitle:`.
  static func selector(of member: Member) -> String {
    if let custom = member.customSelector { return custom }
    guard member.isMethod, let labels = member.function?.labels, let first = labels.first else {
      return member.name
    }

    var start = member.name
    if let first {
      let hasPreposition = [start.words.last, first.words.first].contains {
        isPreposition($0 ?? "")
      }
      start += (hasPreposition ? "" : "With") + first.withCapital
    }
    return MessageSelector(pieces: [start] + labels.dropFirst().map { $0 ?? "" }).text
  }
}

extension String {
  /// The words of a name in camel case. An acronym counts as one word, so `openURLInTab` has four.
  var words: [String] {
    let letters = Array(utf8)
    func isCapital(_ index: Int) -> Bool {
      (UInt8(ascii: "A")...UInt8(ascii: "Z")).contains(letters[index])
    }

    // A word starts at a capital that follows a lower-case letter, or at the last capital of a run,
    // such as the "I" of "URLIn".
    let starts = letters.indices.filter { index in
      guard index > 0 else { return true }
      let endsAcronym = index + 1 < letters.count && !isCapital(index + 1)
      return isCapital(index) && (!isCapital(index - 1) || endsAcronym)
    }
    let ends = starts.dropFirst() + [letters.count]
    return zip(starts, ends).map { start, end in
      String(decoding: letters[start..<end], as: UTF8.self)
    }
  }

  /// The name with its whole first word in lower case, so that `URLString` becomes `urlString`.
  var withLowercaseFirstWord: String {
    guard isCapitalized, let first = words.first else { return self }
    return first.lowercased() + dropFirst(first.count)
  }

  /// The name without a leading underscore, which turns an instance variable's name into its
  /// property's.
  var withoutUnderscore: String { hasPrefix("_") ? String(dropFirst()) : self }
}
