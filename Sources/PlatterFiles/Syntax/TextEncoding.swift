/// Tells UTF-8, UTF-16 and UTF-32 apart, by a byte-order mark or by where the zeros are.
enum TextEncoding {
  /// The text up to the first byte that is not valid, and whether that is all of it.
  static func utf8(from bytes: [UInt8]) -> (text: [UInt8], isWhole: Bool) {
    let head = Array(bytes.prefix(4)) + [1, 1, 1, 1]
    switch (head[0], head[1], head[2], head[3]) {
    case (0, 0, _, _): return convert(bytes, from: UTF32.self, isBigEndian: true)
    case (_, _, 0, 0): return convert(bytes, from: UTF32.self, isBigEndian: false)
    case (0xFE, 0xFF, _, _), (0, _, _, _):
      return convert(bytes, from: UTF16.self, isBigEndian: true)
    case (0xFF, 0xFE, _, _), (_, 0, _, _):
      return convert(bytes, from: UTF16.self, isBigEndian: false)
    default:
      if String(validating: bytes, as: UTF8.self) != nil { return (bytes, true) }
      return convert(bytes, from: UTF8.self, isBigEndian: false)
    }
  }

  private static func convert<Encoding: Unicode.Encoding>(
    _ bytes: [UInt8], from encoding: Encoding.Type, isBigEndian: Bool
  ) -> (text: [UInt8], isWhole: Bool) {
    let width = MemoryLayout<Encoding.CodeUnit>.size
    let units = (0..<bytes.count / width).lazy.map { index in
      (0..<width).reduce(Encoding.CodeUnit.zero) { unit, part in
        unit << 8
          | Encoding.CodeUnit(bytes[index * width + (isBigEndian ? part : width - 1 - part)])
      }
    }
    var text: [UInt8] = []
    let failed = transcode(
      units.makeIterator(), from: encoding, to: UTF8.self, stoppingOnError: true
    ) {
      text.append($0)
    }
    return (text, !failed && bytes.count % width == 0)
  }
}

extension Unicode.Scalar {
  /// From the two halves of a UTF-16 surrogate pair.
  init?(high: UInt32, low: UInt32) {
    guard high & 0xFC00 == 0xD800, low & 0xFC00 == 0xDC00 else { return nil }
    self.init(0x10000 + (high & 0x3FF) << 10 + low & 0x3FF)
  }
}
