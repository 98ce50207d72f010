import PlatterCore
import PlatterPicture
import PlatterScene

// The tab bars of phones and iPads. Before iOS 26 a bar is *fixed* to the screen's bottom edge. From
// iOS 26 it is a *floating* glass capsule. An iPad may show its tabs at the top instead.
extension ViewBuilder {
  private enum TabLength {
    /// A *stacked* tab has its title under its icon. An *inline* tab has it beside the icon.
    static let stackedIconBox = 28.0
    static let stackedTextSize = 10.0
    /// Tabs are stacked only in a bar that is this high, and no wider than this.
    static let lowestStackedBar = 49.0
    static let widestStackedBar = 600.0
    static let inlineIconSize = 17.0
    static let inlineTextSize = 13.0
    /// The least room at each side of a tab's title.
    static let padding = 5.0

    /// The room between a capsule's edge and the *pill*, which marks the selected tab.
    static let pillInset = 4.0
    /// A pill reaches this far into its neighbour's room.
    static let pillOverlap = 8.0
    /// A pill's usual width, and its room beyond a title that needs more.
    static let pillWidth = 94.0
    static let pillMargin = 40.0
    /// With this many tabs, the capsule takes the whole width of an upright phone.
    static let fewestFillingTabs = 4
    /// How far the search button's shadow is moved sideways.
    static let shadowLean = 8.0

    static let badgeHeight = 18.0
    static let badgeTextSize = 13.0
    /// The badge's top leading corner, from that of the icon's box.
    static let badgeOffset = Point(21, -4)

    static let topTextSize = 17.0
    static let topPadding = 16.0
  }

  private static let pillColor = Color(light: .black.faded(0.075), dark: .white.faded(0.14))
  private static let fixedTabColor = Color(light: RGBA(0x959595), dark: RGBA(0x858585))

  private var tabsAreInline: Bool {
    bars.tabHeight < TabLength.lowestStackedBar || size.width > TabLength.widestStackedBar
  }

  func bottomTabBar(_ tabs: [Tab]) throws(Failure) -> ViewNode {
    if metrics.hasFloatingBars { return try floatingTabBar(tabs) }

    var nodes: [ViewNode] = []
    for tab in tabs { nodes.append(try self.tab(tab).filling(.horizontal, .vertical)) }
    return ViewNode.row(nodes).sized(height: bars.tabHeight).padded(safePadding(sides: 0))
  }

  // MARK: Floating at the bottom

  private func floatingTabBar(_ tabs: [Tab]) throws(Failure) -> ViewNode {
    // A search tab gets a round button of its own, unless it is the only tab.
    let searchIndex = tabs.count > 1 ? tabs.lastIndex(where: \.isSearch) : nil
    var tabsInCapsule = tabs
    var search: ViewNode?
    if let searchIndex { search = try searchButton(tabsInCapsule.remove(at: searchIndex)) }

    let fillsWidth = tabs.count >= TabLength.fewestFillingTabs && !isPhoneInLandscape
    let capsule = try capsule(of: tabsInCapsule, fillsWidth: fillsWidth)

    // The capsule is centred, unless the search button stands at the far end.
    let slot = ViewNode.column(align: search == nil ? 0.5 : 0, [capsule]).filling(.horizontal)
    return ViewNode.row(spacing: BarMetrics.capsuleGap, [slot, search])
      .padded(safePadding(sides: bars.tabMargin))
  }

  private func capsule(of tabs: [Tab], fillsWidth: Bool) throws(Failure) -> ViewNode {
    var pills: [ViewNode] = []
    var pillWidth = TabLength.pillWidth
    for tab in tabs {
      let pill = try self.tab(tab).filling(.horizontal, .vertical)
      pill.cornerRadius = bars.tabHeight / 2 - TabLength.pillInset
      if tab.isSelected { pill.fill = .color(Self.pillColor) }
      pills.append(pill)

      let contentWidth = naturalSize(of: pill).width - pill.padding.horizontal
      pillWidth = max(pillWidth, contentWidth + TabLength.pillMargin)
    }

    let capsule = ViewNode.row(spacing: -TabLength.pillOverlap, pills)
      .padded(Insets(all: TabLength.pillInset))
      .sized(height: bars.tabHeight)
    if !fillsWidth {
      let pillsWidth =
        pillWidth * Double(pills.count) + capsule.totalSpacing(-TabLength.pillOverlap)
      capsule.widthRange = 0...(pillsWidth + capsule.padding.horizontal).rounded()
    }
    putOnCapsule(capsule, isTabBar: true)
    return capsule
  }

