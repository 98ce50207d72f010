extension Collection<UInt8> {
  /// Whether the text's UTF-8 occurs anywhere in these bytes.
  package func holds(_ text: String) -> Bool {
    indices.contains { index in
      // Testing the first byte alone is a quick way to rule out most positions.
      self[index] == text.utf8.first && self[index...].starts(with: text.utf8)
    }
  }

  /// In Base64 with padding and without line breaks, as data URIs need it.
  package var base64: String { Data(self).base64EncodedString() }
}

extension [UInt8] {
  /// A faster `==` for whole files. The standard `==` compares one byte at a time.
  package func hasSameBytes(as other: [UInt8]) -> Bool {
    count == other.count && memcmp(self, other, count) == 0
  }
}

/// A 64-bit FNV-1a hash. Unlike `Hasher`, it gives the same value in every run. It is not
/// cryptographic.
package struct Fingerprint: Sendable, Hashable {
  private static let offsetBasis: UInt64 = 0xcbf2_9ce4_8422_2325
  private static let prime: UInt64 = 0x100_0000_01b3

  package private(set) var value = offsetBasis

  package init(_ bytes: [UInt8] = []) {
    add(bytes)
  }

  package mutating func add(_ bytes: [UInt8]) {
    for byte in bytes {
      value = (value ^ UInt64(byte)) &* Self.prime
    }
  }

  /// The value as sixteen hexadecimal digits.
  package var hex: String { value.hex(digits: 16) }
}
