import CCairo
import PlatterCore
import PlatterPicture

/// Shapes without their colour, such as a letter, an icon or a clip. Cairo turns a silhouette into
/// a `Stencil` once, and the stencil then serves wherever the same silhouette is drawn again.
struct Silhouette: Hashable, Sendable {
  private struct Part: Hashable, Sendable {
    let path: Path
    let style: Shape.Style
    var transform = Transform.identity
    /// Whether it is cut out of the parts before it.
    var erases = false

    /// Hashing a whole path would take longer than drawing its stencil. Comparing is quick, because
    /// equal paths mostly share their memory.
    func hash(into hasher: inout Hasher) {
      hasher.combine(path.elements.count)
      hasher.combine(path.elements.first)
    }
  }

  /// All that a stencil depends on.
  private struct Request: Hashable, Sendable {
    let silhouette: Silhouette
    let toMask: Transform
    let width: Int
    let height: Int
  }

  /// The sizes are rough counts of bytes.
  private static let stencils = Memo<Request, Stencil>(capacity: 24 << 20) { request, stencil in
    let elementCount = request.silhouette.parts.reduce(0) { $0 + $1.path.elements.count }
    return 300 + elementCount * MemoryLayout<Path.Element>.stride + stencil.runCount * 12
  }
  /// Cairo keeps a point to this fraction of a pixel.
  private static let placesInAPixel = 256.0

  private var parts: [Part] = []

  init(_ path: Path, _ style: Shape.Style = .fill) {
    parts = [Part(path: path, style: style)]
  }

  private init() {}

  /// The group's children and erasers as one silhouette, before the group's own transform. Nil
  /// unless it holds only shapes, all of one opaque colour, as an icon does.
  static func of(_ group: Group) -> (silhouette: Silhouette, color: RGBA)? {
    var silhouette = Silhouette()
    var color: RGBA?
    guard silhouette.add(contentOf: group, .identity, color: &color), let color else { return nil }
    return (silhouette, color)
  }

  /// Returns false at anything that a silhouette cannot hold.
  private mutating func add(contentOf group: Group, _ transform: Transform, color: inout RGBA?)
    -> Bool
  {
    // An eraser is cut out of all the parts before it, so they must all be its own group's.
    guard group.clip == nil, group.vibrancy == nil, group.erasers.isEmpty || parts.isEmpty else {
      return false
    }

    for child in group.children {
      switch child {
      case .shape(let shape):
        guard case .color(let own) = shape.paint, own.alpha == 1, own == color ?? own else {
          return false
        }
        color = own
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

  /// The pixels within `limits` that it may touch. Nil when there are none.
  func area(_ toCanvas: Transform, within limits: Rect) -> PixelRect? {
    var bounds: Rect?
    for part in parts where !part.erases {
      let transform = part.transform.then(toCanvas)
      var own = transform.apply(part.path.bounds)
      if case .stroke(let width) = part.style {
        // The spare pixel is for the straight pieces that stand for a curve, which stray a little.
        own = own.grown(by: width * transform.scaleFactor / 2 + 1)
      }
      bounds = bounds?.union(own) ?? own
    }
    return bounds.flatMap { PixelRect(covering: $0.intersection(limits)) }
  }

  /// The stencil of the part that lies in `area`.
  func stencil(_ toCanvas: Transform, in area: PixelRect) throws(Failure) -> Stencil {
    var toMask = toCanvas
    toMask.tx = (toCanvas.tx - Double(area.x)).snapped(to: Self.placesInAPixel)
    toMask.ty = (toCanvas.ty - Double(area.y)).snapped(to: Self.placesInAPixel)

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
