/// Parses the operands of Objective-C expressions, which are names, literals, blocks, calls and
/// messages, into the equivalent Swift expressions.
extension BodyParser {
  /// The functions that run their last argument, a block, before they return.
  private static let blockRunners: Set = ["dispatch_once", "dispatch_sync"]
  /// The built-ins whose argument is a type, and so cannot be parsed as an expression.
  private static let typeQueries: Set = ["sizeof", "va_arg", "@encode", "@protocol"]

  private var messages: MessageLowering {
    MessageLowering(names: source.names, parser: self)
  }

  /// A value with the members, subscripts and calls that follow it.
  func postfix() throws -> Expression {
    let start = cursor.index
    var value = try primary()

    while let sign = cursor.symbol {
      switch sign {
      case ".", "->":
        cursor.advance()
        guard let name = cursor.takeWord() else { throw Fault.unexpected }
        let selector = MessageSelector(name: name.withoutUnderscore)
        let message = SentMessage(receiver: value, selector: selector, isDotSyntax: true)
        value = messages.lower(message, code(from: start))

      // A `[` on a new line is not a subscript. It starts the next statement, after a macro that
      // needs no semicolon.
      case "[" where !isAtLineBreak:
        let key = try inGroup("[", expression)
        value = code(from: start).make(.index(value, [Labeled(value: key)]))

      case "(":
        let arguments = try inGroup("(", list)
        value = call(value, arguments, code(from: start))

      case "++", "--":
        cursor.advance()
        let code = code(from: start)
        // A postfix operator gives the old value, which is found by undoing the step.
        let before = code.infix(value, sign == "++" ? "-" : "+", code.number(1))
        value = code.sequence(step(value, sign, code), then: before)

      default: return value
      }
      try countOperator()
    }
    return value
  }

  /// Parses expressions that are separated by commas. A trailing comma is allowed.
  private func list() throws -> [Expression] {
    var elements: [Expression] = []
    while !cursor.isAtEnd {
      elements.append(try assignment())
      guard cursor.take(",") else { break }
    }
    return elements
  }

  private func call(_ callee: Expression, _ arguments: [Expression], _ code: TreeMaker)
    -> Expression
  {
    let name = callee.bareName ?? ""
    if let labels = FrameworkNames.localizingMacros[name] {
      return code.call(code.name("NSLocalizedString"), arguments, labels: labels)
    }
    if Self.blockRunners.contains(name), let block = arguments.last { return code.call(block, []) }
    return code.call(callee, arguments.map(passedByReference))
  }

  /// Passes a mutable array as `&array`. A function can add to such an array, and in Swift that
  /// needs `inout`.
  func passedByReference(_ argument: Expression) -> Expression {
    guard let name = argument.bareName, locals[name]?.name == "NSMutableArray" else {
      return argument
    }
    return Expression(.prefix("&", argument), argument.span)
  }

  private func primary() throws -> Expression {
    let start = cursor.index
    guard let token = cursor.current else { throw Fault.unexpected }

    switch token.kind {
    case .word: return try word()
    case .string: return string()
    case .number:
      cursor.advance()
      return code(from: start).make(token.value.map(Expression.Kind.number) ?? .other)
    case .symbol: break
    }

    switch token.text {
    case "[": return try message()
    case "^": return try block()
    case "@": return try objectLiteral()
    case "(" where cursor.isAt("{", ahead: 1): return try statementsAsValue()
    case "(": return try inGroup("(", expression)

    case "{":
      // Braces fill a C array or a struct. A struct's fields are of no use to a menu, so it does
      // not matter if they fail to parse.
      let elements = try? inGroup("{", list)
      guard cursor.index > start else { throw Fault.unexpected }
      return code(from: start).make(elements.map(Expression.Kind.array) ?? .other)

    default: throw Fault.unexpected
    }
  }

  // MARK: Names

  private func word() throws -> Expression {
    let start = cursor.index
    guard let word = cursor.takeWord() else { throw Fault.unexpected }

    switch word {
    case "YES", "true", "TRUE", "@YES", "@true": return code(from: start).make(.bool(true))
    case "NO", "false", "FALSE", "@NO", "@false": return code(from: start).make(.bool(false))
    case "nil", "Nil", "NULL", "nullptr": return code(from: start).make(.nothing)

    case "@available", "__builtin_available":
      let availability = availability(in: cursor.takeGroup("("))
      return code(from: start).make(.available(availability))

    case "@selector":
      let name = cursor.takeGroup("(")?.word ?? ""
      let code = code(from: start)
      return code.make(.macro("selector", [Labeled(value: code.name(name))]))

    case _ where Self.typeQueries.contains(word):
      cursor.takeGroup("(")
      return code(from: start).make(.other)

    default: return variable(word, code(from: start))
    }
  }

