import PlatterCore
import PlatterPicture
import PlatterScene

/// The rows of one vertical menu, from top to bottom, before it has a place or a height.
struct MenuContent {
  /// What heads the menu.
  enum Heading {
    case title(String)
    /// The item whose submenu it is.
    case owner(MenuNode)
  }

  let width: Double
  private(set) var rows: [RowLayout] = []
  private(set) var height: Double
  private let builder: RowBuilder

  private var context: LayoutContext { builder.context }
  private var metrics: MenuMetrics { context.look.menu }

  /// `highlighted` holds the serials of the rows that are lit.
  init(
    _ groups: [MenuGroup], heading: Heading?, width: Double?, maxWidth: Double, isReversed: Bool,
    highlighted: Set<Int>, context: LayoutContext
  ) throws(Failure) {
    let columns = MenuColumns(groups, heading: heading, context: context)
    self.width = width ?? min(maxWidth, context.look.menu.width ?? columns.fittedWidth())
    builder = RowBuilder(
      context: context, columns: columns, width: self.width, highlighted: highlighted)
    height = context.look.menu.verticalPadding

    let ordered = isReversed ? groups.reversed() : groups
    try add(heading, before: ordered.first)
    for (index, group) in ordered.enumerated() {
      if index > 0 { add(builder.sectionBreak(at: height, height: metrics.breakHeight)) }
      try add(group, isReversed: isReversed)
    }
    height += metrics.verticalPadding
  }

  /// Where the rows that scroll begin.
  var pinnedHeight: Double {
    rows.last(where: \.isPinned).map { $0.frame.maxY + metrics.separator } ?? 0
  }

  private mutating func add(_ heading: Heading?, before group: MenuGroup?) throws(Failure) {
    switch heading {
    case nil: return
    case .title(let title):
      let isStacked = group?.title != nil
      add(builder.header(title, at: height, height: isStacked ? metrics.header.stacked.title : nil))
      rows[0].isPinned = true
      if isStacked {
        add(builder.sectionBreak(at: height, height: metrics.header.stacked.gap))
      } else {
        addSeparator()
      }
    case .owner(let node):
      add(try builder.row(node, at: height, in: MenuGroup(nodes: [node]), isHeading: true))
      rows[0].isPinned = true
      if group == nil { return }
      if metrics.separator > 0 {
        addSeparator()
      } else {
        add(builder.sectionBreak(at: height, height: metrics.breakHeight))
      }
    }
  }

  private mutating func add(_ group: MenuGroup, isReversed: Bool) throws(Failure) {
    if let title = group.title {
      add(builder.header(title, at: height, drop: metrics.header.sectionDrop))
      addSeparator()
    }
    let split = metrics.compact.split(group)
    var lines = split.rows.map { (nodes: [$0], isCompact: false) }
    if !split.cells.isEmpty { lines.insert((split.cells, true), at: 0) }
    for (index, line) in (isReversed ? lines.reversed() : lines).enumerated() {
      if index > 0 { addSeparator() }
      if line.isCompact {
        rows += try builder.cells(line.nodes, size: group.size, at: height)
        height = rows[rows.count - 1].frame.maxY
      } else {
        add(try builder.row(line.nodes[0], at: height, in: group))
      }
    }
  }

  private mutating func add(_ row: RowLayout) {
    rows.append(row)
    height = row.frame.maxY
  }

  /// Beneath the last row, which it is drawn with.
  private mutating func addSeparator() {
    guard metrics.separator > 0 else { return }
    rows[rows.count - 1].plates.append(
      .fill(Rect(0, height, width, metrics.separator), context.look.inks.separator))
    height += metrics.separator
  }

  /// The platter at `frame`, scrolled as the scene asks, and further if that hides `revealed`.
  func layout(in frame: Rect, side: Menu.Side, surface: Surface, revealing revealed: Int?)
    -> MenuLayout
  {
    var menu = MenuLayout(
      frame: frame, side: side, rows: rows, contentHeight: height, surface: surface,
      cornerRadius: metrics.cornerRadius)
    guard menu.scrolls else { return menu }
    // A heading that leaves no room for rows scrolls with them.
    let top = pinnedHeight < frame.height * 0.6 ? pinnedHeight : 0
    if top == 0 { for index in menu.rows.indices { menu.rows[index].isPinned = false } }
    let arrowRoom = metrics.indicatorWidth == nil ? min(metrics.rowHeight, frame.height / 4) : 0
    let range = height - frame.height
    var scroll = context.scene.menu.scroll
    if let row = menu.rows.first(where: { $0.serial == revealed && revealed != nil && !$0.isPinned }
    ),
      row.frame.maxY <= scroll + top + arrowRoom || row.frame.y >= scroll + frame.height - arrowRoom
    {
      scroll = row.frame.midY - frame.height / 2
    }
    menu.scroll = scroll.snapped(to: context.scale).clamped(0, range)
    let (hidesAbove, hidesBelow) = (menu.scroll > 0, menu.scroll < range)
    let window = Rect(
      minX: 0, minY: top + (hidesAbove ? arrowRoom : 0), maxX: width,
      maxY: frame.height - (hidesBelow ? arrowRoom : 0))
    menu.window = window
    if let thickness = metrics.indicatorWidth {
      menu.scrollSigns = [indicator(thickness, in: frame.size, progress: menu.scroll / range)]
    } else {
      let arrows = [
        (hidesAbove, Sign.up, window.minY - arrowRoom / 2),
        (hidesBelow, .down, window.maxY + arrowRoom / 2),
      ]
      menu.scrollSigns = arrows.filter(\.0).map {
        $1.placed(
          metrics.chevron, at: Point(width / 2, $2), color: context.look.inks.indicator,
          isRightToLeft: false
        ).node
      }
    }
    return menu
  }

  private func indicator(_ thickness: Double, in size: Size, progress: Double) -> Node {
    let inset = min(metrics.cornerRadius, size.height / 4)
    let track = size.height - 2 * inset
    let length = (track * size.height / height).clamped(min(track, 12), track)
    let bar = Rect(width - 2 * thickness, inset + (track - length) * progress, thickness, length)
    return .fill(context.directed(bar, in: width), radius: thickness, context.look.inks.indicator)
  }
}

extension MenuMetrics.Compact {
  /// The items that go side by side, and those left over as ordinary rows. A look without that
  /// size of row shows them all as ordinary ones, as its system does.
  func split(_ group: MenuGroup) -> (cells: [MenuNode], rows: [MenuNode]) {
    let most =
      heights[group.size] == nil ? 0 : group.size == .small ? 4 : group.size == .medium ? 3 : .max
    return (Array(group.nodes.prefix(most)), Array(group.nodes.dropFirst(most)))
  }
}
