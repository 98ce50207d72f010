import PlatterCore

/// Bilinear enlargement of an opaque image, straight into a canvas. A blurred backdrop covers every
/// pixel of a picture; this fills it several times faster than Cairo, and rounds where Cairo cuts.
struct Enlarger {
  private let source: PixelView
  private let toImage: Transform
  private let area: PixelRect
  /// For each column, its left source pixel and the weight of the right one, of 64.
  private let columns: [(index: Int32, weight: UInt32)]

  /// `toImage` maps the canvas to the source's pixels, without turning.
  init(_ source: PixelView, toImage: Transform, area: PixelRect) {
    self.source = source
    self.toImage = toImage
    self.area = area
    columns = (area.x..<area.x + area.width).map { x in
      let place = ((Double(x) + 0.5) * toImage.a + toImage.tx - 0.5).clamped(
        0, Double(source.width - 1))
      let index = min(Int(place), source.width - 2)
      return (Int32(index), UInt32(((place - Double(index)) * 64).rounded()))
    }
  }

  /// Whether the image is one that it can enlarge.
  static func suits(_ bitmap: Bitmap, toImage: Transform) -> Bool {
    toImage.b == 0 && toImage.c == 0 && (0...0.5).contains(toImage.a)
      && (0...0.5).contains(toImage.d)
      && bitmap.width > 1 && bitmap.pixels.reduce(.max, &) >> 24 == 255
  }

  func draw(into pixels: UnsafeMutablePointer<UInt32>, width: Int) {
    let count = area.width * 4
    let rows = UnsafeMutablePointer<Int16>.allocate(capacity: 2 * count)
    defer { rows.deallocate() }
    var (upper, lower, loaded) = (rows, rows + count, -2)
    for y in area.y..<area.y + area.height {
      let place = ((Double(y) + 0.5) * toImage.d + toImage.ty - 0.5).clamped(
        0, Double(source.height - 1))
      let row = Int(place)
      if row != loaded {
        if row == loaded + 1 { swap(&upper, &lower) } else { widen(row, into: upper) }
        widen(min(row + 1, source.height - 1), into: lower)
        loaded = row
      }
      let output = UnsafeMutableRawPointer(pixels + y * width + area.x).assumingMemoryBound(
        to: UInt8.self)
      Self.mix(upper, lower, Int16((place - Double(row)) * 32767), into: output, count: count)
    }
  }

  /// One source row at the full width, each channel 64 times its value.
  private func widen(_ row: Int, into output: UnsafeMutablePointer<Int16>) {
    @inline(__always) func spread(_ pixel: UInt32) -> UInt64 {
      let halves = (UInt64(pixel) | UInt64(pixel) &<< 16) & 0x0000_ffff_0000_ffff
      return (halves | halves &<< 8) & 0x00ff_00ff_00ff_00ff
    }
    let (input, raw) = (source.base + row * source.width, UnsafeMutableRawPointer(output))
    columns.withUnsafeBufferPointer { columns in
      guard let columns = columns.baseAddress else { return }
      var (x, loaded, left, right): (Int, Int32, UInt64, UInt64) = (0, -1, 0, 0)
      while x < area.width {
        let (index, weight) = (columns[x].index, UInt64(columns[x].weight))
        if index != loaded {
          (left, right, loaded) = (spread(input[Int(index)]), spread(input[Int(index) &+ 1]), index)
        }
        raw.storeBytes(
          of: left &* (64 &- weight) &+ right &* weight, toByteOffset: x &* 8, as: UInt64.self)
        x &+= 1
      }
    }
  }

  /// Written so that the optimiser finds 16-bit vector multiplies. `weight` is of 32768.
  private static func mix(
    _ upper: UnsafePointer<Int16>, _ lower: UnsafePointer<Int16>, _ weight: Int16,
    into output: UnsafeMutablePointer<UInt8>, count: Int
  ) {
    var index = 0
    while index < count {
      let twice = (lower[index] &- upper[index]) &* 2
      let step = Int16(truncatingIfNeeded: (Int32(twice) &* Int32(weight)) &>> 16)
      output[index] = UInt8(truncatingIfNeeded: (upper[index] &+ step &+ 32) &>> 6)
      index &+= 1
    }
  }
}
