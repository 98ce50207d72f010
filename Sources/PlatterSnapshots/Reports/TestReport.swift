import PlatterCore

/// A whole run, for the terminal, the HTML page and JUnit.
package struct TestReport: Sendable {
  package var results: [SnapshotResult]
  /// How the release, fonts or icons differ from those that drew the baselines.
  package var otherCauses: [String]
  /// Records what differs or is missing.
  package var acceptCommand: String

  package init(results: [SnapshotResult], otherCauses: [String] = [], acceptCommand: String) {
    self.results = results
    self.otherCauses = results.contains { $0.outcome == .differs } ? otherCauses : []
    self.acceptCommand = acceptCommand
  }

  package func count(_ outcome: SnapshotResult.Outcome) -> Int {
    results.count { $0.outcome == outcome }
  }

  package var failures: [SnapshotResult] {
    results.filter { $0.awaitsRecording || $0.outcome == .error }
  }

  /// "3 passed, 1 differs".
  package var tally: String {
    let parts = SnapshotResult.Outcome.allCases.filter { count($0) > 0 }.map(tally(of:))
    return parts.isEmpty ? "no snapshots" : parts.joined(separator: ", ")
  }

  func tally(of outcome: SnapshotResult.Outcome) -> String {
    let count = count(outcome)
    switch outcome {
    case .error: return count.counting("error")
    case .differs where count != 1: return "\(count) differ"
    default: return "\(count) \(outcome)"
    }
  }

  /// What to know and do next, after any failure that recording would mend.
  package var advice: [String] {
    guard results.contains(where: \.awaitsRecording) else { return [] }
    return otherCauses.map { "note: " + $0 } + ["To accept the change: " + acceptCommand]
  }
}
