import PlatterCore

typealias XMLElement = XML.Element

/// The ways in which Interface Builder stores values in a xib or a storyboard.
extension XML.Element {
  /// The text of a `<string>` element. A text with control characters is stored as base64, without
  /// padding.
  var string: String {
    guard self["base64-UTF8"] == "YES" else { return text }

    let digits = text.filter { !$0.isWhitespace }
    let digitsPerGroup = 4
    let missing = (digitsPerGroup - digits.utf8.count % digitsPerGroup) % digitsPerGroup
    let padded = digits + String(repeating: "=", count: missing)
    return String(decoding: Data(base64Encoded: padded) ?? Data(), as: UTF8.self)
  }

  /// The options that are set in the child element with this key. For example,
  /// `<modifierMask key="…" shift="YES"/>` gives `["shift"]`.
  func options(_ key: String) -> [String] {
    guard let child = children.first(where: { $0["key"] == key }) else { return [] }
    return child.attributes.filter { $0.value == "YES" }.keys.sorted()
  }
}
