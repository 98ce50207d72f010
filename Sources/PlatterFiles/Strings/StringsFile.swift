import PlatterCore

/// A file of translations, parsed: an Xcode string catalog, or one language's `.strings` or
/// `.stringsdict`.
struct StringsFile: Sendable {
  private(set) var entries: [String: Node] = [:]
  /// These two are known for a catalog only.
  private(set) var sourceLanguage = LocaleTag.english
  private(set) var languages: [(tag: LocaleTag, value: String)] = []

  init(_ bytes: [UInt8], path: String) throws(Failure) {
    guard !bytes.starts(with: "bplist".utf8) else {
      throw Failure(
        "\(Names.quoted(Paths.name(of: path))) is a compiled property list",
        hint: "name the file in the project's sources, not the one in the built app")
    }
    let source = try SourceText(bytes, path: path)
    if Paths.fileExtension(of: path) == "xcstrings" {
      try readCatalog(source)
    } else if source.bytes.first(where: { $0 > 32 })?.scalar == "<" {
      for pair in try PropertyList.root(of: source).pairs ?? [] {
        entries[pair.name] = pair.value.asLocalization
      }
    } else {
      try readPairs(source)
    }
  }

  private mutating func readCatalog(_ source: SourceText) throws(Failure) {
    let roots = try JSONParser.documents(in: source, nodeLimit: Limits.catalogNodes)
    guard roots.count == 1, let strings = roots[0]["strings"]?.pairs,
      let language = roots[0]["sourceLanguage"]
    else {
      throw Failure(
        "this is not a string catalog", hint: "one has the keys sourceLanguage and strings",
        at: source.start.position)
    }
    do {
      sourceLanguage = try LocaleTag(parsing: language.text ?? "")
    } catch {
      throw error.placed(at: language.position)
    }
    var names: Set<String> = []
    for pair in strings {
      entries[pair.name] = pair.value
      for localization in pair.value["localizations"]?.pairs ?? [] {
        names.insert(localization.name)
      }
    }
    languages = names.sorted().compactMap { name in LocaleTag(name).map { ($0, name) } }
    if !languages.contains(where: { $0.tag == sourceLanguage }) {
      languages.append((sourceLanguage, sourceLanguage.text))
    }
  }

  /// `"key" = "value";`. As on Apple's platforms, the last of two equal keys counts.
  private mutating func readPairs(_ source: SourceText) throws(Failure) {
    var scanner = Scanner(source)
    func string() throws(Failure) -> String {
      try scanner.skipSpace()
      let isQuoted = scanner.next == "\""
      let text = isQuoted ? try scanner.quoted(isJSON: false) : scanner.word(with: "_.-$:")
      guard isQuoted || !text.isEmpty else { throw scanner.expected("text in double quotes") }
      try scanner.skipSpace()
      return text
    }
    try scanner.skipSpace()
    while scanner.next != nil {
      let place = scanner.place
      let key = try string()
      let hasValue = scanner.take("=")
      entries[key] = Node(.scalar(hasValue ? try string() : key), at: place)
      guard scanner.take(";") else {
        throw scanner.expected(hasValue ? "';'" : "'='", hint: "each entry is \"key\" = \"value\";")
      }
      try scanner.skipSpace()
    }
  }
}
