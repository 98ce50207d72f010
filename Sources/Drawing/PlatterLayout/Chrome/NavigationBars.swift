import PlatterCore
import PlatterScene

// The bar at the top of a phone's or an iPad's screen, and its large title.
extension ViewBuilder {
  /// The room around a large title, which makes it 52 points high at the usual text size.
  static let largeTitlePadding = Insets(top: 3.67, bottom: 7.33)
  /// The least room between the title and the buttons.
  private static let titleGap = 8.0
  private static let subtitleSize = 12.0

  /// The navigation bar, with an iPad's `tabs` in its middle. It starts at the screen's top edge.
  func topBars(of screen: AppScreen, tabs: [Tab]) throws(Failure) -> ViewNode? {
    guard screen.navigationBar != nil || !tabs.isEmpty else { return nil }
    let bar = screen.navigationBar ?? NavigationBar()

    // A phone on its side has no room for a large title, and tabs leave none for a small one.
    let isLarge = !tabs.isEmpty || (bar.hasLargeTitle == true && !isPhoneInLandscape)
    var middle = isLarge ? nil : smallTitle(of: bar)
    if !tabs.isEmpty { middle = try topTabBar(tabs) }

    let controls = try controls(of: bar, around: middle)
    let top = max(bars.leastTop, safeArea.top - bars.rise)
    let heading = isLarge ? largeTitle(of: bar) : nil
    let parts = [.spacer(top), controls, .spacer(bars.gapBelow), heading]

    // A fixed bar is clear until content lies under it.
    let isFrosted = screen.isPicture && !metrics.hasFloatingBars
    let column = ViewNode.column(parts + [isFrosted ? hairline() : nil]).filling(.horizontal)
    if isFrosted { column.surface = barFrost }
    return column
  }

  private func controls(of bar: NavigationBar, around middle: ViewNode?) throws(Failure) -> ViewNode
  {
    var back: ViewNode?
    if let button = bar.back { back = try backButton(button) }
    let leadingButtons = bar.leading.isEmpty ? nil : try buttonRow(bar.leading, height: bars.height)
    let leading = ViewNode.row(spacing: bars.buttonGap, [back, leadingButtons])
    let trailing = try buttonRow(bar.trailing, height: bars.height)

    let padding = safePadding(sides: buttonMargin)
    let room = size.width - padding.horizontal
    let row = centering(middle, between: leading, and: trailing, in: room, gap: Self.titleGap)
    return row.sized(height: bars.height).padded(padding)
  }

  /// A row that is `room` wide, with `middle` as near to its centre as the two ends allow.
  func centering(
    _ middle: ViewNode?, between leading: ViewNode, and trailing: ViewNode, in room: Double,
    gap: Double
  ) -> ViewNode {
    guard let middle else { return .row([leading, .spacer(gap), .spacer(), trailing]) }

    let middleWidth = naturalSize(of: middle).width
    let leadingWidth = naturalSize(of: leading).width
    let trailingWidth = naturalSize(of: trailing).width

    let centered = (room - middleWidth) / 2 - leadingWidth
    let widest = room - leadingWidth - middleWidth - trailingWidth - gap
    let before = max(gap, min(centered, widest))

    // This row expands, so it gives way before the buttons do when the room is short.
    let yielding = ViewNode.row([middle, .spacer()])
    return .row([leading, .spacer(before), yielding, .spacer(gap), trailing])
  }

  private func smallTitle(of bar: NavigationBar) -> ViewNode? {
    guard let title = bar.title else { return nil }
    guard let subtitle = bar.subtitle else {
      return .barText(title, size: barTextSize, weight: .semibold, color: .system(.label))
    }

    let titleSizeOverSubtitle = 15.0
    let lines: [ViewNode?] = [
      .barText(title, size: titleSizeOverSubtitle, weight: .semibold, color: .system(.label)),
      subtitleLine(subtitle),
    ]
    return .column(spacing: -2, align: 0.5, lines)
  }

  private func largeTitle(of bar: NavigationBar) -> ViewNode? {
    guard let title = bar.title else { return nil }

    let textSize = context.size(of: .style(.largeTitle))
    let lines = [
      ViewNode.barText(title, size: textSize, weight: .bold, color: .system(.label)),
      bar.subtitle.map(subtitleLine),
    ]
    let room = Self.largeTitlePadding
    return ViewNode.column(spacing: -2, lines)
      .padded(safePadding(sides: margin, top: room.top, bottom: room.bottom))
  }

  private func subtitleLine(_ words: String) -> ViewNode {
    .barText(words, size: Self.subtitleSize, weight: .medium, color: .system(.secondaryLabel))
  }
}
