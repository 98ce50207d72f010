import PlatterCore
import PlatterPicture
import PlatterScene

/// What the lint rules examine: one variant of a scene, such as its dark one, laid out.
package struct Subject {
  /// The root menu or a submenu.
  struct Level {
    /// The item whose submenu it is, or nil for the root.
    let owner: ListedItem?
    /// The scene's own items, in the order written. The system's edit actions are left out, since
    /// the scene cannot change them.
    let items: [ListedItem]
    let position: FilePosition?

    /// How a message names it.
    var label: String {
      guard let owner else { return "the menu" }
      return "the submenu \(owner.item.label)"
    }

    var groups: [[ListedItem]] {
      let itemsByGroup = Dictionary(grouping: items, by: \.group)
      return itemsByGroup.sorted { $0.key < $1.key }.map(\.value)
    }
  }

  let layout: Layout
  /// The root menu, and then every submenu.
  let levels: [Level]
  /// First the layout of the scene as it is written. If the menu has submenus, next comes a layout
  /// with all submenus closed, and then one layout for each submenu, with that submenu open.
  let layouts: [Layout]

  /// At most this many submenus are opened, since each needs a new layout of the whole scene.
  private static let mostOpened = 100

  init(_ layout: Layout, assets: any Assets) throws(Failure) {
    self.layout = layout
    let items = layout.items.filter { !$0.isStandardAction }
    let itemsByOwner = Dictionary(grouping: items, by: \.owner)

    let root = Level(
      owner: nil,
      items: itemsByOwner[nil] ?? [],
      position: layout.scene.menu.position ?? layout.scene.position)
    let submenus = items.filter(\.isSubmenu).map { owner in
      Level(owner: owner, items: itemsByOwner[owner.serial] ?? [], position: owner.item.position)
    }
    levels = [root] + submenus

    if submenus.isEmpty {
      layouts = [layout]
    } else {
      layouts = [layout] + (try Self.openingEachSubmenu(of: layout, assets: assets))
    }
  }

  /// A warning that some submenus were not opened, or nil if all were. Without the warning, a scene
  /// could pass although part of it was never checked.
  var uncheckedWarning: Diagnostic? {
    let unopened = levels.compactMap(\.owner).dropFirst(Self.mostOpened)
    guard let first = unopened.first else { return nil }

    return Warning.uncheckedSubmenus(
      "only the first \(Self.mostOpened) submenus were opened and checked for cut titles",
      hint: "move the other \(unopened.count) to a scene of their own",
      at: first.item.position)
  }

  var scene: Scene { layout.scene }
  var items: [ListedItem] { levels.flatMap(\.items) }
  var presentation: Presentation { layout.traits.presentation }
  /// Whether the menu is called up on some content, by a long press or a secondary click.
  var isContextMenu: Bool { presentation == .context || presentation == .pointer }

  /// A layout with all submenus closed, and then one layout for each submenu, with that submenu
  /// open.
  private static func openingEachSubmenu(
    of layout: Layout, assets: any Assets
  ) throws(Failure) -> [Layout] {
    var scene = layout.scene
    var itemCount = 0
    scene.menu.entries = withUniqueIDs(scene.menu.entries, count: &itemCount)
    scene.menu.open = nil
    scene.menu.highlight = nil
    scene.menu.page = 1
    let closed = try Layout(scene, reading: layout.reading, assets: assets)

    var layouts = [closed]
    for submenu in closed.items.filter(\.isSubmenu).prefix(mostOpened) {
      scene.menu.open = Located(submenu.item.name)
      layouts.append(try Layout(scene, reading: layout.reading, assets: assets))
    }
    return layouts
  }

  /// Submenus may share a title, so each item gets an id by which it can be opened. `count` is the
  /// number of ids given so far.
  private static func withUniqueIDs(_ entries: [MenuEntry], count: inout Int) -> [MenuEntry] {
    entries.map { entry in
      switch entry {
      case .divider:
        return entry
      case .section(var section):
        section.entries = withUniqueIDs(section.entries, count: &count)
        return .section(section)
      case .item(var item):
        count += 1
        item.id = "item-\(count)"
        if let children = item.children { item.children = withUniqueIDs(children, count: &count) }
        return .item(item)
      }
    }
  }
}

extension ListedItem {
  var isSubmenu: Bool { item.children != nil }
}
