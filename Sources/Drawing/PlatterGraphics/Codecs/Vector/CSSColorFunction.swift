import PlatterCore

/// The colour functions of CSS Color 4 that librsvg 2.54 cannot read. librsvg draws users' SVG
/// files, so these colours are converted to `rgba()` for it. The raw value is the function's name.
enum CSSColorFunction: String, CaseIterable {
  case oklch, oklab, lch, lab, hwb, color

  /// The colour as `rgba()`, clipped to sRGB. `arguments` are three components and perhaps an
  /// alpha, and for `color` the name of a space comes first. Nil unless they are plain numbers.
  func rgba(arguments: [String]) -> String? {
    let space = self == .color ? arguments.first : nil
    let words = arguments.dropFirst(space == nil ? 0 : 1)
    let fullAlpha = 1.0
    let values = zip(words, hundredPercent + [fullAlpha]).compactMap(Self.number)
    guard values.count == words.count, values.count >= 3,
      let color = sRGB(from: SIMD3(values.prefix(3)), space: space)
    else { return nil }

    let levels = [color.x, color.y, color.z].map { channel in
      (channel.clamped(0, 1) * 255).decimal(places: 0)
    }
    let alpha = values.count > 3 ? values[3] : fullAlpha
    return "rgba(\(levels.joined(separator: ",")),\(alpha.decimal(places: 3)))"
  }

  /// What 100% stands for in each of the three components.
  private var hundredPercent: [Double] {
    switch self {
    case .oklch: [1, 0.4, 360]
    case .oklab: [1, 0.4, 0.4]
    case .lch: [100, 150, 360]
    case .lab: [100, 125, 125]
    case .hwb: [360, 100, 100]
    case .color: [1, 1, 1]
    }
  }

  private static func number(_ word: String, hundredPercent: Double) -> Double? {
    if word == "none" { return 0 }
    if word.hasSuffix("%") { return Double(word.dropLast()).map { $0 / 100 * hundredPercent } }
    return Double(word.hasSuffix("deg") ? word.dropLast(3) : word[...])
  }

  private func sRGB(from parts: SIMD3<Double>, space: String?) -> SIMD3<Double>? {
    switch self {
    case .oklch: Self.sRGB(oklab: Self.rectangular(parts))
    case .oklab: Self.sRGB(oklab: parts)
    case .lch: Self.sRGB(lab: Self.rectangular(parts))
    case .lab: Self.sRGB(lab: parts)
    case .hwb: Self.sRGB(hue: parts.x, whiteness: parts.y / 100, blackness: parts.z / 100)
    case .color where space == "srgb": parts
    case .color where space == "srgb-linear": SRGB.from(linear: parts)
    case .color where space == "display-p3": SRGB.from(displayP3: parts)
    case .color: nil
    }
  }

  /// Turns lightness, chroma and a hue in degrees into lightness, a and b.
  private static func rectangular(_ polar: SIMD3<Double>) -> SIMD3<Double> {
    let hue = polar.z * .pi / 180
    return SIMD3(polar.x, polar.y * cos(hue), polar.y * sin(hue))
  }

  /// Björn Ottosson's Oklab is a mix of the cube roots of the responses of the eye's three cones.
  private static func sRGB(oklab: SIMD3<Double>) -> SIMD3<Double> {
    let toConeRoots: SRGB.Matrix = [
      [1, 0.3963377774, 0.2158037573],
      [1, -0.1055613458, -0.0638541728],
      [1, -0.0894841775, -1.2914855480],
    ]
    let conesToLinearSRGB: SRGB.Matrix = [
      [4.0767416621, -3.3077115913, 0.2309699292],
      [-1.2684380046, 2.6097574011, -0.3413193965],
      [-0.0041960863, -0.7034186147, 1.7076147010],
    ]

    let roots = SRGB.multiply(toConeRoots, oklab)
    return SRGB.from(linear: SRGB.multiply(conesToLinearSRGB, roots * roots * roots))
  }

  /// CIE Lab is a mix of the cube roots of XYZ, which CSS takes relative to the white D50.
  private static func sRGB(lab: SIMD3<Double>) -> SIMD3<Double> {
    let d50 = SIMD3(0.96422, 1, 0.82521)
    let xyzToLinearSRGB: SRGB.Matrix = [
      [3.1338561, -1.6168667, -0.4906146],
      [-0.9787684, 1.9161415, 0.0334540],
      [0.0719453, -0.2289914, 1.4052427],
    ]
    // Near black, the cube gives way to a straight line. The numbers here and below are from the
    // definition of Lab.
    func cubed(_ root: Double) -> Double {
      let knee = 6.0 / 29
      return root > knee ? root * root * root : 3 * knee * knee * (root - 4.0 / 29)
    }

    let rootOfY = (lab.x + 16) / 116
    let xyz = SIMD3(cubed(rootOfY + lab.y / 500), cubed(rootOfY), cubed(rootOfY - lab.z / 200))
    return SRGB.from(linear: SRGB.multiply(xyzToLinearSRGB, xyz * d50))
  }

  /// A pure hue, in degrees, mixed with shares of white and black.
  private static func sRGB(hue: Double, whiteness: Double, blackness: Double) -> SIMD3<Double> {
    let grayShare = whiteness + blackness
    guard grayShare < 1 else { return SIMD3(repeating: whiteness / grayShare) }

    // A channel is full within 60 degrees of its own hue, and fades out over the next 60.
    func level(ownHue: Double) -> Double {
      let degreesAway = abs((hue - ownHue).remainder(dividingBy: 360))
      return (2 - degreesAway / 60).clamped(0, 1)
    }
    let pure = SIMD3(level(ownHue: 0), level(ownHue: 120), level(ownHue: 240))
    return pure * (1 - grayShare) + whiteness
  }
}
