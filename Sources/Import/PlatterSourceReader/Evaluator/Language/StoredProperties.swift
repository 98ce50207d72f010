/// Reads stored properties, for the interpreter that finds an app's menus. It decides which
/// properties are constants, and which are the state of the running app.
///
/// A property of an object that the code has just made holds what it was given. Any other property
/// is read as its initial value if nothing can change it. Otherwise it is an unknown, which stands
/// for a value that only the running app has. An object is shared if code other than the code being
/// read may have changed it.
struct StoredProperties: EvaluatorPart {
  let evaluator: Evaluator

  /// What an object's field holds. If it was never assigned, that is its initial value.
  func field(_ name: String, of object: Object) -> Value {
    if let value = object.fields[name] { return value }
    let file = object.type.declaration?.file ?? cursor.file
    guard let member = symbols.members(name, of: object.type, from: file).first(where: \.isStored)
    else { return menuObjects.initialValue(ofField: name) }
    return value(of: member, in: .object(object))
  }

  /// The value of a stored property. A global has no base.
  func value(of member: Member, in base: Value?) -> Value {
    if let object = base?.object, let given = givenValue(of: member, in: object) { return given }
    let key = (base?.identity ?? "") + "." + member.name
    if let known = memory.properties[key] { return known }

    let state = state(of: member, in: base)
    // A property wrapper such as `@State` or `@AppStorage` can change the value at any time.
    guard !member.isWrapped else { return .unknown(state) }

    // An object is fresh if the code being read has just made it, so nothing else has changed it.
    let isFresh = base?.isFreshObject ?? false
    let holdsMenu = state.type.map(types.holdsMenuObjects) ?? false

    guard let initial = member.function else {
      let startsAsNil = member.isDeclaredOptional && !member.isConstant
      return isFresh && startsAsNil ? .nothing : .unknown(state)
    }
    guard isFresh || holdsMenu || keepsInitialValue(member, in: base) else {
      return .unknown(state)
    }

    // If the initial value refers to the property itself, it finds the unknown and does not
    // recurse.
    memory.properties[key] = .unknown(state)
    var value = initialValue(of: member, initial, in: base)

    if !isFresh {
      if !holdsMenu, isLikelyToChange(member, startingAs: value) { value = .unknown(state) }

      // If the value is an object, other code may have changed its fields, unless it is a constant
      // struct.
      if let object = value.object {
        let isConstantStruct = member.isConstant && !object.type.isClass && !object.isMenuObject
        if !isConstantStruct { object.isShared = true }
      }
    }

    // If the initial value is itself unknown data, it is named after the property. The exception is
    // a constant made by a framework's initializer, such as `Color(red:green:blue:)`, whose
    // arguments are still needed.
    if let result = value.unknown, result.isPlainData, result.madeAs == nil || !member.isConstant {
      var named = state
      named.type = state.type ?? result.type
      value = .unknown(named)
    }

    // If the steps ran out, the value may be incomplete, so it is not remembered.
    memory.properties[key] = budget.isSpent ? nil : value
    return value
  }

  /// What the code being read has put in the field, unless other code may have changed it since.
  private func givenValue(of member: Member, in object: Object) -> Value? {
    guard let value = object.fields[member.name] else { return nil }
    guard object.isShared else { return value }
    guard isSettled(member) else { return nil }
    // Code that can reach a shared object can also change the class instances that it holds.
    if let part = value.object, part.type.isClass { part.isShared = true }
    return value
  }

  /// An unknown that stands for the property's value in the running app.
  private func state(of member: Member, in base: Value?) -> Unknown {
    let whole = base?.unknown ?? Unknown(key: base?.identity ?? "", words: [], span: cursor.here)
    var state = make.derived(from: whole, member.name)
    state.type = symbols.declaredType(of: member) ?? typeOfInitialValue(of: member)

    // A struct's variables are also the parameters of its memberwise initializer, so the struct's
    // callers may know their values.
    let isParameter = whole.isSelf && member.parent?.kind == .struct && !member.isWrapped
    state.isInput = whole.isInput || isParameter
    return state
  }

  private func initialValue(of member: Member, _ initial: Function, in base: Value?) -> Value {
    // An initial value does not depend on the branch in which the property is first read. So
    // `live`, the condition under which that branch is reached, is set aside meanwhile.
    let before = live
    live = .always
    defer { live = before }
    return types.stored(calls.invoke(member, initial, on: base, Access(member.name, [])))
  }

  private func keepsInitialValue(_ member: Member, in base: Value?) -> Bool {
    let mayBeSetByInitializer =
      base?.unknown != nil && member.parent?.kind == .struct && !member.isConstant
    return isSettled(member) && !mayBeSetByInitializer && !isModelObject(member)
  }

  /// Whether the property holds a model object, as in `let store = Store()`. Such an object changes
  /// as the app runs, so its initializer says little about it.
  private func isModelObject(_ member: Member) -> Bool {
    guard case .call(_, let arguments)? = Self.initialExpression(of: member)?.kind,
      arguments.isEmpty, let type = typeOfInitialValue(of: member)
    else { return false }
    return types.resolve(type).isClass
  }

  /// Whether a variable is likely to change, even though no assignment to it was found. An empty
  /// value is usually filled later, and a flag or a mode is usually switched. The search for
  /// assignments misses changes made by a key path, from Objective-C, from a nib or from another
  /// module.
  private func isLikelyToChange(_ member: Member, startingAs value: Value) -> Bool {
    guard !member.isConstant else { return false }
    switch value {
    case .nothing, .bool: return true
    case .number, .enumCase, .implicit: return !member.isStatic
    default: return value.holdsData || value.string == ""
    }
  }

  /// Whether the member keeps its value, because it is a constant or no code assigns to it.
  private func isSettled(_ member: Member) -> Bool {
    let isChanged = symbols.project.index.changed.contains(WordIndex.word(member.name))
    if member.isConstant || !isChanged { return true }

    // Some code assigns to a property of this name, but the index cannot tell which type that
    // property belongs to. A struct's static value of its own type, such as `static var all:
    // Filter`, is a named constant in practice.
    guard member.isStatic, let parent = member.parent, parent.kind != .class, let type = member.type
    else { return false }
    let isOfOwnType = ["Self", parent.name.lastComponent].contains(type.name.lastComponent)
    // A singleton such as `Settings.current` is the exception, as the app does replace it.
    return isOfOwnType && !["shared", "current"].contains(member.name)
  }

  private func typeOfInitialValue(of member: Member) -> TypeUse? {
    guard let expression = Self.initialExpression(of: member) else { return nil }
    let scope = Scope(symbols.context(of: member), member: member)
    return cursor.inScope(scope) { types.evidentType(of: expression) }
  }

  private static func initialExpression(of member: Member) -> Expression? {
    guard case .return(let expression)? = member.function?.body.first else { return nil }
    return expression
  }
}
