import PlatterCore
import PlatterScene

/// Lays out the root menu, and the submenus that are open over or beside it. The caller measures the
/// root with `root(isReversed:)`, finds a frame for it, and passes that frame to `layouts`.
///
/// The root is either a vertical list or an *edit bar*, the horizontal edit menu.
struct MenuStack {
  /// The root's rows, before it has a frame.
  enum Root {
    case list(MenuContent, height: Double)
    case bar(EditBar)

    var size: Size {
      switch self {
      case .list(let content, let height): Size(content.width, height)
      case .bar(let bar): bar.size
      }
    }
  }

  /// A submenu's rows and where it would like to be. The height of its frame is not yet decided.
  private struct SubmenuPlan {
    let content: MenuContent
    let frame: Rect
    let side: Menu.Side
  }

  private let tree: MenuTree
  /// The items whose submenus are open, outermost first.
  private let openItems: [MenuNode]
  /// The serial, or identifying number, of the item under the finger or pointer.
  private let highlighted: Int?
  /// The metrics of the edit bar, or nil for a vertical menu.
  private let bar: EditBarMetrics?
  /// The area that menus keep within.
  private let limits: Rect
  private let context: LayoutContext

  private var menu: Menu { context.scene.menu }
  private var metrics: MenuMetrics { context.look.menu }

  init(
    _ tree: MenuTree, bar: EditBarMetrics?, limits: Rect, context: LayoutContext
  ) throws(Failure) {
    let menu = context.scene.menu
    self.tree = tree
    self.limits = limits
    self.context = context

    // Only an edit bar whose paging button is a disc can be expanded into a vertical menu.
    let canExpand = bar?.pager.isDisc == true
    let isExpanded = menu.isExpanded && canExpand
    self.bar = isExpanded ? nil : bar

    // An item's chain is the submenus that lead to the item, and then the item itself.
    var highlightChain: [MenuNode] = []
    if let name = menu.highlight { highlightChain = try tree.chain(to: name) }
    highlighted = highlightChain.last?.serial

    // Unless the scene names a submenu to open, the submenus that lead to the highlighted item are
    // open.
    guard let name = menu.open else {
      openItems = highlightChain.dropLast()
      return
    }
    openItems = try tree.chain(to: name)
    guard openItems.last?.isSubmenu == true else {
      throw Failure(
        "\(Names.quoted(name.value)) is not a submenu",
        hint: "give it 'items', or name it in 'highlight'",
        at: name.position)
    }
  }

  // MARK: The root

  /// Nil when there are no items.
  func root(isReversed: Bool) throws(Failure) -> Root? {
    guard !tree.groups.isEmpty else { return nil }

    if let bar {
      // When a submenu is open, an edit bar shows the submenu's items in place of the root's.
      let submenuGroups = openItems.last?.groups ?? []
      let groups = submenuGroups.isEmpty ? tree.groups : submenuGroups
      let editBar = try EditBar(
        groups.flatMap(\.nodes),
        maxWidth: menu.width ?? limits.width,
        highlighted: highlighted,
        metrics: bar,
        context: context)
      return .bar(editBar)
    }

    var heading: MenuContent.Heading?
    if let title = menu.title, !title.isEmpty { heading = .title(title) }
    let content = try content(
      tree.groups, heading: heading, width: menu.width, isReversed: isReversed)
    return .list(content, height: min(content.height, menu.maxHeight ?? metrics.maxHeight))
  }

  /// Whether the first item must move to the bottom to be nearest the source, the thing that was
  /// pressed.
  func reverses(menu frame: Rect?, side: Menu.Side, source: Rect?) -> Bool {
    let startsNearestByDefault =
      context.traits.presentation == .pullDown && context.look.placement.startsNearestSource
    let startsNearestSource =
      menu.order == .priority || (menu.order == .auto && startsNearestByDefault)
    guard startsNearestSource, bar == nil, let frame, let source else { return false }

    let sourceIsAtBottom = abs(frame.maxY - source.maxY) < abs(frame.minY - source.minY)
    return side == .above || (side == .over && sourceIsAtBottom)
  }

  /// The layouts of the root in its frame, and of each open submenu.
  ///
  /// - Parameters:
  ///   - target: What an edit bar points at.
  ///   - host: The frame of the preview, or of the pressed thing, that the menu is next to.
  ///   - accessories: The frames that submenus keep clear of.
  func layouts(
    _ root: Root, in frame: Rect, side: Menu.Side, target: Rect?, host: Rect?, accessories: [Rect]
  ) throws(Failure) -> [MenuLayout] {
    switch root {
    case .bar(let bar):
      return [bar.layout(in: frame, side: side, pointingAt: target)]

    case .list(let content, _):
      var layout = content.layout(
        in: frame, side: side, surface: context.look.surface, revealing: itemToReveal(atDepth: 0))

      // Under a submenu, the root shrinks towards the edge that lines up with its host. A root that
      // is centred on its host, to within a point, shrinks towards its middle.
      if metrics.parentStaysFlush, let host, abs(host.midX - frame.midX) >= 1 {
        let isFlushLeft = abs(host.minX - frame.minX) < abs(host.maxX - frame.maxX)
        layout.scaleAnchor = isFlushLeft ? 0 : 1
      }
      return try withSubmenus(layout, avoiding: accessories)
    }
  }

  /// The serial of the item that must be in sight in a menu. The root has depth 0, its open submenu
  /// has depth 1, and so on.
  private func itemToReveal(atDepth depth: Int) -> Int? {
    depth < openItems.count ? openItems[depth].serial : highlighted
  }

