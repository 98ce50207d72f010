import PlatterCore
import PlatterScene

// Menus whose *source* (the thing that was pressed) stays where it is: pull-downs, pointer menus,
// edit menus and the menus of previews that are pinned to a frame.
//
// A `Cluster` is a frame, its `host`, together with the accessories attached to it. The *limits*
// are the area that menus keep within.
extension PlacementProblem {
  /// With no source, the menu stands in the middle of the screen. If there is no menu either, the
  /// accessories stand there.
  func arrangeWithoutSource() -> Arrangement {
    guard let menuSize else {
      let middle = Rect(origin: screen.center, size: .zero)
      return Arrangement(preview: Cluster(middle, onPreview).confined(to: limits), side: .over)
    }
    return Arrangement(menu: menu(near: Rect(center: screen.center, size: menuSize)), side: .over)
  }

  /// Puts a corner of the menu at the pointer. The menu flips to the pointer's other side where it
  /// would cross a limit.
  func arrange(pointer: Point, source: Rect) -> Arrangement {
    let host = Cluster(source, onPreview).confined(to: limits)
    guard let size = menuSize else { return Arrangement(preview: host, side: .below) }

    let fitsBelow = pointer.y + size.height <= limits.maxY
    let fitsAbove = pointer.y - size.height >= limits.minY
    let onlyFitsAbove = !fitsBelow && fitsAbove
    let opensUp = side.isAboveOrBelow ? (side == .above) : onlyFitsAbove

    let fitsAfter = pointer.x + size.width <= limits.maxX
    let opensBackward = side.isBeside ? (side == .leading) : !fitsAfter

    // An alignment of 0 puts the menu's leading edge at the pointer, and 1 its trailing edge.
    let x = pointer.x - size.width * menuAlignment(automatic: opensBackward ? 1 : 0)
    let y = opensUp ? pointer.y - size.height : pointer.y
    let menu = menu(near: Rect(origin: Point(x, y), size: size))
    return Arrangement(preview: host, menu: menu, side: opensUp ? .above : .below)
  }

  /// A source that does not move, with its accessories.
  private func fixedCluster(_ frame: Rect) -> Cluster {
    Cluster(frame, onPreview, limits: limits).confined(to: limits)
  }

  // MARK: Pull-downs and pinned previews

  /// How a menu would like to open from a source that stays where it is.
  private struct Opening {
    var isDownward: Bool
    /// 0 lines up the leading edges of the menu and the source, and 1 their trailing edges.
    var alignment: Double
    /// Whether it goes over the source even when there is room next to it.
    var coversSource: Bool
    /// Whether it scrolls when it fits on no side. Otherwise it goes over the source.
    var scrollsToFit: Bool
    /// How far it reaches past the source's side when it goes over the source.
    var overhang = 0.0

    var usualSide: Menu.Side { isDownward ? .below : .above }
    var otherSide: Menu.Side { isDownward ? .above : .below }
  }

  func arrange(pullDownFrom button: Rect) -> Arrangement {
    let betweenBars = screen.inset(by: safeArea).grown(x: 0, y: -metrics.toolbarHeight)
    let isInToolbar = button.midY < betweenBars.minY || button.midY > betweenBars.maxY

    let opening = Opening(
      isDownward: button.midY < screen.height * metrics.downwardShare,
      alignment: menuAlignment(automatic: usualAlignment(forButton: button)),
      coversSource: side == .over || (side == .auto && metrics.coversButton),
      scrollsToFit: side != .auto,
      overhang: isInToolbar ? metrics.toolbarOverhang : 0)
    return arrange(around: button, opening: opening)
  }

  func arrange(pinnedPreview frame: Rect) -> Arrangement {
    let opening = Opening(
      isDownward: verticalSide(for: frame) == .below,
      alignment: menuAlignment(for: frame),
      coversSource: side == .over,
      scrollsToFit: true)
    return arrange(around: frame, opening: opening)
  }

  /// The menu lines up with the outer edge of a button near a side of the screen. It is centred on
  /// any other button.
  private func usualAlignment(forButton button: Rect) -> Double {
    let shareOfWidth = button.midX / screen.width
    if shareOfWidth <= metrics.flushShare { return 0 }
    if shareOfWidth > 1 - metrics.flushShare { return 1 }
    return 0.5
  }

