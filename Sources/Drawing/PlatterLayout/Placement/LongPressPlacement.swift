import PlatterCore
import PlatterScene

/// A long press. It lifts the *source* (the thing that is pressed) off the screen as the *preview*.
struct LongPress {
  /// The frame of what is pressed.
  let source: Rect
  /// The frame of the rounded panel behind the source. The preview is centred on this frame.
  let platter: Rect
  /// The size of the preview if it need not shrink to fit.
  let previewSize: Size
  /// The preview shrinks to this height before the menu starts to scroll.
  let smallestPreviewHeight: Double
  /// Whether the preview is a custom view, and not the source itself.
  let hasCustomPreview: Bool
  let idiom: Device.Idiom
}

// The preview of a long press stays over its source as long as the preview, the menu and their
// accessories are all within the *limits*, the area that menus may take up. If they are not, first
// they slide together, then the preview shrinks, and last the menu scrolls.
//
// In this file, `sizeShare` is the preview's size as a share of its full size, `previewSize`.
extension PlacementProblem {
  /// If even the shortest menu leaves too little room, the preview's usual smallest size may be
  /// divided by up to this number.
  private static let lastResortDivisor = 8.0
  /// The smallest `sizeShare` that is tried for a preview beside its menu.
  private static let smallestShareBeside = 0.01

  func arrange(_ press: LongPress) -> Arrangement {
    // The preview may be no wider than the limits, minus the room for accessories at its sides.
    let room = limits.inset(by: Cluster.sideReach(of: onPreview))
    let fullWidth = max(press.previewSize.width, roundingError)
    let largestShare = min(1, max(room.width, 1) / fullWidth)

    var side = self.side
    if side == .auto {
      side = automaticSide(for: press, preview: previewFrame(of: press, sizeShare: largestShare))
    }

    if side.isBeside {
      if let arrangement = arrangeSideBySide(press, side: side, largestShare: largestShare) {
        return arrangement
      }
      side = verticalSide(for: press)
    }
    return arrangeStacked(press, side: side, largestShare: largestShare)
  }

  private func previewFrame(of press: LongPress, sizeShare: Double) -> Rect {
    let size = press.previewSize * sizeShare
    let onePixel = 1 / scale
    let width = max(size.width.snappedDown(to: scale), onePixel)
    let height = max(size.height.snapped(to: scale), onePixel)
    return Rect(center: press.platter.center, size: Size(width, height))
  }

  // MARK: Side and alignment

  /// The side that keeps the menu away from a Tapback bar, the row of reactions above a message, or
  /// from an accessory below the preview. Nil if there is neither.
  private var sideAwayFromAccessories: Menu.Side? {
    if onPreview.contains(where: \.accessory.isTapbackOverPreview) { return .below }

    let edges = onPreview.map(\.outsideEdge)
    return edges.contains(.bottom) && !edges.contains(.top) ? .above : nil
  }

  /// A custom preview has its menu below it wherever the source is. The two slide up to make room.
  private func verticalSide(for press: LongPress) -> Menu.Side {
    guard press.hasCustomPreview else { return verticalSide(for: press.source) }
    return sideAwayFromAccessories ?? .below
  }

  /// Whether the menu goes above or below a source.
  func verticalSide(for source: Rect) -> Menu.Side {
    if let sideAwayFromAccessories { return sideAwayFromAccessories }

    // Otherwise the menu goes below a source in the upper half of the screen. On a device with a
    // home indicator, a source at the very centre of the safe area still counts as in the upper
    // half.
    var middle = screen.midY
    if safeArea.bottom > 0 {
      middle = max(screen.midY, screen.inset(by: safeArea).midY) + metrics.centerSlack
    }
    return source.midY < middle ? .below : .above
  }

  /// A menu lines up with the edge of its source that is nearer to a side of the screen. The result
  /// is 0 for the leading edge, 0.5 for the centre and 1 for the trailing edge.
  func menuAlignment(for source: Rect) -> Double {
    // A source wider than the limits has no nearer side. The half point allows for rounding.
    let spansScreen = source.width > limits.width + 0.5
    if spansScreen { return menuAlignment(automatic: 0) }

    let offCenter = source.midX - screen.midX
    if abs(offCenter) <= metrics.centerSlack { return menuAlignment(automatic: 0.5) }

    return menuAlignment(automatic: offCenter < 0 ? 0 : 1)
  }

