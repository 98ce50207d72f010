import Foundation
import PlatterBatch
import PlatterCore
import PlatterGraphics
import PlatterPicture
import Testing

/// Two scenes that differ only under a redacted rect give the same bytes in every format.
@Suite struct RedactionTests {
  private let folder: Workspace

  init() throws { folder = try Workspace() }

  private static let device = """
    device: {size: [160, 240], scale: 2, safeArea: {top: 20, bottom: 10}}

    """
  /// The frame of the card that every screenshot has, in points.
  private static let card = Rect(10, 60, 140, 44)

  /// The ways in which a screen's pixels can reach a file, other than by showing in their place.
  private static let uses = [
    "source: {press: [80, 66]}",
    "source: {frame: [10, 60, 140, 44]}\nreactions: true",
    "source: {frame: [10, 60, 140, 44], path: 'M0 0H140V44H0Z'}\nstatusBar: false",
    "source: {lineRects: [[20, 70, 120, 20]]}\nstatusBar: {time: '9:41'}",
    "source: {frame: [10, 60, 140, 44]}\npresentation: pullDown\nappearance: auto",
    "source: {frame: [10, 60, 140, 44]}\npreview: {image: shot.png, size: [80, 120]}",
  ]
  private static let outputs = ["", "dim: 0.5", "deviceFrame: true", "background: transparent"]

  // MARK: Screenshots

  @Test(arguments: 0..<12) func pixelsUnderARectReachNoFile(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    // One rect lies on the card, one crosses its edge and the other lies in the status bar.
    let rects = [
      Rect(random.number(20...60), random.number(72...80), random.number(10...60), 12),
      Rect(random.number(0...100), random.number(96...102), 30, random.number(10...60)),
      Rect(random.number(0...120), random.number(0...8), 30, 12),
    ]
    let yaml = """
      screen: {image: shot.png}
      style: \(random.pick(["ios18", "ios26"]))
      menu: [Copy, Share]
      \(Self.uses[seed % Self.uses.count])
      output: {\(random.pick(Self.outputs))}

      """
    let kind = ShotKind.allCases[(seed + seed / Self.uses.count) % ShotKind.allCases.count]
    let shots = try [1, 2].map { secret in try kind.file(of: Self.shot(secret: secret, in: rects)) }

    try expectSecretsHidden(by: rects) { index, redaction in
      try folder.write(Data(shots[index]), to: "\(index)/shot.png")
      return try Studio.prepared(Self.device + yaml + redaction, folder: folder.path("\(index)"))
    }
  }

  /// How a screenshot reached the user.
  private enum ShotKind: CaseIterable {
    case exact, jpeg, resized, resizedJPEG

    func file(of shot: Bitmap) throws -> [UInt8] {
      switch self {
      case .exact: PNG.encode(shot)
      case .jpeg: try JPEGEncoder.encode(shot)
      case .resized: PNG.encode(try resized(shot))
      case .resizedJPEG: try JPEGEncoder.encode(resized(shot))
      }
    }

    private func resized(_ shot: Bitmap) throws -> Bitmap {
      let frame = Rect(0, 0, 232, 348)
      let image = Node.image(PlacedImage(Image(shot), in: frame))
      return try Rasterizer.bitmap(of: Picture(viewport: frame, scale: 1, nodes: [image]))
    }
  }

  /// A card on a page at two pixels a point, with noise in every pixel that a rect touches.
  private static func shot(secret: Int, in rects: [Rect]) -> Bitmap {
    let toPixels = Transform.scale(2)
    var sketch = Sketch(width: 320, height: 480, page: Sketch.lightGray)
    sketch.fill(toPixels.apply(card), Sketch.white, radius: 20)
    sketch.word(Rect(30, 12, 40, 16))

    var random = SeededRandom(seed: secret)
    for rect in rects {
      sketch.paint(toPixels.apply(rect).covering(scale: 1)) { _ in
        UInt32(random.integer(0...0xffffff))
      }
    }
    return sketch.pixels
  }

  // MARK: Views

  /// Each is short enough for its bubble to stay on one line, within its rect, in any usual font.
  private static let secrets = ["Al Lee", "4815", "a b c", "Wij 🙈", "שלום", "q"]
  private static let viewSources = [
    "source: card", "source: {id: card, unmasked: true}", "source: link",
    "source: {press: [80, 64]}",
    "source: words\npresentation: edit", "source: card\npresentation: pullDown",
  ]

