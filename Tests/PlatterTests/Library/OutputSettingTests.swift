import PlatterKit
import Testing

/// The keys for crops, dim, redaction and captions mean the same in Swift as in a file.
@Suite struct OutputSettingTests {
  private static let yaml = """
    device: iphone-se
    menu: [Copy]
    redact: [20, 200, 100, 30]
    output:
      scale: 1
      crop: [0, 180, 375, 220]
      dim: 0.5
      caption: {text: Hi, subtitle: There, fontFamily: Inter, weight: light, color: red}
    """

  @Test func eachIsReadFromAFile() throws {
    let scene = try MenuScene(yaml: Self.yaml)

    #expect(scene.redactions == [[20, 200, 100, 30]])
    #expect(scene.output.crop.rect == [0, 180, 375, 220])
    #expect(scene.output.dim == 0.5)
    #expect(scene.output.caption == "Hi")
    #expect(scene.output.captionSubtitle == "There")
    #expect(scene.output.captionFontFamily == "Inter")
    #expect(scene.output.captionWeight == .light)
    #expect(scene.output.captionColor == .red)
  }

  @Test func settingEachDrawsTheSamePicture() throws {
    var scene = try MenuScene(yaml: "device: iphone-se\nmenu: [Copy]\noutput: {scale: 1}")
    scene.redactions = [[20, 200, 100, 30]]
    scene.output.crop = .rect([0, 180, 375, 220])
    scene.output.dim = 0.5
    scene.output.caption = "Hi"
    scene.output.captionSubtitle = "There"
    scene.output.captionFontFamily = "Inter"
    scene.output.captionWeight = .light
    scene.output.captionColor = .red

    let renderer = Renderer()
    #expect(try renderer.jpeg(scene) == renderer.jpeg(MenuScene(yaml: Self.yaml)))
  }
}
