/// Pixels in Cairo's layout: premultiplied sRGB `0xAARRGGBB`, row after row with no padding.
package struct Bitmap: Sendable, Equatable {
  package let width: Int
  package let height: Int
  package var pixels: [UInt32]

  package init(width: Int, height: Int, fill: UInt32 = 0) {
    self.init(width: width, height: height, pixels: Array(repeating: fill, count: width * height))
  }

  /// `pixels` must hold `width * height` values.
  package init(width: Int, height: Int, pixels: [UInt32]) {
    self.width = width
    self.height = height
    self.pixels = pixels
  }

  package subscript(x: Int, y: Int) -> UInt32 {
    get { pixels[y * width + x] }
    set { pixels[y * width + x] = newValue }
  }

  package static func areOpaque(_ pixels: UnsafePointer<UInt32>, count: Int) -> Bool {
    var (shared, index) = (UInt32.max, 0)
    while index < count {
      shared &= pixels[index]
      index &+= 1
    }
    return shared >= 0xff00_0000
  }

  /// A copy of a part, which must lie inside the bitmap.
  package func cropped(x: Int, y: Int, width: Int, height: Int) -> Bitmap {
    var part: [UInt32] = []
    part.reserveCapacity(width * height)
    for row in y..<y + height {
      part += pixels[row * self.width + x..<row * self.width + x + width]
    }
    return Bitmap(width: width, height: height, pixels: part)
  }
}
