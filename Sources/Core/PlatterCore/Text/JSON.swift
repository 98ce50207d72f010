/// A JSON value to write. Unlike with `JSONEncoder`, keys keep their order and numbers are rounded,
/// so the output is stable.
package enum JSON: Sendable {
  case null
  case bool(Bool)
  /// Written rounded to 0.01.
  case number(Double)
  case string(String)
  case array([JSON])
  case object([(key: String, value: JSON)])

  package init(_ text: String?) {
    self = text.map(JSON.string) ?? .null
  }

  package init(_ number: Int) {
    self = .number(Double(number))
  }

  package init(_ point: Point) {
    self.init(numbers: [point.x, point.y])
  }

  package init(_ size: Size) {
    self.init(numbers: [size.width, size.height])
  }

  package init(_ rect: Rect?) {
    guard let rect else {
      self = .null
      return
    }
    self.init(numbers: [rect.x, rect.y, rect.width, rect.height])
  }

  private init(numbers: [Double]) {
    self = .array(numbers.map(JSON.number))
  }
}

extension JSON: ExpressibleByDictionaryLiteral, ExpressibleByStringLiteral {
  package init(dictionaryLiteral elements: (String, JSON)...) {
    self = .object(elements)
  }

  package init(stringLiteral value: String) {
    self = .string(value)
  }
}

// MARK: Writing

extension JSON {
  /// The value on one line.
  package var text: String { written(margin: nil) }

  /// The value with each key on a line of its own. A list of plain values stays on one line.
  package func indented() -> String { written(margin: 0) }

  private func written(margin: Int?) -> String {
    var writer = JSONWriter()
    writer.write(self, margin: margin)
    return String(decoding: writer.bytes, as: UTF8.self)
  }
}

/// Writes into one array of bytes, because joining a string for each value is several times slower.
/// A margin is the number of spaces before the value's line, or nil to write everything on one
/// line.
private struct JSONWriter {
  private(set) var bytes: [UInt8] = []

  private static let indent = 2

  mutating func write(_ value: JSON, margin: Int?) {
    switch value {
    case .null: bytes += "null".utf8
    case .bool(let flag): bytes += String(flag).utf8
    case .number(let number): bytes.append(decimal: number)
    case .string(let text): write(quoted: text)

    case .array(let values):
      let margin = values.contains(where: \.isContainer) ? margin : nil
      write(values, between: "[", and: "]", margin: margin) { writer, value, innerMargin in
        writer.write(value, margin: innerMargin)
      }

    case .object(let pairs):
      let margin = pairs.isEmpty ? nil : margin
      write(pairs, between: "{", and: "}", margin: margin) { writer, pair, innerMargin in
        writer.write(quoted: pair.key)
        writer.write(sign: ":")
        writer.write(sign: " ")
        writer.write(pair.value, margin: innerMargin)
      }
    }
  }

  private mutating func write<Member>(
    _ members: [Member], between opening: Unicode.Scalar, and closing: Unicode.Scalar, margin: Int?,
    writeMember: (inout JSONWriter, Member, _ margin: Int?) -> Void
  ) {
    let innerMargin = margin.map { $0 + Self.indent }

    write(sign: opening)
    for (index, member) in members.enumerated() {
      if index > 0 { write(sign: ",") }
      if let innerMargin {
        startLine(margin: innerMargin)
      } else if index > 0 {
        write(sign: " ")
      }
      writeMember(&self, member, innerMargin)
    }

    if let margin { startLine(margin: margin) }
    write(sign: closing)
  }

  private mutating func startLine(margin: Int) {
    write(sign: "\n")
    bytes += repeatElement(UInt8(ascii: " "), count: margin)
  }

  private mutating func write(sign: Unicode.Scalar) { bytes.append(UInt8(ascii: sign)) }

  private mutating func write(quoted text: String) {
    write(sign: "\"")
    for scalar in text.unicodeScalars {
      switch scalar {
      case "\"", "\\":
        write(sign: "\\")
        write(sign: scalar)
      case "\n":
        bytes += "\\n".utf8
      // Control characters must be escaped. So are Unicode's line and paragraph separators, because
      // older JavaScript ends a line at them.
      case "\0"..<" ", "\u{2028}", "\u{2029}":
        bytes += ("\\u" + scalar.value.hex(digits: 4)).utf8
      default:
        UTF8.encode(scalar) { byte in bytes.append(byte) }
      }
    }
    write(sign: "\"")
  }
}

extension JSON {
  fileprivate var isContainer: Bool {
    switch self {
    case .array, .object: true
    default: false
    }
  }
}

// MARK: Reading

extension JSON {
  /// Decodes a JSON file as people save it: in UTF-8 or UTF-16, and perhaps with comments and
  /// trailing commas.
  ///
  /// Foundation gives neither a value's place in the file nor the order of the keys. Scene files
  /// need both, so they have a parser of their own in PlatterFiles.
  package static func decode<Value: Decodable>(_ type: Value.Type, from file: [UInt8]) throws
    -> Value
  {
    let text = TextEncoding.utf8(from: file).text
    return try decode(type, fromUTF8: TextEncoding.withLineFeeds(text))
  }

  /// The same for a file that has already been through `TextEncoding`.
  package static func decode<Value: Decodable>(_ type: Value.Type, fromUTF8 text: [UInt8]) throws
    -> Value
  {
    let decoder = JSONDecoder()
    decoder.allowsJSON5 = true
    return try decoder.decode(type, from: Data(text))
  }
}

// MARK: Looking into a value

/// These accessors are for a value of unknown shape. They never fail: a part that is absent or of
/// another type reads as null, empty, nil or false.
extension JSON {
  package subscript(key: String) -> JSON {
    pairs.first { $0.key == key }?.value ?? .null
  }

  package var pairs: [(key: String, value: JSON)] {
    if case .object(let pairs) = self { pairs } else { [] }
  }

  package var elements: [JSON] {
    if case .array(let elements) = self { elements } else { [] }
  }

  package var asString: String? {
    if case .string(let text) = self { text } else { nil }
  }

  package var asNumber: Double? {
    if case .number(let number) = self { number } else { nil }
  }

  package var isTrue: Bool {
    if case .bool(true) = self { true } else { false }
  }
}
