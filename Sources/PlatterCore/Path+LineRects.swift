extension Path {
  /// More rects than this are wrapped as one, since the work grows with their square.
  private static let mostLineRects = 200

  /// One rounded outline for each set of rects that touch. Inner corners are rounded too.
  package static func outlines(around rects: [Rect], radius: Double) -> [Path] {
    var rects = rects.filter { !$0.isEmpty }
    if rects.count > mostLineRects { rects = Rect(around: rects).map { [$0] } ?? [] }
    return boundaries(of: evened(rects, within: radius)).map { Path(rounding: $0, radius: radius) }
  }

  /// Where neighbouring lines end nearly level, a step would be too small to round: the shorter
  /// line is lengthened.
  private static func evened(_ rects: [Rect], within limit: Double) -> [Rect] {
    var rects = rects
    let pairs = Array(zip(rects.indices, rects.indices.dropFirst()))
    for (upper, lower) in pairs + pairs.reversed() where rects[upper].overlaps(rects[lower]) {
      let both = rects[upper].union(rects[lower])
      for index in [upper, lower] {
        let rect = rects[index]
        rects[index] = Rect(
          minX: rect.minX - both.minX < limit ? both.minX : rect.minX, minY: rect.minY,
          maxX: both.maxX - rect.maxX < limit ? both.maxX : rect.maxX, maxY: rect.maxY)
      }
    }
    return rects
  }

  /// The corners of each outer boundary of the rects' union, clockwise. Holes are left out.
  private static func boundaries(of rects: [Rect]) -> [[Point]] {
    // Rounded, so that edges which differ only by arithmetic are one edge.
    func fine(_ value: Double) -> Double { value.snapped(to: 1024) }
    let xs = Set(rects.flatMap { [fine($0.minX), fine($0.maxX)] }).sorted()
    let ys = Set(rects.flatMap { [fine($0.minY), fine($0.maxY)] }).sorted()
    var covered = Set<SIMD2<Int>>()
    for rect in rects {
      let columns = xs.indices.filter { xs[$0] >= fine(rect.minX) && xs[$0] < fine(rect.maxX) }
      for row in ys.indices where ys[row] >= fine(rect.minY) && ys[row] < fine(rect.maxY) {
        covered.formUnion(columns.map { SIMD2($0, row) })
      }
    }
    // Walking from a grid point in each heading: the step, and the cell on the right hand.
    let steps: [SIMD2<Int>] = [[1, 0], [0, 1], [-1, 0], [0, -1]]
    let rightHand: [SIMD2<Int>] = [[0, 0], [-1, 0], [-1, -1], [0, -1]]
    func isEdge(_ point: SIMD2<Int>, _ heading: Int) -> Bool {
      covered.contains(point &+ rightHand[heading])
        && !covered.contains(point &+ rightHand[(heading + 3) % 4])
    }
    var walked = Set<SIMD2<Int>>()
    var outlines: [[Point]] = []
    for start in covered.sorted(by: { ($0.y, $0.x) < ($1.y, $1.x) })
    where isEdge(start, 0) && !walked.contains(start) {
      var (point, heading, turning) = (start, 0, 0)
      var corners: [Point] = []
      repeat {
        if heading == 0 { walked.insert(point) }
        point &+= steps[heading]
        let turn = [1, 0, -1].first { isEdge(point, (heading + $0 + 4) % 4) } ?? 1
        if turn != 0 { corners.append(Point(xs[point.x], ys[point.y])) }
        (heading, turning) = ((heading + turn + 4) % 4, turning + turn)
      } while point != start || heading != 0
      if turning > 0 { outlines.append(corners) }
    }
    return outlines
  }
}
