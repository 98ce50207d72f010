/// Decodes and encodes text files. A file is taken to be UTF-8, unless it starts with the
/// byte-order mark of UTF-16.
package enum TextEncoding {
  private static let lineFeed = UInt8(ascii: "\n")
  private static let carriageReturn = UInt8(ascii: "\r")
  private static let utf8Mark: [UInt8] = [0xEF, 0xBB, 0xBF]

  /// The file's text as UTF-8, with its byte-order mark if it has one. If `isWhole` is false, the
  /// file is not valid, and the text ends at the first invalid byte.
  package static func utf8(from bytes: [UInt8]) -> (text: [UInt8], isWhole: Bool) {
    let encoding = encoding(of: bytes)
    if encoding == .utf8 { return decode(bytes, as: UTF8.self) }

    let units = bytes.withUnsafeBytes { Array($0.bindMemory(to: UInt16.self)) }
    let isBigEndian = encoding == .utf16BigEndian
    let nativeUnits = units.map { unit in isBigEndian ? unit.bigEndian : unit.littleEndian }
    let decoded = decode(nativeUnits, as: UTF16.self)
    return (decoded.text, decoded.isWhole && bytes.count.isMultiple(of: 2))
  }

  /// The text, encoded in the same way as the file whose bytes are `other`.
  package static func bytes(of text: String, encodedLike other: [UInt8]) -> [UInt8] {
    Array(text.data(using: encoding(of: other)) ?? Data())
  }

  /// The UTF-8 text with every CR and CRLF changed to LF. Byte-order marks are dropped from the
  /// start of every line, because joining two files leaves the second file's mark in the middle.
  package static func withLineFeeds(_ text: [UInt8]) -> [UInt8] {
    // Most files have neither a carriage return nor a mark. Searching for one byte of each rules
    // them out quickly.
    let markByte = utf8Mark[1]  // Any of the mark's three bytes would do.
    let mayChange = text.withUnsafeBytes { $0.holds(carriageReturn) || $0.holds(markByte) }
    guard mayChange else { return text }

    var result: [UInt8] = []
    result.reserveCapacity(text.count)
    var index = 0
    while index < text.count {
      let isAtLineStart = result.isEmpty || result.last == lineFeed
      if isAtLineStart, text[index...].starts(with: utf8Mark) {
        index += utf8Mark.count
      } else if text[index] == carriageReturn {
        let isCRLF = text[index...].starts(with: [carriageReturn, lineFeed])
        result.append(lineFeed)
        index += isCRLF ? 2 : 1
      } else {
        result.append(text[index])
        index += 1
      }
    }
    return result
  }

  private static func encoding(of bytes: [UInt8]) -> String.Encoding {
    switch Array(bytes.prefix(2)) {
    case [0xFE, 0xFF]: .utf16BigEndian
    case [0xFF, 0xFE]: .utf16LittleEndian
    default: .utf8
    }
  }

  private static func decode<Encoding: Unicode.Encoding>(
    _ units: [Encoding.CodeUnit], as encoding: Encoding.Type
  ) -> (text: [UInt8], isWhole: Bool) {
    // No text file holds a zero code unit, so a file with one is binary or in another encoding.
    if !units.contains(0), let text = String(validating: units, as: encoding) {
      return (Array(text.utf8), true)
    }

    // The file is not valid. Its text is converted up to the first zero or invalid code unit.
    var validStart: [UInt8] = []
    let beforeZero = units.prefix { $0 != 0 }.makeIterator()
    _ = transcode(beforeZero, from: encoding, to: UTF8.self, stoppingOnError: true) { byte in
      validStart.append(byte)
    }
    return (validStart, false)
  }
}

extension UnsafeRawBufferPointer {
  /// As `contains`, but many times faster on a large file.
  fileprivate func holds(_ byte: UInt8) -> Bool {
    guard let baseAddress else { return false }
    return memchr(baseAddress, Int32(byte), count) != nil
  }
}
