import PlatterCore

/// Proposes routes for a *leader*, a callout's line. A route starts at the callout's target,
/// usually with a dot, and ends at the edge of the *field*, the area that labels stay out of. The
/// routes' costs cover their shape and length, but not yet what they pass on the way.
struct RouteProposer {
  let target: CalloutTarget
  let problem: CalloutProblem

  /// How many starts are tried on each side of an edge's middle, for straight and for bent routes.
  private static let straightSteps = 16
  private static let bentSteps = 4
  /// The smallest distance between two starts.
  private static let smallestStep = 1.5
  /// The smallest distance from a start to a corner of the target.
  private static let cornerClearance = 1.0
  /// How far outside its target's edge a dot may lie.
  private static let dotOutsets = [0.0, 4, 9]
  /// If the menu goes on this far past a row's edge, another row is taken to share that edge.
  private static let neighborReach = 12.0
  /// How far inside a shared edge a dot may lie, since it cannot lie on that edge.
  private static let dotInset = 6.0
  /// How far a bracket stands from its menu, and how long its two hooks are.
  private static let bracketOffset = 8.0
  private static let bracketHook = 4.0
  /// How far a bent route may run before it turns.
  private static let bendDistances =
    Array(stride(from: 4.0, through: 30, by: 2)) + [40, 56, 80, 120, 180, 260]
  /// A turn that is nearer than this to the dot looks cramped.
  private static let comfortableBend = 14.0

  /// A point at which a leader may start.
  private struct Start {
    let point: Point
    let cost: Double
  }

  /// A line parallel to an edge of the target, on which starts lie. Its depth is its x or y, signed
  /// so that it grows outward through that edge.
  private struct StartLine {
    let depth: Double
    let cost: Double
  }

  /// A region is a rect that the scene gives. It is drawn with an outline, and needs no dot.
  private var hasDot: Bool { target.kind != .region }

  func straightRoutes(to side: CalloutSide) -> [LeaderRoute] {
    let isMenu = target.kind == .menu
    let extraCost = isMenu ? RouteCost.menuWithoutBracket : 0

    var routes = starts(on: side, steps: Self.straightSteps).map { start in
      route(through: [start.point], to: side, hasDot: hasDot, cost: start.cost + extraCost)
    }
    if isMenu { routes.append(bracketRoute(to: side)) }
    return routes
  }

  /// Routes that leave the target parallel to the margin `side`, and then turn towards that margin.
  func bentRoutes(to side: CalloutSide) -> [LeaderRoute] {
    var routes: [LeaderRoute] = []
    for edge in CalloutSide.allCases where edge.isLateral != side.isLateral {
      for start in starts(on: edge, steps: Self.bentSteps) {
        for distance in Self.bendDistances {
          let corner = start.point + edge.point(depth: distance, along: 0)
          let cramping = max(0, Self.comfortableBend - distance)
          let cost = start.cost + cramping * RouteCost.crampedBend
          routes.append(
            route(through: [start.point, corner], to: side, hasDot: hasDot, cost: cost))
        }
      }
    }
    return routes
  }

  private func bracketRoute(to side: CalloutSide) -> LeaderRoute {
    let start = side.along(target.frame.origin)
    let length = side.length(of: target.frame.size)
    let depth = side.depth(of: target.frame) + Self.bracketOffset
    let middle = side.point(depth: depth, along: start + length / 2)

    var route = route(through: [middle], to: side, hasDot: false, cost: 0)
    route.bracket = [
      side.point(depth: depth - Self.bracketHook, along: start),
      side.point(depth: depth, along: start),
      side.point(depth: depth, along: start + length),
      side.point(depth: depth - Self.bracketHook, along: start + length),
    ]
    return route
  }

  /// A route that passes through `points` and then runs straight to the edge of the field. The
  /// route's length is added to `cost`.
  private func route(
    through points: [Point], to side: CalloutSide, hasDot: Bool, cost: Double
  ) -> LeaderRoute {
    let last = points[points.count - 1]
    let exit = side.point(depth: side.depth(of: problem.field), along: side.along(last))
    let allPoints = points + [exit]

    var length = 0.0
    for (start, end) in zip(allPoints, allPoints.dropFirst()) { length += (end - start).length }
    return LeaderRoute(points: allPoints, side: side, hasDot: hasDot, cost: cost + length)
  }

  /// The starts along one edge of the target, with up to `steps` on each side of its middle.
  private func starts(on edge: CalloutSide, steps: Int) -> [Start] {
    let length = edge.length(of: target.frame.size)
    let middle = edge.along(target.frame.origin) + length / 2
    let reach = max(0, length / 2 - Self.cornerClearance)
    let step = max(Self.smallestStep, reach / Double(steps))
    let stepsEachWay = (reach / step + roundingError).saturatedInt

    return startLines(on: edge).flatMap { line in
      (-stepsEachWay...stepsEachWay).map { index in
        let shift = Double(index) * step
        return Start(
          point: edge.point(depth: line.depth, along: middle + shift),
          cost: line.cost + abs(shift) * RouteCost.offCenter)
      }
    }
  }

  /// The lines along one edge of the target on which a leader may start, each with its cost.
  private func startLines(on edge: CalloutSide) -> [StartLine] {
    let depth = edge.depth(of: target.frame)
    let center = target.frame.center

    // A dot on the line between two rows could mean either row, so the dot goes inside the target.
    let beyond = edge.point(depth: depth + Self.neighborReach, along: edge.along(center))
    let hasNeighbor = problem.parts.contains { $0.contains(center) && $0.contains(beyond) }
    if target.kind == .row, hasNeighbor {
      // The row's middle is preferred, since a dot near the shared edge is less clear.
      return [
        StartLine(depth: edge.depth(of: center), cost: RouteCost.insideRow),
        StartLine(depth: depth - Self.dotInset, cost: RouteCost.insideRow * 2),
      ]
    }

    let outsets = hasDot ? Self.dotOutsets : [0]
    return outsets.map { outset in
      StartLine(depth: depth + outset, cost: outset * RouteCost.awayFromTarget)
    }
  }
}
