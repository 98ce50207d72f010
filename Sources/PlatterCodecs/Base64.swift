/// RFC 4648's standard alphabet, with padding and without line breaks, as data URIs want it.
package enum Base64 {
  package static func encode(_ bytes: [UInt8]) -> String {
    let alphabet = Array("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/".utf8)
    let length = (bytes.count + 2) / 3 * 4
    return String(unsafeUninitializedCapacity: length) { text in
      var (from, to) = (0, 0)
      while from < bytes.count {
        let left = bytes.count - from
        let second = left > 1 ? Int(bytes[from + 1]) : 0
        let group = Int(bytes[from]) << 16 | second << 8 | (left > 2 ? Int(bytes[from + 2]) : 0)
        text[to] = alphabet[group >> 18]
        text[to + 1] = alphabet[group >> 12 & 63]
        text[to + 2] = left > 1 ? alphabet[group >> 6 & 63] : UInt8(ascii: "=")
        text[to + 3] = left > 2 ? alphabet[group & 63] : UInt8(ascii: "=")
        (from, to) = (from + 3, to + 4)
      }
      return length
    }
  }
}
