import PlatterCore
import PlatterPicture

package struct PlacementMetrics: Sendable {
  /// From the safe area.
  var margins: Insets
  /// From the preview or button to the menu.
  var gap: Double
  /// Whether a pull-down takes its button's place.
  var coversButton = false
  /// A pull-down opens downward when its button is within this part of the screen's height.
  var downwardShare = 0.55
  /// And is flush with its button when that is within this part of the width from a side.
  var flushShare = 0.4
}

package struct PreviewMetrics: Sendable {
  /// The lift adds this much to the longer side, up to `largestLift`.
  var growth = 26.0
  var largestLift = 1.15
  var cornerRadius = 13.0
  var customCornerRadius = 13.0
  /// It shrinks to this part of the available height before the menu starts to scroll.
  var smallestShare = 0.2
  /// How far the platter of a link reaches past its words.
  var linkPadding = Size(14, 10)
  var badgeSize = 26.0
  package var shadow = Shadow(.black.faded(0.26), sigma: 12, offset: Point(0, 1.5))
  package var customShadow = Shadow(.black.faded(0.155), sigma: 40, spread: 40)
  /// How much of a pull-down's button shows while its menu is open.
  package var buttonOpacity = 0.35
}
