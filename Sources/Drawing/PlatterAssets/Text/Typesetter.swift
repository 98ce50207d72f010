import PlatterCore
import PlatterPicture

/// Typesets in one set of fonts, and remembers the results. A menu's variants share most of their
/// titles, and layout measures a text before it places it.
final class Typesetter: Sendable {
  private struct Request: Hashable, Sendable {
    let paragraph: Paragraph
    /// Swift takes two spellings of an accented letter to be equal, but their glyphs may differ.
    let spellings: [Data]

    /// Roughly how many bytes the typeset block takes.
    var blockSize: Int { spellings.reduce(1_000) { size, text in size + 100 * text.count } }
  }

  private let fonts: FontSet
  private let blocks = Memo<Request, TextBlock>(capacity: 8 << 20) { request, _ in
    request.blockSize
  }

  init(_ fonts: FontSet) {
    self.fonts = fonts
  }

  func typeset(_ paragraph: Paragraph) -> TextBlock {
    let spellings = paragraph.spans.map { Data($0.text.utf8) }
    return blocks.value(for: Request(paragraph: paragraph, spellings: spellings)) {
      fonts.typeset(paragraph)
    }
  }
}
