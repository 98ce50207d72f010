import PlatterCore

/// Finds what a press on a screenshot would lift, from the pixels alone. To *lift* a thing is to
/// raise it above the screen while its menu is open.
///
/// The search has four steps:
///
/// 1. Rects around the press are proposed by the boundaries of evenly coloured areas
///    (`Contours.swift`), by long straight edges (`LineRects.swift`), by the colour under the press
///    (`FlatArea`) and by a list's separators (`Rows.swift`).
/// 2. `CandidateSet` fits a rounded box to each proposal, and keeps those whose outline really
///    is an edge in the picture. The share of an outline that is an edge is called its *support*.
/// 3. `Nesting` decides which candidates are only a part of another, as a photo is of its card.
///    A candidate that is not a part of any other is called a *whole*.
/// 4. This type ranks the candidates, and puts the smallest whole first. If there is no whole, or
///    the smallest is a sidebar or a sheet, the text under the press comes first (`Labels.swift`,
///    `SidebarColumn`). The best shapes then get their tails (`BubbleOutline`) and badges
///    (`Badges.swift`).
///
/// Unless a comment says otherwise, the numbers in this folder are not measurements of iOS. They
/// were tuned on the screenshots that `docs/screenshots.md` describes. To see what a rule is for,
/// look at the small picture that its test draws, in `Tests/PlatterTests/Screenshots`.
struct PressFinder {
  let grid: PixelGrid
  /// Where the screenshot is pressed, in pixels.
  let press: Point
  /// The rects that are redacted, in pixels.
  var redactions: [Rect] = []

  /// The columns in which horizontal lines are looked for, in points to the right of the press. One
  /// column is not enough, because a separator often stops short of a row's thumbnail, and the
  /// press may be on that thumbnail.
  private static let probeColumns = [0.0, 90, -90]
  /// The rows in which vertical lines are looked for, in points below the press.
  private static let probeRows = [0.0, 30, -30]
  /// How far a navigation bar reaches from the top of the screen, in points.
  private static let navigationBarDepth = 100.0
  /// How far a toolbar reaches from the bottom of the screen, in points.
  private static let toolbarDepth = 84.0
  /// The largest thing that can be a pull-down's button, in points.
  private static let largestButton = Size(260, 64)
  /// The longest side of the symbol in a sidebar's row, in points.
  private static let largestRowSymbol = 34.0
  /// The height of the tallest row of a sidebar, in points.
  private static let tallestSidebarRow = 200.0

  /// The things that the press may lift, likeliest first. With `prefersButton`, the likeliest thing
  /// that is small enough to be a button moves to the front.
  func candidates(prefersButton: Bool) -> [Candidate] {
    let rows = Self.probeRows.map { press.y + grid.pixels($0) }
    let verticalLines = grid.lines(.vertical, crossing: rows)
    var things = thingsUnderPress(verticalLines: verticalLines)
    // The bar that covers redacted text looks like a shape. It is ignored, so that the press finds
    // the row or the bubble around the text.
    things.removeAll { thing in redactions.contains { thing.coversText(in: $0, grid: grid) } }

    let pane = things.last { grid.isPane($0) && isNarrow($0) }
    let sidebar = SidebarColumn(
      at: press, pane: pane?.frame, verticalLines: verticalLines, in: grid)

    var ranked = rank(things, in: sidebar)
    if prefersButton, let index = ranked.firstIndex(where: isButton) {
      ranked.insert(ranked.remove(at: index), at: 0)
    }

    var best = Array(ranked.prefix(Limits.pressCandidates))
    for index in best.indices where best[index].kind == .shape {
      // Any shape may be a bubble with a tail, which has to be traced. A shape whose boundary is
      // broken is worth that work only if it ranks first.
      guard best[index].isCertain || index == 0 else { continue }
      best[index] = withTailAndBadges(best[index])
    }
    return best
  }

  private func withTailAndBadges(_ shape: Candidate) -> Candidate {
    var shape = shape
    shape.badges = grid.badges(on: shape.box)
    shape.box = shape.box.withCornersRestored(under: shape.badges)

    // The part of a badge that sticks out can look like a tail.
    if let bubble = BubbleOutline(of: shape, in: grid),
      !shape.badges.contains(where: { $0.frame.contains(bubble.tail) })
    {
      shape.bubble = bubble
    }
    return shape
  }

