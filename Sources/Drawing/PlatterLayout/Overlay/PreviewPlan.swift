import PlatterCore
import PlatterPicture
import PlatterScene

/// The preview, and the size that it would take if there were room. A long press *lifts* the
/// *source* (the thing pressed) off the screen as the preview, or shows a custom view in its place.
struct PreviewPlan {
  /// The preview's size when it is fully lifted.
  let size: Size
  /// The frame of the source's platter, the rounded panel behind it, before the lift. The preview
  /// is centred on this frame.
  let restingFrame: Rect
  /// The frame that the scene gives to a custom preview.
  private(set) var pinnedFrame: Rect?
  /// The size of what the preview shows, before any scaling.
  private let contentSize: Size
  private var custom: ViewBox?
  private let context: LayoutContext

  private var metrics: PreviewMetrics { context.look.preview }
  /// Whether the preview is a custom view, and not the source itself.
  var isCustom: Bool { custom != nil }

  /// Nil when nothing is lifted.
  init?(source: SourceLayout?, limits: Rect, context: LayoutContext) throws(Failure) {
    let isLongPress = context.traits.presentation == .context
    guard isLongPress || Self.pointerLifts(source, context: context) else { return nil }

    let metrics = context.look.preview
    self.context = context
    restingFrame = source?.platterFrame ?? Rect(origin: context.screen.center, size: .zero)

    // The scene's choice of preview applies only to a long press. A click lifts the source itself.
    let choice = isLongPress ? context.scene.preview : .source
    switch choice {
    case .hidden:
      return nil

    case .custom(let view):
      let node = try ViewBuilder(context: context).node(for: view)
      var natural = ViewMeasurer(context: context).size(of: node, offered: limits.width)
      // A view that fills its room, such as a whole page, has no height of its own. It gets a fixed
      // share of the height that is available.
      if node.height == .fill { natural.height = (limits.height * metrics.pageShare).rounded() }

      size = view.frame?.size ?? natural
      contentSize = size
      pinnedFrame = view.frame
      custom = try ViewPlacer(context: context).place(node, in: Rect(size: size))

    case .source:
      guard let source, !source.frame.isEmpty else { return nil }
      let scale = context.scene.source?.lift ?? Self.usualScale(of: source, context: context)
      size = restingFrame.size * scale
      contentSize = restingFrame.size
    }

    if size.width <= 0 || size.height <= 0 { return nil }
  }

  /// How much a lifted source is enlarged while its menu is open.
  private static func usualScale(of source: SourceLayout, context: LayoutContext) -> Double {
    let metrics = context.look.preview
    let isMessage = context.scene.accessories.contains(where: \.isTapbackOverPreview)
    if isMessage, !metrics.enlargesMessages { return 1 }

    return metrics.liftsFully ? metrics.largestLift : source.pressedScale
  }

  /// A click lifts its source only on an iPad, when several things that are not text are selected.
  private static func pointerLifts(_ source: SourceLayout?, context: LayoutContext) -> Bool {
    guard let source, context.traits.presentation == .pointer else { return false }

    let isText = !source.lineRects.isEmpty
    let selectedCount = context.scene.source?.badge ?? 0
    return context.look.preview.liftsSelectionUnderPointer
      && selectedCount > 1
      && !isText
  }

  func layout(in frame: Rect) -> PreviewLayout {
    var layout = PreviewLayout(
      frame: frame,
      scale: frame.width / contentSize.width,
      custom: custom,
      cornerRadius: custom?.cornerRadius ?? metrics.customCornerRadius)
    if let count = context.scene.source?.badge {
      layout.badge = badge(count, previewWidth: frame.width)
    }
    return layout
  }

  /// A capsule with the count in it, over the top trailing corner.
  private func badge(_ count: Int, previewWidth: Double) -> [Node] {
    let badge = metrics.badge
    let digits = String(count)
    let textSize = badge.height * badge.textShare
    let textWidth = context.width(of: digits, size: textSize, weight: badge.weight)

    let width = max(badge.height, textWidth + badge.height / 2)
    let overhang = badge.height * badge.overhangShare
    let frame = context.mirroredIfRightToLeft(
      Rect(previewWidth - width + overhang, -overhang, width, badge.height), in: previewWidth)

    let label = context.label(
      digits, size: textSize, weight: badge.weight, color: .white, centeredAt: frame.center)
    return [.fill(frame, radius: badge.height, context.palette[.tint])] + label.nodes
  }
}
