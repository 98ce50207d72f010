import PlatterBatch
import PlatterCore
import PlatterGraphics
import Testing

@Suite struct PosterTests {
  private static let green: UInt32 = 0xff00_ff00

  private static func scene(_ output: String) -> String {
    "device: {size: [100, 200], scale: 1}\nstatusBar: false\nscreen: '#00ff00'\noutput: {\(output)}"
  }

  /// The bounds of the pixels of one colour.
  private func bounds(of color: UInt32, in pixels: Bitmap) -> Rect? {
    let all = pixels.points(in: Rect(0, 0, Double(pixels.width), Double(pixels.height)))
    let matching = all.filter { pixels[Int($0.x), Int($0.y)] == color }
    return Rect(around: matching.map { Rect(origin: $0, size: Size(1, 1)) })
  }

  @Test(arguments: [
    (301, 100, Rect(126, 0, 50, 100)), (50, 300, Rect(0, 100, 50, 100)),
    (150, 300, Rect(0, 0, 150, 300)),
  ])
  func aCanvasHasExactlyItsPixels(width: Int, height: Int, screen: Rect) throws {
    let pixels = try Studio.draw(Self.scene("canvas: [\(width), \(height)], scale: 2")).pixels
    #expect(pixels.width == width)
    #expect(pixels.height == height)
    #expect(bounds(of: Self.green, in: pixels) == screen)
    #expect(pixels.isOpaque)
  }

  @Test func aCaptionLiesAboveAPictureThatKeepsItsPlace() throws {
    let frames = try ["Hi", "Many more words than two lines could hold at first"].map { caption in
      let (layout, pixels) = try Studio.draw(Self.scene("canvas: [200, 400], caption: \(caption)"))
      let screen = try #require(bounds(of: Self.green, in: pixels))
      let ink = pixels.points(in: Rect(0, 0, 200, 400)).filter { pixels.rgb(at: $0)[1] < 100 }

      #expect(layout.warnings.isEmpty)
      #expect(ink.count > 30)
      #expect(ink.allSatisfy { $0.y < screen.minY })
      #expect(ink.allSatisfy { (12...188).contains($0.x) }, "the caption keeps to the margins")
      return screen
    }
    #expect(frames[0] == frames[1])

    let long = String(repeating: "word ", count: 60)
    #expect(
      try Studio.layout(Self.scene("caption: \(long)")).warnings.map(\.rule) == ["truncated-title"])
  }

  @Test func aCaptionIsTranslatedAndReadsOnItsGradient() throws {
    let folder = try Workspace(["de.lproj/L.strings": #""Hello" = "Hallo";"#])
    let output =
      "canvas: [300, 400], caption: Hello, deviceFrame: true, background: {gradient: ['#000080', '#ffff00']}"
    let scene = try Studio.prepared(
      "locale: de\nstrings: de.lproj/L.strings\n" + Self.scene(output), folder: folder.url.path)
    let picture = try scene.picture()
    let pixels = try Rasterizer.bitmap(of: picture)
    #expect(picture.description.hasSuffix("Caption: Hallo"))
    #expect(pixels.channelDistance(0, 0, from: 0xff00_0080) <= 1)
    #expect(pixels.channelDistance(299, 399, from: 0xffff_ff00) <= 1)

    let top = pixels.cropped(x: 0, y: 0, width: 300, height: 75)
    let whiteLetters = try #require(bounds(of: 0xffff_ffff, in: top))
    #expect(whiteLetters.width > 40)
  }

  @Test func aCaptionTakesAColourAndASubtitle() throws {
    let caption = "caption: {text: HI, subtitle: HELLO, color: '#ff0000'}"
    let scene = try Studio.prepared(Self.scene("canvas: [600, 800], \(caption)"))
    let picture = try scene.picture()
    let pixels = try Rasterizer.bitmap(of: picture)

    let ink = try #require(bounds(of: 0xffff_0000, in: pixels))
    let screen = try #require(bounds(of: Self.green, in: pixels))
    #expect(ink.height > 60, "a headline alone is 35 pixels high")
    #expect(ink.maxY < screen.minY)
    #expect(picture.description.hasSuffix("HI – HELLO"))
  }

  @Test func aCaptionsFontLeavesTheMenuAlone() throws {
    let folder = try Workspace()
    try folder.write(SampleFonts.installed("Noto Sans"), to: "font.ttf")
    let yaml = "fonts: font.ttf\nmenu: [Go]\n" + Self.scene("caption: {text: Hi, font: Noto Sans}")
    let scene = try Studio.prepared(yaml, folder: folder.url.path)
    let file = try Studio.engine.bytes(of: scene, as: .svg, svgText: .editable)
    let svg = String(decoding: file, as: UTF8.self)

    #expect(svg.contains(/Noto Sans[^>]*>Hi</))
    #expect(svg.contains(/Inter[^>]*>Go</))
  }

  @Test func aHeadlineKeepsTheLookOfTheCaptionThatItReplaces() throws {
    let yaml = """
      output: {caption: {text: One, weight: light}}
      overrides: [{when: {appearance: light}, output: {caption: Two}}]
      """
    let caption = try Studio.scene(yaml).output.caption
    #expect(caption.text == "Two")
    #expect(caption.weight == .light)
  }

  @Test func everyFrameOfAnAnimationHasTheCanvas() throws {
    let scene = try Studio.prepared("menu: [A]\n" + Self.scene("canvas: [64, 48], crop: menu"))
    var sizes: Set<[Int]> = []
    try Animation(scene, framesPerSecond: 2).draw(jobs: 1) {
      sizes.insert([$0.bitmap.width, $0.bitmap.height])
    }
    #expect(sizes == [[64, 48]])
  }
}
