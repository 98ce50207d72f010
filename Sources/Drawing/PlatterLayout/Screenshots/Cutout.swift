import PlatterCore
import PlatterPicture

/// A thing cut out of a screenshot, ready to be *lifted*: raised above the screen while its menu is
/// open. The *page* is the background around the thing. Lengths are points on the screen.
package struct Cutout: Sendable {
  /// Its frame, including any tail.
  package let frame: Rect
  /// The radius that its corners have in the screenshot.
  package let cornerRadius: Double
  /// The outline that it has in the screenshot, with any badges, which reach past its frame.
  package let outline: Path
  /// Whether the thing keeps `outline` when it is lifted. A row or a square thing does not, and
  /// gets the round corners of the menu's style instead.
  package let keepsOutline: Bool
  /// The middle of the tail, if the thing is a chat bubble.
  package let tail: Point?
  /// The thing's pixels, without a row's separators. Its colours are continued a little past its
  /// outline, so that the page does not show as a fringe.
  package let image: PlacedImage
  package let isOpaque: Bool
  /// The gap that it leaves on the screen when it is lifted.
  package let hole: Path
  /// The colour of the hole, or nil if the hole is to be blended from its surroundings.
  package let holeColor: RGBA?
  /// The colours just inside and just outside its edge, or nil unless each side is mostly of one
  /// colour.
  package let edgeColors: (inside: RGBA, outside: RGBA)?

  /// How many pixels are kept around the frame, since scaling blends them into the edge.
  private static let margin = 2.0
  /// The radius of a disc that is added to the hole around a tail's middle, in points. The disc
  /// covers the tail's tip, which is too faint to be part of the traced outline.
  private static let tailReach = 6.0
  /// How far a shape's antialiasing reaches past its outline, at the least, in pixels.
  private static let fringe = 1.5

  /// Cuts out a candidate, which is a thing that was found in the screenshot. `toPoints` maps the
  /// grid's pixels to points on the screen.
  init(_ candidate: Candidate, in grid: PixelGrid, toPoints: Transform) {
    let bounds = candidate.bounds
    let box = Self.correctedBox(of: candidate, in: grid)
    let isRoundedShape = candidate.isRoundedShape(in: grid)
    let shape = candidate.bubble.map { Path(polygon: $0.points) } ?? box.path
    var wholeShape = shape
    for badge in candidate.badges { wholeShape.append(badge.path) }
    let wholeBounds = candidate.badges.map(\.frame).reduce(bounds) { $0.union($1) }

    frame = toPoints.apply(bounds)
    cornerRadius = box.radius * toPoints.scaleFactor
    outline = wholeShape.applying(toPoints)
    keepsOutline = isRoundedShape || candidate.hasOutlineOfItsOwn
    tail = candidate.bubble.map { toPoints.apply($0.tail) }

    // A shape's outermost pixels are mixed with the page, and so are dropped. A row or a label has
    // no such edge, unless it has the round corners of an inset group.
    let hasEdge = candidate.kind == .shape || box.radii.contains { $0 > 0 }
    let content = keepsOutline ? bounds : grid.withoutSeparators(bounds)
    let area = wholeBounds.covering(scale: 1).grown(by: Self.margin)
    let pixels = grid.extendedPixels(
      in: area, keeping: wholeShape, within: keepsOutline ? wholeBounds : content,
      droppingEdge: hasEdge)
    image = PlacedImage(Image(pixels), in: toPoints.apply(area))
    isOpaque = pixels.isOpaque

    let fill = grid.fill(of: content)
    // A row or a label may have no fill of its own, and only show the background behind it.
    let fillIsBackground = candidate.kind != .shape && grid.continues(fill, past: bounds)
    holeColor = fillIsBackground ? RGBA(fill.pixel) : nil

    // The hole must also cover a shape's antialiasing, which lies about a point outside its
    // outline. A rounded shape may be glass, whose soft rim reaches twice as far.
    var spread = fillIsBackground ? 0 : max(Self.fringe, grid.pixels(1))
    if isRoundedShape { spread *= 2 }
    var hole = shape.applying(.mapping(bounds, to: bounds.grown(by: spread)))
    if let bubble = candidate.bubble {
      hole.append(Path(circleAt: bubble.tail, radius: grid.pixels(Self.tailReach)))
    }
    for badge in candidate.badges {
      hole.append(badge.path.applying(.mapping(badge.frame, to: badge.frame.grown(by: spread))))
    }
    self.hole = hole.applying(toPoints)

    // A row of an inset group must stand out from its group, whatever page lies around the group.
    let outside = fillIsBackground ? fill : grid.page(around: bounds)
    if fill.isMostlyEven, outside.isMostlyEven {
      edgeColors = (inside: RGBA(fill.pixel), outside: RGBA(outside.pixel))
    } else {
      edgeColors = nil
    }
  }

  /// The candidate's box, with the corners that it should be cut out with.
  private static func correctedBox(of candidate: Candidate, in grid: PixelGrid) -> RoundedBox {
    var box = candidate.box
    if candidate.kind == .row, !candidate.isRoundedRow {
      box.radii = grid.radii(ofRow: box.frame)
    } else if candidate.kind == .shape, !candidate.isRoundedShape(in: grid) {
      // A single round corner on a square photo is only a curve in the photo.
      box.radii = box.radii.map { min($0, grid.pixels(RoundedBox.roundCorner)) }
    }
    return box
  }
}

extension Candidate {
  /// A frame that the scene gives counts as the outline of a real thing if at least this share of
  /// the frame runs along an edge in the picture.
  private static let givenSupport = 0.9

  /// A candidate for a frame that the scene gives. It counts as a row, unless the picture shows a
  /// thing with that outline. Then it is cut out as if a press had found it. `platterRadius` is the
  /// corner radius, in pixels, of the *platter*: the rounded plate on which the thing is lifted.
  init(given frame: Rect, platterRadius: Double, in grid: PixelGrid) {
    let plainness = DominantColor(grid.samples(in: frame)).share
    self.init(kind: .row, box: RoundedBox(frame: frame), plainness: plainness)

    let wholePixels = Rect(
      minX: frame.minX.rounded(), minY: frame.minY.rounded(),
      maxX: frame.maxX.rounded(), maxY: frame.maxY.rounded())
    guard let fitted = RoundedBox(fitting: wholePixels, to: grid, isExact: true),
      fitted.support >= Self.givenSupport
    else { return }

    let roundCorner = grid.pixels(RoundedBox.roundCorner)
    let isRounded = fitted.radii.allSatisfy { $0 > roundCorner }
    if isRounded, fitted.radius > platterRadius + roundCorner {
      // The platter has tighter corners than the thing, so the page in the thing's corners is meant
      // to be lifted too. A label is cut out as a plain rect, which keeps those pixels.
      kind = .label
    } else if isRounded || !isPlain {
      kind = .shape
      box = fitted
    }
  }

  /// Whether it is a sidebar's row. Only such a row is found with round corners, which are copied
  /// from the sidebar's selected row.
  fileprivate var isRoundedRow: Bool { kind == .row && box.radius > 0 }

  /// Whether it has a tail, badges or round corners that a standard rounded rect would cut off.
  fileprivate var hasOutlineOfItsOwn: Bool { bubble != nil || !badges.isEmpty || isRoundedRow }

  fileprivate func isRoundedShape(in grid: PixelGrid) -> Bool {
    kind == .shape && box.radius > grid.pixels(RoundedBox.roundCorner)
  }
}
