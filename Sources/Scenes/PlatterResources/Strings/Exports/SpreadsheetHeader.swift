import PlatterCore

/// The row that says which column of a spreadsheet has the keys, and which have the languages.
struct SpreadsheetHeader {
  let row: DelimitedText.Row
  /// The index of each language's column, from left to right.
  private(set) var languageColumns: [InLanguage<Int>] = []
  /// The column whose heading says that it has the keys.
  let keyColumn: Int?

  /// The headings that mark a column of keys, the most reliable first. They are in the form that
  /// `Names.folded` gives, so that case and spacing do not matter.
  private static let keyHeadings = [
    "key", "keys", "keyname", "stringkey", "translationkey", "localizationkey", "identifier",
    "stringid", "keyid", "term", "id", "name",
  ]
  /// `id` and `no` are the language tags of Indonesian and Norwegian. To the left of the keys,
  /// however, these headings mark a column of row numbers.
  private static let numberHeadings: Set = ["id", "no"]
  /// How many non-empty rows are searched for the header, since titles and notes may stand above
  /// it.
  private static let mostRowsSearched = 20

  private init(_ row: DelimitedText.Row) {
    self.row = row
    let headings = row.cells.map(Names.folded)
    keyColumn = Self.keyColumn(among: headings)

    for (column, heading) in headings.enumerated() where column != keyColumn {
      let isLeftOfKeys = column < (keyColumn ?? 0)
      let holdsRowNumbers = isLeftOfKeys && Self.numberHeadings.contains(heading)
      guard !heading.isEmpty, !holdsRowNumbers, let language = LocaleTag(heading: row[column])
      else {
        continue
      }
      languageColumns.append(InLanguage(language, column))
    }
  }

  private static func keyColumn(among headings: [String]) -> Int? {
    for heading in keyHeadings {
      guard let column = headings.firstIndex(of: heading) else { continue }
      // In `Screen, en, id`, the last column is Indonesian.
      let mayBeLanguage = numberHeadings.contains(heading) && column > 1
      if !mayBeLanguage { return column }
    }
    return nil
  }

  /// Finds the row that looks most like a header, and returns it with a reader for the rows after
  /// it. Each of `readers` tries a different separator. Nil if no row names a language.
  static func find(with readers: [DelimitedText]) throws(Failure)
    -> (header: SpreadsheetHeader, body: DelimitedText)?
  {
    var best: (header: SpreadsheetHeader, body: DelimitedText)?
    var firstFailure: Failure?

    for var reader in readers {
      do {
        for _ in 0..<mostRowsSearched {
          guard let row = try reader.nextRow() else { break }
          // A row with one cell is either a title, or has been read with the wrong separator.
          guard row.cells.count > 1 else { continue }

          let header = SpreadsheetHeader(row)
          if header.isCertain { return (header, reader) }
          if header.languageCount > best?.header.languageCount ?? 0 { best = (header, reader) }
        }
      } catch {
        // The wrong separator can make valid quotes look misplaced. So the error is thrown only if
        // no reader finds a header.
        firstFailure = firstFailure ?? error
      }
    }

    if best == nil, let firstFailure { throw firstFailure }
    return best
  }

  private var isCertain: Bool { keyColumn != nil && !languageColumns.isEmpty }

  /// How many different languages the row names.
  private var languageCount: Int { Set(languageColumns.map(\.language)).count }

  /// The indices of the columns that have a heading, but hold neither the keys nor a language.
  func otherColumns(keyColumn: Int) -> [Int] {
    let used = Set(languageColumns.map(\.value) + [keyColumn])
    return row.cells.indices.filter { !used.contains($0) && !row[$0].isEmpty }
  }
}
