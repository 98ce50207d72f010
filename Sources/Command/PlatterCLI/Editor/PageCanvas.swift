import PlatterCore
import PlatterGraphics
import PlatterPicture

/// Which part of the picture the editor's web page is showing, and at what scale. Lengths are in
/// the points of the scene's screen, unless they are said to be pixels.
struct PixelWindow {
  /// In pixels per point. A smaller scale is used if the picture would not fit the `room`.
  private let scale: Double
  /// In pixels.
  private let room: Size?
  /// The part that is in sight when the page is zoomed in.
  private let visible: Rect?
  /// The serial number of the drawing that the page holds now.
  let base: Int?

  /// Scales are multiples of this, so that they pass through JSON without being rounded.
  private static let scaleStep = 0.01
  private static let largestScale = 32.0
  /// How far outside the visible part a blur may sample, in pixels. Without this limit, a high zoom
  /// would draw many times the area that shows.
  private static let effectReach = 400.0

  init(request fields: JSON) {
    scale = fields["scale"].asNumber ?? 1
    room = fields["room"].asPoint.map { Size($0.x, $0.y) }
    visible = fields["visible"].asRect
    base = fields["base"].asNumber?.saturatedInt
  }

  /// The part of a picture that is in sight, at the scale at which it is shown.
  func part(of whole: Picture, placedBy toPicture: Transform) -> Picture {
    var part = whole
    part.scale = shownScale(of: whole.viewport.size * (1 / toPicture.scaleFactor))
    part.scale /= toPicture.scaleFactor

    if let visible = visible.map(toPicture.apply), visible.overlaps(whole.viewport) {
      part.viewport = whole.viewport.intersection(visible)
      // The stage is the area that blurs sample.
      part.stage = whole.stage.intersection(visible.grown(by: Self.effectReach / part.scale))
    }
    part.viewport = part.viewport.covering(scale: part.scale)
    part.stage = part.stage.covering(scale: part.scale)
    return part
  }

  private func shownScale(of size: Size) -> Double {
    var wanted = scale
    if let room { wanted = min(scale, room.width / size.width, room.height / size.height) }

    // Adding half a step before rounding down rounds to the nearest step.
    let steps = ((wanted + Self.scaleStep / 2) / Self.scaleStep).rounded(.down)
    return (steps * Self.scaleStep).clamped(Self.scaleStep, Self.largestScale)
  }
}

/// A copy of what the page's canvas shows, so that the next drawing can be sent as a difference. A
/// keystroke changes only a few rows of pixels, and only those rows are encoded and sent.
struct PageCanvas: Sendable {
  /// A whole drawing, or the part in which it differs from the one before.
  struct Pixels {
    let serial: Int
    /// Where the PNG goes on the earlier drawing, in pixels. Nil if it replaces that drawing.
    let corner: Point?
    /// Empty if nothing has changed.
    let png: [UInt8]

    var json: JSON { ["serial": JSON(serial), "corner": corner.map { JSON($0) } ?? .null] }
  }

  private struct Drawing {
    var serial = 0
    var bitmap = Bitmap(width: 0, height: 0)
  }

  private let latest = Locked(Drawing())
  private let spares = SpareBitmaps()

  /// Draws a picture for a page that holds the drawing with the serial `base`.
  func pixels(of picture: Picture, after base: Int?) throws(Failure) -> Pixels {
    var bitmap = spares.take()
    try Rasterizer.draw(picture, into: &bitmap)

    // Stores the new drawing, and takes out the previous one.
    let earlier = latest.withLock { latest in
      defer { latest = Drawing(serial: latest.serial + 1, bitmap: bitmap) }
      return latest
    }
    defer { spares.give(earlier.bitmap) }

    let serial = earlier.serial + 1
    let hasSameSize = earlier.bitmap.width == bitmap.width && earlier.bitmap.height == bitmap.height
    guard earlier.serial == base, hasSameSize else {
      return Pixels(serial: serial, corner: nil, png: PNG.encode(bitmap))
    }

    let rows = bitmap.rows(differingFrom: earlier.bitmap)
    guard !rows.isEmpty else { return Pixels(serial: serial, corner: .zero, png: []) }

    let band = bitmap.cropped(x: 0, y: rows.lowerBound, width: bitmap.width, height: rows.count)
    return Pixels(serial: serial, corner: Point(0, Double(rows.lowerBound)), png: PNG.encode(band))
  }
}

extension Bitmap {
  /// From the first row that differs to the last. Both bitmaps have the same size.
  fileprivate func rows(differingFrom other: Bitmap) -> Range<Int> {
    let rowBytes = width * MemoryLayout<UInt32>.size

    return pixels.withUnsafeBytes { own in
      other.pixels.withUnsafeBytes { others in
        guard let own = own.baseAddress, let others = others.baseAddress else { return 0..<0 }
        func differs(_ row: Int) -> Bool {
          memcmp(own + row * rowBytes, others + row * rowBytes, rowBytes) != 0
        }

        guard let first = (0..<height).first(where: differs) else { return 0..<0 }
        let last = (first..<height).last(where: differs) ?? first
        return first..<(last + 1)
      }
    }
  }
}
