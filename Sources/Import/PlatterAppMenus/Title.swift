/// A text of a menu, as the app's code puts it together from literals, string table keys and
/// run-time data. No string table has been opened yet, so the keys are not translated.
package struct Title: Codable, Sendable, Hashable {
  package enum Part: Codable, Sendable, Hashable {
    case text(String)
    case key(Key)
    /// A format that is in no table, as in `String(format: "%d%%", level)`.
    case format(String, arguments: [Title])
    case cased(Casing, Title)
    /// A placeholder for data that only the running app has. It is named after the expression that
    /// gives the data, such as "author.name".
    case sample(String)
    /// Words that the source reader could not work out. The menu then has a `Problem` that says
    /// why.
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

  /// Whether the title has only samples and unread parts, and no words of its own.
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
      /// `openPositions` lists the interpolations whose type is not known. At those positions, the
      /// table's key may have any placeholder.
      case interpolated(openPositions: [Int])
      /// The name is not the key itself, but the Swift name that Xcode or a generator made from it.
      case symbol
    }

    /// Why the reader takes this for a key. The reason decides what happens if no table has the
    /// key.
    package enum Basis: Codable, Sendable, Hashable {
      /// The code looks it up, and the app would show the default value or the key.
      case lookUp
      /// The words come from the system, a xib or a default value in the call, so a missing key is
      /// no fault.
      case builtIn
      /// The key is a guess, because the called code is not in the app's folder. The associated
      /// value is an excerpt of the call. If no table has the key, the title is unread.
      case unreadCode(String)
      /// The key is a guess about a call that might return data instead. If no table has the key,
      /// the title is a sample with this name.
      case sample(String)
    }

    /// The bundle whose tables are searched.
    package enum Home: Codable, Sendable, Hashable {
      case mainBundle
      /// The bundle of the package or framework that contains the source file at `path`.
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
    /// Whether the text is parsed as Markdown. SwiftUI parses it, but `NSLocalizedString` and
    /// `String(localized:)` do not.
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
