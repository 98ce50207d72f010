import PlatterCore

// Retyping texts, in one language or in several.
extension SceneEditor {
  mutating func rename(_ path: ValuePath, to words: String, locale: String) throws(Failure) {
    let text = scene.merged.value(at: path)
    if let text, !scene.merged.hasWords(text, in: locale) {
      return try translate(text, as: words, into: locale)
    }

    let wordsPath = text?.words(in: locale).path ?? path
    let holder = scene.merged.value(at: path.parent)
    if words.isEmpty {
      // Clearing one language keeps the text's other languages. A text may instead be a `key` into
      // a string table. Clearing that key removes the whole text, as its `table` and `arguments`
      // mean nothing alone.
      let hasOtherLanguages = (text?.node.pairs?.count ?? 0) > 1 && wordsPath.last != "key"
      let isOptional = holder?.canDoWithout(path.lastKey) == true && path.last?.index == nil
      let isTranslation = locale != scene.merged.originalLocale

      if hasOtherLanguages, isOptional || isTranslation { return try scene.remove(wordsPath) }
      if isOptional { return try scene.remove(path) }
    }

    // An item that is written as just a title of dashes would read as a divider, so it is written
    // as a mapping instead.
    let isDashes = SyntaxNode(.string(words)).isDivider
    if isDashes, path.last == "title", holder?.text != nil {
      return try make(.set(path.parent, ["title": .string(words)]))
    }
    try make(.set(wordsPath, .string(words)))
  }

  /// Adds a translation to a text that has none for `locale` yet.
  private mutating func translate(_ text: SceneValue, as words: String, into locale: String)
    throws(Failure)
  {
    guard !words.isEmpty else { return }
    guard let original = text.text else {
      return try make(.set(text.path + [.key(locale)], .string(words)))
    }

    let wordings = JSON.object([
      (scene.merged.originalLocale, .string(original)), (locale, .string(words)),
    ])

    // `id` is the tag for Indonesian. If an item is written as just its title, `{en: …, id: …}`
    // would be read as an item with an id. So the translations go under the title's key instead.
    let isShortForm = scene.merged.value(at: text.path.parent)?.node === text.node
    if isShortForm, locale == "id" {
      return try make(.set(text.path.parent, .object([(text.path.lastKey, wordings)])))
    }
    try make(.set(text.path, wordings))
  }

  mutating func addLanguage(_ locale: String) throws(Failure) {
    let drawn = scene.merged.drawnLocales
    guard !drawn.contains(locale) else { return }

    let list: ValuePath = ["variants", "locale"]
    if scene.merged.value(at: list) == nil {
      try scene.remove(["locale"])
      try scene.set(list, to: .array((drawn + [locale]).map(JSON.string)))
    } else {
      try scene.insert(.string(locale), at: list + [.index(drawn.count)])
    }
  }
}

extension SceneValue {
  /// Whether the key can be removed from this mapping. False for a required key, and for the
  /// mapping's main key, such as an item's title or a view's kind.
  func canDoWithout(_ name: String) -> Bool {
    guard case .group(let keys, let record) = shape.control(for: node) else { return false }

    let isMain = record.shorthand == name || record.kinds.contains(name)
    guard !isMain, let key = keys.named(name) else { return false }
    return !key.isRequired
  }
}
