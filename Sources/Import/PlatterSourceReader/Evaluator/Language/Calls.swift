import PlatterCore

/// Interprets calls of functions, closures and members, for the interpreter that finds an app's
/// menus. It decides whether a call is worth following, and sets up the scope in which
/// `FunctionBodies` then runs the body.
///
/// An `Access` is a name with its arguments. The entry is the function at which interpretation
/// started. `live` is the condition under which the current code is reached.
struct Calls: EvaluatorPart {
  let evaluator: Evaluator

  /// Evaluates a call expression, from its callee and its arguments as they are written.
  func evaluate(_ callee: Expression, _ written: [Labeled<Expression>], isStatement: Bool) -> Value
  {
    func access(_ name: String) -> Access {
      var access = Access(name, expressions.evaluate(written))
      access.sources = written.map(\.value)
      access.isStatement = isStatement
      return access
    }

    switch callee.kind {
    case .name(let name): return names.lookUp(access(name))
    case .member(let base, let name):
      // While a view's body is searched for menus, a modifier that mentions none is skipped.
      let isSearchingBody = cursor.frame.mode == .search && isStatement
      if isSearchingBody, let base, !marks.mentionMenu(in: cursor.here.after(base.span)) {
        return expressions.evaluate(base, isStatement: true)
      }
      return members.evaluate(access(name), on: base)
    // These are empty collections, such as `[Row]()` and `[String: Row]()`.
    case .array: return .list([])
    case .dictionary: return .dictionary([])
    default: return apply(expressions.evaluate(callee), access("call"))
    }
  }

  // MARK: Function values

  /// Calls `function` with the arguments of `access`. If the access is only a read, returns
  /// `function` itself.
  func apply(_ function: Value, _ access: Access) -> Value {
    guard access.isCall else { return function }
    return branches.each(function) { function in
      switch (function, access.firstValue) {
      case (.closure(let closure), _): call(closure, access)
      case (.type(let type), _): initializers.construct(type, access)
      case (.keyPath(let path), let root?):
        path.reduce(root) { base, name in members.member(Access(name), of: base) }
      case (.unknown(let unknown), _): missingCode.call(unknown, access)
      case (.nothing, _): .nothing
      default: make.failure("Platter cannot tell what is called")
      }
    }
  }

  func call(_ function: Value, with values: [Value]) -> Value {
    apply(function, Access(calledWith: values))
  }

  func call(_ closure: Closure, with values: [Value]) -> Value {
    call(closure, Access(calledWith: values))
  }

  func call(_ closure: Closure, _ written: Access, mode: CallFrame.Mode? = nil) -> Value {
    closure.wasCalled = true
    let function = closure.function
    var access = written
    let arguments = fitting(written.arguments ?? [], toClosure: function)
    access.arguments = arguments

    let scope = Scope(in: closure.scope)
    // A closure that names no parameters refers to its arguments as `$0`, `$1` and so on.
    if function.parameters.isEmpty {
      for (index, argument) in arguments.enumerated() {
        scope.variables["$\(index)"] = Variable(types.stored(argument.value), when: live)
      }
    }
    let declaredResult = function.result.map { TypeUse(name: $0, context: scope.context) }
    let invocation = Invocation(
      function: function, scope: scope, access: access, builder: closure.builder,
      result: declaredResult ?? closure.result, mode: mode)
    return bodies.run(invocation)
  }

  /// Fits arguments to a closure's parameters. A closure ignores labels, and one tuple is spread
  /// over several parameters, as in `{ index, item in … }`.
  private func fitting(_ arguments: [Argument], toClosure function: Function) -> [Argument] {
    guard Overloads.match(arguments, to: function.parameters) == nil else { return arguments }

    var values = arguments.map(\.value)
    let usesTwoShorthands = function.parameters.isEmpty && function.span.holds("$1")
    let count = usesTwoShorthands ? 2 : function.parameters.count
    if values.count == 1, count > 1 {
      values = (0..<count).map { members.member(Access("\($0)"), of: values[0]) }
    }
    // A parameter that is given no argument gets a value that only the running app would have.
    values += function.parameters.dropFirst(values.count).map { make.runtimeValue($0.name) }

    let labels = function.labels
    return values.enumerated().map { index, value in
      Argument(label: labels.indices.contains(index) ? labels[index] : nil, value: value)
    }
  }

  // MARK: Members

  /// Reads or calls a member of `base`. For a global, `base` is nil.
  func use(_ member: Member, of base: Value?, _ access: Access) -> Value {
    switch member.kind {
    case .type(let declaration): return initializers.use(symbols.type(of: declaration), access)
    case .stored: return apply(properties.value(of: member, in: base), access)
    case .computed(let getter):
      return apply(invoke(member, getter, on: base, Access(member.name, [])), access)
    case .function(let function):
      guard access.isCall else {
        return .closure(Closure(function, scope: scope(of: member, on: base), when: live))
      }
      if access.isStatement, !canTouchMenus(member, on: base, access) { return .nothing }
      return invoke(member, function, on: base, access)
    }
  }

