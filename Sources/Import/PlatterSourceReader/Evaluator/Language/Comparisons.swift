/// Finds the condition under which two values are equal, or one is less than the other. The
/// interpreter that finds an app's menus uses these conditions for branches.
///
/// An unknown is a value that only the running app has. Comparisons of one unknown with constants
/// agree with each other. For example, an unknown cannot equal two cases of an enum at once, and an
/// unknown that is 7 is also over 0. A comparison of two unknowns is a new fact, independent of all
/// others.
struct Comparisons: EvaluatorPart {
  let evaluator: Evaluator

  private static let floatingPointTypes: Set = ["Double", "Float", "CGFloat", "TimeInterval"]

  func whenEqual(_ left: Value, _ right: Value) -> Formula {
    forEachPair(left, right, whenPlainEqual)
  }

  func whenLess(_ left: Value, _ right: Value) -> Formula {
    forEachPair(left, right, whenPlainLess)
  }

  /// Either value may be a choice of alternatives. This applies `test` to every pair of them, and
  /// returns the condition under which the test holds.
  private func forEachPair(_ left: Value, _ right: Value, _ test: (Value, Value) -> Formula)
    -> Formula
  {
    branches.whenever(left) { left in
      branches.whenever(right) { right in test(left, right) }
    }
  }

  // MARK: Equality

  /// Compares two values, neither of which is a choice.
  private func whenPlainEqual(_ left: Value, _ right: Value) -> Formula {
    if let byKind = whenEqualByKind(left, right) { return byKind }
    if let a = left.caseName, let b = right.caseName {
      return a == b ? whenAllEqual(left.payload, right.payload) : .never
    }
    if let identity = left.identity, identity == right.identity { return .always }

    // The subject is the side that is unknown. The other side might be a constant.
    let isLeftTheSubject = left.unknown != nil && left.caseName == nil
    let subject = isLeftTheSubject ? left : right
    let other = isLeftTheSubject ? right : left
    if let constant = other.caseName ?? other.string ?? other.numeral {
      if let unknown = subject.unknown { return whenEqual(unknown, other, written: constant) }
      // Two equal constants would have had the same identity above.
      if subject.string != nil || subject.number != nil { return .never }
    }

    // The sides are sorted, so that `a == b` and `b == a` are the same fact.
    let key = [left, right].map(make.key).sorted().joined(separator: " == ")
    return truths.fact(key, named: Self.name(subject, "Is", other))
  }

  /// Compares the values that need a rule of their own: `nil`, truth values, tuples and implicit
  /// members. Returns nil for any other pair.
  private func whenEqualByKind(_ left: Value, _ right: Value) -> Formula? {
    switch (left, right) {
    case (.nothing, let other), (let other, .nothing):
      // `.none` is another way to write nil.
      return other.caseName == "none" ? .always : logic.not(truths.unwrap(other).when)
    case (.bool(let first), let other), (let other, .bool(let first)):
      let second = truths.truth(of: other)
      return logic.choose(first, second, logic.not(second))
    case (.tuple(let first), .tuple(let second)): return whenAllEqual(first, second)
    case (.implicit(let member), let other), (let other, .implicit(let member)):
      // In `sort == .standard`, the other side's type says what `.standard` is. If both sides are
      // then unknown, `.standard` is left to be compared by its name, as a case would be.
      guard let type = types.appType(of: other), let resolved = types.resolve(member, in: type),
        resolved.unknown == nil || other.unknown == nil
      else { return nil }
      return whenEqual(other, resolved)
    default: return nil
    }
  }

  private func whenEqual(_ unknown: Unknown, _ constant: Value, written: String) -> Formula {
    let condition: Formula
    if let number = constant.number {
      condition = logic.and(whenAtMost(unknown, number), not: whenUnder(unknown, number))
    } else {
      condition = logic.fact(unknown.key, is: written)
    }
    truths.name(condition, unknown.name + "Is" + written.withCapital, .fact)
    return condition
  }

  private func whenAllEqual(_ first: [Argument], _ second: [Argument]) -> Formula {
    logic.all(zip(first, second).map { a, b in whenEqual(a.value, b.value) })
  }

  // MARK: Order

  private func whenPlainLess(_ left: Value, _ right: Value) -> Formula {
    if let a = left.number, let b = right.number { return Formula(a < b) }
    if let a = left.string, let b = right.string { return Formula(a < b) }

    let condition: Formula
    if let unknown = left.unknown, let bound = right.number {
      condition = whenUnder(unknown, bound)
    } else if let bound = left.number, let unknown = right.unknown {
      condition = logic.not(whenAtMost(unknown, bound))
    } else {
      condition = logic.fact(make.key(of: left) + " < " + make.key(of: right))
    }

    let text =
      right.unknown == nil ? Self.name(left, "Under", right) : Self.name(right, "Over", left)
    truths.name(condition, text, .fact)
    return condition
  }

  private func whenUnder(_ unknown: Unknown, _ bound: Double) -> Formula {
    // For a collection's count, this makes `count < 1` the same condition as `isEmpty`.
    if let whenPositive = unknown.whenPositive {
      logic.declareCount(unknown.key, whenZero: logic.not(whenPositive))
    }
    return logic.fact(unknown.key, isUnder: bound)
  }

  /// The condition that a number is at most `bound`. An unknown that is compared with an integer is
  /// assumed to be an integer, unless it has a floating-point type. So `count <= 2` is the same as
  /// `count < 3`.
  private func whenAtMost(_ unknown: Unknown, _ bound: Double) -> Formula {
    let isFloatingPoint = Self.floatingPointTypes.contains(unknown.type?.name.name ?? "")
    let isInteger = !isFloatingPoint && Value.number(bound).integer != nil
    return whenUnder(unknown, isInteger ? bound + 1 : bound.nextUp)
  }

  /// A name for a comparison, such as "countOver3".
  private static func name(_ left: Value, _ relation: String, _ right: Value) -> String {
    func word(for value: Value) -> String {
      value.unknown?.name ?? value.caseName ?? value.numeral ?? "value"
    }
    let first = word(for: left)
    let second = word(for: right)
    return first == second ? first + "Matches" : first + relation + second.withCapital
  }
}

extension Value {
  /// The associated values of an enum's case.
  var payload: [Argument] {
    switch self {
    case .enumCase(let value): value.payload
    case .implicit(let member): member.arguments ?? []
    default: []
    }
  }
}
