import CCairo
import PlatterCore
import PlatterPicture

// Draws images. An image is first averaged down, if it is much larger than it is shown. It is then
// drawn in the first of these ways that can handle it, from the quickest to the slowest:
//
// 1. Its pixels are written straight to the canvas, without Cairo.
// 2. The `Enlarger` makes a copy of the final size, and Cairo paints that copy.
// 3. Cairo both resamples and paints the image.
//
// In a PDF, the image is embedded at its full resolution instead.
extension Canvas {
  /// The most pixels that an enlarged copy of an image may have. A larger copy would not stay in
  /// the processor's cache.
  private static let largestCopy = 500_000
  /// `CAIRO_FILTER_GOOD` is slow, and improves only small, sharp images such as emoji. So it is
  /// used only for an image that has fewer pixels than the first limit, and is scaled down by more
  /// than the second.
  private static let mostPixelsForGoodFilter = 100_000
  private static let leastReductionForGoodFilter = 1.55

  func draw(_ placed: PlacedImage, _ place: Placement) {
    guard needs(placed.frame, place) else { return }
    if let pdf { return embed(placed, in: pdf, place) }

    let source = placed.reduced(for: place)
    guard let toImage = place.toPixels(source.bitmap.bounds, drawnIn: source.frame) else { return }

    if placed.tint == nil {
      if drawDirectly(source.bitmap, toImage: toImage, as: placed, place) { return }
      if paintEnlargedCopy(of: source.bitmap, toImage: toImage, as: placed, place) { return }
    }
    paint(source.bitmap, toImage: toImage, as: placed, place)
  }

  /// A PDF keeps every pixel of an image, as it may be shown at any size.
  private func embed(_ placed: PlacedImage, in pdf: PDFResources, _ place: Placement) {
    let bitmap = placed.image.bitmap
    if let tint = placed.tint {
      // The tint is applied here, because Cairo's PDF ignores the colour of a mask with hard edges.
      embed(PlacedImage(Image(bitmap.tinted(tint)), in: placed.frame), in: pdf, place)
    } else if let standIn = pdf.standIns.surface(for: placed.image) {
      paint(standIn: standIn, in: placed.frame, place)
    } else if let toImage = place.toPixels(bitmap.bounds, drawnIn: placed.frame) {
      paint(bitmap, toImage: toImage, as: placed, place)
    }
  }

  /// Writes the image straight to the canvas. That works for an image that has only one colour, for
  /// an opaque image at its own size, and for an enlarged image. Returns false if Cairo must draw
  /// the image instead.
  private func drawDirectly(
    _ bitmap: Bitmap, toImage: Transform, as placed: PlacedImage, _ place: Placement
  ) -> Bool {
    let shown = place.transform.apply(placed.frame).intersection(place.visible)
    let isPixelAligned = toImage.isUpright && PixelRect(exactly: shown) != nil
    guard canWriteDirectly(place), isPixelAligned, let area = neededPixels(of: shown, place) else {
      return false
    }

    if let pixel = bitmap.solidPixel {
      fill(stencil(over: area, place), within: area, with: pixel)
      return true
    }
    if toImage.isWholePixelShift, place.clip == nil, placed.image.isOpaque {
      return copy(bitmap, toImage: toImage, to: area, place)
    }

    let isDrawn = bitmap.read { pixels in
      guard let enlarger = Enlarger(pixels, toImage: toImage, area: area) else { return false }

      let stencil = stencil(over: area, place)
      write(replacingAll: enlarger.isOpaque && isWhollyCovered(by: area, place)) { canvas, width in
        enlarger.draw(through: stencil, onto: canvas, width: width)
      }
      return true
    }
    return isDrawn == true
  }

