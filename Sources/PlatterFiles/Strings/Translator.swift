import PlatterCore
import PlatterScene

/// Finds the words that one variant shows.
struct Translator {
  private(set) var locale = LocaleTag.english
  private var pseudo: PseudoLocale?
  private var idiom = Device.Idiom.phone
  var catalog: Catalog?

  init() {}

  init(for traits: Scene) {
    locale = LocaleTag(traits.locale) ?? .english
    pseudo = PseudoLocale(rawValue: traits.locale)
    idiom = traits.device?.idiom ?? (traits.style.isMac ? .mac : .phone)
  }

  var isPseudo: Bool { pseudo != nil }

  /// The text as a pseudo-locale shows it. Any other locale leaves it alone.
  func disguised(_ text: String) -> String { pseudo?.disguise(text) ?? text }

  /// Without a translation this falls back on the source language, and then on the key.
  func text(for key: String, arguments: [String]?) throws(Failure) -> (
    text: String, isMissing: Bool
  ) {
    let own = catalog?.translation(of: key)
    let template = (own ?? catalog?.original(of: key))?.template(
      key: key, idiom: idiom, arguments: arguments ?? [])
    let format = template ?? Template(text: key)
    let isMissing = catalog.map { own == nil && $0.expectsTranslation(of: key) } ?? false
    guard let arguments else { return (disguised(format.text), isMissing) }
    return (disguised(try format.filled(with: arguments)), isMissing)
  }

  /// The titles of the standard edit actions, where they differ from the built-in ones.
  var actionTitles: [StandardAction: String] {
    guard catalog != nil || isPseudo else { return [:] }
    var titles: [StandardAction: String] = [:]
    for action in StandardAction.allCases {
      let title = action.englishTitle
      let keys = [title, title.replacingAll("…", with: "..."), title.replacingAll("…", with: "")]
      let found = keys.lazy.compactMap { key in
        catalog?.translation(of: key)?.template(key: key, idiom: idiom, arguments: [])?.text
      }
      titles[action] = (found.first ?? (isPseudo ? title : nil)).map(disguised)
    }
    return titles
  }
}

extension Reader {
  func translate(_ key: String, arguments: [String]? = nil, warns: Bool, at node: Node) -> Phrase? {
    guard translator.catalog != nil || translator.isPseudo || arguments != nil, !key.isEmpty,
      !isPartial
    else {
      return Phrase(written: key, shown: key)
    }
    guard textBytes <= Limits.textBytes,
      let (text, isMissing) = attempt(
        at: node, { try translator.text(for: key, arguments: arguments) })
    else { return nil }
    textBytes += text.utf8.count
    guard textBytes <= Limits.textBytes else {
      return refuse(
        "the translated text is over the limit of \(Limits.textBytes >> 20) MB", at: node)
    }
    guard !text.utf8.contains(0) else {
      return refuse("the translation of \(Names.quoted(key)) holds a null character", at: node)
    }
    if isMissing, warns { warnUntranslated(key, hint: "add it to the catalog", at: node) }
    return Phrase(written: key, shown: text)
  }

  /// Picks from `{en: Copy, de: Kopieren}`. The original is the English text, or else the first.
  func language(in node: Node, warns: Bool) -> (original: Node, chosen: Node)? {
    guard node.pairs?.count ?? 0 <= Limits.listLength else {
      return refuse("the text is over the limit of \(Limits.listLength) languages", at: node)
    }
    var texts: [(tag: LocaleTag, value: Node)] = []
    var keys: [String: Node] = [:]
    for pair in node.pairs ?? [] {
      guard let tag = LocaleTag(pair.name), !pair.value.isEmpty || pair.value.lostText != nil else {
        let hint =
          Fields(node: node).colonHint
          ?? "put it in quotes, or give {key, arguments} or a text for each language"
        return mismatch(node, expecting: "text", hint: hint)
      }
      if let first = keys[tag.text] {
        if !pair.isInherited { repeated(pair.key, first: first) }
        continue
      }
      keys[tag.text] = pair.key
      if pair.value.text != nil { _ = words(pair.value) }
      texts.append((tag, pair.value))
    }
    guard let original = LocaleTag.english.matches(in: texts).first ?? texts.first?.value else {
      return mismatch(node, expecting: "text")
    }
    let chosen = translator.isPseudo ? original : translator.locale.matches(in: texts).first
    if chosen == nil, warns {
      warnUntranslated(original.text ?? "", hint: "add \(translator.locale.text): …", at: node)
    }
    return (original, chosen ?? original)
  }

  private func warnUntranslated(_ text: String, hint: String, at node: Node) {
    let message = "\(Names.quoted(text)) has no translation for \(translator.locale.text)"
    report.warn(.missingTranslation, message, hint: hint, at: node)
  }
}
