import PlatterCore
import PlatterGraphics
import Testing

@Suite struct PaletteTests {
  private func hasPalette(_ file: [UInt8]) -> Bool {
    SampleFiles.chunks(ofPNG: file).contains { $0.name == "PLTE" }
  }

  private func ramp(of colorCount: Int) -> Bitmap {
    let pixels = (0..<600).map { index in 0xff00_0000 | UInt32(index % colorCount) * 251 }
    return Bitmap(width: 40, height: 15, pixels: pixels)
  }

  @Test(arguments: [1, 2, 255, 256, 257]) func upTo256ColorsGetAPalette(colorCount: Int) throws {
    let bitmap = ramp(of: colorCount)
    let file = PNG.encodeWithPalette(bitmap)
    #expect(hasPalette(file) == (colorCount <= 256))
    #expect(try ImageDecoder.decode(file) == bitmap)
  }

  @Test(arguments: [0, 0x8040_2010] as [UInt32]) func alphaIsKept(pixel: UInt32) throws {
    var bitmap = ramp(of: 3)
    bitmap[39, 14] = pixel
    #expect(try ImageDecoder.decode(PNG.encodeWithPalette(bitmap)) == bitmap)
  }

  @Test(arguments: 0..<40) func randomPicturesSurvive(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let width = random.integer(1...70)
    var bitmap = random.bitmap(width: width, height: random.integer(1...20), isOpaque: true)
    // Two bits of each channel leave 64 colours.
    bitmap.pixels = bitmap.pixels.map { $0 & 0xff03_0303 }

    let file = PNG.encodeWithPalette(bitmap)
    #expect(hasPalette(file))
    #expect(try ImageDecoder.decode(file) == bitmap)
  }

  @Test func onlyACropGetsAPalette() throws {
    let scene = "device: {size: [320, 240], scale: 1}\nmenu: [Copy]\n"
    func file(_ yaml: String) throws -> [UInt8] {
      try Studio.engine.bytes(of: Studio.prepared(yaml), as: .png)
    }
    #expect(try hasPalette(file(scene + "output: {crop: menu}")))
    #expect(try !hasPalette(file(scene)))
  }
}
