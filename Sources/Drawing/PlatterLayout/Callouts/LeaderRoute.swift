import PlatterCore

/// The route of a *leader*, the line that joins a callout's target to its label. The route runs from
/// the target to the edge of the *field*, the area that labels stay out of. It is straight, or has
/// one right angle.
struct LeaderRoute {
  var points: [Point]
  var side: CalloutSide
  /// The bracket that it starts from, if any.
  var bracket: [Point] = []
  var hasDot: Bool
  var cost: Double

  /// How far a drawn line reaches to each side of its points.
  static let halfWidth = 1.0

  /// Where the route leaves the field, measured along that side of the field.
  var exit: Double { side.along(points[points.count - 1]) }

  /// The area that the route takes up: a rect around each straight piece, and one around its dot.
  var footprint: [Rect] {
    var rects: [Rect] = []
    for polyline in [points, bracket] {
      for (start, end) in zip(polyline, polyline.dropFirst()) {
        rects.append(Rect(from: start, to: end).grown(by: Self.halfWidth))
      }
    }
    if hasDot {
      rects.append(Rect(origin: points[0], size: .zero).grown(by: CalloutProblem.dotRadius))
    }
    return rects
  }

  /// The whole leader. It follows the route, and then curves between the two depths to meet its
  /// label at `joint`, which is measured along the margin. A depth is a coordinate that grows
  /// outward through the margin. All the curves in a margin bend between the same depths, so they
  /// cannot cross.
  func leader(curvingFrom startDepth: Double, to endDepth: Double, joint: Double) -> Path {
    let withinField = points.dropLast()
    let end = side.point(depth: endDepth, along: joint)
    guard abs(joint - exit) > roundingError else { return Path(polyline: withinField + [end]) }

    let middle = (startDepth + endDepth) / 2
    var path = Path(polyline: withinField + [side.point(depth: startDepth, along: exit)])
    path.curve(
      side.point(depth: middle, along: exit), side.point(depth: middle, along: joint), to: end)
    return path
  }
}

/// The penalties that make one route worse than another. They are in points of length: a bend, for
/// example, is as bad as 260 more points of line.
enum RouteCost {
  static let bend = 260.0

  // Where the route starts.
  /// For each point between the start and the middle of the target's edge.
  static let offCenter = 3.0
  /// For each point that the start lies outside the target.
  static let awayFromTarget = 40.0
  /// For each point by which a bend is too near to the start.
  static let crampedBend = 4.0
  /// For a dot inside a row, and not on its edge.
  static let insideRow = 350.0
  static let menuWithoutBracket = 160.0

  // Which margin the route goes to.
  /// For any margin but the one that the scene asks for.
  static let unwantedSide = 10_000.0
  /// For a margin that has no label yet.
  static let newMargin = 90.0
  /// For a vertical leader from a row, or a horizontal one from a cell among others side by side.
  static let awkwardDirection = 70.0
  static let leadingSide = 12.0

  // What the route passes.
  static let nearMiss = 30.0
  static let nearLeader = 60.0
  static let overIcon = 300.0
  /// For crossing a menu or a preview that the target is not in.
  static let overPart = 400.0
}
