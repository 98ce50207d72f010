import PlatterTesting
import XCTest

/// The suite's one XCTest case, as only XCTest can show that it hears of a failure.
final class AssertSnapshotXCTests: XCTestCase {
  /// While it is not nil, failures are kept here and not reported.
  private var caught: [(message: String, line: Int?)]?

  #if canImport(Darwin)
    override func record(_ issue: XCTIssue) {
      guard caught != nil else { return super.record(issue) }
      caught?.append((issue.compactDescription, issue.sourceCodeContext.location?.lineNumber))
    }
  #else
    override func recordFailure(
      withDescription message: String, inFile file: String, atLine line: Int, expected: Bool
    ) {
      guard caught == nil else {
        caught = (caught ?? []) + [(message, line)]
        return
      }
      super.recordFailure(withDescription: message, inFile: file, atLine: line, expected: expected)
    }
  #endif

  func testHearsOfItAtTheCallersLine() {
    caught = []
    let line = #line + 1
    assertSnapshot(of: AssertSnapshotTests.scene(), as: .layout, record: .never)
    let failures = caught.take() ?? []
    XCTAssertEqual(failures.map(\.line), [line])
    let baseline = "__Snapshots__/AssertSnapshotXCTests/testHearsOfItAtTheCallersLine.1.json"
    XCTAssertEqual(failures.first?.message.contains(baseline), true)
  }
}
