import PlatterCore
import PlatterLayout
import PlatterPicture

/// Paints *platters*, the rounded plates behind menus and bars. Each has a shadow, a material, a
/// tint and rims, which are lines along its edge.
struct SurfacePainter {
  /// The colour that a translucent material shows where nothing is behind it.
  var base: RGBA
  /// Whether the picture has no screen, and may be put on a page of any colour.
  var standsAlone: Bool

  /// A frosted platter needs a dimmed screen behind it to stand out. Without a screen it gets this
  /// shadow and rim, which were chosen by eye to show on both white and black.
  private static let standaloneShadow = Shadow(.black.faded(0.2), sigma: 9, offset: Point(0, 4))
  private static let standaloneRim = RGBA(0x808080, alpha: 0.4)

  /// One platter, in the shape of `pane` and with the appearance of `surface`.
  ///
  /// - Parameters:
  ///   - restingSize: The platter's size at rest, which chooses its material throughout a motion.
  ///   - arrow: A shape that is joined to the pane.
  ///   - backgrounds: Nodes that lie on the platter and are clipped to it, such as separators.
  ///   - gaps: Rects that are cut out of the platter.
  ///   - tail: Nodes that lie between the platter and its shadow.
  func nodes(
    _ surface: Surface, _ pane: Pane, restingSize: Size? = nil, arrow: Path? = nil,
    backgrounds: [Node] = [], gaps: [Rect] = [], tail: [Node] = []
  ) -> [Node] {
    var outline = pane.path()
    if let arrow { outline.append(arrow) }

    var fill: [Node] = []
    if var material = surface.material(for: restingSize ?? pane.body.rect.size) {
      material.base = base
      fill.append(.effect(.material(material, pane)))
    }
    if let tint = surface.tint {
      let shape = arrow == nil ? pane.shape(.color(tint)) : Shape(outline, .color(tint))
      fill.append(.shape(shape))
    }
    let backgroundsDrawAnything = backgrounds.bounds != nil
    if backgroundsDrawAnything { fill.append(.group(clip: outline, backgrounds)) }

    let erasers = gaps.map { gap in Shape(Path(gap), .color(.black)) }
    let platter = Node.group(Group(name: "platter", erasers: erasers, fill))
    let rims = surface.rims.map { rim($0, around: pane) }
    return withShadow(tail + [platter], of: surface, outline: outline) + rims
  }

  private func withShadow(_ nodes: [Node], of surface: Surface, outline: Path) -> [Node] {
    if standsAlone, !surface.hasVisibleEdge {
      let shadow = Self.standaloneShadow.cast(by: outline)
      return [shadow, .stroke(outline, width: 1, Self.standaloneRim)] + nodes
    }

    guard let shadow = surface.shadow?.cast(by: outline) else { return nodes }
    guard surface.castsOutsideOnly, let area = shadow.bounds else { return [shadow] + nodes }

    // A material shows whatever was drawn before it, so a shadow beneath it would darken it. This
    // shadow is drawn after the platter instead, and is clipped to the outside of the outline.
    // `toggling` gives that outside: a surrounding rect with the outline as a hole.
    let surroundings = outline.toggling(area.union(outline.bounds).grown(by: 1))
    return nodes + [.group(clip: surroundings, [shadow])]
  }

  private func rim(_ rim: Surface.Rim, around pane: Pane) -> Node {
    let top = Point(0, pane.body.rect.minY)
    let bottom = Point(0, pane.bounds.maxY)
    let isPlain = rim.colors.count == 1
    let paint: Paint =
      isPlain ? .color(rim.colors[0]) : .gradient(rim.colors, from: top, to: bottom)
    let style = Shape.Style.stroke(width: rim.width)

    // A pane with a round button joined to it is not a plain rounded rect.
    if pane.button != nil { return .shape(Shape(pane.path(inset: -rim.offset), paint, style)) }

    let body = pane.body
    let line = RoundedRect(body.rect.grown(by: rim.offset), radius: body.radius + rim.offset)
    return .shape(Shape(line, paint, style))
  }
}
