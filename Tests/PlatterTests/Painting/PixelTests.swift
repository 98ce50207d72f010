import PlatterCore
import PlatterLayout
import PlatterPicture
import Testing

/// The colours measured on real screenshots, and what must and must not show.
@Suite struct PixelTests {
  /// A point of the first row that holds no text.
  private func blank(_ layout: Layout) -> Point {
    layout.menus[0].frame.origin + Point(layout.menus[0].frame.width - 26, 16)
  }

  @Test(arguments: [
    ("screen: white", [206, 206, 210], [241, 241, 243]),
    ("appearance: dark", [5, 4, 9], [33, 33, 35]),
    ("screen: '#24b44c'", [33, 147, 69], [190, 233, 204]),
    ("device: iphone-se\nappearance: dark\npresentation: pullDown", [0, 0, 0], [31, 31, 31]),
    ("style: ios26\npresentation: pullDown", [255, 255, 255], [250, 250, 250]),
    ("style: ios26\npresentation: pullDown\nscreen: '#087cf9'", [8, 124, 249], [146, 226, 255]),
    ("style: ios26\npresentation: pullDown\nappearance: dark", [0, 0, 0], [20, 20, 20]),
    ("style: ios27\nappearance: dark", [0, 0, 0], [32, 32, 32]),
    ("style: macos15", [255, 255, 255], [238, 238, 238]),
    ("style: macos26\nscreen: '#bdbec3'", [189, 190, 195], [232, 233, 236]),
    (
      "screen: '#24b44c'\naccessibility: {reduceTransparency: true}", [25, 126, 53],
      [245, 245, 245]
    ),
  ])
  func backdropAndPlatter(_ yaml: String, _ backdrop: [Int], _ platter: [Int]) throws {
    let (layout, pixels) = try Studio.draw(yaml + "\nmenu: [A, B, A much longer title]")
    let outside = Point(3, 100)
    let inside = blank(layout)
    #expect(pixels.distance(at: outside, from: backdrop) <= 1, "\(pixels.rgb(at: outside))")
    #expect(pixels.distance(at: inside, from: platter) <= 3, "\(pixels.rgb(at: inside))")
  }

  @Test func aLongPressScalesAndBlursOnAPhoneButOnlyDimsOnAnIPad() throws {
    let screen =
      "statusBar: false\nmenu: [A]\nscreen: {box: [{box: [], frame: [0, 0, 2000, 100], fill: black}]}\n"
    let phone = try Studio.draw(screen).pixels

    // The bar's edge moves toward the middle as the screen shrinks, and a Gaussian blur turns it
    // into an error function. The dim is 21% of a grey of level 22.
    let middle = 426.0
    let edge = middle - (middle - 100) * 0.955
    let sigma = 9.4
    for y in stride(from: 90.0, to: 140, by: 5) {
      let whiteShare = (1 + erf((y + 0.5 - edge) / sigma / 2.0.squareRoot())) / 2
      let expected = 255 * whiteShare * 0.79 + 22 * 0.21
      #expect(abs(Double(phone.rgb(at: Point(200, y))[0]) - expected) < 2)
    }

    let pad = try Studio.draw(screen + "device: ipad-mini").pixels
    #expect([99.0, 100].map { pad.rgb(at: Point(200, $0))[0] } == [0, 204])
  }

  @Test func separatorsGapsAndTheHighlight() throws {
    let (_, pixels) = try Studio.draw(
      "device: {size: [300, 300], scale: 1}\nmenu: {origin: [20, 20], highlight: C, items: [A, B, ---, C]}"
    )
    func level(atY y: Double) -> Int { pixels.rgb(at: Point(200, y))[0] }

    #expect(abs(level(atY: 40) - 241) <= 1, "a plain row")
    #expect(abs(level(atY: 63) - 178) <= 1, "a separator")
    #expect(abs(level(atY: 110) - 222) <= 1, "a gap")
    #expect(abs(level(atY: 130) - 221) <= 1, "the highlight")
  }

  @Test func glassBendsWhatIsUnderItsEdgeAndCastsNoShadowInside() throws {
    let (_, pixels) = try Studio.draw(
      """
      style: ios26
      presentation: pullDown
      screen: {box: [{box: [], frame: [80, 0, 14, 852], fill: black}]}
      menu: {origin: [50, 100], items: [A, B, ---, C, D]}
      """)
    func level(atX x: Double) -> Int { pixels.rgb(at: Point(x, 198))[0] }

    #expect(level(atX: 87) < 235, "the stripe shows where it is")
    #expect(level(atX: 52) < 235, "and again at the edge")
    #expect(level(atX: 68) > level(atX: 52) + 10, "with a light gap between")
    #expect(level(atX: 200) == 250, "no shadow lies inside")
    #expect(pixels.rgb(at: Point(200, 315))[0] < 247)
  }

