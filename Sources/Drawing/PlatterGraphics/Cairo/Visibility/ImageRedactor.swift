import PlatterCore
import PlatterPicture

/// Removes the hidden pixels from the images of one SVG or PDF file.
///
/// `keepPixels` is first called for every place where an image shows. `redacting` then cuts each
/// image down to the pixels that show and a rim around them. The rim is needed because a viewer's
/// resampling reads a little beyond the pixels that show. It repeats the nearest of those pixels,
/// so that they get no fringe. All other hidden pixels get one colour. No colour in the result
/// comes from a pixel that was hidden.
final class ImageRedactor {
  /// Which pixels of one image show, with a region for each place where the image is drawn.
  private struct Usage {
    let image: Image
    var shownPixels: [Region] = []
    /// The widest rim that any of those places needs, in the image's pixels.
    var rimWidth = 0
  }

  private struct Redacted {
    let image: Image
    /// The part of the original image that was kept, in pixels.
    let part: Rect
  }

  /// The rim's width in points. It is wide enough that a viewer reads no pixel beyond the rim, even
  /// when it shows the picture at half its size.
  private static let rimWidth = 2.0
  /// The limits of the rim's width, in pixels. A bicubic filter reads two pixels beyond an edge.
  /// The upper limit bounds the time that making the rim takes.
  private static let narrowestRim = 2
  private static let widestRim = 8
  /// In points. An image with larger pixels than this, such as a shadow, is shown as a smooth
  /// blend from each pixel to the next.
  private static let largestSharpPixel = 1.5
  /// The steps by which the rim grows: to the right, to the left, down and up.
  private static let directions = [(x: 1, y: 0), (x: -1, y: 0), (x: 0, y: 1), (x: 0, y: -1)]

  private var distinct = DistinctImages()
  private var usages: [ObjectIdentifier: Usage] = [:]
  private var results: [ObjectIdentifier: Redacted] = [:]

  /// Notes that the image shows in these cells of the `VisibilityFilter`'s grid. Returns whether
  /// any of its pixels lie there.
  func keepPixels(of placed: PlacedImage, under cells: Region, toCells: Transform) -> Bool {
    let bounds = placed.image.bitmap.bounds
    let toFrame = Transform.mapping(bounds, to: placed.frame)
    guard let toPixels = toFrame.then(toCells).inverse else { return false }

    // `reach` moves the edges of the cells outward, or inward if it is negative. The cells may
    // overshoot the visible area by half a cell, so they usually shrink by half a cell, or by half
    // a pixel if that is less. But a large pixel is blended into its neighbours, and so affects the
    // cells from outside. For an image with large pixels, the cells grow by half a pixel instead.
    let cellSize = toPixels.apply(Rect(0, 0, 1, 1)).size
    var reach = Size(-min(cellSize.width, 1) / 2, -min(cellSize.height, 1) / 2)
    let pointsPerPixel = max(toFrame.a, toFrame.d)
    if pointsPerPixel > Self.largestSharpPixel { reach = Size(0.5, 0.5) }

    let touched = cells.rects.map { Self.pixels(touching: toPixels.apply($0.rect), reach: reach) }
    let shown = Region(touched).intersection(Region(covering: bounds))
    guard !shown.isEmpty else { return false }

    let rimWidth = (Self.rimWidth / toFrame.scaleFactor).rounded(.up).saturatedInt
      .clamped(Self.narrowestRim, Self.widestRim)
    let image = distinct.first(like: placed.image)
    // The usage is taken out of the dictionary, so that appending to its array makes no copy.
    var usage = usages.removeValue(forKey: ObjectIdentifier(image)) ?? Usage(image: image)
    usage.shownPixels.append(shown)
    usage.rimWidth = max(usage.rimWidth, rimWidth)
    usages[ObjectIdentifier(image)] = usage
    return true
  }

