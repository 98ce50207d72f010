import PlatterCore

/// The row that says which column of a spreadsheet has the keys, and which have the languages.
struct SpreadsheetHeader {
  let row: DelimitedText.Row
  /// The index of each language's column, from left to right.
  private(set) var languageColumns: [InLanguage<Int>] = []
  /// The column whose heading says that it has the keys.
  let keyColumn: Int?

  /// The folded headings of a column of keys, surest first.
  private static let keyHeadings = [
    "key", "keys", "keyname", "stringkey", "translationkey", "localizationkey", "identifier",
    "stringid", "keyid", "term", "id", "name",
  ]
  /// These are the tags of Indonesian and Norwegian. Before the keys, though, they number the rows.
  private static let numberHeadings: Set = ["id", "no"]
  /// Titles and notes may stand above the header, which must be among this many filled rows.
  private static let mostRowsSearched = 20

  private init(_ row: DelimitedText.Row) {
    self.row = row
    let headings = row.cells.map(Names.folded)
    keyColumn = Self.keyColumn(among: headings)

    for (column, heading) in headings.enumerated() where column != keyColumn {
      let numbersRows = Self.numberHeadings.contains(heading) && column < keyColumn ?? 0
      guard !heading.isEmpty, !numbersRows, let language = LocaleTag(heading: row[column]) else {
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

  /// The row that looks most like a header, and the reader that goes on after it. Each reader tries
  /// another separator. Nil if no row names a language.
  static func find(with readers: [DelimitedText]) throws(Failure)
    -> (header: SpreadsheetHeader, body: DelimitedText)?
  {
    var best: (header: SpreadsheetHeader, body: DelimitedText)?
    var firstFailure: Failure?

    for var reader in readers {
      do {
        for _ in 0..<mostRowsSearched {
          guard let row = try reader.nextRow() else { break }
          // A lone cell is a title, or a row that another separator would split.
          guard row.cells.count > 1 else { continue }

          let header = SpreadsheetHeader(row)
          if header.isCertain { return (header, reader) }
          if header.likelihood > best?.header.likelihood ?? 0 { best = (header, reader) }
        }
      } catch {
        // With the wrong separator, quotes seem to be in the wrong places.
        firstFailure = firstFailure ?? error
      }
    }

    if best == nil, let firstFailure { throw firstFailure }
    return best
  }

  private var isCertain: Bool { keyColumn != nil && !languageColumns.isEmpty }

  /// How many different languages the row names.
  private var likelihood: Int { Set(languageColumns.map(\.language)).count }

  /// The filled headings that are neither the keys' nor a language's.
  func otherColumns(keyColumn: Int) -> [Int] {
    let used = Set(languageColumns.map(\.value) + [keyColumn])
    return row.cells.indices.filter { !used.contains($0) && !row[$0].isEmpty }
  }
}