  private func searchButton(_ tab: Tab) throws(Failure) -> ViewNode {
    let size = tabsAreInline ? TabLength.inlineIconSize : bars.tabIconSize
    let icon = tab.shownIcon ?? Tab.searchIcon
    let button = try barIcon(icon, size: size, weight: .medium, color: color(of: tab))
      .square(bars.tabHeight)
    putOnCapsule(button, isTabBar: true)

    // The button is drawn after the capsule. Its shadow leans away, or it would darken the capsule.
    let lean = context.traits.isRightToLeft ? -TabLength.shadowLean : TabLength.shadowLean
    button.surface?.shadow = Shadow(.black.faded(0.06), sigma: 11, offset: Point(lean, 8))
    return button.asBarItem(id: tab.id)
  }

  // MARK: At the top of an iPad

  /// A capsule of titles. Only the search tab shows its icon.
  func topTabBar(_ tabs: [Tab]) throws(Failure) -> ViewNode {
    let height = PlacementMetrics.touchTarget
    let pillHeight = height - 2 * TabLength.pillInset
    let raised = Color(light: .white, dark: RGBA(0x48484a))

    var pills: [ViewNode] = []
    for tab in tabs {
      let color = Color.system(tab.isSelected ? .tint : .label)
      let size = TabLength.topTextSize
      var label = ViewNode.barText(tab.title, size: size, weight: .medium, color: color)
      if tab.isSearch { label = try barIcon(tab.icon ?? Tab.searchIcon, size: size, color: color) }

      let pill = ViewNode.row(spacing: TabLength.padding, [label, tab.badge.map(badge)])
        .padded(Insets(horizontal: TabLength.topPadding, vertical: 0))
        .sized(height: pillHeight)
      pill.cornerRadius = pillHeight / 2
      if tab.isSelected { pill.fill = .color(metrics.hasFloatingBars ? Self.pillColor : raised) }
      pills.append(pill.asBarItem(id: tab.id))
    }

    let capsule = ViewNode.row(pills).padded(Insets(all: TabLength.pillInset))
    guard metrics.hasFloatingBars else { return capsule.filled(.tertiaryFill, radius: height / 2) }
    putOnCapsule(capsule, isTabBar: true)
    return capsule
  }

  // MARK: One tab

  private func tab(_ tab: Tab) throws(Failure) -> ViewNode {
    let isInline = tabsAreInline || tab.shownIcon == nil
    let color = color(of: tab)

    let isBold = tab.isSelected && metrics.hasFloatingBars
    let title = ViewNode.barText(
      tab.title,
      size: isInline ? TabLength.inlineTextSize : TabLength.stackedTextSize,
      weight: isBold ? .semibold : .medium,
      color: color)

    var icon: ViewNode?
    if let shown = tab.shownIcon {
      let size = isInline ? TabLength.inlineIconSize : bars.tabIconSize
      icon = try barIcon(
        filledVariant(of: shown), size: size, weight: bars.tabIconWeight, color: color)
    }

    let badge = tab.badge.map(badge)
    let node: ViewNode
    if isInline {
      node = .box([.row(spacing: TabLength.padding, [icon, title, badge])])
    } else {
      let iconBox = ViewNode.box([icon, badge.map(placedOnIcon)]).square(TabLength.stackedIconBox)
      node = .column(spacing: metrics.hasFloatingBars ? 1 : 0.5, align: 0.5, [iconBox, title])
      node.padding.top = bars.tabTop
    }

    node.padding.left = TabLength.padding
    node.padding.right = TabLength.padding
    return node.asBarItem(id: tab.id)
  }

  private func color(of tab: Tab) -> Color {
    if tab.isSelected { return metrics.hasFloatingBars ? vibrantTint : .system(.tint) }
    return metrics.hasFloatingBars ? Self.inkOnGlass : Self.fixedTabColor
  }

  /// The system draws a tab's symbol filled, if the symbol has such a variant.
  private func filledVariant(of icon: Icon) -> Icon {
    guard case .named(let name) = icon.kind,
      case .symbol? = try? context.assets.icon(named: name),
      case .symbol? = try? context.assets.icon(named: name + ".fill")
    else { return icon }

    return Icon(.named(name + ".fill"), at: icon.position)
  }

  private func badge(_ count: Int) -> ViewNode {
    let height = TabLength.badgeHeight
    let digits = ViewNode.text(String(count), .size(TabLength.badgeTextSize), color: .white)
    let width = max(height, (naturalSize(of: digits).width + height / 2).rounded())
    return ViewNode.box([digits]).sized(width: width, height: height)
      .filled(.red, radius: height / 2)
  }

  private func placedOnIcon(_ badge: ViewNode) -> ViewNode {
    let frame = Rect(origin: TabLength.badgeOffset, size: naturalSize(of: badge))
    badge.frame = context.mirroredIfRightToLeft(frame, in: TabLength.stackedIconBox)
    return badge
  }
}

extension Tab {
  fileprivate static let searchIcon = Icon.symbol("magnifyingglass")

  fileprivate var shownIcon: Icon? { icon ?? (isSearch ? Self.searchIcon : nil) }
}
