/// An axis-aligned rectangle in points. `x` and `y` give its top left corner.
@usableFromInline package struct Rect: Sendable, Hashable {
  @usableFromInline package var x: Double
  @usableFromInline package var y: Double
  @usableFromInline package var width: Double
  @usableFromInline package var height: Double

  package static let zero = Rect(0, 0, 0, 0)

  @inlinable package init(_ x: Double, _ y: Double, _ width: Double, _ height: Double) {
    self.x = x
    self.y = y
    self.width = width
    self.height = height
  }

  package init(origin: Point = .zero, size: Size) {
    self.init(origin.x, origin.y, size.width, size.height)
  }

  package init(center: Point, size: Size) {
    self.init(center.x - size.width / 2, center.y - size.height / 2, size.width, size.height)
  }

  @inlinable package init(minX: Double, minY: Double, maxX: Double, maxY: Double) {
    self.init(minX, minY, max(0, maxX - minX), max(0, maxY - minY))
  }

  /// The smallest rect around all of `rects`. Nil when there are none.
  @inlinable package init?(around rects: some Sequence<Rect>) {
    var whole: Rect?
    for rect in rects {
      whole = whole?.union(rect) ?? rect
    }
    guard let whole else { return nil }
    self = whole
  }

  @inlinable package var minX: Double { x }
  @inlinable package var minY: Double { y }
  @inlinable package var midX: Double { x + width / 2 }
  @inlinable package var midY: Double { y + height / 2 }
  @inlinable package var maxX: Double { x + width }
  @inlinable package var maxY: Double { y + height }
  @inlinable package var origin: Point { Point(x, y) }
  @inlinable package var center: Point { Point(midX, midY) }
  @inlinable package var size: Size { Size(width, height) }
  @inlinable package var area: Double { width * height }
  /// Whether it has no area. A rect with a side of NaN is empty too.
  @inlinable package var isEmpty: Bool { !(width > 0 && height > 0) }

  /// Clockwise from the top left.
  var corners: [Point] { [origin, Point(maxX, y), Point(maxX, maxY), Point(x, maxY)] }

  package func offset(by delta: Point) -> Rect { Rect(x + delta.x, y + delta.y, width, height) }

  package func inset(by insets: Insets) -> Rect {
    Rect(
      minX: x + insets.left, minY: y + insets.top,
      maxX: maxX - insets.right, maxY: maxY - insets.bottom)
  }

  package func grown(x dx: Double, y dy: Double) -> Rect {
    inset(by: Insets(horizontal: -dx, vertical: -dy))
  }

  package func grown(by amount: Double) -> Rect { grown(x: amount, y: amount) }

  @inlinable package func union(_ other: Rect) -> Rect {
    Rect(
      minX: min(x, other.x), minY: min(y, other.y),
      maxX: max(maxX, other.maxX), maxY: max(maxY, other.maxY))
  }

  /// The shared part, which is empty when the two are apart.
  @inlinable package func intersection(_ other: Rect) -> Rect {
    Rect(
      minX: max(x, other.x), minY: max(y, other.y),
      maxX: min(maxX, other.maxX), maxY: min(maxY, other.maxY))
  }

  package func overlaps(_ other: Rect) -> Bool { !intersection(other).isEmpty }

  /// The parts of this rect that `cover` does not hide: up to four strips, which may overlap at the
  /// corners.
  package func remainders(under cover: Rect) -> [Rect] {
    guard overlaps(cover) else { return [self] }

    let left = Rect(minX: minX, minY: minY, maxX: cover.minX, maxY: maxY)
    let right = Rect(minX: cover.maxX, minY: minY, maxX: maxX, maxY: maxY)
    let above = Rect(minX: minX, minY: minY, maxX: maxX, maxY: cover.minY)
    let below = Rect(minX: minX, minY: cover.maxY, maxX: maxX, maxY: maxY)
    return [left, right, above, below].filter { !$0.isEmpty }
  }

  @inlinable package func contains(_ point: Point) -> Bool {
    point.x >= x && point.x < maxX && point.y >= y && point.y < maxY
  }

  @inlinable package func contains(_ other: Rect) -> Bool {
    other.x >= x && other.y >= y && other.maxX <= maxX && other.maxY <= maxY
  }

  /// Moved as little as possible to lie in `limits`. If it is too large, it lines up with the top
  /// or left edge of `limits`.
  package func moved(into limits: Rect) -> Rect {
    let left = x.clamped(limits.x, limits.maxX - width)
    let top = y.clamped(limits.y, limits.maxY - height)
    return Rect(left, top, width, height)
  }

  /// Reflected left to right within a space `span` wide.
  package func mirrored(in span: Double) -> Rect { Rect(span - maxX, y, width, height) }

  /// The same size, with its origin on the pixel grid at `scale` pixels a point.
  package func snapped(to scale: Double) -> Rect {
    Rect(x.snapped(to: scale), y.snapped(to: scale), width, height)
  }

  /// Grown outward to whole pixels, at `scale` pixels a point.
  package func covering(scale: Double) -> Rect {
    // An edge that misses the grid only by a rounding error must not gain a whole pixel.
    let slack = 1e-6
    return Rect(
      minX: (x * scale + slack).rounded(.down) / scale,
      minY: (y * scale + slack).rounded(.down) / scale,
      maxX: (maxX * scale - slack).rounded(.up) / scale,
      maxY: (maxY * scale - slack).rounded(.up) / scale)
  }

  /// The rect that lies `progress` of the way to `other`, where 1 is all the way.
  package func mixed(with other: Rect, _ progress: Double) -> Rect {
    // An animation that overshoots takes `progress` past 1, which could make a side negative.
    let size = Size(
      max(0, width.mixed(with: other.width, progress)),
      max(0, height.mixed(with: other.height, progress)))
    return Rect(origin: origin.mixed(with: other.origin, progress), size: size)
  }
}
