import PlatterBatch
import PlatterCore
import PlatterLayout
import PlatterPaint
import PlatterPicture
import Testing

@Suite struct MotionTests {
  private static let page = """
    device: {size: [260, 300], scale: 1, safeArea: {top: 20}}
    screen:
      article:
        paragraphs:
          - [Read all about, {id: link, link: true, text: ' the moons of Jupiter'}, ' tonight.']
          - Second paragraph.

    """
  private static let scenes = [
    "source: link\nmenu: [Open]",
    "source: link\npreview: {box: [], size: [120, 90], fill: red}\nmenu: [Open]",
    "style: ios26\nsource: {frame: [20, 90, 160, 30]}\nmenu: [Open]",
    "presentation: edit\nsource: link\nmenu: [Copy]",
  ]

  private func frames(_ yaml: String, rate: Double = 10) throws -> [Animation.Frame] {
    var frames: [Animation.Frame] = []
    try Animation(Studio.prepared(yaml), framesPerSecond: rate).draw(jobs: 2) { frames.append($0) }
    return frames
  }

  @Test func aSourceThatIsCutOutShowsBeforeAndAfter() throws {
    let frames = try frames(
      """
      device: {size: [260, 300], scale: 1}
      source: {view: {box: [], size: [60, 40], fill: '#ff0000'}}
      menu: [Open]
      output: {background: transparent}
      """)
    for frame in [frames[0], frames[frames.count - 1]] {
      #expect(frame.bitmap[130, 150] == 0xffff_0000)
      #expect(frame.bitmap[130, 220] == 0)
    }
  }

  @Test func reachingForAnItemClosesTheSubmenuOverIt() throws {
    let scene = try Studio.prepared(
      "menu: [{title: Move, items: [A]}, Delete]\ntimeline: [{open: Move}, {highlight: Delete}]")
    let timeline = try Timeline(scene.layout, assets: scene.assets)
    #expect(try timeline.everyLayout().map(\.menus.count) == [1, 1, 2, 1])
  }

  private func pictures(_ yaml: String) throws -> [Picture] {
    let scene = try Studio.prepared(yaml)
    let timeline = try Timeline(scene.layout, assets: scene.assets)
    return try timeline.frames(rate: 50).map { try timeline.painter(of: $0).picture() }
  }

  @Test(arguments: ["style: ios26", "style: ios26\ndevice: ipad-mini", "style: macos26"])
  func aSubmenuOpensUnderTheFingerOrPointer(_ settings: String) throws {
    let scene = """
      \(settings)
      source: {frame: [100, 100, 60, 40]}
      menu: [Copy, {title: Move, items: [Inbox]}]
      output: {touches: true}
      timeline: [press, open, {open: Move}]
      """
    let menu = try Studio.layout(scene).menus[0]
    let row = menu.frame(of: menu.rows[1])

    let opening = try pictures(scene).filter { bounds(of: "submenu", in: $0) != nil }
    let marks = opening.compactMap { bounds(of: "pointer", in: $0) }
    #expect(marks.count >= 3)
    #expect(marks.allSatisfy { row.contains($0.center) })
  }

  @Test func anIPadsSubmenuSwellsFromItsRow() throws {
    let pictures = try pictures(
      """
      device: ipad-mini
      menu: {origin: [100, 200], items: [Copy, {title: Move, items: [A, B, C]}]}
      timeline: [{open: Move}]
      """)
    let platters = pictures.compactMap { picture in
      let submenu = picture.nodes.compactMap(\.asGroup).first { $0.name == "submenu" }
      return submenu?.children.first { $0.asGroup?.name == "platter" }?.bounds
    }
    let first = try #require(platters.first)
    let last = try #require(platters.last)

    #expect(first.width < last.width / 2)
    #expect(abs(first.minX - last.minX) < 0.01)
  }

  @Test func aLayoutThatWasDroppedComesBackTheSame() throws {
    let steps = (0..<1_000).map { "{drag: [0, \($0 % 50)]}" }.joined(separator: ", ")
    let scene = try Studio.prepared(
      "source: {frame: [100, 200, 80, 80]}\nmenu: [A]\ntimeline: [\(steps)]")
    let timeline = try Timeline(scene.layout, assets: scene.assets)
    func menuTop(afterStep step: Int) throws -> Double {
      try timeline.layout(at: step).menus[0].frame.y
    }

    // The drags repeat every 50 steps, and the first is by nothing.
    #expect(timeline.layoutCount == 1_001)
    #expect(try menuTop(afterStep: 1) == scene.layout.menus[0].frame.y)
    #expect(try menuTop(afterStep: 31) > menuTop(afterStep: 1))
    #expect(try menuTop(afterStep: 31) == menuTop(afterStep: 981))
  }

  @Test func aMenuScrollsToAnItemGradually() throws {
    let scene = try Studio.prepared(
      "menu: {maxHeight: 100, items: [A, B, C, D, E, F, G, H]}\ntimeline: [{highlight: H}]")
    let timeline = try Timeline(scene.layout, assets: scene.assets)
    func groupNames(in nodes: [Node]) -> [String] {
      nodes.compactMap(\.asGroup).flatMap { group in
        [group.name ?? ""] + groupNames(in: group.children)
      }
    }

    let painted = try timeline.frames(rate: 50).flatMap { frame in
      groupNames(in: try timeline.painter(of: frame).picture().nodes)
    }
    #expect(painted.contains("row-D"))
    #expect(painted.contains("row-E"))
  }