  @Test func onlyAnUnmaskedBubbleKeepsItsTail() throws {
    func tail(unmasked: Bool) throws -> (tip: [Int], corner: [Int]) {
      let (layout, pixels) = try Studio.draw(
        "device: {size: [200, 200], scale: 3}\noutput: {scale: 3}\nsource: {view: {bubble: Hello}, unmasked: \(unmasked), lift: 1}"
      )
      let frame = try #require(layout.preview?.frame)
      return (
        pixels.rgb(at: Point(frame.maxX - 2.3, frame.maxY - 0.9) * 3),
        pixels.rgb(at: Point(frame.maxX - 4, frame.y + 10) * 3)
      )
    }

    let unmasked = try tail(unmasked: true)
    #expect(unmasked.tip == [0, 122, 255])
    #expect(unmasked.corner[0] < 206)

    let masked = try tail(unmasked: false)
    #expect(masked.tip[0] > 150)
    #expect(masked.corner == [255, 255, 255])
  }

  @Test(arguments: ["{id: a}", "{frame: [100, 700, 100, 100]}"])
  func aLiftedSourceLeavesNoGhost(_ source: String) throws {
    let (_, pixels) = try Studio.draw(
      """
      screen: {box: [{box: [], frame: [100, 700, 100, 100], fill: red, id: a}], fill: '#f0f0f0'}
      source: \(source)
      drag: [0, -500]
      """)
    let hole = pixels.points(in: Rect(80, 680, 140, 130))
    let dimmedPage = [194, 194, 198]
    #expect(hole.allSatisfy { pixels.distance(at: $0, from: dimmedPage) <= 1 })
    #expect(pixels.rgb(at: Point(150, 240)) == [255, 59, 48])
  }

  @Test func aPathMasksTheSource() throws {
    let (_, pixels) = try Studio.draw(
      "screen: red\nsource: {frame: [100, 200, 100, 100], lift: 1, path: M0 0H100L0 100Z}")
    #expect(pixels.rgb(at: Point(110, 210)) == [255, 59, 48])
    #expect(pixels.rgb(at: Point(190, 290))[0] < 210)
  }

  @Test func noItemsDrawNoPlatter() throws {
    var scene = try Studio.scene(Studio.tapback)
    scene.menu.entries = []
    let prepared = try Studio.engine.prepare(scene)
    let names = try prepared.picture().nodes.compactMap { $0.asGroup?.name }
    #expect(names == ["backdrop", "preview", "accessory-1", "status-bar"])
  }

  @Test(arguments: [true, false]) func noNeighbouringWordShowsInsideALink(isSpan: Bool) throws {
    let page = """
      screen:
        article:
          paragraphs:
            - - \(String(repeating: "Mmm ", count: 13))
              - {id: a, text: \(String(repeating: "link ", count: 18)), color: '#00f'}
              - \(String(repeating: "Mmm ", count: 20))

      """
    let rects = try #require(Studio.layout(page + "source: a").source).lineRects
    let listed = rects.map { "[\($0.x), \($0.y), \($0.width), \($0.height)]" }
    let pressed = isSpan ? "a" : "{lineRects: [\(listed.joined(separator: ", "))]}"
    let (layout, pixels) = try Studio.draw(page + "source: \(pressed)")

    let source = try #require(layout.source)
    let preview = try #require(layout.preview)
    let outline = source.outlines[0].applying(.mapping(source.platterFrame, to: preview.frame))

    // One pixel in seven is enough, and none is taken from near the outline.
    let sampled = pixels.points(in: outline.bounds).filter { Int($0.x + $0.y) % 7 == 0 }
    let corners = [Point(-2, -2), Point(3, 3), Point(3, -2), Point(-2, 3)]
    let inside = sampled.filter { point in corners.allSatisfy { outline.contains(point + $0) } }

    // Black ink would lower the blue channel; the link's own ink does not.
    #expect(inside.allSatisfy { pixels.rgb(at: $0)[2] > 235 })
    #expect(inside.count { pixels.rgb(at: $0)[0] < 100 } > 30)
  }
}
