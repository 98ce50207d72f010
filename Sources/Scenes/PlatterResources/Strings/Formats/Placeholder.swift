import PlatterCore

/// One `%…` of a format as Apple's platforms write them:
/// `%[position$][(name)][flags][width][.precision][length]conversion`, or
/// `%[position$]#@variable@`.
struct Placeholder {
  /// A width or a precision.
  enum Size {
    case fixed(Int)
    /// The size is the value of an argument: the next argument for `*` (nil), or the argument at a
    /// given index for `*2$`.
    case argument(Int?)
  }

  /// The placeholder's text, as it stands in the format.
  private(set) var written = ""
  /// The index of its argument, if it names one. A format counts from 1, so `%2$@` has the index 1.
  private(set) var position: Int?
  /// The name in `%(name)@`.
  private(set) var name: String?
  /// The name in `%#@name@`.
  private(set) var variable: String?
  private(set) var width: Size?
  private(set) var precision: Size?
  /// Whether this is surely meant as a placeholder. False where a percent sign could be prose or
  /// part of an address, as in `a%20file`.
  private(set) var isCertain = true
  private var flags = ""
  /// C's length modifier, such as the `ll` of `%lld`.
  private var length = ""
  /// The final character, which gives the type of the argument, such as the `d` of `%lld`.
  private var conversion: Unicode.Scalar = "@"

  private static let longestName = 200
  /// The greatest width or precision.
  static let largestSize = 999

  // These are the letters that can end a placeholder.
  private static let wholeConversions = "dDiuUxXoO"
  private static let fractionConversions = "fFeEgGaA"
  private static let allConversions = wholeConversions + fractionConversions + "@cCsSp"

  var isFraction: Bool { conversion.isOne(of: Self.fractionConversions) }
  var isNumber: Bool { isFraction || conversion.isOne(of: Self.wholeConversions) }

  // MARK: Reading

  /// One part of a format: a run of literal text, or a placeholder.
  enum Piece {
    case words(String)
    case placeholder(Placeholder)
  }

  static func pieces(of format: String) throws(Failure) -> [Piece] {
    guard format.utf8.contains(UInt8(ascii: "%")) else { return [.words(format)] }

    var pieces: [Piece] = []
    var placeholderCount = 0
    var words = String.UnicodeScalarView()

    var rest = format.unicodeScalars[...]
    while let scalar = rest.popFirst() {
      if scalar == "%", rest.first == "%" {
        words.append(rest.removeFirst())
      } else if scalar == "%",
        let found = Placeholder(&rest, afterDigit: words.last?.isDigit == true)
      {
        pieces += [.words(String(words)), .placeholder(found)]
        words.removeAll()
        placeholderCount += 1
        guard placeholderCount <= Limits.arguments else { throw tooMany(in: format) }
      } else {
        words.append(scalar)
      }
    }
    return pieces + [.words(String(words))]
  }

  static func all(in format: String) throws(Failure) -> [Placeholder] {
    try pieces(of: format).compactMap { piece in
      if case .placeholder(let placeholder) = piece { placeholder } else { nil }
    }
  }

  static func tooMany(in format: String) -> Failure {
    Failure("\(Names.quoted(format)) is over the limit of \(Limits.arguments) placeholders")
  }

