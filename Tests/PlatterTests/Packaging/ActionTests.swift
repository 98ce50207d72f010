import Foundation
import PlatterBatch
import PlatterCore
import Testing

/// Runs `Scripts/action` as a runner would, on a clone of a local repository, with a local tarball
/// whose `platter` starts the built one.
@Suite(.enabled(if: OperatingSystem.current == .linux, "The action is for Linux runners."))
struct ActionTests {
  private let origin: Workspace
  private let runner: Workspace

  private static let scene = "My Scenes/mail.yaml"

  /// The branch `topic` rewords a row. Since it left, `main` has gained a menu.
  init() throws {
    origin = try Workspace.repository([Self.scene: "menu: [Copy, Delete]\n"])
    try origin.run("git checkout -q -b topic")
    try origin.replace("Delete", with: "Remove", in: Self.scene)
    try origin.commit()
    try origin.run("git checkout -q main")
    try origin.write("menu: [Later]\n", to: "My Scenes/later.yaml")
    try origin.commit()

    let launcher = "#!/bin/sh\nexec '\(Workspace.binaries.path)/platter' \"$@\"\n"
    runner = try Workspace(["kit/bin/platter": launcher, "summary": "", "output": "", "path": ""])
    let result = try runner.run(
      """
      set -e
      chmod +x kit/bin/platter
      tar -czf kit.tar.gz kit
      sha256sum kit.tar.gz >kit.tar.gz.sha256
      git clone -q --depth 1 --branch topic 'file://\(origin.url.path)' clone
      """)
    try #require(result.code == 0, "\(result.errors)")
  }

  /// `changes` are variables that are set besides, or in place of, those of a usual pull request.
  private func run(_ changes: [String: String] = [:]) throws -> Workspace.Result {
    let usual = [
      "RUNNER_TEMP": runner.url.path,
      "GITHUB_STEP_SUMMARY": runner.path("summary"),
      "GITHUB_OUTPUT": runner.path("output"),
      "GITHUB_PATH": runner.path("path"),
      "GITHUB_BASE_REF": "main",
      "INPUT_SCENES": "My Scenes\n",
      "INPUT_FLAGS": "--scale 0.25",
      "INPUT_TARBALL": runner.path("kit.tar.gz"),
    ]
    let settings = usual.merging(changes) { _, changed in changed }.map { name, value in
      "\(name)='\(value.replacing("'", with: #"'\''"#))'"
    }
    return try runner.run(
      "cd clone && \(settings.joined(separator: " ")) '\(Studio.repository)/Scripts/action'")
  }

  /// The folder that the action's last step would upload.
  private func uploadedFolder() throws -> String {
    try runner.text("output").replacing("folder=", with: "").replacing("\n", with: "")
  }

  @Test func aShallowCheckoutIsReviewedAgainstItsBase() throws {
    let result = try run()
    try #require(result.code == 0, "\(result.errors)")

    let summary = try runner.text("summary")
    #expect(summary.contains("Remove"))
    #expect(!summary.contains("Later"))
    #expect(FileManager.default.fileExists(atPath: try uploadedFolder() + "/index.html"))
    #expect(try runner.run("\"$(cat path)/platter\" --version").code == 0)
    #expect(try runner.run("git -C clone status --porcelain").output.isEmpty)
  }

  /// GitHub checks out a merge of the pull request, which is on no branch.
  @Test func theMergeOfAPullRequestIsReviewed() throws {
    try origin.run(
      """
      git checkout -q --detach main && \(Workspace.git) merge -q --no-edit topic
      git update-ref refs/pull/1/merge HEAD && git checkout -q main
      """)
    let checkout = try runner.run(
      """
      rm -rf clone && git init -q clone && cd clone
      git remote add origin 'file://\(origin.url.path)'
      git fetch -q --depth 1 origin +refs/pull/1/merge:refs/remotes/pull/1/merge
      git checkout -q refs/remotes/pull/1/merge
      """)
    try #require(checkout.code == 0, "\(checkout.errors)")

    #expect(try run().output.contains("1 menu changed"))
  }

