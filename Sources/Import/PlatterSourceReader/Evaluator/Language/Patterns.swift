/// Matches values against the patterns of `switch`, `if case`, `if let`, `for` and `let`.
///
/// This is part of the interpreter that finds an app's menus. A value may be unknown until the app
/// runs, so a match gives a `Formula`: the condition under which it succeeds.
struct Patterns: EvaluatorPart {
  let evaluator: Evaluator

  /// Returns the condition under which a value matches a pattern, and declares the pattern's names
  /// in the current scope.
  func bind(_ pattern: Expression, to value: Value) -> Formula {
    switch pattern.kind {
    case .wildcard: return .always
    case .binding(let name):
      statements.declare(name, value.namingElement(name))
      return .always
    case .optional(let inner): return bindPresent(inner, to: value)
    case .tuple(let elements):
      return bindEach(elements) { index in members.member(Access("\(index)"), of: value) }
    case .cast(let inner, let name, _):
      let type = cursor.typeUse(name)
      return both(types.whenInstance(value, of: type)) {
        bind(inner, to: types.assuming(value, is: type))
      }
    case .call(let callee, let payload):
      guard case .member(_, let name) = callee.kind else { break }
      if name == "some", let inner = payload.first { return bindPresent(inner.value, to: value) }
      return bindCase(name, payload, to: value)
    case .infix(let sign, let low, let high) where sign == "..<" || sign == "...":
      return whenInRange(value, from: low, to: high, isClosed: sign == "...")
    default: break
    }
    return comparisons.whenEqual(value, expressions.evaluate(pattern))
  }

  /// The condition that both hold. `second` is evaluated under the assumption that `first` holds.
  private func both(_ first: Formula, _ second: () -> Formula) -> Formula {
    logic.and(first, branches.given(first, second) ?? .never)
  }

  private func bindPresent(_ pattern: Expression, to optional: Value) -> Formula {
    let present = truths.unwrap(optional)
    let whenPresent = branches.simplified(present.when)
    if case .binding(let name) = pattern.kind {
      truths.name(whenPresent, "has" + name.withCapital, .written)
    }
    return both(whenPresent) { bind(pattern, to: present.value) }
  }

  /// Matches each pattern against the tuple element or associated value at its index. An unknown
  /// value is renamed after the variable that binds it.
  private func bindEach(_ elements: [Labeled<Expression>], part: (Int) -> Value) -> Formula {
    let matches = elements.enumerated().map { index, element -> Formula in
      guard case .binding(let name) = element.value.kind else {
        return bind(element.value, to: part(index))
      }
      return bind(element.value, to: part(index).called(name))
    }
    return logic.all(matches)
  }

  private func bindCase(_ name: String, _ payload: [Labeled<Expression>], to value: Value)
    -> Formula
  {
    let bareCase = Value.implicit(ImplicitMember(name, nil, at: cursor.here))
    let whenCase = branches.whenever(value) { value in
      if let caseName = value.caseName { return Formula(caseName == name) }
      return value.isNothing ? .never : comparisons.whenEqual(value, bareCase)
    }
    return both(whenCase) {
      bindEach(payload) { index in associatedValue(index, ofCase: name, in: value) }
    }
  }

  private func associatedValue(_ index: Int, ofCase name: String, in value: Value) -> Value {
    branches.each(branches.narrowed(value)) { value in
      if let whole = value.unknown {
        return .unknown(make.derived(from: whole, name, [Argument(value: .number(Double(index)))]))
      }
      return value.payload.indices.contains(index) ? value.payload[index].value : .nothing
    }
  }

  private func whenInRange(
    _ value: Value, from low: Expression, to high: Expression, isClosed: Bool
  )
    -> Formula
  {
    let top = expressions.evaluate(high)
    let whenBelowTop =
      isClosed ? logic.not(comparisons.whenLess(top, value)) : comparisons.whenLess(value, top)
    return logic.and(whenBelowTop, not: comparisons.whenLess(value, expressions.evaluate(low)))
  }
}
