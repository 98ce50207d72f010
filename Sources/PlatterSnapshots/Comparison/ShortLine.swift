import PlatterCore

/// A line of a diff, short enough to read and safe to print.
enum ShortLine {
  private static let (width, head, lead) = (160, 50, 30)
  private static let marker = Array(";base64,".utf8)

  /// A long line keeps its start, and the place where it first departs from `other`.
  static func text(of line: ArraySlice<UInt8>, beside other: ArraySlice<UInt8>?) -> String {
    let bytes = withoutData(line)
    guard bytes.count > width else { return printable(bytes[...]) }
    let departure = other.map {
      zip(bytes, withoutData($0)).prefix { $0 == $1 }.count { _ in true }
    }
    let resume = departure.flatMap { $0 > width - lead ? $0 - lead : nil }
    let start = resume.map { _ in printable(bytes.prefix(head)) + "…" } ?? ""
    let part = bytes.dropFirst(resume ?? 0).prefix(resume == nil ? width : width - head)
    return start + printable(part) + (part.endIndex < bytes.count ? "…" : "")
  }

  /// The content of each data URI becomes its size and fingerprint, which still show a change.
  private static func withoutData(_ line: ArraySlice<UInt8>) -> [UInt8] {
    var result: [UInt8] = []
    var rest = line
    while let end = rest.firstRange(of: marker)?.upperBound {
      let data = rest[end...].prefix { $0 >= UInt8(ascii: "+") && $0 != UInt8(ascii: "<") }
      result += rest[..<end]
      if data.count > lead {
        result += "…(\(data.count * 3 / 4) bytes, \(Fingerprint(Array(data)).hex.suffix(8)))".utf8
      } else {
        result += data
      }
      rest = rest[data.endIndex...]
    }
    return result + rest
  }

  private static func printable(_ bytes: ArraySlice<UInt8>) -> String {
    String(decoding: bytes.drop(while: UTF8.isContinuation), as: UTF8.self).printable()
  }
}
