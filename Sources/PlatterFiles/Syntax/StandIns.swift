/// Hides from libyaml what it would misread, each character behind one private-use character.
enum StandIns {
  /// libyaml ends a line at these, as YAML 1.1 did, but design tools paste them into text.
  private static let separators: [(real: Unicode.Scalar, standIn: Unicode.Scalar)] = [
    ("\u{2028}", "\u{10FFFB}"), ("\u{2029}", "\u{10FFFC}"), ("\u{85}", "\u{10FFFD}"),
  ]

  /// For the two backslashes of `\ud83d\ude00`: libyaml refuses surrogate pairs.
  private static let backslash: Unicode.Scalar = "\u{10FFFA}"
  private static let pairLength = 12

  /// Nil when there is nothing to hide.
  static func hiding(in bytes: [UInt8]) -> [UInt8]? {
    guard bytes.contains(where: { $0 == 0xA8 || $0 == 0xA9 || $0 == 0x85 || $0.scalar == "\\" })
    else { return nil }
    var scalars = Array(String(decoding: bytes, as: UTF8.self).unicodeScalars)
    for index in scalars.indices where !scalars[index].isASCII || scalars[index] == "\\" {
      if surrogatePair(scalars[index...], after: "\\") != nil {
        (scalars[index], scalars[index + pairLength / 2]) = (backslash, backslash)
      } else if let pair = separators.first(where: { $0.real == scalars[index] }) {
        scalars[index] = pair.standIn
      }
    }
    return Array(String(String.UnicodeScalarView(scalars)).utf8)
  }

  /// A scalar's text as it was meant. Only double quotes have escapes.
  static func restored(_ text: String, hasEscapes: Bool) -> String {
    guard text.utf8.contains(0xF4) else { return text }
    var (rest, result) = (Array(text.unicodeScalars)[...], String.UnicodeScalarView())
    while let scalar = rest.first {
      let pair = hasEscapes ? surrogatePair(rest, after: backslash) : nil
      let real = scalar == backslash ? "\\" : separators.first { $0.standIn == scalar }?.real
      result.append(pair ?? real ?? scalar)
      rest = rest.dropFirst(pair == nil ? 1 : pairLength)
    }
    return String(result)
  }

  private static func surrogatePair(
    _ scalars: ArraySlice<Unicode.Scalar>, after sign: Unicode.Scalar
  ) -> Unicode.Scalar? {
    func unit(_ half: ArraySlice<Unicode.Scalar>) -> UInt32? {
      guard half.starts(with: [sign, "u"]) else { return nil }
      return UInt32(String(String.UnicodeScalarView(half.dropFirst(2).prefix(4))), radix: 16)
    }
    guard let high = unit(scalars), let low = unit(scalars.dropFirst(pairLength / 2)) else {
      return nil
    }
    return Unicode.Scalar(high: high, low: low)
  }
}
