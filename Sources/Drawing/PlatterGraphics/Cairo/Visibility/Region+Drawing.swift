import PlatterCore
import PlatterPicture

// Finds the cells of the `VisibilityFilter`'s grid that a shape or an image paints. That grid is a
// fine raster over the picture, on which visibility is worked out. A cell counts when its centre is
// painted, so two shapes that meet leave no cell between them.
extension Region {
  /// The cells within `limit` that the shape paints. `toCells` maps the shape to the grid.
  convenience init(_ shape: Shape, toCells: Transform, within limit: Rect) {
    var polygons = shape.path.applying(toCells).polygons
    if case .stroke(let width) = shape.style {
      let radius = width * toCells.scaleFactor / 2
      polygons = polygons.flatMap { Self.stroke(along: $0, radius: radius) }
    }

    let edges = polygons.flatMap(Edge.all(around:))
    self.init(Self.scan(edges, isEvenOdd: shape.style == .evenOddFill, within: limit))
  }

  /// The cells within `limit` that the opaque pixels of the bitmap paint.
  convenience init(opaquePartOf bitmap: Bitmap, toCells: Transform, within limit: Rect) {
    let stretches = bitmap.isOpaque ? [bitmap.bounds] : bitmap.opaqueStretches
    let rects = stretches.map { stretch in
      PixelRect(centersIn: toCells.apply(stretch).intersection(limit))
    }
    self.init(rects)
  }

  /// Polygons that together make a stroke with round joins: a rectangle for each segment and a disc
  /// for each point. They all run clockwise, so that the non-zero fill rule leaves no hole where
  /// they overlap.
  private static func stroke(along points: [Point], radius: Double) -> [Polygon] {
    var polygons = points.flatMap { Path(circleAt: $0, radius: radius).polygons }
    for (start, end) in zip(points, points.dropFirst()) where start != end {
      let heading = end - start
      let side = Point(heading.y, -heading.x) * (radius / heading.length)
      polygons.append([start + side, end + side, end - side, start - side])
    }
    return polygons
  }

  /// A scanline fill. The edges that cross a row divide it into stretches, and the fill rule tells
  /// which stretches are inside.
  private static func scan(_ edges: [Edge], isEvenOdd: Bool, within limit: Rect) -> [PixelRect] {
    let area = PixelRect(centersIn: limit)
    // The edges that start highest come last, so that they can be taken off the end.
    var waiting = edges.sorted { $0.firstRow > $1.firstRow }
    var crossing: [Edge] = []
    var rects: [PixelRect] = []

    var row = area.y
    while row < area.maxY {
      while let edge = waiting.last, edge.firstRow <= row {
        crossing.append(waiting.removeLast())
      }
      crossing.removeAll { $0.endRow <= row }
      crossing.sort { $0.x(inRow: row) < $1.x(inRow: row) }

      // If every edge that crosses this row is vertical, the rows below are alike until an edge
      // starts or ends, and are all handled at once. A slanted edge allows only one row at a time.
      var nextRow = min(area.maxY, waiting.last?.firstRow ?? .max)
      for edge in crossing {
        nextRow = min(nextRow, edge.slope == 0 ? edge.endRow : row + 1)
      }

      // The winding number adds up the directions of the edges that have been passed in this row.
      var winding = 0
      for (left, right) in zip(crossing, crossing.dropFirst()) {
        winding += left.direction
        let isInside = isEvenOdd ? !winding.isMultiple(of: 2) : winding != 0
        guard isInside else { continue }

        let start = max(area.x, firstCell(from: left.x(inRow: row)))
        let end = min(area.maxX, firstCell(from: right.x(inRow: row)))
        rects.append(PixelRect(x: start, y: row, width: end - start, height: nextRow - row))
      }
      row = nextRow
    }
    return rects
  }
}

/// The first row or column whose centre is at `position` or beyond it.
private func firstCell(from position: Double) -> Int {
  (position - 0.5).rounded(.up).saturatedInt
}

/// A side of a polygon, with the rows whose centres it crosses.
private struct Edge {
  let top: Point
  /// How far the edge moves to the right in one row.
  let slope: Double
  let firstRow: Int
  /// The first row below the edge.
  let endRow: Int
  /// 1 if the polygon runs down this side, and -1 if it runs up.
  let direction: Int

  static func all(around polygon: Polygon) -> [Edge] {
    polygon.sides.compactMap { start, end in Edge(from: start, to: end) }
  }

  /// Nil when the edge crosses no row's centre.
  private init?(from start: Point, to end: Point) {
    let runsDown = start.y < end.y
    let bottom = runsDown ? end : start
    top = runsDown ? start : end
    direction = runsDown ? 1 : -1

    firstRow = firstCell(from: top.y)
    endRow = firstCell(from: bottom.y)
    guard firstRow < endRow else { return nil }
    slope = (bottom.x - top.x) / (bottom.y - top.y)
  }

  func x(inRow row: Int) -> Double { top.x + (Double(row) + 0.5 - top.y) * slope }
}

extension PixelRect {
  /// The cells whose centres lie in the rect, which may be none.
  init(centersIn rect: Rect) {
    let left = firstCell(from: rect.minX)
    let top = firstCell(from: rect.minY)
    self.init(
      x: left,
      y: top,
      width: firstCell(from: rect.maxX) - left,
      height: firstCell(from: rect.maxY) - top)
  }
}

extension Bitmap {
  /// Each unbroken stretch of opaque pixels in a row.
  fileprivate var opaqueStretches: [Rect] {
    // Alpha is the top byte, so one comparison tells whether a pixel is opaque.
    let leastOpaquePixel: UInt32 = 0xff00_0000
    var stretches: [Rect] = []
    _ = read { pixels in
      for y in 0..<height {
        let row = pixels.base + y * width
        var x = 0
        while x < width {
          let start = x
          while x < width, row[x] >= leastOpaquePixel { x &+= 1 }
          if x > start { stretches.append(Rect(Double(start), Double(y), Double(x - start), 1)) }
          x &+= 1
        }
      }
    }
    return stretches
  }
}
