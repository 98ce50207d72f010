import PlatterAppMenus

/// The C macros that the compiler and Apple's headers define, as far as an `#if` in Objective-C
/// tests them.
enum SystemMacros {
  /// Later than any real system, so that code is always read in its newest form.
  private static let newestVersion = 99_999_999

  private static let everywhere: Set = [
    "__APPLE__", "__OBJC__", "__OBJC2__", "__clang__", "__LP64__", "__arm64__", "TARGET_OS_MAC",
    "TARGET_CPU_ARM64", "YES", "true",
  ]

  static func value(of name: String, on platform: AppMenus.Platform) -> Int? {
    let targets = platform == .ios ? ["TARGET_OS_IPHONE", "TARGET_OS_IOS"] : ["TARGET_OS_OSX"]
    if everywhere.contains(name) || targets.contains(name) { return 1 }
    if name.hasPrefix("TARGET_OS_") { return 0 }

    // Code compares a release, such as `__IPHONE_17_0`, with a limit of the build, such as
    // `__IPHONE_OS_VERSION_MAX_ALLOWED`. The limit must be the higher of the two.
    let releasePrefixes = platform == .ios ? ["__IPHONE_"] : ["__MAC_", "MAC_OS_"]
    guard releasePrefixes.contains(where: name.hasPrefix) else { return nil }
    let isLimit = name.hasSuffix("_MAX_ALLOWED") || name.hasSuffix("_MIN_REQUIRED")
    return isLimit ? newestVersion : 1
  }

  /// Whether a name belongs to the system, and so cannot be one of the app's flags.
  static func isReserved(_ name: String) -> Bool {
    name == "defined" || everywhere.contains(name)
      || ["_", "TARGET_", "MAC_OS_", "NS_"].contains(where: name.hasPrefix)
  }
}

/// Evaluates the condition of an `#if`, after its macros have been expanded. As in C, any name that
/// is left counts as 0.
struct ConditionArithmetic {
  private var rest: ArraySlice<CToken>
  private var depth = 0

  init(_ tokens: [CToken]) { rest = tokens[...] }

  /// Evaluates by precedence climbing. It stops at an operator whose precedence is `least` or
  /// lower.
  mutating func value(bindingTighterThan least: Int = 0) -> Double {
    var left = operand()
    while let sign = rest.first?.text, let precedence = Operators.precedence[sign],
      precedence > least
    {
      rest.removeFirst()
      left = Self.apply(sign, left, value(bindingTighterThan: precedence))
    }
    return left
  }

  private mutating func operand() -> Double {
    guard let token = rest.popFirst(), depth < ReaderLimits.expression else { return 0 }
    depth += 1
    defer { depth -= 1 }

    if token.is("!") { return operand() == 0 ? 1 : 0 }
    if token.is("-") { return -operand() }
    if token.is("(") {
      defer { rest = rest.dropFirst() }
      return value()
    }
    return token.kind == .number ? token.value ?? 0 : 0
  }

  /// The operators that C has only for integers. Dividing by 0 is an error in C, and gives 0 here.
  private static func applyToIntegers(_ sign: String, _ left: Int32, _ right: Int32) -> Int32 {
    switch sign {
    case "|": left | right
    case "&": left & right
    case "^": left ^ right
    case "<<": left << right
    case "/" where right != 0: left.dividedReportingOverflow(by: right).partialValue
    case "%" where right != 0: left.remainderReportingOverflow(dividingBy: right).partialValue
    default: 0
    }
  }

  private static func apply(_ sign: String, _ left: Double, _ right: Double) -> Double {
    func number(_ isTrue: Bool) -> Double { isTrue ? 1 : 0 }

    return switch sign {
    case "||": number(left != 0 || right != 0)
    case "&&": number(left != 0 && right != 0)
    case "==": number(left == right)
    case "!=": number(left != right)
    case "<": number(left < right)
    case ">": number(left > right)
    case "<=": number(left <= right)
    case ">=": number(left >= right)
    case "+": left + right
    case "-": left - right
    case "*": left * right
    default: Double(applyToIntegers(sign, Int32(exactly: left) ?? 0, Int32(exactly: right) ?? 0))
    }
  }
}

/// The operators of C.
enum Operators {
  static let assignments: Set = ["=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^="]

  /// For each operator between two values, how tightly it binds, from 1.
  static let precedence: [String: Int] = {
    let loosestFirst = [
      ["||"], ["&&"], ["|"], ["^"], ["&"], ["==", "!="], ["<", ">", "<=", ">="], ["<<", ">>"],
      ["+", "-"], ["*", "/", "%"],
    ]
    var precedence: [String: Int] = [:]
    for (index, signs) in loosestFirst.enumerated() {
      for sign in signs { precedence[sign] = index + 1 }
    }
    return precedence
  }()
}
