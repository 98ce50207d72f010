import PlatterCore
import PlatterPicture
import PlatterScene

/// The horizontal edit menu. Items that do not fit go on further pages, and only one page is laid
/// out. A *pager* is a button that leads to the next or the previous page. The *look* is the system
/// version that the scene imitates.
struct EditBar {
  /// An item, measured. It shows its title, or its icon if it has no title.
  private struct Cell {
    var node: MenuNode
    var title: TextBlock?
    var icon: IconDrawing?
    var width: Double
  }

  /// What stands between two dividers.
  private enum Slot {
    case cell(Cell)
    case pager(Indicator, isEnabled: Bool)
  }

  private(set) var size = Size.zero
  /// The cells and pagers, from left to right. Each is a `RowLayout`, as in a vertical menu.
  private var rows: [RowLayout] = []
  /// The dividers, in a look that draws them as gaps in the bar.
  private var gaps: [Rect] = []
  private let context: LayoutContext
  private let metrics: EditBarMetrics
  private let textSize: Double
  /// The number that identifies the item under the finger.
  private let highlightedSerial: Int?

  private var dividerWidth: Double { metrics.dividerSize.width }
  private var pagerWithDivider: Double { metrics.pagerWidth + dividerWidth }

  init(
    _ nodes: [MenuNode], maxWidth: Double, highlighted: Int?, metrics: EditBarMetrics,
    context: LayoutContext
  ) throws(Failure) {
    self.context = context
    self.metrics = metrics
    highlightedSerial = highlighted

    // The bar's text grows with the user's text size, up to a limit, and never shrinks. The bar's
    // height grows by twice as many points as the text does.
    let growth = TextStyle.body.size(at: context.traits.textSize) / defaultBodySize
    textSize = (metrics.textSize * growth.clamped(1, metrics.largestGrowth)).rounded()
    size.height = metrics.height + 2 * (textSize - metrics.textSize)

    // Every cell must fit on a page of its own, between two pagers.
    let room = maxWidth - 2 * metrics.endPadding
    var cells: [Cell] = []
    for node in nodes { cells.append(try cell(node, maxWidth: room - 2 * pagerWithDivider)) }

    let pages = pages(of: cells, room: room)
    layOut(slotsOfShownPage(among: pages))
  }

  /// The bar in its frame on the screen, with an arrow towards `target` if the look has one.
  func layout(in frame: Rect, side: Menu.Side, pointingAt target: Rect?) -> MenuLayout {
    var layout = MenuLayout(
      frame: frame,
      side: side,
      rows: rows,
      contentHeight: size.height,
      surface: metrics.surface,
      cornerRadius: metrics.cornerRadius * size.height / metrics.height,
      gaps: gaps)

    if let target {
      let sideOnScreen = context.traits.isRightToLeft ? side.mirrored : side
      layout.arrow = EditBarArrow(from: frame, to: target, side: sideOnScreen, metrics: metrics)
    }
    return layout
  }

  // MARK: Measuring and paging

  private func cell(_ node: MenuNode, maxWidth: Double) throws(Failure) -> Cell {
    let item = node.item
    let padding = 2 * metrics.padding

    if item.title.isEmpty {
      let iconSize = textSize + metrics.iconGrowth
      if let icon = try context.icon(of: item, size: iconSize, color: textColor(of: item)) {
        let width = icon.size.width + padding - metrics.iconCellSaving
        return Cell(node: node, icon: icon, width: width.snapped(to: context.scale))
      }
    }

    // The title may take one point less than there is room for, because its width is rounded up
    // afterwards.
    let title = context.typeset(
      [.init(item.title, size: textSize)], maxWidth: maxWidth - padding - 1, at: item.position)
    let titleWidth = (title.width * context.scale).rounded(.up) / context.scale
    return Cell(node: node, title: title, width: titleWidth + padding.snapped(to: context.scale))
  }

  private func pages(of cells: [Cell], room: Double) -> [[Cell]] {
    // There is one divider fewer than there are cells.
    let fullWidth = cells.reduce(-dividerWidth) { sum, cell in sum + cell.width + dividerWidth }
    guard fullWidth > room else { return [cells] }

    // The first page has one pager, and every later page has two.
    var pages: [[Cell]] = []
    var page: [Cell] = []
    var used = metrics.pagerWidth
    for cell in cells {
      if used + dividerWidth + cell.width > room, !page.isEmpty {
        pages.append(page)
        page = []
        used = metrics.pagerWidth + pagerWithDivider
      }
      page.append(cell)
      used += dividerWidth + cell.width
    }
    return pages + [page]
  }

  /// The slots of the page that holds the highlighted item, or else of the page that the scene asks
  /// for.
  private func slotsOfShownPage(among pages: [[Cell]]) -> [Slot] {
    let highlightedPage = pages.firstIndex { page in
      page.contains { $0.node.serial == highlightedSerial }
    }
    // A scene counts its pages from 1.
    let scenePage = (context.scene.menu.page - 1).clamped(0, pages.count - 1)
    let page = highlightedPage ?? scenePage
    var cells = pages[page]
    guard pages.count > 1 else { return cells.map(Slot.cell) }

    // A round pager has empty room around it already, so the cell before it is made narrower.
    if metrics.pager.isDisc { cells[cells.count - 1].width -= metrics.endPadding }

    var slots = cells.map(Slot.cell)
    if page > 0 { slots.insert(.pager(.backward, isEnabled: true), at: 0) }
    slots.append(.pager(.forward, isEnabled: page < pages.count - 1))
    return slots
  }

