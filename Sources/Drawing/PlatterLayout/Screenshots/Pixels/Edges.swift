import PlatterCore

// Edge detection: distinguishes the outline of a thing from other changes of colour, such as those
// in a shadow or a photo. The numbers are tuned; see `PressFinder`.
extension PixelGrid {
  /// The smallest contrast of an edge, in levels of 0 to 255. It is this low because the edge of
  /// glass on a white page is hardly stronger.
  static let faintestEdge = 3
  /// A *step* is the contrast between two neighbouring pixels. The slower test `isEdge` is run only
  /// where the step is at least this many levels.
  static let faintestStep = 2

  /// The contrast between the two pixels that lie `reach` pixels to either side of a position.
  @inline(__always) func step(at position: Point, across normal: Point, reach: Double = 0.5) -> Int
  {
    let dx = normal.x * reach
    let dy = normal.y * reach
    return contrast(at(position.x - dx, position.y - dy), at(position.x + dx, position.y + dy))
  }

  /// Whether an outline passes within a pixel of a position, at right angles to `normal`.
  ///
  /// The colour must change abruptly, unlike in a shadow. It must also stay even along at least
  /// one side of the outline, unlike in a photo.
  func isEdge(at position: Point, across normal: Point) -> Bool {
    /// The pixel `out` pixels from the position along the normal, and `along` pixels sideways.
    @inline(__always) func pixel(out: Double, along: Double = 0) -> UInt32 {
      at(
        position.x + normal.x * out - normal.y * along,
        position.y + normal.y * out + normal.x * along)
    }
    /// How much the colour varies parallel to the outline, `out` pixels away from it.
    @inline(__always) func unevenness(out: Double) -> Int {
      let middle = pixel(out: out)
      let ahead = contrast(middle, pixel(out: out, along: 2))
      let behind = contrast(middle, pixel(out: out, along: -2))
      return max(ahead, behind)
    }
    /// Whether the colour stays within one level parallel to the outline, `out` pixels from it.
    @inline(__always) func isOneColor(out: Double) -> Bool {
      contrast(pixel(out: out, along: 2), pixel(out: out, along: -2)) <= 1
    }

    // The edge's strength is the largest step between four pixels that cross it. Antialiasing can
    // spread an edge over all four, so three quarters of the change from first to last counts too.
    let farInside = pixel(out: -1.5)
    let inside = pixel(out: -0.5)
    let outside = pixel(out: 0.5)
    let farOutside = pixel(out: 1.5)
    let sharpestStep = max(
      max(contrast(farInside, inside), contrast(inside, outside)), contrast(outside, farOutside))
    let strength = max(sharpestStep, contrast(farInside, farOutside) * 3 / 4)
    guard strength >= Self.faintestEdge else { return false }

    // In a shadow or a photo the colour goes on changing on both sides of the position, so that is
    // no edge. The exception is a narrow gutter between two photos, which is recognised by having
    // one colour along its length.
    let changeOutside = contrast(pixel(out: 2.5), pixel(out: 3.5))
    let changeInside = contrast(pixel(out: -2.5), pixel(out: -3.5))
    let isGradual = strength < 2 * min(changeOutside, changeInside)
    if isGradual, !isOneColor(out: 0.5), !isOneColor(out: -0.5) { return false }

    // At least one line of pixels that runs beside the outline must be even. It may vary by a
    // quarter of the edge's strength.
    let limit = strength / 4
    return unevenness(out: 1.5) <= limit
      || unevenness(out: -1.5) <= limit
      || unevenness(out: 0.5) <= limit
      || unevenness(out: -0.5) <= limit
      || max(unevenness(out: 2.5), changeOutside) <= limit
      || max(unevenness(out: -2.5), changeInside) <= limit
  }

  /// The smallest contrast, in levels, at which a background has given way to something else.
  private static let backgroundChange = 5
  /// How far from the screen's side a scroll indicator can be, in points.
  private static let scrollIndicatorReach = 8.0

  /// The x at which the colour first changes abruptly along a row of pixels. `direction` is -1 to
  /// go left from `start`, and 1 to go right.
  func backgroundEnd(from start: Double, y: Double, direction: Int) -> Double {
    let row = y.saturatedInt
    let border = direction < 0 ? 0 : width

    var x = start.saturatedInt.clamped(0, width - 1)
    while x + direction >= 0, x + direction < width {
      // The pixels on either side of `x` are compared, since `x` itself may be a blend of them.
      let background = self[x - direction, row]
      if contrast(background, self[x + direction, row]) >= Self.backgroundChange {
        // A scroll indicator does not end the background, which resumes before the screen's side.
        let isNearBorder = Double(abs(border - x)) <= pixels(Self.scrollIndicatorReach)
        // This pixel lies between such an indicator and the screen's side.
        let pixelNearBorder = self[border - direction * 2, row]
        let resumes = contrast(background, pixelNearBorder) < Self.backgroundChange
        if isNearBorder && resumes { return Double(border) }

        // The background ends at the far side of the pixel at `x`.
        return Double(direction < 0 ? x : x + 1)
      }
      x += direction
    }
    return Double(border)
  }
}
