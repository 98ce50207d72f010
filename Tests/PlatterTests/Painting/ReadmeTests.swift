import Foundation
import Testing

@Suite struct ReadmeTests {
  @Test func theReadmesSceneIsTheOneThatItsPictureIsDrawnFrom() throws {
    let readme = try String(contentsOfFile: Studio.repository + "/README.md", encoding: .utf8)
    let scene = try String(
      contentsOfFile: Studio.repository + "/Scenes/messages/hello.yaml", encoding: .utf8)
    #expect(readme.contains("```yaml\n\(scene)```"))
  }

  @Test func theReadmesErrorIsTheOneThatIsPrinted() throws {
    let readme = try String(contentsOfFile: Studio.repository + "/README.md", encoding: .utf8)
    let errors = try Workspace(["menu.yaml": "menu:\n  - {titel: Copy}\n"]).run(
      "platter layout menu.yaml"
    ).errors
    let message = errors.split(separator: "\n").prefix(4).joined(separator: "\n")
    #expect(readme.contains("```text\n\(message)\n```"), "\(errors)")
  }

  @Test func theGuidesPicturesAreCurrent() throws {
    let guide = "documentation-images"
    let stored = Studio.repository + "/docs/" + guide
    let copy = try Workspace()
    let drawing = try copy.run("cp '\(stored).md' . && platter docs \(guide).md")
    try #require(drawing.code == 0, "\(drawing.errors)")
    #expect(try copy.run("cmp '\(stored).md' \(guide).md").code == 0)

    let pictures = copy.visibleFiles(in: guide + ".assets")
    #expect(!pictures.isEmpty)
    for name in pictures {
      let pair = "'\(stored).assets/\(name)' \(guide).assets/\(name)"
      let result = try copy.run("platter diff \(pair) \(StoredPictures.comparisonFlags)")
      #expect(result.code == 0, "\(result.output)\(result.errors)")
    }
  }
}
