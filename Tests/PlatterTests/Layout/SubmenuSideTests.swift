import PlatterCore
import PlatterLayout
import PlatterScene
import Testing

/// Whether a submenu opens beside its parent or over it.
@Suite struct SubmenuSideTests {
  private func layout(_ settings: String, x: Int = 100) throws -> Layout {
    try Studio.layout(
      """
      \(settings)
      menu:
        origin: [\(x), 200]
        open: Sort
        items: [Select, {title: Sort, items: [Name, Date]}]
      """)
  }

  @Test(arguments: [("ios18", 20.0), ("ios26", 8)])
  func anIPadsSubmenuOpensBesideItsRow(style: String, overlap: Double) throws {
    let menus = try layout("style: \(style)\ndevice: ipad-pro-11").menus
    let parent = menus[0]
    let submenu = menus[1]

    #expect(submenu.frame.minX == parent.frame.maxX - overlap)
    #expect(submenu.rows.compactMap(\.title) == ["Name", "Date"])
    #expect(submenu.frame(of: submenu.rows[0]).y == parent.frame(of: parent.rows[1]).y)
    #expect(parent.scale == 1)
    #expect(parent.labelOpacity == 1)
  }

  @Test(arguments: ["ios18", "ios26"]) func theRowThatOpenedItStaysLit(style: String) throws {
    let layout = try layout("style: \(style)\ndevice: ipad-pro-11")
    let lastRow = try #require(layout.menus[0].rows.last)
    let light = try #require(lastRow.backgrounds.bounds)

    // A finger's glow would reach far beyond the row.
    #expect(lastRow.frame.contains(light))
  }

  @Test func bothMenusAnswerATouch() throws {
    let layout = try layout("style: ios26\ndevice: ipad-pro-11")

    #expect(layout.row(at: Point(150, 225))?.title == "Select")
    #expect(layout.row(at: Point(400, 265))?.title == "Name")
    // Where the two overlap, the submenu is on top.
    #expect(layout.row(at: Point(320, 265))?.title == "Name")
  }

  @Test func itTakesTheOtherSideAtTheScreensEdge() throws {
    let menus = try layout("style: ios26\ndevice: ipad-pro-11", x: 560).menus
    #expect(menus[1].frame.maxX == menus[0].frame.minX + 8)
  }

  @Test func itOpensToTheLeftInARightToLeftLanguage() throws {
    let menus = try layout("style: ios26\ndevice: ipad-pro-11\nlocale: ar", x: 300).menus
    #expect(menus[1].frame.maxX == menus[0].frame.minX + 8)
  }

  @Test(arguments: [
    "style: ios26\ndevice: iphone-17-pro\norientation: landscape",
    "style: ios15\ndevice: ipad-pro-11",
    "style: ios26\ndevice: {size: [400, 800], idiom: pad}",
    "style: ios18\ndevice: ipad-mini\ntextSize: ax1",
  ])
  func elsewhereItLiesOverItsParent(settings: String) throws {
    #expect(try layout(settings).menus[1].side == .over)
  }

  @Test(arguments: [("pullDown", 250.0, 262.0), ("pointer", 224, 235)])
  func aFrostedIPadMenuWidensOnlyForChevrons(
    presentation: String, plain: Double, withChevron: Double
  ) throws {
    let menus = try layout("device: ipad-pro-11\npresentation: \(presentation)").menus

    #expect(menus[0].frame.width == withChevron)
    #expect(menus[1].frame.width == plain)
  }
}