  /// Copies rows of the bitmap to `area`. Returns false if the bitmap does not fill the area.
  private func copy(_ bitmap: Bitmap, toImage: Transform, to area: PixelRect, _ place: Placement)
    -> Bool
  {
    var part = area
    part.x += toImage.tx.rounded().saturatedInt
    part.y += toImage.ty.rounded().saturatedInt
    guard bitmap.bounds.contains(part.rect) else { return false }

    _ = bitmap.read { source in
      write(replacingAll: isWhollyCovered(by: area, place)) { canvas, width in
        for row in 0..<area.height {
          let sourceRow = source.base + (part.y + row) * source.width + part.x
          let canvasRow = canvas + (area.y + row) * width + area.x
          canvasRow.update(from: sourceRow, count: area.width)
        }
      }
    }
    return true
  }

  /// Cairo copies pixels much faster than it enlarges them, so it is given a copy that is already
  /// enlarged. Returns false if the `Enlarger` cannot make one.
  private func paintEnlargedCopy(
    of bitmap: Bitmap, toImage: Transform, as placed: PlacedImage, _ place: Placement
  ) -> Bool {
    let shown = place.transform.apply(placed.frame).intersection(place.visible)
    guard let area = PixelRect(covering: shown), area.pixelCount <= Self.largestCopy else {
      return false
    }

    let corner = area.rect.origin
    let copyArea = PixelRect(x: 0, y: 0, width: area.width, height: area.height)
    let copyToImage = Transform.translation(corner).then(toImage)
    let isDrawn = bitmap.read { pixels in
      guard let enlarger = Enlarger(pixels, toImage: copyToImage, area: copyArea) else {
        return false
      }

      var copy = Bitmap(width: area.width, height: area.height)
      enlarger.draw(through: Stencil(filling: copyArea), onto: &copy.pixels, width: area.width)
      paint(copy, toImage: .translation(corner * -1), as: placed, place)
      return true
    }
    return isDrawn == true
  }

  /// Has Cairo draw the bitmap, within the frame and in the tint of `placed`.
  private func paint(
    _ bitmap: Bitmap, toImage: Transform, as placed: PlacedImage, _ place: Placement
  ) {
    writeSolidPixels()
    _ = bitmap.read { pixels in
      let surface = sourceSurface(of: pixels)
      let pattern = cairo_pattern_create_for_surface(surface)
      defer {
        cairo_pattern_destroy(pattern)
        cairo_surface_destroy(surface)
      }

      var matrix = cairo_matrix_t(toImage)
      cairo_pattern_set_matrix(pattern, &matrix)
      cairo_pattern_set_extend(pattern, CAIRO_EXTEND_PAD)
      cairo_pattern_set_filter(pattern, Self.filter(for: bitmap, toImage: toImage))

      cairo_save(context)
      defer { cairo_restore(context) }
      clip(to: Path(placed.frame), place.transform)
      if let tint = placed.tint {
        setColor(tint)
        cairo_mask(context, pattern)
      } else {
        cairo_set_source(context, pattern)
        cairo_paint(context)
      }
    }
  }

  /// Paints a stand-in: a small surface that `PDFUpdate` later replaces with a large image. The
  /// stand-in does not get `CAIRO_EXTEND_PAD`, as Cairo would then write a padded copy instead.
  private func paint(standIn: OpaquePointer, in frame: Rect, _ place: Placement) {
    let side = Double(PDFUpdate.standInSide)
    guard let toImage = place.toPixels(Rect(0, 0, side, side), drawnIn: frame) else { return }

    var matrix = cairo_matrix_t(toImage)
    cairo_set_source_surface(context, standIn, 0, 0)
    cairo_pattern_set_matrix(cairo_get_source(context), &matrix)
    cairo_paint(context)
  }

