/// The tokens of an Objective-C file, with the brackets paired so that a whole group can be skipped
/// in one step.
struct TokenList {
  let tokens: [CToken]
  /// For the index of each opening bracket that is closed, the index of the closing one.
  private(set) var closers: [Int: Int] = [:]
  /// The index of the first opening bracket that is never closed.
  private(set) var firstUnclosed: Int?

  private static let openers = [")": "(", "]": "[", "}": "{"]

  init(_ tokens: [CToken]) {
    self.tokens = tokens
    var open: [Int] = []

    for (index, token) in tokens.enumerated() {
      if token.opensGroup {
        open.append(index)
      } else if token.is("@end") {
        // No bracket reaches past the end of a class, which keeps a mistake from spreading.
        firstUnclosed = firstUnclosed ?? open.first
        open = []
      } else if token.kind == .symbol, let opener = Self.openers[token.text] {
        // A brace also ends the other brackets that were left open inside it.
        while token.is("}"), let last = open.last, !tokens[last].is("{") {
          firstUnclosed = firstUnclosed ?? last
          open.removeLast()
        }
        if let last = open.last, tokens[last].is(opener) { closers[open.removeLast()] = index }
      }
    }
    firstUnclosed = firstUnclosed ?? open.first
  }
}

extension CToken {
  var opensGroup: Bool { kind == .symbol && (text == "(" || text == "[" || text == "{") }
}

/// A position in a stretch of tokens. To look ahead, a parser works on a copy.
struct TokenCursor {
  private let list: TokenList
  private let file: SourceFile
  private let end: Int
  private(set) var index: Int

  init(_ list: TokenList, in file: SourceFile, range: Range<Int>? = nil) {
    self.list = list
    self.file = file
    index = range?.lowerBound ?? 0
    end = range?.upperBound ?? list.tokens.count
  }

  var isAtEnd: Bool { index >= end }
  var current: CToken? { peek(0) }
  /// The positions of the tokens that are left.
  var remaining: Range<Int> { index..<end }

  func peek(_ distance: Int) -> CToken? {
    index + distance < end ? list.tokens[index + distance] : nil
  }

  func isAt(_ spelling: String, ahead distance: Int = 0) -> Bool {
    index + distance < end && list.tokens[index + distance].is(spelling)
  }

  /// The current token's text, if it is a word.
  var word: String? { current.flatMap { $0.kind == .word ? $0.text : nil } }

  /// Whether the current token is a keyword such as `@end` or `@private`.
  var isAtObjectiveCKeyword: Bool { word?.hasPrefix("@") ?? false }

  /// The current token's text, if it is a symbol.
  var symbol: String? { current.flatMap { $0.kind == .symbol ? $0.text : nil } }

  /// Whether a word stands anywhere in what is left, at any depth of brackets.
  func holds(_ word: String, followedBy next: String? = nil) -> Bool {
    (0..<remaining.count).contains { distance in
      guard isAt(word, ahead: distance) else { return false }
      guard let next else { return true }
      return isAt(next, ahead: distance + 1)
    }
  }

  // MARK: Moving on

  mutating func advance(by count: Int = 1) { index = min(index + count, end) }

  /// Moves past the current token if it has this spelling, and returns whether it did so.
  @discardableResult mutating func take(_ spelling: String) -> Bool {
    guard isAt(spelling) else { return false }
    advance()
    return true
  }

  mutating func takeWord() -> String? {
    guard let word else { return nil }
    advance()
    return word
  }

  /// Moves past a group in this kind of bracket, and returns a cursor over its inside.
  @discardableResult mutating func takeGroup(_ opener: String) -> TokenCursor? {
    guard isAt(opener), let closer = list.closers[index], closer < end else { return nil }

    let inside = TokenCursor(list, in: file, range: index + 1..<closer)
    index = closer + 1
    return inside
  }

  /// Skips one token, or a whole group in brackets.
  mutating func skip() {
    if let symbol, takeGroup(symbol) != nil { return }
    advance()
  }

  /// Skips tokens and groups up to one of these, and returns a cursor over what it has skipped.
  @discardableResult mutating func skip(upTo spellings: String...) -> TokenCursor {
    let start = index
    while !isAtEnd, !spellings.contains(where: { isAt($0) }) { skip() }
    return TokenCursor(list, in: file, range: start..<index)
  }

  /// Splits what is left at each separator that is outside all brackets.
  func split(at separator: String) -> [TokenCursor] {
    var rest = self
    var parts: [TokenCursor] = []
    while !rest.isAtEnd {
      parts.append(rest.skip(upTo: separator))
      rest.advance()
    }
    return parts
  }

  // MARK: Looking back

  func tokens(from start: Int) -> ArraySlice<CToken> { list.tokens[start..<max(start, index)] }

  /// The code from an earlier position up to this one.
  func span(from start: Int) -> Span {
    let passed = tokens(from: start)
    guard let first = passed.first, let last = passed.last else {
      let offset = current?.range.lowerBound ?? list.tokens[..<index].last?.range.upperBound ?? 0
      return Span(file: file, range: offset..<offset)
    }

    // A macro can put its arguments in any order.
    let lower = min(first.range.lowerBound, last.range.lowerBound)
    let upper = max(first.range.upperBound, last.range.upperBound)
    return Span(file: file, range: lower..<upper)
  }
}
