import PlatterCore
import PlatterScene

/// The columns that the rows of one menu share, and the width that they add up to. There are columns
/// for check marks, icons, titles and shortcuts. Their sizes come from the *look*, the table of
/// numbers for one system version.
struct MenuColumns {
  private let groups: [MenuGroup]
  private let heading: MenuContent.Heading?
  private let context: LayoutContext
  /// Whether any row has a check mark or a chevron in the column of check marks.
  private let usesCheckColumn: Bool
  let hasSubmenus: Bool
  /// The distance from the trailing edge to where the keys of shortcuts start.
  private(set) var keyInset = 0.0
  /// The width that every title leaves free at the trailing edge. It is set only in looks that show
  /// shortcuts.
  private var sharedTrailingRoom: Double?
  /// How much wider than usual the column of leading icons is.
  private var iconColumnGrowth = 0.0

  private var metrics: MenuMetrics { context.look.menu }

  init(_ groups: [MenuGroup], heading: MenuContent.Heading?, context: LayoutContext) {
    self.groups = groups
    self.heading = heading
    self.context = context

    let metrics = context.look.menu
    // Ordinary rows are the items that take a whole row, as opposed to cells side by side. A
    // submenu may be headed by its owner (the item that opened it), which is such a row too.
    var nodes = groups.flatMap(metrics.compact.ordinaryRows)
    if case .owner(let node) = heading { nodes.append(node) }

    hasSubmenus = nodes.contains(where: \.isSubmenu)
    let hasChecks = nodes.contains { $0.item.state != .off }
    let hasLeadingChevrons = hasSubmenus && metrics.trailingChevron == nil
    usesCheckColumn = hasChecks || hasLeadingChevrons

    // The system adds a few submenus after it has measured the menu, so they do not affect the
    // columns.
    let measuredItems = nodes.filter { node in
      !node.isSubmenu || !metrics.lateSubmenus.contains(node.item.writtenTitle)
    }
    iconColumnGrowth = growthOfIconColumn(for: measuredItems)
    if let layout = metrics.shortcuts { makeTrailingRoom(for: measuredItems, layout: layout) }
  }

  /// How much the icon column must widen to hold the widest icon. An icon's *ink* is the bounding
  /// box of what it draws.
  private func growthOfIconColumn(for nodes: [MenuNode]) -> Double {
    guard let column = metrics.withIcons, let fittingInk = column.widestFittingInk else { return 0 }

    var widestInk = fittingInk
    for item in nodes.map(\.item) {
      // An icon that cannot be drawn is reported when its row is made.
      let drawing = try? context.icon(of: item, size: metrics.iconSize, color: .black)
      guard let width = drawing?.node.bounds?.width else { continue }

      // A symbol has margins around its ink, and a picture may fill those margins.
      let isPicture = item.shownIcon.map(context.hasOwnColors) ?? false
      let inkWidth = isPicture ? width - column.symbolMargins : width
      widestInk = max(widestInk, inkWidth)
    }
    return (widestInk - fittingInk).snapped(to: context.scale)
  }

  /// Sets `keyInset` and `sharedTrailingRoom`.
  private mutating func makeTrailingRoom(for nodes: [MenuNode], layout: MenuMetrics.Shortcuts) {
    var room = metrics.trailingInset
    if nodes.contains(where: \.isSubmenu) { room = metrics.trailingChevron?.room ?? 0 }

    let shortcuts = nodes.compactMap(\.item.shortcut)
    if let mostModifiers = shortcuts.map(\.modifiers.count).max() {
      // A wide letter such as W may overhang the keys' column. Only a key with a longer name, such
      // as F12, makes the column wider.
      let names = shortcuts.map(\.key).filter { $0.count > 1 }
      let widestName = names.map { context.width(of: $0, size: metrics.textSize) }.max() ?? 0
      keyInset = metrics.trailingInset + max(layout.keyWidth, widestName)
      room = max(room, keyInset + layout.modifierPitch * Double(mostModifiers) + layout.gap)
    }
    sharedTrailingRoom = room
  }

  /// The columns of a group's rows. There is a column for check marks if any row of the whole menu
  /// needs it, and a column for icons if any row of this group needs it.
  func columns(in group: MenuGroup?) -> MenuMetrics.Columns {
    let rows = group.map(metrics.compact.ordinaryRows) ?? []
    guard let icons = metrics.withIcons, rows.contains(where: \.item.hasIcon) else {
      return usesCheckColumn ? metrics.withChecks : metrics.plain
    }

    var columns = usesCheckColumn ? icons.checked : icons.plain
    columns.text += iconColumnGrowth
    columns.icon += iconColumnGrowth / 2
    return columns
  }

  /// The width that a row's text leaves free at the trailing edge. It is nil in looks whose rows do
  /// not share a column there.
  func trailingRoom(of node: MenuNode) -> Double? {
    guard let sharedTrailingRoom else { return nil }
    guard node.isSubmenu, let chevron = metrics.trailingChevron else { return sharedTrailingRoom }
    return max(sharedTrailingRoom, chevron.room)
  }

  var headerInset: Double { metrics.header.inset ?? columns(in: nil).text }

  /// Where a row of tags, the coloured dots of a Mac's menu, starts. It starts a little nearer to
  /// the leading edge than the titles of the `next` group do.
  func tagInset(before next: MenuGroup?) -> Double {
    columns(in: next).text - (metrics.compact.tags?.outset ?? 0)
  }

  // MARK: Width

  /// The fixed width that menus have in this look, or else the width that the content needs.
  func naturalWidth() -> Double {
    guard let width = metrics.width else { return contentWidth() }
    guard hasSubmenus, let chevronWidth = metrics.chevronAfterIcon else { return width }
    return width + chevronWidth
  }

  /// The width at which no title is cut off.
  private func contentWidth() -> Double {
    // Even a menu with no text is as wide as two rows are high.
    var widest = 2 * metrics.rowHeight
    if case .title(let title) = heading { widest = max(widest, width(ofHeader: title)) }

    for (index, group) in groups.enumerated() {
      let next = groups.dropFirst(index + 1).first
      widest = max(
        widest,
        width(ofRowsIn: group),
        width(ofTagsIn: group, before: next),
        width(ofHeader: group.title))
    }
    return widest.rounded(.up)
  }

  private func width(ofRowsIn group: MenuGroup) -> Double {
    let widths = metrics.compact.ordinaryRows(of: group).map { node in
      let textWidth = max(
        width(of: node.item.shownTitle, size: metrics.textSize),
        width(of: node.item.subtitle, size: metrics.subtitle.size))
      return textWidth + (trailingRoom(of: node) ?? metrics.trailingInset)
    }
    return columns(in: group).text + (widths.max() ?? 0)
  }

  private func width(ofTagsIn group: MenuGroup, before next: MenuGroup?) -> Double {
    let count = metrics.compact.cells(of: group).count
    guard count > 0, let tags = metrics.compact.tags else { return 0 }
    return Double(count) * tags.pitch + tagInset(before: next) + metrics.compact.inset
  }

  private func width(ofHeader title: String?) -> Double {
    let textWidth = width(of: title, size: metrics.header.size, weight: metrics.header.weight)
    return textWidth + headerInset + metrics.trailingInset
  }

  private func width(of text: String?, size: Double, weight: Int = Weight.regular) -> Double {
    guard let text else { return 0 }
    return context.width(of: text, size: size, weight: weight)
  }
}
