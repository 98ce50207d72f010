import PlatterCore

// Some things, such as a photo in a tight grid, have no area of even colour in or around them, so
// `Contours.swift` misses them. They are found as rects that four lines enclose. A side of the
// screen can stand in for a line. The numbers are tuned; see `PressFinder`.
extension PixelGrid {
  private enum Tuning {
    /// How many lines are tried on each side of the press, and how many rects are proposed.
    static let linesPerSide = 8
    static let mostRects = 24
    /// How far short of the press a line may stop, as it does at a round corner, in points.
    static let cornerRoom = 16.0
    /// How far short of the screen's side a line may stop and still run up to it, in points.
    static let borderRoom = 12.0
    /// Two rects whose edges are within this many points of each other count as the same rect.
    static let sameFrame = 2.5
    /// A side's *coverage* is the share of it that its line runs along. Each side needs this much.
    static let sideCoverage = 0.4
    /// The coverages of the four sides must add up to at least this.
    static let totalCoverage = 3.0
    /// A rect whose coverages add up to this is as good as closed.
    static let closedCoverage = 3.8
    /// A rect's cost is its area. Each side's worth of missing outline adds this many times the
    /// area to the cost.
    static let missingSidePenalty = 3.0
  }

  /// A gutter is the plain strip between two photos of a grid.
  private enum Gutter {
    /// The width of the widest gutter, in points.
    static let widest = 10.0
    /// How many levels (of a channel's 255) a gutter may vary by.
    static let tolerance = 8
    /// Each line of pixels along the gutter is sampled 48 times. The gutter ends at the first line
    /// on which more than this many samples differ from the gutter's colour.
    static let samplesAtEnd = 6
    /// On the next line, more than this many samples must differ, since a photo starts all at once.
    static let samplesInPhoto = 24
  }

  /// Two parallel lines with the press between them.
  private struct LinePair {
    let low: Line
    let high: Line
  }

  private struct RatedRect {
    let rect: Rect
    let cost: Double
  }

  /// The likeliest rects around a press that four lines enclose.
  func lineRects(around press: Point, horizontal: [Line], vertical: [Line]) -> [Rect] {
    let topsAndBottoms = pairs(
      of: horizontal, around: press.y, passing: press.x,
      farBorder: Line(position: bounds.height, span: 0...bounds.width))
    let leftsAndRights = pairs(
      of: vertical, around: press.x, passing: press.y,
      farBorder: Line(position: bounds.width, span: 0...bounds.height))

    var rated: [RatedRect] = []
    for rows in topsAndBottoms {
      for columns in leftsAndRights {
        if let rect = rate(rows: rows, columns: columns) { rated.append(rect) }
      }
    }

    var rects: [Rect] = []
    for next in rated.sorted(by: { $0.cost < $1.cost }) where rects.count < Tuning.mostRects {
      let isKnown = rects.contains { $0.matches(next.rect, within: pixels(Tuning.sameFrame)) }
      if !isKnown { rects.append(next.rect) }
    }
    return rects.map(withoutGutters)
  }

  /// Pairs each line before the press with each line after it. The nearest lines come first, and
  /// the screen's own borders last.
  ///
  /// `position` is the press's coordinate across the lines, and `along` is its coordinate along
  /// them. Only lines that reach to `along`, or nearly so, are used.
  private func pairs(
    of lines: [Line], around position: Double, passing along: Double, farBorder: Line
  ) -> [LinePair] {
    let room = pixels(Tuning.cornerRoom)
    // A negative overlap means that the line stops more than `room` short of the press.
    let passing = lines.filter { $0.overlap(along - room, along + room) >= 0 }
    let before = passing.filter { $0.position <= position }.suffix(Tuning.linesPerSide)
    let after = passing.filter { $0.position > position }.prefix(Tuning.linesPerSide)
    let nearBorder = Line(position: 0, span: farBorder.span)

    var pairs: [LinePair] = []
    for low in before.reversed() + [nearBorder] {
      for high in after + [farBorder] where high.position - low.position >= pixels(Line.shortest) {
        pairs.append(LinePair(low: low, high: high))
      }
    }
    return pairs
  }

