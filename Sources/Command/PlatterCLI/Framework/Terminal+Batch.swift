import PlatterBatch
import PlatterCore

/// How commands run a batch of scenes, and report how it went.
extension Terminal {
  private static let mostFailuresNamed = 10

  /// Runs `work` on each scene of a batch, while showing the scenes' messages and a progress bar.
  /// `receive` gets the result of each scene that succeeded, in order.
  func run<Value: Sendable>(
    _ batch: Batch, work: @escaping @Sendable (inout Batch.Item) throws(Failure) -> Value,
    receive: (Job, Value) throws(Failure) -> Void
  ) throws(Failure) -> Batch.Summary {
    var done = 0
    progress(done, of: batch.jobs.count)
    defer { clearProgress() }

    return try batch.run(work: work) { outcome throws(Failure) in
      report(outcome.diagnostics)
      if let value = outcome.value { try receive(outcome.job, value) }

      done += 1
      progress(done, of: batch.jobs.count)
    }
  }

  /// Prints a last line such as "Drew 3 scenes, with 1 warning; 1 failed: bad.yaml", and returns
  /// the exit code. A batch of one scene gets no such line. `verb` is the first word of the line.
  /// If it is nil, only failures are reported.
  func conclude(_ summary: Batch.Summary, verb: String?) -> ExitCode {
    let isLoneScene = summary.succeeded + summary.failed.count == 1
    let successes = verb.map { Self.successes(in: summary, verb: $0) }

    guard summary.failed.isEmpty else {
      let parts = [successes, Self.failures(in: summary)].compactMap(\.self)
      if !isLoneScene { say(parts.joined(separator: "; "), color: .red) }
      return .error
    }

    if let successes, !isLoneScene { status(successes, color: .green) }
    return strictVerdict(warnings: summary.warnings)
  }

  /// Fails a run that had warnings, if `--strict` was given.
  func strictVerdict(warnings: Int) -> ExitCode {
    guard isStrict, warnings > 0 else { return .success }

    say("--strict found \(warnings.counting("warning"))", color: .red)
    return .checkFailed
  }

  private static func successes(in summary: Batch.Summary, verb: String) -> String {
    let scenes = "\(verb) \(summary.succeeded.counting("scene"))"
    guard summary.warnings > 0 else { return scenes }
    return "\(scenes), with \(summary.warnings.counting("warning"))"
  }

  private static func failures(in summary: Batch.Summary) -> String {
    let names = summary.failed.prefix(mostFailuresNamed).joined(separator: ", ")
    let unnamedCount = summary.failed.count - mostFailuresNamed
    let more = unnamedCount > 0 ? " and \(unnamedCount) more" : ""
    return "\(summary.failed.count) failed: \(names)\(more)"
  }
}
