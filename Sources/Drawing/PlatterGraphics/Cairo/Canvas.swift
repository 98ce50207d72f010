import CCairo
import PlatterCore
import PlatterPicture

/// Where nodes are drawn, given the groups around them.
struct Placement {
  /// Maps the nodes to the canvas.
  var transform: Transform
  /// The bounds of the clip, on the canvas.
  var visible: Rect
  /// Nil when the clip is exactly `visible`.
  var clip: ShapedClip?
  /// The sigma, in the canvas's pixels, of the blur that the canvas will get afterwards.
  var comingBlur = 0.0
  /// The number of pixels in all the layers that are open. A layer is a temporary bitmap for a
  /// group.
  var layerPixels = 0.0

  func shows(_ rect: Rect) -> Bool { transform.apply(rect).overlaps(visible) }
}

/// The owner of one Cairo context, which draws on a bitmap or into a PDF.
///
/// The context's matrix stays the identity. Points are mapped here instead, where they can be kept
/// within the range of Cairo's fixed-point numbers.
final class Canvas {
  /// In pixels. Coordinates are clamped to this, because Cairo's fixed-point numbers overflow at
  /// about twice this value.
  private static let farthest = 4_000_000.0
  /// In pixels, how far the straight pieces of a curve may stray from it.
  private static let curveTolerance = 0.15

  let context: OpaquePointer?
  let bounds: Rect
  /// The part of the canvas from which effects may take their colours.
  let stage: Rect
  /// Set when the canvas is a PDF.
  var pdf: PDFResources?
  /// The image of the last material that was drawn. A material is a translucent surface, such as a
  /// menu's background. "Vibrant" nodes that lie on it take their colours from this image.
  var lastMaterial: EffectImage?
  /// Why a part of the picture could not be drawn, if that has happened.
  var failure: Failure?

  /// The part of the canvas that is output.
  var viewport: Rect
  /// How many effects may still take colours from the canvas. Once none is left, nothing outside
  /// the viewport needs to be drawn.
  var readersLeft = 0
  /// Set while the whole canvas has this one colour. The pixels are then not yet written, because
  /// the next thing may replace them all, and a material needs none of them.
  private(set) var plainPixel: UInt32?

  /// Nil unless the canvas is a `Bitmap`.
  private let pixels: UnsafeMutablePointer<UInt32>?

  init(
    surface: OpaquePointer?, size: Size, stage: Rect? = nil,
    pixels: UnsafeMutablePointer<UInt32>? = nil
  ) {
    context = cairo_create(surface)
    bounds = Rect(size: size)
    self.stage = stage?.intersection(bounds) ?? bounds
    self.pixels = pixels
    viewport = bounds
    plainPixel = pixels == nil ? nil : 0

    cairo_set_tolerance(context, Self.curveTolerance)
    cairo_set_line_cap(context, CAIRO_LINE_CAP_ROUND)
    cairo_set_line_join(context, CAIRO_LINE_JOIN_ROUND)
  }

  deinit { cairo_destroy(context) }

  /// Gives `body` a clear canvas on the bitmap, whatever the bitmap held before.
  static func draw<Result>(
    on bitmap: inout Bitmap, stage: Rect? = nil, _ body: (Canvas) -> Result
  ) -> Result {
    let width = bitmap.width
    let height = bitmap.height
    return bitmap.pixels.withUnsafeMutableBufferPointer { buffer in
      let surface = Self.surface(over: buffer.baseAddress, width: width, height: height)
      defer {
        cairo_surface_finish(surface)
        cairo_surface_destroy(surface)
      }

      let size = Size(Double(width), Double(height))
      let canvas = Canvas(surface: surface, size: size, stage: stage, pixels: buffer.baseAddress)
      defer { canvas.writePlainPixels() }
      return body(canvas)
    }
  }

  /// The nodes alone, on a new bitmap.
  static func bitmap(
    of nodes: [Node], _ transform: Transform, width: Int, height: Int, comingBlur: Double = 0
  ) -> Bitmap {
    var bitmap = Bitmap(unsetWidth: width, height: height)
    draw(on: &bitmap) { canvas in
      let place = Placement(transform: transform, visible: canvas.bounds, comingBlur: comingBlur)
      canvas.draw(nodes, place)
    }
    return bitmap
  }

  /// A surface that borrows the pixels. The caller destroys it before they go away.
  static func surface(over pixels: UnsafePointer<UInt32>?, width: Int, height: Int)
    -> OpaquePointer?
  {
    let bytes = UnsafeMutableRawPointer(mutating: pixels)?.assumingMemoryBound(to: UInt8.self)
    return cairo_image_surface_create_for_data(
      bytes, CAIRO_FORMAT_ARGB32, Int32(width), Int32(height), Int32(width * 4))
  }

