import PlatterCore

/// A table that has all its languages in one file: a string catalog, a spreadsheet or XLIFF.
protocol MultilingualTable: Sendable {
  /// The language that the app was written in.
  var sourceLanguage: LocaleTag? { get }
  var keys: [String] { get }

  /// The languages in which the table has the key.
  func languages(of key: String) -> [LocaleTag]
  /// The key's entry, or nil if there is no such key. It may leave out the messages in languages
  /// that are of no use to any of `locales`.
  func record(for key: String, in locales: [LocaleTag]) throws(Failure) -> TableRecord?
}

/// What a `MultilingualTable` has for one key.
struct TableRecord {
  var messages: [InLanguage<Message>] = []
  var shouldTranslate = true
}
