import PlatterScene

/// Unlike the layout's warning it gives no lengths, which would differ from variant to variant.
struct ScrollingMenu: Rule {
  let id = Warning.scrollingMenu.rawValue
  let reason = "people may never see its last items"

  func findings(in subject: Subject) -> [Finding] {
    let owners = Set(subject.layouts.flatMap(\.menus).filter(\.scrolls).map(\.owner))
    return subject.levels.filter { owners.contains($0.owner?.serial) }.map {
      Finding(
        "\($0.label) scrolls",
        fix: $0.owner == nil ? "remove items, or move some to a submenu" : "remove items",
        at: $0.position)
    }
  }
}
