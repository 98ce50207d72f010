import CLCMS
import PlatterCore

/// The way to sRGB from a profile of three curves and a matrix, such as Display P3 or any grey.
/// It needs no more than table look-ups and nine products, at the samples' full depth.
struct MatrixProfile {
  /// A multiple of 255, so that 8-bit samples fall on entries. Others are interpolated.
  private static let steps = 255 * 4
  /// Enough that neighbouring entries are a fifth of a level apart where sRGB is steepest.
  private static let lightSteps = 16_383
  private static let levels = (0...lightSteps).map { step in
    let light = Double(step) / Double(lightSteps)
    let encoded = light <= 0.0031308 ? light * 12.92 : 1.055 * pow(light, 1 / 2.4) - 0.055
    return UInt8((encoded * 255).rounded())
  }

  private let curves: [Float]
  /// What full red, green and blue are in linear sRGB, in steps of `levels`.
  private let red, green, blue: SIMD4<Float>

  init?(_ profile: ColorProfile) {
    guard let target = ColorProfile.sRGB?.colorants,
      let source = profile.space == cmsSigGrayData ? target : profile.colorants,
      let curves = profile.curves(steps: Self.steps), curves.allSatisfy({ abs($0) < 100 })
    else { return nil }
    // Cramer's rule gives each source colorant as a mix of sRGB's.
    let (r, g, b) = (target[0], target[1], target[2])
    let columns = source.map { color in
      let mix = SIMD4(volume(color, g, b), volume(r, color, b), volume(r, g, color), 0)
      return SIMD4<Float>(mix / volume(r, g, b) * Double(Self.lightSteps))
    }
    (red, green, blue) = (columns[0], columns[1], columns[2])
    // One entry more, as the interpolation reads past the last.
    self.curves = curves + [1]
  }

  /// Whether converting would change no colour by more than a rounding.
  var isSRGB: Bool {
    let columns = [red, green, blue]
    return (0..<3).allSatisfy { channel in
      var error = columns[channel] / Float(Self.lightSteps)
      error[channel] -= 1
      return max(error.max(), -error.min()) < 0.002
        && (0...255).allSatisfy { level in
          let light = curves[channel * (Self.steps + 1) + level * Self.steps / 255].clamped(0, 1)
          return Self.levels[Int(light * Float(Self.lightSteps) + 0.5)] == level
        }
    }
  }

  /// The sRGB levels, up to 255, of samples that run from 0 to 1.
  @inline(__always)
  func color(_ samples: SIMD4<Float>) -> (red: UInt32, green: UInt32, blue: UInt32) {
    let positions = samples * Float(Self.steps)
    func light(_ channel: Int) -> Float {
      let step = Int(positions[channel])
      let index = channel &* (Self.steps + 1) &+ step
      return curves[index] + (curves[index &+ 1] - curves[index])
        * (positions[channel] - Float(step))
    }
    let mix = red * light(0) + green * light(1) + blue * light(2) + 0.5
    func level(_ light: Float) -> UInt32 {
      UInt32(Self.levels[Int(light.clamped(0, Float(Self.lightSteps)))])
    }
    return (level(mix.x), level(mix.y), level(mix.z))
  }
}

/// The determinant of three columns.
private func volume(_ a: SIMD3<Double>, _ b: SIMD3<Double>, _ c: SIMD3<Double>) -> Double {
  (a * SIMD3(b.y * c.z - b.z * c.y, b.z * c.x - b.x * c.z, b.x * c.y - b.y * c.x)).sum()
}
