import PlatterCore
import PlatterLayout
import PlatterPicture

/// Paints a tree of views.
struct ViewPainter {
  var surfaces: SurfacePainter
  /// A view that is drawn fainter, or not at all, because it is the source.
  var faded: (id: String, opacity: Double)?

  /// `entrance` gives how far each of the view's children has come in, in their order.
  func node(_ box: ViewBox, entrance: ((Int) -> Double)? = nil) -> Node {
    let opacity = box.opacity * (faded.flatMap { $0.id == box.id ? $0.opacity : nil } ?? 1)
    guard opacity > 0 else { return .group([]) }
    var inside = content(of: box) + children(of: box, entrance: entrance)
    if box.clips, !inside.isEmpty { inside = [.group(clip: box.outline ?? box.shape.path, inside)] }
    var nodes = background(of: box) + inside
    if let border = box.border, border.width > 0 {
      let width = min(border.width, min(box.frame.width, box.frame.height) / 2)
      let line = RoundedRect(box.frame.grown(by: -width / 2), radius: box.shape.radius - width / 2)
      nodes.append(
        line.radius > 0 || box.outline != nil
          ? .shape(shape(box.outline, or: line, .color(border.color), .stroke(width: width)))
          : .shape(Shape(Self.frame(box.frame, width: width), .color(border.color), .evenOddFill)))
    }
    if let shadow = box.shadow {
      // Casting from the content of each of many nested views would paint them over and over.
      let caster =
        box.background == nil && !box.children.contains(where: \.hasShadowWithin)
        ? nodes : [.fill(box.outline ?? box.shape.path, .black)]
      nodes.insert(.effect(.shadow(shadow, content: caster)), at: 0)
    }
    return .group(name: box.id, opacity: opacity, nodes)
  }

  private func children(of box: ViewBox, entrance: ((Int) -> Double)?) -> [Node] {
    guard let entrance else { return box.children.map { node($0) } }
    if box.children.count == 1 { return [node(box.children[0], entrance: entrance)] }

    return box.children.enumerated().map { index, child in
      let progress = entrance(index)
      guard progress != 1 else { return node(child) }
      return .group(
        transform: .scale(max(0, progress), about: child.frame.center),
        opacity: (progress * 3).unit,
        [node(child)])
    }
  }

  private func background(of box: ViewBox) -> [Node] {
    switch box.background {
    case .paint(let paint): [.shape(shape(box.outline, or: box.shape, paint, .fill))]
    case .surface(let surface):
      surfaces.nodes(surface, box.shape, scenery: box.scenery.map { node($0) })
    case nil: []
    }
  }

  private func content(of box: ViewBox) -> [Node] {
    switch box.content {
    case .text(let text): text.nodes
    case .icon(let icon): [icon.node]
    case .image(let image, let window):
      window.grown(by: 0.01).contains(image.frame)
        ? [.image(image)] : [.group(clip: Path(window), [.image(image)])]
    case nil: []
    }
  }

  private func shape(
    _ outline: Path?, or rounded: RoundedRect, _ paint: Paint, _ style: Shape.Style
  ) -> Shape {
    outline.map { Shape($0, paint, style) } ?? Shape(rounded, paint, style)
  }

  /// A border with sharp corners, which a stroke with round joins would not give.
  private static func frame(_ rect: Rect, width: Double) -> Path {
    var path = Path(rect)
    path.append(Path(rect.grown(by: -width)))
    return path
  }
}

extension ViewBox {
  fileprivate var hasShadowWithin: Bool {
    shadow != nil || children.contains(where: \.hasShadowWithin)
  }
}
