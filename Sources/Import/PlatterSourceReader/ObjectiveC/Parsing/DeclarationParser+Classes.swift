/// Parses Objective-C's classes, categories and protocols into the declarations that Swift would
/// have.
///
/// An `@interface` declares a class, and its `@implementation` and categories become extensions. A
/// method that takes nothing and returns something becomes a computed property, because Objective-C
/// does not distinguish `[item title]` from `item.title`.
extension DeclarationParser {
  /// A method's declaration, without its body.
  private struct Signature {
    var selector: MessageSelector
    var parameters: [Declarator]
    var result: CType
    var isStatic: Bool

    var isGetter: Bool { parameters.isEmpty && !result.isVoid && !isInitializer }
    var isInitializer: Bool { !isStatic && result.isObject && selector.startsWithInit }
  }

  mutating func parseClass(swiftName: String?) {
    guard let keyword = cursor.takeWord(), let name = cursor.takeWord() else { return }
    // `@protocol Name;` is only a forward declaration.
    if cursor.isAt(";") || cursor.isAt(",") { return }

    // Names in angle brackets are protocols, unless a superclass follows: then they are generics.
    var inherited = takeAngleList()
    if cursor.take(":") { inherited = cursor.takeWord().map { [$0] } ?? [] }
    let isCategory = cursor.takeGroup("(") != nil
    // A superclass may have two lists: its generic arguments, and then the protocols.
    inherited += takeAngleList() + takeAngleList()

    let kind: TypeDeclaration.Kind =
      switch keyword {
      case "@protocol": .protocol
      case "@interface" where !isCategory: .class
      default: .extension
      }
    let type = TypeDeclaration(CType.swiftName(ofClass: name), kind, in: file)
    type.inherited = inherited
    result.outline.types.append(type)

    if let swiftName, swiftName != name {
      result.outline.types.append(
        TypeDeclaration(swiftName, .alias(TypeName(name: name)), in: file))
    }
    if let variables = cursor.takeGroup("{") { addInstanceVariables(variables, to: type) }
    parseMembers(of: type)
  }

  private mutating func takeAngleList() -> [String] {
    guard cursor.take("<") else { return [] }

    var names: [String] = []
    while !cursor.isAtEnd, !isAtClassSyntax, !cursor.take(">") {
      if let name = cursor.takeWord() { names.append(name) } else { cursor.advance() }
    }
    return names
  }

  private mutating func parseMembers(of type: TypeDeclaration) {
    while !cursor.isAtEnd, !cursor.take("@end") {
      if cursor.isAt("-") || cursor.isAt("+") {
        parseMethod(of: type)
      } else if cursor.take("@property") {
        parseProperty(of: type)
      } else if cursor.take("@synthesize") || cursor.take("@dynamic") {
        skipDeclaration()
      } else if ["@interface", "@implementation"].contains(cursor.word) {
        return
      } else {
        // Functions and constants can stand between methods.
        parseTopLevel()
      }
    }
  }

  // MARK: Properties

  private mutating func addInstanceVariables(_ list: TokenCursor, to type: TypeDeclaration) {
    for var line in list.split(at: ";") {
      // Skip `@private` and the like.
      while line.isAtObjectiveCKeyword { line.advance() }
      addStorage(declaredIn: line, to: type)
    }
  }

  private mutating func parseProperty(of type: TypeDeclaration) {
    let attributes = cursor.takeGroup("(")?.split(at: ",") ?? []
    let line = cursor.skip(upTo: ";", "@end")

    for member in addStorage(declaredIn: line, to: type) {
      member.isStatic = attributes.contains { $0.isAt("class") }

      // With `getter=isOpen`, the property has a second name.
      let getterAttribute = attributes.first { $0.isAt("getter") }
      guard let getterName = getterAttribute?.peek(2)?.text, getterName != member.name else {
        continue
      }

      let code = TreeMaker(span: member.span)
      let value = code.member(member.name, of: code.name("self"))
      let getter = Member(getterName, .computed(code.function(returning: value)), member.span)
      getter.isStatic = member.isStatic
      result.outline.declare(getter, in: type)
    }
  }

  @discardableResult
  private mutating func addStorage(declaredIn line: TokenCursor, to type: TypeDeclaration)
    -> [Member]
  {
    var rest = line
    guard let base = rest.takeType() else { return [] }

    var members: [Member] = []
    while let variable = rest.takeDeclarator(of: base) {
      let name = variable.name.withoutUnderscore
      let member = Member(FrameworkNames.property(name), .stored(nil), rest.span(from: line.index))
      member.type = variable.type.inSwift
      members.append(member)
      result.outline.declare(member, in: type)

      let getter = MessageSelector(name: name)
      result.methods.append(
        .init(owner: type.name, selector: getter, result: variable.type, hasBody: false))
      guard rest.take(",") else { break }
    }
    return members
  }

  // MARK: Methods

  private mutating func parseMethod(of type: TypeDeclaration) {
    let start = cursor.index
    guard let signature = takeSignature() else { return skipDeclaration() }

    let swiftName = cursor.skipAnnotations().flatMap(SwiftName.init(spelling:))
    // An implementation may have a semicolon before its body.
    cursor.take(";")
    let body = cursor.takeGroup("{")
    let span = cursor.span(from: start)

    let keepsState = body.map { Self.keepsState(signature, body: $0) } ?? false
    if !signature.isInitializer {
      result.methods.append(
        .init(
          owner: type.name, selector: signature.selector, result: signature.result,
          hasBody: body != nil && !keepsState))
    }
    if let swiftName { addForwarder(swiftName, to: signature, in: type, at: span) }

    guard let body else {
      if type.kind == .protocol { addRequirement(signature, to: type, at: span) }
      return
    }

    let function = makeFunction(
      span, parameters: signature.parameters, result: signature.result, body: body,
      getter: signature.isGetter ? signature.selector.text : nil)
    let member = makeMember(signature, running: function)
    member.parent = type
    result.outline.members.append(member)
    result.outline.declare(keepsState ? storage(inPlaceOf: member) : member, in: type)

    for name in namesInSwift(of: signature, in: type) {
      addForwarder(name, to: signature, in: type, at: span)
    }
  }

