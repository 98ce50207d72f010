import PlatterAppMenus
import PlatterCore
import PlatterFiles
import PlatterResources
import PlatterScene

extension ImportedApp {
  /// Finds the faults in the string keys and image names of the app's code, such as a key that no
  /// table has. The other lint rules check the drawn menus, where these faults no longer show. Each
  /// fault is reported once, at its line.
  package func resourceFindings() -> [Diagnostic] {
    let lint = ResourceLint(app: self)
    let titleFindings = menus.flatMap(\.placedTitles).flatMap(lint.findings(in:))
    let iconFindings = menus.flatMap(\.allEntries).compactMap(lint.finding(inIconOf:))

    var seen: Set<Diagnostic> = []
    return (titleFindings + iconFindings).filter { seen.insert($0).inserted }
  }

  /// Whether the app is translated into a locale. The settings for `platter import` decide if they
  /// list locales, and otherwise the app's string tables do. A pseudo-locale always counts as
  /// shipped.
  package func ships(_ locale: String) -> Bool {
    guard let tag = LocaleTag(locale), !Translator(locale: tag).isPseudo else { return true }
    func suits(_ language: LocaleTag) -> Bool { !tag.matches(in: [(language, ())]).isEmpty }

    guard settings.locales.isEmpty else {
      return settings.locales.compactMap { LocaleTag($0) }.contains(where: suits)
    }
    return suits(.english) || tables.hasLanguage(where: suits)
  }
}

/// Checks the keys and image names in an app's menus against its string tables and asset catalogs.
private struct ResourceLint {
  let app: ImportedApp

  private var tables: AppTables { app.tables }

  func findings(in placed: PlacedTitle) -> [Diagnostic] {
    placed.title.allParts.compactMap { part in
      guard case .key(let key) = part, key.basis != .builtIn else { return nil }
      guard let match = tables.match(for: key, near: placed.place.path) else {
        return finding(ofMissing: key, at: placed.place)
      }
      return finding(inPlaceholdersOf: key, match, at: placed.place)
    }
  }

  func finding(inIconOf entry: Entry) -> Diagnostic? {
    guard case .asset(let name)? = entry.icon, app.icons.isMissing(name, near: entry.place.path)
    else { return nil }
    return Warning.unknownIcon(
      "no asset catalog has the image \(Names.quoted(name))",
      hint: app.icons.suggestion(for: name) ?? "add it to a catalog, or mend the name",
      at: app.position(of: entry.place))
  }

  // MARK: Keys that the app does not find

  private func finding(ofMissing key: Title.Key, at place: SourcePlace) -> Diagnostic? {
    let position = app.position(of: place)
    let name = Names.quoted(key.name)

    if let match = tables.matchInOwnPackage(for: key, near: place.path) {
      return Warning.missingBundle(
        "\(name) is looked up in the main bundle, but is in \(Names.quoted(tables.scenePath(of: match.table)))",
        hint: "pass 'bundle: .module', or the app shows it untranslated", at: position)
    }
    if let tableKey = tables.keyWithOtherPlaceholders(than: key, near: place.path) {
      return Warning.placeholderMismatch(
        "the code asks for the key \(name), but the table has \(Names.quoted(tableKey))",
        hint: "the types of the arguments decide the placeholders; change the table's key",
        at: position)
    }

    // The app shows a missing key as it is. That is a fault if the key is an identifier such as
    // `action.copy`, or if the other titles in its file are translated.
    let searched = tables.searchedTables(for: key, near: place.path)
    let hasWords = Translator.withPlainPlaceholders(key.name).count(where: \.isLetter) > 1
    guard hasWords, !tables.isEmpty, key.isIdentifier || isInTranslatedFile(place) else {
      return nil
    }

    let nearest = searched.first.flatMap { tables.translator(of: $0)?.nearestKey(to: key.name) }
    let subject = key.table.map { "the table \(Names.quoted($0)) has no" } ?? "no table has the"
    return Diagnostic(
      .warning, rule: FileWarning.unknownKey.rawValue, "\(subject) key \(name)",
      hint: nearest.map { Names.offer([$0], for: key.name) }
        ?? "add it to a table, or make it a verbatim text",
      at: position)
  }

  /// Whether any title of a menu in the same file has a translation. A file with none, such as one
  /// of menus for debugging, is not meant to be translated.
  private func isInTranslatedFile(_ place: SourcePlace) -> Bool {
    app.menus.lazy.flatMap(\.placedTitles).contains { placed in
      placed.place.path == place.path
        && app.texts.languages(of: placed.title, near: place.path).contains { $0 != .english }
    }
  }

  // MARK: Placeholders

  private func finding(
    inPlaceholdersOf key: Title.Key, _ match: AppTables.Match, at place: SourcePlace
  )
    -> Diagnostic?
  {
    guard let source = tables.translator(of: match.table) else { return nil }
    let name = Names.quoted(match.key)
    let sourceKinds = source.argumentKinds(of: match.key)

    // `sourceKinds` maps the index of each argument to the kind of placeholder that shows it.
    let needed = (sourceKinds.keys.max() ?? -1) + 1
    if needed > key.arguments.count {
      return Warning.placeholderMismatch(
        "the text of \(name) needs \(needed.counting("argument")), and the code gives \(key.arguments.count)",
        hint: "give one for each placeholder", at: app.position(of: place))
    }

    let faulty = source.languages(of: match.key).filter { language in
      let kinds =
        tables.translator(of: match.table, in: language)?.argumentKinds(of: match.key) ?? [:]
      return kinds.contains { position, kind in
        if position >= key.arguments.count { return true }
        guard let sourceKind = sourceKinds[position] else { return false }
        return kind != sourceKind
      }
    }
    guard !faulty.isEmpty else { return nil }
    let languages = Set(faulty.map(\.text)).sorted().joined(separator: ", ")
    return Warning.placeholderMismatch(
      "the text of \(name) has other placeholders in \(languages) than in the source language",
      hint: "the app would show a wrong value there, or crash", at: app.position(of: place))
  }
}
