import PlatterCore

/// Routes the *leaders*, the lines from callouts' targets to their labels. Each gets the cheapest
/// route that touches no text and no other leader.
///
/// The leaders are routed one at a time, and each becomes an obstacle for those that follow.
/// `RouteProposer` offers straight and bent routes to each side, and `RouteCost` says what makes
/// one worse than another. If a leader is walled in by earlier ones, the routing starts again with
/// that leader first.
struct LeaderRouter {
  let problem: CalloutProblem

  /// How often the routing may start again.
  private static let mostRestarts = 8
  /// The least room between two leaders.
  private static let separation = 3.0
  /// How near a leader must come to text, an icon or another leader for that to cost something.
  private static let nearText = 2.5
  private static let nearIcon = 4.0
  private static let nearLeader = 10.0
  /// A *cell* is one of several items side by side. A target of the kind `row` counts as a cell if
  /// its menu is more than this many times as wide as the target.
  private static let cellWidthRatio = 1.4

  /// One route for each request.
  func routes() throws(CalloutProblem.Blocked) -> [LeaderRoute] {
    // A callout marks a whole menu with a bracket, which needs a whole side of that menu. Brackets
    // are routed last, so that they take a side that the other leaders have left free.
    let requests = problem.requests
    let brackets = requests.indices.filter { requests[$0].target.kind == .menu }
    var order = requests.indices.filter { requests[$0].target.kind != .menu } + brackets

    var restarts = 0
    while true {
      do throws(CalloutProblem.Blocked) {
        return try routes(inOrder: order)
      } catch {
        let blocked = error.request
        guard blocked != order[0], restarts < Self.mostRestarts else { throw error }

        restarts += 1
        order = [blocked] + order.filter { $0 != blocked }
      }
    }
  }

  private func routes(inOrder order: [Int]) throws(CalloutProblem.Blocked) -> [LeaderRoute] {
    var routesByRequest: [Int: LeaderRoute] = [:]
    var earlier: [LeaderRoute] = []
    for index in order {
      guard let route = cheapestRoute(for: problem.requests[index], after: earlier) else {
        throw CalloutProblem.Blocked(request: index)
      }
      routesByRequest[index] = route
      earlier.append(route)
    }
    return problem.requests.indices.compactMap { routesByRequest[$0] }
  }

  private func cheapestRoute(
    for request: CalloutProblem.Request, after earlier: [LeaderRoute]
  ) -> LeaderRoute? {
    let leaders = earlier.flatMap(\.footprint)
    let proposer = RouteProposer(target: request.target, problem: problem)
    var search = RouteSearch(
      field: problem.field,
      walls: problem.text + leaders.map { $0.grown(by: Self.separation) },
      hindrances: hindrances(for: request.target, leaders: leaders))

    func sideCost(_ side: CalloutSide) -> Double {
      cost(of: side, for: request, isInUse: earlier.contains { $0.side == side })
    }
    for side in CalloutSide.allCases {
      search.consider(proposer.straightRoutes(to: side), adding: sideCost(side))
    }

    // Bent routes are many, so they are proposed only for a side where a bent route could still be
    // the cheapest.
    for side in CalloutSide.allCases {
      let leastCost = sideCost(side) + RouteCost.bend
      if leastCost < search.bestCost {
        search.consider(proposer.bentRoutes(to: side), adding: leastCost)
      }
    }
    return search.best
  }

  /// The things that a leader from `target` may touch, each at a cost. `leaders` is the area that
  /// the earlier leaders take up.
  private func hindrances(for target: CalloutTarget, leaders: [Rect]) -> [Hindrance] {
    // A leader has to cross whatever its own target lies in, so only the rects that lie elsewhere
    // have a cost. A target within a point of a rect counts as lying in it.
    let center = target.frame.center
    func isElsewhere(_ rect: Rect) -> Bool { !rect.grown(by: 1).contains(center) }
    let targets = problem.requests.map(\.target).filter { $0.kind != .menu }.map(\.frame)

    var hindrances: [Hindrance] = []
    func add(_ rects: [Rect], margin: Double = 0, cost: Double) {
      hindrances += rects.map { rect in
        Hindrance(frame: margin > 0 ? rect.grown(by: margin) : rect, cost: cost)
      }
    }
    add(problem.text, margin: Self.nearText, cost: RouteCost.nearMiss)
    add(problem.icons, cost: RouteCost.overIcon)
    add(problem.icons, margin: Self.nearIcon, cost: RouteCost.nearMiss)
    add(problem.parts.filter(isElsewhere), cost: RouteCost.overPart)
    add(targets.filter(isElsewhere), cost: RouteCost.nearMiss)
    add(leaders, margin: Self.nearLeader, cost: RouteCost.nearLeader)
    return hindrances
  }

  private func cost(of side: CalloutSide, for request: CalloutProblem.Request, isInUse: Bool)
    -> Double
  {
    if let wanted = request.side { return side == wanted ? 0 : RouteCost.unwantedSide }

    // Cells that stand side by side are best told apart from above or below, and all else from the
    // left or the right.
    let prefersLateral = !isCell(request.target)
    let leadingSide: CalloutSide = problem.isRightToLeft ? .right : .left

    var cost = 0.0
    if !isInUse { cost += RouteCost.newMargin }
    if side == leadingSide { cost += RouteCost.leadingSide }
    if side.isLateral != prefersLateral { cost += RouteCost.awkwardDirection }
    return cost
  }

  private func isCell(_ target: CalloutTarget) -> Bool {
    let menu = problem.parts.last { $0.contains(target.frame.center) }
    guard target.kind == .row, let menu else { return false }
    return menu.width > target.frame.width * Self.cellWidthRatio
  }
}

/// Something that a leader may touch, at a cost.
private struct Hindrance {
  let frame: Rect
  let cost: Double
}

/// Keeps the cheapest of the routes that it is shown.
private struct RouteSearch {
  /// The area that routes keep within, with room for the width of a line that ends at its edge.
  private let bounds: Rect
  /// What a route may not touch at all.
  private let walls: [Rect]
  private let hindrances: [Hindrance]
  private(set) var best: LeaderRoute?

  var bestCost: Double { best?.cost ?? .infinity }

  init(field: Rect, walls: [Rect], hindrances: [Hindrance]) {
    let roundingAllowance = 0.01
    bounds = field.grown(by: LeaderRoute.halfWidth + roundingAllowance)
    self.walls = walls
    self.hindrances = hindrances
  }

  mutating func consider(_ routes: [LeaderRoute], adding extraCost: Double) {
    for var route in routes.sorted(by: { $0.cost < $1.cost }) {
      // The routes are sorted by cost, and hindrances only add to it. So once a route costs as much
      // as the best, no later route can win.
      route.cost += extraCost
      if route.cost >= bestCost { return }

      let footprint = route.footprint
      func touches(_ rect: Rect) -> Bool { footprint.contains { $0.meets(rect) } }
      guard footprint.allSatisfy(bounds.contains), !walls.contains(where: touches) else { continue }

      var hindranceCost = 0.0
      for hindrance in hindrances where touches(hindrance.frame) { hindranceCost += hindrance.cost }
      route.cost += hindranceCost
      if route.cost < bestCost { best = route }
    }
  }
}

extension Rect {
  /// A faster `overlaps` for the router's inner loop. It does not work out the intersection.
  fileprivate func meets(_ other: Rect) -> Bool {
    x < other.x + other.width
      && other.x < x + width
      && y < other.y + other.height
      && other.y < y + height
  }
}
