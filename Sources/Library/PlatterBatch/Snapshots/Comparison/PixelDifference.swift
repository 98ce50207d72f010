import PlatterCore
import PlatterGraphics

/// How far two pictures may differ and still match. By default, not at all.
package struct Tolerance: Sendable {
  /// A pixel counts as changed when a channel is off by more than this, out of 255.
  package var levels: Int
  /// How many pixels may be changed.
  package var pixels: Int

  package init(levels: Int = 0, pixels: Int = 0) {
    self.levels = max(0, levels)
    self.pixels = max(0, pixels)
  }
}

/// A pixel-by-pixel comparison of two pictures. A pixel's change is the largest difference in any
/// of its channels, in levels from 0 to 255. Pixels have premultiplied alpha, so the colour of a
/// fully transparent pixel does not count.
package struct PixelDifference: Sendable {
  let expected: Bitmap
  let actual: Bitmap
  let tolerance: Tolerance
  /// How many pixels differ by more than the tolerance, in the area that both pictures cover.
  package private(set) var changedPixels = 0
  /// The largest change of any pixel, tolerated or not.
  package private(set) var largestChange = 0
  /// The bounding box of the changed pixels.
  package private(set) var bounds: Rect?
  /// The change of each pixel in the area that both pictures cover, row by row.
  private var changes: [UInt8]
  /// The largest of `changes` in each row.
  private var largestByRow: [UInt8]

  package init(expected: Bitmap, actual: Bitmap, tolerance: Tolerance = Tolerance()) {
    self.expected = expected
    self.actual = actual
    self.tolerance = tolerance

    let height = min(expected.height, actual.height)
    changes = Array(repeating: 0, count: min(expected.width, actual.width) * height)
    largestByRow = Array(repeating: 0, count: height)
    for y in 0..<height { compareRow(y) }
  }

  var sharedWidth: Int { min(expected.width, actual.width) }

  private mutating func compareRow(_ y: Int) {
    let width = sharedWidth
    let tolerated = UInt8(clamping: tolerance.levels)
    let old = expected.pixels[(y * expected.width)...]
    let new = actual.pixels[(y * actual.width)...]

    let tally = changes.withUnsafeMutableBufferPointer { changes -> RowTally? in
      guard let row = changes.baseAddress?.advanced(by: y * width) else { return nil }
      let differs = old.withUnsafeBytes { old in
        new.withUnsafeBytes { new in Self.measure(from: old, to: new, count: width, into: row) }
      }
      return differs ? RowTally(of: row, count: width, tolerated: tolerated) : nil
    }
    guard let tally else { return }

    largestByRow[y] = tally.largest
    largestChange = max(largestChange, Int(tally.largest))
    changedPixels += tally.changedCount
    guard let columns = tally.changedColumns else { return }

    let line = Rect(Double(columns.lowerBound), Double(y), Double(columns.count), 1)
    bounds = bounds?.union(line) ?? line
  }

  /// Writes the change of each of `count` four-byte pixels. Returns false, and writes nothing, if
  /// the rows are identical. The loop compiles without calls or branches, so that it vectorises.
  @inline(never)
  private static func measure(
    from old: UnsafeRawBufferPointer, to new: UnsafeRawBufferPointer, count: Int,
    into changes: UnsafeMutablePointer<UInt8>
  ) -> Bool {
    guard let old = old.baseAddress?.assumingMemoryBound(to: UInt8.self),
      let new = new.baseAddress?.assumingMemoryBound(to: UInt8.self),
      memcmp(old, new, count * 4) != 0
    else { return false }

    @inline(__always) func larger(_ a: UInt8, _ b: UInt8) -> UInt8 { a > b ? a : b }
    @inline(__always) func change(at byte: Int) -> UInt8 {
      old[byte] > new[byte] ? old[byte] &- new[byte] : new[byte] &- old[byte]
    }

    var x = 0
    while x < count {
      let blueOrGreen = larger(change(at: x &* 4), change(at: x &* 4 &+ 1))
      let redOrAlpha = larger(change(at: x &* 4 &+ 2), change(at: x &* 4 &+ 3))
      changes[x] = larger(blueOrGreen, redOrAlpha)
      x &+= 1
    }
    return true
  }

  var isSameSize: Bool { expected.width == actual.width && expected.height == actual.height }

  /// Pictures of different sizes never match, whatever the tolerance.
  package var isMatch: Bool { isSameSize && changedPixels <= tolerance.pixels }

  package var summary: String {
    guard isSameSize else {
      let oldSize = "\(expected.width) x \(expected.height)"
      let newSize = "\(actual.width) x \(actual.height)"
      return "the size changed from \(oldSize) to \(newSize) pixels"
    }
    if largestChange == 0 { return "the pixels are the same" }

    let amount = "by up to \(largestChange) of 255 levels"
    guard let bounds else { return "pixels differ \(amount)" }

    let percent = 100 * Double(changedPixels) / Double(actual.pixels.count)
    let share = percent < 0.01 ? "under 0.01%" : percent.decimal() + "%"
    let size = "\(bounds.width.decimal()) x \(bounds.height.decimal())"
    let origin = "\(bounds.x.decimal()), \(bounds.y.decimal())"
    return "\(changedPixels.counting("pixel")) (\(share)) changed \(amount),"
      + " within \(size) at \(origin)"
  }

  /// Calls `body` with a pointer to the `sharedWidth` changes of row `y`. Does nothing if no change
  /// in the row exceeds `levels`.
  func withChanges(inRow y: Int, over levels: Int, _ body: (UnsafePointer<UInt8>) -> Void) {
    guard y < largestByRow.count, largestByRow[y] > levels else { return }

    changes.withUnsafeBufferPointer { changes in
      if let start = changes.baseAddress { body(start + y * sharedWidth) }
    }
  }

  /// Whether `frame` holds a pixel that differs by more than `levels`, and for which `counts` is
  /// true.
  func hasChange(over levels: Int, in frame: Rect, where counts: (Point) -> Bool) -> Bool {
    let shared = Rect(0, 0, Double(sharedWidth), Double(largestByRow.count))
    guard frame.overlaps(shared) else { return false }

    let area = frame.intersection(shared)
    let columns = Int(area.minX)..<min(sharedWidth, Int(area.maxX) + 1)
    let rows = Int(area.minY)..<min(largestByRow.count, Int(area.maxY) + 1)
    for y in rows where largestByRow[y] > levels {
      for x in columns where changes[y * sharedWidth + x] > levels {
        let pixel = Point(Double(x), Double(y))
        if frame.contains(pixel), counts(pixel) { return true }
      }
    }
    return false
  }
}

/// The changes in one row of pixels.
private struct RowTally {
  let largest: UInt8
  /// How many pixels differ by more than is tolerated.
  let changedCount: Int
  /// From the first changed pixel to the last.
  let changedColumns: ClosedRange<Int>?

  @inline(never)
  init(of changes: UnsafePointer<UInt8>, count: Int, tolerated: UInt8) {
    var largest: UInt8 = 0
    // No row has more pixels than 16 bits can count, and a short counter vectorises better.
    var changedCount: UInt16 = 0
    var x = 0
    while x < count {
      largest = changes[x] > largest ? changes[x] : largest
      changedCount &+= changes[x] > tolerated ? 1 : 0
      x &+= 1
    }
    self.largest = largest
    self.changedCount = Int(changedCount)

    let row = UnsafeBufferPointer(start: changes, count: count)
    guard changedCount > 0,
      let first = row.firstIndex(where: { $0 > tolerated }),
      let last = row.lastIndex(where: { $0 > tolerated })
    else {
      changedColumns = nil
      return
    }
    changedColumns = first...last
  }
}
