/// Evaluates `base.name` and `base.name(…)`, for the interpreter that finds an app's menus.
///
/// The app's own members are tried first, then those of the frameworks and the standard library.
/// Any other member gives an unknown, which stands for a value that only the running app has. The
/// base may be a choice of alternatives, and each is then looked up separately.
struct MemberLookup: EvaluatorPart {
  let evaluator: Evaluator

  /// Calling one of these on a single option, such as `.destructive`, treats the option as a set.
  private static let optionSetMethods: Set = ["insert", "formUnion", "union", "remove"]

  /// Evaluates `base.name`, or `.name` if there is no base.
  func evaluate(_ written: Access, on base: Expression?) -> Value {
    guard let base else {
      return .implicit(ImplicitMember(written.name, written.arguments, at: cursor.here))
    }
    var access = written
    access.receiver = base

    if case .name(let name) = base.kind, name == "self" || name == "super" {
      if access.name == "init" {
        return initializers.delegate(access, toSuperclass: name == "super")
      }
      if name == "super" { return superMember(access) }
    }

    let value = expressions.evaluate(base)
    // A chain such as `.red.opacity(0.5)` stays unresolved until its type is known.
    if let start = value.implicit, base.rootName == nil {
      return .implicit(ImplicitMember(base: start, access.name, access.arguments, at: cursor.here))
    }
    return member(access, of: value)
  }

  func member(_ access: Access, of base: Value) -> Value {
    if access.name == "self" { return base }
    if let view = swiftUI.menuModifier(access, on: base) { return view }
    guard case .choice = base else { return plainMember(access, of: base) }

    let result = branches.each(base) { plainMember(access, of: $0) }

    // A choice between an unknown and nil, as from `a?.b`, becomes one optional unknown, because
    // it does not matter which link of the chain is nil.
    let parts = result.alternatives.map(\.value)
    guard parts.count == 2, parts.contains(where: \.isNothing),
      var optional = parts.compactMap(\.unknown).first
    else { return result }
    optional.isPresent = false
    return .unknown(optional)
  }

  func staticMember(_ access: Access, of type: NamedType) -> Value? {
    appMembers.staticMember(access, of: type) ?? menuObjects.staticMember(access, of: type)
  }

  /// Uses a member of a base that is not a choice.
  private func plainMember(_ access: Access, of base: Value) -> Value {
    if let title = localization.byForm(access, of: base) { return title }
    let value = knownMember(access, of: base) ?? otherMember(access, of: base)
    return localization.title(for: access, of: base, followed: value)
  }

  /// Uses a member that the app or the evaluator has code for. Returns nil for any other.
  private func knownMember(_ access: Access, of base: Value) -> Value? {
    // A binding or a `State` is represented by the value that it holds.
    if access.name == "wrappedValue", base.object == nil { return base }
    switch base {
    case .nothing: return .nothing
    case .type(let type):
      if access.name == "init" { return initializers.use(type, access) }
      return staticMember(access, of: type) ?? undeclaredMember(access, of: type)
    case .implicit(let implicit):
      // The type of `.name` is not known, so the member stands for its raw value too.
      if access.name == "rawValue" { return base }
      if let options = optionSetMember(access, of: base) { return options }
      return member(access, ofUnknown: make.unknown(implicit.name, key: base.identity))
    case .object(let object): return member(access, ofObject: object)
    case .enumCase(let value): return member(access, ofCase: value)
    case .tuple(let elements):
      let index = Int(access.name) ?? elements.firstIndex { $0.label == access.name }
      guard let index, elements.indices.contains(index) else { return nil }
      return calls.apply(elements[index].value, access)
    case .unknown(let unknown): return member(access, ofUnknown: unknown)
    case .image(let artwork):
      return Self.isOptionalMap(access) ? nil : images.member(access, of: artwork)
    default: return libraryMember(access, of: base)
    }
  }

  /// Uses a member whose code is not available, so the result is unknown. If the base or an
  /// argument is run-time data, the result is data too. Otherwise it is marked as a failure, which
  /// is reported if it reaches a menu.
  private func otherMember(_ access: Access, of base: Value) -> Value {
    if Self.isOptionalMap(access), let transform = access.firstValue {
      return calls.call(transform, with: [base])
    }
    if swiftUI.isView(base) { return swiftUI.modified(base, by: access) }
    missingCode.noteCall(access)

    var owner = make.unknown("value", key: base.identity)
    owner.words = []
    let isOfData = base.object != nil || base.caseName != nil || base.holdsData
    let takesData = access.values.contains { $0.unknown != nil }
    if !isOfData, !takesData { owner.failure = "Platter does not know what '\(access.name)' does" }

    var result = make.derived(from: owner, access.name, access.arguments)
    result.likelyKey = keyGuesses.key(spelledBy: base, access)
    if result.likelyKey != nil { result.failure = nil }
    return .unknown(result)
  }

  private static func isOptionalMap(_ access: Access) -> Bool {
    access.name == "map" || access.name == "flatMap"
  }

  private func optionSetMember(_ access: Access, of option: Value) -> Value? {
    guard Self.optionSetMethods.contains(access.name) else { return nil }
    return listMethods.member(access, of: [make.element(option)])
  }

