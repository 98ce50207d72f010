/// Evaluates the properties and methods that the app declares, for the interpreter that finds an
/// app's menus. An unknown is a value that only the running app has.
///
/// A member of a known value is simply run. A member of an unknown is run too, but its result is
/// kept only if it holds menu rows or literal text. If the member gives only data, as
/// `post.authorName` does, the result is one unknown that is named after the member, however many
/// branches the member has.
struct AppMembers: EvaluatorPart {
  let evaluator: Evaluator

  /// A member that can return more different texts than this, such as the name of the current sort
  /// order, is treated as data.
  private static let mostTitles = 3
  /// A member with more overrides than this is not followed. The rows of all its overrides would
  /// end up in one unreadable menu.
  private static let mostOverrides = 4
  /// A computed member of one of these types only describes an object's state, so it is not
  /// followed on an unknown object.
  private static let stateTypes: Set = ["Bool", "Int", "Double", "CGFloat", "URL", "Date", "Data"]

  /// Uses an instance member of `type`. Returns nil if the app declares none that fits the access.
  func member(_ access: Access, of base: Value, type: NamedType) -> Value? {
    if let unknown = base.unknown {
      return instanceMember(access, of: type).map { use($0, onUnknown: unknown, access) }
    }
    // A protocol's requirement has no code to run, so on a known value only its default can be
    // used.
    let usable = instanceMembers(access, of: type).filter { !$0.isRequirement }
    return overloads.choose(among: usable, access).map { calls.use($0, of: base, access) }
  }

  /// Uses a member that the app adds, in an extension, to one of these types from outside the app.
  func member(_ access: Access, of base: Value, addedToAnyOf typeNames: [String]) -> Value? {
    for name in typeNames {
      if let value = member(access, of: base, type: symbols.outside(name)) { return value }
    }
    return nil
  }

  func member(_ access: Access, ofUnknown base: Unknown) -> Value? {
    if let type = base.type { return member(access, of: .unknown(base), type: types.resolve(type)) }

    // An element of run-time data has an `elementType` instead of a `type`. Only its members that
    // lead to rows are run.
    guard let elementType = base.elementType,
      let member = instanceMember(access, of: types.resolve(elementType))
    else { return nil }
    if leadsToRows(member) { return use(member, onUnknown: base, access) }

    // `base` is a sample, which stands for every element of some run-time data. If the member is a
    // stored array, its type is kept, because the array's elements may lead to rows too.
    guard member.isStored, member.type?.name == "Array" else { return nil }
    var list = make.derived(from: base, access.name)
    list.elementType = symbols.declaredType(of: member)
    return .unknown(list)
  }

  func staticMember(_ access: Access, of type: NamedType) -> Value? {
    let cases = type.declaration?.cases ?? []
    if let declaredCase = cases.first(where: { $0.name == access.name }) {
      return enumCase(declaredCase, of: type, access.arguments ?? [])
    }
    let candidates = symbols.members(access.name, of: type, from: access.file ?? cursor.file)
      .filter { $0.isStatic && !$0.isRequirement }
    if let member = overloads.choose(among: candidates, access) {
      return calls.use(member, of: .type(type), access)
    }
    guard access.name == "allCases", !cases.isEmpty else { return nil }
    return make.list(cases.map { .enumCase(EnumCase(type: type, name: $0.name)) })
  }

  private func enumCase(
    _ declared: TypeDeclaration.Case, of type: NamedType, _ arguments: [Argument]
  ) -> Value {
    let context = Context(file: type.declaration?.file ?? cursor.file, owner: type)
    let payload = zip(declared.payload, arguments).map { parameter, argument in
      let use = parameter.type.map { TypeUse(name: $0, context: context) }
      return Argument(label: parameter.label, value: types.stored(argument.value, as: use))
    }
    return .enumCase(EnumCase(type: type, name: declared.name, payload: payload))
  }

  private func instanceMembers(_ access: Access, of type: NamedType) -> [Member] {
    symbols.members(access.name, of: type, from: access.file ?? cursor.file)
      .filter { !$0.isStatic }
  }

  private func instanceMember(_ access: Access, of type: NamedType) -> Member? {
    overloads.choose(among: instanceMembers(access, of: type), access)
  }

  // MARK: On an unknown

  private func use(_ member: Member, onUnknown base: Unknown, _ access: Access) -> Value {
    if let value = useOverrides(of: member, on: base, access) { return value }

    var resultAsData = make.derived(from: base, access.name, access.arguments)
    resultAsData.type = symbols.declaredType(of: member)
    guard isWorthFollowing(member) else { return .unknown(resultAsData) }

    let value = calls.use(member, of: .unknown(base), access)
    let givesOnlyData = !member.isStored && isData(value, isOfOtherObject: !base.isSelf)
    return givesOnlyData ? .unknown(resultAsData) : value
  }

