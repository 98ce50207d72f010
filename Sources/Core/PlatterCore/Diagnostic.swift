/// A place in a file that a user wrote.
package struct FilePosition: Sendable, Hashable {
  package var file: String
  /// Counted from 1. It is 0 when the whole file is meant.
  package var line: Int
  /// Counted in Unicode scalars, from 1.
  package var column: Int
  /// All the file's lines, from which a message shows an excerpt. Comparisons ignore them.
  package var lines: [String]

  package init(file: String, line: Int = 0, column: Int = 0, lines: [String] = []) {
    self.file = file
    self.line = line
    self.column = column
    self.lines = lines
  }

  package static func == (a: FilePosition, b: FilePosition) -> Bool {
    (a.file, a.line, a.column) == (b.file, b.line, b.column)
  }

  /// Hashes only the line number and the column, which is quick and agrees with `==`.
  package func hash(into hasher: inout Hasher) {
    hasher.combine(line)
    hasher.combine(column)
  }

  /// `file:line:column`, or the file alone.
  package var label: String { line > 0 ? "\(file):\(line):\(column)" : file }

  // An excerpt shows only part of a long line. If the column is far along the line, the excerpt
  // starts a little before the column. These limits are counts of Unicode scalars.
  private static let longestExcerpt = 140
  private static let lastColumnShownFromStart = 100
  private static let contextBeforeColumn = 60

  /// The line, and beneath it a caret that points at the column.
  package var excerpt: [String] {
    guard lines.indices.contains(line - 1) else { return [] }

    let skipped = column > Self.lastColumnShownFromStart ? column - Self.contextBeforeColumn : 0
    let part = lines[line - 1].unicodeScalars.dropFirst(skipped).prefix(Self.longestExcerpt)
    let shown = String(part).printable(keeping: ["\t"], mark: " ")

    // Columns count from 1, so `column - 1` scalars of the whole line come before the caret.
    let beforeColumn = shown.unicodeScalars.prefix(max(0, column - 1 - skipped))
    return [shown, beforeColumn.map(Self.blank).joined() + "^"]
  }

  /// The Chinese, Japanese and Korean characters that take two cells of a terminal.
  private static let wideRanges: [ClosedRange<UInt32>] = [
    0x2E80...0xA4CF, 0xAC00...0xD7A3, 0xF900...0xFAFF, 0xFF00...0xFF60,
  ]

  /// White space that is as wide as a terminal draws the scalar.
  private static func blank(_ scalar: Unicode.Scalar) -> String {
    if scalar == "\t" { return "\t" }
    if [.nonspacingMark, .format].contains(scalar.properties.generalCategory) { return "" }

    let isWide = wideRanges.contains { $0.contains(scalar.value) }
    return isWide || scalar.properties.isEmojiPresentation ? "  " : " "
  }
}

/// Something to tell the user: what is wrong, where, and how to fix it.
package struct Diagnostic: Sendable, Hashable {
  package enum Severity: String, Sendable {
    case error, warning, note
  }

  package var severity: Severity
  /// For a warning or a note: the id by which a user can silence it with `allow`.
  package var rule: String?
  package var message: String
  package var hint: String?
  package var position: FilePosition?

  package init(
    _ severity: Severity, rule: String? = nil, _ message: String, hint: String? = nil,
    at position: FilePosition? = nil
  ) {
    self.severity = severity
    self.rule = rule
    self.message = message
    self.hint = hint
    self.position = position
  }

  /// `file:line:column: error: message`, the line with a caret, then the hint.
  package var text: String {
    var heading = "\(severity.rawValue): \(message)"
    if let position { heading = "\(position.label): \(heading)" }
    if let rule { heading += " [\(rule)]" }

    var details = position?.excerpt ?? []
    if let hint { details.append("hint: " + hint) }

    return ([heading] + details).joined(separator: "\n  ")
  }
}

/// The error type that every stage throws, from reading a scene to writing its picture. It holds a
/// diagnostic for each problem that the stage found.
package struct Failure: Error, Sendable {
  package var diagnostics: [Diagnostic]

  package init(_ diagnostics: [Diagnostic]) { self.diagnostics = diagnostics }

  package init(_ message: String, hint: String? = nil, at position: FilePosition? = nil) {
    diagnostics = [Diagnostic(.error, message, hint: hint, at: position)]
  }

  /// Gives a position to the diagnostics that have none.
  package func placed(at position: FilePosition?) -> Failure {
    Failure(
      diagnostics.map { diagnostic in
        var placed = diagnostic
        placed.position = diagnostic.position ?? position
        return placed
      })
  }
}
