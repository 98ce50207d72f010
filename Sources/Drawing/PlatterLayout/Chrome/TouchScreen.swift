import PlatterCore
import PlatterPicture
import PlatterScene

// An app's screen on a phone or an iPad. The content fills the screen, and the bars lie over it.
// Before iOS 26 the bars are *fixed* to the screen's edges. From iOS 26 they are *floating* glass
// capsules.
extension ViewBuilder {
  /// Content fades into the page's colour as it runs under floating bars. These are that colour's
  /// opacities from top to bottom, and how far above the bars the fade starts, in points.
  private static let edgeFadeOpacities = [0, 0.2, 0.48, 0.66, 0.76]
  private static let edgeFadeLead = 24.0

  var isPhone: Bool { context.device.idiom == .phone }
  var isPhoneInLandscape: Bool { isPhone && context.device.isLandscape }
  var bars: BarMetrics { BarMetrics(metrics, on: context.device) }

  func touchScreen(_ screen: AppScreen) throws(Failure) -> ViewNode {
    guard let list = screen.sidebar else { return try pane(screen) }

    // A phone has room for only the sidebar or the content. It shows the sidebar if one of the
    // sidebar's rows is pressed.
    if isPhone {
      let pressedID = context.scene.source?.id?.value
      let isPressed = pressedID != nil && list.allRows.contains { $0.id == pressedID }
      guard isPressed else { return try pane(screen) }

      var sidebarPage = View(.list(list.withoutSelection))
      sidebarPage.chrome.tabs = screen.tabs
      return try pane(AppScreen(sidebarPage))
    }

    let sidebar = Sidebar(builder: self, metrics: metrics.hasFloatingBars ? .glass : .frosted)
    let sidebarNode = try sidebar.node(for: list, top: try sidebar.padHeader(title: list.title))

    var beside = self
    beside.size.width -= sidebar.width
    return sidebar.arranged(sidebarNode, beside: try beside.pane(screen))
  }

  /// The content with its bars above and below.
  private func pane(_ screen: AppScreen) throws(Failure) -> ViewNode {
    let topTabs = try tabsAtTop(of: screen)
    let top = try topBars(of: screen, tabs: topTabs)
    let bottom = try bottomBars(toolbar: screen.toolbar, tabs: topTabs == nil ? screen.tabs : [])

    let measurer = ViewMeasurer(context: context)
    var insets = safeArea
    if let top { insets.top = measurer.size(of: top, offered: size.width).height }
    if let bottom { insets.bottom = measurer.size(of: bottom, offered: size.width).height }

    let content = try content(of: screen, size: size, insets: insets)
    let fade = bottom == nil ? nil : edgeFade(into: content.fill, barHeight: insets.bottom)

    let pane = ViewNode.box([content, pinned(bottom: fade), pinned(top: top, bottom: bottom)])
    pane.takeFill(from: content)
    return pane.filling(.horizontal, .vertical).clipped()
  }

  /// An iPad's capsule of tabs. Nil if the tabs go at the bottom, as they also do when the
  /// navigation bar has no room for them.
  private func tabsAtTop(of screen: AppScreen) throws(Failure) -> ViewNode? {
    guard bars.hasTabsAtTop, !screen.tabs.isEmpty else { return nil }

    let capsule = try topTabBar(screen.tabs)
    let row = try buttons(of: screen.navigationBar ?? NavigationBar())
    return row.hasRoom(for: capsule) ? capsule : nil
  }

  /// A layer that fills the screen, with one view at its top edge and another at its bottom edge.
  private func pinned(top: ViewNode? = nil, bottom: ViewNode?) -> ViewNode? {
    guard top != nil || bottom != nil else { return nil }
    return ViewNode.column([top, .spacer(), bottom]).filling(.horizontal, .vertical)
  }

  private func edgeFade(into fill: Fill?, barHeight: Double) -> ViewNode? {
    guard metrics.hasFloatingBars, case .color(let color) = fill else { return nil }

    let page = context.palette[color: color]
    return ViewNode.box()
      .sized(height: barHeight + Self.edgeFadeLead)
      .filling(.horizontal)
      .filled(.gradient(Self.edgeFadeOpacities.map { .fixed(page.faded($0)) }))
  }

