import PlatterCore
import PlatterLayout
import PlatterPicture

// Paints the open menus. A *pose* is a menu with its place, size and opacity at the current moment
// of an animation.
extension Painter {
  /// One group for each menu: its *platter* (the rounded plate behind it) and its rows on top.
  func menus() -> [Node] {
    posedMenus().map { pose in
      let rows = pose.menu.rowsInSight
      let nodes = platter(of: pose, rows: rows) + [labels(of: pose, rows: rows)]
      return .group(name: pose.isRoot ? "menu" : "submenu", opacity: pose.opacity, nodes)
    }
  }

  /// The platter with its separators and its highlight.
  private func platter(of pose: PosedMenu, rows: [RowLayout]) -> [Node] {
    let menu = pose.menu
    let backgrounds = menu.arrange(rows, drawing: \.backgrounds)
    return surfaces.nodes(
      menu.surface,
      Pane(pose.platter),
      restingSize: menu.frame.size,
      arrow: menu.arrow?.path.applying(pose.toScreen),
      backgrounds: [.group(transform: pose.toScreen, backgrounds)],
      gaps: menu.gaps.map(pose.toScreen.apply))
  }

  /// The titles, icons and indicators.
  private func labels(of pose: PosedMenu, rows: [RowLayout]) -> Node {
    let menu = pose.menu
    let nodes = menu.arrange(rows, drawing: \.labelLayer) + menu.scrollIndicators
    let labels = Node.group(transform: pose.toScreen, opacity: pose.labelOpacity, nodes)

    // A clip slows every glyph down, so it is used only when something could cross the outline.
    let slack = 0.5
    let room = Rect(size: menu.frame.size)
    let fitsPlatter = pose.platter.rect.grown(by: slack).contains(pose.toScreen.apply(room))
    let rowsFit = rows.allSatisfy { room.grown(by: slack).contains($0.frame) }
    if fitsPlatter, rowsFit, !menu.scrolls { return labels }
    return .group(clip: pose.platter.path, [labels])
  }
}

extension MenuLayout {
  /// The rows that are not scrolled out of the platter. A point of slack keeps a row whose
  /// separator lies just outside its frame.
  fileprivate var rowsInSight: [RowLayout] {
    let room = Rect(size: frame.size)
    return rows.filter { row in
      let shift = Point(0, row.isPinned ? 0 : -scroll)
      return row.frame.offset(by: shift).grown(by: 1).overlaps(room)
    }
  }

  /// Collects the nodes that `drawing` gives for each row. Pinned rows stay put, and the rest are
  /// scrolled and clipped to the menu's `window`. The window is nil in a menu that does not scroll.
  fileprivate func arrange(_ rows: [RowLayout], drawing: (RowLayout) -> [Node]) -> [Node] {
    guard let window else { return rows.flatMap(drawing) }

    let pinned = rows.filter(\.isPinned).flatMap(drawing)
    let scrolling = rows.filter { !$0.isPinned }.flatMap(drawing)
    let scrolled = Node.group(transform: .translation(Point(0, -scroll)), scrolling)
    return pinned + [.group(clip: Path(window), [scrolled])]
  }
}

extension RowLayout {
  /// The row's text and icons as one named group, or nothing if it has neither.
  fileprivate var labelLayer: [Node] {
    var icons = indicators
    if let icon { icons.insert(icon.node, at: 0) }

    var nodes = Node.vibrant(vibrancy, text?.nodes ?? [])
    nodes += subtitle?.nodes ?? []
    nodes += Node.vibrant(vibrancy, icons)
    guard !nodes.isEmpty else { return [] }

    var group = Group(name: layerName, nodes)
    group.isMovable = true
    if isNamedByTitle, let text {
      // The group's name quotes the row's title. An exported file keeps that name only if the title
      // is visible, so that the name cannot reveal hidden text.
      let runs = text.lines.flatMap(\.runs).map(\.run.text)
      group.quotedText = runs.filter { !$0.allSatisfy(\.isWhitespace) }
    }
    return [.group(group)]
  }

  private var isNamedByTitle: Bool { kind != .header && item?.id == nil }

  /// The name of the row's group, which is a layer in an exported file. It is made from the item's
  /// id, or else from as much of its title as shows.
  private var layerName: String {
    if kind == .header { return "header" }
    if isNamedByTitle, isTruncated, let shownTitle { return "row-" + shownTitle }
    return "row-" + (item?.name ?? kind.rawValue)
  }
}
