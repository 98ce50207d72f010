import PlatterCore
import PlatterPicture
import PlatterScene

/// Lays out all that appears over the screen: it measures the preview, the menu and the
/// accessories, has them placed, and turns the result into their layouts.
struct Overlay {
  let isEditing: Bool
  let limits: Rect
  private(set) var preview: PreviewLayout?
  private(set) var menus: [MenuLayout] = []
  private(set) var accessories: [AccessoryLayout] = []
  private let context: LayoutContext
  private let source: SourceLayout?
  private let metrics: PlacementMetrics

  private var scene: Scene { context.scene }

  init(source: SourceLayout?, context: LayoutContext) throws(Failure) {
    self.context = context
    self.source = source
    isEditing = context.traits.isEditing(context.scene)
    let bar = context.traits.presentation == .edit ? context.look.editBar : nil
    var metrics = context.look.placement
    if let bar { (metrics.margins.left, metrics.margins.right) = (bar.margin, bar.margin) }
    self.metrics = metrics
    limits = context.screen.inset(by: context.device.safeArea).inset(by: metrics.margins)

    let stack = try MenuStack(isEditing: isEditing, bar: bar, limits: limits, context: context)
    let plan = try PreviewPlan(source: source, limits: limits, context: context)
    let extras = try AccessoryPlan(limits: limits, context: context)

    var root = try stack.root(isReversed: false)
    var problem = problem(menuSize: root?.size, extras: extras)
    var arrangement = arrange(problem, plan: plan, bar: bar)
    if stack.reverses(menu: arrangement.menu?.host, side: arrangement.side, source: source?.frame) {
      root = try stack.root(isReversed: true)
      problem.menuSize = root?.size
      arrangement = arrange(problem, plan: plan, bar: bar)
    }

    let drag = scene.drag
    preview = arrangement.preview.flatMap { plan?.layout(in: directed($0.host).offset(by: drag)) }
    if let root, let host = arrangement.menu?.host {
      menus = try stack.layouts(
        root, in: directed(host), side: arrangement.side, target: source?.frame)
      for index in menus.indices { menus[index].frame = menus[index].frame.offset(by: drag) }
    }
    accessories = try extras.layouts(in: arrangement, of: problem)
  }

  private func problem(menuSize: Size?, extras: AccessoryPlan) -> PlacementProblem {
    PlacementProblem(
      screen: context.screen, limits: directed(limits), metrics: metrics, scale: context.scale,
      menuSize: menuSize, side: scene.menu.side, alignment: scene.menu.alignment,
      onPreview: extras.attached(to: .preview), onMenu: extras.attached(to: .menu))
  }

  private func arrange(_ problem: PlacementProblem, plan: PreviewPlan?, bar: EditBarMetrics?)
    -> Arrangement
  {
    var problem = problem
    let frame = (source?.frame ?? plan?.center).map(directed)
    // What has nothing of its own to be attached to goes with the other.
    if problem.menuSize == nil {
      (problem.onPreview, problem.onMenu) = (problem.onPreview + problem.onMenu, [])
    } else if frame == nil {
      (problem.onPreview, problem.onMenu) = ([], problem.onPreview + problem.onMenu)
    }
    var arrangement: Arrangement
    if let frame, let bar {
      arrangement = problem.arrange(editMenuAt: frame, bar: bar)
    } else if let frame, let source, context.traits.hasPointer {
      arrangement = problem.arrange(
        pointer: directed(Rect(origin: source.point, size: .zero)).origin, source: frame)
    } else if let frame, context.traits.presentation == .pullDown {
      arrangement = problem.arrange(pullDownFrom: frame)
    } else if let pinned = plan?.pinned {
      arrangement = problem.arrange(pinnedPreview: directed(pinned))
    } else if let frame, let plan {
      arrangement = problem.arrange(
        preview: plan.size, over: directed(plan.center), pressed: frame,
        smallestHeight: limits.height * context.look.preview.smallestShare,
        idiom: context.device.idiom)
    } else if let frame {
      arrangement = problem.arrange(pinnedPreview: frame)
    } else if problem.menuSize == nil {
      let middle = Rect(origin: context.screen.center, size: .zero)
      arrangement = Arrangement(
        preview: Cluster(middle, problem.onPreview).confined(to: problem.limits), side: .over)
    } else {
      arrangement = problem.arrangeAlone()
    }
    if let origin = scene.menu.origin, let size = problem.menuSize {
      pin(&arrangement, at: origin, size: size, problem)
    }
    return arrangement
  }

  /// A pinned menu scrolls rather than pass the bottom limit, unless its height is pinned too.
  private func pin(
    _ arrangement: inout Arrangement, at origin: Point, size: Size, _ problem: PlacementProblem
  ) {
    let room = max(PlacementProblem.shortestMenu, limits.maxY - origin.y)
    let height = scene.menu.maxHeight == nil ? min(size.height, room) : size.height
    let frame = directed(
      Rect(origin: origin, size: Size(size.width, height)).snapped(to: context.scale))
    if !frame.overlaps(context.screen) {
      context.warn(
        Warning.offScreen(
          "the menu lies outside the screen", hint: "give its 'origin' in points",
          at: scene.menu.position))
    }
    arrangement.menu = Cluster(frame, problem.onMenu).confined(to: problem.limits)
    guard let host = arrangement.preview?.host else { return }
    arrangement.side =
      frame.minY >= host.maxY
      ? .below
      : frame.maxY <= host.minY
        ? .above
        : frame.minX >= host.maxX ? .trailing : frame.maxX <= host.minX ? .leading : .over
  }

  private func directed(_ rect: Rect) -> Rect { context.directed(rect, in: context.screen.width) }
}
