/// One line of a file, as its exact bytes.
struct MarkdownLine: Sendable {
  var bytes: ArraySlice<UInt8>
  /// LF, CRLF or CR; empty for a last line that has none.
  var ending: ArraySlice<UInt8>

  static func lines(of file: ArraySlice<UInt8>) -> [MarkdownLine] {
    var lines: [MarkdownLine] = []
    var rest = file
    while !rest.isEmpty {
      let bytes = rest.prefix { $0 != 0x0A && $0 != 0x0D }
      rest = rest.dropFirst(bytes.count)
      let ending = rest.prefix(rest.starts(with: [0x0D, 0x0A]) ? 2 : 1)
      rest = rest.dropFirst(ending.count)
      lines.append(MarkdownLine(bytes: bytes, ending: ending))
    }
    return lines
  }

  /// The white space and quote marks that it starts with.
  var margin: ArraySlice<UInt8> { bytes.prefix { $0.isSpace || $0 == UInt8(ascii: ">") } }
  /// What follows the margin.
  var text: ArraySlice<UInt8> { bytes.dropFirst(margin.count).droppingTrailingSpace }
  var isBlank: Bool { text.isEmpty }

  /// With spaces for the tabs among its leading marks, where a tab counts for its columns.
  var expanded: ArraySlice<UInt8> {
    let marks = bytes.prefix { " \t>-+*.)0123456789".utf8.contains($0) }
    guard marks.contains(0x09) else { return bytes }
    var result: ArraySlice<UInt8> = []
    for byte in marks {
      result += byte == 0x09 ? Array(repeating: 0x20, count: 4 - result.count % 4) : [byte]
    }
    return result + bytes.dropFirst(marks.count)
  }
}

extension UInt8 {
  var isSpace: Bool { self == 0x20 || self == 0x09 }
}

extension ArraySlice<UInt8> {
  var indent: Int { prefix { $0 == 0x20 }.count }
  var droppingTrailingSpace: Self { dropLast(reversed().prefix(while: \.isSpace).count) }
}
