import PlatterCore

/// Turns proposed rects into *candidates*, the things in a screenshot that a press may be meant for.
/// It keeps only the rects whose outline shows in the picture, and only one rect for each real
/// thing.
///
/// A candidate is *certain* if one unbroken boundary runs around it, and otherwise *doubtful*. The
/// numbers are tuned; see `PressFinder`.
struct CandidateSet {
  private let grid: PixelGrid
  private(set) var candidates: [Candidate] = []

  /// The least *support* that an outline needs, which is the share of it that is an edge in the
  /// picture.
  private enum Support {
    /// For a rect from a contour, the boundary of an area of one colour. A contour is good evidence
    /// in itself, so it needs less support.
    static let contour = 0.7
    /// For a rect between four lines, which may cross by chance.
    static let lineRect = 0.8
    /// For each side of any shape.
    static let side = 0.45
    /// For a contour to be certain. Each of its sides also needs `certainSide`.
    static let certain = 0.94
    static let certainSide = 0.85
    /// For a photo to win over a row with the same frame.
    static let pictureOverRow = 0.9
  }

  /// How far apart two frames can be and still describe one thing, in points.
  private enum SameFrame {
    static let whenCertain = 3.0
    static let whenDoubtful = 12.0
  }

  /// A shape that covers more than this share of the screen is the screen's background.
  private static let largestScreenShare = 0.7
  /// Support is rounded to this many steps before it is compared. Two shapes with nearly the same
  /// support then tie, and the smaller shape wins.
  private static let supportSteps = 25.0
  /// A shape that crosses a row disproves the row only if it has more than this share of the row's
  /// area.
  private static let crossingAreaShare = 0.25
  /// How much the left and right corners of a row may differ in radius, in points.
  private static let rowCornerSlack = 4.0

  // MARK: Shapes

  init(contours: [Rect], lineRects: [Rect], press: Point, grid: PixelGrid) {
    self.grid = grid

    let newLineRects = lineRects.filter { rect in
      !contours.contains { $0.matches(rect, within: 1) }
    }
    let shapes =
      contours.compactMap { shape(fitting: $0, isContour: true, press: press) }
      + newLineRects.compactMap { shape(fitting: $0, isContour: false, press: press) }

    for shape in shapes.sorted(by: Self.isMoreCredible) {
      let isAccountedFor = candidates.contains { better in rulesOut(better, shape) }
      if !isAccountedFor { candidates.append(shape) }
    }
  }

  /// The shape at a proposed rect, or nil if the picture does not show one there.
  private func shape(fitting rect: Rect, isContour: Bool, press: Point) -> Candidate? {
    guard let box = RoundedBox(fitting: rect, to: grid), box.frame.contains(press) else {
      return nil
    }

    let isOutlined = box.support >= (isContour ? Support.contour : Support.lineRect)
    let hasEverySide = box.weakestSide >= Support.side
    guard !isBackground(box), isOutlined, hasEverySide else { return nil }

    let isUnbroken = box.support >= Support.certain && box.weakestSide >= Support.certainSide
    return Candidate(
      kind: .shape,
      box: box,
      plainness: DominantColor(grid.samples(in: box.frame)).share,
      isCertain: isContour && isUnbroken)
  }

  /// Orders shapes by certainty, then by support, then from small to large.
  private static func isMoreCredible(_ first: Candidate, _ second: Candidate) -> Bool {
    if first.isCertain != second.isCertain { return first.isCertain }

    let firstSupport = (first.box.support * supportSteps).rounded()
    let secondSupport = (second.box.support * supportSteps).rounded()
    if firstSupport != secondSupport { return firstSupport > secondSupport }

    return first.frame.area < second.frame.area
  }

  /// Whether the more credible candidate, `better`, leaves no place for `shape`. That is so when
  /// both are the same thing, or when the two cannot both be real.
  private func rulesOut(_ better: Candidate, _ shape: Candidate) -> Bool {
    let tolerance = shape.isCertain ? SameFrame.whenCertain : SameFrame.whenDoubtful
    let isSameThing = shape.frame.matches(better.frame, within: grid.pixels(tolerance))
    let isDoubtfulAndCrosses = !shape.isCertain && grid.cross(shape, better)
    return isSameThing || isDoubtfulAndCrosses
  }

  /// Adds the box that one colour fills, unless the same thing was found by its edges. The colour
  /// leaves no doubt that the box is there, so doubtful shapes that cross it are dropped.
  mutating func addFlatBox(_ box: RoundedBox) {
    var shape = Candidate(kind: .shape, box: box)
    shape.plainness = DominantColor(grid.samples(in: box.frame)).share
    shape.box.support = 1

    guard !isBackground(box) else { return }
    guard !candidates.contains(where: { haveSameFrame($0, shape) }) else { return }
    candidates = candidates.filter { !rulesOut(shape, $0) } + [shape]
  }

  private func isBackground(_ box: RoundedBox) -> Bool {
    box.frame.area > grid.bounds.area * Self.largestScreenShare
  }

  // MARK: Rows

  /// Adds a row unless a shape disproves it, and removes the shapes that are only the row itself or
  /// an accident of the list's lines.
  mutating func addRow(_ frame: Rect) {
    let row = Candidate(kind: .row, box: RoundedBox(frame: frame))
    guard !candidates.contains(where: { disproves($0, row: row) }) else { return }

    candidates = candidates.filter { !isExplained($0, by: row) } + [row]
  }

  /// Whether a shape shows that a proposed row is not real. A narrow gap between two bubbles or
  /// photos looks like a separator, and so makes them look like rows.
  private func disproves(_ shape: Candidate, row: Candidate) -> Bool {
    if haveSameFrame(shape, row) {
      let isCardOrBubble = shape.isCertain && !hasCornersOfARow(shape.box)
      let isPhoto = shape.isPicture && shape.box.support > Support.pictureOverRow
      return isCardOrBubble || isPhoto
    }

    let isLarge = shape.frame.area > row.frame.area * Self.crossingAreaShare
    return shape.isCertain && isLarge && grid.cross(shape, row)
  }

  /// A row is square, or round at just its top or its bottom if it starts or ends a group.
  private func hasCornersOfARow(_ box: RoundedBox) -> Bool {
    let radii = box.radii
    let hasSquareCorner = radii.contains { $0 <= grid.pixels(RoundedBox.roundCorner) }
    // The radii run clockwise from the top left.
    let topDifference = abs(radii[0] - radii[1])
    let bottomDifference = abs(radii[2] - radii[3])
    let isSymmetric = max(topDifference, bottomDifference) <= grid.pixels(Self.rowCornerSlack)
    return hasSquareCorner && isSymmetric
  }

  /// Whether a shape is the row itself, or only an accident of the list's lines.
  private func isExplained(_ shape: Candidate, by row: Candidate) -> Bool {
    if haveSameFrame(shape, row) { return true }
    if shape.isCertain { return false }

    // Any two separators form a rect with the sides of their group, even with several rows between
    // them.
    let isRunOfRows = shape.isPlain && grid.holds(shape, row)
    return isRunOfRows || grid.cross(shape, row)
  }

  private func haveSameFrame(_ first: Candidate, _ second: Candidate) -> Bool {
    first.frame.matches(second.frame, within: grid.pixels(SameFrame.whenCertain))
  }
}
