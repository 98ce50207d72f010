import PlatterCore

/// Finds the rows of a sidebar in a screenshot. A sidebar is a narrow column of a wide screen, and
/// its rows have no separators. Only the selected row has an outline, so its width, height and
/// corners are copied to the pressed row. Lengths are pixels, and the numbers are tuned; see
/// `PressFinder`.
struct SidebarColumn {
  private let grid: PixelGrid
  private let frame: Rect
  /// The rounded boxes that span it and are as high as a row.
  private var outlinedRows: [RoundedBox] = []

  /// Lengths in points.
  private enum Length {
    static let widths = 120.0...420
    /// A line at least this long can be a side of a sidebar.
    static let shortestSide = 300.0
    /// The height of the bar at its top.
    static let barHeight = 48.0
    static let rowHeights = 20.0...90
    /// How far a selected row lies inside the sidebar's sides.
    static let insets = 3.0...26
    /// A row is expected a whole number of row heights from the selected row. Its text may be this
    /// far from that position.
    static let pitchSlack = 2.0
    /// Without a selected row, a Mac's rows and an iPad's are taken to have these insets. A row
    /// that is lower than `lowestPadRow` is a Mac's.
    static let macInset = 10.0
    static let padInset = 16.0
    static let lowestPadRow = 42.0
    /// The gaps between the lines of one row that are tried, in turn.
    static let lineGaps = [12.0, 6, 2]
  }

  /// The largest share of the screen's width that a sidebar takes up.
  private static let largestScreenShare = 0.45
  /// The least share of the sidebar's width that the top and bottom of its selected row run along.
  private static let rowEdgeShare = 0.45
  /// No single row takes up more than this share of the sidebar's height.
  private static let sectionShare = 0.7
  /// The least share of a selected row's outline that is an edge.
  private static let rowSupport = 0.85

  /// The sidebar under a press. It is the `pane` there, or else the room between two long lines, of
  /// which the screen's side may be one.
  init?(at press: Point, pane: Rect?, verticalLines: [Line], in grid: PixelGrid) {
    let sides = verticalLines.filter { line in
      line.length >= grid.pixels(Length.shortestSide) && line.span.contains(press.y)
    }
    let left = sides.last { $0.position <= press.x }
    let right = sides.first { $0.position > press.x }
    let span = (right ?? left)?.span ?? 0...0
    let betweenLines = Rect(
      minX: left?.position ?? 0, minY: span.lowerBound,
      maxX: right?.position ?? grid.bounds.maxX, maxY: span.upperBound)

    let fitting = [pane, betweenLines].compactMap { $0 }.first { frame in
      Length.widths.contains(grid.points(frame.width))
        && frame.width <= grid.bounds.width * Self.largestScreenShare
    }
    guard let fitting else { return nil }

    self.grid = grid
    frame = fitting
    outlinedRows = findOutlinedRows()
  }

  /// Whether the room between two separators is a section of many rows, and not one tall row. It is
  /// if a selected row lies in it, or if it is most of the sidebar.
  func isSection(_ area: Rect) -> Bool {
    let holdsSelectedRow = outlinedRows.contains { area.contains($0.frame.center) }
    return holdsSelectedRow || area.height > frame.height * Self.sectionShare
  }

  /// The row whose text is nearest to a press. It is nil among the buttons at the sidebar's top.
  func row(near press: Point) -> Candidate? {
    let content = frame.grown(x: -grid.pixels(Length.macInset), y: 0)
    guard press.y > frame.minY + grid.pixels(Length.barHeight),
      let line = grid.textLines(at: clearOfOutlinedRows(press), across: content, gap: 0)
    else { return nil }

    // Rows that lie very close together read as one long text, which is no row.
    let onText = Point(press.x, line.midY)
    var plainRow = grid.textRowRect(at: onText, within: frame)
    if let row = plainRow, !Length.rowHeights.contains(grid.points(row.height)) { plainRow = nil }

    // A search field has an outline too. The selected row is taken to be the outlined box whose
    // height is nearest to that of the pressed row.
    let height = (plainRow ?? line).height
    let selected = outlinedRows.min { first, second in
      abs(first.frame.height - height) < abs(second.frame.height - height)
    }
    if let selected, let box = box(at: onText, like: selected) {
      return Candidate(kind: .row, box: box)
    }

    guard let plainRow else { return nil }
    let isMacRow = grid.points(plainRow.height) < Length.lowestPadRow
    let inset = grid.pixels(isMacRow ? Length.macInset : Length.padInset).rounded()
    return Candidate(kind: .row, box: RoundedBox(frame: plainRow.grown(x: -inset, y: 0)))
  }

  /// The fill of a selected row would be taken for the nearest text. So a press just above or below
  /// that row is moved to the middle of the next row.
  private func clearOfOutlinedRows(_ press: Point) -> Point {
    let neighbor = outlinedRows.map(\.frame).first { abs(press.y - $0.midY) < $0.height }
    guard let neighbor, abs(press.y - neighbor.midY) >= neighbor.height / 2 else { return press }

    let step = press.y < neighbor.midY ? -neighbor.height : neighbor.height
    return Point(press.x, neighbor.midY + step)
  }

  /// The selected row's box, moved to the text at a press. It is nil if the text does not fit.
  private func box(at press: Point, like selected: RoundedBox) -> RoundedBox? {
    let height = selected.frame.height
    let texts = Length.lineGaps.compactMap { gap in
      grid.textLines(at: press, across: selected.frame, gap: gap)
    }
    guard let text = texts.first(where: { $0.height < height }) else { return nil }

    // Rows follow each other without a gap, unless a section's header lies between them.
    let distance = text.midY - selected.frame.midY
    let wholeRows = (distance / height).rounded() * height
    let keepsPitch = abs(distance - wholeRows) <= grid.pixels(Length.pitchSlack)

    var box = selected
    box.frame.y += keepsPitch ? wholeRows : distance.rounded()
    return grid.bounds.contains(box.frame) ? box : nil
  }

  private func findOutlinedRows() -> [RoundedBox] {
    let edges = grid.lines(.horizontal, crossing: [frame.midX]).filter { line in
      line.overlap(frame.minX, frame.maxX) >= frame.width * Self.rowEdgeShare
        && line.length < frame.width
    }

    return zip(edges, edges.dropFirst()).compactMap { top, bottom in
      guard Length.rowHeights.contains(grid.points(bottom.position - top.position)) else {
        return nil
      }
      return outlinedRow(from: top.position, to: bottom.position)
    }
  }

  private func outlinedRow(from top: Double, to bottom: Double) -> RoundedBox? {
    let y = (top + bottom) / 2
    let margin = grid.pixels(Length.insets.lowerBound)
    let left = grid.backgroundEnd(from: frame.minX + margin, y: y, direction: 1)
    let right = grid.backgroundEnd(from: frame.maxX - margin, y: y, direction: -1)
    let insets = [left - frame.minX, frame.maxX - right].map(grid.points)
    guard insets.allSatisfy(Length.insets.contains) else { return nil }

    let rect = Rect(minX: left, minY: top, maxX: right, maxY: bottom)
    guard let box = RoundedBox(fitting: rect, to: grid), box.support >= Self.rowSupport else {
      return nil
    }
    return box.radius >= grid.pixels(RoundedBox.roundCorner) ? box : nil
  }
}