  /// The shapes and rows that contain the press, smallest first.
  private func thingsUnderPress(verticalLines vertical: [Line]) -> [Candidate] {
    let columns = Self.probeColumns.map { press.x + grid.pixels($0) }
    let horizontal = grid.lines(.horizontal, crossing: columns)

    var set = CandidateSet(
      contours: grid.contourRects(around: press),
      lineRects: grid.lineRects(around: press, horizontal: horizontal, vertical: vertical),
      press: press, grid: grid)
    if let box = grid.flatBox(around: press) { set.addFlatBox(box) }
    for row in grid.rowRects(at: press, among: horizontal) {
      set.addRow(row)
    }
    return set.candidates.sorted { $0.frame.area < $1.frame.area }
  }

  /// Puts wholes first, then parts that are certain, then doubtful parts, and adds the text under
  /// the press. A part is certain if one unbroken boundary runs around it.
  private func rank(_ things: [Candidate], in sidebar: SidebarColumn?) -> [Candidate] {
    var wholes: [Candidate] = []
    var parts: [Candidate] = []
    for thing in things {
      let isPart = things.contains { Nesting(inner: thing, outer: $0, grid: grid).liftsOuter }
      if isPart {
        parts.append(thing)
      } else {
        wholes.append(thing)
      }
    }
    let certainParts = parts.filter(\.isCertain)
    let doubtfulParts = parts.filter { !$0.isCertain }
    let labels = textCandidates(.label, frame: grid.labelRect(at: press))

    // In a sidebar, the press means the row under it, unless it is on a thing that lifts by itself.
    if let sidebar, !wholes.contains(where: { isLifted($0, from: sidebar) }),
      let row = sidebar.row(near: press)
    {
      return [row] + labels + wholes + certainParts + doubtfulParts
    }

    if let best = wholes.first, !grid.isPane(best) {
      // A word on a plain fill may be a button of its own. In a picture, what was taken for a word
      // is only a patch of the picture.
      let buttons = best.isPlain ? labels : []
      return wholes + certainParts + buttons + doubtfulParts
    }

    // The press is on bare text, either on the page or in a pane (a sidebar or a sheet). In a
    // navigation bar or a toolbar the text is probably a button, and anywhere else a row.
    let pane = wholes.first?.frame ?? grid.bounds
    let rows = textCandidates(.row, frame: grid.textRowRect(at: press, within: pane))
    let text = isInBar ? labels + rows : rows + labels
    return text + wholes + certainParts + doubtfulParts
  }

  /// Whether a thing in a sidebar is lifted itself, as a selected row or a photo is. A row's symbol
  /// is not, and nor is the sidebar or a whole section of it.
  private func isLifted(_ thing: Candidate, from sidebar: SidebarColumn) -> Bool {
    let isSymbol = grid.points(thing.frame.longSide) <= Self.largestRowSymbol
    if isSymbol || grid.isPane(thing) || !isNarrow(thing) { return false }

    let isTall = grid.points(thing.frame.height) > Self.tallestSidebarRow
    if thing.kind == .row { return !(isTall && sidebar.isSection(thing.frame)) }

    // The sidebar of a small window is too short for `isPane`. It is recognised by a square corner,
    // which a card would not have.
    let isSidebarItself = thing.box.radii.contains(0) && sidebar.isSection(thing.frame)
    let isPatchOfSidebar = isTall && thing.isPlain && (!thing.isCertain || isSidebarItself)
    return !isPatchOfSidebar
  }

  private func isNarrow(_ thing: Candidate) -> Bool { thing.frame.width < grid.bounds.width / 2 }

  /// A list of one candidate with that frame, or an empty list if no frame was found.
  private func textCandidates(_ kind: Candidate.Kind, frame: Rect?) -> [Candidate] {
    guard let frame else { return [] }
    return [Candidate(kind: kind, box: RoundedBox(frame: frame))]
  }

  private var isInBar: Bool {
    let isInNavigationBar = press.y < grid.pixels(Self.navigationBarDepth)
    let isInToolbar = press.y > grid.bounds.maxY - grid.pixels(Self.toolbarDepth)
    return isInNavigationBar || isInToolbar
  }

  private func isButton(_ candidate: Candidate) -> Bool {
    candidate.kind != .row
      && candidate.frame.width <= grid.pixels(Self.largestButton.width)
      && candidate.frame.height <= grid.pixels(Self.largestButton.height)
  }
}
