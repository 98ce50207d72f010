import PlatterCore

/// Parses the body of one Objective-C method or C function by recursive descent. The result is the
/// same syntax tree that Swift code is converted to, so one interpreter runs both. This file parses
/// statements.
///
/// A statement that does not parse is skipped, and the next one is read as usual.
final class BodyParser {
  enum Fault: Error {
    case unexpected
    case tooLarge
  }

  let source: ObjectiveCSource
  /// The types of the parameters and local variables. All scopes share this one table.
  var locals: [String: CType] = [:]
  /// If this body is a property's getter, the name of that property.
  let getter: String?
  var cursor: TokenCursor

  /// The whole method or function.
  private let member: Span
  private var depth = 0
  /// The height of the last expression tree that was made, counted in operators. Like `depth`, it
  /// is limited, because the interpreter recurses through the tree.
  private var height = 0

  /// A skipped statement might have changed a menu if any name in it contains one of these.
  private static let menuNameParts = ["menu", "item", "action", "addobject", "goto"]

  init(
    _ source: ObjectiveCSource, in member: Span, parameters: [Declarator] = [],
    getter: String? = nil
  ) {
    self.source = source
    self.member = member
    self.getter = getter
    cursor = TokenCursor(source.code.tokens, in: source.file)
    for parameter in parameters { locals[parameter.name] = parameter.type }
  }

  // MARK: Starting points

  /// The statements in a range of tokens.
  func body(at range: Range<Int>) -> [Statement] {
    // Report the menu code in this body that an `#if` leaves out.
    let surroundings = MenuCode.Surroundings(member)
    for branch in source.code.hiddenBranches(in: member)
    where MenuCode.changesMenu(branch.span, in: surroundings) {
      source.build.reportHiddenCode(at: branch.span, under: branch.flags)
    }

    let body = TokenCursor(source.code.tokens, in: source.file, range: range)
    // This comes first, because it adds to `locals`, which parsing the statements reads.
    let cacheDeclaration = cacheVariable(in: body)
    return cacheDeclaration + statements(in: body)
  }

  /// A function body that returns the expression in a range of tokens, plus `addend`. The addend is
  /// for an enumerator that follows one with an explicit value.
  func value(at range: Range<Int>, plus addend: Int = 0) -> [Statement] {
    let code = TreeMaker(span: member)
    let tokens = TokenCursor(source.code.tokens, in: source.file, range: range)
    guard let value = try? within(tokens, expression) else { return [.return(code.make(.other))] }

    return [.return(addend == 0 ? value : code.infix(value, "+", code.number(addend)))]
  }

  /// Declares the variable in which a getter caches its value, as in `if (!_menu) _menu = …`. The
  /// variable becomes a local that starts as nil, so the getter is read as if it were running for
  /// the first time.
  private func cacheVariable(in body: TokenCursor) -> [Statement] {
    guard let getter else { return [] }

    let name = "_" + getter
    guard body.holds(name, followedBy: "=") else { return [] }

    locals[name] = CType(name: "id")
    let code = TreeMaker(span: member)
    return [.variable(pattern: code.make(.binding(name)), nil, code.make(.nothing))]
  }

  // MARK: Helpers for all of the parser

  /// Runs `parse` on another stretch of tokens, all of which must be used, and then restores the
  /// cursor.
  func within<Value>(_ tokens: TokenCursor, _ parse: () throws -> Value) throws -> Value {
    let outer = cursor
    cursor = tokens
    defer { cursor = outer }

    let value = try parse()
    guard cursor.isAtEnd else { throw Fault.unexpected }
    return value
  }

  /// Parses all that is inside the bracket that comes next.
  func inGroup<Value>(_ opener: String, _ parse: () throws -> Value) throws -> Value {
    guard let inside = cursor.takeGroup(opener) else { throw Fault.unexpected }
    return try within(inside, parse)
  }

  /// Runs `parse` one level deeper. Every recursive call goes through here, which limits the depth
  /// of the stack.
  func nested<Value>(_ parse: () throws -> Value) throws -> Value {
    guard depth < ReaderLimits.expression else { throw Fault.tooLarge }
    depth += 1

    // A tree is as high as its highest branch, and not as all of them together. So in
    // `f(a + b, c + d)` each argument is counted from zero, and the greater height is kept
    // afterwards.
    let siblingHeight = height
    height = 0
    defer {
      depth -= 1
      height = max(height, siblingHeight)
    }
    return try parse()
  }

  /// Counts one more operator. A chain such as `a + b + c` is parsed by a loop, so `nested` does
  /// not see it, but it makes a tree as deep as it is long.
  func countOperator() throws {
    guard height < ReaderLimits.expression else {
      // The statement is dropped, so the code around it does not inherit its height.
      height = 0
      throw Fault.tooLarge
    }
    height += 1
  }

  /// Whether the next token is on a new line, or there is no next token.
  var isAtLineBreak: Bool { cursor.current?.startsLine ?? true }

  func expect(_ spelling: String) throws {
    guard cursor.take(spelling) else { throw Fault.unexpected }
  }

  /// Makes expressions for the code from an earlier position up to the current one.
  func code(from start: Int) -> TreeMaker { TreeMaker(span: cursor.span(from: start)) }

  // MARK: Statements

  func statements(in tokens: TokenCursor) -> [Statement] {
    let all = try? within(tokens) {
      var all: [Statement] = []
      while !cursor.isAtEnd { all += statement() }
      return all
    }
    return all ?? []
  }

