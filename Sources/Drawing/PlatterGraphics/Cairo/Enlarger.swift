import PlatterCore

/// Bilinear enlargement of an image, straight onto a canvas.
///
/// Backdrops and shadows are small images that cover most pixels of a picture. This draws them
/// several times faster than Cairo does, and rounds to the nearest level where Cairo would round
/// down. A level is the value of one channel of a pixel, from 0 to 255.
///
/// Each row of the source is "widened" once: it is interpolated to the width of the output. Each
/// row of the output is then a blend of two widened rows.
///
/// All the arithmetic is in 16-bit integers, so that the optimiser works on eight channels at a
/// time. A widened row stores 4 times each level, and weights are in 64ths. So a blend of two rows
/// holds 256 times the level, and its upper byte is the result.
///
/// A blend from `a` to `b` is worked out as `a + (b - a) * weight`, with wrapping operators, which
/// skip the checks for overflow. If `b - a` is negative it wraps around, and it wraps back when `a`
/// is added. The total is exact, because it lies between `a` and `b` and so fits in 16 bits.
struct Enlarger {
  /// A place between two neighbouring rows or columns of the source.
  private struct Blend {
    /// The index of the first of the two rows or columns.
    let index: Int
    /// The weight of the second, in 64ths.
    let weight: UInt64

    /// `place` is in pixels of the source, whose centres lie at 0.5, 1.5 and so on. `count` is the
    /// number of rows or columns that the source has.
    init(at place: Double, among count: Int) {
      let place = (place - 0.5).clamped(0, Double(count - 1))
      index = min(Int(place), count - 2)
      weight = UInt64((place - Double(index)) * 64 + 0.5)
    }
  }

  /// A row of the output, in which each channel is `start + slope * weight`.
  private struct Line {
    let starts: UnsafePointer<UInt16>
    let slopes: UnsafePointer<UInt16>
    let weight: UInt16

    @inline(__always)
    subscript(index: Int) -> UInt16 { (starts[index] &+ slopes[index] &* weight) &>> 8 }
  }

  /// In pixels. A shorter run is drawn a pixel at a time, which is quicker than widening two whole
  /// rows for it.
  private static let shortestMixedRun = 12

  /// Whether nothing shows through the image.
  let isOpaque: Bool
  private let source: PixelView
  private let toImage: Transform
  /// The part of the canvas that is drawn.
  private let area: PixelRect
  /// For each column of the area, the two columns of the source that it blends.
  private let columns: [Blend]

  /// `toImage` maps the canvas to the source's pixels. Nil unless the source is drawn upright and
  /// at least twice as large.
  init?(_ source: PixelView, toImage: Transform, area: PixelRect) {
    let isAtLeastDoubled = (0...0.5).contains(toImage.a) && (0...0.5).contains(toImage.d)
    guard toImage.isUpright, isAtLeastDoubled, source.width > 1, source.height > 1 else {
      return nil
    }

    self.source = source
    self.toImage = toImage
    self.area = area
    isOpaque = Bitmap.areOpaque(source.base, count: source.width * source.height)
    columns = (area.x..<area.maxX).map { x in
      Blend(at: (Double(x) + 0.5) * toImage.a + toImage.tx, among: source.width)
    }
  }

  /// Draws the image through the stencil, a mask made of horizontal runs of pixels. The canvas's
  /// rows are `width` pixels long.
  func draw(through stencil: Stencil, onto pixels: UnsafeMutablePointer<UInt32>, width: Int) {
    // A widened row holds the four channels of each pixel. Unless the image is opaque, a second
    // half follows with each pixel's alpha four times over, so that a channel and its alpha have
    // the same index in their halves.
    let channelCount = area.width * 4
    let rowLength = isOpaque ? channelCount : 2 * channelCount
    let storage = UnsafeMutablePointer<UInt16>.allocate(capacity: 3 * rowLength)
    defer { storage.deallocate() }

    // `upper` and `lower` are the widened rows above and below the row that is drawn, and `slopes`
    // holds their differences. All three are reused for every output row that lies between the same
    // two rows of the source.
    var upper = storage
    var lower = storage + rowLength
    let slopes = storage + 2 * rowLength
    var upperIndex: Int?

    stencil.forEachRun(within: area) { run in
      let row = Blend(at: (Double(run.y) + 0.5) * toImage.d + toImage.ty, among: source.height)
      let firstPixel = pixels + run.y * width + run.x
      guard run.coverage == 255, run.length >= Self.shortestMixedRun else {
        return drawEachPixel(of: run, row: row, onto: firstPixel)
      }

      if row.index != upperIndex {
        // The old lower row usually becomes the upper row, and need not be widened again.
        let isNextRow = row.index - 1 == upperIndex
        if isNextRow { swap(&upper, &lower) } else { widen(row.index, into: upper) }
        widen(row.index + 1, into: lower)
        Self.convertToStarts(upper, findingSlopesTo: lower, into: slopes, count: rowLength)
        upperIndex = row.index
      }

      // `convertToStarts` has overwritten `upper` in place.
      let offset = (run.x - area.x) * 4
      let line = Line(starts: upper + offset, slopes: slopes + offset, weight: UInt16(row.weight))
      let output = UnsafeMutableRawPointer(firstPixel).assumingMemoryBound(to: UInt8.self)
      if isOpaque {
        Self.mix(line, into: output, count: run.length * 4)
      } else {
        Self.mix(line, alphaOffset: channelCount, over: output, count: run.length * 4)
      }
    }
  }

