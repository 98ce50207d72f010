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
    let guide = Studio.repository + "/docs/documentation-images.md"
    let result = try Workspace().run("platter docs --check '\(guide)'")
    #expect(result.code == 0, "\(result.errors)")
  }
}
