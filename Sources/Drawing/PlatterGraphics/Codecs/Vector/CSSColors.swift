import PlatterCore

/// Rewrites the CSS in a user's SVG file, so that librsvg 2.54 can read it. Design tools export CSS
/// variables and newer colour functions, such as `oklch()`. librsvg knows neither, cannot be
/// extended, and would draw the affected shapes in black.
///
/// It works on the bytes of the whole file, as a value may stand in an attribute, in a `style` or
/// in a style sheet.
enum CSSColors {
  /// A call of a CSS function, such as `var(--ink, red)`.
  private struct Call {
    /// From the first letter of its name to its closing bracket.
    let range: Range<Int>
    let arguments: ArraySlice<UInt8>
  }

  private static let unreadableFunctions =
    CSSColorFunction.allCases.map(\.rawValue) + ["color-mix", "light-dark", "var"]
  private static let colorProperties = ["fill", "stroke", "color", "stop-color", "flood-color"]

  /// The longest chain of variables that is followed, where each one's value names the next.
  private static let deepestVariable = 4
  /// The most bytes that are read as one value. The limit keeps every search short, and keeps
  /// variables from multiplying a file's size.
  private static let longestValue = 200
  /// Variables are no longer filled in once the file has grown by this factor.
  private static let mostGrowth = 4

  /// The file with its variables filled in, and its newer colours written as `rgba()`.
  static func simplified(_ svg: [UInt8]) -> [UInt8] {
    var result = fillingVariables(in: svg)
    for function in CSSColorFunction.allCases {
      result = replacing(function.rawValue, in: result) { arguments in
        let words = arguments.split { $0.isSpace || $0 == UInt8(ascii: "/") }
        return function.rgba(arguments: words.map(text))
      }
    }
    return result
  }

  /// The text of the first colour that librsvg cannot read and that has no fallback.
  static func firstUnreadable(in svg: [UInt8]) -> String? {
    let unreadable = unreadableFunctions.flatMap { calls(of: $0, in: svg) }
    let lost = unreadable.filter { isOnlyValueOfColorProperty($0, in: svg) }
    let first = lost.min { $0.range.lowerBound < $1.range.lowerBound }
    return first.map { text(svg[$0.range]) }
  }

  /// Whether the call is the value of a colour property that has no fallback. A fallback is an
  /// earlier value for the same property, which design tools often write.
  private static func isOnlyValueOfColorProperty(_ call: Call, in svg: [UInt8]) -> Bool {
    let before = svg[..<call.range.lowerBound].suffix(longestValue)
    // The text since the enclosing tag or rule opened. Its last word is the call's property.
    let tagOrRule = before.split(omittingEmptySubsequences: false) { $0.isOne(of: "<{") }.last ?? []
    let words = tagOrRule.split { $0.isSpace || $0.isOne(of: #""':;="#) }

    guard let property = words.last, colorProperties.contains(text(property)) else { return false }
    return !words.dropLast().contains(property)
  }

  // MARK: Variables

  private static func fillingVariables(in svg: [UInt8]) -> [UInt8] {
    guard svg.offset(of: "var(") != nil else { return svg }
    let variables = variables(in: svg)

    var result = svg
    for _ in 0..<deepestVariable {
      if result.count > mostGrowth * svg.count { break }
      result = replacing("var", in: result) { arguments in
        let name = arguments.prefix { $0 != UInt8(ascii: ",") }
        let hasFallback = name.count < arguments.count
        let fallback = hasFallback ? text(arguments.dropFirst(name.count + 1)) : nil
        return variables[text(name)] ?? fallback
      }
    }
    return result
  }

  /// The first value of each `--name: value`, wherever it is declared.
  private static func variables(in svg: [UInt8]) -> [String: String] {
    var variables: [String: String] = [:]
    var next = 0
    while let start = svg.offset(of: "--", from: next) {
      // A declaration ends at a semicolon, or where its attribute, rule or tag ends.
      let declaration = svg[start...].prefix(longestValue).prefix { !$0.isOne(of: #""';}<>"#) }
      let name = declaration.prefix { !$0.isSpace && !$0.isOne(of: ":,()") }
      let rest = declaration[name.endIndex...].drop(while: \.isSpace)

      if rest.first == UInt8(ascii: ":"), variables[text(name)] == nil {
        variables[text(name)] = text(rest.dropFirst())
      }
      next = name.endIndex
    }
    return variables
  }

  // MARK: Calls

  /// Replaces each call of the function with what `value` makes of its arguments. If `value` gives
  /// nil, the call stays.
  private static func replacing(
    _ function: String, in svg: [UInt8], with value: (ArraySlice<UInt8>) -> String?
  ) -> [UInt8] {
    var result: [UInt8] = []
    var next = 0
    for call in calls(of: function, in: svg) {
      guard let value = value(call.arguments) else { continue }
      result += svg[next..<call.range.lowerBound] + value.utf8
      next = call.range.upperBound
    }

    let isUnchanged = next == 0
    return isUnchanged ? svg : result + svg[next...]
  }

  /// The outermost calls that stand as the values of attributes or properties, and not in plain
  /// text.
  private static func calls(of function: String, in svg: [UInt8]) -> [Call] {
    let opening = function + "("
    var calls: [Call] = []
    var next = 0
    while let start = svg.offset(of: opening, from: next) {
      next = start + opening.utf8.count

      let characterBefore = svg[..<start].suffix(longestValue).last { !$0.isSpace }
      // A value follows a quotation mark, a colon, an opening bracket or a comma.
      let startsValue = characterBefore?.isOne(of: #""':(,"#) == true
      guard startsValue, let closing = closingBracket(in: svg[next...].prefix(longestValue)) else {
        continue
      }
      calls.append(Call(range: start..<(closing + 1), arguments: svg[next..<closing]))
      next = closing + 1
    }
    return calls
  }

  /// The index of the matching closing bracket. `text` must start just after the opening bracket.
  private static func closingBracket(in text: ArraySlice<UInt8>) -> Int? {
    var depth = 1
    return text.firstIndex { byte in
      if byte == UInt8(ascii: "(") { depth += 1 }
      if byte == UInt8(ascii: ")") { depth -= 1 }
      return depth == 0
    }
  }

  /// The bytes as text, with single spaces between its words and none around them.
  private static func text(_ bytes: ArraySlice<UInt8>) -> String {
    let words = bytes.split(whereSeparator: \.isSpace)
    return words.map { String(decoding: $0, as: UTF8.self) }.joined(separator: " ")
  }
}

extension UInt8 {
  fileprivate func isOne(of characters: String) -> Bool { characters.utf8.contains(self) }
}
