import PlatterCore
import PlatterKit
import PlatterTesting
import Testing

struct AssertSnapshotTests {
  static func scene(_ title: String = "Copy") -> MenuScene {
    MenuScene(menu: [.item(title)], output: .init(crop: .menu, padding: 2, scale: 1))
  }

  private let space: Workspace

  init() throws { space = try Workspace() }

  private func verify(
    _ title: String, as snapshot: MenuSnapshot = .layout, named name: String? = "a",
    record: MenuSnapshot.Record, test: String = #function
  ) -> String? {
    verifySnapshot(
      of: Self.scene(title), as: snapshot, named: name, record: record,
      snapshotDirectory: space.path("Base"), testName: test)
  }

  @Test(arguments: [MenuSnapshot.picture, .svg, .layout])
  func failsFirstThenPassesThenFailsOnOneLetter(snapshot: MenuSnapshot) {
    #expect(verify("Copy", as: snapshot, record: .missing)?.contains("recorded") == true)
    #expect(verify("Copy", as: snapshot, record: .missing) == nil)
    #expect(verify("Cope", as: snapshot, record: .missing)?.contains("To accept") == true)
    #expect(verify("Copy", as: snapshot, record: .missing) == nil)
  }

  @Test func recordingIsNeverAPass() {
    #expect(verify("Copy", record: .never)?.contains("no baseline") == true)
    #expect(space.files().isEmpty)
    #expect(verify("Copy", record: .failed) != nil)
    #expect(verify("Copy", record: .failed) == nil)
    #expect(verify("Copy", record: .all) != nil)
    #expect(verify("Cope", record: .failed)?.contains("'Copy' now reads 'Cope'") == true)
    #expect(verify("Cope", record: .never) == nil)
  }

  @Test func toleranceIsOptIn() {
    _ = verify("Copy", as: .picture, record: .all)
    #expect(verify("Cope", as: .picture(maxPixels: 1), record: .never) != nil)
    #expect(verify("Cope", as: .picture(maxPixels: 500), record: .never) == nil)
    #expect(verify("Cope", as: .picture(tolerance: 255), record: .never) == nil)
    #expect(
      verify("Copy", as: .picture(tolerance: 256), record: .never)?.contains("0 to 255") == true)
  }

  @Test func names() {
    for name in [nil, "../dark mode!", nil] { _ = verify("Copy", named: name, record: .all) }
    #expect(verify("Copy", named: "dark mode", record: .all)?.contains("both kept as") == true)
    #expect(verify("Copy", named: "..", record: .all)?.contains("cannot name a file") == true)
    #expect(
      space.files(in: "Base") == [
        "names.1.json", "names.2.json", "names.dark-mode.json", "platter.manifest",
      ])
  }

  @Test func aNameCannotShareANumberedBaseline() {
    _ = verify("Copy", named: nil, record: .all)
    #expect(verify("Cope", named: "1", record: .all)?.contains("both kept as") == true)

    _ = verify("Copy", named: "2", record: .all)
    #expect(verify("Cope", named: nil, record: .all)?.contains("both kept as") == true)
    #expect(verify("Copy", named: "2", record: .never) == nil)
  }

  @Test(arguments: [1]) func aParameterizedTestNeedsNames(_: Int) {
    #expect(verify("Copy", named: nil, record: .all)?.contains("'named:'") == true)
  }

  @Test func aBadSceneFailsWithItsError() {
    let scene = MenuScene(menu: [.item("Copy")], output: .init(scale: -1))
    let failure = verifySnapshot(of: scene, record: .all, snapshotDirectory: space.path("Base"))
    #expect(failure?.contains("scale") == true)
    #expect(space.files().isEmpty)
  }

  @Test func swiftTestingHearsOfItAtTheCallersLine() {
    let line = #line + 2
    withKnownIssue {
      assertSnapshot(of: Self.scene(), as: .layout, record: .never)
    } matching: { issue in
      let baseline =
        "__Snapshots__/AssertSnapshotTests/swiftTestingHearsOfItAtTheCallersLine.1.json"
      let path = Paths.join(Paths.folder(of: #filePath), baseline)

      let isAtTheCall =
        issue.sourceLocation?.line == line && issue.sourceLocation?.fileID == #fileID
      let namesTheBaseline = issue.comments.first?.rawValue.contains(path) == true
      return isAtTheCall && namesTheBaseline
    }
  }

  @Suite(.menuSnapshots(record: .never)) struct Traits {
    private func verify(record: MenuSnapshot.Record? = nil, test: String = #function) throws
      -> [String]
    {
      let space = try Workspace()
      _ = verifySnapshot(
        of: AssertSnapshotTests.scene(), as: .layout, named: "a", record: record,
        snapshotDirectory: space.path("Base"), testName: test)
      return space.files(in: "Base").filter { $0.hasSuffix(".json") }
    }

    @Test func aSuiteSetsTheMode() throws {
      #expect(try verify().isEmpty)
    }

    @Test(.menuSnapshots(record: .all)) func aTestOverrulesItsSuite() throws {
      #expect(try verify() == ["aTestOverrulesItsSuite.a.json"])
    }

    @Test func anArgumentOverrulesTheTrait() throws {
      #expect(try verify(record: .all) == ["anArgumentOverrulesTheTrait.a.json"])
    }
  }

  @Test func theEnvironmentChoosesTheMode() throws {
    func mode(_ variables: [String: String]) throws -> String {
      try TestSettings { variables[$0] }.recordMode().rawValue
    }
    #expect(try mode([:]) == "missing")
    #expect(try mode(["SNAPSHOT_TESTING_RECORD": "all", "PLATTER_RECORD": ""]) == "all")
    #expect(try mode(["SNAPSHOT_TESTING_RECORD": "all", "PLATTER_RECORD": "never"]) == "never")
    #expect(throws: Failure.self) { try mode(["PLATTER_RECORD": "nevr"]) }
  }
}
