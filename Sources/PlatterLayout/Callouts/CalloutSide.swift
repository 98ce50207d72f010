import PlatterCore
import PlatterScene

/// A margin of the picture, and the direction in which it lies.
package enum CalloutSide: Sendable, CaseIterable {
  case right, left, top, bottom

  /// Nil for `auto`.
  package init?(_ side: Annotation.Side, isRightToLeft: Bool) {
    switch side {
    case .auto: return nil
    case .leading: self = isRightToLeft ? .right : .left
    case .trailing: self = isRightToLeft ? .left : .right
    case .top: self = .top
    case .bottom: self = .bottom
    }
  }

  package var isLateral: Bool { self == .left || self == .right }

  /// 1 where going outward makes a coordinate grow, and -1 otherwise.
  var sign: Double { self == .right || self == .bottom ? 1 : -1 }

  /// How far out a point is. With `along` and `point`, one rule serves all four sides.
  func depth(of point: Point) -> Double { (isLateral ? point.x : point.y) * sign }
  func along(_ point: Point) -> Double { isLateral ? point.y : point.x }

  func point(depth: Double, along: Double) -> Point {
    isLateral ? Point(depth * sign, along) : Point(along, depth * sign)
  }

  /// The depth of the rect's edge on this side.
  func depth(of rect: Rect) -> Double {
    max(depth(of: rect.origin), depth(of: Point(rect.maxX, rect.maxY)))
  }

  /// Where that edge starts, and how long it is.
  func span(of rect: Rect) -> (start: Double, length: Double) {
    isLateral ? (rect.y, rect.height) : (rect.x, rect.width)
  }
}

extension Rect {
  init(from a: Point, to b: Point) {
    self.init(minX: min(a.x, b.x), minY: min(a.y, b.y), maxX: max(a.x, b.x), maxY: max(a.y, b.y))
  }
}
