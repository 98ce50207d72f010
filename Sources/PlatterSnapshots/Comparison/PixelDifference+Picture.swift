import PlatterCore

extension PixelDifference {
  /// The colours of the difference picture.
  package enum Ink {
    package static let changed: UInt32 = 0xffe0_0070
    /// Changes too small to see, as in a shadow, which would otherwise drown the others.
    package static let faint: UInt32 = 0xffff_8fc4
    package static let tolerated: UInt32 = 0xffff_b000
    /// Stripes, where only one of the pictures has pixels.
    package static let unshared: UInt32 = 0xff3c_8cff
  }

  /// The actual picture in pale grey with the changes marked. Squares that hold a change are
  /// tinted, so that a single pixel can be found in a picture that is shown small.
  package var picture: Bitmap {
    var (width, height) = (max(expected.width, actual.width), max(expected.height, actual.height))
    // A very wide and a very tall picture together span more than may be allocated.
    if width * height > Limits.pixels { (width, height) = (actual.width, actual.height) }
    let side = max(8, max(width, height) / 100)
    let columns = width / side + 1
    var isTinted = [Bool](repeating: false, count: columns * (height / side + 1))
    forEachChange { x, y, levels in
      if levels > tolerance.levels { isTinted[y / side * columns + x / side] = true }
    }

    var picture = Bitmap(width: width, height: height, fill: .max)
    for y in 0..<height {
      let oldWidth = y < expected.height ? expected.width : 0
      let newWidth = y < actual.height ? actual.width : 0
      for x in 0..<min(width, max(oldWidth, newWidth)) {
        if (x >= oldWidth || x >= newWidth) && (x + y) % side < side / 4 {
          picture[x, y] = Ink.unshared
        } else {
          let pixel = x < newWidth ? actual[x, y] : expected[x, y]
          picture[x, y] = Self.pale(pixel, isTinted: isTinted[y / side * columns + x / side])
        }
      }
    }
    forEachChange { x, y, levels in
      picture[x, y] =
        levels <= tolerance.levels ? Ink.tolerated : levels < 16 ? Ink.faint : Ink.changed
    }
    return picture
  }

  private static func pale(_ pixel: UInt32, isTinted: Bool) -> UInt32 {
    let luma = (54 * (pixel >> 16 & 255) + 183 * (pixel >> 8 & 255) + 19 * (pixel & 255)) >> 8
    let overWhite = min(255, luma + 255 - (pixel >> 24))
    let grey = 255 - (255 - overWhite) / 3
    return 0xff00_0000 | (grey * 0x01_0101 - (isTinted ? 0x2814 : 0))
  }
}
