import PlatterBatch
import PlatterCore
import PlatterFiles

/// Compares a menu of the working tree with the same menu in the base commit, and draws what has
/// changed. A remark is a sentence about one change, and a figure is a pair of before and after
/// pictures.
///
/// An edition is the menu in one language, style and so on. Each of those settings is an axis. The
/// editions are compared one by one:
///
/// 1. An edition is skipped if it is written as before, and uses no file that has changed.
/// 2. Otherwise its rows and its lint findings are compared, which gives remarks.
/// 3. If the rows are the same, both sides are drawn, and the pixels tell whether it has changed.
/// 4. A remark gets a figure only once, in the first edition that has it.
struct MenuComparison {
  private var old: ReviewedMenu?
  private var new: ReviewedMenu?
  private let studio: ReviewStudio
  /// Whether to lint the menu in every state of the app, and not only in those that show a changed
  /// row.
  private let lintsEveryCase: Bool

  private var remarks = RemarkList()
  private var findings: [EditionComparison.Finding] = []
  private var figures: [Change.Figure] = []
  /// The remarks that already have a figure.
  private var illustrated: Set<Illustration> = []
  /// Whether the pixels differ in the first language, for each combination of the other axes, such
  /// as the look and the device. The other languages can often reuse that answer, and need not be
  /// drawn.
  private var firstLanguageVerdicts: [[Axis: String]: Verdict] = [:]

  /// What a figure is there to show. Two remarks with equal illustrations share one figure.
  private struct Illustration: Hashable {
    let sentence: Sentence
    /// The language that the figure must be in, or nil if any will do.
    let locale: String?
  }

  private struct Verdict {
    let comparison: EditionComparison
    let differs: Bool
  }

  /// The most figures for one menu, so that it does not crowd out the others. Remarks are not
  /// limited.
  private static let mostFigures = 12

  /// What has happened to a menu, or nil if nothing has. `old` is nil for a menu that was added,
  /// and `new` is nil for one that was removed.
  static func change(
    from old: ReviewedMenu?, to new: ReviewedMenu?, studio: ReviewStudio, lintsEveryCase: Bool
  ) throws(Failure) -> Change? {
    var comparison = MenuComparison(old, new, studio: studio, lintsEveryCase: lintsEveryCase)
    if let old, let new, old.isWritten(like: new) { return comparison.change }

    try comparison.old?.readOtherEditions()
    try comparison.new?.readOtherEditions()
    try comparison.compareEditions()
    return comparison.change
  }

  private init(
    _ old: ReviewedMenu?, _ new: ReviewedMenu?, studio: ReviewStudio, lintsEveryCase: Bool
  ) {
    self.old = old
    self.new = new
    self.studio = studio
    self.lintsEveryCase = lintsEveryCase
  }

  private var editions: [Edition] { (new ?? old)?.editions ?? [] }

  private var changedFiles: [String] {
    Set((old?.changedFiles ?? []) + (new?.changedFiles ?? [])).sorted()
  }

  private var change: Change? {
    guard let menu = new ?? old else { return nil }

    let kind: Change.Kind
    if let old, let new {
      let isRenamed = old.name != new.name || old.file != new.file
      guard isRenamed || !remarks.isEmpty else { return nil }
      kind = isRenamed ? .renamed : .changed
    } else {
      kind = old == nil ? .added : .removed
    }
    return Change(
      kind: kind, menu: menu, former: kind == .renamed ? old : nil,
      lines: remarks.lines(among: editions.map(\.axes)), findings: findings.map(\.diagnostic),
      figures: figures)
  }

  // MARK: Editions

  private mutating func compareEditions() throws(Failure) {
    let olds = old?.editions ?? []
    let news = new?.editions ?? []
    var pairing = Pairing(oldCount: olds.count, newCount: news.count)
    pairing.pair(oldKey: { olds[$0].axes }, newKey: { news[$0].axes })

    // If the scene's look or device has changed, no axes match. Editions are then paired by their
    // language.
    pairing.pair(oldKey: { olds[$0].locale }, newKey: { news[$0].locale })
    // With the same key for every edition, those that are left pair up in order.
    pairing.pair(oldKey: { _ in true }, newKey: { _ in true })

    for pair in pairing.pairs {
      let oldEdition = pair.old.map { olds[$0] }
      let newEdition = pair.new.map { news[$0] }
      if let oldEdition, let newEdition, changedFiles.isEmpty,
        oldEdition.isWritten(like: newEdition)
      {
        continue
      }
      try compare(oldEdition, with: newEdition)
    }
  }

