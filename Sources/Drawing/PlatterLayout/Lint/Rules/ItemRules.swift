import PlatterScene

// Rules about what an item shows. A *level* is the root menu or one submenu.

struct DestructiveNotLast: Rule {
  let id = Guideline.destructiveNotLast.rawValue
  let reason = "at the end it is least likely to be chosen by mistake"

  /// Applies only where destructive items look different from others, which on macOS they do not.
  func applies(to subject: Subject) -> Bool {
    subject.isContextMenu && subject.layout.look.menu.marksDestructiveItems
  }

  func findings(in subject: Subject) -> [Finding] {
    subject.levels.flatMap { level -> [Finding] in
      let items = level.items.map(\.item)
      guard let lastHarmless = items.lastIndex(where: { !$0.isDestructive }) else { return [] }

      return items[..<lastHarmless].filter(\.isDestructive).map { item in
        Finding(
          "\(item.label) is destructive but not last",
          fix: "move it after \(items[lastHarmless].label)",
          at: item.position)
      }
    }
  }
}

struct UnmarkedDestructive: Rule {
  let id = Guideline.unmarkedDestructive.rawValue
  let reason = "red text warns people before they lose data"

  private static let verbs = ["delete", "remove"]

  /// Applies only where destructive items look different from others, which on macOS they do not.
  func applies(to subject: Subject) -> Bool { subject.layout.look.menu.marksDestructiveItems }

  func findings(in subject: Subject) -> [Finding] {
    let unmarked = subject.items.filter { !$0.isSubmenu && !$0.item.isDestructive }.map(\.item)

    return unmarked.filter(soundsDestructive).map { item in
      Finding(
        "\(item.label) is not marked destructive", fix: "add destructive: true", at: item.position)
    }
  }

  /// Both titles are tested. The title in the scene file may be only a key into a string catalog,
  /// and the title that is shown may be in another language.
  private func soundsDestructive(_ item: MenuItem) -> Bool {
    [item.writtenTitle, item.title].contains { title in
      let firstWord = title.prefix(while: \.isLetter).lowercased()
      return Self.verbs.contains(firstWord)
    }
  }
}

struct MixedIcons: Rule {
  let id = Guideline.mixedIcons.rawValue
  let reason = "a group reads as one when all of its items have icons, or none"

  /// Edit menus are exempt, since their horizontal bar shows no icons beside its titles. System
  /// versions that hide most icons are exempt too, since few items are meant to have an icon there.
  func applies(to subject: Subject) -> Bool {
    subject.presentation != .edit && !subject.layout.look.hidesIcons
  }

  func findings(in subject: Subject) -> [Finding] {
    subject.levels.flatMap(\.groups).compactMap { group in
      let items = group.map(\.item).filter { !$0.isLoading }
      guard let withoutIcon = items.first(where: { $0.icon == nil }),
        let withIcon = items.first(where: { $0.icon != nil })
      else { return nil }

      return Finding(
        "\(withoutIcon.label) has no icon, but \(withIcon.label) has one",
        fix: "give each item of the group an icon, or remove them all",
        at: withoutIcon.position)
    }
  }
}

struct RepeatedIcon: Rule {
  let id = Guideline.repeatedIcon.rawValue
  let reason = "an icon that repeats does not tell items apart"

  /// Edit menus are exempt, since their horizontal bar shows no icons beside its titles.
  func applies(to subject: Subject) -> Bool { subject.presentation != .edit }

  func findings(in subject: Subject) -> [Finding] {
    var findings: [Finding] = []
    for level in subject.levels {
      let items = level.items.map(\.item).filter { $0.icon != nil }
      for (index, item) in items.enumerated() {
        guard let earlier = items[..<index].first(where: { haveSameIcon($0, item) }) else {
          continue
        }

        findings.append(
          Finding(
            "\(item.label) has the same icon as \(earlier.label)",
            fix: "give each its own icon, or remove the group's icons",
            at: item.icon?.position ?? item.position))
      }
    }
    return findings
  }

  /// One shape in several colours, as in a palette of tags, counts as several icons.
  private func haveSameIcon(_ first: MenuItem, _ second: MenuItem) -> Bool {
    first.icon?.kind == second.icon?.kind && first.iconColor == second.iconColor
  }
}

struct HiddenIcon: Rule {
  let id = Guideline.hiddenIcon.rawValue
  let reason = "from macOS and iPadOS 27, this menu hides each icon that is not marked as visible"

  func findings(in subject: Subject) -> [Finding] {
    subject.items.filter(\.hasLostIcon).map(\.item).map { item in
      Finding(
        "the icon of \(item.label) does not show",
        fix: """
          to keep it, add iconVisibility: visible; in an app, set preferredImageVisibility or use \
          .labelStyle(.titleAndIcon)
          """,
        at: item.position)
    }
  }
}

struct KeyboardShortcut: Rule {
  let id = Guideline.keyboardShortcut.rawValue
  let reason = "a context menu is itself the short way to a command"

  func applies(to subject: Subject) -> Bool { subject.isContextMenu }

  func findings(in subject: Subject) -> [Finding] {
    // A submenu's row has a chevron in place of its shortcut.
    let commands = subject.items.filter { !$0.isSubmenu }.map(\.item)

    return commands.filter { $0.shortcut != nil }.map { item in
      Finding(
        "\(item.label) has a keyboard shortcut",
        fix: "remove 'shortcut' here, and show it in the app's main menus",
        at: item.position)
    }
  }
}
