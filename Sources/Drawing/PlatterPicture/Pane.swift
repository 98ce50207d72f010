import PlatterCore

/// The shape of a translucent panel. It is usually a rounded rect. For a bar of reactions, it is a
/// capsule that merges with a round button beneath it.
package struct Pane: Sendable, Hashable {
  package var body: RoundedRect
  /// The frame of the button, which must overlap the body's lower edge.
  package var button: Rect?

  package init(_ body: RoundedRect, button: Rect? = nil) {
    self.body = body
    self.button = button
  }

  package var bounds: Rect { button.map(body.rect.union) ?? body.rect }

  /// The pane, filled. A pane without a button is kept as a rounded rect instead of a path, so that
  /// a design tool can edit it as one.
  package func shape(_ paint: Paint) -> Shape {
    button == nil ? Shape(body, paint) : Shape(path(), paint)
  }

  /// The outline, clockwise, moved inward by `inset`.
  package func path(inset: Double = 0) -> Path {
    guard let button else {
      return Path(body.rect.grown(by: -inset), radius: body.radius - inset)
    }
    return CapsuleWithButton(capsule: body.rect, button: button).path(inset: inset)
  }
}

/// An outline of five arcs: the capsule's two ends, the button, and a fillet on each side of the
/// button. Angles are radians, clockwise from the right.
private struct CapsuleWithButton {
  /// A circle that touches both the button and the capsule, and rounds the notch between them.
  private struct Fillet {
    var center: Point
    /// Where the fillet touches the button, as seen from the button's centre.
    var angleOnButton: Double
    /// Where the fillet touches the capsule, as seen from the nearest point of the capsule's axis.
    /// The axis is the line between the centres of the capsule's ends.
    var angleOnCapsule: Double
  }

  let capsule: Rect
  let button: Rect

  /// In points, chosen by eye.
  private static let filletRadius = 9.0
  /// Each step halves the range of angles, so this many find a fillet's place to a billionth.
  private static let searchSteps = 30
  /// The angle that points straight down. Straight up is `-down`, or `3 * down`.
  private static let down = Double.pi / 2

  private var radius: Double { capsule.height / 2 }
  private var buttonRadius: Double { button.width / 2 }
  private var leftCenter: Point { Point(capsule.minX + radius, capsule.midY) }
  private var rightCenter: Point { Point(capsule.maxX - radius, capsule.midY) }

  func path(inset: Double) -> Path {
    let left = fillet(turning: .pi)
    let right = fillet(turning: -.pi)
    let endRadius = radius - inset
    let filletRadius = Self.filletRadius + inset

    var path = Path()
    func addArc(around center: Point, radius: Double, from start: Double, to end: Double) {
      let first = center + Self.heading(start) * radius
      if path.isEmpty { path.move(to: first) } else { path.line(to: first) }
      path.addArc(center: center, radius: radius, from: start, to: end)
    }

    // A button near one end of the capsule cuts that end's arc short.
    let leftStart = max(Self.down, left.angleOnCapsule)
    let rightEnd = min(Self.down, right.angleOnCapsule)
    addArc(around: leftCenter, radius: endRadius, from: leftStart, to: 3 * Self.down)
    addArc(around: rightCenter, radius: endRadius, from: -Self.down, to: rightEnd)

    // Seen from a fillet's own centre, the points that it touches lie the opposite way.
    addArc(
      around: right.center, radius: filletRadius,
      from: right.angleOnCapsule + .pi, to: right.angleOnButton + .pi)
    addArc(
      around: button.center, radius: buttonRadius - inset,
      from: right.angleOnButton, to: left.angleOnButton)
    addArc(
      around: left.center, radius: filletRadius,
      from: left.angleOnButton + .pi, to: left.angleOnCapsule + .pi)
    path.close()
    return path
  }

  /// Rolls a circle from the bottom of the button up one side, until it touches the capsule.
  /// `halfTurn` is π for the left side and -π for the right.
  ///
  /// The circle's angle around the button is found by bisection. At `freeAngle` the circle is clear
  /// of the capsule, and at `blockedAngle` it overlaps the capsule.
  private func fillet(turning halfTurn: Double) -> Fillet {
    var freeAngle = Self.down
    var blockedAngle = Self.down + halfTurn
    var center = Point.zero
    for _ in 0..<Self.searchSteps {
      let angle = (freeAngle + blockedAngle) / 2
      center = button.center + Self.heading(angle) * (buttonRadius + Self.filletRadius)

      let isFree = offsetFromAxis(center).length > radius + Self.filletRadius
      if isFree { freeAngle = angle } else { blockedAngle = angle }
    }

    let outward = offsetFromAxis(center)
    return Fillet(
      center: center,
      angleOnButton: freeAngle,
      // With x first, `atan2` gives the angle anticlockwise from straight down.
      angleOnCapsule: Self.down - atan2(outward.x, outward.y))
  }

  /// The offset from the nearest point on the line between the centres of the capsule's ends.
  private func offsetFromAxis(_ point: Point) -> Point {
    point - Point(point.x.clamped(leftCenter.x, rightCenter.x), leftCenter.y)
  }

  /// The vector of length 1 that points at `angle`.
  private static func heading(_ angle: Double) -> Point { Point(cos(angle), sin(angle)) }
}
