import PlatterCore
import PlatterScene

// The bar at the top of a phone's or an iPad's screen, and its large title.
extension ViewBuilder {
  /// The room around a large title, which makes it 52 points high at the usual text size.
  static let largeTitlePadding = Insets(top: 3.67, bottom: 7.33)
  /// The sizes of the subtitle under a small title and under a large one.
  private static let subtitleSize = 12.0
  private static let largeTitleSubtitleSize = 11.3
  /// A subtitle moves a large title down by this much.
  private static let largeTitleDrop = 2.33

  /// The navigation bar, which starts at the screen's top edge. Nil if there is nothing to show.
  ///
  /// `tabs` is an iPad's capsule of tabs, which takes the small title's place.
  func topBars(of screen: AppScreen, tabs: ViewNode?) throws(Failure) -> ViewNode? {
    guard screen.navigationBar != nil || tabs != nil else { return nil }
    let bar = screen.navigationBar ?? NavigationBar()

    // The title is large if tabs take the small title's place. It is also large if the bar asks for
    // that, except on a phone in landscape, which has no room.
    let isTitleLarge = tabs != nil || (bar.hasLargeTitle == true && !isPhoneInLandscape)
    let controls = try buttons(of: bar)
      .node(around: isTitleLarge ? tabs : smallTitle(of: bar))
      .sized(height: bars.height)
      .padded(safePadding(sides: buttonMargin))

    // The controls start `rise` above the safe area, but at least `leastTop` from the top edge.
    let gapAbove = max(bars.leastTop, safeArea.top - bars.rise)
    let heading = isTitleLarge ? largeTitle(of: bar) : nil
    let parts = [.spacer(gapAbove), controls, .spacer(bars.gapBelow), heading]

    // The bar is frosted only if a picture runs under it, and only in a style without floating
    // bars, where the bar is fixed to the screen's edge. Otherwise it is clear.
    let isFrosted = screen.isPicture && !metrics.hasFloatingBars
    let column = ViewNode.column(parts + [isFrosted ? hairline() : nil]).filling(.horizontal)
    if isFrosted { column.surface = barFrost }
    return column
  }

  func buttons(of bar: NavigationBar) throws(Failure) -> BarRow {
    var leading: [ViewNode] = []
    if let back = bar.back { leading.append(try backButton(back)) }
    if !bar.leading.isEmpty { leading.append(try buttonRow(bar.leading, height: bars.height)) }

    return BarRow(
      builder: self,
      leading: .row(spacing: bars.buttonGap, leading),
      trailing: try buttonRow(bar.trailing, height: bars.height),
      width: size.width - safePadding(sides: buttonMargin).horizontal)
  }

  private func smallTitle(of bar: NavigationBar) -> ViewNode? {
    guard let title = bar.title else { return nil }
    guard let subtitle = bar.subtitle else {
      return .barText(title, size: barTextSize, weight: .semibold, color: .system(.label))
    }

    let titleSizeOverSubtitle: Double = isPhone ? 15 : 17
    let lines: [ViewNode?] = [
      .barText(title, size: titleSizeOverSubtitle, weight: .semibold, color: .system(.label)),
      subtitleLine(subtitle, size: Self.subtitleSize),
    ]
    return .column(spacing: isPhone ? -2 : 0, align: 0.5, lines)
  }

  private func largeTitle(of bar: NavigationBar) -> ViewNode? {
    guard let title = bar.title else { return nil }

    let textSize = context.size(of: .style(.largeTitle))
    let lines = [
      ViewNode.barText(title, size: textSize, weight: .bold, color: .system(.label)),
      bar.subtitle.map { subtitleLine($0, size: Self.largeTitleSubtitleSize) },
    ]

    var room = Self.largeTitlePadding
    if bar.subtitle != nil { room.top += Self.largeTitleDrop }
    return ViewNode.column(spacing: -3, lines)
      .padded(safePadding(sides: margin, top: room.top, bottom: room.bottom))
  }

  private func subtitleLine(_ words: String, size: Double) -> ViewNode {
    .barText(words, size: size, weight: .medium, color: .system(.secondaryLabel))
  }
}
