import PlatterCore
import PlatterFiles

/// A batch of scenes, checked against a folder of baselines, which are stored pictures and layouts.
package struct TestRun {
  package let batch: Batch
  /// In the batch's order.
  package private(set) var results: [SnapshotResult] = []

  private let scenePaths: [String]
  private let folder: BaselineFolder
  private let owners: BaselineOwners
  private let formats: [OutputFormat]
  /// Whether to delete the orphans, which are the baselines that no scene draws any more.
  private let prunes: Bool

  /// `paths` are those that the batch was made from. Every reason to refuse the run is checked
  /// here, before anything is written.
  package init(
    _ batch: Batch, at paths: [String], against folder: BaselineFolder, formats: [OutputFormat],
    prunes: Bool
  ) throws(Failure) {
    if let lossy = formats.first(where: { !$0.isExact }) {
      throw Failure(
        "a \(lossy.rawValue) file loses detail, so it cannot be a baseline", hint: "use png")
    }

    // A run that only compares writes nothing into the folder, not even its ledger (the record of
    // which scene each baseline belongs to). Only the ledger needs checksums.
    var folder = folder
    let mayRecord = folder.mode != .never
    folder.takesChecksums = prunes || mayRecord

    self.batch = batch
    self.scenePaths = paths
    self.folder = folder
    self.owners = try BaselineOwners(of: folder, batch: batch)
    self.prunes = prunes
    // The layout (JSON) comes last. A picture's report uses the old layout to say what moved, so
    // that baseline must not be replaced first.
    self.formats = formats.filter { $0 != .json } + formats.filter { $0 == .json }

    guard coversWholeFolders || !prunes else {
      throw Failure(
        "--prune needs a run of every scene", hint: "name whole folders, without --shard")
    }
    try batch.checkOutputs(areWritten: mayRecord) { job in
      formats.map { Paths.join(folder.path, job.fileName($0)) }
    }
    let mayReplaceBaselines = folder.mode == .failed || folder.mode == .all
    if mayReplaceBaselines { try checkOwners() }
  }

  private var coversWholeFolders: Bool {
    batch.options.shard == nil && scenePaths.allSatisfy { Disk().status(of: $0)?.isFolder == true }
  }

  /// Fails if recording would replace a baseline that belongs to another scene file.
  private func checkOwners() throws(Failure) {
    for job in batch.jobs where job.isReadable {
      for format in formats {
        try owners.checkReplacing(job.fileName(format), for: job)
      }
    }
  }

  /// Checks or records every job. `receive` is called for each job in order, on the calling thread.
  package mutating func check(
    receive: ([Diagnostic], [SnapshotResult], _ done: Int, _ total: Int) throws(Failure) -> Void
  ) throws(Failure) -> Batch.Summary {
    var done = 0
    var entries: [Ledger.Entry] = []
    // The indices in `results` of failed jobs that have no summary yet. A file's errors arrive only
    // with its last job, and the summaries are filled in then.
    var unexplained: [Int] = []

    let summary = try batch.run { [folder, formats, engine = batch.engine] item throws(Failure) in
      try formats.map { [item] format throws(Failure) in
        try folder.check(item.scene, as: format, named: item.job.fileName(format), engine: engine)
      }
    } receive: { (outcome: Batch.Outcome<[SnapshotResult]>) throws(Failure) in
      if let checked = outcome.value {
        results += checked
        entries += checked.compactMap { owners.entry(for: $0, of: outcome.job) }
      } else {
        unexplained.append(results.count)
        results.append(SnapshotResult(outcome.job.label, .error))
      }

      let errors = outcome.diagnostics.filter { $0.severity == .error }
      if !errors.isEmpty {
        let explanation = errors.map(\.text).joined(separator: "\n")
        for index in unexplained { results[index].summary = explanation }
        unexplained = []
      }

      done += 1
      try receive(outcome.diagnostics, outcome.value ?? [], done, batch.jobs.count)
    }

    try folder.updateManifest(after: results)
    if !entries.isEmpty { try owners.record(entries) }
    return summary
  }

  /// After `check`, lists the baselines that have no scene, or deletes them if that was asked for.
  package func settleOrphans() throws(Failure) -> [Diagnostic] {
    guard coversWholeFolders else { return [] }
    // A baseline may only look like an orphan because its scene has moved into a file with errors.
    guard !results.contains(where: { $0.outcome == .error }) else {
      return prunes ? [Diagnostic(.warning, "nothing was pruned, as a scene has errors")] : []
    }

    let orphans = owners.orphans(ofScenesIn: scenePaths)
    let paths = orphans.prunable.map(\.path)
    if prunes {
      try owners.prune(orphans.prunable)
      let deletions = paths.map { Diagnostic(.note, "deleted '\($0)', which had no scene") }
      return deletions + notes(onKept: orphans)
    }

    let listing = paths.map { path in
      let hint = path == paths.last ? "--prune deletes such baselines" : nil
      return Diagnostic(.note, "'\(path)' has no scene", hint: hint)
    }
    return listing + notes(onKept: orphans)
  }

  /// Notes on the unused files that `--prune` does not delete.
  private func notes(onKept orphans: BaselineOwners.Orphans) -> [Diagnostic] {
    var notes = orphans.edited.map { path in
      Diagnostic(
        .note, "'\(path)' has no scene, and is kept because it has been edited",
        hint: "delete it if you do not need it")
    }

    // In a folder that also holds the scenes, unrecorded pictures are no surprise.
    let holdsScenes = scenePaths.contains { path in
      !Paths.relative(to: path, from: folder.path).hasPrefix("..")
    }
    guard !orphans.unproven.isEmpty, !holdsScenes else { return notes }

    let count = orphans.unproven.count.counting("file")
    let mostNamed = prunes ? Int.max : 5
    let names = orphans.unproven.map { "'\($0)'" }.listed(atMost: mostNamed)
    notes.append(
      Diagnostic(
        .note, "kept \(count) with no scene here and no record of one: \(names)",
        hint: "--prune deletes only what it can prove is a baseline; delete old ones yourself"))
    return notes
  }
}
