import SwiftOperators
import SwiftParser
import SwiftSyntax

/// Lowers expressions, which means converting SwiftSyntax's nodes to the smaller tree in
/// `Tree.swift`.
extension Lowering {
  private static let operators = OperatorTable.standardOperators

  func expression(_ node: ExprSyntax) -> Expression {
    guard depth < ReaderLimits.expression else { return Expression(.tooLarge, span(node)) }

    var inner = self
    inner.depth += 1
    return inner.unwrapped(node) ?? Expression(inner.kind(of: node), span(node))
  }

  /// Lowers the nodes that only wrap or arrange other expressions. Nil for any other node.
  private func unwrapped(_ node: ExprSyntax) -> Expression? {
    switch node.as(ExprSyntaxEnum.self) {
    case .tryExpr(let node): expression(node.expression)
    case .awaitExpr(let node): expression(node.expression)
    case .genericSpecializationExpr(let node): expression(node.expression)
    case .patternExpr(let node): pattern(node.pattern)
    case .sequenceExpr(let node): folded(node)
    case .postfixIfConfigExpr(let node): conditionalChain(node)
    case .tupleExpr(let node) where node.elements.count == 1:
      node.elements.first.map { expression($0.expression) }
    default: nil
    }
  }

  /// Builds a tree by operator precedence. SwiftParser leaves `a + b * c` as a flat list of
  /// operands and operators.
  private func folded(_ node: SequenceExprSyntax) -> Expression {
    let operandCount = node.elements.count / 2
    guard operandCount < ReaderLimits.expression else { return Expression(.tooLarge, span(node)) }

    // Errors are ignored. They come from the app's own operators, which are then folded with no
    // precedence.
    let tree = Self.operators.foldSingle(node) { _ in }
    if tree.is(SequenceExprSyntax.self) { return Expression(.tooLarge, span(node)) }

    // A detached tree counts its positions from 0, so the offset must make up for that.
    var detached = self
    detached.offset += node.position.utf8Offset
    return detached.expression(tree.detached)
  }

  /// Lowers a chain of members, such as a view's modifiers, that continues inside an `#if`.
  private func conditionalChain(_ node: PostfixIfConfigExprSyntax) -> Expression? {
    var chain = self
    chain.chainBase = node.base.map(expression) ?? chainBase

    guard case .postfixExpression(let rest)? = activeClause(node.config) else {
      return chain.chainBase
    }
    return Expression(chain.expression(rest).kind, span(node))
  }

