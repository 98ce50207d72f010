import PlatterCore
import PlatterScene

/// An accessory with its size, ready to be placed. An accessory is a view that is attached to a
/// *host*, which is the preview or the menu.
struct MeasuredAccessory {
  /// Its index in the scene's list.
  var index: Int
  var accessory: Accessory
  var size: Size

  private var anchor: Accessory.Anchor { accessory.anchor }

  /// The host's edge that the accessory is attached to, if the accessory lies outside the host.
  var outsideEdge: Alignment? {
    guard anchor.gravity == .outside, anchor.attachment != .center,
      accessory.location != .background
    else { return nil }
    return anchor.attachment
  }

  var isAtSide: Bool { outsideEdge == .leading || outsideEdge == .trailing }

  /// How much of the accessory's width may lie beyond the *limits*, the area that menus keep
  /// within. A wide accessory beside the preview may run off the screen, so that the preview need
  /// not move. Enough of the accessory must still show to be touched.
  var allowedOverflow: Double {
    guard isAtSide, accessory.location == .preview else { return 0 }
    return max(0, size.width - PlacementMetrics.touchTarget)
  }

  /// Where its anchor and offset put it.
  func frame(on host: Rect) -> Rect {
    var frame = Rect(center: host.center, size: size)
    switch (anchor.attachment, anchor.alignment) {
    case (.top, _), (.bottom, _):
      frame.x = aligned(size.width, inHostFrom: host.x, length: host.width)
      frame.y = attached(size.height, toHostFrom: host.y, length: host.height)
    case (.leading, _), (.trailing, _):
      frame.x = attached(size.width, toHostFrom: host.x, length: host.width)
      frame.y = aligned(size.height, inHostFrom: host.y, length: host.height)
    case (.center, .top), (.center, .bottom):
      frame.y = aligned(size.height, inHostFrom: host.y, length: host.height)
    case (.center, _):
      frame.x = aligned(size.width, inHostFrom: host.x, length: host.width)
    }
    return frame.offset(by: accessory.offset)
  }

  /// The accessory's start coordinate along the host's edge, such as its x on the top edge.
  private func aligned(_ ownLength: Double, inHostFrom start: Double, length: Double) -> Double {
    start + (length - ownLength) * anchor.alignment.fraction + anchor.alignmentOffset
  }

  /// The accessory's start coordinate across the host's edge, such as its y on the top edge.
  private func attached(_ ownLength: Double, toHostFrom start: Double, length: Double) -> Double {
    // The far edge is the host's trailing or bottom one.
    let isAtFarEdge = anchor.attachment.fraction == 1
    let isOutside = outsideEdge != nil
    let edge = start + (isAtFarEdge ? length : 0)

    // The accessory starts at the edge if it is outside the far edge or inside the near edge.
    // Otherwise it ends at the edge.
    let startsAtEdge = isAtFarEdge == isOutside
    if startsAtEdge { return edge + anchor.attachmentOffset }
    return edge - anchor.attachmentOffset - ownLength
  }
}

/// A host, which is the preview or the menu, with the accessories that are attached to it.
struct Cluster {
  /// An accessory and where it is.
  struct Part {
    var attached: MeasuredAccessory
    var frame: Rect
    /// How far it has moved from where its anchor puts it.
    var nudge = Point.zero

    mutating func move(to newFrame: Rect) {
      nudge = nudge + (newFrame.origin - frame.origin)
      frame = newFrame
    }
  }

  private(set) var host: Rect
  private(set) var parts: [Part]

  /// If `limits` are given, the accessories are nudged sideways to stay within them.
  init(_ host: Rect, _ attached: [MeasuredAccessory], limits: Rect? = nil) {
    self.host = host
    parts = attached.map { Part(attached: $0, frame: $0.frame(on: host)) }
    if let limits { nudgeSideways(into: limits) }
    clearCorners()
  }

  var bounds: Rect { parts.reduce(host) { bounds, part in bounds.union(part.frame) } }

  /// How far accessories reach past the sides of their host. The host must keep that far from the
  /// limits, because an accessory that was nudged inward would cover the host.
  static func sideReach(of attached: [MeasuredAccessory]) -> Insets {
    // A stand-in for the host, so wide that no accessory at one side can reach the other side.
    let host = Rect(0, 0, Limits.length, 0)

    var bounds = host
    for accessory in attached where accessory.isAtSide {
      // The part that may overflow needs no room, so the frame is moved inward by that much.
      let overflow = accessory.allowedOverflow
      var frame = accessory.frame(on: host)
      frame.x += accessory.outsideEdge == .leading ? overflow : -overflow
      bounds = bounds.union(frame)
    }
    return Insets(left: -bounds.minX, right: bounds.maxX - host.maxX)
  }

  func offset(by delta: Point) -> Cluster {
    var moved = self
    moved.host = host.offset(by: delta)
    for index in parts.indices { moved.parts[index].frame = parts[index].frame.offset(by: delta) }
    return moved
  }

  /// The cluster with its accessories nudged into the limits. The host stays where it is.
  func confined(to limits: Rect) -> Cluster {
    var confined = self
    for index in parts.indices {
      confined.parts[index].move(to: parts[index].frame.moved(into: limits))
    }
    return confined
  }

  private mutating func nudgeSideways(into limits: Rect) {
    for index in parts.indices {
      let room = limits.grown(x: parts[index].attached.allowedOverflow, y: 0)
      var frame = parts[index].frame
      frame.x = frame.moved(into: room).x
      parts[index].move(to: frame)
    }
  }

  /// An accessory above or below the host may overlap the accessories at a side of the host. This
  /// moves it up or down until it is clear of them.
  private mutating func clearCorners() {
    let sideGroups = [Alignment.leading, .trailing].compactMap { edge in
      Rect(around: parts.filter { $0.attached.outsideEdge == edge }.map(\.frame))
    }

    for index in parts.indices {
      let edge = parts[index].attached.outsideEdge
      guard edge == .top || edge == .bottom else { continue }

      // Moving clear of one side's accessories can run into the other side's, so both sides are
      // checked twice.
      for group in sideGroups + sideGroups {
        var frame = parts[index].frame
        guard frame.grown(by: -roundingError).overlaps(group) else { continue }

        frame.y = edge == .top ? group.minY - frame.height : group.maxY
        parts[index].move(to: frame)
      }
    }
  }
}
