import PlatterScene

// From version 27, a Mac's menus and an iPad's context menus hide an item's icon, unless the item
// asks for the icon to be visible. A *look* holds the rules of one such system version.

extension MenuGroup {
  /// The group, and its submenus, without the icons that do not show in this look.
  func hidingIcons(in look: Look) -> MenuGroup {
    // Items that stand side by side are known by their icons, so only full rows lose them.
    let hidesByDefault = look.hidesIcons && size == .large

    var group = self
    group.nodes = nodes.map { original in
      var node = original
      node.groups = node.groups?.map { $0.hidingIcons(in: look) }
      node.hasLostIcon = hidesByDefault && node.item.leavesIconToSystem

      if node.hasLostIcon || node.item.iconVisibility == .hidden {
        node.item.icon = nil
        node.item.selectedIcon = nil
      }
      return node
    }
    return group
  }
}

extension MenuItem {
  /// The system gives these commands an icon itself, so they keep theirs.
  private static let commandsThatKeepIcons: Set = ["settings", "preferences", "share", "print"]

  /// Whether it has an icon that the system is free to leave out.
  fileprivate var leavesIconToSystem: Bool {
    let hasAnyIcon = icon != nil || selectedIcon != nil
    return hasAnyIcon && iconVisibility == .automatic && !isCommandThatKeepsIcon
  }

  /// The title as written is tested, so that the answer is the same in every language. It may be a
  /// key such as `action.share`, whose last part is then the command.
  private var isCommandThatKeepsIcon: Bool {
    let names = [writtenTitle, action ?? ""]
    return names.contains { name in
      let lastPart = name.split(separator: ".").last ?? ""
      return Self.commandsThatKeepIcons.contains(lastPart.filter(\.isLetter).lowercased())
    }
  }
}
