/// Turns the tests and optionals in an app's code into Boolean formulas, for the interpreter that
/// finds the app's menus. A formula is built from facts, which are things that only the running app
/// knows.
///
/// Each formula is named with words from the code, such as `isPinned`. The imported scene files use
/// those names to say when a row shows.
struct Truths: EvaluatorPart {
  /// Where a formula's name comes from. If a formula has several names, the one given in the
  /// outermost call is used. Within one call, the kinds rank in the order in which they are listed.
  enum NameKind: Int, CaseIterable {
    /// The name is that of the app's variable or property that holds the formula.
    case written
    /// The name comes from the unknown that the formula is about.
    case fact
    /// The name is put together from the names of the formula's parts.
    case compound
  }

  let evaluator: Evaluator

  /// The most characters in a name such as "isPinnedAndIsRead".
  private static let longestCompoundName = 48
  private static let operatorWords = [
    "==": "Is", "!=": "IsNot", "&&": "And", "||": "Or", ">": "Over", "<": "Under", ">=": "AtLeast",
    "<=": "AtMost",
  ]

  /// The condition under which an expression is true.
  func test(_ expression: Expression) -> Formula {
    let value = expressions.evaluate(expression)
    let condition = branches.simplified(truth(of: value))

    switch expression.kind {
    case .name(let word), .member(_, let word):
      // An unknown has been named already, and "isEmpty" alone would not say what is empty.
      if value.unknown == nil, word != "isEmpty" { name(condition, word, .written) }
    default: break
    }
    if logic.words(for: condition) == nil {
      name(condition, Self.words(for: expression), .compound)
    }
    return condition
  }

  func truth(of value: Value) -> Formula {
    branches.whenever(value) { value in
      switch value {
      case .bool(let formula): formula
      case .nothing: .never
      case .unknown(let unknown): fact(unknown.key, named: unknown.name)
      // Objective-C tests a number for not being 0, and a pointer for not being nil.
      case .number(let number): Formula(number != 0)
      case .object, .text, .image, .list, .dictionary, .closure: .always
      default: fact(make.uniqueKey(), named: "condition")
      }
    }
  }

  /// The condition that an unknown collection is not empty.
  func whenNotEmpty(_ collection: Unknown) -> Formula {
    if let whenPositive = collection.whenPositive { return whenPositive }
    return fact(collection.key + ".hasElements", named: "has" + collection.name.withCapital)
  }

  /// The value in an optional, with the condition that it is not nil.
  func unwrap(_ value: Value) -> Guarded<Value> {
    let present = value.alternatives.compactMap { alternative -> Guarded<Value>? in
      if alternative.value.isNothing { return nil }
      guard var unknown = alternative.value.unknown, !unknown.isPresent else { return alternative }

      let whenPresent = fact(unknown.key + " != nil", named: "has" + unknown.name.withCapital)
      unknown.isPresent = true
      return Guarded(.unknown(unknown), when: logic.and(alternative.when, whenPresent))
    }
    return Guarded(branches.merge(present), when: logic.any(present.map(\.when)))
  }

  // MARK: Names

  /// The fact with this key, which is given `text` as a name.
  func fact(_ key: String, named text: String) -> Formula {
    let fact = logic.fact(key)
    name(fact, text, .fact)
    return fact
  }

  /// Offers a name for a formula. The name with the lowest rank wins, as `NameKind` describes.
  func name(_ formula: Formula, _ text: String, _ kind: NameKind) {
    let rank = cursor.frame.depth * NameKind.allCases.count + kind.rawValue
    logic.name(formula, text, rank: rank)
  }

  /// Names a formula after its parts, as in "isPinnedAndIsRead".
  func nameCompound(_ whole: Formula, of parts: [Formula], joinedBy conjunction: String) {
    let words = parts.compactMap(logic.words)
    guard let first = words.first, words.count > 1 else { return }

    let full = first + words.dropFirst().map { conjunction + $0.withCapital }.joined()
    let short = String(first.prefix(Self.longestCompoundName)) + conjunction + "More"
    name(whole, full.count <= Self.longestCompoundName ? full : short, .compound)
  }

  /// An expression as one word, such as `countOver3`.
  private static func words(for expression: Expression) -> String {
    switch expression.kind {
    case .member(let base?, "isEmpty"): words(for: base) + "IsEmpty"
    case .member(let base?, "count"): words(for: base) + "Count"
    case .name(let word), .member(_, let word): word
    case .call(let inner, _), .optional(let inner), .unwrap(let inner), .index(let inner, _):
      words(for: inner)
    case .prefix(_, let inner): "not" + words(for: inner).withCapital
    case .infix(let sign, let left, let right):
      words(for: left) + (operatorWords[sign] ?? "") + words(for: right).withCapital
    case .cast(let inner, let type, _): words(for: inner) + "Is" + type.name.lastComponent
    case .number(let number): Value.number(number).numeral ?? ""
    case .bool(let value): "\(value)"
    case .nothing: "nil"
    default: "value"
    }
  }
}
