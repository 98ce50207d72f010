import PlatterCore

/// A string table, set up to look up texts for one locale. It hides whether the table is one
/// catalog or a file in each `.lproj` folder.
struct LocalizedTable: Sendable {
  /// What a table has for a key.
  struct Entry {
    let tableName: String
    /// Nil when the key itself is the text.
    var message: Message?
    /// The language of that message or key.
    var language: LocaleTag
    /// The message of the source language.
    var original: Message?
    /// False if the locale has no translation, so that the source language is used instead.
    var isTranslated: Bool
  }

  let table: StringTable
  /// The language that the app was written in.
  let source: LocaleTag
  private let locale: LocaleTag
  private let store: StringTableStore

  /// The table's one file of all languages. It is nil for a table in `.lproj` folders, which uses
  /// `originals`, `translations` and `otherFolders` instead.
  private let catalog: (any MultilingualTable)?
  /// The files of the source language.
  private var originals: [TableFile] = []
  /// The files of the other languages that suit the locale, best first.
  private var translations: [InLanguage<TableFile>] = []
  /// The `.lproj` folders beside the table's own.
  private var otherFolders: [InLanguage<String>] = []

  /// A nil locale stands for the table's source language.
  init(_ table: StringTable, for locale: LocaleTag?, store: StringTableStore) throws(Failure) {
    let home = Paths.folder(of: table.path)
    self.table = table
    self.store = store
    catalog = try Self.catalog(of: table, in: store)
    source = catalog?.sourceLanguage ?? LocaleTag(folder: home) ?? .english
    self.locale = locale ?? source
    guard catalog == nil else { return }

    otherFolders = Self.folders(beside: home, files: store.files)
    // `Base.lproj` and `en.lproj` can both hold the source language.
    let otherSourceFolders = otherFolders.filter { $0.language == source }.map(\.value)
    for folder in [home] + otherSourceFolders {
      originals += try files(in: folder)
    }
    for folder in preferred(among: otherFolders) {
      translations += try files(in: folder.value).map { InLanguage(folder.language, $0) }
    }
  }

  private static func catalog(of table: StringTable, in store: StringTableStore) throws(Failure)
    -> (any MultilingualTable)?
  {
    if let index = table.exportIndex { return try store.exportedTables(at: table.path)[index] }
    return table.isCatalog ? try store.file(at: table.path) : nil
  }

  /// Whether it is in a spreadsheet or an XLIFF file.
  var isExported: Bool { table.exportIndex != nil }

  /// A hint on how to add a missing translation. Only spreadsheets and XLIFF files have a hint of
  /// their own.
  var cureForMissingText: String? {
    (catalog as? any ExportedTable)?.cureForMissingText(in: locale)
  }

  /// Whether the source language suits the locale, so that no translation is needed.
  var isInSourceLanguage: Bool { !locale.matches(among: [InLanguage(source, ())]).isEmpty }

  /// The keys of the source language.
  var keys: [String] { catalog?.keys ?? originals.flatMap(\.keys) }

  /// The places where reading stopped early, in any of this locale's `.strings` files that have a
  /// stray character.
  var unread: [FilePosition] { (originals + translations.map(\.value)).compactMap(\.unread) }

  /// The key's entry. Nil if the key is neither in the source language nor in a language that suits
  /// the locale.
  func entry(for key: String) throws(Failure) -> Entry? {
    guard let catalog else { return try entryInFolders(for: key) }
    guard let record = try catalog.record(for: key, in: [locale, source]) else { return nil }

    var entry = entry(
      translation: preferred(among: record.messages).first,
      original: record.messages.first { $0.language == source }?.value)
    // In a string catalog, a key with no message is its own text. In an export, such as a
    // spreadsheet, the same thing is an empty cell, and so counts as untranslated.
    if isExported, entry.message == nil { entry.isTranslated = false }
    if !record.shouldTranslate { entry.isTranslated = true }
    return entry
  }

  private func entryInFolders(for key: String) throws(Failure) -> Entry? {
    var messages: [InLanguage<Message>] = []
    for file in translations {
      guard let message = try file.value.message(for: key) else { continue }
      messages.append(InLanguage(file.language, message))
    }

    var original: Message?
    for file in originals {
      original = try file.message(for: key)
      if original != nil { break }
    }

    guard !messages.isEmpty || originals.contains(where: { $0.contains(key) }) else { return nil }
    return entry(translation: messages.first, original: original)
  }

  private func entry(translation: InLanguage<Message>?, original: Message?) -> Entry {
    Entry(
      tableName: table.name,
      message: translation?.value ?? original,
      language: translation?.language ?? source,
      original: original,
      isTranslated: translation != nil || isInSourceLanguage)
  }

  /// Whether a key that the source language lacks is valid all the same, because other languages
  /// translate it. This happens in an app whose keys are its English texts, as such an app needs no
  /// English file.
  func translatesElsewhere(_ key: String) -> Bool {
    guard catalog == nil else { return false }

    // If the source language has keys but lacks an identifier such as `action.copy`, the identifier
    // has been renamed, and the translations are out of date.
    let hasSeparator = key.contains { "._".contains($0) }
    let looksLikeProse = key.contains(" ") || key.last == "."
    let isIdentifier = hasSeparator && !looksLikeProse
    if isIdentifier, !keys.isEmpty { return false }
    return otherFolders.contains { folder(at: $0.value, has: key) }
  }

  func languages(of key: String) -> [LocaleTag] {
    if let catalog { return catalog.languages(of: key) }
    return otherFolders.filter { folder(at: $0.value, has: key) }.map(\.language)
  }

  /// The candidates whose language is nearer to the locale than the source language is, best first.
  /// A reader of `en-US` gets the English key, and not what `en-GB` has for it.
  private func preferred<Value>(among candidates: [InLanguage<Value>]) -> [InLanguage<Value>] {
    guard locale != source else { return [] }

    let others = candidates.filter { $0.language != source }
    // The source language is ranked with the others, with a nil value, to mark where the list is
    // cut off.
    let ranked = locale.matches(
      among: [InLanguage(source, nil)] + others.map { InLanguage($0.language, Optional($0)) })
    return ranked.prefix { $0.language != source }.compactMap(\.value)
  }

  // MARK: Language folders

  private static func folders(beside home: String, files: any FileReader) -> [InLanguage<String>] {
    guard LocaleTag(folder: home) != nil else { return [] }

    let all = StringTable.languageFolders(in: Paths.folder(of: home), files: files)
    return all.filter { Paths.name(of: $0.value) != Paths.name(of: home) }
  }

  private func folder(at path: String, has key: String) -> Bool {
    let files = (try? files(in: path)) ?? []
    return files.contains { $0.contains(key) }
  }

  /// The table's files in one folder. The `.stringsdict` file, which has the plurals, comes first,
  /// as on Apple's platforms.
  private func files(in folder: String) throws(Failure) -> [TableFile] {
    try Disk.requireSearchable(folder)
    let paths = [".stringsdict", ".strings"].map { Paths.join(folder, table.name + $0) }
    return try paths.filter { store.files.status(of: $0) != nil }.map(store.file(at:))
  }
}
