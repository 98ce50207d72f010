import PlatterCore
import PlatterPicture
import PlatterScene

/// Builds a Mac's window. Its one bar holds the title, the tabs and the buttons of both the
/// navigation bar and the toolbar.
struct MacWindow {
  let builder: ViewBuilder
  let metrics: WindowMetrics

  private static let barHeight = 52.0
  /// The centre of the first of the *lights*, the three round buttons in the window's corner.
  private static let firstLightCenter = 26.0
  private static let titleColor = Color(light: RGBA(0x4c4c4c), dark: RGBA(0xe6e6e6))
  /// The distance from what stands before the title to the title.
  private static let titleGap = 12.0

  private var context: LayoutContext { builder.context }
  private var appearance: Appearance { context.traits.appearance }

  func node(for screen: AppScreen) throws(Failure) -> ViewNode {
    let window: ViewNode
    if let list = screen.sidebar {
      let sidebar = Sidebar(builder: builder, metrics: metrics.sidebar)
      let sidebarNode = try sidebar.node(for: list, top: try sidebarTop(title: list.title))
      let pane = try pane(screen, width: builder.size.width - sidebar.width)
      window = sidebar.arranged(sidebarNode, beside: pane)
    } else {
      window = try pane(screen, width: builder.size.width)
    }
    window.fill = window.fill ?? .color(.system(.background))

    // A window that fills the picture gets its corners and its shadow from the device's frame.
    if builder.place != .screen {
      window.cornerRadius = metrics.cornerRadius
      window.shadow = Self.shadow
      let edge = Color(light: .black.faded(0.12), dark: .white.faded(0.2))
      window.border = View.Border(color: edge, width: appearance == .dark ? 1 : 0.5)
    }
    return window
  }

  private static var shadow: View.DropShadow {
    var shadow = View.DropShadow()
    shadow.color = .fixed(.black.faded(0.35))
    shadow.radius = 16
    shadow.offset = Point(0, 14)
    return shadow
  }

  private func pane(_ screen: AppScreen, width: Double) throws(Failure) -> ViewNode {
    let size = Size(width, builder.size.height)
    let insets = Insets(top: Self.barHeight)
    let content = try builder.content(of: screen, size: size, insets: insets)

    let line = ViewNode.box().sized(height: metrics.lineWidth).filling(.horizontal)
      .filled(.color(.fixed(metrics.lineColor[appearance])))
    let controls = try titleBar(of: screen, width: width).sized(height: Self.barHeight)
    let background = ViewNode.column([.spacer(), line]).sized(height: Self.barHeight)
    // The bar of a glass window has the page's colour, unless a picture would show through it.
    let plain = screen.isPicture ? context.palette[.background] : nil
    background.fill = (metrics.barColor?[appearance] ?? plain).map { .color(.fixed($0)) }

    let bar = ViewNode.column([.box([background, controls])]).filling(.horizontal, .vertical)
    let pane = ViewNode.box([content, bar]).filling(.horizontal, .vertical).clipped()
    pane.takeFill(from: content)
    return pane
  }

  // MARK: The title bar

  private func titleBar(of screen: AppScreen, width: Double) throws(Failure) -> ViewNode {
    let bar = screen.navigationBar ?? NavigationBar()

    var start: [ViewNode?] = []
    if screen.sidebar == nil { start.append(lights(from: metrics.barMargin)) }
    if let back = bar.back { start.append(try historyButtons(back: back)) }
    start += try buttonGroups(bar.leading)
    if let title = bar.title {
      let indent = start.isEmpty ? Self.titleGap : 0
      start.append(titles(title, subtitle: bar.subtitle).padded(Insets(left: indent)))
    }

    var end: [ViewNode] = []
    for group in screen.toolbar.split(separator: .space) {
      end += try buttonGroups(group.compactMap(\.button))
    }
    end += try buttonGroups(bar.trailing)

    let row = builder.centering(
      screen.tabs.isEmpty ? nil : segments(screen.tabs),
      between: .row(spacing: Self.titleGap, start),
      and: .row(spacing: metrics.groupGap, end),
      in: width - 2 * metrics.barMargin,
      gap: Self.titleGap)
    return row.padded(Insets(horizontal: metrics.barMargin, vertical: 0))
  }

