import PlatterCore
import PlatterLayout
import PlatterPicture

/// The layout of a contact sheet: where each picture goes, and the headings and captions around
/// them. A sheet that compares rival proposals for a menu is a deck, and each of its sections is a
/// slide.
///
/// An em is the captions' font size. Spacing is measured in ems, so that the whole page scales with
/// the text. The sizes and colours were chosen by eye.
struct SheetPage: Sendable {
  private struct TextStyle {
    var sizeInEms: Double
    var weight = 400
    var color = SheetPage.ink
    /// 0 for the left, and 0.5 for the middle.
    var alignment = 0.5

    static let title = TextStyle(sizeInEms: 2.2, weight: 700, alignment: 0)
    static let heading = TextStyle(sizeInEms: 1.6, weight: 600, alignment: 0)
    static let sectionNote = TextStyle(sizeInEms: 1, color: SheetPage.secondaryInk, alignment: 0)
    static let caption = TextStyle(sizeInEms: 1, weight: 500)
    static let proposalName = TextStyle(sizeInEms: 1.25, weight: 600)
    static let pictureNote = TextStyle(sizeInEms: 0.9, color: SheetPage.secondaryInk)
    static let warning = TextStyle(sizeInEms: 0.9, color: SheetPage.caution)
  }

  static let paper = RGBA(0xf5f5f7)
  static let ink = RGBA(0x1d1d1f)
  static let secondaryInk = RGBA(0x6e6e73)
  static let caution = RGBA(0xb25000)
  private static let edgeColor = RGBA(0x000000, alpha: 0.16)
  /// In points.
  private static let edgeWidth = 0.5

  /// The outline of a row in which proposals differ. It has the colour and the shape of the class
  /// `differs` in `catalogue.css`, and its lengths are in points.
  private enum Mark {
    static let color = RGBA(0xbf5af2)
    static let tintOpacity = 0.1
    static let lineWidth = 2.0
    static let inset = 3.0
    static let radius = 10.0
    /// The small mark in the legend.
    static let keySizeInEms = Size(1.7, 0.8)
  }

  static let marginInEms = 3.0
  /// Between columns, and between rows.
  static let gapInEms = 2.0
  /// Between a picture and its caption.
  private static let captionGapInEms = 0.6
  private static let narrowestColumnInEms = 10.0
  private static let lineHeightInEms = 1.3
  private static let mostLines = 4
  /// A picture of average width is about this many ems wide.
  private static let emsPerPicture = 22.0
  /// In points.
  private static let smallestEm = 14.0
  private static let largestEm = 28.0

  private(set) var size = Size.zero
  /// The frame of each picture on the page, by the index of its entry.
  private var frames: [Int: Rect] = [:]
  /// Headings, captions, edges and marks.
  private var labels: [Node] = []

  private let table: SheetTable
  private let assets: any Assets
  /// The size of a caption.
  private let em: Double

  private var entries: [SheetEntry] { table.entries }
  private var margin: Double { Self.marginInEms * em }
  private var gap: Double { Self.gapInEms * em }

  /// The size of caption that suits these pictures.
  static func em(for entries: [SheetEntry]) -> Double {
    let meanWidth = entries.map(\.size.width).reduce(0, +) / Double(entries.count)
    return (meanWidth / emsPerPicture).rounded().clamped(smallestEm, largestEm)
  }

  /// Lays out some of the table's sections. Titles, headings and notes may be `textWidth` wide even
  /// where the pictures take less room, and the proposals of a deck spread over that width.
  init(
    _ sections: [SheetTable.Section], of table: SheetTable, title: String?, em: Double,
    textWidth: Double = 0, assets: any Assets
  ) {
    self.table = table
    self.assets = assets
    self.em = em

    let columnWidths = sections.map { section in self.columnWidths(of: section, room: textWidth) }
    let contentWidth = columnWidths.map(totalWidth(of:)).reduce(textWidth, max)

    // The line moves down the page as each part is added.
    var line = Rect(margin, margin, contentWidth, 0)
    var rightEdge = margin + textWidth
    if let title { line.y += write(title, as: .title, on: line) + gap }

    for (section, widths) in zip(sections, columnWidths) {
      if let heading = section.heading {
        line.y += write(heading, as: .heading, on: line)
        line.y += writeNote(of: section, on: line)
        line.y += em
      }

      for row in section.rows {
        if section.arrangement == .proposals {
          line.y = writeNames(over: cells(of: row, top: line.y, columnWidths: widths))
        }
        let corner = place(cells(of: row, top: line.y, columnWidths: widths), of: section)
        rightEdge = max(rightEdge, corner.x)
        line.y = (corner.y + gap).rounded(.up)
      }
      line.y += em
    }

    // The last row and the last section need no room after them.
    let bottomEdge = line.y - gap - em
    size = Size((rightEdge + margin).rounded(.up), (bottomEdge + margin).rounded(.up))
  }

  /// The page's drawing. `tiles` has a picture for every entry, with its corner at the origin.
  func nodes(tiles: [Node], pixelsPerPoint: Double = 1) -> [Node] {
    let pictures = frames.sorted { $0.key < $1.key }.map { index, frame in
      let corner = frame.snapped(to: pixelsPerPoint).origin
      return Node.group(
        name: table.captions[index], transform: .translation(corner), [tiles[index]])
    }
    return pictures + [.group(name: "labels", labels)]
  }

  // MARK: Columns and cells

