import PlatterAppMenus

/// Reads the rows of one menu out of the values that the interpreter made from an app's code.
///
/// This class does what is common to all frameworks: it walks through lists and conditional values,
/// keeps to the limits, and records what could not be read. `ViewRows`, `UIKitRows` and
/// `AppKitRows` know how each framework turns a value into rows. `live` is the condition under
/// which the current row is reached.
final class RowReader: EvaluatorPart {
  let evaluator: Evaluator
  let isEditMenu: Bool

  private(set) var problems: [Problem] = []
  /// The calls whose results are in the menu.
  private(set) var readSpans: [Span] = []
  /// The menus that turned out to be inside this one.
  private(set) var nested: [Object] = []
  /// Whether the callers of the function being read might know more of the menu's rows.
  var usesInput = false
  /// Whether some rows can only be read through a caller.
  private(set) var lacksInput = false
  /// Whether an edit menu includes the system's own actions, such as Copy.
  var hasStandardActions = false

  /// The stack of the app's views whose bodies are being read. `sampleDepth` is how many loops over
  /// run-time data enclose each view.
  private var openViews: [(type: NamedType, sampleDepth: Int)] = []
  /// The keys of the selection values of the pickers read so far.
  var selections: Set<String> = []
  private var depth = 0
  private(set) var rowCount = 0

  init(_ evaluator: Evaluator, isEditMenu: Bool) {
    self.evaluator = evaluator
    self.isEditMenu = isEditMenu
  }

  /// The rows of a menu of any framework.
  func rows(ofMenu menu: Object) -> [Row] {
    noteRead(menu)
    let rows =
      switch menu.frameworkType {
      case "NSMenu": AppKitRows(reader: self).rows(of: menu)
      case "UIMenu", "UIDeferredMenuElement": UIKitRows(reader: self).rows(of: menu)
      default: ViewRows(reader: self).contentRows(of: menu, RowEnvironment())
      }

    if rowCount > ReaderLimits.rows {
      let message = "this menu is over the limit of \(ReaderLimits.rows) rows"
      report(message, hint: "the rest are left out", at: menu.span)
    }
    return rows
  }

  func row(_ kind: Entry.Kind, at span: Span) -> Row {
    rowCount += 1
    return Row(kind: kind, place: span.place, when: live)
  }

  /// Records that an object is in the menu, along with any problems that it carries.
  func noteRead(_ object: Object) {
    readSpans += [object.span] + object.innerSpans
    for problem in object.unreadChanges where !problems.contains(problem) {
      problems.append(problem)
    }
  }

  func noteNested(_ menu: Object) {
    noteRead(menu)
    nested.append(menu)
  }

  // MARK: Walking

  /// Calls `read` for each value that `value` can have, and for each element if it is a list.
  func flatMap<Result>(_ value: Value, _ read: (Value) -> [Result]) -> [Result] {
    guard rowCount <= ReaderLimits.rows, budget.spend() else { return [] }
    switch value {
    case .nothing: return []
    case .choice(let alternatives):
      return alternatives.flatMap { alternative in
        branches.given(alternative.when) { flatMap(alternative.value, read) } ?? []
      }
    case .list(let elements): return flatMap(elements) { flatMap($0, read) }
    default: return read(value)
    }
  }

  func flatMap<Result>(_ elements: [ListElement], _ read: (Value) -> [Result]) -> [Result] {
    elements.flatMap { element -> [Result] in
      if let span = element.sortedAt {
        report(
          "only the running app knows the order of these rows",
          hint: "they are shown in the order of the source", at: span)
      }
      // Rows that are passed in are known to the callers, except in an edit menu, where the system
      // passes them.
      let isPassedIn = element.value.unknown?.isInput ?? false
      if element.repeats, isPassedIn, !isEditMenu { usesInput = true }
      return branches.given(element.when) { cursor.visiting(element) { read(element.value) } } ?? []
    }
  }

  /// Reads the rows one level down. A menu can hold itself, so the depth is limited.
  func deeper(at span: Span, _ read: () -> [Row]) -> [Row] {
    guard depth < ReaderLimits.menuDepth else {
      return [unread(at: span, because: "it is over \(ReaderLimits.menuDepth) levels deep")]
    }
    depth += 1
    defer { depth -= 1 }
    return read()
  }

  /// Reads the body of one of the app's views. Returns nil for a view that would contain itself
  /// endlessly.
  func inBody<Result>(of view: Object, _ read: (Value) -> Result) -> Result? {
    let sameViews = openViews.filter { $0.type === view.type }
    // A view that recurs inside a loop over run-time data, such as a folder tree, would never end.
    let isEndless = sameViews.last.map { $0.sampleDepth != cursor.sampleDepth } ?? false
    guard sameViews.count < ReaderLimits.recursion, !isEndless else { return nil }

    openViews.append((view.type, cursor.sampleDepth))
    defer { openViews.removeLast() }
    return cursor.at(view.span) { read(members.member(Access("body"), of: .object(view))) }
  }

