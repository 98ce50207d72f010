import PlatterCore

/// The result of `platter review` as plain text, as Markdown and as JSON.
extension Review {
  /// The most items of a summary, and the most lines of each, so that it fits in a comment on a
  /// pull request.
  private static let mostSummaryItems = 20
  private static let mostSummaryLines = 6
  private static let shortCommitLength = 7

  var shortCommit: String { String(commit.prefix(Self.shortCommitLength)) }

  /// The counts of each kind of change, such as "2 menus changed, 1 added".
  var headline: String {
    let counts = Change.Kind.allCases.map { kind in
      (kind: kind, count: changes.count { $0.kind == kind })
    }
    .filter { $0.count > 0 }
    guard let first = counts.first else { return "No menu changed" }

    let rest = counts.dropFirst().map { ", \($0.count) \($0.kind)" }
    return "\(first.count.counting("menu")) \(first.kind)" + rest.joined()
  }

  /// What was compared, such as "Compared 25 menus with “origin/main” at 1a2b3c4".
  var scope: Sentence {
    "Compared \(words: menuCount.counting("menu")) with \(quoting: revision) at \(words: shortCommit)"
  }

  /// The notes, and the new warnings about the code.
  var caveats: [Sentence] {
    let warnings = codeWarnings.map { warning in
      let place = warning.position.map { "\(Paths.name(of: $0.file)):\($0.line): " } ?? ""
      return place + warning.message
    }
    return (notes.map(CodeWords.capitalized) + warnings).map { "\(message: $0)" }
  }

  /// The review as plain text, for the terminal.
  var text: String {
    let blocks = changes.flatMap { change in
      ["\(change.menu.name) (\(change.place))"] + change.allLines.map { "  " + $0.sentence.text }
    }
    return (blocks + ["\(headline). \(scope.text)."]).map { $0.printable() }.joined(separator: "\n")
  }

  // MARK: summary.md

  var markdown: String {
    // Several menus often share a row, and so have the same lines. Those menus are listed together.
    let changesByLines = Dictionary(grouping: changes, by: \.allLines)
    var seen: Set<[Change.Line]> = []
    let groups = changes.map(\.allLines).filter { seen.insert($0).inserted }

    let items = groups.map { lines in
      Self.markdownItem(for: changesByLines[lines] ?? [], sharing: lines)
    }
    let caveatItems = caveats.map { "- ⚠️ " + $0.markdown }

    let paragraphs = [
      "### " + headline,
      Self.shortened(items, to: Self.mostSummaryItems, bullet: "- ").joined(separator: "\n"),
      Self.shortened(caveatItems, to: Self.mostSummaryLines, bullet: "- ").joined(separator: "\n"),
      scope.markdown + ".",
    ]
    return paragraphs.filter { !$0.isEmpty }.joined(separator: "\n\n") + "\n"
  }

  /// A list item that names the menus, with their lines as a nested list.
  private static func markdownItem(for changes: [Change], sharing lines: [Change.Line]) -> String {
    let names = changes.map { change in Sentence("\(quoting: change.menu.name)").markdown }
    let heading = "- " + shortened(names, to: mostSummaryLines).joined(separator: ", ")

    let texts = lines.map { line in (line.isFinding ? "⚠️ " : "") + line.sentence.markdown }
    let sublist = shortened(texts, to: mostSummaryLines).map { "  - " + $0 }
    return ([heading] + sublist).joined(separator: "\n")
  }

  private static func shortened(_ items: [String], to limit: Int, bullet: String = "") -> [String] {
    guard items.count > limit else { return items }
    return items.prefix(limit) + [bullet + "and \(items.count - limit) more"]
  }

  // MARK: changes.json

  var json: JSON {
    [
      "version": JSON(1),
      "base": ["revision": .string(revision), "commit": .string(commit)],
      "compared": JSON(menuCount),
      "changes": .array(changes.map(Self.json(of:))),
      "warnings": .array(codeWarnings.map(Self.json(of:))),
      "notes": .array(notes.map(JSON.string)),
    ]
  }

  private static func json(of change: Change) -> JSON {
    let former: JSON? = change.former.map { ["name": .string($0.name), "file": .string($0.file)] }
    return [
      "kind": .string(change.kind.rawValue),
      "name": .string(change.menu.name),
      "file": .string(change.menu.file),
      "from": former ?? .null,
      "sentences": .array(change.allLines.map { .string($0.sentence.text) }),
      "findings": .array(change.findings.map(json(of:))),
      "pictures": .array(change.figures.map(json(of:))),
    ]
  }

  private static func json(of figure: Change.Figure) -> JSON {
    [
      "caption": .string(figure.caption),
      "before": JSON(figure.before.map { SiteFolder.address(of: $0.picture) }),
      "after": JSON(figure.after.map { SiteFolder.address(of: $0.picture) }),
    ]
  }

  private static func json(of finding: Diagnostic) -> JSON {
    [
      "rule": JSON(finding.rule),
      "message": .string(finding.message),
      "file": JSON(finding.position?.file),
      "line": finding.position.map { JSON($0.line) } ?? .null,
    ]
  }
}