  @Test(arguments: 0..<6) func textUnderARectReachesNoFile(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let secrets = Self.secrets.shuffled(using: &random)
    let style = random.pick(["ios18", "ios26"])
    let rects = [
      Rect(49, 68, random.number(80...95), 26), Rect(0, 150, 160, 50), Rect(0, 0, 160, 20),
    ]

    try expectSecretsHidden(by: rects) { index, redaction in
      let secret = secrets[index]
      let photo = Bitmap(width: 20, height: 20, fill: [0xffff_0000, 0xff00_ff00][index])
      try folder.write(Data(PNG.encode(photo)), to: "\(index)/photo.png")

      let yaml = """
        style: \(style)
        statusBar: {time: "\(index):41"}
        screen:
          fill: "#e0e0e0"
          box:
            - id: card
              frame: [10, 60, 140, 44]
              fill: white
              cornerRadius: 10
              box:
                - {text: To, frame: [10, 10, 25, 22]}
                - {id: words, text: [{text: "\(secret)", id: link, link: true}], frame: [42, 10, 90, 22]}
            - {image: photo.png, frame: [5, 155, 30, 30]}
            - {icon: \(["heart", "trash"][index]), frame: [40, 155, 30, 30]}
            - {row: [{bubble: "\(secret)"}], frame: [70, 152, 90, 44]}
        \(Self.viewSources[seed])
        menu: [Copy]

        """
      return try Studio.prepared(Self.device + yaml + redaction, folder: folder.path("\(index)"))
    }
  }

  @Test func theWordsBesideARectStay() throws {
    let yaml = """
      statusBar: false
      screen: {box: [{text: "To Ann\\nSee you", frame: [10, 10, 140, 44]}]}
      redact: [33, 10, 60, 22]
      """
    let svg = try Studio.engine.bytes(
      of: Studio.prepared(Self.device + yaml), as: .svg, svgText: .editable)
    let text = String(decoding: svg, as: UTF8.self)

    #expect(text.contains(">To"))
    #expect(text.contains(">See you<"))
    #expect(!text.contains("Ann<"))
  }

  // MARK: The cover

  @Test func aCoverIsARoundedShadeOfItsPage() throws {
    var sketch = Sketch(page: Sketch.blue)
    sketch.word(Rect(100, 100, 80, 20))
    let pixels = try Shot(sketch.pixels).draw(Shot.small + "redact: [100, 100, 80, 20]").pixels

    let inside = Set(pixels.points(in: Rect(100, 100, 80, 20)).map(pixels.rgb(at:)))
    #expect(inside == [[0x48, 0x7d, 0xe6]])
    #expect(pixels.rgb(at: Point(98, 98)) == [0x20, 0x60, 0xe0], "the corner is round")
    #expect(pixels.rgb(at: Point(140, 97)) == [0x20, 0x60, 0xe0], "the cover keeps near the rect")
  }

  @Test func aPressOnARedactedNameLiftsItsRow() throws {
    var sketch = Sketch()
    sketch.separator(y: 150)
    sketch.separator(y: 200)
    sketch.word(Rect(20, 168, 100, 14))
    let yaml = Shot.small + "redact: [18, 165, 104, 20]\nsource: {press: [70, 175]}"

    #expect(try Shot(sketch.pixels).layout(yaml).source?.frame == Rect(0, 150, 320, 50))
  }

  @Test(arguments: ["html", "pdf", "svg"]) func aSheetHoldsNoSecret(format: String) throws {
    let sheets = try ["Ann Lee", "4815"].map { secret in
      let screen = "screen: {box: [{text: '\(secret)', frame: [20, 40, 100, 22]}]}\n"
      try folder.write(Self.device + screen + "redact: [18, 38, 110, 26]\nmenu: [Go]", to: "a.yaml")
      try folder.run("platter sheet a.yaml -o sheet.\(format)")
      return try folder.data("sheet.\(format)")
    }
    #expect(sheets[0] == sheets[1])
  }

  @Test func aRectThatMissesTheScreenIsRefused() {
    let errors = Studio.errors("redact: [[0, 0, 9, 9], [600, 1200, 300, 60]]")
    #expect(errors.contains("test.yaml:1:24"))
    #expect(errors.contains("if its lengths are pixels"))
  }

  // MARK: Comparing

  /// `scene` is given which of two secrets to show, and the YAML that redacts the rects.
  private func expectSecretsHidden(
    by rects: [Rect], scene: (_ secret: Int, _ redaction: String) throws -> PreparedScene
  ) throws {
    let exposed = try [0, 1].map { try Studio.engine.bytes(of: scene($0, ""), as: .png) }
    let secretsShow = exposed[0] != exposed[1]
    try #require(secretsShow, "without redaction, the pictures must differ")

    let list = rects.map { "[\($0.x), \($0.y), \($0.width), \($0.height)]" }
    let redaction = "redact: [\(list.joined(separator: ", "))]"
    let first = try files(of: scene(0, redaction))
    let second = try files(of: scene(1, redaction))
    #expect(first.keys.filter { first[$0] != second[$0] }.sorted() == [])
  }

  /// Everything that a scene can be written as, by name.
  private func files(of scene: PreparedScene) throws -> [String: [UInt8]] {
    var files: [String: [UInt8]] = [:]
    for format in OutputFormat.allCases {
      files[format.rawValue] = try Studio.engine.bytes(of: scene, as: format)
    }
    files["editable"] = try Studio.engine.bytes(of: scene, as: .svg, svgText: .editable)
    files["moment"] = try Studio.engine.bytes(of: scene, as: .svg, at: (.open, 0.05))
    files["alt text"] = Array(try scene.picture().description.utf8)

    try Animation(scene, framesPerSecond: 4).draw(jobs: 1) { frame in
      files["frame \(files.count)"] = frame.bitmap.pixels.withUnsafeBytes { Array($0) }
    }
    return files
  }
}
