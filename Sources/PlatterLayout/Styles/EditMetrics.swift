import PlatterCore
import PlatterScene

/// The horizontal edit menu.
package struct EditBarMetrics: Sendable {
  enum Pager: Sendable {
    case triangle, chevron
    /// A round button, which opens the vertical menu.
    case disc(Double)
  }

  var height: Double
  var cornerRadius: Double
  /// Zero for none.
  var arrow: Size
  /// From the target to the arrow's tip.
  var gap: Double
  var textSize: Double
  var baseline: Double
  var padding: Double
  var endPadding = 0.0
  var surface: Surface
  var ink: RGBA
  var highlight: RGBA
  var dividerSize: Size
  /// Nil for a slit that shows what is behind.
  var dividerColor: RGBA?
  var pager: Pager
  var pagerWidth: Double
  var margin: Double
  /// The nearest that the arrow comes to the bar's end.
  var arrowInset = 18.0
  /// Otherwise it is above wherever it fits.
  var opensBelowInUpperHalf = false
  var order = StandardAction.allCases
}

package struct SelectionMetrics: Sendable {
  var highlight: RGBA
  var handle = RGBA(0x146fe1)
  var barWidth = 2.0
  /// Nil where there are no handles.
  var dot: Double?
  /// Of the ring around a clicked row. Nil where a click marks nothing.
  var ringWidth: Double?

  init(_ traits: Traits, dot: Double?, ringWidth: Double? = nil) {
    self.ringWidth = ringWidth
    highlight = RGBA(0x0054a6, alpha: traits.pick(0.2, dark: 0.35))
    self.dot = dot
  }
}