  /// Draws a run that is short or only partly covered. The arithmetic matches that for whole rows,
  /// so both ways give the same pixels.
  @inline(__always)
  private func drawEachPixel(
    of run: Stencil.Run, row: Blend, onto output: UnsafeMutablePointer<UInt32>
  ) {
    let upperRow = source.base + row.index * source.width
    let lowerRow = upperRow + source.width

    var offset = 0
    while offset < run.length {
      let column = columns[run.x &- area.x &+ offset]
      let left = column.index
      let right = left &+ 1
      let upper = Self.widened(SpacedPixel(upperRow[left]), SpacedPixel(upperRow[right]), column)
      let lower = Self.widened(SpacedPixel(lowerRow[left]), SpacedPixel(lowerRow[right]), column)

      let rounding = 128 &* SpacedPixel.eachChannel
      let pixel = SpacedPixel(upperBytesOf: Self.blend(upper, lower, row) &+ rounding)
      output[offset] = pixel.scaled(by: run.coverage).over(output[offset])
      offset &+= 1
    }
  }

  /// Enlarges one row of the source to the width of the area.
  private func widen(_ row: Int, into output: UnsafeMutableRawPointer) {
    withUnsafeTemporaryAllocation(of: SpacedPixel.self, capacity: source.width) { buffer in
      columns.withUnsafeBufferPointer { columns in
        guard let spaced = buffer.baseAddress, let columns = columns.baseAddress else { return }

        let pixels = source.base + row * source.width
        var index = 0
        while index < source.width {
          spaced[index] = SpacedPixel(pixels[index])
          index &+= 1
        }

        let count = area.width
        var x = 0
        while x < count {
          let column = columns[x]
          let pixel = Self.widened(spaced[column.index], spaced[column.index &+ 1], column)
          output.storeBytes(of: pixel, toByteOffset: x &* 8, as: UInt64.self)

          if !isOpaque {
            let alpha = pixel &>> 48
            let alphas = alpha &* SpacedPixel.eachChannel
            output.storeBytes(of: alphas, toByteOffset: (count &+ x) &* 8, as: UInt64.self)
          }
          x &+= 1
        }
      }
    }
  }

  /// A pixel of a widened row, which holds 4 times each level.
  @inline(__always)
  private static func widened(_ left: SpacedPixel, _ right: SpacedPixel, _ column: Blend) -> UInt64
  {
    // Dividing by 16 leaves 4 times the level, which takes ten bits. The mask clears the bits that
    // the shift brings down from the next channel.
    let rounding = 8 &* SpacedPixel.eachChannel
    let tenBits = 0x03ff &* SpacedPixel.eachChannel
    return ((blend(left.bits, right.bits, column) &+ rounding) &>> 4) & tenBits
  }

  /// 64 times the blend of each of four channels.
  @inline(__always)
  private static func blend(_ first: UInt64, _ second: UInt64, _ place: Blend) -> UInt64 {
    // A negative difference borrows from the next channel, but the addition pays that back. The sum
    // equals `first * (64 - weight) + second * weight`, which is too small to carry into the next.
    (first &<< 6) &+ (second &- first) &* place.weight
  }

  // The loops below are not inlined, because they would then no longer be vectorised.

  /// Does the work that is shared by all the output rows between two widened rows, so that each
  /// blend is then just `start + slope * weight`.
  ///
  /// A slope is the lower value minus the upper. `upper` is overwritten with the starts, which are
  /// 256 times the level, plus 128 so that taking the upper byte rounds to the nearest level.
  @inline(never)
  private static func convertToStarts(
    _ upper: UnsafeMutablePointer<UInt16>, findingSlopesTo lower: UnsafePointer<UInt16>,
    into slopes: UnsafeMutablePointer<UInt16>, count: Int
  ) {
    var index = 0
    while index < count {
      let widened = upper[index]
      slopes[index] = lower[index] &- widened
      upper[index] = widened &* 64 &+ 128
      index &+= 1
    }
  }

  /// Writes one run of an opaque image.
  @inline(never)
  private static func mix(_ line: Line, into output: UnsafeMutablePointer<UInt8>, count: Int) {
    var index = 0
    while index < count {
      output[index] = UInt8(truncatingIfNeeded: line[index])
      index &+= 1
    }
  }

  /// Lays one run of a translucent image over the output. Each channel's alpha lies `alphaOffset`
  /// further along the line.
  @inline(never)
  private static func mix(
    _ line: Line, alphaOffset: Int, over output: UnsafeMutablePointer<UInt8>, count: Int
  ) {
    var index = 0
    while index < count {
      let level = line[index]
      let alpha = line[index &+ alphaOffset]

      // What shows through is `output * (255 - alpha) / 255`. Adding 128 and then a 256th of the
      // product turns the quick division by 256 into a rounded division by 255.
      let product = UInt16(output[index]) &* (255 &- alpha) &+ 128
      let showsThrough = (product &+ (product &>> 8)) &>> 8
      output[index] = UInt8(truncatingIfNeeded: level &+ showsThrough)
      index &+= 1
    }
  }
}
