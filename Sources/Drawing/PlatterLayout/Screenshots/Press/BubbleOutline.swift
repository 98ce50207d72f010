import PlatterCore

/// The outline of a shape with a tail, such as a message's bubble. Lengths are pixels.
///
/// A tail is a small patch of the shape's colour that sticks out of its rounded box. The outline
/// follows the pixels near a tail, and the box everywhere else, because the box is smoother.
struct BubbleOutline {
  let points: [Point]
  /// The middle of its largest tail.
  let tail: Point

  /// How far the simplified outline may stray from the traced one, in pixels.
  private static let tolerance = 0.1
  /// A *chord* is the straight line between the two ends of a stretch of outline. If the chord is
  /// shorter than this many pixels, the stretch is a closed loop and the chord has no direction.
  private static let shortestChord = 2.0
  /// How far the outline may fall short of the box, in points.
  private static let boxSlack = 2.0
  /// With more tails than this, the patches are something else, such as a ragged photo.
  private static let mostTails = 2

  /// Nil when the shape has no tail.
  init?(of shape: Candidate, in grid: PixelGrid) {
    guard let tracer = BubbleTracer(box: shape.box, grid: grid) else { return nil }

    let tails = tracer.tails()
    guard tails.count <= Self.mostTails,
      let largest = tails.max(by: { $0.area < $1.area }),
      let traced = tracer.trace(tails: tails)
    else { return nil }

    let tracedBounds = Path(polygon: traced).bounds.grown(by: grid.pixels(Self.boxSlack))
    guard tracedBounds.contains(shape.frame) else { return nil }

    // `simplified` leaves out the last point, so that point is added again.
    points = Self.simplified(traced[...]) + traced.suffix(1)
    tail = tracer.window.origin + largest.bounds.center
  }

  /// Drops needless points by the Douglas-Peucker method. The last point is always left out, so
  /// that two halves can be joined without repeating the point that they share.
  private static func simplified(_ points: ArraySlice<Point>) -> [Point] {
    guard points.count > 2, let first = points.first, let last = points.last else {
      return Array(points.dropLast())
    }

    let chord = last - first
    /// How far a point is from the straight line through the first point and the last.
    func deviation(_ index: Int) -> Double {
      let offset = points[index] - first
      if chord.length < shortestChord { return offset.length }
      let crossProduct = offset.x * chord.y - offset.y * chord.x
      return abs(crossProduct) / chord.length
    }

    let between = points.indices.dropFirst().dropLast()
    let farthest = between.max { deviation($0) < deviation($1) }
    guard let farthest, deviation(farthest) > tolerance else { return [first] }
    return simplified(points[...farthest]) + simplified(points[farthest...])
  }
}

/// Separates a bubble's pixels from the *page*, which is the background around the bubble. It looks
/// only within a window around the bubble's box. The methods take coordinates that count from the
/// window's top left. The numbers are tuned; see `PressFinder`.
private struct BubbleTracer {
  /// The box, with room for a tail on every side.
  let window: Rect
  private let box: RoundedBox
  private let grid: PixelGrid
  /// `window` in whole pixels.
  private let left: Int
  private let top: Int
  private let width: Int
  private let height: Int
  private let page: UInt32
  /// Whether the bubble has a plain fill. If not, it holds a photo, and every pixel that differs
  /// from the page counts as part of it.
  private let isFilled: Bool
  /// The fill's colour at each row of the window, since it may be a gradient.
  private let fills: [UInt32]

  /// Lengths in points.
  private enum Length {
    /// How far a tail sticks out of the box, at most and at least.
    static let longestTail = 14.0
    static let shortestTail = 2.0
    /// How far from a tail the outline may leave the box, as it does at the notch under the tail.
    static let notchReach = 12.0
    /// How deep into the box that notch may cut.
    static let notchDepth = 7.0
    /// How far outside the box the page is sampled.
    static let pageOffset = 6.0
    /// How far inside the outline the fill is sampled.
    static let fillInset = 2.0
  }

  /// The area of a tail, in square points.
  private static let tailAreas = 2.5...180.0
  /// A rect clears a round corner once it is inset by this share of the radius.
  private static let cornerClearance = 0.3
  /// The share of its samples that must agree for a fill or a page to be even.
  private static let evenShare = 0.7
  /// How many levels (of a channel's 255) a gradient fill may vary by.
  private static let gradientTolerance = 24
  /// The contrast with the page, in levels, at which a pixel is wholly part of a photo.
  private static let photoContrast = 80.0
  /// The smallest contrast that is assumed between a fill and its page, in levels.
  private static let faintestFill = 4

  /// Nil when the box is not one that a bubble could have, or its colours cannot be told apart.
  init?(box: RoundedBox, grid: PixelGrid) {
    let window = box.frame.grown(by: grid.pixels(Length.longestTail))
      .covering(scale: 1)
      .intersection(grid.bounds)
    guard !box.touchesBorder, box.radius > 0, box.frame.contains(window.center) else { return nil }

    // The fill is sampled on the *rim*, a rect just inside the outline. Even in a small box, the
    // rim encloses the middle third.
    let rimInset = box.radius * Self.cornerClearance + grid.pixels(Length.fillInset)
    let rim = box.frame.grown(by: -min(rimInset, box.frame.shortSide / 3))
    let fill = DominantColor(grid.samples(along: rim), tolerance: Self.gradientTolerance)
    let ring = box.frame.grown(by: grid.pixels(Length.pageOffset))
    let page = DominantColor(grid.samples(along: ring))
    isFilled = fill.share >= Self.evenShare
    guard isFilled || page.share >= Self.evenShare else { return nil }

    self.window = window
    self.box = box
    self.grid = grid
    self.page = page.pixel
    left = Int(window.x)
    top = Int(window.y)
    width = Int(window.width)
    height = Int(window.height)

    // A row's fill is the median of eight samples: the row's two ends on the rim, each taken twice,
    // and the middles of the rim's four sides. Those four middles outvote an end that falls on a
    // glyph.
    let sideMiddles = grid.samples(along: rim, count: 1)
    fills = (top..<top + height).map { row in
      let y = Double(row).clamped(rim.minY, rim.maxY)
      let ends = [grid.at(rim.minX, y), grid.at(rim.maxX, y)]
      return DominantColor(ends + ends + sideMiddles).pixel
    }
  }

