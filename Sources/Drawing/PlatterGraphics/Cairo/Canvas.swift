import CCairo
import PlatterCore
import PlatterPicture

/// The drawing state that nodes inherit from the groups around them: the transform and the clip.
struct Placement {
  /// Maps the nodes to the canvas.
  var transform: Transform
  /// The bounds of the clip, on the canvas.
  var visible: Rect
  /// The clip's exact shape. Nil when the clip is just the rect `visible`.
  var clip: ShapedClip?
  /// If the canvas will be blurred after it is drawn, this is the blur's standard deviation in the
  /// canvas's pixels. Otherwise it is 0.
  var laterBlurSigma = 0.0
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
  /// menu's background. "Vibrant" text and shapes on that surface take on some of this image's
  /// colour.
  var lastMaterial: EffectImage?
  /// Why a part of the picture could not be drawn, if that has happened.
  var failure: Failure?

  /// The part of the canvas that is output.
  var viewport: Rect
  /// How many of the effects still to be drawn will read the canvas's pixels, as frosted glass
  /// does. Once none is left, nothing outside the viewport needs to be drawn.
  var canvasReadersLeft = 0
  /// Set while the canvas is solid, which means that every pixel has this one value. The memory is
  /// not filled until `writeSolidPixels` is called. Filling it is often needless, because the next
  /// image may replace every pixel, and a material can work from this value alone.
  private(set) var solidPixel: UInt32?

  /// The memory that is drawn on. Nil unless the canvas is a `Bitmap`.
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
    solidPixel = pixels == nil ? nil : 0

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
      defer { canvas.writeSolidPixels() }
      return body(canvas)
    }
  }

  /// Draws the nodes on a new, transparent bitmap.
  static func bitmap(
    of nodes: [Node], _ transform: Transform, width: Int, height: Int, laterBlurSigma: Double = 0
  ) -> Bitmap {
    var bitmap = Bitmap(unsetWidth: width, height: height)
    draw(on: &bitmap) { canvas in
      let place = Placement(
        transform: transform, visible: canvas.bounds, laterBlurSigma: laterBlurSigma)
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

  /// Whether pixels may be written straight to the canvas, bypassing Cairo. That needs a bitmap,
  /// with no layer open.
  func canWriteDirectly(_ place: Placement) -> Bool { pixels != nil && place.layerPixels == 0 }

  /// The part of the canvas that will be output or read.
  private var needed: Rect { canvasReadersLeft > 0 ? bounds : viewport }

  /// Whether any of a rect, in the nodes' coordinates, has to be drawn.
  func needs(_ rect: Rect, _ place: Placement) -> Bool {
    place.transform.apply(rect).intersection(needed).overlaps(place.visible)
  }

  /// The pixels of `rect` that have to be drawn, or nil if there are none. `rect` is in the
  /// canvas's coordinates.
  func neededPixels(of rect: Rect, _ place: Placement) -> PixelRect? {
    PixelRect(covering: rect.intersection(needed).intersection(place.visible))
  }

  /// Whether filling `area` would overwrite every pixel that is needed.
  func isWhollyCovered(by area: PixelRect, _ place: Placement) -> Bool {
    place.clip == nil && area.rect.contains(needed)
  }

  /// Shows `body` what is drawn so far, apart from layers that are still open. Nil for a PDF.
  func read<Result>(_ body: (PixelView) -> Result?) -> Result? {
    guard let pixels else { return nil }

    writeSolidPixels()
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

    if replacingAll { solidPixel = nil } else { writeSolidPixels() }
    cairo_surface_flush(cairo_get_target(context))
    body(pixels, Int(bounds.width))
    cairo_surface_mark_dirty(cairo_get_target(context))
  }

  /// Blends a colour into `solidPixel`, without writing to memory. Returns false, and does nothing,
  /// unless the canvas is solid and `rect` covers all of it. `rect` is in the nodes' coordinates.
  func blendIntoSolidCanvas(with pixel: UInt32, in rect: Rect, _ place: Placement) -> Bool {
    guard let beneath = solidPixel, canWriteDirectly(place), place.clip == nil else { return false }

    let covered = place.transform.apply(rect).intersection(place.visible)
    guard place.transform.isUpright, PixelRect(exactly: covered)?.rect == bounds else {
      return false
    }
    solidPixel = SpacedPixel(pixel).over(beneath)
    return true
  }

  /// If the canvas is still solid, fills its memory with `solidPixel`. This must be called before
  /// anything is blended with the canvas.
  func writeSolidPixels() {
    guard let solidPixel, let area = PixelRect(covering: needed) else { return }

    write(replacingAll: true) { pixels, width in
      for y in area.y..<area.maxY {
        (pixels + y * width + area.x).update(repeating: solidPixel, count: area.width)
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
  /// Whether the transform neither rotates nor shears.
  var isUpright: Bool { b == 0 && c == 0 }
}

extension Failure {
  init(cannotDraw reason: String, hint: String? = nil) {
    self.init("cannot draw the picture: \(reason)", hint: hint)
  }
}
