import PlatterCore
import PlatterPicture
import PlatterScene

/// A callout's words and number, measured. A *callout* is a label in the margin around the picture,
/// joined to its target by a line, the *leader*. The number is in a round badge, at the end of the
/// label where the leader arrives.
package struct CalloutLabel: Sendable {
  /// The label's parts, in their final positions.
  package struct Placed: Sendable {
    package var badge: (frame: Rect, number: PlacedText)?
    package var words: PlacedText?
  }

  private let words: TextBlock?
  private let number: TextBlock?
  private let textSize: Double

  /// The room around the words, for the backing that keeps them readable on any page.
  package static let padding = Size(6, 2)
  /// The width at which the words wrap, in ems.
  private static let widthInEms = 13.0
  /// The size of the number, as a share of the size of the words.
  private static let numberScale = 0.9
  /// The gap between the badge and the words, in points.
  private static let badgeGap = 2.0

  fileprivate init(_ annotation: Annotation, index: Int, textSize: Double, context: LayoutContext) {
    let content = annotation.label(at: index)
    self.textSize = textSize

    words = content.text.map { text in
      context.typeset(
        [.init(text, size: textSize)],
        maxWidth: textSize * Self.widthInEms,
        maxLines: .max,
        avoidsOrphan: true,
        at: annotation.target.position)
    }
    number = content.number.map { number in
      let size = textSize * Self.numberScale
      return context.typeset([.init(String(number), size: size, weight: Weight.semibold)])
    }
  }

  /// The distance from one line of the words to the next.
  private var linePitch: Double { lineHeight(forSize: textSize) }

  /// The height of one line with its padding, which is also the height of a badge.
  package var paddedLineHeight: Double { linePitch + 2 * Self.padding.height }

  /// A circle, or a capsule if the number is too long for one.
  private var badgeSize: Size {
    guard let number else { return .zero }
    let roomBesideNumber = paddedLineHeight / 2
    let neededWidth = (number.width + roomBesideNumber).rounded(.up)
    return Size(max(paddedLineHeight, neededWidth), paddedLineHeight)
  }

  private var wordsSize: Size {
    guard let words else { return .zero }
    return Size(
      words.width.rounded(.up) + 2 * Self.padding.width,
      linePitch * Double(words.lines.count) + 2 * Self.padding.height)
  }

  /// The label's size if it stands in the margin on `side` of the picture. The badge stands beside
  /// the words in the left and right margins, and above or below the words in the top and bottom
  /// margins.
  package func size(on side: CalloutSide) -> Size {
    let badge = badgeSize
    let text = wordsSize
    let hasBothParts = words != nil && number != nil
    let gap = hasBothParts ? Self.badgeGap : 0

    if side.isLateral {
      return Size(badge.width + gap + text.width, max(badge.height, text.height))
    }
    return Size(max(badge.width, text.width), badge.height + gap + text.height)
  }

  package func placed(
    in frame: Rect, on side: CalloutSide, textColor: RGBA, numberColor: RGBA
  ) -> Placed {
    // Both parts start at the label's top left, and one of them then moves to the opposite end. The
    // badge ends up nearest the picture.
    var badgeFrame = Rect(size: badgeSize)
    var wordsFrame = Rect(size: wordsSize)
    switch side {
    case .right: wordsFrame.x = frame.width - wordsFrame.width
    case .left: badgeFrame.x = frame.width - badgeFrame.width
    case .top: badgeFrame.y = frame.height - badgeFrame.height
    case .bottom: wordsFrame.y = frame.height - wordsFrame.height
    }
    if !side.isLateral {
      badgeFrame.x = (frame.width - badgeFrame.width) / 2
      wordsFrame.x = (frame.width - wordsFrame.width) / 2
    }
    badgeFrame = badgeFrame.offset(by: frame.origin)
    wordsFrame = wordsFrame.offset(by: frame.origin)

    var placed = Placed()
    if let number {
      let text = PlacedText(
        number,
        in: badgeFrame,
        alignment: 0.5,
        size: textSize * Self.numberScale,
        lineHeight: paddedLineHeight,
        colors: [numberColor])
      placed.badge = (frame: badgeFrame, number: text)
    }
    if let words {
      placed.words = PlacedText(
        words,
        in: wordsFrame.grown(x: -Self.padding.width, y: -Self.padding.height),
        alignment: Self.alignment(on: side),
        size: textSize,
        lineHeight: linePitch,
        colors: [textColor])
    }
    return placed
  }

  /// Lines are aligned towards the picture. 0 aligns them left, 0.5 centres them, and 1 aligns them
  /// right.
  private static func alignment(on side: CalloutSide) -> Double {
    switch side {
    case .right: 0
    case .left: 1
    case .top, .bottom: 0.5
    }
  }
}

extension Annotation {
  /// What the annotation's label says. An annotation with neither text nor number shows its place
  /// in the list, counted from 1.
  package func label(at index: Int) -> (text: String?, number: Int?) {
    let placeInList = index + 1
    guard let text, !text.allSatisfy(\.isWhitespace) else { return (nil, number ?? placeInList) }
    return (text, number)
  }
}

extension Layout {
  /// One label for each annotation, and the warnings from typesetting their text.
  package func calloutLabels(
    textSize: Double, assets: any Assets
  ) -> (labels: [CalloutLabel], warnings: [Diagnostic]) {
    let context = LayoutContext(scene, on: device, assets: assets)
    let labels = scene.annotations.enumerated().map { index, annotation in
      CalloutLabel(annotation, index: index, textSize: textSize, context: context)
    }
    return (labels, context.warnings)
  }
}
