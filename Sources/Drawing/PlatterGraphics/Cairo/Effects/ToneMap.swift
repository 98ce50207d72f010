import PlatterCore
import PlatterPicture

/// Changes the colours that show through a material, such as a menu's frosted background. The
/// material's tone sets a colour's saturation, and its luma, which is its brightness from 0 to 255.
struct ToneMap {
  /// The new luma for each whole luma. A luma with a fraction blends two neighbouring entries, so
  /// there is one entry past 255.
  private let lumas: [Float]
  private let saturation: Float
  /// The material's base colour, which shows where the input is transparent. Channels are from 0 to
  /// 1.
  private let baseBlue: Float
  private let baseGreen: Float
  private let baseRed: Float

  init(_ tone: Material.Tone, base: RGBA) {
    lumas = (0...256).map { luma in Float(tone.luma(Double(luma))) }
    saturation = Float(tone.saturation)
    baseBlue = Float(base.blue)
    baseGreen = Float(base.green)
    baseRed = Float(base.red)
  }

  func callAsFunction(_ color: SIMD4<Float>) -> UInt32 {
    self(color[0], color[1], color[2], color[3])
  }

  /// An opaque pixel from premultiplied channels of 0 to 255.
  func callAsFunction(_ blue: Float, _ green: Float, _ red: Float, _ alpha: Float) -> UInt32 {
    let transparency = 255 - alpha
    let blue = blue + baseBlue * transparency
    let green = green + baseGreen * transparency
    let red = red + baseRed * transparency

    // The weights are those of the video standard Rec. 709.
    let luma = 0.2126 * red + 0.7152 * green + 0.0722 * blue
    let whole = Self.wholePart(of: luma)
    let newLuma = lumas[whole] + (lumas[whole + 1] - lumas[whole]) * (luma - Float(whole))

    // Each channel becomes `newLuma + saturation * (channel - luma)`.
    let shift = newLuma - saturation * luma
    return pack(
      shift + saturation * blue, shift + saturation * green, shift + saturation * red, 255)
  }

  /// The luma rounded down, and kept within 0 to 255. NaN gives 0.
  @inline(__always)
  private static func wholePart(of luma: Float) -> Int {
    guard luma > 0 else { return 0 }
    return luma < 255 ? Int(luma) : 255
  }
}
