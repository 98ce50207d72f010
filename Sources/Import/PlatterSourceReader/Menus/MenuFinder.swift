import PlatterAppMenus

/// Finds every menu in an app's source.
///
/// 1. It interprets each function and property that mentions a menu. Each of those is an entry.
/// 2. An entry that makes a menu of rows passed to it is a menu wrapper. Its callers are run too.
/// 3. Each run gives a reading of its menus. `MenuSelection` keeps the best reading of each menu.
/// 4. `Census` reports each call that makes a menu or a row and is in no reading.
struct MenuFinder {
  private let project: Project
  private let symbols: Symbols
  private let settings: ReaderSettings
  private var marks: Marks

  init(_ project: Project, settings: ReaderSettings) {
    self.project = project
    self.settings = settings
    symbols = Symbols(project)
    marks = Marks(project)
  }

  mutating func findAll() -> AppMenus {
    let runs = runEntries()
    let selection = MenuSelection(runs: runs)
    var readings = selection.readings

    var census = Census(project, symbols: symbols, settings: settings)
    census.account(for: selection.coveredSpans)
    readings += readingsOfLooseRows(&census)

    var result = AppMenus(platform: project.platform)
    result.menus = readings.filter { !$0.isAllUnread }.map(\.menu)
    var unreadPlaces = readings.filter(\.isAllUnread).flatMap(Self.problems(ofUnread:))

    for run in runs where run.isCutShort {
      unreadPlaces.append(Self.problem(ofCutShort: run.entry))
      census.account(forAllIn: run.entry)
    }
    unreadPlaces += census.problems

    for path in project.interfaceFiles {
      guard let bytes = project.read(path) else { continue }
      let file = InterfaceFile(path: path, bytes: bytes, platform: project.platform)
      result.menus += file.menus
      unreadPlaces += file.problems
    }

    result.menus.sort { $0.place < $1.place }
    result.unreadPlaces = Set(unreadPlaces + project.unreadPlaces).sorted()
    result.problems = Set(runs.flatMap(\.problems) + project.problems).sorted()
    result.resources = project.resources
    return result
  }

  // MARK: Running

  /// Runs every member that mentions a menu. Each further round runs the callers of the wrappers
  /// that the last round found.
  private mutating func runEntries() -> [RunResult] {
    var results: [ObjectIdentifier: RunResult] = [:]
    var pending = marks.places

    for round in 0...ReaderLimits.menuWrapperDepth {
      var newWrappers: [Member] = []
      for entry in entries(at: pending) {
        let result = runForEachSubtype(entry)
        results[ObjectIdentifier(entry)] = result

        let isMenuWrapper =
          result.readings.contains(where: \.usesInput) && !entry.isInitializerOfMenuType
        if isMenuWrapper, !marks.isMenuWrapper(entry) { newWrappers.append(entry) }
      }
      if newWrappers.isEmpty || round == ReaderLimits.menuWrapperDepth { break }
      pending = marks.addMenuWrappers(newWrappers, in: project)
    }
    return results.values.sorted { $0.entry.span.place < $1.entry.span.place }
  }

  private func entries(at places: WordPlaces) -> [Member] {
    let files = project.files.filter { places.offsets[$0] != nil }
    return files.flatMap { project.outline(of: $0).members }.filter { member in
      // Any method of a menu's subclass may fill it, without naming a menu.
      let isOfMenu = member.isMethod && member.parent?.inherited.first == "NSMenu"
      return member.function != nil && (isOfMenu || places.occur(in: member.span))
    }
  }

  /// Runs an entry. An entry in a protocol or a base class may take rows from its subtypes. It is
  /// then run again for each subtype, so that each gets a menu of its own.
  private func runForEachSubtype(_ entry: Member) -> RunResult {
    var result = run(entry)
    guard !result.readings.isEmpty else { return result }

    var seen: Set<ObjectIdentifier> = []
    let subtypes = result.subtypes.filter { seen.insert(ObjectIdentifier($0)).inserted }
    // The rows of a lone subtype are in the first run already.
    guard (2...ReaderLimits.subtypesPerMenu).contains(subtypes.count) else { return result }

    let runs = subtypes.map { run(entry, subtype: $0) }
    let readings = runs.flatMap(\.readings).filter { $0.knownRows > 0 }
    guard !readings.isEmpty else { return result }

    result.readings = readings
    for run in runs { result.followed.formUnion(run.followed) }
    return result
  }

  private func run(_ entry: Member, subtype: NamedType? = nil, readsResult: Bool = false)
    -> RunResult
  {
    func run(with effort: Evaluator.Effort) -> RunResult {
      let evaluator = Evaluator(
        entry: entry, symbols: symbols, marks: marks, settings: settings, effort: effort)
      return EntryRun(evaluator: evaluator, subtype: subtype, readsResult: readsResult).run()
    }

    let result = run(with: Evaluator.Effort())

    // Code that only prepares data can use up the run's steps. It can also seem to return before
    // the menu is made. In either case, the run is tried again without following that code.
    if result.isCutShort { return run(with: Evaluator.Effort(followsData: false, mostSubjects: 1)) }
    let followedOtherCode = result.followed.count > 1  // The entry itself is always one.
    let missedMenu = !result.madeMenus && followedOtherCode
    return missedMenu ? run(with: Evaluator.Effort(followsData: false)) : result
  }

  /// Reads the functions that return an array of rows which reached no menu. Each array becomes a
  /// menu of its own, so that its rows are still drawn.
  private func readingsOfLooseRows(_ census: inout Census) -> [Reading] {
    let members = census.membersWithUnreadRows.filter { member in
      guard let type = member.type else { return false }
      return type.name == "Array" && type.holdsMenuObjects
    }

    // The menu that is made of a function's result is the last one of its run.
    let readings = members.compactMap { member in
      run(member, readsResult: true).readings.last { $0.knownRows > 0 }
    }

    // The longest arrays go first, because they may include the shorter ones. An array is kept only
    // if it has a row that is not yet accounted for.
    let longestFirst = readings.sorted { first, second in
      if first.knownRows != second.knownRows { return first.knownRows > second.knownRows }
      return first.menu.place < second.menu.place
    }
    return longestFirst.filter { census.account(for: $0.readSpans) }
  }

  // MARK: Places without a scene

  private static func problems(ofUnread reading: Reading) -> [Problem] {
    reading.menu.problems.map { problem in
      Problem(problem.message, hint: "the menu has no scene", at: problem.place)
    }
  }

  private static func problem(ofCutShort entry: Member) -> Problem {
    Problem(
      "cannot read the menus of '\(entry.name)': it has too many steps or conditions",
      hint: "move each menu's rows into a function of their own", at: entry.span.place)
  }
}

extension Member {
  /// Whether it is the app's own initializer for a framework's menu type, as in `extension NSMenu {
  /// init(items:) }`. Its callers are read as if they had called the framework.
  var isInitializerOfMenuType: Bool {
    name == "init" && parent?.kind == .extension
      && Vocabulary.menuMakers.union(["NSMenuItem"]).contains(parent?.name ?? "")
  }
}
