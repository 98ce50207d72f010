import PlatterCore
import PlatterLayout
import PlatterScene
import Testing

/// Rules of geometry and placement that real screenshots show.
@Suite struct LookRuleTests {
  private func menu(_ yaml: String) throws -> MenuLayout {
    try #require(Studio.layout(yaml).menus.first)
  }

  private func items(_ count: Int) -> String {
    "[" + (1...count).map { "Item \($0)" }.joined(separator: ", ") + "]"
  }

  private static let message = """
    device: iphone-17-pro
    screen: {chat: {messages: [{received: Ready?}, {sent: See you at seven., id: m}]}}
    source: {id: m, unmasked: true}
    accessories:
      - {view: {tapback: true}, location: preview, anchor: {attachment: top, alignment: trailing}}

    """

  @Test func aLongGlassMenuStopsAt520AndATallPreviewKeepsItsWidth() throws {
    #expect(try menu("style: ios26\nmenu: \(items(20))").frame.height == 520)
    let layout = try Studio.layout(
      "style: ios26\ndevice: iphone-17-pro\nsource: {frame: [0, 255, 402, 274.5]}\nmenu: \(items(14))"
    )
    #expect(layout.preview?.frame.isNear(Rect(16, 82, 370, 252.67)) == true)
    #expect(layout.menus[0].frame.isNear(Rect(16, 350.67, 250, 469.33)))
  }

  @Test func glassHeadersAndSmallRowsAreShort() throws {
    let sections = try menu("style: ios26\nmenu: [A, B, {title: T, section: [C, D]}]")
    #expect(abs(sections.frame.height - 237.33) < 0.01)
    let small = try menu("style: ios26\nmenu: [{size: small, section: [{icon: star}]}, A]")
    #expect(small.rows[0].frame.y == 0)
    #expect(abs(small.rows[2].frame.y - 62.67) < 0.01)
  }

  @Test(arguments: [(0.0, 0.0), (101, 0.5), (202, 1)])
  func aShrunkenGlassParentStaysFlushWithItsPreview(x: Double, anchor: Double) throws {
    let menus = try Studio.layout(
      """
      style: ios26
      device: iphone-17-pro
      source: {frame: [\(x), 100, 200, 40]}
      menu: {open: B, items: [A, {title: B, items: [C]}]}
      """
    ).menus
    #expect(abs(menus[0].visibleFrame.x - menus[1].frame.x - 7.5 * anchor) < 0.01)
  }

  @Test(arguments: [(62.0, 394.0), (300, 386), (798, 394)])
  func onlyAToolbarsMenuOverhangsItsButton(y: Double, edge: Double) throws {
    let scene = "style: ios26\ndevice: iphone-17-pro\npresentation: pullDown\nmenu: [A]\n"
    #expect(try menu(scene + "source: {frame: [342, \(y), 44, 44]}").frame.maxX == edge)
  }

  @Test func anIPadsMenusAreDenser() throws {
    let glass = try menu("style: ios26\ndevice: ipad-mini\nmenu: [A, B, ---, C, D, E]")
    #expect(glass.frame.size == Size(224, 223))
    let pointer = try menu(
      "device: ipad-mini\npresentation: pointer\nmenu: [{title: A, icon: star, items: [B]}, C]")
    #expect(pointer.rows.map { $0.text?.frame.x } == [14, 14])
    #expect(pointer.rows[1].frame.y == 39.5)
    let icon = try #require(pointer.rows[0].icon?.frame)
    let chevron = try #require(pointer.rows[0].indicators.bounds)
    #expect(icon.maxX < chevron.minX)
  }

  @Test(arguments: [
    ("[16, 200, 361, 52]", 26.0), ("[0, 200, 393, 52]", 12), ("[16, 200, 99, 52]", 13),
  ])
  func aLiftedRowOnGlassHasItsListsCorners(frame: String, radius: Double) throws {
    let layout = try Studio.layout("style: ios26\nsource: {frame: \(frame)}\nmenu: [A]")
    #expect(layout.source?.cornerRadius == radius)
  }

