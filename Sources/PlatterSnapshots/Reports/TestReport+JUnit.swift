import PlatterCore

extension TestReport {
  /// One test case a file. A recorded one is skipped, as nothing checked it. Times are left out,
  /// so that equal runs give equal bytes.
  package var junit: String {
    let counts =
      #"tests="\#(results.count)" failures="\#(count(.differs) + count(.missing))""#
      + #" errors="\#(count(.error))" skipped="\#(count(.recorded))""#
    let advice = advice
    return """
      <?xml version="1.0" encoding="UTF-8"?>
      <testsuites name="platter" \(counts)>
        <testsuite name="platter" \(counts)>
      \(results.map { Self.testCase($0, advice: advice) }.joined())  </testsuite>
      </testsuites>

      """
  }

  private static func testCase(_ result: SnapshotResult, advice: [String]) -> String {
    let start = #"    <testcase classname="platter" name="\#(Markup.escaped(result.name))""#
    let message = #"message="\#(Markup.escaped(result.summary))""#
    let content: String
    switch result.outcome {
    case .passed: return start + "/>\n"
    case .recorded: content = "<skipped \(message)/>"
    case .error: content = "<error \(message)>\(Markup.escaped(result.summary))</error>"
    case .missing, .differs:
      let body = ([result.summary] + result.details + advice).map(Markup.escaped)
      content =
        #"<failure type="\#(result.outcome)" \#(message)>"# + body.joined(separator: "\n")
        + "</failure>"
    }
    return start + ">\n      \(content)\n    </testcase>\n"
  }
}
