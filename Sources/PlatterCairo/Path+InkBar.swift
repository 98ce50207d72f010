import PlatterCore

extension Path {
  /// An upright bar with the area, the centroid and the vertical spread of what the path fills.
  var inkBar: Rect {
    // Green's theorem, over the outline with each curve cut in three.
    var (area, sumX, sumY, sumYY) = (0.0, 0.0, 0.0, 0.0)
    var (start, current) = (Point.zero, Point.zero)
    func edge(to next: Point) {
      let cross = current.x * next.y - next.x * current.y
      area += cross / 2
      sumX += (current.x + next.x) * cross / 6
      sumY += (current.y + next.y) * cross / 6
      sumYY += (current.y * current.y + current.y * next.y + next.y * next.y) * cross / 12
      current = next
    }
    for element in elements {
      switch element {
      case .move(let point): (start, current) = (point, point)
      case .line(let point): edge(to: point)
      case .close: edge(to: start)
      case .curve(let p, let q, let end):
        let from = current
        edge(to: (from * 8 + p * 12 + q * 6 + end) * (1.0 / 27))
        edge(to: (from + p * 6 + q * 12 + end * 8) * (1.0 / 27))
        edge(to: end)
      }
    }
    guard abs(area) > 1e-9 else { return .zero }
    let center = Point(sumX / area, sumY / area)
    let height = max(0.01, 12 * (sumYY / area - center.y * center.y)).squareRoot()
    return Rect(center: center, size: Size(abs(area) / height, height))
  }
}
