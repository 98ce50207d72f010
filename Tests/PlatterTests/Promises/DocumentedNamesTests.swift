import Foundation
import PlatterKit
import PlatterTesting
import Testing

/// A program that uses the names in the library's manual of releases 1.0.0 to 1.2.0. It must go
/// on compiling as it is. The manual's whole examples are in `LibraryExamples`.
struct DocumentedNamesTests {
  private let renderer = Renderer()

  private func builtScene() throws -> MenuScene {
    var scene = MenuScene(menu: ["Copy"], output: .init(crop: .content, scale: 0.2))
    scene.style = .ios26
    scene.device = .iPhone16
    scene.device = .init(named: "iphone-15-pro")
    scene.device = .init(size: [390, 800], scale: 2)
    scene.orientation = .portrait
    scene.appearance = .dark
    scene.textSize = .large
    scene.locale = "en"
    scene.tint = .adaptive(light: .rgb(0, 0.48, 1), dark: try .init("#007aff"))
    scene.fontFiles = []
    scene.strings = []
    scene.assets = []
    scene.allowedWarnings = ["off-screen"]

    scene.menu = [
      "Copy", .item("Pin"), .divider, .section([.submenu("Move", items: [.loading()])]),
    ]
    scene.source = .view(.bubble("Hi")).cornerRadius(9).background(.blue).lift(1.1).badge(2)
    scene.preview = .view(.box().size(width: 90, height: 60).fill(.blue))
    scene.reactions = .init([.emoji("🎉")], tail: false, more: true)
    scene.accessories = [
      .onPreview(.tapback(), attachment: .top, alignment: .trailing, offset: [-3, -16]),
      .onMenu(.icon("star"), attachment: .bottom).anchorOffset(attachment: 4).tracking(y: true),
      .onBackground(.text("Note")).visible(false).transition(.scale),
    ]
    scene.annotations = [MenuScene.Annotation("Copy", text: "First")]
    scene.timeline = [MenuScene.Step.open]
    return scene
  }

  @Test func drawing() async throws {
    let scene = try builtScene()

    let layout: MenuScene.Layout = try renderer.layout(scene)
    #expect(layout.json.contains("Copy"))
    #expect(try renderer.svg(scene, editableText: true).contains("<text"))
    #expect(try renderer.pdf(scene).starts(with: "%PDF".utf8))
    #expect(try renderer.frames(scene, framesPerSecond: 2).count > 0)
    #expect(try renderer.still(scene, during: .open, at: 0.1) != renderer.png(scene))

    let findings: [MenuScene.Diagnostic] = try renderer.lint(scene)
    #expect(findings.allSatisfy { $0.severity != .error && $0.rule != nil })

    let results = await renderer.render([scene], as: .json)
    #expect(try results[0].get().count > 0)
  }

  @Test func everyKindOfSourceAndView() throws {
    let frame: MenuScene.Rect = [16, 212, 361, 88]
    let card = MenuScene.View.box([.text("A").id("a").fill(.blue).frame(frame)])
      .expanding(width: true).padding(4).material().cornerRadius(4).border().shadow().opacity(1)

    let sources: [MenuScene.Source] = [
      .id("a"), .press([100, 240]), .view(.text("A")), .lineRects([frame]), .point([9, 9]),
      try .region(frame).path("M0 0H90L0 90Z"),
    ]
    let views: [MenuScene.View] = [
      card, .row([.icon("star"), .spacer()]), .column([.bubble("A"), .tapback()]),
      .chat(messages: [.sent("A")]), .list(rows: [.row("A")]), .grid(tiles: [.box()]),
      .homeScreen(apps: [.app("A")]), .article(paragraphs: [["A"]]), .linkPreview(url: "a.example"),
      .image(Studio.repository + "/Scenes/pictures/dawn.svg"),
    ]

    var scenes = sources.map { MenuScene(screen: card, source: $0, preview: .source, menu: ["A"]) }
    scenes += views.map { MenuScene(screen: $0, preview: .hidden, menu: ["A"]) }
    scenes.append(
      MenuScene(presentation: .pointer, source: sources[2].pointer(at: [9, 9]), menu: ["A"]))
    for scene in scenes {
      #expect(try renderer.layout(scene).menus.count == 1)
    }
  }

