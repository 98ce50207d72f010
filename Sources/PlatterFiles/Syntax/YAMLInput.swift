import PlatterCore

/// A text made fit for libyaml, with every character still in its line and column.
struct YAMLInput {
  private(set) var bytes: [UInt8] = []

  init(_ source: SourceText) throws(Failure) {
    let text = source.bytes
    bytes.reserveCapacity(text.count)
    var (start, directives) = (0, 0)
    while start < text.count {
      let end = text[start...].firstIndex(of: .lineFeed).map { $0 + 1 } ?? text.count
      appendLine(text[start..<end])
      // libyaml compares each of these with all the others.
      if text[start..<end].starts(with: "%TAG".utf8) { directives += 1 }
      guard directives <= Limits.listLength else {
        throw Failure(
          "there are too many %TAG lines", at: source.place(after: text[..<start]).position)
      }
      start = end
    }
    bytes = StandIns.hiding(in: bytes) ?? bytes
  }

  private mutating func appendLine(_ line: ArraySlice<UInt8>) {
    var rest = line
    // libyaml refuses a tab even on a line that holds nothing, or only a comment.
    let first = line.first { !$0.isBlank } ?? .lineFeed
    let ignoresTabs = first == .lineFeed || first.scalar == "#"
    while let byte = rest.first {
      // What is copied from a web page is often indented with no-break spaces.
      let isNoBreak = byte == 0xC2 && rest.dropFirst().first == 0xA0
      guard isNoBreak || byte == 0x20 || ignoresTabs && byte.isBlank else { break }
      bytes.append(0x20)
      rest = rest.dropFirst(isNoBreak ? 2 : 1)
    }
    bytes += rest
  }
}
