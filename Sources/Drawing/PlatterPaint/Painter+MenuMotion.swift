import PlatterCore
import PlatterLayout
import PlatterPicture

/// A menu as it is at one moment. Its *platter*, the rounded plate behind its rows, may stretch,
/// but the rows keep their proportions.
struct PosedMenu {
  var menu: MenuLayout
  var platter: RoundedRect
  /// Maps the menu's own coordinates to the screen.
  var toScreen: Transform
  var opacity = 1.0
  var labelOpacity: Double

  init(_ menu: MenuLayout, in frame: Rect, scale: Double) {
    self.menu = menu
    platter = RoundedRect(frame, radius: menu.cornerRadius * scale)
    toScreen = Transform.scale(scale).then(.translation(frame.origin))
    labelOpacity = menu.labelOpacity
  }

  var isRoot: Bool { menu.owner == nil }

  mutating func apply(_ transform: Transform) {
    let radius = platter.radius * transform.scaleFactor
    platter = RoundedRect(transform.apply(platter.rect), radius: radius)
    toScreen = toScreen.then(transform)
  }
}

/// The details of a menu's motion that the springs of its style do not decide. These numbers were
/// chosen by eye.
private enum MenuMotion {
  /// An edit bar, the row of actions over selected text, grows only a little as it fades in. It
  /// starts at this scale.
  static let editBarStartScale = 0.9
  /// A submenu fades in while the progress of its unfolding is in this range.
  static let submenuFade = 0.0...0.4
  /// Edges or centres that are less than this many points apart count as lined up.
  static let alignmentTolerance = 1.0

  /// A glass menu starts as a small round *blob*. This is the blob's least width and height, in
  /// points.
  static let smallestBlob = 8.0
  /// The rows shrink with the blob's height, but not below this scale. A narrow blob can still
  /// shrink them further.
  static let leastRowScale = 0.3
  /// The ranges of `moment.fade` over which the blob, and then its labels, fade in.
  static let blobFade = 0.0...0.3
  static let labelFade = 0.25...1.0
}

// Where each menu is at a moment. Two motions add up: the change from the previous layout, such as
// a submenu that unfolds, and the opening or dismissal of all the menus together. The *source* is
// the thing that was pressed to open the menu.
extension Painter {
  /// The open menus (the root first), and then the submenus that are still closing.
  func posedMenus() -> [PosedMenu] {
    guard moment.fade > 0, !layout.menus.isEmpty else { return [] }

    var poses = layout.menus.map(changing)
    if moment.change < 1 {
      // A menu is known by its owner, the item whose submenu it is.
      let closing = previous.menus.filter { old in
        !layout.menus.contains { $0.owner == old.owner }
      }
      poses += closing.map { unfolding($0, in: previous, progress: 1 - moment.change) }
    }

    let isFullyOpen = moment.open == 1 && moment.fade == 1
    if isFullyOpen { return poses }

    let root = poses[0]
    if let blobShare = look.motion.blobShare {
      return poses.map { growingFromBlob($0, root: root, blobShare: blobShare) }
    }
    return poses.map { scalingUp($0, root: root) }
  }

  /// How far a menu or an accessory still is from its final place, `point`, while the preview
  /// opens. Each travels with the point of the preview that is nearest to it.
  func lag(at point: Point) -> Point {
    guard let resting = openPreviewFrame, let now = previewFrame, moment.open != 1 else {
      return .zero
    }

    let attachment = resting.nearestPoint(to: point)
    return Transform.mapping(resting, to: now).apply(attachment) - attachment
  }

  // MARK: From one layout to the next

  /// A menu of the current layout, on its way from where it was in the previous layout. A submenu
  /// that is new unfolds instead.
  private func changing(_ menu: MenuLayout) -> PosedMenu {
    guard let old = previous.menus.first(where: { $0.owner == menu.owner }) else {
      return unfolding(menu, in: layout, progress: moment.change)
    }

    var pose = PosedMenu(
      menu,
      in: old.visibleFrame.mixed(with: menu.visibleFrame, moment.change),
      scale: old.scale.mixed(with: menu.scale, moment.change))

    // The frame may overshoot with its spring, but an opacity and a scroll must not.
    let progress = moment.change.clampedToUnit
    pose.labelOpacity = old.labelOpacity.mixed(with: menu.labelOpacity, progress)
    pose.menu.scroll = old.scroll.mixed(with: menu.scroll, progress)
    return pose
  }

