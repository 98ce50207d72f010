import PlatterCore
import PlatterLayout
import PlatterPicture

/// Paints platters: shadow, material, tint and rims.
struct SurfacePainter {
  /// What a material shows where nothing is behind it.
  var base: RGBA
  /// Whether there is no screen, so that a platter needs an edge of its own to read on any page.
  var standsAlone: Bool

  private static let ownShadow = Shadow(.black.faded(0.2), sigma: 9, offset: Point(0, 4))
  private static let ownRim = RGBA(0x808080, alpha: 0.4)

  /// `extra` joins the shape, as an arrow does. `plates` lie on the platter, cut by its outline,
  /// `slits` are cut out of it, and `scenery` lies between it and its shadow.
  func nodes(
    _ surface: Surface, _ shape: RoundedRect, extra: Path? = nil, plates: [Node] = [],
    slits: [Rect] = [], scenery: [Node] = []
  ) -> [Node] {
    var outline = shape.path
    outline.append(extra ?? Path())
    var fill: [Node] = []
    if var material = surface.material {
      material.base = base
      fill.append(.effect(.material(material, shape)))
    }
    if let tint = surface.tint {
      fill.append(.shape(extra == nil ? Shape(shape, .color(tint)) : Shape(outline, .color(tint))))
    }
    if plates.bounds != nil { fill.append(.group(clip: outline, plates)) }
    let erasers = slits.map { Shape(Path($0), .color(.black)) }
    let body = Node.group(Group(name: "platter", erasers: erasers, fill))

    let needsEdge = standsAlone && !surface.castsOutsideOnly
    let shadow = (needsEdge ? Self.ownShadow : surface.shadow)?.cast(by: outline)
    var nodes = (needsEdge ? [.stroke(outline, width: 1, Self.ownRim)] : []) + scenery + [body]
    if let shadow, surface.castsOutsideOnly, let area = shadow.bounds {
      nodes.append(
        .group(clip: outline.toggling(area.union(outline.bounds).grown(by: 1)), [shadow]))
    } else if let shadow {
      nodes.insert(shadow, at: 0)
    }
    return nodes + surface.rims.map { rim($0, around: shape) }
  }

  private func rim(_ rim: Surface.Rim, around shape: RoundedRect) -> Node {
    let line = RoundedRect(shape.rect.grown(by: rim.offset), radius: shape.radius + rim.offset)
    let paint: Paint =
      rim.colors.count == 1
      ? .color(rim.colors[0])
      : .gradient(rim.colors, from: Point(0, shape.rect.minY), to: Point(0, shape.rect.maxY))
    return .shape(Shape(line, paint, .stroke(width: rim.width)))
  }
}
