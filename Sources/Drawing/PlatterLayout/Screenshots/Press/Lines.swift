import PlatterCore

/// A long straight edge, horizontal or vertical. Lengths are pixels.
struct Line {
  enum Direction { case horizontal, vertical }

  /// The length of the shortest line that is found, in points.
  static let shortest = 36.0
  /// The thickness of the thickest separator, in points.
  private static let thickestSeparator = 1.2

  /// Its y if it is horizontal, and its x if it is vertical.
  var position: Double
  /// Where it starts and ends on the other axis.
  var span: ClosedRange<Double>
  /// Whether it is the lower edge of a hairline with an even background on both sides.
  var isSeparator = false

  var length: Double { span.upperBound - span.lowerBound }

  /// How much of the stretch from `low` to `high` it runs along. A gap gives a negative length.
  func overlap(_ low: Double, _ high: Double) -> Double {
    min(span.upperBound, high) - max(span.lowerBound, low)
  }

  /// How many rows of pixels a separator can colour, with its antialiasing.
  static func separatorDepth(in grid: PixelGrid) -> Double {
    grid.pixels(thickestSeparator).rounded(.up) + 1
  }
}

extension PixelGrid {
  /// The lines that cross any of a few probes, ordered by position. A probe is the x of a column
  /// for horizontal lines, and the y of a row for vertical ones.
  func lines(_ direction: Line.Direction, crossing probes: [Double]) -> [Line] {
    var finder = LineFinder(grid: self, isVertical: direction == .vertical)
    for probe in probes { finder.addLines(crossing: probe) }
    return finder.lines.sorted { $0.position < $1.position }
  }
}

/// Scans a *probe*, which is one column or row of pixels, for edges that cross it. It follows each
/// edge to its ends. A `position` is measured across the lines, and `along` is measured along them.
/// The numbers are tuned; see `PressFinder`.
private struct LineFinder {
  private let grid: PixelGrid
  private let isVertical: Bool
  private let normal: Point
  /// The position of the grid's far border.
  private let lastPosition: Int
  /// The length in pixels of a line that runs from side to side.
  private let fullLength: Double
  /// A line is followed in strides of this many pixels. A stride is two points long, but never less
  /// than two pixels.
  private let spacing: Double
  private(set) var lines: [Line] = []

  /// The longest break in a line, in points.
  private static let longestGap = 10.0
  /// An edge is tested at a few places on either side of the probe, which are called the *window*.
  /// The places are numbered by this range, with 0 on the probe.
  private static let windowSteps = -5...5
  /// The distance between two places of the window, as a multiple of `spacing`.
  private static let windowStretch = 1.5
  /// The percentage of the window's places that must be on the edge.
  private static let edgePercent = 70

  private enum Separator {
    /// Its smallest length, in points.
    static let shortest = 100.0
    /// The clear background that it needs above and below it, in points.
    static let roomAbove = 3.0
    static let roomBelow = 4.0
    /// How many levels (of a channel's 255) that background may vary by.
    static let backgroundTolerance = 6
    /// At how many points it is tested, and how many of them must pass.
    static let samples = 16
    static let passingSamples = 12
  }

  init(grid: PixelGrid, isVertical: Bool) {
    self.grid = grid
    self.isVertical = isVertical
    normal = isVertical ? Point(1, 0) : Point(0, 1)
    lastPosition = isVertical ? grid.width : grid.height
    fullLength = Double(isVertical ? grid.height : grid.width)
    spacing = max(2, grid.pixels(2))
  }

  mutating func addLines(crossing probe: Double) {
    guard isOnGrid(along: probe) else { return }
    let window = Self.windowSteps
      .map { probe + Double($0) * spacing * Self.windowStretch }
      .filter(isOnGrid)
    let strengths = (0...lastPosition).map { strength(at: Double($0), in: window) }

    for index in 1..<max(1, lastPosition) where strengths[index] >= PixelGrid.faintestEdge {
      // An antialiased edge shows at two positions. A position with less than two thirds of its
      // neighbour's strength is only the fringe of that neighbour's edge.
      let strongerNeighbor = max(strengths[index - 1], strengths[index + 1])
      let isFringe = 3 * strengths[index] < 2 * strongerNeighbor
      if isFringe { continue }

      let position = Double(index)
      let isKnown = lines.contains { $0.position == position && $0.span.contains(probe) }
      guard !isKnown else { continue }

      let pointsOnEdge = window.count {
        grid.isEdge(at: point(position, along: $0), across: normal)
      }
      guard pointsOnEdge * 100 >= window.count * Self.edgePercent else { continue }

      let start = lastPoint(ofLineAt: position, from: probe, stride: -spacing)
      let end = lastPoint(ofLineAt: position, from: probe, stride: spacing)
      var line = Line(position: position, span: start...end)
      guard line.length >= grid.pixels(Line.shortest) else { continue }

      line.isSeparator = !isVertical && isSeparator(line)
      lines.append(line)
    }
  }

  private func isOnGrid(along: Double) -> Bool { along >= 0 && along < fullLength }

  @inline(__always) private func point(_ position: Double, along: Double) -> Point {
    isVertical ? Point(position, along) : Point(along, position)
  }

  /// The contrast between the pixels on the two sides of a position.
  @inline(__always) private func step(_ position: Double, along: Double) -> Int {
    grid.step(at: point(position, along: along), across: normal)
  }

  /// How strong an edge at a position is. Three quarters of the window's places have at least this
  /// much contrast across the position.
  private func strength(at position: Double, in window: [Double]) -> Int {
    // Most positions have no edge, which the window's two ends are enough to show.
    let mayBeEdge =
      step(position, along: window[0]) >= PixelGrid.faintestStep
      || step(position, along: window[window.count - 1]) >= PixelGrid.faintestStep
    guard mayBeEdge else { return 0 }

    let steps = window.map { step(position, along: $0) }
    let lowerQuartile = window.count / 4
    return steps.sorted()[lowerQuartile]
  }

  /// Follows a line over any short gaps, and returns the last point at which it was seen.
  private func lastPoint(ofLineAt position: Double, from start: Double, stride: Double) -> Double {
    let longestGap = grid.pixels(Self.longestGap)
    var along = start
    var lastSeen = start
    while isOnGrid(along: along), abs(along - lastSeen) <= longestGap {
      if step(position, along: along) >= PixelGrid.faintestStep,
        grid.isEdge(at: point(position, along: along), across: normal)
      {
        lastSeen = along
      }
      along += stride
    }
    return lastSeen
  }

  /// Whether a line is a list's separator. Unlike an underline or the edge of a fill, a separator has
  /// plain background both above and below it.
  private func isSeparator(_ line: Line) -> Bool {
    guard line.length >= grid.pixels(Separator.shortest) else { return false }

    let y = line.position
    let depth = Line.separatorDepth(in: grid)
    // These rows must show the background: just above the hairline, farther above it, and below it.
    let clearRows = [
      y - 1 - depth,
      y - depth - grid.pixels(Separator.roomAbove),
      y + grid.pixels(Separator.roomBelow),
    ]

    let passing = (0..<Separator.samples).count { index in
      let x = line.span.lowerBound + line.length * (Double(index) + 0.5) / Double(Separator.samples)
      let background = grid.at(x, y + 1)
      guard contrast(background, grid.at(x, y - 1)) > PixelGrid.faintestEdge else { return false }

      return clearRows.allSatisfy { row in
        contrast(background, grid.at(x, row)) <= Separator.backgroundTolerance
      }
    }
    return passing >= Separator.passingSamples
  }
}
