import PlatterBatch
import PlatterCore
import PlatterFiles
import PlatterScene

/// Compares one edition of a menu, which is the menu in one language and look, between the base
/// commit and the working tree. It chooses the states that show the changed rows, and works out
/// which lint findings are new.
struct EditionComparison {
  /// The menu in one case (a state of the app, such as "pinned"), perhaps with a submenu open. Rows
  /// are indices into `RowChanges.pairs`.
  struct State {
    let variant: SceneVariant
    let caseName: String?
    /// The row whose submenu is open, in an app's menu.
    let openRow: Int?
    /// The rows that a picture of this state shows.
    let rows: Set<Int>
  }

  /// The states to show side by side. A state is nil if its side has no such menu or submenu.
  struct StatePair {
    let old: State?
    let new: State?

    var rows: Set<Int> { (old?.rows ?? []).union(new?.rows ?? []) }
  }

  let old: Edition?
  let new: Edition?
  let changes: RowChanges
  /// Every state of both sides, each paired with the most similar state of the other side.
  private(set) var statePairs: [StatePair] = []

  private var oldStates: [State] = []
  private var newStates: [State] = []

  init(old: Edition?, new: Edition?, changes: RowChanges, isFromApp: Bool) throws(Failure) {
    self.old = old
    self.new = new
    self.changes = changes

    oldStates = try Self.states(of: old, isFromApp: isFromApp, row: changes.row(ofOld:))
    newStates = try Self.states(of: new, isFromApp: isFromApp) { $0 }

    let changedRows = changes.changedRows
    statePairs = newStates.map { state in
      StatePair(old: Self.nearest(to: state, in: oldStates, changedRows: changedRows), new: state)
    }

    // Each old state that no new state chose gets a pair of its own.
    for state in oldStates {
      let isPaired = statePairs.contains { pair in
        pair.old?.caseName == state.caseName && pair.old?.openRow == state.openRow
      }
      guard !isPaired else { continue }

      let partner = Self.nearest(to: state, in: newStates, changedRows: changedRows)
      statePairs.append(StatePair(old: state, new: partner))
    }
  }

  var isOnBothSides: Bool { old != nil && new != nil }

  /// Chooses a few pairs that together show the given rows. This is a greedy set cover: it keeps
  /// taking the pair that shows the most rows not yet shown.
  func statePairs(showing rows: Set<Int>) -> [StatePair] {
    var unshown = rows
    var chosen: [StatePair] = []
    func rowsGained(by pair: StatePair) -> Int { pair.rows.intersection(unshown).count }

    while let best = statePairs.max(by: { rowsGained(by: $0) < rowsGained(by: $1) }) {
      guard rowsGained(by: best) > 0 else { break }
      chosen.append(best)
      unshown.subtract(best.rows)
    }
    return chosen
  }

  // MARK: States

  /// The states of an edition. `row` turns an index into its outline into an index into
  /// `RowChanges.pairs`.
  private static func states(of edition: Edition?, isFromApp: Bool, row: (Int) -> Int?)
    throws(Failure) -> [State]
  {
    guard let edition else { return [] }
    let rows = edition.outline.rows
    let sharedIndices = rows.indices.map(row)

    return try edition.states.map { variant throws(Failure) in
      let scene = try variant.written().content
      let openID = isFromApp ? scene.menu.open?.value : nil
      let openIndex = openID.flatMap { id in rows.firstIndex { $0.id == id } }

      // A scene file has one picture for all its rows, and an app has one for each submenu.
      let shown = rows.indices.filter { index in
        let isInPicture = !isFromApp || rows[index].owner == openIndex
        return isInPicture && scene.meets(rows[index].conditions)
      }
      return State(
        variant: variant, caseName: scene.caseName, openRow: openIndex.flatMap(row),
        rows: Set(shown.compactMap { sharedIndices[$0] }))
    }
  }

