import PlatterCore

extension Diagnostic {
  /// The error for a source file with an unresolved merge conflict, or nil if it has none. The
  /// menus in such a file cannot be read, and would seem to have been deleted. `file` is any
  /// position in the file.
  static func mergeConflict(in file: FilePosition) -> Diagnostic? {
    guard let index = file.lines.firstIndex(where: { $0.hasPrefix("<<<<<<< ") }) else { return nil }

    var marker = file
    marker.line = index + 1
    marker.column = 1
    return Diagnostic(.error, "this file has a merge conflict", hint: "resolve it", at: marker)
  }
}
