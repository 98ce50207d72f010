import PlatterCore
import PlatterFiles
import PlatterScene
import Testing

/// Files as people and their tools write them.
struct SceneSpellingTests {
  let folder = SceneFolder()

  @Test func theKeyDecidesTheType() throws {
    let titles = ["No", "On", "1.10", "007", "null", "~", "9:41", "1e3", "Really?"]
    #expect(try folder.titles("menu: [\(titles.joined(separator: ", "))]") == [titles])
    #expect(try folder.titles("menu: [{title: null}]") == [["null"]])
    #expect(try folder.titles(#"{"menu": [1.10, true]}"#, path: "s.json") == [["1.10", "true"]])
    #expect(try folder.scene("locale: no").locale == "no")
    #expect(try folder.scene("tint: 000000").tint == .black)
  }

  @Test func looseSpellingsAndAliases() throws {
    let scene = try folder.scene(
      """
      Device: iPhone 16 Pro
      text-size: X Large
      source: {view: {systemImage: star, colour: Secondary_Label}, prefersUnmaskedPlatterStyle: YES}
      MENU: {preferredMenuAlignment: Centre, max_height: " 120 pt", children: [A]}
      """)
    #expect(scene.device?.name == "iphone-16-pro")
    #expect(scene.textSize == .xLarge)
    #expect(scene.source?.isUnmasked == true)
    #expect(scene.menu.entries.count == 1)
    #expect(scene.menu.alignment == .center)
    #expect(scene.menu.maxHeight == 120)
  }

  static let encodings: [[UInt8]] = {
    let text = "menu:\r\n\t\r\n  - Löschen 😀\r\n  - B\r\n"
    let little = { (text: String) in text.utf16.flatMap { [UInt8($0 & 255), UInt8($0 >> 8)] } }
    let big = { (text: String) in text.utf16.flatMap { [UInt8($0 >> 8), UInt8($0 & 255)] } }
    return [
      Array(text.utf8), Array(("\u{FEFF}" + text).utf8), little("\u{FEFF}" + text),
      big("\u{FEFF}" + text), Array("menu:\r\r  - Löschen 😀\r  - B".utf8),
      Array("menu:\n\n\u{A0} - Löschen 😀\n\u{A0}\u{A0}- B".utf8),
      little("\u{FEFF}{\n\t\"menu\": [ // items\n\"Löschen \\ud83d\\ude00\",\n\t\t\t\t\"B\",]}"),
    ]
  }()

  @Test(arguments: encodings) func encodingsAndLineEndings(bytes: [UInt8]) throws {
    let scene = try SceneFile(bytes: bytes, path: "-", files: folder).variants[0].scene().scene
    let items = SceneFolder.items(scene.menu.entries)
    #expect(items.map(\.title) == ["Löschen 😀", "B"])
    #expect(items[1].position?.label == "-:4:5")
    #expect(scene.name == "scene")
  }

