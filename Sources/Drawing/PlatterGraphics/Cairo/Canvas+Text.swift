import CCairo
import PlatterCore
import PlatterPicture

extension Canvas {
  /// A glyph's position is rounded to this many steps per pixel, across and down, as on a real
  /// screen. A glyph then needs only a few stencils, or cached coverage masks, for all its uses.
  private static let subpixelPositions = 4.0

  /// On a bitmap, glyphs are filled as outlines, because Cairo's own glyph drawing differs between
  /// its versions. In a PDF they are written as text.
  func draw(_ run: GlyphRun, _ place: Placement) {
    guard needs(run.roughBounds, place) else { return }

    var hasOutlines = false
    for glyph in run.glyphs {
      switch glyph.drawing {
      case .outline:
        hasOutlines = true
      case .image(let image, let frame):
        let emoji = PlacedImage(image, in: run.placement(of: glyph).apply(frame))
        draw(.group(opacity: run.color.alpha, [.image(emoji)]), place)
      }
    }
    guard hasOutlines else { return }

    guard let pdf else { return fillOutlines(of: run, place) }
    if run.typeface.variations.isEmpty {
      setColor(run.color)
      pdf.fonts.show(run, place.transform, in: context)
    } else {
      // Cairo embeds a variable font only at its default settings. So the text is written too faint
      // to be seen, which lets it be selected, and the true outlines are filled over it.
      setColor(run.color.faded(1 / 255))
      pdf.fonts.show(run, place.transform, in: context)
      fillOutlines(of: run, place)
    }
  }

  private func fillOutlines(of run: GlyphRun, _ place: Placement) {
    // Text that will be blurred by about a letter's width shows only the area and the position of
    // each letter. So each letter is replaced by a bar of the same area, which is much quicker to
    // fill.
    let isBlurredAway = run.size * place.transform.scaleFactor < 2 * place.laterBlurSigma

    var needsCairo = false
    for glyph in run.glyphs {
      guard case .outline(let path) = glyph.drawing, !path.isEmpty else { continue }

      var toCanvas = run.placement(of: glyph).then(place.transform)
      if canUseStencils(place) {
        toCanvas.tx = toCanvas.tx.snapped(to: Self.subpixelPositions)
        toCanvas.ty = toCanvas.ty.snapped(to: Self.subpixelPositions)
        if fill(Silhouette(path), toCanvas, with: run.color, place) { continue }
      }

      add(isBlurredAway ? Path(Ink(of: path).bar) : path, toCanvas)
      needsCairo = true
    }
    guard needsCairo else { return }

    writeSolidPixels()
    setColor(run.color)
    cairo_set_fill_rule(context, CAIRO_FILL_RULE_WINDING)
    cairo_fill(context)
  }
}

extension GlyphRun {
  /// A rect that holds the run's ink, found without looking at its glyphs: two ems on every side of
  /// the baseline.
  var roughBounds: Rect {
    let baseline = Rect(origin: origin, size: Size(width, 0))
    return baseline.grown(by: size * 2)
  }
}

/// The area that a path fills, and the moments of that area. By Green's theorem each is a sum over
/// the edges of the outline.
private struct Ink {
  private var area = 0.0
  /// The integrals of x, y and y² over the area.
  private var sumX = 0.0
  private var sumY = 0.0
  private var sumYSquared = 0.0
  /// The point on the outline that the sums have reached.
  private var current = Point.zero

  init(of path: Path) {
    var start = Point.zero
    for element in path.elements {
      switch element {
      case .move(let point):
        start = point
        current = point
      case .line(let point):
        addEdge(to: point)
      case .close:
        addEdge(to: start)
      case .curve(let first, let second, let end):
        // A curve counts as three edges, through its points at one third and two thirds. The
        // weights are those of a cubic Bézier curve at these two places.
        let from = current
        addEdge(to: (from * 8 + first * 12 + second * 6 + end) * (1.0 / 27))
        addEdge(to: (from + first * 6 + second * 12 + end * 8) * (1.0 / 27))
        addEdge(to: end)
      }
    }
  }

  /// An upright bar with the same area, centroid and vertical spread.
  var bar: Rect {
    guard abs(area) > 1e-9 else { return .zero }

    let center = Point(sumX / area, sumY / area)
    let variance = sumYSquared / area - center.y * center.y

    // A bar of height h has the variance h² / 12. The floor of 0.01 on h² makes every bar at least
    // a tenth of an em tall.
    let height = max(0.01, 12 * variance).squareRoot()
    return Rect(center: center, size: Size(abs(area) / height, height))
  }

  private mutating func addEdge(to next: Point) {
    let cross = current.x * next.y - next.x * current.y
    area += cross / 2
    sumX += (current.x + next.x) * cross / 6
    sumY += (current.y + next.y) * cross / 6
    sumYSquared += (current.y * current.y + current.y * next.y + next.y * next.y) * cross / 12
    current = next
  }
}