  /// Takes what follows a `%` from the start of `text`. If the `%` starts no placeholder, this
  /// gives nil and leaves the text alone. `afterDigit` says that a digit precedes the `%`.
  private init?(_ text: inout Substring.UnicodeScalarView, afterDigit: Bool) {
    var cursor = Cursor(rest: text)

    position = cursor.takePosition()
    if cursor.take("(") {
      name = cursor.take(atMost: Self.longestName) { $0 != ")" && !$0.properties.isWhitespace }
      guard cursor.take(")") else { return nil }
    }

    if cursor.take("#@") {
      variable = cursor.take(atMost: Self.longestName) { $0 != "@" }
      guard cursor.take("@") else { return nil }
    } else {
      let flagSigns = "-+ #0'"
      flags = cursor.take(atMost: flagSigns.utf8.count) { $0.isOne(of: flagSigns) }
      width = cursor.takeSize()
      if cursor.take(".") { precision = cursor.takeSize() ?? .fixed(0) }
      // These are the letters of C's length modifiers, of which `ll` and `hh` are the longest.
      length = cursor.take(atMost: 2) { $0.isOne(of: "hlqLztj") }
      guard let letter = cursor.rest.popFirst(), letter.isOne(of: Self.allConversions) else {
        return nil
      }
      conversion = letter

      let beforeLetter = cursor.rest.first?.properties.isAlphabetic == true
      if isProse(afterDigit: afterDigit, beforeLetter: beforeLetter) { return nil }
      isCertain = isSurelyMeant(touchesText: afterDigit || beforeLetter)
    }

    written = "%" + String(text[..<cursor.rest.startIndex])
    text = cursor.rest
  }

  /// Whether the placeholder has a part that prose never has after a percent sign.
  private var isUnmistakable: Bool {
    position != nil || name != nil || conversion == "@" || precision != nil
  }

  /// Whether the percent sign is part of ordinary text, as in "100% sure" and "50%off". Foundation
  /// takes those for placeholders, and reads arguments that are not there, which no app can intend.
  /// `afterDigit` says that a digit comes just before the percent sign, and `beforeLetter` that a
  /// letter comes just after the conversion.
  private func isProse(afterDigit: Bool, beforeLetter: Bool) -> Bool {
    if flags.contains(" ") { return afterDigit || beforeLetter || conversion == "@" }

    let looksDeliberate = isUnmistakable || !length.isEmpty || conversion == "d"
    return afterDigit && beforeLetter && !looksDeliberate
  }

  /// Whether the text cannot plausibly be anything but a placeholder. `touchesText` says that a
  /// digit comes just before the placeholder, or a letter just after it.
  private func isSurelyMeant(touchesText: Bool) -> Bool {
    if isUnmistakable { return true }
    if flags.contains(" ") { return false }
    if length == "ll" { return true }
    // What looks like a width is often an escape in an address, such as the `%20f` of `a%20file`.
    return width == nil && (conversion == "d" || !touchesText)
  }

  // MARK: Filling

  /// The argument as this placeholder shows it. Nil when it is not the number that is needed. As in
  /// C, a negative width pads on the right, and a negative precision counts as none.
  func text(of argument: String, width: Int?, precision: Int?) -> String? {
    let width = width ?? 0
    let precision = precision.flatMap { $0 < 0 ? nil : $0 }
    let number = Number(argument)

    switch conversion {
    case "@":
      return argument
    case "s", "S":
      return padded(String(argument.prefix(precision ?? .max)), to: width)
    case "c", "C":
      guard let character = argument.count == 1 ? argument : number?.character else { return nil }
      return padded(character, to: width)
    case "p":
      guard let address = number?.bits else { return nil }
      return padded("0x" + String(address, radix: 16), to: width)
    case "d", "D", "i":
      guard let whole = number?.whole else { return nil }
      return printed(whole, as: "lld", width: width, precision: precision)
    case "u", "U", "x", "X", "o", "O":
      guard let bits = number.flatMap(unsignedBits) else { return nil }
      let letter = conversion == "X" ? "X" : String(conversion).lowercased()
      return printed(bits, as: "ll" + letter, width: width, precision: precision)
    default:
      guard let value = number?.value else { return nil }
      return printed(value, as: String(conversion), width: width, precision: precision)
    }
  }

  /// The number as an unsigned value. A negative number wraps round at the size of the C type that
  /// the placeholder names.
  private func unsignedBits(of number: Number) -> UInt64? {
    guard let bits = number.bits else { return nil }

    // The keys are length modifiers. Any other modifier names a type of 64 bits.
    let bitsByLength = ["": 32, "h": 16, "hh": 8]
    guard let whole = number.whole, whole < 0, let size = bitsByLength[length] else { return bits }
    let mask: UInt64 = (1 << size) - 1
    return bits & mask
  }

