import PlatterScene

/// An item that the menu offers, whether or not its submenu is open, and its place in the menu.
package struct ListedItem: Sendable {
  package let item: MenuItem
  /// The same as its row's.
  package let serial: Int
  /// The serial of the submenu that holds it; nil in the root menu.
  package let owner: Int?
  /// How many submenus hold it.
  package let depth: Int
  /// Which group of its own menu it is in, from 0.
  package let group: Int
  package let size: MenuSection.ElementSize
  /// The place in the responder chain of the one that takes its action.
  package let responder: Int?
  /// False under a disabled submenu too.
  package let isEnabled: Bool
  /// Whether the system adds it, as it does Copy to an edit menu.
  package let isStandardAction: Bool
}

extension Layout {
  /// In the order in which they are written, each submenu before its own items.
  package var items: [ListedItem] {
    let isEditing = traits.isEditing(scene)
    // The standard actions come first, and are all that a scene without items has.
    var bare = scene
    bare.menu.entries = []
    let standardCount = MenuTree(bare, look: look, isEditing: isEditing).groups.flatMap(\.nodes)
      .count
    var all: [ListedItem] = []
    func list(_ groups: [MenuGroup], under owner: ListedItem?) {
      for (index, group) in groups.enumerated() {
        for node in group.nodes {
          let listed = ListedItem(
            item: node.item, serial: node.serial, owner: owner?.serial,
            depth: owner.map { $0.depth + 1 } ?? 0, group: index, size: group.size,
            responder: node.responder,
            isEnabled: !node.item.isDisabled && owner?.isEnabled != false,
            isStandardAction: node.serial <= standardCount
          )
          all.append(listed)
          list(node.groups ?? [], under: listed)
        }
      }
    }
    list(MenuTree(scene, look: look, isEditing: isEditing).groups, under: nil)
    return all
  }
}
