import PlatterCore

/// Reads and writes the fields of binary formats. An offset that is out of range never traps.
extension [UInt8] {
  /// Whether the bytes from `offset` on start with the text, in UTF-8.
  func has(_ text: String, at offset: Int = 0) -> Bool {
    offset >= 0 && dropFirst(offset).starts(with: text.utf8)
  }

  /// Where the text first occurs, at or after `start`.
  func offset(of text: String, from start: Int = 0) -> Int? {
    offset(of: Array(text.utf8), from: start)
  }

  func offset(of part: [UInt8], from start: Int = 0) -> Int? {
    guard let firstByte = part.first else { return nil }

    return withUnsafeBytes { bytes in
      guard let base = bytes.baseAddress else { return nil }
      // `memchr` jumps to each place where the first byte matches, and the rest is compared there.
      var next = start
      while next < bytes.count, let match = memchr(base + next, Int32(firstByte), count - next) {
        let candidate = UnsafeRawPointer(match) - base
        if self[candidate...].starts(with: part) { return candidate }
        next = candidate + 1
      }
      return nil
    }
  }

  /// The unsigned integer of `size` bytes at `offset`, or nil when it runs past the end.
  func integer(at offset: Int, size: Int, bigEndian: Bool = true) -> Int? {
    guard offset >= 0, offset <= count - size else { return nil }

    var value = 0
    for place in 0..<size {
      // The most significant byte is taken first.
      let index = bigEndian ? place : size - 1 - place
      value = (value << 8) | Int(self[offset + index])
    }
    return value
  }

  /// The value as `size` bytes, the highest first.
  init(bigEndian value: Int, size: Int = 4) {
    self = (0..<size).reversed().map { place in UInt8(truncatingIfNeeded: value >> (8 * place)) }
  }
}

extension UInt8 {
  /// Whether the byte is a space or a control character.
  var isSpace: Bool { self <= UInt8(ascii: " ") }
}