  @Test(arguments: [(0.0, 82.0), (8, 22.5), (-2, 144)])
  func onlyAnExactlyCentredSourceGetsACentredMenu(lean: Double, x: Double) throws {
    let menu = try menu(
      "device: iphone-11\nsource: {frame: [\(157 + lean), 398, 100, 100]}\nmenu: [A]")
    #expect(menu.side == .below)
    #expect(abs(menu.frame.x - x) < 0.6)
  }

  @Test(arguments: ["ios15", "ios18", "ios26"])
  func aCustomPreviewSlidesUpToKeepItsMenuBelow(style: String) throws {
    let scene = "style: \(style)\nsource: {frame: [40, 700, 80, 80]}\nmenu: [A, B, C]\n"
    let layout = try Studio.layout(scene + "preview: {box: [], size: [200, 260]}")

    #expect(layout.menus[0].side == .below)
    #expect(abs(layout.menus[0].frame.maxY - layout.limits.maxY) < 0.35)
    #expect(layout.preview?.frame.size == Size(200, 260))
    #expect(try menu(scene).side == .above)
  }

  @Test func aDenseRowFollowsTheLineOfBodyText() throws {
    let menu = try menu("style: ios26\ndevice: ipad-mini\ntextSize: medium\nmenu: [A, B, ---, C]")
    #expect(menu.frame.height == 142.5)
  }

  @Test(arguments: [("ios26", true), ("ios27", false)])
  func aMessageStaysEnlargedOnlyBefore27(style: String, isEnlarged: Bool) throws {
    let layout = try Studio.layout(Self.message + "style: \(style)\nmenu: [A]")
    let scale = try #require(layout.preview?.scale)

    #expect((scale > 1.01) == isEnlarged)
  }

  @Test func accessoriesPushTheMenuButNotThePreview() throws {
    func layout(_ edge: String) throws -> Layout {
      try Studio.layout(
        """
        source: {frame: [96.5, 300, 200, 120]}
        menu: [A]
        accessories:
          - {view: {box: [], size: [140, 40]}, location: preview, anchor: {attachment: \(edge), attachmentOffset: 16}}
        """)
    }
    let under = try layout("bottom")
    let beside = try layout("trailing")
    #expect(under.menus[0].side == .above)
    #expect(beside.menus[0].side == .below)
    #expect(beside.preview?.frame == under.preview?.frame)
    #expect(beside.accessories[0].frame.maxX > 393)
    #expect(beside.accessories[0].nudge == .zero)
  }

  @Test func theHomeScreensMenuLiesCloseToItsIcon() throws {
    let layout = try Studio.layout(
      "screen: {homeScreen: {apps: [{title: A, id: a}]}}\nsource: a\nmenu: [A]")
    #expect((7...8).contains(layout.menus[0].frame.minY - (layout.preview?.frame.maxY ?? 0)))
  }

  @Test func theOldestLookLiftsWithNoCap() throws {
    let layout = try Studio.layout("style: ios15\nsource: {frame: [96, 200, 200, 100]}\nmenu: [A]")
    #expect(layout.preview?.frame.size == Size(230, 115))
  }

