import PlatterCore

/// An area of one colour, as the stretch that it spans in each row of pixels. Holes in it, such as
/// letters, are ignored. Lengths are pixels, and the numbers are tuned; see `PressFinder`.
///
/// Such an area reveals a thing that has no clear edge. For example, a bubble may touch the next
/// bubble, or be lighter than its background by only two of a channel's 255 *levels*. The area of
/// the bubble's colour still has the shape of a rounded box.
struct FlatArea {
  private let top: Int
  private let rows: [Range<Int>]

  /// How far the end of a row may lie from a box's outline and still be on it, in pixels.
  private static let outlineTolerance = 1.6
  /// The share of the rows' ends that must lie on the outline. A tail takes up the rest.
  private static let leastSupport = 0.78
  /// The share of the ends that must lie on the outline within a corner for the corner to count.
  private static let cornerSupport = 0.8
  /// How many corners must be round. A tail or a badge may spoil the fourth.
  private static let fewestRoundCorners = 3
  /// A *notch* is where two round corners meet. It is at least this many points deep, measured
  /// against the rows within `notchReach` points above and below it.
  private static let notchDepth = 3.0
  private static let notchReach = 10.0

  private init(top: Int, rows: [Range<Int>]) {
    self.top = top
    self.rows = rows
  }

  /// The area around a point whose pixels are within `tolerance` levels of `color`. It is nil if
  /// there is none, or if it reaches the edge of `window`.
  init?(around point: Point, color: UInt32, tolerance: Int, within window: Rect, in grid: PixelGrid)
  {
    let window = window.covering(scale: 1).intersection(grid.bounds)
    guard window.contains(point) else { return nil }
    let left = Int(window.minX)
    let right = Int(window.maxX)
    let upper = Int(window.minY)
    let lower = Int(window.maxY)

    let contours = Contour.all(aroundX: Int(point.x), y: Int(point.y), end: right) { x, y in
      x >= left && x < right && y >= upper && y < lower && contrast(grid[x, y], color) <= tolerance
    }
    guard let boundary = contours.first(where: \.isOuter) else { return nil }

    // Each row spans from the boundary's leftmost step in that row to its rightmost.
    var starts = [Int](repeating: .max, count: lower - upper)
    var ends = [Int](repeating: .min, count: lower - upper)
    for step in boundary.steps {
      let touchesWindow = step.x == left || step.x == right || step.y == upper || step.y == lower
      if touchesWindow { return nil }

      let row = step.inside.y - upper
      if step.x < starts[row] { starts[row] = step.x }
      if step.x > ends[row] { ends[row] = step.x }
    }

    let filledRows = starts.indices.filter { row in starts[row] < ends[row] }
    guard let firstRow = filledRows.first else { return nil }
    self.init(top: upper + firstRow, rows: filledRows.map { row in starts[row]..<ends[row] })
  }

  // MARK: Notches

  /// The part of the area that holds the row at `y`, if the area is several things that touch.
  func partBetweenNotches(atY y: Double, in grid: PixelGrid) -> FlatArea {
    let row = Int(y) - top
    let notches = notches(in: grid)
    let start = notches.last { $0 <= row } ?? 0
    let end = notches.first { $0 > row } ?? rows.count
    return FlatArea(top: top + start, rows: Array(rows[start..<end]))
  }

  /// The first row under each notch, from top to bottom.
  private func notches(in grid: PixelGrid) -> [Int] {
    let reach = max(1, Int(grid.pixels(Self.notchReach)))
    guard rows.count > 2 * reach else { return [] }

    // The right side's x values are negated, so that on both sides a larger value is farther in.
    let sides = [rows.map(\.lowerBound), rows.map { -$0.upperBound }]
    var notches: [Int] = []
    for side in sides {
      for row in reach..<(rows.count - reach) {
        let depth = side[row] - max(side[row - reach], side[row + reach])
        guard Double(depth) >= grid.pixels(Self.notchDepth) else { continue }

        let isDeepest = side[(row - reach)...(row + reach)].allSatisfy { $0 <= side[row] }
        let isLastOfItsDepth = side[row + 1] < side[row]
        if isDeepest, isLastOfItsDepth { notches.append(row) }
      }
    }
    return notches.sorted()
  }

  // MARK: The box

