import PlatterAppMenus

/// The tokens of an Objective-C file after preprocessing, as the compiler would see them.
struct PreprocessedCode {
  /// A branch of an `#if` that would be built if more of the app's flags were set.
  struct HiddenBranch {
    var span: Span
    var flags: [String]
  }

  var tokens = TokenList([])
  /// In the order of the file.
  var hiddenBranches: [HiddenBranch] = []
  /// The macros that the file itself defines.
  var macros: [String: Macro] = [:]
  /// The first use of a macro that was past the limits.
  var overflow: Span?

  /// The hidden branches that start within some code.
  func hiddenBranches(in code: Span) -> ArraySlice<HiddenBranch> {
    let first = hiddenBranchStarts.firstIndex(after: code.range.lowerBound)
    return hiddenBranches[first...].prefix { code.contains($0.span) }
  }

  /// The offset at which each hidden branch starts, for a binary search.
  fileprivate var hiddenBranchStarts: [Int] = []
}

/// A C preprocessor for one Objective-C file. It decides each `#if`, and expands macros. It also
/// records the branches that are left out only because one of the app's flags is not set, so that
/// menus in them can be reported.
final class Preprocessor {
  /// An `#if` whose `#endif` is still to come.
  private struct Conditional {
    /// Whether the code around it is built.
    var isReached: Bool
    /// Whether its current branch is built.
    var isActive = false
    /// The condition of the branch that was chosen, once one has been.
    var chosen: [CToken]?
    /// The current branch, if flags hide it. Its end is not known yet.
    var hidden: PreprocessedCode.HiddenBranch?
  }

  private let file: SourceFile
  private let build: Build
  private let shared: SharedMacros?
  private lazy var visibleHeaders = shared?.headers.visible(from: file) ?? []

  private var code = PreprocessedCode()
  private var output: [CToken] = []
  private var expander: MacroExpander
  private var conditionals: [Conditional] = []
  private var undefined: Set<String> = []
  private var macrosFromHeaders: [String: Macro?] = [:]

  init(file: SourceFile, build: Build, shared: SharedMacros?) {
    self.file = file
    self.build = build
    self.shared = shared
    expander = MacroExpander(budget: ObjectiveCLimits.macroTokens(inFileOf: file.bytes.count))
  }

  func run(_ tokens: [CToken]) -> PreprocessedCode {
    var codeStart = 0
    for line in tokens.lines {
      guard let first = line.first, first.startsDirective else { continue }
      emit(tokens[codeStart..<line.startIndex])
      carryOut(line)
      codeStart = line.endIndex
    }
    emit(tokens[codeStart...])

    code.tokens = TokenList(output)
    code.overflow = expander.overflow.map { Span(file: file, range: $0) }
    return code
  }

  /// Whether the current line is built. Outside every `#if`, it is.
  private var isActive: Bool { conditionals.last?.isActive ?? true }

  private func emit(_ tokens: ArraySlice<CToken>) {
    if isActive { output += expander.expand(tokens, with: macro) }
  }

  private func carryOut(_ line: ArraySlice<CToken>) {
    guard let start = line.first?.range.lowerBound, let directive = line.dropFirst().first else {
      return
    }
    let operands = line.dropFirst(2)

    func syntheticToken(_ kind: CToken.Kind, _ text: String) -> CToken {
      CToken(kind: kind, text: text, range: directive.range)
    }
    // Every kind of branch is rewritten as an `#if` condition, such as `defined NAME` for `#ifdef`.
    let isDefined = [syntheticToken(.word, "defined")] + operands.prefix(1)

    if ["if", "ifdef", "ifndef"].contains(directive.text) {
      conditionals.append(Conditional(isReached: isActive))
    }
    switch directive.text {
    case "if", "elif": startBranch(when: Array(operands), at: start)
    case "ifdef", "elifdef": startBranch(when: isDefined, at: start)
    case "ifndef", "elifndef":
      startBranch(when: [syntheticToken(.symbol, "!")] + isDefined, at: start)
    case "else": startBranch(when: [syntheticToken(.number, "1")], at: start)
    case "endif": _ = endBranch(at: start)

    case "define" where isActive:
      guard let name = operands.first else { return }
      code.macros[name.text] = Macro(named: name, definition: operands.dropFirst())

    case "undef" where isActive:
      guard let name = operands.first else { return }
      code.macros[name.text] = nil
      undefined.insert(name.text)

    default: break
    }
  }

