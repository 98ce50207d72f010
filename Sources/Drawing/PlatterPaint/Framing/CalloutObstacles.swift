import PlatterCore
import PlatterLayout
import PlatterPicture

/// The frames of a picture's text and icons, which a callout's line must not cross. Anything that
/// is blurred does not count. A *callout* is a label outside the picture, with a line to the thing
/// that it names.
package struct CalloutObstacles {
  package private(set) var text: [Rect] = []
  package private(set) var icons: [Rect] = []

  /// A shape or an image whose sides are at most this many points long is taken for an icon.
  private static let largestIcon = 36.0

  /// Collects the obstacles within `window`, the visible part of the screen. It goes through the
  /// picture's layers from back to front, and a preview or a menu removes the obstacles that it
  /// covers.
  package init(of layout: Layout, within window: Rect) {
    let painter = Painter(layout)
    let layers = painter.layers
    // A cut-out picture shows the menu without its screen.
    if !painter.isCutOut { add(layers.backdrop, within: window) }

    if !layout.showsOnlyMenus {
      add(layers.source, within: window)
      // The source is the pressed thing, and the preview is its lifted copy. A masked source is
      // lifted on an opaque card, which hides everything in the preview's frame.
      let isPreviewSolid = layout.source?.isMasked ?? true
      if let preview = layout.preview, isPreviewSolid { hide(under: preview.frame) }
      add(layers.preview, within: window)
    }

    for (menu, node) in zip(layout.menus, layers.menus) {
      hide(under: menu.visibleFrame)
      add([node], within: window)
    }

    if !layout.showsOnlyMenus { add(layers.accessories + layers.pointer, within: window) }
    if !painter.isCutOut { add(layers.statusBar, within: window) }
  }

  private mutating func add(_ nodes: [Node], toScreen: Transform = .identity, within window: Rect) {
    for node in nodes {
      if let group = node.asGroup {
        add(group, toScreen: group.transform.then(toScreen), within: window)
        continue
      }

      guard let frame = node.bounds.map(toScreen.apply), frame.overlaps(window) else { continue }
      if case .text = node {
        text.append(frame.intersection(window))
      } else if max(frame.width, frame.height) <= Self.largestIcon {
        icons.append(frame.intersection(window))
      }
    }
  }

  private mutating func add(_ group: Group, toScreen: Transform, within window: Rect) {
    guard group.opacity > 0 else { return }

    var window = window
    if let clip = group.clip { window = toScreen.apply(clip.bounds).intersection(window) }
    add(group.children, toScreen: toScreen, within: window)
  }

  private mutating func hide(under cover: Rect) {
    text = text.flatMap { $0.remainders(under: cover) }
    icons = icons.flatMap { $0.remainders(under: cover) }
  }
}
