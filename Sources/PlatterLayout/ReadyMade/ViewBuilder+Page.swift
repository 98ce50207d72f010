import PlatterCore
import PlatterScene

// What the ready-made screens share.
extension ViewBuilder {
  /// From the screen's side to its content.
  var margin: Double { context.device.size.width >= 414 ? 20 : 16 }

  /// The safe area's sides plus `extra`, with `left` as the leading one.
  func sides(plus extra: Double, top: Double = 0, bottom: Double = 0) -> Insets {
    let safe = context.traits.isRightToLeft ? safeArea.mirrored : safeArea
    return Insets(top: top, left: safe.left + extra, bottom: bottom, right: safe.right + extra)
  }

  /// A column that fills its room, and cuts off what is too long.
  func page(_ background: SystemColor = .background, _ parts: [ViewNode?]) -> ViewNode {
    ViewNode.column(parts).filling(.horizontal, .vertical).filled(background)
      .with { $0.clips = true }
  }

  func hairline() -> ViewNode {
    ViewNode.box().sized(nil, context.traits.hairline).filling(.horizontal).filled(.separator)
  }

  /// An empty bar and a large title; or only the safe area, when there is no title.
  func heading(_ title: String?) -> ViewNode {
    guard let title else { return .spacer(safeArea.top) }
    let bar = safeArea.top > 0 ? safeArea.top + 46 : 16
    return ViewNode.text(title, .style(.largeTitle), weight: .bold)
      .padded(sides(plus: margin, top: bar, bottom: 9))
  }

  /// A bar's button: on glass where bars float, and tinted where they do not.
  func barButton(_ name: String) throws(Failure) -> ViewNode {
    guard metrics.hasFloatingBars else {
      return try symbol(name, size: 21, color: .tint).sized(32, 44)
    }
    return floating(try symbol(name, size: 19, weight: .medium, color: .label).sized(44, 44))
  }

  func floating(_ node: ViewNode, radius: Double = 22) -> ViewNode {
    node.with { ($0.surface, $0.cornerRadius) = (metrics.floatingSurface, radius) }
  }

  /// The colour of bars that do not float.
  var barFill: Fill { .color(Color(light: RGBA(0xf7f7f8), dark: RGBA(0x161618))) }
}
