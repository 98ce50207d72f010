import PlatterCore
import PlatterPicture
import PlatterScene

/// The clock, the signal, the Wi-Fi and the battery. They are Platter's own drawings in the
/// system's manner, so the numbers here are coordinates of a drawing, in points.
struct StatusBarDrawing {
  let context: LayoutContext
  let color: RGBA

  private var width: Double { context.device.size.width }
  private var height: Double { context.device.safeArea.top }

  func nodes(time: String) -> [Node] {
    switch context.device.cutout {
    case .island: barAroundIsland(time: time)
    case .notch: barAroundNotch(time: time)
    case .none where context.device.idiom == .pad: padBar(time: time)
    case .none: plainPhoneBar(time: time)
    }
  }

  // MARK: Bars

  private func barAroundIsland(time: String) -> [Node] {
    // The lengths below are for a screen 393 points wide. They grow or shrink by 1% for each 4.5
    // points that the screen is wider or narrower, up to 10%.
    let growth = (1 + (width - 393) / 450).clamped(0.9, 1.1)
    // The Dynamic Island is the black capsule around the camera.
    let island = context.device.island
    let roomBesideIsland = island.x
    let clockCenter = Point(roomBesideIsland * 0.53, island.midY - 0.33)
    let iconsCenter = Point(width - roomBesideIsland * 0.535, island.midY - 0.5)

    return [.fill(island, radius: island.height, .black)]
      + clock(time, size: 17 * growth, at: clockCenter)
      + icons(around: iconsCenter, scale: growth)
  }

  private func barAroundNotch(time: String) -> [Node] {
    // The lengths below are for a screen 390 points wide, and change by 1% for each 4 points of
    // difference. Display Zoom makes the screen narrower than 375 points. The bar keeps its
    // physical size then, and so takes fewer points.
    let zoom = min(1, width / 375)
    let growth = (1 + (width - 390) / 400).clamped(0.95, 1.1) * zoom
    let y = height / 2 + 1

    return clock(time, size: 15.5 * growth, at: Point(width * 0.133, y))
      + icons(around: Point(width * 0.865, y), scale: 0.9 * growth)
  }

  private func padBar(time: String) -> [Node] {
    // The lengths below are for the bar of 24 points. The higher bar of iPadOS 26 has larger text.
    let growth = height > 24 ? 14.0 / 12 : 1
    let y = height / 2
    func fromEnd(_ distance: Double) -> Point { Point(width - 16 - distance * growth, y) }

    let size = 12 * growth
    let clockWidth = context.width(of: time, size: size, weight: Weight.medium)
    let clock = words(time, size: size, weight: Weight.medium, at: Point(16 + clockWidth / 2, y))
    let charge = words("100%", size: size, weight: Weight.medium, at: fromEnd(42))
    return clock + charge + [
      icon(wifi, at: fromEnd(68), scale: 0.76 * growth),
      icon(battery, at: fromEnd(12), scale: 0.86 * growth),
    ]
  }

  private func plainPhoneBar(time: String) -> [Node] {
    let y = height / 2
    return clock(time, size: 12, at: Point(width / 2, y)) + [
      icon(signal, at: Point(14.5, y), scale: 0.86),
      icon(wifi, at: Point(36, y), scale: 0.86),
      icon(battery, at: Point(width - 17, y), scale: 0.88),
    ]
  }

  // MARK: Placing

  private func clock(_ time: String, size: Double, at center: Point) -> [Node] {
    words(time, size: size, weight: Weight.semibold, at: center)
  }

  private func words(_ text: String, size: Double, weight: Int, at center: Point) -> [Node] {
    let center = context.mirroredIfRightToLeft(center, in: width)
    return context.label(text, size: size, weight: weight, color: color, centeredAt: center).nodes
  }

  private func icons(around center: Point, scale: Double) -> [Node] {
    [
      icon(signal, at: center + Point(-29.7 * scale, 0), scale: scale),
      icon(wifi, at: center + Point(-4.2 * scale, 0), scale: scale),
      icon(battery, at: center + Point(25.4 * scale, 0), scale: scale),
    ]
  }

  private func icon(_ nodes: [Node], at center: Point, scale: Double) -> Node {
    let sizing = Transform.scale(x: context.traits.isRightToLeft ? -scale : scale, y: scale)
    let placing = Transform.translation(context.mirroredIfRightToLeft(center, in: width))
    return .group(transform: sizing.then(placing), nodes)
  }

  // MARK: Icons, each drawn around the origin

  /// Four bars that rise from left to right.
  private var signal: [Node] {
    let left = -9.6
    let bottom = 6.1
    let pitch = 5.33
    let barWidth = 3.2
    let barHeights = [4.6, 7, 9.6, 12.2]

    return barHeights.enumerated().map { index, height in
      let bar = Rect(left + pitch * Double(index), bottom - height, barWidth, height)
      return .fill(bar, radius: 1, color)
    }
  }

  /// Three slices of a fan, with corners that a thin stroke softens.
  private var wifi: [Node] {
    let center = Point(0, 5.8)
    let sliceRadii = [0.0...3.1, 5.5...7.3, 9.8...11.6]
    // In radians. The fan opens upward, which is the angle -π/2.
    let halfAngle = 0.755
    let start = -.pi / 2 - halfAngle
    let end = -.pi / 2 + halfAngle

    var path = Path()
    for radii in sliceRadii {
      let inner = radii.lowerBound
      let outer = radii.upperBound
      path.move(to: center + Point(cos(start), sin(start)) * outer)
      path.addArc(center: center, radius: outer, from: start, to: end)
      path.line(to: center + Point(cos(end), sin(end)) * inner)
      if inner > 0 { path.addArc(center: center, radius: inner, from: end, to: start) }
      path.close()
    }
    return [.fill(path, color), .stroke(path, width: 0.7, color)]
  }

  private var battery: [Node] {
    let shell = Path(Rect(-13.2, -6, 24, 12), radius: 3.8)
    let charge = Rect(-11.7, -4.5, 21, 9)

    var cap = Path()
    cap.move(to: Point(12.3, -2))
    cap.curve(Point(14.1, -1.2), Point(14.1, 1.2), to: Point(12.3, 2))
    cap.close()

    return [
      .stroke(shell, width: 1, color.faded(0.38)),
      .fill(charge, radius: 2.4, color),
      .fill(cap, color.faded(0.42)),
    ]
  }
}
