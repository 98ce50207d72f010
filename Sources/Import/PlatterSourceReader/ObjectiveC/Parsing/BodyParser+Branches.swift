/// Parses Objective-C's branches and loops into the equivalent Swift statements. Each function
/// starts after the statement's keyword.
extension BodyParser {
  func ifStatement() throws -> Statement {
    let condition = try bracketedCondition()
    let then = controlledStatement()
    let otherwise = cursor.take("else") ? controlledStatement() : []
    return .if([.test(condition)], then, else: otherwise)
  }

  private func bracketedCondition() throws -> Expression {
    truth(of: try inGroup("(", expression))
  }

  /// The body of a branch or a loop, with or without braces.
  private func controlledStatement() -> [Statement] {
    if let block = cursor.takeGroup("{") { return statements(in: block) }

    let body = statement()
    // Parsing `break` or `continue` leaves the semicolon unread, and it must not hide an `else`.
    if cursor.isAt(";"), cursor.isAt("else", ahead: 1) { cursor.advance() }
    return body
  }

  // MARK: Switches

  /// A run of `case` labels, and the statements up to the next label.
  private struct Section {
    var labels: [Expression] = []
    var isDefault = false
    var body: [Statement] = []
  }

  func switchStatement() throws -> Statement {
    let subject = try inGroup("(", expression)
    let sections = try inGroup("{", switchSections)
    let code = TreeMaker(span: subject.span)

    var cases: [Statement.Case] = []
    for (index, section) in sections.enumerated() {
      let isLast = index == sections.count - 1
      // C falls through to the next case unless it meets a `break`.
      var oneCase = Statement.Case(
        patterns: [], body: section.body + (isLast ? [] : [.fallthrough]))

      if !section.isDefault {
        oneCase.patterns = section.labels.map { (pattern: $0, filter: nil) }
      } else if !isLast {
        // Cases are tried in order, so a `default` in the middle must not match the values of the
        // later cases.
        let later = code.make(.array(sections[(index + 1)...].flatMap(\.labels)))
        let isLater = code.call(code.member("contains", of: later), [subject])
        oneCase.patterns = [(pattern: code.make(.wildcard), filter: code.not(isLater))]
      }
      cases.append(oneCase)
    }

    // A `switch` in C need not have a case for every value, unlike one in Swift.
    let endsWithDefault = sections.last?.isDefault ?? false
    if !endsWithDefault { cases.append(Statement.Case(patterns: [], body: [])) }
    return .switch(subject, cases)
  }

  private func switchSections() throws -> [Section] {
    var sections: [Section] = []
    var hasDefault = false

    while !cursor.isAtEnd {
      var section = Section()
      while cursor.isAt("case") || cursor.isAt("default") {
        if cursor.takeWord() == "case" {
          section.labels.append(try caseLabel())
        } else {
          guard !hasDefault else { throw Fault.unexpected }
          hasDefault = true
          section.isDefault = true
        }
        try expect(":")
      }

      while !cursor.isAtEnd, !cursor.isAt("case"), !cursor.isAt("default") {
        section.body += statement()
      }
      if section.isDefault || !section.labels.isEmpty { sections.append(section) }
    }
    return sections
  }

  private func caseLabel() throws -> Expression {
    let start = cursor.index
    let low = try assignment()
    guard cursor.take("...") else { return low }

    let high = try assignment()
    return code(from: start).infix(low, "...", high)
  }

  // MARK: Loops

  func whileStatement(from start: Int) throws -> Statement {
    let condition = try bracketedCondition()
    let span = cursor.span(from: start)
    return .loop(while: [.test(condition)], controlledStatement(), at: span)
  }

  func doStatement(from start: Int) throws -> Statement {
    let body = controlledStatement()
    try expect("while")
    let condition = try bracketedCondition()
    let code = code(from: start)

    // Macros wrap their statements in `do {…} while (0)`, which runs exactly once. It becomes a
    // loop over one element, so that a `break` inside still works.
    guard case .bool(false) = condition.kind else { return .loop(while: [], body, at: code.span) }
    let once = code.make(.array([code.number(0)]))
    return .loop(pattern: code.make(.wildcard), sequence: once, filter: nil, body)
  }

  func forStatement(from start: Int) throws -> Statement {
    guard var header = cursor.takeGroup("(") else { throw Fault.unexpected }
    let code = code(from: start)

    // A header without a semicolon belongs to a `for … in` loop.
    let firstPart = header.skip(upTo: ";")
    guard header.take(";") else { return try enumeration(firstPart, code) }
    let secondPart = header.skip(upTo: ";")
    header.advance()

    let setup = firstPart.isAtEnd ? [] : try within(firstPart, declarationOrEffects)
    let condition = secondPart.isAtEnd ? nil : try within(secondPart, expression)
    let step = header.isAtEnd ? [] : try within(header, declarationOrEffects)
    let body = controlledStatement()

    if let counter = Counter(setup: setup, condition: condition, step: step) {
      let variable = code.make(.binding(counter.name))
      return .loop(pattern: variable, sequence: counter.values(code), filter: nil, body)
    }
    let clauses = condition.map { [Clause.test(truth(of: $0))] } ?? []
    return .block(setup + [.loop(while: clauses, body, at: code.span)])
  }

  /// `for (Type *name in sequence)`, where the type may be left out.
  private func enumeration(_ header: TokenCursor, _ code: TreeMaker) throws -> Statement {
    var name: String?
    let sequence = try within(header) {
      if let base = takeTypeOfDeclaration(), let variable = cursor.takeDeclarator(of: base) {
        locals[variable.name] = variable.type
        name = variable.name
      } else {
        name = cursor.takeWord()
      }
      try expect("in")
      return try expression()
    }

    let pattern = code.make(name.map(Expression.Kind.binding) ?? .wildcard)
    return .loop(pattern: pattern, sequence: sequence, filter: nil, controlledStatement())
  }
}

/// The variable of a loop such as `for (int i = 0; i < count; i++)`, whose values can be listed.
private struct Counter {
  let name: String
  private let first: Expression
  private let limit: Expression
  private let includesLimit: Bool
  private let stride: Expression

  /// Nil for a loop of any other form.
  init?(setup: [Statement], condition: Expression?, step: [Statement]) {
    guard setup.count == 1, step.count == 1,
      case .infix(let comparison, let counted, let limit)? = condition?.kind,
      let name = counted.bareName,
      let first = Self.value(givenTo: name, by: setup[0]),
      case .expression(let change) = step[0],
      case .infix(let sign, let changed, let amount) = change.kind,
      changed.bareName == name
    else { return nil }

    switch (sign, comparison) {
    case ("+=", "<"), ("+=", "<="): stride = amount
    case ("-=", ">"), ("-=", ">="): stride = Expression(.prefix("-", amount), amount.span)
    default: return nil
    }
    self.name = name
    self.first = first
    self.limit = limit
    includesLimit = comparison.hasSuffix("=")
  }

  func values(_ code: TreeMaker) -> Expression {
    let labels = ["from", includesLimit ? "through" : "to", "by"]
    return code.call(code.name("stride"), [first, limit, stride], labels: labels)
  }

  private static func value(givenTo name: String, by statement: Statement) -> Expression? {
    switch statement {
    case .variable(let pattern, _, let value):
      if case .binding(name) = pattern.kind { return value }
    case .expression(let assignment):
      if case .infix("=", let target, let value) = assignment.kind, target.bareName == name {
        return value
      }
    default: break
    }
    return nil
  }
}