  @Test func theGlassTapbackBarRunsOnIntoRecentEmoji() throws {
    let layout = try Studio.layout(Self.message + "style: ios26\nmenu: [A]")
    let bar = layout.accessories[0]
    let bubble = try #require(layout.preview?.frame)
    let sevenWholeSlots = 359.0
    #expect(
      bar.frame.isNear(Rect(bubble.maxX - sevenWholeSlots, bubble.minY - 69, sevenWholeSlots, 64)))
    #expect(bar.view.children.count > 6)
    let button = try #require(bar.view.tail.button?.frame).offset(by: bar.frame.origin)
    #expect(
      button.isNear(
        Rect(center: Point(bubble.minX - 28, bar.frame.maxY + 14.67), size: Size(44, 44))))
    let beside = try Studio.layout(
      Self.message + "style: ios26\nmenu: {side: leading, width: 150, items: [A]}")
    #expect(beside.menus[0].side == .leading)
    #expect(beside.accessories[0].view.tail.button == nil)
    let older = try Studio.layout(Self.message + "menu: [A]")
    #expect(older.accessories[0].view.children.count == 6)
    #expect(abs((older.preview?.frame.minY ?? 0) - older.accessories[0].frame.maxY - 16) < 0.01)
  }

  @Test(arguments: ["ios18", "ios26"]) func noAccessoryCoversAnOpenSubmenu(style: String) throws {
    let layout = try Studio.layout(
      Self.message + """
        style: \(style)
        menu: {side: above, open: Move, items: [Reply, Copy, {title: Move, items: [A, B, C]}]}
        """)
    #expect(layout.menus[1].frame.maxY <= layout.accessories[0].frame.minY)
    #expect(!layout.menus[1].scrolls)
  }

  @Test func findersTagsLineUpWithTheTitlesAndRunOnIntoTheNextItem() throws {
    let tags = "{size: palette, section: [{icon: circle.fill}, {icon: circle}]}"
    let rows = try menu("style: macos15\nmenu: [\(tags), Tags…]").rows
    #expect(rows.map { $0.icon?.frame.midX } == [25, 49, nil])
    #expect(try menu("style: macos15\nmenu: [\(tags), ---, Tags…]").rows[2].kind == .divider)
  }

  @Test(arguments: [
    ("locale: ko", "선택한 대화를 모두 다른 보관함으로 이동하기", ["선택한 대화를 모두 다른", "보관함으로 이동하기"]),
    ("locale: ja", "選択した写真をすべてアルバムに追加", ["選択した写真をすべて", "アルバムに追加"]),
    ("locale: en", "Download the whole album (beta)", ["Download the whole album", "(beta)"]),
  ])
  func titlesWrapAsLabelsDo(locale: String, title: String, lines: [String]) throws {
    #expect(try menu("\(locale)\nmenu: [\(title)]").rows[0].text?.lines.map(\.text) == lines)
  }

  @Test func aBrokenWordKeepsThreeCharactersOnEachSide() throws {
    var broken = 0
    for count in 20...30 {
      let word = "@" + String(repeating: "n", count: count)
      let lines = try #require(menu("menu: ['\(word)']").rows[0].text?.lines)
      #expect(lines.allSatisfy { $0.text.count >= 3 })
      broken += lines.count - 1
    }
    #expect((1...10).contains(broken))
  }

  @Test(arguments: ["fn+f", "globe+f", "🌐F"]) func theGlobeKeyIsAModifier(keys: String) throws {
    let row = try menu("style: macos15\nmenu: [{title: A, shortcut: \(keys)}]").rows[0]
    #expect(row.item?.shortcut == Shortcut(modifiers: [.globe], key: "F"))
    #expect(row.indicators.count == 2)
  }

  @Test func uiKitsNamesAndRawValuesAreRead() throws {
    let edit = try Studio.layout(
      """
      presentation: edit
      device: ipad-pro-13
      source: {frame: [100, 300, 100, 20]}
      responders: [{can: ["copy:", toggleBoldface, toggleItalics, toggleUnderline, makeTextWritingDirectionRightToLeft]}]
      """)
    #expect(
      edit.menus[0].rows.map(\.title) == ["Copy", "Bold", "Italic", "Underline", "Right to Left"])
    #expect(edit.warnings.isEmpty)
    let accessories = try Studio.scene(
      """
      accessories:
        - {view: {text: A}, location: default, trackingAxis: []}
        - {view: {text: B}, location: 1, anchor: {attachment: 1, alignment: 8}, trackingAxis: none}
      """
    ).accessories
    #expect(accessories.map(\.location) == [.background, .preview])
    #expect(accessories[1].anchor.attachment == .top)
    #expect(accessories[1].anchor.alignment == .trailing)
    #expect(!accessories.contains { $0.tracksX || $0.tracksY })
  }
}