  // MARK: By the kind of the base

  private func member(_ access: Access, ofObject object: Object) -> Value? {
    let base = Value.object(object)
    if let value = appMembers.member(access, of: base, type: object.type) { return value }
    if object.isMenuObject { return menuMethods.member(access, of: object) }
    return object.fields[access.name].map { calls.apply($0, access) }
  }

  private func member(_ access: Access, ofCase value: EnumCase) -> Value? {
    let base = Value.enumCase(value)
    if let member = appMembers.member(access, of: base, type: value.type) { return member }
    if access.name == "rawValue" { return rawValue(of: value) }
    // An `Identifiable` enum usually gives the case itself as its `id`.
    if access.name == "id" { return base }
    // A "case" of a type from outside the app may really be an option, such as `.destructive`.
    return value.type.declaration == nil ? optionSetMember(access, of: base) : nil
  }

  private func member(_ access: Access, ofUnknown base: Unknown) -> Value {
    // The unknown may be a menu that was made elsewhere, such as an outlet.
    let menu = menusMadeElsewhere.menu(for: base, access)
    if let menu, let value = menuMethods.knownMember(access, of: menu) { return value }
    if !access.isCall, let known = memory.properties[base.key + "." + access.name] { return known }
    if let value = appMembers.member(access, ofUnknown: base) { return value }
    if let menu, let value = menuMethods.member(access, ofMenuMadeElsewhere: menu) { return value }

    if let value = strings.member(access, ofLikelyKey: base) { return value }
    if let value = lists.member(access, ofUnknown: base) { return value }

    // The member may be a helper that makes a menu of the rows passed to it. The base's type is
    // often unknown, as in a chain of view modifiers, so the name and the labels decide.
    for wrapper in marks.menuWrappers[access.name] ?? [] {
      guard overloads.choose(among: [wrapper], access) != nil else { continue }
      return calls.use(wrapper, of: .unknown(base), access)
    }
    missingCode.noteCall(access)

    var result = make.derived(from: base, access.name, access.arguments)
    result.type = menuObjects.type(ofOutsideProperty: access)
    return .unknown(result)
  }

  /// A member of a string, a number or a collection: the library's own, or one that the app adds.
  private func libraryMember(_ access: Access, of base: Value) -> Value? {
    let builtIn: Value?
    let typeNames: [String]
    switch base {
    case .list(let elements):
      builtIn = listMethods.member(access, of: elements)
      typeNames = ["Array", "Collection", "Sequence", "RandomAccessCollection", "Set"]
    case .dictionary:
      return listMethods.member(access, of: lists.elements(of: base))
    case .number(let number):
      builtIn = strings.member(access, ofNumber: number)
      typeNames = ["Int", "Double", "Float", "TimeInterval"]
    case .text(let text):
      builtIn = strings.member(access, of: text.title)
      typeNames = ["String", "StringProtocol", "NSString"] + Vocabulary.localizedTypes.sorted()
    case .bool:
      builtIn = nil
      typeNames = ["Bool"]
    default: return nil
    }
    return builtIn ?? appMembers.member(access, of: base, addedToAnyOf: typeNames)
  }

  private func superMember(_ access: Access) -> Value {
    guard let own = cursor.scope.selfValue, let owner = cursor.scope.context.owner else {
      return .nothing
    }
    let inherited = symbols.members(access.name, of: owner, from: cursor.file)
      .filter { symbols.context(of: $0).owner !== owner }
    if let member = overloads.choose(among: inherited, access) {
      return calls.use(member, of: own, access)
    }
    guard let object = own.object, object.isMenuObject else {
      return make.runtimeValue(access.name)
    }
    return menuMethods.member(access, of: object) ?? make.runtimeValue(access.name)
  }

  /// A static member that the app does not declare.
  private func undeclaredMember(_ access: Access, of type: NamedType) -> Value {
    if Symbols.modules.contains(type.name) {
      return initializers.use(symbols.outside(access.name), access)
    }
    if access.name.isCapitalized {
      let nested = symbols.type(named: access.name, within: type, from: cursor.file)
      return initializers.use(nested, access)
    }
    if let known = memory.properties[type.name + "." + access.name] { return known }
    missingCode.noteCall(access)

    var owner = make.unknown(type.name, key: type.name)
    owner.staticPath = Unknown.StaticPath(type: type.name, isAppType: type.declaration != nil)
    return .unknown(make.derived(from: owner, access.name, access.arguments))
  }

  func rawValue(of value: EnumCase) -> Value {
    guard let declaration = value.type.declaration else {
      return undeclaredMember(Access(value.name), of: value.type)
    }
    var nextNumber = 0.0
    for oneCase in declaration.cases {
      let written = oneCase.rawValue.map { types.stored(expressions.evaluate($0)) }
      if let number = written?.number { nextNumber = number }
      if oneCase.name == value.name {
        let isString = declaration.inherited.first == "String"
        return written ?? (isString ? .string(oneCase.name) : .number(nextNumber))
      }
      nextNumber += 1
    }
    return .nothing
  }
}
