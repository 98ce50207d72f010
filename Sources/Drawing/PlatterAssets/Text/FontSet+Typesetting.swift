import PlatterCore
import PlatterPicture

/// A character of a paragraph, with the index of its span. A span is a piece of text in one style.
struct SpanScalar {
  let scalar: Unicode.Scalar
  let span: Int
}

extension FontSet {
  /// No line on a screen holds more characters than this, so the rest of a huge text need not be
  /// shaped.
  private static let mostCharactersInALine = 2_000
  /// A text with fewer characters than this probably fits on one line.
  private static let shortText = 64

  /// Splits the paragraph at its explicit line breaks, shapes each part into glyphs, and wraps each
  /// part to the paragraph's width. Text beyond `maxLines` is replaced by an ellipsis.
  func typeset(_ paragraph: Paragraph) -> TextBlock {
    // `maxLines` is clamped so that the multiplication below cannot overflow. The clamp cuts no
    // text short, because a text cannot have more lines than its scene file has bytes.
    let mostLines = paragraph.maxLines.clamped(1, Limits.sceneFileBytes)
    let split = SplitText(paragraph, mostCharacters: mostLines * Self.mostCharactersInALine)

    var block = TextBlock()
    block.substitutions = substitutions
    for (index, part) in split.parts.enumerated() {
      if block.lines.count >= mostLines { break }

      let text = ShapedParagraph(part, of: paragraph, in: self)
      block.missing += text.missing
      block.missingPackages += text.missingPackages
      block.unreadableFonts += unreadableFonts(for: text.scalars)

      let linesLeft = mostLines - block.lines.count
      let hasMore = split.isCut || index < split.parts.count - 1
      let needsEllipsis = hasMore && linesLeft == 1

      // Most text fits on one line. Trying that first skips `LineBreaker`, which would shape the
      // text once to measure it and again to make its lines.
      if part.count < Self.shortText, !needsEllipsis {
        let whole = text.line(0..<part.count)
        if whole.width <= paragraph.maxWidth {
          block.lines.append(whole)
          continue
        }
      }

      let breaker = LineBreaker(text, maxWidth: paragraph.maxWidth)
      let broken = breaker.lines(
        limit: linesLeft, hasMore: hasMore, avoidsOrphan: paragraph.avoidsOrphan)
      block.lines += broken.lines
      block.isTruncated = broken.isTruncated
    }
    return block
  }
}

/// A paragraph's text, split at its explicit line breaks. Other control characters become spaces.
private struct SplitText {
  private(set) var parts: [[SpanScalar]] = [[]]
  /// Whether the text had more than `mostCharacters`, so that its end is missing from `parts`.
  private(set) var isCut = false

  init(_ paragraph: Paragraph, mostCharacters: Int) {
    var count = 0
    for (index, span) in paragraph.spans.enumerated() {
      for scalar in span.text.unicodeScalars where scalar != "\r" {
        count += 1
        guard count <= mostCharacters else {
          isCut = true
          return
        }
        add(scalar, span: index)
      }
    }

    // A block of text in YAML ends with a line break, which is not meant to add an empty line.
    if parts.count > 1, parts[parts.count - 1].isEmpty { parts.removeLast() }
  }

  private mutating func add(_ scalar: Unicode.Scalar, span: Int) {
    switch scalar {
    // The last three are Unicode's next-line sign, line separator and paragraph separator.
    case "\n", "\u{85}", "\u{2028}", "\u{2029}":
      parts.append([])
    // These are the two ranges of control characters.
    case "\0"..<" ", "\u{7F}"..."\u{9F}":
      parts[parts.count - 1].append(SpanScalar(scalar: " ", span: span))
    default:
      parts[parts.count - 1].append(SpanScalar(scalar: scalar, span: span))
    }
  }
}