  @Test func changingALoadedScene() throws {
    let yaml = "cases: {a: {}, b: {}}\nmenu: [Copy, Delete]"
    var scene = try MenuScene(yaml: yaml, relativeTo: nil)
    scene.caseName = "b"
    scene.menu["Delete"]?.state = .on
    scene.menu["Delete"]?.isDisabled = true
    scene.menu["Delete"]?.isHidden = false
    scene.menu["Delete"]?.handler = {}
    scene.menu["Copy"] = nil

    #expect(scene.menu.items.count == 1)
    #expect(
      scene.variants(styles: [.ios18], devices: [.iPad]).map(\.variantName) == [
        "scene-ios18-ipad-b"
      ])
  }

  @Test func errors() throws {
    let error = try #require(throws: PlatterError.self) { try MenuScene(yaml: "\nmenu: 1") }

    #expect(error.diagnostics[0].file == "scene.yaml")
    #expect([error.diagnostics[0].line, error.diagnostics[0].column] == [2, 7])
    #expect(!error.isCancellation)
    #expect(throws: PlatterError.self) {
      var scene = MenuScene(menu: ["A"])
      scene.tint = .asset("Brand")
      return try renderer.png(scene)
    }
  }

  @Test func snapshots() throws {
    let workspace = try Workspace()
    let forms: [MenuSnapshot] = [.picture, .picture(tolerance: 2, maxPixels: 9), .svg, .layout]
    let modes: [MenuSnapshot.Record] = [.all, .failed, .missing, .never]

    for (form, mode) in zip(forms, modes) {
      let failure = verifySnapshot(
        of: MenuScene(menu: ["A"], output: .init(scale: 0.1)), as: form, named: "a", record: mode,
        snapshotDirectory: workspace.path("\(mode)"))
      #expect(failure != nil)
    }
  }

  @Test func barsAndLists() throws {
    let list = MenuScene.View.list(
      title: "Recipes", rows: [.row("Soup")], sections: [.section("Sweet", rows: [.row("Pie")])],
      columnTitles: ["Name"])
    let screen =
      list
      .navigationBar(
        title: "Recipes", subtitle: "Two", largeTitle: false, back: .button("Back"),
        leading: [], trailing: [.button(icon: "ellipsis", id: "more")]
      )
      .tabBar([.tab("Recipes", icon: "book")])
      .toolbar([.button("Edit"), .space])
      .sidebar(title: "Books", rows: [.row("All")], sections: [])

    var scene = MenuScene(style: .macos27, screen: screen, source: .id("more"), menu: ["Copy"])
    scene.presentation = .pullDown
    scene.menu.controlSize = .small
    scene.menu["Copy"]?.iconVisibility = .visible
    #expect(try renderer.layout(scene).menus.count == 1)

    let bar = MenuScene(style: .macos26, presentation: .menuBar, menu: ["Undo"])
    #expect(bar.presentation == .menuBar)
  }

  @Test func aHelpPicture() throws {
    var scene = MenuScene(menu: ["Copy"], output: .init(scale: 0.2))
    scene.redactions = [[72, 226, 140, 22]]
    scene.output.crop = .rect([0, 180, 393, 320])
    scene.output.dim = 0.4
    scene.output.caption = "Hold"
    scene.output.captionSubtitle = "Then choose"
    scene.output.captionFontFamily = "Inter"
    scene.output.captionWeight = .bold
    scene.output.captionColor = .blue
    scene.output.setBackground(gradient: [.blue, .red], angle: 160)

    #expect(scene.output.crop.rect?.cgRect == CGRect(x: 0, y: 180, width: 393, height: 320))
    #expect(try renderer.jpeg(scene).starts(with: [0xff, 0xd8]))
  }
}
