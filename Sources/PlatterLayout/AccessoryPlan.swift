import PlatterCore
import PlatterScene

/// The visible accessories, measured.
struct AccessoryPlan {
  private var attached: [Attached] = []
  /// By place in the scene's list.
  private var views: [Int: (node: ViewNode, size: Size)] = [:]
  private let context: LayoutContext

  init(limits: Rect, context: LayoutContext) throws(Failure) {
    self.context = context
    for (index, accessory) in context.scene.accessories.enumerated() where accessory.isVisible {
      let node = try ViewBuilder(context: context).node(for: accessory.view)
      let size = ViewMeasurer(context: context).size(of: node, offered: limits.width)
      // One that is larger than the screen is drawn smaller.
      let shrink = min(1, limits.width / max(size.width, 1), limits.height / max(size.height, 1))
      attached.append(Attached(index: index, accessory: accessory, size: size * shrink))
      views[index] = (node, size)
    }
  }

  func attached(to location: Accessory.Location) -> [Attached] {
    attached.filter { $0.accessory.location == location }
  }

  /// In the scene's order. Those in the background go in the room that the rest leave.
  func layouts(in arrangement: Arrangement, of problem: PlacementProblem) throws(Failure)
    -> [AccessoryLayout]
  {
    var clusters = [arrangement.preview, arrangement.menu].compactMap { $0 }
    let free = problem.freeArea(around: clusters.map(\.bounds))
    clusters.append(Cluster(free, attached(to: .background)).confined(to: problem.limits))
    let placed = clusters.flatMap { cluster in cluster.parts.map { (part: $0, host: cluster.host) }
    }
    let ids = context.scene.accessoryIDs
    var layouts: [AccessoryLayout] = []
    for (part, host) in placed.sorted(by: { $0.part.attached.index < $1.part.attached.index }) {
      guard let (node, size) = views[part.attached.index] else { continue }
      let (accessory, drag) = (part.attached.accessory, context.scene.drag)
      let frame = context.directed(part.frame, in: context.screen.width)
      let host = context.directed(host, in: context.screen.width)
      let target = Transform.mapping(frame, to: Rect(size: size)).apply(host)
      let placer = ViewPlacer(
        context: context, target: accessory.location == .preview ? target : nil)
      let follow = Point(accessory.tracksX ? drag.x : 0, accessory.tracksY ? drag.y : 0)
      let isBar = if case .tapback = accessory.view.kind { true } else { false }
      let nearest = Point(
        host.midX.clamped(frame.minX, frame.maxX), host.midY.clamped(frame.minY, frame.maxY))
      layouts.append(
        AccessoryLayout(
          id: ids[part.attached.index], frame: frame.offset(by: follow),
          nudge: Point(context.traits.isRightToLeft ? -part.nudge.x : part.nudge.x, part.nudge.y),
          view: try placer.place(node, in: Rect(size: size)),
          transition: accessory.transition ?? (isBar ? .pop : .fade),
          origin: (accessory.location == .background ? frame.center : nearest) + follow))
    }
    return layouts
  }
}
