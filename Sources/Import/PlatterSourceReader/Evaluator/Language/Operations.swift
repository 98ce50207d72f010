/// Evaluates Swift's standard operators, for the interpreter that finds an app's menus. An operator
/// that the app declares gives an unknown, which stands for a value that only the running app has.
/// A Boolean result is a `Formula`: the condition under which it is true.
struct Operations: EvaluatorPart {
  let evaluator: Evaluator

  func prefix(_ sign: String, _ operand: Expression) -> Value {
    switch sign {
    case "!": .bool(logic.not(truths.test(operand)))
    case "-": arithmetic("-", .number(0), expressions.evaluate(operand))
    case "&": expressions.evaluate(operand)
    default: make.runtimeValue()
    }
  }

  func infix(_ sign: String, _ left: Expression, _ right: Expression) -> Value {
    switch sign {
    case "=":
      assignments.assign(expressions.evaluate(right), to: left)
      return .nothing
    case "+=", "-=", "*=", "/=":
      update(left, by: String(sign.dropLast()), right)
      return .nothing
    case "&&": return .bool(both(left, right))
    case "||": return .bool(either(left, right))
    case "??":
      // An unknown on the left is taken as present, so `name ?? "Untitled"` makes one row and not
      // two.
      return branches.each(expressions.evaluate(left)) { value in
        value.isNothing ? expressions.evaluate(right) : truths.unwrap(value).value
      }
    default: return binary(sign, expressions.evaluate(left), expressions.evaluate(right))
    }
  }

  /// Applies an operator that always evaluates both of its operands.
  private func binary(_ sign: String, _ left: Value, _ right: Value) -> Value {
    switch sign {
    case "==", "===": .bool(comparisons.whenEqual(left, right))
    case "!=", "!==": .bool(logic.not(comparisons.whenEqual(left, right)))
    case "<": .bool(comparisons.whenLess(left, right))
    case ">": .bool(comparisons.whenLess(right, left))
    case "<=": .bool(logic.not(comparisons.whenLess(right, left)))
    case ">=": .bool(logic.not(comparisons.whenLess(left, right)))
    case "..<", "...": lists.range(from: left, to: right, isClosed: sign == "...")
    default: arithmetic(sign, left, right)
    }
  }

  private func update(_ target: Expression, by sign: String, _ operand: Expression) {
    var result = arithmetic(sign, expressions.evaluate(target), expressions.evaluate(operand))

    // A loop over run-time data is run only once, so a total that is accumulated in such a loop is
    // unknown. `sampleDepth` counts the enclosing loops of that kind.
    let depthOfDeclaration = target.rootName.flatMap { cursor.scope[$0]?.sampleDepth } ?? 0
    if result.elements == nil, cursor.sampleDepth > depthOfDeclaration {
      result = make.runtimeValue(target.rootName ?? "value")
    }
    assignments.assign(result, to: target)
  }

  /// Evaluates `left && right`. As in Swift, `right` runs only under the condition that `left` is
  /// true.
  private func both(_ left: Expression, _ right: Expression) -> Formula {
    let first = truths.test(left)
    // If `right` is never reached, `first` stands in for it, which leaves the result as `first`.
    let second = branches.given(first) { truths.test(right) } ?? first
    let whole = logic.and(first, second)
    truths.nameCompound(whole, of: [first, second], joinedBy: "And")
    return whole
  }

  /// Evaluates `left || right`. As in Swift, `right` runs only under the condition that `left` is
  /// false.
  private func either(_ left: Expression, _ right: Expression) -> Formula {
    let first = truths.test(left)
    // If `right` is never reached, `first` stands in for it, which leaves the result as `first`.
    let second = branches.given(logic.not(first)) { truths.test(right) } ?? first
    let whole = logic.or(first, second)
    truths.nameCompound(whole, of: [first, second], joinedBy: "Or")
    return whole
  }

  // MARK: Arithmetic

  private func arithmetic(_ sign: String, _ left: Value, _ right: Value) -> Value {
    branches.each(left) { left in
      branches.each(right) { right in
        if let number = Self.number(sign, left, right) { return .number(number) }

        // Objective-C tests for an option with a mask, as in `flags & NSEventModifierFlagOption`.
        if sign == "&", let option = right.caseName, left.elements != nil || left.caseName != nil {
          return .bool(menuObjects.whenHas(option: option, left))
        }
        if sign == "+", let joined = joined(left, right) { return joined }

        guard let base = left.unknown ?? right.unknown else { return make.runtimeValue() }
        let operands = [.string(sign), left, right].map { Argument(value: $0) }
        var result = make.derived(from: base, nil, operands)
        // A result such as `Layout.gap * 2` is no longer the constant that the path names.
        result.staticPath = nil
        return .unknown(result)
      }
    }
  }

  private static func number(_ sign: String, _ left: Value, _ right: Value) -> Double? {
    guard let a = left.number, let b = right.number else { return nil }
    let result: Double
    switch sign {
    case "+": result = a + b
    case "-": result = a - b
    case "*": result = a * b
    case "%": result = a.truncatingRemainder(dividingBy: b)
    case "/":
      // `7 / 2` is 3 or 3.5, depending on types that are not known here.
      let areIntegers = left.integer != nil && right.integer != nil
      if areIntegers, a / b != (a / b).rounded() { return nil }
      result = a / b
    default: return nil
    }
    return result.isFinite ? result : nil
  }

  /// Adds two lists, two strings or two `Text` views. Returns nil for any other operands.
  private func joined(_ left: Value, _ right: Value) -> Value? {
    if left.elements != nil || right.elements != nil {
      return lists.limited(lists.parts(of: left) + lists.parts(of: right))
    }
    let operands = [left, right]
    if operands.contains(where: { $0.title != nil || $0.unknown?.likelyKey != nil }) {
      return strings.concatenate(operands)
    }
    guard operands.allSatisfy({ $0.object?.frameworkType == "Text" }) else { return nil }
    return swiftUI.view("Text", [Argument(label: "verbatim", value: strings.concatenate(operands))])
  }
}
