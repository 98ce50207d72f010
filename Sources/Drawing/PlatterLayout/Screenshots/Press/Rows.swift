import PlatterCore

// A row of a list has no outline. It lies between two separators, or between a separator and the
// end of its section, and it is as wide as the background on which the separator is drawn. The
// numbers are tuned; see `PressFinder`.
extension PixelGrid {
  /// Lengths are in points, except where a comment says otherwise.
  private enum Row {
    static let smallestHeight = 20.0
    /// The largest share of the screen's height that a row takes up.
    static let largestHeightShare = 0.8
    /// How many of the separators nearest to the press are tried.
    static let separatorsTried = 4
    /// How far inside each end of a separator the search for the row's sides starts.
    static let separatorInset = 4.0
    /// The heights at which the background is followed sideways, measured down from a separator.
    /// There are several because an index letter or a thumbnail may stand in the way at any one
    /// height.
    static let backgroundProbes = [-8, -2.7, 1.5, 7]
    /// The width that the two round corners of an inset group take from its top or bottom edge. An
    /// *inset group* is a section that is drawn as a card.
    static let groupCorners = 56.0
    /// The smallest share of a row's width that the edge of a group runs along.
    static let groupEdgeShare = 0.7
    /// How far apart the upper and lower edges of one hairline can be.
    static let hairline = 1.4
    /// A *divider* is any line that can end a row. A divider that is this many points or fewer from
    /// a separator is taken to be that separator.
    static let separatorSlack = 2.0
    /// The space above a list's first separator may hold a header as well as a row. It is taken to
    /// do so if it is more than this much taller than a row.
    static let smallestHeader = 8.0
  }

  /// The frames that the row under a press may have, likeliest first. Each includes the separator
  /// at its bottom.
  func rowRects(at press: Point, among lines: [Line]) -> [Rect] {
    let nearestFirst = lines.filter(\.isSeparator).sorted { first, second in
      abs(first.position - press.y) < abs(second.position - press.y)
    }
    for separator in nearestFirst.prefix(Row.separatorsTried) {
      let rects = rowRects(at: press, beside: separator, among: lines)
      if !rects.isEmpty { return rects }
    }
    return []
  }

  private func rowRects(at press: Point, beside separator: Line, among lines: [Line]) -> [Rect] {
    let inset = pixels(Row.separatorInset)
    let left = side(beside: separator, from: separator.span.lowerBound + inset, direction: -1)
    let right = side(beside: separator, from: separator.span.upperBound - inset, direction: 1)
    // A separator may be indented, but it runs along at least half of its row.
    let spansTheRow = separator.length >= (right - left) / 2
    guard press.x >= left, press.x < right, spansTheRow else { return [] }

    // Both lists start at the press and lead away from it.
    let dividers = dividers(among: lines, from: left, to: right)
    let above = Array(dividers.filter { $0.position <= press.y }.reversed())
    let below = dividers.filter { $0.position > press.y }

    // `onward` holds the dividers on the separator's side of the press. `opposite` is the nearest
    // divider on the other side.
    let separatorIsBelow = separator.position > press.y
    let onward = separatorIsBelow ? below : above
    let opposite = separatorIsBelow ? above.first : below.first

    // The separator must be one end of the row, with no other divider before it.
    guard let nearEnd = onward.first?.position,
      abs(nearEnd - separator.position) <= pixels(Row.separatorSlack)
    else { return [] }

    // The row's other end is the opposite divider, or is inferred from the spacing of the rows.
    let inferred = inferredEnd(from: nearEnd, onward: onward, opposite: opposite, press: press)
    let farEnds = [inferred, opposite?.position].compactMap { $0 }
    let rects = farEnds.map { farEnd in
      Rect(minX: left, minY: min(farEnd, nearEnd), maxX: right, maxY: max(farEnd, nearEnd))
        .intersection(bounds)
    }
    return rects.filter(hasHeightOfARow)
  }

  private func hasHeightOfARow(_ rect: Rect) -> Bool {
    rect.height >= pixels(Row.smallestHeight)
      && rect.height <= bounds.height * Row.largestHeightShare
  }

  /// The x at which the background around a separator ends on the left (-1) or the right (1).
  private func side(beside separator: Line, from x: Double, direction: Int) -> Double {
    let ends = Row.backgroundProbes.map { offset in
      // One more pixel keeps clear of the separator at any scale.
      let clearance: Double = offset < 0 ? -1 : 1
      let y = separator.position + pixels(offset) + clearance
      return backgroundEnd(from: x, y: y, direction: direction)
    }
    let farthest = direction < 0 ? ends.min() : ends.max()
    return farthest ?? x
  }

  /// The lines that can end a row, from top to bottom: separators, and the edges of a group.
  private func dividers(among lines: [Line], from left: Double, to right: Double) -> [Line] {
    let width = right - left
    let shortestGroupEdge = max(width - pixels(Row.groupCorners), width * Row.groupEdgeShare)

    var dividers: [Line] = []
    for var line in lines {
      let shortest = line.isSeparator ? width / 2 : shortestGroupEdge
      guard line.overlap(left, right) >= shortest else { continue }

      // A hairline has an upper and a lower edge. The lower one stands for both.
      if let upper = dividers.last, line.position - upper.position <= pixels(Row.hairline) + 1 {
        dividers.removeLast()
        line.isSeparator = upper.isSeparator || line.isSeparator
      }
      dividers.append(line)
    }
    return dividers
  }

  /// The far end of a row that has no line there. The first row of a plain list has no line above
  /// it, but that row is as tall as the rows that follow.
  private func inferredEnd(
    from nearEnd: Double, onward: [Line], opposite: Line?, press: Point
  ) -> Double? {
    let separators = onward.filter(\.isSeparator).map(\.position)
    let hasSeparatorAtFarEnd = opposite?.isSeparator == true
    guard !hasSeparatorAtFarEnd, separators.count >= 2 else { return nil }

    // The pitch is the distance from one separator to the next. It is negative if `onward` leads
    // up.
    let pitch = separators[1] - separators[0]
    guard abs(press.y - nearEnd) < abs(pitch) else { return nil }

    // An edge on the far side normally ends the row. It does not if the rows are evenly spaced, to
    // within a point, and the edge is so far away that a header must lie between.
    if let opposite {
      let isRegular =
        separators.count >= 3 && abs(separators[2] - separators[1] - pitch) <= pixels(1)
      let hasHeader = abs(opposite.position - nearEnd) > abs(pitch) + pixels(Row.smallestHeader)
      guard isRegular && hasHeader else { return nil }
    }
    return nearEnd - pitch
  }
}
