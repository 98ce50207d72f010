/// Resolves a bare name, such as `title` or `makeRow(…)`, for the interpreter that finds an app's
/// menus. As in Swift, it tries a local, a member of `self`, a static member of an enclosing type,
/// a global and a type, in that order. An `Access` is the name with its arguments, if it has any.
struct NameLookup: EvaluatorPart {
  let evaluator: Evaluator

  private var scope: Scope { cursor.scope }

  func lookUp(_ written: Access) -> Value {
    if let variable = scope[written.name], let value = use(variable, written) { return value }

    var access = written
    // A binding such as `$isOn` stands for its value.
    if access.name.hasPrefix("$") { access.name.removeFirst() }
    // `super` is the same object as `self`.
    if access.name == "super" { access.name = "self" }
    if access.name != written.name, let variable = scope[access.name] {
      return variable.value ?? .nothing
    }

    access.receiver = cursor.selfExpression
    let selfValue = scope.selfValue.map(branches.narrowed)
    if access.name == "Self", let type = selfValue.flatMap(types.appType) ?? scope.context.owner {
      return initializers.use(type, access)
    }
    if let selfValue, isInstanceMember(access, of: selfValue) {
      return members.member(access, of: selfValue)
    }

    for type in symbols.enclosingTypes(scope.context) {
      if let value = appMembers.staticMember(access, of: type) { return value }
    }
    let globals = symbols.globals(access.name, from: cursor.file)
    if let global = overloads.choose(among: globals, access) {
      return localization.title(for: access, of: nil, followed: calls.use(global, of: nil, access))
    }
    return undeclared(access, self: selfValue)
  }

  /// Looks up a name that is no variable, member or global of the app. It may be a type.
  private func undeclared(_ access: Access, self selfValue: Value?) -> Value {
    if access.name.isCapitalized {
      return initializers.use(initializers.type(calledBy: access), access)
    }
    if let value = lists.libraryFunction(access) { return value }

    // The name is inherited from a class outside the app, or is a global of another module.
    let anonymousBase = Unknown(key: "", words: [], span: cursor.here)
    let value = members.member(access, of: selfValue ?? .unknown(anonymousBase))
    return keyGuesses.guessing(value, isResultOfMissing: access)
  }

  private func isInstanceMember(_ access: Access, of selfValue: Value) -> Bool {
    if case .type = selfValue { return false }
    guard let owner = scope.context.owner else { return false }
    let candidates = symbols.members(access.name, of: owner, from: cursor.file)
    return overloads.choose(among: candidates.filter { !$0.isStatic }, access) != nil
  }

  /// Reads or calls a local variable. Returns nil if the variable cannot be called like this, so
  /// that a function of the same name must be meant.
  private func use(_ variable: Variable, _ access: Access) -> Value? {
    let value = variable.getter.map { calls.call($0, with: []) } ?? variable.value ?? .nothing
    guard let arguments = access.arguments else { return value }

    let canBeCalled =
      switch value {
      case .closure(let closure):
        !access.hasLabels || Overloads.match(arguments, to: closure.function.parameters) != nil
      case .unknown, .choice, .nothing: !access.hasLabels
      case .type, .keyPath: true
      default: false
      }
    return canBeCalled ? calls.apply(value, access) : nil
  }
}