  private func bounds(of name: String, in picture: Picture) -> Rect? {
    picture.nodes.first { $0.asGroup?.name == name }?.bounds
  }

  @Test(arguments: scenes) func itRestsOnTheStillAndStartsAndEndsOnTheUntouchedScreen(
    _ scene: String
  ) throws {
    let frames = try frames(Self.page + scene)
    let style = scene.hasPrefix("style") ? "style: ios26\n" : ""
    let untouched = try Studio.draw(Self.page + style).pixels
    #expect(frames.first?.bitmap == untouched)
    #expect(frames.last?.bitmap == untouched)

    let longest = try #require(frames.max { $0.ticks < $1.ticks })
    #expect(try longest.bitmap == Studio.draw(Self.page + scene).pixels)
    #expect(longest.milliseconds >= 1200)
  }

  @Test func springsOvershootOnlyWhenUnderdampedAndThenRest() {
    let lively = Spring(0.337, 0.8)
    let calm = Spring(0.409, 1)
    let times = stride(from: 0.0, to: 1, by: 0.002)

    // A damping ratio of 0.8 overshoots by exp(-0.8 π / 0.6).
    let peak = times.map { lively($0) }.reduce(0, max)
    #expect(abs(peak - 1.0152) < 0.0005)

    let calmPath = times.map { calm($0) }
    #expect(calmPath == calmPath.sorted())

    for spring in [lively, calm] {
      #expect(spring(0) == 0)
      #expect(spring(spring.duration) == 1)
      #expect(abs(spring(spring.duration - 1e-6) - 1) < 0.0011, "it does not jump to its end")
    }
  }

  @Test func aCardReturnsToItsLink() throws {
    let scene = try Studio.prepared(Self.page + Self.scenes[1])
    let link = try #require(scene.layout.source?.platterFrame)
    let late = try #require(bounds(of: "preview", in: scene.picture(at: (.dismiss, 0.2))))
    #expect((late.center - link.center).length < 3)

    let open = try #require(scene.layout.preview).frame
    #expect((open.center - link.center).length > 10)
  }

  @Test func tapbackGlyphsEnterOneByOne() throws {
    // The reactions are the only shapes of this scene that have gradients.
    func hasGradient(_ node: Node) -> Bool {
      guard case .shape(let shape) = node, case .gradient = shape.paint else { return false }
      return true
    }
    func glyphCount(in nodes: [Node]) -> Int {
      var count = 0
      for group in nodes.compactMap(\.asGroup) where group.opacity > 0 {
        count += group.children.contains(where: hasGradient) ? 1 : glyphCount(in: group.children)
      }
      return count
    }

    let scene = try Studio.prepared(Studio.tapback.replacing("title: Book Club", with: ""))
    let counts = try stride(from: 0.06, to: 0.32, by: 0.04).map { seconds in
      try glyphCount(in: scene.picture(at: (.open, seconds)).nodes)
    }
    #expect(counts == [0, 1, 2, 3, 4, 5, 6])
  }

  @Test func stepsChangeTheLayoutInTurn() throws {
    let scene = try Studio.prepared(
      """
      source: {frame: [100, 200, 80, 80]}
      menu: [A, {title: B, items: [C]}]
      accessories: [{id: tip, view: {text: Hi}, location: preview, anchor: {attachment: top}, trackingAxis: [x]}]
      timeline: [press, open, {show: tip}, {drag: [20, 30]}, {open: B}, {hide: tip}, {select: C}]
      """)
    let layouts = try Timeline(scene.layout, assets: scene.assets).everyLayout()
    #expect(layouts.map(\.accessories.count) == [0, 1, 1, 1, 1, 0, 0, 0])
    #expect(layouts.map(\.menus.count) == [1, 1, 1, 1, 2, 2, 2, 1])

    // The accessory follows the drag only across.
    let move = layouts[2].accessories[0].frame.origin - layouts[1].accessories[0].frame.origin
    #expect((move - Point(20, 0)).length < 1e-9)
  }

  @Test(arguments: ["ios18", "ios26"]) func nothingJumpsFromOneMomentToTheNext(_ style: String)
    throws
  {
    let scene = try Studio.prepared(
      "style: \(style)\n" + Studio.tapback
        + "timeline: [press, open, {drag: [-20, 40]}, {select: Copy}]")
    let timeline = try Timeline(scene.layout, assets: scene.assets)
    let pictures = try timeline.frames(rate: 480).map { try timeline.painter(of: $0).picture() }
    for name in ["preview", "menu", "accessory-1"] {
      let centers = pictures.compactMap { bounds(of: name, in: $0)?.center }
      #expect(centers.count > 100)

      let moves = zip(centers, centers.dropFirst()).map { from, to in (to - from).length }
      #expect(moves.reduce(0, max) < 6, "\(name)")
    }
  }

  @Test func anUnknownAccessoryIsAnError() throws {
    let scene = try Studio.prepared(Studio.tapback + "timeline: [open, {hide: accessory-2}]")
    #expect(throws: Failure.self) { try Animation(scene) }
  }
}

extension Timeline {
  func everyLayout() throws -> [Layout] { try (0..<layoutCount).map(layout(at:)) }
}
