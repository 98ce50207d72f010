import Foundation
import PlatterCodecs
import PlatterCore
import PlatterLayout
import Testing

@Suite struct ScreenshotTests {
  private func workspace(_ name: String, _ width: Int, _ height: Int) throws -> Workspace {
    let workspace = try Workspace()
    try workspace.write(
      Data(PNG.encode(Bitmap(width: width, height: height, fill: 0xff80_8080))), to: name)
    return workspace
  }

  @Test func aScreenshotFindsItsDeviceAndOrientation() throws {
    let folder = try workspace("a.png", 1334, 750)
    let layout = try Studio.layout(
      "screen: {image: a.png}\nsource: {frame: [100, 200, 50, 60], units: px}",
      folder: folder.url.path)
    #expect(layout.device.name == "iphone-se" && layout.device.size == Size(667, 375))
    #expect(layout.source?.frame == Rect(50, 100, 25, 30))
    #expect(
      try Studio.layout("device: ipad\nscreen: {image: a.png}", folder: folder.url.path).warnings
        .map(\.rule) == ["image-shape"])
  }

  @Test func anotherImageIsTheCanvasIfItsScaleIsKnown() throws {
    let (named, plain) = (try workspace("a@2x.png", 600, 400), try workspace("a.png", 600, 400))
    #expect(
      try Studio.layout("screen: {image: a@2x.png}", folder: named.url.path).device.size
        == Size(300, 200))
    #expect(
      try Studio.layout("screen: {image: a.png, imageScale: 1}", folder: plain.url.path).device.size
        == Size(600, 400))
    #expect(
      Studio.errors("screen: {image: a.png}", folder: plain.url.path).contains("'imageScale'"))
  }

  @Test(arguments: ["light", "dark"]) func itsStatusBarStaysSharpAndLeavesNoSmear(
    _ appearance: String
  ) throws {
    let page =
      "appearance: \(appearance)\ndevice: {size: [393, 852], scale: 1, safeArea: {top: 59, bottom: 34}}\n"
    let workspace = try Workspace()
    try workspace.write(
      Data(PNG.encode(Studio.draw(page + "screen: gray5").pixels)),
      to: "a.png")
    let kept = try Studio.draw(
      page + "screen: {image: a.png}\nmenu: [A]", folder: workspace.url.path
    ).pixels
    let drawn = try Studio.draw(page + "screen: gray5\nmenu: [A]").pixels
    for band in [Rect(0, 0, 393, 100), Rect(0, 800, 393, 52)] {
      #expect(kept.differing(from: drawn, in: band, by: 10) == 0)
    }
    #expect(kept.rgb(at: Point(196, 30)) == [0, 0, 0])
  }
}
