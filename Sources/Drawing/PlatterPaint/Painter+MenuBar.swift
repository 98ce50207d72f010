import PlatterCore
import PlatterLayout
import PlatterPicture

// The bar at the top of a Mac's screen.
extension Painter {
  func menuBar() -> [Node] { (layout.menuBar?.nodes ?? []) + openBarTitle() }

  /// The title that the menu hangs from. Its highlight comes and goes with the menu.
  func openBarTitle() -> [Node] {
    guard let bar = layout.menuBar else { return [] }
    return [.group(opacity: moment.fade.clampedToUnit, bar.highlight)] + bar.openTitle
  }
}
