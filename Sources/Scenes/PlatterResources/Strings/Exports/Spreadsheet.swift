import PlatterCore

/// A string table that was saved as CSV or TSV, with a column of keys and one for each language.
struct Spreadsheet: ExportedTable {
  private typealias Row = DelimitedText.Row

  let name: String
  /// English if it has a column, and otherwise the first language.
  let sourceLanguage: LocaleTag?

  private let fileName: String
  private let header: SpreadsheetHeader
  private let keyColumn: Int
  /// The reader is kept so that an error can give the position of a cell in the file.
  private let reader: DelimitedText
  /// A key has several rows if it has plural forms, or by mistake.
  private let rowsByKey: [String: [Row]]

  private static let mostRows = 200_000
  private static let mostCells = 4_000_000
  private static let mostListedHeadings = 5
  private static let encodingHint = "save the sheet as UTF-8; in Excel, as 'CSV UTF-8'"

  /// The separators to try. In regions where the decimal mark is a comma, Excel and Numbers put
  /// semicolons between cells.
  private static let separators = Array(",;\t|".utf8)
  /// A first line such as `sep=;` tells Excel the separator.
  private static let separatorLine = Array("sep=".utf8)
  /// What a spreadsheet saves in place of a formula that has failed.
  private static let formulaErrors: Set = [
    "#NAME?", "#REF!", "#VALUE!", "#N/A", "#DIV/0!", "#NUM!", "#NULL!", "#SPILL!", "#ERROR!",
  ]

  init(_ bytes: [UInt8], path: String) throws(Failure) {
    name = Paths.stem(of: path)
    fileName = Paths.name(of: path)

    let text = try TableText(bytes, path: path, encodingHint: Self.encodingHint)
    try text.checkForMergeConflict()
    guard let found = try SpreadsheetHeader.find(with: Self.readers(of: text)) else {
      throw Failure(
        "no row at the top of the spreadsheet names a language",
        hint:
          "head its columns 'key' and a tag or an English name for each language: key,en,German",
        at: text.position(at: 0))
    }
    header = found.header
    reader = found.body
    try Self.checkLanguagesAreDistinct(in: found.header, reader: found.body)

    let languages = found.header.languageColumns
    sourceLanguage =
      (LocaleTag.english.matches(among: languages).first ?? languages.first)?.language

    let rows = try Self.rows(of: found.body)
    let keyColumn = try Self.keyColumn(under: found.header, rows: rows, reader: found.body)
    self.keyColumn = keyColumn

    let keyedRows = rows.lazy.filter { !$0[keyColumn].isEmpty }
    rowsByKey = Dictionary(grouping: keyedRows) { row in VariationKey(row[keyColumn]).key }
  }

  var keys: [String] { rowsByKey.keys.sorted() }

  func languages(of key: String) -> [LocaleTag] {
    let rows = rowsByKey[key.trimmed] ?? []
    let filled = header.languageColumns.filter { column in
      rows.contains { row in !row[column.value].isEmpty }
    }
    return filled.map(\.language)
  }

  func record(for key: String, in locales: [LocaleTag]) throws(Failure) -> TableRecord? {
    guard let rows = rowsByKey[key.trimmed] else { return nil }
    for row in rows {
      try checkLength(of: row)
    }

    var record = TableRecord()
    for column in header.languageColumns {
      guard locales.contains(where: { $0.reads(column.language) }),
        let message = try message(inColumn: column.value, of: rows).unlessBlank
      else { continue }
      record.messages.append(InLanguage(column.language, message))
    }
    return record
  }

  func cureForMissingText(in locale: LocaleTag) -> String? {
    let file = Names.quoted(fileName)
    if let column = locale.matches(among: header.languageColumns).first {
      return "add it to the column \(Names.quoted(header.row[column.value])) of \(file)"
    }

    let hint = "head a column of \(file) with '\(locale.text)' or the language's English name"
    let others = header.otherColumns(keyColumn: keyColumn).prefix(Self.mostListedHeadings)
    guard !others.isEmpty else { return hint }

    let headings = others.map { column in
      "\(Names.quoted(header.row[column])) in \(header.row.nameOfCell(column))"
    }
    return hint + "; no language is known for " + headings.joined(separator: ", ")
  }

  // MARK: One key's texts

