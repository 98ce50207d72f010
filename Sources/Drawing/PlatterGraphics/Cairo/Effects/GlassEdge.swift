import PlatterCore
import PlatterPicture

// The two things that glass does along its edge: it refracts what is behind it, and it catches a
// highlight. Both are worked out on a coarse grid, in a bitmap with one pixel for each cell.

/// A signed distance field, which tells how deep each cell of a grid lies inside a pane, and which
/// way is out. A pane is the shape that glass fills: a rounded rect, perhaps with a round button
/// joined to it. Lengths are in cells.
struct EdgeField {
  struct Sample {
    /// The centre of the cell.
    var point: Point
    /// The distance to the pane's edge, which is negative outside the pane.
    var depth: Double
    /// The direction from the cell out through the nearest edge.
    var normal: Point
  }

  /// A pane has Apple's continuous corners, which start to curve earlier than a circular arc does,
  /// but the field has circular ones. A circular corner bends light in about the same way when its
  /// radius is this many times larger.
  private static let cornerGrowth = 1.28
  /// Cells this far outside the pane are visited too, because enlarging blends them in. The
  /// distance is in points, or in cells if a cell is larger than a point.
  private static let overscan = 6.0

  /// The rect of the pane without its button.
  let body: Rect
  let cellsPerPoint: Double
  private let radius: Double
  /// The rect between the centres of the corners. The body's edge is `radius` away from it all
  /// round.
  private let core: Rect
  /// The bounds of a round button that is joined to the body.
  private let button: Rect?

  /// `leastRadius` is the smallest corner radius to use, in points. Refraction passes the width of
  /// the band in which it bends light, because with a smaller radius a crease would show along the
  /// corner's diagonal.
  init(_ pane: Pane, _ toGrid: Transform, leastRadius: Double) {
    body = toGrid.apply(pane.body.rect)
    button = pane.button.map(toGrid.apply)
    cellsPerPoint = toGrid.scaleFactor

    let wantedRadius = max(leastRadius, pane.body.radius * Self.cornerGrowth) * cellsPerPoint
    radius = min(wantedRadius, min(body.width, body.height) / 2)
    core = body.grown(by: -radius)
  }

  /// Visits the cells of a grid that lie less than `band` inside the edge, or just outside it.
  func forEachCell(
    columns: Int, rows: Int, within band: Double, _ visit: (_ x: Int, _ y: Int, Sample) -> Void
  ) {
    let outermostDepth = -Self.overscan * max(1, cellsPerPoint)

    for y in 0..<rows {
      let centerY = Double(y) + 0.5
      let deepColumns = columnsDeeper(than: band, atY: centerY)
      var x = 0
      while x < columns {
        let sample = sample(at: Point(Double(x) + 0.5, centerY))
        if sample.depth < band, sample.depth > outermostDepth { visit(x, y, sample) }

        x = deepColumns.contains(x) ? deepColumns.upperBound : x + 1
      }
    }
  }

  /// The columns of a row that are certain to lie deeper in the pane than `band`, and so can be
  /// skipped.
  private func columnsDeeper(than band: Double, atY y: Double) -> Range<Int> {
    // To be safe, one more cell is left on each side.
    let middle = body.grown(by: -band - 1)
    guard button == nil, y > middle.minY, y < middle.maxY else { return 0..<0 }

    let isBesideCorners = y < core.minY || y > core.maxY
    let inset = isBesideCorners ? max(band, radius) : band
    let start = (body.minX + inset + 1).saturatedInt + 1
    let end = (body.maxX - inset - 1).saturatedInt
    return start..<max(start, end)
  }

  private func sample(at point: Point) -> Sample {
    let nearest = Point(
      point.x.clamped(core.minX, core.maxX), point.y.clamped(core.minY, core.maxY))
    let inBody = Self.sample(at: point, inCircleAround: nearest, radius: radius)
    guard let button else { return inBody }

    // The depth is a smooth maximum of the depths in the body and in the button, so that the shapes
    // flow together. They blend where their depths differ by less than `softness`.
    let inButton = Self.sample(at: point, inCircleAround: button.center, radius: button.width / 2)
    let softness = button.width / 4
    let share = (0.5 + (inButton.depth - inBody.depth) / (2 * softness)).clamped(0, 1)
    let bulge = softness * share * (1 - share)
    return Sample(
      point: point,
      depth: inBody.depth.mixed(with: inButton.depth, share) + bulge,
      normal: inBody.normal.mixed(with: inButton.normal, share))
  }

  private static func sample(at point: Point, inCircleAround center: Point, radius: Double)
    -> Sample
  {
    let outward = point - center
    return Sample(point: point, depth: radius - outward.length, normal: outward.direction)
  }
}

extension Bitmap {
  /// How squarely an edge faces the light is measured from 0 to 1. That measure is multiplied by
  /// this gain, so that an edge that nearly faces the light is also lit at full strength.
  private static let lightGain = 1.1

  /// Redraws the cells along the pane's edge as the lens shows them. The nearer a cell is to the
  /// edge, the further inside the pane it takes its colour from, and the more of that colour comes
  /// from `rim`. `rim` and `body` both hold what is behind the pane, but `rim` is less blurred.
  mutating func refract(
    through lens: Material.Lens, of pane: Pane, _ toGrid: Transform,
    body: Plane, rim: Plane, tone: ToneMap
  ) {
    // On a small pane the whole lens shrinks, so that it ends at the middle.
    let depth = min(lens.depth, min(pane.body.rect.width, pane.body.rect.height) / 2)
    let band = depth * toGrid.scaleFactor
    let reach = lens.reach * depth / lens.depth * toGrid.scaleFactor

    let field = EdgeField(pane, toGrid, leastRadius: depth)
    field.forEachCell(columns: width, rows: height, within: band) { x, y, edge in
      let nearness = min(1, 1 - edge.depth / band)
      let source = edge.point - edge.normal * (reach * pow(nearness, lens.exponent))

      let soft = body.sample(source)
      let sharp = rim.sample(source)
      self[x, y] = tone(soft + (sharp - soft) * Float(nearness))
    }
  }

  /// The highlight's colour in the cells along the edge. Its alpha is the strength of the light.
  func light(of highlight: Material.Highlight, along field: EdgeField) -> Bitmap {
    let tone = ToneMap(highlight.tone, base: .black)
    let body = field.body
    var light = Bitmap(width: width, height: height)

    // The band is much wider than the highlight, so that enlarging blends no empty cell into the
    // highlight.
    let band = 3 * Material.Highlight.width * field.cellsPerPoint + 2
    field.forEachCell(columns: width, rows: height, within: band) { x, y, edge in
      // The edge's normal is bent toward that of an ellipse, so that the light changes along a
      // straight side too.
      let offset = edge.point - body.center
      let radial = Point(offset.x / body.width, offset.y / body.height)
      let normal = edge.normal + radial.direction

      // The light runs along the diagonal from the top left, and lights the edges at both ends of
      // the diagonal. `facing` is the cosine of the angle between the normal and that diagonal.
      let facing = abs(normal.x + normal.y) / max(normal.length * 2.0.squareRoot(), 1e-9)
      let strength = 1.0.mixed(with: min(1, facing * Self.lightGain), highlight.unevenness)

      let color = unpack(tone(unpack(self[x, y])))
      light[x, y] = pack(color * Float(strength))
    }
    return light
  }
}

extension Point {
  /// The offset of length 1 that points the same way. Zero stays zero.
  fileprivate var direction: Point { self * (1 / max(length, 1e-9)) }
}
