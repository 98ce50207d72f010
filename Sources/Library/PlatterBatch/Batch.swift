// PlatterBatch joins the stages, runs many scenes at once, and looks after the folders that their
// files go to. Both the command and the public library are built on it.
//
// - `Engine` takes a resolved scene through layout and painting to the bytes of a file.
// - `SceneFinder` turns the paths of a command line into scene files.
// - `Batch` reads each file to plan a `Job` for each variant (such as a scene's dark version), so
//   that clashing outputs are refused before anything is written. `Batch.run` then does the jobs on
//   several threads, and hands back their outcomes and messages in a fixed order.
// - `Ownership` has the `Ledger`, by which a command knows which files in a folder are its own, and
//   `FolderUpdate`, which replaces and removes only those.
// - `Snapshots` compares pictures and layouts with their baselines, and reports what differs.
// - `Pages` has the HTML, styles and scripts that the generated web pages share.

import PlatterCore
import PlatterFiles
import PlatterScene

/// Many scenes as a list of jobs. Each file is read once to plan its jobs and again to run them, so
/// that a large batch never has all its scenes in memory.
package struct Batch: Sendable {
  package let options: BatchOptions
  package let engine: Engine
  /// The jobs of every shard, in the order of the inputs. A shard is the share of a batch that one
  /// of several separate runs does.
  package private(set) var allJobs: [Job] = []
  /// The jobs that `run` does: those of this shard, unless the caller removes some.
  package var jobs: [Job] = []

  /// Gives the reader through which one input's scenes read all their files.
  let files: @Sendable (SceneInput) -> any FileReader
  /// The first few scene files, as they were parsed for planning. A small batch is thus read only
  /// once.
  private(set) var keptFiles: [SceneInput: SceneFile] = [:]
  private let inputFiles = Locked(InputFiles())

  private static let mostKeptFiles = 4
  /// Checking outputs stops after this many errors, as more would only bury the first.
  private static let mostRefusals = 20

  /// A path is a file, a folder, or `-` for standard input. Fails only when there is no scene at
  /// all.
  package init(paths: [String], options: BatchOptions, engine: Engine = Engine()) throws(Failure) {
    try self.init(inputs: SceneFinder().inputs(at: paths), options: options, engine: engine)
  }

  /// `files` gives the reader for each input's files. By default they are all read from disk.
  package init(
    inputs: [SceneInput], options: BatchOptions, engine: Engine = Engine(),
    files: @escaping @Sendable (SceneInput) -> any FileReader = { _ in Disk() }
  ) throws(Failure) {
    self.options = options
    self.engine = engine
    self.files = files

    // The threads work from a copy, because `self` changes while they run.
    let planner = self
    try Workers.run(inputs.count, threads: options.threads) { index in
      planner.plan(inputs[index])
    } receive: { index, plan in
      allJobs += plan.jobs
      inputFiles.withLock { known in
        known.identities.formUnion(plan.identities)
        if !plan.isExamined { known.unexamined.append(inputs[index]) }
      }
      if index < Self.mostKeptFiles { keptFiles[inputs[index]] = plan.file }
    }
    jobs = options.shard?.part(of: allJobs) ?? allJobs
  }

  // MARK: Planning

  /// The files that the scenes read, which no output may overwrite. Finding them all means
  /// examining (resolving, and perhaps laying out) every variant. That is slow, so it is put off
  /// until an output path turns out to exist already.
  private struct InputFiles {
    /// The device and inode of each file that is known so far.
    var identities: Set<[UInt64]> = []
    /// The inputs whose variants may read further files.
    var unexamined: [SceneInput] = []
  }

  private struct Plan: Sendable {
    let jobs: [Job]
    /// The identities of the files that were read.
    let identities: [[UInt64]]
    /// Whether every variant was examined, so that `identities` is complete.
    let isExamined: Bool
    /// Nil for a file with errors.
    let file: SceneFile?
  }

  /// Reads a scene file and makes a job for each variant. Errors are dropped here, because each
  /// comes up again, and is reported, when its job is run.
  private func plan(_ input: SceneInput, examining mustExamine: Bool = false) -> Plan {
    let files = RecordingFiles(files(input))
    guard let file = try? input.load(choices: options.choices, files: files) else {
      // A broken file's pictures must not be overwritten by another scene either. Looking them up
      // through `files` records them as inputs.
      for path in input.likelyPicturePaths(files: files) {
        _ = files.status(of: path)
      }
      // A job with no variant stands for the whole file. Running it reports the file's errors.
      let job = Job(input: input, name: "", axes: [], variant: nil)
      return Plan(jobs: [job], identities: files.identities, isExamined: true, file: nil)
    }

    // DocC's file names need each variant's scale. Examining a lone variant is cheap, because
    // loading the file has already resolved it.
    let examines = mustExamine || options.naming == .docc || file.variants.count == 1
    let jobs = file.variants.enumerated().map { index, variant in
      let scale = examines ? examine(variant, through: files) : nil
      return Job(
        input: input, name: variant.name, axes: variant.axes, variant: index,
        naming: options.naming, scale: scale ?? 1)
    }
    return Plan(jobs: jobs, identities: files.identities, isExamined: examines, file: file)
  }

  /// Makes `files` record every file that a variant reads. Returns the variant's scale. That is nil
  /// if the scene has errors, or if it states no scale and did not have to be laid out.
  private func examine(_ variant: SceneVariant, through files: RecordingFiles) -> Double? {
    guard let written = try? variant.scene().scene else { return nil }
    let scene = options.overrides.applied(to: written)
    let statedScale = scene.output.scale ?? scene.device?.scale

    // Only laying the scene out reveals which icons of a folder it reads, and which scale its
    // screenshot has. The scale is needed only because DocC's file names include it.
    let readsIconFolders = !scene.iconFolders.isEmpty || !scene.assets.isEmpty
    let needsScale = options.naming == .docc && statedScale == nil
    guard readsIconFolders || needsScale else { return statedScale }

    let layout = try? engine.prepare(scene, files: files).layout
    return statedScale ?? layout?.device.scale
  }

  // MARK: Checking outputs

  /// A file that an input will write.
  private struct PlannedOutput {
    let input: SceneInput
    let path: String
  }

  /// Refuses two jobs that would write the same file, or names that differ only in case. If
  /// `areWritten`, also refuses a job that would overwrite an input. The jobs of all shards are
  /// checked, because their files end up together.
  package func checkOutputs(areWritten: Bool = true, _ paths: (Job) -> [String]) throws(Failure) {
    var outputsByLowercasedPath: [String: PlannedOutput] = [:]
    var refusals: [Diagnostic] = []

    for job in allJobs where job.isReadable && refusals.count < Self.mostRefusals {
      for path in paths(job) {
        let output = PlannedOutput(input: job.input, path: path)
        let earlier = outputsByLowercasedPath.updateValue(output, forKey: path.lowercased())
        do throws(Failure) {
          if let earlier { throw Self.collision(of: earlier, and: output) }
          if areWritten { try checkOutput(path) }

          let isDocCPicture = job.naming == .docc && path.hasSuffix(job.fileName(.png))
          if isDocCPicture { try Naming.checkDocC(scale: job.scale) }
        } catch {
          refusals += error.diagnostics.filter { !refusals.contains($0) }
        }
      }
    }
    if !refusals.isEmpty { throw Failure(refusals) }
  }

  /// Refuses to write to a file that some scene reads.
  package func checkOutput(_ path: String) throws(Failure) {
    guard reads(path) else { return }
    throw Failure(
      "'\(path)' is an input, and would be overwritten",
      hint: "write somewhere else with -o, or give the scene another 'name'")
  }

  /// Whether some scene reads the file. The path `-` is standard output, and not a file.
  func reads(_ path: String) -> Bool {
    guard path != "-", let status = Disk().status(of: path) else { return false }

    // The file exists, so the examining that planning put off has to be done now.
    return inputFiles.withLock { known in
      let inputs = known.unexamined
      known.unexamined = []
      // Only `receive` could throw, and it does not.
      try? Workers.run(inputs.count, threads: options.threads) { index in
        plan(inputs[index], examining: true).identities
      } receive: { _, identities in
        known.identities.formUnion(identities)
      }
      return known.identities.contains(status.identity)
    }
  }

  private static func collision(of first: PlannedOutput, and second: PlannedOutput) -> Failure {
    let writers =
      if first.input == second.input {
        "two scenes in '\(first.input.path)'"
      } else {
        "'\(first.input.path)' and '\(second.input.path)'"
      }
    let clash =
      if first.path == second.path {
        "both write '\(first.path)'"
      } else {
        "write '\(first.path)' and '\(second.path)', which are one file where case is ignored"
      }
    return Failure("\(writers) would \(clash)", hint: "give one of them another 'name'")
  }
}
