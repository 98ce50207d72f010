import PlatterScene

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
        "\(level.label) has \(count) groups", fix: "remove a divider, or merge related sections",
        at: level.position)
    }
  }
}
