import PlatterCore

/// Bilinear enlargement of an opaque image, straight into a canvas. A blurred backdrop covers every
/// pixel of a picture; this fills it several times faster than Cairo, and rounds where Cairo cuts.
struct Enlarger {
  private let source: PixelView
  private let toImage: Transform
  private let area: PixelRect
  private let columns: [(index: Int, weight: UInt64)]

  /// `toImage` maps the canvas to the source's pixels, without turning.
  init(_ source: PixelView, toImage: Transform, area: PixelRect) {
    self.source = source
    self.toImage = toImage
    self.area = area
    columns = (area.x..<area.x + area.width).map {
      Self.neighbors((Double($0) + 0.5) * toImage.a + toImage.tx, among: source.width)
    }
  }

  /// Whether the image is one that it can enlarge.
  static func suits(_ bitmap: Bitmap, toImage: Transform) -> Bool {
    toImage.b == 0 && toImage.c == 0 && (0...0.5).contains(toImage.a)
      && (0...0.5).contains(toImage.d)
      && bitmap.width > 1 && bitmap.height > 1 && bitmap.pixels.reduce(.max, &) >> 24 == 255
  }

  func draw(into pixels: UnsafeMutablePointer<UInt32>, width: Int) {
    let count = area.width * 4
    let rows = UnsafeMutablePointer<UInt16>.allocate(capacity: 2 * count)
    defer { rows.deallocate() }
    var (upper, lower, loaded) = (rows, rows + count, -2)
    for y in area.y..<area.y + area.height {
      let (row, weight) = Self.neighbors(
        (Double(y) + 0.5) * toImage.d + toImage.ty, among: source.height)
      if row != loaded {
        if row == loaded + 1 { swap(&upper, &lower) } else { widen(row, into: upper) }
        widen(row + 1, into: lower)
        loaded = row
      }
      let output = UnsafeMutableRawPointer(pixels + y * width + area.x)
      Self.mix(
        upper, lower, UInt16(weight), into: output.assumingMemoryBound(to: UInt8.self), count: count
      )
    }
  }

  /// The first of the two pixels around a place, and the weight of the second, of 64.
  private static func neighbors(_ place: Double, among count: Int) -> (index: Int, weight: UInt64) {
    let place = (place - 0.5).clamped(0, Double(count - 1))
    let index = min(Int(place), count - 2)
    return (index, UInt64((place - Double(index)) * 64 + 0.5))
  }

  /// One source row at the full width, each channel four times its value.
  private func widen(_ row: Int, into output: UnsafeMutableRawPointer) {
    withUnsafeTemporaryAllocation(of: UInt64.self, capacity: source.width) { spread in
      columns.withUnsafeBufferPointer { columns in
        guard let spread = spread.baseAddress, let columns = columns.baseAddress else { return }
        // A pixel's channels, 16 bits apart, are multiplied as one number.
        var (x, input, count) = (0, source.base + row * source.width, source.width)
        while x < count {
          let halves =
            (UInt64(input.pointee) | UInt64(input.pointee) &<< 16) & 0x0000_ffff_0000_ffff
          spread[x] = (halves | halves &<< 8) & 0x00ff_00ff_00ff_00ff
          (x, input) = (x &+ 1, input + 1)
        }
        (x, count) = (0, area.width)
        while x < count {
          let (index, weight) = columns[x]
          let sum = spread[index] &<< 6 &+ (spread[index &+ 1] &- spread[index]) &* weight
          output.storeBytes(
            of: (sum &+ 0x0008_0008_0008_0008) &>> 4 & 0x03ff_03ff_03ff_03ff, toByteOffset: x &* 8,
            as: UInt64.self)
          x &+= 1
        }
      }
    }
  }

  /// All within 16 bits, so that the optimiser takes eight channels a step.
  @inline(never)
  private static func mix(
    _ upper: UnsafePointer<UInt16>, _ lower: UnsafePointer<UInt16>, _ weight: UInt16,
    into output: UnsafeMutablePointer<UInt8>, count: Int
  ) {
    let rest = 64 &- weight
    var index = 0
    while index < count {
      output[index] = UInt8(
        truncatingIfNeeded: (upper[index] &* rest &+ lower[index] &* weight &+ 128) &>> 8)
      index &+= 1
    }
  }
}
