import PlatterCore
import PlatterGraphics
import Testing

@Suite struct ImageDecoderTests {
  private func pixels(
    depth: UInt8, type: UInt8, _ row: [UInt8], _ chunks: SampleFiles.Chunk...
  ) throws -> [UInt32] {
    let file = SampleFiles.png(width: 2, depth: depth, type: type, rows: [row], before: chunks)
    return try ImageDecoder.decode(file).pixels
  }

  private func refusal(_ bytes: [UInt8]) -> String {
    let failure = #expect(throws: Failure.self) { try ImageDecoder.decode(bytes) }
    return failure?.diagnostics.map(\.text).joined() ?? ""
  }

  private static let samples = [
    SampleFiles.png(
      width: 2, rows: [[1, 2, 3, 4, 5, 6], [7, 8, 9, 10, 11, 12]],
      before: [("cICP", [12, 13, 0, 1]), ("eXIf", SampleFiles.exif(orientation: 6))]),
    SampleFiles.jpeg(
      blocks: [[[9, 99, 199], [200, 0, 0]]], exif: SampleFiles.exif(orientation: 5)),
    SampleFiles.jpeg(blocks: [[[9, 99, 199, 50]]], progressive: true),
    SampleFiles.webp(width: 2, rgba: Array(1...16), exif: SampleFiles.exif(orientation: 8)),
  ]

  @Test func greyPNGOfEveryDepth() throws {
    #expect(try pixels(depth: 1, type: 0, [0b0100_0000]) == [0xff00_0000, 0xffff_ffff])
    #expect(try pixels(depth: 2, type: 0, [0b0110_0000]) == [0xff55_5555, 0xffaa_aaaa])
    #expect(try pixels(depth: 4, type: 0, [0x3c]) == [0xff33_3333, 0xffcc_cccc])
    #expect(try pixels(depth: 8, type: 0, [7, 9], ("tRNS", [0, 9])) == [0xff07_0707, 0])
    #expect(try pixels(depth: 16, type: 0, [0x12, 0x12, 0, 0xff]) == [0xff12_1212, 0xff01_0101])
    #expect(try pixels(depth: 8, type: 4, [255, 128, 9, 0]) == [0x8080_8080, 0])
    #expect(try pixels(depth: 16, type: 4, [255, 255, 64, 64, 0, 0, 0, 0]) == [0x4040_4040, 0])
  }