  /// The nodes, with each image cut down to the pixels that `keepPixels` found to show.
  func redacting(_ nodes: [Node]) -> [Node] {
    nodes.map { node in
      switch node {
      case .group(var group):
        group.children = redacting(group.children)
        return .group(group)
      case .image(let placed):
        return .image(redacting(placed))
      case .shape, .text, .effect:
        return node
      }
    }
  }

  private func redacting(_ placed: PlacedImage) -> PlacedImage {
    let key = ObjectIdentifier(distinct.first(like: placed.image))
    guard let result = results[key] ?? usages[key].map(Self.redact) else { return placed }
    results[key] = result

    let toFrame = Transform.mapping(placed.image.bitmap.bounds, to: placed.frame)
    return PlacedImage(result.image, in: toFrame.apply(result.part), tint: placed.tint)
  }

  /// The pixels that a rect touches once each of its sides has moved outward by `reach`.
  private static func pixels(touching rect: Rect, reach: Size) -> PixelRect {
    let left = (rect.minX - reach.width).rounded(.down).saturatedInt
    let top = (rect.minY - reach.height).rounded(.down).saturatedInt
    let right = (rect.maxX + reach.width).rounded(.down).saturatedInt
    let bottom = (rect.maxY + reach.height).rounded(.down).saturatedInt
    return PixelRect(x: left, y: top, width: right - left + 1, height: bottom - top + 1)
  }

  /// Crops the image, grows the rim outward one pixel at a time, and fills the rest with one
  /// colour.
  private static func redact(_ usage: Usage) -> Redacted {
    let original = usage.image.bitmap
    let shown = Region.union(of: usage.shownPixels[...])
    let keptRect = shown.bounds.grown(by: Double(usage.rimWidth)).intersection(original.bounds)
    guard shown.cellCount < original.bounds.area, let part = PixelRect(covering: keptRect) else {
      return Redacted(image: usage.image, part: original.bounds)
    }

    var bitmap = original.cropped(to: part)
    let whole = Region(covering: bitmap.bounds)
    // The settled pixels are those that show, and those of the rim so far.
    var settled = shown.offset(x: -part.x, y: -part.y)
    let filler = bitmap.typicalPixel(in: settled)

    for _ in 0..<usage.rimWidth {
      for step in directions {
        let next = settled.offset(x: step.x, y: step.y).subtracting(settled).intersection(whole)
        bitmap.fill(next, fromPixelsBack: step.y * bitmap.width + step.x)
        settled = settled.union(next)
      }
    }
    bitmap.fill(whole.subtracting(settled), with: filler)
    return Redacted(image: Image(bitmap), part: keptRect)
  }
}

extension Bitmap {
  /// The median of a few of the region's pixels.
  fileprivate func typicalPixel(in region: Region) -> UInt32 {
    let mostSamples = 64
    let rects = region.rects
    let samples = stride(from: 0, to: rects.count, by: rects.count / mostSamples + 1).map { index in
      let rect = rects[index]
      return unpack(self[rect.x + rect.width / 2, rect.y + rect.height / 2])
    }
    return pack(median(samples) ?? .zero)
  }

  /// Gives each pixel of the region the colour of the pixel `distance` places earlier in `pixels`.
  /// A negative distance means a later pixel.
  fileprivate mutating func fill(_ region: Region, fromPixelsBack distance: Int) {
    forEachStretch(of: region) { start, count in
      start.update(from: start - distance, count: count)
    }
  }

  fileprivate mutating func fill(_ region: Region, with pixel: UInt32) {
    forEachStretch(of: region) { start, count in
      start.update(repeating: pixel, count: count)
    }
  }

  /// Visits each row of each of the region's rects.
  private mutating func forEachStretch(
    of region: Region, _ visit: (_ start: UnsafeMutablePointer<UInt32>, _ count: Int) -> Void
  ) {
    let width = width
    pixels.withUnsafeMutableBufferPointer { pixels in
      guard let base = pixels.baseAddress else { return }
      for rect in region.rects {
        for y in rect.y..<rect.maxY { visit(base + y * width + rect.x, rect.width) }
      }
    }
  }
}
