import PlatterBatch
import PlatterCore

/// The settings for snapshot assertions that come from environment variables.
package struct TestSettings {
  private let environment: (String) -> String?

  package init(environment: @escaping (String) -> String? = environmentVariable) {
    self.environment = environment
  }

  /// Which baselines (stored snapshots) the environment asks to have written. A mistyped mode is an
  /// error. If it fell back on the default, CI could write baselines when it was meant not to.
  package func recordMode() throws(Failure) -> RecordMode {
    guard let variable = firstSet("PLATTER_RECORD", "SNAPSHOT_TESTING_RECORD") else {
      return .missing
    }
    guard let mode = RecordMode(rawValue: variable.value) else {
      throw Failure(
        "\(variable.name) is \(Names.quoted(variable.value)), which is no record mode",
        hint: "use all, failed, missing or never")
    }
    return mode
  }

  /// The folder for the pictures that are written when an assertion in one test file fails.
  /// `baselines` is the folder of that file's stored snapshots, and `suite` is the file's name
  /// without its extension.
  package func artifacts(for baselines: String, suite: String) -> String {
    let temporary = Paths.join(firstSet("TMPDIR")?.value ?? "/tmp", "platter-\(getuid())")
    let root = firstSet("PLATTER_ARTIFACTS", "SNAPSHOT_ARTIFACTS")?.value ?? temporary

    // Two targets may each have a test file named `suite`. A hash of the baselines' path tells them
    // apart.
    let shortHash = Fingerprint(Array(baselines.utf8)).hex.suffix(6)
    return Paths.join(root, "\(suite)-\(shortHash)")
  }

  private struct Variable {
    let name: String
    let value: String
  }

  /// The first of these environment variables that is set, and not empty.
  private func firstSet(_ names: String...) -> Variable? {
    let variables = names.map { name in Variable(name: name, value: environment(name) ?? "") }
    return variables.first { !$0.value.isEmpty }
  }
}
