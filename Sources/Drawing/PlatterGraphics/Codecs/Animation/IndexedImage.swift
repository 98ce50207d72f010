import PlatterCore

/// A bitmap reduced to at most 255 colours, for a GIF.
///
/// The distinct colours are counted, and a `ColorTable` is chosen to stand for them. A colour that
/// is not close to any entry of the table is dithered: it is drawn as a 2 x 2 pattern of two
/// entries. The pattern is fixed, so it holds still from frame to frame and compresses well.
struct IndexedImage {
  let colors: [ColorTable.Color]
  /// For each pixel, 0 if it is clear, or else 1 more than the index of its colour.
  let indices: [UInt8]

  /// A GIF's palette has 256 entries, and one is for clear pixels.
  private static let mostColors = 255
  /// The 2 x 2 Bayer matrix, row by row. It gives the order in which the four pixels of a tile
  /// switch from the first entry to the second.
  private static let pattern: [UInt8] = [0, 2, 3, 1]

  /// Each pixel must be opaque or 0. `box` is where the pixels lie on the screen. The pattern is
  /// aligned to the screen, and not to the box.
  init(_ pixels: UnsafePointer<UInt32>, in box: PixelBox) {
    let width = box.columns.count
    let count = width * box.rows.count

    var histogram = Histogram()
    Self.forEachRun(in: pixels, count: count) { pixel, run in histogram.add(pixel, run.count) }
    let table = ColorTable(samples: histogram.samples, limit: Self.mostColors)
    let dithers = histogram.samples.map { Dither(for: $0.color, in: table) }

    var indices = [UInt8](repeating: 0, count: count)
    indices.withUnsafeMutableBufferPointer { indices in
      for (line, y) in box.rows.enumerated() {
        guard let output = indices.baseAddress?.advanced(by: line * width) else { return }
        let evenRank = Self.rank(x: box.columns.lowerBound, y: y)
        let oddRank = Self.rank(x: box.columns.lowerBound + 1, y: y)

        Self.forEachRun(in: pixels + line * width, count: width) { pixel, run in
          let dither = dithers[histogram.sampleIndex(of: pixel)]
          var x = run.lowerBound
          while x < run.upperBound {
            let rank = (x & 1) == 0 ? evenRank : oddRank
            output[x] = rank < dither.secondCount ? dither.second : dither.first
            x &+= 1
          }
        }
      }
    }

    self.colors = table.colors
    self.indices = indices
  }

  /// The value of `pattern` at a pixel of the screen. A lower rank takes the second colour sooner.
  private static func rank(x: Int, y: Int) -> UInt8 {
    pattern[(y & 1) * 2 + (x & 1)]
  }

  /// Visits each stretch of equal pixels that are not clear.
  @inline(__always)
  private static func forEachRun(
    in pixels: UnsafePointer<UInt32>, count: Int, _ visit: (UInt32, Range<Int>) -> Void
  ) {
    var end = 0
    while end < count {
      let start = end
      let pixel = pixels[start]
      repeat { end &+= 1 } while end < count && pixels[end] == pixel
      if pixel != 0 { visit(pixel, start..<end) }
    }
  }
}

/// Counts the distinct colours of some pixels.
///
/// Colour space is cut into cubes of 8 x 8 x 8 colours, and a cube gets its 512 slots when one of
/// its colours first occurs. Neighbouring pixels mostly share a cube, so their slots stay in the
/// cache. A hash table would scatter them.
private struct Histogram {
  /// In the order in which the colours first occur.
  private(set) var samples: [ColorTable.Sample] = []
  /// For each cube, the index of its first slot, or -1 if it has none yet.
  private var cubes = [Int32](repeating: -1, count: 32 * 32 * 32)
  /// For each colour of those cubes, its index in `samples`, or -1 if it has not occurred.
  private var slots: [Int32] = []

  mutating func add(_ pixel: UInt32, _ weight: Int) {
    let cube = Self.cube(of: pixel)
    if cubes[cube] < 0 {
      cubes[cube] = Int32(slots.count)
      slots += repeatElement(-1, count: 8 * 8 * 8)
    }

    let slot = Int(cubes[cube]) + Self.placeInCube(of: pixel)
    if slots[slot] < 0 {
      slots[slot] = Int32(samples.count)
      samples.append(ColorTable.Sample(color: ColorTable.Color(pixel), weight: 0))
    }
    samples[Int(slots[slot])].weight += weight
  }

  /// The index in `samples` of a colour that was added.
  func sampleIndex(of pixel: UInt32) -> Int {
    Int(slots[Int(cubes[Self.cube(of: pixel)]) + Self.placeInCube(of: pixel)])
  }

  /// The high five bits of red, green and blue, side by side.
  private static func cube(of pixel: UInt32) -> Int {
    let red = (pixel &>> 9) & 0x7c00
    let green = (pixel &>> 6) & 0x03e0
    let blue = (pixel &>> 3) & 0x001f
    return Int(red | green | blue)
  }

  /// The low three bits of red, green and blue, side by side.
  private static func placeInCube(of pixel: UInt32) -> Int {
    // The masks are in octal, where one digit is three bits.
    let red = (pixel &>> 10) & 0o700
    let green = (pixel &>> 5) & 0o070
    let blue = pixel & 0o007
    return Int(red | green | blue)
  }
}

/// How one colour is drawn: two entries of the palette, and how many of a tile's four pixels take
/// the second entry. The entries count from 1, as entry 0 is for clear pixels.
private struct Dither {
  /// A squared distance between colours. An entry that is off by about 1 in each channel makes no
  /// visible band, so the colour needs no dithering.
  private static let invisibleError = 6
  /// A squared distance between colours. If two entries differ by more than about 30 in each
  /// channel, a pattern of the two can be seen, so the colour is not dithered.
  private static let widestStep = 3_000

  let first: UInt8
  var second: UInt8 = 0
  var secondCount: UInt8 = 0

  init(for color: ColorTable.Color, in table: ColorTable) {
    let nearest = table.nearest(to: color)
    first = UInt8(nearest + 1)
    let error = color - table.colors[nearest]
    guard error.squaredLength > Self.invisibleError else { return }

    // The ideal second entry mirrors the first: it is equally far from the colour, on the far side.
    let partner = table.nearest(to: color + error, except: nearest)
    let step = table.colors[partner] - table.colors[nearest]
    guard step.squaredLength > 0, step.squaredLength <= Self.widestStep else { return }

    // This projects the colour onto the line from the first entry to the second, and rounds the
    // result to quarters of that line. The first entry is the nearer, so the second never gets more
    // than half of the pixels.
    let quarters = (error.dot(step) * 4 + step.squaredLength / 2) / step.squaredLength
    second = UInt8(partner + 1)
    secondCount = UInt8(quarters.clamped(0, 2))
  }
}
