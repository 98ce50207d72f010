import PlatterCore

// A rounded box with hairlines across it may be a group of a list's rows, or one card with
// dividers. A long press lifts a single row of a group off the screen, but the whole of a card.
//
// The two are told apart by their *sections*, the parts between the hairlines. A group's rows are
// alike, but a card's header, body and footer differ. The numbers are tuned; see `PressFinder`.
extension PixelGrid {
  private enum Card {
    static let sectionCounts = 2...4
    /// How much the gaps at the two ends of a card's divider may differ, in points. A list's
    /// separator starts under the row's text, and so usually leaves a wider gap at that end.
    static let dividerAsymmetry = 4.0
    /// Sections differ if one is this many times as high as another.
    static let heightRatio = 2.1
    /// They also differ if one has this many more lines of text than another.
    static let extraLines = 2
    /// Text is looked for this many points inside the sides of a section, clear of its corners.
    static let textInset = Size(12, 4)
    /// A band of marks that is fewer points high than this is an accent or a rule, and not text.
    static let lowestTextLine = 4
  }

  /// Whether the hairlines across a box divide one card, instead of separating the rows of a list.
  func isDividedCard(_ frame: Rect) -> Bool {
    let inside = frame.grown(by: -pixels(Card.textInset.height))
    let dividers = lines(.horizontal, crossing: [frame.midX]).filter { line in
      line.isSeparator && line.position > inside.minY && line.position < inside.maxY
    }
    guard Card.sectionCounts.contains(dividers.count + 1),
      dividers.allSatisfy({ isCentered($0, in: frame) })
    else { return false }

    let ends = [frame.minY] + dividers.map(\.position) + [frame.maxY]
    let sections = zip(ends, ends.dropFirst()).map { top, bottom in
      Rect(frame.x, top, frame.width, bottom - top)
    }
    let heights = sections.map(\.height).sorted()
    if heights[heights.count - 1] >= heights[0] * Card.heightRatio { return true }

    let lineCounts = sections.map(textLineCount).sorted()
    return lineCounts[lineCounts.count - 1] >= lineCounts[0] + Card.extraLines
  }

  private func isCentered(_ divider: Line, in frame: Rect) -> Bool {
    let leftGap = max(0, divider.span.lowerBound - frame.minX)
    let rightGap = max(0, frame.maxX - divider.span.upperBound)
    return abs(leftGap - rightGap) <= pixels(Card.dividerAsymmetry)
  }

  /// How many lines of text a section has. A line is a horizontal band of *marks*, or pixels that
  /// stand out from the background, with blank room above and below it.
  private func textLineCount(of section: Rect) -> Int {
    let background = fill(of: section).pixel
    let content = section.grown(x: -pixels(Card.textInset.width), y: -pixels(Card.textInset.height))

    // One row of pixels in each point is enough to see the room between two lines.
    let hasMarks = stride(from: content.minY, to: content.maxY, by: max(1, scale)).map { y in
      marks(in: Rect(content.x, y.rounded(.down), content.width, 1), on: background) != nil
    }
    let bands = hasMarks.split(separator: false)
    return bands.count { band in band.count >= Card.lowestTextLine }
  }
}
