import PlatterCore

/// A text made fit for libyaml, with every character still in its line and column.
struct YAMLInput {
  private(set) var bytes: [UInt8]
  private var hasStandIns = false

  /// libyaml ends a line at these, as YAML 1.1 did, but design tools paste them into text.
  /// The last private-use characters stand in for them.
  private static let standIns: [(real: Unicode.Scalar, standIn: Unicode.Scalar)] = [
    ("\u{2028}", "\u{10FFFB}"), ("\u{2029}", "\u{10FFFC}"), ("\u{85}", "\u{10FFFD}"),
  ]

  init(_ source: SourceText) throws(Failure) {
    bytes = source.bytes
    var (start, directives) = (0, 0)
    while start < bytes.count {
      let end = bytes[start...].firstIndex(of: .lineFeed) ?? bytes.count
      let first = bytes[start..<end].firstIndex { !$0.isBlank } ?? end
      // libyaml refuses a tab even on a line that holds nothing, or only a comment.
      if first == end || bytes[first].scalar == "#" {
        for index in start..<first { bytes[index] = 0x20 }
      }
      // It also compares each of these with all the others.
      if bytes[start..<end].starts(with: "%TAG".utf8) { directives += 1 }
      guard directives <= Limits.listLength else {
        throw Failure("there are too many %TAG lines", at: source.place(ofByte: start).position)
      }
      start = end + 1
    }
    guard bytes.contains(where: { $0 == 0xA8 || $0 == 0xA9 || $0 == 0x85 }) else { return }
    let scalars = String(decoding: bytes, as: UTF8.self).unicodeScalars
    bytes = scalars.flatMap { scalar in
      (Self.standIns.first { $0.real == scalar }?.standIn ?? scalar).utf8
    }
    hasStandIns = true
  }

  /// A scalar's text as it was written.
  func restored(_ text: String) -> String {
    guard hasStandIns else { return text }
    let scalars = text.unicodeScalars.map { scalar in
      Self.standIns.first { $0.standIn == scalar }?.real ?? scalar
    }
    return String(String.UnicodeScalarView(scalars))
  }
}
