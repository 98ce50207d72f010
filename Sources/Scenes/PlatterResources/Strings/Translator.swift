import PlatterCore
import PlatterScene

/// Finds the words that one locale shows for a text.
///
///     let store = StringTableStore(files: files)
///     var translator = Translator()
///     try translator.use(try store.tables(at: appFolder), from: store)
///     try translator.format(of: "action.copy")
package struct Translator: Sendable {
  /// A text as it is shown, and what is wrong with it.
  package struct Translation: Sendable {
    package var text: String
    /// The name of the table that has the key, if one does.
    package var table: String?
    /// Whether the locale has no translation. `text` then comes from the source language (the one
    /// that the app was written in), or is the key itself.
    package var isMissing = false
    /// Whether there are tables and none of them has the key.
    package var isUnknown = false
    /// The placeholders that are still in the text.
    package var unfilled: [String] = []
    /// The phrases marked `^[…](inflect: true)` whose grammar could not be made to agree with their
    /// number.
    package var uninflected: [String] = []
  }

  /// Whether a table's texts are read as Markdown, as SwiftUI reads them.
  package var readsMarkup = true

  /// The locale to translate into. Nil stands for each table's own source language.
  private let targetLocale: LocaleTag?
  /// Set if the locale is a pseudo-locale such as `en-XA`, which alters the source language's texts
  /// to test a layout.
  private let pseudo: PseudoLocale?
  private let idiom: Device.Idiom
  private var tables: [LocalizedTable] = []

  /// With more keys than this, no nearest key is suggested, because the search would take too long.
  private static let mostKeysSearched = 50_000

  /// Without a locale, each table gives its source language.
  package init(locale: LocaleTag? = nil, idiom: Device.Idiom = .phone) {
    targetLocale = locale
    pseudo = locale.flatMap { PseudoLocale(rawValue: $0.text) }
    self.idiom = idiom
  }

  package init(for scene: Scene) {
    let usualIdiom: Device.Idiom = scene.style.isMac ? .mac : .phone
    self.init(
      locale: LocaleTag(scene.locale) ?? .english, idiom: scene.device?.idiom ?? usualIdiom)
  }

  package var locale: LocaleTag { targetLocale ?? .english }
  /// The language that the first table was written in.
  package var sourceLanguage: LocaleTag { tables.first?.source ?? .english }
  package var isPseudo: Bool { pseudo != nil }
  package var hasTables: Bool { !tables.isEmpty }
  package var tableNames: [String] { Set(tables.map(\.table.name)).sorted() }

  /// The places where reading stopped early, in any of this locale's `.strings` files that have a
  /// stray character.
  package var unread: [FilePosition] { tables.flatMap(\.unread) }

  /// A hint that tells the user how to add a translation that this locale lacks.
  package var cureForMissingText: String {
    tables.lazy.compactMap(\.cureForMissingText).first ?? "add it to the catalog"
  }

  package func hasTable(named name: String) -> Bool { !tables(named: name).isEmpty }

  /// Loads more tables, which are searched after those that were loaded earlier.
  package mutating func use(_ added: [StringTable], from store: StringTableStore) throws(Failure) {
    var known = Set(tables.map(\.table))
    let new = added.filter { known.insert($0).inserted }
    try Self.checkTotalSize(of: tables.map(\.table) + new, files: store.files)

    // A pseudo-locale has no translations of its own. It starts from the source language's texts.
    let locale = isPseudo ? nil : targetLocale
    for table in new {
      tables.append(try LocalizedTable(table, for: locale, store: store))
    }
  }

  private static func checkTotalSize(of tables: [StringTable], files: any FileReader)
    throws(Failure)
  {
    var bytes = 0
    var countedPaths: Set<String> = []
    // One XLIFF file may hold many tables, so each file is counted only once.
    for table in tables where countedPaths.insert(table.path).inserted {
      bytes += files.status(of: table.path)?.size ?? 0
      if bytes > Limits.allStringTablesBytes {
        let limit = "\(Limits.allStringTablesBytes >> 20) MB"
        throw Failure(
          "with '\(table.path)', the string tables are over the limit of \(limit)",
          hint: "name only the tables that the scene needs")
      }
    }
  }

  // MARK: Translating

  /// The text as a pseudo-locale shows it. Any other locale leaves it alone.
  package func disguised(_ text: String) -> String { pseudo?.disguise(text) ?? text }

  /// The key's format string, with its placeholders and markup left in. Nil if no table has the
  /// key.
  package func format(of key: String, table: String? = nil) throws(Failure) -> String? {
    guard let entry = try entry(for: key, table: table) else { return nil }
    return entry.message?.generalFormat(on: idiom) ?? key
  }

  /// The text to show for a key. Without a translation this falls back on the source language, and
  /// then on the key itself.
  ///
  /// Pass nil for `arguments` if `key` is ordinary text from the scene, and not an explicit key.
  /// Such a text is translated if a table has it as a key, but is never reported as unknown.
  package func translation(of key: String, table: String? = nil, arguments: [String]? = nil)
    throws(Failure) -> Translation
  {
    let entry = try entry(for: key, table: table)
    let message = entry?.message ?? Message(format: key)
    let language = entry?.language ?? languageOfKeys

    var result = Translation(text: key)
    if let entry {
      result.table = entry.tableName
      result.isMissing = !entry.isTranslated
    } else if hasTables {
      let searched = tables(named: table)
      result.isUnknown = arguments != nil && !searched.contains { $0.translatesElsewhere(key) }
      result.isMissing = !result.isUnknown && !searched.contains(where: \.isInSourceLanguage)
    }

    var text = MarkedText()
    let format = message.generalFormat(on: idiom)
    // `%#@name@` stands for another message of the entry, so it is filled even without arguments.
    let hasSubstitutions = entry != nil && format.contains("%#@")
    if arguments != nil || hasSubstitutions {
      let sourceFormats = [key, entry?.original?.generalFormat(on: idiom) ?? ""]
      let formatter = MessageFormatter(
        arguments: arguments ?? [], language: language, idiom: idiom, sourceFormats: sourceFormats)
      let filled = try formatter.fill(message)
      text = filled.text
      result.unfilled = filled.unfilled
    } else {
      // Only a table's text has markup. A text that is written in the scene is shown as it is.
      if entry == nil {
        text.append(literal: format)
      } else {
        text.append(markup: format)
      }
      if hasTables {
        result.unfilled = Self.placeholders(in: format).filter(\.isCertain).map(\.written)
      }
    }

    guard readsMarkup else {
      result.text = disguised(text.asWritten)
      return result
    }

    let resolved = text.resolved(in: language)
    result.text = disguised(resolved.text)
    result.uninflected = resolved.uninflected
    return result
  }

  /// The language that a text is taken to be in when no table has it.
  private var languageOfKeys: LocaleTag {
    if let first = tables.first { return first.source }
    return isPseudo ? .english : locale
  }

  /// The titles of the standard edit actions, where they differ from the built-in ones.
  package var actionTitles: [StandardAction: String] {
    guard hasTables || isPseudo else { return [:] }

    var titles: [StandardAction: String] = [:]
    for action in StandardAction.allCases {
      if let translated = translatedTitle(of: action) {
        titles[action] = disguised(translated)
      } else if isPseudo {
        titles[action] = disguised(action.englishTitle)
      }
    }
    return titles
  }

  /// The keys to try for each action. An action is looked up by its English title. If that title
  /// has an ellipsis, the app may write it as one character, write it as three dots, or leave it
  /// out.
  private static let actionKeys = Dictionary(
    uniqueKeysWithValues: StandardAction.allCases.map { action in
      let title = action.englishTitle
      let ellipses = title.contains("…") ? ["…", "...", ""] : ["…"]
      return (action, ellipses.map { ellipsis in title.replacing("…", with: ellipsis) })
    })

  private func translatedTitle(of action: StandardAction) -> String? {
    for key in Self.actionKeys[action] ?? [] {
      if let entry = try? entry(for: key, table: nil), entry.isTranslated,
        let message = entry.message
      {
        return message.generalFormat(on: idiom)
      }
    }
    return nil
  }

  // MARK: Keys

  /// The keys of the source language, in every table.
  package var keys: [String] { tables.flatMap(\.keys) }

  /// The languages in which some table has a text for the key.
  package func languages(of key: String) -> [LocaleTag] { tables.flatMap { $0.languages(of: key) } }

  /// The indices of the key's arguments that are numbers.
  package func numberPositions(of key: String) -> [Int] {
    var positions: [Int] = []
    for format in [(try? format(of: key)) ?? key, key] {
      for (index, placeholder) in Self.placeholders(in: format).enumerated() {
        // A substitution (`%#@name@`) chooses a plural form, so its argument is a number too.
        guard placeholder.isNumber || placeholder.variable != nil else { continue }
        positions.append(placeholder.position ?? index)
      }
    }
    return positions
  }

  package enum ArgumentKind: Sendable {
    case object, wholeNumber, fraction
  }

  /// The kind of value that the key's format expects for each argument, by the argument's index.
  /// Substitutions (`%#@name@`) are left out, as they may show their number in any way or not at
  /// all.
  package func argumentKinds(of key: String) -> [Int: ArgumentKind] {
    let placeholders = Self.placeholders(in: (try? format(of: key)) ?? key).filter(\.isCertain)

    var kinds: [Int: ArgumentKind] = [:]
    for (index, placeholder) in placeholders.enumerated() {
      // The position of a named placeholder does not tell which argument it takes. The source
      // language's format decides that.
      guard placeholder.variable == nil, placeholder.name == nil else { continue }
      let numberKind: ArgumentKind = placeholder.isFraction ? .fraction : .wholeNumber
      kinds[placeholder.position ?? index] = placeholder.isNumber ? numberKind : .object
    }
    return kinds
  }

  /// The placeholders of a format, such as `%lld`, in order.
  package static func writtenPlaceholders(in format: String) -> [String] {
    placeholders(in: format).map(\.written)
  }

  /// The format with each placeholder replaced by `%@`. This is the key that a Swift string
  /// interpolation gives when the types of its values are unknown.
  package static func withPlainPlaceholders(_ format: String) -> String {
    guard format.contains("%"), let pieces = try? Placeholder.pieces(of: format) else {
      return format
    }

    let texts = pieces.map { piece in
      switch piece {
      case .words(let words): words.replacing("%", with: "%%")
      case .placeholder: "%@"
      }
    }
    return texts.joined()
  }

  /// The key that was most likely meant: one that is spelled nearly alike, or else the one that
  /// shares the longest start with `key`.
  package func nearestKey(to key: String, table: String? = nil) -> String? {
    let keys = tables(named: table).flatMap(\.keys)
    guard keys.count <= Self.mostKeysSearched else { return nil }

    // Comparing spellings is slow, so keys of a very different length are skipped. The length may
    // differ by half, or by three bytes for a short key.
    let length = key.utf8.count
    let mostDifference = max(3, length / 2)
    let ofSimilarLength = keys.filter { abs($0.utf8.count - length) <= mostDifference }
    if let nearest = Names.nearest(to: key, in: ofSimilarLength).first { return nearest }

    func commonPrefixLength(_ other: String) -> Int { zip(key, other).prefix(while: ==).count }

    // The common prefix must be more than a third of the key, and more than three characters.
    let lengthToExceed = max(3, key.count / 3)
    let startingAlike = keys.filter { commonPrefixLength($0) > lengthToExceed }
    return startingAlike.max { commonPrefixLength($0) < commonPrefixLength($1) }
  }

  private static func placeholders(in format: String) -> [Placeholder] {
    (try? Placeholder.all(in: format)) ?? []
  }

  private func tables(named name: String?) -> [LocalizedTable] {
    guard let name else { return tables }
    return tables.filter { $0.table.name == name || Paths.name(of: $0.table.path) == name }
  }

  /// The entry of the first table that translates the key, or else of the first that has it.
  private func entry(for key: String, table: String?) throws(Failure) -> LocalizedTable.Entry? {
    var fallback: LocalizedTable.Entry?
    let searched = tables(named: table)
    for table in searched {
      guard let entry = try table.entry(for: key) else { continue }
      guard entry.isTranslated else {
        fallback = fallback ?? entry
        continue
      }
      guard table.isExported else { return entry }
      return try nearestTranslation(of: key, among: searched.filter(\.isExported)) ?? entry
    }
    return fallback
  }

  /// The key's translation in the language that is nearest to the locale, among the tables of
  /// spreadsheets and XLIFF files. Such an export often has a file for each language. The order of
  /// those files must not decide whether a reader in Portugal gets the text of `pt-PT` or of
  /// `pt-BR`.
  private func nearestTranslation(of key: String, among exported: [LocalizedTable])
    throws(Failure) -> LocalizedTable.Entry?
  {
    var translations: [InLanguage<LocalizedTable.Entry>] = []
    for table in exported {
      guard let entry = try table.entry(for: key), entry.isTranslated else { continue }
      translations.append(InLanguage(entry.language, entry))
    }
    return locale.matches(among: translations).first?.value
  }
}