  private func columnWidths(of section: SheetTable.Section, room: Double) -> [Double] {
    var narrowest = Self.narrowestColumnInEms * em
    if section.arrangement == .proposals {
      let evenShare = (room + gap) / Double(section.columns) - gap
      // A column's width is rounded up where it is placed, so one point is held back.
      narrowest = max(narrowest, evenShare - 1)
    }

    return (0..<section.columns).map { column in
      let members = section.rows.compactMap { row in row[column] }
      return members.map { entries[$0].size.width }.reduce(narrowest, max)
    }
  }

  /// The columns with the gaps between them.
  private func totalWidth(of columnWidths: [Double]) -> Double {
    columnWidths.reduce(0, +) + gap * Double(columnWidths.count - 1)
  }

  /// The room for one picture.
  private struct Cell {
    /// The index of its entry.
    let member: Int
    let frame: Rect
  }

  /// The cells of a row's pictures. They are aligned at the top, so that matching parts are level.
  private func cells(of row: SheetTable.Row, top: Double, columnWidths: [Double]) -> [Cell] {
    let heights = row.compactMap(\.self).map { entries[$0].size.height }
    let height = heights.reduce(0, max).rounded(.up)

    var cells: [Cell] = []
    var left = margin
    for (member, width) in zip(row, columnWidths) {
      if let member { cells.append(Cell(member: member, frame: Rect(left, top, width, height))) }
      left += (width + gap).rounded(.up)
    }
    return cells
  }

  // MARK: Pictures and their words

  /// Returns the note's height. A slide's note explains the marks, so a small mark stands before it.
  private mutating func writeNote(of section: SheetTable.Section, on line: Rect) -> Double {
    guard let note = section.note else { return 0 }
    guard section.arrangement == .proposals else { return write(note, as: .sectionNote, on: line) }

    let keySize = Size(Mark.keySizeInEms.width * em, Mark.keySizeInEms.height * em)
    let keyCenter = Point(line.x + keySize.width / 2, line.y + Self.lineHeightInEms * em / 2)
    addMark(Rect(center: keyCenter, size: keySize))

    let indent = keySize.width + Self.captionGapInEms * em
    let restOfLine = Rect(line.x + indent, line.y, line.width - indent, 0)
    return write(note, as: .sectionNote, on: restOfLine)
  }

  /// Writes each proposal's name and note at the top of its cell, and returns where the pictures
  /// start.
  private mutating func writeNames(over cells: [Cell]) -> Double {
    var bottom = 0.0
    for cell in cells {
      let entry = entries[cell.member]
      var line = cell.frame
      line.height = 0

      line.y += write(entry.name, as: .proposalName, on: line)
      if let note = entry.note { line.y += write(note, as: .pictureNote, on: line) }
      bottom = max(bottom, line.y)
    }
    return (bottom + Self.captionGapInEms * em).rounded(.up)
  }

  /// Places the pictures of a row and the text under them, and returns the row's bottom right
  /// corner.
  private mutating func place(_ cells: [Cell], of section: SheetTable.Section) -> Point {
    var corner = Point.zero
    for cell in cells {
      let pictureBottom = placePicture(in: cell)
      let textBottom = writeCaption(in: cell, below: pictureBottom, of: section)
      corner = Point(cell.frame.maxX, max(corner.y, cell.frame.maxY, textBottom))
    }
    return corner
  }

  /// Centres a picture at the top of its cell, and returns where it ends.
  private mutating func placePicture(in cell: Cell) -> Double {
    let entry = entries[cell.member]
    let corner = Point(cell.frame.midX - entry.size.width / 2, cell.frame.y)
    let frame = Rect(origin: corner, size: entry.size).snapped(to: 1)
    frames[cell.member] = frame

    if entry.needsEdge {
      let edge = Path(frame.grown(by: Self.edgeWidth / 2))
      labels.append(.stroke(edge, width: Self.edgeWidth, Self.edgeColor))
    }

    let differingRows = table.deck?.differingRows[cell.member] ?? []
    for rowFrame in differingRows.sorted().compactMap({ entry.rows[$0].frame }) {
      let shownPart = rowFrame.offset(by: frame.origin).intersection(frame)
      addMark(shownPart.grown(by: -Mark.inset))
    }
    return frame.maxY
  }

  private mutating func addMark(_ frame: Rect) {
    guard !frame.isEmpty else { return }

    let outline = Path(frame, radius: Mark.radius)
    labels.append(.fill(outline, Mark.color.faded(Mark.tintOpacity)))
    labels.append(.stroke(outline, width: Mark.lineWidth, Mark.color))
  }

  /// Writes what belongs under a picture, and returns where that ends.
  private mutating func writeCaption(
    in cell: Cell, below pictureBottom: Double, of section: SheetTable.Section
  ) -> Double {
    let entry = entries[cell.member]
    var line = Rect(cell.frame.x, pictureBottom + Self.captionGapInEms * em, cell.frame.width, 0)

    // A proposal has its name and its note above it.
    if section.arrangement != .proposals {
      line.y += write(table.captions[cell.member], as: .caption, on: line)
      if let note = entry.note, note != section.note {
        line.y += write(note, as: .pictureNote, on: line)
      }
    }
    if entry.hasWarnings { line.y += write(entry.warnings, as: .warning, on: line) }
    return line.y
  }

  /// Adds text with its top at the line, wrapped to the line's width. Returns the text's height.
  private mutating func write(_ text: String, as style: TextStyle, on line: Rect) -> Double {
    let size = style.sizeInEms * em
    var paragraph = Paragraph([.init(text, size: size, weight: style.weight)])
    paragraph.maxWidth = line.width
    paragraph.maxLines = Self.mostLines

    let placed = PlacedText(
      assets.typeset(paragraph), in: line, alignment: style.alignment, size: size,
      lineHeight: (size * Self.lineHeightInEms).rounded(), colors: [style.color])
    labels += placed.nodes
    return placed.frame.height
  }
}