  @Test func anotherEncodingIsNamedWhereItShows() {
    let failure = #expect(throws: Failure.self) {
      try SceneFile(bytes: Array("menu:\n- L".utf8) + [0xF6, 0x73], path: "s.yaml")
    }
    #expect(failure?.diagnostics.map { $0.position?.label } == ["s.yaml:2:4"])
    #expect(failure?.diagnostics[0].hint == "save it as UTF-8")
  }

  @Test func aPastedLineSeparatorStaysInItsText() throws {
    #expect(try folder.titles("menu:\n  - a\u{2028}b\n  - c") == [["a\u{2028}b", "c"]])
  }

  @Test func surrogatePairsInYAML() throws {
    let text = #"menu: ["a\ud83d\ude00\u00e9", '\ud83d\ude00', "\\ud83d\\ude00"]"#
    #expect(try folder.titles(text) == [["a😀é", #"\ud83d\ude00"#, #"\ud83d\ude00"#]])
  }

  @Test func json() throws {
    let scene = try folder.scene(SceneSamples.json, path: "s.json")
    let items = SceneFolder.items(scene.menu.entries)
    #expect(scene.source?.frame == Rect(1, 2.5, 30, 4))
    #expect(scene.menu.entries.count == 3)
    #expect(items.map(\.title) == ["😀", "a\nb"])
    #expect(items[1].subtitle == nil)
    #expect(items[1].state == .on)
    #expect(try folder.titles(#"{"menu": [Copy]}"#, path: "-") == [["Copy"]])
  }

  @Test func aCommentThatMayBeTextWarns() throws {
    let text = "menu:\n  - Löschen 😀  # fine\n  - Rate #1\ntint: red #fine"
    let warnings = try folder.file(text).warnings
    #expect(warnings.map(\.rule) == ["yaml-comment"])
    #expect(warnings[0].position?.line == 3)
    #expect(warnings[0].hint?.contains(#""Rate #1""#) == true)
    #expect(try folder.file(text + "\nallow: yaml-comment").warnings.isEmpty)
  }

  @Test func aBlockOfMarkdownKeepsItsLinesAndFolder() throws {
    let files = SceneFolder(["art/a.png": ""])
    func read(_ text: String) throws(Failure) -> SceneFile {
      try SceneFile(
        bytes: Array(text.utf8), path: "guide.md", folder: "art", firstLine: 40, files: files)
    }
    #expect(try read("screen: {image: a.png}").variants[0].scene().scene.position?.line == 40)
    let failure = #expect(throws: Failure.self) { try read("menu: []\ntint: blu") }
    let expected =
      "guide.md:41:7: error: unknown colour 'blu'\n  tint: blu\n        ^\n  hint: did you mean 'blue'?"
    #expect(failure?.diagnostics.map(\.text) == [expected])
  }

  @Test(arguments: [
    ("#0af", Color.fixed(RGBA(0x00aaff))), ("007AFF", .fixed(RGBA(0x007aff))), ("clear", .clear),
    ("rgb(0, 122, 255)", .fixed(RGBA(0x007aff))), ("systemBlue", .system(.blue)),
    ("rgba(255,255,255,.5)", .fixed(.white.faded(0.5))), ("Grey 2", .system(.gray2)),
    ("rgb(0 0 100% / 25%)", .fixed(RGBA(0x0000ff, alpha: 0.25))),
    ("secondarySystemGroupedBackground", .system(.secondaryGroupedBackground)),
  ]) func colors(text: String, color: Color) throws {
    #expect(try Color(parsing: text) == color)
  }

  @Test(arguments: [
    "", "#ff00", "+fffffff", "rgb(256,0,0)", "rgb(1,2)", "rgba(0,0,0,2)", "rgb(nan,0,0)",
  ])
  func badColors(text: String) {
    #expect(throws: Failure.self) { try Color(parsing: text) }
  }

  @Test(arguments: [
    ("cmd+shift+c", "⇧⌘C"), ("⇧⌘C", "⇧⌘C"), ("Ctrl-Alt-Delete", "⌃⌥⌫"), ("cmd++", "⌘+"),
    ("⌘-", "⌘-"), ("cmd + ,", "⌘,"), ("f5", "F5"), ("command up arrow", "⌘▲"), ("⌘ + k", "⌘K"),
  ]) func shortcuts(text: String, signs: String) throws {
    #expect(try Shortcut(parsing: text).signs.joined() == signs)
  }

  @Test func valuesOfFlags() throws {
    #expect(try Output.Background(parsing: "Screen") == .screen)
    #expect(try Output.Background(parsing: "transparent") == .transparent)
    #expect(try Output.Background(parsing: "green") == .color(.system(.green)))
    #expect(try Presentation(parsing: "pull-down") == .pullDown)
    let failure = #expect(throws: Failure.self) {
      try Output.Crop.Name(parsing: "contnet", as: "crop")
    }
    #expect(
      failure?.diagnostics.map(\.text) == [
        "error: unknown crop 'contnet'\n  hint: did you mean 'content'?"
      ])
  }
}
