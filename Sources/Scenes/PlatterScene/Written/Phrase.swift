import PlatterCore

/// A text as the scene's author wrote it, and the words that are shown for it in the locale being
/// drawn.
package struct Phrase: WrittenValue {
  package indirect enum Wording: Sendable, Equatable {
    /// Ordinary words. If the scene has string tables, the words are looked up there as a key.
    case plain(String)
    /// A key of a string table. The arguments fill the placeholders of its format.
    case key(String, table: String? = nil, arguments: [String] = [])
    /// Words that are shown as they are, and never looked up.
    case verbatim(String)
    /// Words that the scene itself gives in several languages.
    case byLanguage(Translations<String>)
  }

  /// Identifies an entry of a string table, so that a person who translates the app can find the
  /// text.
  package struct TableEntry: Sendable, Hashable {
    package let key: String
    /// The table's name, such as `Localizable`. Nil for a key that no table has.
    package let table: String?

    package init(key: String, table: String?) {
      self.key = key
      self.table = table
    }
  }

  package let wording: Wording
  package var position: FilePosition?
  package var shown: String
  /// The entry that the text comes from. It is set when the scene's texts are translated: always
  /// for a key, and for a plain text only if a table has that text as a key.
  package var tableEntry: TableEntry?

  package init(_ wording: Wording, at position: FilePosition? = nil) {
    self.wording = wording
    self.position = position
    shown = wording.original
  }

  package init(showing text: String) {
    self.init(.plain(text))
  }
}

extension Phrase: Equatable {
  /// Compares only the wording. The position in the file and the translated text are ignored.
  package static func == (first: Self, second: Self) -> Bool {
    first.wording == second.wording
  }
}

extension Phrase.Wording {
  /// The words before translation. Other parts of a scene can refer to a menu item by these words.
  package var original: String {
    switch self {
    case .plain(let text), .key(let text, _, _), .verbatim(let text): text
    case .byLanguage(let translations): translations.original
    }
  }
}

/// The same thing in several languages, as in `{en: Copy, de: Kopieren}`.
package struct Translations<Value: Sendable & Equatable>: Sendable, Equatable {
  package struct Entry: Sendable, Equatable {
    /// A BCP 47 tag.
    package var language: String
    package var value: Value

    package init(language: String, value: Value) {
      self.language = language
      self.value = value
    }
  }

  /// What a locale with no entry shows: the English value, or else the first.
  package var original: Value
  package var entries: [Entry]

  package init(original: Value, entries: [Entry]) {
    self.original = original
    self.entries = entries
  }
}
