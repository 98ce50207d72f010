/// A token of C or Objective-C.
struct CToken {
  enum Kind {
    /// A name or a keyword. A keyword such as `@interface` includes its `@`.
    case word
    /// A number, or a character literal as its code.
    case number
    /// A string, with or without `@`. The token's text is its value.
    case string
    case symbol
  }

  var kind: Kind
  var text: String
  /// Its bytes in the file. A token that a macro has made gets the place where the macro is used.
  var range: Range<Int>
  /// Whether the token is the first of its line. Lines joined by a backslash count as one.
  var startsLine = false

  /// Whether it is this word or symbol, and not a string that spells it.
  func `is`(_ spelling: String) -> Bool { kind != .string && text == spelling }

  var startsDirective: Bool { startsLine && self.is("#") }

  /// The value of a number, whatever its base and its suffix.
  var value: Double? {
    let spelling = text.lowercased()
    let isHexadecimal = spelling.hasPrefix("0x")
    var digits = spelling[...]
    let suffixes = isHexadecimal ? "ul" : "ulf"
    while let last = digits.last, suffixes.contains(last) {
      digits.removeLast()
    }

    if digits.hasPrefix("0b") { return Int(digits.dropFirst(2), radix: 2).map(Double.init) }
    if digits.hasPrefix("0"), let octal = Int(digits, radix: 8) { return Double(octal) }
    return Double(digits).flatMap { $0.isFinite ? $0 : nil }
  }
}

/// Splits Objective-C into tokens. It never fails, as a byte that it does not know becomes a
/// symbol.
struct Lexer {
  private let bytes: [UInt8]
  private var index = 0
  private var startsLine = true

  private static let escapes: [Unicode.Scalar: Unicode.Scalar] = [
    "n": "\n", "r": "\r", "t": "\t", "a": "\u{7}", "b": "\u{8}", "e": "\u{1B}", "f": "\u{C}",
  ]

  /// With `directivesOnly`, the lines that do not start with `#` are left out.
  static func tokens(of file: SourceFile, directivesOnly: Bool = false) -> [CToken] {
    var lexer = Lexer(bytes: file.bytes)
    var tokens: [CToken] = []
    var isWanted = true

    while lexer.skipToToken() {
      if lexer.startsLine { isWanted = !directivesOnly || lexer.current == "#" }
      let start = lexer.index
      let kind = lexer.scanToken()
      if isWanted { tokens.append(lexer.token(kind, from: start)) }
      lexer.startsLine = false
    }
    return tokens
  }

  private var current: Unicode.Scalar { peek(0) }

  /// The byte at a distance from the current one, or zero past the end.
  private func peek(_ distance: Int) -> Unicode.Scalar {
    Unicode.Scalar(index + distance < bytes.count ? bytes[index + distance] : 0)
  }

  // MARK: Finding where tokens are

  /// Skips white space and comments, and returns whether a token follows.
  private mutating func skipToToken() -> Bool {
    while index < bytes.count {
      switch current {
      case "\n":
        startsLine = true
        index += 1
      case "\0"..." ": index += 1
      case "\\" where peek(1) == "\n": index += 2
      case "/" where peek(1) == "/":
        while index < bytes.count, current != "\n" { index += 1 }
      case "/" where peek(1) == "*":
        index += 2
        while index < bytes.count, current != "*" || peek(1) != "/" { index += 1 }
        index += 2
      default: return true
      }
    }
    return false
  }

  private mutating func scanToken() -> CToken.Kind {
    if current == "@", peek(1) == "\"" || peek(1).startsWord { index += 1 }

    if current == "\"" || current == "'" {
      let kind: CToken.Kind = current == "\"" ? .string : .number
      scanQuoted()
      return kind
    }
    if current.startsWord {
      while current.startsWord || current.isDigit { index += 1 }
      return .word
    }
    if current.isDigit || current == "." && peek(1).isDigit {
      scanNumber()
      return .number
    }

    if current == ".", peek(1) == ".", peek(2) == "." {
      index += 3
    } else {
      index += isAtPair ? 2 : 1
    }
    return .symbol
  }

