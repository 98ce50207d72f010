import PlatterCore

// Questions about the languages of a scene. Each is asked of the scene's top level.
extension SceneValue {
  /// The languages that the scene is drawn in. There is at least one.
  var drawnLocales: [String] {
    let listed = self["variants"]?["locale"]?.texts ?? []
    return listed.isEmpty ? [self["locale"]?.text ?? "en"] : listed
  }

  /// The language that a plain text is taken to be in: English, or else the first that is drawn.
  var originalLocale: String {
    drawnLocales.first { Self.language(of: $0) == "en" } ?? drawnLocales[0]
  }

  /// The chosen locale if the scene is drawn in it, and otherwise the first that it is drawn in.
  func shownLocale(choosing chosen: String?) -> String {
    drawnLocales.first { $0 == chosen } ?? drawnLocales[0]
  }

  /// Whether a text's translations are written beside it, and are not found in string tables.
  func isTranslatedInPlace(_ text: SceneValue?) -> Bool {
    guard drawnLocales.count > 1 else { return false }
    guard let text, text.node.pairs != nil else { return self["strings"] == nil }
    return text.node.isTextByLanguage
  }

  /// False if the text has no translation for this locale, and so is shown in another language.
  func hasWords(_ text: SceneValue, in locale: String) -> Bool {
    guard isTranslatedInPlace(text) else { return true }

    let written = text.node.pairs?.map(\.name) ?? [originalLocale]
    return written.contains { Self.language(of: $0) == Self.language(of: locale) }
  }

  static func language(of locale: String) -> String { String(locale.prefix { $0 != "-" }) }
}
