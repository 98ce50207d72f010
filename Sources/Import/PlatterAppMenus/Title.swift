/// A text as the code puts it together, before any string table is opened.
package struct Title: Codable, Sendable, Hashable {
  package enum Part: Codable, Sendable, Hashable {
    case text(String)
    case key(Key)
    /// A format that is in no table, as in `String(format: "%d%%", level)`.
    case format(String, arguments: [Title])
    case cased(Casing, Title)
    /// Data that only the running app has, named after the code that gives it.
    case sample(String)
    /// Words that the reader could not work out. A problem always says why.
    case unread
  }

  package enum Casing: String, Codable, Sendable {
    case capitalized, uppercased, lowercased
  }

  /// The parts, with neighbouring texts joined and empty ones dropped.
  package private(set) var parts: [Part] = []

  package static let unread = Title([.unread])

  package init(_ parts: [Part]) {
    for part in parts where part != .text("") {
      if case .text(let next) = part, case .text(let last)? = self.parts.last {
        self.parts[self.parts.count - 1] = .text(last + next)
      } else {
        self.parts.append(part)
      }
    }
  }

  package init(_ text: String) { self.init([.text(text)]) }
  package init(key: Key) { self.init([.key(key)]) }
  package init(sample name: String) { self.init([.sample(name)]) }

  /// The text, if it is the same in every language and state.
  package var constant: String? {
    guard let first = parts.first else { return "" }
    guard parts.count == 1, case .text(let text) = first else { return nil }
    return text
  }

  /// The key, if the title consists of one key and nothing else.
  package var key: Key? {
    guard parts.count == 1, case .key(let key) = parts[0] else { return nil }
    return key
  }

  /// Whether it has only samples and unread parts, and no words of its own.
  package var isWordless: Bool {
    !parts.isEmpty
      && parts.allSatisfy { part in
        switch part {
        case .sample, .unread: true
        default: false
        }
      }
  }

  /// Its parts, each followed by those of the titles inside it.
  package var allParts: [Part] {
    parts.flatMap { part in [part] + part.innerTitles.flatMap(\.allParts) }
  }

  /// The names of the samples in it.
  package var samples: [String] {
    allParts.compactMap { part in
      if case .sample(let name) = part { name } else { nil }
    }
  }

  /// Roughly its length in bytes.
  package var size: Int {
    allParts.reduce(0) { sum, part in
      switch part {
      case .text(let text), .sample(let text): sum + text.utf8.count
      case .key(let key): sum + key.name.utf8.count + 1
      case .format(let text, _): sum + text.utf8.count + 1
      case .cased, .unread: sum + 1
      }
    }
  }
}

extension Title {
  /// A look-up in a string table.
  package struct Key: Codable, Sendable, Hashable {
    package enum Spelling: Codable, Sendable, Hashable {
      case exact
      /// The key has a placeholder for each interpolation, such as `%lld` for an `Int`.
      /// `openPositions` lists those whose type is not known, where the table may have any
      /// placeholder.
      case interpolated(openPositions: [Int])
      /// The name is not the key itself, but the Swift name that Xcode or a generator made from it.
      case symbol
    }

    /// Why the reader takes this for a key. The reason decides what happens if no table has the
    /// key.
    package enum Basis: Codable, Sendable, Hashable {
      /// The code looks it up, and the app would show the default value or the key.
      case lookUp
      /// The system, a xib or the call itself has the words, so no table needs to.
      case builtIn
      /// It is a guess at what some missing code does. The payload is an excerpt of the call to
      /// that code. If no table has the key, the title is unread.
      case unreadCode(String)
      /// It is a guess about a call that may also give data. If no table has the key, the title is
      /// a sample with this name.
      case sample(String)
    }

    /// The bundle whose tables are searched.
    package enum Home: Codable, Sendable, Hashable {
      case mainBundle
      /// The bundle of the package or framework that holds this file.
      case module(path: String)
      case unknown
    }

    package var name: String
    package var spelling: Spelling
    package var basis = Basis.lookUp
    package var home = Home.mainBundle
    package var table: String?
    /// Shown when no table has the key.
    package var defaultValue: String?
    package var arguments: [Title]
    /// SwiftUI reads a text as Markdown, and Foundation's look-ups of plain strings do not.
    package var isMarkdown = false

    package init(
      _ name: String, spelling: Spelling = .exact, table: String? = nil, arguments: [Title] = []
    ) {
      self.name = name
      self.spelling = spelling
      self.table = table
      self.arguments = arguments
    }
  }
}

extension Title.Part {
  fileprivate var innerTitles: [Title] {
    switch self {
    case .text, .sample, .unread: []
    case .key(let key): key.arguments
    case .format(_, let arguments): arguments
    case .cased(_, let title): [title]
    }
  }
}

extension Title.Casing {
  package func apply(to text: String) -> String {
    switch self {
    case .uppercased: text.uppercased()
    case .lowercased: text.lowercased()
    case .capitalized: Self.capitalizingWords(of: text)
    }
  }

  private static func capitalizingWords(of text: String) -> String {
    var result = ""
    var startsWord = true
    for character in text {
      result += startsWord ? character.uppercased() : character.lowercased()
      startsWord = !(character.isLetter || character.isNumber || "'’".contains(character))
    }
    return result
  }
}
