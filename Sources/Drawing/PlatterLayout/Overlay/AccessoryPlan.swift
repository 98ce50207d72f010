import PlatterCore
import PlatterScene

/// The visible accessories. An accessory is a view that appears with the menu, such as the Tapback
/// bar of reactions over a message. Its *host* is the preview or the menu that it is attached to.
///
/// The initializer measures the accessories. The caller then arranges each host and its accessories
/// as a `Cluster`, and `layouts` lays out the views in the resulting frames.
struct AccessoryPlan {
  private struct MeasuredView {
    let node: ViewNode
    /// Its size before any shrinking.
    let naturalSize: Size
  }

  private var measured: [MeasuredAccessory] = []
  /// The views, by their accessory's index in the scene.
  private var views: [Int: MeasuredView] = [:]
  private let context: LayoutContext

  private var tapback: TapbackMetrics { context.look.screens.tapback }

  /// `limits` is the area that the menu and its accessories keep within.
  init(limits: Rect, context: LayoutContext) throws(Failure) {
    self.context = context

    for (index, accessory) in context.scene.accessories.enumerated() where accessory.isVisible {
      let node = try ViewBuilder(context: context).node(for: accessory.view)
      let size = ViewMeasurer(context: context).size(of: node, offered: limits.width)
      views[index] = MeasuredView(node: node, naturalSize: size)

      // An accessory that is larger than the limits is drawn smaller.
      let scaleToFitWidth = limits.width / max(size.width, 1)
      let scaleToFitHeight = limits.height / max(size.height, 1)
      let shownSize = size * min(1, scaleToFitWidth, scaleToFitHeight)
      measured.append(
        MeasuredAccessory(index: index, accessory: withUsualOffset(accessory), size: shownSize))
    }
  }

  func attached(to location: Accessory.Location) -> [MeasuredAccessory] {
    measured.filter { $0.accessory.location == location }
  }

  /// The accessories' layouts, in the scene's order. Accessories in the background are placed in
  /// the largest area that the preview, the menu and the other accessories leave free.
  func layouts(
    in arrangement: Arrangement, of problem: PlacementProblem
  ) throws(Failure) -> [AccessoryLayout] {
    let freeArea = problem.freeArea(around: arrangement.clusters.map(\.bounds))
    let background = Cluster(freeArea, attached(to: .background)).confined(to: problem.limits)

    var placed: [(part: Cluster.Part, host: Rect)] = []
    for cluster in arrangement.clusters + [background] {
      for part in cluster.parts { placed.append((part, cluster.host)) }
    }
    placed.sort { $0.part.attached.index < $1.part.attached.index }

    let ids = context.scene.accessoryIDs
    var layouts: [AccessoryLayout] = []
    for (part, host) in placed {
      let index = part.attached.index
      guard let view = views[index] else { continue }

      var layout = try layout(of: view, id: ids[index], as: part, on: host)
      if let menu = arrangement.menu?.host { removeButton(of: &layout, ifUnder: menu) }
      followDrag(&layout, as: part.attached.accessory)
      layouts.append(layout)
    }
    return layouts
  }

  private func layout(
    of view: MeasuredView, id: String, as part: Cluster.Part, on host: Rect
  ) throws(Failure) -> AccessoryLayout {
    let accessory = part.attached.accessory

    let frame = context.mirroredOnScreenIfRightToLeft(part.frame)
    let host = context.mirroredOnScreenIfRightToLeft(host)
    var nudge = part.nudge
    if context.traits.isRightToLeft { nudge.x = -nudge.x }

    // A view on the preview is told where the preview is, so that a Tapback bar's tail of dots can
    // lead there.
    let viewFrame = Rect(size: view.naturalSize)
    var placer = ViewPlacer(context: context)
    if accessory.location == .preview {
      placer.target = Transform.mapping(frame, to: viewFrame).apply(host)
    }

    let nearestToHost = Point(
      host.midX.clamped(frame.minX, frame.maxX), host.midY.clamped(frame.minY, frame.maxY))
    let usualTransition: Accessory.Transition = accessory.isTapback ? .pop : .fade
    return AccessoryLayout(
      id: id,
      frame: frame,
      nudge: nudge,
      view: try placer.place(view.node, in: viewFrame),
      transition: accessory.transition ?? usualTransition,
      origin: accessory.location == .background ? frame.center : nearestToHost)
  }

  /// Moves an accessory by the scene's `drag`, which is how far the preview has been dragged. It
  /// moves sideways only if it has `tracksX`, and up or down only if it has `tracksY`.
  private func followDrag(_ layout: inout AccessoryLayout, as accessory: Accessory) {
    var drag = context.scene.drag
    if !accessory.tracksX { drag.x = 0 }
    if !accessory.tracksY { drag.y = 0 }

    layout.frame = layout.frame.offset(by: drag)
    layout.origin = layout.origin + drag
  }

  // MARK: Tapback bars

  /// Gives a Tapback bar the system's usual offset from its message, unless the scene gives an
  /// offset.
  private func withUsualOffset(_ accessory: Accessory) -> Accessory {
    guard accessory.isTapbackOverPreview else { return accessory }

    let anchor = accessory.anchor
    let sceneGivesOffset = accessory.offset != .zero || anchor.attachmentOffset != 0
    if sceneGivesOffset { return accessory }

    // The usual offset is for a leading bar. A trailing bar moves the opposite way, and a centred
    // bar does not move sideways.
    let direction: Double =
      switch anchor.alignment {
      case .leading, .top: 1
      case .center: 0
      case .trailing, .bottom: -1
      }
    var moved = accessory
    moved.offset = Point(tapback.offset.x * direction, tapback.offset.y)
    return moved
  }

  /// Removes the emoji button that hangs from a Tapback bar, with its dots, if the button would
  /// overlap the menu. That happens when the menu is beside the message.
  private func removeButton(of layout: inout AccessoryLayout, ifUnder menu: Rect) {
    guard let button = layout.view.tail.button else { return }

    let toScreen = Transform.mapping(layout.view.frame, to: layout.frame)
    if toScreen.apply(button.frame).overlaps(context.mirroredOnScreenIfRightToLeft(menu)) {
      layout.view.tail = ViewBox.Tail()
    }
  }
}
