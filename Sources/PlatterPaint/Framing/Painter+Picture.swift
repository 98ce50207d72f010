import PlatterCore
import PlatterLayout
import PlatterPicture
import PlatterScene

extension Painter {
  /// Room around a crop when the scene names none.
  private static let usualPadding = 16.0
  static let backgroundName = "background"

  /// The moment, cropped and on its background as the scene's `output` asks. `viewport` replaces
  /// the crop, so that all frames of an animation can share one.
  package func picture(viewport fixed: Rect? = nil) -> Picture {
    let (output, layers) = (layout.scene.output, layers)
    let scale = output.scale ?? layout.device.scale
    let subject =
      output.crop == .menu && !layers.menus.isEmpty
      ? layers.menus
      : layers.source + layers.preview + layers.menus + layers.accessories + layers.pointer
    let viewport = fixed ?? viewport(around: subject).covering(scale: scale)
    var nodes = subject
    if !isCutOut {
      nodes =
        layers.backdrop + layers.source + layers.preview + layers.menus + layers.accessories
        + layers.statusBar + layers.pointer
      let screen = layout.bounds.covering(scale: scale)
      // Where the screen ends within a pixel, its edge is stretched to fill that pixel.
      if screen != layout.bounds, let backdrop = layers.backdrop.first {
        nodes[0] = .group(transform: .mapping(layout.bounds, to: screen), [backdrop])
      }
      if !screen.grown(by: 1e-6).contains(viewport) { nodes = [.group(clip: Path(screen), nodes)] }
    }
    if case .color(let color) = output.background {
      nodes.insert(
        .group(name: Self.backgroundName, [.fill(viewport, layout.palette[color: color])]), at: 0)
    }
    return Picture(
      viewport: viewport, stage: isCutOut ? viewport : layout.bounds.covering(scale: scale),
      scale: scale,
      title: layout.scene.name, description: output.alt ?? layout.spokenDescription, nodes: nodes)
  }

  private func viewport(around subject: [Node]) -> Rect {
    let (output, screen) = (layout.scene.output, layout.bounds)
    // Over its screen, a source that stays in place is part of the backdrop.
    let resting = output.crop == .content && layout.preview == nil ? layout.source?.frame : nil
    guard output.crop != .screen,
      let content = Rect(around: [subject.bounds, resting].compactMap { $0 })
    else {
      return screen.grown(by: output.padding ?? 0)
    }
    let usual = isCutOut ? 0 : Self.usualPadding * (output.hasDeviceFrame ? 2 : 1)
    let padded = content.grown(by: output.padding ?? usual)
    // A shadow ends at the screen's edge, as it does on a device.
    if isCutOut { return padded }
    guard padded.overlaps(screen) else { return screen }
    guard output.hasDeviceFrame else { return padded.intersection(screen) }
    // A slice of a device is not recognised as one, so the nearer end stays. Nor is a corner cut.
    let corner = max(40, layout.device.cornerRadius * Path.cornerReach)
    let keepsTop = padded.minY < corner || padded.midY <= screen.midY
    let keepsBottom = padded.maxY > screen.maxY - corner || !keepsTop
    return Rect(
      minX: 0, minY: keepsTop ? 0 : padded.minY, maxX: screen.maxX,
      maxY: keepsBottom ? screen.maxY : padded.maxY)
  }
}
