import PlatterCore
import PlatterGraphics
import PlatterPicture
import Testing

/// The shortcuts that drawing takes must not show.
@Suite struct RasterizerTests {
  @Test func aSmallCropOfAHugeScreenIsDrawn() throws {
    let (layout, pixels) = try Studio.draw(
      "{device: {size: [20000, 20000], scale: 1}, screen: red, menu: [Copy], output: {crop: menu}}")
    #expect(Double(pixels.width) > layout.menus[0].frame.width)
    #expect(pixels.width < 600)

    let corner = pixels.rgb(at: Point(1, 1))
    #expect(corner[0] > corner[2] + 80, "the red screen shows around the menu")
  }

  @Test(arguments: [
    "menu: [Copy]", "style: ios26\nmenu: [Copy]", "output: {background: transparent}\nmenu: [Copy]",
    "output: {background: transparent}\nmenu: []",
    "output: {background: transparent}\nsource: {view: {icon: 👍}, unmasked: true}\nmenu: []",
  ]) func aReusedCanvasShowsNothingOfItsLastPicture(yaml: String) throws {
    let picture = try Studio.prepared("device: {size: [300, 200], scale: 1}\n" + yaml).picture()
    let fresh = try Rasterizer.bitmap(of: picture)
    var reused = Bitmap(width: fresh.width, height: fresh.height, fill: 0xffff_00ff)
    try Rasterizer.draw(picture, into: &reused)
    #expect(reused == fresh)
  }

  /// Inside a layer that is all but opaque, Cairo lays the image over its background.
  @Test(arguments: 0..<6) func anEnlargedImageBlendsAsCairoDoes(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let pixels = (0..<6 * 4).map { _ in Self.randomPixel(isOpaque: seed == 0, using: &random) }
    let frame = Rect(0, 0, 72, 48)
    let image = PlacedImage(Image(Bitmap(width: 6, height: 4, pixels: pixels)), in: frame)

    func draw(opacity: Double) throws -> Bitmap {
      let nodes = [.fill(frame, RGBA(0x2080e0)), Node.group(opacity: opacity, [.image(image)])]
      return try Rasterizer.bitmap(of: Picture(viewport: frame, scale: 1, nodes: nodes))
    }
    let direct = try draw(opacity: 1)
    let throughCairo = try draw(opacity: 0.9999)
    #expect(direct.differing(from: throughCairo, in: frame, by: 4) == 0)
    #expect(direct.isOpaque)
  }

  /// The pixel is premultiplied, so no colour channel is above its alpha.
  private static func randomPixel(isOpaque: Bool, using random: inout SeededRandom) -> UInt32 {
    let alpha = isOpaque ? 255 : random.integer(0...255)
    func channel() -> Float { Float(random.integer(0...alpha)) }
    return pack(channel(), channel(), channel(), Float(alpha))
  }
}
