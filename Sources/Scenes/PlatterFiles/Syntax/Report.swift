import PlatterCore

/// The warnings that reading and translating a scene file can give.
package enum FileWarning: String, Sendable, CaseIterable {
  case yamlComment = "yaml-comment"
  case missingTranslation = "missing-translation"
  case unknownKey = "unknown-key"
  case unfilledPlaceholder = "unfilled-placeholder"
  case uninflectedText = "uninflected-text"
  case unreadStrings = "unread-strings"

  /// The warnings that depend on the locale, and so may differ between a scene's pictures.
  static let ofTranslation = allCases.filter { $0 != .yamlComment }
}

/// Collects all that is wrong with a file, each thing once.
final class Report {
  private let path: String
  private var errors: [Diagnostic] = []
  private var warnings: [Diagnostic] = []
  private var seen: Set<Diagnostic> = []
  /// How many errors have been reported, repeats included. Comparing the count before and after a
  /// step tells whether the step failed.
  private(set) var errorCount = 0

  init(path: String) { self.path = path }

  /// Whether there are so many errors that no more are kept.
  var isFull: Bool { errors.count > Limits.errors }

  /// The message and the hint are only worked out if the report has room for them.
  func error(
    _ message: @autoclosure () -> String, hint: @autoclosure () -> String? = nil,
    at node: SyntaxNode
  ) {
    errorCount += 1
    guard !isFull else { return }
    add(Diagnostic(.error, message()).placed(at: node), hint: hint())
  }

  /// Adds a failure's diagnostics. Those that have no position are given the node's position.
  func add(_ failure: Failure, at node: SyntaxNode? = nil) {
    errorCount += 1
    for diagnostic in failure.diagnostics {
      if isFull { break }
      add(node.map(diagnostic.placed) ?? diagnostic)
    }
  }

  func warn(_ rule: FileWarning, _ message: String, hint: String?, at node: SyntaxNode) {
    add(Diagnostic(.warning, rule: rule.rawValue, message, hint: hint).placed(at: node))
  }

  /// Adds a note if a comment follows a text so closely that it may be the rest of the text, as in
  /// `Press # to call`. Call this only for texts that are drawn. If the node is a mapping, such as
  /// a text in several languages, each of its values is checked.
  func noteAdjoiningComment(after node: SyntaxNode) {
    for pair in node.pairs ?? [] { noteAdjoiningComment(after: pair.value) }
    guard let comment = node.adjoiningComment, let text = node.text, !text.isEmpty else { return }

    let note = Diagnostic(
      .note, rule: FileWarning.yamlComment.rawValue,
      "YAML reads \(Names.quoted(comment)) as a comment",
      hint: "to keep it, \(quoteHint(text + " " + comment)); for a comment, put two spaces before #"
    )
    add(note.placed(at: node))
  }

  func error(_ message: String, hint: @autoclosure () -> String?, at position: FilePosition?) {
    errorCount += 1
    guard !isFull else { return }
    add(Diagnostic(.error, message, at: position), hint: hint())
  }

  func warn(_ rule: FileWarning, _ message: String, hint: String?, at position: FilePosition?) {
    add(Diagnostic(.warning, rule: rule.rawValue, message, hint: hint, at: position))
  }

  /// Returns the warnings whose rule is in `rules` and not in `allowed`. All the warnings so far
  /// are then forgotten, returned or not.
  func takeWarnings(_ rules: [FileWarning], allowing allowed: Set<String>) -> [Diagnostic] {
    defer { warnings = [] }
    let wanted = Set(rules.map(\.rawValue)).subtracting(allowed)
    return inFileOrder(warnings.filter { wanted.contains($0.rule ?? "") })
  }

  func throwErrors() throws(Failure) {
    guard !errors.isEmpty else { return }
    var all = inFileOrder(Array(errors.prefix(Limits.errors)))
    if isFull {
      let message = "there are more errors than these \(Limits.errors)"
      all.append(Diagnostic(.error, message, at: FilePosition(file: path)))
    }
    throw Failure(all)
  }

  /// Keeps a diagnostic unless it is a repeat. A YAML alias can repeat a fault many times over, so
  /// the hint is only worked out the first time.
  private func add(_ fault: Diagnostic, hint: @autoclosure () -> String? = nil) {
    guard seen.insert(fault).inserted else { return }

    var diagnostic = fault
    diagnostic.hint = fault.hint ?? hint()
    if diagnostic.severity == .error {
      errors.append(diagnostic)
    } else {
      warnings.append(diagnostic)
    }
  }

  /// Sorts by file, line and column. The report's own file comes before any other, such as a file
  /// that it extends.
  private func inFileOrder(_ diagnostics: [Diagnostic]) -> [Diagnostic] {
    func rank(_ diagnostic: Diagnostic) -> (file: String, line: Int, column: Int) {
      // An empty file name sorts first.
      guard let position = diagnostic.position else { return ("", 0, 0) }
      return (position.file == path ? "" : position.file, position.line, position.column)
    }
    return diagnostics.sorted { rank($0) < rank($1) }
  }
}

extension Diagnostic {
  /// A diagnostic that has no position takes the node's.
  fileprivate func placed(at node: SyntaxNode) -> Diagnostic {
    guard position == nil else { return self }
    var placed = self
    placed.position = node.position
    return placed
  }
}

/// A hint to put quotes around a text that YAML took for syntax.
func quoteHint(_ text: String) -> String {
  // `Names.quoted` shortens the text and makes it safe to print. Its own quotes are dropped.
  let shown = String(Names.quoted(text).unicodeScalars.dropFirst().dropLast())
  return "put it in quotes: " + JSON.string(shown).text
}