  /// Whether a symbol of two characters starts here. `>>` does not count as one, because it also
  /// closes two lists of generic arguments.
  private var isAtPair: Bool {
    switch (current, peek(1)) {
    case ("-", ">"), ("+", "+"), ("-", "-"), ("<", "<"), ("&", "&"), ("|", "|"), ("#", "#"): true
    case (let first, "="): "<>=!+-*/%&|^".unicodeScalars.contains(first)
    default: false
    }
  }

  /// Moves past a quoted literal. An unclosed literal ends with its line, so that the apostrophe in
  /// a line such as `#pragma mark Don't` does no harm.
  private mutating func scanQuoted() {
    let quote = current
    index += 1
    while index < bytes.count, current != quote, current != "\n" {
      index += current == "\\" ? 2 : 1
    }
    index = min(index, bytes.count)
    if current == quote { index += 1 }
  }

  private mutating func scanNumber() {
    while current.startsWord || current.isDigit || current == "." {
      let hasSignedExponent = current == "e" && (peek(1) == "-" || peek(1) == "+")
      index += hasSignedExponent ? 2 : 1
    }
  }

  // MARK: Their text

  private func token(_ kind: CToken.Kind, from start: Int) -> CToken {
    let written = bytes[start..<index]

    let text: String
    if kind == .string {
      text = Self.value(ofQuoted: written.drop { $0 == UInt8(ascii: "@") })
    } else if written.first == UInt8(ascii: "'") {
      text = String(Self.value(ofQuoted: written).unicodeScalars.first?.value ?? 0)
    } else {
      text = String(decoding: written, as: UTF8.self)
    }
    return CToken(kind: kind, text: text, range: start..<index, startsLine: startsLine)
  }

  /// The text between two quotes, with its escapes resolved.
  private static func value(ofQuoted literal: ArraySlice<UInt8>) -> String {
    var rest = literal.dropFirst()
    var value: [UInt8] = []

    while let byte = rest.popFirst(), byte != literal.first {
      value += byte == UInt8(ascii: "\\") ? takeEscape(from: &rest) : [byte]
    }
    return String(decoding: value, as: UTF8.self)
  }

  /// The UTF-8 for the escape that follows a backslash.
  private static func takeEscape(from rest: inout ArraySlice<UInt8>) -> [UInt8] {
    func takeNumber(radix: Int, mostDigits: Int) -> UInt32 {
      let digits = rest.prefix(mostDigits).prefix { byte in
        guard let digit = Character(Unicode.Scalar(byte)).hexDigitValue else { return false }
        return digit < radix
      }
      rest = rest.dropFirst(digits.count)
      return UInt32(String(decoding: digits, as: UTF8.self), radix: radix) ?? 0
    }

    guard let first = rest.first else { return [] }
    let letter = Unicode.Scalar(first)
    if ("0"..."7").contains(letter) {
      return [UInt8(truncatingIfNeeded: takeNumber(radix: 8, mostDigits: 3))]
    }

    rest.removeFirst()
    switch letter {
    case "\n": return []
    case "x": return [UInt8(truncatingIfNeeded: takeNumber(radix: 16, mostDigits: 2))]
    case "u", "U":
      let code = takeNumber(radix: 16, mostDigits: letter == "u" ? 4 : 8)
      return Unicode.Scalar(code).map { Array($0.utf8) } ?? []
    default: return escapes[letter].map { Array($0.utf8) } ?? [first]
    }
  }
}

extension Unicode.Scalar {
  fileprivate var isDigit: Bool { self >= "0" && self <= "9" }

  fileprivate var startsWord: Bool {
    let isLetter = self >= "a" && self <= "z" || self >= "A" && self <= "Z"
    return isLetter || self == "_" || self == "$" || !isASCII
  }
}
