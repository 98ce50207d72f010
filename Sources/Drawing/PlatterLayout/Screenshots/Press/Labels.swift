import PlatterCore

// Some things have neither an outline nor separators, such as a button that is only a word, or a
// row of a sidebar. They are found from their *marks*: the pixels that stand out from a plain
// background. The numbers are tuned; see `PressFinder`.
extension PixelGrid {
  /// The smallest contrast between a mark and its background, in levels of 0 to 255.
  private static let markContrast = 28
  /// The smallest share of the area around a press that a background covers.
  private static let backgroundShare = 0.5

  /// Lengths in points.
  private enum Length {
    /// How far from a mark a press may land and still count as a press on that mark.
    static let fingerReach = 14.0
    /// The distances from a press at which marks are looked for, in turn.
    static let searchReaches = stride(from: 2, through: fingerReach, by: 4)
    /// The distances at which a sidebar's text is looked for. They go farther, since a row may be
    /// pressed at its very top or bottom.
    static let rowReaches = stride(from: 2.0, through: 22, by: 4)
    /// The widest gap between two words of one label.
    static let wordGap = 8.0
    /// The tallest gap inside a label, such as between a symbol and its title.
    static let labelLineGap = 4.0
    /// The tallest gap between two lines of one row.
    static let rowLineGap = 12.0
    static let tallestLabel = 64.0
    static let tallestRow = 200.0
    /// The smallest side of the frame that is given to a label.
    static let smallestButton = 36.0
  }

  /// The word or symbol at a press, with the room that a button has around it.
  func labelRect(at press: Point) -> Rect? {
    guard let background = background(at: press) else { return nil }

    let spot = Rect(origin: press, size: .zero)
    let nearbyMarks = Length.searchReaches.compactMap { reach in
      marks(in: spot.grown(by: pixels(reach)), on: background)
    }
    guard let nearest = nearbyMarks.first else { return nil }

    let gap = Size(Length.wordGap, Length.labelLineGap)
    let label = cluster(
      from: nearest, gap: gap, within: bounds, tallest: Length.tallestLabel, on: background)
    guard let label else { return nil }

    let padding = pixels(Length.wordGap)
    let size = Size(
      max(pixels(Length.smallestButton), label.width + 2 * padding),
      max(pixels(Length.smallestButton), label.height + padding))
    return Rect(center: label.center, size: size).covering(scale: 1).intersection(bounds)
  }

  /// The lines of text that are level with a press, as a row across `pane`, which is the frame of a
  /// sidebar, a sheet or the whole screen.
  func textRowRect(at press: Point, within pane: Rect) -> Rect? {
    guard let background = background(at: press) else { return nil }

    // The pane's own rim and its scroll indicator must not count as marks.
    let content = pane.grown(x: -pixels(Length.wordGap), y: 0)
    func marksInBand(top: Double, height: Double) -> Rect? {
      marks(in: Rect(content.x, top, content.width, height), on: background)
    }

    let reach = pixels(Length.fingerReach) / 2
    guard let nearest = marksInBand(top: press.y - reach, height: 2 * reach) else { return nil }

    // The gap is as wide as the pane, so that all the text on a line joins the row.
    let gap = Size(points(content.width), Length.rowLineGap)
    let text = cluster(
      from: nearest, gap: gap, within: content, tallest: Length.tallestRow, on: background)
    guard let text else { return nil }

    // `room` is the gap between this text and the nearest text above or below it. The row extends
    // past its own text by half of that gap, both upward and downward.
    let mostRoom = 2 * pixels(Length.rowLineGap)
    var room = mostRoom
    if let above = marksInBand(top: text.minY - mostRoom, height: mostRoom) {
      room = text.minY - above.maxY
    }
    let below = marksInBand(top: text.maxY, height: mostRoom)
    let roomBelow = below.map { $0.minY - text.maxY } ?? mostRoom
    room = min(room, roomBelow)

    let row = Rect(pane.x, text.y, pane.width, text.height).grown(x: 0, y: room / 2)
    return row.covering(scale: 1).intersection(bounds)
  }

  /// The bounds of the lines of text that are nearest to a press, between the sides of `column`.
  /// Lines belong together if no more than `gap` points lie between them.
  func textLines(at press: Point, across column: Rect, gap: Double) -> Rect? {
    guard let background = background(at: press) else { return nil }

    let level = Rect(column.x, press.y, column.width, 0)
    let nearbyMarks = Length.rowReaches.compactMap { reach in
      marks(in: level.grown(x: 0, y: pixels(reach)), on: background)
    }
    guard let nearest = nearbyMarks.first else { return nil }

    // A gap of at least one pixel lets the search pass from one row of a letter to the next.
    let gaps = Size(points(column.width), max(gap, points(1)))
    let limits = Rect(column.x, 0, column.width, bounds.height)
    return cluster(
      from: nearest, gap: gaps, within: limits, tallest: Length.tallestRow,
      on: background)
  }

  /// The plain colour around a press. A photo has none.
  private func background(at press: Point) -> UInt32? {
    let surroundings = Rect(origin: press, size: .zero).grown(by: 2 * pixels(Length.fingerReach))
    let color = DominantColor(samples(in: surroundings), tolerance: Self.markContrast / 2)
    return color.share >= Self.backgroundShare ? color.pixel : nil
  }

  /// Grows `start` to take in the marks within `gap` points of it, again and again until no mark is
  /// that near. The result is nil if the rect gets taller than `tallest` points.
  private func cluster(
    from start: Rect, gap: Size, within limits: Rect, tallest: Double, on background: UInt32
  ) -> Rect? {
    var rect = start
    while rect.height <= pixels(tallest) {
      let reach = rect.grown(x: pixels(gap.width), y: pixels(gap.height)).intersection(limits)
      // Only the strips around the rect are searched, since its inside is already taken in.
      let newMarks = reach.remainders(under: rect).compactMap { marks(in: $0, on: background) }
      guard let larger = Rect(around: newMarks + [rect]), larger != rect else { return rect }
      rect = larger
    }
    return nil
  }

  /// The bounds of the marks in an area, or nil if there are none.
  func marks(in area: Rect, on background: UInt32) -> Rect? {
    let area = area.covering(scale: 1).intersection(bounds)
    guard !area.isEmpty else { return nil }
    let firstColumn = Int(area.minX)
    let endColumn = Int(area.maxX)

    // Each bound starts beyond the opposite side of the grid, so that the first mark sets all four.
    var left = width
    var top = height
    var right = -1
    var bottom = -1
    for y in Int(area.minY)..<Int(area.maxY) {
      var x = firstColumn
      while x < endColumn {
        if contrast(self[x, y], background) >= Self.markContrast {
          left = min(left, x)
          top = min(top, y)
          right = max(right, x)
          bottom = y
        }
        x &+= 1
      }
    }

    let hasMarks = right >= 0
    guard hasMarks else { return nil }
    return Rect(
      minX: Double(left), minY: Double(top), maxX: Double(right + 1), maxY: Double(bottom + 1))
  }
}
