/// An index of the source files that might declare each name. It can list too many files, but never
/// too few.
///
/// For Swift, it is built from the files' words alone, by noting the word that follows each
/// keyword. That is many times faster than parsing, so only the files that a menu's code refers to
/// are ever parsed.
struct WordIndex {
  /// The hash of a word. Using hashes avoids allocating a string for every word.
  typealias Word = UInt64

  private(set) var topLevelTypes: [Word: [SourceFile]] = [:]
  private(set) var globals: [Word: [SourceFile]] = [:]
  /// Files that declare a function, property or type of this name, at any depth.
  private(set) var members: [Word: Set<SourceFile>] = [:]
  /// Files that declare or extend a type of this name.
  private(set) var typeBodies: [Word: Set<SourceFile>] = [:]
  /// Files with an `extension Name: Protocol`.
  private(set) var conformances: [Word: [SourceFile]] = [:]
  /// The other names of a type. For `typealias Image = UIImage`, `Image` is listed under `UIImage`.
  private(set) var aliases: [Word: [String]] = [:]
  /// Names that are assigned to or changed in place somewhere.
  private(set) var changed: Set<Word> = []
  /// The Swift files that have something for Objective-C to call.
  private(set) var exposedToObjectiveC: Set<SourceFile> = []

  /// The FNV-1a hash of a name, as `WordScanner` computes it.
  static func word(_ name: String) -> Word {
    name.utf8.reduce(WordScanner.hashSeed) { hash, byte in
      (hash ^ Word(byte)) &* WordScanner.hashPrime
    }
  }

  /// Adds another index, whose files come after this one's.
  mutating func merge(_ other: WordIndex) {
    for (word, files) in other.topLevelTypes { topLevelTypes[word, default: []] += files }
    for (word, files) in other.globals { globals[word, default: []] += files }
    for (word, files) in other.members { members[word, default: []].formUnion(files) }
    for (word, files) in other.typeBodies { typeBodies[word, default: []].formUnion(files) }
    for (word, files) in other.conformances { conformances[word, default: []] += files }
    for (word, names) in other.aliases { aliases[word, default: []] += names }
    changed.formUnion(other.changed)
    exposedToObjectiveC.formUnion(other.exposedToObjectiveC)
  }

  // MARK: From an outline

  /// Adds a file that is parsed already, with the names that its code assigns to.
  mutating func add(_ outline: Outline, of file: SourceFile, changing names: Set<String>) {
    for type in outline.types {
      let word = Self.word(type.name)
      typeBodies[word, default: []].insert(file)
      for name in type.members.keys { members[Self.word(name), default: []].insert(file) }

      if type.kind != .extension {
        topLevelTypes[word, default: []].append(file)
      } else if !type.inherited.isEmpty {
        conformances[word, default: []].append(file)
      }
      if case .alias(let target) = type.kind {
        aliases[Self.word(target.name), default: []].append(type.name)
      }
    }

    for name in outline.globals.keys { globals[Self.word(name), default: []].append(file) }
    changed.formUnion(names.map(Self.word))
  }

  // MARK: From the words of Swift

  /// What a word says about the words around it.
  private enum Keyword {
    case type, alias, `extension`, member
    /// A member whose keyword is also its name.
    case initializer
    /// A method that changes its receiver, such as `append`.
    case mutation
    /// An attribute that shows a declaration to Objective-C.
    case exposure
  }

  private static let keywords: [Word: Keyword] = {
    let groups: [Keyword: [String]] = [
      .type: ["struct", "class", "enum", "protocol", "actor"],
      .alias: ["typealias"],
      .extension: ["extension"],
      .member: ["func", "var", "let"],
      .initializer: ["init", "subscript"],
      .mutation: ["append", "insert", "remove", "removeAll", "toggle", "sort"],
      .exposure: ["objc", "objcMembers", "IBAction"],
    ]
    var keywords: [Word: Keyword] = [:]
    for (keyword, names) in groups {
      for name in names { keywords[word(name)] = keyword }
    }
    return keywords
  }()

  private static let objcWord = word("objc")

  /// A declaration whose keyword has been scanned, but whose name has not yet been.
  private struct Declaration {
    var keyword: Keyword
    var isTopLevel: Bool
  }

  mutating func add(swift file: SourceFile) {
    // The scan is a small state machine. `pending` waits for the name after a keyword, and
    // `aliasName` waits for the type on the right of a `typealias`.
    var pending: Declaration?
    var aliasName: String?
    var previous = Word(0)

    WordScanner.scan(file.bytes) { scanner in
      let word = scanner.word
      let keyword = Self.keywords[word]
      defer { previous = word }

      // After a dot, a word such as `init` is a member's name and declares nothing.
      let isDeclaring = keyword != .mutation && keyword != .exposure
      if let keyword, isDeclaring, scanner.before != UInt8(ascii: ".") {
        // A later keyword replaces a pending one, so `class func` declares a function.
        pending = Declaration(keyword: keyword, isTopLevel: scanner.isTopLevel)
        if keyword == .initializer {
          members[word, default: []].insert(file)
          pending = nil
        }
      } else if let declaration = pending {
        // `extension Outer.Inner` extends the last of its names.
        if declaration.keyword == .extension, scanner.after == UInt8(ascii: ".") { return }

        add(declaration, namedAt: scanner, in: file)
        if declaration.keyword == .alias { aliasName = scanner.text }
        pending = nil
      } else {
        // `typealias Name = Outer.Inner` stands for the last of its names.
        if scanner.after != UInt8(ascii: "."), let name = aliasName.take() {
          aliases[word, default: []].append(name)
        }
        if keyword == .mutation { changed.insert(previous) }
        if scanner.isChanged { changed.insert(word) }
        if keyword == .exposure { exposedToObjectiveC.insert(file) }

        // The name in `@objc(name)` may be a member's or a type's.
        if previous == Self.objcWord, scanner.before == UInt8(ascii: "(") {
          members[word, default: []].insert(file)
          topLevelTypes[word, default: []].append(file)
        }
      }
    }
  }

  private mutating func add(
    _ declaration: Declaration, namedAt scanner: WordScanner, in file: SourceFile
  ) {
    let word = scanner.word
    switch declaration.keyword {
    case .extension:
      typeBodies[word, default: []].insert(file)
      if scanner.after == UInt8(ascii: ":") { conformances[word, default: []].append(file) }

    case .type, .alias:
      members[word, default: []].insert(file)
      typeBodies[word, default: []].insert(file)
      if declaration.isTopLevel { topLevelTypes[word, default: []].append(file) }

    case .member:
      members[word, default: []].insert(file)
      if declaration.isTopLevel { globals[word, default: []].append(file) }

    case .initializer, .mutation, .exposure: break
    }
  }
}