  @Test func theTarballComesFromTheActionsOwnRelease() throws {
    let release = "owner/platter/releases/download/v\(Release.version)"
    let name = "\(release)/platter-\(Release.version)-linux-$(uname -m).tar.gz"
    try runner.run(
      "mkdir -p \(release) && mv kit.tar.gz \(name) && mv kit.tar.gz.sha256 \(name).sha256")

    let result = try run([
      "INPUT_TARBALL": "",
      "GITHUB_SERVER_URL": "file://" + runner.url.path,
      "ACTION_REPOSITORY": "owner/platter",
    ])
    #expect(result.code == 0, "\(result.errors)")
  }

  @Test func aChangedTarballIsNeverUnpacked() throws {
    try runner.run("echo >>kit/bin/platter && tar -czf kit.tar.gz kit")
    let result = try run()

    #expect(result.code == 2)
    #expect(result.errors.contains("has the checksum"))
    #expect(try runner.run("ls platter.*/platter").code != 0)
  }

  @Test func aStatedChecksumCountsAboveTheFileBesideTheTarball() throws {
    #expect(try run(["INPUT_SHA256": String(repeating: "0", count: 64)]).code == 2)

    let checksum = try runner.text("kit.tar.gz.sha256").prefix(64).uppercased()
    try runner.run("rm kit.tar.gz.sha256")
    #expect(try run(["INPUT_SHA256": checksum]).code == 0)
  }

  @Test func aFailedReviewStillLeavesItsSummaryAndPages() throws {
    let longTitle = String(repeating: "A very long title ", count: 8)
    try runner.write("menu: [Copy, \(longTitle)]\n", to: "clone/" + Self.scene)

    #expect(try run(["INPUT_STRICT": "true"]).code == 1)
    #expect(try runner.text("summary").contains("A very long title"))
    #expect(FileManager.default.fileExists(atPath: try uploadedFolder() + "/index.html"))
  }

  @Test(arguments: ["APP", "SCENES", "BASE", "STRICT", "FLAGS", "TARBALL", "SHA256"])
  func anInputIsOnlyData(input: String) throws {
    var variables = ["INPUT_" + input: "$(touch ran) `touch ran`; touch ran \"; touch ran; '"]
    if input == "APP" { variables["INPUT_SCENES"] = "" }

    #expect(try run(variables).code == 2)
    #expect(!runner.exists("clone/ran"))
    #expect(try runner.text("summary").contains("not reviewed"))
    #expect(try runner.text("output").isEmpty)
  }

  @Test func aPathIsNeverTakenForAFlag() throws {
    let result = try run(["INPUT_SCENES": "--help"])
    #expect(result.code == 2)
    #expect(result.errors.contains("there is no '--help'"))
  }

  @Test func theLogCannotGiveTheRunnerCommands() throws {
    let lines = try run().lines
    let word = try #require(lines.first).replacing("::stop-commands::", with: "")
    #expect(word.count == 32)
    #expect(lines.last == "::\(word)::")
  }

  @Test(arguments: [
    (["INPUT_SCENES": ""], "either 'app' or 'scenes'"),
    (["INPUT_APP": "App"], "either 'app' or 'scenes'"),
    (["GITHUB_BASE_REF": ""], "give the action a 'base'"),
    (["INPUT_TARBALL": ""], "needs a 'tarball'"),
  ])
  func aMistakeIsExplained(variables: [String: String], advice: String) throws {
    let result = try run(variables)
    #expect(result.code == 2)
    #expect(result.errors.contains(advice))
  }

  @Test func theActionHandsEachInputToTheScriptAsAVariable() throws {
    let action = try String(contentsOfFile: Studio.repository + "/action.yml", encoding: .utf8)
    let script = try String(contentsOfFile: Studio.repository + "/Scripts/action", encoding: .utf8)

    for match in script.matches(of: /INPUT_([A-Z0-9]+)/) {
      #expect(action.contains("\(match.0): ${{ inputs.\(match.1.lowercased()) }}"))
    }
    for line in action.split(separator: "\n") where line.contains(" run: ") {
      #expect(!line.contains("${{"))
    }
  }
}