  private func arrange(around frame: Rect, opening: Opening) -> Arrangement {
    let host = fixedCluster(frame)
    guard let size = menuSize else { return Arrangement(preview: host, side: opening.usualSide) }

    if !opening.coversSource, let arrangement = arrange(size, nextTo: host, opening: opening) {
      return arrangement
    }

    // The menu goes over the source, by choice or because it fits on no side.
    let spareWidth = frame.width + 2 * opening.overhang - size.width
    let x = frame.x - opening.overhang + spareWidth * opening.alignment
    let y = opening.isDownward ? frame.minY : frame.maxY - size.height
    let menu = menu(near: Rect(origin: Point(x, y), size: size))
    return Arrangement(preview: host, menu: menu, side: .over)
  }

  /// Puts the menu on the first side of `host` where it fits whole. Failing that, a menu that may
  /// scroll goes on the first side where it fits when shortened. Nil if the menu fits on no side.
  private func arrange(_ size: Size, nextTo host: Cluster, opening: Opening) -> Arrangement? {
    func arrangement(_ size: Size, on side: Menu.Side) -> Arrangement? {
      let menu = menu(size, on: side, of: host, alignment: opening.alignment)
      guard isWithinLimits(menu.bounds) else { return nil }
      return Arrangement(preview: host, menu: menu, side: side)
    }

    let sides = side == .auto ? [opening.usualSide, opening.otherSide] : [side]
    for side in sides {
      if let whole = arrangement(size, on: side) { return whole }
    }

    guard opening.scrollsToFit else { return nil }
    for side in sides + [opening.usualSide] {
      let shortSize = shortened(size) { arrangement($0, on: side) != nil }
      if let scrolling = arrangement(shortSize, on: side) { return scrolling }
    }
    return nil
  }

  private func menu(_ size: Size, on side: Menu.Side, of host: Cluster, alignment: Double)
    -> Cluster
  {
    guard side.isAboveOrBelow else {
      return menu(size, beside: host, isTrailing: side == .trailing)
    }
    let menu = menu(size, stackedOn: host, isBelow: side == .below, alignment: alignment)

    // A host outside the limits may leave its menu outside them too. The menu then slides into the
    // limits, but only in the direction away from the host.
    let slide = slideIntoLimits(menu.bounds).y
    let awayFromHost = side == .below ? max(0, slide) : min(0, slide)
    return menu.offset(by: Point(0, awayFromHost))
  }

  // MARK: Edit menus

  /// An edit menu goes on the first side of its target where it fits, or else over the target.
  func arrange(editMenuAt target: Rect, bar: EditBarMetrics) -> Arrangement {
    let host = fixedCluster(target)
    guard let size = menuSize else { return Arrangement(preview: host, side: .above) }

    let visibleTarget = target.overlaps(screen) ? target.intersection(screen) : target
    var frame = Rect(center: visibleTarget.center, size: size)
    frame.x = visibleTarget.x + (visibleTarget.width - size.width) * menuAlignment(automatic: 0.5)
    let overTarget = cluster(frame, onMenu)

    for side in editMenuSides(for: visibleTarget, bar: bar) {
      let menu = moved(overTarget, to: side, of: host.bounds, gap: bar.gap + bar.arrow.height)
      if isWithinLimits(menu.bounds) { return Arrangement(preview: host, menu: menu, side: side) }
    }
    return Arrangement(preview: host, menu: menu(near: overTarget.host), side: .over)
  }

  /// The sides that an edit menu tries, in order.
  private func editMenuSides(for target: Rect, bar: EditBarMetrics) -> [Menu.Side] {
    let prefersBelow = bar.opensBelowInUpperHalf && verticalSide(for: target) == .below
    let vertical: [Menu.Side] = prefersBelow ? [.below, .above] : [.above, .below]
    let usual = vertical + [.trailing, .leading]

    switch side {
    case .over: return []
    case .auto: return usual
    case .above, .below, .leading, .trailing: return [side] + usual
    }
  }

  private func moved(_ menu: Cluster, to side: Menu.Side, of host: Rect, gap: Double) -> Cluster {
    let bounds = menu.bounds
    let move: Point =
      switch side {
      case .above: Point(0, host.minY - gap - bounds.maxY)
      case .below: Point(0, host.maxY + gap - bounds.minY)
      case .leading: Point(host.minX - gap - bounds.maxX, slideIntoLimits(bounds).y)
      case .trailing: Point(host.maxX + gap - bounds.minX, slideIntoLimits(bounds).y)
      case .over, .auto: .zero
      }
    return menu.offset(by: move.inWholePixels(at: scale))
  }
}
