import PlatterCore
import PlatterLayout
import PlatterPicture

/// Where a picture has sharp text and small drawings. What is blurred is not among them.
package struct Ink {
  package private(set) var text: [Rect] = []
  package private(set) var icons: [Rect] = []

  /// A shape or image no larger than this is taken for an icon.
  private static let largestIcon = 36.0

  /// The open menu at rest, as far as it is within `window`.
  package init(of layout: Layout, within window: Rect) {
    let painter = Painter(layout)
    let layers = painter.layers
    if !painter.isCutOut { add(layers.backdrop, .identity, window) }
    if !layout.showsOnlyMenus {
      add(layers.source, .identity, window)
      if layout.source?.isMasked != false { layout.preview.map { hide(under: $0.frame) } }
      add(layers.preview, .identity, window)
    }
    for (menu, node) in zip(layout.menus, layers.menus) {
      hide(under: menu.visibleFrame)
      add([node], .identity, window)
    }
    if !layout.showsOnlyMenus { add(layers.accessories + layers.pointer, .identity, window) }
    if !painter.isCutOut { add(layers.statusBar, .identity, window) }
  }

  private mutating func add(_ nodes: [Node], _ transform: Transform, _ window: Rect) {
    for node in nodes {
      if case .group(let group) = node {
        let inner = group.transform.then(transform)
        let shown = group.clip.map { inner.apply($0.bounds).intersection(window) } ?? window
        if group.opacity > 0 { add(group.children, inner, shown) }
        continue
      }
      guard let whole = node.bounds.map(transform.apply), whole.overlaps(window) else { continue }
      if case .text = node {
        text.append(whole.intersection(window))
      } else if max(whole.width, whole.height) <= Self.largestIcon {
        icons.append(whole.intersection(window))
      }
    }
  }

  private mutating func hide(under cover: Rect) {
    text = text.flatMap { $0.remainders(under: cover) }
    icons = icons.flatMap { $0.remainders(under: cover) }
  }
}