  /// The rect between four lines, or nil if they leave too much of it open.
  private func rate(rows: LinePair, columns: LinePair) -> RatedRect? {
    let rect = Rect(
      minX: columns.low.position, minY: rows.low.position,
      maxX: columns.high.position, maxY: rows.high.position)

    let top = rows.low.overlap(rect.minX, rect.maxX) / rect.width
    let bottom = rows.high.overlap(rect.minX, rect.maxX) / rect.width
    let left = columns.low.overlap(rect.minY, rect.maxY) / rect.height
    let right = columns.high.overlap(rect.minY, rect.maxY) / rect.height
    let coverage = top + bottom + left + right
    guard coverage >= Tuning.totalCoverage,
      min(top, bottom, left, right) >= Tuning.sideCoverage,
      linesReachBorders(rows, from: rect.minX, to: rect.maxX, screenLength: bounds.width),
      linesReachBorders(columns, from: rect.minY, to: rect.maxY, screenLength: bounds.height)
    else { return nil }

    // Small rects come first, unless much of their outline is missing.
    let missing = max(0, Tuning.closedCoverage - coverage)
    return RatedRect(rect: rect, cost: rect.area * (1 + Tuning.missingSidePenalty * missing))
  }

  /// Whether both lines of a pair run up to each border of the screen that their rect touches. Only
  /// then can the border close the rect. `start` and `end` are the rect's ends along the lines.
  private func linesReachBorders(
    _ pair: LinePair, from start: Double, to end: Double, screenLength: Double
  ) -> Bool {
    let room = pixels(Tuning.borderRoom)
    let sharedStart = max(pair.low.span.lowerBound, pair.high.span.lowerBound)
    let sharedEnd = min(pair.low.span.upperBound, pair.high.span.upperBound)

    let startIsClosed = start > 0 || sharedStart <= room
    let endIsClosed = end < screenLength || sharedEnd >= screenLength - room
    return startIsClosed && endIsClosed
  }

  /// A photo's rect without the gutters along its sides. Where a photo is as dark as its gutter,
  /// the line that was found may be the edge of the next photo.
  private func withoutGutters(_ rect: Rect) -> Rect {
    let isPhoto = DominantColor(samples(in: rect)).share < Candidate.picturePlainness
    guard isPhoto else { return rect }

    let inner = rect.grown(by: -1)
    let gutters = Insets(
      top: gutterWidth { depth in Rect(inner.x, rect.minY + depth, inner.width, 0) },
      left: gutterWidth { depth in Rect(rect.minX + depth, inner.y, 0, inner.height) },
      bottom: gutterWidth { depth in Rect(inner.x, rect.maxY - depth, inner.width, 0) },
      right: gutterWidth { depth in Rect(rect.maxX - depth, inner.y, 0, inner.height) })
    return rect.inset(by: gutters)
  }

  /// The width of the gutter along one side. `line` gives the line at a depth inside that side.
  private func gutterWidth(line: (_ depth: Double) -> Rect) -> Double {
    // The outermost pixel may be antialiased, so the colour is taken from the second.
    let color = DominantColor(samples(along: line(1.5))).pixel
    func differingSamples(atDepth depth: Double) -> Int {
      samples(along: line(depth)).count { contrast($0, color) > Gutter.tolerance }
    }

    // The pixel at a depth has its centre at `depth + 0.5`, and the next pixel at `depth + 1.5`.
    let depths = stride(from: 1, through: pixels(Gutter.widest), by: 1)
    let end = depths.first { differingSamples(atDepth: $0 + 0.5) > Gutter.samplesAtEnd }
    guard let end, end > 1, differingSamples(atDepth: end + 1.5) > Gutter.samplesInPhoto else {
      return 0
    }
    return end
  }
}
