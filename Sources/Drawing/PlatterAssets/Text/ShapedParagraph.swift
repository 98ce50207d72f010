import PlatterCore
import PlatterPicture

/// A text without explicit line breaks, with a font face, a script and a direction chosen for each
/// character.
///
/// Neighbouring characters that agree in face, script and direction form a stretch, which HarfBuzz
/// shapes, or turns into positioned glyphs, in one call. A line is shaped again once its ends are
/// known, because a letter's form can depend on its neighbours.
struct ShapedParagraph {
  /// The properties that characters must share to be shaped together.
  private struct Traits: Equatable {
    /// An index into the paragraph's spans, each of which is a piece of text in one style.
    var span: Int
    var font: SizedFace
    var script: Script
    /// The level in Unicode's bidirectional algorithm: how deeply changes of direction are nested.
    var level: UInt8

    var isRightToLeft: Bool { level % 2 == 1 }
  }

  let scalars: [Unicode.Scalar]
  let analysis: TextAnalysis
  /// The characters that no font has, apart from those that a missing package would supply.
  private(set) var missing: [Unicode.Scalar] = []
  private(set) var missingPackages: [SystemPackage] = []

  /// One for each scalar.
  private var traits: [Traits] = []
  private let paragraph: Paragraph
  private let fonts: FontSet

  /// The digits and the colon, of which a time such as 9:41 is made.
  private static let clockCharacters: ClosedRange<UInt32> = 0x30...0x3A

  init(_ characters: [SpanScalar], of paragraph: Paragraph, in fonts: FontSet) {
    self.paragraph = paragraph
    self.fonts = fonts
    scalars = characters.map(\.scalar)
    analysis = TextAnalysis(
      scalars, language: paragraph.language, isRightToLeft: paragraph.isRightToLeft)

    // Digits and punctuation have no script of their own, and take the script of the text before
    // them. At the start of the text, they take the first script that follows.
    var script = scalars.lazy.compactMap(Script.of).first ?? .latin
    // The faces that are tried first for the current span. The first is also the last resort.
    var primaries: [SizedFace] = []

    while traits.count < scalars.count {
      let start = traits.count
      let end = ((start + 1)..<scalars.count).first { analysis.startsCluster[$0] } ?? scalars.count
      let cluster = scalars[start..<end]
      let span = characters[start].span

      if traits.last?.span != span { primaries = self.primaries(ofSpan: span) }
      script = Script.of(scalars[start]) ?? script
      let font = font(for: cluster, span: span, primaries: primaries)
      noteWhatIsMissing(in: cluster, font: font, primary: primaries[0])

      let chosen = Traits(
        span: span, font: font ?? primaries[0], script: script, level: analysis.levels[start])
      traits += repeatElement(chosen, count: cluster.count)
    }
  }

  private func primaries(ofSpan index: Int) -> [SizedFace] {
    fonts.primaries(for: paragraph.spans[index], smoothingSteps: paragraph.smoothingSteps)
  }

  /// The face for a cluster, which is one user-perceived character. Clusters must be given in
  /// order, because `traits.last` is taken to describe the previous one.
  private func font(for cluster: ArraySlice<Unicode.Scalar>, span: Int, primaries: [SizedFace])
    -> SizedFace?
  {
    // A space takes the face of the character before it, so that a phrase is one stretch. A space
    // after an emoji is an exception, because an emoji font's space is too wide.
    if cluster.first == " ", let previous = traits.last, previous.span == span,
      !previous.font.face.hasColorGlyphs
    {
      return previous.font
    }
    return fonts.face(
      for: cluster, in: paragraph.spans[span], primaries: primaries, language: paragraph.language)
  }

  private mutating func noteWhatIsMissing(
    in cluster: ArraySlice<Unicode.Scalar>, font: SizedFace?, primary: SizedFace
  ) {
    if let package = fonts.missingPackage(for: cluster, drawnIn: font?.face) {
      if !missingPackages.contains(package) { missingPackages.append(package) }
    } else if font == nil, let culprit = cluster.first(where: { !primary.face.has($0) }) {
      missing.append(culprit)
    }
  }

  // MARK: Shaping

  /// The width of the text before each scalar, and then the width of the whole, in points.
  var offsets: [Double] {
    var advances = [Double](repeating: 0, count: scalars.count)
    let codePoints = scalars.map(\.value)
    for stretch in Self.stretches(of: traits) {
      for glyph in shape(codePoints, stretch, traits[stretch.lowerBound]) {
        advances[glyph.cluster] += glyph.advance
      }
    }
    return advances.runningTotals
  }

  /// The scalars in `range` as one line. `mark` is an ellipsis or a hyphen to add at its end.
  func line(_ range: Range<Int>, mark: Unicode.Scalar? = nil) -> TextBlock.Line {
    var text = Array(scalars[range])
    var traits = Array(traits[range])
    if let mark {
      text.append(mark)
      traits.append(self.traits(ofMark: mark, after: traits.last))
    }

    let codePoints = text.map(\.value)
    let stretches = Self.inVisualOrder(Self.stretches(of: traits)) { index in traits[index].level }

    var line = TextBlock.Line(text: String(String.UnicodeScalarView(text)), runs: [], width: 0)
    for stretch in stretches {
      let shared = traits[stretch.lowerBound]
      var run = run(of: text[stretch], glyphs: shape(codePoints, stretch, shared), traits: shared)
      run.origin.x = line.width
      line.width += run.width
      line.runs.append((shared.span, run))
    }
    return line
  }

