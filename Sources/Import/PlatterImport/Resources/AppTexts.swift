import PlatterAppMenus
import PlatterCore
import PlatterResources
import PlatterScene

/// Converts the titles in an app's code to the wording of a scene, which is the description of a
/// mockup. A title that is a single key stays a key, so that the scene follows the app's string
/// table. Any other title is written out for each language.
///
/// A sample is a named placeholder for data that only the running app has, such as a user's name.
struct AppTexts {
  /// What a scene must declare for its titles to work.
  struct Needs {
    var tables: [StringTable] = []
    /// The samples that stand where a format wants a number.
    var numbers: [String] = []
  }

  let tables: AppTables

  /// The value of a sample that must be a number. It takes the plural form in most languages.
  static let sampleNumber = "2"
  /// The name of the sample that is drawn in place of words that could not be read.
  static let unreadName = "unread"

  /// The title in the app's source language. Here and below, `path` is the source file that has the
  /// title.
  func sourceText(of title: Title, near path: String) -> String {
    text(of: title, in: nil, near: path)
  }

  /// How a scene should write the title. `sceneTables` are all the tables that the scene may list.
  /// The tables and samples that the wording relies on are added to `needs`.
  func wording(
    of title: Title, near path: String, among sceneTables: [StringTable] = [], needs: inout Needs
  ) -> Phrase.Wording {
    if let key = title.key, let match = tables.match(for: key, near: path),
      canStayKey(key, match, near: path), !isAmbiguous(match, among: sceneTables)
    {
      note(key, match, in: &needs)
      let table = match.table.name == AppTables.defaultTable ? nil : match.table.name
      let arguments = key.arguments.map { sourceText(of: $0, near: path) }
      return .key(match.key, table: table, arguments: arguments)
    }

    let english = text(of: title, in: .english, near: path)
    let otherLanguages = languages(of: title, near: path).filter { $0 != .english }
    guard !otherLanguages.isEmpty, !english.isEmpty else {
      return .verbatim(sourceText(of: title, near: path))
    }
    let entries = ([.english] + otherLanguages).map { language in
      Translations.Entry(language: language.text, value: text(of: title, in: language, near: path))
    }
    return .byLanguage(Translations(original: english, entries: entries))
  }

  /// The languages that any key in the title is translated into.
  func languages(of title: Title, near path: String) -> [LocaleTag] {
    let all = title.allParts.flatMap { part -> [LocaleTag] in
      guard case .key(let key) = part, let match = tables.match(for: key, near: path) else {
        return []
      }
      return tables.translator(of: match.table)?.languages(of: match.key) ?? []
    }
    return Set(all).sorted { $0.text < $1.text }
  }

  // MARK: Keys

  /// Whether a scene that looks the key up would show the same text as the app.
  private func canStayKey(_ key: Title.Key, _ match: AppTables.Match, near path: String) -> Bool {
    // A scene gives a key the same arguments in every language, so they cannot be translated.
    guard match.hasSource, key.arguments.allSatisfy({ languages(of: $0, near: path).isEmpty })
    else { return false }

    // A scene parses every text of a table as Markdown, but the app's look-up may not.
    var asMarkdown = key
    asMarkdown.isMarkdown = true
    return text(of: key, in: nil, near: path) == text(of: asMarkdown, in: nil, near: path)
  }

  /// Whether another of the scene's tables has the same key. A scene knows nothing of bundles, so
  /// it could then pick the wrong table.
  private func isAmbiguous(_ match: AppTables.Match, among sceneTables: [StringTable]) -> Bool {
    sceneTables.contains { other in
      let isSearched = other.name == match.table.name || match.table.name == AppTables.defaultTable
      guard other != match.table, isSearched else { return false }
      return (try? tables.translator(of: other)?.format(of: match.key)) != nil
    }
  }

  private func note(_ key: Title.Key, _ match: AppTables.Match, in needs: inout Needs) {
    if !needs.tables.contains(match.table) { needs.tables.append(match.table) }

    let positions = tables.translator(of: match.table)?.numberPositions(of: match.key) ?? []
    for position in positions where key.arguments.indices.contains(position) {
      needs.numbers += key.arguments[position].samples.filter { !needs.numbers.contains($0) }
    }
  }

  // MARK: Words

  /// A nil locale is the source language.
  private func text(of title: Title, in locale: LocaleTag?, near path: String) -> String {
    let parts = title.parts.map { part -> String in
      switch part {
      case .text(let text): text
      case .sample(let name): Sample.mark(name)
      case .unread: Sample.mark(Self.unreadName)
      case .cased(let casing, let inner): cased(inner, casing, in: locale, near: path)
      case .key(let key): text(of: key, in: locale, near: path)
      case .format(let format, let arguments):
        filled(Title.Key(format, arguments: arguments), by: nil, in: locale, near: path)
      }
    }
    return parts.joined().printable(keeping: ["\n"], mark: " ")
  }

  /// Applies a casing, such as upper case, to a title. The names of samples keep their case, so
  /// that a scene can still replace them.
  private func cased(
    _ title: Title, _ casing: Title.Casing, in locale: LocaleTag?, near path: String
  )
    -> String
  {
    var words = casing.apply(to: text(of: title, in: locale, near: path))
    for mark in (title.samples + [Self.unreadName]).map(Sample.mark) {
      words.replace(casing.apply(to: mark), with: mark)
    }
    return words
  }

  private func text(of key: Title.Key, in locale: LocaleTag?, near path: String) -> String {
    var shown = key
    guard let match = tables.match(for: key, near: path),
      let translator = tables.translator(of: match.table, in: locale),
      match.hasSource || Self.translates(translator, match.key, into: locale)
    else {
      shown.name = key.defaultValue ?? key.name
      return filled(shown, by: nil, in: locale, near: path)
    }
    shown.name = match.key
    return filled(shown, by: translator, in: locale, near: path)
  }

  private static func translates(_ translator: Translator, _ key: String, into locale: LocaleTag?)
    -> Bool
  {
    guard let locale, locale != .english else { return false }
    return translator.languages(of: key).contains(locale)
  }

  /// The key's text with its arguments in place. Without a translator, the key itself is the
  /// format.
  private func filled(
    _ key: Title.Key, by tableTranslator: Translator?, in locale: LocaleTag?, near path: String
  ) -> String {
    var translator = tableTranslator ?? Translator(locale: locale)
    translator.readsMarkup = key.isMarkdown

    let numberPositions = translator.numberPositions(of: key.name)
    let arguments = key.arguments.enumerated().map { position, argument in
      let needsNumber = numberPositions.contains(position) && !argument.samples.isEmpty
      return needsNumber ? Self.sampleNumber : text(of: argument, in: locale, near: path)
    }
    let translation = try? translator.translation(
      of: key.name, arguments: arguments.isEmpty ? nil : arguments)
    return translation?.text ?? key.name
  }
}
