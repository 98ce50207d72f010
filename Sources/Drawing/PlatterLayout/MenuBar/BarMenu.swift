import PlatterCore
import PlatterScene

/// The titles of a Mac's menu bar, and the one menu of it that is open.
///
/// A scene either gives one menu, which joins the standard titles, or gives the whole bar as a list
/// of submenus.
struct BarMenu {
  /// In reading order. The first is the app's name.
  private(set) var titles: [String] = []
  private(set) var openIndex = 0
  /// The items of the open menu.
  private(set) var tree: MenuTree
  /// The scene's menu, with its side and alignment set so that it hangs under its title in the bar.
  private(set) var menu: Menu

  /// Nil unless the menu opens from the bar.
  init?(_ tree: MenuTree, context: LayoutContext) throws(Failure) {
    guard context.look.menuBar != nil else { return nil }
    self.tree = tree
    menu = context.scene.menu

    if menu.isWholeBar, !tree.groups.isEmpty {
      try openOneSubmenu()
    } else {
      joinStandardTitles(locale: context.scene.locale)
    }

    // The title is in the bar, so the menu has no header row.
    menu.title = nil
    menu.side = .below
    if menu.alignment == .auto { menu.alignment = .leading }
  }

  /// Chooses the open menu in a scene that gives the whole bar. The choice is the menu that holds
  /// the scene's `open` item, or else its `highlight` item, or else the first menu.
  private mutating func openOneSubmenu() throws(Failure) {
    let submenus = tree.groups.flatMap(\.nodes)
    titles = submenus.map(\.item.title)

    // A chain is the submenus that lead to an item, and then the item itself.
    var highlightChain: [MenuNode] = []
    if let name = menu.highlight { highlightChain = try tree.chain(to: name) }
    var openChain: [MenuNode] = []
    if let name = menu.open { openChain = try tree.chain(to: name) }

    let wanted = openChain.first ?? highlightChain.first
    openIndex = submenus.firstIndex { $0.serial == wanted?.serial } ?? 0
    tree.groups = submenus[openIndex].groups ?? []

    // From here on, `open` and `highlight` must name rows of the open menu. They are cleared if they
    // name a title of the bar, or an item of another menu.
    if openChain.count == 1 { menu.open = nil }
    let highlightsARow = highlightChain.count > 1 && highlightChain[0].serial == wanted?.serial
    if !highlightsARow { menu.highlight = nil }
  }

  /// Puts the scene's one menu among the standard titles. A menu with a standard title, such as
  /// Edit, replaces that standard menu. A menu with any other title goes before Window, and a menu
  /// with no title opens under the app's name.
  private mutating func joinStandardTitles(locale: String) {
    let standard = standardMenu(locale: locale)
    // Only an app that edits text has a Format menu.
    let usual = StandardMenu.allCases.filter { $0 != .format || standard == .format }
    titles = usual.map { $0.title(locale: locale) }
    openIndex = usual.firstIndex(of: standard ?? .window) ?? 0

    guard let title = menu.title, !title.isEmpty else { return }
    guard let standard else {
      titles.insert(title, at: openIndex)
      return
    }

    // The system translates a standard title that the app leaves in English.
    if title != standard.title(locale: "en") { titles[openIndex] = title }
  }

  private func standardMenu(locale: String) -> StandardMenu? {
    guard let title = menu.$title, !title.shown.isEmpty else { return .app }
    return StandardMenu(title: title.wording.original, locale: locale)
      ?? StandardMenu(title: title.shown, locale: locale)
  }
}
