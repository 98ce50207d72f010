import PlatterCore
import PlatterPicture
import PlatterScene

// This folder builds an app's *chrome*, the bars around its content, out of basic views.
// `AppScreen` decides what the bars show. `TouchScreen.swift` arranges them for a phone or an iPad,
// and `MacWindow.swift` for a Mac. The other files each build one bar.

/// A view that has been split into its content and its bars, with the bars' defaults filled in.
struct AppScreen {
  /// The content, without the title that has moved to the navigation bar.
  private(set) var page: View
  private(set) var navigationBar: NavigationBar?
  private(set) var tabs: [Tab]
  private(set) var toolbar: [ToolbarEntry]
  private(set) var sidebar: List?

  init(_ view: View) {
    page = View(view.kind.withoutPageTitle, padding: view.padding, fill: view.fill)
    page.position = view.position
    tabs = view.chrome.tabs
    toolbar = view.chrome.toolbar
    sidebar = view.chrome.sidebar

    if view.chrome.navigationBar != nil || view.pageTitle != nil {
      var bar = view.chrome.navigationBar ?? NavigationBar()
      // A title that comes from the page is large, unless the scene says otherwise.
      bar.hasLargeTitle = bar.hasLargeTitle ?? (bar.title == nil)
      bar.title = bar.title ?? view.pageTitle
      navigationBar = bar
    }

    selectOneTab()
    selectSidebarRow()
  }

  /// Whether the content is a picture, which fills the screen and runs on under the bars.
  var isPicture: Bool { page.kind.image != nil }

  var hasTableHeader: Bool {
    if case .list(let list) = page.kind { !list.columnTitles.isEmpty } else { false }
  }

  /// Selects the tab that the scene selects, or else the tab with the screen's title, or else the
  /// first tab.
  private mutating func selectOneTab() {
    let chosen = tabs.firstIndex(where: \.isSelected)
    let namedLikeScreen = tabs.firstIndex { $0.title == navigationBar?.title }
    let selected = chosen ?? namedLikeScreen ?? 0

    for index in tabs.indices { tabs[index].isSelected = index == selected }
  }

  /// Selects the sidebar's row that has the screen's title, unless the scene selects a row.
  private mutating func selectSidebarRow() {
    guard let list = sidebar, !list.allRows.contains(where: \.isSelected) else { return }

    var sections = list.allSections
    for (index, section) in sections.enumerated() {
      guard let row = section.rows.firstIndex(where: { $0.title == navigationBar?.title }) else {
        continue
      }
      sections[index].rows[row].isSelected = true
      break
    }
    sidebar = List(title: list.title, sections: sections)
  }
}

extension View.Kind {
  fileprivate var withoutPageTitle: Self {
    switch self {
    case .list(var list):
      list.title = nil
      return .list(list)
    case .grid(var grid):
      grid.title = nil
      return .grid(grid)
    default:
      return self
    }
  }
}

extension ViewBuilder {
  /// Whether a view is drawn with bars. A view with any `chrome` always is. A list or a grid that
  /// makes up a whole screen or window gets a bar for its title, even if the scene asks for no
  /// bars.
  func hasBars(_ view: View) -> Bool {
    if !view.chrome.isEmpty { return true }
    guard view.isAppScreen, place != .nested else { return false }

    let isMac = metrics.window != nil
    if isMac { return place == .screen || view.pageTitle != nil }

    // A view with a top inset starts under the status bar, so it is a whole screen. A phone in
    // landscape has no status bar, so there the view's `place` decides.
    return safeArea.top > 0 || (place == .screen && isPhoneInLandscape)
  }

  func appScreen(_ view: View) throws(Failure) -> ViewNode {
    // A preview or an accessory may give its own width, which the bars need for centring a title.
    var builder = self
    if place == .nested {
      builder.size.width = view.frame?.width ?? view.width?.points ?? size.width
    }

    guard let window = metrics.window else { return try builder.touchScreen(AppScreen(view)) }
    return try MacWindow(builder: builder, metrics: window).node(for: AppScreen(view))
  }

  /// The content of an app's screen, which fills `size` and keeps within `insets` of its edges.
  func content(of screen: AppScreen, size: Size, insets: Insets) throws(Failure) -> ViewNode {
    let builder = ViewBuilder(context: context, size: size, safeArea: insets)
    let content = try builder.node(for: screen.page).filling(.horizontal, .vertical)

    switch screen.page.kind {
    case .list, .grid, .article, .chat, .homeScreen, .box, .image:
      // These keep within the safe area by themselves, or are meant to run on under the bars.
      return content
    default:
      let page = ViewNode.box([content]).padded(context.mirroredIfRightToLeft(insets))
      page.takeFill(from: content)
      return page
    }
  }

  /// The tint as it shows on a bar's material, which adds its own light in the dark appearance.
  var vibrantTint: Color {
    let tint = context.palette[.tint]
    let material = RGBA(0x1a1a1a)
    let vibrancy = Vibrancy(1, neutral: 0)
    return Color(light: tint, dark: vibrancy(tint, over: material))
  }

  /// The size that a view takes if nothing limits it.
  func naturalSize(of node: ViewNode) -> Size {
    ViewMeasurer(context: context).size(of: node, offered: .infinity)
  }
}

extension ViewNode {
  /// Moves a child's fill out to this view, so that it reaches under the bars around the child.
  func takeFill(from child: ViewNode) {
    fill = child.fill
    child.fill = nil
  }

  /// Makes the view a button or a tab that can be pressed, and that then stays in its bar.
  func asBarItem(id: String?) -> ViewNode {
    self.id = id
    isBarItem = true
    liftedFill = .system(.tertiaryBackground)
    return self
  }

  /// One line of a bar's text. A translation that does not fit there gets a warning.
  static func barText(_ words: String, size: Double, weight: FontWeight, color: Color) -> ViewNode {
    let node = text(words, .size(size), weight: weight, color: color)
    node.warnsWhenTruncated = true
    return node
  }
}
