import PlatterCore

/// Finds the clock, the icons and the island or notch in the band at the top of a screenshot.
///
/// The clock's digits and the icons are called *glyphs*. They stand side by side at one height,
/// which is called the bar's *line*. A *mark* is any patch with sharp edges. Over a plain
/// background, every mark on the line is a glyph. A photo is full of marks, so over a photo only
/// patches of pure white or pure black count. The numbers were tuned on real screenshots.
struct StatusGlyphFinder {
  private let band: PixelGrid
  /// The pixels that are not at a sharp edge.
  private let smooth: Mask

  /// The smallest contrast at a glyph's edge, in levels of 0 to 255. Content that scrolls under the
  /// bar is blurred, and so has less contrast than this.
  private static let sharpEdge = 20
  /// How far the middle of the bar's line is from the band's top, as a share of the band's height.
  private static let lineYShare = 0.55
  /// The smallest area of a glyph, in square points.
  private static let smallestGlyphArea = 1.5

  /// Lengths in points.
  private enum Length {
    /// From the middle of the bar's line to the top of its tallest glyph.
    static let glyphReach = 11.0
    static let widestGlyph = 40.0
    /// A *cut mark* is a mark that touches the band's border. A plain background has at most one
    /// cut mark for each stretch of this width. More than that suggests a photo or a map.
    static let widthPerCutMark = 60.0
    /// The size of a *cutout*, which is the Dynamic Island or a notch.
    static let cutoutWidths = 100.0...240.0
    static let smallestCutoutHeight = 20.0
    /// How far off centre a cutout may seem to be.
    static let cutoutOffset = 2.0
  }

  init(band: PixelGrid) {
    self.band = band
    smooth = Mask(width: band.width, height: band.height) { x, y in
      band.isEven(x, y, tolerance: Self.sharpEdge)
    }
  }

  /// The pixels of the glyphs, with a rim of one pixel around them for their antialiasing.
  func glyphs() -> Mask {
    let whitePatches = patches(of: .whitePixel)
    let blackPatches = patches(of: .blackPixel)

    // The glyphs are all white or all black, so only the colour that covers more is kept.
    let whiteInk = whitePatches.filter(isGlyph)
    let blackInk = blackPatches.filter(isGlyph)
    let ink = area(of: whiteInk) > area(of: blackInk) ? whiteInk : blackInk

    var glyphs = Mask(width: band.width, height: band.height)
    for part in sharpMarks() + ink + blackPatches.filter(isIslandOrNotch) {
      glyphs.insert(part)
    }
    return glyphs.dilated
  }

  private var lineY: Double { Double(band.height) * Self.lineYShare }

  /// The sharp-edged marks on the bar's line. There are none if the background is busy.
  private func sharpMarks() -> [Mask.Component] {
    // The background is the smooth areas that touch the band's border. Everything else is
    // foreground, including a smooth area that sharp edges enclose, such as the battery's inside.
    var background = Mask(width: band.width, height: band.height)
    for area in smooth.components where smooth.touchesBorder(area) {
      background.insert(area)
    }
    let foreground = Mask(width: band.width, height: band.height) { x, y in !background[x, y] }
    let marks = foreground.components

    // Cut marks belong to a photo or a map. If there are many of them, or if marks cover most of
    // the band, the other marks probably belong to that picture too.
    let cutMarkCount = marks.count(where: foreground.touchesBorder)
    let mostCutMarks = band.points(Double(band.width)) / Length.widthPerCutMark
    let hasManyCutMarks = Double(cutMarkCount) > mostCutMarks
    let backgroundArea = background.isSet.count { $0 }
    let isMostlyMarks = backgroundArea * 2 < band.width * band.height
    if hasManyCutMarks || isMostlyMarks { return [] }

    return marks.filter { mark in
      let isOnLine = abs(mark.bounds.midY - lineY) < band.pixels(Length.glyphReach)
      return isOnLine && !foreground.touchesBorder(mark)
    }
  }

  private func patches(of color: UInt32) -> [Mask.Component] {
    let mask = Mask(width: band.width, height: band.height) { x, y in
      contrast(band[x, y], color) <= SystemBar.noise
    }
    return mask.components
  }

  private func area(of patches: [Mask.Component]) -> Int {
    patches.reduce(0) { sum, patch in sum + patch.area }
  }

  /// Whether a patch has the size of a glyph, lies on the bar's line and has a sharp edge.
  private func isGlyph(_ patch: Mask.Component) -> Bool {
    let reach = band.pixels(Length.glyphReach)
    // The strip leaves out the band's first row, so that a patch that touches the top is refused.
    let strip = Rect(0, max(1, lineY - reach), Double(band.width), 2 * reach)

    return Double(patch.area) > Self.smallestGlyphArea * band.scale * band.scale
      && patch.bounds.width < band.pixels(Length.widestGlyph)
      && strip.contains(patch.bounds)
      && patch.contains { index in !smooth.isSet[index] }
  }

  private func isIslandOrNotch(_ patch: Mask.Component) -> Bool {
    let frame = patch.bounds
    let isCentered = abs(frame.midX - Double(band.width) / 2) < band.pixels(Length.cutoutOffset)
    let endsInBand = frame.maxY < Double(band.height)

    return isCentered && endsInBand
      && Length.cutoutWidths.contains(band.points(frame.width))
      && frame.height > band.pixels(Length.smallestCutoutHeight)
  }
}
