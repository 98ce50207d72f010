import PlatterCore

/// The ready-made views.
package struct ScreenMetrics: Sendable {
  /// Whether bars float as glass capsules and lists are inset cards.
  var hasFloatingBars = false
  /// Of the Tapback bar and of floating bars.
  var floatingSurface: Surface
  var bubbleRadius = 18.0
  var bubblePadding = Size(12, 7)
  var bubbleLineHeight = 22.0
  var bubbleWidths = 40.0...270
  /// A tail at the side widens the bubble, and one below heightens it.
  var tail = Size(5, 0)
  var tapbackHeight = 64.0
  var tapbackPitch = 47.2
  /// From the bar's end to the first glyph's centre.
  var tapbackInset = 32.0
  var tapbackGlyph = 25.3
  var tapbackDisc = 44.0
  var tapbackDots = [14.6, 8]
  var hasColoredTapbacks = true
  var hasEmojiButton = false
}
