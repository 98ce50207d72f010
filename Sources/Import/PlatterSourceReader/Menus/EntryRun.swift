import PlatterAppMenus
import PlatterCore

/// Interprets one function or property of an app, called the entry, and reads the menus that it
/// makes.
///
/// After the entry has run, each menu's rows are read into a `Draft`. Drafts that are versions of
/// one menu are joined, and each then becomes a `Reading`, which holds the finished `AppMenu`.
/// `live` is the condition under which the code being run is reached.
struct EntryRun: EvaluatorPart {
  /// A menu whose rows have been read, but not yet written into an `AppMenu`.
  private struct Draft {
    var site: RunLog.MenuSite
    /// The calls that make the other versions of the menu, which have been joined to this one.
    var otherSites: [Span] = []
    var rows: [Row]
    var when: Formula
    /// One reader for each version of the menu, so there is always at least one.
    var readers: [RowReader]

    /// The reader of the version at `site`.
    var firstReader: RowReader { readers[0] }
  }

  let evaluator: Evaluator
  /// The type to use for `self`, when an entry in a protocol or a base class is run for one of its
  /// subtypes.
  var subtype: NamedType?
  /// Whether the entry returns a list of rows, which is to be read as a menu of its own.
  var readsResult = false

  private var entry: Member { evaluator.entry }
  private var owner: NamedType? { subtype ?? symbols.context(of: entry).owner }

  func run() -> RunResult {
    let value = calls.invokeWithUnknowns(entry, on: selfValue())
    if readsResult { makeMenu(ofResult: value) }

    let readings = joiningVersions(readDrafts()).compactMap(reading)
    var result = RunResult(entry: entry)
    result.followed = log.followed
    result.subtypes = log.subtypes
    result.problems = log.problems
    result.madeMenus = !log.menus.isEmpty
    result.isCutShort = budget.isSpent
    guard !result.isCutShort else { return result }

    result.readings = readings
    // A menu that belongs to another function is read there. But the entry may be the one that
    // shows how it opens, as by returning it from a `UIContextMenuConfiguration`.
    for site in log.menus where !Self.isMadeByEntry(site) {
      result.traits[site.object.span] = traits(of: site)
    }
    return result
  }

  /// Whether the entry makes a menu itself, or passes its rows to a helper such as
  /// `makeMenu(rows)`.
  private static func isMadeByEntry(_ site: RunLog.MenuSite) -> Bool {
    guard let call = site.entryCall else { return true }
    return call.callsMenuWrapper
  }

  private func selfValue() -> Value? {
    guard let owner else { return nil }
    if entry.isStatic { return .type(owner) }

    let type = cursor.typeUse(named: owner.name)
    let own = Unknown(key: "self", words: [], span: cursor.here, type: type, isPresent: true)
    // A subclass of `NSMenu` usually adds its rows in its initializer, so `self` is tracked as a
    // menu.
    if entry.name == "init", owner.declaration != nil, menusMadeElsewhere.isMenu(own) {
      menusMadeElsewhere.startTracking(own)
    }
    return .unknown(own)
  }

  private func makeMenu(ofResult rows: Value) {
    let isMac = settings.platform == .macos
    let argument = Argument(label: isMac ? "items" : "children", value: rows)
    let menu = menuObjects.makeObject(isMac ? "NSMenu" : "UIMenu", [argument])
    menu.mayHaveOtherRows = true
  }

  // MARK: Reading the rows

  /// Reads the rows of every menu that the run has made.
  ///
  /// A SwiftUI menu is read as soon as it is found, because reading it runs its closures, and those
  /// may make more menus. A menu of UIKit or AppKit is read last, because any closure may still
  /// change it.
  private func readDrafts() -> [Draft] {
    var drafts: [Draft] = []
    var submenuSerials: Set<Int> = []
    func read(_ site: RunLog.MenuSite) {
      let serial = site.object.serial
      // Another function's menu is read here too if the entry has changed its rows.
      let isOfEntry = Self.isMadeByEntry(site) || log.changedMenus.contains(serial)
      guard isOfEntry, !submenuSerials.contains(serial) else { return }

      let draft = draft(of: site)
      // A menu can hold itself, and must not be dropped as its own submenu.
      let submenus = draft.firstReader.nested.filter { $0.serial != serial }
      submenuSerials.formUnion(submenus.map(\.serial))
      drafts.append(draft)
    }

    // Both lists can grow while they are being worked through, so they are indexed by hand.
    var nextMenu = 0
    var nextClosure = 0
    while budget.spend(ReaderLimits.stepsOfAMenu) {
      if nextMenu < log.menus.count {
        let site = log.menus[nextMenu]
        if Self.framework(of: site.object) == .swiftUI { read(site) }
        nextMenu += 1
      } else if nextClosure < log.markedClosures.count {
        runIfUncalled(log.markedClosures[nextClosure])
        nextClosure += 1
      } else {
        break
      }
    }

    // A menu is usually made after its submenus. Reading backwards finds the outer menu first, so
    // its submenus need not be read on their own.
    for site in log.menus.reversed() where Self.framework(of: site.object) != .swiftUI {
      read(site)
    }
    return drafts.filter { !submenuSerials.contains($0.site.object.serial) }
      .sorted { $0.site.object.serial < $1.site.object.serial }
  }

