import PlatterCore

/// The lengths, in points, that differ between menu styles in the ready-made views, such as a chat
/// or a list.
package struct ScreenMetrics: Sendable {
  /// Whether bars float as glass capsules, and lists are inset cards.
  var hasFloatingBars = false
  /// Whether an iPad's tabs are a capsule in the navigation bar, and not a bar at the bottom.
  var padHasTabsAtTop = true
  /// Set in a Mac's looks, where an app's screen is a window and a list is a table.
  var window: WindowMetrics?
  /// The surface of floating bars and of the Tapback bar, which offers reactions to a message.
  var floatingSurface: Surface
  /// The size of text for which `bubbleLineHeight` is given.
  var bubbleTextSize = 17.0
  var bubbleRadius = 18.0
  var bubblePadding = Size(12, 7)
  var bubbleLineHeight = 22.0
  var bubbleWidths = 40.0...270
  /// The room that a bubble's tail takes. A tail at the side has only a width, and a tail below has
  /// only a height.
  var tail = Size(5, 0)
  var tapback = TapbackMetrics()
}

/// The bar of reactions. Lengths are points.
struct TapbackMetrics: Sendable {
  /// The round button that hangs from the bar, beside the message.
  struct EmojiButton: Sendable {
    /// The distance from the bar's lower edge to the button's centre.
    var drop: Double
    /// The distance from the message to the button.
    var gap: Double
    var color: RGBA
  }

  /// The two dots that lead from the bar to its message. Their places are estimates.
  struct Dots: Sendable {
    /// The centres of the two dots. `x` leads away from the message.
    struct Offsets: Sendable {
      var large: Point
      var small: Point
    }

    var largeDiameter = 14.6
    var smallDiameter = 8.0
    /// The dots' offsets from a point on the bar's lower edge, when they hang from the bar.
    var underBar = Offsets(large: Point(0, 1), small: Point(8, 13))
    /// The dots' offsets from the centre of the emoji button, when they hang from the button.
    var underButton = Offsets(large: Point(19, 21), small: Point(29, 32))
    /// Dots that hang from the bar start this far to the side of the message's corner.
    var cornerOutset = 2.0
    /// The dots start at least this far from each end of the bar, as a share of the bar's height.
    var endShare = 0.4
    /// Dots that hang from the bar need at least this gap between the bar and the message.
    var smallestGap = 8.0
    /// If the bar is farther than this from the message, it has neither dots nor an emoji button.
    var largestGap = 40.0
  }

  var height = 64.0
  /// The distance from the centre of one reaction to the next.
  var pitch = 47.2
  /// The distance from the bar's end to the centre of the first reaction.
  var inset = 32.0
  /// The size of a reaction, and of the disc behind the selected one.
  var glyphSize = 25.3
  var discSize = 44.0
  /// The colour of that disc, or nil for the system's blue.
  var discColor: RGBA?
  /// Whether the reactions are drawn in colours of their own, as they are from iOS 18 on.
  var isColored = true
  var dots: Dots? = Dots()
  /// The bar's offset from the top of its message, if the scene gives none. A positive `x` is
  /// towards the middle of the message.
  var offset = Point(3, -16)
  var emojiButton: EmojiButton?
  /// The greatest width of a bar that shows recent emoji after its usual reactions. Nil in a look
  /// whose bar shows none.
  var widthWithRecents: Double?
  /// The standard deviation of the bar's blur, in styles where the bar blurs more than other glass
  /// of its size.
  var sigma: Double?
  /// The sizes of an emoji and of the disc of a "more" button, as multiples of `glyphSize`.
  var emojiScale = 0.95
  var moreButtonScale = 1.3

  /// The width of a bar with this many slots, each of which holds a reaction or a button.
  func width(slots: Int) -> Double { inset * 2 + pitch * Double(max(0, slots - 1)) }
}
