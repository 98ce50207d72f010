import PlatterAppMenus

/// Works out the titles, such as "File", under which an app's menus appear in a Mac's menu bar.
extension RowReader {
  /// The system titles the first menu with the app's name, which the code does not give.
  static let appMenuTitle = "App"

  /// For each standard menu of a Mac's bar, the placements of `CommandGroup` that lie in it. Any
  /// other placement lies in the app's own menu.
  private static let placements: [String: Set<String>] = [
    "File": ["newItem", "saveItem", "importExport", "printItem"],
    "Edit": ["undoRedo", "pasteboard", "textEditing"],
    "Format": ["textFormatting"],
    "View": ["toolbar", "sidebar"],
    "Window": ["windowSize", "windowList", "windowArrangement", "singleWindowList"],
    "Help": ["help"],
  ]

  /// The title under which a menu stands in a Mac's menu bar.
  func titleInBar(of menu: Object, entries: [Entry]) -> Title? {
    switch menu.frameworkType {
    case "CommandGroup":
      let placement = menu.arguments.first?.value.caseName ?? ""
      let standard = Self.placements.first { $0.value.contains(placement) }
      return Title(standard?.key ?? Self.appMenuTitle)

    case "CommandMenu":
      let label = ViewLabels(reader: self).label(
        ofControl: menu, hasContent: true, RowEnvironment())
      return label.titles.first?.value

    default:
      // A list of submenus is the bar itself, whose title shows nowhere.
      let isWholeBar = entries.allSatisfy { $0.kind == .submenu }
      return isWholeBar ? nil : titles(menu.fields["title"], at: menu.span).first?.value
    }
  }

  /// The title of an untitled item of the bar. The bar shows the title of the item's submenu, so
  /// apps often give the item none.
  func titlesInBar(ofSubmenu submenu: Object) -> [Guarded<Title>] {
    let own = titles(submenu.fields["title"], at: submenu.span).filter { $0.value.constant != "" }
    return own.isEmpty ? [Guarded(Title(Self.appMenuTitle), when: .always)] : own
  }
}
