import PlatterBatch
import PlatterCore
import PlatterFiles
import PlatterGraphics
import PlatterLayout
import PlatterScene

/// One variant of a scene of a Markdown page, in light and dark or in the one appearance that the
/// scene has. A variant is a version of the scene with one value on each axis, such as the locale.
struct Figure: Sendable {
  struct Drawing: Sendable {
    var appearance: Appearance
    var png: [UInt8]
    var checksum: String
    var alt: String
    /// In points.
    var width: Double
    var scale: Double
    var warnings: [Diagnostic]
  }

  /// The index of the page's `platter` block (a fence or a comment) that the scene comes from.
  let block: Int
  /// What its files' names start with.
  let name: String
  /// One variant, or one for each value of the axis `appearance`.
  private var variants: [SceneVariant]

  /// In pixels per point. It is sharp enough for any page, and takes less than half as many pixels
  /// as a phone's own scale of 3.
  private static let usualScale = 2.0

  /// Puts together the variants of a scene that differ only in their appearance.
  static func all(of variants: [SceneVariant], inBlock block: Int) -> [Figure] {
    var figures: [Figure] = []
    var indexByName: [String: Int] = [:]

    for variant in variants {
      let otherValues = variant.axes.filter { $0.axis != .appearance }.map(\.value)
      let name = ([variant.name] + otherValues).joined(separator: "-")

      let index = indexByName[name]
      if let index, figures[index].variants[0].documentIndex == variant.documentIndex {
        figures[index].variants.append(variant)
      } else {
        indexByName[name] = figures.count
        figures.append(Figure(block: block, name: name, variants: [variant]))
      }
    }
    return figures
  }

  /// Draws the figure's only picture, or its light picture and then its dark one.
  func draw(overrides: OutputOverrides, engine: Engine) throws(Failure) -> [Drawing] {
    var versions = try variantsToDraw().map { variant throws(Failure) in
      try Version(variant, overrides: overrides, engine: engine)
    }

    // Drop a dark menu over a light screenshot, or the reverse, unless the scene asks for both.
    let suitable = versions.filter(\.suitsItsScreenshot)
    if variants.count == 1, !suitable.isEmpty { versions = suitable }

    let drawings = try versions.map { version throws(Failure) in try version.drawing() }
    return drawings.filter { $0.appearance == .light } + drawings.filter { $0.appearance == .dark }
  }

  private func variantsToDraw() throws(Failure) -> [SceneVariant] {
    let written = variants[0]
    if written.axes.contains(where: { $0.axis == .appearance }) { return variants }

    let lightAndDark = Appearance.allCases.map { appearance in
      var variant = written
      variant.choose(.appearance(appearance))
      return variant
    }
    guard written.statesAppearance else { return lightAndDark }
    guard try written.scene().scene.followsScreenshot else { return [written] }

    // With `appearance: auto`, there are two pictures only if there are two screenshots, or none.
    let screenshots = try lightAndDark.map { variant throws(Failure) in
      let scene = try variant.scene().scene
      return scene.screenshot?.path.value[scene.appearance]
    }
    let hasOneScreenshot = screenshots[0] != nil && screenshots[0] == screenshots[1]
    return hasOneScreenshot ? [written] : lightAndDark
  }

  /// The figure in one appearance, laid out and ready to be drawn.
  private struct Version {
    private let prepared: PreparedScene
    private let scale: Double
    private let warnings: [Diagnostic]

    init(_ variant: SceneVariant, overrides: OutputOverrides, engine: Engine) throws(Failure) {
      let resolved = try variant.scene()
      var scene = overrides.applied(to: resolved.scene)
      scale = scene.output.scale ?? Figure.usualScale
      scene.output.scale = scale

      prepared = try engine.prepare(scene)
      warnings = scene.disallowed(among: resolved.warnings + prepared.layout.warnings)
    }

    var suitsItsScreenshot: Bool {
      !prepared.layout.notes.contains { $0.rule == Warning.screenshotAppearance.rawValue }
    }

    func drawing() throws(Failure) -> Drawing {
      let picture = try prepared.picture()
      let png = PNG.encodeCompactly(try Rasterizer.bitmap(of: picture))

      // A page wants the width in points, but the viewport is in pixels if the scene has an
      // `output.canvas`. Multiplying by the picture's own scale gives pixels in either case, and
      // dividing by the figure's scale then gives points.
      let width = picture.viewport.width * (picture.scale / scale)
      return Drawing(
        appearance: prepared.layout.scene.appearance, png: png, checksum: Checksum.ofPicture(png),
        alt: picture.description, width: width, scale: scale, warnings: warnings)
    }
  }
}