  /// The rounded box that has this shape. It is nil for any other shape, and for a square box.
  func roundedBox(in grid: PixelGrid) -> RoundedBox? {
    guard let frame = frame, !frame.isEmpty else { return nil }

    var box = RoundedBox(frame: frame)
    let corners = (0..<4).map { corner in bestRadius(ofCorner: corner, in: frame) }
    let roundCorners = corners.filter { corner in
      corner.support >= Self.cornerSupport && corner.radius >= grid.pixels(RoundedBox.roundCorner)
    }
    guard roundCorners.count >= Self.fewestRoundCorners else { return nil }

    // A corner that fits no arc takes the median radius of the others.
    let usualRadius = roundCorners.map(\.radius).sorted()[roundCorners.count / 2]
    box.radii = corners.map { $0.support >= Self.cornerSupport ? $0.radius : usualRadius }

    let ends = rows.indices.flatMap { row in
      [end(ofRow: row, isLeft: true), end(ofRow: row, isLeft: false)]
    }
    let endsOnOutline = ends.count { abs(box.distance($0.x, $0.y)) <= Self.outlineTolerance }
    box.support = Double(endsOnOutline) / Double(ends.count)
    return box.support >= Self.leastSupport ? box : nil
  }

  /// The area's bounds. The sides are read from the middle third of the rows, which a tail misses.
  private var frame: Rect? {
    let middle = rows.dropFirst(rows.count / 3).dropLast(rows.count / 3)
    guard let left = middle.map(\.lowerBound).min(), let right = middle.map(\.upperBound).max()
    else { return nil }
    return Rect(Double(left), Double(top), Double(right - left), Double(rows.count))
  }

  private func end(ofRow row: Int, isLeft: Bool) -> Point {
    Point(Double(isLeft ? rows[row].lowerBound : rows[row].upperBound), Double(top + row) + 0.5)
  }

  /// The radius whose arc lies nearest to the ends of a corner's rows, and the share of those ends
  /// that lie on it.
  private func bestRadius(ofCorner corner: Int, in frame: Rect) -> (radius: Double, support: Double)
  {
    let diagonal = RoundedBox.diagonals[corner]
    let tip = RoundedBox(frame: frame).corner(corner)
    // The rows' ends, measured inward from the corner's tip. This makes all four corners alike.
    let insets = (0..<rows.count / 2).map { depth in
      let row = diagonal.y < 0 ? depth : rows.count - 1 - depth
      let end = end(ofRow: row, isLeft: diagonal.x < 0)
      return Point((tip.x - end.x) * diagonal.x, (tip.y - end.y) * diagonal.y)
    }

    // The outline crosses the corner's diagonal at a fixed share of the radius.
    let crossing = insets.first { $0.x <= $0.y }
    guard let crossing else { return (radius: 0, support: 0) }
    let depth = (crossing.x + crossing.y) / 2
    let radius = (depth / RoundedBox.cornerDepthShare).clamped(0, frame.shortSide / 2)

    let center = Point(radius, radius)
    let onCorner = insets.filter { $0.y < radius }
    let onArc = onCorner.count { inset in
      let offset = Point(min(inset.x, radius), inset.y) - center
      return abs(offset.length - radius) <= Self.outlineTolerance
    }
    return (radius: radius, support: Double(onArc) / Double(max(1, onCorner.count)))
  }
}

extension PixelGrid {
  /// The fill under a press is the usual colour within this many points of it.
  private static let fillReach = 8.0
  /// How many levels a fill may vary by. The first suits a faint fill, and the second a gradient.
  private static let fillTolerances = [1, 8]

  /// The rounded box that the colour under a press fills, if there is one.
  func flatBox(around press: Point) -> RoundedBox? {
    let nearby = samples(in: Rect(origin: press, size: .zero).grown(by: pixels(Self.fillReach)))
    let fill = DominantColor(nearby).pixel

    for tolerance in Self.fillTolerances {
      let area = FlatArea(
        around: press, color: fill, tolerance: tolerance, within: bounds, in: self)
      let box = area?.partBetweenNotches(atY: press.y, in: self).roundedBox(in: self)
      if let box, box.frame.contains(press), isLargeEnoughForAThing(box.frame) { return box }
    }
    return nil
  }
}