  @Test func colourPNGIsPremultiplied() throws {
    #expect(try pixels(depth: 8, type: 2, [1, 2, 3, 4, 5, 6]) == [0xff01_0203, 0xff04_0506])
    #expect(try pixels(depth: 8, type: 6, [255, 100, 0, 128, 9, 9, 9, 0]) == [0x8080_3200, 0])
    let palette: SampleFiles.Chunk = ("PLTE", [255, 0, 0, 0, 0, 255])
    #expect(
      try pixels(depth: 1, type: 3, [0b0100_0000], palette, ("tRNS", [51]))
        == [0x3333_0000, 0xff00_00ff])
  }

  @Test(arguments: [1, 3, 9]) func interlacedPNG(side: Int) throws {
    let passes = [
      (0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2),
      (0, 1, 1, 2),
    ]
    let rows = passes.flatMap { left, top, across, down in
      stride(from: top, to: side, by: down).map { y in
        stride(from: left, to: side, by: across).map { UInt8(y * side + $0) }
      }
    }
    let file = SampleFiles.png(
      width: side, height: side, type: 0, interlaced: true, rows: rows.filter { !$0.isEmpty })
    let expected = (0..<UInt32(side * side)).map { 0xff00_0000 | $0 * 0x010101 }
    #expect(try ImageDecoder.decode(file).pixels == expected)
  }

  @Test(
    arguments: [
      ([90], 0xff5a_5a5a), ([200, 100, 50], 0xffc8_6432), ([255, 128, 0, 128], 0xff80_4000),
    ] as [([UInt8], UInt32)])
  func greyColourAndInkJPEG(samples: [UInt8], expected: UInt32) throws {
    for progressive in [false, true] {
      let file = SampleFiles.jpeg(blocks: [[samples, samples]], progressive: progressive)
      let bitmap = try ImageDecoder.decode(file)
      #expect([bitmap.width, bitmap.height] == [16, 8])
      #expect(bitmap.channelDistance(15, 7, from: expected) <= 2)
    }
  }

  @Test func strayBytesInAJPEGAreForgiven() throws {
    let file = SampleFiles.jpeg(blocks: [[[90]]])
    let padded = file.dropLast(2) + repeatElement(7, count: 20) + file.suffix(2) + [1, 2, 3]
    #expect(try ImageDecoder.decode(Array(padded)) == ImageDecoder.decode(file))
  }

  @Test func webPIsPremultiplied() throws {
    let file = SampleFiles.webp(width: 2, rgba: [255, 100, 0, 128, 1, 2, 3, 255])
    #expect(try ImageDecoder.decode(file).pixels == [0x8080_3200, 0xff01_0203])
  }

  /// The stored rows are 1 2 3 and 4 5 6.
  @Test(arguments: [
    (1, "123456"), (2, "321654"), (3, "654321"), (4, "456123"), (5, "142536"), (6, "415263"),
    (7, "635241"), (8, "362514"), (9, "123456"),
  ])
  func orientation(value: Int, expected: String) throws {
    let greys: [[UInt8]] = [[40, 80, 120], [160, 200, 240]]
    let exif = SampleFiles.exif(orientation: value, bigEndian: value % 2 == 0)
    let files = [
      SampleFiles.png(width: 3, type: 0, rows: greys, after: [("eXIf", exif)]),
      SampleFiles.jpeg(blocks: greys.map { $0.map { [$0] } }, exif: exif),
      SampleFiles.webp(width: 3, rgba: greys.joined().flatMap { [$0, $0, $0, 255] }, exif: exif),
    ]
    let columns = (5...8).contains(value) ? 2 : 3
    let rows = 6 / columns
    for file in files {
      let bitmap = try ImageDecoder.decode(file)
      let step = bitmap.width / columns
      try #require(bitmap.height == rows * step)
      let seen = (0..<6).map { bitmap[$0 % columns * step, $0 / columns * step] & 255 }
      #expect(seen.map { String(($0 + 20) / 40) }.joined() == expected)
    }
  }

  @Test(arguments: [
    ("", "the file is empty"), ("GIF89a", "it is a GIF"), ("%PDF-1.7", "it is a PDF"),
    ("\0\0\0\u{18}ftypheic", "the HEIC is damaged"),
    ("\0\0\0\u{18}ftypavif", "the AVIF is damaged"),
    ("version https://git-lfs.github.com/spec/v1", "run 'git lfs pull'"),
    ("MM\0*", "it is a TIFF image"),
    ("<html>", "it is not a PNG, JPEG, WebP, HEIC, SVG or PDF image"),
  ])
  func otherFormatsAreNamed(start: String, message: String) {
    #expect(refusal(Array(start.utf8)).contains(message))
  }

  @Test func applesOptimisedPNGIsNamed() {
    let chunks = [("CgBI", [0x50, 0, 0x20, 6])] + SampleFiles.chunks(ofPNG: Self.samples[0])
    #expect(refusal(SampleFiles.png(chunks: chunks)).contains("-revert-iphone-optimizations"))
  }

  @Test func sizesAreCheckedBeforeDecoding() throws {
    let huge = SampleFiles.png(width: 20_000, height: 20_000, rows: [[0]])
    #expect(refusal(huge).contains("20000 x 20000 pixels is over the limit of 100 megapixels"))
    #expect(refusal(SampleFiles.png(width: 32_768, rows: [[0]])).contains("32767 pixels a side"))
    let widest = SampleFiles.png(
      width: 32_767, depth: 1, type: 0, rows: [Array(repeating: 0, count: 4096)])
    #expect(try ImageDecoder.decode(widest).width == 32_767)
    var jpeg = SampleFiles.jpeg(blocks: [[[0]]])
    let frame = try #require(jpeg.firstRange(of: [0xff, 0xc0])).lowerBound
    jpeg.replaceSubrange(frame + 5..<frame + 9, with: [0x4e, 0x20, 0x4e, 0x20])
    #expect(refusal(jpeg).contains("over the limit of 100 megapixels"))
  }

  @Test(arguments: 0..<4) func everyTruncationIsAnError(sample: Int) {
    let file = Self.samples[sample]
    for length in 12..<file.count {
      #expect(refusal(Array(file.prefix(length))).contains("is cut short"))
    }
  }

  @Test func theLastChunkOfPixelsHasItsChecksumChecked() {
    var png = SampleFiles.png(width: 1, rows: [[1, 2, 3]])
    let endChunkLength = 12
    png[png.count - endChunkLength - 1] ^= 1

    #expect(refusal(png).contains("invalid chunk checksum"))
  }

  @Test func missingPixelsAreAnError() {
    let png = SampleFiles.png(width: 1, height: 3, rows: [[1, 2, 3]])
    #expect(refusal(png).contains("the PNG is damaged"))
    let jpeg = SampleFiles.jpeg(blocks: [(0..<30).map { [$0 * 8] }])
    #expect(refusal(jpeg.dropLast(30) + [0xff, 0xd9]).contains("the JPEG is damaged"))
  }

  @Test(arguments: 0..<4) func mutatedFilesDecodeOrFail(sample: Int) {
    var random = SeededRandom(seed: sample)
    var failures = 0
    for _ in 0..<400 {
      var file = Self.samples[sample]
      if sample == 0 {
        // With the checksums made right again, so that the damage gets past them.
        var chunks = SampleFiles.chunks(ofPNG: file)
        Self.mutate(&chunks[random.integer(0...3)].content, &random)
        file = SampleFiles.png(chunks: chunks)
      } else {
        Self.mutate(&file, &random)
      }
      if let bitmap = try? ImageDecoder.decode(file) {
        #expect(bitmap.pixels.count == bitmap.width * bitmap.height)
      } else {
        failures += 1
      }
    }
    #expect((1..<400).contains(failures))
  }

  @Test func mutatedEXIFOnlyEverTurnsThePicture() throws {
    var random = SeededRandom(seed: 5)
    for _ in 0..<1_000 {
      var exif = SampleFiles.exif(orientation: 6, bigEndian: random.chance())
      Self.mutate(&exif, &random)
      if random.chance() { exif.removeLast(random.integer(0...exif.count - 1)) }
      let file = SampleFiles.png(width: 2, type: 0, rows: [[0, 255]], after: [("eXIf", exif)])
      #expect(try ImageDecoder.decode(file).pixels.sorted() == [0xff00_0000, 0xffff_ffff])
    }
  }

  private static func mutate(_ bytes: inout [UInt8], _ random: inout SeededRandom) {
    for _ in 0..<random.integer(1...3) {
      let value = random.pick([0, 1, 0x7f, 0x80, 0xff, UInt8(random.integer(0...255))])
      bytes[random.integer(0...bytes.count - 1)] = value
    }
  }
}
