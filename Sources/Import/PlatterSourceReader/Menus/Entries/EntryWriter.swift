import PlatterAppMenus

/// Converts the rows that the interpreter found, whose titles and states are conditional, to the
/// plain entries of an `AppMenu`. There are three steps:
///
/// 1. `VariantSplitter` makes a variant for each appearance of a row, such as "Pin" and "Unpin".
/// 2. `ConditionNamer` says when each variant shows, with names from the app's code.
/// 3. `CaseSearch` finds the cases: the fewest states of the app that together show every variant.
struct EntryWriter {
  private let logic: Logic
  private var namer: ConditionNamer

  private init(_ logic: Logic) {
    self.logic = logic
    namer = ConditionNamer(logic: logic)
  }

  /// Sets a menu's entries and cases. `given` is the condition under which the menu exists, which
  /// its rows need not repeat.
  static func write(_ rows: [Row], given: Formula, logic: Logic, into menu: inout AppMenu) {
    var writer = EntryWriter(logic)
    let variants = VariantSplitter(logic: logic).variants(of: rows, given: given)
    menu.entries = writer.entries(of: variants, given: given)

    // A case gives a value to every name in the menu, so the cases come last.
    writer.addCases(to: &menu.entries, variants)
    menu.cases = writer.cases(showing: variants, given: given)
  }

  private mutating func entries(of variants: [RowVariant], given: Formula) -> [Entry] {
    variants.map { variant in
      var entry = variant.entry
      entry.conditions = namer.settings(for: variant.when, given: given, title: entry.title)
      entry.entries = entries(of: variant.children, given: variant.when)
      return entry
    }
  }

  private func addCases(to entries: inout [Entry], _ variants: [RowVariant]) {
    for (index, variant) in variants.enumerated() {
      addCases(to: &entries[index].entries, variant.children)
      if variant.entry.kind == .submenu {
        entries[index].cases = cases(showing: variant.children, given: variant.when)
      }
    }
  }

  private func cases(showing variants: [RowVariant], given: Formula) -> [AppState] {
    guard !namer.used.isEmpty else { return [] }
    let wanted = Self.choosableRows(in: variants).map(\.when)
    return CaseSearch.fewest(showing: wanted, given: given, logic: logic).map(state)
  }

  private static func choosableRows(in variants: [RowVariant]) -> [RowVariant] {
    variants.flatMap { variant -> [RowVariant] in
      switch variant.entry.kind {
      case .section: choosableRows(in: variant.children)
      case .divider: []
      case .item, .submenu: [variant]
      }
    }
  }

  /// Chooses a value for every name, so that the formula holds. It takes the names in order, and
  /// turns each one on if that is still possible.
  private func state(inWhich formula: Formula) -> AppState {
    var settled = formula
    return namer.used.map { named in
      let isOn = logic.canBoth(settled, named.formula)
      if isOn { settled = logic.and(settled, named.formula) }
      return Setting(named.name, isOn: isOn)
    }
  }
}
