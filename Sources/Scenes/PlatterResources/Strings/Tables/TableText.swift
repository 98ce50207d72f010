import PlatterCore

/// The text of a string table's file, as UTF-8 with plain line feeds, however it was saved.
struct TableText {
  let path: String
  let bytes: [UInt8]

  private static let lineFeed = UInt8(ascii: "\n")

  /// `encodingHint` is the advice to give if the file is neither UTF-8 nor UTF-16.
  init(_ saved: [UInt8], path: String, encodingHint: String = "save it as UTF-8") throws(Failure) {
    self.path = path
    let decoded = TextEncoding.utf8(from: saved)
    bytes = TextEncoding.withLineFeeds(decoded.text)
    guard decoded.isWhole else {
      throw Failure(
        "the file is not UTF-8 or UTF-16 text from here on", hint: encodingHint,
        at: position(at: bytes.count))
    }
  }

  /// Fails if Git's merge-conflict markers are in the file. In a `.strings` file they would
  /// otherwise count as a stray character, and all that follows them would be lost with only a
  /// warning.
  func checkForMergeConflict() throws(Failure) {
    let lines = bytes.split(separator: Self.lineFeed)
    guard let opening = lines.first(where: { $0.starts(with: "<<<<<<<".utf8) }),
      lines.contains(where: { $0.starts(with: ">>>>>>>".utf8) })
    else { return }

    throw Failure(
      "the table has a merge conflict", hint: "resolve it, and delete its marks",
      at: position(at: opening.startIndex))
  }

  /// The place of the byte at `offset`.
  func position(at offset: Int) -> FilePosition {
    let before = bytes.prefix(offset)
    let lineStart = before.lastIndex(of: Self.lineFeed).map { $0 + 1 } ?? 0
    let line = before.count { $0 == Self.lineFeed } + 1
    let column = before[lineStart...].count { !UTF8.isContinuation($0) } + 1

    // A diagnostic shows only the line that it is about, so the lines before that one are left
    // empty.
    let shown = String(decoding: bytes[lineStart...].prefix { $0 != Self.lineFeed }, as: UTF8.self)
    let lines = Array(repeating: "", count: line - 1) + [shown]
    return FilePosition(file: path, line: line, column: column, lines: lines)
  }

  /// The place of the first character on a line that is neither a space nor a control character.
  /// Lines count from 1, and a number past the end means the last line.
  func position(ofLine number: Int) -> FilePosition {
    let lines = bytes.split(separator: Self.lineFeed, omittingEmptySubsequences: false)
    let line = lines[(number - 1).clamped(0, lines.count - 1)]
    return position(at: line.firstIndex { $0 > UInt8(ascii: " ") } ?? line.startIndex)
  }
}
