import PlatterCore

/// Finds the home indicator in a screenshot.
///
/// The indicator is a capsule about five points thick, with an *edge*, a sharp change of colour,
/// all along its top and its bottom. The limits below are loose enough for other devices and for
/// scaled pictures.
struct HomeIndicatorFinder {
  /// The strip of the screenshot that is searched. It is centred on the indicator's usual frame.
  let band: PixelGrid

  /// The thicknesses that an indicator may have, in points.
  private static let thicknesses = 3.5...7.0
  /// How far an indicator may reach to each side of the band's middle, as a share of the band's
  /// width.
  private static let halfLengthShares = 0.25...0.47
  /// How far up and down the search for the indicator's top and bottom goes, in points.
  private static let edgeReach = 4.0
  /// An edge is tested at 17 columns across the middle half of the band. These are their offsets
  /// from the band's middle, as shares of its width.
  private static let columnShares = stride(from: -0.25, through: 0.25, by: 1.0 / 32)
  /// How many of the tested columns may show no edge. The edge vanishes wherever the content behind the
  /// indicator has the indicator's colour.
  private static let mostMissedColumns = 3
  /// How far around the capsule its antialiasing reaches, in pixels.
  private static let fringe = 1.5

  /// The pixels of the indicator, or nil if the band shows none.
  func indicator() -> Mask? {
    // The searches for the top and the bottom start one point above and below the middle, which is
    // still inside the indicator.
    let middle = band.bounds.center
    guard let top = edge(from: middle.y - band.pixels(1), direction: -1),
      let bottom = edge(from: middle.y + band.pixels(1), direction: 1),
      Self.thicknesses.contains(band.points(bottom - top))
    else { return nil }
    let thickness = bottom - top

    // The indicator's colour may change slowly along its length, so its ends are where the colour
    // changes abruptly. `backgroundEnd` finds such a change, whatever colour it starts on.
    let y = (top + bottom) / 2
    let left = band.backgroundEnd(from: middle.x, y: y, direction: -1)
    let right = band.backgroundEnd(from: middle.x, y: y, direction: 1)
    let halfLength = max(abs(left - middle.x), abs(right - middle.x))
    guard Self.halfLengthShares.contains(halfLength / band.bounds.width) else { return nil }

    let frame = Rect(middle.x - halfLength, top, 2 * halfLength, thickness)
    // The capsule is one pixel longer at each end than what was measured.
    var capsule = RoundedBox(frame: frame.grown(x: 1, y: 0))
    capsule.radii = Array(repeating: thickness / 2, count: 4)
    // Adding 0.5 gives a pixel's centre.
    return Mask(width: band.width, height: band.height) { x, y in
      capsule.distance(Double(x) + 0.5, Double(y) + 0.5) < Self.fringe
    }
  }

  /// The y of the strongest long edge near `start`, or nil if that edge is no stronger than noise.
  /// `direction` is -1 to search upward, and 1 to search downward.
  private func edge(from start: Double, direction: Double) -> Double? {
    let columns = Self.columnShares.map { band.bounds.midX + band.bounds.width * $0 }
    func strength(at y: Double) -> Int {
      // The `mostMissedColumns` weakest contrasts are ignored. The next weakest is the edge's
      // strength.
      let contrasts = columns.map { x in band.step(at: Point(x, y), across: Point(0, 1)) }
      let weakestFirst = contrasts.sorted()
      return weakestFirst[Self.mostMissedColumns]
    }

    let end = start + direction * band.pixels(Self.edgeReach)
    let rows = stride(from: start.rounded(), through: end, by: direction)
    let strongest = rows.max { strength(at: $0) < strength(at: $1) }
    guard let strongest, strength(at: strongest) >= SystemBar.noise else { return nil }
    return strongest
  }
}
