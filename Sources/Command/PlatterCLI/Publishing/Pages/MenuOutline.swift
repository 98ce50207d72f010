import PlatterCore
import PlatterScene

/// A menu as one flat list: its items and headers at every depth, including those that show only
/// under some condition.
struct MenuOutline: Sendable {
  /// What a row looks like, apart from its title.
  struct Look: Sendable, Hashable {
    var subtitle: String?
    var icon: String?
    var state = MenuItem.State.off
    var isDestructive = false
    var isDisabled = false
    var shortcut: String?
  }

  struct Row: Sendable, Equatable {
    /// The title or its key, as it was written.
    let written: String
    /// The title, translated into the scene's language.
    let title: String
    /// Whether a string table has its title.
    let isInTable: Bool
    let isHeader: Bool
    var id: String?
    var look = Look()
    /// The conditions under which the row shows, including those of the sections and submenus
    /// around it.
    let conditions: [Condition]
    /// The index of the row whose submenu holds it.
    let owner: Int?
    /// Rows of one menu with no divider between them have the same number.
    let group: Int
  }

  private(set) var rows: [Row] = []
  /// For each row, the file positions that a lint finding about the row may have.
  private var positions: [[FilePosition]] = []
  /// The `group` of the next row that is added.
  private var group = 0

  init() {}

  init(of scene: Scene) {
    addHeader(scene.menu.$title, owner: nil, conditions: [])
    add(scene.menu.entries, owner: nil, conditions: [])
  }

  /// Whether a drawn item came from the row at `index`. A row with a list of sample values, such as
  /// several folder names, is drawn as several items.
  func isRow(_ index: Int, drawnFrom item: MenuItem) -> Bool {
    positions[index].first == item.positions.first
      && rows[index].written == item.$title.wording.original
  }

  /// The row that a finding is about, or nil if it is about the menu as a whole.
  func row(of finding: Diagnostic) -> Int? {
    guard let position = finding.position else { return nil }

    // A loop in an app's code makes several rows on one line, and only the message tells which.
    let candidates = rows.indices.filter { positions[$0].contains(position) }
    let named = candidates.first { index in
      let names = [rows[index].written, rows[index].title]
      return names.contains { name in finding.message.contains(Names.quoted(name)) }
    }
    return named ?? candidates.first
  }

  private mutating func add(_ entries: [MenuEntry], owner: Int?, conditions: [Condition]) {
    for entry in entries {
      switch entry {
      case .divider:
        group += 1
      case .section(let section):
        group += 1
        addHeader(section.$title, owner: owner, conditions: conditions + section.conditions)
        add(section.entries, owner: owner, conditions: conditions + section.conditions)
        group += 1
      case .item(let item):
        if !item.isHidden { add(item, owner: owner, conditions: conditions + item.conditions) }
      }
    }
  }

  private mutating func add(_ item: MenuItem, owner: Int?, conditions: [Condition]) {
    rows.append(
      Row(
        written: item.$title.wording.original,
        title: item.title,
        isInTable: item.$title.tableEntry?.table != nil,
        isHeader: false,
        id: item.id,
        look: Look(of: item),
        conditions: conditions,
        owner: owner,
        group: group))
    positions.append(item.positions)

    // Dividers inside a submenu do not split the group of the row that opens it.
    let outerGroup = group
    add(item.children ?? [], owner: rows.count - 1, conditions: conditions)
    group = outerGroup
  }

  private mutating func addHeader(_ title: Phrase?, owner: Int?, conditions: [Condition]) {
    guard let title, !title.shown.isEmpty else { return }
    rows.append(
      Row(
        written: title.wording.original,
        title: title.shown,
        isInTable: title.tableEntry?.table != nil,
        isHeader: true,
        conditions: conditions,
        owner: owner,
        group: group))
    positions.append([title.position].compactMap(\.self))
  }
}

extension MenuOutline.Look {
  init(of item: MenuItem) {
    subtitle = item.subtitle
    icon = item.icon?.shortName
    state = item.state
    isDestructive = item.isDestructive
    isDisabled = item.isDisabled
    shortcut = item.shortcut?.signs.joined()
  }
}

extension MenuItem {
  /// The places at which a finding about the item may point, with its own first.
  var positions: [FilePosition] {
    [position, $title.position, icon?.position].compactMap(\.self)
  }
}

extension Icon {
  /// An image file's folder is left out, because a review reads the old and the new menu from
  /// different folders.
  fileprivate var shortName: String {
    switch kind {
    case .named(let name), .emoji(let name): name
    case .file(let paths): Paths.name(of: paths.light)
    }
  }
}
