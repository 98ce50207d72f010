import PlatterCore

/// A bitmap's rows as PNG compresses them: a filter byte, then what Paeth's predictor misses of
/// each sample. Three rows are held at a time, so all the work stays in the cache.
///
/// The loops use `while`, pointers and concrete integer operators, which the optimiser turns into
/// vector code and which, unlike generic and SIMD types, stay quick in a debug build.
struct FilteredRows {
  /// How many zero bytes follow each row in memory, for readers that take many bytes at a time.
  static let padding = 64

  let bitmap: Bitmap
  let hasAlpha: Bool

  /// A row is valid only during its call.
  func forEachRow(_ body: (UnsafeBufferPointer<UInt8>) -> Void) {
    let (width, channels) = (bitmap.width, hasAlpha ? 4 : 3)
    let length = width * channels
    // The zeros before a row are what the predictor sees to the left of its first pixel.
    let span = Self.padding + length + Self.padding
    let memory = UnsafeMutablePointer<UInt8>.allocate(capacity: span * 3)
    defer { memory.deallocate() }
    memory.initialize(repeating: 0, count: span * 3)
    let filtered = memory + Self.padding
    var (current, above) = (filtered + span, filtered + span * 2)
    let paethFilter: UInt8 = 4
    filtered[-1] = paethFilter
    bitmap.pixels.withUnsafeBufferPointer { buffer in
      guard let pixels = buffer.baseAddress else { return }
      for y in 0..<bitmap.height {
        let row = pixels + y * width
        if y > 0, memcmp(row, row - width, width * 4) == 0 {
          memset(filtered, 0, length)
        } else {
          if hasAlpha {
            Self.packRGBA(row, count: width, to: current)
          } else {
            Self.packRGB(row, count: width, to: current)
          }
          Self.filter(current, above: above, channels: channels, length: length, to: filtered)
          swap(&current, &above)
        }
        body(UnsafeBufferPointer(start: filtered - 1, count: length + 1))
      }
    }
  }

  private static func packRGBA(
    _ pixels: UnsafePointer<UInt32>, count: Int, to samples: UnsafeMutableRawPointer
  ) {
    var x = 0
    while x < count {
      let color = Pixel.straight(pixels[x])
      let rgba = color &<< 8 | color &>> 24
      samples.storeBytes(of: rgba.byteSwapped, toByteOffset: x &* 4, as: UInt32.self)
      x &+= 1
    }
  }

  /// Two pixels at a time. Each store writes spare bytes, which the next overwrites.
  private static func packRGB(
    _ pixels: UnsafePointer<UInt32>, count: Int, to samples: UnsafeMutableRawPointer
  ) {
    var x = 0
    while x &+ 1 < count {
      let pair = UnsafeRawPointer(pixels + x).loadUnaligned(as: UInt64.self).byteSwapped
      let rgbrgb = pair &>> 40 | (pair & 0xffff_ff00) &<< 16
      samples.storeBytes(of: rgbrgb, toByteOffset: x &* 3, as: UInt64.self)
      x &+= 2
    }
    if x < count {
      samples.storeBytes(of: (pixels[x] << 8).byteSwapped, toByteOffset: x * 3, as: UInt32.self)
    }
  }

  /// Paeth's choice, rearranged so that it needs no more than 8 bits: with the corner kept between the
  /// other two, the one that is at least twice as far from it wins, and else the corner itself.
  private static func filter(
    _ row: UnsafePointer<UInt8>, above: UnsafePointer<UInt8>, channels: Int, length: Int,
    to output: UnsafeMutablePointer<UInt8>
  ) {
    let (lefts, corners) = (row - channels, above - channels)
    var index = 0
    while index < length {
      let (left, up, corner) = (lefts[index], above[index], corners[index])
      let (low, high) = (left < up ? left : up, left < up ? up : left)
      let raised = corner < low ? low : corner
      let middle = raised < high ? raised : high
      let (rise, fall) = (high &- middle, middle &- low)
      let other = rise <= fall / 2 ? low : middle
      output[index] = row[index] &- (fall <= rise / 2 ? high : other)
      index &+= 1
    }
  }
}
