import PlatterCore

/// A table that a spreadsheet program, Xcode or a translation service has exported.
///
/// A mistake in one text is reported only when that text is asked for. A team's table has thousands
/// of texts, and a scene should not fail over one that it does not show.
protocol ExportedTable: MultilingualTable {
  /// The table's name, by which a scene selects it with `table`.
  var name: String { get }

  /// A hint on how to add a translation that the locale lacks. Nil if the table has no advice.
  func cureForMissingText(in locale: LocaleTag) -> String?
}

/// The kinds of file that hold an `ExportedTable`.
enum ExportFormat {
  case spreadsheet, xliff

  /// The folder in which Xcode exports one language. It has an XLIFF file, and a copy of the app's
  /// own tables without their translations.
  private static let packageExtension = "xcloc"
  private static let xliffExtensions: Set = ["xliff", "xlf"]
  private static let searchedExtensions = xliffExtensions.union(["csv", "tsv", packageExtension])
  /// Excel saves tab-separated text as `.txt`. Such a file is read if the scene names it, but a
  /// search of a folder skips it.
  private static let spreadsheetExtensions: Set = ["csv", "tsv", "tab", "txt"]
  private static let workbookExtensions: Set = ["xlsx", "xls", "numbers", "ods", "gsheet"]

  init?(of path: String) {
    let fileExtension = Paths.fileExtension(of: path)
    if Self.xliffExtensions.contains(fileExtension) {
      self = .xliff
    } else if Self.spreadsheetExtensions.contains(fileExtension) {
      self = .spreadsheet
    } else {
      return nil
    }
  }

  /// Whether the path is an exported file, or one of Xcode's exported folders.
  static func isExport(_ path: String, files: any FileReader) -> Bool {
    let isFolder = files.status(of: path)?.isFolder == true
    return isFolder ? isPackage(path) : ExportFormat(of: path) != nil
  }

  /// The file itself, or the exported files under a folder.
  static func paths(at path: String, files: any FileReader) throws(Failure) -> [String] {
    guard files.status(of: path)?.isFolder == true else { return [path] }
    if isPackage(path) { return try files.search(path, for: xliffExtensions) }

    var paths: [String] = []
    for found in try files.search(path, for: searchedExtensions) {
      paths += isPackage(found) ? try files.search(found, for: xliffExtensions) : [found]
    }
    return paths
  }

  static func hint(forUnreadExtension fileExtension: String) -> String? {
    workbookExtensions.contains(fileExtension) ? "export the sheet as CSV, in UTF-8" : nil
  }

  func tables(in bytes: [UInt8], path: String) throws(Failure) -> [any ExportedTable] {
    switch self {
    case .spreadsheet: [try Spreadsheet(bytes, path: path)]
    case .xliff: try XLIFFTable.all(in: bytes, path: path)
    }
  }

  private static func isPackage(_ path: String) -> Bool {
    Paths.fileExtension(of: path) == packageExtension
  }
}
