import PlatterScene

struct DeepSubmenu: Rule {
  let id = Guideline.deepSubmenu.rawValue
  let reason = "more than one level is hard to find one's way through"

  /// Only the second level is named: mending it mends those within it.
  func findings(in subject: Subject) -> [Finding] {
    subject.items.filter { $0.depth == 1 && $0.item.children != nil }.map {
      Finding(
        "\($0.item.label) is a submenu within a submenu",
        fix: "make it a section, or move it up a level", at: $0.item.position)
    }
  }
}