  /// A surface from which Cairo can paint the pixels. When the canvas is a bitmap, the surface
  /// borrows them. A PDF is written only after the drawing, so its surface holds a copy.
  private func sourceSurface(of pixels: PixelView) -> OpaquePointer? {
    guard pdf != nil else {
      return Self.surface(over: pixels.base, width: pixels.width, height: pixels.height)
    }

    let copy = cairo_image_surface_create(
      CAIRO_FORMAT_ARGB32, Int32(pixels.width), Int32(pixels.height))
    if let data = cairo_image_surface_get_data(copy) {
      memcpy(data, pixels.base, pixels.width * pixels.height * 4)
    }
    cairo_surface_mark_dirty(copy)
    return copy
  }

  private static func filter(for bitmap: Bitmap, toImage: Transform) -> cairo_filter_t {
    if toImage.isWholePixelShift { return CAIRO_FILTER_NEAREST }

    let isSmall = bitmap.pixels.count < mostPixelsForGoodFilter
    let isMuchReduced = toImage.scaleFactor > leastReductionForGoodFilter
    return isSmall && isMuchReduced ? CAIRO_FILTER_GOOD : CAIRO_FILTER_BILINEAR
  }
}

extension Placement {
  /// Maps the canvas to the pixels of an image that is drawn in `frame`. Nil if the frame has no
  /// area on the canvas.
  fileprivate func toPixels(_ pixels: Rect, drawnIn frame: Rect) -> Transform? {
    Transform.mapping(pixels, to: frame).then(transform).inverse
  }
}

extension Image {
  private struct OpacityQuestion: Equatable {}

  /// The image caches this answer, because finding it reads every pixel.
  fileprivate var isOpaque: Bool { answer(to: OpacityQuestion()) { bitmap.isOpaque } }
}

extension Transform {
  /// Whether the transform only moves by whole pixels, apart from errors too small to be seen.
  fileprivate var isWholePixelShift: Bool {
    let scaleTolerance = 1e-5
    let offsetTolerance = 0.05
    let keepsSize = abs(a - 1) < scaleTolerance && abs(d - 1) < scaleTolerance
    let movesByWholePixels =
      abs(tx - tx.rounded()) < offsetTolerance && abs(ty - ty.rounded()) < offsetTolerance
    return keepsSize && movesByWholePixels
  }
}

extension cairo_matrix_t {
  init(_ map: Transform) {
    self.init(xx: map.a, yx: map.b, xy: map.c, yy: map.d, x0: map.tx, y0: map.ty)
  }
}

extension Bitmap {
  /// The bitmap's silhouette in one colour. Each pixel's alpha is multiplied by the colour's.
  func tinted(_ color: RGBA) -> Bitmap {
    let ink = SIMD4<Float>(SIMD4(color.blue, color.green, color.red, 1) * color.alpha)
    // A pixel's top byte is its alpha.
    let tinted = pixels.map { pixel in pack(ink * Float(pixel >> 24)) }
    return Bitmap(width: width, height: height, pixels: tinted)
  }
}

extension PlacedImage {
  /// The pixels, averaged down until the image is less than twice as large as it is shown. A
  /// bilinear filter would skip some pixels of a larger image.
  fileprivate func reduced(for place: Placement) -> (bitmap: Bitmap, frame: Rect) {
    let full = image.bitmap
    let shown = place.transform.apply(frame)
    let sizeRatio = min(Double(full.width) / shown.width, Double(full.height) / shown.height)
    // The tiny addition keeps a ratio such as 1.9999999 from being rounded down to 1.
    let factor = (sizeRatio + 1e-6).saturatedInt.clamped(1, max(full.width, full.height))
    guard factor > 1 else { return (full, frame) }

    // The image caches its reduction, and runs the closure only if it has none for this factor.
    let bitmap = image.reduced(by: factor) { $0.reduced(by: factor) }
    // The reduced size is rounded up to whole pixels, so the frame grows to match.
    let size = Size(
      frame.width * Double(bitmap.width * factor) / Double(full.width),
      frame.height * Double(bitmap.height * factor) / Double(full.height))
    return (bitmap, Rect(origin: frame.origin, size: size))
  }
}