  private func padded(_ text: String, to width: Int) -> String {
    let padding = String(repeating: " ", count: max(0, abs(width) - text.count))
    let isLeftAligned = flags.contains("-") || width < 0
    return isLeftAligned ? text + padding : padding + text
  }

  /// The value as C's printf shows it. The format is built from parts that have been checked, so no
  /// text of the user's reaches printf, and `ending` names the value's real type.
  private func printed(_ value: some CVarArg, as ending: String, width: Int, precision: Int?)
    -> String
  {
    // The flag that groups digits would make the result depend on the machine's locale.
    var format = "%" + flags.filter { $0 != "'" }
    if width != 0 { format += String(width) }
    if let precision { format += ".\(precision)" }
    format += ending

    // The largest `Double` has 309 digits before its point, and at most `largestSize` follow the
    // point. So twice `largestSize` is room enough.
    let capacity = 2 * Self.largestSize
    var buffer = [CChar](repeating: 0, count: capacity)
    let count = withVaList([value]) { list in vsnprintf(&buffer, capacity, format, list) }
    let bytes = buffer.prefix(max(0, Int(count))).map(UInt8.init(bitPattern:))

    // A program that uses the library may have set a C locale with a decimal comma.
    return String(decoding: bytes, as: UTF8.self).replacing(",", with: ".")
  }
}

/// Takes the parts of a placeholder from the start of a text. What does not match is left in place.
private struct Cursor {
  var rest: Substring.UnicodeScalarView

  /// No width, precision or position has more digits than this.
  private static let mostDigits = 3

  mutating func take(_ signs: String) -> Bool {
    guard rest.starts(with: signs.unicodeScalars) else { return false }
    rest = rest.dropFirst(signs.unicodeScalars.count)
    return true
  }

  mutating func take(atMost limit: Int, while belongs: (Unicode.Scalar) -> Bool) -> String {
    let run = rest.prefix(limit).prefix(while: belongs)
    rest = rest[run.endIndex...]
    return String(run)
  }

  /// Takes a position such as `2$`, and gives it counted from 0.
  mutating func takePosition() -> Int? {
    var ahead = self
    guard let position = ahead.takeNumber(), position > 0, ahead.take("$") else { return nil }
    self = ahead
    return position - 1
  }

  mutating func takeSize() -> Placeholder.Size? {
    if take("*") { return .argument(takePosition()) }
    return takeNumber().map(Placeholder.Size.fixed)
  }

  private mutating func takeNumber() -> Int? {
    Int(take(atMost: Self.mostDigits, while: \.isDigit))
  }
}

/// An argument that is a number.
struct Number {
  /// The number as it was written, in a form that ICU reads.
  let decimal: String
  let value: Double

  init?(_ argument: String) {
    decimal = argument.trimmed.replacing("−", with: "-")

    // `Double` alone would also take "nan", "inf" and hexadecimal.
    let isDecimal = decimal.unicodeScalars.allSatisfy { $0.isDigit || $0.isOne(of: "+-.eE") }
    guard isDecimal, let value = Double(decimal), value.isFinite else { return nil }
    self.value = value
  }

  /// Nil if it has a fraction, or is too large.
  var whole: Int64? { Int64(decimal) ?? Int64(exactly: value) }

  /// The whole number as the bits of an unsigned one.
  var bits: UInt64? { UInt64(decimal) ?? whole.map(UInt64.init(bitPattern:)) }

  /// The character that has this number in Unicode.
  var character: String? {
    guard let whole, let code = UInt32(exactly: whole), let scalar = Unicode.Scalar(code) else {
      return nil
    }
    return String(scalar)
  }
}

extension Unicode.Scalar {
  fileprivate var isDigit: Bool { ("0"..."9").contains(self) }

  fileprivate func isOne(of signs: String) -> Bool { signs.unicodeScalars.contains(self) }
}
