import PlatterAppMenus
import SwiftSyntax

/// Lowers SwiftSyntax's nodes, which means turning them into the smaller tree in `Tree.swift`. This
/// file does statements and patterns.
///
/// The properties say what surrounds the node that is being lowered. To lower an inner node in
/// other surroundings, a function makes a changed copy of the struct.
struct Lowering {
  let file: SourceFile
  let build: Build
  /// The byte of the file at which the syntax tree starts. It is not 0 within an expression whose
  /// operators were folded, because folding makes a separate tree.
  var offset = 0
  /// How many expressions the node is inside.
  var depth = 0
  /// In an `#if` in the middle of a chain of members, this is the part of the chain before the
  /// `#if`.
  var chainBase: Expression?
  /// Whether the node is inside `case let`, where a bare name declares a variable.
  var bindsNames = false
  /// The function or property that the node is in.
  var member: MenuCode.Surroundings?
  /// Whether the node is in the content of a SwiftUI menu.
  var isInMenu = false

  func span(_ node: some SyntaxProtocol) -> Span {
    let start = offset + node.positionAfterSkippingLeadingTrivia.utf8Offset
    let end = offset + node.endPositionBeforeTrailingTrivia.utf8Offset
    return Span(file: file, range: start..<max(start, end))
  }

  /// A copy for lowering the code inside a function or a property.
  func inside(_ declaration: some SyntaxProtocol) -> Lowering {
    var inner = self
    inner.member = member ?? MenuCode.Surroundings(span(declaration))
    return inner
  }

  // MARK: Statements

  func statements(_ items: CodeBlockItemListSyntax) -> [Statement] {
    items.flatMap { item -> [Statement] in
      switch item.item {
      case .decl(let node): declaration(node)
      case .stmt(let node): statement(node).map { [$0] } ?? []
      case .expr(let node): [statement(of: node)]
      @unknown default: []
      }
    }
  }

  private func statement(of node: ExprSyntax) -> Statement {
    let lowered = expression(node)
    if case .branch(let statement) = lowered.kind { return statement }
    return .expression(lowered)
  }

  private func statement(_ node: StmtSyntax) -> Statement? {
    switch node.as(StmtSyntaxEnum.self) {
    case .expressionStmt(let node): return statement(of: node.expression)
    case .returnStmt(let node): return .return(node.expression.map(expression))

    case .guardStmt(let node):
      return .guard(clauses(node.conditions), else: statements(node.body.statements))

    case .forStmt(let node):
      return .loop(
        pattern: pattern(node.pattern),
        sequence: expression(node.sequence),
        filter: node.whereClause.map { expression($0.condition) },
        statements(node.body.statements))

    case .whileStmt(let node):
      return .loop(
        while: clauses(node.conditions), statements(node.body.statements), at: span(node))

    case .repeatStmt(let node):
      return .loop(while: [], statements(node.body.statements), at: span(node))

    case .doStmt(let node):
      let body = statements(node.body.statements)
      guard let handler = node.catchClauses.first else { return .block(body) }

      // Only the running app knows whether the body throws, so that is a condition like any other.
      let succeeds = Clause.test(Expression(.name("succeeds"), span(node)))
      return .if([succeeds], body, else: statements(handler.body.statements))

    case .deferStmt(let node): return .defer(statements(node.body.statements))
    case .labeledStmt(let node): return statement(node.statement)
    case .breakStmt: return .break
    case .continueStmt: return .continue
    case .throwStmt: return .throw
    case .fallThroughStmt: return .fallthrough
    default: return nil
    }
  }

  /// Reports a menu in code that is left out of the tree, since no later stage could notice it.
  func reportMenu(in node: some SyntaxProtocol, whichIs kind: String) {
    guard let menu = MenuCode.firstMenu(in: span(node)) else { return }
    build.report(
      Problem(
        "this menu is not read, as it is made in \(kind)",
        hint: "make it in a function or a property", at: menu.place))
  }

  private func declaration(_ node: DeclSyntax) -> [Statement] {
    switch node.as(DeclSyntaxEnum.self) {
    case .structDecl, .classDecl, .enumDecl:
      reportMenu(in: node, whichIs: "a type inside a function")
      return []

    case .variableDecl(let node): return node.bindings.map(variable)

    case .functionDecl(let node):
      let function = function(node, node.signature, node.body)
      function.builder = node.attributes.builder
      return [.function(node.name.name, function, isProperty: false)]

    case .ifConfigDecl(let node):
      guard case .statements(let items)? = activeClause(node) else { return [] }
      return statements(items)

    default: return []
    }
  }

