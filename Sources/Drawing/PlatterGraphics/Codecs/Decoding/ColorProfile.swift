import CLCMS
import PlatterCore

/// The colour space of an image's samples, as an ICC profile that Little CMS holds.
final class ColorProfile {
  let handle: cmsHPROFILE

  private init?(owning handle: cmsHPROFILE?) {
    guard let handle else { return nil }
    self.handle = handle
  }

  deinit { cmsCloseProfile(handle) }

  static var sRGB: ColorProfile? { ColorProfile(owning: cmsCreate_sRGBProfile()) }

  /// Nil if the bytes are empty or damaged. The image is then taken to be sRGB, as in browsers.
  convenience init?(icc: [UInt8]) {
    guard !icc.isEmpty, let size = UInt32(exactly: icc.count) else { return nil }
    self.init(owning: cmsOpenProfileFromMem(icc, size))
  }

  /// From four code points, which are numbers from the tables of ITU-T H.273. They name the
  /// primaries, the transfer function, the matrix and the range. Nil unless they describe
  /// full-range RGB in one of the common spaces that are listed below. HDR is not among those.
  convenience init?(codePoints: [UInt8]) {
    guard codePoints.count == 4 else { return nil }

    // A matrix of 0 means RGB, and a range of 1 means full.
    let isFullRangeRGB = codePoints[2] == 0 && codePoints[3] == 1
    guard isFullRangeRGB,
      let primaries = Self.primaries[codePoints[0]],
      let transfer = Self.transfers[codePoints[1]]
    else { return nil }
    self.init(chromaticities: Self.d65 + primaries, transfer: transfer)
  }

  /// From a PNG's `gAMA` and `cHRM` chunks. Nil when the chunks describe sRGB, as they do in most
  /// files.
  convenience init?(gamma: Double?, chromaticities: [Double]?) {
    let ownTransfer = gamma.flatMap(Self.transferUnlessSRGB)
    let ownChromaticities = chromaticities.flatMap(Self.chromaticitiesUnlessSRGB)
    guard ownTransfer != nil || ownChromaticities != nil else { return nil }

    self.init(
      chromaticities: ownChromaticities ?? Self.sRGBChromaticities,
      transfer: ownTransfer ?? Self.sRGBTransfer)
  }

  private static func transferUnlessSRGB(gamma: Double) -> Transfer? {
    // A PNG approximates sRGB's curve with a gamma of 1/2.2, which encoders round in various ways.
    let isSRGB = abs(1 / gamma - 2.2) <= 0.03
    let isPlausible = (0.1...10).contains(gamma)
    return isPlausible && !isSRGB ? power(1 / gamma) : nil
  }

  private static func chromaticitiesUnlessSRGB(_ values: [Double]) -> [Double]? {
    let roundingError = 0.002
    let differs = zip(values, sRGBChromaticities).contains { own, usual in
      abs(own - usual) > roundingError
    }
    return differs ? values : nil
  }

  private convenience init?(chromaticities: [Double], transfer: Transfer) {
    // This is Little CMS's number for the kind of curve that `Transfer` describes.
    let sRGBStyleCurve: Int32 = 4
    guard let curve = cmsBuildParametricToneCurve(nil, sRGBStyleCurve, transfer) else { return nil }
    defer { cmsFreeToneCurve(curve) }
    self.init(chromaticities: chromaticities, curve: curve)
  }

  /// `chromaticities` are eight numbers: the CIE x and y of white, red, green and blue, in turn.
  private convenience init?(chromaticities xy: [Double], curve: OpaquePointer) {
    let points = stride(from: 0, to: 8, by: 2).map { cmsCIExyY(x: xy[$0], y: xy[$0 + 1], Y: 1) }
    var white = points[0]
    var corners = cmsCIExyYTRIPLE(Red: points[1], Green: points[2], Blue: points[3])
    self.init(owning: cmsCreateRGBProfile(&white, &corners, [curve, curve, curve]))
  }

  /// Decoders give a grey image as RGB, so a grey profile becomes an RGB profile with the same
  /// curve. Any other profile is returned as it is.
  var forRGBSamples: ColorProfile? {
    guard cmsGetColorSpace(handle) == cmsSigGrayData else { return self }
    guard let curve = OpaquePointer(cmsReadTag(handle, cmsSigGrayTRCTag)) else { return nil }

    // The curve belongs to this profile, which must stay alive while the curve is used.
    return withExtendedLifetime(self) {
      ColorProfile(chromaticities: Self.sRGBChromaticities, curve: curve)
    }
  }

  /// Whether the code points name one of the two transfer functions of HDR.
  static func isHighDynamicRange(codePoints: [UInt8]) -> Bool {
    let perceptualQuantizer: UInt8 = 16
    let hybridLogGamma: UInt8 = 18
    return codePoints.count == 4 && [perceptualQuantizer, hybridLogGamma].contains(codePoints[1])
  }

  // MARK: The spaces of ITU-T H.273

  /// The numbers `g, a, b, c, d` of a curve from a sample to linear light. The curve is
  /// `(a x + b)^g` from `d` upward, and `c x` below it.
  private typealias Transfer = [Double]

  private static func power(_ exponent: Double) -> Transfer { [exponent, 1, 0, 0, 0] }

  private static let sRGBTransfer: Transfer = [2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045]
  private static let videoTransfer: Transfer = [1 / 0.45, 1 / 1.099, 0.099 / 1.099, 1 / 4.5, 0.081]

  /// By code point.
  private static let transfers: [UInt8: Transfer] = [
    1: videoTransfer,  // BT.709
    4: power(2.2),
    6: videoTransfer,  // BT.601
    8: power(1),
    13: sRGBTransfer,
    14: videoTransfer,  // BT.2020 in 10 bits
    15: videoTransfer,  // BT.2020 in 12 bits
  ]

  /// The x and y of the white point that all these spaces share.
  private static let d65 = [0.3127, 0.3290]
  private static let sRGBPrimaries = [0.64, 0.33, 0.3, 0.6, 0.15, 0.06]
  private static let sRGBChromaticities = d65 + sRGBPrimaries

  /// The x and y of red, green and blue, by code point.
  private static let primaries: [UInt8: [Double]] = [
    1: sRGBPrimaries,
    9: [0.708, 0.292, 0.17, 0.797, 0.131, 0.046],  // BT.2020
    12: [0.68, 0.32, 0.265, 0.69, 0.15, 0.06],  // Display P3
  ]
}
