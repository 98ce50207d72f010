/// Works on values that depend on conditions, for the interpreter that finds an app's menus.
///
/// A value such as `isPinned ? "Unpin" : "Pin"` is a choice of alternatives, each with the
/// condition under which it applies. This type runs code once for each alternative, and joins the
/// results into one value again. `live` is the condition under which the code being run is reached.
struct Branches: EvaluatorPart {
  let evaluator: Evaluator

  /// Runs `body` with `live` narrowed by a condition. Returns nil if the condition cannot hold
  /// here.
  @discardableResult
  func given<Result>(_ condition: Formula, _ body: () -> Result) -> Result? {
    // The condition applies only inside `body`, so `live` is put back afterwards.
    let before = live
    defer { live = before }
    live = logic.and(live, condition)
    return live == .never ? nil : body()
  }

  /// Runs `body` on each value that `value` can have, and joins the results.
  @discardableResult
  func each(_ value: Value, _ body: (Value) -> Value) -> Value {
    guard case .choice(let alternatives) = value else { return body(value) }
    let results = alternatives.compactMap { alternative in
      given(alternative.when) {
        // Nested choices multiply the work, so each alternative costs a step.
        let result = budget.spend() ? body(alternative.value) : .nothing
        return Guarded(result, when: alternative.when)
      }
    }
    return merge(results)
  }

  /// The condition under which `test` holds of a value, taking each of its alternatives into
  /// account.
  func whenever(_ value: Value, _ test: (Value) -> Formula) -> Formula {
    let passes = value.alternatives.compactMap { alternative in
      given(alternative.when) { logic.and(alternative.when, test(alternative.value)) }
    }
    return logic.any(passes)
  }

  // MARK: Simplifying

  /// Drops the alternatives that cannot apply while `live` holds.
  func narrowed(_ value: Value) -> Value {
    guard case .choice(let alternatives) = value else { return value }
    return oneOf(alternatives.filter { logic.canBoth(live, $0.when) })
  }

  /// Simplifies a condition by assuming that `live` holds, so that the conditions built on it stay
  /// small. If it still has too many subjects, it becomes one unknown truth value. A subject is a
  /// run-time value that is tested, such as `count` in `count > 3`.
  func simplified(_ condition: Formula) -> Formula {
    if logic.implies(live, condition) { return .always }
    if !logic.canBoth(live, condition) { return .never }
    let restricted = logic.restrict(condition, to: live)
    return logic.bounded(restricted, subjects: evaluator.effort.mostSubjects)
  }

  /// Simplifies each condition within a value that a function returns.
  func simplified(_ value: Value) -> Value {
    switch value {
    case .bool(let condition): return .bool(simplified(condition))
    case .choice(let alternatives): return merge(simplified(alternatives))
    case .list(let elements):
      let possible = elements.compactMap { element -> ListElement? in
        var element = element
        element.when = boundedForRow(logic.restrict(element.when, to: live))
        return element.when == .never ? nil : element
      }
      return .list(possible)
    default: return value
    }
  }

  /// Limits the size of a menu row's condition. A row's condition combines several tests, so it may
  /// depend on twice as many subjects as a single test.
  func boundedForRow(_ condition: Formula) -> Formula {
    logic.bounded(condition, subjects: 2 * evaluator.effort.mostSubjects)
  }

  /// Simplifies the conditions of a choice. Exactly one of them must still hold in every state. So
  /// each condition is limited to the states that the earlier alternatives do not cover, and the
  /// last alternative gets all the remaining states.
  private func simplified(_ alternatives: [Guarded<Value>]) -> [Guarded<Value>] {
    var remaining = Formula.always
    var result: [Guarded<Value>] = []
    for alternative in alternatives.dropLast() {
      let condition = given(remaining) { simplified(alternative.when) } ?? .never
      result.append(Guarded(alternative.value, when: logic.and(remaining, condition)))
      remaining = logic.and(remaining, not: condition)
    }
    if let last = alternatives.last { result.append(Guarded(last.value, when: remaining)) }
    return result
  }

  // MARK: Joining

  func choose(_ condition: Formula, _ then: Value, _ otherwise: Value) -> Value {
    merge([Guarded(then, when: condition), Guarded(otherwise, when: logic.not(condition))])
  }

