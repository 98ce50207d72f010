import PlatterCore
import PlatterScene

extension SceneCheck {
  mutating func menu(_ menu: Menu) {
    words(menu.title)
    point(menu.origin, "menu.origin")
    number(menu.width, .extent, "menu.width")
    number(menu.maxHeight, .extent, "menu.maxHeight")
    number(menu.scroll, .length, "menu.scroll")
    integer(menu.maxLines, Limits.titleLines, "menu.maxLines")
    integer(menu.page, 1...Limits.items, "menu.page")
    entries(menu.entries, "menu", level: 1)
    if itemCount > Limits.items { refuse("menu", "it is over the limit of \(Limits.items) items") }
  }

  private mutating func entries(_ entries: [MenuEntry], _ path: String, level: Int) {
    guard level <= Limits.nesting || entries.isEmpty else { return refuseNesting(in: "menu") }
    each(entries, path + ".items") { check, entry, path in
      switch entry {
      case .item(let item): check.item(item, path)
      case .section(let section): check.words(section.title)
      case .divider: break
      }
      check.entries(entry.branches, path, level: level + 1)
    }
  }

  private mutating func item(_ item: MenuItem, _ path: String) {
    itemCount += 1
    words(item.title, item.subtitle, item.action)
    id(item.id, of: "item", path)
    icon(item.icon, path + ".icon")
    icon(item.selectedIcon, path + ".selectedIcon")
    color(item.iconColor, path + ".iconColor")
    if item.writtenTitle.isEmpty, item.icon == nil, !item.isLoading {
      refuse(path, "an item needs a title or an icon")
    }
    // A shortcut that could not be read was kept whole, as its key.
    if let shortcut = item.shortcut, shortcut.modifiers.isEmpty {
      attempt(path + ".shortcut") { () throws(Failure) in _ = try Shortcut(parsing: shortcut.key) }
    }
  }

  /// The path to the place would be 64 steps long, so only its start is named.
  mutating func refuseNesting(in path: String) {
    let part = path.split(separator: ".").first.map(String.init) ?? path
    refuse(part, "the nesting is over the limit of \(Limits.nesting) levels")
  }
}
