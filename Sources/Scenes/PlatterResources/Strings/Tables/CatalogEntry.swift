/// One key's entry in a string catalog. Each of its languages is decoded at most once, when a
/// locale first needs it.
final class CatalogEntry {
  private let shouldTranslate: Bool
  private let localizations: [InLanguage<DecodedValue>]
  /// The messages that have been decoded so far, by their index in `localizations`.
  private var messages: [Int: Message] = [:]

  init(_ value: DecodedValue) {
    let fields = value.dictionary
    shouldTranslate = fields?["shouldTranslate"]?.flag ?? true

    let byName = fields?["localizations"]?.dictionary
    localizations = (byName?.keys ?? []).compactMap { name in
      guard let language = LocaleTag(name), let localization = byName?[name] else { return nil }
      return InLanguage(language, localization)
    }
  }

  /// The entry, with only the messages that a reader of one of these locales could use.
  func record(in locales: [LocaleTag]) throws -> TableRecord {
    var record = TableRecord(shouldTranslate: shouldTranslate)
    for (index, localization) in localizations.enumerated() {
      guard locales.contains(where: { $0.reads(localization.language) }) else { continue }

      var reader = MessageReader()
      let message = try messages[index] ?? reader.localization(localization.value)
      messages[index] = message
      if !message.isBlank { record.messages.append(InLanguage(localization.language, message)) }
    }
    return record
  }
}
