import PlatterCore
import PlatterLayout
import PlatterPicture
import PlatterScene

/// Paints one moment: a layout, and the one that it is changing from.
package struct Painter {
  let layout: Layout
  let previous: Layout
  let moment: Moment

  /// The parts of a picture, from back to front.
  struct Layers {
    var backdrop: [Node]
    /// A source that is not lifted, and its selection.
    var source: [Node]
    var preview: [Node]
    var menus: [Node]
    var accessories: [Node]
    var pointer: [Node]
    var statusBar: [Node]
  }

  package init(_ layout: Layout, from previous: Layout? = nil, at moment: Moment = .settled) {
    self.layout = layout
    self.previous = previous ?? layout
    self.moment = moment
  }

  var look: Look { layout.look }
  /// Whether the menu is shown without its screen.
  var isCutOut: Bool { layout.scene.output.background != .screen }

  var surfaces: SurfacePainter {
    let dim = look.backdrop.dim
    var base = layout.palette[.background].mixed(with: dim, dim.alpha)
    base.alpha = 1
    return SurfacePainter(base: base, standsAlone: isCutOut)
  }

  var views: ViewPainter { ViewPainter(surfaces: surfaces) }

  var layers: Layers {
    Layers(
      backdrop: named("backdrop", backdrop()), source: named("source", restingSource()),
      preview: named("preview", preview()), menus: menus(), accessories: accessories(),
      pointer: named("pointer", pointer()), statusBar: named("status-bar", statusBar()))
  }

  func named(_ name: String, _ nodes: [Node]) -> [Node] {
    nodes.isEmpty ? [] : [.group(name: name, nodes)]
  }
}

extension Double {
  /// From 0 to 1.
  var unit: Double { clamped(0, 1) }

  /// Rises smoothly from 0 to 1 as the value goes from `low` to `high`.
  func eased(from low: Double, to high: Double) -> Double {
    let t = ((self - low) / (high - low)).unit
    return t * t * (3 - 2 * t)
  }
}
