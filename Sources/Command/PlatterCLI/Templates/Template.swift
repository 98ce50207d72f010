/// A scene that `platter init` writes. Each needs no other file, and draws without a warning.
enum Template: String, CaseIterable {
  case menu, app, tapback, screenshot, list, pulldown, macos, link, edit, animation, variants

  /// What the editor calls it.
  var title: String {
    switch self {
    case .menu: "Menu"
    case .app: "App"
    case .tapback: "Reactions"
    case .screenshot: "Cards"
    case .list: "List"
    case .pulldown: "Pull-down"
    case .macos: "Mac menu"
    case .link: "Link preview"
    case .edit: "Edit menu"
    case .animation: "Animation"
    case .variants: "Languages"
    }
  }

  var summary: String {
    switch self {
    case .menu: "A menu by itself, with each kind of item"
    case .app: "A list with its navigation bar and tabs"
    case .tapback: "A message, lifted with its tail, under a bar of reactions"
    case .screenshot: "A menu over your own screenshot"
    case .list: "A row lifted out of a list"
    case .pulldown: "A menu that drops from a button"
    case .macos: "A secondary click on a Mac, with shortcuts and a submenu"
    case .link: "A link in an article, with a preview of its page"
    case .edit: "The edit menu over selected text"
    case .animation: "A timeline for 'platter animate'"
    case .variants: "One menu in three languages, light and dark"
    }
  }

  var text: String { "# \(summary).\n\n\(body)\n" }

  private var body: String {
    switch self {
    case .menu: Self.menuScene
    case .app: Self.appScene
    case .tapback: Self.tapbackScene
    case .screenshot: Self.screenshotScene
    case .list: Self.listScene
    case .pulldown: Self.pullDownScene
    case .macos: Self.macScene
    case .link: Self.linkScene
    case .edit: Self.editScene
    case .animation: Self.animationScene
    case .variants: Self.variantsScene
    }
  }
}
