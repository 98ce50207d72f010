import PlatterCore
import PlatterLayout
import PlatterPicture

// The screen behind the menu. The *source* is the thing that is pressed, and a long press *lifts*
// it off the screen to become the preview. A *region* is a source that is only an area of the
// screen's pixels. The numbers here were chosen by eye.
extension Painter {
  /// While `moment.dim` is in this range, a screenshot's status bar fades out of the backdrop, and
  /// a sharp copy of it fades in on top.
  private static let statusBarHandover = 0.0...0.1
  /// A region that is lifted leaves a hole in the screen. The patch that fills the hole fades in
  /// while `moment.liftProgress` is in this range. If the patch appeared at once, its corners would
  /// flash around the preview.
  private static let holeOpening = 0.0...0.5
  /// A pull-down menu that lies over its button hides the button, even if the button sticks out by
  /// up to this many points.
  private static let buttonOverhang = 12.0

  /// The screen as it is before the press.
  package func screen() -> [Node] { screen(fading: nil) }

  private func screen(fading faded: ViewPainter.FadedView?) -> [Node] {
    var nodes: [Node] = []
    if !layout.reading.hasClearSurround {
      nodes.append(.fill(layout.bounds, layout.palette[.background]))
    }

    var painter = ViewPainter(surfaces: surfaces, faded: faded)
    if faded != nil { painter.opacityUnderReactions = 1 - moment.fade.clampedToUnit }
    nodes.append(painter.node(layout.screen))
    return nodes + layout.reading.retouches.map(Node.image)
  }

  /// The screen behind the open menu, with the lifted source removed. It is shrunk, blurred and
  /// dimmed as the menu's style asks.
  func backdrop() -> [Node] {
    // Each cover is an image that paints out a screenshot's status bar or home indicator.
    let statusBarCovers = layout.reading.bars.map { Node.image($0.cover) }
    var nodes = screenWithSourceFaded()
    if !layout.statusBar.keepsOwn { nodes += statusBarCovers }

    let amount = moment.dim.clampedToUnit
    let dim = look.backdrop.dim.faded(amount)
    let sigma = look.backdrop.sigma * amount
    guard sigma > 0 else {
      return dim.alpha > 0 ? nodes + [.fill(layout.bounds, dim)] : nodes
    }

    // The screenshot's status bar is covered here even if the scene keeps it, because its clock
    // would smear into the blur. `statusBar()` draws a sharp copy on top.
    nodes.append(.group(opacity: amount.eased(over: Self.statusBarHandover), statusBarCovers))

    let scale = 1.0.mixed(with: look.backdrop.scale, amount)
    let shrink = Transform.scale(scale, about: layout.bounds.center)
    let blur = Effect.blur(
      content: [.group(transform: shrink, nodes)],
      sigma: sigma,
      veil: dim,
      frame: layout.bounds,
      mirror: shrink.apply(layout.bounds))
    return [.effect(blur)]
  }

  /// The highlight and handles of any selected text.
  ///
  /// A source that is not lifted is normally drawn as part of the screen. A cut-out picture has no
  /// screen, so for such a picture this draws the source too.
  func restingSource() -> [Node] {
    let selection = Node.group(opacity: moment.fade.clampedToUnit, layout.selection)
    let isLifted = layout.preview != nil && moment.isLifting
    if isCutOut, !isLifted, let source = layout.source {
      return [.group(opacity: sourceOpacity, content(of: source)), selection]
    }
    return layout.selection.isEmpty ? [] : [selection]
  }

  /// A status bar that is drawn from scratch, or the glyphs of a screenshot's own status bar.
  /// Either stays sharp over the backdrop.
  func statusBar() -> [Node] {
    let isDimmed = moment.dim > 0 && look.backdrop.dim.alpha > 0
    guard layout.statusBar.keepsOwn, isDimmed else { return layout.statusBar.nodes }

    let glyphs = layout.reading.bars.map { Node.image($0.glyphs) }
    return [.group(opacity: moment.dim.eased(over: Self.statusBarHandover), glyphs)]
  }

  /// The opacity of the source in its place on the screen. It is 0 while the source is lifted into
  /// a preview. The button of a pull-down menu fades as its menu opens.
  private var sourceOpacity: Double {
    if layout.preview != nil { return moment.isLifting ? 0 : 1 }
    guard layout.traits.presentation == .pullDown,
      let button = layout.source,
      let menu = layout.menus.first
    else { return 1 }

    return 1.0.mixed(with: opacity(of: button, whileOpen: menu), moment.fade.clampedToUnit)
  }

  private func opacity(of button: SourceLayout, whileOpen menu: MenuLayout) -> Double {
    let isUnderMenu = menu.frame.grown(by: Self.buttonOverhang).contains(button.frame)
    if menu.side == .over, isUnderMenu { return 0 }

    // A region of a screenshot is not dimmed, because its edges would show.
    guard case .view = button.content else { return 1 }
    return look.preview.buttonOpacity
  }

  private func screenWithSourceFaded() -> [Node] {
    guard let source = layout.source else { return screen() }

    switch source.content {
    case .view(_, let id?):
      // The source is one of the screen's views.
      return screen(fading: ViewPainter.FadedView(id: id, opacity: sourceOpacity))
    case .view(let box, nil):
      // The source has a view of its own, which lies on top of the screen.
      return screen() + [.group(opacity: sourceOpacity, [views.node(box)])]
    case .region:
      // Pixels of the screen cannot fade out, so a patch fades in over them.
      let isLifted = layout.preview != nil
      let opacityWhenLifted = moment.liftProgress.eased(over: Self.holeOpening)
      let opacity = isLifted ? opacityWhenLifted : 1 - sourceOpacity
      return screen() + [.group(opacity: opacity, [Self.patch(over: source)])]
    case .text, .point:
      return screen()
    }
  }

  /// Fills the hole that a region leaves in the screen, with a plain colour if one is known, and
  /// otherwise with the colours around the hole.
  private static func patch(over source: SourceLayout) -> Node {
    guard let cutout = source.cutout else { return .effect(.patch(source.frame)) }

    if let color = cutout.holeColor { return .fill(cutout.hole, color) }
    return .group(clip: cutout.hole, [.effect(.patch(cutout.hole.bounds))])
  }
}
