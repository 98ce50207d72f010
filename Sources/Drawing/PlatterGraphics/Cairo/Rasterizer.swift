// PlatterGraphics turns a `Picture` into pixels and files, and image files into pixels.
//
// In `Cairo`, the `Rasterizer` draws a picture on a `Canvas`. The Cairo library fills the shapes. A
// shape that recurs, such as a letter, is cached as a coverage mask called a `Stencil`. Platter
// works out blurs, shadows and glass itself, as small images. For a vector file the picture is
// first baked, which puts those images in place of its effects, and the `VisibilityFilter` then
// removes what does not show. The `PDFExporter`, or the `SVGExporter` in `SVG`, writes what is
// left.
//
// `Codecs` holds the encoders and decoders of image and video files.

import PlatterCore
import PlatterPicture

/// Turns a picture into pixels. A picture's stage is the area from which its effects take colours,
/// and its viewport is the area that ends up in the image. The viewport may crop the stage.
package enum Rasterizer {
  package static func bitmap(of picture: Picture) throws(Failure) -> Bitmap {
    var bitmap = Bitmap.empty
    try draw(picture, into: &bitmap)
    return bitmap
  }

  /// Draws the picture into `bitmap` and reuses its memory, because the page faults of newly
  /// allocated memory cost more than the drawing.
  package static func draw(_ picture: Picture, into bitmap: inout Bitmap) throws(Failure) {
    bitmap = try raster(of: picture, on: &bitmap).bitmap
  }

  /// Draws on `canvas`, whose memory is reused if it has the size of the picture's stage.
  package static func raster(of picture: Picture, on canvas: inout Bitmap) throws(Failure) -> Raster
  {
    let picture = picture.withDrawableStage
    try onCanvas(for: picture, in: &canvas) { canvas, place in
      canvas.viewport = picture.pixelViewport.rect
      canvas.draw(picture.nodes, place)
    }
    return Raster(canvas: canvas, viewport: picture.pixelViewport)
  }

  /// The picture with each effect replaced by an image. It still holds what is covered or cropped,
  /// so it must pass through the `VisibilityFilter` before it is written to a file.
  package static func baked(_ picture: Picture) throws(Failure) -> Picture {
    var scratch = Bitmap.empty
    return try baked(picture, scratch: &scratch)
  }

  /// As `baked(_:)`. Effects need the pixels beneath them, so the picture is drawn on `scratch`.
  package static func baked(_ picture: Picture, scratch: inout Bitmap) throws(Failure) -> Picture {
    var baked = picture
    try onCanvas(for: picture.withDrawableStage, in: &scratch) { canvas, place in
      // No pixel is output, so the viewport is empty. The canvas then draws only while some effect
      // still has to read it.
      canvas.viewport = .zero
      baked.nodes = canvas.bake(picture.nodes, place)
    }
    return baked
  }

  /// Gives `body` a canvas for the picture, whose pixels are those of `bitmap`.
  private static func onCanvas(
    for picture: Picture, in bitmap: inout Bitmap, _ body: (Canvas, Placement) -> Void
  ) throws(Failure) {
    let area = picture.drawnArea
    if let reason = picture.refusal(toDraw: picture.viewport) ?? picture.refusal(toDraw: area) {
      throw Failure(cannotDraw: reason, hint: "change the scale or the size")
    }

    let size = picture.canvasSize
    if bitmap.width != size.width || bitmap.height != size.height {
      // The old pixels are freed first, so that two large bitmaps are never held at once.
      bitmap = .empty
      bitmap = Bitmap(unsetWidth: size.width, height: size.height)
    }

    let toCanvas = Transform.translation(area.origin * -1).then(.scale(picture.scale))
    let stage = toCanvas.apply(picture.stage)
    let problem = Canvas.draw(on: &bitmap, stage: stage) { canvas in
      canvas.canvasReadersLeft = picture.nodes.canvasReaderCount
      body(canvas, Placement(transform: toCanvas, visible: canvas.bounds))
      return canvas.problem
    }
    if let problem { throw problem }
  }
}

/// A drawn picture: the whole canvas, and the viewport within it. A crop can be encoded from here
/// without first being copied out.
package struct Raster {
  /// The pixels outside the viewport are undefined.
  fileprivate let canvas: Bitmap
  fileprivate let viewport: PixelRect

  private var isCropped: Bool { viewport != canvas.area }

  package var bitmap: Bitmap { isCropped ? canvas.cropped(to: viewport) : canvas }

  /// A cropped picture gets a palette if it has few enough colours. A whole screen never does,
  /// because app stores ask for screenshots in RGB.
  package var png: [UInt8] {
    isCropped ? PNG.encodeWithPalette(canvas, in: viewport) : PNG.encode(canvas)
  }
}

extension Picture {
  /// In points, the greatest distance from which a blur or frosted glass takes a visible amount of
  /// colour.
  private static let effectReach = 120.0

  /// The canvas holds the whole stage even when the viewport crops it, so that a crop has exactly
  /// the pixels that the full picture has there.
  fileprivate var drawnArea: Rect { viewport.union(stage) }

  fileprivate var canvasSize: (width: Int, height: Int) {
    let size = drawnArea.size * scale
    return (
      width: max(pixelWidth, size.width.rounded().saturatedInt),
      height: max(pixelHeight, size.height.rounded().saturatedInt)
    )
  }

  /// Where the viewport lies on the canvas.
  fileprivate var pixelViewport: PixelRect {
    let corner = (viewport.origin - drawnArea.origin) * scale
    return PixelRect(
      x: corner.x.rounded().saturatedInt.clamped(0, canvasSize.width - pixelWidth),
      y: corner.y.rounded().saturatedInt.clamped(0, canvasSize.height - pixelHeight),
      width: pixelWidth,
      height: pixelHeight)
  }

  /// Why the area cannot be drawn at the picture's scale, or nil if it can.
  fileprivate func refusal(toDraw area: Rect) -> String? {
    let pixels = area.size * scale
    return Limits.refusal(width: pixels.width.rounded(), height: pixels.height.rounded())
  }

  /// The picture as it is, unless its stage has too many pixels to draw. The stage is then cut down
  /// to the viewport and a margin of `effectReach`.
  fileprivate var withDrawableStage: Picture {
    guard refusal(toDraw: drawnArea) != nil else { return self }

    var picture = self
    picture.stage = stage.intersection(viewport.grown(by: Self.effectReach).covering(scale: scale))
    return picture
  }
}

/// A pool of bitmaps whose memory can be drawn on again. It never holds more bitmaps than were in
/// use at once.
package struct SpareBitmaps: Sendable {
  private let bitmaps = Locked<[Bitmap]>([])

  package init() {}

  package func take() -> Bitmap { bitmaps.withLock { $0.popLast() } ?? .empty }

  package func give(_ bitmap: Bitmap) { bitmaps.withLock { $0.append(bitmap) } }

  /// Gives `body` a bitmap from the pool, and puts the bitmap back afterwards.
  package func lend<Result>(_ body: (inout Bitmap) throws(Failure) -> Result) throws(Failure)
    -> Result
  {
    var bitmap = take()
    defer { give(bitmap) }
    return try body(&bitmap)
  }
}

extension Bitmap {
  fileprivate static var empty: Bitmap { Bitmap(width: 0, height: 0) }
}
