import Foundation
import PlatterCore
import PlatterGraphics
import Testing

/// `Tests/Pages` drives the deck's web page.
struct DeckTests {
  private struct PageData: Decodable {
    struct Menu: Decodable {
      var pictures: [Picture]
    }

    struct Picture: Decodable {
      var rows: [Row]
    }

    struct Row: Decodable {
      var title: String
      var differs: Bool
    }

    var deckLegend: String?
    var menus: [Menu]
  }

  private static let base = """
    device: {size: [300, 260], scale: 1}
    presentation: pointer
    source: {point: [20, 20]}
    """

  /// A folder whose `deck.yaml` has a proposal for each menu, named A, B and so on.
  private static func folder(menus: [String], shared: String = "") throws -> Workspace {
    let scenes = zip("ABCDEF", menus).map { name, menu in
      "extends: _base.yaml\nname: Plan \(name)\nmenu: \(menu)\n"
    }
    return try Workspace([
      "_base.yaml": base + "\n" + shared, "deck.yaml": scenes.joined(separator: "---\n"),
    ])
  }

  private static func pageData(in folder: Workspace, flags: String = "") throws -> PageData {
    try folder.run("platter sheet deck.yaml --scale 0.25 -o deck.html \(flags)")
    let page = try folder.text("deck.html")
    let json = try #require(page.firstMatch(of: /id="catalogue">(?<text>[^<]*)</)).text
    return try JSONDecoder().decode(PageData.self, from: Data(json.utf8))
  }

  @Test(arguments: [
    (["[A, B]", "[A, B]"], ["", ""]),
    (["[A, B]", "[X, A, B]", "[A, B]"], ["", "X", ""]),
    (["[A, B]", "[A, B]", "[A, Y]"], ["B", "B", "Y"]),
    (["[A, B, C, D]", "[B, C, D, A]"], ["A", "A"]),
    (["[A, B]", "[{title: A, icon: star}, B]"], ["A", "A"]),
    (["[A, B]", "[A, {title: B, destructive: true}]"], ["B", "B"]),
    (["[A, B]", "[A, {title: B, items: [C]}]"], ["B", "B"]),
    (["[A, B]", "[A, B, B]"], ["", "B"]),
  ])
  func theRowsThatDifferAreMarked(menus: [String], marked: [String]) throws {
    let data = try Self.pageData(in: Self.folder(menus: menus))
    let titles = data.menus.map { menu in
      menu.pictures[0].rows.filter(\.differs).map(\.title).joined()
    }
    #expect(titles == marked)
  }

  @Test func eachLanguageIsComparedByItself() throws {
    let menus = ["[{en: Delete, de: Löschen}]", "[{en: Erase, de: Löschen}]"]
    let folder = try Self.folder(menus: menus, shared: "variants: {locale: [en, de]}")
    let pictures = try Self.pageData(in: folder).menus[0].pictures
    #expect(pictures.map { $0.rows[0].differs } == [true, false])
  }

  @Test func askingForColumnsMakesNoDeck() throws {
    let folder = try Self.folder(menus: ["[A]", "[B]"], shared: "variants: {locale: [en, de]}")
    #expect(try Self.pageData(in: folder, flags: "--columns locale").deckLegend == nil)
  }

  @Test func aPNGOutlinesOnlyTheRowThatWasAdded() throws {
    let folder = try Self.folder(menus: ["[A, B]", "[A, X, B]"])
    try folder.run("platter sheet deck.yaml -o deck.png")
    let pixels = try ImageDecoder.decode(Array(folder.data("deck.png")))

    let markColor: UInt32 = 0xffbf_5af2
    var marked: [Rect] = []
    for y in 0..<pixels.height {
      // The left half has the legend, with a mark of its own.
      for x in pixels.width / 2..<pixels.width where pixels[x, y] == markColor {
        marked.append(Rect(Double(x), Double(y), 1, 1))
      }
    }
    let outline = try #require(Rect(around: marked))
    let rowHeight = 44.0
    #expect((rowHeight / 2...rowHeight).contains(outline.height))
  }

  @Test(.enabled(if: Workspace.has("pdftotext"))) func aPDFHasASlideForEachVariant() throws {
    let variants = "variants: {appearance: [light, dark], locale: [en, de]}"
    let folder = try Self.folder(menus: ["[A]", "[B]", "[C]"], shared: variants)
    let result = try folder.run(
      "platter sheet deck.yaml -o deck.pdf -q && pdftotext -layout deck.pdf -")

    let pages = result.output.split(separator: "\u{C}")
    #expect(pages.count == 4)
    #expect(pages.last?.contains("Dark, German") == true)
    #expect(pages.allSatisfy { page in page.contains(/Plan A +Plan B +Plan C/) })
  }
}
