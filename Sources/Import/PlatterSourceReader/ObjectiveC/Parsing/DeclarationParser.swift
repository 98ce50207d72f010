import PlatterAppMenus

/// Lists what a file of Objective-C declares. Bodies are skipped here, and parsed when they are
/// first run. This file reads the top level: functions, constants and enumerations.
struct DeclarationParser {
  let source: ObjectiveCSource
  var cursor: TokenCursor
  var result: ObjectiveCOutline

  var file: SourceFile { source.file }

  static func outline(of source: ObjectiveCSource) -> ObjectiveCOutline {
    let code = source.preprocess()
    var parser = DeclarationParser(
      source: source,
      cursor: TokenCursor(code.tokens, in: source.file),
      result: ObjectiveCOutline(file: source.file))

    while !parser.cursor.isAtEnd { parser.parseTopLevel() }
    if source.file.isHeader { parser.addConstants(for: code.macros) }
    parser.reportWhatIsLeftOut(of: code)
    return parser.result
  }

  /// Reports the menu code that an `#if` hides, an unclosed bracket, and macros that were too large
  /// to expand.
  private mutating func reportWhatIsLeftOut(of code: PreprocessedCode) {
    for branch in code.hiddenBranches where MenuCode.changesMenu(branch.span, in: nil) {
      source.build.reportHiddenCode(at: branch.span, under: branch.flags)
    }

    if let index = code.tokens.firstUnclosed {
      result.outline.syntaxError = Span(file: file, range: code.tokens.tokens[index].range)
    }

    if let overflow = code.overflow, MenuCode.firstMenu(in: file.whole) != nil {
      source.build.report(
        Problem(
          "the macros of this file grow past the limit, so menus that use them may be wrong",
          hint: "from here on, macros are not expanded",
          at: overflow.place))
    }
  }

  /// Reads one declaration. If there is none, it skips at least one token.
  mutating func parseTopLevel() {
    let start = cursor.index
    let swiftName = cursor.skipAnnotations()
    let followsEnum = cursor.tokens(from: start).contains { $0.is("enum") }
    // These are `enum {`, `enum Name {` and `enum : Type {`.
    let startsPlainEnum =
      followsEnum && (cursor.isAt("{") || cursor.isAt("{", ahead: 1) || cursor.isAt(":"))

    if ["@interface", "@implementation", "@protocol"].contains(cursor.word) {
      parseClass(swiftName: swiftName)
    } else if startsPlainEnum {
      cursor.skip(upTo: "{", ";")
      parseEnumerators(of: nil)
    } else if cursor.isAtEnumMacro {
      parseEnumMacro()
    } else if cursor.take("typedef") {
      let isEnum = cursor.isAtEnumMacro || cursor.isAt("enum")
      // An enum is left for the next call, which starts after the `typedef`.
      if !isEnum { skipDeclaration() }
    } else if cursor.current?.kind == .string || cursor.isAt("namespace") {
      // What is inside `extern "C" {` or a C++ namespace is read as if it were outside.
      cursor.advance()
      if !cursor.isAt("{") { cursor.advance() }  // This is the namespace's name.
      cursor.advance()
    } else if !isAtClassSyntax {
      let isStatic = cursor.tokens(from: start).contains { $0.is("static") }
      parseFunctionOrVariables(from: start, isStatic: isStatic)
    }

    if cursor.index == start { cursor.advance() }
  }

  /// Whether a method or a keyword such as `@end` starts here.
  var isAtClassSyntax: Bool {
    let startsMethod = (cursor.isAt("-") || cursor.isAt("+")) && cursor.isAt("(", ahead: 1)
    return startsMethod || cursor.isAtObjectiveCKeyword
  }

  /// Skips a declaration that is not understood, and reports it if its braces hold menu code.
  mutating func skipDeclaration() {
    while !cursor.isAtEnd, !isAtClassSyntax, !cursor.take(";") {
      let start = cursor.index
      guard cursor.takeGroup("{") != nil else {
        cursor.skip()
        continue
      }

      if let menu = MenuCode.firstMenu(in: cursor.span(from: start)), !file.isHeader {
        source.reportUnparsed(menu)
      }
      return
    }
  }

  // MARK: Functions and variables

  private mutating func parseFunctionOrVariables(from start: Int, isStatic: Bool) {
    var ahead = cursor
    guard let type = ahead.takeType(), let first = ahead.takeDeclarator(of: type) else {
      // A macro from a dependency may stand here with no semicolon, so only the macro is skipped.
      if cursor.takeWord() != nil { cursor.takeGroup("(") } else { skipDeclaration() }
      return
    }
    let isPrivate = isStatic && !file.isHeader

    if let list = ahead.takeGroup("(") {
      cursor = ahead
      cursor.skipAnnotations()
      guard let body = cursor.takeGroup("{") else { return }

      let span = cursor.span(from: start)
      let function = makeFunction(span, parameters: list.parameters, result: first.type, body: body)
      let member = Member(first.name, .function(function), span)
      member.type = function.result
      addGlobal(member, isPrivate: isPrivate)
    } else if ahead.word != nil {
      // The first word was not the type, but some unknown macro before it.
      cursor.advance()
    } else {
      cursor = ahead
      parseVariables(first, base: type, from: start, isPrivate: isPrivate)
    }
  }