  private func traits(ofMark mark: Unicode.Scalar, after previous: Traits?) -> Traits {
    let span = previous?.span ?? 0
    let candidates = primaries(ofSpan: span)
    let font = candidates.first { $0.face.has(mark) } ?? candidates[0]
    return Traits(
      span: span, font: font, script: previous?.script ?? .latin, level: analysis.baseLevel)
  }

  private func run(
    of text: ArraySlice<Unicode.Scalar>, glyphs shaped: [FontFace.ShapedGlyph], traits: Traits
  ) -> GlyphRun {
    // In a `GlyphRun`, each glyph points at the text that it shows by an offset in UTF-8 bytes.
    let byteOffsets = text.lazy.map(UTF8.width).runningTotals
    let font = traits.font

    var glyphs: [Glyph] = []
    var width = 0.0
    for glyph in shaped {
      glyphs.append(
        Glyph(
          id: glyph.id, offset: Point(width, 0) + glyph.offset,
          cluster: byteOffsets[glyph.cluster - text.startIndex],
          drawing: font.face.drawing(of: glyph.id)))
      width += glyph.advance
    }

    var run = GlyphRun(
      text: String(String.UnicodeScalarView(text)), typeface: font.face.typeface, size: font.size,
      letterSpacing: font.letterSpacing, isRightToLeft: traits.isRightToLeft, glyphs: glyphs,
      width: width)
    let span = paragraph.spans[traits.span]
    if font.isSystemFont { run.systemFont = (span.size, span.weight) }
    return run
  }

  /// The glyphs of one stretch, with their lengths in points.
  private func shape(
    _ codePoints: [UInt32], _ stretch: Range<Int>, _ traits: Traits
  ) -> [FontFace.ShapedGlyph] {
    // The font Inter's contextual alternates (`calt`) would turn "->" into an arrow, so they are
    // switched off. They stay on for a time such as 9:41, where they raise the colon.
    let font = traits.font
    let isClock = codePoints[stretch].allSatisfy(Self.clockCharacters.contains)
    let features = font.isInter && !isClock ? ["-calt"] : []

    let glyphs = font.face.shape(
      codePoints, stretch, script: traits.script, language: paragraph.language,
      isRightToLeft: traits.isRightToLeft, features: features)

    var sizedGlyphs = glyphs.map { glyph in
      // An accent has no width, and must not be moved off its letter.
      let spacing = glyph.advance > 0 ? font.letterSpacing : 0
      var sized = glyph
      sized.advance = glyph.advance * font.size + spacing
      sized.offset = glyph.offset * font.size
      return sized
    }
    if font.isSystemJapanese { trimBrackets(in: &sizedGlyphs, of: codePoints, size: font.size) }

    // A change of script ends a stretch, so a gap between scripts can only follow the last glyph.
    if hasScriptGap(in: codePoints, before: stretch.upperBound), let last = sizedGlyphs.indices.last
    {
      sizedGlyphs[last].advance += paragraph.spans[traits.span].size * EastAsianSpacing.scriptGap
    }
    return sizedGlyphs
  }

  private func hasScriptGap(in codePoints: [UInt32], before index: Int) -> Bool {
    guard index < codePoints.count,
      let first = Unicode.Scalar(codePoints[index - 1]),
      let second = Unicode.Scalar(codePoints[index])
    else { return false }

    return EastAsianSpacing.hasGap(between: first, and: second)
  }

  private func trimBrackets(
    in glyphs: inout [FontFace.ShapedGlyph], of codePoints: [UInt32], size: Double
  ) {
    let trim = size * EastAsianSpacing.bracketTrim

    for index in glyphs.indices {
      guard let scalar = Unicode.Scalar(codePoints[glyphs[index].cluster]) else { continue }

      if EastAsianSpacing.isOpeningBracket(scalar) {
        glyphs[index].offset.x -= trim
        glyphs[index].advance -= trim
      } else if EastAsianSpacing.isClosingBracket(scalar) {
        glyphs[index].advance -= trim
      }
    }
  }

  /// The ranges over which the traits stay the same.
  private static func stretches(of traits: [Traits]) -> [Range<Int>] {
    let starts = traits.indices.filter { index in index == 0 || traits[index] != traits[index - 1] }
    let ends = starts.dropFirst() + [traits.count]
    return zip(starts, ends).map { start, end in start..<end }
  }

  /// The stretches from left to right. By rule L2 of the bidirectional algorithm, for each level
  /// from the deepest up, every sequence of stretches at that level or deeper is reversed.
  private static func inVisualOrder(
    _ stretches: [Range<Int>], level: (Int) -> UInt8
  ) -> [Range<Int>] {
    var ordered = stretches
    let deepest = stretches.map { level($0.lowerBound) }.max() ?? 0

    for depth in stride(from: deepest, to: 0, by: -1) {
      var start = 0
      while start < ordered.count {
        let end = ordered[start...].firstIndex { level($0.lowerBound) < depth } ?? ordered.count
        ordered[start..<end].reverse()
        start = end + 1
      }
    }
    return ordered
  }
}
