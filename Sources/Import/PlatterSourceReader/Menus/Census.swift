import PlatterAppMenus

/// Checks that the source reader has missed no menu. The census lists every call that makes a menu
/// or a row, from the syntax alone and without running any code. The caller then marks the calls
/// that ended up in an imported scene, and the rest are reported.
struct Census {
  private let places: [CensusPlace]
  /// The end position of each call that is accounted for. The start would be ambiguous, because the
  /// calls of all the modifiers on a view start at that view.
  private var accountedEnds: Set<Span> = []
  private var accountedMembers: Set<ObjectIdentifier> = []

  init(_ project: Project, symbols: Symbols, settings: ReaderSettings) {
    let words = WordPlaces(of: CensusWalk.words, in: project)
    let files = project.files.filter { words.offsets[$0] != nil }
    places = files.flatMap { project.outline(of: $0).members }
      .filter { words.occur(in: $0.span) }
      .flatMap { CensusWalk.places(in: $0, symbols: symbols, settings: settings) }
  }

  /// Marks calls as being in a scene. Returns whether any of them was unaccounted for until now.
  @discardableResult
  mutating func account(for calls: [Span]) -> Bool {
    let before = unaccounted.count
    accountedEnds.formUnion(calls.map(\.end))
    return unaccounted.count < before
  }

  /// Marks every call in a member, because the member has been reported as a whole.
  mutating func account(forAllIn member: Member) {
    accountedMembers.insert(ObjectIdentifier(member))
  }

  var membersWithUnreadRows: [Member] {
    var seen: Set<ObjectIdentifier> = []
    return unaccounted.map(\.member).filter { seen.insert(ObjectIdentifier($0)).inserted }
  }

  /// A problem for each call that is in no scene. A call is left out if the menu around it is
  /// reported too.
  var problems: [Problem] {
    let all = unaccounted
    let menus = Dictionary(grouping: all.filter(\.isMenu)) { ObjectIdentifier($0.member) }
    return all.compactMap { place in
      let neighbours = menus[ObjectIdentifier(place.member)] ?? []
      let isInsideAnother = neighbours.contains { menu in
        menu.span != place.span && menu.span.contains(place.span)
      }
      return isInsideAnother ? nil : Self.problem(with: place)
    }
  }

  private var unaccounted: [CensusPlace] {
    places.filter { place in
      !accountedEnds.contains(place.span.end)
        && !accountedMembers.contains(ObjectIdentifier(place.member))
    }
  }

  private static func problem(with place: CensusPlace) -> Problem {
    let hint =
      place.isMenu
      ? "its rows are added by code that Platter cannot follow, or nothing reaches it"
      : "Platter cannot follow it into a menu, or finds no state in which it shows"
    let kind = place.isMenu ? "menu" : "row"
    return Problem(
      "the \(kind) '\(place.span.excerpt)' is in no scene", hint: hint, at: place.span.place)
  }
}

/// A call in the source that makes a menu or a row.
struct CensusPlace {
  var span: Span
  var member: Member
  var isMenu: Bool
}

extension Span {
  /// The empty span at its end.
  fileprivate var end: Span { Span(file: file, range: range.upperBound..<range.upperBound) }
}
