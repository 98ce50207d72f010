import PlatterCore
import PlatterScene

extension PlacementProblem {
  /// An edit menu goes on the first side of its target where it fits, and over it if on none.
  func arrange(editMenuAt target: Rect, bar: EditBarMetrics) -> Arrangement {
    let host = Cluster(target, onPreview, limits: limits).confined(to: limits)
    guard let size = menuSize else { return Arrangement(preview: host, side: .above) }
    let shown = target.overlaps(screen) ? target.intersection(screen) : target
    let distance = bar.gap + bar.arrow.height
    func placed(_ side: Menu.Side) -> Cluster {
      var frame = Rect(center: shown.center, size: size)
      frame.x = shown.x + (shown.width - size.width) * flush(auto: 0.5)
      var menu = cluster(frame, onMenu)
      let (own, other) = (menu.bounds, host.bounds)
      let move: Point =
        switch side {
        case .above: Point(0, other.minY - distance - own.maxY)
        case .below: Point(0, other.maxY + distance - own.minY)
        case .leading: Point(other.minX - distance - own.maxX, slide(own).y)
        case .trailing: Point(other.maxX + distance - own.minX, slide(own).y)
        case .over, .auto: .zero
        }
      menu = menu.offset(by: Point(move.x.snapped(to: scale), move.y.snapped(to: scale)))
      return menu
    }
    let prefersBelow = bar.opensBelowInUpperHalf && verticalSide(for: shown) == .below
    let usual: [Menu.Side] =
      (prefersBelow ? [.below, .above] : [.above, .below]) + [.trailing, .leading]
    let sides = side == .over ? [] : side == .auto ? usual : [side] + usual
    let found = sides.first { limits.grown(by: 0.5 / scale).contains(placed($0).bounds) }
    return Arrangement(
      preview: host, menu: found.map(placed) ?? menu(near: placed(.over).host), side: found ?? .over
    )
  }
}

extension EditBarMetrics {
  /// The arrow from a bar towards its target, measured from the bar's top left. `side` is where the
  /// bar is on the screen, with `leading` for the left.
  func arrow(from bar: Rect, to target: Rect, side: Menu.Side) -> (tip: Point, path: Path)? {
    guard arrow.height > 0 else { return nil }
    let inset = min(arrowInset, bar.width / 2)
    let x = (target.midX - bar.x).clamped(inset, bar.width - inset)
    let (base, degrees): (Point, Double) =
      switch side {
      case .below: (Point(x, 0), 180)
      case .leading: (Point(bar.width, bar.height / 2), -90)
      case .trailing: (Point(0, bar.height / 2), 90)
      case .above, .over, .auto: (Point(x, bar.height), 0)
      }
    // Pointing down and running clockwise, with soft shoulders and a soft tip.
    let (half, height) = (arrow.width / 2, arrow.height)
    var path = Path()
    path.move(to: Point(half + 2, -2))
    path.line(to: Point(half + 2, 0))
    path.curve(Point(half + 0.4, 0), Point(half - 0.4, 0.4), to: Point(half - 1.4, 1.4))
    path.line(to: Point(1.1, height - 0.5))
    path.curve(
      Point(0.45, height + 0.17), Point(-0.45, height + 0.17), to: Point(-1.1, height - 0.5))
    path.line(to: Point(1.4 - half, 1.4))
    path.curve(Point(0.4 - half, 0.4), Point(-half - 0.4, 0), to: Point(-half - 2, 0))
    path.line(to: Point(-half - 2, -2))
    path.close()
    let placement = Transform.rotation(degrees: degrees).then(.translation(base))
    return (placement.apply(Point(0, height)), path.applying(placement))
  }
}