  private func draft(of site: RunLog.MenuSite) -> Draft {
    let reader = RowReader(evaluator, isEditMenu: traits(of: site).role == .editMenu)
    // The entry has finished, so go back to the condition and the call under which the menu was
    // made. Neither is restored, because each later step sets what it needs.
    live = site.object.madeWhen
    cursor.entryCall = site.entryCall
    cursor.isReadingRows = true
    defer { cursor.isReadingRows = false }

    let rows = reader.rows(ofMenu: site.object)
    return Draft(site: site, rows: rows, when: site.object.madeWhen, readers: [reader])
  }

  private func runIfUncalled(_ closure: Closure) {
    guard !closure.wasCalled else { return }
    // As for a menu, go back to the condition and the call under which the closure was made.
    live = closure.madeWhen
    cursor.entryCall = closure.entryCall

    // A closure that names no parameters may still use `$0`.
    let arguments =
      closure.function.parameters.isEmpty ? [make.runtimeValue(Unknown.elementWord)] : []
    // In a view's code, only the statements that mention a menu are run.
    let isInView = closure.scope.member?.givesView ?? false
    _ = calls.call(closure, Access(calledWith: arguments), mode: isInView ? .search : nil)
  }

  // MARK: Joining the versions of one menu

  /// Joins the drafts that are really one menu, such as those that two branches of an `if` make.
  private func joiningVersions(_ drafts: [Draft]) -> [Draft] {
    var joined: [Draft] = []
    for draft in drafts {
      let matches = joined.enumerated().lazy.compactMap { index, earlier in
        joinedRows(earlier, draft).map { (index: index, rows: $0) }
      }
      guard let match = matches.first else {
        joined.append(draft)
        continue
      }
      joined[match.index].rows = match.rows
      joined[match.index].when = logic.or(joined[match.index].when, draft.when)
      joined[match.index].otherSites.append(draft.site.object.span)
      joined[match.index].readers += draft.readers
    }
    return joined
  }

  /// The rows of two drafts together, or nil if they are different menus.
  private func joinedRows(_ first: Draft, _ second: Draft) -> [Row]? {
    // Only menus that are written in the entry are joined. Each call of a helper is its own menu.
    guard first.site.entryCall == nil, second.site.entryCall == nil else { return nil }
    let menus = [first.site.object, second.site.object]
    // A toolbar has one overflow menu, however many of its items go there.
    if menus.allSatisfy({ $0.arguments["placement"]?.caseName == "secondaryAction" }) {
      return first.rows + second.rows
    }

    // Two versions of one menu never exist at the same time, and share many of their rows.
    let merger = RowMerger(logic: logic)
    guard menus.allSatisfy(\.isMenuObject), !logic.canBoth(first.when, second.when),
      merger.areVersionsOfOneMenu(first.rows, second.rows)
    else { return nil }
    return merger.merge(first.rows, second.rows)
  }

  // MARK: Writing the menu

