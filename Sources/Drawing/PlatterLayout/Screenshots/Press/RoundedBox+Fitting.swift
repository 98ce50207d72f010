import PlatterCore

// Fitting a box to a screenshot has three steps. Each side moves to the strongest edge near it,
// a series of radii is tried at each corner, and then the whole outline is sampled to see how
// much of it is an edge. That share of an outline, a side or a corner is its *support*. The numbers
// are tuned; see `PressFinder`.
extension RoundedBox {
  /// The smallest sides of a thing, in points. Anything smaller is a glyph or a badge.
  static let smallestShortSide = 18.0
  fileprivate static let smallestLongSide = 22.0
  /// At any scale, a side needs this many pixels to be fitted.
  fileprivate static let fewestPixels = 8.0

  /// Fits a box to the edges near a rect. It is nil when the rect is too small, or has fewer than
  /// two sides that can be seen. If the rect `isExact`, its sides stay where they are.
  init?(fitting rect: Rect, to grid: PixelGrid, isExact: Bool = false) {
    self.init(frame: rect.intersection(grid.bounds))
    guard grid.isLargeEnoughForAThing(frame) else { return nil }

    // Sides are numbered clockwise from the top, and corners clockwise from the top left.
    let isOnBorder = [
      frame.minY <= 0,
      frame.maxX >= grid.bounds.maxX,
      frame.maxY >= grid.bounds.maxY,
      frame.minX <= 0,
    ]
    let visibleSides = (0..<4).filter { !isOnBorder[$0] }
    guard visibleSides.count >= 2 else { return nil }
    touchesBorder = visibleSides.count < 4

    if !isExact {
      for side in visibleSides { snap(side, to: grid) }
    }
    let cornerSupports = fitCorners(to: grid)
    measureSupport(of: visibleSides, cornerSupports: cornerSupports, in: grid)
  }

  // MARK: Sides

  private enum Side {
    /// How many points of a side are sampled to move it, and how many to measure its support.
    static let snapSamples = 12
    static let supportSamples = 24
    /// The ends of a side may be curved, so up to this share of it at each end is not sampled when
    /// the side is moved.
    static let curvedShare = 0.44
    /// The share of its strength that an edge loses for each pixel that the side must move to it.
    static let movePenalty = 0.04
    /// The shortest straight part that a side is taken to have, in points.
    static let shortestStraight = 2.0
    /// The weights of the whole outline and of the corners alone in a box's support. Corners are
    /// short, but they are what tells a thing from four lines that happen to cross.
    static let outlineWeight = 0.9
    static let cornerWeight = 0.1
  }

  private func length(of side: Int) -> Double {
    side.isMultiple(of: 2) ? frame.width : frame.height
  }

  /// Evenly spaced points along a side, leaving out a length at its start and one at its end.
  private func points(on side: Int, skipping head: Double, and tail: Double, count: Int) -> [Point]
  {
    let start = corner(side)
    // A side runs in the direction in which the next side faces.
    let direction = Self.normals[(side + 1) % 4]
    let spacing = (length(of: side) - head - tail) / Double(count)
    return (0..<count).map { index in
      start + direction * (head + spacing * (Double(index) + 0.5))
    }
  }

  /// Moves a side to the strongest edge within about a point of it.
  private mutating func snap(_ side: Int, to grid: PixelGrid) {
    let normal = Self.normals[side]
    let curved = min(frame.shortSide / 2, length(of: side) * Side.curvedShare)
    let samples = points(on: side, skipping: curved, and: curved, count: Side.snapSamples)
    // The reach is one point in whole pixels, but at least two pixels.
    let reach = max(2, grid.scale.rounded())

    var bestStrength = 0.0
    var bestOffset = 0.0
    for offset in stride(from: -reach, through: reach, by: 1) {
      // The square root favours an edge that runs all along the side over a short, strong one.
      var strength = 0.0
      for sample in samples {
        strength += Double(grid.step(at: sample + normal * offset, across: normal)).squareRoot()
      }
      strength *= 1 - Side.movePenalty * abs(offset)

      if strength > bestStrength {
        bestStrength = strength
        bestOffset = offset
      }
    }

    let insetOfSide = [\Insets.top, \.right, \.bottom, \.left]
    var insets = Insets.zero
    // The offset leads outward, and an inset inward.
    insets[keyPath: insetOfSide[side]] = -bestOffset
    frame = frame.inset(by: insets)
  }

