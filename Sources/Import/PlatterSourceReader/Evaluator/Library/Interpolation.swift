import PlatterAppMenus

/// A `\(value)` in a string literal. When the literal is a key, the type of the value decides which
/// placeholder stands for it, so `"Move \(count)"` is the key `Move %lld`.
struct Interpolation {
  var value: Value
  /// The further arguments, such as `specifier:`.
  var formatting: [Argument]

  private static let placeholders = [
    "String": "%@", "Substring": "%@", "LocalizedStringResource": "%@",
    "Int": "%lld", "Int64": "%lld", "Int32": "%d", "Int16": "%d", "Int8": "%d",
    "UInt": "%llu", "UInt64": "%llu", "UInt32": "%u", "UInt16": "%u", "UInt8": "%u",
    "Double": "%lf", "CGFloat": "%lf", "TimeInterval": "%lf", "Float": "%f",
  ]

  /// The string table key that a literal stands for. `holes` are the literal's interpolations, and
  /// `titles` holds the text to show for each of them.
  static func key(for segments: [Expression.Segment], holes: [Interpolation], titles: [Title])
    -> Title.Key
  {
    var format = ""
    var remaining = holes[...]
    for segment in segments {
      if case .text(let text) = segment {
        // In a format, a percent sign must be doubled.
        format += holes.isEmpty ? text : text.replacing("%", with: "%%")
      } else if let hole = remaining.popFirst() {
        format += hole.placeholder
      }
    }
    guard !holes.isEmpty else { return Title.Key(format) }

    // Where the placeholder is a guess, `platter import` tries the other placeholders too.
    let openPositions = holes.indices.filter { holes[$0].certainPlaceholder == nil }
    return Title.Key(
      format, spelling: .interpolated(openPositions: openPositions), arguments: titles)
  }

  private var placeholder: String {
    if let certainPlaceholder { return certainPlaceholder }
    // If the value depends on a condition, its first alternative decides.
    let first = value.firstAlternative
    guard first.number != nil else { return "%@" }
    return first.integer == nil ? "%lf" : "%lld"
  }

  /// The placeholder, if the value's type is known. A number's type is not, as a literal such as
  /// `3` suits several.
  private var certainPlaceholder: String? {
    if let specifier = formatting["specifier"] { return specifier.string }
    if !formatting.isEmpty { return "%@" }

    switch value.firstAlternative {
    case .text, .object, .image: return "%@"
    case .unknown(let unknown):
      let isCount = unknown.whenPositive != nil
      if isCount { return Self.placeholders["Int"] }
      return unknown.type.flatMap { Self.placeholders[$0.name.name] }
    default: return nil
    }
  }
}
