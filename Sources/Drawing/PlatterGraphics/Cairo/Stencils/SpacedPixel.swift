/// A premultiplied pixel with 16 bits for each channel: `0xAARRGGBB` becomes
/// `0x00AA_00RR_00GG_00BB`. The zero bytes let one multiplication work on all four channels.
struct SpacedPixel {
  /// Multiplying a number by this repeats it in all four channels.
  static var eachChannel: UInt64 { 0x0001_0001_0001_0001 }
  private static var lowBytes: UInt64 { 0x00ff_00ff_00ff_00ff }
  private static var lowHalves: UInt64 { 0x0000_ffff_0000_ffff }

  let bits: UInt64

  @inline(__always)
  init(_ pixel: UInt32) {
    // The pairs `AARR` and `GGBB` are moved apart first, and then the two bytes of each pair.
    let wide = UInt64(pixel)
    let halves = (wide | (wide &<< 16)) & Self.lowHalves
    bits = (halves | (halves &<< 8)) & Self.lowBytes
  }

  /// Takes the upper byte of each 16-bit channel, which divides the channel by 256.
  @inline(__always)
  init(upperBytesOf channels: UInt64) {
    bits = (channels &>> 8) & Self.lowBytes
  }

  var isOpaque: Bool { bits &>> 48 == 255 }

  /// Each channel times `share / 255`, rounded.
  @inline(__always)
  func scaled(by share: UInt64) -> SpacedPixel {
    // Adding 128 and then a 256th of the product turns the quick division by 256 into a rounded
    // division by 255.
    let product = bits &* share &+ 128 &* Self.eachChannel
    return SpacedPixel(upperBytesOf: product &+ SpacedPixel(upperBytesOf: product).bits)
  }

  /// Composites this pixel over `beneath`. Both `beneath` and the result are ordinary `0xAARRGGBB`
  /// pixels.
  @inline(__always)
  func over(_ beneath: UInt32) -> UInt32 {
    let alpha = bits &>> 48
    let sum = bits &+ SpacedPixel(beneath).scaled(by: 255 &- alpha).bits

    // This packs the channels together again, by undoing the two steps of `init`.
    let halves = (sum | (sum &>> 8)) & Self.lowHalves
    return UInt32(truncatingIfNeeded: halves | (halves &>> 16))
  }
}
