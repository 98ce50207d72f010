import PlatterCore

// A thing on a screen is either an area of even colour, as a bubble is, or a hole in such an
// area, as a photo is in the background around it. Either way the boundary of an even area, its
// *contour*, runs around the thing. The numbers are tuned; see `PressFinder`.
extension PixelGrid {
  /// How far neighbouring pixels of an even area may differ, in levels of 0 to 255. The search is
  /// run once with each tolerance. The first suits a clean page, the second a soft shadow, and the
  /// third a JPEG or a wallpaper.
  private static let evennessTolerances = [1, 4, 12]
  /// A *bump* is something that sticks out of a thing's body, such as a tail or a badge. This is
  /// how far it may stick out, in points.
  private static let longestBump = 24.0
  /// A straight stretch of a contour is a side of the body, and not part of a bump, if it is at
  /// least this percentage as long as the longest stretch near it.
  private static let sidePercent = 70
  /// The least width and height of a contour, in points. It is a little less than the smallest side
  /// of a thing, because a contour can lie inside the thing's edge.
  private static let smallestContour = RoundedBox.smallestShortSide - 2
  /// At any scale, a contour must also be this many pixels wide and tall.
  private static let fewestContourPixels = 4.0

  /// The columns or the rows that a contour spans.
  private struct Extent {
    let whole: Range<Int>
    let withoutBumps: Range<Int>
  }

  /// The bounds of each contour that surrounds a press. A contour with bumps gives a second rect,
  /// which leaves the bumps out.
  func contourRects(around press: Point) -> [Rect] {
    var rects: [Rect] = []
    for tolerance in Self.evennessTolerances {
      for rect in contourRects(x: Int(press.x), y: Int(press.y), tolerance: tolerance) {
        let isKnown = rects.contains { $0.matches(rect, within: 1) }
        if !isKnown { rects.append(rect) }
      }
    }
    return rects
  }

  /// The rects of the contours that surround the pixel at `x` and `y`, for one tolerance.
  private func contourRects(x: Int, y: Int, tolerance: Int) -> [Rect] {
    let contours = Contour.all(aroundX: x, y: y, end: width) { x, y in
      isEven(x, y, tolerance: tolerance)
    }

    var rects: [Rect] = []
    for contour in contours {
      var xsOfVerticalSteps: [Int] = []
      var ysOfHorizontalSteps: [Int] = []
      for step in contour.steps {
        if step.heading.isVertical {
          xsOfVerticalSteps.append(step.x)
        } else {
          ysOfHorizontalSteps.append(step.y)
        }
      }

      guard let columns = extent(of: xsOfVerticalSteps), let rows = extent(of: ysOfHorizontalSteps)
      else { continue }

      // The pixels on both sides of a thing's edge are uneven, so a contour misses the edge by one
      // pixel. The contour around an even area lies inside the edge, and the contour around a hole
      // lies outside it.
      let correction: Double = contour.isOuter ? 1 : -1
      let whole = Rect(columns: columns.whole, rows: rows.whole)
      let body = Rect(columns: columns.withoutBumps, rows: rows.withoutBumps)
      rects += [whole.grown(by: correction), body.grown(by: correction)]
    }
    return rects
  }

  /// The columns that a contour spans, given the x of each vertical step, or its rows, given the y
  /// of each horizontal step. It is nil when the contour is too small to be a thing.
  private func extent(of coordinates: [Int]) -> Extent? {
    guard let low = coordinates.min(), let high = coordinates.max(),
      Double(high - low) >= max(Self.fewestContourPixels, pixels(Self.smallestContour))
    else { return nil }

    // A straight side puts many steps at one coordinate, and a bump only a few.
    var stepCounts = [Int](repeating: 0, count: high - low + 1)
    for coordinate in coordinates { stepCounts[coordinate - low] += 1 }

    /// How far in from one end the body's side lies. The counts run from that end inward.
    func bumpLength(_ countsFromOutside: [Int]) -> Int {
      let most = countsFromOutside.max() ?? 0
      return countsFromOutside.firstIndex { $0 * 100 >= most * Self.sidePercent } ?? 0
    }

    // A bump is looked for only in the outer third at each end, so that some body is always left.
    let outerThird = stepCounts.count / 3
    let reach = pixels(Self.longestBump).saturatedInt.clamped(1, outerThird)
    let lowBump = bumpLength(Array(stepCounts.prefix(reach)))
    let highBump = bumpLength(stepCounts.suffix(reach).reversed())

    let bodyStart = low + lowBump
    let bodyEnd = high - highBump
    return Extent(whole: low..<high, withoutBumps: bodyStart..<bodyEnd)
  }
}

extension Rect {
  fileprivate init(columns: Range<Int>, rows: Range<Int>) {
    let origin = Point(Double(columns.lowerBound), Double(rows.lowerBound))
    self.init(origin: origin, size: Size(Double(columns.count), Double(rows.count)))
  }
}
