/// Parses Objective-C's operators by precedence climbing, and rewrites each as a Swift expression
/// with the same meaning.
extension BodyParser {
  private static let comparisons: Set = ["==", "!=", "<", ">", "<=", ">=", "&&", "||"]

  func expression() throws -> Expression {
    let start = cursor.index
    var left = try assignment()
    while cursor.take(",") {
      try countOperator()
      let right = try assignment()
      left = code(from: start).sequence(left, then: right)
    }
    return left
  }

  /// Parses an expression that ends at a comma, such as an argument.
  func assignment() throws -> Expression {
    try nested {
      let start = cursor.index
      let target = try ternary()
      guard let sign = cursor.symbol, Operators.assignments.contains(sign) else { return target }

      cursor.advance()
      let value = try assignment()
      let code = code(from: start)
      // In C an assignment has a value, which `if ((self = [super init]))` tests.
      return code.sequence(assign(value, to: target, with: sign, code), then: target)
    }
  }

  /// The Swift expression for an assignment with an operator such as `=` or `|=`.
  func assign(
    _ value: Expression, to target: Expression, with sign: String = "=", _ code: TreeMaker
  )
    -> Expression
  {
    switch sign {
    case "|=": return code.infix(target, "=", code.options(target, value))
    case "&=", "^=", "%=":
      return code.infix(target, "=", code.infix(target, String(sign.dropLast()), value))
    default: break
    }

    // The states of a menu item are the numbers 0 and 1, so code often assigns a truth value.
    if case .member(_, "state") = target.kind, isTruthValue(value) {
      let state = code.make(
        .ternary(value, code.member("on", of: nil), code.member("off", of: nil)))
      return code.infix(target, sign, state)
    }
    return code.infix(target, sign, value)
  }

  private func ternary() throws -> Expression {
    let start = cursor.index
    let condition = try binary(bindingTighterThan: 0)
    guard cursor.take("?") else { return condition }

    // `a ?: b` is GNU C's form of `a ?? b`.
    if cursor.take(":") {
      let fallback = try assignment()
      return code(from: start).infix(condition, "??", fallback)
    }
    let then = try expression()
    try expect(":")
    let otherwise = try assignment()
    return code(from: start).make(.ternary(truth(of: condition), then, otherwise))
  }

  private func binary(bindingTighterThan least: Int) throws -> Expression {
    let start = cursor.index
    var left = try unary()

    while let written = cursor.symbol {
      // The lexer leaves `>>` as two tokens.
      let isShift = written == ">" && cursor.isAt(">", ahead: 1)
      let sign = isShift ? ">>" : written
      guard let precedence = Operators.precedence[sign], precedence > least else { break }

      try countOperator()
      cursor.advance(by: isShift ? 2 : 1)
      let right = try binary(bindingTighterThan: precedence)
      left = combine(left, sign, right, code(from: start))
    }
    return left
  }

  private func combine(_ left: Expression, _ sign: String, _ right: Expression, _ code: TreeMaker)
    -> Expression
  {
    if sign == "|" { return code.options(left, right) }
    if sign == "&&" || sign == "||" { return code.infix(truth(of: left), sign, truth(of: right)) }

    // These are tests such as `text.length == 0` and `(flags & option) != 0`.
    if case .number(0) = right.kind, let isNonzero = idiomaticTruth(of: left, code) {
      if sign == "==" { return code.not(isNonzero) }
      if sign == ">" || sign == "!=" { return isNonzero }
    }
    return code.infix(left, sign, right)
  }

  private func unary() throws -> Expression {
    let start = cursor.index

    if let type = takeCast() {
      let operand = try nested(unary)
      guard type.isPointer, let name = type.inSwift else { return operand }
      return code(from: start).make(.cast(operand, name, .always))
    }

    guard let sign = cursor.symbol, ["!", "-", "+", "~", "*", "&", "++", "--"].contains(sign) else {
      return try postfix()
    }
    cursor.advance()
    let operand = try nested(unary)
    let code = code(from: start)

    switch sign {
    case "!": return code.not(truth(of: operand))
    case "+", "*": return operand
    case "&" where operand.bareName != nil:
      // A call that is given a variable's address fills it in, so its value is no longer known.
      return code.sequence(code.infix(operand, "=", code.make(.other)), then: operand)
    case "++", "--": return code.sequence(step(operand, sign, code), then: operand)
    default: return code.make(.prefix(sign, operand))
    }
  }

  /// The expression `variable += 1` for `++`, or `variable -= 1` for `--`.
  func step(_ variable: Expression, _ sign: String, _ code: TreeMaker) -> Expression {
    code.infix(variable, sign == "++" ? "+=" : "-=", code.number(1))
  }

  /// Reads a cast such as `(NSString *)`. A lone name in brackets might also be a variable, so it
  /// counts as a type only if it looks like one and a value follows it.
  private func takeCast() -> CType? {
    var after = cursor
    guard var inside = after.takeGroup("("), let base = inside.takeType() else { return nil }
    let type = inside.takeBlock(returning: base)?.type ?? base
    guard inside.isAtEnd, let next = after.current, locals[type.name] == nil else { return nil }

    let valueFollows = next.kind != .symbol || next.opensGroup || next.is("@") || next.is("!")
    let looksLikeType =
      type.name.isCapitalized || type.name.hasSuffix("_t") || type.name == "typeof"
    guard type.isSurelyType || (looksLikeType && valueFollows) else { return nil }

    cursor = after
    return type
  }

  // MARK: Truth

  /// Converts a C condition to a Boolean expression. C accepts any value as a condition, so this
  /// adds `!= nil` or `!= 0` where the value's type is known.
  func truth(of value: Expression) -> Expression {
    let code = TreeMaker(span: value.span)
    if let parts = value.sequenceParts {
      return code.sequence(parts.first, then: truth(of: parts.second))
    }

    if let idiom = idiomaticTruth(of: value, code) { return idiom }

    switch value.kind {
    case .number(let number): return code.make(.bool(number != 0))
    case .name("self"): return code.make(.bool(true))
    case .member(_, "count"), .member(_, "numberOfItems"):
      return code.infix(value, ">", code.number(0))
    default: break
    }

    guard let type = knownType(of: value) else { return value }
    if type.isObject { return code.infix(value, "!=", code.make(.nothing)) }
    if type.isInteger { return code.infix(value, "!=", code.number(0)) }
    return value
  }

  private func isTruthValue(_ value: Expression) -> Bool {
    switch value.kind {
    case .bool, .prefix("!", _): true
    case .infix(let sign, _, _): Self.comparisons.contains(sign)
    default: knownType(of: value)?.inSwift?.name == "Bool"
    }
  }

  private func knownType(of value: Expression) -> CType? {
    switch value.kind {
    case .name(let name): locals[name] ?? source.names.type(ofProperty: name)
    case .member(_?, let name): source.names.type(ofProperty: name)
    default: nil
    }
  }

  /// Rewrites two common C conditions. `text.length` becomes `!text.isEmpty`, and
  /// `options & option` becomes `options.contains(option)`. Returns nil for any other value.
  private func idiomaticTruth(of value: Expression, _ code: TreeMaker) -> Expression? {
    switch value.kind {
    case .member(let text?, "length"):
      // The length of nil is 0 too.
      return code.not(code.member("isEmpty", of: code.infix(text, "??", code.string(""))))

    case .infix("&", let options, let option):
      // A mask of several bits tests for any of them, whereas `contains` would test for all.
      if case .infix = option.kind { return nil }
      return code.call(code.member("contains", of: options), [option])

    default: return nil
    }
  }
}