  private func automaticSide(for press: LongPress, preview: Rect) -> Menu.Side {
    let vertical = verticalSide(for: press)
    guard let menuSize else { return vertical }
    let isInLeadingHalf = press.source.midX <= screen.midX + metrics.centerSlack
    let roomierSide: Menu.Side = isInLeadingHalf ? .trailing : .leading

    if press.idiom == .phone {
      // On an upright phone, the menu is always above or below the preview.
      guard screen.width > screen.height else { return vertical }

      // A row as wide as the screen would have to shrink too far to stand beside its menu. So the
      // menu stays above or below such a row, if there is room.
      let roomBeside = limits.width - menuSize.width - metrics.gap
      let isTooWide = roomBeside < preview.width * metrics.smallestScaleBeside
      let canStack = preview.height + metrics.gap + menuSize.height <= limits.height
      return isTooWide && canStack ? vertical : roomierSide
    }

    let beside = menu(menuSize, beside: cluster(preview, onPreview), isTrailing: isInLeadingHalf)
    let fitsBeside = beside.bounds.minX >= limits.minX && beside.bounds.maxX <= limits.maxX
    return fitsBeside ? roomierSide : vertical
  }

  // MARK: Fitting

  /// Puts the menu above, below or over the preview.
  private func arrangeStacked(
    _ press: LongPress, side: Menu.Side, largestShare: Double
  ) -> Arrangement {
    let alignment = menuAlignment(for: press.source)

    func stack(sizeShare: Double, menuSize: Size?) -> Arrangement {
      let preview = cluster(previewFrame(of: press, sizeShare: sizeShare), onPreview)
      // A menu over the preview takes no room of its own, and is added at the end.
      guard let menuSize, side != .over else { return Arrangement(preview: preview, side: side) }

      let menu = menu(menuSize, stackedOn: preview, isBelow: side == .below, alignment: alignment)
      return Arrangement(preview: preview, menu: menu, side: side)
    }
    func fits(sizeShare: Double, menuSize: Size?) -> Bool {
      isShortEnough(stack(sizeShare: sizeShare, menuSize: menuSize).bounds)
    }

    // First the preview shrinks as far as it usually may.
    let fullHeight = max(press.previewSize.height, roundingError)
    let usualSmallestShare = min(largestShare, press.smallestPreviewHeight / fullHeight)
    var sizeShare = largest(from: usualSmallestShare, to: largestShare) {
      fits(sizeShare: $0, menuSize: menuSize)
    }

    // Then the menu is cut short, and if that is not enough the preview shrinks further.
    let shownSize = menuSize.map { fullSize in
      shortened(fullSize) { fits(sizeShare: sizeShare, menuSize: $0) }
    }
    let lastResortShare = min(sizeShare, usualSmallestShare / Self.lastResortDivisor)
    sizeShare = largest(from: lastResortShare, to: sizeShare) {
      fits(sizeShare: $0, menuSize: shownSize)
    }

    var arrangement = stack(sizeShare: sizeShare, menuSize: shownSize)
    arrangement.offset(by: Point(0, slideIntoLimits(arrangement.bounds).y))
    if side == .over, let menuSize, let preview = arrangement.preview {
      arrangement.menu = menu(near: Rect(center: preview.host.center, size: menuSize))
    }
    return arrangement
  }

  /// Puts the menu beside the preview. The result is nil if the two do not fit side by side, or if
  /// the preview would have to shrink until it is too small to touch.
  private func arrangeSideBySide(
    _ press: LongPress, side: Menu.Side, largestShare: Double
  ) -> Arrangement? {
    guard let menuSize else { return nil }
    let shownSize = shortened(menuSize) { isShortEnough(Cluster(Rect(size: $0), onMenu).bounds) }

    func pair(sizeShare: Double) -> Arrangement {
      let frame = previewFrame(of: press, sizeShare: sizeShare).snapped(to: scale)
      let preview = slidVertically(Cluster(frame, onPreview))
      let menu = menu(shownSize, beside: preview, isTrailing: side == .trailing)
      return Arrangement(preview: preview, menu: menu, side: side)
    }
    func fits(sizeShare: Double) -> Bool {
      let bounds = pair(sizeShare: sizeShare).bounds
      return bounds.width <= limits.width + roundingError
        && bounds.height <= limits.height + halfPixel
    }

    let smallestShare = min(largestShare, Self.smallestShareBeside)
    let sizeShare = largest(from: smallestShare, to: largestShare, fits: fits)
    let isTiny =
      previewFrame(of: press, sizeShare: sizeShare).longSide < PlacementMetrics.touchTarget
    let isSqueezed = sizeShare < largestShare && isTiny
    guard fits(sizeShare: sizeShare), !isSqueezed else { return nil }

    var arrangement = pair(sizeShare: sizeShare)
    arrangement.offset(by: Point(slideIntoLimits(arrangement.bounds).x, 0))
    return arrangement
  }
}
