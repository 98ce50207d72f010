import Foundation
import PlatterKit
import Testing

/// Changing a scene that was loaded, and what a built one shares with it.
struct EditingTests {
  private func titles(_ scene: MenuScene) throws -> [String?] {
    try Renderer().layout(scene).menus[0].rows.map(\.title)
  }

  @Test func onlyTheFieldThatWasSetIsKept() throws {
    var scene = try MenuScene(
      yaml: """
        menu: [{en: Copy, de: Kopieren}]
        overrides: [{when: {locale: de}, output: {crop: menu, scale: 3}}]
        """)
    scene.output.scale = 1
    scene.menu.highlight = "Copy"
    scene.locale = "de"
    #expect(try titles(scene) == ["Kopieren"])
    #expect(scene.output.crop == .menu)
    #expect(scene.output.scale == 1)
    #expect(scene.menu.highlight == "Copy")
    scene.output = .init(padding: 4)
    scene.output.scale = 2
    scene.appearance = .dark
    #expect(scene.output.crop == .screen)
    #expect(scene.output.padding == 4)
    #expect(scene.output.scale == 2)
  }

  @Test @MainActor func anItemIsChangedByItsName() throws {
    var scene = try MenuScene(
      yaml: "menu: [Copy, {section: [Pin, {title: Move, items: [{title: Copy, id: inner}]}]}, Cut]")
    var log: [String] = []
    scene.menu["inner"]?.handler = { log.append("inner") }
    scene.menu["Copy"]?.isDisabled = true
    scene.menu["Pin"]?.state = .on
    scene.menu["Cut"] = nil
    scene.menu["Absent"] = "Nothing"
    let layout = try Renderer().layout(scene)
    try layout.item(named: "inner").perform()
    #expect(log == ["inner"])
    #expect(scene.menu["Absent"] == nil)
    #expect(scene.menu.items.map(\.title) == ["Copy", nil])
    #expect(layout.menus[0].rows[0].item?.isEnabled == false)
    #expect(try layout.item(named: "Pin").state == .on)
    #expect(layout.json.contains(#""state": "on""#))
  }

  @Test func whatWasLoadedStillFollowsTheLocaleAfterAnEdit() throws {
    var scene = try MenuScene(
      yaml: """
        source: {view: {bubble: {en: Hi, de: Guten Morgen allerseits}}}
        menu:
          title: {en: Note, de: Notiz}
          items: [{en: Copy, de: Kopieren}, {title: {en: Pin, de: Anheften}, subtitle: Now}]
        """)
    let english = try Renderer().layout(scene).sourceFrame
    scene.menu["Pin"]?.isDisabled = true
    scene.menu.items.append("Own")
    let copy = scene.menu
    scene.menu = copy
    scene.source = scene.source?.lift(1)
    scene.locale = "de"
    #expect(try titles(scene) == ["Notiz", "Kopieren", "Anheften", "Own"])
    #expect(try Renderer().layout(scene).item(named: "Pin").isEnabled == false)
    #expect(try Renderer().layout(scene).sourceFrame?.width ?? 0 > (english?.width ?? 0) + 100)
    scene.menu.title = "Mine"
    scene.menu.items.append("Last")
    scene.locale = "en"
    #expect(try titles(scene) == ["Mine", "Copy", "Pin", "Own", "Last"])
  }

