import PlatterCore
import PlatterPicture

/// What a *pane* is made of. A pane is the rounded plate behind a menu, a bar or a button.
package struct Surface: Sendable {
  /// A line along the edge.
  package struct Rim: Sendable {
    /// The distance from the edge to the middle of the line. Outward is positive.
    package var offset: Double
    package var width: Double
    /// Its gradient, from top to bottom.
    package var colors: [RGBA]
  }

  package var material: Material?
  /// Set where a small pane is made of a thinner material than a large pane.
  var thinMaterial: Material?
  /// A colour that is laid over the material, or takes its place.
  package var tint: RGBA?
  package var shadow: Shadow?
  /// Whether the shadow stays out from under the pane, where it would darken the material.
  package var castsOutsideOnly = false
  package var rims: [Rim] = []

  /// Whether a rim, or the light on the edge of glass, sets the pane off from any page.
  package var hasVisibleEdge: Bool { !rims.isEmpty || material?.highlight != nil }

  /// The shorter side of the pane on which the thin material was measured, in points.
  private static let thinSide = 104.0
  /// A pane whose shorter side is at least this long is made of `material` alone.
  private static let thickSide = 176.0
  /// The material goes on thinning as a pane gets smaller than `thinSide`, until the pane's shorter
  /// side is this long.
  private static let thinnestSide = 64.0

  /// The material of a pane of this size.
  package func material(for size: Size) -> Material? {
    guard let material, let thinMaterial else { return material }

    let side = min(size.width, size.height).clamped(Self.thinnestSide, Self.thickSide)
    // This is 0 for `thinMaterial` and 1 for `material`. Below `thinSide` it is negative, which
    // gives a material that is thinner still than `thinMaterial`.
    let thickness = (side - Self.thinSide) / (Self.thickSide - Self.thinSide)
    return thinMaterial.mixed(with: material, thickness)
  }
}

/// What happens to the screen behind the menu.
package struct Backdrop: Sendable {
  /// The scale to which the screen shrinks.
  package var scale = 1.0
  /// The standard deviation of its blur, in points.
  package var sigma = 0.0
  /// The colour that is laid over the screen.
  package var dim = RGBA.clear
}