  /// Finishes a draft. Returns nil for a menu of the other platform. Such a menu can turn up in a
  /// file that imports neither UIKit nor AppKit.
  private func reading(of draft: Draft) -> Reading? {
    let site = draft.site
    let framework = Self.framework(of: site.object)
    let otherPlatformsFramework: AppMenu.Framework = settings.platform == .ios ? .appKit : .uiKit
    guard framework != otherPlatformsFramework else { return nil }

    let typeName = owner?.name ?? Paths.stem(of: entry.span.file.path)
    let start = site.entryCall?.span ?? site.object.span
    var menu = AppMenu(name: typeName + "." + entry.name, place: start.place, framework: framework)
    traits(of: site).apply(to: &menu)
    EntryWriter.write(draft.rows, given: certainties(of: draft), logic: logic, into: &menu)

    let reader = draft.firstReader
    live = draft.when
    if framework == .uiKit {
      menu.title = reader.titles(site.object.fields["title"], at: site.object.span).first?.value
    } else if menu.role == .mainMenu, settings.platform == .macos {
      menu.title = reader.titleInBar(of: site.object, entries: menu.entries)
    }
    if site.object.mayHaveOtherRows {
      reader.report(
        "these rows go into a menu that is made elsewhere, which may have more",
        hint: "the scene has only the rows that are made here", at: site.object.span)
    }
    menu.hasStandardActions = reader.hasStandardActions
    menu.problems = draft.readers.flatMap(\.problems)

    return Reading(
      menu: menu, relation: Self.relation(of: site), isMadeElsewhere: site.isMadeElsewhere,
      sites: [site.object.span] + draft.otherSites,
      nestedSites: draft.readers.flatMap(\.nested).map(\.span),
      readSpans: [start] + draft.readers.flatMap(\.readSpans),
      usesInput: draft.readers.contains(where: \.usesInput),
      lacksInput: draft.readers.contains(where: \.lacksInput))
  }

  private static func framework(of menu: Object) -> AppMenu.Framework {
    guard menu.isMenuObject else { return .swiftUI }
    return menu.frameworkType == "NSMenu" ? .appKit : .uiKit
  }

  private static func relation(of site: RunLog.MenuSite) -> Reading.Relation {
    guard let entryCall = site.entryCall else { return .own }
    return entryCall.callsMenuWrapper ? .wrapped : .extended
  }

  /// The condition that holds whenever the menu shows. Its rows need not repeat it.
  private func certainties(of draft: Draft) -> Formula {
    var certain = draft.when

    // An assumption such as "`sort` has one of its cases" is added only if the rows test the
    // variables that it is about.
    let testedVariables = logic.subjects(of: draft.rows.flatMap(\.formulas))
    for assumption in memory.assumptions {
      let isRelevant = logic.subjects(of: [assumption]).isSubset(of: testedVariables)
      if isRelevant, logic.canBoth(certain, assumption) { certain = logic.and(certain, assumption) }
    }
    guard draft.site.isMadeElsewhere else { return certain }

    // A menu that was made elsewhere, such as an outlet, has no condition of its own. The named
    // conditions that all of its rows require are used instead. So if every row is added after
    // `guard hasSelection`, no row needs to say so.
    let whenAnyRowShows = logic.and(certain, logic.any(draft.rows.map(\.when)))
    let namedConditions = logic.names.flatMap { [$0.formula, logic.not($0.formula)] }
    for condition in namedConditions
    where whenAnyRowShows != .never && logic.implies(whenAnyRowShows, condition) {
      certain = logic.and(certain, condition)
    }
    return certain
  }

  // MARK: How a menu opens

  private func traits(of site: RunLog.MenuSite) -> MenuTraits {
    let request = log.orderRequests.first { isMeant(site, by: $0.target) }
    return MenuTraits(role: site.object.role ?? role(of: site.object), order: request?.order)
  }

  /// Guesses how a menu opens, from its type and from the words in the entry's code.
  private func role(of menu: Object) -> AppMenu.Role? {
    switch menu.frameworkType {
    case "contextMenu": return .contextMenu
    case "CommandMenu", "CommandGroup": return .mainMenu
    case "UIMenu":
      let parameters = entry.function?.parameters ?? []
      let words = [entry.name] + parameters.compactMap(\.label)
      if words.contains(where: { $0.hasPrefix("editMenu") }) { return .editMenu }
      if parameters.contains(where: { $0.type?.name == "UIMenuBuilder" }) {
        // `buildMenu(with:)` builds the menu bar, unless it tests for `builder.system == .context`.
        return entry.span.holds(".context") ? .editMenu : .mainMenu
      }
      return entry.span.holds("ContextMenu") || entry.span.holds("contextMenu") ? .contextMenu : nil
    default: return nil
    }
  }

  /// Whether a request for an order of rows, such as `.menuOrder(.fixed)`, applies to this menu.
  private func isMeant(_ site: RunLog.MenuSite, by target: RunLog.OrderRequest.Target) -> Bool {
    switch target {
    case .view(let span): return span.contains(site.entryCall?.span ?? site.object.span)
    case .control(let identity):
      // If the entry never sets the control's menu, the request applies to all of the entry's
      // menus.
      guard let menus = memory.properties[identity + ".menu"] else { return true }
      return menus.alternatives.contains { $0.value.object === site.object }
    }
  }
}
