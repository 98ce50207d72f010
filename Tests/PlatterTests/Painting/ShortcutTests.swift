import PlatterCore
import PlatterGraphics
import PlatterPicture
import Testing

/// Stencils, plain canvases and crops save work, and must give the picture that the long way gives.
@Suite struct ShortcutTests {
  private static let frame = Rect(0, 0, 80, 60)
  /// A stencil's coverage is off by at most 8 of 255. Cairo's own rounding adds a little.
  private static let stencilError = 11

  private static func draw(_ nodes: [Node]) throws -> Bitmap {
    try Rasterizer.bitmap(of: Picture(viewport: frame, scale: 1, nodes: nodes))
  }

  /// Inside a layer, only Cairo draws. This layer hides nothing, as it is all but opaque.
  private static func throughCairo(_ nodes: [Node]) -> Node {
    .group(opacity: 0.9999, [.fill(frame, .white)] + nodes)
  }

  private static func randomShape(using random: inout SeededRandom) -> Shape {
    let corner = Point(random.number(-10...60), random.number(-10...40))
    let rect = Rect(origin: corner, size: Size(random.number(2...50), random.number(2...50)))
    let style: Shape.Style = random.chance() ? .fill : .stroke(width: random.number(0.5...5))
    return Shape(Path(rect, radius: random.number(1...12)), .color(.black), style)
  }

  @Test(arguments: 0..<20) func aShapeUnderRoundedClipsIsAsCairoDrawsIt(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    var node = Node.shape(Self.randomShape(using: &random))
    let clipCount = seed % 3
    // One clip is wide and the other tall, so that their edges cross and never run together.
    let clips = [Rect(2.3, 12.6, 75, 35), Rect(14.7, 1.2, 50, 57)]
    for clip in clips.prefix(clipCount) {
      node = .group(clip: Path(clip, radius: 8), [node])
    }

    let direct = try Self.draw([.fill(Self.frame, .white), node])
    let reference = try Self.draw([Self.throughCairo([node])])
    // Where two edges cross a pixel, Cairo finds their true overlap, and stencils estimate it.
    let crossings = 8 * clipCount
    #expect(direct.differing(from: reference, in: Self.frame, by: Self.stencilError) <= crossings)
  }

  @Test(arguments: 0..<10) func aFadedIconWithErasersIsAsCairoDrawsIt(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let shapes = (0..<4).map { _ in Self.randomShape(using: &random) }
    let erased = Group(erasers: [shapes[0]], [.shape(shapes[1]), .shape(shapes[2])])

    // An eraser must not cut what lies beneath its own group.
    for children in [
      [.group(erased), .shape(shapes[3])], [Node.shape(shapes[3]), .group(erased)],
    ] {
      let icon = Node.group(opacity: 0.6, children)
      let direct = try Self.draw([.fill(Self.frame, .white), icon])
      let reference = try Self.draw([Self.throughCairo([icon])])
      #expect(direct.differing(from: reference, in: Self.frame, by: Self.stencilError) == 0)
    }
  }

  @Test func shapesThatStartAlikeDoNotShareAStencil() throws {
    let left = Path(polygon: [Point(10, 10), Point(50, 10), Point(10, 50)])
    let right = Path(polygon: [Point(10, 10), Point(50, 10), Point(50, 50)])

    #expect(try Self.draw([.fill(left, .black)])[12, 40] == 0xff00_0000)
    #expect(try Self.draw([.fill(right, .black)])[12, 40] == 0)
  }

  @Test(arguments: ["ios18", "ios26", "ios27"])
  func aMaterialOverAPlainScreenIsAsOverAnyOther(style: String) throws {
    let scene = """
      style: \(style)
      device: {size: [320, 240], scale: 1}
      menu: [Copy, {title: Delete, icon: trash, destructive: true}]

      """
    let plain = try Studio.draw(scene + "screen: '#3070c0'")
    // The dot is all but the screen's own colour.
    let dot = "{box: [], frame: [2, 2, 6, 6], fill: '#3070c8'}"
    let dotted = try Studio.draw(scene + "screen: {fill: '#3070c0', box: [\(dot)]}")

    let menu = plain.layout.menus[0].frame
    #expect(plain.pixels.differing(from: dotted.pixels, in: menu.grown(by: -16), by: 3) == 0)
    // The highlight is worked out on a coarser grid, which moves it a little in the corners.
    #expect(plain.pixels.differing(from: dotted.pixels, in: menu.grown(by: 4), by: 10) == 0)
  }

  @Test(arguments: [
    "style: ios18", "style: ios26", "style: macos15",
    "style: ios26\nscreen: {fill: {gradient: [red, blue]}, box: []}",
  ]) func aCropHasThePixelsOfTheWholePicture(settings: String) throws {
    let menu = "menu: {open: Move, items: [Copy, {title: Move, items: [Inbox, Archive]}]}"
    let whole = try Studio.prepared("device: {size: [360, 300], scale: 1}\n\(menu)\n" + settings)
      .picture()
    var crop = whole
    crop.viewport = Rect(100, 90, 120, 100)

    // The canvas is full of another picture, none of which may be read.
    var canvas = Bitmap(width: whole.pixelWidth, height: whole.pixelHeight, fill: 0xffff_00ff)
    let raster = try Rasterizer.raster(of: crop, on: &canvas)
    let expected = try Rasterizer.bitmap(of: whole).cropped(x: 100, y: 90, width: 120, height: 100)
    #expect(raster.bitmap == expected)
    #expect(try ImageDecoder.decode(raster.png) == expected)
  }

  /// Each process starts with nothing remembered.
  @Test func noPictureDependsOnWhatWasDrawnBeforeIt() throws {
    let menu = "menu: [{title: Copy, icon: doc.on.doc}, {title: Coppice, icon: bell.slash}]\n"
    let settings = [
      "style: ios26", "style: ios26\nappearance: dark", "style: ios26\ntextSize: xxLarge",
      "style: ios18\naccessibility: {boldText: true}", "style: macos15", "style: ios26\nlocale: ar",
      "style: ios26\nscreen: {fill: {gradient: [red, blue]}, box: []}",
      "style: ios26\nscreen: {fill: {gradient: [red, green]}, box: []}",
    ]
    let folder = try Workspace()
    for (index, setting) in settings.enumerated() {
      let device = "device: {size: [320, 240], scale: 1}\noutput: {crop: menu}\n"
      try folder.write(device + menu + setting, to: "S/\(index).yaml")
    }

    let result = try folder.run(
      """
      platter render S --jobs 1 -q -o together || exit
      for scene in S/*; do platter render $scene -q -o alone/ || exit; done
      """)
    try #require(result.code == 0, "\(result.errors)")
    for index in settings.indices {
      #expect(try folder.data("together/\(index).png") == folder.data("alone/\(index).png"))
    }
  }
}