  // MARK: Macros

  private func macro(named name: String) -> Macro? {
    let found = code.macros[name] ?? macroFromHeader(named: name)
    // Some apps redefine `NSLocalizedString` to choose a language. It still looks up the key, so it
    // is not expanded.
    guard let found, FrameworkNames.localizingMacros[name] == nil else { return nil }
    return found
  }

  private func macroFromHeader(named name: String) -> Macro? {
    guard let definitions = shared?.definitions[name], !undefined.contains(name) else { return nil }
    if let known = macrosFromHeaders[name] { return known }

    // A header must not see its own macros ahead of time, or its `#ifndef` guard would hide it.
    let visible = definitions.first { $0.header !== file && visibleHeaders.contains($0.header) }
    macrosFromHeaders[name] = .some(visible?.macro)
    return visible?.macro
  }

  // MARK: Branches

  private func startBranch(when condition: [CToken], at offset: Int) {
    guard var conditional = endBranch(at: offset) else { return }
    defer { conditionals.append(conditional) }

    conditional.hidden = nil
    conditional.isActive = conditional.isReached && conditional.chosen == nil && holds(condition)
    if conditional.isActive {
      conditional.chosen = condition
    } else if conditional.isReached,
      let flags = flags(choosing: condition, over: conditional.chosen)
    {
      conditional.hidden = .init(span: Span(file: file, range: offset..<offset), flags: flags)
    }
  }

  /// Takes the innermost `#if` off the stack.
  private func endBranch(at offset: Int) -> Conditional? {
    guard let conditional = conditionals.popLast() else { return nil }

    if var hidden = conditional.hidden {
      hidden.span = Span(file: file, range: hidden.span.range.lowerBound..<offset)
      code.hiddenBranches.append(hidden)
      code.hiddenBranchStarts.append(hidden.span.range.lowerBound)
    }
    return conditional
  }

  /// The app's own flags that, if they were set, would select the branch with `condition` instead
  /// of the chosen one. It is nil if no flags would.
  private func flags(choosing condition: [CToken], over chosen: [CToken]?) -> [String]? {
    // Each `#elif` evaluates the chosen condition again, so that work is charged to the budget.
    guard expander.spend(chosen?.count ?? 0) else { return nil }

    let words = (condition + (chosen ?? [])).filter { $0.kind == .word }.map(\.text)
    // The words in `__has_include(<Kit/Kit.h>)` are a path, and not flags.
    guard !words.contains("__has_include") else { return nil }

    let names = words.filter { !SystemMacros.isReserved($0) && macro(named: $0) == nil }
    return build.flagsToTry(among: names).first { flags in
      let isEarlierChosen = chosen.map { holds($0, alsoDefining: flags) } ?? false
      return !isEarlierChosen && holds(condition, alsoDefining: flags)
    }
  }

  private func holds(_ condition: [CToken], alsoDefining flags: [String] = []) -> Bool {
    func lookUp(_ name: String) -> Macro? {
      if build.flags.contains(name) || flags.contains(name) { return Macro(value: 1) }
      return macro(named: name) ?? SystemMacros.value(of: name, on: build.platform).map(Macro.init)
    }

    let answered = answeringQueries(in: condition) { lookUp($0) != nil }
    var arithmetic = ConditionArithmetic(expander.expand(answered[...], with: lookUp))
    return arithmetic.value() != 0
  }

  /// Puts 1 or 0 in place of `defined(NAME)`, and of the compiler's checks such as
  /// `__has_feature(…)`.
  private func answeringQueries(in condition: [CToken], isDefined: (String) -> Bool) -> [CToken] {
    var rest = condition[...]
    var answered: [CToken] = []

    while let token = rest.popFirst() {
      guard token.is("defined") || token.text.hasPrefix("__has_") else {
        answered.append(token)
        continue
      }

      let isBracketed = rest.first?.is("(") ?? false
      let operand = isBracketed ? rest.dropFirst().prefix { !$0.is(")") } : rest.prefix(1)
      rest = rest[operand.endIndex...].dropFirst(isBracketed ? 1 : 0)

      let name = operand.first { $0.kind == .word }?.text ?? ""
      let answer = token.is("defined") ? isDefined(name) : build.canImport(name)
      answered.append(CToken(kind: .number, text: answer ? "1" : "0", range: token.range))
    }
    return answered
  }
}
