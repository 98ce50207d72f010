import PlatterScene

struct SingleItemTitle: Rule {
  let id = Guideline.singleItemTitle.rawValue
  let reason = "people can see what they pressed"

  func applies(to subject: Subject) -> Bool { subject.isContextMenu }

  func findings(in subject: Subject) -> [Finding] {
    let scene = subject.scene
    guard scene.menu.title?.isEmpty == false, scene.source?.badge ?? 1 == 1 else { return [] }
    return [
      Finding(
        "the context menu has a title, though only one thing was pressed",
        fix: "remove 'title', or give the source a 'badge' if several things are selected",
        at: scene.menu.position)
    ]
  }
}
