import PlatterCore

/// A small image for blurring. Its pixels are called cells, and hold floats from 0 to 255.
///
/// Its loops are `while` loops over pointers, which the optimiser vectorises and a debug build
/// still runs at a bearable speed.
struct Plane {
  let width: Int
  let height: Int
  /// Either four (blue, green, red and alpha, premultiplied) or one (alpha).
  let channels: Int
  /// The channels of each cell, row after row.
  var values: [Float]

  init(_ bitmap: Bitmap, alphaOnly: Bool = false) {
    width = bitmap.width
    height = bitmap.height
    channels = alphaOnly ? 1 : 4

    let count = width * height * channels
    values = Array(unsafeUninitializedCapacity: count) { values, filled in
      bitmap.pixels.withUnsafeBufferPointer { pixels in
        guard let output = values.baseAddress, var input = pixels.baseAddress else { return }

        // Alpha is the last channel of a cell, or the only one.
        var index = 0
        while index < count {
          let pixel = input.pointee
          if !alphaOnly {
            output[index] = Float(Int32(pixel & 255))
            output[index &+ 1] = Float(Int32((pixel &>> 8) & 255))
            output[index &+ 2] = Float(Int32((pixel &>> 16) & 255))
            index &+= 3
          }
          output[index] = Float(Int32(pixel &>> 24))
          index &+= 1
          input += 1
        }
      }
      filled = count
    }
  }

  /// A bitmap of the same size. `pixel` makes each of its pixels from the channels of a cell.
  func bitmap(_ pixel: (_ cell: UnsafePointer<Float>) -> UInt32) -> Bitmap {
    let count = width * height
    let pixels = [UInt32](unsafeUninitializedCapacity: count) { pixels, filled in
      values.withUnsafeBufferPointer { values in
        guard let input = values.baseAddress, let output = pixels.baseAddress else { return }

        var index = 0
        while index < count {
          output[index] = pixel(input + index &* channels)
          index &+= 1
        }
      }
      filled = count
    }
    return Bitmap(width: width, height: height, pixels: pixels)
  }

  /// Blends a much coarser plane into this one, with a weight of `share` from 0 to 1. Both planes
  /// must have four channels. `toOther` maps this plane's cells to the other plane's.
  mutating func mix(with other: Plane, _ share: Float, toOther: Transform) {
    // The other plane is so smooth that it is sampled only once in this many cells, and the samples
    // are interpolated linearly.
    let sampleSpacing = 8
    // The closure below has exclusive access to `values`, so it is given copies of these two.
    let width = width
    let height = height
    func sample(x: Int, y: Int) -> SIMD4<Float> {
      other.sample(toOther.apply(Point(Double(x) + 0.5, Double(y) + 0.5)))
    }

    values.withUnsafeMutableBufferPointer { values in
      guard var cells = values.baseAddress else { return }

      for y in 0..<height {
        var start = sample(x: 0, y: y)
        for x in stride(from: 0, to: width, by: sampleSpacing) {
          let end = sample(x: x + sampleSpacing, y: y)
          let count = min(sampleSpacing, width - x)
          for channel in 0..<4 {
            let level = start[channel]
            let slope = (end[channel] - level) / Float(sampleSpacing)
            var step = 0
            while step < count {
              let value = cells + (4 &* step &+ channel)
              let otherLevel = level + slope * Float(step)
              value.pointee += (otherLevel - value.pointee) * share
              step &+= 1
            }
          }
          cells += 4 * count
          start = end
        }
      }
    }
  }

  /// The four channels at a point, interpolated bilinearly. The cells' centres lie at 0.5, 1.5 and
  /// so on.
  func sample(_ point: Point) -> SIMD4<Float> {
    let x = (point.x - 0.5).clamped(0, Double(width - 1))
    let y = (point.y - 0.5).clamped(0, Double(height - 1))
    let left = Int(x)
    let top = Int(y)
    let right = min(left + 1, width - 1)
    let bottom = min(top + 1, height - 1)
    let across = Float(x - Double(left))
    let down = Float(y - Double(top))

    return values.withUnsafeBytes { bytes in
      func cell(_ x: Int, _ y: Int) -> SIMD4<Float> {
        let offset = (y * width + x) * MemoryLayout<SIMD4<Float>>.size
        return bytes.loadUnaligned(fromByteOffset: offset, as: SIMD4<Float>.self)
      }
      let upper = cell(left, top) + (cell(right, top) - cell(left, top)) * across
      let lower = cell(left, bottom) + (cell(right, bottom) - cell(left, bottom)) * across
      return upper + (lower - upper) * down
    }
  }
}
