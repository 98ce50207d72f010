import PlatterCore

/// Finds and reads each string table once, however many pictures are drawn from a scene file.
package final class StringTableStore: Sendable {
  /// Throws the first syntax error of a JSON file, with the error's place in the file. Foundation's
  /// own errors give no place.
  package typealias JSONCheck = @Sendable (_ bytes: [UInt8], _ path: String) throws(Failure) -> Void

  package let files: any FileReader
  private let checkJSON: JSONCheck
  private let searches = Outcomes<[StringTable]>()
  private let loadedFiles = Outcomes<TableFile>()
  private let loadedExports = Outcomes<[any ExportedTable]>()

  // Every store shares these, as the scenes that are drawn in one run mostly use the same tables.
  private static let parsedFiles = ParsedFiles<TableFile>()
  private static let parsedExports = ParsedFiles<[any ExportedTable]>()

  package init(files: any FileReader, checkJSON: @escaping JSONCheck = { _, _ in }) {
    self.files = files
    self.checkJSON = checkJSON
  }

  /// The tables of a file, or all those under a folder.
  package func tables(at path: String) throws(Failure) -> [StringTable] {
    try searches.value(for: path) { () throws(Failure) in try search(path) }
  }

  /// The errors of the files that have been asked for so far and could not be read, in the order of
  /// the files' paths.
  package var errors: [Diagnostic] {
    (loadedFiles.failures + loadedExports.failures).flatMap(\.diagnostics)
  }

  func file(at path: String) throws(Failure) -> TableFile {
    try loadedFiles.value(for: path) { () throws(Failure) in
      try Self.parsedFiles.value(at: path, in: files) { bytes throws(Failure) in
        if Paths.fileExtension(of: path) == StringTable.catalogExtension {
          return try TableFile(catalog: bytes, path: path, checkJSON: checkJSON)
        }
        return try TableFile(propertyList: bytes, path: path)
      }
    }
  }

  /// The tables in a spreadsheet or an XLIFF file.
  func exportedTables(at path: String) throws(Failure) -> [any ExportedTable] {
    try loadedExports.value(for: path) { () throws(Failure) in
      try Self.parsedExports.value(at: path, in: files) { bytes throws(Failure) in
        try ExportFormat(of: path)?.tables(in: bytes, path: path) ?? []
      }
    }
  }

  private func search(_ path: String) throws(Failure) -> [StringTable] {
    // An app's folder may hold spreadsheets of other things, and exports that are out of date. So
    // exports are searched for only in a folder that has none of the app's own tables.
    if !ExportFormat.isExport(path, files: files) {
      let ownTables = try StringTable.all(at: path, files: files)
      if !ownTables.isEmpty { return ownTables }
    }

    var tables: [StringTable] = []
    for file in try ExportFormat.paths(at: path, files: files) {
      for (index, table) in try exportedTables(at: file).enumerated() {
        tables.append(StringTable(path: file, name: table.name, exportIndex: index))
      }
    }
    return StringTable.withDefaultFirst(tables)
  }
}

/// A cache of parsed files. Every scene of an app may name one large catalog, so a file is read
/// again only if it may have changed, and parsed again only if its bytes differ.
private final class ParsedFiles<Value: Sendable>: Sendable {
  private struct Entry {
    let bytes: [UInt8]
    let value: Value
    /// The file's status when it was read. Nil if a later change might not show in the status.
    let settledStatus: FileStatus?
  }

  private let entriesByPath = Locked<[String: Entry]>([:])
  private let mostEntries = 1_000

  func value(at path: String, in files: any FileReader, parse: ([UInt8]) throws(Failure) -> Value)
    throws(Failure) -> Value
  {
    let settledStatus = files.status(of: path).flatMap { $0.isSettled ? $0 : nil }
    let known = entriesByPath.withLock { $0[path] }
    if let known, let settledStatus, known.settledStatus == settledStatus { return known.value }

    let bytes = try files.read(path, limit: Limits.stringTableBytes)
    let value =
      if let known, known.bytes.hasSameBytes(as: bytes) { known.value } else { try parse(bytes) }
    remember(Entry(bytes: bytes, value: value, settledStatus: settledStatus), at: path)
    return value
  }

  /// If the cache would grow too large, it is emptied first.
  private func remember(_ new: Entry, at path: String) {
    entriesByPath.withLock { entries in
      entries[path] = nil
      let totalBytes = entries.values.reduce(new.bytes.count) { total, old in
        total + old.bytes.count
      }
      if totalBytes > Limits.stringTableBytes || entries.count >= mostEntries { entries = [:] }
      entries[path] = new
    }
  }
}
