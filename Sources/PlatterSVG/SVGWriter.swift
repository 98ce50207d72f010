import PlatterCore
import PlatterPicture

/// Turns nodes into elements, and gathers the definitions that they share.
struct SVGWriter {
  /// Something that is defined once, however often it is used.
  enum Definition: Hashable {
    case clip(Path)
    case glyph(Path)
    case gradient(Paint)
    case image(ObjectIdentifier, tint: RGBA?)
  }

  let mode: SVGExporter.TextMode
  var ids = Identifiers()
  private(set) var definitions: [SVGElement] = []
  private var known: [Definition: String] = [:]

  init(mode: SVGExporter.TextMode) { self.mode = mode }

  mutating func elements(for nodes: [Node]) -> [SVGElement] {
    nodes.compactMap { node in
      switch node {
      case .group(let group): element(for: group)
      case .shape(let shape): element(for: shape)
      case .text(let run): element(for: run)
      case .image(let placed): element(for: placed)
      case .effect: nil
      }
    }
  }

  /// `#id` of a definition, which is made from its id the first time.
  mutating func reference(
    to definition: Definition, named name: String, make: (SVGElement.Attribute) -> SVGElement
  ) -> String {
    if let id = known[definition] { return "#" + id }
    let id = ids.make(from: name)
    known[definition] = id
    definitions.append(make(("id", id)))
    return "#" + id
  }

  private mutating func element(for group: Group) -> SVGElement? {
    // Nothing of these shows, and viewers disagree about what to do with them.
    guard group.transform.scaleFactor > 1e-6, group.clip?.isEmpty != true else { return nil }
    let attributes: [SVGElement.Attribute] = [
      ("id", group.name.map { ids.make(from: $0) }), ("data-name", group.name.map(Markup.escaped)),
      group.transform.attribute, Self.opacity(group.opacity),
      ("clip-path", group.clip.map { "url(\(clip($0)))" }),
      ("mask", group.erasers.isEmpty ? nil : "url(\(mask(for: group)))"),
    ]
    return SVGElement("g", attributes, elements(for: group.children))
  }

  private mutating func clip(_ path: Path) -> String {
    reference(to: .clip(path), named: "clip") { id in
      SVGElement("clipPath", [id], [SVGElement("path", [path.attribute])])
    }
  }

  /// White over the children, and black where the erasers cut.
  private mutating func mask(for group: Group) -> String {
    let area = (Self.bounds(of: group.children) ?? .zero).grown(by: 2).attributes
    let holes = group.erasers.map { element(for: Shape($0.path, .color(.black), $0.style)) }
    let id = ids.make(from: "mask")
    definitions.append(
      SVGElement(
        "mask", [("id", id), ("maskUnits", "userSpaceOnUse")] + area,
        [SVGElement("rect", area + [("fill", RGBA.white.hex)])] + holes))
    return "#" + id
  }

  /// A rect that holds all the ink of the nodes.
  private static func bounds(of nodes: [Node]) -> Rect? {
    let rects = nodes.compactMap { node -> Rect? in
      switch node {
      case .group(let group):
        return (group.clip?.bounds ?? bounds(of: group.children)).map(group.transform.apply)
      case .shape(let shape):
        guard case .stroke(let width) = shape.style else { return shape.path.bounds }
        return shape.path.bounds.grown(by: width / 2)
      case .text(let run):
        return Rect(origin: run.origin, size: Size(run.width, 0)).grown(by: run.size * 2)
      case .image(let placed): return placed.frame
      case .effect: return nil
      }
    }
    return Rect(around: rects)
  }
}
