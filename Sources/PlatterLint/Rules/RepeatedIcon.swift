import PlatterScene

struct RepeatedIcon: Rule {
  let id = Guideline.repeatedIcon.rawValue
  let reason = "an icon that repeats does not tell items apart"

  /// An edit bar shows titles alone.
  func applies(to subject: Subject) -> Bool { subject.presentation != .edit }

  func findings(in subject: Subject) -> [Finding] {
    subject.levels.flatMap { level in
      let items = level.items.map(\.item).filter { $0.icon != nil }
      return items.enumerated().compactMap { index, item in
        // One shape in several colours, as in a palette of tags, is several icons.
        items[..<index].first { $0.icon?.kind == item.icon?.kind && $0.iconColor == item.iconColor }
          .map {
            Finding(
              "\(item.label) has the same icon as \($0.label)",
              fix: "give each its own icon, or remove the group's icons",
              at: item.icon?.position ?? item.position)
          }
      }
    }
  }
}
