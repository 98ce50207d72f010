import PlatterCore

/// Where one callout is drawn.
package struct Callout: Sendable {
  package var side: CalloutSide
  package var label: Rect
  /// The line from the target to the label.
  package var leader: Path
  /// The corners of the bracket that the leader starts from, or none if there is no bracket.
  package var bracket: [Point]
  /// The dot that the leader starts from, if it has one.
  package var dot: Point?
}

/// Places labels around a picture and joins each to its target with a line, its *leader*.
///
/// The work has two stages. Within the *field*, which holds the targets, `LeaderRouter` takes each
/// leader out to one of the four sides, around text and around the other leaders. Then in each
/// margin the labels are spread out so that they do not overlap, and each leader curves to its
/// label. The labels keep the order in which their leaders leave the field, so leaders cannot
/// cross in a margin either.
///
/// Lengths are points. The numbers in this folder are choices of Platter's, and copy no system.
package struct CalloutProblem {
  package struct Request {
    package var target: CalloutTarget
    /// The side that the label should go on, or nil for the best one. Another side is taken when
    /// no leader can reach this one.
    package var side: CalloutSide?
    /// The size that the label would have on each side.
    package var size: (CalloutSide) -> Size

    package init(target: CalloutTarget, side: CalloutSide?, size: @escaping (CalloutSide) -> Size) {
      self.target = target
      self.side = side
      self.size = size
    }
  }

  /// No leader can leave the target of the request at this index.
  package struct Blocked: Error {
    package let request: Int
  }

  /// The area that labels stay out of. It holds all targets and text, with room for a dot.
  package var field: Rect
  package var requests: [Request] = []
  /// The text, which no leader may touch.
  package var text: [Rect] = []
  /// The small drawings, which leaders keep off if they can.
  package var icons: [Rect] = []
  /// The frames of the menus' panels and of the previews, which leaders also keep off if they can.
  package var parts: [Rect] = []
  /// The height of a label's first line. A leader from the side meets the middle of that line.
  package var firstLine = 22.0
  package var isRightToLeft = false

  package static let dotRadius = 4.0

  /// The gap between two labels.
  private static let labelGap = 8.0
  /// The gap in a margin of one-line labels, which may stand as close as the rows of a Mac's menu.
  private static let singleLineGap = 2.0

  /// The room between the field and the labels, in which the leaders curve.
  private enum Channel {
    /// The channel's width when every leader is straight. That is the case when each label lies less
    /// than `negligibleShift` from the point where its leader leaves the field.
    static let straight = 10.0
    static let negligibleShift = 0.5
    /// When leaders curve, the width starts at `narrowest`. It grows by `widthPerShift` for each
    /// point of the farthest move that a label has made.
    static let narrowest = 18.0
    static let widthPerShift = 0.4
    static let widest = 64.0
  }

  /// A label in its margin. All its positions are measured along the margin.
  private struct MarginLabel {
    let request: Int
    let size: Size
    let length: Double
    /// Where its leader leaves the field.
    let exit: Double
    /// The distance from the label's start to its *joint*, the point where its leader meets it.
    let jointOffset: Double
    var start = 0.0

    var joint: Double { start + jointOffset }
  }

  package init(field: Rect) { self.field = field }

  /// One callout for each request, in their order.
  package func solve() throws(Blocked) -> [Callout] {
    let routes = try LeaderRouter(problem: self).routes()
    var callouts: [Int: Callout] = [:]

    // The left and right margins are filled first. Their labels may reach past the field's top and
    // bottom, so `occupied` grows to make the top and bottom margins start beyond those labels.
    var occupied = field
    for side in CalloutSide.allCases {
      let labels = labels(on: side, routes: routes)
      // A depth is a coordinate that grows outward through this margin.
      let channelStart = side.depth(of: occupied)
      let channelEnd = channelStart + channelWidth(for: labels)

      for label in labels {
        let route = routes[label.request]
        let outerDepth = channelEnd + side.thickness(of: label.size)
        let frame = Rect(
          from: side.point(depth: channelEnd, along: label.start),
          to: side.point(depth: outerDepth, along: label.start + label.length))

        callouts[label.request] = Callout(
          side: side,
          label: frame,
          leader: route.leader(curvingFrom: channelStart, to: channelEnd, joint: label.joint),
          bracket: route.bracket,
          dot: route.hasDot ? route.points[0] : nil)
        if side.isLateral {
          occupied = occupied.union(Rect(field.x, frame.y, field.width, frame.height))
        }
      }
    }
    return requests.indices.compactMap { callouts[$0] }
  }

  /// The labels of one margin, in order, each as near to its leader's exit as it can be.
  private func labels(on side: CalloutSide, routes: [LeaderRoute]) -> [MarginLabel] {
    var labels: [MarginLabel] = []
    for (index, route) in routes.enumerated() where route.side == side {
      let size = requests[index].size(side)
      let length = side.length(of: size)
      let jointOffset = side.isLateral ? min(length, firstLine) / 2 : length / 2
      labels.append(
        MarginLabel(
          request: index, size: size, length: length, exit: route.exit, jointOffset: jointOffset))
    }
    labels.sort { $0.exit < $1.exit }

    let areSingleLines = side.isLateral && labels.allSatisfy { $0.length <= firstLine }
    let starts = Self.spread(
      wanted: labels.map { $0.exit - $0.jointOffset },
      lengths: labels.map(\.length),
      gap: areSingleLines ? Self.singleLineGap : Self.labelGap)
    for index in labels.indices { labels[index].start = starts[index] }
    return labels
  }

  private func channelWidth(for labels: [MarginLabel]) -> Double {
    let farthestShift = labels.map { abs($0.joint - $0.exit) }.max() ?? 0
    if farthestShift < Channel.negligibleShift { return Channel.straight }

    return min(Channel.widest, Channel.narrowest + farthestShift * Channel.widthPerShift).rounded()
  }

  /// Neighbouring labels that have collided, and so move as one.
  private struct Pool {
    /// Suppose that all the margin's labels were packed tightly into one row. For each label, there
    /// is one start of that row which would put the label exactly where it wants to be. This is the
    /// mean of those starts over the pool's labels.
    let rowStart: Double
    let count: Int

    func merged(with next: Pool) -> Pool {
      let total = count + next.count
      let mean = rowStart.mixed(with: next.rowStart, Double(next.count) / Double(total))
      return Pool(rowStart: mean, count: total)
    }
  }

  /// Where each label of a row starts. The labels are as near to their `wanted` starts as they can
  /// be without overlapping or changing order. The method is known as pooling adjacent violators.
  private static func spread(wanted: [Double], lengths: [Double], gap: Double) -> [Double] {
    // Where each label would start if the row were packed tightly from zero.
    var packedStarts = [0.0]
    for (index, length) in lengths.enumerated() {
      packedStarts.append(packedStarts[index] + length + gap)
    }

    // Each label asks for the packed row to start at `start - packedStart`. If it asks for an
    // earlier start than the pool before it does, the two would overlap, so they are merged.
    var pools: [Pool] = []
    for (start, packedStart) in zip(wanted, packedStarts) {
      var pool = Pool(rowStart: start - packedStart, count: 1)
      while let previous = pools.last, previous.rowStart > pool.rowStart {
        pool = previous.merged(with: pool)
        pools.removeLast()
      }
      pools.append(pool)
    }

    let rowStarts = pools.flatMap { repeatElement($0.rowStart, count: $0.count) }
    return zip(rowStarts, packedStarts).map(+)
  }
}
