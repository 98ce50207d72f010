import PlatterCore
import PlatterLayout
import PlatterScene
import Testing

/// The sizes and columns of a Mac's menu, as real screenshots show them.
@Suite struct MacColumnTests {
  private func menu(_ menu: String, settings: String = "style: macos26") throws -> MenuLayout {
    try #require(Studio.layout("\(settings)\nmenu: \(menu)").menus.first)
  }

  @Test func aSmallButtonHasASmallMenu() throws {
    let menu = try menu("{controlSize: small, items: [Inspect, View Logs, ---, Remove]}")

    #expect(menu.rows.map(\.frame.height) == [22, 22, 11, 22])
    #expect(menu.rows[0].text?.lines[0].baseline.rounded() == 20)
    #expect(menu.rows[0].text?.frame.x == 14)
    #expect(abs(menu.frame.width - 82) <= 1)
  }

  @Test func darkTitlesAreHeavierButNoWider() throws {
    let items = "[Settings for This Website…]"
    let light = try #require(menu(items).rows[0].text?.lines[0])
    let dark = try #require(
      menu(items, settings: "style: macos26\nappearance: dark").rows[0].text?.lines[0])

    #expect(dark.runs[0].run.typeface.weight > light.runs[0].run.typeface.weight)
    #expect(abs(dark.frame.width - light.frame.width) < 1)
  }

  @Test func aPhoneIgnoresTheControlSize() throws {
    let small = try menu("{controlSize: small, items: [A]}", settings: "style: ios26")
    #expect(try small.frame == menu("[A]", settings: "style: ios26").frame)
  }

  @Test func oneWideIconMovesEveryTitleThatFollowsAnIcon() throws {
    let narrow = try menu("[{title: A, icon: plus}, ---, B]")
    let wide = try menu(
      "[{title: A, icon: plus}, ---, B, ---, {title: C, icon: characters.uppercase}]")
    let wideIcon = try #require(wide.rows[4].icon?.node.bounds)
    let titleStart = try #require(wide.rows[4].text?.frame.x)

    #expect(narrow.rows[0].text?.frame.x == 37.5)
    #expect(abs(wideIcon.minX - 17) < 0.6)
    #expect(abs(titleStart - wideIcon.maxX - 8) < 0.6)
    #expect(wide.rows[0].text?.frame.x == titleStart)
    #expect(wide.rows[2].text?.frame.x == 16)
  }

  @Test func onlyTheAppsOwnSubmenusWidenAContextMenu() throws {
    func width(withLastRow row: String) throws -> Double {
      try menu("[Single Page Continuous, \(row)]", settings: "style: macos15").frame.width
    }
    let plain = try width(withLastRow: "Copy")

    #expect(try width(withLastRow: "{title: Share, items: [A]}") == plain + 32)
    #expect(try width(withLastRow: "{title: Services, items: [A]}") == plain)
  }

  @Test func aSubmenuThatTheSystemAddsStillHasRoomForItsChevron() throws {
    let row = try menu("[Cut, {title: Writing Tools, items: [A]}]").rows[1]
    let title = try #require(row.text?.frame)
    let chevron = try #require(row.indicators.bounds)

    #expect(!row.isTruncated)
    #expect(title.maxX + 20 < chevron.minX)
  }

  @Test func theDeleteKeysSignStaysInItsColumn() throws {
    let menu = try menu("[{title: Reset, shortcut: ⇧⌘⌫}]", settings: "style: macos15")
    let signs = try #require(menu.rows[0].indicators.bounds)

    #expect(abs(menu.frame.width - signs.maxX - 14) < 0.5)
  }
}
