extension Path {
  /// Above this many rects, only their bounding box is outlined, because the work is quadratic in
  /// the number of rects.
  private static let mostOutlinedRects = 200

  /// One rounded outline for each set of rects that touch, such as the lines of a selected text.
  /// Inner corners are rounded too.
  package static func outlines(around rects: [Rect], radius: Double) -> [Path] {
    var rects = rects.filter { !$0.isEmpty }
    if rects.count > mostOutlinedRects, let whole = Rect(around: rects) { rects = [whole] }

    let grid = CoverageGrid(evened(rects, within: radius))
    return grid.outerBoundaries().map { corners in Path(rounding: corners, radius: radius) }
  }

  /// Where two neighbouring lines of text end less than `limit` apart, the step between their ends
  /// would be too small to round. So the shorter line is lengthened to match the longer.
  private static func evened(_ rects: [Rect], within limit: Double) -> [Rect] {
    var rects = rects
    let neighbors = Array(zip(rects.indices, rects.indices.dropFirst()))

    // Lengthening a line can bring it near to its other neighbour. So the pairs are visited from
    // the top down, and then from the bottom up.
    for (upper, lower) in neighbors + neighbors.reversed() {
      guard rects[upper].overlaps(rects[lower]) else { continue }

      let both = rects[upper].union(rects[lower])
      for index in [upper, lower] {
        let rect = rects[index]
        let leftStep = rect.minX - both.minX
        let rightStep = both.maxX - rect.maxX
        let minX = leftStep < limit ? both.minX : rect.minX
        let maxX = rightStep < limit ? both.maxX : rect.maxX
        rects[index] = Rect(minX: minX, minY: rect.minY, maxX: maxX, maxY: rect.maxY)
      }
    }
    return rects
  }
}

/// Finds the outline of a union of rects.
///
/// The rects' edges cut the plane into a grid, in which each cell is either covered or free. An
/// outline is then traced along the grid's lines, keeping covered cells on the right-hand side.
private struct CoverageGrid {
  /// A column and a row. It names a crossing of two lines, and also the cell below and to the right
  /// of that crossing.
  private typealias Position = SIMD2<Int>

  private enum Heading: Int {
    case east, south, west, north

    func turned(by quarterTurns: Int) -> Heading {
      // Adding a full turn of four quarters keeps the sum from being negative after a left turn.
      Heading(rawValue: (rawValue + quarterTurns + 4) % 4) ?? self
    }

    var step: Position {
      switch self {
      case .east: Position(1, 0)
      case .south: Position(0, 1)
      case .west: Position(-1, 0)
      case .north: Position(0, -1)
      }
    }

    /// The offset from a crossing to the cell that lies on the right of a step in this heading.
    var cellOnRight: Position {
      switch self {
      case .east: Position(0, 0)
      case .south: Position(-1, 0)
      case .west: Position(-1, -1)
      case .north: Position(0, -1)
      }
    }
  }

  /// The coordinates of the grid's lines, in order.
  private let xs: [Double]
  private let ys: [Double]
  private var covered: Set<Position> = []

  init(_ rects: [Rect]) {
    // Edges are rounded to 1/1024 of a point, so that two which differ only by a rounding error
    // become one line.
    func snapped(_ value: Double) -> Double { value.snapped(to: 1024) }
    func cells(between lines: [Double], from start: Double, to end: Double) -> [Int] {
      lines.indices.filter { lines[$0] >= snapped(start) && lines[$0] < snapped(end) }
    }

    xs = Set(rects.flatMap { [snapped($0.minX), snapped($0.maxX)] }).sorted()
    ys = Set(rects.flatMap { [snapped($0.minY), snapped($0.maxY)] }).sorted()
    for rect in rects {
      let columns = cells(between: xs, from: rect.minX, to: rect.maxX)
      for row in cells(between: ys, from: rect.minY, to: rect.maxY) {
        covered.formUnion(columns.map { column in Position(column, row) })
      }
    }
  }

  /// The corners of each outer boundary, clockwise. The boundaries of holes are left out.
  func outerBoundaries() -> [[Point]] {
    let cellsInReadingOrder = covered.sorted { ($0.y, $0.x) < ($1.y, $1.x) }
    var tracedTopEdges: Set<Position> = []
    var boundaries: [[Point]] = []

    for start in cellsInReadingOrder {
      // Every boundary runs east along the top of some cell, so tracing starts at a top edge.
      let isUntraced = isBoundary(from: start, heading: .east) && !tracedTopEdges.contains(start)
      guard isUntraced else { continue }

      var position = start
      var heading = Heading.east
      var totalTurn = 0
      var corners: [Point] = []
      repeat {
        if heading == .east { tracedTopEdges.insert(position) }
        position &+= heading.step

        let turn = nextTurn(at: position, heading: heading)
        if turn != 0 { corners.append(Point(xs[position.x], ys[position.y])) }
        heading = heading.turned(by: turn)
        totalTurn += turn
      } while position != start || heading != .east

      // An outer boundary turns right more often than left. The boundary of a hole does the
      // opposite.
      if totalTurn > 0 { boundaries.append(corners) }
    }
    return boundaries
  }

  /// The quarter turn that follows the boundary: 1 for right, 0 for straight on and -1 for left.
  private func nextTurn(at position: Position, heading: Heading) -> Int {
    let right = 1
    let turnsByPreference = [right, 0, -1]
    let turn = turnsByPreference.first { turn in
      isBoundary(from: position, heading: heading.turned(by: turn))
    }
    return turn ?? right
  }

  /// Whether the next step has a covered cell on its right and a free one on its left.
  private func isBoundary(from position: Position, heading: Heading) -> Bool {
    let right = position &+ heading.cellOnRight
    // The cell on the left of a step is the cell on the right of a step that turns left instead.
    let left = position &+ heading.turned(by: -1).cellOnRight
    return covered.contains(right) && !covered.contains(left)
  }
}
