/// Applies the types that an app's code declares, for the interpreter that finds the app's menus.
///
/// There is no type inference. But where a value meets a declared type, a literal or an implicit
/// member such as `.destructive` gets its meaning. An unknown is a value that only the running app
/// has, and a sample is an unknown that stands for every element of some run-time list. An outside
/// type is one that the app does not declare.
struct Types: EvaluatorPart {
  let evaluator: Evaluator

  func resolve(_ use: TypeUse) -> NamedType { symbols.type(named: use.name.name, in: use.context) }

  /// The value's type, if that is known and the app declares it.
  func appType(of value: Value) -> NamedType? {
    let type: NamedType? =
      switch value {
      case .object(let object): object.type
      case .enumCase(let value): value.type
      case .unknown(let unknown): unknown.type.map(resolve)
      default: nil
      }
    return type?.declaration == nil ? nil : type
  }

  /// Whether the type is one of the menu classes, a subclass of one, or a collection of those.
  func holdsMenuObjects(_ use: TypeUse) -> Bool {
    use.name.names.contains { name in
      let lineage = symbols.lineage(of: symbols.type(named: name, in: use.context))
      return lineage.contains { Vocabulary.menuClasses.contains($0.name) }
    }
  }

  /// The type of an expression that spells it out, such as `[Row]()` or `Sort.name`. A variable
  /// needs it to make sense of a later assignment such as `order = .date`.
  func evidentType(of expression: Expression) -> TypeUse? {
    switch expression.kind {
    case .call(let callee, _):
      if case .array(let elements) = callee.kind, let name = elements.first?.rootName {
        return cursor.typeUse(TypeName(name: "Array", arguments: [TypeName(name: name)]))
      }
      guard case .name(let name) = callee.kind, name.isCapitalized else { return nil }
      let isKnown = appType(named: name) != nil || Vocabulary.menuClasses.contains(name)
      return isKnown ? cursor.typeUse(named: name) : nil
    case .member(let base?, let member):
      guard case .name(let name) = base.kind, name.isCapitalized,
        let declaration = appType(named: name)?.declaration
      else { return nil }
      let isSingleton = declaration.kind == .class && member == "shared"
      let isCase = declaration.cases.contains { $0.name == member }
      return isSingleton || isCase ? cursor.typeUse(named: name) : nil
    case .infix("??", let first, _), .unwrap(let first): return evidentType(of: first)
    default: return nil
    }
  }

  private func appType(named name: String) -> NamedType? {
    symbols.appType(named: name, in: cursor.scope.context)
  }

  // MARK: Casts

  func cast(_ value: Value, to type: TypeUse, _ kind: Expression.Cast) -> Value {
    switch kind {
    case .always: return coerce(value, to: type)
    case .test: return .bool(whenInstance(value, of: type))
    case .conditional:
      let whenOfType = whenInstance(value, of: type)
      let result = branches.given(whenOfType) {
        branches.choose(whenOfType, assuming(value, is: type), .nothing)
      }
      return result ?? .nothing
    }
  }

  func whenInstance(_ value: Value, of use: TypeUse) -> Formula {
    branches.whenever(value) { value in
      switch value {
      case .nothing: return .never
      case .object(let object):
        let name = resolve(use).name
        // The frameworks' class hierarchy is not known, so any of their objects passes for an
        // element.
        let isMenuElement = name == "UIMenuElement" && object.frameworkType != nil
        return Formula(isMenuElement || symbols.isSubtype(object.type, of: name))
      case .enumCase(let value):
        return Formula(symbols.isSubtype(value.type, of: resolve(use).name))
      case .unknown(let unknown):
        let type = use.name.name.lastComponent
        return truths.fact(unknown.key + " is " + type, named: unknown.name + "Is" + type)
      default: return .always
      }
    }
  }

  /// The value after a cast that has succeeded.
  func assuming(_ value: Value, is type: TypeUse) -> Value {
    branches.each(branches.narrowed(value)) { value in
      guard var unknown = value.unknown else { return value }
      if unknown.isSample {
        unknown.type = nil
        unknown.elementType = type
      } else {
        unknown.type = type
      }
      unknown.isPresent = true
      return .unknown(unknown)
    }
  }

  // MARK: Giving values their type

  /// Prepares a value to be stored in a variable of this type. A stored string is no longer marked
  /// as a literal, because SwiftUI looks up only literals in a string table.
  func stored(_ value: Value, as type: TypeUse? = nil) -> Value {
    func nonLiteral(_ value: Value) -> Value { value.title.map(Value.text) ?? value }

    let typed = type.map { coerce(value, to: $0) } ?? value
    guard case .choice(let alternatives) = typed else { return nonLiteral(typed) }
    return .choice(alternatives.map { Guarded(nonLiteral($0.value), when: $0.when) })
  }

