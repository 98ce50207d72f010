// PlatterPicture is the drawing list that lies between painting and the backends.
//
// A `Picture` is a tree of `Node`s: groups, shapes, runs of glyphs, images and effects. It knows
// nothing of menus, and nothing of Cairo or SVG. An `Effect`, such as a blur or a `Material`, only
// describes what is wanted; PlatterGraphics works out its pixels.
//
// The module also holds `Assets`, through which layout and painting get text, icons and images
// without touching a file.

import PlatterCore

/// A drawing, with the part of it that is output. Lengths are points.
package struct Picture: Sendable {
  /// The part of the drawing that is output. Its edges lie on whole pixels.
  package var viewport: Rect
  /// The part of the drawing from which blurs and materials (frost and glass) take their colours.
  /// It may reach beyond the viewport, so that cropping a picture does not change its blurs and
  /// materials.
  package var stage: Rect
  /// Pixels per point.
  package var scale: Double
  /// The title and the description are for screen readers.
  package var title: String
  package var description: String
  /// From back to front.
  package var nodes: [Node]

  package init(
    viewport: Rect, stage: Rect? = nil, scale: Double, title: String = "",
    description: String = "", nodes: [Node]
  ) {
    self.viewport = viewport
    self.stage = stage ?? viewport
    self.scale = scale
    self.title = title
    self.description = description
    self.nodes = nodes
  }

  package var pixelWidth: Int { (viewport.width * scale).rounded().saturatedInt }
  package var pixelHeight: Int { (viewport.height * scale).rounded().saturatedInt }
}

package indirect enum Node: Sendable {
  case group(Group)
  case shape(Shape)
  case text(GlyphRun)
  case image(PlacedImage)
  /// The SVG and PDF writers never meet an effect, because each is first "baked", which means drawn
  /// into an image.
  case effect(Effect)
}

/// Nodes that are moved, clipped and faded as one.
package struct Group: Sendable {
  /// What a group stands for, so that an editable export can write it in a design tool's terms.
  package enum Role: Sendable {
    case icon(name: String)
    /// A material that has been baked into an image, and the shadow that its shape casts.
    case material(Pane, shadow: Shadow?)
    /// A baked shadow and the shapes that cast it. The list is empty for a material's shadow,
    /// because the `material` role already has that shadow and its shape.
    case shadow(Shadow, of: [Shape])
  }

  package var role: Role?
  /// A layer name, which may be a user's text and need not be unique.
  package var name: String?
  /// The runs of text that `name` quotes. An exported file keeps the name only if all of these runs
  /// are visible, so that the name cannot give away hidden text.
  package var quotedText: [String] = []
  /// Whether a designer may move the group in an editable export. The exported file then keeps the
  /// content that is hidden behind the group, since moving the group would reveal that content.
  package var isMovable = false
  /// Applies to the clip, the children and the erasers.
  package var transform: Transform
  package var opacity: Double
  /// The children show only inside this path, which is filled by the non-zero rule.
  package var clip: Path?
  package var children: [Node]
  /// Shapes that are cut out of the children. Their paint is ignored.
  package var erasers: [Shape]
  /// Set when the children take on the colour of the material that was drawn last.
  package var vibrancy: Vibrancy?

  package init(
    name: String? = nil, transform: Transform = .identity, opacity: Double = 1, clip: Path? = nil,
    erasers: [Shape] = [], _ children: [Node]
  ) {
    self.name = name
    self.transform = transform
    self.opacity = opacity
    self.clip = clip
    self.erasers = erasers
    self.children = children
  }
}