  /// The patches of the bubble's colour that are attached to the box and have a tail's size.
  func tails() -> [Mask.Component] {
    // Most pixels lie in the box's core, well clear of its outline. Testing for the core first
    // saves working out their distance, which is slower.
    let inset = Self.cornerClearance * (box.radii.max() ?? 0)
    let core = box.frame.grown(by: -inset).offset(by: window.origin * -1)
    let coreLeft = Int(core.minX)
    let coreTop = Int(core.minY)
    let coreRight = Int(core.maxX)
    let coreBottom = Int(core.maxY)

    // The overhang is the pixels that are mostly bubble, and more than a pixel outside the box.
    let overhang = Mask(width: width, height: height) { x, y in
      let isInCore = x > coreLeft && x < coreRight && y > coreTop && y < coreBottom
      return !isInCore && distance(x, y) > 1 && coverage(x, y) >= 0.5
    }
    return overhang.components.filter { !overhang.touchesBorder($0) && isTail($0) }
  }

  private func isTail(_ patch: Mask.Component) -> Bool {
    let area = Double(patch.area) / grid.scale / grid.scale
    guard Self.tailAreas.contains(area),
      patch.bounds.longSide <= 2 * grid.pixels(Length.longestTail)
    else { return false }

    // A tail must start within two pixels of the box. It must also stick out by at least two
    // pixels, however low the screenshot's scale is.
    let shortestTail = max(2, grid.pixels(Length.shortestTail))
    let isAttached = patch.contains { index in distance(index % width, index / width) <= 2 }
    let sticksOut = patch.contains { index in
      distance(index % width, index / width) >= shortestTail
    }
    return isAttached && sticksOut
  }

  /// The bubble's outline, in the coordinates of the grid. It runs where the bubble covers half of
  /// a pixel.
  func trace(tails: [Mask.Component]) -> [Point]? {
    var tailPixels = Mask(width: width, height: height)
    for tail in tails { tailPixels.insert(tail) }
    let zones = tails.map { $0.bounds.grown(by: grid.pixels(Length.notchReach)) }

    /// How much of a pixel lies inside the outline, from 0 to 1.
    func insideShare(_ x: Int, _ y: Int) -> Double {
      guard x >= 0, y >= 0, x < width, y < height else { return 0 }

      let distance = distance(x, y)
      let isNearTail = zones.contains { $0.contains(Point(Double(x), Double(y))) }
      guard isNearTail, distance > -grid.pixels(Length.notchDepth) else {
        // Here the box decides. A pixel whose centre is on the box's outline is half inside.
        return (0.5 - distance).clamped(0, 1)
      }

      let isInOrBesideBox = distance <= 1
      let isBubble = isInOrBesideBox || tailPixels.touches(x, y)
      return isBubble ? coverage(x, y) : 0
    }

    let middle = Int(box.frame.midX) - left
    guard let firstRow = (0..<height).first(where: { insideShare(middle, $0) >= 0.5 }) else {
      return nil
    }

    // Each step passes between a pixel that is mostly inside and one that is mostly outside. The
    // outline's point lies between their centres, where the share would be exactly one half.
    var outline: [Point] = []
    let start = BoundaryWalk(x: middle, y: firstRow, heading: .right)
    start.follow { x, y in
      insideShare(x, y) >= 0.5
    } visit: { step in
      let innerShare = insideShare(step.inside.x, step.inside.y)
      let outerShare = insideShare(step.outside.x, step.outside.y)
      let progress = (innerShare - 0.5) / (innerShare - outerShare)

      let inner = Point(Double(step.inside.x), Double(step.inside.y))
      let outer = Point(Double(step.outside.x), Double(step.outside.y))
      outline.append(window.origin + inner.mixed(with: outer, progress) + Point(0.5, 0.5))
    }
    return outline
  }

  /// The distance from a pixel's centre to the box. It is negative inside the box.
  private func distance(_ x: Int, _ y: Int) -> Double {
    box.distance(Double(left + x) + 0.5, Double(top + y) + 0.5)
  }

  /// How much of a pixel the bubble covers, judged by its colour.
  private func coverage(_ x: Int, _ y: Int) -> Double {
    let pixel = grid[left + x, top + y]
    guard isFilled else { return min(1, Double(contrast(pixel, page)) / Self.photoContrast) }

    let fullContrast = max(Self.faintestFill, contrast(page, fills[y]))
    return max(0, 1 - Double(contrast(pixel, fills[y])) / Double(fullContrast))
  }
}

extension Mask {
  /// Whether a pixel or any of its eight neighbours is in the set.
  fileprivate func touches(_ x: Int, _ y: Int) -> Bool {
    ((x - 1)...(x + 1)).contains { column in
      self[column, y - 1] || self[column, y] || self[column, y + 1]
    }
  }
}
