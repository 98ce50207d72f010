import PlatterCore
import PlatterScene

/// An item that is not hidden.
struct MenuNode {
  /// A number that identifies the item within its scene. A title cannot, since titles may repeat.
  var serial: Int
  var item: MenuItem
  /// Its own items, if it is a submenu.
  var groups: [MenuGroup]?
  /// The index, in the scene's `responders`, of the responder that performs the item's action.
  var responder: Int?
  /// Whether the scene gives the item an icon that this system version hides.
  var hasLostIcon = false

  var isSubmenu: Bool { groups != nil }
}

/// A run of items with no divider or edge of a section between them. In a finished tree no group is
/// empty.
struct MenuGroup {
  var title: String?
  var size = MenuSection.ElementSize.large
  var nodes: [MenuNode]
  /// Whether the scene writes a divider before the group. It is false if the group merely starts or
  /// follows a section.
  var followsDivider = false
}

/// A scene's menu as the system would offer it. Hidden items and needless dividers are left out,
/// and an edit menu has the standard actions.
struct MenuTree {
  var groups: [MenuGroup] = []
  /// How many standard edit actions the menu has. Their serials run from 1 to this number.
  private(set) var standardCount = 0
  private let responders: [Responder]
  /// Whether the menu is an edit menu.
  private let isEditing: Bool
  private var lastSerial = 0

  init(_ scene: Scene, look: Look, traits: Traits) {
    responders = scene.responders
    isEditing = traits.isEditing

    if isEditing { groups = makeGroups(of: scene.standardEntries(look: look)) }
    standardCount = lastSerial
    let ownGroups = makeGroups(of: scene.menu.entries)
    groups = (groups + ownGroups).map { $0.hidingIcons(in: look) }
  }

  // MARK: Finding an item

  /// The submenus that lead to an item, and then the item itself. `name` is the item's id, or else
  /// its title as written.
  func chain(to name: Located<String>) throws(Failure) -> [MenuNode] {
    let chains = Self.chains(in: groups, under: [])
    var matches = chains.filter { $0.last?.item.id == name.value }
    if matches.isEmpty { matches = chains.filter { $0.last?.item.writtenTitle == name.value } }

    guard let chain = matches.first else {
      let suggestion = Names.suggestion(for: name.value, in: chains.compactMap(\.last?.item.name))
      throw Failure(
        "the menu shows no item \(Names.quoted(name.value))",
        hint: suggestion ?? "name an item that is not hidden by its id, or by its title as written",
        at: name.position)
    }
    guard matches.count == 1 else {
      throw Failure(
        "\(matches.count) items have the title \(Names.quoted(name.value))",
        hint: "give the one you mean an 'id', and name it by that",
        at: name.position)
    }
    return chain
  }

  /// The chain to every item in `groups` and in their submenus. Each chain starts with `parents`.
  private static func chains(in groups: [MenuGroup], under parents: [MenuNode]) -> [[MenuNode]] {
    groups.flatMap(\.nodes).flatMap { node in
      let chain = parents + [node]
      return [chain] + chains(in: node.groups ?? [], under: chain)
    }
  }

  // MARK: Building the tree

  private mutating func makeGroups(
    of entries: [MenuEntry], in section: MenuSection? = nil
  ) -> [MenuGroup] {
    let size = section?.size ?? .large
    var groups: [MenuGroup] = []
    var current = MenuGroup(size: size, nodes: [])

    // An empty group is dropped, but passes the divider before it on to the next group.
    var hasPendingDivider = false
    func finish(_ group: MenuGroup) {
      var group = group
      if hasPendingDivider { group.followsDivider = true }
      hasPendingDivider = group.nodes.isEmpty && group.followsDivider
      if !group.nodes.isEmpty { groups.append(group) }
    }

    for entry in entries {
      switch entry {
      case .item(let item):
        if let node = makeNode(for: item) { current.nodes.append(node) }
      case .divider:
        finish(current)
        current = MenuGroup(size: size, nodes: [], followsDivider: true)
      case .section(let inner):
        finish(current)
        makeGroups(of: inner.entries, in: inner).forEach(finish)
        current = MenuGroup(size: size, nodes: [])
      }
    }
    finish(current)

    if let title = section?.title, !title.isEmpty, !groups.isEmpty { groups[0].title = title }
    return groups
  }

  /// Nil if the item does not show. An edit menu leaves out an action that nothing would perform.
  private mutating func makeNode(for item: MenuItem) -> MenuNode? {
    let responder = item.action.flatMap(responders.firstIndex(performing:))
    let isUnanswered = item.action != nil && item.handler == nil && responder == nil
    if item.isHidden || (isEditing && isUnanswered) { return nil }

    lastSerial += 1
    var node = MenuNode(serial: lastSerial, item: item, responder: responder)
    if let children = item.children { node.groups = makeGroups(of: children) }
    return node
  }
}
