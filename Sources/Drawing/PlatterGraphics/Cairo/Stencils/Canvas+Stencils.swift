import PlatterCore
import PlatterPicture

// Most of a menu is letters and icons that were drawn before, and images under a rounded clip.
// Cairo works out each outline afresh, and is slow under such a clip. So where pixels can be
// written straight to the canvas, these are drawn through stencils instead.

/// A clip that is not a rect of whole pixels. Its stencil is made only if something needs it.
final class ShapedClip {
  private let path: Path
  private let toCanvas: Transform
  private let outer: ShapedClip?
  private var knownStencil: Stencil?

  init(_ path: Path, _ toCanvas: Transform, within outer: ShapedClip?) {
    self.path = path
    self.toCanvas = toCanvas
    self.outer = outer
  }

  /// What this clip and all those around it let through.
  func stencil(on canvas: Canvas) -> Stencil {
    if let knownStencil { return knownStencil }

    let silhouette = Silhouette(path)
    let area = silhouette.area(toCanvas, within: canvas.bounds) ?? .empty
    var stencil = canvas.stencil(of: silhouette, toCanvas, in: area)
    if let outer { stencil = stencil.intersection(outer.stencil(on: canvas)) }

    knownStencil = stencil
    return stencil
  }
}

extension Canvas {
  /// In pixels. A larger shape is seldom drawn twice, and Cairo fills it quicker than it can be
  /// made into a stencil, unless it lies under a shaped clip.
  private static let largestStencil = 256 * 256

  /// Whether stencils may be used. The content of a blur is drawn so small that it needs every
  /// shade of coverage, which a stencil does not keep.
  func takesStencils(_ place: Placement) -> Bool {
    isDirect(place) && place.comingBlur == 0
  }

  /// Returns false if the silhouette is too large, and Cairo is to draw it instead.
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

  /// The stencil through which something that fills `area` shows.
  func stencil(over area: PixelRect, _ place: Placement) -> Stencil {
    place.clip?.stencil(on: self) ?? Stencil(filling: area)
  }

  /// If the stencil cannot be made, it is empty and the canvas has a failure.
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
