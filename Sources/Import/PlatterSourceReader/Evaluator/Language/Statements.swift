/// Runs statements, for the interpreter that finds an app's menus. A condition may be unknown until
/// the app runs, so both sides of every branch are run.
///
/// The interpreter never jumps. It keeps `live`, the condition under which the code being run is
/// reached. A `return` or a `break` records that condition and sets `live` to never, so that the
/// statements after it are skipped. At the end of a loop or `switch`, the conditions of its
/// `break`s are added to `live` again.
struct Statements: EvaluatorPart {
  let evaluator: Evaluator

  private static let traps: Set = ["fatalError", "preconditionFailure"]

  private var frame: CallFrame { cursor.frame }

  /// Runs a block in a scope of its own. With `yields`, its last expression is the frame's result.
  func run(_ block: [Statement], yields: Bool = false) {
    cursor.inNewScope {
      declareFunctions(in: block)

      var deferred: [Guarded<[Statement]>] = []
      for (index, statement) in block.enumerated() where live != .never && budget.spend() {
        if case .defer(let body) = statement { deferred.append(Guarded(body, when: live)) }
        run(statement, yields: yields && index == block.count - 1)
      }

      // A deferred block runs under the condition that its `defer` was reached, no matter how the
      // scope is then left.
      let atEnd = live
      for body in deferred.reversed() {
        live = body.when
        run(body.value)
      }
      live = atEnd
    }
  }

  @discardableResult
  func declare(_ name: String, _ value: Value?, type: TypeUse? = nil) -> Variable {
    let stored = value.map { types.stored($0, as: type) }
    let variable = Variable(stored, type: type, when: live, sampleDepth: cursor.sampleDepth)
    cursor.scope.variables[name] = variable
    return variable
  }

  /// Declares a block's local functions first, because they can be called before their
  /// declarations.
  private func declareFunctions(in block: [Statement]) {
    for case .function(let name, let function, let isProperty) in block {
      let closure = expressions.closure(function)
      let variable = declare(name, .closure(closure))
      if isProperty { variable.getter = closure }
    }
  }

  private func run(_ statement: Statement, yields: Bool) {
    switch statement {
    case .expression(let expression): run(expression, yields: yields)
    case .variable(let pattern, let type, let initial):
      declare(pattern, type: type.map(cursor.typeUse), initial: initial)
    case .function, .defer: break
    case .if(let clauses, let then, let otherwise):
      runIf(clauses, then: then, otherwise: otherwise, yields: yields)
    case .guard(let clauses, let otherwise): runGuard(clauses, otherwise: otherwise)
    case .switch(let subject, let cases):
      runSwitch(on: expressions.evaluate(subject), cases, yields: yields)
    case .loop(let pattern, let sequence, let filter, let body):
      runLoop(pattern, over: expressions.evaluate(sequence), filter: filter, body)
    case .block(let body): run(body)
    case .return(let expression?): finish(with: expressions.evaluate(expression))
    case .return(nil):
      let made = frame.isInitializer ? cursor.scope.selfValue : nil
      finish(with: made ?? .nothing)
    case .break: jump(\.breaks)
    case .continue: jump(\.continues)
    case .fallthrough: jump(\.fallsThrough)
    case .throw: live = .never
    }
  }

  private func run(_ expression: Expression, yields: Bool) {
    if let name = expression.rootName, Self.traps.contains(name) {
      live = .never
    } else if frame.mode == .builder {
      // In a result builder, each expression is a part of the result. Inside a loop over run-time
      // data, one part stands for many.
      var part = make.element(expressions.evaluate(expression), when: live)
      part.repeats = cursor.sampleDepth > 0
      frame.built.append(part)
    } else if yields {
      finish(with: expressions.evaluate(expression))
    } else if frame.mode != .search || marks.mentionMenu(in: expression.span) {
      // When a view's body is only searched, just the statements that mention a menu are run.
      _ = expressions.evaluate(expression, isStatement: true)
    }
  }

  private func finish(with value: Value) {
    frame.results.append(Guarded(value, when: live))
    live = .never
  }

  private func jump(_ kind: WritableKeyPath<CallFrame.Jumps, Formula>) {
    frame.jumps[keyPath: kind] = logic.or(frame.jumps[keyPath: kind], live)
    live = .never
  }

  // MARK: Variables

  private func declare(_ pattern: Expression, type: TypeUse?, initial: Expression?) {
    guard let initial else {
      if case .binding(let name) = pattern.kind {
        // An optional starts as nil. Any other variable has no value until it is assigned.
        let isOptional = type?.name.isOptional ?? false
        declare(name, isOptional ? Value.nothing : nil, type: type)
      } else {
        _ = patterns.bind(pattern, to: .nothing)
      }
      return
    }

    let value = expressions.evaluate(initial)
    guard case .binding(let name) = pattern.kind else {
      _ = patterns.bind(pattern, to: value)
      return
    }
    let named = Self.isBetterNamedByVariable(initial) ? value.called(name) : value
    declare(name, named, type: type ?? types.evidentType(of: initial))
  }

  /// Whether an unknown value should be named after the variable that it is assigned to. The result
  /// of `let isMuted = settings.flag(3)` is best called `isMuted`, but `post.title` already has a
  /// good name.
  private static func isBetterNamedByVariable(_ expression: Expression) -> Bool {
    switch expression.kind {
    case .call, .index: true
    case .member(_, let name): Int(name) != nil
    default: false
    }
  }