  /// Runs a member with an unknown value for each parameter. If the member returns a view, only its
  /// statements that mention a menu are run.
  @discardableResult
  func invokeWithUnknowns(_ member: Member, on base: Value?) -> Value {
    guard let function = member.function else { return .nothing }
    let context = symbols.context(of: member)
    let arguments = function.parameters.map { parameter in
      let type = parameter.type.map { TypeUse(name: $0, context: context) }
      var value = make.unknown(parameter.name, type: type)
      value.isInput = member === evaluator.entry
      return Argument(label: parameter.label, value: .unknown(value))
    }
    let access = Access(member.name, arguments)
    return invoke(member, function, on: base, access, mode: member.givesView ? .search : nil)
  }

  func invoke(
    _ member: Member, _ function: Function, on base: Value?, _ access: Access,
    mode: CallFrame.Mode? = nil
  ) -> Value {
    let scope = scope(of: member, on: base)
    let result = function.result.map { TypeUse(name: $0, context: scope.context) }
    guard function.hasBody else { return requirement(member, on: base, access, result: result) }
    log.followed.insert(ObjectIdentifier(member))

    // If this call leaves the entry's own code, it is remembered until it returns, so that a menu
    // made inside can be traced back here. A menu wrapper is a helper that makes a menu of the rows
    // that it is given, such as `makeMenu(rows)`.
    let outerEntryCall = cursor.entryCall
    defer { cursor.entryCall = outerEntryCall }
    if cursor.isInEntry, member !== evaluator.entry {
      let callsMenuWrapper =
        marks.isMenuWrapper(member) || Vocabulary.menuMakers.contains(member.name)
      cursor.entryCall = RunCursor.EntryCall(span: cursor.here, callsMenuWrapper: callsMenuWrapper)
    }

    let isViewBody = member.name == "body" && member.givesView
    let invocation = Invocation(
      function: function, scope: scope, access: access,
      builder: function.builder ?? (isViewBody ? "ViewBuilder" : nil), result: result, mode: mode,
      isInitializer: member.name == "init")
    guard let value = run(invocation, of: member) else {
      // The call ran out of steps. An array may have held rows, so its loss is reported. Any other
      // result is only data.
      if result?.name.name == "Array" { return make.failure("it takes too many steps") }
      return make.runtimeValue(member.name, type: result)
    }

    if function.isMutating, let receiver = access.receiver, let changed = scope.selfValue {
      assignments.assign(changed, to: receiver)
    }
    return value
  }

  /// Runs a member's body. A member that only computes data has a smaller budget of steps, and the
  /// result is nil if that budget runs out.
  private func run(_ invocation: Invocation, of member: Member) -> Value? {
    // Without a declared result, a member may be one that adds rows.
    let mayGiveRows = invocation.result?.name.holdsRows ?? true
    let givesData = invocation.builder == nil && !mayGiveRows
    guard givesData, member !== evaluator.entry, !marks.mentionMenu(in: member.span) else {
      return bodies.run(invocation)
    }
    return budget.withinDataLimit { bodies.run(invocation) }
  }

  /// The unknown result of a protocol's requirement, which has no body to run.
  private func requirement(_ member: Member, on base: Value?, _ access: Access, result: TypeUse?)
    -> Value
  {
    missingCode.noteCall(access)
    let owner = base?.unknown ?? make.unknown("value")
    var value = make.derived(from: owner, member.name, member.isMethod ? access.arguments : nil)
    value.type = result
    return .unknown(value)
  }

  private func scope(of member: Member, on base: Value?) -> Scope {
    let scope = Scope(symbols.context(of: member), member: member)
    guard member.parent != nil else { return scope }

    let type = scope.context.owner.map { owner in
      TypeUse(name: TypeName(name: owner.name), context: scope.context)
    }
    scope.variables["self"] = Variable(base, type: type, when: live)
    return scope
  }

  /// Whether a call whose result is not used could change a menu, or any other value that the
  /// evaluator knows.
  private func canTouchMenus(_ member: Member, on base: Value?, _ access: Access) -> Bool {
    if marks.isMenuWrapper(member) { return true }

    let isMutating = member.function?.isMutating ?? false
    let changesKnownStruct = isMutating && base?.unknown == nil
    let changesFreshObject = base?.isFreshObject ?? false
    let changesArgument = access.sources.indices.contains { access.inoutTarget(at: $0) != nil }
    if changesKnownStruct || changesFreshObject || changesArgument { return true }

    let values = access.values + [base ?? .nothing]
    if values.contains(where: menuObjects.isMenuPart) { return true }
    if cursor.runsCallbacks, values.contains(where: missingCode.isCallback) { return true }

    // A method may add to a menu that its object keeps.
    guard let receiver = base?.unknown, receiver.isSelf else { return false }
    return !log.menus.isEmpty && marks.mentionMenu(in: member.span)
  }
}

extension Span {
  /// Whether the span's source code contains this text.
  func holds(_ text: String) -> Bool {
    file.bytes[range.clamped(to: file.bytes.indices)].holds(text)
  }
}
