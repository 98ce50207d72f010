/// An affine transform, with its coefficients in SVG's and Cairo's order: x' = a x + c y + tx, y' =
/// b x + d y + ty.
@usableFromInline package struct Transform: Sendable, Hashable {
  @usableFromInline package var a = 1.0
  @usableFromInline package var b = 0.0
  @usableFromInline package var c = 0.0
  @usableFromInline package var d = 1.0
  @usableFromInline package var tx = 0.0
  @usableFromInline package var ty = 0.0

  package static let identity = Transform()

  package static func translation(_ offset: Point) -> Transform {
    Transform(tx: offset.x, ty: offset.y)
  }

  package static func scale(x: Double, y: Double, about pivot: Point = .zero) -> Transform {
    Transform(a: x, d: y, tx: pivot.x * (1 - x), ty: pivot.y * (1 - y))
  }

  package static func scale(_ factor: Double, about pivot: Point = .zero) -> Transform {
    scale(x: factor, y: factor, about: pivot)
  }

  /// Clockwise on screen.
  package static func rotation(degrees: Double, about pivot: Point = .zero) -> Transform {
    let radians = degrees * .pi / 180
    let sine = sin(radians)
    let cosine = cos(radians)

    let pivotToOrigin = translation(pivot * -1)
    let turnAndReturn = Transform(a: cosine, b: sine, c: -sine, d: cosine, tx: pivot.x, ty: pivot.y)
    return pivotToOrigin.then(turnAndReturn)
  }

  /// Stretches `source` onto `target`. An empty source is only moved.
  package static func mapping(_ source: Rect, to target: Rect) -> Transform {
    let scaleX = source.width > 0 ? target.width / source.width : 1
    let scaleY = source.height > 0 ? target.height / source.height : 1
    return Transform(
      a: scaleX, d: scaleY, tx: target.x - source.x * scaleX, ty: target.y - source.y * scaleY)
  }

  /// This transform followed by `next`.
  package func then(_ next: Transform) -> Transform {
    Transform(
      a: a * next.a + b * next.c,
      b: a * next.b + b * next.d,
      c: c * next.a + d * next.c,
      d: c * next.b + d * next.d,
      tx: tx * next.a + ty * next.c + next.tx,
      ty: tx * next.b + ty * next.d + next.ty)
  }

  /// Nil when the transform flattens the plane to a line or a point, and so cannot be undone.
  package var inverse: Transform? {
    let determinant = a * d - b * c
    let nearlyZero = 1e-18
    guard abs(determinant) > nearlyZero, determinant.isFinite else { return nil }

    return Transform(
      a: d / determinant,
      b: -b / determinant,
      c: -c / determinant,
      d: a / determinant,
      tx: (c * ty - d * tx) / determinant,
      ty: (b * tx - a * ty) / determinant)
  }

  /// How much lengths grow, on average. It is the square root of how much areas grow.
  @inlinable package var scaleFactor: Double { abs(a * d - b * c).squareRoot() }

  @inlinable package func apply(_ point: Point) -> Point {
    Point(a * point.x + c * point.y + tx, b * point.x + d * point.y + ty)
  }

  /// The bounding box of the transformed rect.
  @inlinable package func apply(_ rect: Rect) -> Rect {
    let corner = apply(rect.origin)
    // These are the two edges that leave that corner, as offsets after the mapping.
    let topEdge = Point(a * rect.width, b * rect.width)
    let leftEdge = Point(c * rect.height, d * rect.height)
    return Rect(
      corner.x + min(0, topEdge.x) + min(0, leftEdge.x),
      corner.y + min(0, topEdge.y) + min(0, leftEdge.y),
      abs(a) * rect.width + abs(c) * rect.height,
      abs(b) * rect.width + abs(d) * rect.height)
  }
}