  // MARK: Laying out

  /// Sets the bar's width, its rows and its dividers.
  private mutating func layOut(_ slots: [Slot]) {
    // Slot `n`, together with the divider before it, runs from `edges[n]` to `edges[n + 1]`.
    var edges = [metrics.endPadding]
    for (index, slot) in slots.enumerated() {
      let divider = index > 0 ? dividerWidth : 0
      edges.append(edges[index] + width(of: slot) + divider)
    }
    size.width = edges[slots.count] + metrics.endPadding

    for (index, slot) in slots.enumerated() {
      let start = edges[index] + (index > 0 ? dividerWidth : 0)
      let frame = context.mirroredIfRightToLeft(
        Rect(start, 0, edges[index + 1] - start, size.height), in: size.width)

      switch slot {
      case .cell(let cell):
        rows.append(row(for: cell, in: frame))
      case .pager(let direction, let isEnabled):
        rows.append(pager(direction, in: frame, isEnabled: isEnabled))
      }
      if index > 0, needsDivider(between: rows[index - 1], and: rows[index]) {
        addDivider(at: edges[index])
      }
    }
    if context.traits.isRightToLeft { rows.reverse() }
  }

  private func width(of slot: Slot) -> Double {
    switch slot {
    case .cell(let cell): cell.width
    case .pager: metrics.pagerWidth
    }
  }

  /// No divider is drawn beside a round highlight or a round pager, since it would touch them.
  private func needsDivider(between first: RowLayout, and second: RowLayout) -> Bool {
    func isRound(_ row: RowLayout) -> Bool {
      if row.kind == .pager { return metrics.pager.isDisc }
      return metrics.hasCapsuleHighlight && row.serial == highlightedSerial
    }
    return !isRound(first) && !isRound(second)
  }

  /// Adds a divider at `x`, between the row that was added last and the one before it.
  private mutating func addDivider(at x: Double) {
    // The divider grows by as much as the bar has grown for larger text.
    let length = metrics.dividerSize.height + size.height - metrics.height
    let line = context.mirroredIfRightToLeft(
      Rect(x, (size.height - length) / 2, dividerWidth, length), in: size.width)

    if let color = metrics.dividerColor {
      rows[rows.count - 1].backgrounds.append(.fill(line, color))
    } else {
      gaps.append(line)
    }
  }

  private func row(for cell: Cell, in frame: Rect) -> RowLayout {
    let item = cell.node.item
    var row = RowLayout(cell.node, frame: frame)
    row.icon = cell.icon?.placed(at: frame.center)

    if let title = cell.title {
      // For each point that the text grows, the bar's middle moves down by one point, and the
      // baseline moves `baselineDrop` farther below that middle.
      let baseline = metrics.baseline + (1 + baselineDrop) * (textSize - metrics.textSize)
      let line = lineHeight(forSize: textSize)
      let top = baseline - ascent(size: textSize, lineHeight: line)
      row.text = PlacedText(
        title,
        in: Rect(frame.x, top, frame.width, line),
        alignment: 0.5,
        size: textSize,
        lineHeight: line,
        colors: [textColor(of: item)])
    }

    if cell.node.serial == highlightedSerial, !item.isDisabled {
      let shape = frame.grown(x: 0, y: -metrics.endPadding)
      let radius = metrics.hasCapsuleHighlight ? shape.height : 0
      row.backgrounds = [.fill(shape, radius: radius, metrics.highlight)]
    }
    return row
  }

  private func pager(_ direction: Indicator, in frame: Rect, isEnabled: Bool) -> RowLayout {
    var row = RowLayout(.pager, frame: frame)
    let color = metrics.textColor.faded(isEnabled ? 1 : metrics.disabledOpacity)
    let isRightToLeft = context.traits.isRightToLeft

    if case .triangle = metrics.pager {
      let pointsRight = (direction == .forward) != isRightToLeft
      row.indicators = [.fill(triangle(at: frame.center, pointsRight: pointsRight), color)]
    } else {
      row.indicators = [
        direction.node(
          metrics.pagerChevron, at: frame.center, color: color, isRightToLeft: isRightToLeft)
      ]
    }

    if case .disc(let diameter) = metrics.pager {
      let disc = Rect(center: frame.center, size: Size(diameter, diameter))
      row.backgrounds = [.fill(disc, radius: diameter, metrics.highlight)]
    }
    return row
  }

  private func triangle(at center: Point, pointsRight: Bool) -> Path {
    let half = metrics.pagerTriangle * 0.5
    let tipX = pointsRight ? half.width : -half.width
    let corners = [Point(-tipX, -half.height), Point(tipX, 0), Point(-tipX, half.height)]
    return Path(polygon: corners.map { $0 + center })
  }

  private func textColor(of item: MenuItem) -> RGBA {
    if item.isDisabled { return metrics.textColor.faded(metrics.disabledOpacity) }
    return item.isDestructive ? context.look.menuColors.destructive : metrics.textColor
  }
}
