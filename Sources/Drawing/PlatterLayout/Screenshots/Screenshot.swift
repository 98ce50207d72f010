import PlatterCore
import PlatterPicture
import PlatterScene

/// An image's pixels, and where they lie on the screen. Its methods take and return points, and
/// convert them for the searches, which work in pixels.
struct Screenshot {
  let bitmap: Bitmap
  /// The frame of the whole image, which reaches past the screen if the image is cropped.
  let frame: Rect
  /// The file's own size, which a scene's `units: px` refers to. A vector image may be drawn into a
  /// bitmap of another size.
  let fileSize: Size
  /// The file's image, which caches the results of searches. It is nil if the bitmap was drawn from
  /// views, or is only a part of the file.
  private var image: Image?

  /// How much is added to a screen's corner radius before its corners are filled, in points. The
  /// picture may be of another device with the same shape and rounder corners.
  private static let cornerAllowance = 8.0

  init(_ bitmap: Bitmap, filling frame: Rect) {
    self.bitmap = bitmap
    self.frame = frame
    fileSize = Size(Double(bitmap.width), Double(bitmap.height))
  }

  init(_ view: ImageView, in scene: Scene, on device: Device, assets: any Assets) throws(Failure) {
    do {
      let file = try assets.image(at: view.path.value[scene.appearance])
      let defaultScale = file.isVector ? 1 : device.scale
      let scale = view.ownScale(scene.appearance) ?? file.scale ?? defaultScale
      let size = file.size * (1 / scale)
      let crop = try view.visiblePart(of: size, scale: file.isVector ? nil : scale)

      let padding = scene.screen?.padding ?? .zero
      let room = Rect(size: device.size).inset(by: scene.isRightToLeft ? padding.mirrored : padding)
      let toScreen = Transform.mapping(crop, to: view.fit.frame(for: crop.size, in: room))
      frame = toScreen.apply(Rect(size: size))

      let outputScale = scene.output.scale ?? device.scale
      let image = try file.image(pixelSize: frame.size * outputScale)
      self.image = image
      bitmap = image.bitmap
      fileSize = file.size
    } catch {
      throw error.placed(at: view.path.position)
    }
  }

  private var pixelsPerPoint: Double { Double(bitmap.width) / frame.width }
  private var pixelBounds: Rect { Rect(0, 0, Double(bitmap.width), Double(bitmap.height)) }
  private var toPixels: Transform { .mapping(frame, to: pixelBounds) }
  private var toPoints: Transform { .mapping(pixelBounds, to: frame) }

  /// Lends the pixels to a search.
  func reading<Result>(_ body: (PixelGrid) -> Result) -> Result {
    PixelGrid.reading(bitmap, scale: pixelsPerPoint, body)
  }

  /// The colour at a point. It is nil outside the image, and where the image is mostly clear.
  func color(at point: Point) -> RGBA? {
    let position = toPixels.apply(point)
    guard pixelBounds.contains(position) else { return nil }

    let pixel = bitmap[Int(position.x), Int(position.y)]
    return pixel.isMostlyClear ? nil : RGBA(pixel)
  }

  /// The whole pixels that cover a rect of the screen, or nil if there are none.
  func part(in rect: Rect) -> Screenshot? {
    guard !frame.isEmpty else { return nil }
    let area = toPixels.apply(rect).intersection(pixelBounds).covering(scale: 1)
    guard !area.isEmpty, pixelBounds.contains(area) else { return nil }
    if area == pixelBounds { return self }

    let pixels = bitmap.cropped(
      x: Int(area.x), y: Int(area.y), width: Int(area.width), height: Int(area.height))
    return Screenshot(pixels, filling: toPoints.apply(area))
  }

  /// The status bar and the home indicator. `Question` is the key under which they are cached.
  func systemBars(on device: Device) -> [SystemBar] {
    struct Question: Equatable {
      var frame: Rect
      var device: Device
    }
    func search() -> [SystemBar] { SystemBar.all(in: self, on: device) }

    return image?.answer(to: Question(frame: frame, device: device), search) ?? search()
  }

  /// The things that a long press at `point` may be meant for, likeliest first. `Question` is the
  /// key under which they are cached.
  func candidates(at point: Point, prefersButton: Bool, redactions: [Rect]) -> [Candidate] {
    let press = toPixels.apply(point)
    guard pixelBounds.contains(press) else { return [] }

    struct Question: Equatable {
      var frame: Rect
      var point: Point
      var prefersButton: Bool
      var redactions: [Rect]
    }
    func search() -> [Candidate] {
      reading { grid in
        let finder = PressFinder(
          grid: grid, press: press, redactions: redactions.map(toPixels.apply))
        return finder.candidates(prefersButton: prefersButton)
      }
    }

    let question = Question(
      frame: frame, point: point, prefersButton: prefersButton, redactions: redactions)
    return image?.answer(to: question, search) ?? search()
  }

  /// A candidate's frame on the screen, including any tail.
  func frame(of candidate: Candidate) -> Rect { toPoints.apply(candidate.bounds) }

  /// Cuts a thing's pixels out of the image, so that it can be shown above the dimmed screen.
  func cutout(of candidate: Candidate) -> Cutout {
    reading { grid in Cutout(candidate, in: grid, toPoints: toPoints) }
  }

  /// Cuts out a frame that the scene gives, to be shown on a card whose corners have `radius`.
  func cutout(of rect: Rect, radius: Double) -> Cutout {
    var area = toPixels.apply(rect).intersection(pixelBounds)
    // A cutout needs at least one pixel, even if the frame lies outside the image.
    if area.isEmpty { area = Rect(0, 0, 1, 1) }

    let candidate = reading { grid in
      Candidate(given: area, platterRadius: grid.pixels(radius), in: grid)
    }
    return cutout(of: candidate)
  }

  /// A patch for each corner of a screen that was cropped out of a device's body. The body still
  /// shows outside the round corner, and the patch hides it by continuing the screen's colours.
  func cornerFills(radius: Double) -> [PlacedImage] {
    guard radius > 0 else { return [] }
    let bounds = pixelBounds
    let pixelRadius = (radius + Self.cornerAllowance) * pixelsPerPoint
    let screen = Path(bounds, radius: pixelRadius)

    // A continuous corner runs farther along each edge than its radius.
    let cornerLength = (pixelRadius * Path.cornerReach).rounded(.up)
    let side = min(cornerLength, (bounds.shortSide / 2).rounded(.down))
    let right = bounds.width - side
    let bottom = bounds.height - side

    return [Point(0, 0), Point(right, 0), Point(0, bottom), Point(right, bottom)].map { origin in
      let area = Rect(origin: origin, size: Size(side, side))
      let pixels = reading { grid in
        grid.extendedPixels(in: area, keeping: screen, within: bounds, droppingEdge: true)
      }
      return PlacedImage(Image(pixels), in: toPoints.apply(area))
    }
  }
}
