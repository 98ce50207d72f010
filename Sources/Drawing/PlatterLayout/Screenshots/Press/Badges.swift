import PlatterCore

// A *badge* is a dot or a capsule of one colour that lies over a corner of a shape and sticks out of
// it, such as an icon's count of unread messages. The numbers are tuned; see `PressFinder`.
extension PixelGrid {
  /// Lengths are in points, except where a comment says otherwise. A *level* is one of the 255 steps
  /// of a colour channel, and the *page* is the background around the shape.
  private enum Badge {
    static let heights = 6.0...30
    /// The width of a count of five digits.
    static let widest = 64.0
    /// How far a badge reaches both into its shape and out of it, at the least.
    static let leastOverlap = 1.0
    /// A badge is looked for this far outside of the shape's outline.
    static let probeDistance = 1.5
    /// The probes continue along the straight sides by these lengths.
    static let sideProbes = [3.0, 7]
    /// How much a badge's colour differs from the page's at the least, in levels.
    static let leastContrast = 24
    /// How many levels its colour may vary by. The larger numbers suit a gradient.
    static let tolerances = [12, 32, fillTolerance]
    static let fillTolerance = 64
    /// The least share of its frame that has its colour. Its digits and corners are the rest.
    static let leastFill = 0.55
    /// Its radius is at least this share of its height, as that of a circle or a capsule is.
    static let roundness = 0.35
  }

  /// The badges on a shape's corners.
  func badges(on fitted: RoundedBox) -> [RoundedBox] {
    guard !fitted.touchesBorder else { return [] }

    // A badge hides its corner, and so can make it seem rounder than the others.
    var box = fitted
    box.radii = fitted.radii.map { min($0, fitted.radius) }

    let page = page(around: box.frame).pixel
    var badges: [RoundedBox] = []
    for probe in (0..<4).flatMap({ probes(outsideCorner: $0, of: box) }) {
      let isKnown = badges.contains { $0.frame.grown(by: 1).contains(probe) }
      let isPage = contrast(at(probe.x, probe.y), page) < Badge.leastContrast
      if !isKnown, !isPage, let badge = badge(at: probe, on: box) { badges.append(badge) }
    }
    return badges
  }

  /// Points just outside a corner's arc, and outside the sides next to it.
  private func probes(outsideCorner corner: Int, of box: RoundedBox) -> [Point] {
    let diagonal = RoundedBox.diagonals[corner]
    let center = box.corner(corner) - diagonal * box.radii[corner]
    let reach = box.radii[corner] + max(1.5, pixels(Badge.probeDistance))

    // These offsets are for the bottom right corner, and are mirrored for the others.
    var offsets = [45.0, 22.5, 67.5, 0, 90].map { degrees in
      Point(cos(degrees * .pi / 180), sin(degrees * .pi / 180)) * reach
    }
    for length in Badge.sideProbes {
      offsets += [Point(reach, -pixels(length)), Point(-pixels(length), reach)]
    }
    return offsets.map { center + Point($0.x * diagonal.x, $0.y * diagonal.y) }
  }

  private func badge(at probe: Point, on box: RoundedBox) -> RoundedBox? {
    let window = Rect(origin: probe, size: .zero)
      .grown(x: pixels(Badge.widest), y: pixels(Badge.heights.upperBound))
    let color = at(probe.x, probe.y)

    // A small tolerance may find only a part of a gradient, so the largest result is taken.
    let boxes = Badge.tolerances.compactMap { tolerance in
      FlatArea(around: probe, color: color, tolerance: tolerance, within: window, in: self)?
        .roundedBox(in: self)
    }
    guard let frame = boxes.last(where: { isBadge($0, on: box) })?.frame,
      isFilled(frame, with: color)
    else { return nil }

    var badge = RoundedBox(frame: frame)
    badge.radii = badge.radii.map { _ in frame.shortSide / 2 }
    return badge
  }

  /// Whether most of a frame has one colour. This rules out a ring, or an avatar with a plain rim,
  /// which has the outline of a badge but is not filled.
  private func isFilled(_ frame: Rect, with color: UInt32) -> Bool {
    let samples = samples(in: frame)
    let filled = samples.count { contrast($0, color) <= Badge.fillTolerance }
    return Double(filled) >= Double(samples.count) * Badge.leastFill
  }

  private func isBadge(_ badge: RoundedBox, on box: RoundedBox) -> Bool {
    let frame = badge.frame
    let hasSize = Badge.heights.contains(points(frame.height)) && frame.height < box.frame.height
    let isRound = badge.radius >= frame.height * Badge.roundness
    guard hasSize, isRound, frame.width <= pixels(Badge.widest) else { return false }

    // The badge must straddle the box's outline. A capsule reaches one radius from the centres of
    // its two ends, and a distance is negative inside the box.
    let radius = frame.shortSide / 2
    let distances = [frame.minX + radius, frame.maxX - radius].map { box.distance($0, frame.midY) }
    let reachesIn = distances.contains { $0 - radius <= -pixels(Badge.leastOverlap) }
    let reachesOut = distances.contains { $0 + radius >= pixels(Badge.leastOverlap) }
    return reachesIn && reachesOut
  }
}

extension RoundedBox {
  /// The box with its usual radius at each corner that a badge hides.
  func withCornersRestored(under badges: [RoundedBox]) -> RoundedBox {
    var box = self
    for index in radii.indices {
      let arcMiddle = corner(index) - Self.diagonals[index] * (radius * Self.cornerDepthShare)
      if badges.contains(where: { $0.frame.contains(arcMiddle) }) { box.radii[index] = radius }
    }
    return box
  }
}
