import PlatterCore

/// Looking into a value of unknown shape: whatever is absent or of another type reads as nothing.
extension JSON {
  subscript(key: String) -> JSON { pairs.first { $0.key == key }?.value ?? .null }

  var pairs: [(key: String, value: JSON)] {
    if case .object(let pairs) = self { pairs } else { [] }
  }

  var elements: [JSON] {
    if case .array(let elements) = self { elements } else { [] }
  }

  var asString: String? {
    if case .string(let text) = self { text } else { nil }
  }

  var asNumber: Double? {
    if case .number(let number) = self { number } else { nil }
  }

  var isTrue: Bool {
    if case .bool(true) = self { true } else { false }
  }

  /// Whether it has the marks of what `platter layout` prints.
  var isLayout: Bool { self["version"].asNumber != nil && !self["screen"].pairs.isEmpty }

  var asRect: Rect? {
    let numbers = elements.compactMap(\.asNumber)
    return numbers.count == 4 ? Rect(numbers[0], numbers[1], numbers[2], numbers[3]) : nil
  }
}