  @Test func everyFieldThatIsSetOutlivesAChangeOfVariant() throws {
    var scene = try MenuScene(yaml: "menu: [A, {title: B, items: [C]}]")
    scene.menu.title = "T"
    scene.menu.alignment = .center
    scene.menu.side = .above
    scene.menu.order = .fixed
    scene.menu.controlSize = .small
    scene.menu.highlight = "A"
    scene.menu.open = "B"
    scene.menu.origin = [1, 2]
    scene.menu.width = 200
    scene.menu.maxHeight = 300
    scene.menu.scroll = 4
    scene.menu.maxLines = 5
    scene.menu.page = 6
    scene.menu.isExpanded = true
    scene.output.crop = .menu
    scene.output.padding = 7
    scene.output.background = .red
    scene.output.hasDeviceFrame = true
    scene.output.altText = "Alt"
    scene.output.showsTouches = true
    scene.name = "own"
    scene.presentation = .edit
    scene.direction = .rightToLeft
    scene.statusBar = .hidden
    scene.tint = .green
    scene.fontFiles = ["a.otf"]
    scene.fontFamily = "Sans"
    scene.iconFolders = ["icons"]
    scene.drag = [8, 9]
    scene.allowedWarnings = ["off-screen"]
    scene.accessibility = .init(boldText: true)
    scene.timeline = [.open]
    scene.annotations = [.init("A")]
    scene.appearance = .dark
    let menu = scene.menu
    let output = scene.output
    #expect(menu.title == "T")
    #expect(menu.alignment == .center)
    #expect(menu.side == .above)
    #expect(menu.order == .fixed)
    #expect(menu.controlSize == .small)
    #expect(menu.highlight == "A")
    #expect(menu.open == "B")
    #expect(menu.origin == [1, 2])
    #expect(menu.width == 200)
    #expect(menu.maxHeight == 300)
    #expect(menu.scroll == 4)
    #expect(menu.maxLines == 5)
    #expect(menu.page == 6)
    #expect(menu.isExpanded)
    #expect(output.crop == .menu)
    #expect(output.padding == 7)
    #expect(output.background == .red)
    #expect(output.hasDeviceFrame)
    #expect(output.altText == "Alt")
    #expect(output.showsTouches)
    #expect(scene.presentation == .edit)
    #expect(scene.direction == .rightToLeft)
    #expect(scene.statusBar == .hidden)
    #expect(scene.tint == .green)
    #expect(scene.fontFiles == ["a.otf"])
    #expect(scene.fontFamily == "Sans")
    #expect(scene.iconFolders == ["icons"])
    #expect(scene.drag == [8, 9])
    #expect(scene.allowedWarnings == ["off-screen"])
    #expect(scene.accessibility == .init(boldText: true))
    #expect(scene.timeline?.count == 1)
    #expect(scene.annotations.count == 1)
    #expect(scene.variantName == "own-dark")
  }

  @Test func aBuiltSceneIsTranslatedByItsTables() throws {
    let workspace = try Workspace(["L.xcstrings": SceneSamples.catalog])
    var scene = MenuScene(locale: "de", menu: ["Copy"])
    scene.strings = [workspace.path("L.xcstrings")]
    #expect(try titles(scene) == ["Kopieren"])
  }

  @Test func withoutADeviceTheOldOnesOverridesGo() throws {
    var scene = try MenuScene(
      yaml: """
        menu: [Usual]
        variants: {device: [iphone-se, iphone-16]}
        overrides: [{when: {device: iphone-se}, menu: [Small]}]
        """)
    scene.device = nil
    #expect(try titles(scene) == ["Usual"])
  }

  @Test func swiftsLengthsArePointsOnASourceInPixels() throws {
    var scene = try MenuScene(
      yaml: "{presentation: pointer, source: {frame: [48, 636, 900, 264], units: px}, menu: [A]}")
    scene.source = scene.source?.pointer(at: [60, 250])
    let layout = try Renderer().layout(scene)
    #expect(layout.menus[0].frame.x == 60)
    #expect(layout.sourceFrame == [16, 212, 300, 88])
  }

  @Test func aBuiltSceneIsLikeItsFile() throws {
    let loaded = try MenuScene(
      yaml: """
        device: {size: [820, 1180], scale: 1}
        locale: en-XA
        source: {view: {text: '1', padding: {top: 20, leading: 10}}}
        menu: {title: Note, items: [{title: Copy, subtitle: Now}, {title: More, section: [Pin]}]}
        """)
    let built = MenuScene(
      device: .init(size: [820, 1180], scale: 1), locale: "en-XA",
      source: .view(.text("1").padding(top: 20).padding(leading: 10)),
      menu: .init(
        [.item("Copy", subtitle: "Now"), .section(["Pin"], title: "More")], title: "Note"))
    #expect(try Renderer().layout(built).json == Renderer().layout(loaded).json)
    #expect(built.variantName == "scene-custom-en-XA")
    #expect(MenuScene(style: .macos26, menu: []).variantName == "scene-macos26")
  }

  @Test func anUnknownWarningCannotBeAllowed() {
    var scene = MenuScene(menu: ["Copy"])
    scene.allowedWarnings = ["truncated"]
    let error = #expect(throws: PlatterError.self) { try Renderer().layout(scene) }
    #expect(error?.diagnostics.map(\.hint) == ["did you mean 'truncated-title'?"])
  }

  @Test func aBatchCanGiveEditableText() async throws {
    let scene = MenuScene(menu: ["Copy"], output: .init(scale: 0.2))
    let file = try await Renderer().render([scene], as: .editableSVG)[0].get()
    #expect(String(decoding: file, as: UTF8.self).contains(">Copy</text>"))
  }
}
