import PlatterScene

struct MixedIcons: Rule {
  let id = Guideline.mixedIcons.rawValue
  let reason = "a group reads as one when all of its items have icons, or none"

  /// An edit bar shows titles alone.
  func applies(to subject: Subject) -> Bool { subject.presentation != .edit }

  func findings(in subject: Subject) -> [Finding] {
    subject.levels.flatMap(\.groups).compactMap { group in
      let items = group.map(\.item).filter { !$0.isLoading }
      guard let bare = items.first(where: { $0.icon == nil }),
        let other = items.first(where: { $0.icon != nil })
      else { return nil }
      return Finding(
        "\(bare.label) has no icon, but \(other.label) has one",
        fix: "give each item of the group an icon, or remove them all", at: bare.position)
    }
  }
}
