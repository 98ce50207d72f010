import PlatterAppMenus

/// Evaluates the expressions of an app's code, for the interpreter that finds the app's menus. It
/// evaluates literals itself, and hands every other kind of expression to the part of the
/// interpreter that deals with it.
///
/// A value that only the running app has is an unknown. A value that depends on an unknown's truth
/// is a choice of alternatives, each with its condition.
struct Expressions: EvaluatorPart {
  let evaluator: Evaluator

  /// With `isStatement` the result is not used, so a call that cannot touch a menu is not followed.
  func evaluate(_ expression: Expression, isStatement: Bool = false) -> Value {
    guard budget.spend() else { return .nothing }
    return cursor.at(expression.span) { value(of: expression.kind, isStatement: isStatement) }
  }

  func evaluate(_ arguments: [Labeled<Expression>]) -> [Argument] {
    arguments.map { argument in
      Argument(
        label: argument.label, value: evaluate(argument.value), isTrailing: argument.isTrailing)
    }
  }

  /// Makes a closure in the current scope. A closure that mentions a menu is logged, so that it can
  /// be run at the end if nothing has called it. Only closures in the entry, which is the function
  /// being read, or in a helper that makes a menu of the entry's rows, are logged.
  func closure(_ function: Function) -> Closure {
    let closure = Closure(function, scope: cursor.scope, when: live)
    closure.entryCall = cursor.entryCall

    let isInMenuWrapper = cursor.entryCall?.callsMenuWrapper ?? false
    let belongsToEntry = cursor.isInEntry || isInMenuWrapper
    // A closure among a menu's rows, such as a button's action, is not searched for more menus.
    if belongsToEntry, !cursor.isReadingRows, marks.mentionMenu(in: function.span) {
      log.markedClosures.append(closure)
    }
    return closure
  }

  private func value(of kind: Expression.Kind, isStatement: Bool) -> Value {
    switch kind {
    case .string(let segments): return strings.literal(segments)
    case .number(let number): return .number(number)
    case .bool(let value): return .bool(Formula(value))
    case .nothing, .wildcard: return .nothing
    case .array(let elements): return array(of: elements.map { evaluate($0) })
    case .dictionary(let pairs):
      return .dictionary(
        pairs.map { DictionaryPair(key: evaluate($0.key), value: evaluate($0.value)) })
    case .tuple(let elements): return .tuple(evaluate(elements))
    case .closure(let function): return .closure(closure(function))
    case .keyPath(let names): return .keyPath(names)

    case .name(let name): return branches.narrowed(names.lookUp(Access(name)))
    case .member(let base, let name):
      return branches.narrowed(members.evaluate(Access(name), on: base))
    case .call(let callee, let arguments):
      return branches.narrowed(calls.evaluate(callee, arguments, isStatement: isStatement))
    case .index(let base, let written):
      let arguments = evaluate(written)
      return branches.each(evaluate(base)) { lists.subscripted($0, by: arguments) }
    case .macro(let name, let arguments): return macro(Access(name, evaluate(arguments)))

    case .prefix(let sign, let operand): return operations.prefix(sign, operand)
    case .infix(let sign, let left, let right): return operations.infix(sign, left, right)
    case .ternary(let test, let then, let otherwise): return ternary(test, then, otherwise)
    case .cast(let operand, let type, let kind):
      return types.cast(evaluate(operand), to: cursor.typeUse(type), kind)
    case .unwrap(let operand): return truths.unwrap(evaluate(operand)).value
    case .optional(let operand): return chained(evaluate(operand))
    case .available(let availability):
      let version = availability.version(on: settings.platform) ?? []
      return .bool(Formula(settings.isAtLeast(version)))
    case .branch(let statement):
      // An `if` or a `switch` that is used as a value runs as a closure that is called at once.
      let function = Function(cursor.here) { [statement] }
      return calls.call(Closure(function, scope: cursor.scope, when: live), with: [])

    case .tooLarge: return tooLarge()
    case .binding, .other: return make.failure("Platter does not read this kind of expression")
    }
  }

  /// In `[Order.name, .date]`, the first element gives the others their type.
  private func array(of values: [Value]) -> Value {
    guard case .enumCase(let first)? = values.first else { return make.list(values) }
    let typed = values.map { value in
      value.implicit.flatMap { types.resolve($0, in: first.type) } ?? value
    }
    return make.list(typed)
  }

  private func ternary(_ test: Expression, _ then: Expression, _ otherwise: Expression) -> Value {
    func side(_ expression: Expression, when condition: Formula) -> Guarded<Value>? {
      branches.given(condition) { Guarded(evaluate(expression), when: condition) }
    }
    let whenTrue = truths.test(test)
    let sides = [side(then, when: whenTrue), side(otherwise, when: logic.not(whenTrue))]
    return branches.merge(sides.compactMap { $0 })
  }

  /// Evaluates the `value?` of an optional chain. An unknown becomes a choice between being present
  /// and being nil.
  private func chained(_ value: Value) -> Value {
    guard let unknown = value.unknown else { return value }
    // Rows that are added to `button.menu?` do not depend on whether there is a menu.
    if menusMadeElsewhere.isMenu(unknown) { return value }
    let present = truths.unwrap(value)
    return branches.choose(present.when, present.value, .nothing)
  }

  /// Evaluates a macro without expanding it. Many macros look up a translation, so the macro's
  /// argument is tried as a key of a string table.
  private func macro(_ access: Access) -> Value {
    if let title = localization.byLocalizer(access, of: nil) { return title }

    let macro = make.unknown(access.name, key: "#" + access.name)
    var result = make.derived(from: macro, nil, access.arguments)
    result.isPresent = true
    if Vocabulary.systemMacros.contains(access.name) { return .unknown(result) }

    result.failure = "Platter does not expand the macro '\(access.name)'"
    return keyGuesses.guessing(.unknown(result), isResultOfMissing: access)
  }

  private func tooLarge() -> Value {
    log.problems.append(
      Problem(
        "this expression is over the limit of \(ReaderLimits.expression) operands or levels",
        hint: "it is taken as unknown; split it up", at: cursor.here.place))
    return make.failure("it is too large")
  }
}
