import PlatterCore
import PlatterScene

/// The arrow from an edit bar, the horizontal edit menu, towards the thing that the menu acts on.
/// Its coordinates start at the bar's top left.
package struct EditBarArrow: Sendable {
  package let tip: Point
  package let path: Path

  /// Nil if `metrics` has no arrow. `side` is the side of the target on which the bar lies. Here
  /// `leading` always means the left, even in a right-to-left scene.
  init?(from bar: Rect, to target: Rect, side: Menu.Side, metrics: EditBarMetrics) {
    guard metrics.arrow.height > 0 else { return nil }

    let inset = min(metrics.arrowInset, bar.width / 2)
    let baseX = (target.midX - bar.x).clamped(inset, bar.width - inset)
    func placed(at base: Point, degrees: Double) -> Transform {
      Transform.rotation(degrees: degrees).then(.translation(base))
    }
    let placement =
      switch side {
      case .below: placed(at: Point(baseX, 0), degrees: 180)
      case .leading: placed(at: Point(bar.width, bar.height / 2), degrees: -90)
      case .trailing: placed(at: Point(0, bar.height / 2), degrees: 90)
      case .above, .over, .auto: placed(at: Point(baseX, bar.height), degrees: 0)
      }

    tip = placement.apply(Point(0, metrics.arrow.height))
    path = Self.outline(size: metrics.arrow).applying(placement)
  }

  /// An arrow that points down from the origin. It runs clockwise like the bar's outline, and
  /// starts 2 points inside the bar, so that arrow and bar fill as one shape. The other small
  /// numbers are offsets in points that round its corners.
  private static func outline(size: Size) -> Path {
    let half = size.width / 2
    let height = size.height

    // The right shoulder.
    var path = Path()
    path.move(to: Point(half + 2, -2))
    path.line(to: Point(half + 2, 0))
    path.curve(Point(half + 0.4, 0), Point(half - 0.4, 0.4), to: Point(half - 1.4, 1.4))

    // The rounded tip.
    path.line(to: Point(1.1, height - 0.5))
    path.curve(
      Point(0.45, height + 0.17), Point(-0.45, height + 0.17), to: Point(-1.1, height - 0.5))

    // The left shoulder.
    path.line(to: Point(1.4 - half, 1.4))
    path.curve(Point(0.4 - half, 0.4), Point(-half - 0.4, 0), to: Point(-half - 2, 0))
    path.line(to: Point(-half - 2, -2))
    path.close()
    return path
  }
}
