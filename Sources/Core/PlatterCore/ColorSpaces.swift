/// Converts colours into sRGB, in which every picture is drawn. A colour that sRGB cannot show
/// comes out with channels below 0 or above 1, for the caller to clip.
package enum SRGB {
  /// A matrix as its three rows.
  package typealias Matrix = [SIMD3<Double>]

  /// Converts linear light from Display P3 to sRGB. The two spaces have the same white point and
  /// the same gamma curve, so `linear` serves for both.
  private static let fromLinearDisplayP3: Matrix = [
    [1.22494, -0.22494, 0],
    [-0.04206, 1.04206, 0],
    [-0.01964, -0.07864, 1.09827],
  ]

  package static func from(displayP3 color: SIMD3<Double>) -> SIMD3<Double> {
    let light = SIMD3(linear(color.x), linear(color.y), linear(color.z))
    return from(linear: multiply(fromLinearDisplayP3, light))
  }

  /// Gamma-encodes a colour whose channels are linear light in the sRGB primaries.
  package static func from(linear light: SIMD3<Double>) -> SIMD3<Double> {
    SIMD3(encoded(light.x), encoded(light.y), encoded(light.z))
  }

  package static func multiply(_ matrix: Matrix, _ vector: SIMD3<Double>) -> SIMD3<Double> {
    SIMD3(matrix.map { row in (row * vector).sum() })
  }

  // `linear` decodes a gamma-encoded channel to linear light, and `encoded` is its inverse. The
  // numbers are from IEC 61966-2-1.

  private static func linear(_ value: Double) -> Double {
    value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4)
  }

  private static func encoded(_ light: Double) -> Double {
    light <= 0.0031308 ? light * 12.92 : 1.055 * pow(light, 1 / 2.4) - 0.055
  }
}