/// A path that is filled or stroked.
package struct Shape: Sendable {
  package enum Style: Sendable, Hashable {
    /// By the non-zero rule.
    case fill
    case evenOddFill
    /// With round caps and joins.
    case stroke(width: Double)
  }

  package var path: Path
  package var paint: Paint
  package var style: Style
  /// The rounded rect that the path was made from, if any. An editable export writes it as a
  /// rectangle, which a designer can resize.
  package private(set) var roundedRect: RoundedRect?

  package init(_ path: Path, _ paint: Paint, _ style: Style = .fill) {
    self.path = path
    self.paint = paint
    self.style = style
  }

  package init(_ rounded: RoundedRect, _ paint: Paint, _ style: Style = .fill) {
    self.init(rounded.path, paint, style)
    roundedRect = rounded
  }

  /// Nil for a fill.
  package var strokeWidth: Double? {
    guard case .stroke(let width) = style else { return nil }
    return width
  }
}

/// A rect with continuous corners, which ease into the sides as Apple's do.
package struct RoundedRect: Sendable, Hashable {
  package var rect: Rect
  package var radius: Double

  package init(_ rect: Rect, radius: Double = 0) {
    self.rect = rect
    self.radius = radius.clamped(0, min(rect.width, rect.height) / 2)
  }

  package var path: Path { Path(rect, radius: radius) }
}

package enum Paint: Sendable, Hashable {
  case color(RGBA)
  /// A linear gradient. The colours are evenly spaced, and the first and last continue beyond
  /// `from` and `to`.
  case gradient([RGBA], from: Point, to: Point)

  package var colors: [RGBA] {
    switch self {
    case .color(let color): [color]
    case .gradient(let colors, _, _): colors
    }
  }

  /// A gradient as CSS defines it. The angle is in degrees, clockwise from the top, and the
  /// gradient's line is just long enough for two corners of the frame to get the end colours.
  package static func gradient(_ colors: [RGBA], angle: Double, in frame: Rect) -> Paint {
    let radians = angle * .pi / 180
    let heading = Point(sin(radians), -cos(radians))
    let length = abs(heading.x) * frame.width + abs(heading.y) * frame.height
    let half = heading * (length / 2)
    return .gradient(colors, from: frame.center - half, to: frame.center + half)
  }
}

/// A whole image, stretched smoothly over a rect.
package struct PlacedImage: Sendable {
  package var image: Image
  package var frame: Rect
  /// When set, the image is drawn in this colour, and only its alpha is used.
  package var tint: RGBA?

  package init(_ image: Image, in frame: Rect, tint: RGBA? = nil) {
    self.image = image
    self.frame = frame
    self.tint = tint
  }
}

// MARK: Making nodes

extension Node {
  package static func group(
    name: String? = nil, transform: Transform = .identity, opacity: Double = 1, clip: Path? = nil,
    _ children: [Node]
  ) -> Node {
    .group(Group(name: name, transform: transform, opacity: opacity, clip: clip, children))
  }

  package static func group(role: Group.Role, _ children: [Node]) -> Node {
    var group = Group(children)
    group.role = role
    return .group(group)
  }

  /// Groups the nodes so that they take on the colour of the material beneath them. With no
  /// `vibrancy`, it returns the nodes unchanged.
  package static func vibrant(_ vibrancy: Vibrancy?, _ nodes: [Node]) -> [Node] {
    guard vibrancy != nil, !nodes.isEmpty else { return nodes }

    var group = Group(nodes)
    group.vibrancy = vibrancy
    return [.group(group)]
  }

  package static func fill(_ path: Path, _ color: RGBA) -> Node {
    .shape(Shape(path, .color(color)))
  }

  package static func fill(_ rect: Rect, radius: Double = 0, _ color: RGBA) -> Node {
    .shape(Shape(RoundedRect(rect, radius: radius), .color(color)))
  }

  package static func stroke(_ path: Path, width: Double, _ color: RGBA) -> Node {
    .shape(Shape(path, .color(color), .stroke(width: width)))
  }

  /// The node as a layer that a designer may move in an editable export.
  package var movable: Node {
    var group = asGroup ?? Group([self])
    group.isMovable = true
    return .group(group)
  }

  /// Nil unless the node is a group.
  package var asGroup: Group? {
    guard case .group(let group) = self else { return nil }
    return group
  }
}
