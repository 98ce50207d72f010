import PlatterCore
import PlatterPicture
import PlatterScene

/// The status bar and the home indicator, which stay sharp over everything.
package enum StatusBarLayout: Sendable {
  case drawn([Node])
  /// Where the screenshot has its own.
  case kept(bar: Rect?, indicator: Rect?)

  init(over screen: ViewBox, context: LayoutContext) {
    let (device, scene) = (context.device, context.scene)
    let indicator = Self.homeIndicator(on: device)
    let hasBar = device.safeArea.top > 0 && device.idiom != .mac
    func ink(at point: Point) -> RGBA {
      let behind = screen.color(at: point) ?? context.palette[.background]
      return behind.luma < context.traits.pick(0.6, dark: 0.85) ? .white : .black
    }
    switch scene.statusBar ?? (scene.screenshot == nil ? .standard : .keep) {
    case .hidden: self = .drawn([])
    case .keep:
      // The band's first and last rows must be clear of glyphs, and of the app's own bar.
      let height = device.cutout == .none ? min(device.safeArea.top, 32) : device.safeArea.top - 5
      self = .kept(
        bar: hasBar ? Rect(0, 0, device.size.width, height) : nil,
        indicator: indicator?.grown(by: 1.5))
    case .drawn(let time):
      let painter = StatusBarDrawing(
        context: context, ink: ink(at: Point(device.size.width / 5, 2)))
      self = .drawn(
        (hasBar ? painter.nodes(time: time) : [])
          + (indicator.map { [.fill($0, radius: $0.height, ink(at: $0.center))] } ?? []))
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
