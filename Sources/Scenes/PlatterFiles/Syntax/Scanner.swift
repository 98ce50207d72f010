import PlatterCore

/// A cursor that reads the tokens of JSON from a text, and keeps track of its line and column.
struct Scanner {
  private let bytes: [UInt8]
  private var index = 0
  private(set) var place: Place

  init(_ source: SourceText) {
    bytes = source.bytes
    place = source.start
  }

  /// The next byte, as a Unicode scalar so that it can be compared with a literal such as "{". Nil
  /// at the end.
  var next: Unicode.Scalar? { index < bytes.count ? bytes[index].scalar : nil }

  mutating func advance() {
    guard index < bytes.count else { return }
    place.advance(over: bytes[index])
    index += 1
  }

  /// Moves past this character if it is next, and returns whether it was.
  mutating func take(_ scalar: Unicode.Scalar) -> Bool {
    guard next == scalar else { return false }
    advance()
    return true
  }

  /// Reads a run of letters, digits and the characters in `punctuation`.
  mutating func word(with punctuation: String) -> String {
    func belongs(_ byte: UInt8) -> Bool {
      byte.isLetter || byte.isDigit || punctuation.utf8.contains(byte)
    }

    let start = index
    while index < bytes.count, belongs(bytes[index]) { advance() }
    return String(decoding: bytes[start..<index], as: UTF8.self)
  }

  /// Moves past white space and comments.
  mutating func skipSpace() throws(Failure) {
    while index < bytes.count {
      if bytes[index].isBlank || bytes[index] == .lineFeed {
        advance()
      } else if isAt("/", "/") {
        while next != nil && next != "\n" { advance() }
      } else if isAt("/", "*") {
        try skipBlockComment()
      } else {
        return
      }
    }
  }

  private mutating func skipBlockComment() throws(Failure) {
    let opening = place
    // Move past the `/*`.
    advance()
    advance()

    while next != nil && !isAt("*", "/") { advance() }
    guard take("*"), take("/") else {
      throw Failure("this comment is never closed", at: opening.position)
    }
  }

  /// Reads the string whose opening quote is next.
  mutating func quoted() throws(Failure) -> String {
    let opening = place
    advance()

    // The string so far is `upToLastEscape` (already decoded) and then the file's bytes from
    // `plainStart` on. Most strings have no escape, and are made straight from the file's bytes.
    var upToLastEscape: [UInt8] = []
    var plainStart = index
    while let scalar = next, scalar != "\n" {
      switch scalar {
      case "\"":
        let plain = bytes[plainStart..<index]
        advance()
        return String(
          decoding: upToLastEscape.isEmpty ? plain : upToLastEscape + plain, as: UTF8.self)
      case "\\":
        upToLastEscape += bytes[plainStart..<index]
        upToLastEscape += try escape().utf8
        plainStart = index
      default:
        advance()
      }
    }
    throw Failure("this string is never closed", hint: "end it with \"", at: opening.position)
  }

  /// An error that says that `what` was expected, and names the character that is next instead.
  func expected(_ what: String, hint: String? = nil) -> Failure {
    // A character has at most four bytes.
    let character = String(decoding: bytes[index...].prefix(4), as: UTF8.self).unicodeScalars.first
    let found = character.map { Names.quoted(String($0)) } ?? "the end of the file"
    return Failure("expected \(what), not \(found)", hint: hint, at: place.position)
  }

  private func isAt(_ first: Unicode.Scalar, _ second: Unicode.Scalar) -> Bool {
    next == first && index + 1 < bytes.count && bytes[index + 1].scalar == second
  }

  // MARK: Escapes

  /// Reads the escape whose backslash is next.
  private mutating func escape() throws(Failure) -> Unicode.Scalar {
    let start = place
    advance()

    if take("u") {
      guard let scalar = unicodeEscape() else {
        throw Failure(
          "this escape is not a whole character",
          hint: "write four hex digits, and both halves of a surrogate pair", at: start.position)
      }
      return scalar
    }

    let escapes: KeyValuePairs<Unicode.Scalar, Unicode.Scalar> = [
      "\"": "\"", "\\": "\\", "/": "/", "n": "\n", "t": "\t", "r": "\r", "b": "\u{8}", "f": "\u{C}",
    ]
    for (letter, meaning) in escapes {
      if take(letter) { return meaning }
    }
    throw Failure("unknown escape", hint: "write a backslash as \\\\", at: start.position)
  }

  /// Reads the digits after `\u`, and a second escape if the two are a surrogate pair.
  private mutating func unicodeEscape() -> Unicode.Scalar? {
    guard let first = fourHexDigits() else { return nil }
    guard UTF16.isLeadSurrogate(first) else { return Unicode.Scalar(first) }

    guard take("\\"), take("u"), let second = fourHexDigits() else { return nil }
    return Unicode.Scalar(high: first, low: second)
  }

  private mutating func fourHexDigits() -> UInt16? {
    var value: UInt16 = 0
    for _ in 0..<4 {
      guard let scalar = next, let digit = Character(scalar).hexDigitValue else { return nil }
      value = value << 4 | UInt16(digit)
      advance()
    }
    return value
  }
}

extension Unicode.Scalar {
  /// The character for the two halves of a UTF-16 surrogate pair. Nil if the two do not form a
  /// pair.
  init?(high: UInt16, low: UInt16) {
    guard UTF16.isLeadSurrogate(high), UTF16.isTrailSurrogate(low),
      let scalar = String(decoding: [high, low], as: UTF16.self).unicodeScalars.first
    else { return nil }
    self = scalar
  }
}
