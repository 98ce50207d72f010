import SwiftParser
import SwiftSyntax

/// Parses one of an app's Swift files and lists its declarations. A function's body is lowered,
/// which means converted to the interpreter's tree, only when it is first run.
struct SwiftOutliner {
  private var outline = Outline()
  private let lowering: Lowering

  static func outline(of file: SourceFile, for build: Build) -> Outline {
    let tree = file.bytes.withUnsafeBufferPointer { source in
      Parser.parse(source: source, maximumNestingLevel: ReaderLimits.expression)
    }

    var outliner = SwiftOutliner(lowering: Lowering(file: file, build: build))
    outliner.add(tree.statements, to: nil)
    if tree.hasError {
      outliner.outline.syntaxError = outliner.lowering.span(firstError(in: Syntax(tree)))
    }
    return outliner.outline
  }

  /// The innermost node that holds the tree's first syntax error.
  private static func firstError(in tree: Syntax) -> Syntax {
    var node = tree
    while !node.is(UnexpectedNodesSyntax.self) {
      let faulty = node.children(viewMode: .all).first { child in
        child.hasError || child.is(UnexpectedNodesSyntax.self)
      }
      guard let faulty else { break }
      node = faulty
    }
    return node
  }

  private mutating func add(_ items: CodeBlockItemListSyntax, to parent: TypeDeclaration?) {
    for item in items {
      if let declaration = item.item.as(DeclSyntax.self) {
        add(declaration, to: parent)
      } else if !item.item.is(MacroExpansionExprSyntax.self) {
        lowering.reportMenu(in: item, whichIs: "a statement at the top of a file")
      }
    }
  }

  private mutating func add(_ items: MemberBlockItemListSyntax, to parent: TypeDeclaration?) {
    for item in items { add(item.decl, to: parent) }
  }

  private mutating func add(_ node: DeclSyntax, to parent: TypeDeclaration?) {
    switch node.as(DeclSyntaxEnum.self) {
    case .structDecl(let node): addType(node, node.name.name, .struct, to: parent)
    case .classDecl(let node): addType(node, node.name.name, .class, to: parent)
    case .actorDecl(let node): addType(node, node.name.name, .class, to: parent)
    case .enumDecl(let node): addType(node, node.name.name, .enum, to: parent)
    case .protocolDecl(let node): addType(node, node.name.name, .protocol, to: parent)

    case .extensionDecl(let node):
      addType(node, lowering.type(node.extendedType).name, .extension, to: nil)

    case .typeAliasDecl(let node):
      let target = lowering.type(node.initializer.value)
      declareType(node.name.name, .alias(target), node, node.modifiers, in: parent)

    case .functionDecl(let node):
      let function = lowering.function(node, node.signature, node.body)
      function.isMutating = node.modifiers.has("mutating")
      let member = Member(node.name.name, .function(function), function.span)
      add(member, node.attributes, node.modifiers, to: parent)

    case .initializerDecl(let node):
      let function = lowering.function(node, node.signature, node.body)
      let member = Member("init", .function(function), function.span)
      add(member, node.attributes, node.modifiers, to: parent)

    case .variableDecl(let node):
      for binding in node.bindings { addProperty(binding, of: node, to: parent) }

    case .enumCaseDecl(let node): parent?.cases += node.elements.map(enumCase)

    case .subscriptDecl(let node): lowering.reportMenu(in: node, whichIs: "a subscript")

    case .ifConfigDecl(let node):
      switch lowering.activeClause(node) {
      case .decls(let items): add(items, to: parent)
      case .statements(let items): add(items, to: parent)
      default: break
      }

    default: break
    }
  }

  // MARK: Types

  private mutating func addType(
    _ node: some DeclGroupSyntax, _ name: String, _ kind: TypeDeclaration.Kind,
    to parent: TypeDeclaration?
  ) {
    let inherited = node.inheritanceClause?.inheritedTypes.map { lowering.type($0.type).name } ?? []
    // A preview's menus are not the app's.
    guard !inherited.contains("PreviewProvider") else { return }

    let type = declareType(name, kind, node, node.modifiers, in: parent)
    type.inherited = inherited
    add(node.memberBlock.members, to: type)

    // `@objc(Name)` gives the type a second name, which is declared as an alias.
    if let otherName = node.attributes.objectiveCName, otherName != type.name {
      let target = TypeName(name: type.name)
      outline.types.append(TypeDeclaration(otherName, .alias(target), in: lowering.file))
    }
  }

  @discardableResult
  private mutating func declareType(
    _ name: String, _ kind: TypeDeclaration.Kind, _ node: some SyntaxProtocol,
    _ modifiers: DeclModifierListSyntax, in parent: TypeDeclaration?
  ) -> TypeDeclaration {
    let fullName = parent.map { $0.name + "." + name } ?? name
    let type = TypeDeclaration(fullName, kind, in: lowering.file)
    type.parent = parent
    type.isPrivate = modifiers.isPrivate
    outline.types.append(type)

    if let parent {
      let member = Member(name, .type(type), lowering.span(node))
      member.isStatic = true
      outline.declare(member, in: parent)
    }
    return type
  }

