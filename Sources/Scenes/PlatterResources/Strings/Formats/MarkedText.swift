import CMarkdown
import PlatterCore

/// A text with the markup that SwiftUI and `AttributedString` read in a localised string: inline
/// Markdown, and `^[3 photo](inflect: true)`.
///
/// An argument must be shown as it is, even if it holds signs that look like markup. So while the
/// markup is read, a private-use character stands in for each argument, and the arguments are put
/// back at the end.
struct MarkedText {
  /// The marked-up text, with a stand-in for each literal.
  private var source = ""
  /// The pieces that are shown as they are, such as arguments.
  private var literals: [String] = []

  /// The private-use characters that stand in for literals. The first stands for `literals[0]`, and
  /// so on.
  private static let standIns: Range<UInt32> = 0xF0000..<0xFFFFE
  /// A text with more bytes than this is shown with its markup left in. No menu has such a long
  /// text, and some Markdown takes more than linear time to parse.
  private static let mostBytes = 4_096

  /// The text with its markup left in.
  var asWritten: String { expanded(source) }
  var isBlank: Bool { asWritten.allSatisfy(\.isWhitespace) }

  mutating func append(markup: String) {
    guard markup.unicodeScalars.contains(where: { Self.standIns.contains($0.value) }) else {
      source += markup
      return
    }

    for scalar in markup.unicodeScalars {
      // If the markup itself has a character in the stand-ins' range, that character would be
      // mistaken for a stand-in, so it becomes a literal.
      if Self.standIns.contains(scalar.value) {
        append(literal: String(scalar))
      } else {
        source.unicodeScalars.append(scalar)
      }
    }
  }

  mutating func append(literal: String) {
    guard literals.count < Self.standIns.count,
      let standIn = Unicode.Scalar(Self.standIns.lowerBound + UInt32(literals.count))
    else { return }
    literals.append(literal)
    source.unicodeScalars.append(standIn)
  }

  /// The text without its markup, and the phrases that should have been inflected but could not.
  func resolved(in language: LocaleTag) -> (text: String, uninflected: [String]) {
    guard source.utf8.count <= Self.mostBytes else { return (expanded(source), []) }

    var result = MarkedText()
    result.literals = literals
    var uninflected: [String] = []

    var rest = source[...]
    while let span = AttributedSpan(firstIn: rest) {
      let phrase = expanded(Self.withoutMarkdown(String(span.phrase)))
      let inflected = span.asksForInflection ? Inflection.agreeing(phrase, in: language) : phrase
      if inflected == nil { uninflected.append(phrase) }

      result.source += span.before
      result.append(literal: inflected ?? phrase)
      rest = span.after
    }
    result.source += rest

    return (result.expanded(Self.withoutMarkdown(result.source)), uninflected)
  }

  /// The text with each literal in place of its stand-in.
  private func expanded(_ text: String) -> String {
    guard !literals.isEmpty else { return text }

    var result = ""
    for scalar in text.unicodeScalars {
      let index = Int(scalar.value) - Int(Self.standIns.lowerBound)
      result += literals.indices.contains(index) ? literals[index] : String(scalar)
    }
    return result
  }

  // MARK: Markdown

  /// cmark's extension for `~~struck~~` text. It is behind a lock, because each parser writes its
  /// extensions' special characters into a global table, and removes them when it finishes.
  private static let strikethrough = {
    cmark_gfm_core_extensions_ensure_registered()
    return Locked(cmark_find_syntax_extension("strikethrough"))
  }()

  private static func withoutMarkdown(_ text: String) -> String {
    // Every kind of inline Markdown needs at least two of these signs. A zero byte would end the
    // text early in C.
    let signCount = text.utf8.count(where: isMarkdownSign)
    guard signCount >= 2, !text.utf8.contains(0) else { return text }

    let lines = text.split(separator: "\n", omittingEmptySubsequences: false).map { line in
      // The line is parsed with an "x" and a space at each end, and those two characters are then
      // dropped from each end. This keeps the white space at the line's ends, and keeps "1." or "#"
      // from starting a list or a heading.
      String(words(ofParagraph: "x \(line) x").dropFirst(2).dropLast(2))
    }
    return lines.joined(separator: "\n")
  }

  private static func isMarkdownSign(_ byte: UInt8) -> Bool {
    switch Unicode.Scalar(byte) {
    case "*", "_", "`", "~", "[", "]": true
    default: false
    }
  }

  /// Parses the Markdown with the C library cmark, and returns only its text.
  private static func words(ofParagraph markdown: String) -> Substring.UnicodeScalarView {
    let parser = cmark_parser_new(CMARK_OPT_STRIKETHROUGH_DOUBLE_TILDE)
    defer { cmark_parser_free(parser) }
    let document = strikethrough.withLock { strikethrough in
      if let strikethrough { cmark_parser_attach_syntax_extension(parser, strikethrough) }
      cmark_parser_feed(parser, markdown, markdown.utf8.count)
      return cmark_parser_finish(parser)
    }
    defer { cmark_node_free(document) }

    let walk = cmark_iter_new(document)
    defer { cmark_iter_free(walk) }
    var words = ""
    while cmark_iter_next(walk) != CMARK_EVENT_DONE {
      if let text = cmark_node_get_literal(cmark_iter_get_node(walk)) {
        words += String(cString: text)
      }
    }
    return words.unicodeScalars[...]
  }
}

/// Apple's extension of Markdown, `^[phrase](attributes)`, and the text on both sides of it.
private struct AttributedSpan {
  let before: Substring
  let phrase: Substring
  let attributes: Substring
  let after: Substring

  init?(firstIn text: Substring) {
    // Few texts have the sign at all, and a byte is much quicker to look for than a string.
    guard text.utf8.contains(UInt8(ascii: "^")), let opening = text.firstRange(of: "^["),
      let middle = text[opening.upperBound...].firstRange(of: "]("),
      let closing = text[middle.upperBound...].firstIndex(of: ")")
    else { return nil }

    before = text[..<opening.lowerBound]
    phrase = text[opening.upperBound..<middle.lowerBound]
    attributes = text[middle.upperBound..<closing]
    after = text[closing...].dropFirst()
  }

  var asksForInflection: Bool {
    // Spaces and quotes are dropped, so that `inflect: true` matches however it is written.
    let bare = attributes.filter { !" \"'".contains($0) }
    return ["inflect:true", "agreeWith", "morphology:"].contains { bare.contains($0) }
  }
}
