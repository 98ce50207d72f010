import PlatterCore

/// One file of a string table: a string catalog, or one language's `.strings` or `.stringsdict`. An
/// entry is decoded only when its key is asked for.
final class TableFile: MultilingualTable {
  /// The language that the app was written in. Nil unless the file is a catalog.
  let sourceLanguage: LocaleTag?
  /// Where a stray character ended the reading of a `.strings` file. Nil if all of it was read.
  let unread: FilePosition?

  private let path: String
  /// Throws a catalog's syntax error, if it has one, with the error's position. The check is stored
  /// to be run later, because Foundation finds some syntax errors only when it decodes an entry.
  private let checkSyntax: @Sendable () throws(Failure) -> Void
  /// The entries are behind a lock, as Foundation's decoders are not safe to share between threads.
  private let entries: Locked<DecodedValue.Dictionary>
  private let sortedKeys = Locked<[String]?>(nil)
  /// The entries of a catalog that have been asked for.
  private let catalogEntries = Locked<[String: CatalogEntry]>([:])

  init(propertyList bytes: [UInt8], path: String) throws(Failure) {
    let list = try PropertyList(bytes, path: path)
    self.path = path
    entries = Locked(list.entries)
    unread = list.unread
    sourceLanguage = nil
    checkSyntax = { () throws(Failure) in }
  }

  init(catalog bytes: [UInt8], path: String, checkJSON: @escaping StringTableStore.JSONCheck)
    throws(Failure)
  {
    let source = try TableText(bytes, path: path)
    guard let root = try? JSON.decode(DecodedValue.self, fromUTF8: Self.escapingTabs(source.bytes))
    else {
      // Foundation's error has no place, so two checks that can give a place are tried first.
      try source.checkForMergeConflict()
      try checkJSON(bytes, path)
      throw Failure("this is not valid JSON", at: source.position(at: 0))
    }
    guard let strings = root["strings"]?.dictionary, let language = root["sourceLanguage"] else {
      throw Failure(
        "this is not a string catalog", hint: "one has the keys sourceLanguage and strings",
        at: source.position(at: 0))
    }

    let languageName = (try? language.text) ?? ""
    do {
      sourceLanguage = try LocaleTag(parsing: languageName)
    } catch {
      let offset = source.bytes.firstRange(of: "\"\(languageName)\"".utf8)?.lowerBound
      throw error.placed(at: source.position(at: offset ?? 0))
    }

    self.path = path
    entries = Locked(strings)
    unread = nil
    checkSyntax = { () throws(Failure) in try checkJSON(bytes, path) }
  }

  /// Replaces each tab inside a string by `\t`. JSON forbids a bare tab in a string, but catalogs
  /// that were edited by hand have them.
  private static func escapingTabs(_ json: [UInt8]) -> [UInt8] {
    guard json.withUnsafeBytes({ $0.contains(UInt8(ascii: "\t")) }) else { return json }

    var result: [UInt8] = []
    var isInString = false
    var isEscaped = false
    for byte in json {
      let sign = Unicode.Scalar(byte)
      if sign == "\t", isInString {
        result += #"\t"#.utf8
      } else {
        result.append(byte)
      }

      if sign == "\"", !isEscaped { isInString.toggle() }
      // A lone quote in a comment must not affect the lines after it.
      if sign == "\n" { isInString = false }
      isEscaped = sign == "\\" && !isEscaped
    }
    return result
  }

  /// All the file's keys, sorted. They are worked out on first use.
  var keys: [String] {
    sortedKeys.withLock { known in
      let keys = known ?? entries.withLock { $0.keys }
      known = keys
      return keys
    }
  }

  func contains(_ key: String) -> Bool {
    entries.withLock { $0.contains(key) }
  }

  /// The languages in which a catalog has the key.
  func languages(of key: String) -> [LocaleTag] {
    let names = entries.withLock { $0[key]?["localizations"]?.dictionary?.keys ?? [] }
    return names.compactMap { LocaleTag($0) }
  }

  /// The message of a `.strings` or `.stringsdict` file. An empty text counts as none, because it
  /// marks a key that has not been translated.
  func message(for key: String) throws(Failure) -> Message? {
    var reader = MessageReader()
    return try decoding(key) { value in try reader.dictionaryEntry(value) }?.unlessBlank
  }

  /// A catalog's entry, with only the messages that a reader of one of these locales could use.
  func record(for key: String, in locales: [LocaleTag]) throws(Failure) -> TableRecord? {
    try decoding(key) { value in
      try catalogEntries.withLock { known in
        let entry = known[key] ?? CatalogEntry(value)
        known[key] = entry
        return try entry.record(in: locales)
      }
    }
  }

  /// Passes the key's entry to `body`, and turns any decoding error into a `Failure` that names the
  /// key. Nil if there is no such key.
  private func decoding<Value>(_ key: String, _ body: (DecodedValue) throws -> Value)
    throws(Failure) -> Value?
  {
    do {
      return try entries.withLock { entries in try entries[key].map(body) }
    } catch {
      // If the cause is a syntax error, this throws it with its place.
      try checkSyntax()
      let reason = error is MessageReader.TooLarge ? "has too many variations" : "is damaged"
      throw Failure(
        "the entry \(Names.quoted(key)) of \(Names.quoted(Paths.name(of: path))) \(reason)",
        hint: "look at it in \(path.printable())")
    }
  }
}
