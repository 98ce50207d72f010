import PlatterBatch
import PlatterCore

struct TestCommand: Command {
  let name = "test"
  let summary = "Draw scenes and compare them with their baselines"
  let details = """
    This tests the scenes, not your app. Baselines are named as 'platter render' names its files. \
    Pictures must have exactly the same pixels; SVG and layouts are compared as text.
    Exits with 1 when a snapshot differs or is missing. One that is recorded is counted as \
    recorded, never as passed; look at it before you commit it.
    """
  let operands = Operands.scenes
  let flags = ownFlags + .drawing + .reading
  let examples = [
    Example("platter test Scenes --baseline Baselines --record missing", "Record the first time"),
    Example("platter test Scenes --baseline Baselines --format png,json", "Also say what moved"),
    Example("platter test Scenes --baseline Baselines --junit results.xml", "In CI"),
  ]

  private static let defaultArtifacts = "Output/failures"

  private static let ownFlags = [
    baseline, record, .baselineFormats, artifacts, junit, .tolerance, .maxPixels, prune,
  ]
  private static let baseline = Flag(
    "baseline", value: "FOLDER", completion: .folders, help: "Where the baselines are (required)")
  private static let record = Flag(
    "record", value: "MODE", completion: .cases(of: RecordMode.self),
    help: "Write baselines: missing, failed (and missing), all, or never (default)")
  private static let artifacts = Flag(
    "artifacts", value: "FOLDER", completion: .folders,
    help: "Where failures leave pictures and a report (default: \(defaultArtifacts))")
  private static let junit = Flag(
    "junit", value: "FILE", completion: .paths, help: "Write the results as JUnit XML")
  private static let prune = Flag("prune", help: "Delete the baselines that have no scene")

  func run(_ arguments: Arguments, _ terminal: Terminal) throws(Failure) -> ExitCode {
    let folder = try BaselineFolder(
      arguments.required(Self.baseline),
      artifacts: arguments.text(Self.artifacts) ?? Self.defaultArtifacts,
      mode: arguments.choice(Self.record, of: RecordMode.self) ?? .never,
      tolerance: arguments.tolerance())
    var run = try TestRun(
      arguments.batch(), at: arguments.operands, against: folder,
      formats: arguments.choices(.baselineFormats, of: OutputFormat.self) ?? [.png],
      prunes: arguments.has(Self.prune))

    let junitPath = arguments.text(Self.junit)
    if let junitPath { try Self.check(junitPath: junitPath, against: run.batch) }

    // Prints a line of results. If the XML is written to standard output, the line goes to
    // standard error instead.
    func tell(_ text: String) throws(Failure) {
      if junitPath == "-" {
        terminal.say(text)
      } else {
        try terminal.result(text)
      }
    }

    let summary = try run.check { (diagnostics, results, done, total) throws(Failure) in
      terminal.report(diagnostics)
      for result in results where Self.isWorthTelling(result, isQuiet: terminal.isQuiet) {
        try tell(result.text)
      }
      terminal.progress(done, of: total)
    }

    let report = TestReport(
      results: run.results, otherCauses: folder.otherCauses, acceptCommand: Self.acceptCommand)
    if let junitPath { try AtomicFile.write(Array(report.junit.utf8), to: junitPath) }
    let page = try HTMLReport.update(in: folder.artifacts, with: report)
    terminal.report(try run.settleOrphans())

    let hasFailed = !report.failures.isEmpty
    if hasFailed || !terminal.isQuiet { try tell(Self.conclusion(of: report, page: page)) }
    return terminal.conclude(summary, verb: nil).worst(hasFailed ? .checkFailed : .success)
  }

  private static func check(junitPath path: String, against batch: Batch) throws(Failure) {
    try batch.checkOutput(path)
    guard BaselineFolder.usesName(of: path) else { return }
    throw Failure(
      "--junit writes XML, and '\(path)' could be a baseline",
      hint: "name a file such as results.xml")
  }

  private static func isWorthTelling(_ result: SnapshotResult, isQuiet: Bool) -> Bool {
    switch result.outcome {
    case .missing, .differs: true
    case .recorded: !isQuiet
    // An error has been reported already, with its place.
    case .passed, .error: false
    }
  }

  private static func conclusion(of report: TestReport, page: String?) -> String {
    var lines = [report.tally]
    if let page { lines.append("Report: " + page) }
    lines += report.advice
    return lines.joined(separator: "\n")
  }

  /// The command that accepts this run's failures as the new baselines. It is the command line as
  /// typed, so that it covers the same files, but with `--record failed` and without `--prune`.
  private static var acceptCommand: String {
    let typed = CommandLine.arguments
    let endOfFlags = typed.firstIndex(of: "--") ?? typed.endIndex

    var kept: [String] = []
    var rest = typed[..<endOfFlags]
    while let word = rest.popFirst() {
      if word == record.long {
        // The next word is its value.
        _ = rest.popFirst()
      } else if word != prune.long, !word.hasPrefix(record.long + "=") {
        kept.append(word)
      }
    }

    kept += [record.long, RecordMode.failed.rawValue]
    return Shell.command(kept + typed[endOfFlags...])
  }
}