  /// Sets `support` and `weakestSide`.
  private mutating func measureSupport(
    of visibleSides: [Int], cornerSupports: [Double], in grid: PixelGrid
  ) {
    var outlineLength = 0.0
    var outlineSeen = 0.0
    for side in visibleSides {
      let next = (side + 1) % 4
      let samples = points(
        on: side, skipping: radii[side], and: radii[next], count: Side.supportSamples)
      let samplesOnEdge = samples.count { grid.isEdge(at: $0, across: Self.normals[side]) }
      let straightSupport = Double(samplesOnEdge) / Double(Side.supportSamples)
      let straight = max(
        grid.pixels(Side.shortestStraight), length(of: side) - radii[side] - radii[next])

      // A side includes half of the quarter circle at each of its ends.
      let arcs = (radii[side] + radii[next]) * .pi / 4
      let arcsSeen =
        (radii[side] * cornerSupports[side] + radii[next] * cornerSupports[next]) * .pi / 4
      let sideLength = straight + arcs
      let sideSeen = straight * straightSupport + arcsSeen

      weakestSide = min(weakestSide, sideSeen / sideLength)
      outlineLength += sideLength
      outlineSeen += sideSeen
    }

    // A corner on the screen's border cannot be seen, so it is not held against the box.
    var cornersSeen = 0.0
    for corner in 0..<4 {
      let sideAfter = corner
      let sideBefore = (corner + 3) % 4
      let isVisible = visibleSides.contains(sideAfter) && visibleSides.contains(sideBefore)
      cornersSeen += isVisible ? cornerSupports[corner] : 1
    }
    support = Side.outlineWeight * outlineSeen / outlineLength + Side.cornerWeight * cornersSeen / 4
  }

  // MARK: Corners

  private enum Corner {
    /// The range of radii that are tried besides zero, and the step between them, in points.
    static let smallestRadius = 2.0
    static let largestRadius = 64.0
    static let radiusStep = 0.67
    /// The corners normally have one common radius. A corner keeps its own best radius instead on
    /// two conditions. First, at least this share of its own arc must be an edge.
    static let ownSupport = 0.7
    /// Second, the common radius must fit much worse: its strength must be below this fraction of
    /// the strength of the corner's own radius.
    static let poorFitRatio = 0.75
    /// The largest radius, in pixels, whose arc can also fit a square corner.
    static let largestAmbiguousRadius = 6.0
    /// A square corner's sides are tested right next to its tip, and then this many points from it.
    static let squareProbes = [2.0, 3.5]
    /// A square corner counts as seen if the mean of `evidence(ofStep:)` along it is above this.
    static let squareEvidence = 1.5
    /// How far to each side of an arc its contrast is measured, in pixels.
    static let arcReach = 0.9
    /// The directions in which an arc is tested, every 10 degrees.
    static let arcDirections = stride(from: 15.0, through: 75, by: 10).map { degrees in
      Point(cos(degrees * .pi / 180), sin(degrees * .pi / 180))
    }
  }

  /// How well one radius fits one corner.
  private struct CornerFit {
    /// The mean evidence of an edge along the corner.
    let strength: Double
    /// The share of the corner that is an edge.
    let support: Double
  }

  /// Sets the radii, and returns the support of each corner. The corners share one radius, except
  /// for any that plainly has its own.
  private mutating func fitCorners(to grid: PixelGrid) -> [Double] {
    let trials = trialRadii(in: grid)
    let fitsByCorner = (0..<4).map { corner in
      trials.map { radius in
        radius > 0 ? fitArc(corner, radius: radius, in: grid) : fitSquare(corner, in: grid)
      }
    }

    func bestTrial(by strength: (_ trial: Int) -> Double) -> Int {
      trials.indices.max { strength($0) < strength($1) } ?? 0
    }
    let shared = bestTrial { trial in
      fitsByCorner.reduce(0) { sum, fits in sum + fits[trial].strength }
    }

    var supports: [Double] = []
    for (corner, fits) in fitsByCorner.enumerated() {
      let own = bestTrial { trial in fits[trial].strength }
      let isClear = fits[own].support >= Corner.ownSupport
      let isFarBetter = fits[shared].strength < Corner.poorFitRatio * fits[own].strength
      let chosen = isClear && isFarBetter ? own : shared

      radii[corner] = isReallySquare(corner, radius: trials[chosen], in: grid) ? 0 : trials[chosen]
      supports.append(fits[chosen].support)
    }
    return supports
  }

