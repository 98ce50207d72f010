import PlatterCore
import PlatterPicture
import PlatterScene

extension LayoutContext {
  /// A paragraph is cut off after this many lines. Further lines would lie far outside any screen.
  private static let mostLines = 500
  /// How many of a paragraph's missing glyphs get a warning.
  private static let mostMissingGlyphs = 20

  /// The size of a font in points. Without a font, it is that of body text.
  func size(of font: Font?) -> Double {
    switch font ?? .style(.body) {
    case .size(let size): size
    case .style(let style): look.fixedTextSizes[style] ?? style.size(at: traits.textSize)
    }
  }

  /// The weight that is drawn when `asked` is wanted. The accessibility setting Bold Text makes it
  /// heavier.
  func weight(_ asked: Int) -> Int {
    guard traits.accessibility.boldText else { return asked }
    let heavier = min(BoldText.heaviestWeight, asked + BoldText.extraWeight)
    // A weight that is past the limit already must not become lighter.
    return max(asked, heavier)
  }

  /// Shapes text and breaks it into lines. Warnings about its glyphs point at `position` in the
  /// scene file. An orphan is a word alone on the last line.
  func typeset(
    _ spans: [Paragraph.Span], maxWidth: Double = .infinity, maxLines: Int = 1,
    avoidsOrphan: Bool = false, at position: FilePosition? = nil
  ) -> TextBlock {
    var paragraph = Paragraph(spans)
    for index in spans.indices { paragraph.spans[index].weight = weight(spans[index].weight) }
    paragraph.language = scene.locale
    paragraph.isRightToLeft = traits.isRightToLeft
    paragraph.maxWidth = max(0, maxWidth)
    paragraph.maxLines = min(maxLines, Self.mostLines)
    paragraph.avoidsOrphan = avoidsOrphan
    paragraph.smoothingSteps = look.smoothingSteps

    let block = assets.typeset(paragraph)
    warnOfFonts(in: block, at: position ?? scene.position)
    return block
  }

  /// The width of text on one line.
  func width(
    of text: String, size: Double, weight: Int = Weight.regular, at position: FilePosition? = nil
  ) -> Double {
    typeset([.init(text, size: size, weight: weight)], at: position).width
  }

  /// One line of text, centred on a point.
  func label(
    _ text: String, size: Double, weight: Int = Weight.regular, color: RGBA,
    centeredAt center: Point
  ) -> PlacedText {
    let block = typeset([.init(text, size: size, weight: weight)])
    let height = lineHeight(forSize: size)
    let frame = Rect(center: center, size: Size(block.width, height))
    return PlacedText(block, in: frame, size: size, lineHeight: height, colors: [color])
  }

  private func warnOfFonts(in block: TextBlock, at position: FilePosition?) {
    if !block.substitutions.isEmpty {
      let wanted = block.substitutions.map(\.wanted).joined(separator: " or ")
      let drawn = block.substitutions.map(\.drawn).joined(separator: " and ")
      warn(
        Warning.missingGlyph.note(
          "this machine has no \(wanted), so the scene is drawn with \(drawn)",
          hint: "draw it on a Mac, or list font files under 'fonts'",
          at: scene.fontFamily?.position ?? scene.position))
    }

    for package in block.missingPackages {
      warn(Warning.missingGlyph(package.absence, hint: package.cure(), at: position))
    }

    for scalar in block.missing.prefix(Self.mostMissingGlyphs) {
      warn(
        Warning.missingGlyph(
          "no font has a glyph for \(Names.codePoint(scalar))",
          hint: "add a font that has it to 'fonts', or run `platter doctor`",
          at: position))
    }

    for font in block.unreadableFonts {
      warn(
        Warning.colorFont(
          "the emoji of '\(font)' are not used, as they are in the COLRv1 or SVG format",
          hint: "use a build of the font with COLRv0, CBDT or sbix glyphs",
          at: position))
    }
  }
}
