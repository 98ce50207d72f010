/// An outline of lines and cubic curves.
package struct Path: Sendable, Hashable {
  package enum Element: Sendable, Hashable {
    case move(Point)
    case line(Point)
    /// A cubic Bézier curve: its two control points, and then its end.
    case curve(Point, Point, Point)
    case close
  }

  package private(set) var elements: [Element] = []

  package init() {}

  package init(_ rect: Rect) {
    self.init(polygon: rect.corners)
  }

  package init(polyline points: [Point]) {
    elements = points.enumerated().map { index, point in index == 0 ? .move(point) : .line(point) }
  }

  package init(polygon points: [Point]) {
    self.init(polyline: points)
    close()
  }

  package init(circleAt center: Point, radius: Double) {
    move(to: center + Point(radius, 0))
    addArc(center: center, radius: radius, from: 0, to: 2 * .pi)
    close()
  }

  package var isEmpty: Bool { elements.isEmpty }

  /// Whether it is a rect with square corners, in the form that `init(_:)` gives: a move, three
  /// lines and a close.
  package var isRect: Bool {
    guard elements.count == 5,
      case .move(let start) = elements[0],
      case .line(let opposite) = elements[2]
    else { return false }

    return elements[1] == .line(Point(opposite.x, start.y))
      && elements[3] == .line(Point(start.x, opposite.y))
  }

  package mutating func move(to point: Point) { elements.append(.move(point)) }
  package mutating func line(to point: Point) { elements.append(.line(point)) }
  package mutating func close() { elements.append(.close) }
  package mutating func append(_ other: Path) { elements += other.elements }

  package mutating func curve(_ first: Point, _ second: Point, to end: Point) {
    elements.append(.curve(first, second, end))
  }

  /// Continues along a circle from the current point, which must be at the angle `start`.
  /// Angles are radians, clockwise on screen from the right.
  package mutating func addArc(center: Point, radius: Double, from start: Double, to end: Double) {
    // One cubic curve follows a circle closely for up to a quarter turn.
    let quarterTurns = abs(end - start) / (.pi / 2)
    // An exact number of quarter turns must not gain a curve through a rounding error.
    let roundingError = 1e-9
    let curvesNeeded = (quarterTurns - roundingError).rounded(.up).saturatedInt
    let curvesInTwoTurns = 8
    let curveCount = curvesNeeded.clamped(1, curvesInTwoTurns)

    let step = (end - start) / Double(curveCount)
    // A handle is the line from an end of a curve to its control point. With handles of this
    // length, in radii, the middle of each curve lies on the circle.
    let handle = 4 / 3 * tan(step / 4)

    for index in 0..<curveCount {
      // The curve is worked out on the unit circle, and then scaled and moved into place.
      let from = Point(angle: start + step * Double(index))
      let to = Point(angle: start + step * Double(index + 1))
      let firstControl = from + from.turnedClockwise * handle
      let secondControl = to - to.turnedClockwise * handle
      curve(
        center + firstControl * radius, center + secondControl * radius, to: center + to * radius)
    }
  }

  package func applying(_ transform: Transform) -> Path {
    guard transform != .identity else { return self }

    var result = Path()
    result.elements = elements.map { element in
      switch element {
      case .move(let point): .move(transform.apply(point))
      case .line(let point): .line(transform.apply(point))
      case .curve(let first, let second, let end):
        .curve(transform.apply(first), transform.apply(second), transform.apply(end))
      case .close: .close
      }
    }
    return result
  }

  /// The exclusive or of this path and the rect: a fill covers the area that lies in only one of
  /// them. If one lies inside the other, the inner shape becomes a hole. This path must run
  /// clockwise.
  package func toggling(_ rect: Rect) -> Path {
    // Mirroring the rect makes it run anticlockwise, so the windings cancel where the two overlap.
    var path = Path(rect).applying(.scale(x: -1, y: 1, about: rect.center))
    path.append(self)
    return path
  }

  /// The bounding box of all points, control points included.
  package var bounds: Rect {
    var low = Point(.infinity, .infinity)
    var high = Point(-.infinity, -.infinity)
    func include(_ point: Point) {
      low = Point(min(low.x, point.x), min(low.y, point.y))
      high = Point(max(high.x, point.x), max(high.y, point.y))
    }

    for element in elements {
      switch element {
      case .move(let point), .line(let point):
        include(point)
      case .curve(let first, let second, let end):
        include(first)
        include(second)
        include(end)
      case .close:
        break
      }
    }

    let hasNoPoints = low.x > high.x
    return hasNoPoints ? .zero : Rect(minX: low.x, minY: low.y, maxX: high.x, maxY: high.y)
  }

  /// Each subpath as a list of points, with curves cut into short lines.
  package var flattened: [[Point]] {
    var outlines: [[Point]] = []
    for element in elements {
      switch element {
      case .move(let point):
        outlines.append([point])
      case .line(let point):
        guard !outlines.isEmpty else { continue }
        outlines[outlines.count - 1].append(point)
      case .curve(let first, let second, let end):
        guard let start = outlines.last?.last else { continue }
        outlines[outlines.count - 1] += Self.pointsAlongCurve(start, first, second, end)
      case .close:
        break
      }
    }
    return outlines
  }

  /// Points along a cubic curve, without its start, found by de Casteljau's algorithm.
  private static func pointsAlongCurve(
    _ start: Point, _ first: Point, _ second: Point, _ end: Point
  ) -> [Point] {
    let linesPerCurve = 8
    return (1...linesPerCurve).map { step in
      let progress = Double(step) / Double(linesPerCurve)
      let early = start.mixed(with: first, progress)
      let middle = first.mixed(with: second, progress)
      let late = second.mixed(with: end, progress)

      let tangentStart = early.mixed(with: middle, progress)
      let tangentEnd = middle.mixed(with: late, progress)
      return tangentStart.mixed(with: tangentEnd, progress)
    }
  }

  /// Whether a fill by the non-zero rule covers the point.
  ///
  /// The winding number is counted along a ray from the point to the right. An edge that crosses
  /// the ray downward adds one, and an edge that crosses it upward subtracts one.
  package func contains(_ point: Point) -> Bool {
    var winding = 0
    for outline in flattened {
      let nextPoints = outline.dropFirst() + outline.prefix(1)
      for (from, to) in zip(outline, nextPoints) {
        let spansTheRay = (from.y <= point.y) != (to.y <= point.y)
        guard spansTheRay else { continue }

        let crossingX = from.x + (to.x - from.x) * (point.y - from.y) / (to.y - from.y)
        if crossingX > point.x { winding += to.y > from.y ? 1 : -1 }
      }
    }
    return winding != 0
  }
}

extension Point {
  /// The point on the unit circle at an angle in radians.
  fileprivate init(angle: Double) {
    self.init(cos(angle), sin(angle))
  }

  /// This offset after a quarter turn, clockwise on screen.
  var turnedClockwise: Point { Point(-y, x) }
}