  private func message(inColumn column: Int, of rows: [Row]) throws(Failure) -> Message {
    var message = Message()
    var rowsByWrittenKey: [String: Row] = [:]

    for row in rows where !row[column].isEmpty {
      let text = row[column]
      try checkCell(column, of: row)

      let writtenKey = row[keyColumn]
      if let earlier = rowsByWrittenKey.updateValue(row, forKey: writtenKey),
        earlier[column] != text
      {
        let cells = "\(earlier.nameOfCell(column)) and \(row.nameOfCell(column))"
        throw Failure(
          "the key \(Names.quoted(writtenKey)) has two texts, in cells \(cells)",
          hint: "delete one of the rows, or give it another key",
          at: reader.position(ofColumn: column, in: row))
      }
      message.set(text, at: VariationKey(writtenKey).steps[...])
    }
    return message
  }

  /// Refuses a text that the spreadsheet program has spoiled.
  private func checkCell(_ column: Int, of row: Row) throws(Failure) {
    let text = row[column]
    if Self.formulaErrors.contains(text) {
      throw Failure(
        "cell \(row.nameOfCell(column)) holds the error \(text)",
        hint: "mend its formula; type ' before a text that starts with =, + or -",
        at: reader.position(ofColumn: column, in: row))
    }

    // Excel's plain CSV has a question mark for each letter that the system's encoding lacks.
    let hasLostItsLetters = text.count > 1 && text.allSatisfy { "? ".contains($0) }
    if hasLostItsLetters {
      throw Failure(
        "cell \(row.nameOfCell(column)) has only question marks", hint: Self.encodingHint,
        at: reader.position(ofColumn: column, in: row))
    }
  }

  /// Throws if the row has more cells than the header. That usually means that a text has a
  /// separator in it but no quotes around it, which shifts each later text into the wrong
  /// language's column.
  private func checkLength(of row: Row) throws(Failure) {
    guard row.cells.count > header.row.width else { return }

    let column = row.cells.count - 1
    throw Failure(
      "cell \(row.nameOfCell(column)) lies beyond the last column of the header",
      hint: "put quotes around a text that has a comma or another separator in it",
      at: reader.position(ofColumn: column, in: row))
  }

  // MARK: Reading

  /// A reader for each separator that the text may have.
  private static func readers(of text: TableText) -> [DelimitedText] {
    let firstLine = text.bytes.prefix { $0 != UInt8(ascii: "\n") }
    if firstLine.dropLast().elementsEqual(separatorLine), let separator = firstLine.last {
      return [DelimitedText(text, from: firstLine.count + 1, separator: separator)]
    }
    return separators.map { DelimitedText(text, from: 0, separator: $0) }
  }

  private static func rows(of body: DelimitedText) throws(Failure) -> [Row] {
    var reader = body
    var rows: [Row] = []
    var cellCount = 0

    while let row = try reader.nextRow() {
      rows.append(row)
      cellCount += row.cells.count
      guard rows.count <= mostRows, cellCount <= mostCells else {
        let limit = rows.count > mostRows ? "\(mostRows) rows" : "\(mostCells) cells"
        throw Failure(
          "the spreadsheet is over the limit of \(limit)", hint: "split it",
          at: reader.position(ofColumn: 0, in: row))
      }
    }
    return rows
  }

  private static func checkLanguagesAreDistinct(in header: SpreadsheetHeader, reader: DelimitedText)
    throws(Failure)
  {
    var columns: [LocaleTag: Int] = [:]
    for column in header.languageColumns {
      guard let earlier = columns.updateValue(column.value, forKey: column.language) else {
        continue
      }
      let cells = "\(header.row.nameOfCell(earlier)) and \(header.row.nameOfCell(column.value))"
      throw Failure(
        "cells \(cells) both head a column for \(column.language.text)",
        hint: "give one of them a region, or a heading that is no language",
        at: reader.position(ofColumn: column.value, in: header.row))
    }
  }

  /// The index of the column that holds the keys. If no heading says which that is, it is the only
  /// non-empty column to the left of the languages. If there is no such column, the first
  /// language's texts are the keys, as they are in many apps.
  private static func keyColumn(under header: SpreadsheetHeader, rows: [Row], reader: DelimitedText)
    throws(Failure) -> Int
  {
    if let named = header.keyColumn { return named }

    let firstLanguage = header.languageColumns.first?.value ?? 0
    let candidates = (0..<firstLanguage).filter { column in
      rows.contains { row in !row[column].isEmpty }
    }
    guard candidates.count > 1 else { return candidates.first ?? firstLanguage }

    let cells = candidates.prefix(2).map(header.row.nameOfCell).joined(separator: " or ")
    throw Failure(
      "the keys could be under \(cells)", hint: "head the column of keys 'key'",
      at: reader.position(ofColumn: candidates[0], in: header.row))
  }
}
