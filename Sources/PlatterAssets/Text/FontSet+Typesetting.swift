import PlatterCore
import PlatterPicture

extension FontSet {
  /// No line of a screen holds more, so the rest of a huge text need not be shaped.
  private static let mostCharactersInALine = 2_000

  func typeset(_ paragraph: Paragraph) -> TextBlock {
    let limit = paragraph.maxLines.clamped(1, Limits.sceneFileBytes)
    let (parts, isCut) = Self.parts(of: paragraph, atMost: limit * Self.mostCharactersInALine)
    var block = TextBlock()
    for (index, part) in parts.enumerated() where block.lines.count < limit {
      let text = ShapedParagraph(part, of: paragraph, in: self)
      let hasMore = isCut || index < parts.count - 1
      let room = limit - block.lines.count
      block.missing += text.missing
      // Most text is one short line, which need not be measured first.
      if part.count < 64, !(hasMore && room == 1) {
        let whole = text.line(0..<part.count)
        if whole.width <= paragraph.maxWidth {
          block.lines.append(whole)
          continue
        }
      }
      let broken = LineBreaker(text, maxWidth: paragraph.maxWidth)
        .lines(limit: room, hasMore: hasMore, avoidsOrphan: paragraph.avoidsOrphan)
      block.lines += broken.lines
      block.isTruncated = broken.isTruncated
    }
    return block
  }

  /// The text between line ends, with other control characters as spaces.
  private static func parts(
    of paragraph: Paragraph, atMost limit: Int
  ) -> (parts: [[(scalar: Unicode.Scalar, span: Int)]], isCut: Bool) {
    var parts: [[(scalar: Unicode.Scalar, span: Int)]] = [[]]
    var count = 0
    for (span, content) in paragraph.spans.enumerated() {
      for scalar in content.text.unicodeScalars where scalar != "\r" {
        count += 1
        if count > limit { return (parts, true) }
        switch scalar {
        case "\n", "\u{85}", "\u{2028}", "\u{2029}": parts.append([])
        case "\0"..<" ", "\u{7F}"..."\u{9F}": parts[parts.count - 1].append((" ", span))
        default: parts[parts.count - 1].append((scalar, span))
        }
      }
    }
    // A YAML block ends in a line end that nobody means as an empty line.
    if parts.count > 1, parts[parts.count - 1].isEmpty { parts.removeLast() }
    return (parts, false)
  }
}
