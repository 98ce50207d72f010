import PlatterCore
import PlatterResources
import PlatterScene

extension StringTableStore {
  /// A store whose JSON errors have a line and a column.
  package convenience init(placingErrorsIn files: any FileReader) {
    self.init(files: files) { bytes, path throws(Failure) in
      let source = try SourceText(bytes, path: path)
      _ = try JSONParser.documents(in: source, nodeLimit: Limits.catalogNodes)
    }
  }
}

// Gives each text of a scene its words in the variant's locale.
extension Resolver {
  /// Only this many unknown keys get a "did you mean" hint, as searching a large table is slow.
  private static let mostKeySuggestions = 50
  /// How many placeholders or tables a warning lists.
  private static let mostListedPlaceholders = 5
  private static let mostListedTables = 8

  /// Opens the scene's string tables, so that the texts that are resolved later are looked up in
  /// them.
  func loadStringTables() {
    translator = Translator(for: traits)

    for path in existing(traits.strings) {
      attempt(at: path.position) {
        let found = try tables.tables(at: path.value)
        guard !found.isEmpty else {
          throw Failure(
            "there is no string table under \(Names.quoted(path.value))",
            hint: "a table is an .xcstrings, .strings, .stringsdict, .csv, .tsv or .xliff file")
        }
        try translator.use(found, from: tables)
      }
    }

    for position in translator.unread {
      warn(
        .unreadStrings, "the table is not read past this stray character",
        hint: "remove it; each entry is \"key\" = \"value\"; in straight quotes",
        at: position)
    }
  }

  /// The phrase with the words that this variant shows.
  func translate(_ phrase: Phrase, warnsIfMissing: Bool) -> Phrase {
    guard isWithinTextLimit else { return phrase }

    let translation = translation(of: phrase)
    guard admit(translation.text, at: phrase.position) else { return phrase }

    if translation.isMissing, warnsIfMissing { warnUntranslated(phrase) }

    var translated = phrase
    translated.shown = translation.text
    translated.tableEntry = translation.tableEntry
    shownTexts.append(translation.text)
    return translated
  }

  /// The entry for this variant's locale, or nil if there is none. A pseudo-locale, which is a
  /// made-up language for testing, gets the original entry.
  func choose<Value>(from translations: Translations<Value>) -> Value? {
    translator.isPseudo ? translations.original : translations.value(for: translator.locale)
  }

  /// The words for a phrase, and whether they stand in for a translation that is missing.
  private struct Words {
    var text: String
    var isMissing = false
    var tableEntry: Phrase.TableEntry?
  }

  private func translation(of phrase: Phrase) -> Words {
    switch phrase.wording {
    case .verbatim(let text):
      return Words(text: text)

    case .byLanguage(let translations):
      let chosen = choose(from: translations)
      let text = translator.disguised(chosen ?? translations.original)
      return Words(text: text, isMissing: chosen == nil)

    case .plain(let text):
      guard translator.hasTables || translator.isPseudo else { return Words(text: text) }
      return lookUp(text, table: nil, arguments: nil, at: phrase.position)

    case .key(let key, let table, let arguments):
      // Samples are filled in before the lookup, as an argument that is a number picks the plural
      // form.
      let filledArguments = arguments.map(traits.samples.filling)
      return lookUp(key, table: table, arguments: filledArguments, at: phrase.position)
    }
  }

  /// `arguments` is nil for a plain text.
  private func lookUp(
    _ key: String,
    table: String?,
    arguments: [String]?,
    at position: FilePosition?
  ) -> Words {
    guard !key.isEmpty else { return Words(text: key) }

    let found = attempt(at: position) {
      try translator.translation(of: key, table: table, arguments: arguments)
    }
    guard let found else { return Words(text: key) }
    guard !found.text.utf8.contains(0) else {
      error("the translation of \(Names.quoted(key)) holds a null character", at: position)
      return Words(text: key)
    }

    if found.isUnknown {
      warnUnknown(key, table: table, at: position)
    }
    if !found.unfilled.isEmpty {
      warnUnfilled(found, arguments: arguments, at: position)
    }
    for words in found.uninflected {
      warn(
        .uninflectedText, "\(Names.quoted(words)) is not inflected, as it would be on a device",
        hint:
          "Platter only makes English nouns agree with a number; give the key plural variations",
        at: position)
    }

    let isKey = arguments != nil || found.table != nil
    let entry = isKey ? Phrase.TableEntry(key: key, table: found.table ?? table) : nil
    return Words(text: found.text, isMissing: found.isMissing, tableEntry: entry)
  }

  // MARK: Warnings

  private func warnUntranslated(_ phrase: Phrase) {
    let locale = translator.locale.text
    let hint =
      if case .byLanguage = phrase.wording { "add \(locale): …" } else {
        translator.cureForMissingText
      }

    warn(
      .missingTranslation,
      "\(Names.quoted(phrase.wording.original)) has no translation for \(locale)",
      hint: hint,
      at: phrase.position)
  }

  private func warnUnfilled(
    _ translation: Translator.Translation,
    arguments: [String]?,
    at position: FilePosition?
  ) {
    let placeholders = translation.unfilled.prefix(Self.mostListedPlaceholders).map(Names.quoted)
    let hint =
      if let arguments {
        "it has \(arguments.count.counting("argument")); give 'arguments' one for each placeholder"
      } else {
        "write {key: …, arguments: […]}, or {verbatim: …} to show it as it is"
      }

    warn(
      .unfilledPlaceholder,
      "nothing fills \(listed(placeholders, "and")) in \(Names.quoted(translation.text))",
      hint: hint,
      at: position)
  }

  private func warnUnknown(_ key: String, table: String?, at position: FilePosition?) {
    if let table, !translator.hasTable(named: table) {
      warnUnknown(table: table, forKey: key, at: position)
      return
    }

    unknownKeyCount += 1
    let wantsSuggestion = unknownKeyCount <= Self.mostKeySuggestions
    let nearest = wantsSuggestion ? translator.nearestKey(to: key, table: table) : nil
    let hint =
      if let nearest {
        Names.offer([nearest], for: key)
      } else {
        "add it to a table, or write {verbatim: …} for a text that is no key"
      }

    let message =
      if let table {
        "the table \(Names.quoted(table)) has no key \(Names.quoted(key))"
      } else {
        "no table has the key \(Names.quoted(key))"
      }
    warn(.unknownKey, message, hint: hint, at: position)
  }

  private func warnUnknown(table: String, forKey key: String, at position: FilePosition?) {
    let names = translator.tableNames
    let listedNames = listed(names.prefix(Self.mostListedTables).map(Names.quoted), "and")

    warn(
      .unknownKey, "there is no table \(Names.quoted(table)) for the key \(Names.quoted(key))",
      hint: Names.suggestion(for: table, in: names)
        ?? "add it to 'strings', which has \(listedNames)",
      at: position)
  }
}
