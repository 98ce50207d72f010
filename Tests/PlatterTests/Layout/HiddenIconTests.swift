import PlatterKit
import PlatterLayout
import Testing

@Suite struct HiddenIconTests {
  private static let threeVisibilities = """
    menu:
      - {title: A, icon: star}
      - {title: B, icon: star, iconVisibility: visible}
      - {title: C, icon: star, iconVisibility: hidden}
    """

  /// The names of the rows that show an icon, in the topmost menu.
  private func rowsWithIcons(_ yaml: String) throws -> [String] {
    let menu = try #require(Studio.layout(yaml).menus.last)
    return menu.rows.filter { $0.icon != nil }.compactMap(\.item?.name)
  }

  @Test(arguments: [
    ("style: macos27", ["B"]),
    ("style: macos27\npresentation: pullDown", ["B"]),
    ("style: macos27\npresentation: menuBar", ["B"]),
    ("style: ios27\ndevice: {size: [820, 1180], idiom: pad}", ["B"]),
    ("style: ios27\ndevice: {size: [820, 1180], idiom: pad}\npresentation: pullDown", ["A", "B"]),
    ("style: ios27", ["A", "B"]),
    ("style: macos26", ["A", "B"]),
  ])
  func onlySomeMenusOf27HideAnAutomaticIcon(traits: String, shown: [String]) throws {
    #expect(try rowsWithIcons(traits + "\n" + Self.threeVisibilities) == shown)
  }

  @Test func aHiddenIconLeavesNoRoom() throws {
    let hidden = try Studio.layout("style: macos27\nmenu: [{title: Capture, icon: camera}]")
    let bare = try Studio.layout("style: macos27\nmenu: [Capture]")
    #expect(hidden.menus[0].frame == bare.menus[0].frame)
  }

  @Test func aSubmenuHidesItsIconsToo() throws {
    let menu = "{open: A, items: [{title: A, items: [{title: B, icon: star}]}]}"
    #expect(try rowsWithIcons("style: macos27\nmenu: " + menu) == [])
  }

  @Test func settingsShareAndPrintKeepTheirIconsInEveryLanguage() throws {
    let scene = """
      style: macos27
      locale: de
      menu:
        - {title: {en: Settings…, de: Einstellungen …}, icon: gear}
        - {title: action.share, icon: square.and.arrow.up}
        - {title: Print..., icon: printer}
        - {title: Export…, icon: square.and.arrow.up}
      """
    #expect(try rowsWithIcons(scene) == ["Settings…", "action.share", "Print..."])
  }

  @Test func ofTheStandardActionsOnlyShareKeepsItsIcon() throws {
    let scene = "style: macos27\nresponders: [{can: [copy, share]}]"
    #expect(try rowsWithIcons(scene) == ["share"])
  }

  @Test func aPaletteKeepsItsIcons() throws {
    let palette = "[{size: palette, section: [{id: red, icon: circle.fill}]}]"
    #expect(try rowsWithIcons("style: macos27\nmenu: " + palette) == ["red"])
  }

  @Test func theLibrarySetsAndReadsTheVisibility() throws {
    var item = MenuScene.Item.item("Record", icon: "video")
    #expect(item.iconVisibility == .automatic)

    item.iconVisibility = .visible
    #expect(item.iconVisibility == .visible)
  }
}
