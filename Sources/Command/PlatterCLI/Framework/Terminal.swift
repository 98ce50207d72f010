import PlatterCore

/// Prints all of the program's output. Results go to standard output, and messages to standard
/// error.
final class Terminal: Sendable {
  /// Each raw value is the ANSI code for the colour in bold.
  enum Color: String {
    case red = "1;31"
    case green = "1;32"
    case yellow = "1;33"
    case cyan = "1;36"
  }

  private struct State {
    var isQuiet = false
    var isStrict = false
    /// Whether the cursor's line holds a progress bar, which the next message must erase.
    var showsProgress = false
  }

  private let state = Locked(State())
  private let isInteractive = Terminal.isInteractive(STDERR_FILENO)

  /// In characters.
  private static let barWidth = 24
  /// Moves the cursor to the start of its line, and erases the line.
  private static let eraseLine = "\r\u{1B}[K"

  var isQuiet: Bool { state.withLock { $0.isQuiet } }
  var isStrict: Bool { state.withLock { $0.isStrict } }

  func configure(isQuiet: Bool, isStrict: Bool) {
    state.withLock { state in
      state.isQuiet = isQuiet
      state.isStrict = isStrict
    }
  }

  // MARK: Standard output

  /// Prints a result. Fails on a closed pipe or a full disk.
  func result(_ text: String) throws(Failure) {
    if Self.isInteractive(STDOUT_FILENO) { clearProgress() }
    // The path `-` is standard output.
    try AtomicFile.write(Array((text + "\n").utf8), to: "-")
  }

  /// Lists a file that was written, unless `--quiet` was given.
  func wrote(_ path: String) throws(Failure) {
    if isQuiet || AtomicFile.isStandardOutput(path) { return }
    try result(Self.printable(path))
  }

  // MARK: Standard error

  /// Says something that `--quiet` drops.
  func status(_ text: String, color: Color? = nil) {
    if !isQuiet { say(text, color: color) }
  }

  /// Says something that is always shown.
  func say(_ text: String, color: Color? = nil) {
    put(line: painted(Self.printable(text), color))
  }

  func report(_ diagnostics: [Diagnostic]) {
    for diagnostic in diagnostics where shows(diagnostic.severity) {
      put(line: withColoredSeverity(diagnostic))
    }
  }

  private func shows(_ severity: Diagnostic.Severity) -> Bool {
    switch severity {
    case .error: true
    case .warning: isStrict || !isQuiet
    case .note: !isQuiet
    }
  }

  /// The diagnostic's text, with its severity in colour. The text starts with the place and the
  /// severity, as in `menu.yaml:3:5: error:`, so that start is cut off and written again.
  private func withColoredSeverity(_ diagnostic: Diagnostic) -> String {
    let place = Self.printable(diagnostic.position.map { $0.label + ": " } ?? "")
    let severity = diagnostic.severity.rawValue + ":"
    let headLength = (place + severity).unicodeScalars.count
    let rest = Self.printable(diagnostic.text).unicodeScalars.dropFirst(headLength)

    let color: Color =
      switch diagnostic.severity {
      case .error: .red
      case .warning: .yellow
      case .note: .cyan
      }
    return place + painted(severity, color) + String(rest)
  }

  // MARK: Progress

  /// Shows a bar, on a terminal only. The next message takes it away.
  func progress(_ done: Int, of total: Int) {
    guard isInteractive, total > 1 else { return }

    let filled = (done * Self.barWidth / total).clamped(0, Self.barWidth)
    let bar = String(repeating: "=", count: filled).padded(to: Self.barWidth)
    progress("[\(bar)] \(done)/\(total)")
  }

  /// Says what is going on, on a terminal only, for work that cannot be counted.
  func progress(_ activity: String) {
    guard isInteractive, !isQuiet else { return }

    state.withLock { state in
      state.showsProgress = true
      Self.writeToStandardError(Self.eraseLine + activity)
    }
  }

  func clearProgress() {
    state.withLock { state in
      if state.showsProgress { Self.writeToStandardError(Self.eraseLine) }
      state.showsProgress = false
    }
  }

  // MARK: Writing

  private func put(line: String) {
    state.withLock { state in
      let erasure = state.showsProgress ? Self.eraseLine : ""
      Self.writeToStandardError(erasure + line + "\n")
      state.showsProgress = false
    }
  }

  /// A failed write is ignored, because there is nowhere left to report it.
  private static func writeToStandardError(_ text: String) {
    writeAll(Array(text.utf8), to: STDERR_FILENO)
  }

  private func painted(_ text: String, _ color: Color?) -> String {
    let isColorTurnedOff = environmentVariable("NO_COLOR")?.isEmpty == false
    guard let color, isInteractive, !isColorTurnedOff else { return text }
    // The first escape sequence sets the colour, and the second resets it.
    return "\u{1B}[\(color.rawValue)m\(text)\u{1B}[0m"
  }

  /// A file's name may hold control characters, which must not reach the terminal.
  private static func printable(_ text: String) -> String {
    text.printable(keeping: ["\n", "\t"], mark: "?")
  }

  private static func isInteractive(_ descriptor: Int32) -> Bool {
    isatty(descriptor) == 1 && environmentVariable("TERM") != "dumb"
  }
}