  /// Gives literals and implicit members the meaning that they have for a type.
  func coerce(_ value: Value, to type: TypeUse) -> Value {
    if type.name.name == "Binding", let inner = type.argument(0) {
      return coerce(swiftUI.boundValue(value), to: inner)
    }
    switch value {
    case .choice: return branches.each(value) { coerce($0, to: type) }
    case .implicit(let member): return meaning(of: member, as: type) ?? value
    case .text(let text) where text.literalKey != nil: return meaning(ofLiteral: value, as: type)
    case .list(let elements):
      guard let elementType = type.argument(0) else { return value }
      return .list(elements.map { coerce($0, to: elementType) })
    case .dictionary(let pairs):
      guard let keyType = type.argument(0), let valueType = type.argument(1) else { return value }
      return .dictionary(
        pairs.map { pair in
          DictionaryPair(
            key: coerce(pair.key, to: keyType), value: coerce(pair.value, to: valueType))
        })
    case .tuple(let elements) where elements.count == type.name.labels.count:
      return .tuple(coerce(elements, toTuple: type))
    case .closure(let closure):
      if type.name.isFunction, closure.result == nil { closure.result = type.argument(0) }
      return value
    case .unknown(var unknown) where unknown.type == nil:
      if unknown.isSample {
        unknown.elementType = unknown.elementType ?? type
      } else {
        unknown.type = type
      }
      return .unknown(unknown)
    default: return value
    }
  }

  private func coerce(_ element: ListElement, to type: TypeUse) -> ListElement {
    var typed = element
    typed.value = branches.given(element.when) { coerce(element.value, to: type) } ?? element.value
    return typed
  }

  private func coerce(_ elements: [Argument], toTuple type: TypeUse) -> [Argument] {
    elements.enumerated().map { index, element in
      let value = type.argument(index).map { coerce(element.value, to: $0) } ?? element.value
      return Argument(label: type.name.labels[index] ?? element.label, value: value)
    }
  }

  private func meaning(ofLiteral literal: Value, as use: TypeUse) -> Value {
    if Vocabulary.localizedTypes.contains(use.name.name) { return localization.asKey(literal) }
    guard use.name.name != "String" else { return literal }

    let type = resolve(use)
    guard type.declaration != nil, symbols.isSubtype(type, of: "ExpressibleByStringLiteral") else {
      return literal
    }
    let access = Access("init", [Argument(label: "stringLiteral", value: literal)])
    return initializers.construct(type, access)
  }

  private func meaning(of member: ImplicitMember, as use: TypeUse) -> Value? {
    // For an optional type, `.none` is nil.
    if member.name == "none", member.base == nil, use.name.isOptional { return .nothing }
    let type = resolve(use)
    if let resolved = resolve(member, in: type) { return resolved }

    // If the app extends the outside type, the constant becomes a case of that type, so that the
    // members of the extension can be found on it.
    let isExtended = symbols.project.index.typeBodies[WordIndex.word(type.shortName)] != nil
    let isString = type.name == "String" || Vocabulary.localizedTypes.contains(type.name)
    let isPlainConstant = member.base == nil && member.arguments == nil
    guard type.declaration == nil, isExtended, !isString, isPlainConstant else { return nil }
    return .enumCase(EnumCase(type: type, name: member.name))
  }

  /// Resolves `.name`, or a chain that starts with it, as a member of a type. Returns nil if the
  /// type is not known to have that member.
  func resolve(_ implicit: ImplicitMember, in type: NamedType) -> Value? {
    var access = Access(implicit.name, implicit.arguments)
    access.file = implicit.span.file

    return cursor.at(implicit.span) {
      if let base = implicit.base {
        return resolve(base, in: type).map { members.member(access, of: $0) }
      }
      if implicit.name == "init" { return initializers.construct(type, access) }
      return members.staticMember(access, of: type)
    }
  }

  /// Resolves an implicit member in the first of these outside types that has it. Any other value
  /// is returned as it is, and so is a member that none of them has.
  func resolved(_ value: Value, inAnyOf typeNames: [String]) -> Value {
    guard let member = value.implicit else { return value }
    for name in typeNames {
      if let resolved = resolve(member, in: symbols.outside(name)) { return resolved }
    }
    return value
  }
}
