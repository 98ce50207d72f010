import PlatterCore
import PlatterPicture

// A long press lifts the pressed item off the page. When the page is a screenshot, that leaves a
// hole, which a patch fills.
//
// The hole is cut into cells. A colour is read just outside each end of every row and column of
// cells, and each cell blends the four colours at the ends of its row and its column, weighing the
// nearer ones more.
extension Canvas {
  /// In points, the side of a cell.
  private static let patchCellSize = 12.0
  private static let mostPatchCellsPerSide = 64

  func patch(over frame: Rect, pixelsPerPoint scale: Double) -> EffectImage? {
    guard let hole = PixelRect(covering: frame.intersection(stage))?.rect else { return nil }

    func cells(across length: Double) -> Int {
      let count = (length / (Self.patchCellSize * scale)).rounded(.up).saturatedInt
      return count.clamped(1, Self.mostPatchCellsPerSide)
    }
    let columns = cells(across: hole.width)
    let rows = cells(across: hole.height)

    let border = read { pixels in
      let reader = BorderReader(pixels: pixels, stage: stage, pixelsPerPoint: scale)
      return reader.border(around: hole, columns: columns, rows: rows)
    }
    guard let bitmap = border?.filling() else { return nil }
    return EffectImage(bitmap: bitmap, frame: hole)
  }
}

/// The colours around a hole, one for each cell along each side. Nil where none could be read.
private struct Border {
  typealias Side = [SIMD4<Float>?]

  let top: Side
  let bottom: Side
  let left: Side
  let right: Side

  /// Colours whose channels differ by less than this, out of 255, count as the same background.
  private static let sameColorTolerance: Float = 12
  /// The border's median colour is mixed into every cell with this tiny weight. It shows only in a
  /// cell for which none of the four sides could be read.
  private static let fallbackWeight: Float = 1e-6

  /// One pixel for each cell of the hole. Nil if no colour at all could be read.
  func filling() -> Bitmap? {
    let known = (top + bottom + left + right).compactMap { $0 }
    guard let medianColor = median(known) else { return nil }

    func isNearMedian(_ color: SIMD4<Float>) -> Bool {
      difference(color, medianColor) < Self.sameColorTolerance
    }
    // The page counts as plain if more than half of the border is near the median colour.
    let isPlainPage = known.count(where: isNearMedian) * 2 > known.count

    var bitmap = Bitmap(width: top.count, height: left.count)
    for row in left.indices {
      for column in top.indices {
        var sum = medianColor * Self.fallbackWeight
        var totalWeight = Self.fallbackWeight
        func add(_ color: SIMD4<Float>?, cellsAway distance: Int) {
          guard var color else { return }

          // On a plain page, any other colour belongs to a neighbouring item, and would leave a
          // streak in the patch.
          if isPlainPage, !isNearMedian(color) { color = medianColor }
          // The half measures the distance from the cell's centre.
          let weight = 1 / (Float(distance) + 0.5)
          sum += color * weight
          totalWeight += weight
        }

        add(top[column], cellsAway: row)
        add(bottom[column], cellsAway: left.count - 1 - row)
        add(left[row], cellsAway: column)
        add(right[row], cellsAway: top.count - 1 - column)
        bitmap[column, row] = pack(sum / totalWeight)
      }
    }
    return bitmap
  }
}

/// Reads the colours around a hole from what is drawn so far.
private struct BorderReader {
  let pixels: PixelView
  /// The part of the canvas from which colours may be taken.
  let stage: Rect
  let pixelsPerPoint: Double

  /// Where a cell's side is sampled, as shares of its length.
  private static let placesAlongCell = [0.1, 0.3, 0.5, 0.7, 0.9]
  /// How far outside the hole samples are taken, in points. There are several distances, so that a
  /// thin line along the hole's edge cannot decide the median.
  private static let distances = [1.0, 2.5, 4]

  func border(around hole: Rect, columns: Int, rows: Int) -> Border {
    func x(at share: Double) -> Double { hole.x + share * hole.width }
    func y(at share: Double) -> Double { hole.y + share * hole.height }

    return Border(
      top: side(cells: columns) { share, distance in Point(x(at: share), hole.minY - distance) },
      bottom: side(cells: columns) { share, distance in Point(x(at: share), hole.maxY + distance) },
      left: side(cells: rows) { share, distance in Point(hole.minX - distance, y(at: share)) },
      right: side(cells: rows) { share, distance in Point(hole.maxX + distance, y(at: share)) })
  }

  /// The median colour beside each cell of one side. `point` gives the place that lies `share` of
  /// the way along the side, and `distance` pixels outside the hole.
  private func side(cells: Int, point: (_ share: Double, _ distance: Double) -> Point)
    -> Border.Side
  {
    // Half a pixel is the distance to the centre of the nearest pixel outside the hole.
    let distances = Self.distances.map { max(0.5, $0 * pixelsPerPoint) }
    return (0..<cells).map { cell in
      let points = Self.placesAlongCell.flatMap { place in
        let share = (Double(cell) + place) / Double(cells)
        return distances.map { distance in point(share, distance) }
      }
      return median(points.compactMap(opaqueColor(at:)))
    }
  }

  private func opaqueColor(at point: Point) -> SIMD4<Float>? {
    guard stage.contains(point) else { return nil }

    let color = unpack(pixels[Int(point.x), Int(point.y)])
    let alpha = color[3]
    return alpha == 255 ? color : nil
  }
}
