import Foundation
import PlatterCore
import PlatterGraphics
import Testing

@Suite struct JPEGEncoderTests {
  @Test(arguments: [
    (0xffff_0000, [255, 0, 0]), (0xff20_60e0, [0x20, 0x60, 0xe0]),
    (0x0000_0000, [255, 255, 255]), (0x8000_0080, [127, 127, 255]),
  ])
  func aColourComesBackOnWhite(pixel: Int, expected: [Int]) throws {
    let file = try JPEGEncoder.encode(Bitmap(width: 13, height: 7, fill: UInt32(pixel)))
    let decoded = try ImageDecoder.decode(file)

    #expect(decoded.width == 13)
    #expect(decoded.height == 7)
    #expect(decoded.distance(at: Point(12, 6), from: expected) <= 2)
  }

  @Test(arguments: [("-o a.jpg", "a.jpg"), ("-o a.JPEG", "a.JPEG"), ("-f jpg", "Output/m.jpg")])
  func renderWritesAJPEG(flags: String, path: String) throws {
    let folder = try Workspace(["m.yaml": "menu: [Copy]"])
    try folder.run("platter render m.yaml --scale 1 --crop 100,400,60,40 \(flags)")
    let file = Array(try folder.data(path))

    #expect(file.starts(with: [0xff, 0xd8]))
    #expect(try ImageDecoder.decode(file).width == 60)
  }

  @Test func aJPEGIsNoBaseline() throws {
    let folder = try Workspace(["m.yaml": "menu: [Copy]"])
    let result = try folder.run("platter test m.yaml --baseline B --record all -f jpg")

    #expect(result.errors.contains("cannot be a baseline"))
    #expect(folder.files() == ["m.yaml"])
  }
}