  private mutating func compare(_ before: Edition?, with after: Edition?) throws(Failure) {
    guard let axes = (after ?? before)?.axes else { return }
    let changes = RowChanges(
      from: Self.rows(of: before, in: old), to: Self.rows(of: after, in: new))
    let comparison = try EditionComparison(
      old: before, new: after, changes: changes, isFromApp: studio.isForApp)

    var editionRemarks: [Remark]
    if comparison.isOnBothSides {
      editionRemarks = changes.remarks
      if editionRemarks.isEmpty, try pixelsDiffer(in: comparison, axes: axes) {
        remarks.add(Remark(kind: .change, sentence: cause(of: comparison)), in: axes)
      }

      let isTranslation = axes[.locale] != editions.first?.locale
      if studio.isForApp, isTranslation { editionRemarks += changes.remarksOnTitlesInNoTable }
    } else {
      // A whole edition that has come or gone gets one remark, and not one for each row.
      editionRemarks = remarksOnLoneEdition(isNew: after != nil)
    }
    editionRemarks += try lint(comparison, isFirst: axes == editions.first?.axes)

    for remark in editionRemarks {
      remarks.add(remark, in: axes)
    }
    try illustrate(editionRemarks, of: comparison, axes: axes)
  }

  /// Keeps the edition's new findings, and returns a remark on each.
  private mutating func lint(_ comparison: EditionComparison, isFirst: Bool) throws(Failure)
    -> [Remark]
  {
    var pairs = comparison.statePairs(showing: comparison.changes.changedRows)
    if lintsEveryCase || isFirst || pairs.isEmpty { pairs = comparison.statePairs }

    let newFindings = try comparison.newFindings(in: pairs, known: findings, studio: studio)
    let known = Set(findings.map(\.diagnostic))
    findings += newFindings.filter { !known.contains($0.diagnostic) }
    return newFindings.map(comparison.remark(on:))
  }

  /// Adds figures for the remarks that have none yet. A menu that was added or removed is shown
  /// whole.
  private mutating func illustrate(
    _ editionRemarks: [Remark], of comparison: EditionComparison, axes: [Axis: String]
  )
    throws(Failure)
  {
    let unshown = editionRemarks.filter {
      illustrated.insert(Self.illustration(of: $0, in: axes)).inserted
    }
    let isLoneMenu = old == nil || new == nil
    let showsWholeMenu = isLoneMenu && figures.isEmpty
    guard showsWholeMenu || !unshown.isEmpty else { return }

    let changedRows = comparison.changes.changedRows
    var pairs = comparison.statePairs(
      showing: showsWholeMenu ? changedRows : Set(unshown.compactMap(\.row)))
    // No state shows the rows, as with a remark about the whole menu. The first state is used
    // instead, unless the menu has a figure already and this edition is on both sides.
    if pairs.isEmpty, figures.isEmpty || !comparison.isOnBothSides {
      pairs = Array(comparison.statePairs.prefix(1))
    }

    let markedRows = comparison.isOnBothSides ? changedRows : []
    for pair in pairs {
      if figures.count >= Self.mostFigures { break }
      add(try figure(of: pair, in: comparison, marking: markedRows))
    }
  }

  private static func rows(of edition: Edition?, in menu: ReviewedMenu?) -> NamedRows {
    guard let edition, let menu else { return NamedRows(MenuOutline(), namedAs: MenuOutline()) }
    return NamedRows(edition.outline, namedAs: menu.editions[0].outline)
  }

  /// The remark on an edition that only one side has. There is none if the whole menu has come or
  /// gone.
  private func remarksOnLoneEdition(isNew: Bool) -> [Remark] {
    guard old != nil, new != nil else { return [] }
    return [
      Remark(kind: .change, sentence: isNew ? "It is now also drawn" : "It is no longer drawn")
    ]
  }

  private static func illustration(of remark: Remark, in axes: [Axis: String]) -> Illustration {
    switch remark.kind {
    case .rewording, .truncated: Illustration(sentence: remark.sentence, locale: axes[.locale])
    default: Illustration(sentence: remark.sentence, locale: nil)
    }
  }