  /// The value of a variable or field after an assignment. `madeWhen` is the condition under which
  /// the variable exists. If that guarantees that the assignment is reached, the result is the new
  /// value. Otherwise it is a choice between the old value and the new one.
  func assigning(_ new: Value, over old: Value?, madeWhen: Formula) -> Value {
    guard let old, !logic.implies(madeWhen, live) else { return new }
    // The old value goes first, so that rows keep the order of the source.
    return merge([Guarded(old, when: logic.not(live)), Guarded(new, when: live)])
  }

  /// Joins several values, whose conditions exclude each other, into one. Equal values become one
  /// alternative, and so do all lists and all truth values.
  func merge(_ parts: [Guarded<Value>]) -> Value {
    let possible = parts.filter { $0.when != .never }
    if possible.count == 1 { return possible[0].value }

    var merged: [Guarded<Value>] = []
    var indexOfGroup: [String: Int] = [:]
    for next in possible.flatMap(flattened) {
      let group = Self.group(of: next.value)
      if let group, let index = indexOfGroup[group] {
        let either = logic.or(merged[index].when, next.when)
        merged[index] = Guarded(join(merged[index], next), when: either)
      } else {
        if let group { indexOfGroup[group] = merged.count }
        merged.append(next)
      }
    }

    guard merged.count <= ReaderLimits.alternatives else {
      return make.failure("it has over \(ReaderLimits.alternatives) possible values")
    }
    return oneOf(merged)
  }

  private func oneOf(_ alternatives: [Guarded<Value>]) -> Value {
    if alternatives.count > 1 { return .choice(alternatives) }
    return alternatives.first?.value ?? .nothing
  }

  private func flattened(_ part: Guarded<Value>) -> [Guarded<Value>] {
    part.value.alternatives
      .map { Guarded($0.value, when: logic.and(part.when, $0.when)) }
      .filter { $0.when != .never }
  }

  /// A key that is the same for all the values that `join` can combine. It is nil for a value that
  /// must stay a separate alternative.
  private static func group(of value: Value) -> String? {
    switch value {
    case .list: "list"
    case .bool: "bool"
    default: value.identity
    }
  }

  /// Makes one value of two lists, two truth values, or two copies of one value.
  private func join(_ a: Guarded<Value>, _ b: Guarded<Value>) -> Value {
    switch (a.value, b.value) {
    case (.bool(let first), .bool(let second)):
      // The two conditions exclude each other, so `a` applies wherever `b` does not.
      return .bool(logic.choose(b.when, second, first))
    case (.list(let first), .list(let second)):
      return .list(align(Guarded(first, when: a.when), Guarded(second, when: b.when)))
    case (.object(let first), .object(let second)) where first !== second:
      // These are copies of one struct that two branches have changed, as after
      // `if isNew { row.title = "New" }`. Each field becomes a choice between its two values. The
      // names are sorted so that every run works in the same order.
      let joined = first.copy()
      for name in Set(first.fields.keys).union(second.fields.keys).sorted() {
        let ofSecond = properties.field(name, of: second)
        let ofFirst = properties.field(name, of: first)
        joined.fields[name] = choose(b.when, ofSecond, ofFirst)
      }
      return .object(joined)
    // The values have the same identity, so either will do.
    default: return a.value
    }
  }

  /// Merges the lists of two branches, keeping the order of both. Elements are matched by their
  /// serial numbers. An element that is in both lists appears once. Any other element gets the
  /// condition of its own branch.
  private func align(_ a: Guarded<[ListElement]>, _ b: Guarded<[ListElement]>) -> [ListElement] {
    var result: [ListElement] = []
    var restOfB = b.value[...]
    for element in a.value {
      guard let index = restOfB.firstIndex(where: { $0.serial == element.serial }) else {
        result.append(restricted(element, to: a.when))
        continue
      }
      result += restOfB[..<index].map { restricted($0, to: b.when) }

      var shared = element
      shared.when = logic.choose(b.when, restOfB[index].when, element.when)
      result.append(shared)
      restOfB = restOfB[(index + 1)...]
    }
    return result + restOfB.map { restricted($0, to: b.when) }
  }

  /// A copy of the element that is present only if `condition` holds too.
  func restricted(_ element: ListElement, to condition: Formula) -> ListElement {
    var copy = element
    copy.when = logic.and(element.when, condition)
    return copy
  }
}
