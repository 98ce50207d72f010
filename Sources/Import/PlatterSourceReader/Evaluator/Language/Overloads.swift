/// Resolves overloads, for the interpreter that finds an app's menus. The app's code is not
/// type-checked, so the argument labels decide first, and then whatever is known of the arguments'
/// types.
struct Overloads: EvaluatorPart {
  /// How well an argument suits its parameter's type. The overload with the highest sum is taken.
  private enum Fit: Int {
    case wrong = -2
    case unknown = 0
    /// A `String` for a parameter such as `LocalizedStringKey`, which would need a conversion.
    case possible = 1
    case right = 2
    /// A string literal for such a parameter. SwiftUI prefers that overload to one that takes a
    /// `String`.
    case preferred = 3

    init(isRight: Bool, otherwise: Fit) { self = isRight ? .right : otherwise }
  }

  let evaluator: Evaluator

  /// Chooses the member that an access means, from `candidates` that all have the same name.
  func choose(among candidates: [Member], _ access: Access) -> Member? {
    guard let arguments = access.arguments else {
      return candidates.first { !$0.isMethod } ?? candidates.first
    }

    var best: Member?
    var bestScore = Int.min
    for member in candidates where member.isMethod {
      guard var score = score(of: arguments, for: member) else { continue }
      // A function that calls its own name usually forwards to another overload, so it loses a tie.
      if cursor.frame.function === member.function { score -= 1 }
      if score > bestScore {
        best = member
        bestScore = score
      }
    }
    return best ?? candidates.first { isCallableValue($0, access) }
  }

  /// Whether a member that is not a method can still be called: a nested type, or a property that
  /// may hold a closure.
  private func isCallableValue(_ member: Member, _ access: Access) -> Bool {
    if case .type = member.kind { return true }
    guard !member.isMethod, !access.hasLabels else { return false }
    guard let type = symbols.declaredType(of: member) else { return !member.isWrapped }
    // An alias such as `typealias Handler = () -> Void` resolves to a type that is named "->".
    return type.name.isFunction || types.resolve(type).name == "->"
  }

  /// How well the arguments' types suit a function. Nil when their labels do not.
  func score(of arguments: [Argument], for member: Member) -> Int? {
    guard let parameters = member.function?.parameters,
      let positions = Self.match(arguments, to: parameters)
    else { return nil }

    var sum = 0
    for (parameter, indices) in zip(parameters, positions) {
      guard let type = parameter.type, let index = indices.first else { continue }
      let use = TypeUse(name: type, context: symbols.context(of: member))
      sum += fit(of: arguments[index].value, to: use).rawValue
    }
    return sum
  }

  /// How well a value suits a parameter's type. If the value has alternatives, the first decides.
  private func fit(of value: Value, to use: TypeUse) -> Fit {
    let name = use.name.name
    switch value.firstAlternative {
    case .text(let text):
      if Vocabulary.localizedTypes.contains(name) {
        return text.literalKey == nil ? .possible : .preferred
      }
      // A type with a name of one letter, such as `S`, is taken for a generic parameter.
      let isGeneric = name.count == 1
      return Fit(isRight: name.contains("String") || isGeneric, otherwise: .wrong)
    case .list: return Fit(isRight: name == "Array" || name == "Set", otherwise: .wrong)
    case .bool: return Fit(isRight: name == "Bool", otherwise: .wrong)
    case .keyPath: return Fit(isRight: name.hasSuffix("KeyPath"), otherwise: .wrong)
    case .image: return Fit(isRight: name.hasSuffix("Image"), otherwise: .wrong)
    case .closure: return Fit(isRight: use.name.isFunction, otherwise: .unknown)
    case .object(let object): return fit(of: object.type, to: use)
    case .enumCase(let value): return fit(of: value.type, to: use)
    case .unknown(let unknown):
      return Fit(isRight: unknown.type?.name.name == name, otherwise: .unknown)
    case .implicit(let member):
      // A chain has at least one link. In `.red.opacity(0.5)`, the first is the member of the type.
      let isMember = hasMember(named: member.chain[0].name, in: types.resolve(use))
      return Fit(isRight: isMember, otherwise: .unknown)
    default: return .unknown
    }
  }

  private func fit(of type: NamedType, to use: TypeUse) -> Fit {
    Fit(isRight: symbols.isSubtype(type, of: types.resolve(use).name), otherwise: .unknown)
  }

  private func hasMember(named name: String, in type: NamedType) -> Bool {
    let isCase = type.declaration?.cases.contains { $0.name == name } ?? false
    return isCase || !symbols.members(name, of: type, from: cursor.file).isEmpty
  }

  // MARK: Labels

  /// For each parameter, the indices of its arguments. Nil when the labels do not match.
  static func match(_ arguments: [Argument], to parameters: [Parameter]) -> [Range<Int>]? {
    var positions: [Range<Int>] = []
    var rest = arguments[...]
    for (index, parameter) in parameters.enumerated() {
      let count = countTaken(from: rest, by: parameter, before: parameters[(index + 1)...])
      guard count > 0 || parameter.mayBeLeftOut else { return nil }
      positions.append(rest.startIndex..<rest.startIndex + count)
      rest = rest.dropFirst(count)
    }
    return rest.isEmpty ? positions : nil
  }

  /// How many of the remaining arguments go to a parameter. `later` holds the parameters after it.
  private static func countTaken(
    from arguments: ArraySlice<Argument>, by parameter: Parameter,
    before later: ArraySlice<Parameter>
  ) -> Int {
    guard let first = arguments.first else { return 0 }
    let others = arguments.dropFirst()

    if first.isTrailing {
      guard parameter.mayBeLeftOut else { return 1 }
      // A trailing closure skips a parameter that has a default, if a later parameter needs the
      // closure.
      let takesFunction = parameter.type?.isFunction ?? false
      let suitsClosure = takesFunction || later.isEmpty
      let isNeededLater = later.contains { next in
        next.defaultValue == nil && !others.contains { $0.label == next.label }
      }
      return suitsClosure && !isNeededLater ? 1 : 0
    }

    guard first.label == parameter.label else { return 0 }
    guard parameter.isVariadic else { return 1 }
    return 1 + others.prefix { $0.label == nil && !$0.isTrailing }.count
  }
}

extension Parameter {
  fileprivate var mayBeLeftOut: Bool { defaultValue != nil || isVariadic }
}
