import PlatterScene

/// An item that the menu offers, whether or not its submenu is open, and where it is in the menu.
package struct ListedItem: Sendable {
  package let item: MenuItem
  /// A number that identifies the item within its scene. The item's `RowLayout` has the same
  /// serial.
  package let serial: Int
  /// The serial of the submenu that holds it, or nil in the root menu.
  package let owner: Int?
  /// How many submenus hold it.
  package let depth: Int
  /// The index of its group in its own menu.
  package let group: Int
  /// The size at which its group shows items, such as full rows or small cells side by side.
  package let size: MenuSection.ElementSize
  /// The index, in the scene's `responders`, of the responder that performs the item's action.
  package let responder: Int?
  /// False if the item is disabled, or lies within a submenu that is.
  package let isEnabled: Bool
  /// Whether the system adds it, as it adds Copy to an edit menu.
  package let isStandardAction: Bool
  /// Whether the scene gives the item an icon that this system version hides.
  let hasLostIcon: Bool
}

extension Layout {
  /// Every item in the order in which it is written, with each submenu before its own items.
  package var items: [ListedItem] {
    var items: [ListedItem] = []
    list(tree.groups, under: nil, into: &items)
    return items
  }

  private func list(_ groups: [MenuGroup], under owner: ListedItem?, into items: inout [ListedItem])
  {
    let depth = owner.map { $0.depth + 1 } ?? 0
    let ownerIsEnabled = owner?.isEnabled ?? true

    for (index, group) in groups.enumerated() {
      for node in group.nodes {
        // Serials count from 1, and the standard actions take the first ones.
        let listed = ListedItem(
          item: node.item,
          serial: node.serial,
          owner: owner?.serial,
          depth: depth,
          group: index,
          size: group.size,
          responder: node.responder,
          isEnabled: ownerIsEnabled && !node.item.isDisabled,
          isStandardAction: node.serial <= tree.standardCount,
          hasLostIcon: node.hasLostIcon)
        items.append(listed)
        list(node.groups ?? [], under: listed, into: &items)
      }
    }
  }
}