  /// Parses one statement, or skips it if it does not parse. It always moves on by at least one
  /// token.
  func statement() -> [Statement] {
    let start = cursor

    do {
      return try nested(parseStatement)
    } catch {
      // The failure may be inside brackets, so skipping begins again at the statement's start.
      let failedAt = cursor.index
      cursor = start
      skipStatement(past: failedAt)

      let code = code(from: start.index)
      // The interpreter reports a `tooLarge` expression when it reaches one.
      if case Fault.tooLarge = error { return [.expression(code.make(.tooLarge))] }
      if cursor.tokens(from: start.index).contains(where: Self.mayConcernMenu) {
        source.reportUnparsed(code.span)
      }
      return []
    }
  }

  /// Skips to the first end of a statement at or after the mistake. Stopping sooner would parse
  /// some tokens twice.
  private func skipStatement(past mistake: Int) {
    while !cursor.isAtEnd {
      // `skip()` passes a whole `{…}` at once, so a `{` ends a statement just as a `;` does.
      let endsStatement = cursor.isAt(";") || cursor.isAt("{")
      cursor.skip()

      // An `else` still belongs to the `if` that is being skipped.
      if endsStatement, cursor.index >= mistake, !cursor.isAt("else") { return }
    }
  }

  private static func mayConcernMenu(_ token: CToken) -> Bool {
    let name = token.text.lowercased().utf8
    return token.kind == .word && menuNameParts.contains(where: name.holds)
  }

  private func parseStatement() throws -> [Statement] {
    if cursor.take(";") { return [] }
    if let block = cursor.takeGroup("{") { return [.block(statements(in: block))] }
    if let statement = try keywordStatement() { return statement }

    // A label is only a target for `goto`, so it is skipped.
    if cursor.word != nil, cursor.isAt(":", ahead: 1) {
      cursor.advance(by: 2)
      return []
    }

    let statements = try declarationOrEffects()
    try endStatement()
    return statements
  }

  /// A macro from a dependency may bring its own semicolon, so the end of a line counts as one.
  private func endStatement() throws {
    guard cursor.take(";") || isAtLineBreak else { throw Fault.unexpected }
  }

  /// Parses a statement that starts with a keyword, and returns nil for any other.
  private func keywordStatement() throws -> [Statement]? {
    let start = cursor
    guard let keyword = cursor.takeWord() else { return nil }

    switch keyword {
    case "if": return [try ifStatement()]
    case "switch": return [try switchStatement()]
    case "for": return [try forStatement(from: start.index)]
    case "while": return [try whileStatement(from: start.index)]
    case "do": return [try doStatement(from: start.index)]
    case "break": return [.break]
    case "continue": return [.continue]
    case "goto": throw Fault.unexpected

    case "return":
      let value = cursor.isAt(";") ? nil : try expression()
      try endStatement()
      return [.return(value)]

    case "@throw":
      cursor.skip(upTo: ";")
      return [.throw]

    // The code is read as if nothing were ever thrown.
    case "@catch":
      cursor.takeGroup("(")
      cursor.takeGroup("{")
      return []

    // The block that follows one of these is read as the next statement.
    case "@try", "@finally", "@autoreleasepool", "@synchronized", "@weakify", "@strongify":
      cursor.takeGroup("(")
      return cursor.isAt("{") ? statement() : []

    default:
      cursor = start
      return nil
    }
  }

  /// The declaration of some variables, or an expression whose value is not used.
  func declarationOrEffects() throws -> [Statement] {
    if let base = takeTypeOfDeclaration() { return try variables(of: base) }
    return Self.effects(of: try expression()).map(Statement.expression)
  }

  /// Splits an expression whose value is not used into the parts that have an effect.
  /// `assignment()` parses `a = b` as the sequence `(a = b, a)`, and a statement needs only the
  /// first part.
  private static func effects(of expression: Expression) -> [Expression] {
    guard let parts = expression.sequenceParts else { return [expression] }

    let secondHasEffect =
      switch parts.second.kind {
      case .call: true
      case .infix(let sign, _, _): Operators.assignments.contains(sign)
      default: parts.second.sequenceParts != nil
      }
    return effects(of: parts.first) + (secondHasEffect ? effects(of: parts.second) : [])
  }

  // MARK: Variables

  /// Reads the type at the start of a declaration. A statement is a declaration if it starts with a
  /// type and a name. For any other, this returns nil and the cursor stays where it is.
  func takeTypeOfDeclaration() -> CType? {
    var afterType = cursor
    guard let type = afterType.takeType() else { return nil }

    var afterName = afterType
    // In `for (item in items)`, `item in` looks like a type and a name, but declares nothing.
    guard let variable = afterName.takeDeclarator(of: type), !variable.name.isEmpty,
      variable.name != "in",
      afterName.isAtEnd || ["=", ";", ",", "in"].contains(where: { afterName.isAt($0) })
    else { return nil }

    cursor = afterType
    return type
  }

  private func variables(of base: CType) throws -> [Statement] {
    var statements: [Statement] = []
    repeat {
      let start = cursor.index
      guard let variable = cursor.takeDeclarator(of: base) else { throw Fault.unexpected }
      let name = code(from: start).make(.binding(variable.name))

      let initial = cursor.take("=") ? try assignment() : nil
      locals[variable.name] = variable.type
      statements.append(.variable(pattern: name, variable.type.inSwift, initial))
    } while cursor.take(",")
    return statements
  }
}
