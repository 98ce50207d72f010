import PlatterCore

/// A read-only view of the pixels of a bitmap or a canvas, which must outlive the view.
struct PixelView {
  let base: UnsafePointer<UInt32>
  let width: Int
  let height: Int

  subscript(x: Int, y: Int) -> UInt32 { base[y * width + x] }
}

/// A rect of whole pixels.
struct PixelRect: Equatable, Sendable {
  var x: Int
  var y: Int
  var width: Int
  var height: Int

  static let empty = PixelRect(x: 0, y: 0, width: 0, height: 0)

  var pixelCount: Int { width * height }
  var maxX: Int { x + width }
  var maxY: Int { y + height }
  var isEmpty: Bool { width <= 0 || height <= 0 }
  var rect: Rect { Rect(Double(x), Double(y), Double(width), Double(height)) }
}

extension PixelRect {
  /// How far, in pixels, an edge may be from a whole number and still count as whole.
  private static let tolerance = 1e-4

  /// The pixels that the rect touches. Nil when there are none.
  init?(covering rect: Rect) {
    guard !rect.isEmpty else { return nil }

    // This rounds the edges outward to whole numbers.
    let whole = rect.covering(scale: 1)
    self.init(
      x: whole.x.saturatedInt,
      y: whole.y.saturatedInt,
      width: whole.width.saturatedInt,
      height: whole.height.saturatedInt)
    if isEmpty { return nil }
  }

  /// Nil unless the rect's edges lie on the boundaries between pixels.
  init?(exactly rect: Rect) {
    self.init(covering: rect)
    // `self.rect` is `rect` rounded outward, so it fits only if the rounding moved no edge.
    guard rect.grown(by: Self.tolerance).contains(self.rect) else { return nil }
  }
}

extension Bitmap {
  /// The whole bitmap, in its own pixels.
  var bounds: Rect { Rect(0, 0, Double(width), Double(height)) }

  /// The same rect as `bounds`, in integers.
  var area: PixelRect { PixelRect(x: 0, y: 0, width: width, height: height) }

  /// The value that every pixel has, if the bitmap is one solid colour. Otherwise nil.
  var solidPixel: UInt32? {
    let isSolid = read { view in
      // This compares each pixel with the next one.
      memcmp(view.base, view.base + 1, max(0, pixels.count - 1) * 4) == 0
    }
    return isSolid == true ? pixels.first : nil
  }

  /// Lends the pixels to `body`. Nil when there are none.
  func read<Result>(_ body: (PixelView) -> Result) -> Result? {
    pixels.withUnsafeBufferPointer { buffer in
      guard let base = buffer.baseAddress else { return nil }
      return body(PixelView(base: base, width: width, height: height))
    }
  }

  /// A copy of a part, which must lie inside the bitmap.
  func cropped(to part: PixelRect) -> Bitmap {
    cropped(x: part.x, y: part.y, width: part.width, height: part.height)
  }
}
