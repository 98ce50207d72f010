import PlatterCore
import PlatterPicture

/// Typesets paragraphs in one set of fonts, and caches the results. The same text recurs often: a
/// menu is drawn in light and dark and on several devices, and layout measures a text before it
/// places it.
final class Typesetter: Sendable {
  private struct Request: Hashable, Sendable {
    let paragraph: Paragraph
    /// The bytes of each span's text. Swift's `==` treats "é" and "e" plus a combining accent as
    /// equal, but their glyphs may differ, so the cache must tell them apart.
    let textBytes: [Data]

    /// Roughly how many bytes the typeset block takes.
    var blockSize: Int {
      let overhead = 1_000
      let sizePerTextByte = 100
      return textBytes.reduce(overhead) { size, text in size + sizePerTextByte * text.count }
    }
  }

  private let fonts: FontSet
  private let blocks = Memo<Request, TextBlock>(capacity: 8 << 20) { request, _ in
    request.blockSize
  }

  init(_ fonts: FontSet) {
    self.fonts = fonts
  }

  func typeset(_ paragraph: Paragraph) -> TextBlock {
    let textBytes = paragraph.spans.map { Data($0.text.utf8) }
    return blocks.value(for: Request(paragraph: paragraph, textBytes: textBytes)) {
      fonts.typeset(paragraph)
    }
  }
}
