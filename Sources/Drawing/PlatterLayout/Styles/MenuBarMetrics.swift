import PlatterCore
import PlatterScene

/// The bar at the top of a Mac's screen. The lengths, and the highlight of a dark bar, were measured
/// on screenshots. The other colours are estimates.
struct MenuBarMetrics: Sendable {
  var height: Double
  /// What is laid over the screen to make the bar. Nil for a bar that is clear.
  var fill: Themed<RGBA>?
  var textSize = 13.0
  /// The distance from the top of the screen to the titles' baseline.
  var baseline: Double
  /// The distance from the side of the screen to the first title.
  var leadingInset = 20.0
  /// The room between one title and the next.
  var titleGap: Double

  /// The shape behind the title whose menu is open. It is centred in the bar's height.
  var highlightHeight = 24.0
  var highlightRadius: Double
  /// How far the highlight reaches past each end of its title.
  var highlightPadding: Double
  var highlight = Themed(light: RGBA.black.faded(0.1), dark: RGBA.white.faded(0.13))
  /// The room between the highlight and the menu under it.
  var menuGap: Double

  /// The colour of the titles. Like the other colours, it follows the bar's own appearance.
  var ink = Themed(light: RGBA.black.faded(0.85), dark: RGBA.white)

  static let ofMacOS15 = MenuBarMetrics(
    height: 24,
    fill: Themed(light: RGBA(0xf0f0f0, alpha: 0.7), dark: RGBA.black.faded(0.2)),
    baseline: 16.5,
    titleGap: 20,
    highlightRadius: 4.5,
    highlightPadding: 14,
    menuGap: 1)

  static let ofMacOS26 = MenuBarMetrics(
    height: 30,
    fill: nil,
    baseline: 19,
    titleGap: 21,
    highlightRadius: 12,
    highlightPadding: 16,
    menuGap: 4)
}

extension Look {
  /// Gives the look its menu bar, if the menu opens from there.
  mutating func useMenuBar(_ metrics: MenuBarMetrics, _ traits: Traits) {
    guard traits.presentation == .menuBar else { return }
    menuBar = metrics
    placement.gap = metrics.menuGap
  }
}
