import PlatterCore

/// A frame in yuv420p, the one pixel format that every player accepts. It has a plane of brightness
/// (Y), and then planes of blueness (Cb) and redness (Cr). The last two have one sample for each
/// square of four pixels.
///
/// ffmpeg could convert RGB frames itself. But they would be nearly three times as large to send,
/// and ffmpeg would also convert the rows that have not changed.
struct VideoFrame {
  /// The width and height must be even, so a picture of an odd size gains a copy of its last row or
  /// column.
  let width: Int
  let height: Int
  private(set) var planes: [UInt8]
  /// Few players show transparency, so the picture is put on white, or on black if this is false.
  private let isOnWhite: Bool

  // The numbers below are those of Rec. 709, in which brightness runs from 16 to 235 and colour
  // from 16 to 240.
  private static let black: UInt32 = 16
  private static let noColor: Float = 128
  private static let blueGain: Float = 224 / 255 / 1.8556
  private static let redGain: Float = 224 / 255 / 1.5748

  init(for picture: Bitmap, isOnWhite: Bool) {
    width = picture.width + picture.width % 2
    height = picture.height + picture.height % 2
    planes = Array(repeating: 0, count: width * height * 3 / 2)
    self.isOnWhite = isOnWhite
  }

  /// Converts the picture into `planes`, but only where it differs from `previous`. That is the
  /// picture that the frame holds now, if any.
  mutating func show(_ picture: Bitmap, after previous: Bitmap?) {
    let changed = previous == nil ? picture.box : previous?.changes(to: picture)
    guard let changed else { return }

    let width = width
    let pixelCount = width * height
    let isOnWhite = isOnWhite
    // These ranges count squares, and are rounded outward.
    let rows = (changed.rows.lowerBound / 2)..<((changed.rows.upperBound + 1) / 2)
    let columns = (changed.columns.lowerBound / 2)..<((changed.columns.upperBound + 1) / 2)

    planes.withUnsafeMutableBufferPointer { planes in
      _ = picture.read { pixels in
        guard let brightness = planes.baseAddress else { return }

        for row in rows {
          let blueness = brightness + pixelCount + row * width / 2
          let strip = Strip(
            upperPixels: pixels.base + 2 * row * pixels.width,
            lowerPixels: pixels.base + min(2 * row + 1, pixels.height - 1) * pixels.width,
            lastColumn: pixels.width - 1,
            upperBrightness: brightness + 2 * row * width,
            lowerBrightness: brightness + (2 * row + 1) * width,
            blueness: blueness,
            redness: blueness + pixelCount / 4)
          Self.convert(columns, of: strip, isOnWhite: isOnWhite)
        }
      }
    }
  }

  /// One row of squares, in the picture and in the planes.
  private struct Strip {
    let upperPixels: UnsafePointer<UInt32>
    let lowerPixels: UnsafePointer<UInt32>
    let lastColumn: Int
    let upperBrightness: UnsafeMutablePointer<UInt8>
    let lowerBrightness: UnsafeMutablePointer<UInt8>
    let blueness: UnsafeMutablePointer<UInt8>
    let redness: UnsafeMutablePointer<UInt8>
  }

  private static func convert(_ squares: Range<Int>, of strip: Strip, isOnWhite: Bool) {
    // Over white, each of red, green and blue gains 255 minus the alpha. The multiplication repeats
    // that amount in three bytes. A premultiplied pixel is already on black.
    let gain: UInt32 = isOnWhite ? 0x01_01_01 : 0

    var square = squares.lowerBound
    while square < squares.upperBound {
      // The sums of the square's blue, green and red, in 16 bits each. The function below adds each
      // pixel to them.
      var sum: UInt64 = 0
      @inline(__always) func brightness(of translucent: UInt32) -> UInt8 {
        let pixel = translucent &+ (255 &- (translucent &>> 24)) &* gain
        sum &+= SpacedPixel(pixel).bits
        return Self.brightness(of: pixel)
      }

      let left = 2 &* square
      let right = left < strip.lastColumn ? left &+ 1 : left
      strip.upperBrightness[left] = brightness(of: strip.upperPixels[left])
      strip.upperBrightness[left &+ 1] = brightness(of: strip.upperPixels[right])
      strip.lowerBrightness[left] = brightness(of: strip.lowerPixels[left])
      strip.lowerBrightness[left &+ 1] = brightness(of: strip.lowerPixels[right])

      let blue = Float(UInt16(truncatingIfNeeded: sum)) / 4
      let green = Float(UInt16(truncatingIfNeeded: sum &>> 16)) / 4
      let red = Float(UInt16(truncatingIfNeeded: sum &>> 32)) / 4
      let luma = 0.2126 * red + 0.7152 * green + 0.0722 * blue
      strip.blueness[square] = UInt8(noColor + (blue - luma) * blueGain + 0.5)
      strip.redness[square] = UInt8(noColor + (red - luma) * redGain + 0.5)
      square &+= 1
    }
  }

  @inline(__always)
  private static func brightness(of pixel: UInt32) -> UInt8 {
    let red = (pixel &>> 16) & 255
    let green = (pixel &>> 8) & 255
    let blue = pixel & 255

    // These are Rec. 709's weights, in 65,536ths. They add up to 219 / 255, because brightness
    // spans 219 levels. Adding 32,768, which is a half, rounds the result.
    let weighted = 11_966 &* red &+ 40_254 &* green &+ 4_064 &* blue &+ 32_768
    return UInt8(truncatingIfNeeded: black &+ (weighted &>> 16))
  }
}
