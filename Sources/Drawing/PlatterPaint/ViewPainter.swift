import PlatterCore
import PlatterLayout
import PlatterPicture

/// Paints a tree of views that have been laid out. Each `ViewBox` is drawn from back to front as
/// its shadow, background, content, children and border.
struct ViewPainter {
  /// A view that is drawn fainter, or not at all, because it is the thing that was pressed.
  struct FadedView {
    var id: String
    var opacity: Double
  }

  var surfaces: SurfacePainter
  var faded: FadedView?
  /// The opacity of any chat messages under a bar of reactions. They fade out as the bar appears.
  var opacityUnderReactions = 1.0

  /// A child *pops in* by growing from nothing while it fades in. The fade is this many times
  /// faster than the growth. The number was chosen by eye.
  private static let popFadeSpeed = 3.0
  /// An image that sticks out of its window by less than this many points is not clipped.
  private static let clipTolerance = 0.01

  /// `entrance` tells, for a child's index, how far that child has popped in.
  func node(_ box: ViewBox, entrance: ((Int) -> Double)? = nil) -> Node {
    var opacity = box.opacity
    if let faded, faded.id == box.id { opacity *= faded.opacity }
    if box.isUnderReactions { opacity *= opacityUnderReactions }
    guard opacity > 0 else { return .group([]) }

    var inside = content(of: box) + children(of: box, entrance: entrance)
    if box.clips, !inside.isEmpty {
      inside = [.group(clip: box.outline ?? box.shape.path, inside)]
    }

    let nodes = background(of: box) + inside + border(of: box)
    return .group(name: box.id, opacity: opacity, shadow(of: box, drawnAs: nodes) + nodes)
  }

  private func children(of box: ViewBox, entrance: ((Int) -> Double)?) -> [Node] {
    guard let entrance else { return box.children.map { node($0) } }

    // A lone child is only a wrapper, so the wrapper's children pop in instead.
    if box.children.count == 1 { return [node(box.children[0], entrance: entrance)] }

    return box.children.enumerated().map { index, child in
      let progress = entrance(index)
      guard progress != 1 else { return node(child) }
      return .group(
        transform: .scale(max(0, progress), about: child.frame.center),
        opacity: (progress * Self.popFadeSpeed).clampedToUnit,
        [node(child)])
    }
  }

  private func background(of box: ViewBox) -> [Node] {
    switch box.background {
    case .paint(let paint):
      if let outline = box.outline { return [.shape(Shape(outline, paint))] }
      return [.shape(Shape(box.shape, paint))]
    case .surface(let surface):
      let button = box.tail.button
      let pane = Pane(box.shape, button: button?.frame)
      var nodes = surfaces.nodes(surface, pane, tail: box.tail.dots.map { node($0) })
      if let icon = button?.icon { nodes.append(icon) }
      return nodes
    case nil:
      return []
    }
  }

  private func content(of box: ViewBox) -> [Node] {
    switch box.content {
    case .text(let text):
      return text.nodes
    case .icon(let icon):
      return [icon.node]
    case .image(let image, let window):
      let fits = window.grown(by: Self.clipTolerance).contains(image.frame)
      return fits ? [.image(image)] : [.group(clip: Path(window), [.image(image)])]
    case nil:
      return []
    }
  }

  private func border(of box: ViewBox) -> [Node] {
    guard let border = box.border, border.width > 0 else { return [] }

    let width = min(border.width, min(box.frame.width, box.frame.height) / 2)
    let paint = Paint.color(border.color)
    if let outline = box.outline { return [.shape(Shape(outline, paint, .stroke(width: width)))] }

    // The stroke's middle runs half of its width inside the frame, so the border lies inside.
    let line = RoundedRect(box.frame.grown(by: -width / 2), radius: box.shape.radius - width / 2)
    if line.radius > 0 { return [.shape(Shape(line, paint, .stroke(width: width)))] }

    // Strokes have round joins, so a border with sharp corners is filled as a ring.
    let ring = Path(joining: [Path(box.frame), Path(box.frame.grown(by: -width))])
    return [.shape(Shape(ring, paint, .evenOddFill))]
  }

  /// A view with a background casts a shadow in the shape of its outline. A view without a
  /// background casts a shadow in the shape of its content.
  private func shadow(of box: ViewBox, drawnAs nodes: [Node]) -> [Node] {
    guard let shadow = box.shadow else { return [] }

    // Content is painted once more for each shadow that it casts, which would double the work at
    // every level of nested shadows. So a view that has another shadow inside it uses its outline
    // instead.
    let castsContent = box.background == nil && !box.children.contains(where: \.hasShadowWithin)
    let casters = castsContent ? nodes : [.fill(box.outline ?? box.shape.path, .black)]
    return [.effect(.shadow(shadow, content: casters))]
  }
}

extension ViewBox {
  fileprivate var hasShadowWithin: Bool {
    shadow != nil || children.contains(where: \.hasShadowWithin)
  }
}
