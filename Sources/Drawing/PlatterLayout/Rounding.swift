import PlatterCore

/// How far a length may be off through floating-point rounding alone, in points.
let roundingError = 1e-6

extension Double {
  /// The length rounded down to whole pixels, where `scale` is pixels per point. A hundredth of a
  /// pixel is allowed for floating-point error, so 11.999 pixels become 12 and not 11.
  func snappedDown(to scale: Double) -> Double { (self * scale + 0.01).rounded(.down) / scale }
}

extension Point {
  /// The point with each coordinate rounded to whole pixels, where `scale` is pixels per point.
  func inWholePixels(at scale: Double) -> Point {
    Point(x.snapped(to: scale), y.snapped(to: scale))
  }
}
