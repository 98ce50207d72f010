import PlatterCore
import PlatterPicture
import PlatterScene

/// The status bar and the home indicator, which are drawn on top and are never blurred.
package struct StatusBarLayout: Sendable {
  /// The bars that Platter draws itself.
  package internal(set) var nodes: [Node] = []
  /// Whether the bars that the screenshot itself shows are kept. Otherwise they are covered up.
  package let keepsOwn: Bool

  /// The bars are white over a colour whose luma (its brightness, from 0 to 1) is below this, and
  /// black over any other. In the dark appearance they are white over all but the lightest colours.
  private static let whiteBelowLuma = Themed(light: 0.6, dark: 0.85)

  init(over screen: ViewBox, context: LayoutContext) {
    let scene = context.scene
    let device = context.device
    // Unless the scene says otherwise, a screenshot keeps its bars and any other screen has them
    // drawn.
    let choice = scene.statusBar ?? (scene.screenshot == nil ? .standard : .keep)
    keepsOwn = choice == .keep
    guard case .drawn(let time) = choice else { return }

    func color(over point: Point) -> RGBA {
      let behind = screen.color(at: point) ?? context.palette[.background]
      return behind.luma < Self.whiteBelowLuma[scene.appearance] ? .white : .black
    }

    // Each bar's colour is chosen from a single point of the screen close to that bar.
    if device.hasStatusBar {
      let aboveClock = Point(device.size.width / 5, 2)
      nodes = StatusBarDrawing(context: context, color: color(over: aboveClock)).nodes(time: time)
    }

    // From iOS 26 the home indicator fades away after a moment, so real screenshots of an app with a
    // bottom bar show none.
    let chrome = scene.screen?.chrome ?? Chrome()
    let hasBottomBar = !chrome.tabs.isEmpty || !chrome.toolbar.isEmpty
    let indicatorHasFaded = context.look.screens.hasFloatingBars && hasBottomBar
    if let indicator = device.homeIndicator, !indicatorHasFaded {
      let belowIndicator = Point(indicator.midX, indicator.maxY + 3)
      nodes.append(.fill(indicator, radius: indicator.height, color(over: belowIndicator)))
    }
  }
}
