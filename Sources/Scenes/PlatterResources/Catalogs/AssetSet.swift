import PlatterCore
import PlatterScene

/// The facts about a scene that decide which variant of an asset is used. A variant is one of an
/// asset's alternatives, such as its dark or its 2x image.
package struct AssetTraits: Sendable {
  var idiom: Device.Idiom
  var appearance: Appearance
  var isHighContrast: Bool
  var isRightToLeft: Bool
  /// The parts of the locale's tag, in lower case.
  var locale: [String]
  /// Pixels per point.
  var scale: Double

  package init(of scene: Scene) {
    let device = scene.device ?? (scene.style.isMac ? .mac : .iPhone16)
    idiom = device.idiom
    appearance = scene.appearance
    isHighContrast = scene.accessibility.increaseContrast
    isRightToLeft = scene.isRightToLeft
    locale = subtags(of: scene.locale)
    scale = max(device.scale, scene.output.scale ?? 0)
  }

  /// The reading direction, as a catalog writes it.
  fileprivate var direction: String { isRightToLeft ? "right-to-left" : "left-to-right" }
}

/// One asset of a catalog, with all its variants.
package struct AssetSet: Sendable {
  /// The file that was chosen from an image set or a symbol set.
  package struct File: Sendable {
    package var path: String
    /// Pixels per point. Nil for a single image that serves every scale.
    package var scale: Double?
    /// Whether it was drawn for the other reading direction, and so must be flipped.
    package var isMirrored: Bool
  }

  package let kind: AssetCatalogs.Kind
  private let path: String
  private let contents: Contents
  private let files: any FileReader

  /// Reads the asset at `path`. Nil if the path is not an asset's folder.
  package init?(at path: String, files: any FileReader) throws(Failure) {
    guard let kind = AssetCatalogs.Kind(rawValue: Paths.fileExtension(of: path)),
      files.status(of: path)?.isFolder == true
    else { return nil }

    try Disk.requireSearchable(path)
    self.kind = kind
    self.path = path
    self.files = files
    contents = try Contents(in: path, files: files)
  }

  /// Whether the asset is a template: an image of which only the shape counts, not the colours. If
  /// the catalog does not say, a symbol is a template, and so is an asset whose name ends in
  /// "Template".
  package var isTemplate: Bool {
    if let intent = contents.properties?.templateRenderingIntent { return intent == "template" }
    return kind == .symbol || Paths.stem(of: path).hasSuffix("Template")
  }

  /// The file that best suits the traits, among the variants whose files exist.
  package func file(for traits: AssetTraits) throws(Failure) -> File {
    let names = files.names(in: path)
    // A Mac's disk ignores case, so Xcode finds `Logo.png` as `logo.png`.
    func nameOnDisk(of variant: Contents.Variant) -> String? {
      names.first { $0 == variant.filename }
        ?? names.first { $0.lowercased() == variant.filename?.lowercased() }
    }

    let listed = (contents.images ?? contents.symbols ?? []).filter { $0.filename != nil }
    let present = listed.filter { nameOnDisk(of: $0) != nil }
    guard let best = best(of: present, for: traits), let name = nameOnDisk(of: best) else {
      let fault =
        listed.first?.filename.map { "lacks its file \(Names.quoted($0))" } ?? "has no image"
      throw Failure("the asset '\(path.printable())' \(fault)", hint: "add one to it in Xcode")
    }

    let isForOtherDirection =
      best.languageDirection != nil && best.languageDirection != traits.direction
    return File(
      path: Paths.join(path, name), scale: best.pixelsPerPoint, isMirrored: isForOtherDirection)
  }

  /// A new Xcode project has these colour sets, with no colour in them. While such a set is empty,
  /// it stands for the system colour that is given here.
  private static let defaultColors: [String: SystemColor] = [
    "AccentColor": .blue, "WidgetBackground": .background,
  ]

  /// The colour set's colours for light and dark.
  package func color(for traits: AssetTraits) throws(Failure) -> Color {
    let light = try color(for: traits, in: .light)
    let dark = try color(for: traits, in: .dark)
    return .themed(Themed(light: light, dark: dark))
  }

  private func color(for traits: AssetTraits, in appearance: Appearance) throws(Failure) -> Color {
    var traits = traits
    traits.appearance = appearance

    let defined = (contents.colors ?? []).filter { $0.color != nil }
    if let definition = best(of: defined, for: traits)?.color {
      return try definition.resolved(in: path)
    }
    if let color = Self.defaultColors[Paths.stem(of: path)] { return .system(color) }
    throw Failure("the asset '\(path.printable())' has no colour", hint: "give it one in Xcode")
  }

  private func best(of variants: [Contents.Variant], for traits: AssetTraits) -> Contents.Variant? {
    let scored = variants.map { variant in
      (variant: variant, penalties: variant.penalties(for: traits))
    }
    return scored.min { $0.penalties.lexicographicallyPrecedes($1.penalties) }?.variant
  }
}

