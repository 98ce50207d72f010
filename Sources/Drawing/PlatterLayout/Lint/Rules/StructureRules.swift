import PlatterScene

// Rules about how a menu's items are grouped. A *level* is the root menu or one submenu.

struct TooManyItems: Rule {
  let id = Guideline.tooManyItems.rawValue
  let reason = "a long menu is hard to scan"

  /// The guidelines ask for few items and give no number. Ten plain rows fill half a phone's
  /// height.
  private static let most = 10

  /// An edit menu may be long, since it shows one page at a time. A menu of the menu bar is
  /// meant to hold every command.
  func applies(to subject: Subject) -> Bool { ![.edit, .menuBar].contains(subject.presentation) }

  func findings(in subject: Subject) -> [Finding] {
    subject.levels.compactMap { level in
      let count = level.groups.map(choices(in:)).reduce(0, +)
      guard count > Self.most else { return nil }

      return Finding(
        "\(level.label) has \(count) items",
        fix: "keep the \(Self.most) or fewer that people need most",
        at: level.position)
    }
  }

  /// A palette is one choice, however many colours it has.
  private func choices(in group: [ListedItem]) -> Int {
    group.first?.size == .palette ? 1 : group.count
  }
}

struct TooManyGroups: Rule {
  let id = Guideline.tooManyGroups.rawValue
  let reason = "past about three, groups no longer help people to scan a context menu"

  private static let most = 3

  func applies(to subject: Subject) -> Bool { subject.isContextMenu }

  func findings(in subject: Subject) -> [Finding] {
    subject.levels.compactMap { level in
      let count = level.groups.count
      guard count > Self.most else { return nil }

      return Finding(
        "\(level.label) has \(count) groups",
        fix: "remove a divider, or merge related sections",
        at: level.position)
    }
  }
}

struct DeepSubmenu: Rule {
  let id = Guideline.deepSubmenu.rawValue
  let reason = "more than one level is hard to find one's way through"

  /// Only a submenu directly within a top-level submenu is reported. Deeper submenus are part of
  /// the same fault.
  func findings(in subject: Subject) -> [Finding] {
    // The root menu's items have a depth of 0. In a whole menu bar they are only the bar's titles.
    let isWholeBar = subject.presentation == .menuBar && subject.scene.menu.isWholeBar
    let nestedDepth = isWholeBar ? 2 : 1
    let nested = subject.items.filter { $0.depth == nestedDepth && $0.isSubmenu }.map(\.item)

    return nested.map { item in
      Finding(
        "\(item.label) is a submenu within a submenu",
        fix: "make it a section, or move it up a level",
        at: item.position)
    }
  }
}

struct SingleItemTitle: Rule {
  let id = Guideline.singleItemTitle.rawValue
  let reason = "people can see what they pressed"

  func applies(to subject: Subject) -> Bool { subject.isContextMenu }

  func findings(in subject: Subject) -> [Finding] {
    let scene = subject.scene
    let hasTitle = scene.menu.title?.isEmpty == false
    // The badge on the pressed view counts the things that are selected.
    let selectedCount = scene.source?.badge ?? 1
    guard hasTitle, selectedCount == 1 else { return [] }

    return [
      Finding(
        "the context menu has a title, though only one thing was pressed",
        fix: "remove 'title', or give the source a 'badge' if several things are selected",
        at: scene.menu.position)
    ]
  }
}
