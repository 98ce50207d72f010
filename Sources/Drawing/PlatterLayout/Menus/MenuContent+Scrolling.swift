import PlatterCore
import PlatterPicture
import PlatterScene

extension MenuContent {
  /// The menu in a frame. If the frame is too short, the rows are scrolled as far as the scene
  /// asks. `revealed` is the serial, or identifying number, of an item that must show. If the
  /// scene's scrolling would hide that item, the rows are scrolled to show it instead.
  func layout(
    in frame: Rect, side: Menu.Side, surface: Surface, revealing revealed: Int?
  ) -> MenuLayout {
    var menu = MenuLayout(
      frame: frame,
      side: side,
      rows: rows,
      contentHeight: height,
      surface: surface,
      cornerRadius: metrics.cornerRadius)
    if menu.scrolls { scroll(&menu, revealing: revealed) }
    return menu
  }

  private func scroll(_ menu: inout MenuLayout, revealing revealed: Int?) {
    let frameHeight = menu.frame.height

    // The heading stays in place, unless it would leave too little room for the rows.
    let heading = rows.last(where: \.isPinned)
    var pinnedHeight = heading.map { $0.frame.maxY + metrics.separator } ?? 0
    if pinnedHeight >= frameHeight * metrics.largestPinnedShare {
      pinnedHeight = 0
      for index in menu.rows.indices { menu.rows[index].isPinned = false }
    }

    // Some system versions show an arrow at each end in place of a scroll bar. Each arrow takes at
    // most a quarter of the frame.
    let hasArrows = metrics.indicatorWidth == nil
    let arrowHeight = hasArrows ? min(metrics.rowHeight, frameHeight / 4) : 0

    // A row that must show but is wholly out of sight is brought to the middle.
    var scroll = context.scene.menu.scroll
    if let revealed, let row = menu.rows.first(where: { $0.serial == revealed && !$0.isPinned }) {
      let isAbove = row.frame.maxY <= scroll + pinnedHeight + arrowHeight
      let isBelow = row.frame.minY >= scroll + frameHeight - arrowHeight
      if isAbove || isBelow { scroll = row.frame.midY - frameHeight / 2 }
    }
    let largestScroll = height - frameHeight
    menu.scroll = scroll.snapped(to: context.scale).clamped(0, largestScroll)

    let hasMoreAbove = menu.scroll > 0
    let hasMoreBelow = menu.scroll < largestScroll
    let window = Rect(
      minX: 0, minY: pinnedHeight + (hasMoreAbove ? arrowHeight : 0),
      maxX: width, maxY: frameHeight - (hasMoreBelow ? arrowHeight : 0))
    menu.window = window

    if let thickness = metrics.indicatorWidth {
      let progress = menu.scroll / largestScroll
      menu.scrollIndicators = [
        scrollBar(thickness: thickness, frameHeight: frameHeight, progress: progress)
      ]
      return
    }
    if hasMoreAbove { menu.scrollIndicators.append(arrow(.up, y: window.minY - arrowHeight / 2)) }
    if hasMoreBelow { menu.scrollIndicators.append(arrow(.down, y: window.maxY + arrowHeight / 2)) }
  }

  private func scrollBar(thickness: Double, frameHeight: Double, progress: Double) -> Node {
    // The track that the bar moves along keeps clear of the menu's round corners, but takes up at
    // least half of the frame's height.
    let inset = min(metrics.cornerRadius, frameHeight / 4)
    let track = frameHeight - 2 * inset
    let shortest = min(track, metrics.shortestScrollIndicator)
    let length = (track * frameHeight / height).clamped(shortest, track)

    // The bar stands its own thickness away from the trailing edge.
    let bar = Rect(width - 2 * thickness, inset + (track - length) * progress, thickness, length)
    return .fill(
      context.mirroredIfRightToLeft(bar, in: width), radius: thickness,
      context.look.menuColors.indicator)
  }

  private func arrow(_ direction: Indicator, y: Double) -> Node {
    direction.node(
      metrics.chevron,
      at: Point(width / 2, y),
      color: context.look.menuColors.indicator,
      isRightToLeft: false)
  }
}
