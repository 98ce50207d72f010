import PlatterCore
import PlatterPicture
import PlatterScene

/// The caption of a picture, laid out: a headline, and perhaps a smaller subtitle under it. Each is
/// typeset as large as its room allows.
package struct Caption: Sendable {
  package struct Part: Sendable {
    /// The words as the scene gives them, before any truncation.
    package let words: String
    package let text: PlacedText
  }

  package private(set) var parts: [Part] = []
  package let warnings: [Diagnostic]

  /// The height for a subtitle, as a fraction of the headline's height. It was chosen by eye.
  private static let subtitleShare = 0.5
  /// The gap above a subtitle, as a fraction of the subtitle's line height.
  private static let subtitleGap = 0.3
  /// A subtitle whose colour the scene does not give is fainter than the headline.
  private static let subtitleOpacity = 0.75

  /// The height that a caption needs, if a headline gets `headlineHeight`. It does not depend on
  /// how long the words are. It is 0 for a caption with no words.
  package static func height(of written: Output.Caption, headlineHeight: Double) -> Double {
    let headline = written.text ?? ""
    let subtitle = written.subtitle ?? ""

    var height = 0.0
    if !headline.isBlank { height += headlineHeight }
    if !subtitle.isBlank { height += headlineHeight * subtitleShare }
    return height
  }

  /// Lays out the caption that a scene describes in `written`. `usualColor` is used unless the
  /// scene gives the caption a colour.
  package init(
    _ written: Output.Caption, in box: Rect, usualColor: RGBA, layout: Layout, assets: any Assets
  ) {
    let context = LayoutContext(layout.scene, on: layout.device, assets: assets)
    let ownColor = written.color.map { layout.palette[color: $0] }

    // The box's height is divided between the parts. Counted in headline heights, it is 1 for a
    // headline alone, 0.5 for a subtitle alone and 1.5 for both.
    let heightInHeadlines = Self.height(of: written, headlineHeight: 1)

    var blocks: [Block] = []
    if let words = written.text, !words.isBlank {
      let room = Size(box.width, box.height / heightInHeadlines)
      let setter = CaptionSetter(
        words: words, weight: written.weight.number, box: room, context: context)
      blocks.append(Block(setter, color: ownColor ?? usualColor))
    }
    if let words = written.subtitle, !words.isBlank {
      let room = Size(box.width, box.height * Self.subtitleShare / heightInHeadlines)
      let setter = CaptionSetter(words: words, weight: Weight.medium, box: room, context: context)
      blocks.append(Block(setter, color: ownColor ?? usualColor.faded(Self.subtitleOpacity)))
    }

    // The parts stay together, in the middle of the box.
    let gap = blocks.count > 1 ? blocks[1].lineHeight * Self.subtitleGap : 0
    let totalHeight = blocks.map(\.height).reduce(gap, +)
    var top = box.midY - totalHeight / 2
    for block in blocks {
      parts.append(block.placed(in: Rect(box.x, top, box.width, block.height)))
      top += block.height + gap
    }
    warnings = context.warnings
  }
}

/// One part of a caption that is typeset, and not yet placed.
private struct Block {
  private let words: String
  private let text: TextBlock
  private let size: Double
  private let color: RGBA

  init(_ setter: CaptionSetter, color: RGBA) {
    let scale = setter.largestScaleThatFits()
    words = setter.words
    text = setter.balancedBlock(scale: scale)
    size = setter.textSize(scale: scale)
    self.color = color

    if text.isTruncated {
      setter.context.warn(
        Warning.truncatedTitle(
          "the caption \(Names.quoted(words)) is truncated",
          hint: "shorten it",
          at: setter.context.scene.position))
    }
  }

  var lineHeight: Double { size * CaptionSetter.lineHeightInEms }
  var height: Double { lineHeight * Double(text.lines.count) }

  func placed(in frame: Rect) -> Caption.Part {
    let placed = PlacedText(
      text, in: frame, alignment: 0.5, size: size, lineHeight: lineHeight, colors: [color])
    return Caption.Part(words: words, text: placed)
  }
}

extension Output.Caption {
  /// The scene's assets, with the caption's font if it has one of its own.
  package func assets(from sceneAssets: any Assets) throws(Failure) -> any Assets {
    guard let fontFamily else { return sceneAssets }
    do {
      return try sceneAssets.using(fontFamily: fontFamily.value)
    } catch {
      throw error.placed(at: fontFamily.position)
    }
  }
}

extension String {
  fileprivate var isBlank: Bool { allSatisfy(\.isWhitespace) }
}

/// Typesets one part of a caption at several font sizes and widths, to find the best fit. A font
/// size is given as a `scale`. At a scale of 1, the largest, two lines fill the box's height.
private struct CaptionSetter {
  let words: String
  let weight: Int
  let box: Size
  let context: LayoutContext

  static let lineHeightInEms = 1.2
  private static let smallestScale = 0.5
  /// The scales in the order in which they are tried. At 2/3 the box holds three lines, and at 1/2
  /// it holds four.
  private static let scales = [1, 0.9, 0.8, 2.0 / 3, smallestScale]
  /// Narrower widths are tried in steps of the box's width divided by this number.
  private static let widthSteps = 20.0

  func textSize(scale: Double) -> Double { box.height / 2 / Self.lineHeightInEms * scale }

  func largestScaleThatFits() -> Double {
    let fitting = Self.scales.first { scale in fits(typeset(scale: scale, maxWidth: box.width)) }
    return fitting ?? Self.smallestScale
  }

  /// The text at the narrowest width that adds no line, which makes its lines about equally long.
  func balancedBlock(scale: Double) -> TextBlock {
    var block = typeset(scale: scale, maxWidth: box.width)
    guard block.lines.count > 1 else { return block }

    for width in stride(from: box.width, to: box.width / 2, by: -box.width / Self.widthSteps) {
      let narrower = typeset(scale: scale, maxWidth: width)
      guard fits(narrower), narrower.lines.count == block.lines.count else { break }
      block = narrower
    }
    return block
  }

  private func typeset(scale: Double, maxWidth: Double) -> TextBlock {
    let span = Paragraph.Span(words, size: textSize(scale: scale), weight: weight)
    // The box holds two lines at the full size, and more in proportion as the text shrinks.
    let maxLines = Int(2 / scale + roundingError)
    return context.typeset([span], maxWidth: maxWidth, maxLines: maxLines)
  }

  /// Whether the text shows whole, with no word broken by a hyphen. A broken word looks worse than
  /// smaller text.
  private func fits(_ block: TextBlock) -> Bool {
    // If the caption has a hyphen of its own, a hyphen at a line's end proves nothing.
    let breaksAWord = !words.contains("-") && block.lines.contains { $0.text.hasSuffix("-") }
    return !block.isTruncated && !breaksAWord
  }
}
