import PlatterCore

/// How a pass over a picture's rows ended.
enum ScanlinesOutcome {
  case complete
  /// The rows were RGB, and the pass stopped at a pixel that is not opaque. The picture must be
  /// encoded again as RGBA.
  case needsAlpha
}

/// A picture's rows in the form that PNG compresses: a byte that names the filter, and then the
/// difference between each sample and what Paeth's predictor guesses from its neighbours.
protocol Scanlines {
  /// In bytes.
  var rowLength: Int { get }

  /// Calls `body` with each row, which is valid only during that call and is followed by
  /// `RowFilter.padding` zeros.
  @discardableResult
  func forEachRow(_ body: (UnsafeBufferPointer<UInt8>) -> Void) -> ScanlinesOutcome
}

/// The scanlines of a picture in RGB or RGBA.
///
/// Where a row equals the one above, the guess is exact and the result is zero. Most of a mockup is
/// like that, so each row starts as zeros and only the stretches that changed are filtered. No more
/// than three rows are held at a time, so all the work stays in the cache.
struct FilteredRows: Scanlines {
  /// A row is compared with the row above in blocks of this many pixels. Smaller blocks would cost
  /// more in comparisons than they save in filtering.
  private static let blockWidth = 64

  private let bitmap: Bitmap
  private let area: PixelRect
  private let hasAlpha: Bool

  /// Without `hasAlpha`, `forEachRow` stops with `.needsAlpha` at the first pixel that is not
  /// opaque. Checking for such a pixel beforehand would read all the pixels twice.
  init(bitmap: Bitmap, in area: PixelRect? = nil, hasAlpha: Bool) {
    self.bitmap = bitmap
    self.area = area ?? bitmap.area
    self.hasAlpha = hasAlpha
  }

  private var channels: Int { hasAlpha ? 4 : 3 }
  var rowLength: Int { area.width * channels + 1 }

  @discardableResult
  func forEachRow(_ body: (UnsafeBufferPointer<UInt8>) -> Void) -> ScanlinesOutcome {
    let width = area.width
    let channels = channels
    let filter = RowFilter(width: width, channels: channels)
    defer { filter.deallocate() }

    return bitmap.pixels.withUnsafeBufferPointer { buffer in
      guard let pixels = buffer.baseAddress else { return .complete }

      for y in 0..<area.height {
        let row = pixels + (area.y + y) * bitmap.width + area.x
        filter.startRow()

        // A change is a range of columns that differ from the row above. The top row has no row
        // above, so all of it counts as changed.
        var nextChange = y == 0 ? 0..<width : change(in: row, from: 0)
        while let changed = nextChange {
          // Each guess depends on the pixel to the left. So the pixel before the change is needed
          // as input, and the pixel after the change must be filtered too.
          let first = max(0, changed.lowerBound - 1)
          let end = min(width, changed.upperBound + 1)
          let samples = filter.samples + first * channels
          if hasAlpha {
            Self.packRGBA(row + first, count: end - first, to: samples)
          } else {
            guard Bitmap.areOpaque(row + first, count: end - first) else { return .needsAlpha }
            Self.packRGB(row + first, count: end - first, to: samples)
          }
          filter.filter(columns: changed.lowerBound..<end)

          // The change ended at a block that equals the row above, so the search skips that block.
          nextChange = change(in: row, from: changed.upperBound + Self.blockWidth)
        }
        body(filter.scanline)
      }
      return .complete
    }
  }

  /// The columns of the next series of blocks that differ from the row above.
  private func change(in row: UnsafePointer<UInt32>, from first: Int) -> Range<Int>? {
    let width = area.width
    let above = row - bitmap.width
    func differs(at x: Int) -> Bool {
      memcmp(row + x, above + x, min(Self.blockWidth, width - x) * 4) != 0
    }

    var start = first
    while start < width, !differs(at: start) { start += Self.blockWidth }
    guard start < width else { return nil }

    var end = start + Self.blockWidth
    while end < width, differs(at: end) { end += Self.blockWidth }
    return start..<min(width, end)
  }

  /// Writes the pixels as the bytes of red, green, blue and alpha, not premultiplied.
  private static func packRGBA(
    _ pixels: UnsafePointer<UInt32>, count: Int, to samples: UnsafeMutableRawPointer
  ) {
    var x = 0
    while x < count {
      let color = Pixel.straight(pixels[x])
      // Alpha moves from the highest byte to the lowest. The swap then puts red first in memory.
      let rgba = (color &<< 8) | (color &>> 24)
      samples.storeBytes(of: rgba.byteSwapped, toByteOffset: x &* 4, as: UInt32.self)
      x &+= 1
    }
  }

  /// Writes the pixels as the bytes of red, green and blue, two pixels at a time. Each store also
  /// writes spare bytes, which the next store overwrites.
  private static func packRGB(
    _ pixels: UnsafePointer<UInt32>, count: Int, to samples: UnsafeMutableRawPointer
  ) {
    var x = 0
    while x &+ 1 < count {
      // After the swap, the bytes from lowest to highest are the second pixel's A, R, G and B, and
      // then the first pixel's. The shifts move the first pixel's RGB to bytes 0 to 2, and the
      // second pixel's to bytes 3 to 5.
      let pair = UnsafeRawPointer(pixels + x).loadUnaligned(as: UInt64.self).byteSwapped
      let firstRGB = pair &>> 40
      let secondRGB = (pair & 0xffff_ff00) &<< 16
      samples.storeBytes(of: firstRGB | secondRGB, toByteOffset: x &* 3, as: UInt64.self)
      x &+= 2
    }
    // An odd count leaves one last pixel.
    if x < count {
      samples.storeBytes(of: (pixels[x] << 8).byteSwapped, toByteOffset: x * 3, as: UInt32.self)
    }
  }
}
