import Foundation
import Testing

/// Holds today's command to what earlier releases showed and stored. Nothing in `Stored/` may be
/// edited to make a test pass. `DocumentedNamesTests` does the same for the Swift library.
struct ReleaseTests {
  private static let releases = ["1.0.0", "1.1.0", "1.2.0"]

  /// It has a copy of `Stored/`, named `old`.
  private let workspace: Workspace

  init() throws {
    workspace = try Workspace()
    let stored = URL(filePath: #filePath).deletingLastPathComponent().appending(path: "Stored")
    try FileManager.default.copyItem(at: stored, to: workspace.url.appending(path: "old"))
  }

  private func lines(of file: String) throws -> [String] {
    try workspace.text("old/" + file).split(separator: "\n").map(String.init)
  }

  /// Each line of the file is a command and its flags. A flag that takes a value ends in `=`.
  @Test func everyCommandStillHasItsFlags() throws {
    for line in try lines(of: "commands.txt") {
      let words = line.components(separatedBy: " ")
      let help = try workspace.run("platter help \(words[0])").output

      let flags = help.matches(of: /\n  (?:(?<short>-\w), )?(?<long>--[a-z-]+)(?<value> [A-Z])?/)
        .flatMap { flag in [String(flag.short ?? ""), flag.long + (flag.value == nil ? "" : "=")] }
      #expect(Set(words.dropFirst()).subtracting(flags) == [], "\(words[0])")
    }
  }

  /// Each line of the file is a subject of `platter list`, and one name that it gave.
  @Test func everyListedNameIsStillListed() throws {
    let entries = try lines(of: "names.txt").map { $0.components(separatedBy: " ") }

    for (subject, entries) in Dictionary(grouping: entries, by: \.[0]) {
      let listing = try workspace.run("platter list \(subject)").lines
      let names = listing.map { line in line.components(separatedBy: " ")[0] }
      #expect(Set(entries.map(\.[1])).subtracting(names) == [])
    }
  }

  @Test func storedScenesGiveTheSameFilesWithTheSameKeys() throws {
    var foundKeys: Set<String> = []

    for release in Self.releases {
      let run = try workspace.run(
        "platter render old/\(release)/Scenes --strict -f json -o \(release)")
      #expect(run.code == 0, "\(run.errors)")

      let outputs = workspace.files(in: release)
      #expect(try outputs == lines(of: release + "/outputs.txt"))

      for name in outputs {
        let layout = try JSONSerialization.jsonObject(with: workspace.data(release + "/" + name))
        foundKeys.formUnion(keys(in: layout))
      }
    }
    #expect(try Set(lines(of: "layout-keys.txt")).subtracting(foundKeys) == [])
  }

  /// A corrected look may change the pixels, so a baseline may differ. It must be found and read.
  @Test(arguments: releases) func aBaselineFolderOpensWhole(release: String) throws {
    let baselines = "old/\(release)/Baselines"
    let scene = "old/\(release)/Scenes/messages/hello.yaml"
    let test = "platter test \(scene) --baseline \(baselines) -f png,json --scale 0.25"
    let filesBefore = workspace.files(in: baselines)

    let first = try workspace.run(test + " --junit results.xml")
    #expect(first.code <= 1)
    #expect(!(first.output + first.errors).contains(/missing|error:|cannot/))
    #expect(try workspace.text("results.xml").contains(#"tests="2""#))

    try workspace.run(test + " --record failed")
    #expect(try workspace.run(test).code == 0)
    #expect(Set(filesBefore).subtracting(workspace.files(in: baselines)) == [])
  }

  @Test func exitCodesKeepTheirMeanings() throws {
    try workspace.write("menu: [A]", to: "good.yaml")
    try workspace.write("menu: [{title: A, icon: zz}]", to: "warns.yaml")
    try workspace.write("menu: 1", to: "bad.yaml")

    let codes = [
      "layout good.yaml": 0,
      "layout warns.yaml": 0,
      "layout warns.yaml --strict": 1,
      "test good.yaml --baseline none -f json": 1,
      "layout bad.yaml": 2,
      "layout --unknown": 2,
    ]
    for (line, code) in codes {
      #expect(try workspace.run("platter " + line).code == code, "\(line)")
    }
  }

  /// The path to each value, with its type.
  private func keys(in value: Any, at path: String = "") -> Set<String> {
    switch value {
    case let object as [String: Any]:
      Set(object.flatMap { key, inner in keys(in: inner, at: path + "." + key) })
    case let array as [Any]:
      Set(array.flatMap { element in keys(in: element, at: path + "[]") })
    case is NSNull:
      []
    default:
      [path + (value is String ? ": text" : ": number or flag")]
    }
  }
}