  /// Of `others`, the state that is most like `state` and has the same submenu open.
  ///
  /// An app's cases are named after its variables, which may be renamed. So the rows that a state
  /// shows count for more than its name.
  private static func nearest(to state: State, in others: [State], changedRows: Set<Int>) -> State?
  {
    /// How far `other` is from `state`. The numbers are compared in order, so a later one only
    /// breaks a tie.
    func distance(_ other: State) -> (Int, Int, Int) {
      let unsharedRows = state.rows.symmetricDifference(other.rows)
      let unexplainedRows = unsharedRows.subtracting(changedRows)
      let nameDistance = other.caseName == state.caseName ? 0 : 1
      return (unexplainedRows.count, nameDistance, unsharedRows.count)
    }

    let candidates = others.filter { $0.openRow == state.openRow }
    return candidates.min { distance($0) < distance($1) }
  }

  // MARK: Findings

  /// A finding, and the row that it is about.
  struct Finding {
    let diagnostic: Diagnostic
    let row: Int?

    /// What is compared to tell whether the base has the same finding: its rule and its row, or its
    /// words if it has no row. Its line and its numbers are left out, as they shift with any edit.
    fileprivate var identity: [String] {
      let words = diagnostic.message.filter { !$0.isNumber }
      return [diagnostic.rule ?? "", row.map(String.init) ?? words]
    }
  }

  /// Lints the working tree's states in `pairs`, and returns the findings that the base does not
  /// have. `known` holds the findings that earlier editions have already shown to be new.
  func newFindings(in pairs: [StatePair], known: [Finding], studio: ReviewStudio) throws(Failure)
    -> [Finding]
  {
    guard let new else { return [] }

    var findings: [Finding] = []
    var seen: Set<[String]> = []
    for state in pairs.compactMap(\.new) {
      let stateFindings = try studio.findings(of: state.variant).map { diagnostic in
        Finding(diagnostic: diagnostic, row: new.outline.row(of: diagnostic))
      }
      findings += stateFindings.filter { seen.insert($0.identity).inserted }
    }

    // An old finding nearly always shows in the paired state of the base, so those are linted
    // first. The base's other states are linted only while a finding is left that is not in
    // `known`.
    for state in pairs.compactMap(\.old) {
      if findings.isEmpty { break }
      findings = remainder(of: findings, after: state, studio: studio)
    }
    let knownIdentities = Set(known.map(\.identity))
    for state in oldStates {
      if findings.allSatisfy({ knownIdentities.contains($0.identity) }) { break }
      findings = remainder(of: findings, after: state, studio: studio)
    }
    return findings
  }

  /// Removes from `findings` those that one state of the base has too.
  private func remainder(of findings: [Finding], after state: State, studio: ReviewStudio)
    -> [Finding]
  {
    let oldIdentities = ((try? studio.findings(of: state.variant)) ?? []).map { diagnostic in
      let row = old?.outline.row(of: diagnostic).flatMap(changes.row(ofOld:))
      return Finding(diagnostic: diagnostic, row: row).identity
    }
    return findings.filter { !oldIdentities.contains($0.identity) }
  }

  func remark(on finding: Finding) -> Remark {
    let rule = finding.diagnostic.rule
    guard let row = finding.row else { return generalRemark(on: finding) }
    let name = changes.name(ofRow: row)

    if rule == FileWarning.missingTranslation.rawValue {
      return .untranslated(row: row, name: name)
    }
    if rule == Warning.truncatedTitle.rawValue {
      return Remark(
        kind: .truncated, sentence: "\(quoting: name) is now cut short", row: row, rowName: name)
    }
    return generalRemark(on: finding)
  }

  private func generalRemark(on finding: Finding) -> Remark {
    // A message gives the rule's reason after a semicolon. The review keeps only the fault.
    var fault = finding.diagnostic.message.split(separator: "; ").first.map(String.init) ?? ""

    // Lint names a row by its key, and a reader knows it by its title. So the title replaces the
    // key, unless the finding is about the key itself.
    let isAboutKey = finding.diagnostic.rule == FileWarning.unknownKey.rawValue
    if !isAboutKey {
      for (row, name) in zip(changes.new.rows, changes.new.names) {
        fault.replace(Names.quoted(row.written), with: "“\(name)”")
      }
    }
    return Remark(
      kind: .finding, sentence: "\(message: CodeWords.capitalized(fault))", row: finding.row)
  }
}
