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
    #expect(scene.output.crop == .menu && scene.output.scale == 1 && scene.menu.highlight == "Copy")
    scene.output = .init(padding: 4)
    scene.output.scale = 2
    scene.appearance = .dark
    #expect(scene.output.crop == .screen && scene.output.padding == 4 && scene.output.scale == 2)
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
    #expect(log == ["inner"] && scene.menu["Absent"] == nil)
    #expect(scene.menu.items.map(\.title) == ["Copy", nil])
    #expect(layout.menus[0].rows[0].item?.isEnabled == false)
    #expect(try layout.item(named: "Pin").state == .on && layout.json.contains(#""state": "on""#))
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
    #expect(layout.menus[0].frame.x == 60 && layout.sourceFrame == [16, 212, 300, 88])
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
