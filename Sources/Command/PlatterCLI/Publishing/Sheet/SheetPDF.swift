import PlatterCore
import PlatterGraphics
import PlatterLayout
import PlatterPicture

/// A contact sheet as a PDF of landscape A4 pages. Each section starts a page, and each scene or
/// slide has a bookmark. A sheet that compares rival proposals for a menu is a deck, and each of
/// its sections is a slide.
struct SheetPDF {
  /// What goes on one piece of paper.
  private struct Leaf {
    let content: SheetPage
    /// The factor by which the pictures are reduced on paper.
    let zoom: Double
    let bookmarks: [String]
  }

  let table: SheetTable
  let title: String
  let assets: any Assets

  /// Pictures are always reduced at least this much.
  private static let largestZoom = 0.75
  /// At this zoom, four phones fit side by side. The zoom is smaller only if a single picture would
  /// not otherwise fit a page.
  private static let smallestUsualZoom = 0.45
  /// More columns would leave a caption too little room.
  private static let mostColumns = 8

  // These lengths are in points on the paper.
  private static let paper = Rect(0, 0, 842, 595)
  private static let captionSize = 8.0
  /// A slide is read from further away.
  private static let slideCaptionSize = 10.0
  private static let footerSize = 7.0
  private static let footerInset = 24.0
  private static let columnGap = SheetPage.gapInEms * captionSize
  private static let margin = SheetPage.marginInEms * captionSize
  /// A heading and a row of captions take eight ems.
  private static let textHeight = 8 * captionSize
  /// The area of a page that is left for pictures.
  private static let room = Size(paper.width - 2 * margin, paper.height - 2 * margin - textHeight)

  /// The share of the footer's width that the title may take, leaving the rest to the page number.
  private static let footerTextShare = 0.8

  /// The size of a caption on the paper, which the margins and gaps follow.
  private var em: Double { table.deck == nil ? Self.captionSize : Self.slideCaptionSize }

  func bytes(tiles: [Node], scale: Double, description: String) throws(Failure) -> [UInt8] {
    let leaves = table.deck == nil ? table.sections.flatMap(leaves(of:)) : slides
    let pages = leaves.enumerated().map { index, leaf in
      // Long captions or notes may make the content larger than was planned.
      let size = leaf.content.size
      let zoom = min(leaf.zoom, Self.paper.width / size.width, Self.paper.height / size.height)

      var nodes = [Node.group(transform: .scale(zoom), leaf.content.nodes(tiles: tiles))]
      nodes += footer(title, alignment: 0)
      nodes += footer("\(index + 1) of \(leaves.count)", alignment: 1)

      let picture = Picture(
        viewport: Self.paper, scale: scale, title: title, description: description, nodes: nodes)
      return PDFExporter.Page(picture, bookmarks: leaf.bookmarks)
    }
    return try PDFExporter.export(pages: pages)
  }

  // MARK: Slides

  /// A page for each slide of a deck. All have one zoom, so that nothing jumps from page to page.
  private var slides: [Leaf] {
    let zoom = table.sections.map(zoom(toFitSlide:)).reduce(1, min)
    return table.sections.map { slide in
      let bookmarks = bookmarks(on: slide, isFirst: true)
      return Leaf(content: content(of: slide, zoom: zoom), zoom: zoom, bookmarks: bookmarks)
    }
  }

  private func zoom(toFitSlide slide: SheetTable.Section) -> Double {
    let picture = largestPicture(in: slide)
    let columns = Double(slide.columns)
    let spacingInEms = 2 * SheetPage.marginInEms + (columns - 1) * SheetPage.gapInEms
    let widthForPictures = Self.paper.width - spacingInEms * em
    let byWidth = min(1, widthForPictures / (columns * picture.width))

    // Text has the same size on paper at any zoom, so one trial layout gives its height. The slack
    // allows for the layout's rounding up of each line.
    let roundingSlack = 4.0
    let trialHeight = content(of: slide, zoom: byWidth).size.height
    let textHeight = (trialHeight - picture.height) * byWidth + roundingSlack
    return min(byWidth, (Self.paper.height - textHeight) / picture.height)
  }

  // MARK: Other sections

