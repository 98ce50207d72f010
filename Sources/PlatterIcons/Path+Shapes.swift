import PlatterCore

extension Path {
  /// Reads a shape of the notation in `docs/icons.md`: a named figure, or SVG path data.
  init?(shape words: ArraySlice<Substring>) {
    guard let kind = words.first else { return nil }
    if kind.hasPrefix("M") {
      try? self.init(data: words.joined(separator: " "))
      return
    }
    let groups = words.dropFirst().map { $0.split(separator: ",").compactMap { Double($0) } }
    let numbers = Array(groups.joined())
    switch (kind, numbers.count) {
    case ("rect", 5):
      let rect = Rect(minX: numbers[0], minY: numbers[1], maxX: numbers[2], maxY: numbers[3])
      self.init(rect, radius: numbers[4])
    case ("circles", 3...):
      guard let centers = Corner.list(groups.dropFirst(), radius: numbers[0]) else { return nil }
      self.init()
      for center in centers { append(Path(circleAt: center.point, radius: center.radius)) }
    case ("polygon", 7...), ("bend", 7...):
      guard let corners = Corner.list(groups.dropFirst(), radius: numbers[0]) else { return nil }
      self.init(corners, isClosed: kind == "polygon")
    case ("rosette", 6...):
      guard let petal = Corner.list(groups.dropFirst(2), radius: numbers[1]) else { return nil }
      let corners = stride(from: 0, to: 359.9, by: 360 / numbers[0]).flatMap { turn in
        petal.map { corner in
          let spoke = Transform.rotation(degrees: turn + corner.point.x)
          let point = Drawing.grid.center + spoke.apply(Point(0, -corner.point.y))
          return Corner(point: point, radius: corner.radius)
        }
      }
      self.init(corners, isClosed: true)
    default:
      return nil
    }
  }

  /// Straight lines whose corners, of any angle, are eased from `radius` before to `radius` after.
  private init(_ corners: [Corner], isClosed: Bool) {
    self.init()
    for (index, corner) in corners.enumerated() {
      let isEnd = !isClosed && (index == 0 || index == corners.count - 1)
      let reach = isEnd ? 0 : corner.radius
      func step(to neighbor: Int) -> Point {
        let edge = corners[(neighbor + corners.count) % corners.count].point - corner.point
        return corner.point + edge * (reach / max(edge.length, reach, 1e-9))
      }
      let (entry, exit) = (step(to: index - 1), step(to: index + 1))
      if isEmpty { move(to: entry) } else { line(to: entry) }
      guard reach > 0 else { continue }
      curve(entry.mixed(with: corner.point, 0.66), exit.mixed(with: corner.point, 0.66), to: exit)
    }
    if isClosed { close() }
  }
}

private struct Corner {
  var point: Point
  var radius: Double

  /// Reads groups of `x,y`, or `x,y,radius` for a point with a radius of its own.
  static func list(_ groups: ArraySlice<[Double]>, radius: Double) -> [Corner]? {
    guard groups.allSatisfy({ (2...3).contains($0.count) }) else { return nil }
    return groups.map { Corner(point: Point($0[0], $0[1]), radius: $0.count == 3 ? $0[2] : radius) }
  }
}