  private func variable(_ binding: PatternBindingSyntax) -> Statement {
    let type = binding.typeAnnotation.map { self.type($0.type) }
    if let getter = getter(of: binding) {
      getter.result = type
      return .function(binding.pattern.trimmedDescription, getter, isProperty: true)
    }

    let initial = binding.initializer.map { expression($0.value) }
    return .variable(pattern: pattern(binding.pattern), type, initial)
  }

  // MARK: Branches

  func branch(_ node: IfExprSyntax) -> Statement {
    let otherwise: [Statement] =
      switch node.elseBody {
      case .ifExpr(let next): [statement(of: ExprSyntax(next))]
      case .codeBlock(let block): statements(block.statements)
      default: []
      }
    return .if(clauses(node.conditions), statements(node.body.statements), else: otherwise)
  }

  func cases(_ list: SwitchCaseListSyntax) -> [Statement.Case] {
    list.flatMap { element -> [Statement.Case] in
      switch element {
      case .ifConfigDecl(let node):
        guard case .switchCases(let inner)? = activeClause(node) else { return [] }
        return cases(inner)

      case .switchCase(let node):
        let patterns = node.label.as(SwitchCaseLabelSyntax.self)?.caseItems.map { item in
          (pattern(item.pattern), item.whereClause.map { expression($0.condition) })
        }
        // `@unknown default` is for cases that do not exist yet.
        if patterns == nil, node.attribute != nil { return [] }
        return [Statement.Case(patterns: patterns ?? [], body: statements(node.statements))]

      @unknown default: return []
      }
    }
  }

  private func clauses(_ list: ConditionElementListSyntax) -> [Clause] {
    list.map { element in
      switch element.condition {
      case .expression(let node): .test(expression(node))
      case .availability(let node): .test(availability(node))
      case .optionalBinding(let node): optionalBinding(node)
      case .matchingPattern(let node):
        .match(pattern: pattern(node.pattern), expression(node.initializer.value))
      @unknown default: .test(Expression(.other, span(element)))
      }
    }
  }

  private func optionalBinding(_ node: OptionalBindingConditionSyntax) -> Clause {
    let present = Expression(.optional(pattern(node.pattern, binds: true)), span(node))
    if let clause = node.initializer { return .match(pattern: present, expression(clause.value)) }

    // `if let name` is short for `if let name = name`.
    let name = node.pattern.trimmedDescription.filter { $0 != "`" }
    return .match(pattern: present, Expression(.name(name), span(node.pattern)))
  }

  private func availability(_ node: AvailabilityConditionSyntax) -> Expression {
    var availability = Availability()
    for argument in node.availabilityArguments {
      guard let system = argument.argument.as(PlatformVersionSyntax.self),
        let version = system.version
      else { continue }
      availability.versions[system.platform.text] = version.trimmedDescription.versionNumbers
    }

    let check = Expression(.available(availability), span(node))
    let isNegated = node.availabilityKeyword.text == "#unavailable"
    return isNegated ? Expression(.prefix("!", check), span(node)) : check
  }

  /// Patterns are lowered to expressions, with a `binding` for each name that they declare.
  func pattern(_ node: PatternSyntax, binds: Bool = false) -> Expression {
    var inner = self
    inner.bindsNames = bindsNames || binds

    switch node.as(PatternSyntaxEnum.self) {
    case .identifierPattern(let name): return Expression(.binding(name.identifier.name), span(node))
    case .valueBindingPattern(let binding): return pattern(binding.pattern, binds: true)
    case .expressionPattern(let wrapped): return inner.expression(wrapped.expression)

    case .tuplePattern(let tuple):
      let elements = tuple.elements.map { Labeled(value: inner.pattern($0.pattern)) }
      return elements.count == 1 ? elements[0].value : Expression(.tuple(elements), span(node))

    case .isTypePattern(let test):
      let anything = Expression(.wildcard, span(node))
      return Expression(.cast(anything, type(test.type), .test), span(node))

    default: return Expression(.wildcard, span(node))
    }
  }
}

extension Statement {
  /// A `while` loop, written as a loop over an unknown sequence with the condition inside.
  static func loop(while clauses: [Clause], _ body: [Statement], at span: Span) -> Statement {
    .loop(
      pattern: Expression(.wildcard, span),
      sequence: Expression(.other, span),
      filter: nil,
      [.if(clauses, body, else: [])])
  }
}

extension String {
  /// The numbers of a version such as `17.4`.
  var versionNumbers: [Int] { split(separator: ".").compactMap { Int($0) } }
}