  /// Reads a declaration of global variables. A variable that starts with no value, or with nil, is
  /// not declared. The interpreter then treats it as a property of `self`, so a method that assigns
  /// to the variable can read the value back.
  private mutating func parseVariables(
    _ first: Declarator, base: CType, from start: Int, isPrivate: Bool
  ) {
    var next: Declarator? = first
    while let variable = next {
      if cursor.take("=") {
        let value = cursor.skip(upTo: ",", ";", "@end").remaining
        let startsWithNil = cursor.tokens(from: value.lowerBound).first?.is("nil") ?? false
        let isNil = value.count == 1 && startsWithNil

        let span = cursor.span(from: start)
        let initial = Function(span) { [source] in BodyParser(source, in: span).value(at: value) }
        let member = Member(variable.name, .stored(initial), span)
        member.type = variable.type.inSwift
        member.isConstant = variable.type.isConstant
        if !isNil { addGlobal(member, isPrivate: isPrivate) }
      }
      next = cursor.take(",") ? cursor.takeDeclarator(of: base) : nil
    }
    skipDeclaration()
  }

  /// Makes a function whose body is parsed when it is first run. If the function is a property's
  /// getter, `getter` is that property's name.
  mutating func makeFunction(
    _ span: Span, parameters: [Declarator], result type: CType, body: TokenCursor,
    getter: String? = nil
  ) -> Function {
    noteAssignments(in: body)

    let range = body.remaining
    let function = Function(span) { [source] in
      BodyParser(source, in: span, parameters: parameters, getter: getter).body(at: range)
    }
    function.parameters = parameters.map { Parameter(name: $0.name, type: $0.type.inSwift) }
    function.result = type.inSwift
    return function
  }

  /// Records the names that a body assigns to. The interpreter treats a property that nothing
  /// assigns to as a constant.
  private mutating func noteAssignments(in body: TokenCursor) {
    var rest = body
    while !rest.isAtEnd {
      guard let word = rest.takeWord() else {
        rest.advance()
        continue
      }

      if let sign = rest.symbol, Operators.assignments.contains(sign) {
        result.assignedNames.insert(word)
        result.assignedNames.insert(FrameworkNames.property(word.withoutUnderscore))
      } else if rest.isAt(":"), let property = MessageSelector(pieces: [word]).propertyThatItSets {
        result.assignedNames.insert(property)
      }
    }
  }

  private mutating func addGlobal(_ member: Member, isPrivate: Bool = false) {
    member.isStatic = true
    member.isPrivate = isPrivate
    result.outline.members.append(member)
    result.outline.declare(member, in: nil)
  }

  // MARK: Constants

  private mutating func addConstant(_ name: String, at span: Span, _ value: Function) {
    let member = Member(name, .stored(value), span)
    member.isStatic = true
    member.isConstant = true
    result.outline.declare(member, in: nil)
  }

  /// Declares a constant for each macro that is only a string, as Swift imports those.
  private mutating func addConstants(for macros: [String: Macro]) {
    for (name, macro) in macros where macro.parameters == nil && macro.body.count == 1 {
      let literal = macro.body[0]
      guard literal.kind == .string else { continue }

      let span = Span(file: file, range: literal.range)
      let value = Function(span) { [.return(Expression(.string([.text(literal.text)]), span))] }
      addConstant(name, at: span, value)
    }
  }

  /// Reads `NS_ENUM(NSInteger, Name) {…}`. Swift imports that as an enum, so it becomes one here.
  /// The members of `NS_OPTIONS` are bits, and stay numbers.
  private mutating func parseEnumMacro() {
    let isOptions = cursor.takeWord() == "NS_OPTIONS"
    let name = cursor.takeGroup("(")?.split(at: ",").last?.word
    parseEnumerators(of: isOptions ? nil : name)
  }

  private mutating func parseEnumerators(of typeName: String?) {
    guard let list = cursor.takeGroup("{") else { return }
    let entries = list.split(at: ",").filter { $0.word != nil }
    let caseNames = SwiftNaming.caseNames(for: entries.compactMap(\.word), in: typeName ?? "")

    // An entry without a value is one more than the entry before. So each value is the last
    // explicit one, kept as its range of tokens, plus the distance from that entry.
    var lastValue: Range<Int>?
    var distance = 0

    for (var entry, caseName) in zip(entries, caseNames) {
      let start = entry.index
      guard let name = entry.takeWord() else { continue }
      let span = entry.span(from: start)

      entry.skipAnnotations()
      if entry.take("=") {
        lastValue = entry.remaining
        distance = 0
      }
      let value = Function(span) { [source, lastValue, distance] in
        let code = TreeMaker(span: span)
        if let typeName { return [.return(code.member(caseName, of: code.name(typeName)))] }
        guard let lastValue else { return [.return(code.number(distance))] }
        return BodyParser(source, in: span).value(at: lastValue, plus: distance)
      }
      addConstant(name, at: span, value)
      distance += 1
    }

    guard let typeName else { return }
    let type = TypeDeclaration(typeName, .enum, in: file)
    type.cases = caseNames.map { TypeDeclaration.Case(name: $0, payload: []) }
    result.outline.types.append(type)
  }
}

extension ObjectiveCSource {
  func reportUnparsed(_ code: Span) {
    build.report(
      Problem(
        "Platter cannot parse this Objective-C, so a menu may be missing or lack rows",
        hint: "it reads neither C++ nor 'goto', nor macros from outside the app",
        at: code.place))
  }
}
