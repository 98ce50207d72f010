import PlatterCore
import PlatterLayout
import PlatterPicture

/// A sheet as one drawing: where each picture lies, and all that is around them.
struct SheetPage: Sendable {
  /// One for each entry.
  private(set) var frames: [Rect]
  private(set) var size = Size.zero
  /// Headings, captions and edges.
  private(set) var labels: [Node] = []

  static let paper = RGBA(0xf5f5f7)
  static let ink = RGBA(0x1d1d1f)
  static let caution = RGBA(0xb25000)
  static let edge = RGBA(0x000000, alpha: 0.16)

  private let assets: any Assets
  /// The size of a caption, from which all spacing follows.
  private let em: Double

  init(_ table: SheetTable, entries: [SheetEntry], assets: any Assets) {
    self.assets = assets
    frames = Array(repeating: .zero, count: entries.count)
    let meanWidth = entries.reduce(0) { $0 + $1.size.width } / Double(entries.count)
    em = (meanWidth / 22).rounded().clamped(14, 28)
    let (margin, gap) = (3 * em, 2 * em)
    var (y, right) = (margin, margin)
    for section in table.sections {
      let widths = (0..<section.columns).map { column in
        section.rows.compactMap { $0[column] }.reduce(10 * em) { max($0, entries[$1].size.width) }
      }
      let width = widths.reduce(-gap) { $0 + $1 + gap }
      if let heading = section.heading {
        y +=
          write(heading, size: 1.6 * em, weight: 600, in: Rect(margin, y, width, 0), alignment: 0)
          + em
      }
      for row in section.rows {
        let height = row.compactMap { $0 }.reduce(0) { max($0, entries[$1].size.height) }.rounded(
          .up)
        var (x, bottom) = (margin, y + height)
        for (index, width) in zip(row, widths) {
          defer { x += (width + gap).rounded(.up) }
          guard let index else { continue }
          let cell = Rect(x, y, width, height)
          bottom = max(
            bottom, place(entries[index], at: index, in: cell, caption: table.captions[index]))
          right = max(right, cell.maxX)
        }
        y = (bottom + gap).rounded(.up)
      }
      y += em
    }
    size = Size((right + margin).rounded(.up), (y - gap - em + margin).rounded(.up))
  }

  /// Pictures hang from one line, so that like parts are level. Returns where the caption ends.
  private mutating func place(_ entry: SheetEntry, at index: Int, in cell: Rect, caption: String)
    -> Double
  {
    let corner = Point(cell.midX - entry.size.width / 2, cell.y)
    frames[index] = Rect(origin: corner, size: entry.size).snapped(to: 1)
    if entry.needsEdge {
      labels.append(.stroke(Path(frames[index].grown(by: 0.25)), width: 0.5, Self.edge))
    }
    var line = Rect(cell.x, frames[index].maxY + 0.6 * em, cell.width, 0)
    line.y += write(caption, size: em, weight: 500, in: line)
    if !entry.note.isEmpty {
      line.y += write(entry.note, size: 0.9 * em, color: Self.caution, in: line)
    }
    return line.y
  }

  /// Returns the height of the text.
  private mutating func write(
    _ text: String, size: Double, weight: Int = 400, color: RGBA = ink, in box: Rect,
    alignment: Double = 0.5
  ) -> Double {
    var paragraph = Paragraph([.init(text, size: size, weight: weight)])
    (paragraph.maxWidth, paragraph.maxLines) = (box.width, 4)
    let placed = PlacedText(
      assets.typeset(paragraph), in: box, alignment: alignment, size: size,
      lineHeight: (size * 1.3).rounded(), colors: [color])
    labels += placed.nodes
    return placed.frame.height
  }
}
