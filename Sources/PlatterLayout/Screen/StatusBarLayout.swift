import PlatterCore
import PlatterPicture
import PlatterScene

/// The status bar and the home indicator, which stay sharp over everything.
package struct StatusBarLayout: Sendable {
  /// Those that Platter draws.
  package private(set) var nodes: [Node] = []
  /// Where the screen may have its own, as a screenshot does.
  package private(set) var own: [(frame: Rect, isIndicator: Bool)] = []
  /// Whether its own stay. Otherwise they are erased.
  package let keepsOwn: Bool

  init(over screen: ViewBox, context: LayoutContext) {
    let (device, scene) = (context.device, context.scene)
    let choice = scene.statusBar ?? (scene.screenshot == nil ? .standard : .keep)
    let indicator = Self.homeIndicator(on: device)
    let hasBar = device.safeArea.top > 0 && device.idiom != .mac
    keepsOwn = choice == .keep
    if keepsOwn || scene.screenshot != nil {
      // The band's first and last rows must be clear of glyphs, and of the app's own bar.
      let height = device.cutout == .none ? min(device.safeArea.top, 32) : device.safeArea.top - 5
      if hasBar { own.append((Rect(0, 0, device.size.width, height), false)) }
      if let indicator { own.append((indicator.grown(by: 1.5), true)) }
    }
    guard case .drawn(let time) = choice else { return }
    func ink(at point: Point) -> RGBA {
      let behind = screen.color(at: point) ?? context.palette[.background]
      return behind.luma < context.traits.pick(0.6, dark: 0.85) ? .white : .black
    }
    if hasBar {
      nodes = StatusBarDrawing(context: context, ink: ink(at: Point(device.size.width / 5, 2)))
        .nodes(time: time)
    }
    if let indicator {
      nodes.append(
        .fill(
          indicator, radius: indicator.height, ink(at: Point(indicator.midX, indicator.maxY + 3))))
    }
  }

  private static func homeIndicator(on device: Device) -> Rect? {
    guard device.safeArea.bottom > 0, device.idiom != .mac else { return nil }
    let share =
      device.idiom == .pad
      ? (device.isLandscape ? 0.267 : 0.333) : device.isLandscape ? 0.27 : 0.357
    let width = (device.size.width * share).rounded()
    return Rect((device.size.width - width) / 2, device.size.height - 13, width, 5).snapped(
      to: device.scale)
  }
}