  // MARK: Changes that only the pixels show

  /// Whether any state of the edition is drawn differently now. It draws the states until one
  /// differs, and keeps that state as a figure.
  private mutating func pixelsDiffer(in comparison: EditionComparison, axes: [Axis: String])
    throws(Failure) -> Bool
  {
    var otherAxes = axes
    otherAxes[.locale] = nil
    if let verdict = firstLanguageVerdicts[otherAxes] {
      if verdict.differs { return true }
      if hasNoChangeOfItsOwn(comparison, beyond: verdict.comparison) { return false }
    }

    var differs = false
    for pair in comparison.statePairs {
      let figure = try figure(of: pair, in: comparison, marking: [])
      differs = figure.before?.picture.png != figure.after?.picture.png
      if differs {
        add(figure)
        break
      }
    }
    if axes[.locale] == editions.first?.locale {
      firstLanguageVerdicts[otherAxes] = Verdict(comparison: comparison, differs: differs)
    }
    return differs
  }

  /// Whether an edition has no change beyond those of `first`, which is the same edition in the
  /// first language.
  private func hasNoChangeOfItsOwn(_ comparison: EditionComparison, beyond first: EditionComparison)
    -> Bool
  {
    func values(_ edition: Edition?) -> [String] { edition?.values.map(\.text) ?? [] }

    let hasSameTexts = comparison.old?.texts == comparison.new?.texts
    let wasWrittenLikeFirst = values(comparison.old) == values(first.old)
    let isWrittenLikeFirst = values(comparison.new) == values(first.new)
    return changedFiles.isEmpty && hasSameTexts && wasWrittenLikeFirst && isWrittenLikeFirst
  }

  /// Says why the pixels differ when no row does, by naming the keys or the files that have
  /// changed.
  private func cause(of comparison: EditionComparison) -> Sentence {
    let before = comparison.old?.values.first ?? .null
    let after = comparison.new?.values.first ?? .null
    let keys = Set((before.pairs + after.pairs).map(\.key)).sorted()
    let changedKeys = keys.filter { before[$0].text != after[$0].text }

    if !studio.isForApp, !changedKeys.isEmpty {
      return "It looks different, through the scene's \(quoting: changedKeys.listed(atMost: 4))"
    }
    guard !changedFiles.isEmpty else { return "It looks different" }
    return "It looks different, through \(quoting: changedFiles.map(Paths.name).listed(atMost: 4))"
  }

  // MARK: Figures

  private mutating func add(_ figure: Change.Figure) {
    let isRepeat = figures.contains {
      $0.pictures.map(\.fileName) == figure.pictures.map(\.fileName)
    }
    if !isRepeat, figures.count < Self.mostFigures { figures.append(figure) }
  }

  private func figure(
    of pair: EditionComparison.StatePair, in comparison: EditionComparison, marking rows: Set<Int>
  ) throws(Failure) -> Change.Figure {
    let marked = rows.sorted().map { comparison.changes.pairs[$0] }
    var figure = Change.Figure(caption: caption(of: pair, in: comparison))

    if let state = pair.new, let edition = comparison.new {
      let picture = try studio.picture(of: state.variant)
      figure.after = Change.Side(picture, marking: marked.compactMap(\.new), of: edition.outline)
    }
    // An error in the base is ignored, or the change that mends it could never pass review.
    if let state = pair.old, let edition = comparison.old,
      let picture = try? studio.picture(of: state.variant)
    {
      figure.before = Change.Side(picture, marking: marked.compactMap(\.old), of: edition.outline)
    }
    return figure
  }

  /// A figure's caption, such as "German · Not pinned · Submenu Share". It names only the axes that
  /// vary.
  private func caption(of pair: EditionComparison.StatePair, in comparison: EditionComparison)
    -> String
  {
    guard let state = pair.new ?? pair.old else { return "" }

    let axes = state.variant.axes.filter { $0.axis != .case }
    var words = axes.map { choice in choice.axis.words(for: choice.value) }
    if let name = state.caseName, name != "default" { words.append(CodeWords.title(ofCase: name)) }
    if let row = state.openRow { words.append("Submenu “\(comparison.changes.name(ofRow: row))”") }
    return words.joined(separator: " · ")
  }
}