  /// Whether to run a member's code on an unknown. If not, the result is taken as data.
  private func isWorthFollowing(_ member: Member) -> Bool {
    let describesState = Self.stateTypes.contains(member.type?.name ?? "") && !member.isStored
    // A member such as `var canShare: Bool { false }` is a constant, and is followed.
    if describesState, !Self.returnsBoolLiteral(member) { return false }

    // A run that is being retried with less effort follows no data until it has reached a menu.
    let hasReachedMenu = !log.menus.isEmpty || marks.mentionMenu(in: member.span)
    return evaluator.effort.followsData || hasReachedMenu
  }

  private static func returnsBoolLiteral(_ member: Member) -> Bool {
    guard let body = member.function?.body, body.count == 1 else { return false }
    switch body[0] {
    case .expression(let value), .return(let value?):
      if case .bool = value.kind { return true }
      return false
    default: return false
    }
  }

  /// Whether a member's result is only data, and holds no literal text and no rows.
  ///
  /// `isOfOtherObject` is true for a member of any object but `self`. For such a member, a fallback
  /// such as `name ?? "Untitled"` counts as data too.
  private func isData(_ value: Value, isOfOtherObject: Bool) -> Bool {
    let parts = value.alternatives.map(\.value)
    if parts.count > Self.mostTitles, parts.allSatisfy({ $0.title != nil }) { return true }
    if parts.contains(where: saysMoreThanData) { return false }

    if parts.contains(where: { $0.unknown != nil }) {
      return parts.allSatisfy { part in
        part.isNothing || part.unknown != nil || (isOfOtherObject && part.object == nil)
      }
    }
    guard isOfOtherObject, let elements = value.elements else { return false }
    return elements.allSatisfy { $0.value.unknown != nil }
  }

  private func saysMoreThanData(_ value: Value) -> Bool {
    // An unknown that is not plain data is a failure, a string table key or a constant.
    if let unknown = value.unknown, !unknown.isPlainData { return true }
    return menuObjects.isMenuPart(value) || swiftUI.isView(value)
  }

  /// Whether a member returns rows, or returns one of the app's types that has a member that makes
  /// rows.
  private func leadsToRows(_ member: Member) -> Bool {
    guard let use = symbols.declaredType(of: member) else { return false }
    if use.name.holdsRows { return true }
    return use.name.names.contains { name in
      let declaration = symbols.type(named: name, in: use.context).declaration
      guard let members = declaration?.members.values.joined() else { return false }
      return members.compactMap(\.type).contains(where: \.holdsMenuObjects)
    }
  }

  // MARK: Overrides

  /// Runs the overrides of a member that has no code of its own. Each runs under the condition that
  /// `base` is of the type that declares the override. Returns nil unless the member has to do with
  /// rows, and has only a few overrides.
  private func useOverrides(of member: Member, on base: Unknown, _ access: Access) -> Value? {
    guard let function = member.function, !member.isStored, function.body.isEmpty else {
      return nil
    }
    let takesMenu = function.parameters.compactMap(\.type).contains(where: \.holdsMenuObjects)
    let givesList = base.isSelf && member.type?.name == "Array"
    guard takesMenu || givesList || leadsToRows(member) else { return nil }

    let overrides = symbols.overrides(of: member)
    // `MenuFinder` may run the function again for each of these subtypes.
    if base.isSelf { log.subtypes += overrides.compactMap { symbols.context(of: $0).owner } }
    guard (1...Self.mostOverrides).contains(overrides.count) else { return nil }

    let results = overrides.compactMap { override -> Guarded<Value>? in
      let context = symbols.context(of: override)
      guard let type = context.owner else { return nil }
      let whenOfType =
        overrides.count == 1 ? .always : logic.fact(base.key + ".type", is: type.name)
      logic.name(whenOfType, "is" + type.shortName, rank: 0)

      var typed = base
      typed.type = TypeUse(name: TypeName(name: type.name), context: context)
      return branches.given(whenOfType) {
        Guarded(calls.use(override, of: .unknown(typed), access), when: whenOfType)
      }
    }
    return branches.merge(results)
  }
}

extension Member {
  /// Whether it is a protocol's requirement, which has no body.
  fileprivate var isRequirement: Bool {
    guard let function else { return false }
    return !function.hasBody
  }
}
