import CLCMS

/// An ICC profile, held by Little CMS.
final class ColorProfile {
  let handle: cmsHPROFILE

  private init?(owning handle: cmsHPROFILE?) {
    guard let handle else { return nil }
    self.handle = handle
  }

  deinit { cmsCloseProfile(handle) }

  static var sRGB: ColorProfile? { ColorProfile(owning: cmsCreate_sRGBProfile()) }

  /// Nil for no profile and for a damaged one, which browsers also take to mean sRGB.
  convenience init?(icc: [UInt8]) {
    guard !icc.isEmpty, let size = UInt32(exactly: icc.count) else { return nil }
    self.init(owning: cmsOpenProfileFromMem(icc, size))
  }

  /// From the four ITU-T H.273 code points of a PNG's `cICP` chunk: primaries, transfer function,
  /// matrix and range. Nil for any but full-range RGB in a common space of standard dynamic range.
  convenience init?(codePoints: [UInt8]) {
    guard codePoints.count == 4, codePoints[2] == 0, codePoints[3] == 1,
      let xy = Self.primaries[codePoints[0]], let parameters = Self.transfers[codePoints[1]],
      let curve = cmsBuildParametricToneCurve(nil, 4, parameters)
    else { return nil }
    defer { cmsFreeToneCurve(curve) }
    var white = cmsCIExyY(x: 0.3127, y: 0.3290, Y: 1)
    var corners = cmsCIExyYTRIPLE(
      Red: cmsCIExyY(x: xy[0], y: xy[1], Y: 1), Green: cmsCIExyY(x: xy[2], y: xy[3], Y: 1),
      Blue: cmsCIExyY(x: xy[4], y: xy[5], Y: 1))
    self.init(owning: cmsCreateRGBProfile(&white, &corners, [curve, curve, curve]))
  }

  /// Whether the transfer function is PQ or HLG.
  static func isHighDynamicRange(codePoints: [UInt8]) -> Bool {
    codePoints.count == 4 && [16, 18].contains(codePoints[1])
  }

  /// The x and y of red, green and blue in sRGB, BT.2020 and Display P3.
  private static let primaries: [UInt8: [Double]] = [
    1: [0.64, 0.33, 0.3, 0.6, 0.15, 0.06],
    9: [0.708, 0.292, 0.17, 0.797, 0.131, 0.046],
    12: [0.68, 0.32, 0.265, 0.69, 0.15, 0.06],
  ]

  /// `g, a, b, c, d` of `x >= d ? (a x + b)^g : c x`.
  private static let transfers: [UInt8: [Double]] = {
    let video = [1 / 0.45, 1 / 1.099, 0.099 / 1.099, 1 / 4.5, 0.081]
    return [
      1: video, 4: [2.2, 1, 0, 0, 0], 6: video, 8: [1, 1, 0, 0, 0],
      13: [2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045], 14: video, 15: video,
    ]
  }()

  var space: cmsColorSpaceSignature { cmsGetColorSpace(handle) }

  /// The XYZ of full red, green and blue. Nil unless these and `curves` are the whole profile.
  var colorants: [SIMD3<Double>]? {
    let hasTable = cmsIsCLUT(handle, UInt32(INTENT_PERCEPTUAL), UInt32(LCMS_USED_AS_INPUT)) != 0
    guard space == cmsSigRgbData, !hasTable else { return nil }
    let found = [cmsSigRedColorantTag, cmsSigGreenColorantTag, cmsSigBlueColorantTag]
      .compactMap { cmsReadTag(handle, $0)?.load(as: cmsCIEXYZ.self) }
    return found.count == 3 ? found.map { SIMD3($0.X, $0.Y, $0.Z) } : nil
  }

  /// Linear light at `steps + 1` even steps, for red, then green, then blue.
  func curves(steps: Int) -> [Float]? {
    let tags =
      space == cmsSigGrayData
      ? [cmsSigGrayTRCTag, cmsSigGrayTRCTag, cmsSigGrayTRCTag]
      : [cmsSigRedTRCTag, cmsSigGreenTRCTag, cmsSigBlueTRCTag]
    let curves = tags.compactMap { OpaquePointer(cmsReadTag(handle, $0)) }
    guard curves.count == 3 else { return nil }
    return curves.flatMap { curve in
      (0...steps).map { cmsEvalToneCurveFloat(curve, Float($0) / Float(steps)) }
    }
  }
}