  /// The top of the sidebar, with the lights and the button that hides the sidebar.
  private func sidebarTop(title: String?) throws(Failure) -> ViewNode {
    let margin = metrics.sidebar.floating?.margin ?? 0
    let toggle =
      try builder
      .icon(Icon(.named("sf:sidebar.leading")), size: metrics.iconSize, color: metrics.iconColor)
      .sized(width: metrics.buttonSize.width)

    let controls = ViewNode.row([lights(from: margin), .spacer(), toggle])
      .sized(height: Self.barHeight - 2 * margin)
      .padded(Insets(right: 5))
    let heading = title.map { title in
      ViewNode.text(title, .style(.headline))
        .padded(Insets(horizontal: metrics.sidebar.rowInset + 4, vertical: 4))
    }
    return .column([controls, .spacer(margin), heading])
  }

  /// The three lights, for a row that starts `start` points from the window's side.
  private func lights(from start: Double) -> ViewNode {
    let diameter = metrics.lightDiameter
    let discs = metrics.lightColors.map { color in
      let disc = ViewNode.box().square(diameter).filled(.color(.fixed(color)), radius: diameter / 2)
      if appearance == .light {
        disc.border = View.Border(color: .fixed(color.mixed(with: .black, 0.12)), width: 0.5)
      }
      return disc
    }

    let indent = Self.firstLightCenter - diameter / 2 - start
    return ViewNode.row(spacing: metrics.lightPitch - diameter, discs)
      .padded(Insets(left: indent, right: 7))
      .rigid(in: builder)
  }

  private func titles(_ title: String, subtitle: String?) -> ViewNode {
    guard let subtitle else {
      return .barText(title, size: 15, weight: .semibold, color: Self.titleColor)
    }

    let lines: [ViewNode?] = [
      .barText(title, size: 13, weight: .bold, color: Self.titleColor),
      .barText(subtitle, size: 11, weight: .regular, color: .system(.secondaryLabel)),
    ]
    return .column(spacing: -1, lines)
  }

  // MARK: Buttons and tabs

  /// The back button, and a dimmed forward button as a Mac has beside it.
  private func historyButtons(back: BarButton) throws(Failure) -> ViewNode {
    var back = back
    back.icon = back.icon ?? Icon(.named("sf:chevron.backward"))

    var forward = BarButton()
    forward.icon = Icon(.named("sf:chevron.forward"))
    forward.isDisabled = true
    return ViewNode.row(try buttonGroups([back, forward])).rigid(in: builder)
  }

  private func buttonGroups(_ buttons: [BarButton]) throws(Failure) -> [ViewNode] {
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
      node = try builder.barIcon(icon, size: metrics.iconSize, color: color)
        .sized(width: metrics.buttonSize.width)
    } else {
      node = label(button.title, color: color)
    }
    return node.sized(height: metrics.buttonSize.height).asBarItem(id: button.id)
  }

  private func label(_ words: String, color: Color) -> ViewNode {
    ViewNode.barText(words, size: 13, weight: .medium, color: color)
      .padded(Insets(horizontal: 12, vertical: 0))
  }

  /// The tabs, as a segmented control.
  private func segments(_ tabs: [Tab]) -> ViewNode {
    let inset = metrics.hasCapsules ? 4.0 : 0
    let height = metrics.buttonSize.height - 2 * inset
    let radius = metrics.hasCapsules ? height / 2 : 6
    let selectedColor = Color(light: .black.faded(0.09), dark: .white.faded(0.17))

    let nodes = tabs.map { tab in
      let node = label(tab.title, color: Self.titleColor).sized(height: height)
      node.cornerRadius = radius
      if tab.isSelected { node.fill = .color(selectedColor) }
      return node.asBarItem(id: tab.id)
    }

    let control = ViewNode.row(nodes).padded(Insets(all: inset))
    if metrics.hasCapsules {
      putOnCapsule(control, isTinted: false)
    } else {
      control.cornerRadius = radius
      control.border = View.Border(color: selectedColor)
    }
    return control
  }

  private func putOnCapsule(_ node: ViewNode, isTinted: Bool) {
    let color = context.palette[isTinted ? .tint : .background]
    node.surface = .paintedGlass(color, appearance: appearance)
    node.cornerRadius = metrics.buttonSize.height / 2
  }
}

extension ViewNode {
  /// Fixes the view's width, so that a crowded row shortens its texts and not this view.
  fileprivate func rigid(in builder: ViewBuilder) -> ViewNode {
    sized(width: builder.naturalSize(of: self).width)
  }
}