  /// A submenu that lies over its parent grows out of its item's row. A submenu beside its parent
  /// keeps its shape. It scales up about its point nearest to that row, from the same starting
  /// scale as a root menu.
  private func unfolding(_ submenu: MenuLayout, in layout: Layout, progress: Double) -> PosedMenu {
    let end = submenu.visibleFrame
    let itemRow = layout.frame(ofRowThatOpens: submenu) ?? end

    var pose = PosedMenu(submenu, in: end, scale: submenu.scale)
    if submenu.side == .over {
      pose = PosedMenu(submenu, in: itemRow.mixed(with: end, progress), scale: submenu.scale)
    } else {
      let scale = look.motion.menuStartScale.mixed(with: 1, progress)
      pose.apply(.scale(scale, about: end.nearestPoint(to: itemRow.center)))
    }
    pose.opacity = progress.eased(over: MenuMotion.submenuFade)
    return pose
  }

  // MARK: Opening

  /// The frame that the menu opens from: the fully open preview, or else the source.
  private func origin(of root: PosedMenu) -> Rect {
    openPreviewFrame ?? layout.source?.frame ?? root.platter.rect
  }

  /// A glass menu starts as a round blob in the middle of the source, and stretches to its full
  /// shape. `blobShare` is the blob's size as a fraction of the source's.
  private func growingFromBlob(_ pose: PosedMenu, root: PosedMenu, blobShare: Double) -> PosedMenu {
    let source = previewFrame ?? origin(of: root)
    let blobSize = Size(
      max(MenuMotion.smallestBlob, source.width * blobShare),
      max(MenuMotion.smallestBlob, source.height * blobShare))
    let end = root.platter.rect
    let start = Rect(center: source.center, size: blobSize)
    let blob = start.mixed(with: end, max(0, moment.open))
    // The extra radius makes the blob round at first, and is gone once the menu is open.
    let extraRadius = max(0, 1 - moment.open) * min(blob.width, blob.height)

    // The rows keep their proportions, and are scaled about the blob's centre.
    let scaleByHeight = max(MenuMotion.leastRowScale, blob.height / end.height)
    let scale = min(blob.width / end.width, scaleByHeight)
    var result = pose
    result.apply(.mapping(end, to: Rect(center: blob.center, size: end.size * scale)))
    if pose.isRoot { result.platter = RoundedRect(blob, radius: pose.platter.radius + extraRadius) }

    let fadeRange = pose.isRoot ? MenuMotion.blobFade : 0...1
    result.opacity *= moment.fade.eased(over: fadeRange)
    result.labelOpacity *= moment.fade.eased(over: MenuMotion.labelFade)
    return result
  }

  /// A menu that does not start as a blob keeps its shape, and grows from a point next to the
  /// source.
  private func scalingUp(_ pose: PosedMenu, root: PosedMenu) -> PosedMenu {
    let anchor = Self.anchor(of: root.platter.rect, beside: origin(of: root))
    // Only an edit bar has an arrow.
    let isEditBar = root.menu.arrow != nil
    let startScale = isEditBar ? MenuMotion.editBarStartScale : look.motion.menuStartScale
    let growth = Transform.scale(startScale.mixed(with: 1, moment.open), about: anchor)

    var result = pose
    result.apply(growth.then(.translation(lag(at: anchor))))
    result.opacity *= moment.fade.clampedToUnit
    return result
  }

  /// The point that a menu grows from, which is its point nearest to the source's centre. A menu
  /// that is lined up with one side of the source grows from that side instead.
  private static func anchor(of menu: Rect, beside source: Rect) -> Point {
    func linesUp(_ a: Double, _ b: Double) -> Bool { abs(a - b) < MenuMotion.alignmentTolerance }

    var anchor = menu.nearestPoint(to: source.center)
    let linedUpSide = [menu.minX, menu.maxX].first { side in
      linesUp(side, source.minX) || linesUp(side, source.maxX)
    }
    let isCentered = linesUp(menu.midX, source.midX)
    if let linedUpSide, !isCentered { anchor.x = linedUpSide }
    return anchor
  }
}

extension Layout {
  fileprivate func frame(ofRowThatOpens submenu: MenuLayout) -> Rect? {
    for menu in menus {
      // A submenu's `owner` is the serial number of the item that opens it.
      let row = menu.rows.first { $0.serial == submenu.owner && $0.kind == .submenu }
      if let row { return menu.frame(of: row) }
    }
    return nil
  }
}

extension Rect {
  fileprivate func nearestPoint(to point: Point) -> Point {
    Point(point.x.clamped(minX, maxX), point.y.clamped(minY, maxY))
  }
}
