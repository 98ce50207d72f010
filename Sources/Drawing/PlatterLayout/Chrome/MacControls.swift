import PlatterCore
import PlatterScene

/// Builds the things in a Mac's title bar.
struct MacControls {
  let builder: ViewBuilder
  let metrics: WindowMetrics

  private enum Length {
    /// The *lights* are the three round buttons in the window's corner.
    static let firstLightCenter = 26.0
    static let afterLights = 7.0
    static let titleSize = 15.0
    static let textSize = 13.0
    static let subtitleSize = 11.0
    /// The room at each side of a button's or a tab's words.
    static let textPadding = 12.0
    /// The room around the tabs on a capsule, and the corners of tabs that have no capsule.
    static let segmentInset = 4.0
    static let segmentRadius = 6.0
  }

  private static let titleColor = Color(light: RGBA(0x4c4c4c), dark: RGBA(0xe6e6e6))
  private static let segmentColor = Color(light: .black.faded(0.09), dark: .white.faded(0.17))

  private var appearance: Appearance { builder.context.traits.appearance }

  /// The three lights, for a row that starts `start` points from the window's side.
  func lights(from start: Double) -> ViewNode {
    let diameter = metrics.lightDiameter
    let discs = zip(metrics.lightColors, metrics.lightEdgeColors).map { color, edge in
      let disc = ViewNode.box().square(diameter).filled(.color(.fixed(color)), radius: diameter / 2)
      if appearance == .light { disc.border = View.Border(color: .fixed(edge), width: 0.5) }
      return disc
    }

    let indent = Length.firstLightCenter - diameter / 2 - start
    let row = ViewNode.row(spacing: metrics.lightPitch - diameter, discs)
    return rigid(row.padded(Insets(left: indent, right: Length.afterLights)))
  }

  func titles(_ title: String, subtitle: String?) -> ViewNode {
    guard let subtitle else {
      return .barText(title, size: Length.titleSize, weight: .bold, color: Self.titleColor)
    }

    let lines: [ViewNode?] = [
      .barText(title, size: Length.textSize, weight: .bold, color: Self.titleColor),
      .barText(subtitle, size: Length.subtitleSize, weight: .regular, color: MacTable.quietColor),
    ]
    return .column(spacing: -1, lines)
  }

  // MARK: Buttons

  func sidebarToggle() throws(Failure) -> ViewNode {
    var toggle = BarButton()
    toggle.icon = .symbol("sidebar.leading")
    return try button(toggle)
  }

  /// The back button, and the dimmed forward button that a Mac shows beside it.
  func historyButtons(back: BarButton) throws(Failure) -> ViewNode {
    var back = back
    back.icon = back.icon ?? .symbol("chevron.backward")

    var forward = BarButton()
    forward.icon = .symbol("chevron.forward")
    forward.isDisabled = true

    let backNode = try button(back)
    let forwardNode = try button(forward)
    guard metrics.hasCapsules else { return rigid(.row([backNode, forwardNode])) }

    let divider = ViewNode.box().sized(width: 1, height: metrics.buttonSize.height / 2)
    divider.fill = .color(.fixed(metrics.lineColor[appearance]))
    let capsule = ViewNode.row([backNode, divider, forwardNode])
    putOnCapsule(capsule, isTinted: false)
    return rigid(capsule)
  }

  func buttonGroups(_ buttons: [BarButton]) throws(Failure) -> [ViewNode] {
    var groups: [ViewNode] = []
    for group in buttons.groupedOnCapsules {
      var nodes: [ViewNode] = []
      for button in group { nodes.append(try self.button(button)) }

      let node = nodes.count == 1 ? nodes[0] : ViewNode.row(nodes)
      if metrics.hasCapsules { putOnCapsule(node, isTinted: group[0].isTinted) }
      groups.append(node)
    }
    return groups
  }

  private func button(_ button: BarButton) throws(Failure) -> ViewNode {
    var color = metrics.iconColor
    if button.isProminent { color = metrics.hasCapsules ? .white : .system(.tint) }
    if button.isDisabled { color = .system(.tertiaryLabel) }

    let node: ViewNode
    if let icon = button.icon {
      node = try builder.barIcon(icon, size: metrics.iconSize, weight: .medium, color: color)
      node.width = .points(metrics.buttonSize.width)
    } else {
      node = label(button.title, color: color)
    }
    return node.sized(height: metrics.buttonSize.height).asBarItem(id: button.id)
  }

  // MARK: Tabs

  /// The tabs, as a segmented control.
  func segments(_ tabs: [Tab]) -> ViewNode {
    let inset = metrics.hasCapsules ? Length.segmentInset : 0
    let height = metrics.buttonSize.height - 2 * inset
    let radius = metrics.hasCapsules ? height / 2 : Length.segmentRadius

    let nodes = tabs.map { tab in
      let node = label(tab.title, color: Self.titleColor).sized(height: height)
      node.cornerRadius = radius
      if tab.isSelected { node.fill = .color(Self.segmentColor) }
      return node.asBarItem(id: tab.id)
    }

    let control = ViewNode.row(nodes).padded(Insets(all: inset))
    if metrics.hasCapsules {
      putOnCapsule(control, isTinted: false)
    } else {
      control.cornerRadius = radius
      control.border = View.Border(color: Self.segmentColor)
    }
    return control
  }

  // MARK: Shared parts

  private func label(_ words: String, color: Color) -> ViewNode {
    ViewNode.barText(words, size: Length.textSize, weight: .medium, color: color)
      .padded(Insets(horizontal: Length.textPadding, vertical: 0))
  }

  private func putOnCapsule(_ node: ViewNode, isTinted: Bool) {
    let color = builder.context.palette[isTinted ? .tint : .background]
    node.surface = .paintedGlass(color, appearance: appearance)
    node.cornerRadius = metrics.buttonSize.height / 2
  }

  /// Fixes a view's width, so that a crowded row shortens its texts and not this view.
  private func rigid(_ node: ViewNode) -> ViewNode {
    node.sized(width: builder.naturalSize(of: node).width)
  }
}
