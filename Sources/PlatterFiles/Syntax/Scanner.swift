import PlatterCore

/// A cursor over a text, with what JSON and the files of translations share.
struct Scanner {
  private let bytes: [UInt8]
  private var index = 0
  private(set) var place: Place

  init(_ source: SourceText) {
    bytes = source.bytes
    place = source.start
  }

  var next: Unicode.Scalar? { index < bytes.count ? bytes[index].scalar : nil }

  mutating func advance() {
    guard index < bytes.count else { return }
    if bytes[index] == .lineFeed {
      place.line += 1
      place.column = 1
    } else if !UTF8.isContinuation(bytes[index]) {
      place.column += 1
    }
    index += 1
  }

  mutating func take(_ scalar: Unicode.Scalar) -> Bool {
    guard next == scalar else { return false }
    advance()
    return true
  }

  mutating func take(all text: String) -> Bool {
    guard bytes[index...].starts(with: text.utf8) else { return false }
    for _ in text.utf8 { advance() }
    return true
  }

  /// All up to one of the signs, or to the end.
  mutating func text(before signs: Unicode.Scalar...) -> String {
    let start = index
    while let scalar = next, !signs.contains(scalar) { advance() }
    return String(decoding: bytes[start..<index], as: UTF8.self)
  }

  /// All up to `end`, which is passed too.
  mutating func text(through end: String) throws(Failure) -> String {
    let start = index
    while !take(all: end) {
      guard next != nil else { throw expected(Names.quoted(end)) }
      advance()
    }
    return String(decoding: bytes[start..<index - end.utf8.count], as: UTF8.self)
  }

  /// A run of letters, digits and the given signs.
  mutating func word(with signs: String) -> String {
    let start = index
    while index < bytes.count,
      bytes[index].isLetter || bytes[index].isDigit || signs.utf8.contains(bytes[index])
    {
      advance()
    }
    return String(decoding: bytes[start..<index], as: UTF8.self)
  }

  /// Passes white space and comments.
  mutating func skipSpace() throws(Failure) {
    while index < bytes.count {
      if bytes[index].isBlank || bytes[index] == .lineFeed {
        advance()
      } else if isAt("/", "/") {
        while next != nil && next != "\n" { advance() }
      } else if isAt("/", "*") {
        let start = place
        for _ in 0..<2 { advance() }
        while next != nil && !isAt("*", "/") { advance() }
        guard take("*"), take("/") else {
          throw Failure("this comment is never closed", at: start.position)
        }
      } else {
        return
      }
    }
  }

  /// The string whose opening quote is next. JSON allows fewer escapes, and no line break.
  mutating func quoted(isJSON: Bool) throws(Failure) -> String {
    let opening = place
    advance()
    var text: [UInt8] = []
    var start = index
    while let scalar = next, !(isJSON && scalar == "\n") {
      guard scalar == "\"" || scalar == "\\" else {
        advance()
        continue
      }
      if scalar == "\"" {
        defer { advance() }
        return String(
          decoding: text.isEmpty ? bytes[start..<index] : text + bytes[start..<index], as: UTF8.self
        )
      }
      text += bytes[start..<index]
      if let escaped = try escape(isJSON: isJSON) { text += escaped.utf8 }
      start = index
    }
    throw Failure("this string is never closed", hint: "end it with \"", at: opening.position)
  }

  func expected(_ what: String, hint: String? = nil) -> Failure {
    let rest = String(decoding: bytes[index...].prefix(4), as: UTF8.self).unicodeScalars
    let found = rest.first.map { Names.quoted(String($0)) } ?? "the end of the file"
    return Failure("expected \(what), not \(found)", hint: hint, at: place.position)
  }

  private func isAt(_ first: Unicode.Scalar, _ second: Unicode.Scalar) -> Bool {
    next == first && index + 1 < bytes.count && bytes[index + 1].scalar == second
  }

  /// Nil when the backslash stands for nothing, and what follows is plain text.
  private mutating func escape(isJSON: Bool) throws(Failure) -> Unicode.Scalar? {
    let start = place
    advance()
    if take("u") || (!isJSON && take("U")) {
      var value = hexadecimal()
      if let high = value, high & 0xFC00 == 0xD800, take("\\"), take("u") || take("U"),
        let low = hexadecimal()
      {
        value = Unicode.Scalar(high: high, low: low)?.value
      }
      guard let scalar = value.flatMap(Unicode.Scalar.init) else {
        throw Failure(
          "this escape is not a whole character",
          hint: "write four hex digits, and both halves of a surrogate pair", at: start.position)
      }
      return scalar
    }
    let escapes: KeyValuePairs<Unicode.Scalar, Unicode.Scalar> = [
      "\"": "\"", "\\": "\\", "/": "/", "n": "\n", "t": "\t", "r": "\r", "b": "\u{8}", "f": "\u{C}",
    ]
    for (letter, meaning) in escapes where take(letter) { return meaning }
    guard isJSON else { return nil }
    throw Failure("unknown escape", hint: "write a backslash as \\\\", at: start.position)
  }

  private mutating func hexadecimal() -> UInt32? {
    var value: UInt32 = 0
    for _ in 0..<4 {
      guard let digit = next.flatMap({ Character($0).hexDigitValue }) else { return nil }
      value = value << 4 | UInt32(digit)
      advance()
    }
    return value
  }
}
