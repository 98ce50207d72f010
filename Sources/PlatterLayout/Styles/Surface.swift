import PlatterCore
import PlatterPicture

/// What a platter is made of.
package struct Surface: Sendable {
  /// A line along the edge.
  package struct Rim: Sendable {
    /// From the edge to the line's middle; positive is outward.
    package var offset: Double
    package var width: Double
    /// From top to bottom.
    package var colors: [RGBA]
  }

  package var material: Material?
  /// Laid over the material, or in its place.
  package var tint: RGBA?
  package var shadow: Shadow?
  /// Whether the shadow stays out from under the platter, where it would darken the material.
  package var castsOutsideOnly = false
  package var rims: [Rim] = []
}

/// What happens to the screen behind the menu.
package struct Backdrop: Sendable {
  package var scale = 1.0
  package var sigma = 0.0
  package var dim = RGBA.clear
}
