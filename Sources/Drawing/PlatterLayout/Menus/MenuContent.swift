import PlatterCore
import PlatterPicture
import PlatterScene

/// The rows of one vertical menu, from top to bottom, before the menu has a frame.
struct MenuContent {
  /// What stands at the top of a menu.
  enum Heading {
    case title(String)
    /// The item that opened this submenu.
    case owner(MenuNode)
  }

  /// What one row of a group holds.
  private enum RowContent {
    case item(MenuNode)
    case cells([MenuNode])
  }

  let width: Double
  let context: LayoutContext
  private(set) var rows: [RowLayout] = []
  /// The height of the content. While rows are being added, it is where the next one goes.
  private(set) var height: Double
  private let builder: RowBuilder

  var metrics: MenuMetrics { context.look.menu }

  /// Without a `width`, the menu takes its natural width, up to `maxWidth`. With `isReversed`, the
  /// first item is at the bottom.
  init(
    _ groups: [MenuGroup], heading: Heading?, width: Double?, maxWidth: Double, isReversed: Bool,
    highlights: RowBuilder.Highlights, context: LayoutContext
  ) throws(Failure) {
    let columns = MenuColumns(groups, heading: heading, context: context)
    self.width = width ?? min(maxWidth, columns.naturalWidth())
    self.context = context
    builder = RowBuilder(
      context: context, columns: columns, width: self.width, highlights: highlights)
    height = context.look.menu.verticalPadding

    let groups = isReversed ? groups.reversed() : groups
    switch heading {
    case .title(let title): addTitle(title, before: groups.first)
    case .owner(let node): try addOwner(node, hasItems: !groups.isEmpty)
    case nil: break
    }

    for (index, group) in groups.enumerated() {
      if index > 0 {
        // A row of tags, the coloured dots of a Mac's menu, belongs with the group after it. So no
        // break separates them, unless the scene puts a divider there.
        let followsTags = metrics.compact.isTagRow(groups[index - 1])
        if !followsTags || group.followsDivider { addBreak(height: metrics.breakHeight) }
      }
      try add(group, before: groups.dropFirst(index + 1).first, isReversed: isReversed)
    }
    height += metrics.verticalPadding
  }

  private mutating func addTitle(_ title: String, before firstGroup: MenuGroup?) {
    let header = metrics.header
    let isOverSectionTitle = firstGroup?.title != nil
    let titleHeight = isOverSectionTitle ? header.stacked.title : header.height

    var row = builder.header(title, at: height, height: titleHeight, baseline: header.baseline)
    row.isPinned = true
    add(row)

    if isOverSectionTitle {
      addBreak(height: header.stacked.gap)
      height += header.stacked.padding
    } else {
      addSeparator()
    }
  }

  private mutating func addOwner(_ node: MenuNode, hasItems: Bool) throws(Failure) {
    var row = try builder.row(node, at: height, in: MenuGroup(nodes: [node]), isHeading: true)
    row.isPinned = true
    add(row)

    guard hasItems else { return }
    if metrics.separator > 0 {
      addSeparator()
    } else {
      addBreak(height: metrics.breakHeight)
    }
  }

  private mutating func add(
    _ group: MenuGroup, before next: MenuGroup?, isReversed: Bool
  ) throws(Failure) {
    if let title = group.title {
      let header = metrics.header
      let section = header.section ?? .init(height: header.height, baseline: header.baseline)
      add(builder.header(title, at: height, height: section.height, baseline: section.baseline))
      addSeparator()
    }

    let cells = metrics.compact.cells(of: group)
    var contents = metrics.compact.ordinaryRows(of: group).map(RowContent.item)
    if !cells.isEmpty { contents.insert(.cells(cells), at: 0) }
    if isReversed { contents.reverse() }

    for (index, content) in contents.enumerated() {
      if index > 0 { addSeparator() }

      switch content {
      case .item(let node):
        add(try builder.row(node, at: height, in: group))

      case .cells(let nodes):
        // A row of small cells reaches into any padding that is directly above or below it.
        let overlap = group.size == .small ? metrics.compact.smallOverlap : 0
        let hasPaddingAbove = index == 0 && (rows.isEmpty || rows.last?.kind == .divider)
        let hasPaddingBelow = index == contents.count - 1

        if hasPaddingAbove { height -= overlap }
        for cell in try builder.cells(nodes, size: group.size, at: height, before: next) {
          add(cell)
        }
        if hasPaddingBelow { height -= overlap }
      }
    }
  }

  private mutating func add(_ row: RowLayout) {
    rows.append(row)
    height = row.frame.maxY
  }

  /// Adds the band or line that separates two groups.
  private mutating func addBreak(height breakHeight: Double) {
    add(builder.sectionBreak(at: height, height: breakHeight))
  }

  /// Adds a line beneath the last row, as part of that row's background.
  private mutating func addSeparator() {
    guard metrics.separator > 0 else { return }

    let line = Rect(0, height, width, metrics.separator)
    rows[rows.count - 1].backgrounds.append(.fill(line, context.look.menuColors.separator))
    height += metrics.separator
  }
}

extension MenuMetrics.Compact {
  /// The items of a group that stand side by side.
  func cells(of group: MenuGroup) -> [MenuNode] {
    Array(group.nodes.prefix(mostCells(of: group.size)))
  }

  /// The items of a group that are left over, and get a row each.
  func ordinaryRows(of group: MenuGroup) -> [MenuNode] {
    Array(group.nodes.dropFirst(mostCells(of: group.size)))
  }

  func isTagRow(_ group: MenuGroup) -> Bool { tags != nil && group.size == .palette }

  /// How many items of a group stand side by side. It is 0 if this version of the system has no
  /// cells of that size, and shows such items as ordinary rows.
  private func mostCells(of size: MenuSection.ElementSize) -> Int {
    if heights[size] == nil { return 0 }
    switch size {
    case .small: return smallCells
    case .medium: return mediumCells
    default: return .max
    }
  }
}

extension MenuItem {
  var shownIcon: Icon? {
    if state != .off, let selectedIcon { return selectedIcon }
    return icon
  }

  var shownTitle: String { isLoading && title.isEmpty ? "Loading…" : title }

  /// Whether its row needs room for an icon. A spinner counts as one.
  var hasIcon: Bool { isLoading || shownIcon != nil }
}