  // MARK: Titles and icons

  /// The titles that a value can give, each with its condition. A failure that has no place of its
  /// own is reported at `span`.
  func titles(_ value: Value?, at span: Span) -> [Guarded<Title>] {
    let described = cursor.at(span) { strings.described(value ?? .nothing) }
    return described.alternatives.compactMap { alternative in
      if let failed = alternative.value.unknown {
        return Guarded(
          unreadTitle(at: failed.span, because: failed.failure ?? ""), when: alternative.when)
      }
      guard let title = alternative.value.title, !title.parts.isEmpty, title.key?.name != "" else {
        return nil
      }
      // The title is only a placeholder for a parameter, so a caller may know the real text.
      if title.isWordless, !log.inputSamples.isDisjoint(with: title.samples) { usesInput = true }
      return Guarded(title, when: alternative.when)
    }
  }

  func icons(_ value: Value?) -> [Guarded<Artwork>] {
    images.image(value ?? .nothing).alternatives.compactMap { alternative in
      guard case .image(let artwork) = alternative.value else { return nil }
      return Guarded(artwork, when: alternative.when)
    }
  }

  // MARK: What is not read

  /// Reports a value that is not understood, and returns a placeholder row for it.
  func unread(_ value: Value, near span: Span) -> Row {
    guard let unknown = value.unknown else {
      let span = value.object?.span ?? value.implicit?.span ?? span
      return unread(at: span, because: "it is nothing that Platter knows as a row")
    }
    guard unknown.isInput else {
      let reason = unknown.failure ?? "its code is not at hand, or only the running app knows it"
      return unread(at: unknown.span, because: reason)
    }

    usesInput = true
    lacksInput = true
    let subject = unknown.words.isEmpty ? nil : unknown.words.joined(separator: ".")
    return unread(
      subject, at: unknown.span, because: unknown.failure ?? "it is passed in from elsewhere")
  }

  func unread(_ subject: String? = nil, at span: Span, because reason: String) -> Row {
    report(
      "cannot read the rows of '\(subject ?? span.excerpt)': \(reason)",
      hint: "the scene has the row ‹unread› in their place", at: span)
    readSpans.append(span)

    var row = row(.item, at: span)
    row.label.titles = [Guarded(.unread, when: .always)]
    return row
  }

  func unreadTitle(at span: Span, because reason: String) -> Title {
    report(
      "cannot read the title '\(span.excerpt)': \(reason)",
      hint: "the scene has ‹unread› in its place", at: span)
    return .unread
  }

  func report(_ message: String, hint: String, at span: Span) {
    let problem = Problem(message, hint: hint, at: span.place)
    if !problems.contains(problem) { problems.append(problem) }
  }
}

/// What the readers of each framework's rows have in common.
protocol RowReading: EvaluatorPart {
  var reader: RowReader { get }
}

extension RowReading {
  var evaluator: Evaluator { reader.evaluator }

  /// A row with the words, icon and state of an object of UIKit or AppKit.
  func labeledRow(_ kind: Entry.Kind, of object: Object) -> Row {
    let plainTitle = object.fields["title"] ?? .nothing
    let title = branches.each(object.fields["attributedTitle"] ?? .nothing) { attributed in
      attributed.isNothing ? plainTitle : attributed
    }

    var row = reader.row(kind, at: object.span)
    row.label.titles = reader.titles(title, at: object.span)
    row.label.subtitles = reader.titles(object.fields["subtitle"], at: object.span)
    row.label.icons = reader.icons(object.fields["image"])
    // If it is set in several branches, the last assignment is used.
    let preferredVisibility = object.fields["preferredImageVisibility"]?.alternatives.last?.value
    if let visibility = preferredVisibility?.caseName {
      row.imageVisibility = Entry.ImageVisibility(rawValue: visibility) ?? .automatic
    }

    let state = object.fields["state"] ?? .nothing
    row.whenOn = branches.whenever(state, whenOn)
    row.whenMixed = menuObjects.whenHas(option: "mixed", state)
    return row
  }

  /// The condition under which an item's `state` is on. A state that only the running app knows
  /// could be either on or off.
  private func whenOn(_ state: Value) -> Formula {
    // Objective-C also takes a truth value, or the number 1.
    if case .bool(let whenOn) = state { return whenOn }
    guard let unknown = state.unknown, state.caseName == nil else {
      return state.integer == 1 ? .always : menuObjects.whenHas(option: "on", state)
    }
    return truths.fact(unknown.key + " == on", named: unknown.name + "IsOn")
  }

  /// Marks an item that has no title and no icon as unread, as other code must give it a title
  /// later.
  func fillingBlankTitle(of row: Row, madeAt span: Span) -> Row {
    guard row.kind == .item, row.label.isBlank else { return row }
    var filled = row
    let title = reader.unreadTitle(at: span, because: "the item is made without one")
    filled.label.titles = [Guarded(title, when: .always)]
    return filled
  }
}
