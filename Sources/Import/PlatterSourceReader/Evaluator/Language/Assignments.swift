import PlatterAppMenus

/// Interprets assignments to variables, fields and subscripts, for the interpreter that finds an
/// app's menus.
///
/// The interpreter runs both sides of every branch, and `live` is the condition under which the
/// current code is reached. An assignment inside a branch therefore stores a choice: the new value
/// when `live` holds, and the old value otherwise.
struct Assignments: EvaluatorPart {
  let evaluator: Evaluator

  func assign(_ value: Value, to target: Expression) {
    switch target.kind {
    case .name(let name):
      // A name that is not a local is taken for a property of `self`.
      guard let variable = cursor.scope[name] else {
        return assign(value, toProperty: name, of: Expression(.name("self"), target.span))
      }
      let new = types.stored(value, as: variable.type)
      variable.value = branches.assigning(new, over: variable.value, madeWhen: variable.madeWhen)
    case .member(let base?, let name): assign(value, toProperty: name, of: base)
    case .optional(let inner), .unwrap(let inner), .prefix("&", let inner): assign(value, to: inner)
    case .tuple(let targets):
      for (index, target) in targets.enumerated() {
        assign(members.member(Access("\(index)"), of: value), to: target.value)
      }
    case .index(let base, let arguments):
      let key = arguments.first.map { expressions.evaluate($0.value) }
      assign(value, at: key ?? .nothing, of: base)
    default: break
    }
  }

  /// Sets a field of an object. With `isCertain`, the old value is dropped even inside a branch.
  /// That is right for the copy of a struct, because the branch's condition is applied later, when
  /// the copy is assigned back.
  func set(_ name: String, of object: Object, to value: Value, isCertain: Bool = false) {
    let namesakes = symbols.members(name, of: object.type, from: cursor.file)
    let declared = namesakes.first(where: \.isStored)
    var new = types.stored(value, as: declared.flatMap(symbols.declaredType))
    // The old value survives if the object can exist without this code being reached.
    if !isCertain, !logic.implies(object.madeWhen, live) {
      let old = properties.field(name, of: object)
      new = branches.assigning(new, over: old, madeWhen: object.madeWhen)
    }
    // A flag such as `isEnabled` can gain a test with each assignment, so its size is limited.
    if case .bool(let whenTrue) = new { new = .bool(branches.boundedForRow(whenTrue)) }

    object.fields[name] = new
    if object.isMenuObject { menuObjects.noteChange(of: name, in: object) }
  }

  private func assign(_ value: Value, at key: Value, of base: Expression) {
    let isKnownKey = key.identity != nil && key.unknown == nil
    switch expressions.evaluate(base) {
    case .dictionary(let pairs) where isKnownKey:
      let others = pairs.filter { $0.key.identity != key.identity }
      assign(.dictionary(others + [DictionaryPair(key: key, value: value)]), to: base)
    case .list(var elements):
      guard let index = key.integer, elements.indices.contains(index) else {
        return makeUnknown(base)
      }
      elements[index] = make.element(value)
      assign(.list(elements), to: base)
    case .dictionary: makeUnknown(base)
    default: break
    }
  }

  /// After a change at a key or an index that is not known, nothing is known of the collection.
  private func makeUnknown(_ collection: Expression) {
    assign(make.runtimeValue(collection.rootName ?? "value"), to: collection)
  }

  private func assign(_ value: Value, toProperty written: String, of base: Expression) {
    // Outside a type there is no `self`, so the name is a global. Changes to those are not tracked.
    if case .name("self") = base.kind, cursor.scope["self"] == nil { return }
    // In an initializer, `_title = State(initialValue:)` sets the wrapped property `title`.
    let setsPropertyWrapper = written.hasPrefix("_") && cursor.frame.isInitializer
    let name = setsPropertyWrapper ? String(written.dropFirst()) : written

    var changesStruct = false
    let changed = branches.each(expressions.evaluate(base)) { owner in
      // An owner that only the running app has may be a menu, as in `outlet.items = rows`.
      let menuMadeElsewhere = owner.unknown.flatMap {
        menusMadeElsewhere.menu(for: $0, setting: name, to: value)
      }
      guard let object = owner.object ?? menuMadeElsewhere else {
        remember(value, asProperty: name, of: owner)
        return owner
      }

      // A struct is a value, so a copy is changed and then assigned back to `base`.
      let isOfFramework = object.frameworkType != nil
      let isStruct = !isOfFramework && !object.type.isClass
      let target = isStruct ? object.copy() : object
      set(name, of: target, to: value, isCertain: isStruct)
      changesStruct = changesStruct || isStruct
      return .object(target)
    }
    if changesStruct { assign(changed, to: base) }
  }

  /// Remembers what was assigned to a property of an unknown owner, in case the code reads it back.
  private func remember(_ value: Value, asProperty name: String, of owner: Value) {
    guard let identity = owner.identity else { return }
    menuObjects.noteHandover(of: value, asProperty: name, of: identity)

    // The owner existed before any branch, so inside a branch its old value always survives.
    let old = members.member(Access(name), of: owner)
    let new = types.stored(value, as: old.unknown?.type)
    memory.properties[identity + "." + name] = branches.assigning(new, over: old, madeWhen: .always)
  }
}
