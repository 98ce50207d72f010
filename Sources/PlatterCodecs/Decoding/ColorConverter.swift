import CLCMS
import PlatterCore

/// Turns a decoder's samples into premultiplied sRGB pixels.
final class ColorConverter {
  enum Layout {
    case rgba8
    /// In the machine's byte order.
    case rgba16
    /// As JPEG files hold ink: 255 is none.
    case invertedCMYK
  }

  private let layout: Layout
  private var matrix: MatrixProfile?
  /// Little CMS's own conversion, for profiles that are made of tables.
  private var transform: cmsHTRANSFORM?

  /// A profile that does not suit the samples is ignored.
  init(_ profile: ColorProfile?, _ layout: Layout) {
    self.layout = layout
    guard let profile else { return }
    if layout != .invertedCMYK, let matrix = MatrixProfile(profile) {
      self.matrix = matrix.isSRGB ? nil : matrix
    } else if let target = ColorProfile.sRGB {
      let format =
        switch layout {
        case .rgba8: cmsFormatRGBA8
        case .rgba16: cmsFormatRGBA16
        case .invertedCMYK: cmsFormatInvertedCMYK8
        }
      transform = withExtendedLifetime((profile, target)) {
        cmsCreateTransform(
          profile.handle, format, target.handle, cmsFormatRGBA8, UInt32(INTENT_PERCEPTUAL),
          layout == .invertedCMYK ? 0 : UInt32(cmsFLAGS_COPY_ALPHA))
      }
    }
  }

  deinit { if let transform { cmsDeleteTransform(transform) } }

  /// With 8-bit samples, `pixels` may be the same memory as `samples`.
  func convert(_ samples: UnsafeRawPointer, to pixels: UnsafeMutablePointer<UInt32>, count: Int) {
    if let transform {
      cmsDoTransform(transform, samples, pixels, UInt32(count))
      let forcedAlpha: UInt32 = layout == .invertedCMYK ? 0xff00_0000 : 0
      return Self.map(pixels, to: pixels, count) { Self.pixel(rgba: $0 | forcedAlpha) }
    }
    switch (layout, matrix) {
    case (.rgba8, nil):
      Self.map(samples, to: pixels, count, Self.pixel(rgba:))
    case (.rgba8, let matrix?):
      Self.map(samples, to: pixels, count) { (rgba: UInt32) in
        let parts = SIMD4(
          Float(rgba & 255), Float(rgba >> 8 & 255), Float(rgba >> 16 & 255), 0)
        let (red, green, blue) = matrix.color(parts / 255)
        return Pixel.premultiplied(red: red, green: green, blue: blue, alpha: rgba >> 24)
      }
    case (.rgba16, let matrix):
      Self.map(samples, to: pixels, count) { (rgba: UInt64) in
        func part(_ index: UInt64) -> UInt32 { UInt32(rgba >> (16 * index) & 0xffff) }
        func level(_ index: UInt64) -> UInt32 { (part(index) + 128) / 257 }
        let (red, green, blue) =
          matrix?.color(SIMD4(Float(part(0)), Float(part(1)), Float(part(2)), 0) / 65_535)
          ?? (level(0), level(1), level(2))
        return Pixel.premultiplied(red: red, green: green, blue: blue, alpha: level(3))
      }
    case (.invertedCMYK, _):
      // Without a profile, black simply darkens what the other inks leave, as an alpha would.
      Self.map(samples, to: pixels, count) { Self.pixel(rgba: $0) | 0xff00_0000 }
    }
  }

  private static func pixel(rgba: UInt32) -> UInt32 {
    Pixel.premultiplied(
      red: rgba & 255, green: rgba >> 8 & 255, blue: rgba >> 16 & 255, alpha: rgba >> 24)
  }

  /// Screenshots are mostly runs of one colour, so each run is converted once.
  @inline(__always)
  private static func map<Samples: BitwiseCopyable & Equatable>(
    _ samples: UnsafeRawPointer, to pixels: UnsafeMutablePointer<UInt32>, _ count: Int,
    _ convert: (Samples) -> UInt32
  ) {
    var last = samples.loadUnaligned(as: Samples.self)
    var pixel = convert(last)
    var index = 0
    while index < count {
      let offset = index &* MemoryLayout<Samples>.size
      let next = samples.loadUnaligned(fromByteOffset: offset, as: Samples.self)
      if next != last { (last, pixel) = (next, convert(next)) }
      pixels[index] = pixel
      index &+= 1
    }
  }
}
