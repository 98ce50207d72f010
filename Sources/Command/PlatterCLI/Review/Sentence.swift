import PlatterCore

/// A sentence that keeps a user's text apart from Platter's own words, so that each output format
/// can escape it. Write one as `"\(quoting: title) is new"`.
struct Sentence: Sendable, Hashable, ExpressibleByStringInterpolation {
  fileprivate enum Part: Sendable, Hashable {
    /// Platter's own words.
    case words(String)
    case quote(String)
    /// A message that has a user's text somewhere in it.
    case message(String)
  }

  struct StringInterpolation: StringInterpolationProtocol {
    fileprivate var parts: [Part] = []

    init(literalCapacity: Int, interpolationCount: Int) {}

    mutating func appendLiteral(_ words: String) { parts.append(.words(words)) }
    mutating func appendInterpolation(words: String) { parts.append(.words(words)) }
    mutating func appendInterpolation(quoting text: String) { parts.append(.quote(text)) }
    mutating func appendInterpolation(message: String) { parts.append(.message(message)) }
    mutating func appendInterpolation(_ sentence: Sentence) { parts += sentence.parts }
  }

  private let parts: [Part]

  /// The most characters of a user's text that Markdown shows, so that a summary fits in a comment
  /// on a pull request.
  private static let longestMarkdownText = 160

  init(stringLiteral words: String) {
    parts = [.words(words)]
  }

  init(stringInterpolation: StringInterpolation) {
    parts = stringInterpolation.parts
  }

  var text: String {
    parts.map { part in
      switch part {
      case .words(let text), .message(let text): text
      case .quote(let text): "“\(text)”"
      }
    }.joined()
  }

  var html: String {
    parts.map { part in
      switch part {
      case .words(let text), .message(let text): Markup.escaped(text)
      case .quote(let text): "<q><bdi>\(Markup.escaped(text))</bdi></q>"
      }
    }.joined()
  }

  var markdown: String {
    parts.map { part in
      switch part {
      case .words(let text): text
      case .quote(let text), .message(let text): Self.codeSpan(text)
      }
    }.joined()
  }

  /// Wraps a user's text in a code span. Anywhere else, a site such as GitHub would turn `@name`,
  /// `#12` and web addresses into links.
  private static func codeSpan(_ whole: String) -> String {
    let shown = whole.count > longestMarkdownText ? whole.prefix(longestMarkdownText) + "…" : whole
    let text = shown.printable(mark: " ")
    guard text.unicodeScalars.contains("`") else { return text.isEmpty ? "` `" : "`\(text)`" }

    // The fence must be longer than any run of backticks within the text.
    let runs = text.unicodeScalars.split { $0 != "`" }
    let fence = String(repeating: "`", count: (runs.map(\.count).max() ?? 0) + 1)
    return "\(fence) \(text) \(fence)"
  }
}
