import Foundation
import PlatterCore
import PlatterGraphics
import PlatterLayout
import PlatterScene
import Testing

/// Fills, rims and shadows, against levels that were read from real screenshots.
@Suite struct ToneTests {
  private func gray(_ level: Int) -> [Int] { [level, level, level] }

  @Test(arguments: [(-8.0, 47), (3, 32), (20, 34), (40, 38), (80, 42)])
  func aDarkPullDownStandsOutOfItsShadow(distanceBelow: Double, level: Int) throws {
    let (layout, pixels) = try Studio.draw(
      """
      presentation: pullDown
      appearance: dark
      screen: '#2c2c2c'
      menu: [A, ---, B, C]
      """)
    let menu = layout.menus[0].frame
    let point = Point(menu.midX, menu.maxY + distanceBelow)

    #expect(pixels.distance(at: point, from: gray(level)) <= 2)
  }

  @Test(arguments: [(0.25, 237), (0.75, 224), (3, 206)])
  func theRimOfAMacsGlassFadesInward(depth: Double, level: Int) throws {
    let (layout, pixels) = try Studio.draw(
      """
      style: macos26
      screen: '#555555'
      menu: {width: 200, items: [A, B, C, D, E, F, G, H]}
      output: {scale: 2}
      """)
    let menu = layout.menus[0].frame
    let point = Point(menu.midX, menu.minY + depth) * 2

    #expect(pixels.distance(at: point, from: gray(level)) <= 3)
  }

  @Test func theDarkGlassOfMacOS27IsLitFromAbove() throws {
    let (layout, pixels) = try Studio.draw(
      """
      style: macos27
      appearance: dark
      screen: black
      menu: {width: 180, items: [A, B, C, D, E, F, G, H, I, J]}
      output: {scale: 2}
      """)
    let menu = layout.menus[0].frame
    let top = Point(menu.midX, menu.minY + 0.25)
    let side = Point(menu.minX + 0.25, menu.midY)

    #expect(pixels.distance(at: menu.center * 2, from: gray(33)) <= 2)
    #expect(pixels.distance(at: top * 2, from: gray(104)) <= 4)
    #expect(pixels.distance(at: side * 2, from: gray(55)) <= 3)
  }

  @Test func theRimOfLargeLightGlassIsNearlyWhiteOverADarkScreen() throws {
    let (layout, pixels) = try Studio.draw(
      """
      style: ios26
      presentation: pullDown
      screen: '#202020'
      menu: [A, B, C, D, E]
      output: {scale: 3}
      """)
    let menu = layout.menus[0].frame
    let outermostPixel = Point(menu.midX, menu.minY + 0.1) * 3

    #expect(pixels.distance(at: outermostPixel, from: gray(246)) <= 3)
  }

  @Test(arguments: [(0xff00_0000 as UInt32, true), (0xff0d_1220, false), (0xff12_1212, false)])
  func aLiftedRowIsLightenedOnlyOnTheSystemsOwnColors(page: UInt32, isLightened: Bool) throws {
    let folder = try Workspace()
    let screenshot = Bitmap(width: 393, height: 852, fill: page)
    try folder.write(Data(PNG.encode(screenshot)), to: "shot.png")

    let (layout, pixels) = try Studio.draw(
      """
      style: ios26
      device: iphone-16
      appearance: dark
      screen: {image: shot.png, imageScale: 1}
      source: {frame: [16, 200, 361, 52]}
      menu: [A]
      """, folder: folder.url.path)
    let row = try #require(layout.preview?.frame)
    let change = pixels.distance(at: row.center, from: screenshot.rgb(at: row.center))

    #expect(isLightened ? change > 15 : change == 0)
  }

  @Test(arguments: [
    (155.0, "", [0x4d, 0xbc, 0xfa]), (760, "", [0x07, 0x8c, 0xff]),
    (155, ", fill: '#00aa00'", [0, 0xaa, 0]),
  ])
  func aSentBubbleOf27IsColoredByItsPlace(y: Double, ownFill: String, color: [Int]) throws {
    let (_, pixels) = try Studio.draw(
      """
      style: ios27
      device: iphone-17-pro
      screen: {box: [{bubble: Hello, side: sent, frame: [100, \(y - 20), 80, 47]\(ownFill)}]}
      """)

    #expect(pixels.distance(at: Point(106, y), from: color) <= 1)
  }
}
