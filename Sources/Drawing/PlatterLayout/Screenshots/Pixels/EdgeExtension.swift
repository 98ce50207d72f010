import PlatterCore

// When a picture is scaled, the pixels just outside a shape blend into its edge. Continuing the
// shape's own colours outward first keeps the background around the shape from showing as a fringe.
extension PixelGrid {
  /// The unbroken stretches of one row, as ranges of columns from left to right.
  private typealias Runs = [Range<Int>]

  /// Copies an area, with each pixel that is not kept replaced by the nearest one that is.
  ///
  /// - Parameters:
  ///   - area: The whole pixels to copy.
  ///   - shape: Only pixels inside it are kept.
  ///   - band: Only rows between its top and its bottom are kept.
  ///   - droppingEdge: Whether to leave out the shape's outermost pixels too, which antialiasing
  ///     has mixed with the colour behind them.
  func extendedPixels(
    in area: Rect, keeping shape: Path, within band: Rect, droppingEdge: Bool
  ) -> Bitmap {
    let left = area.x.saturatedInt
    let top = area.y.saturatedInt
    let width = area.width.saturatedInt
    let height = area.height.saturatedInt

    // Dropping a row's edge needs the rows above and below it. So `inside` has one extra row at
    // each end, and row `n` of the area is `inside[n + 1]`.
    let inside = Self.runs(inside: shape, rows: (top - 1)..<(top + height + 1))
    let kept = (0..<height).map { row -> Runs in
      let y = Double(top + row) + 0.5
      guard y > band.minY, y < band.maxY else { return [] }
      guard droppingEdge else { return inside[row + 1] }
      return Self.eroded(inside[row + 1], above: inside[row], below: inside[row + 2])
    }
    let keptRows = kept.indices.filter { !kept[$0].isEmpty }

    var bitmap = Bitmap(width: width, height: height)
    bitmap.pixels.withUnsafeMutableBufferPointer { buffer in
      guard let target = buffer.baseAddress else { return }
      let columns = left..<(left + width)
      for y in 0..<height {
        // Rows above or below all the kept rows repeat the first or the last of those.
        let nearestRow = y.clamped(keptRows.first ?? y, keptRows.last ?? y)
        // A row with no kept pixel is copied as it is.
        let runs = kept[nearestRow].isEmpty ? [columns] : kept[nearestRow]
        copy(columns, ofRow: top + nearestRow, keeping: runs, to: target + y * width)
      }
    }
    return bitmap
  }

  /// Copies part of a row. A pixel outside the runs takes the colour of the nearest end of a run.
  private func copy(
    _ columns: Range<Int>, ofRow row: Int, keeping runs: Runs,
    to target: UnsafeMutablePointer<UInt32>
  ) {
    let left = columns.lowerBound
    var column = left
    for (index, run) in runs.enumerated() {
      // Two runs each fill half of the gap between them.
      var end = columns.upperBound
      if index + 1 < runs.count {
        end = min((run.upperBound + runs[index + 1].lowerBound) / 2, end)
      }

      let first = run.lowerBound
      let last = run.upperBound - 1
      while column < end {
        var source = column > last ? last : column
        if column < first { source = first }
        target[column &- left] = self[source, row]
        column &+= 1
      }
    }
  }

  /// Shrinks a row's runs to the pixels that have a neighbour in a run on all four sides.
  private static func eroded(_ runs: Runs, above: Runs, below: Runs) -> Runs {
    var interior = runs
    for neighbors in [above, below] {
      let overlaps = interior.flatMap { run in neighbors.map { $0.clamped(to: run) } }
      // A pixel is taken off each end of a run below, which leaves nothing of a run of two or fewer.
      interior = overlaps.filter { $0.count > 2 }
    }
    return interior.map { $0.dropFirst().dropLast() }
  }

  /// For each row, the runs of pixels whose centres are inside any of a shape's outlines.
  private static func runs(inside shape: Path, rows: Range<Int>) -> [Runs] {
    var merged = [Runs](repeating: [], count: rows.count)
    for polygon in shape.flattened {
      for (row, runs) in runs(inside: polygon, rows: rows).enumerated() {
        merged[row] = merged[row].isEmpty ? runs : union(of: merged[row] + runs)
      }
    }
    return merged
  }

  private static func union(of runs: Runs) -> Runs {
    var union: Runs = []
    for run in runs.sorted(by: { $0.lowerBound < $1.lowerBound }) {
      if let last = union.last, run.lowerBound <= last.upperBound {
        union[union.count - 1] = last.lowerBound..<max(last.upperBound, run.upperBound)
      } else {
        union.append(run)
      }
    }
    return union
  }

  /// For each row, the runs of pixels whose centres are inside a polygon by the even-odd rule.
  private static func runs(inside polygon: [Point], rows: Range<Int>) -> [Runs] {
    /// The first pixel whose centre is at or after a coordinate.
    func pixel(after coordinate: Double) -> Int { (coordinate - 0.5).rounded(.up).saturatedInt }

    var crossings = [[Int]](repeating: [], count: rows.count)
    for (start, end) in zip(polygon, polygon.dropFirst() + polygon.prefix(1)) {
      let crossedRows = pixel(after: min(start.y, end.y))..<pixel(after: max(start.y, end.y))
      for row in crossedRows.clamped(to: rows) {
        let distanceDown = Double(row) + 0.5 - start.y
        let x = start.x + (end.x - start.x) * distanceDown / (end.y - start.y)
        crossings[row - rows.lowerBound].append(pixel(after: x))
      }
    }

    return crossings.map { unsorted in
      // The crossings pair up: a row enters the shape at one, and leaves it at the next.
      let columns = unsorted.sorted()
      let runs = stride(from: 1, to: columns.count, by: 2).map { columns[$0 - 1]..<columns[$0] }
      return runs.filter { !$0.isEmpty }
    }
  }
}