  /// The toolbar over the tab bar. Nil if there is neither.
  private func bottomBars(toolbar entries: [ToolbarEntry], tabs: [Tab]) throws(Failure) -> ViewNode?
  {
    let toolbar = entries.isEmpty ? nil : try toolbar(entries)
    let tabBar = tabs.isEmpty ? nil : try bottomTabBar(tabs)
    guard toolbar != nil || tabBar != nil else { return nil }

    guard metrics.hasFloatingBars else {
      let bar = ViewNode.column([hairline(), toolbar, tabBar, .spacer(safeArea.bottom)])
      bar.surface = barFrost
      return bar
    }

    let lowestMargin = tabBar == nil ? bars.toolbarMargin : bars.tabMargin
    return ViewNode.column(spacing: BarMetrics.capsuleGap, [toolbar, tabBar])
      .filling(.horizontal)
      .padded(Insets(bottom: lowestMargin))
  }

  // MARK: The toolbar

  private func toolbar(_ entries: [ToolbarEntry]) throws(Failure) -> ViewNode {
    var groups = entries.split(separator: .space, omittingEmptySubsequences: false)
      .map { group in group.compactMap(\.button) }

    // If the scene gives no space, each button becomes a group, which spreads them over the bar.
    if groups.count == 1 { groups = groups[0].map { [$0] } }
    // An empty group pushes a lone button to the bar's trailing end.
    if groups.count == 1 { groups.insert([], at: 0) }

    var parts: [ViewNode] = []
    for group in groups {
      if !parts.isEmpty { parts.append(.spacer()) }
      parts.append(try buttonRow(group, height: bars.toolbarHeight))
    }

    let sides = metrics.hasFloatingBars ? bars.toolbarMargin : buttonMargin
    return ViewNode.row(parts)
      .sized(height: bars.toolbarHeight)
      .filling(.horizontal)
      .padded(safePadding(sides: sides))
  }

  // MARK: Surfaces

  /// The material of a bar that is fixed to the screen's edge.
  var barFrost: Surface {
    // With the setting Reduce Transparency, surfaces have no material.
    guard metrics.floatingSurface.material != nil else {
      return Surface(tint: context.palette[color: Self.barColor])
    }

    // A tone maps the brightness behind a material to the material's own, both from 0 to 255.
    let tone: Curve = context.traits.pick([0: 186, 255: 250], dark: [0: 33, 255: 96])
    return Surface(material: Material(sigma: 22, tone: .init(tone, saturation: 0.45)))
  }

  /// The glass of a floating bar. It is whiter than a menu's glass, and its shadow is fainter.
  /// In the dark appearance, a tab bar's glass is darker than a button's.
  func barGlass(isTabBar: Bool = false) -> Surface {
    var glass = metrics.floatingSurface
    glass.shadow = Shadow(.black.faded(0.075), sigma: 16, offset: Point(0, 8))
    guard glass.material != nil, var material = glass.thinMaterial else { return glass }

    // The light tone is nearly flat from 222 to 243, the greys of a white page in shadow. So a
    // shadow does not show through the glass.
    let light: Curve = [0: 170, 222: 250.5, 243: 251.5, 255: 255]
    let dark: Curve = [0: isTabBar ? 18 : 25, 255: 90]
    material.tone.luma = context.traits.pick(light, dark: dark)
    glass.material = material
    glass.thinMaterial = nil

    if context.traits.appearance == .light {
      glass.rims = [Surface.Rim(offset: -0.35, width: 0.7, colors: [.white.faded(0.85)])]
    }
    return glass
  }
}

extension List {
  /// The list with no row selected. A phone marks no row, since it does not show the row's page
  /// beside the list.
  fileprivate var withoutSelection: List {
    let plainSections = allSections.map { section in
      var section = section
      for index in section.rows.indices { section.rows[index].isSelected = false }
      return section
    }
    return List(title: title, sections: plainSections)
  }
}
