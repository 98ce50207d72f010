import PlatterCore
import PlatterPicture

/// Turns a picture's nodes into SVG elements, and gathers the definitions that the elements share.
struct SVGWriter {
  typealias Attribute = SVGElement.Attribute

  /// Something that is defined once, however often it is used.
  enum Definition: Hashable {
    case clip(Path)
    case glyph(Path)
    case gradient(Paint)
    case image(ObjectIdentifier, tint: RGBA?)
  }

  /// In points, the room that a mask leaves around its content, for antialiased edges.
  private static let maskMargin = 2.0

  let mode: SVGExporter.TextMode
  /// In an editable file, a material such as a menu's frosted glass becomes a shape of one colour.
  /// If this is true, an image of the blurred screen behind the material is laid over that shape.
  let showsThrough: Bool
  var ids: Identifiers
  private(set) var definitions: [SVGElement] = []
  private var definedIDs: [Definition: String] = [:]

  init(mode: SVGExporter.TextMode, showsThrough: Bool) {
    self.mode = mode
    self.showsThrough = showsThrough
    ids = Identifiers(arePlain: mode == .editable)
  }

  mutating func elements(for nodes: [Node]) -> [SVGElement] {
    var elements: [SVGElement] = []
    for node in nodes {
      if mode == .editable, let group = node.asGroup, let role = group.role {
        elements += editableElements(for: group, as: role)
      } else if let element = element(for: node) {
        elements.append(element)
      }
    }
    return elements
  }

  /// Nil for a node that shows nothing, and for an effect, which should have been baked into an
  /// image beforehand.
  private mutating func element(for node: Node) -> SVGElement? {
    switch node {
    case .group(let group): element(for: group)
    case .shape(let shape): element(for: shape)
    case .text(let run): element(for: run)
    case .image(let placed): element(for: placed)
    case .effect: nil
    }
  }

  /// The attribute is left out where the alpha is 1.
  static func opacity(_ alpha: Double, as name: String = "opacity") -> Attribute {
    (name, alpha < 1 ? max(0, alpha).svg : nil)
  }

  // MARK: Definitions

  mutating func define(_ element: SVGElement) { definitions.append(element) }

  /// The `#id` of a definition. The first time that a definition is asked for, `make` is given the
  /// `id` attribute and returns the element that defines it.
  mutating func reference(
    to definition: Definition, named name: String, make: (_ id: Attribute) -> SVGElement
  ) -> String {
    if let id = definedIDs[definition] { return "#" + id }

    let id = ids.make(from: name)
    definedIDs[definition] = id
    define(make(("id", id)))
    return "#" + id
  }

  // MARK: Groups

  private mutating func element(for group: Group) -> SVGElement? {
    // A group that is scaled to nothing or has an empty clip shows nothing, but viewers disagree
    // about how to draw it. The comparison is negated so that NaN counts as collapsed too.
    let smallestScale = 1e-6
    let isCollapsed = !(group.transform.scaleFactor > smallestScale)
    if isCollapsed || group.clip?.isEmpty == true { return nil }

    let attributes: [Attribute] = [
      ("id", group.name.map { ids.make(from: $0) }),
      ("data-name", group.name.map(Markup.escaped)),
      group.transform.attribute,
      Self.opacity(group.opacity),
      ("clip-path", group.clip.map { "url(\(clip(to: $0)))" }),
      ("mask", group.erasers.isEmpty ? nil : "url(\(mask(for: group)))"),
    ]
    return SVGElement("g", attributes, elements(for: group.children))
  }

  private mutating func clip(to path: Path) -> String {
    reference(to: .clip(path), named: "clip") { id in
      SVGElement("clipPath", [id], [SVGElement("path", [path.attribute])])
    }
  }

  /// Defines a mask and returns its `#id`. The mask is white over the group's children. It is black
  /// over the group's erasers, which are shapes that cut holes in the group.
  private mutating func mask(for group: Group) -> String {
    let area = (group.children.bounds ?? .zero).grown(by: Self.maskMargin).attributes
    let sheet = SVGElement("rect", area + [("fill", RGBA.white.hex)])
    let holes = group.erasers.map { eraser in
      element(for: Shape(eraser.path, .color(.black), eraser.style))
    }

    let id = ids.make(from: "mask")
    define(
      SVGElement("mask", [("id", id), ("maskUnits", "userSpaceOnUse")] + area, [sheet] + holes))
    return "#" + id
  }

