import PlatterScene

struct KeyboardShortcut: Rule {
  let id = Guideline.keyboardShortcut.rawValue
  let reason = "a context menu is itself the short way to a command"

  func applies(to subject: Subject) -> Bool { subject.isContextMenu }

  func findings(in subject: Subject) -> [Finding] {
    subject.items.map(\.item).filter { $0.shortcut != nil }.map {
      Finding(
        "\($0.label) has a keyboard shortcut",
        fix: "remove 'shortcut' here, and show it in the app's main menus", at: $0.position)
    }
  }
}
