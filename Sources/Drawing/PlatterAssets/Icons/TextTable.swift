import PlatterCore

/// A read-only dictionary over a text that lists keys and values.
///
/// The icons' tables are built each time the program starts, and only a few entries are ever asked
/// for. So a table copies no string. It keeps only a 64-bit hash of each key, and the entry's
/// offsets in the text. Keys with equal hashes are taken to be equal.
struct TextTable: Sendable {
  private typealias Bytes = UnsafeBufferPointer<UInt8>

  /// Where an entry lies. Its ranges count the UTF-8 bytes of `texts[textIndex]`.
  private struct Entry {
    let textIndex: Int
    let key: Range<Int>
    let value: Range<Int>
  }

  private let texts: [String]
  private var entriesByHash: [Int: Entry]

  /// An entry is a line `key: value`, and any indented lines after it.
  init(entries texts: [String]) {
    self.init(texts, separator: ":", expectedCount: 1024) { bytes, separator in
      // The entry ends at the first line break that no indented line follows.
      var end = separator
      repeat {
        end = Self.find("\n", in: bytes, from: end + 1) ?? bytes.count
      } while end + 1 < bytes.count && bytes[end + 1] == UInt8(ascii: " ")
      return end
    }
  }

  /// An entry is `key=value`, followed by one space or line break.
  init(pairs text: String) {
    self.init([text], separator: "=", expectedCount: 320) { bytes, separator in
      // A line break has a lower code than a space, so `<=` finds a space or a line break.
      bytes[separator...].firstIndex { $0 <= UInt8(ascii: " ") } ?? bytes.count
    }
  }

  /// `endOfValue` is given a text and the index of a separator, and returns the index at which that
  /// separator's entry ends. `expectedCount` only reserves room.
  private init(
    _ texts: [String], separator sign: Unicode.Scalar, expectedCount: Int,
    endOfValue: (Bytes, Int) -> Int
  ) {
    self.texts = texts
    entriesByHash = Dictionary(minimumCapacity: expectedCount)

    for (index, var text) in texts.enumerated() {
      text.withUTF8 { bytes in
        var start = 0
        while let separator = Self.find(sign, in: bytes, from: start) {
          let end = endOfValue(bytes, separator)
          let entry = Entry(textIndex: index, key: start..<separator, value: (separator + 1)..<end)
          entriesByHash[Self.hash(Bytes(rebasing: bytes[entry.key]))] = entry
          start = end + 1
        }
      }
    }
  }

  /// In no particular order.
  var keys: [String] {
    entriesByHash.values.map { entry in String(slice(entry.key, of: entry)) }
  }

  subscript(key: String) -> Substring? {
    var key = key
    guard let entry = entriesByHash[key.withUTF8(Self.hash)] else { return nil }
    return slice(entry.value, of: entry)
  }

  private func slice(_ range: Range<Int>, of entry: Entry) -> Substring {
    Substring(texts[entry.textIndex].utf8.prefix(range.upperBound).dropFirst(range.lowerBound))
  }

  private static func hash(_ bytes: Bytes) -> Int {
    var hasher = Hasher()
    hasher.combine(bytes: UnsafeRawBufferPointer(bytes))
    return hasher.finalize()
  }

  private static func find(_ sign: Unicode.Scalar, in bytes: Bytes, from start: Int) -> Int? {
    guard let base = bytes.baseAddress, start < bytes.count,
      let match = memchr(base + start, Int32(sign.value), bytes.count - start)
    else { return nil }
    return UnsafeRawPointer(match) - UnsafeRawPointer(base)
  }
}
