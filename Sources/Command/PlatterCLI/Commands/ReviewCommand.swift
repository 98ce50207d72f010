import PlatterBatch
import PlatterCore

struct ReviewCommand: Command {
  let name = "review"
  let summary = "Show how menus have changed since a git revision"
  let details = """
    It compares the working tree with the commit at which it left --base, and draws both sides of \
    what has changed, so no picture is kept in git. Neither the working tree nor the index is \
    touched. An app is reviewed in its own languages, unless --locale names others.
    The folder of -o gets index.html, summary.md and changes.json. The exit code is 0 whatever \
    has changed, unless --check is given; --strict fails only on a finding that the base does not \
    have.
    """
  let operands = Operands.scenesUnlessApp
  let flags = [base, output, check] + AppScenes.flags + .drawing + .reading
  let examples = [
    Example("platter review --app MyApp --base origin/main -o Review", "An app's pull request"),
    Example("platter review Scenes --base origin/main -o Review", "Scene files"),
    Example("platter review --app MyApp --base HEAD", "What is not committed yet, in words"),
  ]

  private static let base = Flag(
    "base", value: "REVISION", help: "The branch, tag or commit to compare with (required)")
  private static let output = Flag.output("FOLDER", help: "Where the page and its summary go")
  private static let check = Flag("check", help: "Exit with 1 if any menu has changed")

  func run(_ arguments: Arguments, _ terminal: Terminal) throws(Failure) -> ExitCode {
    let site = try arguments.text(Self.output).map(SiteFolder.init)
    let review = try compare(arguments, terminal)

    let texts = [
      SiteFolder.pageName: ReviewPage(review: review).html,
      "summary.md": review.markdown,
      "changes.json": review.json.indented() + "\n",
    ]
    try site?.write(texts: texts, pictures: review.changes.flatMap(\.figures).flatMap(\.pictures))

    for note in review.notes {
      terminal.insist(on: Diagnostic(.warning, note))
    }
    // The review's text only summarises the lint findings. `--strict` fails on them, so it also
    // prints each in full, with its file and line.
    terminal.report(terminal.isStrict ? review.findings : review.codeWarnings)

    let failsCheck = arguments.has(Self.check) && !review.changes.isEmpty
    if !terminal.isQuiet || failsCheck { try terminal.result(review.text) }
    if let site { try terminal.wrote(site.pagePath) }

    let verdict = terminal.strictVerdict(warnings: review.findings.count)
    return verdict.worst(failsCheck ? .checkFailed : .success)
  }

  /// Reads the menus of both sides (the base commit and the working tree), and compares them.
  private func compare(_ arguments: Arguments, _ terminal: Terminal) throws(Failure) -> Review {
    let app = try AppScenes.folder(in: arguments, of: self)
    let revision = try arguments.required(Self.base)
    let options = try arguments.batchOptions()

    terminal.progress("Reading both sides…")
    let repository = try Repository(holding: app ?? arguments.operands[0])
    let base = try BaseTree(of: repository, forkedFrom: revision)
    // `base` owns a temporary folder, which must last until every picture is drawn.
    defer { withExtendedLifetime(base) {} }

    func review(of sides: ReviewSides) throws(Failure) -> Review {
      terminal.progress("Drawing what has changed…")
      return try Review(
        of: sides, revision: revision, commit: base.commit, options: options,
        studio: ReviewStudio(overrides: options.overrides, isForApp: app != nil),
        lintsEveryCase: terminal.isStrict)
    }
    guard let app else {
      return try review(of: ReviewSides(scenesAt: arguments.operands, base: base, options: options))
    }

    func sides(for platform: AppScenes.Platform?) throws(Failure) -> ReviewSides {
      try ReviewSides(
        appAt: app, platform: platform, arguments: arguments, base: base, options: options)
    }

    // An app for both iOS and macOS gets a second review if the other platform's files changed.
    let mainSides = try sides(for: nil)
    var result = try review(of: mainSides)
    if let platform = mainSides.otherPlatform { result.merge(try review(of: sides(for: platform))) }
    return result
  }
}