  // MARK: Submenus

  private func withSubmenus(
    _ root: MenuLayout, avoiding accessories: [Rect]
  ) throws(Failure) -> [MenuLayout] {
    var menus = [root]
    for (depth, node) in openItems.enumerated() {
      let parent = menus[depth]
      guard let plan = try planSubmenu(node, of: parent) else { break }

      let room = room(for: plan.frame, over: parent.frame, avoiding: accessories)
      var frame = plan.frame
      frame.height = min(plan.content.height, limits.height, room.height, metrics.maxHeight)

      var submenu = plan.content.layout(
        in: frame.snapped(to: context.scale).moved(into: room),
        side: plan.side,
        surface: context.look.submenuSurface,
        revealing: itemToReveal(atDepth: depth + 1))
      submenu.owner = node.serial
      submenu.scaleAnchor = parent.scaleAnchor

      // A stacked submenu lies over the earlier menus, which are dimmed and shrink by one more
      // step.
      if case .stacked = metrics.submenus {
        for index in menus.indices {
          menus[index].scale *= metrics.parentScale
          menus[index].labelOpacity = metrics.parentOpacity
        }
      }
      menus.append(submenu)
    }
    return menus
  }

  /// Nil if the submenu cannot be shown.
  private func planSubmenu(_ node: MenuNode, of parent: MenuLayout) throws(Failure) -> SubmenuPlan?
  {
    guard let row = parent.rows.first(where: { $0.serial == node.serial }) else { return nil }
    let rowTop = parent.frame(of: row).y
    let groups = node.groups ?? []

    switch metrics.submenus {
    case .stacked(let rise):
      // The submenu starts a little above the row that opened it, but not above its parent.
      var frame = parent.frame
      let shrunkenRowTop = frame.y + (rowTop - frame.y) * metrics.parentScale
      let start = metrics.parentStaysFlush ? shrunkenRowTop : rowTop
      frame.y = max(frame.y, start - rise)

      let content = try content(groups, heading: .owner(node), width: frame.width)
      return SubmenuPlan(content: content, frame: frame, side: .over)

    case .cascading(let overlap):
      guard !groups.isEmpty else { return nil }
      let content = try content(groups, heading: nil, width: nil)
      return cascade(content, from: parent, top: rowTop - metrics.verticalPadding, overlap: overlap)
    }
  }

  /// Puts a submenu beside its parent. The first submenu opens forward, towards the trailing side,
  /// and each deeper one opens in the same direction as its parent. A submenu that does not fit
  /// there takes the side with more room.
  private func cascade(
    _ content: MenuContent, from parent: MenuLayout, top: Double, overlap: Double
  ) -> SubmenuPlan {
    let parentFrame = context.mirroredOnScreenIfRightToLeft(parent.frame)
    let room = context.mirroredOnScreenIfRightToLeft(limits)
    let forwardX = parentFrame.maxX - overlap
    let backwardX = parentFrame.minX + overlap - content.width

    let spareForward = room.maxX - (forwardX + content.width)
    let spareBackward = backwardX - room.minX
    let parentWentBackward = parent.owner != nil && parent.side == .leading
    let fitsUsualSide = (parentWentBackward ? spareBackward : spareForward) >= 0
    let goesBackward = fitsUsualSide ? parentWentBackward : spareBackward > spareForward

    let frame = Rect(goesBackward ? backwardX : forwardX, top, content.width, 0)
    return SubmenuPlan(
      content: content,
      frame: context.mirroredOnScreenIfRightToLeft(frame),
      side: goesBackward ? .leading : .trailing)
  }

  /// The area in which a submenu may lie. The area stops short of the accessories above and below
  /// the parent, since they would cover the submenu.
  private func room(for submenu: Rect, over parent: Rect, avoiding accessories: [Rect]) -> Rect {
    let whole = limits.union(parent)
    let gap = context.look.placement.gap

    var top = whole.minY
    var bottom = whole.maxY
    for accessory in accessories {
      let overlapsHorizontally = accessory.minX < submenu.maxX && accessory.maxX > submenu.minX
      guard overlapsHorizontally else { continue }

      if accessory.maxY <= parent.minY { top = max(top, min(parent.minY, accessory.maxY + gap)) }
      if accessory.minY >= parent.maxY {
        bottom = min(bottom, max(parent.maxY, accessory.minY - gap))
      }
    }
    return Rect(minX: whole.minX, minY: top, maxX: whole.maxX, maxY: bottom)
  }

  private func content(
    _ groups: [MenuGroup], heading: MenuContent.Heading?, width: Double?, isReversed: Bool = false
  ) throws(Failure) -> MenuContent {
    var highlights = RowBuilder.Highlights(active: highlighted)
    if case .cascading = metrics.submenus {
      highlights.inactive = openItems.map(\.serial)

      // If the scene highlights nothing, the pointer rests on the item that opened the innermost
      // submenu. A finger would have lifted by then, so a menu that glows under the finger gets no
      // such highlight.
      let glowsUnderFinger = context.look.menuColors.touchGlow != nil
      if !glowsUnderFinger { highlights.active = highlighted ?? openItems.last?.serial }
    }

    return try MenuContent(
      groups,
      heading: heading,
      width: width,
      maxWidth: limits.width,
      isReversed: isReversed,
      highlights: highlights,
      context: context)
  }
}
