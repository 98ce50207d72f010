import PlatterCodecs
import PlatterCore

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

/// Two pictures, compared. Pixels are premultiplied, so colour counts as far as it can be seen:
/// not at all under zero alpha.
package struct PixelDifference: Sendable {
  let expected: Bitmap
  let actual: Bitmap
  let tolerance: Tolerance
  /// Beyond the tolerance, in the area that both pictures cover.
  package private(set) var changedPixels = 0
  /// In any channel of any pixel, tolerated or not.
  package private(set) var largestChange = 0
  /// Around the changed pixels.
  package private(set) var bounds: Rect?

  package init(expected: Bitmap, actual: Bitmap, tolerance: Tolerance = Tolerance()) {
    self.expected = expected
    self.actual = actual
    self.tolerance = tolerance
    var (count, largest) = (0, 0)
    var (left, top, right, bottom) = (Int.max, Int.max, 0, 0)
    forEachChange { x, y, levels in
      largest = max(largest, levels)
      guard levels > tolerance.levels else { return }
      count += 1
      (left, top, right, bottom) = (min(left, x), min(top, y), max(right, x + 1), y + 1)
    }
    (changedPixels, largestChange) = (count, largest)
    if count > 0 {
      bounds = Rect(Double(left), Double(top), Double(right - left), Double(bottom - top))
    }
  }

  var isSameSize: Bool { (expected.width, expected.height) == (actual.width, actual.height) }

  /// No tolerance excuses another size.
  package var isMatch: Bool { isSameSize && changedPixels <= tolerance.pixels }

  package var summary: String {
    guard isSameSize else {
      return "the size changed from \(expected.width) x \(expected.height)"
        + " to \(actual.width) x \(actual.height) pixels"
    }
    let amount = "by up to \(largestChange) of 255 levels"
    guard let bounds else {
      return largestChange == 0 ? "the pixels are the same" : "pixels differ \(amount)"
    }
    let share = 100 * Double(changedPixels) / Double(actual.pixels.count)
    let percent = share < 0.01 ? "under 0.01" : share.decimal()
    return "\(changedPixels.counting("pixel")) (\(percent)%) changed \(amount), within"
      + " \(bounds.width.decimal()) x \(bounds.height.decimal())"
      + " at \(bounds.x.decimal()), \(bounds.y.decimal())"
  }

  /// Visits each unequal pixel of the shared area, row by row.
  func forEachChange(_ visit: (_ x: Int, _ y: Int, _ levels: Int) -> Void) {
    let width = min(expected.width, actual.width)
    expected.pixels.withUnsafeBufferPointer { old in
      actual.pixels.withUnsafeBufferPointer { new in
        guard let old = old.baseAddress, let new = new.baseAddress else { return }
        for y in 0..<min(expected.height, actual.height) {
          let (oldRow, newRow) = (old + y * expected.width, new + y * actual.width)
          guard memcmp(oldRow, newRow, width * 4) != 0 else { continue }
          for x in 0..<width where oldRow[x] != newRow[x] {
            visit(x, y, Bitmap.distance(oldRow[x], newRow[x]))
          }
        }
      }
    }
  }
}
