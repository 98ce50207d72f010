extension Path {
  /// How far along an edge a continuous corner reaches, in radii.
  package static let cornerReach = 1.528665

  /// A rect with continuous corners. A radius of half the height or more gives a capsule.
  package init(_ rect: Rect, radius: Double) {
    guard radius > 0, !rect.isEmpty else {
      self.init(rect)
      return
    }
    self.init(
      rounding: [
        rect.origin, Point(rect.maxX, rect.y), Point(rect.maxX, rect.maxY),
        Point(rect.x, rect.maxY),
      ], radius: radius)
  }

  /// A polygon of right angles, each a continuous corner that takes at most half of its edges.
  package init(rounding corners: [Point], radius: Double) {
    self.init()
    for (index, corner) in corners.enumerated() {
      let back = corners[(index + corners.count - 1) % corners.count] - corner
      let ahead = corners[(index + 1) % corners.count] - corner
      guard back.length > 0, ahead.length > 0 else { continue }
      let radius = min(radius, back.length / 2, ahead.length / 2)
      let (u, v) = (back * (radius / back.length), ahead * (radius / ahead.length))
      let entry = Self.halfCorner(room: back.length / 2 / radius).map {
        corner + u * $0.x + v * $0.y
      }
      let exit = Self.halfCorner(room: ahead.length / 2 / radius).map {
        corner + v * $0.x + u * $0.y
      }
      if isEmpty { move(to: entry[0]) } else { line(to: entry[0]) }
      curve(entry[1], entry[2], to: entry[3])
      curve(entry[4], exit[4], to: exit[3])
      curve(exit[2], exit[1], to: exit[0])
    }
    if !isEmpty { close() }
  }

  /// The first five control points of a corner, in radii from the sharp corner. With less room
  /// than the continuous curve needs they blend to a circle's, so a capsule stays a capsule.
  private static func halfCorner(room: Double) -> [Point] {
    let continuous = [
      Point(cornerReach, 0), Point(1.088493, 0), Point(0.868407, 0), Point(0.631494, 0.074911),
      Point(0.372824, 0.169059),
    ]
    let circular = [
      Point(1, 0), Point(0.873, 0), Point(0.7473, 0.0242), Point(0.6294, 0.0712),
      Point(0.3754, 0.1726),
    ]
    let smoothness = ((room - 1) / (cornerReach - 1)).clamped(0, 1)
    return zip(circular, continuous).map { $0.mixed(with: $1, smoothness) }
  }
}
