import PlatterCore
import PlatterPicture
import PlatterScene

/// The layouts of all that appears over the screen: the preview, the menus and the accessories.
struct Overlay {
  /// The area that the preview, the menus and the accessories keep within.
  let limits: Rect
  var preview: PreviewLayout?
  var menus: [MenuLayout] = []
  var accessories: [AccessoryLayout] = []
}

extension Overlay {
  init(_ tree: MenuTree, source: SourceLayout?, context: LayoutContext) throws(Failure) {
    self = try OverlayBuilder(tree, source: source, context: context).overlay()
  }
}

/// Measures the parts of an overlay, has `PlacementProblem` arrange them, and turns the result into
/// their layouts. Placement works as if the scene ran from left to right. So in a right-to-left
/// scene, rects are mirrored before placement and mirrored back after it.
///
/// The *source* is the thing that was pressed, and a long press *lifts* it to become the preview.
/// An *accessory* is a view that is attached to the preview or the menu, such as a bar of reactions.
/// In an arrangement, `host` is the frame of the preview or the menu without its accessories.
private struct OverlayBuilder {
  private let context: LayoutContext
  private let source: SourceLayout?
  /// Nil unless the menu is a horizontal edit menu.
  private let editBar: EditBarMetrics?
  private let metrics: PlacementMetrics
  private let limits: Rect
  private let stack: MenuStack
  /// Nil when nothing is lifted.
  private let previewPlan: PreviewPlan?
  private let accessoryPlan: AccessoryPlan

  private var scene: Scene { context.scene }

  init(_ tree: MenuTree, source: SourceLayout?, context: LayoutContext) throws(Failure) {
    self.context = context
    self.source = source
    editBar = context.traits.presentation == .edit ? context.look.editBar : nil

    var metrics = context.look.placement
    if let editBar {
      metrics.margins.left = editBar.margin
      metrics.margins.right = editBar.margin
    }
    if source?.viewBox?.isAppIcon == true { metrics.gap = min(metrics.gap, metrics.appIconGap) }
    self.metrics = metrics
    limits = context.screen.inset(by: context.device.safeArea).inset(by: metrics.margins)

    stack = try MenuStack(tree, bar: editBar, limits: limits, context: context)
    previewPlan = try PreviewPlan(source: source, limits: limits, context: context)
    accessoryPlan = try AccessoryPlan(limits: limits, context: context)
  }

  func overlay() throws(Failure) -> Overlay {
    var root = try stack.root(isReversed: false)
    var arrangement = arrange(menuSize: root?.size)

    // The order of the rows depends on the menu's side, and a reversed menu may have another size.
    if stack.reverses(menu: arrangement.menu?.host, side: arrangement.side, source: source?.frame) {
      root = try stack.root(isReversed: true)
      arrangement = arrange(menuSize: root?.size)
    }

    let overlay = try layOut(arrangement, root: root)
    guard let slide = slideForSubmenus(of: overlay, in: arrangement) else { return overlay }
    arrangement.offset(by: Point(0, slide))
    return try layOut(arrangement, root: root)
  }

  // MARK: Arranging

  private func problem(menuSize: Size?) -> PlacementProblem {
    PlacementProblem(
      screen: context.screen,
      safeArea: context.device.safeArea,
      limits: context.mirroredOnScreenIfRightToLeft(limits),
      metrics: metrics,
      scale: context.scale,
      menuSize: menuSize,
      side: scene.menu.side,
      alignment: scene.menu.alignment,
      onPreview: accessoryPlan.attached(to: .preview),
      onMenu: accessoryPlan.attached(to: .menu))
  }

  private func arrange(menuSize: Size?) -> Arrangement {
    var problem = problem(menuSize: menuSize)
    let restingFrame = source?.frame ?? previewPlan?.restingFrame
    let target = restingFrame.map(context.mirroredOnScreenIfRightToLeft)

    // With no menu, all accessories attach to the preview. With no source or preview, they all
    // attach to the menu.
    let allAccessories = problem.onPreview + problem.onMenu
    if menuSize == nil {
      problem.onPreview = allAccessories
      problem.onMenu = []
    } else if target == nil {
      problem.onPreview = []
      problem.onMenu = allAccessories
    }

    var arrangement = target.map { arrange(problem, at: $0) } ?? problem.arrangeWithoutSource()
    if let origin = scene.menu.origin, let menuSize {
      pinMenu(in: &arrangement, at: origin, size: menuSize, problem: problem)
    }
    return arrangement
  }

