import PlatterCore

/// The results of a `platter test` run, for the terminal, the HTML page and JUnit. Each result
/// compares a file with its baseline, the accepted copy from an earlier run.
package struct TestReport: Sendable {
  package var results: [SnapshotResult]
  /// Reasons why an unchanged scene may fail, such as a new release or font.
  package var otherCauses: [String]
  /// The command that records what differs or is missing.
  package var acceptCommand: String

  package init(results: [SnapshotResult], otherCauses: [String] = [], acceptCommand: String) {
    // Another release or font can explain a difference, but not a missing baseline or an error.
    let anyDiffers = results.contains { $0.outcome == .differs }

    self.results = results
    self.otherCauses = anyDiffers ? otherCauses : []
    self.acceptCommand = acceptCommand
  }

  package func count(_ outcome: SnapshotResult.Outcome) -> Int {
    results.count { $0.outcome == outcome }
  }

  package var failures: [SnapshotResult] {
    results.filter { $0.awaitsRecording || $0.outcome == .error }
  }

  /// The outcomes that at least one result has.
  var outcomes: [SnapshotResult.Outcome] {
    SnapshotResult.Outcome.allCases.filter { count($0) > 0 }
  }

  /// Such as "3 passed, 1 differs".
  package var tally: String {
    if results.isEmpty { return "no snapshots" }
    return outcomes.map(tally(of:)).joined(separator: ", ")
  }

  func tally(of outcome: SnapshotResult.Outcome) -> String {
    let count = count(outcome)
    switch outcome {
    case .error: return count.counting("error")
    case .differs where count != 1: return "\(count) differ"
    default: return "\(count) \(outcome)"
    }
  }

  /// The closing lines that say how to accept the changes. Empty if recording would fix no failure.
  package var advice: [String] {
    guard results.contains(where: \.awaitsRecording) else { return [] }
    return otherCauses.map { "note: " + $0 } + ["To accept the change: " + acceptCommand]
  }
}

extension TestReport {
  /// The results as JUnit XML, with a test case for each baseline. A recorded one counts as skipped,
  /// because nothing checked it. Times are left out, so that equal runs give equal bytes.
  package var junit: String {
    let counts = [
      #"tests="\#(results.count)""#,
      #"failures="\#(count(.differs) + count(.missing))""#,
      #"errors="\#(count(.error))""#,
      #"skipped="\#(count(.recorded))""#,
    ].joined(separator: " ")

    let advice = advice
    let opening = [
      #"<?xml version="1.0" encoding="UTF-8"?>"#,
      #"<testsuites name="platter" \#(counts)>"#,
      #"  <testsuite name="platter" \#(counts)>"#,
    ]
    let cases = results.flatMap { Self.testCase($0, advice: advice) }
    let closing = ["  </testsuite>", "</testsuites>"]
    return (opening + cases + closing).joined(separator: "\n") + "\n"
  }

  private static func testCase(_ result: SnapshotResult, advice: [String]) -> [String] {
    let tag = #"    <testcase classname="platter" name="\#(Markup.escaped(result.name))""#
    guard let verdict = verdict(on: result, advice: advice) else { return [tag + "/>"] }
    return [tag + ">", "      " + verdict, "    </testcase>"]
  }

  /// The XML element inside a test case. Nil for a case that passed.
  private static func verdict(on result: SnapshotResult, advice: [String]) -> String? {
    let summary = Markup.escaped(result.summary)
    switch result.outcome {
    case .passed:
      return nil
    case .recorded:
      return #"<skipped message="\#(summary)"/>"#
    case .error:
      return #"<error message="\#(summary)">\#(summary)</error>"#
    case .missing, .differs:
      let lines = [result.summary] + result.details + advice
      let body = lines.map(Markup.escaped).joined(separator: "\n")
      return #"<failure type="\#(result.outcome)" message="\#(summary)">\#(body)</failure>"#
    }
  }
}