  // MARK: Branches

  private func runIf(_ clauses: [Clause], then: [Statement], otherwise: [Statement], yields: Bool) {
    let before = live
    let passed = cursor.inNewScope {
      narrow(by: clauses)
      let passed = live
      run(then, yields: yields)
      return passed
    }
    let afterThen = live

    live = logic.and(before, not: passed)
    run(otherwise, yields: yields)
    live = logic.or(live, afterThen)
  }

  private func runGuard(_ clauses: [Clause], otherwise: [Statement]) {
    let before = live
    let variablesBefore = cursor.scope.variables
    narrow(by: clauses)
    let passed = live
    let variablesAfter = cursor.scope.variables

    // What the clauses bind is not seen in the `else` block.
    live = logic.and(before, not: passed)
    cursor.scope.variables = variablesBefore
    run(otherwise)

    live = passed
    cursor.scope.variables = variablesAfter
  }

  /// Narrows `live` to where the clauses hold, and declares what they bind.
  private func narrow(by clauses: [Clause]) {
    var parts: [Formula] = []
    for clause in clauses {
      if live == .never { break }
      let part = condition(of: clause)
      parts.append(part)
      live = logic.and(live, part)
    }
    truths.nameCompound(logic.all(parts), of: parts, joinedBy: "And")
  }

  private func condition(of clause: Clause) -> Formula {
    switch clause {
    case .test(let expression): truths.test(expression)
    case .match(let pattern, let expression):
      patterns.bind(pattern, to: expressions.evaluate(expression))
    }
  }

  private func runSwitch(on subject: Value, _ cases: [Statement.Case], yields: Bool) {
    // A `break` or `fallthrough` in here belongs to this `switch`, so those of any statement around
    // it are set aside until the end. A `continue` still belongs to the enclosing loop.
    let outerJumps = frame.jumps
    frame.jumps.breaks = .never
    frame.jumps.fallsThrough = .never

    var unmatched = live
    var whenAnyCaseMatches = Formula.never
    var whenEndIsReached = Formula.never
    for oneCase in cases {
      let isReachable = unmatched != .never || frame.jumps.fallsThrough != .never
      if !isReachable { break }

      cursor.inNewScope {
        live = unmatched
        let matches = condition(of: oneCase, on: subject)
        live = logic.or(logic.and(unmatched, matches), frame.jumps.fallsThrough)
        frame.jumps.fallsThrough = .never
        unmatched = logic.and(unmatched, not: matches)
        whenAnyCaseMatches = logic.or(whenAnyCaseMatches, matches)

        run(oneCase.body, yields: yields)
        whenEndIsReached = logic.or(whenEndIsReached, live)
      }
    }

    // A `switch` is exhaustive, so an unknown subject can be assumed to match one of its cases. The
    // assumption is recorded only if all the cases test the same single variable.
    let testsOneVariable = logic.subjects(of: [whenAnyCaseMatches]).count == 1
    if subject.unknown != nil, unmatched != .never, testsOneVariable {
      memory.assumptions.append(whenAnyCaseMatches)
    }
    live = logic.any([whenEndIsReached, unmatched, frame.jumps.breaks])
    frame.jumps.breaks = outerJumps.breaks
    frame.jumps.fallsThrough = outerJumps.fallsThrough
  }

  private func condition(of oneCase: Statement.Case, on subject: Value) -> Formula {
    // `default` has no patterns.
    guard !oneCase.patterns.isEmpty else { return .always }
    let parts = oneCase.patterns.map { item -> Formula in
      let matches = patterns.bind(item.pattern, to: subject)
      guard let filter = item.filter else { return matches }
      let passes = branches.given(matches) { truths.test(filter) }
      return logic.and(matches, passes ?? .never)
    }
    let whole = logic.any(parts)
    truths.nameCompound(whole, of: parts, joinedBy: "Or")
    return whole
  }

  // MARK: Loops

  private func runLoop(
    _ pattern: Expression, over sequence: Value, filter: Expression?, _ body: [Statement]
  ) {
    // A `break` or `continue` in here belongs to this loop, so those of any statement around it are
    // set aside until the end.
    let outerJumps = frame.jumps
    frame.jumps.breaks = .never

    for element in lists.elements(of: sequence) where budget.spend() {
      let whenAbsent = logic.and(live, not: element.when)
      live = logic.and(live, element.when)
      frame.jumps.continues = .never
      if live != .never {
        cursor.visiting(element) { runIteration(pattern, on: element.value, filter: filter, body) }
      }
      live = logic.any([live, whenAbsent, frame.jumps.continues])
    }

    live = logic.or(live, frame.jumps.breaks)
    frame.jumps.breaks = outerJumps.breaks
    frame.jumps.continues = outerJumps.continues
  }

  /// Runs one iteration of a loop. An element that fails the pattern or the `where` clause is
  /// treated like a `continue`.
  private func runIteration(
    _ pattern: Expression, on element: Value, filter: Expression?, _ body: [Statement]
  ) {
    cursor.inNewScope {
      let before = live
      live = logic.and(live, patterns.bind(pattern, to: element))
      if let filter { narrow(by: [.test(filter)]) }

      let whenPassedOver = logic.and(before, not: live)
      frame.jumps.continues = logic.or(frame.jumps.continues, whenPassedOver)
      run(body)
    }
  }
}
