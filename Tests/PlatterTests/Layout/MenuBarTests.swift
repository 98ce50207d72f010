import PlatterCore
import PlatterLayout
import PlatterPicture
import Testing

@Suite struct MenuBarTests {
  private static let wholeBar = """
    items:
        - {title: Notes, items: [About]}
        - {title: File, items: [New, {title: Recent, items: [Soup]}]}
        - {title: Help, items: []}
    """

  private func scene(_ keys: String, style: String = "macos26") -> String {
    "style: \(style)\npresentation: menuBar\n" + keys
  }

  private func texts(in nodes: [Node]) -> [String] {
    nodes.compactMap { node in
      guard case .text(let run) = node else { return nil }
      return run.text
    }
  }

  private func titles(_ keys: String) throws -> (open: [String], closed: [String]) {
    let bar = try #require(Studio.layout(scene(keys)).menuBar)
    return (texts(in: bar.openTitle), texts(in: bar.nodes))
  }

  /// The menus' tops were model-measured on screenshots.
  @Test(arguments: [("macos15", 25.0), ("macos26", 31)])
  func theMenuHangsFromItsTitle(style: String, top: Double) throws {
    let layout = try Studio.layout(scene("menu: {title: Edit, items: [Undo]}", style: style))
    let title = try #require(layout.source).frame

    #expect(layout.menus[0].frame.origin == Point(title.x, top))
    #expect(title.height == 24)
    #expect(layout.menus[0].rows.map(\.title) == ["Undo"])
  }

  @Test func aRightToLeftBarStartsAtTheRight() throws {
    let menu = "menu: {title: Edit, items: [Undo]}"
    let usual = try Studio.layout(scene(menu)).menus[0].frame
    let mirrored = try Studio.layout(scene("direction: rtl\n" + menu))

    #expect(mirrored.menus[0].frame.isNear(usual.mirrored(in: mirrored.bounds.width), within: 0.5))
  }

  @Test func anAppsOwnMenuStandsBeforeWindow() throws {
    let own = try Studio.layout(scene("menu: {title: Recipe, items: [Cook]}"))
    let window = try Studio.layout(scene("menu: {title: Window, items: [Zoom]}"))
    #expect(own.menus[0].frame.x == window.menus[0].frame.x)

    let bar = try titles("menu: {title: Recipe, items: [Cook]}")
    #expect(bar.closed == ["App", "File", "Edit", "View", "Window", "Help"])
  }

  @Test(arguments: [("File", "Ablage"), ("Ablage", "Ablage"), ("{en: File, de: Datei}", "Datei")])
  func aStandardTitleIsTranslatedAndShownOnce(title: String, shown: String) throws {
    let bar = try titles("locale: de\nmenu: {title: \(title), items: [Neu]}")
    #expect(bar.open == [shown])
    #expect(bar.closed == ["App", "Bearbeiten", "Darstellung", "Fenster", "Hilfe"])
  }

  @Test(arguments: [
    ("order: auto", "Notes", [["About"]]),
    ("open: File", "File", [["New", "Recent"]]),
    ("highlight: New", "File", [["New", "Recent"]]),
    ("open: Recent", "File", [["New", "Recent"], ["Soup"]]),
    ("open: Help", "Help", []),
  ])
  func aListOfSubmenusIsTheWholeBar(key: String, title: String, rows: [[String]]) throws {
    let keys = "menu:\n  \(key)\n  " + Self.wholeBar
    let menus = try Studio.layout(scene(keys)).menus

    #expect(try titles(keys).open == [title])
    #expect(menus.map { $0.rows.compactMap(\.title) } == rows)
  }

  @Test func aNarrowBarKeepsItsOpenTitle() throws {
    let bar = try titles("device: {size: [170, 300]}\nmenu: {title: Help, items: [Tips]}")
    #expect(bar.open == ["Help"])
    #expect(bar.closed == ["App", "File"])
  }

  @Test func aSourceTakesThePlaceOfTheBar() throws {
    let layout = try Studio.layout(scene("source: {frame: [300, 3, 60, 24]}\nmenu: [Undo]"))
    #expect(layout.menuBar == nil)
    #expect(layout.menus[0].frame.origin == Point(300, 31))
  }

  @Test func aTouchStyleDrawsAPullDown() throws {
    let layout = try Studio.layout(scene("menu: [Undo]", style: "ios26"))
    #expect(layout.traits.presentation == .pullDown)
  }

  @Test func theHighlightIsLightOverADarkScreen() throws {
    let (layout, pixels) = try Studio.draw(scene("screen: \"#555555\"\nmenu: [About]"))
    let title = try #require(layout.source).frame

    #expect(pixels.distance(at: Point(title.x + 8, title.y + 8), from: [105, 105, 105]) <= 4)
  }

  @Test func aCropOfTheMenuHoldsItsTitle() throws {
    let keys = "menu: {title: Edit, items: [Undo]}\noutput: {crop: menu, padding: 0}"
    let prepared = try Studio.prepared(scene(keys))
    let title = try #require(prepared.layout.source).frame

    #expect(try prepared.picture().viewport.contains(title))
  }
}
