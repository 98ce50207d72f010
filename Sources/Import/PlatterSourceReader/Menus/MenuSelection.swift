import PlatterAppMenus

/// Keeps the best reading of each menu of an app. A reading is a menu as it was found by
/// interpreting one function.
///
/// A menu is read once from the function that makes it, its maker, and again from each function
/// that calls the maker. The maker's reading is kept, unless the menu is only ever a submenu, or
/// the callers know more of its rows. A menu's site is the call that makes it. A reading is
/// `wrapped` if its function passes rows or titles to the maker, as in `makeMenu(rows)`.
struct MenuSelection {
  /// The readings that are kept. Each becomes a mockup, or a warning if none of its rows could be
  /// read.
  private(set) var readings: [Reading] = []
  /// The calls that must not be reported as missed, because the kept readings show them or they
  /// need no picture.
  private(set) var coveredSpans: [Span] = []

  /// The makers' own readings, by the call that makes each.
  private var ownReadings: [Span: Reading] = [:]
  /// The menus that are made inside the app's own overload of a modifier such as `contextMenu`.
  /// Such a menu is only a template, and each use of the overload is a menu of its own.
  private var overloadSites: Set<Span> = []
  /// The sites of the menus that another function uses as submenus.
  private var nestedSites: Set<Span> = []
  /// For each menu that a helper makes from its arguments, this has one Boolean for each caller:
  /// whether that caller knows more of the menu than the helper does.
  private var callersKnowMore: [Span: [Bool]] = [:]
  /// For each member, the places of all the rows in its callers' menus.
  private var callersRows: [ObjectIdentifier: Set<SourcePlace>] = [:]

  init(runs: [RunResult]) {
    noteMakers(in: runs)
    noteCallers(in: runs)

    // A caller can tell how a menu opens even if the maker's reading is the one kept.
    let traits = Dictionary(runs.flatMap(\.traits)) { first, second in
      MenuTraits(role: first.role ?? second.role, order: first.order ?? second.order)
    }
    var kept: [Reading] = []
    for run in runs {
      for var reading in run.readings {
        guard isKept(reading, of: run.entry) else {
          if reading.relation == .wrapped || run.entry.isInitializerOfMenuType {
            coveredSpans += reading.readSpans
          }
          continue
        }
        traits[reading.site]?.apply(to: &reading.menu)
        kept.append(placed(reading))
      }
    }

    let filledFiles = Set(kept.filter { $0.isMadeElsewhere && !$0.isEmpty }.map(\.site.file))
    // An empty `NSMenu` is filled by other code. It counts as accounted for only if such code was
    // found in the same file.
    let accounted = kept.filter { reading in
      !reading.isEmpty || reading.menu.framework != .appKit
        || filledFiles.contains(reading.site.file)
    }
    coveredSpans += accounted.flatMap(\.readSpans)
    readings = Self.withoutDuplicates(kept.filter { !$0.isEmpty })
  }

  private mutating func noteMakers(in runs: [RunResult]) {
    for run in runs {
      let isOverload =
        Vocabulary.menuMakers.contains(run.entry.name) && run.entry.parent?.name == "View"
      for reading in run.readings where reading.relation == .own {
        ownReadings[reading.site] = reading
        if isOverload { overloadSites.insert(reading.site) }
      }
    }
  }

  private mutating func noteCallers(in runs: [RunResult]) {
    for run in runs {
      let readings = run.readings.filter { !$0.isEmpty }
      for reading in readings {
        if reading.relation == .wrapped {
          callersKnowMore[reading.site, default: []].append(knowsMoreThanMaker(reading))
        }
        if knowsMoreThanMaker(reading) {
          nestedSites.formUnion(reading.nestedSites.filter { !run.entry.span.contains($0) })
        }
      }

      guard !readings.isEmpty else { continue }
      let places = readings.flatMap(\.rowPlaces)
      for member in run.followed where member != ObjectIdentifier(run.entry) {
        callersRows[member, default: []].formUnion(places)
      }
    }
  }

  /// Whether a caller's reading has more rows than the maker's own, or has the rows that the maker
  /// could not read. It is also true if there is no maker's reading to compare with.
  private func knowsMoreThanMaker(_ reading: Reading) -> Bool {
    guard reading.relation == .wrapped, let own = ownReadings[reading.site],
      !overloadSites.contains(reading.site)
    else { return true }
    return reading.knownRows > own.knownRows || (own.lacksInput && !reading.lacksInput)
  }

  private func isKept(_ reading: Reading, of entry: Member) -> Bool {
    let rowsOfCallers = callersRows[ObjectIdentifier(entry)]
    let hasCallers = rowsOfCallers != nil
    // An initializer such as `NSMenu.init(items:)` has no rows of its own. Its callers have them.
    if entry.isInitializerOfMenuType, reading.knownRows == 0 { return false }
    if reading.relation == .wrapped {
      // A function that only hands on the rows that it is given leaves the menu to its own callers.
      return knowsMoreThanMaker(reading) && !(reading.lacksInput && hasCallers)
    }

    if reading.isMadeElsewhere {
      // This function only adds to a menu that is made elsewhere. If a caller's menu shows those
      // rows, they need no menu of their own.
      let isInCallersMenu = !(rowsOfCallers ?? []).isDisjoint(with: reading.rowPlaces)
      // Nor does a helper that is given both the menu and the rows to add.
      let isOnlyHelper = reading.usesInput && reading.knownRows == 0 && hasCallers
      return !isInCallersMenu && !isOnlyHelper
    }
    return !reading.sites.allSatisfy(nestedSites.contains) && !isReplacedByCallers(reading)
  }

  /// A template is replaced as soon as one caller knows more. Any other menu is replaced only if
  /// all of its callers do.
  private func isReplacedByCallers(_ reading: Reading) -> Bool {
    guard let answers = callersKnowMore[reading.site] else { return false }
    return isTemplate(reading) ? answers.contains(true) : !answers.contains(false)
  }

  /// Whether a menu is a template, whose callers supply whole rows and not just titles.
  private func isTemplate(_ reading: Reading) -> Bool {
    reading.lacksInput || overloadSites.contains(reading.site)
  }

  /// If a caller only gives a menu its titles, this moves the reading's `place` to the maker, where
  /// the rows are written.
  private func placed(_ reading: Reading) -> Reading {
    guard reading.relation == .wrapped, let own = ownReadings[reading.site], !isTemplate(own),
      own.rowPlaces == reading.rowPlaces
    else { return reading }
    var placed = reading
    placed.menu.place = own.menu.place
    return placed
  }

  /// Removes duplicates, which are menus of one file that open in the same way and have the same
  /// rows from the same lines. Of each set, the menu that is made nearest to its rows is kept.
  private static func withoutDuplicates(_ readings: [Reading]) -> [Reading] {
    struct Content: Hashable {
      var path: String
      var role: AppMenu.Role
      var title: Title?
      var entries: [Entry]
    }
    func distanceToRows(_ reading: Reading) -> Int {
      guard let row = reading.rowPlaces.first, row.path == reading.menu.place.path else {
        return .max
      }
      return abs(row.line - reading.menu.place.line)
    }

    var result: [Reading] = []
    var indices: [Content: Int] = [:]
    for reading in readings {
      let menu = reading.menu
      let content = Content(
        path: menu.place.path, role: menu.role, title: menu.title, entries: menu.entries)
      if let index = indices[content] {
        if distanceToRows(reading) < distanceToRows(result[index]) { result[index] = reading }
      } else {
        indices[content] = result.count
        result.append(reading)
      }
    }
    return result
  }
}
