import PlatterCore
import PlatterPicture
import PlatterScene

/// What the rows of one menu share across their width.
struct MenuColumns {
  private let groups: [MenuGroup]
  private let heading: MenuContent.Heading?
  private let context: LayoutContext
  /// Whether any row has something in the check column.
  private let hasChecks: Bool
  /// From the trailing edge to the left of the shortcuts' keys.
  private(set) var keyInset = 0.0
  /// What every title leaves free at the trailing edge, in a menu that fits its content.
  private(set) var sharedTrailingRoom: Double?

  private var metrics: MenuMetrics { context.look.menu }

  init(_ groups: [MenuGroup], heading: MenuContent.Heading?, context: LayoutContext) {
    self.groups = groups
    self.heading = heading
    self.context = context
    let metrics = context.look.menu
    var nodes = groups.flatMap { metrics.compact.split($0).rows }
    if case .owner(let node) = heading { nodes.append(node) }
    let hasSubmenus = nodes.contains { $0.groups != nil }
    hasChecks =
      nodes.contains { $0.item.state != .off } || (hasSubmenus && metrics.trailingChevron == nil)
    guard let columns = metrics.shortcuts else { return }
    var room = hasSubmenus ? metrics.trailingChevron?.room ?? 0 : metrics.trailingInset
    let shortcuts = nodes.compactMap(\.item.shortcut)
    if let modifiers = shortcuts.map(\.modifiers.count).max() {
      // A wide letter such as W overhangs its column; a word such as F12 widens it.
      let widest = shortcuts.filter { $0.key.count > 1 }
        .map { context.typeset([.init($0.key, size: metrics.textSize)]).width }.max()
      keyInset = metrics.trailingInset + max(columns.keyWidth, widest ?? 0)
      room = max(room, keyInset + columns.modifierPitch * Double(modifiers) + columns.gap)
    }
    sharedTrailingRoom = room
  }

  /// The check column is decided by the menu, and the icon column by the group.
  func columns(in group: MenuGroup?) -> MenuMetrics.Columns {
    let rows = group.map { metrics.compact.split($0).rows } ?? []
    if let icons = metrics.withIcons, rows.contains(where: \.item.hasPicture) {
      return hasChecks ? icons.checked : icons.plain
    }
    return hasChecks ? metrics.withChecks : metrics.plain
  }

  /// The width at which no title is cut.
  func fittedWidth() -> Double {
    func width(_ text: String?, size: Double, weight: Int = 400) -> Double {
      text.map { context.typeset([.init($0, size: size, weight: weight)]).width } ?? 0
    }
    func width(ofHeader text: String?) -> Double {
      width(text, size: metrics.header.size, weight: metrics.header.weight) + headerInset
        + metrics.trailingInset
    }
    var widest = 2 * metrics.rowHeight
    if case .title(let title) = heading { widest = max(widest, width(ofHeader: title)) }
    for group in groups {
      let split = metrics.compact.split(group)
      let cells = Double(split.cells.count) * (metrics.compact.heights[group.size] ?? 0)
      let longest = split.rows.map {
        max(
          width($0.item.shownTitle, size: metrics.textSize),
          width($0.item.subtitle, size: metrics.subtitle.size))
      }.max()
      let rows =
        columns(in: group).text + (longest ?? 0) + (sharedTrailingRoom ?? metrics.trailingInset)
      widest = max(widest, rows, cells + 2 * metrics.compact.inset, width(ofHeader: group.title))
    }
    return widest.rounded(.up)
  }

  var headerInset: Double { metrics.header.inset ?? columns(in: nil).text }
}

extension MenuItem {
  var shownIcon: Icon? { state == .off ? icon : selectedIcon ?? icon }
  var shownTitle: String { isLoading && title.isEmpty ? "Loading…" : title }
  var hasPicture: Bool { isLoading || shownIcon != nil }
}
