// `platter review` compares the menus of the working tree with those of a commit, the base.
//
// 1. `BaseTree` lays the commit's files out in a temporary folder, with the help of `Repository`.
// 2. `ReviewSides` reads both sides into `ReviewedMenu`s, each with an `Edition` for every language
//    and style. Nothing is laid out yet.
// 3. `Review` pairs the menus, and `MenuComparison` makes a `Change` of each pair that differs. It
//    uses `RowChanges` to describe the changed rows, and `EditionComparison` to choose the pictures
//    that show those rows and to work out which lint findings are new.
// 4. `ReviewPage` and `Review+Summary` write the result.

import PlatterBatch
import PlatterCore

/// Everything that differs between the base and the working tree.
struct Review: Sendable {
  /// The revision as the user named it, and the commit that was compared.
  let revision: String
  let commit: String
  /// How many menus were compared.
  private(set) var menuCount: Int
  private(set) var changes: [Change] = []
  /// The new warnings about an app's code, which belong to no one menu.
  private(set) var codeWarnings: [Diagnostic]
  private(set) var notes: [String]

  /// Two menus with different names count as one renamed menu if they have at least this fraction
  /// of their rows in common.
  private static let leastLikeness = 0.5

  init(
    of sides: ReviewSides, revision: String, commit: String, options: BatchOptions,
    studio: ReviewStudio, lintsEveryCase: Bool
  ) throws(Failure) {
    self.revision = revision
    self.commit = commit
    codeWarnings = sides.newWarnings
    notes = sides.notes

    let allPairs = Self.pairMenus(sides.old, sides.new)
    let pairs = options.shard?.part(of: allPairs) ?? allPairs
    menuCount = pairs.count

    try Workers.run(pairs.count, threads: options.threads) {
      [old = sides.old, new = sides.new] index in
      Result { () throws(Failure) in
        try MenuComparison.change(
          from: pairs[index].old.map { old[$0] }, to: pairs[index].new.map { new[$0] },
          studio: studio, lintsEveryCase: lintsEveryCase)
      }
    } receive: { (_, result) throws(Failure) in
      if let change = try result.get() { changes.append(change) }
    }
  }

  /// Adds the review of the app's other platform. A change that both reviews have is kept once.
  mutating func merge(_ review: Review) {
    let ownChanges = changes
    let otherChanges = review.changes.filter { change in
      !ownChanges.contains { $0.place == change.place && $0.allLines == change.allLines }
    }

    changes += otherChanges
    menuCount += review.menuCount
    codeWarnings += review.codeWarnings.filter { !codeWarnings.contains($0) }
    notes += review.notes.filter { !notes.contains($0) }
  }

  /// The findings that the base does not have. One that several menus share is listed once.
  var findings: [Diagnostic] {
    var seen: Set<Diagnostic> = []
    return (changes.flatMap(\.findings) + codeWarnings).filter { seen.insert($0).inserted }
  }

  private static func pairMenus(_ old: [ReviewedMenu], _ new: [ReviewedMenu]) -> [Pairing.Pair] {
    var pairing = Pairing(oldCount: old.count, newCount: new.count)

    // First come menus with the same name and file. One function of an app may make several of
    // those, so their rows decide which is which.
    pairing.pair { oldIndex, newIndex in
      let before = old[oldIndex]
      let after = new[newIndex]
      guard before.name == after.name, before.file == after.file else { return nil }
      return before.likeness(to: after)
    }

    // Then come menus that have moved or been renamed. Likeness is at most 1, so adding 1 ranks a
    // menu that has kept its name above all others.
    pairing.pair { oldIndex, newIndex in
      let likeness = old[oldIndex].likeness(to: new[newIndex])
      if old[oldIndex].name == new[newIndex].name { return 1 + likeness }
      return likeness >= leastLikeness ? likeness : nil
    }
    return pairing.pairs
  }
}

/// What has happened to one menu.
struct Change: Sendable {
  enum Kind: String, Sendable, CaseIterable {
    case changed, added, removed, renamed
  }

  struct Line: Sendable, Hashable {
    let sentence: Sentence
    /// Whether it tells of a finding that the base does not have.
    let isFinding: Bool

    init(_ sentence: Sentence, isFinding: Bool = false) {
      self.sentence = sentence
      self.isFinding = isFinding
    }
  }

  /// A picture, and the frames of the rows in it that have changed.
  struct Side: Sendable {
    let picture: MenuPicture
    let marks: [Rect]

    init(_ picture: MenuPicture, marking rows: [Int], of outline: MenuOutline) {
      self.picture = picture
      let changedRows = picture.rows.filter { drawn in
        rows.contains { row in outline.isRow(row, drawnFrom: drawn.item) }
      }
      marks = changedRows.compactMap(\.frame)
    }
  }

  /// One state of the menu, before and after.
  struct Figure: Sendable {
    let caption: String
    var before: Side?
    var after: Side?

    var pictures: [MenuPicture] { [before, after].compactMap { $0?.picture } }
  }

  let kind: Kind
  let menu: ReviewedMenu
  /// What a renamed menu was before.
  let former: ReviewedMenu?
  let lines: [Line]
  let findings: [Diagnostic]
  let figures: [Figure]

  var title: String { menu.isFromApp ? CodeWords.title(ofMenu: menu.name) : menu.name }

  /// Where the menu is written, such as `App/Inbox.swift:12`.
  var place: String { menu.line > 0 ? "\(menu.file):\(menu.line)" : menu.file }

  /// What has happened to the menu as a whole, and then its lines.
  var allLines: [Line] {
    switch kind {
    case .changed: return lines
    case .added: return [Line("This menu is new")] + lines
    case .removed: return [Line("This menu is gone")]
    case .renamed:
      guard let former else { return lines }
      let hasNewName = Paths.name(of: former.name) != Paths.name(of: menu.name)
      if hasNewName { return [Line("It was called \(quoting: former.name)")] + lines }
      return [Line("It has moved from \(quoting: former.file)")] + lines
    }
  }
}
