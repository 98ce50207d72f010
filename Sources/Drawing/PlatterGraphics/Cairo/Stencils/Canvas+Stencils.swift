import PlatterCore
import PlatterPicture

// Draws shapes through stencils. A stencil is a mask that holds how much of each pixel a shape
// covers. It is made from a silhouette, which is the shape without its colour, and is cached.
//
// Most of a menu is letters and icons that recur, and images under a rounded clip. Cairo rasterises
// each outline afresh, and is slow under a rounded clip. So stencils are used instead, wherever
// pixels can be written straight to the canvas.

/// A clip that is not a rect of whole pixels. Its stencil is made only if something needs it.
final class ShapedClip {
  private let path: Path
  private let toCanvas: Transform
  private let outer: ShapedClip?
  private var cachedStencil: Stencil?

  init(_ path: Path, _ toCanvas: Transform, within outer: ShapedClip?) {
    self.path = path
    self.toCanvas = toCanvas
    self.outer = outer
  }

  /// The stencil of this clip, intersected with the clips of all the enclosing groups.
  func stencil(on canvas: Canvas) -> Stencil {
    if let cachedStencil { return cachedStencil }

    let silhouette = Silhouette(path)
    let area = silhouette.area(toCanvas, within: canvas.bounds) ?? .empty
    var stencil = canvas.stencil(of: silhouette, toCanvas, in: area)
    if let outer { stencil = stencil.intersection(outer.stencil(on: canvas)) }

    cachedStencil = stencil
    return stencil
  }
}

extension Canvas {
  /// In pixels. A larger shape is left to Cairo: it is seldom drawn twice, and making its stencil
  /// takes longer than filling it. The limit does not apply under a `ShapedClip`, where Cairo is
  /// slow.
  private static let largestStencil = 256 * 256

  /// Whether stencils may be used. They may not for content that will be blurred. That content is
  /// drawn so small that it needs all 256 shades of coverage, and a stencil keeps only 16.
  func canUseStencils(_ place: Placement) -> Bool {
    canWriteDirectly(place) && place.laterBlurSigma == 0
  }

  /// Fills the silhouette with the colour. Returns false if it is too large, and Cairo must draw it
  /// instead.
  func fill(_ silhouette: Silhouette, _ toCanvas: Transform, with color: RGBA, _ place: Placement)
    -> Bool
  {
    guard let area = silhouette.area(toCanvas, within: bounds) else { return true }
    guard area.pixelCount <= Self.largestStencil || place.clip != nil else { return false }
    guard let limits = neededPixels(of: area.rect, place) else { return true }

    var stencil = stencil(of: silhouette, toCanvas, in: area)
    if let clip = place.clip { stencil = stencil.intersection(clip.stencil(on: self)) }
    fill(stencil, within: limits, with: color.pixel)
    return true
  }

  /// Lays a premultiplied pixel over all that the stencil covers.
  func fill(_ stencil: Stencil, within limits: PixelRect, with pixel: UInt32) {
    let color = SpacedPixel(pixel)
    write { pixels, width in
      stencil.forEachRun(within: limits) { run in
        let ink = color.scaled(by: run.coverage)
        var next = pixels + (run.y &* width &+ run.x)
        if ink.isOpaque { return next.update(repeating: pixel, count: run.length) }

        let end = next + run.length
        while next < end {
          next.pointee = ink.over(next.pointee)
          next += 1
        }
      }
    }
  }

  /// The stencil for drawing an image that fills `area`: the clip's stencil, or else all of the
  /// area.
  func stencil(over area: PixelRect, _ place: Placement) -> Stencil {
    place.clip?.stencil(on: self) ?? Stencil(filling: area)
  }

  /// If the stencil cannot be made, this sets the canvas's `failure` and returns an empty stencil.
  fileprivate func stencil(of silhouette: Silhouette, _ toCanvas: Transform, in area: PixelRect)
    -> Stencil
  {
    guard !area.isEmpty else { return Stencil(filling: .empty) }

    do {
      return try silhouette.stencil(toCanvas, in: area)
    } catch {
      failure = error
      return Stencil(filling: .empty)
    }
  }
}

extension RGBA {
  /// The premultiplied pixel, rounded as Cairo rounds it: to 16 bits, of which 8 are kept.
  var pixel: UInt32 {
    let opacity = alpha.clamped(0, 1)
    func level(_ share: Double) -> UInt32 {
      UInt32((share.clamped(0, 1) * opacity * 65535 + 0.5).saturatedInt) >> 8
    }
    return level(1) << 24 | level(red) << 16 | level(green) << 8 | level(blue)
  }
}
