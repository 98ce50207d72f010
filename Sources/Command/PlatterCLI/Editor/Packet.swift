import PlatterCore
import PlatterFiles

/// What the editor's web page and its server send each other: a line of JSON, and then perhaps the
/// bytes of a file.
struct Packet {
  /// The `Content-Type` of a packet.
  static let type = "application/octet-stream"

  let fields: JSON
  var file: [UInt8] = []

  init(_ fields: JSON, file: [UInt8] = []) {
    self.fields = fields
    self.file = file
  }

  init(_ body: [UInt8]) throws(Failure) {
    let lineEnd = body.firstIndex(of: UInt8(ascii: "\n")) ?? body.count
    fields = try JSON(parsing: Array(body[..<lineEnd]), path: "the request")
    file = Array(body.dropFirst(lineEnd + 1))
  }

  var bytes: [UInt8] { Array((fields.text + "\n").utf8) + file }

  /// The string in the field with this name. Fails if there is none.
  func text(_ name: String) throws(Failure) -> String { try fields.requiredText(name) }
}

extension JSON {
  func requiredText(_ name: String) throws(Failure) -> String {
    guard let text = self[name].asString else { throw Failure("the request needs '\(name)'") }
    return text
  }

  /// A list of keys and indices. An index that no list can have is clamped to -1 or to
  /// `Limits.nodes`, the most values in a scene. The clamped index is still out of range, so the
  /// edit fails, but arithmetic on the index cannot overflow.
  var asPath: ValuePath {
    elements.map { step in
      if let key = step.asString { return .key(key) }
      let index = step.asNumber?.saturatedInt ?? -1
      return .index(index.clamped(-1, Limits.nodes))
    }
  }

  var asPoint: Point? { lengths(count: 2).map { Point($0[0], $0[1]) } }

  var asRect: Rect? { lengths(count: 4).map { Rect($0[0], $0[1], $0[2], $0[3]) } }

  /// A list of exactly `count` numbers, each clamped to the range of lengths that a scene allows.
  private func lengths(count: Int) -> [Double]? {
    let numbers = elements.compactMap(\.asNumber)
    guard elements.count == count, numbers.count == count else { return nil }
    return numbers.map { $0.clamped(-Limits.length, Limits.length) }
  }

  init(_ texts: [String]) { self = .array(texts.map(JSON.string)) }
}

extension Diagnostic {
  var json: JSON {
    [
      "severity": .string(severity.rawValue),
      "message": .string(message),
      "hint": JSON(hint),
      "rule": JSON(rule),
      "place": JSON(position.map { Paths.name(of: $0.label) }),
    ]
  }
}
