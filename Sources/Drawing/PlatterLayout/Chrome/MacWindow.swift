import PlatterCore
import PlatterPicture
import PlatterScene

/// Builds a Mac's window. Its one bar holds the title, the tabs and the buttons of both the
/// navigation bar and the toolbar.
struct MacWindow {
  let builder: ViewBuilder
  let metrics: WindowMetrics

  private static let barHeight = 52.0
  /// The gap before the title.
  private static let titleGap = 12.0
  /// The distance from the sidebar's button to the sidebar's edge.
  private static let toggleMargin = 5.0

  private var context: LayoutContext { builder.context }
  private var appearance: Appearance { context.traits.appearance }
  private var controls: MacControls { MacControls(builder: builder, metrics: metrics) }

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

  /// The content with the title bar over it, which is all of the window but its sidebar.
  private func pane(_ screen: AppScreen, width: Double) throws(Failure) -> ViewNode {
    let bar = try titleBar(of: screen, width: width)
    // A glass window has no `barColor`. Its bar is clear, unless a picture would show through it.
    let colorOverPicture = screen.isPicture ? context.palette[.background] : nil
    let barColor = metrics.barColor?[appearance] ?? colorOverPicture
    bar.fill = barColor.map { .color(.fixed($0)) }

    let barHeight = ViewMeasurer(context: context).size(of: bar, offered: width).height
    let size = Size(width, builder.size.height)
    let content = try builder.content(of: screen, size: size, insets: Insets(top: barHeight))

    let atTop = ViewNode.column([bar]).filling(.horizontal, .vertical)
    let pane = ViewNode.box([content, atTop]).filling(.horizontal, .vertical).clipped()
    pane.takeFill(from: content)
    return pane
  }

  // MARK: The title bar

  private func titleBar(of screen: AppScreen, width: Double) throws(Failure) -> ViewNode {
    let row = try barRow(of: screen, width: width - 2 * metrics.barMargin)

    // Tabs that do not fit between the buttons get a row of their own.
    let tabs = screen.tabs.isEmpty ? nil : controls.segments(screen.tabs)
    let tabsFit = tabs.map(row.hasRoom) ?? true
    let margins = Insets(horizontal: metrics.barMargin, vertical: 0)
    let firstRow = row.node(around: tabsFit ? tabs : nil).sized(height: Self.barHeight)

    var parts = [firstRow.padded(margins)]
    if !tabsFit {
      parts += [ViewNode.box([tabs]).filling(.horizontal).padded(margins), .spacer(Self.titleGap)]
    }

    // A line ends the bar, except where a glass bar (one with capsules) runs into a table's header.
    if !metrics.hasCapsules || !screen.hasTableHeader {
      let line = ViewNode.box().sized(height: metrics.lineWidth).filling(.horizontal)
      line.fill = .color(.fixed(metrics.lineColor[appearance]))
      parts += [.spacer(-metrics.lineWidth), line]
    }
    return ViewNode.column(parts).filling(.horizontal)
  }

  private func barRow(of screen: AppScreen, width: Double) throws(Failure) -> BarRow {
    let bar = screen.navigationBar ?? NavigationBar()

    var start: [ViewNode?] = []
    if screen.sidebar == nil { start.append(controls.lights(from: metrics.barMargin)) }
    if let back = bar.back { start.append(try controls.historyButtons(back: back)) }
    start += try controls.buttonGroups(bar.leading)
    if let title = bar.title {
      let indent = start.isEmpty ? Self.titleGap : 0
      start.append(controls.titles(title, subtitle: bar.subtitle).padded(Insets(left: indent)))
    }

    var end: [ViewNode] = []
    for group in screen.toolbar.split(separator: .space) {
      end += try controls.buttonGroups(group.compactMap(\.button))
    }
    end += try controls.buttonGroups(bar.trailing)

    return BarRow(
      builder: builder,
      leading: .row(spacing: Self.titleGap, start),
      trailing: .row(spacing: metrics.groupGap, end),
      width: width)
  }

  /// The top of the sidebar. It has the *lights* (the window's three round buttons) and the button
  /// that hides the sidebar.
  private func sidebarTop(title: String?) throws(Failure) -> ViewNode {
    let margin = metrics.sidebar.floating?.margin ?? 0
    let toggle = try controls.sidebarToggle()
    let row = ViewNode.row([controls.lights(from: margin), .spacer(), toggle])
      .sized(height: Self.barHeight - 2 * margin)
      .padded(Insets(right: Self.toggleMargin))

    let indent = metrics.sidebar.header.padding
    let heading = title.map { title in
      ViewNode.text(title, .style(.headline))
        .padded(Insets(horizontal: metrics.sidebar.rowInset + indent, vertical: indent))
    }
    return .column([row, .spacer(margin), heading])
  }
}
