/// A C preprocessor macro, as a `#define` gives it.
struct Macro {
  /// The names of the parameters, or nil for an object-like macro, which has no parentheses.
  var parameters: [String]?
  /// Whether its last parameter takes all the remaining arguments.
  var isVariadic = false
  var body: [CToken]

  init(value: Int) {
    body = [CToken(kind: .number, text: String(value), range: 0..<0)]
  }

  /// Reads what follows the name in a definition.
  init(named name: CToken, definition: ArraySlice<CToken>) {
    // With a space before it, a bracket starts the body and not a list of parameters.
    guard let first = definition.first, first.is("("),
      first.range.lowerBound == name.range.upperBound
    else {
      body = Array(definition)
      return
    }

    let list = definition.dropFirst().prefix { !$0.is(")") }
    parameters = list.split { $0.is(",") }.compactMap { parameter in
      parameter.first.map { $0.is("...") ? "__VA_ARGS__" : $0.text }
    }
    isVariadic = list.last?.is("...") ?? false
    body = Array(definition[list.endIndex...].dropFirst())
  }
}

/// Expands the macros in a list of tokens.
///
/// The tokens wait on a stack. A macro's body is pushed back on the stack, so that macros within it
/// are expanded in their turn. A marker goes below the body, and the same macro is not expanded
/// again until that marker is popped. This stops a macro that names itself.
///
/// Every token that is handled is charged to a budget. This stops a chain of macros whose expansion
/// grows exponentially.
struct MacroExpander {
  private enum Item {
    case token(CToken)
    case endOfMacro(String)
  }

  /// The first use of a macro that was past the limits.
  private(set) var overflow: Range<Int>?
  private var budget: Int
  private var expanding: Set<String> = []
  private var depth = 0

  init(budget: Int) { self.budget = budget }

  /// Charges other work on tokens to the budget, and returns whether any budget is left.
  mutating func spend(_ tokenCount: Int) -> Bool {
    budget -= tokenCount
    return budget > 0
  }

  mutating func expand(_ tokens: ArraySlice<CToken>, with lookUp: (String) -> Macro?) -> [CToken] {
    var stack = tokens.reversed().map(Item.token)
    var output: [CToken] = []

    while let token = pop(&stack) {
      guard token.kind == .word, let macro = lookUp(token.text), !expanding.contains(token.text),
        let body = replacement(for: token, macro, stack: &stack, lookUp: lookUp)
      else {
        output.append(token)
        continue
      }

      expanding.insert(token.text)
      stack.append(.endOfMacro(token.text))
      stack += body.reversed().map(Item.token)
    }
    return output
  }

  private mutating func pop(_ stack: inout [Item]) -> CToken? {
    while let item = stack.popLast() {
      switch item {
      case .token(let token): return token
      case .endOfMacro(let name): expanding.remove(name)
      }
    }
    return nil
  }

  /// The tokens that replace one use of a macro. It is nil if the use is past the limits, or if the
  /// macro takes arguments and is given none.
  private mutating func replacement(
    for name: CToken, _ macro: Macro, stack: inout [Item], lookUp: (String) -> Macro?
  ) -> [CToken]? {
    guard budget > 0, depth < ObjectiveCLimits.macroDepth else {
      overflow = overflow ?? name.range
      return nil
    }

    var arguments: [String: [CToken]] = [:]
    if let parameters = macro.parameters {
      guard let next = pop(&stack) else { return nil }
      guard next.is("(") else {
        stack.append(.token(next))
        return nil
      }

      let lists = takeArguments(from: &stack, most: macro.isVariadic ? parameters.count : .max)
      for (index, parameter) in parameters.enumerated() {
        arguments[parameter] = index < lists.count ? lists[index] : []
      }
      budget -= parameters.count
    }
    return substitute(arguments, in: macro.body, at: name.range, lookUp: lookUp)
  }

  /// Takes the tokens up to the closing bracket, split at the commas that are in no inner bracket.
  private mutating func takeArguments(from stack: inout [Item], most: Int) -> [[CToken]] {
    var lists: [[CToken]] = [[]]
    var openBrackets = 0

    while let token = pop(&stack) {
      budget -= 1
      if token.is(")"), openBrackets == 0 { break }
      if token.is("(") { openBrackets += 1 }
      if token.is(")") { openBrackets -= 1 }

      if token.is(","), openBrackets == 0, lists.count < most {
        lists.append([])
      } else {
        lists[lists.count - 1].append(token)
      }
    }
    return lists
  }

  /// A macro's body with its parameters replaced by `arguments`. `#name` turns an argument into a
  /// string, and `a ## b` pastes two tokens into one. Any other argument has its own macros
  /// expanded first.
  private mutating func substitute(
    _ arguments: [String: [CToken]], in body: [CToken], at use: Range<Int>,
    lookUp: (String) -> Macro?
  ) -> [CToken] {
    var result: [CToken] = []

    for (index, token) in body.enumerated() where !token.is("#") && !token.is("##") {
      guard budget > 0 else {
        overflow = overflow ?? use
        break
      }
      let isStringized = index > 0 && body[index - 1].is("#")
      let followsPaste = index > 0 && body[index - 1].is("##")
      let precedesPaste = index + 1 < body.count && body[index + 1].is("##")

      var part = [CToken(kind: token.kind, text: token.text, range: use)]
      if token.kind == .word, let argument = arguments[token.text] {
        if isStringized {
          part = [CToken(kind: .string, text: argument.map(\.text).joined(), range: use)]
        } else if followsPaste || precedesPaste {
          part = argument
        } else {
          depth += 1
          part = expand(argument[...], with: lookUp)
          depth -= 1
        }
        budget -= argument.count
      }

      // Stringizing and pasting make long tokens, so such a token is charged by its length.
      budget -= 1 + part.count
      if isStringized || followsPaste { budget -= part.first?.text.utf8.count ?? 0 }
      if followsPaste { paste(&part, to: &result) }
      result += part
    }
    return result
  }

  /// Joins the tokens on the two sides of a `##`.
  private func paste(_ part: inout [CToken], to result: inout [CToken]) {
    guard let last = result.last else { return }

    if last.is(",") {
      // In `, ##__VA_ARGS__` the comma goes if there are no arguments.
      if part.isEmpty { result.removeLast() }
    } else if !part.isEmpty {
      result[result.count - 1].text += part.removeFirst().text
    }
  }
}
