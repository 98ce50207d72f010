import PlatterScene

// The bars that an app has around its content.
extension MenuScene.View {
  /// A button of a navigation bar or a toolbar.
  public struct BarButton: Sendable, Equatable {
    let value: PlatterScene.BarButton

    /// A button that shows its icon, or else its title. A prominent button is the bar's main
    /// action. With an `id`, the scene can name the button as the thing that was pressed.
    public static func button(
      _ title: String = "", icon: String? = nil, prominent: Bool = false, disabled: Bool = false,
      id: String? = nil
    ) -> Self {
      var button = PlatterScene.BarButton()
      button.title = title
      button.icon = icon.map { Icon($0) }
      button.isProminent = prominent
      button.isDisabled = disabled
      button.id = id
      return Self(value: button)
    }

    /// Its words, which may be empty.
    public var title: String { value.title }

    /// The name, emoji or path of its icon.
    public var icon: String? { value.icon?.text }

    /// Whether it is the bar's main action.
    public var isProminent: Bool { value.isProminent }

    /// Whether it is dimmed.
    public var isDisabled: Bool { value.isDisabled }

    /// The id by which the scene can name it as the thing that was pressed.
    public var id: String? { value.id }
  }

  /// The bar at the top of a screen. On a Mac, it is the window's title bar.
  public struct NavigationBar: Sendable, Equatable {
    let value: PlatterScene.NavigationBar

    /// The bar's title. Nil means that the bar shows the title of its list or grid.
    public var title: String? { value.title }

    /// The line below its title.
    public var subtitle: String? { value.subtitle }

    /// Whether the title is large. If nil, a title that is taken from a list or a grid is large,
    /// and the bar's own title is not.
    public var hasLargeTitle: Bool? { value.hasLargeTitle }

    /// The button that leads back.
    public var back: BarButton? { value.back.map(BarButton.init(value:)) }

    /// The buttons before the title.
    public var leading: [BarButton] { value.leading.map(BarButton.init(value:)) }

    /// The buttons after the title.
    public var trailing: [BarButton] { value.trailing.map(BarButton.init(value:)) }
  }

  /// One tab of a tab bar.
  public struct Tab: Sendable, Equatable {
    let value: PlatterScene.Tab

    /// A tab. Styles with Liquid Glass set the `search` tab apart from the others. With an `id`,
    /// the scene can name the tab as the thing that was pressed.
    public static func tab(
      _ title: String, icon: String? = nil, badge: Int? = nil, selected: Bool = false,
      search: Bool = false, id: String? = nil
    ) -> Self {
      var tab = PlatterScene.Tab(title)
      tab.icon = icon.map { Icon($0) }
      tab.badge = badge
      tab.isSelected = selected
      tab.isSearch = search
      tab.id = id
      return Self(value: tab)
    }

    /// Its name.
    public var title: String { value.title }

    /// The name, emoji or path of its icon.
    public var icon: String? { value.icon?.text }

    /// The count on its icon.
    public var badge: Int? { value.badge }

    /// Whether the tab was created with `selected: true`.
    public var isSelected: Bool { value.isSelected }

    /// Whether it is the search tab.
    public var isSearch: Bool { value.isSearch }

    /// The id by which the scene can name it as the thing that was pressed.
    public var id: String? { value.id }
  }

  /// One entry of a toolbar.
  public struct ToolbarItem: Sendable, Equatable {
    let value: ToolbarEntry

    /// Flexible room between two groups of buttons.
    public static let space = Self(value: .space)

    /// A button, as ``BarButton/button(_:icon:prominent:disabled:id:)`` makes it.
    public static func button(
      _ title: String = "", icon: String? = nil, prominent: Bool = false, disabled: Bool = false,
      id: String? = nil
    ) -> Self {
      let button = BarButton.button(
        title, icon: icon, prominent: prominent, disabled: disabled, id: id)
      return Self(value: .button(button.value))
    }

    /// Its button; nil for a space.
    public var button: BarButton? { value.button.map(BarButton.init(value:)) }
  }

  /// The rows at the leading side of an iPad's screen or a Mac's window.
  public struct Sidebar: Sendable, Equatable {
    let value: List

    /// The words above its rows.
    public var title: String? { value.title }

    /// The rows before its sections.
    public var rows: [ListRow] { value.rows.map(ListRow.init(value:)) }

    /// Its groups of rows.
    public var sections: [ListSection] { value.sections.map(ListSection.init(value:)) }
  }

  // MARK: Setting

  /// A copy with a navigation bar. Without a `title`, the bar shows the title of the list or the
  /// grid, as a large title. For a plain back button, pass `.button()`.
  public func navigationBar(
    title: String? = nil, subtitle: String? = nil, largeTitle: Bool? = nil, back: BarButton? = nil,
    leading: [BarButton] = [], trailing: [BarButton] = []
  ) -> Self {
    var bar = PlatterScene.NavigationBar()
    bar.title = title
    bar.subtitle = subtitle
    bar.hasLargeTitle = largeTitle
    bar.back = back?.value
    bar.leading = leading.map(\.value)
    bar.trailing = trailing.map(\.value)
    return with { $0.chrome.navigationBar = bar }
  }

  /// A copy with a tab bar. If no tab is marked as selected, the tab whose title matches the
  /// screen's title is selected, or else the first tab.
  public func tabBar(_ tabs: [Tab]) -> Self { with { $0.chrome.tabs = tabs.map(\.value) } }

  /// A copy with a toolbar. Its buttons are at the bottom of the screen, or in the title bar of a
  /// Mac's window.
  public func toolbar(_ items: [ToolbarItem]) -> Self {
    with { $0.chrome.toolbar = items.map(\.value) }
  }

  /// A copy with a sidebar. A phone shows the sidebar only when one of its rows is the thing that
  /// was pressed.
  public func sidebar(title: String? = nil, rows: [ListRow] = [], sections: [ListSection] = [])
    -> Self
  {
    let list = List(title: title, rows: rows.map(\.value), sections: sections.map(\.value))
    return with { $0.chrome.sidebar = list }
  }

  // MARK: Reading

  /// Its navigation bar.
  public var navigationBar: NavigationBar? {
    value.chrome.navigationBar.map(NavigationBar.init(value:))
  }

  /// The tabs of its tab bar.
  public var tabBar: [Tab] { value.chrome.tabs.map(Tab.init(value:)) }

  /// The entries of its toolbar.
  public var toolbar: [ToolbarItem] { value.chrome.toolbar.map(ToolbarItem.init(value:)) }

  /// Its sidebar.
  public var sidebar: Sidebar? { value.chrome.sidebar.map(Sidebar.init(value:)) }
}
