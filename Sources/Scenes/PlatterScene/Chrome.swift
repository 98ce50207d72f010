import PlatterCore

// A `@Written` property reads as the value that is shown. With a `$` before its name, it gives what
// the scene's author wrote, and where. See `Written.swift`.

/// The bars that an app has around its content. Their arrangement depends on the device and the
/// style.
package struct Chrome: Sendable, Equatable {
  package var navigationBar: NavigationBar?
  package var tabs: [Tab] = []
  package var toolbar: [ToolbarEntry] = []
  package var sidebar: List?

  package init() {}

  package var isEmpty: Bool { self == Chrome() }
}

/// The bar at the top of a screen. On a Mac, it is the window's title bar.
package struct NavigationBar: Sendable, Equatable {
  /// Nil means the title of the list or the grid that the bar belongs to.
  @Written<Phrase?> package var title: String?
  @Written<Phrase?> package var subtitle: String?
  /// Whether the title is large. If nil, a title that is taken from a list or a grid is large, and
  /// the bar's own `title` is not.
  package var hasLargeTitle: Bool?
  /// The button that leads back. It shows a chevron unless it has an icon.
  package var back: BarButton?
  package var leading: [BarButton] = []
  package var trailing: [BarButton] = []

  package init() {}
}

/// A button of a navigation bar or a toolbar. It shows its icon, or else its title.
package struct BarButton: Sendable, Equatable {
  @Written<Phrase> package var title = ""
  package var icon: Icon?
  /// Whether it is the bar's main action, as Done often is.
  package var isProminent = false
  package var isDisabled = false
  @Written<Located<String>?> package var id: String?

  package init() {}
}

package enum ToolbarEntry: Sendable, Equatable {
  case button(BarButton)
  /// Flexible room between two groups of buttons.
  case space

  package var button: BarButton? {
    if case .button(let button) = self { button } else { nil }
  }
}

/// One tab of a tab bar.
package struct Tab: Sendable, Equatable {
  @Written<Phrase> package var title: String
  package var icon: Icon?
  package var badge: Int?
  package var isSelected = false
  /// Whether this is the search tab. Styles with Liquid Glass set that tab apart as a round button.
  package var isSearch = false
  @Written<Located<String>?> package var id: String?

  package init(_ title: String) { self.title = title }
}

extension View {
  /// The title of a list or a grid, which a navigation bar shows if there is one.
  package var pageTitle: String? {
    switch kind {
    case .list(let list): list.title
    case .grid(let grid): grid.title
    default: nil
    }
  }

  /// Whether the view stands for an app's whole screen, which on a Mac is a window.
  package var isAppScreen: Bool {
    if case .list = kind { return true }
    return !chrome.isEmpty || pageTitle != nil
  }
}
