import PlatterCore
import PlatterPicture

/// Erases the private pixels of an image. Resizing and compression spread a pixel's colour to its
/// neighbours, so those neighbours are erased too.
///
/// An erased area is filled with the colour of the *page*, the background around it. It may then get
/// a *cover*, the rounded bar that shows where something was redacted.
struct PixelRedaction: Equatable, Sendable {
  /// Where the whole image lies on the screen.
  let frame: Rect
  /// The private rects of the screen.
  let rects: [Rect]
  /// The device's pixels per point. An image at any other scale is taken to have been resized. This
  /// is nil for a vector image, which is never resampled.
  let deviceScale: Double?
  /// Without covers, the pixels only take the colour that is around them.
  let drawsCovers: Bool

  /// Resizing blends each pixel into its neighbours. The widest filter in common use, Lanczos,
  /// reaches this many pixels.
  private static let resizingReach = 3.0
  /// Scales that differ by less than this share are the same.
  private static let scaleTolerance = 0.001
  /// The colour around an area is read this many pixels outside of it.
  private static let pageDistance = 1.5
  /// The colour of an area that has nothing opaque around it.
  private static let plainGray: UInt32 = 0xff80_8080

  func applied(to image: Image) -> Image {
    let areas = areas(in: image)
    guard !areas.isEmpty else { return image }
    // The image caches the result, with this redaction as the key.
    return image.answer(to: self) { Image(redacted(image.bitmap, in: areas)) }
  }

  private func pixelsPerPoint(of bitmap: Bitmap) -> Double { Double(bitmap.width) / frame.width }

  /// The area to erase, in whole pixels, for each private rect that touches the image.
  private func areas(in image: Image) -> [Rect] {
    let bounds = image.bitmap.pixelBounds
    let toPixels = Transform.mapping(frame, to: bounds)
    let scale = pixelsPerPoint(of: image.bitmap)
    let isResized = deviceScale.map { abs(scale / $0 - 1) > Self.scaleTolerance } ?? false

    return rects.filter(frame.overlaps).map { rect in
      var area = toPixels.apply(rect).covering(scale: 1)
      if isResized { area = area.grown(by: Self.resizingReach) }
      // A format such as JPEG compresses pixels in blocks, and spreads each over its whole block.
      if let blocks = image.blocks { area = blocks.traces(of: area) }
      return area.covering(scale: 1).intersection(bounds)
    }
  }

  private func redacted(_ original: Bitmap, in areas: [Rect]) -> Bitmap {
    // Every area is cleared before any colour is read, since one area may lie beside another.
    var bitmap = original
    for area in areas { bitmap.replace(area, with: 0) }
    let pages = areas.map { area in Self.color(around: area, in: bitmap) }

    for (area, page) in zip(areas, pages) { bitmap.replace(area, with: page) }
    guard drawsCovers else { return bitmap }

    let scale = pixelsPerPoint(of: bitmap)
    for (area, page) in zip(areas, pages) {
      let cover = area.grown(by: (Cover.margin * scale).rounded(.up))
      let color = Cover.color(on: RGBA(page))
      bitmap.paint(RoundedRect(cover, radius: Cover.radius * scale), color)
    }
    return bitmap
  }

  private static func color(around area: Rect, in bitmap: Bitmap) -> UInt32 {
    let samples = PixelGrid.reading(bitmap, scale: 1) { grid in
      grid.samples(along: area.grown(by: pageDistance)).filter(\.isOpaquePixel)
    }
    return samples.isEmpty ? plainGray : DominantColor(samples).pixel
  }
}

extension Bitmap {
  fileprivate var pixelBounds: Rect { Rect(0, 0, Double(width), Double(height)) }

  /// Sets the pixels of an area, whose edges must lie between pixels.
  fileprivate mutating func replace(_ area: Rect, with pixel: UInt32) {
    let inside = area.intersection(pixelBounds)
    guard !inside.isEmpty else { return }

    let row = [UInt32](repeating: pixel, count: Int(inside.width))
    for y in Int(inside.minY)..<Int(inside.maxY) {
      let start = y * width + Int(inside.minX)
      pixels.replaceSubrange(start..<start + row.count, with: row)
    }
  }

  /// Fills a shape with an opaque colour. Its sides must lie between pixels.
  fileprivate mutating func paint(_ shape: RoundedRect, _ color: RGBA) {
    let frame = shape.rect
    let pixel = color.opaquePixel
    let cornerSide = shape.radius.rounded(.up)
    replace(frame.grown(x: -cornerSide, y: 0), with: pixel)
    replace(frame.grown(x: 0, y: -cornerSide), with: pixel)

    // That leaves a square at each corner. The round corner is the part of the square that lies
    // within one radius of the core.
    let core = frame.grown(by: -shape.radius)
    for left in [frame.minX, frame.maxX - cornerSide] {
      for top in [frame.minY, frame.maxY - cornerSide] {
        let corner = Rect(left, top, cornerSide, cornerSide).intersection(pixelBounds)
        paint(pixel, in: corner, within: shape.radius, of: core)
      }
    }
  }

  /// Paints the pixels of an area that lie within `radius` of `core`, with antialiasing.
  private mutating func paint(_ pixel: UInt32, in area: Rect, within radius: Double, of core: Rect)
  {
    guard !area.isEmpty else { return }

    for y in Int(area.minY)..<Int(area.maxY) {
      for x in Int(area.minX)..<Int(area.maxX) {
        let center = Point(Double(x) + 0.5, Double(y) + 0.5)
        let nearest = Point(
          center.x.clamped(core.minX, core.maxX), center.y.clamped(core.minY, core.maxY))
        let offset: Point = center - nearest
        let coverage = (radius + 0.5 - offset.length).clamped(0, 1)
        self[x, y] = self[x, y].mixedPixel(with: pixel, coverage)
      }
    }
  }
}

extension RGBA {
  /// The colour as 0xFFRRGGBB.
  fileprivate var opaquePixel: UInt32 {
    var pixel: UInt32 = 255
    for channel in [red, green, blue] {
      let level = (channel.clamped(0, 1) * 255).rounded()
      pixel = (pixel << 8) | UInt32(level)
    }
    return pixel
  }
}

extension UInt32 {
  /// The pixel that lies `share` of the way to `other`, in each of its four channels.
  fileprivate func mixedPixel(with other: UInt32, _ share: Double) -> UInt32 {
    var pixel: UInt32 = 0
    for shift: UInt32 in [24, 16, 8, 0] {
      let start = Double((self >> shift) & 255)
      let end = Double((other >> shift) & 255)
      pixel = (pixel << 8) | UInt32(start.mixed(with: end, share).rounded())
    }
    return pixel
  }
}
