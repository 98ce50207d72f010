import PlatterCore
import PlatterPicture

// Ways to make an image smaller by averaging its pixels.

extension PixelView {
  /// The mean of each square of `factor` by `factor` pixels in `area`. With a `rowStep` above 1,
  /// only one row in every `rowStep` is read, starting half a step into each square.
  func reduced(_ area: PixelRect, by factor: Int, rowStep: Int) -> Bitmap {
    // Both divisions round up, so the last square of a row or column may be cut short.
    let columns = (area.width - 1) / factor + 1
    let rows = (area.height - 1) / factor + 1
    var result = Bitmap(unsetWidth: columns, height: rows)

    // A row of squares is first summed down each column of pixels, and then across each square.
    let columnSums = UnsafeMutablePointer<Int32>.allocate(capacity: area.width * 4)
    defer { columnSums.deallocate() }

    result.pixels.withUnsafeMutableBufferPointer { result in
      for row in 0..<rows {
        let bottom = area.y + min(area.height, (row + 1) * factor)
        let top = min(bottom - 1, area.y + row * factor + rowStep / 2)

        var rowsRead = 0
        columnSums.initialize(repeating: 0, count: area.width * 4)
        for y in stride(from: top, to: bottom, by: rowStep) {
          Self.add(base + y * width + area.x, to: columnSums, count: area.width)
          rowsRead += 1
        }

        for column in 0..<columns {
          let left = column * factor
          let count = min(factor, area.width - left)
          result[row * columns + column] = Self.mean(
            of: columnSums + left * 4, count: count, rowsInEach: rowsRead)
        }
      }
    }
    return result
  }

  /// Adds each channel of `count` pixels to its sum. This is not inlined, because it would then no
  /// longer be vectorised.
  @inline(never)
  private static func add(
    _ pixels: UnsafeRawPointer, to sums: UnsafeMutablePointer<Int32>, count: Int
  ) {
    let channels = pixels.assumingMemoryBound(to: UInt8.self)
    let channelCount = count * 4

    var index = 0
    while index < channelCount {
      sums[index] &+= Int32(channels[index])
      index &+= 1
    }
  }

  /// The mean pixel of `count` columns, given each column's sums of blue, green, red and alpha.
  @inline(__always)
  private static func mean(of channels: UnsafePointer<Int32>, count: Int, rowsInEach: Int)
    -> UInt32
  {
    var blue: Float = 0
    var green: Float = 0
    var red: Float = 0
    var alpha: Float = 0

    var index = 0
    while index < count &* 4 {
      blue += Float(channels[index])
      green += Float(channels[index &+ 1])
      red += Float(channels[index &+ 2])
      alpha += Float(channels[index &+ 3])
      index &+= 4
    }

    let weight = 1 / Float(count &* rowsInEach)
    return pack(blue * weight, green * weight, red * weight, alpha * weight)
  }
}

extension Bitmap {
  /// The mean of each square of `factor` by `factor` pixels.
  func reduced(by factor: Int) -> Bitmap {
    guard !area.isEmpty else { return self }
    return read { $0.reduced(area, by: factor, rowStep: 1) } ?? self
  }

  /// The mean of each square of four pixels. It is worked out in integers, and so is quicker than
  /// `reduced(by: 2)`.
  var halved: Bitmap {
    let columns = (width + 1) / 2
    let rows = (height + 1) / 2
    var result = Bitmap(width: columns, height: rows)

    _ = read { source in
      result.pixels.withUnsafeMutableBufferPointer { result in
        for row in 0..<rows {
          // An odd last row or column is counted twice.
          let upper = source.base + 2 * row * width
          let lower = source.base + min(2 * row + 1, height - 1) * width
          var column = 0
          while column < columns {
            let left = 2 &* column
            let right = min(left &+ 1, width &- 1)
            result[row &* columns &+ column] = Self.mean(
              upper[left], upper[right], lower[left], lower[right])
            column &+= 1
          }
        }
      }
    }
    return result
  }

  @inline(__always)
  private static func mean(_ a: UInt32, _ b: UInt32, _ c: UInt32, _ d: UInt32) -> UInt32 {
    // Each sum holds two channels, 16 bits apart. Adding 2 to each rounds the division by 4.
    let mask: UInt32 = 0x00ff_00ff
    let rounding: UInt32 = 0x0002_0002
    let redAndBlue = (a & mask) &+ (b & mask) &+ (c & mask) &+ (d & mask)
    let alphaAndGreen =
      ((a &>> 8) & mask) &+ ((b &>> 8) & mask) &+ ((c &>> 8) & mask) &+ ((d &>> 8) & mask)

    let meanRedAndBlue = ((redAndBlue &+ rounding) &>> 2) & mask
    let meanAlphaAndGreen = ((alphaAndGreen &+ rounding) &>> 2) & mask
    return meanRedAndBlue | (meanAlphaAndGreen &<< 8)
  }
}