// MARK: Choosing a variant

extension Contents.Variant {
  /// The variant's scale as a number, such as 2 for `2x`. Nil if it has no scale, or one that is
  /// out of range.
  fileprivate var pixelsPerPoint: Double? {
    guard let number = Self.numberBeforeX(in: scale), Limits.scales.contains(number) else {
      return nil
    }
    return number
  }

  /// A penalty for each way in which this variant could fail to suit the traits, the most important
  /// first. Variants are compared by their first penalties, then by their second, and so on. The
  /// lowest wins.
  fileprivate func penalties(for traits: AssetTraits) -> [Double] {
    let platform = color?.platform == "universal" ? nil : color?.platform
    let iconPixels = (Self.numberBeforeX(in: size) ?? 0) * (pixelsPerPoint ?? 1)

    return [
      idiomPenalty(for: traits),
      localePenalty(for: traits),
      Self.penalty(appearance("luminosity"), wanted: traits.appearance.rawValue),
      Self.penalty(appearance("contrast"), wanted: traits.isHighContrast ? "high" : "normal"),
      Self.penalty(languageDirection, wanted: traits.direction),
      Self.penalty(platform, wanted: traits.idiom == .mac ? "osx" : "ios"),
      Self.penalty(widthClass, wanted: traits.idiom == .phone ? "compact" : "regular"),
      Self.penalty(heightClass, wanted: "regular"),
      // This is negated because the largest app icon is best.
      -iconPixels,
      scalePenalty(for: traits),
      Self.penalty(displayGamut, wanted: "sRGB"),
    ]
  }

  /// A variant that is marked with the wanted value is best. Next comes a variant that is not
  /// marked, and last a variant that is marked with another value.
  private static func penalty(_ value: String?, wanted: String) -> Double {
    switch value {
    case wanted: 0
    case nil: 1
    default: 2
    }
  }

  private func idiomPenalty(for traits: AssetTraits) -> Double {
    // The largest variant of an app icon is wanted, whichever device it is for.
    let isAppIcon = size != nil
    if isAppIcon { return 0 }

    let bestFirst = [traits.idiom.appleName, "universal", "ios-marketing", "ipad", "iphone", "mac"]
    return Double(bestFirst.firstIndex(of: idiom ?? "universal") ?? bestFirst.count)
  }

  /// A variant whose locale covers the scene's is best, and `de-AT` is better than `de`. Next comes
  /// a variant with no locale, and last a variant with any other locale.
  private func localePenalty(for traits: AssetTraits) -> Double {
    guard let locale else { return 0 }
    let parts = subtags(of: locale)
    // A narrower locale has more parts and must get a lower penalty, so the count is negated.
    return traits.locale.starts(with: parts) ? -Double(parts.count) : 1
  }

  /// The best variant is the smallest that need not be enlarged. The variants that must be enlarged
  /// come after all the others, and of those the largest is best.
  private func scalePenalty(for traits: AssetTraits) -> Double {
    let excess = (pixelsPerPoint ?? traits.scale) - traits.scale
    if excess >= 0 { return excess }

    // This variant must be enlarged. Any `excess` that is returned above is less than the greatest
    // scale, so adding the greatest scale ranks this variant after those.
    let shortfall = -excess
    return Limits.scales.upperBound + shortfall
  }

  private func appearance(_ name: String) -> String? {
    appearances?.first { $0.appearance == name }?.value
  }

  /// The number before the `x`: 2 for `2x`, and 60 for `60x60`.
  private static func numberBeforeX(in text: String?) -> Double? {
    guard let text else { return nil }
    return Double(text.prefix { $0 != "x" })
  }
}
