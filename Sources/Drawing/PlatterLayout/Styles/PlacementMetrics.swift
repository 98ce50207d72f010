import PlatterCore
import PlatterPicture

/// Where menus go. Lengths are points. The *source* is the thing that is pressed to open a menu,
/// and the *preview* is the enlarged copy of it that a long press shows.
package struct PlacementMetrics: Sendable {
  /// The side of the smallest control that a finger can hit, as Apple's guidelines give it.
  static let touchTarget = 44.0

  /// The distance that menus keep from the edges of the safe area.
  var margins: Insets
  /// The distance from the preview or the button to the menu.
  var gap: Double
  /// The largest `gap` that is used when the source is an icon of the Home Screen.
  var appIconGap = 7.5
  /// How far the menu of a button in a toolbar reaches past the button's side.
  var toolbarOverhang = 0.0
  /// Whether a pull-down menu opens over its button, rather than next to it.
  var coversButton = false
  /// A pull-down opens downward if its button's centre is above a certain line. This is the line's
  /// distance from the top of the screen, as a share of the screen's height.
  var downwardShare = 0.55
  /// The width of a zone along each side of the screen, as a share of the screen's width. If a
  /// button's centre is in such a zone, its pull-down lines up with the button's edge on that side.
  /// Otherwise the pull-down is centred on the button.
  var flushShare = 0.4
  /// Whether a pull-down's first item belongs nearest its button. If so, a pull-down that opens
  /// upward lists its items in reverse.
  package var startsNearestSource = true

  // No measurement is recorded for the numbers below.

  /// A source this near the middle of the screen counts as centred.
  var centerSlack = 1.0
  /// A scrolling menu keeps at least this height.
  var shortestMenu = 66.0
  /// A button this near the top or the bottom of the safe area is taken to be in a toolbar.
  var toolbarHeight = 44.0
  /// A source can be in a tab bar or a toolbar only if its top is this near the screen's bottom.
  var tallestBottomBar = 96.0
  /// On a phone in landscape, the menu usually stands beside the preview. If the preview would have
  /// to shrink below this scale to make room, the menu tries above or below the preview instead.
  var smallestScaleBeside = 0.7
}

/// How a pressed thing is *lifted*: enlarged and raised over the screen as a preview. The preview
/// lies on a rounded plate, called its *platter*. Lengths are points.
package struct PreviewMetrics: Sendable {
  /// The corner radii of a lifted row.
  struct RowRadii: Sendable {
    /// In an inset list.
    var inset: Double
    /// In a list that spans the screen.
    var plain: Double
  }

  /// The capsule that counts the selected things. No measurement of it is recorded.
  struct Badge: Sendable {
    var height = 26.0
    var weight = Weight.medium
    /// The size of the badge's text, as a share of the badge's height.
    var textShare = 0.6
    /// How far the badge sticks out of the preview, as a share of the badge's height.
    var overhangShare = 0.38
  }

  /// Lifting adds this much to the source's longer side.
  var growth = 26.0
  /// The largest scale that lifting may give the source.
  var largestLift = 1.15
  /// Whether every source has the scale `largestLift` once the menu is open, whatever its size.
  var liftsFully = false
  /// Whether a message under a bar of reactions stays enlarged once the menu is open. Otherwise it
  /// grows under the finger, and then returns to its own size.
  var enlargesMessages = true
  /// The corner radius of a lifted source that has none of its own.
  var cornerRadius = 13.0
  /// Set in styles where a lifted row of a list has other radii than `cornerRadius`.
  var rowCornerRadius: RowRadii?
  /// The corner radius of a *custom* preview, which is a view that the scene shows in place of the
  /// source. The view's own radius wins over this.
  var customCornerRadius = 13.0
  /// The preview shrinks to this share of the available height before the menu starts to scroll.
  var smallestShare = 0.2
  /// The share of the available height that the preview of a whole page takes.
  var pageShare = 0.5
  /// How far the platter of a link reaches past its words.
  var linkPadding = Size(14, 10)
  var badge = Badge()
  /// Whether a selection of several things is lifted by a secondary click, as by a long press.
  var liftsSelectionUnderPointer = true
  /// The shadow of a lifted source.
  package var shadow = Shadow(.black.faded(0.26), sigma: 12, offset: Point(0, 1.5))
  /// The shadows of a custom preview.
  package var customShadows = [
    Shadow(.black.faded(0.155), sigma: 40, spread: 40),
    Shadow(.black.faded(0.13), sigma: 8, offset: Point(0, 2)),
  ]
  /// The opacity of a pull-down's button while its menu is open.
  package var buttonOpacity = 0.35

  /// A frame has the shape of a list's row if it is wider than this share of the screen, and more
  /// than this many times as wide as it is high.
  private static let rowWidthShare = 0.8
  private static let rowAspect = 2.5
  /// The radius of a view with no background is at most its shorter side divided by this number.
  private static let bareSidePerRadius = 5.0

  /// The radius of a lifted row. It is nil if the frame does not have a row's shape, or if the
  /// style has no special radii for rows.
  func cornerRadius(ofRow frame: Rect, on screen: Rect) -> Double? {
    guard frame.width > screen.width * Self.rowWidthShare,
      frame.width > frame.height * Self.rowAspect
    else { return nil }

    // A row that falls short of the screen's width by no more than a point still spans it.
    let isInset = frame.width < screen.width - 1
    return isInset ? rowCornerRadius?.inset : rowCornerRadius?.plain
  }

  /// The radius of a lifted view that has no background. Such a view's content reaches its edges,
  /// so large corners would cut into the content.
  func cornerRadius(ofBareView frame: Rect) -> Double {
    min(cornerRadius, frame.shortSide / Self.bareSidePerRadius)
  }

  /// The scale to which a press lifts a platter.
  func liftedScale(of platter: Rect) -> Double {
    min(largestLift, 1 + growth / max(1, platter.longSide))
  }
}
