import PlatterCore
import PlatterScene

/// An item that shows.
struct MenuNode {
  /// Tells it from every other item of the scene, whatever their titles.
  var serial: Int
  var item: MenuItem
  /// Set for a submenu.
  var groups: [MenuGroup]?
  /// The place in the responder chain of the one that takes its action.
  var responder: Int?
}

/// The items between two breaks. Never empty.
struct MenuGroup {
  var title: String?
  var size = MenuSection.ElementSize.large
  var nodes: [MenuNode]
}

/// A scene's menu without hidden items and needless dividers, and with its standard edit actions.
struct MenuTree {
  private(set) var groups: [MenuGroup] = []
  private let responders: [Responder]
  private let isEditing: Bool
  private var count = 0

  init(_ scene: Scene, look: Look, isEditing: Bool) {
    responders = scene.responders
    self.isEditing = isEditing
    let standard = isEditing ? Self.standardEntries(of: scene, look: look) : []
    groups = groups(of: standard + scene.menu.entries)
  }

  /// The item with this id, else this title, after the submenus that lead to it.
  func chain(to name: Located<String>) throws(Failure) -> [MenuNode] {
    let chains = Self.chains(in: groups, under: [])
    var found = chains.filter { $0.last?.item.id == name.value }
    if found.isEmpty { found = chains.filter { $0.last?.item.writtenTitle == name.value } }
    guard let chain = found.first else {
      throw Failure(
        "the menu shows no item \(Names.quoted(name.value))",
        hint: Names.suggestion(for: name.value, in: chains.compactMap(\.last?.item.name))
          ?? "name an item that is not hidden by its id, or by its title as written",
        at: name.position)
    }
    guard found.count == 1 else {
      throw Failure(
        "\(found.count) items have the title \(Names.quoted(name.value))",
        hint: "give the one you mean an 'id', and name it by that", at: name.position)
    }
    return chain
  }

  private static func chains(in groups: [MenuGroup], under parents: [MenuNode]) -> [[MenuNode]] {
    groups.flatMap(\.nodes).flatMap { node in
      [parents + [node]] + chains(in: node.groups ?? [], under: parents + [node])
    }
  }

  private mutating func groups(of entries: [MenuEntry], in section: MenuSection? = nil)
    -> [MenuGroup]
  {
    let size = section?.size ?? .large
    var groups = [MenuGroup(size: size, nodes: [])]
    for entry in entries {
      switch entry {
      case .divider: groups.append(MenuGroup(size: size, nodes: []))
      case .section(let inner):
        groups += self.groups(of: inner.entries, in: inner) + [MenuGroup(size: size, nodes: [])]
      case .item(let item):
        let responder = item.action.flatMap(responders.taker(of:))
        let isUnanswered =
          isEditing && item.action != nil && item.handler == nil && responder == nil
        guard !item.isHidden, !isUnanswered else { continue }
        count += 1
        var node = MenuNode(serial: count, item: item, responder: responder)
        if let children = item.children { node.groups = self.groups(of: children) }
        groups[groups.count - 1].nodes.append(node)
      }
    }
    groups.removeAll { $0.nodes.isEmpty }
    if let title = section?.title, !title.isEmpty, !groups.isEmpty { groups[0].title = title }
    return groups
  }

  /// In sections, which only the vertical form shows.
  private static func standardEntries(of scene: Scene, look: Look) -> [MenuEntry] {
    let isBar = look.editBar != nil && scene.effectivePresentation == .edit
    let order = (isBar ? look.editBar?.order : nil) ?? StandardAction.allCases
    var sections: [(kind: Int, entries: [MenuEntry])] = []
    for action in order {
      var item = MenuItem(scene.actionTitles[action] ?? action.title(locale: scene.locale))
      (item.writtenTitle, item.id, item.action) = (
        action.englishTitle, action.rawValue, action.rawValue
      )
      item.isDestructive = action == .delete
      if look.menu.iconsStandardActions { item.icon = Icon(.named(action.menuDetails.icon)) }
      if sections.last?.kind != action.menuDetails.section {
        sections.append((action.menuDetails.section, []))
      }
      sections[sections.count - 1].entries.append(.item(item))
    }
    return sections.map { .section(MenuSection($1, size: $0 == 0 && isBar ? .medium : .large)) }
  }
}

extension StandardAction {
  fileprivate var menuDetails: (section: Int, icon: String) {
    switch self {
    case .cut: (0, "scissors")
    case .copy: (0, "doc.on.doc")
    case .paste: (0, "doc.on.clipboard")
    case .delete: (1, "trash")
    case .select: (1, "selection.pin.in.out")
    case .selectAll: (1, "text.justify")
    case .replace: (1, "arrow.2.squarepath")
    case .bold: (2, "bold")
    case .italic: (2, "italic")
    case .underline: (2, "underline")
    case .lookUp: (3, "text.page.badge.magnifyingglass")
    case .translate: (3, "translate")
    case .searchWeb: (3, "magnifyingglass.circle")
    case .share: (4, "square.and.arrow.up")
    }
  }
}
