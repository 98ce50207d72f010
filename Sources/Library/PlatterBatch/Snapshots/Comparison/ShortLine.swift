import PlatterCore

/// Makes a line of a diff short enough to read and safe to print. Lengths are in bytes.
enum ShortLine {
  private static let mostShown = 160
  /// When the difference is far into a line, this much of the line's start is shown too.
  private static let keptAtStart = 50
  private static let keptBeforeDifference = 30

  private static let dataMarker = Array(";base64,".utf8)
  /// Data that is no longer than this would not get shorter by being summarized.
  private static let longestDataShown = 30

  /// `other` is the matching line on the other side of the diff. A long line is cut down to its
  /// start and the place where it first differs from `other`.
  static func text(of line: ArraySlice<UInt8>, beside other: ArraySlice<UInt8>?) -> String {
    let bytes = summarizingData(in: line)
    guard bytes.count > mostShown else { return printable(bytes[...]) }

    let firstDifference = other.map { bytes.sharedPrefixCount(with: summarizingData(in: $0)) } ?? 0
    let differsEarly = firstDifference <= mostShown - keptBeforeDifference
    if differsEarly { return printable(bytes.prefix(mostShown)) + "…" }

    let start = bytes.prefix(keptAtStart)
    let middle = bytes.dropFirst(firstDifference - keptBeforeDifference).prefix(
      mostShown - keptAtStart)
    let ending = middle.endIndex < bytes.count ? "…" : ""
    return printable(start) + "…" + printable(middle) + ending
  }

  /// Replaces the content of each data URI with its size and fingerprint, so that a change still
  /// shows.
  private static func summarizingData(in line: ArraySlice<UInt8>) -> [UInt8] {
    var result: [UInt8] = []
    var rest = line
    while let start = rest.firstRange(of: dataMarker)?.upperBound {
      let data = rest[start...].prefix(while: canBeData)
      result += rest[..<start]
      result += data.count > longestDataShown ? summary(of: data) : Array(data)
      rest = rest[data.endIndex...]
    }
    return result + rest
  }

  /// A quote, a space, a parenthesis or `<` ends the data. In ASCII the first three come before
  /// `+`, which is the lowest Base64 character.
  private static func canBeData(_ byte: UInt8) -> Bool {
    byte >= UInt8(ascii: "+") && byte != UInt8(ascii: "<")
  }

  private static func summary(of base64: ArraySlice<UInt8>) -> [UInt8] {
    let decodedSize = base64.count * 3 / 4
    let fingerprint = Fingerprint(Array(base64)).hex.suffix(8)
    return Array("…(\(decodedSize) bytes, \(fingerprint))".utf8)
  }

  /// The slice may start in the middle of a UTF-8 character, whose remaining bytes are dropped.
  private static func printable(_ bytes: ArraySlice<UInt8>) -> String {
    String(decoding: bytes.drop(while: UTF8.isContinuation), as: UTF8.self).printable()
  }
}
