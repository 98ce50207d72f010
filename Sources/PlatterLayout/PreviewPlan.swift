import PlatterCore
import PlatterPicture
import PlatterScene

/// What a long press lifts, and how large it would like to be.
struct PreviewPlan {
  /// With its lift.
  let size: Size
  /// What it is centred on.
  let center: Rect
  let pinned: Rect?
  private let contentSize: Size
  private let custom: ViewBox?
  private let context: LayoutContext

  /// Nil when nothing is lifted.
  init?(source: SourceLayout?, limits: Rect, context: LayoutContext) throws(Failure) {
    guard context.traits.presentation == .context else { return nil }
    self.context = context
    center = source?.platterFrame ?? Rect(origin: context.screen.center, size: .zero)
    switch context.scene.preview {
    case .hidden: return nil
    case .custom(let view):
      let node = try ViewBuilder(context: context).node(for: view)
      var natural = ViewMeasurer(context: context).size(of: node, offered: limits.width)
      // A whole page has no height of its own, so it shows as a card.
      if node.height == .fill { natural.height = (limits.height / 2).rounded() }
      size = view.frame?.size ?? natural
      (contentSize, pinned) = (size, view.frame)
      custom = try ViewPlacer(context: context).place(node, in: Rect(size: size))
    case .source:
      guard let source, !source.frame.isEmpty else { return nil }
      let lift = context.scene.source?.lift ?? source.pressedScale
      (size, contentSize, pinned, custom) = (center.size * lift, center.size, nil, nil)
    }
    if size.width <= 0 || size.height <= 0 { return nil }
  }

  func layout(in frame: Rect) -> PreviewLayout {
    let radius = custom?.cornerRadius ?? context.look.preview.customCornerRadius
    return PreviewLayout(
      frame: frame, scale: frame.width / contentSize.width, custom: custom, cornerRadius: radius,
      badge: context.scene.source?.badge.map { badge($0, on: frame.size) } ?? [])
  }

  /// The count, on the top trailing corner.
  private func badge(_ count: Int, on size: Size) -> [Node] {
    let side = context.look.preview.badgeSize
    let digits = String(count)
    let width = max(
      side, context.typeset([.init(digits, size: side * 0.6, weight: 500)]).width + side / 2)
    let frame = context.directed(
      Rect(size.width - width + side * 0.38, -side * 0.38, width, side), in: size.width)
    return [.fill(frame, radius: side, context.palette[.tint])]
      + context.label(
        digits, size: side * 0.6, weight: 500, color: .white, centeredAt: frame.center
      ).nodes
  }
}
