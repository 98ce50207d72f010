/// A closed boundary of a set of pixels, which runs around a given pixel.
struct Contour {
  let steps: [BoundaryWalk]
  /// Whether it is the outer boundary of a part of the set. Otherwise it bounds a hole in the set.
  let isOuter: Bool

  /// The contours that surround the pixel at `x` and `y`. `contains` tells whether a pixel is in the
  /// set, and must be false from the column `end` on.
  ///
  /// Such a contour must cross the pixel's row somewhere to the right of the pixel. So the search
  /// goes right along that row, and follows each boundary that it meets all the way round.
  static func all(aroundX x: Int, y: Int, end: Int, contains: (_ x: Int, _ y: Int) -> Bool)
    -> [Contour]
  {
    guard x >= 0, x < end else { return [] }

    // For each column, whether a boundary that was already followed crosses the row there.
    var isFollowed = [Bool](repeating: false, count: end + 1)
    var contours: [Contour] = []

    for column in (x + 1)...end {
      let isInsideOnLeft = contains(column - 1, y)
      guard !isFollowed[column], isInsideOnLeft != contains(column, y) else { continue }

      // The walk must set out with the set on its right hand.
      let start =
        isInsideOnLeft
        ? BoundaryWalk(x: column, y: y, heading: .down)
        : BoundaryWalk(x: column, y: y + 1, heading: .up)

      // The winding number counts the steps that cross the pixel's row to the right of the pixel.
      // It is 1 if the boundary runs around the pixel clockwise, -1 if it runs anticlockwise, and 0
      // if the pixel is outside it.
      var winding = 0
      var steps: [BoundaryWalk] = []
      start.follow(around: contains) { step in
        steps.append(step)
        guard step.heading.isVertical, step.inside.y == y, step.x > x else { return }
        isFollowed[step.x] = true
        winding += step.heading == .down ? 1 : -1
      }

      if winding != 0 { contours.append(Contour(steps: steps, isOuter: winding > 0)) }
    }
    return contours
  }
}
