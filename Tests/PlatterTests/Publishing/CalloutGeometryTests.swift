import PlatterCore
import PlatterLayout
import Testing

@Suite struct CalloutGeometryTests {
  private typealias Segment = (from: Point, to: Point)

  /// A menu of rows with text, a block of text above it, and callouts to any of them.
  private static func problem(seed: Int) -> CalloutProblem {
    var random = SeededRandom(seed: seed)
    let rowHeight = random.pick([24.0, 44])
    let menu = Rect(random.number(20...120), 200, 250, rowHeight * Double(random.integer(2...8)))
    let rows = stride(from: menu.y, to: menu.maxY - 1, by: rowHeight).map {
      Rect(menu.x, $0, menu.width, rowHeight)
    }
    let card = Rect(random.number(20...150), 100, random.number(100...220), 88)
    var problem = CalloutProblem(field: Rect(0, 0, 400, 600))
    problem.text =
      rows.map { Rect($0.x + 16, $0.midY - 7, random.number(30...210), 14) }
      + (0..<3).map {
        Rect(card.x + 12, card.y + 12 + 22 * Double($0), random.number(30...card.width - 24), 16)
      }
    (problem.parts, problem.isRightToLeft) = ([menu, card], random.chance())
    let targets =
      rows.map { CalloutTarget($0, kind: .row) } + [
        .init(menu, kind: .menu), .init(card, kind: .view),
      ]
    problem.requests = (0..<random.integer(1...7)).map { _ in
      let size = Size(random.number(24...220), random.pick([24, 24, 44, 64, 200]))
      return .init(
        target: random.pick(targets),
        side: random.chance() ? nil : random.pick(CalloutSide.allCases)
      ) { _ in size }
    }
    return problem
  }

  private static func segments(of callout: Callout) -> [Segment] {
    (callout.leader.flattened + [callout.bracket]).flatMap {
      zip($0, $0.dropFirst()).map { ($0, $1) }
    }
  }

  /// Touching counts, and so does lying along one another.
  private static func meet(_ a: Segment, _ b: Segment) -> Bool {
    func straddles(_ line: Segment, _ other: Segment) -> Bool {
      let way = line.to - line.from
      let turns = [other.from, other.to].map {
        way.x * ($0.y - line.from.y) - way.y * ($0.x - line.from.x)
      }
      return turns[0] * turns[1] <= 0
    }
    let boxes = [a, b].map { Path(polyline: [$0.from, $0.to]).bounds.grown(by: 1e-6) }
    return boxes[0].overlaps(boxes[1]) && straddles(a, b) && straddles(b, a)
  }

  static func callout(_ callout: Callout, touches rect: Rect) -> Bool {
    let corners = Path(rect).flattened[0]
    let edges: [Segment] = corners.indices.map { (corners[$0], corners[($0 + 1) % 4]) }
    return segments(of: callout).contains { segment in
      Path(polyline: [segment.from, segment.to]).bounds.grown(by: 1).overlaps(rect)
        && (rect.contains(segment.from) || edges.contains { meet($0, segment) })
    }
  }

  @Test func leadersNeitherCrossNorCoverText() throws {
    for seed in 0..<120 {
      let problem = Self.problem(seed: seed)
      let callouts = try problem.solve()
      try #require(callouts.count == problem.requests.count)
      for (index, callout) in callouts.enumerated() {
        let line = callout.leader.flattened[0]
        #expect(
          problem.requests[index].target.frame.grown(by: 10).contains(line[0]), "seed \(seed)")
        #expect(callout.label.grown(by: 0.01).contains(line[line.count - 1]), "seed \(seed)")
        #expect(!callout.label.overlaps(problem.field), "seed \(seed)")
        let text = problem.text + callouts.map { $0.label.grown(by: -0.01) }
        #expect(!text.contains { Self.callout(callout, touches: $0) }, "seed \(seed)")
        for other in callouts[..<index] {
          #expect(!callout.label.overlaps(other.label), "seed \(seed)")
          let theirs = Self.segments(of: other)
          #expect(
            !Self.segments(of: callout).contains { a in theirs.contains { Self.meet(a, $0) } },
            "seed \(seed)")
        }
      }
    }
  }

  private static func lone(_ target: Rect, side: CalloutSide? = nil, text: [Rect] = [])
    -> CalloutProblem
  {
    var problem = CalloutProblem(field: Rect(0, 0, 300, 300))
    problem.requests = [
      .init(target: CalloutTarget(target, kind: .view), side: side) { _ in Size(80, 22) }
    ]
    problem.text = text
    return problem
  }

  @Test(arguments: [false, true]) func aLoneCalloutGoesStraightToTheTrailingSide(
    isRightToLeft: Bool
  ) throws {
    var problem = Self.lone(Rect(100, 130, 100, 40))
    problem.isRightToLeft = isRightToLeft
    let callout = try problem.solve()[0]
    #expect(
      callout.leader.flattened == [
        isRightToLeft ? [Point(100, 150), Point(-10, 150)] : [Point(200, 150), Point(310, 150)]
      ])
    #expect(callout.label == Rect(isRightToLeft ? -90 : 310, 139, 80, 22))
  }

  @Test func aLeaderGoesAroundTextToItsSide() throws {
    let title = Rect(90, 100, 120, 20)
    let callout = try Self.lone(Rect(100, 130, 100, 40), side: .top, text: [title]).solve()[0]
    #expect(callout.side == .top && callout.leader.flattened[0].count == 3)
    #expect(!Self.callout(callout, touches: title))
  }

  @Test func aTargetWithinTextIsRefused() {
    let problem = Self.lone(Rect(140, 140, 20, 20), text: [Rect(50, 50, 200, 200)])
    #expect(throws: CalloutProblem.Blocked.self) { try problem.solve() }
  }
}