  /// Cuts a section into blocks that are as wide as a page, and each block into pages.
  private func leaves(of section: SheetTable.Section) -> [Leaf] {
    let largest = largestPicture(in: section)
    let columns = Self.columnsPerPage(of: section, largestPicture: largest)
    let zoom = Self.zoom(toFit: largest, columns: columns)

    let pages = Self.blocks(of: section, columns: columns).flatMap { block in
      paginate(block, of: section, zoom: zoom)
    }
    return pages.enumerated().map { index, page in
      let bookmarks = bookmarks(on: page, isFirst: index == 0)
      return Leaf(content: content(of: page, zoom: zoom), zoom: zoom, bookmarks: bookmarks)
    }
  }

  private static func zoom(toFit picture: Size, columns: Int) -> Double {
    let columnWidth = (room.width + columnGap) / Double(columns) - columnGap
    return min(largestZoom, columnWidth / picture.width, room.height / picture.height)
  }

  /// As many columns as fit, or fewer if that spreads them more evenly over the same pages.
  private static func columnsPerPage(of section: SheetTable.Section, largestPicture: Size) -> Int {
    let smallestZoom = min(smallestUsualZoom, zoom(toFit: largestPicture, columns: 1))
    let mostThatFit = (1...min(section.columns, mostColumns)).last { columns in
      zoom(toFit: largestPicture, columns: columns) >= smallestZoom
    }

    let blockCount = section.columns.dividedRoundingUp(by: mostThatFit ?? 1)
    return section.columns.dividedRoundingUp(by: blockCount)
  }

  /// If each column has a meaning, such as a language, the grid is cut between its columns. Any
  /// other section is reflowed into one block of shorter rows.
  private static func blocks(of section: SheetTable.Section, columns: Int) -> [[SheetTable.Row]] {
    guard section.arrangement == .axisColumns else {
      return [SheetTable.rows(of: section.members, columns: columns)]
    }
    return stride(from: 0, to: section.columns, by: columns).map { firstColumn in
      section.rows.map { row in Array(row.dropFirst(firstColumn).prefix(columns)) }
    }
  }

  /// Copies of the section, each with as many of the rows as a page holds.
  private func paginate(_ rows: [SheetTable.Row], of section: SheetTable.Section, zoom: Double)
    -> [SheetTable.Section]
  {
    var pages: [SheetTable.Section] = []
    for row in rows {
      if var longer = pages.last {
        longer.rows.append(row)
        if content(of: longer, zoom: zoom).size.height * zoom <= Self.paper.height {
          pages[pages.count - 1] = longer
          continue
        }
      }
      pages.append(SheetTable.Section(heading: section.heading, note: section.note, rows: [row]))
    }
    return pages
  }

  // MARK: One page

  /// The greatest width and the greatest height of the section's pictures.
  private func largestPicture(in section: SheetTable.Section) -> Size {
    let sizes = section.members.map { table.entries[$0].size }
    return Size(sizes.map(\.width).reduce(1, max), sizes.map(\.height).reduce(1, max))
  }

  /// The content is laid out at the pictures' own size, and then reduced by `zoom` as a whole.
  private func content(of page: SheetTable.Section, zoom: Double) -> SheetPage {
    let widthOnPaper = Self.paper.width - 2 * SheetPage.marginInEms * em

    // A point is left over, because a page rounds its size up.
    let textWidth = (widthOnPaper / zoom).rounded(.down) - 1
    return SheetPage(
      [page], of: table, title: nil, em: em / zoom, textWidth: textWidth, assets: assets)
  }

  /// A section with a heading is one scene or slide, and gets one bookmark, on its first page. In a
  /// section without a heading, each picture is a scene and gets a bookmark.
  private func bookmarks(on page: SheetTable.Section, isFirst: Bool) -> [String] {
    guard let heading = page.heading else { return page.members.map { table.entries[$0].name } }
    return isFirst ? [heading] : []
  }

  /// `alignment` is 0 for the left and 1 for the right.
  private func footer(_ text: String, alignment: Double) -> [Node] {
    let top = Self.paper.maxY - Self.footerInset + Self.footerSize / 2
    let margin = SheetPage.marginInEms * em
    let line = Rect(margin, top, Self.paper.width - 2 * margin, 0)

    var paragraph = Paragraph([.init(text, size: Self.footerSize)])
    paragraph.maxWidth = line.width * Self.footerTextShare
    paragraph.maxLines = 1

    let placed = PlacedText(
      assets.typeset(paragraph), in: line, alignment: alignment, size: Self.footerSize,
      lineHeight: Self.footerSize, colors: [SheetPage.secondaryInk])
    return placed.nodes
  }
}
