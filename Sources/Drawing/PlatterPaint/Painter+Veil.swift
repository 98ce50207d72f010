import PlatterCore
import PlatterLayout
import PlatterPicture

// The *veil* is the black that `output.dim` lays over all but the source, the menu and the
// accessories.
//
// Frost and glass show whatever was drawn before them, so a veil beneath a menu would darken the
// menu too. Everything that has such a material is therefore drawn first, and the veil has holes
// in its shape. The preview and the other accessories are simply drawn on top of the veil.
extension Painter {
  /// The room in points between a pressed button and the edge of its hole. It was chosen by eye.
  private static let buttonMargin = 5.0

  /// The veil comes in with the style's own dim.
  var veilOpacity: Double { layout.scene.output.dim * moment.dim.clampedToUnit }

  /// All the layers but the backdrop, with the veil among them.
  func spotlit(_ layers: Layers, on screen: Rect) -> [Node] {
    let panels = layers.menus + layers.accessories.filter(\.hasMaterial)
    let plainAccessories = layers.accessories.filter { !$0.hasMaterial }
    let panelHoles = panels.flatMap(\.silhouettes)

    let veil = Group(
      name: "dim", opacity: veilOpacity, erasers: panelHoles + restingSourceHoles, [black(screen)])
    // These layers belong behind the panels, so the panels are cut out of them too.
    let pressed = (layers.source + layers.preview).map { layer in
      var group = layer.asGroup ?? Group([layer])
      group.erasers += panelHoles
      return Node.group(group)
    }

    var nodes = panels + layers.statusBar
    nodes += [.group(veil)] + panels.compactMap(veil(overFading:))
    return nodes + pressed + plainAccessories + layers.pointer
  }

  /// Black over the whole screen, but not over the clear margin around a Mac's window.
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

    // A button may be only a word or a symbol, whose frame touches its ink.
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
      // A clipped group is passed over. It lies on a panel, and its shapes may reach past the clip.
      return group.children.flatMap(\.solidOutlines).map { $0.applying(group.transform) }
    default:
      return []
    }
  }
}
