import PlatterCore

/// The row of a navigation bar or a title bar, with buttons at its ends and perhaps a title or tabs
/// between them.
struct BarRow {
  let builder: ViewBuilder
  let leading: ViewNode
  let trailing: ViewNode
  let width: Double

  /// The least room between two of its parts, in points.
  private static let gap = 8.0
  /// In a crowded row, the trailing buttons stay whole if they take at most this share of it.
  private static let largestTrailingShare = 0.6

  private var leadingWidth: Double { builder.naturalSize(of: leading).width }
  private var trailingWidth: Double { builder.naturalSize(of: trailing).width }
  private var spareWidth: Double { width - leadingWidth - trailingWidth - 2 * Self.gap }

  func hasRoom(for middle: ViewNode) -> Bool { builder.naturalSize(of: middle).width <= spareWidth }

  /// The row, with `middle` as near to its centre as the ends allow. Where the room is short, the
  /// middle gives way first, then the leading end, and last the trailing end.
  func node(around middle: ViewNode?) -> ViewNode {
    // An end that is given a fixed width cannot be squeezed.
    let spareWidth = spareWidth
    let endsFit = spareWidth >= 0
    if endsFit { leading.width = .points(leadingWidth) }
    if endsFit || trailingWidth <= width * Self.largestTrailingShare {
      trailing.width = .points(trailingWidth)
    }
    guard let middle else { return .row([leading, .spacer(Self.gap), .spacer(), trailing]) }

    let middleWidth = builder.naturalSize(of: middle).width
    let gapThatCenters = (width - middleWidth) / 2 - leadingWidth
    let gapBefore = gapThatCenters.clamped(Self.gap, Self.gap + spareWidth - middleWidth)

    let slot = ViewNode.row([middle, .spacer()])
    return .row([leading, .spacer(gapBefore), slot, .spacer(Self.gap), trailing])
  }
}
