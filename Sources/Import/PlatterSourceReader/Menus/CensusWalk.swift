import PlatterAppMenus

/// Walks the syntax of one function or property, and lists the calls that make a menu or a row.
/// `Census` later reports any of those calls that `platter import` did not turn into a mockup.
struct CensusWalk {
  /// Only code that has one of these words needs to be walked.
  static let words = Vocabulary.menuMakers.union(rowClasses).union(addingMethods)

  private static let addingMethods: Set = ["addItem", "insertItem"]
  private static let rowClasses: Set = ["UIAction", "UICommand", "UIMenuItem", "NSMenuItem"]
  /// In code with one of these words, a `UIAction` might be for a button, and not for a menu.
  private static let buttonWords = [
    "primaryAction", "addAction", "backAction", "UISegmentedControl", "insertSegment", "UIButton(",
  ]

  private let member: Member
  private let symbols: Symbols
  private let settings: ReaderSettings
  private var places: [CensusPlace] = []

  static func places(in member: Member, symbols: Symbols, settings: ReaderSettings) -> [CensusPlace]
  {
    var walk = CensusWalk(member: member, symbols: symbols, settings: settings)
    walk.visit(member.function?.body ?? [], areRows: false)
    return walk.places
  }

  /// With `areRows`, the statements are the content of a SwiftUI menu.
  private mutating func visit(_ statements: [Statement], areRows: Bool) {
    for statement in statements {
      switch statement {
      case .expression(let expression): visit(expression, isRow: areRows)
      case .variable(_, _, let expression), .return(let expression):
        if let expression { visit(expression) }
      case .function(_, let function, _): visit(function.body, areRows: false)
      case .if(let clauses, let then, let otherwise):
        // A branch that `#available` rules out on this system is skipped.
        if !surelyFail(clauses) { visit(then, areRows: areRows) }
        if !surelyPass(clauses) { visit(otherwise, areRows: areRows) }
      case .guard(let clauses, let otherwise):
        if !surelyPass(clauses) { visit(otherwise, areRows: areRows) }
        if surelyFail(clauses) { return }
      case .switch(_, let cases): for oneCase in cases { visit(oneCase.body, areRows: areRows) }
      case .loop(_, let sequence, _, let body):
        visit(sequence)
        visit(body, areRows: areRows)
      case .block(let body), .defer(let body): visit(body, areRows: areRows)
      case .break, .continue, .throw, .fallthrough: break
      }
      if returnsOnThisSystem(statement) { return }
    }
  }

  /// Whether the statement is an `if #available(…) { …; return }` that passes. The code after it is
  /// then only for older systems.
  private func returnsOnThisSystem(_ statement: Statement) -> Bool {
    guard case .if(let clauses, let then, _) = statement, case .return? = then.last else {
      return false
    }
    return !clauses.isEmpty && surelyPass(clauses)
  }

  /// Whether every clause is a test of availability that passes on this system.
  private func surelyPass(_ clauses: [Clause]) -> Bool {
    clauses.allSatisfy { availability(of: $0) == true }
  }

  /// Whether any clause is a test of availability that fails on this system.
  private func surelyFail(_ clauses: [Clause]) -> Bool {
    clauses.contains { availability(of: $0) == false }
  }

  /// The answer to a test such as `#available(…)`, or nil for any other clause.
  private func availability(of clause: Clause) -> Bool? {
    guard case .test(let expression) = clause else { return nil }
    switch expression.kind {
    case .available(let availability):
      return settings.isAtLeast(availability.version(on: settings.platform) ?? [])
    case .prefix("!", let operand): return availability(of: .test(operand)).map { !$0 }
    default: return nil
    }
  }

  private mutating func visit(_ expression: Expression, isRow: Bool = false) {
    switch expression.kind {
    case .call(let callee, let arguments): visitCall(expression, callee, arguments, isRow: isRow)
    case .closure(let function): visit(function.body, areRows: false)
    case .branch(let statement): visit([statement], areRows: isRow)
    case .member(let inner?, _), .prefix(_, let inner), .cast(let inner, _, _), .unwrap(let inner),
      .optional(let inner), .index(let inner, _):
      visit(inner)
    case .infix(_, let left, let right), .ternary(_, let left, let right):
      visit(left)
      visit(right)
    case .array(let elements): for element in elements { visit(element) }
    case .tuple(let elements): for element in elements { visit(element.value) }
    case .dictionary(let pairs): for pair in pairs { visit(pair.value) }
    default: break
    }
  }

