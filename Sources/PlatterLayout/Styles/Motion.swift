import PlatterCore

/// A damped spring from 0 to 1.
package struct Spring: Sendable {
  /// The period without damping, in seconds.
  package var response: Double
  package var dampingRatio: Double

  package init(_ response: Double, _ dampingRatio: Double) {
    self.response = response
    self.dampingRatio = dampingRatio
  }
}

package struct Motion: Sendable {
  /// From seconds to the part of the lift that the source has grown by.
  package var press: Curve
  package var pressDuration = 0.8
  package var open: Spring
  package var dim: Spring
  package var dismiss: Spring
  package var dismissFade: Spring
  package var submenu = Spring(0.395, 0.86)
  package var drag = Spring(0.5, 1)
  package var pop = Spring(0.35, 0.62)
  /// Seconds between one child's entrance and the next one's.
  package var popStagger = 0.04
  /// How large a menu is as it starts to open.
  package var menuStartScale = 0.2
  /// Set when the menu grows from a blob at the source: the blob's size in parts of the source's.
  package var blobShare: Double?
}