  private func variable(_ name: String, _ code: TreeMaker) -> Expression {
    if locals[name] != nil || source.names.isGlobal(name) { return code.name(name) }

    // `_title` is where the property `title` is stored, so it is read as that property. The
    // exception is in the property's own getter, which would then call itself.
    if name.hasPrefix("_"), !cursor.isAt("(") {
      let property = name.withoutUnderscore
      let member = property == getter ? name : FrameworkNames.property(property)
      return code.member(member, of: code.name("self"))
    }

    // An instance variable can also have exactly the same name as its getter.
    if name == getter { return code.member("_" + name, of: code.name("self")) }

    guard let constant = FrameworkNames.constant(name) ?? source.names.swiftCase(name) else {
      return code.name(name)
    }
    return code.member(constant.name, of: constant.type.map(code.name))
  }

  private func availability(in list: TokenCursor?) -> Availability {
    var availability = Availability()
    for var entry in list?.split(at: ",") ?? [] {
      guard let system = entry.takeWord() else { continue }
      availability.versions[system] = entry.takeText().versionNumbers
    }
    return availability
  }

  // MARK: Literals

  /// Parses adjacent string literals, which C joins into one.
  private func string() -> Expression {
    let start = cursor.index
    while cursor.current?.kind == .string { cursor.advance() }
    return code(from: start).string(cursor.tokens(from: start).map(\.text).joined())
  }

  /// `@[…]`, `@{…}`, or a boxed value such as `@2`, which is read as the value itself.
  private func objectLiteral() throws -> Expression {
    let start = cursor.index
    cursor.advance()

    if cursor.isAt("[") {
      let elements = try inGroup("[", list)
      return code(from: start).make(.array(elements))
    }
    if cursor.isAt("{") {
      let pairs = try inGroup("{", dictionaryPairs)
      return code(from: start).make(.dictionary(pairs))
    }

    let isNegative = cursor.take("-")
    let value = try nested(primary)
    return isNegative ? code(from: start).make(.prefix("-", value)) : value
  }

  private func dictionaryPairs() throws -> [(key: Expression, value: Expression)] {
    var pairs: [(key: Expression, value: Expression)] = []
    while !cursor.isAtEnd {
      let key = try assignment()
      try expect(":")
      pairs.append((key, try assignment()))
      guard cursor.take(",") else { break }
    }
    return pairs
  }

  // MARK: Blocks

  /// Parses `^Result (parameters) {…}`, of which only the braces are required. The body is parsed
  /// lazily, because most blocks are the actions of rows and are never run.
  private func block() throws -> Expression {
    let start = cursor.index
    cursor.advance()

    let result = cursor.word == nil ? nil : cursor.takeType()
    let parameters = cursor.takeGroup("(")?.parameters ?? []
    cursor.skipAnnotations()
    guard let body = cursor.takeGroup("{") else { throw Fault.unexpected }

    let code = code(from: start)
    let function = Function(code.span) {
      for parameter in parameters { self.locals[parameter.name] = parameter.type }
      return self.statements(in: body)
    }
    function.parameters = parameters.map { Parameter(name: $0.name, type: $0.type.inSwift) }
    function.result = result?.inSwift
    return code.make(.closure(function))
  }

  /// `({ statements; value; })`, which is a block that is called at once.
  private func statementsAsValue() throws -> Expression {
    let start = cursor.index
    guard var inside = cursor.takeGroup("("), let braces = inside.takeGroup("{") else {
      throw Fault.unexpected
    }

    var body = statements(in: braces)
    if case .expression(let value)? = body.last { body[body.count - 1] = .return(value) }

    let code = code(from: start)
    return code.call(code.make(.closure(Function(code.span) { body })), [])
  }

  // MARK: Messages

  private func message() throws -> Expression {
    let start = cursor.index
    let message = try inGroup("[", messageContent)
    return messages.lower(message, code(from: start))
  }

  private func messageContent() throws -> SentMessage {
    let receiver = try genericClass() ?? assignment()
    if cursor.remaining.count == 1, let name = cursor.takeWord() {
      return SentMessage(receiver: receiver, selector: MessageSelector(name: name))
    }

    var pieces: [String] = []
    var arguments: [Expression] = []
    repeat {
      pieces.append(cursor.takeWord() ?? "")
      try expect(":")
      arguments.append(try assignment())
    } while !cursor.isAtEnd && !cursor.isAt(",")

    // A format's values follow its last argument.
    if cursor.take(",") { arguments += try list() }
    return SentMessage(
      receiver: receiver, selector: MessageSelector(pieces: pieces), arguments: arguments)
  }

  /// Reads a receiver that is a generic class, as in `[NSMutableArray<UIAction *> array]`.
  private func genericClass() -> Expression? {
    let start = cursor.index
    var after = cursor
    guard cursor.isAt("<", ahead: 1), let type = after.takeType(), after.word != nil else {
      return nil
    }
    cursor = after
    return code(from: start).name(type.name)
  }
}
