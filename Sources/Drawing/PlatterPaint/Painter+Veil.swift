import PlatterCore
import PlatterLayout
import PlatterPicture

// The *veil* is a translucent black layer that makes the menu stand out. The scene asks for it with
// `output.dim`. It covers everything except the pressed thing (the *source*), its preview, the
// menus, and *accessories* such as a bar of reactions.
//
// A menu's translucent material shows whatever was drawn before it, so a veil beneath a menu would
// darken the menu too. The *panels*, which are the menus and any accessories with a material, are
// therefore drawn first, and the veil has a hole for each panel. The preview and the other
// accessories are simply drawn on top of the veil.
extension Painter {
  /// The room in points between a pressed button and the edge of its hole. It was chosen by eye.
  private static let buttonMargin = 5.0

  /// The veil fades in together with the backdrop's usual dimming.
  var veilOpacity: Double { layout.scene.output.dim * moment.dim.clampedToUnit }

  /// Every layer except the backdrop, in z-order, with the veil among them.
  func veiled(_ layers: Layers, on screen: Rect) -> [Node] {
    let panels = layers.menus + layers.accessories.filter(\.hasMaterial)
    let plainAccessories = layers.accessories.filter { !$0.hasMaterial }
    let panelHoles = panels.flatMap(\.silhouettes)

    let veil = Group(
      name: "dim", opacity: veilOpacity, erasers: panelHoles + restingSourceHoles, [black(screen)])
    // The source and the preview belong behind the panels but are drawn after them, so they get the
    // same holes.
    let pressed = (layers.source + layers.preview).map { layer in
      var group = layer.asGroup ?? Group([layer])
      group.erasers += panelHoles
      return Node.group(group)
    }

    var nodes = panels + layers.statusBar
    nodes += [.group(veil)] + panels.compactMap(veil(overFading:))
    return nodes + pressed + plainAccessories + layers.pointer
  }

  /// Black over the whole screen, but not over the transparent margin around a Mac's window.
  private func black(_ screen: Rect) -> Node {
    guard layout.reading.hasClearSurround, case .image(let window, _) = layout.screen.content
    else { return .fill(screen, .black) }

    return .image(PlacedImage(window.image, in: window.frame, tint: .black))
  }

  /// The screen shows through a panel that is fading in or out, so its hole is partly filled again.
  private func veil(overFading panel: Node) -> Node? {
    guard let opacity = panel.asGroup?.opacity, opacity < 1 else { return nil }
    return .group(opacity: veilOpacity * (1 - opacity), panel.silhouettes.map(Node.shape))
  }

  /// A source that is not lifted is part of the backdrop, so it needs a hole too.
  private var restingSourceHoles: [Shape] {
    guard layout.preview == nil, let source = layout.source, !source.frame.isEmpty else {
      return []
    }

    // A button's hole gets a margin, because the button may be a bare word or symbol with a tight
    // frame.
    let isButton = layout.traits.presentation == .pullDown
    let aroundButton = Path(
      source.frame.grown(by: Self.buttonMargin), radius: source.cornerRadius + Self.buttonMargin)
    let outlines = isButton ? [aroundButton] : source.outlines
    return outlines.map { Shape($0, .color(.black)) }
  }
}

extension Node {
  /// A fill with at least this alpha counts as part of a silhouette.
  private static let leastSolidAlpha = 0.5

  fileprivate var hasMaterial: Bool {
    if case .effect(.material) = self { return true }
    return asGroup?.children.contains(where: \.hasMaterial) ?? false
  }

  /// The node's materials and solid fills, as black shapes.
  fileprivate var silhouettes: [Shape] { solidOutlines.map { Shape($0, .color(.black)) } }

  private var solidOutlines: [Path] {
    switch self {
    case .effect(.material(_, let pane)):
      return [pane.path()]
    case .shape(let shape) where shape.style == .fill:
      let isSolid = shape.paint.colors.allSatisfy { $0.alpha >= Self.leastSolidAlpha }
      return isSolid ? [shape.path] : []
    case .group(let group) where group.clip == nil:
      // Only unclipped groups count. A clipped group lies within a panel anyway, and its shapes may
      // reach past the clip.
      return group.children.flatMap(\.solidOutlines).map { $0.applying(group.transform) }
    default:
      return []
    }
  }
}
