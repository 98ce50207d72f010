import PlatterCore

/// Reads the rows of a CSV or TSV file, one at a time, as RFC 4180 describes them.
///
/// Foundation has no such reader, and libcsv is under the LGPL.
struct DelimitedText {
  struct Row {
    /// The row's number, counted from 1 as in a spreadsheet. It can differ from the line number,
    /// because a cell may hold line breaks.
    let number: Int
    /// Where the row starts in the text, in bytes.
    let offset: Int
    /// The cells without the white space around them, up to the last that is not empty.
    var cells: [String] = []
    /// How many cells the row has, including the empty cells at its end.
    var width = 0

    /// The text of a cell. It is empty for a column past the row's end.
    subscript(column: Int) -> String { column < cells.count ? cells[column] : "" }

    /// The name that a spreadsheet gives a cell, such as `B7`.
    func nameOfCell(_ column: Int) -> String { Self.letters(of: column) + String(number) }

    private static func letters(of column: Int) -> String {
      let alphabet = Array("ABCDEFGHIJKLMNOPQRSTUVWXYZ")
      let start = column < alphabet.count ? "" : letters(of: column / alphabet.count - 1)
      return start + String(alphabet[column % alphabet.count])
    }
  }

  static let comma = UInt8(ascii: ",")
  static let tab = UInt8(ascii: "\t")
  private static let quote = UInt8(ascii: "\"")
  private static let space = UInt8(ascii: " ")
  private static let lineFeed = UInt8(ascii: "\n")

  private static let mostColumns = 1_000

  private let text: TableText
  private let bytes: [UInt8]
  private let separator: UInt8
  /// The offset of the next byte to read.
  private var offset: Int
  private var rowCount = 0

  init(_ text: TableText, from offset: Int, separator: UInt8) {
    self.text = text
    bytes = text.bytes
    self.offset = offset
    self.separator = separator
  }

  /// The next row that has anything in it, or nil at the end.
  mutating func nextRow() throws(Failure) -> Row? {
    while offset < bytes.count {
      let row = try readRow()
      if !row.cells.isEmpty { return row }
    }
    return nil
  }

  /// The position in the file at which a cell starts. `row` must be one that was read earlier.
  func position(ofColumn column: Int, in row: Row) -> FilePosition {
    var reader = DelimitedText(text, from: row.offset, separator: separator)
    for passed in 0..<column {
      _ = try? reader.readCell(passed, of: row)
      guard reader.byte(at: reader.offset) == separator else { break }
      reader.offset += 1
    }
    return text.position(at: reader.offset)
  }

  private mutating func readRow() throws(Failure) -> Row {
    rowCount += 1
    var row = Row(number: rowCount, offset: offset)

    for column in 0... {
      let cell = try readCell(column, of: row)
      if !cell.isEmpty {
        guard column < Self.mostColumns else {
          throw Failure(
            "row \(row.number) is over the limit of \(Self.mostColumns) columns",
            at: text.position(at: row.offset))
        }
        row.cells += repeatElement("", count: column - row.cells.count)
        row.cells.append(cell)
      }

      row.width += 1
      let endsRow = byte(at: offset) == Self.lineFeed
      offset += 1
      if endsRow { break }
    }
    return row
  }

  /// Reads up to the separator or the line feed that ends the cell.
  private mutating func readCell(_ column: Int, of row: Row) throws(Failure) -> String {
    offset = skippingSpaces(from: offset)
    guard byte(at: offset) == Self.quote else { return readPlainCell() }
    if let cell = readQuotedCell() { return cell }

    // Google Sheets quotes nothing in a TSV file, so there a quote may be part of the text.
    if separator == Self.tab { return readPlainCell() }
    throw Failure(
      "the quote that opens cell \(row.nameOfCell(column)) is not closed at the cell's end",
      hint: "put the whole cell in quotes, and write each quote within it twice",
      at: text.position(at: offset))
  }

  private mutating func readPlainCell() -> String {
    let start = offset
    while !endsCell(at: offset) { offset += 1 }
    return start == offset ? "" : String(decoding: bytes[start..<offset], as: UTF8.self).trimmed
  }

  /// Reads a cell that starts with a quote. If the cell does not end with a closing quote, this
  /// returns nil and leaves `offset` unchanged.
  private mutating func readQuotedCell() -> String? {
    var content: [UInt8] = []
    var index = offset + 1
    var hasTab = false
    var hasLineBreak = false

    while index < bytes.count {
      // Two quotes in a row stand for one. A quote on its own closes the cell.
      if bytes[index] == Self.quote {
        index += 1
        if byte(at: index) != Self.quote { break }
      }
      hasTab = hasTab || bytes[index] == Self.tab
      hasLineBreak = hasLineBreak || bytes[index] == Self.lineFeed
      content.append(bytes[index])
      index += 1
      if index == bytes.count { return nil }
    }

    // In a TSV file that quotes nothing, two unrelated quotes in different rows can look like a
    // pair. Content with both a tab and a line break is taken as a sign of that.
    let swallowsRows = separator == Self.tab && hasTab && hasLineBreak
    let isClosed = index > offset + 1
    let end = skippingSpaces(from: index)
    guard isClosed, endsCell(at: end), !swallowsRows else { return nil }

    offset = end
    return String(decoding: content, as: UTF8.self).trimmed
  }

  /// The byte at `index`, or a line feed past the end of the text, since the last line may lack
  /// one.
  private func byte(at index: Int) -> UInt8 {
    index < bytes.count ? bytes[index] : Self.lineFeed
  }

  private func endsCell(at index: Int) -> Bool {
    let byte = byte(at: index)
    return byte == separator || byte == Self.lineFeed
  }

  private func skippingSpaces(from start: Int) -> Int {
    var index = start
    while byte(at: index) == Self.space { index += 1 }
    return index
  }
}
