import PlatterCore

/// One `<file>` of an XLIFF file, of version 1.2 or 2: a table in its source language and in one
/// other.
struct XLIFFTable: ExportedTable {
  /// The name of the table that it was exported from, such as `Localizable`.
  let name: String
  var sourceLanguage: LocaleTag? { source }

  private let source: LocaleTag
  /// The language of the translations. Nil if nothing is translated.
  private let target: LocaleTag?
  private let path: String
  /// A key has several units if it has variations, or by mistake.
  private let unitsByKey: [String: [XLIFFUnit]]

  private static let mostElements = 1_000_000
  private static let mostLevels = 64
  private static let mostTables = 5_000

  /// The tables of a file, with those from `.stringsdict` files first, as on Apple's platforms.
  static func all(in bytes: [UInt8], path: String) throws(Failure) -> [XLIFFTable] {
    let root = try root(of: bytes, path: path)
    let files = root.children.filter { $0.localName == "file" }
    guard root.localName == "xliff", !files.isEmpty else {
      throw Failure(
        "this is not an XLIFF file", hint: "one has an <xliff> with a <file> in it",
        at: position(ofLine: root.line, in: path))
    }
    guard files.count <= mostTables else {
      throw Failure(
        "the file is over the limit of \(mostTables) <file> elements", hint: "split it",
        at: FilePosition(file: path))
    }

    func hasPlurals(_ file: XML.Element) -> Bool {
      file["original"]?.hasSuffix(".stringsdict") == true
    }
    let ordered = files.filter(hasPlurals) + files.filter { !hasPlurals($0) }
    return try ordered.map { file throws(Failure) in try XLIFFTable(file, root: root, path: path) }
  }

  private init(_ file: XML.Element, root: XML.Element, path: String) throws(Failure) {
    self.path = path
    let original = Paths.stem(of: file["original"] ?? "")
    name = original.isEmpty ? Paths.stem(of: path) : original

    let units = Self.units(in: file, shouldTranslate: true, keepsSpace: root.keepsSpace)
    unitsByKey = Dictionary(grouping: units) { VariationKey($0.name).key }

    let position = Self.position(ofLine: file.line, in: path)
    func language(_ tag: String?, role: String, hint: String) throws(Failure) -> LocaleTag {
      guard let tag, !tag.isEmpty else {
        throw Failure("the file does not name its \(role) language", hint: hint, at: position)
      }
      do {
        return try LocaleTag(parsing: tag)
      } catch {
        throw error.placed(at: position)
      }
    }

    source = try language(
      file["source-language"] ?? root["srcLang"], role: "source",
      hint: "give <file> a source-language, or in XLIFF 2 give <xliff> a srcLang")

    guard let translated = units.first(where: { $0.target != nil }) else {
      target = nil
      return
    }
    target = try language(
      file["target-language"] ?? root["trgLang"] ?? translated.targetLanguage, role: "target",
      hint: "give <file> a target-language, or in XLIFF 2 give <xliff> a trgLang")
  }

  var keys: [String] { unitsByKey.keys.sorted() }

  func languages(of key: String) -> [LocaleTag] {
    guard let units = unitsByKey[key] else { return [] }
    guard let target, units.contains(where: { $0.target != nil }) else { return [source] }
    return [source, target]
  }

  func record(for key: String, in locales: [LocaleTag]) throws(Failure) -> TableRecord? {
    guard let units = unitsByKey[key] else { return nil }
    var record = TableRecord(shouldTranslate: units.contains(where: \.shouldTranslate))

    // If the source and target languages are the same, each target is an edited version of its
    // source, and is used in its place.
    let original = try message(of: units) { unit in
      target == source ? unit.target ?? unit.source : unit.source
    }
    if !original.isBlank { record.messages.append(InLanguage(source, original)) }

    if let target, target != source, let translation = try translation(of: units, from: original) {
      record.messages.append(InLanguage(target, translation))
    }
    return record
  }

  func cureForMissingText(in locale: LocaleTag) -> String? {
    "translate it, and name the XLIFF file for \(locale.text) in 'strings'"
  }

  // MARK: One key's texts

  /// The translated message for one key's units, or nil if there is none.
  ///
  /// A format such as `%#@photos@` and its plural forms are separate units, and a translator may
  /// have skipped either. Only the plural forms have words to translate. So a missing format is
  /// taken from `original`, but missing plural forms mean that there is no translation.
  private func translation(of units: [XLIFFUnit], from original: Message) throws(Failure)
    -> Message?
  {
    var translation = try message(of: units) { $0.target }
    if translation.substitutions.isEmpty {
      let lacksItsForms = translation.format?.contains("#@") == true
      return lacksItsForms ? nil : translation.unlessBlank
    }

    translation.format = translation.format ?? original.format
    return translation.unlessBlank
  }

  private func message(of units: [XLIFFUnit], taking textOf: (XLIFFUnit) -> String?)
    throws(Failure) -> Message
  {
    var message = Message()
    var unitsByName: [String: XLIFFUnit] = [:]

    for unit in units {
      guard let text = textOf(unit), !text.isEmpty else { continue }
      if let earlier = unitsByName.updateValue(unit, forKey: unit.name), textOf(earlier) != text {
        throw Failure(
          "the key \(Names.quoted(unit.name)) has another text on line \(earlier.line)",
          hint: "give each text a key of its own, and export plurals in Xcode's form",
          at: Self.position(ofLine: unit.line, in: path))
      }
      message.set(text, at: VariationKey(unit.name).steps[...])
    }
    return message
  }

  // MARK: Reading

  private static func root(of bytes: [UInt8], path: String) throws(Failure) -> XML.Element {
    do {
      return try XML.parse(bytes, mostLevels: mostLevels, mostElements: mostElements)
    } catch {
      try (try? TableText(bytes, path: path))?.checkForMergeConflict()
      let message =
        switch error.kind {
        case .malformed: "this is not valid XML: \(error.reason)"
        case .tooDeep: "the file is over the limit of \(mostLevels) levels of elements"
        case .tooManyElements: "the file is over the limit of \(mostElements) elements"
        }
      throw Failure(message, hint: "export it again", at: position(ofLine: error.line, in: path))
    }
  }

  /// The units in an element, through any groups. Each inherits `translate` and `xml:space`.
  private static func units(in element: XML.Element, shouldTranslate: Bool, keepsSpace: Bool)
    -> [XLIFFUnit]
  {
    let shouldTranslate = element["translate"].map { $0 != "no" } ?? shouldTranslate
    let keepsSpace = keepsSpace || element.keepsSpace

    switch element.localName {
    case "trans-unit", "unit":
      return [XLIFFUnit(element, shouldTranslate: shouldTranslate, keepsSpace: keepsSpace)]
    case "file", "body", "group":
      return element.children.flatMap { child in
        units(in: child, shouldTranslate: shouldTranslate, keepsSpace: keepsSpace)
      }
    default:
      return []
    }
  }

  private static func position(ofLine line: Int, in path: String) -> FilePosition {
    FilePosition(file: path, line: line, column: 1)
  }
}
