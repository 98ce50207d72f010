import SwiftSyntax

/// Lowers functions, accessors, closures and types, which means converting SwiftSyntax's nodes to
/// the smaller tree in `Tree.swift`.
extension Lowering {
  func function(
    _ node: some SyntaxProtocol, _ signature: FunctionSignatureSyntax, _ body: CodeBlockSyntax?
  ) -> Function {
    let function = function(node, running: body?.statements)
    function.result = signature.returnClause.map { type($0.type) }
    function.parameters = signature.parameterClause.parameters.map { parameter in
      Parameter(
        label: parameter.firstName.label,
        name: (parameter.secondName ?? parameter.firstName).name,
        type: type(parameter.type),
        defaultValue: parameter.defaultValue.map { expression($0.value) },
        isVariadic: parameter.ellipsis != nil,
        builder: parameter.attributes.builder)
    }
    return function
  }

  /// A property's getter, or nil if the property is stored.
  func getter(of binding: PatternBindingSyntax) -> Function? {
    switch binding.accessorBlock?.accessors {
    case .getter(let items): return function(binding, running: items)
    case .accessors(let list):
      let getter = list.first { $0.accessorSpecifier.text == "get" }
      return getter.map { function(binding, running: $0.body?.statements) }
    default: return nil
    }
  }

  /// A property's `set`, `willSet` and `didSet`.
  func setters(of binding: PatternBindingSyntax) -> [Function] {
    guard case .accessors(let list)? = binding.accessorBlock?.accessors else { return [] }

    let setters = list.filter { $0.accessorSpecifier.text != "get" }
    return setters.map { function($0, running: $0.body?.statements) }
  }

  private func function(_ node: some SyntaxProtocol, running items: CodeBlockItemListSyntax?)
    -> Function
  {
    guard let items else { return Function(span(node), body: nil) }

    let inner = inside(node)
    return Function(span(node)) { inner.statements(items) }
  }

  // MARK: Closures

  func closure(_ node: ClosureExprSyntax) -> Function {
    var inner = self
    inner.chainBase = nil
    inner.bindsNames = false

    let function = Function(span(node)) { [inner] in
      inner.captures(of: node) + inner.statements(node.statements)
    }
    function.result = node.signature?.returnClause.map { type($0.type) }

    switch node.signature?.parameterClause {
    case .simpleInput(let names):
      function.parameters = names.map { Parameter(name: $0.name.name) }
    case .parameterClause(let clause):
      function.parameters = clause.parameters.map { parameter in
        let name = parameter.secondName ?? parameter.firstName
        return Parameter(name: name.name, type: parameter.type.map(type))
      }
    default: break
    }
    return function
  }

  /// A capture such as `[title = item.title]` is a variable at the start of the closure.
  private func captures(of node: ClosureExprSyntax) -> [Statement] {
    guard let items = node.signature?.capture?.items else { return [] }

    return items.compactMap { item in
      guard let clause = item.initializer else { return nil }
      let name = Expression(.binding(item.name.name), span(item))
      return .variable(pattern: name, nil, expression(clause.value))
    }
  }

  // MARK: Types

  func type(_ node: TypeSyntax) -> TypeName {
    switch node.as(TypeSyntaxEnum.self) {
    case .identifierType(let node):
      return TypeName(name: node.name.name, arguments: types(in: node.genericArgumentClause))

    case .memberType(let node):
      let name = type(node.baseType).name + "." + node.name.name
      return TypeName(name: name, arguments: types(in: node.genericArgumentClause))

    case .optionalType(let node):
      var wrapped = type(node.wrappedType)
      wrapped.isOptional = true
      return wrapped

    case .implicitlyUnwrappedOptionalType(let node): return type(node.wrappedType)
    case .someOrAnyType(let node): return type(node.constraint)
    case .attributedType(let node): return type(node.baseType)
    case .metatypeType(let node): return type(node.baseType)
    case .arrayType(let node): return TypeName(name: "Array", arguments: [type(node.element)])

    case .dictionaryType(let node):
      return TypeName(name: "Dictionary", arguments: [type(node.key), type(node.value)])

    case .functionType(let node):
      return TypeName(name: "->", arguments: [type(node.returnClause.type)])

    case .tupleType(let node):
      let elements = node.elements.map { type($0.type) }
      if elements.count == 1 { return elements[0] }
      let labels = node.elements.map { $0.firstName?.label }
      return TypeName(name: "()", arguments: elements, labels: labels)

    default: return TypeName(name: "Any")
    }
  }

  private func types(in clause: GenericArgumentClauseSyntax?) -> [TypeName] {
    clause?.arguments.compactMap { $0.argument.as(TypeSyntax.self).map(type) } ?? []
  }
}
