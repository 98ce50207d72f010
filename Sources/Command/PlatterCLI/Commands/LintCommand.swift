import PlatterBatch
import PlatterCore
import PlatterFiles
import PlatterLayout
import PlatterScene

struct LintCommand: Command {
  let name = "lint"
  let summary = "Check scenes, and their menus against Apple's guidelines"
  let details = """
    Every variant is checked, and nothing is drawn. Warnings fail only with --strict, and notes \
    never do. A scene's 'allow', or --allow, turns off any of these:
    \(RuleID.all.joined(separator: ", "))
    """
  let operands = Operands.scenes
  let flags = [format, allow] + .reading
  let examples = [
    Example("platter lint menu.yaml --locale en,de --text-size large,ax3", "Four variants"),
    Example("platter lint Scenes --strict --format github", "Annotate a pull request"),
    Example("platter lint Scenes --allow keyboard-shortcut", "Turn a rule off everywhere"),
  ]

  static let format = Flag(
    "format", short: "f", value: "FORMAT", completion: .cases(of: Findings.Format.self),
    help: "text (default), or json or github on standard output")
  static let allow = Flag(
    "allow", value: "LIST", completion: .words(RuleID.all),
    help: "Rules and warnings to turn off, such as too-many-items,mixed-icons")

  func run(_ arguments: Arguments, _ terminal: Terminal) throws(Failure) -> ExitCode {
    var findings = try Findings(arguments, terminal)
    var summary = try arguments.batch().run(work: Self.check) { outcome throws(Failure) in
      try findings.tell(outcome.diagnostics)
    }
    try findings.finish()

    // The batch's own count includes the warnings that `--allow` turns off, so it is replaced.
    summary.warnings = findings.warningCount
    return terminal.conclude(summary, verb: "Checked")
  }

  /// Lints one scene, and adds the findings to `item.warnings`. `platter import --lint` uses this
  /// too.
  @Sendable static func check(_ item: inout Batch.Item) throws(Failure) {
    // The linter repeats the layout's warnings in its own words and order, so the originals are
    // dropped.
    let layoutWarnings = Set(item.scene.layout.warnings)
    item.warnings.removeAll(where: layoutWarnings.contains)
    item.warnings += try item.scene.lintFindings()
  }
}