  /// Chooses the kind of placement for a menu that belongs to something at `target`.
  private func arrange(_ problem: PlacementProblem, at target: Rect) -> Arrangement {
    if let editBar {
      return problem.arrange(editMenuAt: target, bar: editBar)
    }
    if let source, context.traits.hasPointer {
      let pointer = context.mirroredIfRightToLeft(source.point, in: context.screen.width)
      return problem.arrange(pointer: pointer, source: target)
    }
    if context.traits.presentation == .pullDown {
      return problem.arrange(pullDownFrom: target)
    }

    // With nothing lifted, the source is treated as a preview that is pinned, and so cannot move.
    guard let preview = previewPlan else { return problem.arrange(pinnedPreview: target) }
    if let pinned = preview.pinnedFrame {
      return problem.arrange(pinnedPreview: context.mirroredOnScreenIfRightToLeft(pinned))
    }
    if isBarItem, problem.onPreview.isEmpty {
      let liftedInPlace = Rect(center: preview.restingFrame.center, size: preview.size)
      return problem.arrange(pinnedPreview: context.mirroredOnScreenIfRightToLeft(liftedInPlace))
    }

    let press = LongPress(
      source: target,
      platter: context.mirroredOnScreenIfRightToLeft(preview.restingFrame),
      previewSize: preview.size,
      smallestPreviewHeight: limits.height * context.look.preview.smallestShare,
      hasCustomPreview: preview.isCustom,
      idiom: context.device.idiom)
    return problem.arrange(press)
  }

  /// Whether the source is a bar's button or a tab. Such a source lies partly outside the limits,
  /// but it is lifted where it is and not moved out of its bar.
  private var isBarItem: Bool {
    guard let source, case .source = scene.preview else { return false }
    return source.isBarItem(limits: limits, context: context)
  }

  /// Moves the menu to the origin that the scene gives. A menu that would pass the bottom limit is
  /// cut short and scrolls, unless the scene gives a `maxHeight`.
  private func pinMenu(
    in arrangement: inout Arrangement, at origin: Point, size: Size, problem: PlacementProblem
  ) {
    let room = max(metrics.shortestMenu, limits.maxY - origin.y)
    let height = scene.menu.maxHeight == nil ? min(size.height, room) : size.height
    let written = Rect(origin: origin, size: Size(size.width, height))
    let frame = context.mirroredOnScreenIfRightToLeft(written.snapped(to: context.scale))

    if !frame.overlaps(context.screen) {
      context.warn(
        Warning.offScreen(
          "the menu lies outside the screen",
          hint: "give its 'origin' in points",
          at: scene.menu.position))
    }

    arrangement.menu = Cluster(frame, problem.onMenu).confined(to: problem.limits)
    if let host = arrangement.preview?.host {
      arrangement.side = Menu.Side(of: frame, relativeTo: host)
    }
  }

  /// An accessory can leave an open submenu too little height. This returns how far the preview, the
  /// menu and their accessories must slide together to make room. Positive values are downward. Nil
  /// if no slide is needed.
  private func slideForSubmenus(of overlay: Overlay, in arrangement: Arrangement) -> Double? {
    guard context.traits.presentation == .context, let previewPlan else { return nil }
    let isPinned = previewPlan.pinnedFrame != nil || scene.menu.origin != nil
    guard !isPinned, arrangement.side.isAboveOrBelow, !overlay.accessories.isEmpty else {
      return nil
    }

    let shortfalls = overlay.menus.dropFirst().map { submenu in
      min(submenu.contentHeight, context.look.menu.maxHeight) - submenu.frame.height
    }
    guard let shortfall = shortfalls.max(), shortfall > 0 else { return nil }

    let awayFromMenu = Point(0, arrangement.side == .above ? shortfall : -shortfall)
    let moved = arrangement.bounds.offset(by: awayFromMenu).moved(into: limits)
    return (moved.y - arrangement.bounds.y).snapped(to: context.scale)
  }

  // MARK: Laying out

  private func layOut(_ arrangement: Arrangement, root: MenuStack.Root?) throws(Failure) -> Overlay
  {
    let drag = scene.drag
    let previewFrame = arrangement.preview.map { context.mirroredOnScreenIfRightToLeft($0.host) }

    var overlay = Overlay(limits: limits)
    if let previewFrame { overlay.preview = previewPlan?.layout(in: previewFrame.offset(by: drag)) }
    overlay.accessories = try accessoryPlan.layouts(
      in: arrangement, of: problem(menuSize: root?.size))
    guard let root, let menuFrame = arrangement.menu?.host else { return overlay }

    // The menus are laid out as if nothing were dragged, and then follow the finger.
    overlay.menus = try stack.layouts(
      root,
      in: context.mirroredOnScreenIfRightToLeft(menuFrame),
      side: arrangement.side,
      target: source?.frame,
      host: previewFrame,
      accessories: overlay.accessories.map { $0.frame.offset(by: drag * -1) })
    for index in overlay.menus.indices {
      overlay.menus[index].frame = overlay.menus[index].frame.offset(by: drag)
    }
    return overlay
  }
}
