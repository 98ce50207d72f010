import CCairo
import PlatterCore
import PlatterPicture

/// Shapes without their colour, such as a letter, an icon or a clip. Cairo rasterises a silhouette
/// once, into a coverage mask called a `Stencil`. The stencil is cached, and is reused wherever the
/// same silhouette is drawn again.
struct Silhouette: Hashable, Sendable {
  private struct Part: Hashable, Sendable {
    let path: Path
    let style: Shape.Style
    var transform = Transform.identity
    /// Whether this part is cut out of the parts before it.
    var erases = false

    /// Hashing a whole path would take longer than drawing its stencil. `==` does compare whole
    /// paths, but is quick because equal paths mostly share their memory.
    func hash(into hasher: inout Hasher) {
      hasher.combine(path.elements.count)
      hasher.combine(path.elements.first)
    }
  }

  /// The key of the cache, which holds all that a stencil depends on.
  private struct Request: Hashable, Sendable {
    let silhouette: Silhouette
    let toMask: Transform
    let width: Int
    let height: Int
  }

  /// The cache holds about 24 MiB. An entry's size is a rough count of its bytes.
  private static let stencils = Memo<Request, Stencil>(capacity: 24 << 20) { request, stencil in
    let elementCount = request.silhouette.parts.reduce(0) { $0 + $1.path.elements.count }
    let overhead = 300
    let bytesPerRun = 12
    let pathBytes = elementCount * MemoryLayout<Path.Element>.stride
    return overhead + pathBytes + stencil.runCount * bytesPerRun
  }
  /// Cairo rounds a coordinate to this many steps per pixel. Offsets are rounded in the same way,
  /// so that more requests are equal.
  private static let subpixelPositions = 256.0

  private var parts: [Part] = []

  init(_ path: Path, _ style: Shape.Style = .fill) {
    parts = [Part(path: path, style: style)]
  }

  private init() {}

  /// The group's children and erasers as one silhouette, without the group's own transform. An
  /// eraser is a shape that is cut out of its group. Nil unless the group holds only shapes, all of
  /// one opaque colour, as an icon does.
  static func of(_ group: Group) -> (silhouette: Silhouette, color: RGBA)? {
    var silhouette = Silhouette()
    var color: RGBA?
    guard silhouette.add(contentOf: group, .identity, color: &color), let color else { return nil }
    return (silhouette, color)
  }

  /// Appends the group's shapes as parts, and sets `color` to their colour. Returns false if the
  /// group holds anything that a silhouette cannot.
  private mutating func add(contentOf group: Group, _ transform: Transform, color: inout RGBA?)
    -> Bool
  {
    // An erasing part is cut out of all the parts before it, but an eraser must affect only its own
    // group. So a group with erasers can be added only while there are no parts yet.
    let wouldEraseOtherGroups = !group.erasers.isEmpty && !parts.isEmpty
    guard group.clip == nil, group.vibrancy == nil, !wouldEraseOtherGroups else { return false }

    for child in group.children {
      switch child {
      case .shape(let shape):
        guard case .color(let shapeColor) = shape.paint, shapeColor.alpha == 1 else { return false }
        guard color == nil || color == shapeColor else { return false }
        color = shapeColor
        parts.append(Part(path: shape.path, style: shape.style, transform: transform))
      case .group(let inner):
        let toOuter = inner.transform.then(transform)
        guard inner.opacity == 1, add(contentOf: inner, toOuter, color: &color) else {
          return false
        }
      case .text, .image, .effect:
        return false
      }
    }

    for eraser in group.erasers {
      parts.append(Part(path: eraser.path, style: eraser.style, transform: transform, erases: true))
    }
    return true
  }

  /// The pixels within `limits` that the silhouette may touch. Nil when there are none.
  func area(_ toCanvas: Transform, within limits: Rect) -> PixelRect? {
    var bounds: Rect?
    for part in parts where !part.erases {
      let transform = part.transform.then(toCanvas)
      var partBounds = transform.apply(part.path.bounds)
      if case .stroke(let width) = part.style {
        // One pixel is added, because Cairo flattens a curve into lines that stray a little from
        // it.
        partBounds = partBounds.grown(by: width * transform.scaleFactor / 2 + 1)
      }
      bounds = bounds?.union(partBounds) ?? partBounds
    }
    return bounds.flatMap { PixelRect(covering: $0.intersection(limits)) }
  }

  /// The stencil of the part that lies in `area`.
  func stencil(_ toCanvas: Transform, in area: PixelRect) throws(Failure) -> Stencil {
    var toMask = toCanvas
    toMask.tx = (toCanvas.tx - Double(area.x)).snapped(to: Self.subpixelPositions)
    toMask.ty = (toCanvas.ty - Double(area.y)).snapped(to: Self.subpixelPositions)

    let request = Request(silhouette: self, toMask: toMask, width: area.width, height: area.height)
    var stencil = try Self.stencils.value(for: request) { () throws(Failure) in
      try Self.draw(request)
    }
    stencil.area = area
    return stencil
  }

  private static func draw(_ request: Request) throws(Failure) -> Stencil {
    let width = request.width
    let height = request.height
    let surface = cairo_image_surface_create(CAIRO_FORMAT_A8, Int32(width), Int32(height))
    defer { cairo_surface_destroy(surface) }

    let canvas = Canvas(surface: surface, size: Size(Double(width), Double(height)))
    for part in request.silhouette.parts {
      let operation = part.erases ? CAIRO_OPERATOR_DEST_OUT : CAIRO_OPERATOR_OVER
      cairo_set_operator(canvas.context, operation)
      let shape = Shape(part.path, .color(.black), part.style)
      canvas.drawWithCairo(shape, part.transform.then(request.toMask))
    }

    cairo_surface_flush(surface)
    guard canvas.problem == nil, let mask = cairo_image_surface_get_data(surface) else {
      throw canvas.problem ?? Failure(cannotDraw: "out of memory")
    }
    let bytesPerRow = Int(cairo_image_surface_get_stride(surface))
    return Stencil(mask: mask, width: width, height: height, bytesPerRow: bytesPerRow)
  }
}