  /// The radii to try at each corner, in pixels and in rising order. The first is 0, for square.
  private func trialRadii(in grid: PixelGrid) -> [Double] {
    let largest = min(frame.shortSide / 2, grid.pixels(Corner.largestRadius))
    let step = max(1, grid.pixels(Corner.radiusStep))
    let count = max(1, (largest / step).saturatedInt)

    let radii = (1...count).map { largest * Double($0) / Double(count) }
    return [0] + radii.filter { $0 >= grid.pixels(Corner.smallestRadius) }
  }

  /// Whether a corner is square, although an arc of a few pixels fits it too. In a square corner,
  /// the pixel at the tip is more like the inside of the shape than the outside.
  private func isReallySquare(_ index: Int, radius: Double, in grid: PixelGrid) -> Bool {
    guard radius > 0, radius <= Corner.largestAmbiguousRadius else { return false }

    /// The pixel that lies `depth` pixels inside both sides of the corner.
    func pixel(depth: Double) -> UInt32 {
      let position = corner(index) - Self.diagonals[index] * depth
      return grid.at(position.x, position.y)
    }
    let tip = pixel(depth: 0.5)
    let outside = pixel(depth: -0.5)
    let inside = pixel(depth: 2.5)
    return contrast(tip, inside) <= contrast(tip, outside)
  }

  private func fitSquare(_ index: Int, in grid: PixelGrid) -> CornerFit {
    let tip = corner(index)
    let horizontal = Point(Self.diagonals[index].x, 0)
    let vertical = Point(0, Self.diagonals[index].y)
    // Distances are in pixels, and each added half leads to the centre of a pixel.
    let distances = [1.5] + Corner.squareProbes.map { grid.pixels($0) + 0.5 }

    var total = 0.0
    for distance in distances {
      total += Self.evidence(ofStep: grid.step(at: tip - horizontal * distance, across: vertical))
      total += Self.evidence(ofStep: grid.step(at: tip - vertical * distance, across: horizontal))
    }
    let strength = total / Double(2 * distances.count)
    return CornerFit(strength: strength, support: strength > Corner.squareEvidence ? 1 : 0)
  }

  private func fitArc(_ index: Int, radius: Double, in grid: PixelGrid) -> CornerFit {
    let diagonal = Self.diagonals[index]
    let center = corner(index) - diagonal * radius

    var total = 0.0
    var pointsOnEdge = 0.0
    for direction in Corner.arcDirections {
      let normal = Point(direction.x * diagonal.x, direction.y * diagonal.y)
      let position = center + normal * radius
      let step = grid.step(at: position, across: normal, reach: Corner.arcReach)
      guard step >= PixelGrid.faintestStep, grid.isEdge(at: position, across: normal) else {
        continue
      }
      total += Self.evidence(ofStep: step)
      pointsOnEdge += 1
    }

    let count = Double(Corner.arcDirections.count)
    return CornerFit(strength: total / count, support: pointsOnEdge / count)
  }

  /// Scores a contrast as evidence of an edge. Past 36 of a channel's 255 levels, the score rises
  /// only slowly. That slow rise still ranks the middle of an antialiased edge above its fringe.
  private static func evidence(ofStep step: Int) -> Double {
    let levelsThatConvince = 36.0
    let levelsPerExtraUnit = 200.0
    return min(levelsThatConvince, Double(step)).squareRoot() + Double(step) / levelsPerExtraUnit
  }
}

extension PixelGrid {
  func isLargeEnoughForAThing(_ frame: Rect) -> Bool {
    frame.shortSide >= max(RoundedBox.fewestPixels, pixels(RoundedBox.smallestShortSide))
      && frame.longSide >= pixels(RoundedBox.smallestLongSide)
  }
}