  private func enumCase(_ element: EnumCaseElementSyntax) -> TypeDeclaration.Case {
    let payload = element.parameterClause?.parameters.map { parameter in
      let label = parameter.firstName?.label
      return Parameter(
        label: label,
        name: label ?? element.name.name,
        type: lowering.type(parameter.type),
        defaultValue: parameter.defaultValue.map { lowering.expression($0.value) })
    }
    let rawValue = element.rawValue.map { lowering.expression($0.value) }
    return TypeDeclaration.Case(name: element.name.name, payload: payload ?? [], rawValue: rawValue)
  }

  // MARK: Members

  private mutating func addProperty(
    _ binding: PatternBindingSyntax, of node: VariableDeclSyntax, to parent: TypeDeclaration?
  ) {
    guard let name = binding.pattern.as(IdentifierPatternSyntax.self)?.identifier.name else {
      return
    }
    let type = binding.typeAnnotation.map { lowering.type($0.type) }

    let member = property(named: name, binding)
    member.function?.result = type
    member.isConstant = node.bindingSpecifier.tokenKind == .keyword(.let)
    add(member, node.attributes, node.modifiers, to: parent)
    member.type = type ?? environmentType(node.attributes)
    if member.isStored, !member.isStatic { parent?.storedProperties.append(member) }

    // Nothing calls a setter or an observer by name, but one may make a menu.
    for function in lowering.setters(of: binding) {
      let setter = Member(name, .function(function), function.span)
      setter.parent = parent
      setter.isStatic = member.isStatic
      outline.members.append(setter)
    }
  }

  private func property(named name: String, _ binding: PatternBindingSyntax) -> Member {
    let whole = lowering.span(binding)
    if let getter = lowering.getter(of: binding) { return Member(name, .computed(getter), whole) }
    guard let clause = binding.initializer else { return Member(name, .stored(nil), whole) }

    let inner = lowering.inside(binding)
    let initial = Function(whole) { [.return(inner.expression(clause.value))] }

    // Observers are members of their own, so the property ends with its initial value.
    let range = whole.range.lowerBound..<lowering.span(clause).range.upperBound
    return Member(name, .stored(initial), Span(file: whole.file, range: range))
  }

  private mutating func add(
    _ member: Member, _ attributes: AttributeListSyntax, _ modifiers: DeclModifierListSyntax,
    to parent: TypeDeclaration?
  ) {
    let isInPrivateExtension = parent.map { $0.kind == .extension && $0.isPrivate } ?? false

    member.type = member.function?.result
    member.attributes = attributes.names
    member.customSelector = attributes.objectiveCName
    member.isStatic = parent == nil || modifiers.has("static") || modifiers.has("class")
    member.isPrivate = modifiers.isPrivate || isInPrivateExtension
    member.isLazy = modifiers.has("lazy")
    if !member.isStored { member.function?.builder = member.builder }

    outline.members.append(member)
    outline.declare(member, in: parent)
  }

  /// The type that an attribute gives a property. It is `Model` for `@Environment(Model.self)`.
  private func environmentType(_ attributes: AttributeListSyntax) -> TypeName? {
    guard case .argumentList(let list)? = attributes.first?.as(AttributeSyntax.self)?.arguments,
      let access = list.first?.expression.as(MemberAccessExprSyntax.self),
      access.declName.baseName.text == "self",
      let base = access.base
    else { return nil }
    return TypeName(name: base.trimmedDescription)
  }
}

extension TokenSyntax {
  /// Its text, without the backticks around a reserved word.
  var name: String { text.hasPrefix("`") ? String(text.dropFirst().dropLast()) : text }

  /// Its text as the label of an argument, or nil for `_`.
  var label: String? { tokenKind == .wildcard ? nil : name }
}

extension AttributeListSyntax {
  /// The names of the attributes, without generic arguments.
  var names: [String] {
    compactMap { element in
      let written = element.as(AttributeSyntax.self)?.attributeName.trimmedDescription
      return written.map { name in String(name.prefix { $0 != "<" }) }
    }
  }

  /// The result builder among them, which is known by its name.
  var builder: String? { names.first { $0.hasSuffix("Builder") } }

  /// The name in `@objc(name)`.
  fileprivate var objectiveCName: String? {
    for case .attribute(let attribute) in self {
      if case .objCName(let pieces)? = attribute.arguments { return pieces.trimmedDescription }
    }
    return nil
  }
}

extension DeclModifierListSyntax {
  /// Whether it has the modifier with nothing in brackets, so `private(set)` is not `private`.
  fileprivate func has(_ name: String) -> Bool {
    contains { $0.name.text == name && $0.detail == nil }
  }

  fileprivate var isPrivate: Bool { has("private") || has("fileprivate") }
}
