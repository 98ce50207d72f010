import PlatterCore

// Pixel loops work on a colour as four floats from 0 to 255, in the order in which a pixel lies in
// memory: blue, green, red and alpha.

/// A pixel from its channels, each rounded and clamped.
@inlinable @inline(__always)
package func pack(_ blue: Float, _ green: Float, _ red: Float, _ alpha: Float) -> UInt32 {
  @inline(__always) func level(_ value: Float) -> UInt32 {
    // These comparisons also turn NaN into 0.
    let positive = value > 0 ? value : 0
    let clamped = positive < 255 ? positive : 255

    // A float as large as 2^23 has no fraction, so adding 2^23 rounds the value to a whole number,
    // and that number is then the low bits of the sum. `0x1p23` is 2^23. Unlike a conversion to an
    // integer, this cannot trap, and so it vectorises.
    return (clamped + 0x1p23).bitPattern & 255
  }
  return level(blue) | (level(green) &<< 8) | (level(red) &<< 16) | (level(alpha) &<< 24)
}

@inlinable @inline(__always)
package func pack(_ color: SIMD4<Float>) -> UInt32 { pack(color[0], color[1], color[2], color[3]) }

/// The channels of a pixel. A shift binds tighter than `& 255`.
@inlinable @inline(__always)
package func unpack(_ pixel: UInt32) -> SIMD4<Float> {
  SIMD4(
    Float(Int32(pixel & 255)),
    Float(Int32(pixel &>> 8 & 255)),
    Float(Int32(pixel &>> 16 & 255)),
    Float(Int32(pixel &>> 24)))
}

/// The largest difference in blue, green or red.
@inlinable @inline(__always)
package func difference(_ a: SIMD4<Float>, _ b: SIMD4<Float>) -> Float {
  max(abs(a[0] - b[0]), max(abs(a[1] - b[1]), abs(a[2] - b[2])))
}

/// The colour with the median brightness. Nil when `colors` is empty.
package func median(_ colors: [SIMD4<Float>]) -> SIMD4<Float>? {
  guard !colors.isEmpty else { return nil }

  let brightness = colors.map { color in color[0] + color[1] + color[2] }
  let darkestFirst = colors.indices.sorted { brightness[$0] < brightness[$1] }
  return colors[darkestFirst[colors.count / 2]]
}
