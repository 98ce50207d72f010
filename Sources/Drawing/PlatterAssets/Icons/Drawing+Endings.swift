import PlatterCore
import PlatterPicture

/// What the endings of a name do to a drawing: `.fill`, `.slash`, a frame or a badge.
///
/// A frame is a shape around the icon, as in `plus.circle`. A badge is a small icon at its corner,
/// as in `folder.badge.plus`. Every drawing has two forms, outlined and filled.
///
/// Lengths are in units of the 24 by 24 grid. The pen is the usual width of a stroke, and a weight
/// is a stroke's width as a multiple of the pen. The numbers are choices of style, which make a
/// composed icon match the drawn icons.
extension Drawing {
  // MARK: Fill and slash

  /// The limits on how far a slash reaches from the drawing's centre. The slash is diagonal, so it
  /// reaches equally far in x and in y.
  private static let slashReach = 6.5...8.0
  /// How far a slash reaches beyond the mean of the drawing's half-width and half-height.
  private static let slashOverhang = 0.2
  private static let slashWeight = 0.95

  /// This drawing with its filled form as both of its forms.
  var solid: Drawing {
    var result = self
    result.outlined = filled
    return result
  }

  /// Crossed out from the top left, with a gap on both sides of the line.
  var slashed: Drawing {
    let box = bounds
    let meanHalfSide = (box.width + box.height) / 4  // Half of the mean of the two sides.
    let reach = (meanHalfSide + Self.slashOverhang)
      .clamped(Self.slashReach.lowerBound, Self.slashReach.upperBound)
    let halfLine = Point(reach, reach)
    let line = Path(polyline: [box.center - halfLine, box.center + halfLine])

    var result = self
    result.add(ShapeRole.cut.drawing(line, weight: ShapeRole.gapWeight))
    result.add(ShapeRole.line.drawing(line, weight: Self.slashWeight))
    return result.keptOnGrid
  }

  // MARK: Frames

  /// A drawing inside a circle is shrunk to this radius, unless it states its own `enclosure`.
  private static let enclosedRadius = 5.2
  private static let largestEnclosedScale = 0.55
  // The stroke weight of a framed drawing: the first if it `isOnlyStrokes`, and the second
  // otherwise.
  private static let enclosedLinesWeight = 0.86
  private static let enclosedShapeWeight = 0.62

  /// This drawing's filled form, shrunk into a frame. When the frame is filled too, this drawing is
  /// knocked out of it, which means that it shows as a hole.
  func enclosed(in frame: Drawing) -> Drawing {
    let interior = frame.interior
    let enclosure = enclosure ?? fittedEnclosure
    // In a small frame the pen shrinks half as much as the shape, so that the icon stays legible.
    // The pen's factor is therefore halfway between 1 and `interior.scale`.
    let content = applying(.scale(enclosure.scale * interior.scale, about: Self.grid.center))
      .applying(.translation(interior.center - Self.grid.center))
      .weighted(by: enclosure.weight * (1 + interior.scale) / 2)

    var result = frame
    result.isDirectional = isDirectional || frame.isDirectional

    // An erasing layer cuts through all the layers before it. So the frame is usually drawn last,
    // where the content's erasers cannot cut it. If the frame has erasers of its own, it is drawn
    // first instead, so that they do not cut the content.
    let frameHasErasers = frame.outlined.contains(where: \.erases)
    result.outlined =
      frameHasErasers ? frame.outlined + content.filled : content.filled + frame.outlined

    let canBeFilled = frame.filled != frame.outlined
    result.filled = canBeFilled ? frame.filled + content.inverted.filled : result.outlined
    return result
  }

  /// The scale and weight within a circle, for a drawing that does not state them.
  private var fittedEnclosure: Enclosure {
    Enclosure(
      scale: min(Self.largestEnclosedScale, Self.enclosedRadius / solid.radius),
      weight: isOnlyStrokes ? Self.enclosedLinesWeight : Self.enclosedShapeWeight)
  }

  // MARK: Badges

  private static let badgeRadius = 4.6
  // The stroke weight of a badge: the first if it `isOnlyStrokes`, and the second otherwise.
  private static let badgeLinesWeight = 0.8
  private static let badgeShapeWeight = 0.5
  /// From the top right corner of a drawing to the centre of its badge.
  private static let defaultBadgeOffset = Point(-0.6, 1.4)

  /// The filled form, shrunk to serve as a badge, over a disc that hides what is behind it.
  var asBadge: Drawing {
    let shrunk = solid.applying(.scale(Self.badgeRadius / solid.radius, about: Self.grid.center))
    let weight = isOnlyStrokes ? Self.badgeLinesWeight : Self.badgeShapeWeight

    let disc = Path(circleAt: Self.grid.center, radius: Self.badgeRadius)
    var badge = ShapeRole.gap.drawing(disc, weight: 0)
    badge.add(shrunk.weighted(by: weight).withGapBehind)
    return badge
  }

  /// This drawing with `badge` moved from the centre of the grid to `badgeCenter`, or else to this
  /// drawing's top right corner.
  func badged(with badge: Drawing) -> Drawing {
    let box = bounds
    let center = badgeCenter ?? Point(box.maxX, box.y) + Self.defaultBadgeOffset
    var result = self
    result.add(badge.applying(.translation(center - Self.grid.center)))

    // The result is centred again from side to side, so that it lines up with the other icons of a
    // menu.
    let recentering = Point(box.midX - result.bounds.midX, 0)
    return result.applying(.translation(recentering)).keptOnGrid
  }

  // MARK: Fitting

  /// Strokes that reach farther than this from the grid's centre are taken to have too much detail
  /// to keep a heavy pen when they are shrunk.
  private static let largestPlainRadius = 9.5

  /// How far the drawing's paths extend from the centre of the grid.
  private var radius: Double {
    inkPoints.map { ($0 - Self.grid.center).length }.max() ?? 1
  }

  /// Whether the drawing is only strokes, and is small, as `plus` is. Such a drawing can keep
  /// nearly its full stroke width when it is shrunk.
  private var isOnlyStrokes: Bool {
    filled.allSatisfy { !$0.isFilled && !$0.erases } && solid.radius < Self.largestPlainRadius
  }

  /// The drawing, shrunk and moved as little as possible so that its strokes stay on the grid.
  private var keptOnGrid: Drawing {
    let room = Self.grid.grown(by: -Symbol.regularPen / 2)
    let box = bounds
    let scale = min(1, room.width / max(box.width, box.height, 1))

    let shrunk = applying(.scale(scale, about: box.center))
    let shrunkBox = shrunk.bounds
    return shrunk.applying(.translation(shrunkBox.moved(into: room).origin - shrunkBox.origin))
  }
}
