import PlatterCore
import PlatterFiles
import PlatterScene

extension Batch {
  /// A job whose scene has been read and laid out. A job is one variant of a scene, such as its
  /// dark version.
  package struct Item: Sendable {
    package let job: Job
    package let scene: PreparedScene
    /// The `work` closure of `run` may add warnings. Afterwards the batch drops the warnings that
    /// the scene's `allow` list turns off.
    package var warnings: [Diagnostic]
  }

  /// What came of one job.
  package struct Outcome<Value: Sendable>: Sendable {
    package let job: Job
    /// Nil when the job failed.
    package let value: Value?
    /// The messages to show now. All of a file's messages come with its last job, without repeats,
    /// so the list is empty for the file's other jobs.
    package let diagnostics: [Diagnostic]
  }

  /// What came of the whole run.
  package struct Summary: Sendable {
    package var succeeded = 0
    /// The labels of the jobs that failed.
    package var failed: [String] = []
    /// How many warnings were shown.
    package var warnings = 0

    fileprivate mutating func count<Value>(_ outcome: Outcome<Value>) {
      warnings += outcome.diagnostics.count { $0.severity == .warning }
      if outcome.value == nil {
        failed.append(outcome.job.label)
      } else {
        succeeded += 1
      }
    }
  }

  /// Does `work` for each job on several threads, and hands the outcomes to `receive` in order, on
  /// the calling thread. A bad scene does not stop the rest; a full disk or a throw from `receive`
  /// does.
  package func run<Value: Sendable>(
    work: @escaping @Sendable (inout Item) throws(Failure) -> Value,
    receive: (Outcome<Value>) throws(Failure) -> Void
  ) throws(Failure) -> Summary {
    let openFiles = OpenFiles()
    var summary = Summary()
    var log = DiagnosticLog()

    try Workers.run(jobs.count, threads: options.threads) { index in
      perform(jobs[index], openFiles: openFiles, work)
    } receive: { (index, result) throws(Failure) in
      if result.diagnostics.contains(where: \.isFullDisk) { throw Failure(result.diagnostics) }

      let job = jobs[index]
      log.add(result.diagnostics, of: job)

      var diagnosticsToShow: [Diagnostic] = []
      let isLastOfFile = index + 1 == jobs.count || jobs[index + 1].input != job.input
      if isLastOfFile {
        openFiles.close(job.input)
        diagnosticsToShow = log.finishFile()
      }

      let outcome = Outcome(job: job, value: result.value, diagnostics: diagnosticsToShow)
      summary.count(outcome)
      try receive(outcome)
    }
    return summary
  }

  /// Reads, resolves and lays out the job's scene, and passes it to `work`.
  private func perform<Value>(
    _ job: Job, openFiles: OpenFiles, _ work: (inout Item) throws(Failure) -> Value
  ) -> Outcome<Value> {
    // Each stage adds its warnings straight away, so that they are shown even if a later stage
    // fails.
    var warnings: [Diagnostic] = []
    do throws(Failure) {
      let file = try openFiles.file(job.input) { () throws(Failure) in try load(job.input) }
      warnings = file.warnings

      let resolved = try job.findVariant(in: file).scene()
      warnings += resolved.warnings

      let scene = options.overrides.applied(to: resolved.scene)
      let prepared = try engine.prepare(scene, files: files(job.input))
      var item = Item(job: job, scene: prepared, warnings: warnings + prepared.layout.warnings)

      // A failure of `work` is held back until the warnings that it added have been collected.
      let result = Result { () throws(Failure) in try work(&item) }
      warnings = scene.disallowed(among: prepared.layout.notes + item.warnings)
      return Outcome(job: job, value: try result.get(), diagnostics: warnings)
    } catch {
      return Outcome(job: job, value: nil, diagnostics: warnings + error.diagnostics)
    }
  }

  private func load(_ input: SceneInput) throws(Failure) -> SceneFile {
    if let file = keptFiles[input] { return file }
    return try input.load(choices: options.choices, files: files(input))
  }
}

extension Scene {
  /// The messages that the scene's `allow` list does not turn off. Errors are always kept.
  package func disallowed(among diagnostics: [Diagnostic]) -> [Diagnostic] {
    diagnostics.filter { diagnostic in
      guard diagnostic.severity != .error, let rule = diagnostic.rule else { return true }
      return !allow.contains(rule)
    }
  }
}

/// The files whose jobs are being worked on. Each is read once, by the first thread that needs it.
private final class OpenFiles: Sendable {
  /// Holds nil until the file has been read. Each file has a lock of its own, so that reading one
  /// file does not hold up the others.
  private typealias Slot = Locked<Result<SceneFile, Failure>?>

  private let slots = Locked<[SceneInput: Slot]>([:])

  func file(_ input: SceneInput, load: () throws(Failure) -> SceneFile) throws(Failure)
    -> SceneFile
  {
    let slot = slots.withLock { slots in
      let slot = slots[input] ?? Slot(nil)
      slots[input] = slot
      return slot
    }

    let result = slot.withLock { known in
      let result = known ?? Result(catching: load)
      known = result
      return result
    }
    return try result.get()
  }

  func close(_ input: SceneInput) {
    slots.withLock { $0[input] = nil }
  }
}