  /// What went wrong, if anything did. Cairo keeps its first error, so it is enough to ask once,
  /// after all the drawing.
  var problem: Failure? {
    let status = cairo_status(context)
    if status == CAIRO_STATUS_SUCCESS { return failure }
    return Failure(cannotDraw: String(cString: cairo_status_to_string(status)))
  }

  // MARK: Pixels

  /// Whether pixels may be written straight to the canvas, bypassing Cairo.
  func isDirect(_ place: Placement) -> Bool { pixels != nil && place.layerPixels == 0 }

  /// The part of the canvas that will be output or read.
  private var needed: Rect { readersLeft > 0 ? bounds : viewport }

  /// Whether any of a rect, in the nodes' coordinates, has to be drawn.
  func needs(_ rect: Rect, _ place: Placement) -> Bool {
    place.transform.apply(rect).intersection(needed).overlaps(place.visible)
  }

  /// The pixels that have to be drawn of a rect on the canvas. Nil when there are none.
  func neededPixels(of rect: Rect, _ place: Placement) -> PixelRect? {
    PixelRect(covering: rect.intersection(needed).intersection(place.visible))
  }

  /// Whether something that fills `area` is drawn on every pixel that is needed.
  func isWhollyCovered(by area: PixelRect, _ place: Placement) -> Bool {
    place.clip == nil && area.rect.contains(needed)
  }

  /// Shows `body` what is drawn so far, apart from layers that are still open. Nil for a PDF.
  func read<Result>(_ body: (PixelView) -> Result?) -> Result? {
    guard let pixels else { return nil }

    writePlainPixels()
    cairo_surface_flush(cairo_get_target(context))
    return body(PixelView(base: pixels, width: Int(bounds.width), height: Int(bounds.height)))
  }

  /// Lets `body` change the pixels without Cairo. `replacingAll` promises that `body` overwrites
  /// every pixel that is needed.
  func write(
    replacingAll: Bool = false,
    _ body: (_ pixels: UnsafeMutablePointer<UInt32>, _ width: Int) -> Void
  ) {
    guard let pixels else { return }

    if replacingAll { plainPixel = nil } else { writePlainPixels() }
    cairo_surface_flush(cairo_get_target(context))
    body(pixels, Int(bounds.width))
    cairo_surface_mark_dirty(cairo_get_target(context))
  }

  /// Lays a colour over a plain canvas without writing a pixel. Returns false unless the canvas is
  /// plain and `rect`, in the nodes' coordinates, covers all of it.
  func tintPlainCanvas(with pixel: UInt32, in rect: Rect, _ place: Placement) -> Bool {
    guard let beneath = plainPixel, isDirect(place), place.clip == nil else { return false }

    let covered = place.transform.apply(rect).intersection(place.visible)
    guard place.transform.isUpright, PixelRect(exactly: covered)?.rect == bounds else {
      return false
    }
    plainPixel = SpacedPixel(pixel).over(beneath)
    return true
  }

  /// Writes the pixels of a canvas that is still plain. This must be called before anything is
  /// blended with the canvas.
  func writePlainPixels() {
    guard let plainPixel, let area = PixelRect(covering: needed) else { return }

    write(replacingAll: true) { pixels, width in
      for y in area.y..<area.maxY {
        (pixels + y * width + area.x).update(repeating: plainPixel, count: area.width)
      }
    }
  }

  // MARK: Paths

  /// Adds to the path that the context will next fill, stroke or clip to.
  func add(_ path: Path, _ transform: Transform) {
    func mapped(_ point: Point) -> Point {
      let point = transform.apply(point)
      return Point(
        point.x.clamped(-Self.farthest, Self.farthest),
        point.y.clamped(-Self.farthest, Self.farthest))
    }

    for element in path.elements {
      switch element {
      case .move(let point):
        let point = mapped(point)
        cairo_move_to(context, point.x, point.y)
      case .line(let point):
        let point = mapped(point)
        cairo_line_to(context, point.x, point.y)
      case .curve(let first, let second, let end):
        let first = mapped(first)
        let second = mapped(second)
        let end = mapped(end)
        cairo_curve_to(context, first.x, first.y, second.x, second.y, end.x, end.y)
      case .close:
        cairo_close_path(context)
      }
    }
  }

  func clip(to path: Path, _ transform: Transform = .identity) {
    add(path, transform)
    cairo_set_fill_rule(context, CAIRO_FILL_RULE_WINDING)
    cairo_clip(context)
  }

  func setColor(_ color: RGBA) {
    cairo_set_source_rgba(context, color.red, color.green, color.blue, color.alpha)
  }
}

extension Transform {
  /// Whether it neither turns nor shears.
  var isUpright: Bool { b == 0 && c == 0 }
}

extension Failure {
  init(cannotDraw reason: String, hint: String? = nil) {
    self.init("cannot draw the picture: \(reason)", hint: hint)
  }
}
