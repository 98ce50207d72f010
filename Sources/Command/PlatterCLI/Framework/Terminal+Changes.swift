import PlatterBatch
import PlatterCore

/// How `platter import` and `platter docs` report what they did to the files of a folder.
extension Terminal {
  /// Lists a file that was written, or says that one was removed.
  func applied(_ change: FileChange) throws(Failure) {
    let isRemoval = change.new == nil
    if isRemoval {
      status("Removed \(change.path)")
    } else {
      try wrote(change.path)
    }
  }

  /// Says that a file was neither updated nor removed, because the user has edited it. Even
  /// `--quiet` shows this, because the run has not done all that it was asked to.
  func withheld(_ change: FileChange, hint: String) {
    let isRemoval = change.new == nil
    let message =
      isRemoval
      ? "'\(change.path)' is no longer generated, and is kept because it has been edited"
      : "'\(change.path)' has been edited, so it is kept and not brought up to date"
    insist(on: Diagnostic(.warning, message, hint: hint))
  }

  /// Shows a warning whatever `--quiet` says.
  func insist(on warning: Diagnostic) {
    // With `--quiet` and without `--strict`, `report` would drop the warning.
    if isQuiet, !isStrict {
      say(warning.text)
    } else {
      report([warning])
    }
  }
}