  private mutating func visitCall(
    _ call: Expression, _ callee: Expression, _ arguments: [Labeled<Expression>], isRow: Bool
  ) {
    var holdsRows = false
    switch callee.kind {
    case .name(let name):
      if isMenu(name, arguments) || Self.isMenuModifier(name, arguments) {
        note(call.span, isMenu: true)
        holdsRows = !Vocabulary.menuClasses.contains(name)
      } else if isRowObject(name, arguments) || (isRow && Vocabulary.controls.contains(name)) {
        note(call.span, isMenu: false)
      } else {
        holdsRows = isRow && Vocabulary.groupings.union(Vocabulary.containers).contains(name)
      }
    case .member(let base?, let name):
      visit(base, isRow: isRow)
      if Self.isMenuModifier(name, arguments) {
        note(call.span.after(base.span).fromFirstDot, isMenu: true)
        holdsRows = true
      } else if Self.addingMethods.contains(name), arguments.first?.label == "withTitle",
        settings.platform == .macos
      {
        note(call.span, isMenu: false)
      }
    default: visit(callee)
    }

    let hasLabeledContent = arguments.contains { $0.label == "content" }
    for argument in arguments {
      let isContent = hasLabeledContent ? argument.label == "content" : argument.isTrailing
      if holdsRows, isContent, case .closure(let function) = argument.value.kind {
        visit(function.body, areRows: true)
      } else {
        visit(argument.value)
      }
    }
  }

  private mutating func note(_ span: Span, isMenu: Bool) {
    places.append(CensusPlace(span: span, member: member, isMenu: isMenu))
  }

  private func isMenu(_ name: String, _ arguments: [Labeled<Expression>]) -> Bool {
    if name == "UIMenu" || name == "NSMenu" {
      return isOfPlatform(name) && !Self.hasNoRowsOfTheApp(arguments)
    }
    guard Vocabulary.menuViews.contains(name) else { return false }
    let isAppType = symbols.appType(named: name, in: symbols.context(of: member)) != nil
    return !isAppType && arguments.contains(where: Self.isContent)
  }

  /// Whether a `UIMenu` is empty, or has only the actions that the system suggests.
  private static func hasNoRowsOfTheApp(_ arguments: [Labeled<Expression>]) -> Bool {
    switch arguments.first(where: { $0.label == "children" })?.value.kind {
    case .array(let elements): elements.isEmpty
    case .name(let name): name == "suggestedActions"
    default: false
    }
  }

  private static func isMenuModifier(_ name: String, _ arguments: [Labeled<Expression>]) -> Bool {
    Vocabulary.menuModifiers[name] != nil && arguments.contains(where: isContent)
      && arguments.compactMap(\.label).allSatisfy(Vocabulary.menuModifierLabels.contains)
  }

  private static func isContent(_ argument: Labeled<Expression>) -> Bool {
    argument.isTrailing || ["content", "menuItems", "menu", "addition"].contains(argument.label)
  }

  private func isRowObject(_ name: String, _ arguments: [Labeled<Expression>]) -> Bool {
    guard Self.rowClasses.contains(name), isOfPlatform(name) else { return false }
    // An item that never gets a title is not a row. It is a dummy sender, or a pull-down's first
    // item.
    if arguments.isEmpty { return member.span.holds(".title =") }
    // A `UIAction` is a row only if it has a title or an image, and no button is made nearby.
    guard name == "UIAction" else { return true }
    let hasLabel = arguments.contains { $0.label == "title" || $0.label == "image" }
    return hasLabel && !Self.buttonWords.contains(where: member.span.holds)
  }

  private func isOfPlatform(_ className: String) -> Bool {
    className.hasPrefix(settings.platform == .ios ? "UI" : "NS")
  }
}

extension Span {
  /// The part of the span from its first dot on.
  fileprivate var fromFirstDot: Span {
    let code = file.bytes[range.clamped(to: file.bytes.indices)]
    guard let dot = code.firstIndex(of: UInt8(ascii: ".")) else { return self }
    return Span(file: file, range: dot..<range.upperBound)
  }
}
