import PlatterScene

struct TooManyItems: Rule {
  let id = Guideline.tooManyItems.rawValue
  let reason = "a long menu is hard to scan"

  /// The guidelines ask for few and give no number. Ten plain rows are half a phone's height.
  private static let most = 10

  /// An edit menu has pages.
  func applies(to subject: Subject) -> Bool { subject.presentation != .edit }

  func findings(in subject: Subject) -> [Finding] {
    subject.levels.compactMap { level in
      // A palette is one choice, however many colours it has.
      let count = level.groups.reduce(0) { $0 + ($1.first?.size == .palette ? 1 : $1.count) }
      guard count > Self.most else { return nil }
      return Finding(
        "\(level.label) has \(count) items",
        fix: "keep the \(Self.most) or fewer that people need most", at: level.position)
    }
  }
}
