import PlatterBatch
import PlatterCore

/// The part of `platter import` that applies an update to its folder or, for `--check`, shows it.
struct ImportStep {
  let folder: ImportFolder
  let update: FolderUpdate<ImportFolder>
  let terminal: Terminal
  /// False when standard output is taken by JSON or by annotations.
  let ownsStandardOutput: Bool

  func apply() throws(Failure) -> ExitCode {
    let total = update.writes.count + update.removals.count
    var done = 0
    func report(_ change: FileChange) throws(Failure) {
      // A removal is reported on standard error, which is always free.
      let isRemoval = change.new == nil
      if ownsStandardOutput || isRemoval { try terminal.applied(change) }
      done += 1
      terminal.progress(done, of: total)
    }
    try update.write(report: report)
    try update.removeUnused(report: report)

    if let note = update.backupNote { terminal.report([note]) }
    let leftovers = folder.leftovers(after: update)
    warnOfKeptFiles(leftovers: leftovers)
    return terminal.strictVerdict(warnings: update.withheld.count + leftovers.count)
  }

  func compare() throws(Failure) -> ExitCode {
    let changes = update.removals + update.writes + update.withheld
    for change in changes {
      try show(change)
    }
    let leftovers = folder.leftovers(after: update)
    warnOfKeptFiles(leftovers: leftovers)

    // A leftover is a file that is marked as generated, but that the app does not generate now. If
    // the folder has a record of this app's scenes, a leftover is not one of them. Otherwise it may
    // be a stale scene of this app, and counts as out of date.
    let stale = changes.count + (folder.hasRecordedScenes ? 0 : leftovers.count)
    guard stale > 0 else { return terminal.strictVerdict(warnings: leftovers.count) }

    terminal.say(
      "\(stale.counting("scene")) out of date; run 'platter import' without --check", color: .red)
    return .checkFailed
  }

  /// Prints a change as a unified diff.
  private func show(_ change: FileChange) throws(Failure) {
    let oldName = change.old == nil ? "/dev/null" : change.path
    let newName = change.new == nil ? "/dev/null" : change.path
    let difference = TextDifference(expected: change.old ?? [], actual: change.new ?? [])

    let lines = ["--- " + oldName, "+++ " + newName] + (difference?.lines ?? [])
    let text = lines.map { $0.printable() }.joined(separator: "\n")
    if ownsStandardOutput {
      try terminal.result(text)
    } else {
      terminal.say(text)
    }
  }

  private func warnOfKeptFiles(leftovers: [String]) {
    let keepOrDelete = "delete it, or remove its first line to make it your own"
    let extendIt = "move your changes into a scene that extends it, delete it, and import again"
    for change in update.withheld {
      terminal.withheld(change, hint: change.new == nil ? keepOrDelete : extendIt)
    }

    for path in leftovers {
      let message =
        "'\(path)' is kept: it says that it is generated, but no menu of the app gives it"
      terminal.insist(on: Diagnostic(.warning, message, hint: keepOrDelete))
    }
  }
}