  // MARK: Shapes

  mutating func element(for shape: Shape, adding extra: [Attribute] = []) -> SVGElement {
    let style = styleAttributes(of: shape) + extra
    guard mode == .editable, let rounded = shape.roundedRect, !rounded.rect.isEmpty else {
      return SVGElement("path", [shape.path.attribute] + style)
    }

    let radius = rounded.radius > 0 ? rounded.radius.svg : nil
    return SVGElement("rect", rounded.rect.attributes + [("rx", radius)] + style)
  }

  private mutating func styleAttributes(of shape: Shape) -> [Attribute] {
    switch shape.style {
    case .fill:
      return attributes(for: shape.paint, as: "fill")
    case .evenOddFill:
      return attributes(for: shape.paint, as: "fill") + [("fill-rule", "evenodd")]
    case .stroke(let width):
      let line: [Attribute] = [
        ("stroke-width", max(0, width).svg),
        ("stroke-linecap", "round"),
        ("stroke-linejoin", "round"),
        ("fill", "none"),
      ]
      return attributes(for: shape.paint, as: "stroke") + line
    }
  }

  /// `property` is `fill` or `stroke`.
  private mutating func attributes(for paint: Paint, as property: String) -> [Attribute] {
    switch paint {
    case .color(let color):
      return [(property, color.hex), Self.opacity(color.alpha, as: property + "-opacity")]
    case .gradient(let colors, let start, let end):
      let gradient = reference(to: .gradient(paint), named: "gradient") { id in
        Self.gradient(id, colors, from: start, to: end)
      }
      return [(property, "url(\(gradient))")]
    }
  }

  private static func gradient(_ id: Attribute, _ colors: [RGBA], from start: Point, to end: Point)
    -> SVGElement
  {
    let stops = colors.enumerated().map { index, color in
      let offset = Double(index) / Double(max(1, colors.count - 1))
      let alpha = opacity(color.alpha, as: "stop-opacity")
      return SVGElement("stop", [("offset", offset.svg), ("stop-color", color.hex), alpha])
    }

    let line: [Attribute] = [
      ("x1", start.x.svg), ("y1", start.y.svg), ("x2", end.x.svg), ("y2", end.y.svg),
    ]
    return SVGElement("linearGradient", [id, ("gradientUnits", "userSpaceOnUse")] + line, stops)
  }

  // MARK: Images

  mutating func element(for placed: PlacedImage) -> SVGElement? {
    let bitmap = placed.image.bitmap
    guard !placed.frame.isEmpty, !bitmap.pixels.isEmpty else { return nil }

    // The tint's alpha goes on the `use` element, so one copy serves every strength of a colour.
    let solidTint = placed.tint.map { RGBA(red: $0.red, green: $0.green, blue: $0.blue) }
    let definition = Definition.image(ObjectIdentifier(placed.image), tint: solidTint)
    let image = reference(to: definition, named: "image") { id in
      Self.image(id, solidTint.map(bitmap.tinted) ?? bitmap)
    }

    let placement = Transform.mapping(bitmap.bounds, to: placed.frame)
    let opacity = Self.opacity(placed.tint?.alpha ?? 1)
    return SVGElement("use", [("xlink:href", image), placement.attribute, opacity])
  }

  private static func image(_ id: Attribute, _ bitmap: Bitmap) -> SVGElement {
    let isLarge = bitmap.pixels.count >= PNG.largeImage
    let file = isLarge ? PNG.encode(bitmap) : PNG.encodeCompactly(bitmap)
    let attributes: [Attribute] = [
      id,
      ("width", String(bitmap.width)),
      ("height", String(bitmap.height)),
      ("preserveAspectRatio", "none"),
      ("xlink:href", "data:image/png;base64," + file.base64),
    ]
    return SVGElement("image", attributes)
  }
}
