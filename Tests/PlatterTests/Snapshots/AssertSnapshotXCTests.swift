import PlatterTesting
import XCTest

/// The suite's only XCTest cases, for what only XCTest can show.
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

  private static let folder = NSTemporaryDirectory() + "platter-\(UUID())"
  nonisolated(unsafe) private static var messages: [String] = []

  /// Two tests that go by one name, as those of two classes in a file can.
  private func recordUnderOneName() throws {
    defer { try? FileManager.default.removeItem(atPath: Self.folder) }
    let failure = verifySnapshot(
      of: AssertSnapshotTests.scene(), as: .layout, named: "a", record: .all,
      snapshotDirectory: Self.folder, testName: "testMenu")
    Self.messages.append(try XCTUnwrap(failure))
    XCTAssertEqual(failure?.contains("another test also keeps"), Self.messages.count > 1)
  }

  func testOneOfTwoWithOneName() throws { try recordUnderOneName() }
  func testTheOtherOfTwoWithOneName() throws { try recordUnderOneName() }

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
