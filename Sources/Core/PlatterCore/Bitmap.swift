/// Pixels in Cairo's layout: premultiplied sRGB `0xAARRGGBB`, row after row with no padding.
@usableFromInline package struct Bitmap: Sendable, Equatable {
  @usableFromInline package let width: Int
  @usableFromInline package let height: Int
  @usableFromInline package var pixels: [UInt32]

  package init(width: Int, height: Int, fill: UInt32 = 0) {
    self.init(unsetWidth: width, height: height)
    pixels.withUnsafeMutableBufferPointer { $0.update(repeating: fill) }
  }

  /// A bitmap with uninitialized pixels. The system maps a page of memory only when the page is
  /// first written, so the unused parts of a large canvas cost nothing.
  package init(unsetWidth width: Int, height: Int) {
    let pixels = [UInt32](unsafeUninitializedCapacity: width * height) { buffer, filled in
      preferHugePages(for: UnsafeMutableRawBufferPointer(buffer))
      filled = width * height
    }
    self.init(width: width, height: height, pixels: pixels)
  }

  /// `pixels` must hold `width * height` values.
  package init(width: Int, height: Int, pixels: [UInt32]) {
    self.width = width
    self.height = height
    self.pixels = pixels
  }

  /// Uses `memcmp`, because the synthesized `==` would compare one pixel at a time.
  @usableFromInline package static func == (first: Bitmap, second: Bitmap) -> Bool {
    guard first.width == second.width, first.height == second.height else { return false }
    let byteCount = first.pixels.count * MemoryLayout<UInt32>.size
    return memcmp(first.pixels, second.pixels, byteCount) == 0
  }

  @inlinable package subscript(x: Int, y: Int) -> UInt32 {
    get { pixels[y * width + x] }
    set { pixels[y * width + x] = newValue }
  }

  package var isOpaque: Bool { Self.areOpaque(pixels, count: pixels.count) }

  package static func areOpaque(_ pixels: UnsafePointer<UInt32>, count: Int) -> Bool {
    // A bit stays set only if every pixel has it. The top byte of a pixel is its alpha.
    var sharedBits = UInt32.max
    var index = 0
    while index < count {
      sharedBits &= pixels[index]
      index &+= 1
    }
    return sharedBits >> 24 == 0xff
  }

  /// A copy of a part, which must lie inside the bitmap.
  package func cropped(x: Int, y: Int, width: Int, height: Int) -> Bitmap {
    var part: [UInt32] = []
    part.reserveCapacity(width * height)
    for row in y..<(y + height) {
      let start = row * self.width + x
      part += pixels[start..<(start + width)]
    }
    return Bitmap(width: width, height: height, pixels: part)
  }
}
