// PlatterPaint turns a `Layout` into a `Picture`. It reads no files and touches no pixels.
//
// A `Painter` paints one moment as layers: the backdrop, the source, the preview, the menus, the
// accessories, the pointer and the status bar. The *source* is the thing that is pressed, and the
// *preview* is the copy of it that a long press lifts off the screen. *Accessories* are attached
// views, such as a bar of reactions. A still picture is the moment at which everything is at rest.
// In an animation, a `Timeline` gives each frame's `Moment`, and the two layouts that the frame
// lies between.
//
// The picture of the screen may then be wrapped twice. `Framing` adds a device and callouts, and
// `Poster` fits the result into a canvas with a caption.

import PlatterCore
import PlatterLayout
import PlatterPicture
import PlatterScene

/// Paints one moment of a scene.
package struct Painter {
  /// The parts of a picture, from back to front.
  struct Layers {
    var backdrop: [Node]
    /// A source that is not lifted, and the highlight of any text that is selected in it.
    var source: [Node]
    var preview: [Node]
    var menus: [Node]
    var accessories: [Node]
    var pointer: [Node]
    var statusBar: [Node]
  }

  /// The name of the group that holds the colour behind a picture.
  static let backgroundName = "background"

  /// In points, the room around a crop when the scene gives no padding.
  private static let usualPadding = 16.0
  /// A device's *end* is the strip of screen at its top or bottom that holds its round corners. An
  /// end is at least this many points deep, even if the corners are square.
  private static let shortestDeviceEnd = 40.0

  let layout: Layout
  /// The layout that a timeline is changing from. It is `layout` itself when nothing changes.
  let previous: Layout
  let moment: Moment

  package init(_ layout: Layout, from previous: Layout? = nil, at moment: Moment = .settled) {
    self.layout = layout
    self.previous = previous ?? layout
    self.moment = moment
  }

  /// The table of measurements and colours for the menu's style.
  var look: Look { layout.look }
  private var output: Output { layout.scene.output }

  /// Whether the menu is shown without its screen.
  var isCutOut: Bool { output.background != .screen }

  var surfaces: SurfacePainter {
    let dim = look.backdrop.dim
    var dimmedPage = layout.palette[.background].mixed(with: dim, dim.alpha)
    dimmedPage.alpha = 1
    return SurfacePainter(base: dimmedPage, standsAlone: isCutOut)
  }

  var views: ViewPainter { ViewPainter(surfaces: surfaces) }

  var layers: Layers {
    // `movable` marks the groups that a designer may move in an editable export.
    Layers(
      backdrop: layer(named: "backdrop", backdrop()),
      source: layer(named: "source", restingSource()),
      preview: layer(named: "preview", preview()).map(\.movable),
      menus: menus().map(\.movable),
      accessories: accessories().map(\.movable),
      pointer: layer(named: "pointer", pointer()).map(\.movable),
      statusBar: layer(named: "status-bar", statusBar()) + layer(named: "menu-bar", menuBar()))
  }

  private func layer(named name: String, _ nodes: [Node]) -> [Node] {
    nodes.isEmpty ? [] : [.group(name: name, nodes)]
  }

  // MARK: The picture

  /// Paints the moment with the crop and the background that the scene's `output` asks for. A
  /// `viewport` replaces the crop, so that all frames of an animation can share one.
  package func picture(viewport fixedViewport: Rect? = nil) -> Picture {
    let layers = layers
    let scale = output.scale ?? layout.device.scale
    let subject = subject(among: layers)
    let viewport = fixedViewport ?? viewport(around: subject).covering(scale: scale)
    let screen = layout.bounds.covering(scale: scale)

    var nodes = isCutOut ? subject : wholeScreen(of: layers, filling: screen, seenIn: viewport)
    if case .color(let color) = output.background {
      let background = Node.fill(viewport, layout.palette[color: color])
      nodes.insert(.group(name: Self.backgroundName, [background]), at: 0)
    }

    return Picture(
      viewport: viewport,
      stage: isCutOut ? viewport : screen,
      scale: scale,
      title: layout.scene.name,
      description: output.alt ?? description(within: viewport),
      nodes: nodes)
  }

  /// The layers that a crop must hold. A cut-out picture shows only these layers.
  private func subject(among layers: Layers) -> [Node] {
    let menus = layers.menus + layer(named: "menu-title", openBarTitle())
    if output.crop == .menu, !layers.menus.isEmpty { return menus }
    return layers.source + layers.preview + menus + layers.accessories + layers.pointer
  }

  /// All the layers. `screen` is the screen's bounds, grown to whole pixels.
  private func wholeScreen(of layers: Layers, filling screen: Rect, seenIn viewport: Rect) -> [Node]
  {
    var nodes = layers.backdrop
    if screen != layout.bounds, !nodes.isEmpty {
      // The screen's edge falls partway through a pixel. The backdrop is stretched to fill that
      // pixel.
      nodes = [.group(transform: .mapping(layout.bounds, to: screen), nodes)]
    }

    if veilOpacity > 0 {
      nodes += veiled(layers, on: screen)
    } else {
      nodes += layers.source + layers.preview + layers.menus
      nodes += layers.accessories + layers.statusBar + layers.pointer
    }

    // A shadow ends at the screen's edge, as it does on a device.
    let roundingSlack = 1e-6
    let showsMargin = !screen.grown(by: roundingSlack).contains(viewport)
    return showsMargin ? [.group(clip: Path(screen), nodes)] : nodes
  }

  private func description(within viewport: Rect) -> String {
    guard moment.fade > 0 else { return Layout.spokenDescriptionWithoutMenu }
    return layout.spokenDescription(within: viewport)
  }

  // MARK: The crop

  private func viewport(around subject: [Node]) -> Rect {
    if let fixed = layout.fixedCrop { return fixed }

    let screen = layout.bounds
    guard output.crop != .screen, let content = contentBounds(of: subject) else {
      return screen.grown(by: output.padding ?? 0)
    }
    if isCutOut { return content.grown(by: output.padding ?? 0) }

    let defaultPadding = output.hasDeviceFrame ? 2 * Self.usualPadding : Self.usualPadding
    let padded = content.grown(by: output.padding ?? defaultPadding)
    guard padded.overlaps(screen) else { return screen }
    return output.hasDeviceFrame ? sliceOfDevice(holding: padded) : padded.intersection(screen)
  }

  private func contentBounds(of subject: [Node]) -> Rect? {
    // A source that stays in place is drawn as part of the backdrop, so the subject lacks it.
    let holdsRestingSource = output.crop == .content && layout.preview == nil
    let restingSource = holdsRestingSource ? layout.source?.frame : nil
    return Rect(around: [subject.bounds, restingSource].compactMap { $0 })
  }

  /// The crop for a picture with a device frame. It has the screen's whole width, and extends from
  /// the content to the nearer end of the screen, top or bottom. With two of its corners in the
  /// picture, the slice still looks like a device.
  private func sliceOfDevice(holding content: Rect) -> Rect {
    let screen = layout.bounds
    let endDepth = max(Self.shortestDeviceEnd, layout.device.cornerRadius * Path.cornerReach)

    // An end that the content reaches into is kept too, so that no corner is cut through.
    let keepsTop = content.minY < endDepth || content.midY <= screen.midY
    let keepsBottom = content.maxY > screen.maxY - endDepth || !keepsTop

    return Rect(
      minX: 0,
      minY: keepsTop ? 0 : content.minY,
      maxX: screen.maxX,
      maxY: keepsBottom ? screen.maxY : content.maxY)
  }
}
