import PlatterBatch
import PlatterCore
import PlatterGraphics
import Testing

@Suite struct CropAndDimTests {
  private static let scene = """
    device: {size: [320, 420], scale: 1}
    statusBar: false
    screen: {fill: "#c0e0c0", box: [{id: card, box: [], fill: red, frame: [40, 100, 120, 44]}]}
    source: card
    menu: [Copy, Share]

    """

  @Test func aRectShowsJustThosePixels() throws {
    let whole = try Studio.draw(Self.scene).pixels
    let part = try Studio.draw(Self.scene + "output: {crop: [20, 90, 200, 150]}").pixels
    let expected = whole.cropped(x: 20, y: 90, width: 200, height: 150)

    #expect(part.width == 200)
    #expect(part.height == 150)
    #expect(part.differing(from: expected, in: Rect(0, 0, 200, 150), by: 1) == 0)
  }

  @Test(arguments: ["0, 0", "10.3, 20.8", "200, 350", "-30, -30"])
  func rectsOfOneSizeGivePicturesOfOneSize(origin: String) throws {
    let pixels = try Studio.draw(Self.scene + "output: {crop: [\(origin), 200, 150]}").pixels
    #expect(pixels.width == 200)
    #expect(pixels.height == 150)
  }

  @Test func aRectCutsADeviceOnTheSidesThatItEndsShortOf() throws {
    let yaml = Self.scene + "output: {crop: [20, 90, 200, 150], deviceFrame: true}"
    #expect(try Studio.prepared(yaml).size() == Size(200, 150))
  }

  @Test func altTextLeavesOutTheItemsThatARectCutsOff() throws {
    let secondRow = try Studio.layout(Self.scene).menus[0].frame.midY
    let scene = try Studio.prepared(Self.scene + "output: {crop: [0, 0, 320, \(secondRow)]}")
    let description = try scene.picture().description

    #expect(description.contains("Copy"))
    #expect(!description.contains("Share"))
  }

  @Test func aRectThatMissesTheScreenIsRefused() {
    let errors = Studio.errors(Self.scene + "output: {crop: [400, 0, 100, 100]}")
    #expect(errors.contains("lies outside the screen of 320 x 420 points"))
  }

  @Test(arguments: ["ios18", "ios26", "macos26"], ["context", "pullDown"])
  func dimDarkensAllButTheSourceAndTheMenu(style: String, presentation: String) throws {
    let yaml = Self.scene + "style: \(style)\npresentation: \(presentation)\n"
    let (layout, plain) = try Studio.draw(yaml)
    let dimmed = try Studio.draw(yaml + "output: {dim: 0.5}").pixels

    let corner = Point(310, 410)
    #expect(dimmed.distance(at: corner, from: plain.rgb(at: corner).map { $0 / 2 }) <= 1)

    // Glass gathers a little of the preview's colour, which it cannot do through the veil.
    let menu = layout.menus[0].frame.grown(by: -10)
    #expect(dimmed.differing(from: plain, in: menu, by: 12) == 0)

    let source = try #require(layout.preview?.frame ?? layout.source?.frame)
    #expect(dimmed.differing(from: plain, in: source.grown(by: -10), by: 12) == 0)
  }

  @Test func anAnimationStartsWithoutTheDim() throws {
    let pictures = try ["", "output: {dim: 1}"].map { output in
      try Rasterizer.bitmap(of: Studio.prepared(Self.scene + output).picture(at: (.press, 0.1)))
    }
    let areSame = pictures[0] == pictures[1]
    #expect(areSame)
  }
}