  private func kind(of node: ExprSyntax) -> Expression.Kind {
    switch node.as(ExprSyntaxEnum.self) {
    // Names, members and calls
    case .declReferenceExpr(let node):
      let name = node.baseName.name
      return bindsNames && !name.isCapitalized ? .binding(name) : .name(name)
    case .superExpr: return .name("super")
    case .discardAssignmentExpr: return .wildcard
    case .memberAccessExpr(let node):
      return .member(node.base.map(expression) ?? chainBase, node.declName.baseName.name)
    case .functionCallExpr(let node): return call(node)
    case .macroExpansionExpr(let node): return macro(node)
    case .subscriptCallExpr(let node):
      return .index(expression(node.calledExpression), arguments(node.arguments))

    // Literals
    case .stringLiteralExpr(let node): return .string(segments(node))
    case .integerLiteralExpr(let node):
      return node.representedLiteralValue.map { .number(Double($0)) } ?? .other
    case .floatLiteralExpr(let node):
      return node.representedLiteralValue.map { .number($0) } ?? .other
    case .booleanLiteralExpr(let node): return .bool(node.literal.tokenKind == .keyword(.true))
    case .nilLiteralExpr: return .nothing
    case .arrayExpr(let node): return .array(node.elements.map { expression($0.expression) })
    case .dictionaryExpr(let node):
      guard case .elements(let pairs) = node.content else { return .dictionary([]) }
      return .dictionary(pairs.map { (expression($0.key), expression($0.value)) })
    case .tupleExpr(let node): return .tuple(arguments(node.elements))
    case .closureExpr(let node): return .closure(closure(node))
    case .keyPathExpr(let node):
      let properties = node.components.compactMap {
        $0.component.as(KeyPathPropertyComponentSyntax.self)
      }
      return .keyPath(properties.map(\.declName.baseName.name))

    // Operators
    case .optionalChainingExpr(let node): return .optional(expression(node.expression))
    case .forceUnwrapExpr(let node): return .unwrap(expression(node.expression))
    case .inOutExpr(let node): return .prefix("&", expression(node.expression))
    case .prefixOperatorExpr(let node):
      return .prefix(node.operator.text, expression(node.expression))
    case .infixOperatorExpr(let node):
      let sign = node.operator.trimmedDescription
      return .infix(sign, expression(node.leftOperand), expression(node.rightOperand))
    case .asExpr(let node):
      let isConditional = node.questionOrExclamationMark?.text == "?"
      let form: Expression.Cast = isConditional ? .conditional : .always
      return .cast(expression(node.expression), type(node.type), form)
    case .isExpr(let node): return .cast(expression(node.expression), type(node.type), .test)

    // Branches
    case .ternaryExpr(let node):
      let condition = expression(node.condition)
      return .ternary(condition, expression(node.thenExpression), expression(node.elseExpression))
    case .ifExpr(let node): return .branch(branch(node))
    case .switchExpr(let node): return .branch(.switch(expression(node.subject), cases(node.cases)))

    default: return .other
    }
  }

  // MARK: Calls

  private func call(_ node: FunctionCallExprSyntax) -> Expression.Kind {
    let callee = expression(node.calledExpression)

    var inner = self
    switch callee.kind {
    case .name(let name), .member(_, let name):
      inner.isInMenu = isInMenu || MenuCode.swiftUIMenus.contains(name)
    default: break
    }

    let closures = inner.trailing(node.trailingClosure, node.additionalTrailingClosures)
    return .call(callee, inner.arguments(node.arguments) + closures)
  }

  private func macro(_ node: MacroExpansionExprSyntax) -> Expression.Kind {
    let closures = trailing(node.trailingClosure, node.additionalTrailingClosures)
    return .macro(node.macroName.name, arguments(node.arguments) + closures)
  }

  private func arguments(_ list: LabeledExprListSyntax) -> [Labeled<Expression>] {
    var inner = self
    inner.chainBase = nil
    return list.map { Labeled(label: $0.label?.label, value: inner.expression($0.expression)) }
  }

  private func trailing(
    _ first: ClosureExprSyntax?, _ others: MultipleTrailingClosureElementListSyntax
  ) -> [Labeled<Expression>] {
    guard let first else { return [] }

    let labeled = others.map { other in
      Labeled(label: other.label.label, value: expression(ExprSyntax(other.closure)))
    }
    return [Labeled(value: expression(ExprSyntax(first)), isTrailing: true)] + labeled
  }

  // MARK: Strings

  private func segments(_ node: StringLiteralExprSyntax) -> [Expression.Segment] {
    if let whole = node.representedLiteralValue { return [.text(whole)] }

    return node.segments.map { segment in
      switch segment {
      case .stringSegment(let text):
        // The parser resolves escapes only in a literal with no interpolations, so the segment is
        // put in a literal of its own.
        let alone = node.detached.with(\.segments, [.stringSegment(text.detached)])
        return .text(alone.representedLiteralValue ?? text.content.text)

      case .expressionSegment(let hole):
        let all = arguments(hole.expressions)
        let value = all.first?.value ?? Expression(.other, span(hole))
        value.formatting = Array(all.dropFirst())
        return .interpolation(value)

      @unknown default: return .interpolation(Expression(.other, span(segment)))
      }
    }
  }
}