  /// Whether a getter makes an object once and then keeps it, as for a singleton or a lazy list.
  /// The app goes on to change that object, so the getter's code does not show what it holds.
  private static func keepsState(_ signature: Signature, body: TokenCursor) -> Bool {
    guard signature.isGetter, signature.result.canHoldState else { return false }

    let isMadeOnce = body.holds("static") || body.holds("dispatch_once")
    return isMadeOnce || body.holds("_" + signature.selector.text, followedBy: "=")
  }

  /// A stored property to declare instead of a getter. It has no initial value, so the interpreter
  /// treats it as run-time data.
  private func storage(inPlaceOf getter: Member) -> Member {
    let member = Member(getter.name, .stored(nil), getter.span)
    member.isStatic = getter.isStatic
    member.type = getter.type
    // A class method such as `+ (id)shared` returns an instance of its own class.
    if getter.isStatic, getter.type?.name == "Any" { member.type = TypeName(name: "Self") }
    return member
  }

  private mutating func takeSignature() -> Signature? {
    let isStatic = cursor.isAt("+")
    cursor.advance()
    let result = cursor.takeBracketedType()
    guard let first = cursor.takeWord() else { return nil }

    var pieces: [String] = []
    var parameters: [Declarator] = []
    var piece = first
    while cursor.take(":") {
      let type = cursor.takeBracketedType()
      cursor.skipAnnotations()
      pieces.append(piece)
      parameters.append(Declarator(name: cursor.takeWord() ?? "_", type: type))

      if cursor.isAt("__unused") { cursor.advance() }
      // A piece may have no word before its colon, as the second of `moveTo::` has none.
      let nextWord = cursor.isAt(":", ahead: 1) ? cursor.takeWord() : nil
      piece = nextWord ?? ""
    }
    if cursor.take(",") { cursor.take("...") }

    let selector = pieces.isEmpty ? MessageSelector(name: first) : MessageSelector(pieces: pieces)
    return Signature(selector: selector, parameters: parameters, result: result, isStatic: isStatic)
  }

  private mutating func addRequirement(
    _ signature: Signature, to type: TypeDeclaration, at span: Span
  ) {
    let function = Function(span, body: nil)
    function.parameters = signature.parameters.map {
      Parameter(name: $0.name, type: $0.type.inSwift)
    }
    function.result = signature.result.inSwift
    result.outline.declare(makeMember(signature, running: function), in: type)
  }

  /// The name under which a method is declared, and under which Objective-C calls it.
  private func ownName(of signature: Signature) -> SwiftName {
    if signature.isInitializer { return signature.selector.asInitializer }
    if signature.isGetter { return SwiftName(property: signature.selector.text) }
    return FrameworkNames.method(signature.selector) ?? signature.selector.asWritten
  }

  private func makeMember(
    _ signature: Signature, running function: Function, named chosen: SwiftName? = nil
  ) -> Member {
    let name = chosen ?? ownName(of: signature)
    for (index, label) in zip(function.parameters.indices, name.labels ?? []) {
      function.parameters[index].label = label
    }

    let isInitializer = name.base == "init"
    if isInitializer { function.result = nil }

    let kind: Member.Kind = name.labels == nil ? .computed(function) : .function(function)
    let member = Member(name.base, kind, function.span)
    member.type = function.result
    member.isStatic = signature.isStatic && !isInitializer
    return member
  }

  // MARK: The names that Swift uses

  /// The other names by which the app's Swift code may call this method.
  private func namesInSwift(of signature: Signature, in type: TypeDeclaration) -> [SwiftName] {
    let selector = signature.selector
    if signature.isInitializer { return [] }
    if signature.isGetter { return [SwiftName(base: selector.text, labels: [])] }

    let returnsOwnType = ["instancetype", type.name].contains(signature.result.name)
    if signature.isStatic, returnsOwnType, let initializer = selector.asFactory(of: type.name) {
      return [initializer]
    }

    // Whether Swift drops a word depends on more than is known here, so both forms are offered.
    let split = selector.splitAtPreposition
    let pruned = SwiftNaming.omittingTypeNames(from: split, types: signature.parameters.map(\.type))
    return pruned == split ? [split] : [split, pruned]
  }

  /// Declares a second name for a method, as a function that passes its arguments on.
  private mutating func addForwarder(
    _ name: SwiftName, to signature: Signature, in type: TypeDeclaration, at span: Span
  ) {
    let target = ownName(of: signature)
    let labelCount = name.labels?.count ?? 0
    guard name != target, labelCount == signature.parameters.count else { return }

    let function = Function(span) { [typeName = type.name] in
      let code = TreeMaker(span: span)
      let receiver = code.name(signature.isStatic ? typeName : "self")
      let arguments = signature.parameters.map { code.name($0.name) }
      let call = code.send(target, to: receiver, arguments)
      return [signature.isInitializer ? .expression(call) : .return(call)]
    }
    function.parameters = signature.parameters.map {
      Parameter(name: $0.name, type: $0.type.inSwift)
    }
    function.result = signature.result.inSwift

    let member = makeMember(signature, running: function, named: name)
    // A getter's second name must be visible to Objective-C too. If another class has a `void`
    // method named `title`, then `[item title]` is parsed as a call and not as a property.
    member.isOnlyForSwift = !signature.isGetter
    result.outline.declare(member, in: type)
  }
}
