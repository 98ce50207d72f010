import PlatterCore
import PlatterScene

// In the key paths below, a `$` before a property's name selects the value as it was written, with
// its place in the scene file. See `Written.swift`.

/// The keys that put an app's bars around a view.
enum ChromeKeys {
  static let all: [Key<View>] = [
    Key(
      "navigationBar", navigationBar, \.chrome.navigationBar,
      "The bar at the top, or a Mac window's title bar."),
    Key("tabBar", tab.list(limit: mostBarItems), \.chrome.tabs, "The app's tabs."),
    Key(
      "toolbar", toolbarEntry.list(limit: mostBarItems), \.chrome.toolbar,
      "Buttons at the bottom, or in a Mac window's title bar. `---` is room between groups."),
    Key(
      "sidebar", sidebar, \.chrome.sidebar,
      "Rows at the leading side. A phone shows them only when one of them is pressed."),
  ]

  private static let mostBarItems = 20
  private static let id = ReadyMadeKeys.id
  private static let idDoc = ReadyMadeKeys.idDoc

  // MARK: The navigation bar

  private static let navigationBar = Table<NavigationBar>(
    "a navigation bar",
    [
      Key("title", .text, \.$title, "Default: that of the list or the grid."),
      Key("subtitle", .text, \.$subtitle, "Below the title."),
      Key(
        "largeTitle", .flag, \.hasLargeTitle,
        "Default: `true` for the title of a list or a grid, `false` for the bar's own."),
      Key("back", backButton, \.back, "`true`, or the title of the screen that it leads to."),
      Key("leading", buttons, \.leading, "The buttons before the title."),
      Key("trailing", buttons, \.trailing, "The buttons after the title."),
    ]
  ).form { NavigationBar() }.named("navigation bar")

  private static let backButton: Form<BarButton?> = {
    let button = anyButton.optional

    var form = button
    form.shape = .either([.boolean, button.shape])
    form.read = { node, reader in
      guard let isShown = node.flag else { return button.read(node, reader) }
      // `.some(nil)` means "no button", whereas a plain nil would mean that reading failed.
      return .some(isShown ? BarButton() : nil)
    }
    return form
  }()

  // MARK: Buttons

  private static let buttons = button.oneOrMore(limit: mostBarItems)

  private static let button = anyButton.checked { button in
    let isBlank = button.icon == nil && button.$title.wording == .plain("")
    return isBlank ? [.missingKey("a bar's button needs a 'title' or an 'icon'")] : []
  }

  /// A button that may have neither a title nor an icon, as a back button may.
  private static let anyButton: Form<BarButton> = {
    let mapping = buttonTable.form { BarButton() }
    let mappingOrTitle = mapping.orText(\.$title) { BarButton() }

    var form = mappingOrTitle
    form.read = { node, reader in
      // `id` is also the tag for Indonesian. Here `{id: back}` is read as a button with an id, and
      // never as a title in that language.
      (node["id"] == nil ? mappingOrTitle : mapping).read(node, reader)
    }
    return form.named("bar button")
  }()

  private static let buttonTable = Table<BarButton>(
    "a bar's button", record: ValueShape.Record(shorthand: "title"), acceptsPlainText: true,
    [
      Key("title", .text, \.$title, "Shown if there is no icon."),
      Key("icon", .icon, \.icon, "As on an item.", aliases: ["systemImage"]),
      Key("prominent", .flag, \.isProminent, "Marks the main action, such as Done."),
      Key("disabled", .flag, \.isDisabled, "Dims it."),
      Key("id", id, \.$id, idDoc),
    ])

  private static let toolbarEntry: Form<ToolbarEntry> = {
    let buttonEntry = button.map(ToolbarEntry.button, back: { entry in entry.button })

    var form = buttonEntry
    form.shape = .either([.names([SyntaxNode.divider]), buttonEntry.shape])
    form.read = { node, reader in node.isDivider ? .space : buttonEntry.read(node, reader) }
    return form.writing { entry in buttonEntry.write(entry) ?? .string(SyntaxNode.divider) }
  }()

  // MARK: Tabs and the sidebar

  private static let tab = Table<Tab>(
    "a tab", record: ValueShape.Record(shorthand: "title"), acceptsPlainText: true,
    [
      Key("title", .text, \.$title, "Its name.", isRequired: true),
      Key("icon", .icon, \.icon, "A symbol is drawn filled.", aliases: ["systemImage"]),
      Key("badge", .integer(Limits.badges), \.badge, "A count in red."),
      Key(
        "selected", .flag, \.isSelected,
        "Default: the tab that has the screen's title, or else the first."),
      Key("search", .flag, \.isSearch, "Makes it the search tab, which glass sets apart."),
      Key("id", id, \.$id, idDoc),
    ]
  )
  .form { Tab("") }
  .orText(\.$title) { Tab("") }
  .named("tab")

  private static let sidebar: Form<List> = {
    let mapping = Table<List>("a sidebar", ReadyMadeKeys.listKeys).form { List() }.named("sidebar")
    // A list of rows is only a short way to write the mapping, so it is never written back.
    let rows = ReadyMadeKeys.row.list().map({ rows in List(rows: rows) }, back: { _ in nil })
    return .either("a list of rows, or a mapping", list: rows, mapping: mapping)
  }()
}
