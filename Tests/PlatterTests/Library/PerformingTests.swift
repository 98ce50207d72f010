import PlatterKit
import Testing

@MainActor final class PerformingTests {
  private var log: [String] = []

  private func item(_ title: String, logs word: String, disabled: Bool = false) -> MenuScene.Item {
    .item(title, disabled: disabled) { self.log.append(word) }
  }

  @Test func twoItemsWithOneTitleRunTheirOwnClosures() throws {
    let layout = try Renderer().layout(
      MenuScene(menu: [item("Open", logs: "first"), .divider, item("Open", logs: "second")]))
    for row in layout.menus[0].rows.reversed() { layout.row(at: row.frame.center)?.item?.perform() }
    #expect(log == ["second", "first"])
    let error = #expect(throws: PlatterError.self) { try layout.item(named: "Open") }
    #expect(error?.diagnostics.first?.message == "2 items have the title 'Open'")
  }

  @Test func aPointOffTheItemsHitsNothing() throws {
    let layout = try Renderer().layout(MenuScene(menu: .init(["Copy"], title: "Photo")))
    #expect(layout.menus[0].rows.map(\.kind) == [.header, .item])
    for point in [layout.menus[0].rows[0].frame.center, .zero, [.nan, .infinity]] {
      #expect(layout.row(at: point) == nil)
    }
  }

  @Test func anOpenSubmenuTakesTheTap() throws {
    let submenu = MenuScene.Item.submenu("Move", items: [item("Inbox", logs: "inner")])
    let layout = try Renderer().layout(
      MenuScene(menu: .init([submenu, item("Inbox", logs: "outer")], open: "Move")))
    let point = try #require(layout.menus[1].rows.last).frame.center
    #expect(layout.menus[0].frame.maxY > layout.menus[1].frame.y)
    layout.row(at: point)?.item?.perform()
    #expect(log == ["inner"])
  }

  @Test func whatIsDisabledDoesNothing() throws {
    let layout = try Renderer().layout(
      MenuScene(
        menu: [
          item("Off", logs: "off", disabled: true), .item("Mute", disabled: true, action: "mute"),
          .submenu(
            "Shut", disabled: true, items: [.submenu("In", items: [item("Deep", logs: "deep")])]),
          .submenu("Closed", items: [item("Live", logs: "live")]),
        ], responders: [.init(can: ["mute"]) { self.log.append($0) }]))
    for name in ["Off", "Mute", "Deep"] {
      #expect(try !layout.item(named: name).isEnabled)
      #expect(try !layout.item(named: name).perform().wasHandled)
    }
    #expect(try !layout.item(named: "Closed").perform().wasHandled)
    #expect(try layout.item(named: "Live").perform().wasHandled)
    #expect(log == ["live"])
  }

  @Test func anActionGoesToTheFirstResponderThatCan() throws {
    let layout = try Renderer().layout(
      MenuScene(
        presentation: .edit, source: .point([200, 400]),
        menu: [
          .item("Mark", action: "mark"), .item("Lost", action: "lost"),
          .item("Own", action: "mark") { self.log.append("closure") },
          .item("Alone", action: "lost") { self.log.append("alone") },
        ],
        responders: [
          .init(can: ["copy"]) { self.log.append("text \($0)") },
          .init(id: "page", can: ["copy", "mark"]) { self.log.append("page \($0)") },
          .init(id: "app", can: ["mark"]) { self.log.append("app \($0)") },
        ]))
    let outcomes = try ["Copy", "Mark", "Own", "Alone"].map { try layout.item(named: $0).perform() }
    #expect(log == ["text copy", "page mark", "closure", "alone"])
    #expect(outcomes.map(\.responderIndex) == [0, 1, nil, nil])
    #expect(outcomes.map(\.responderID) == [nil, "page", nil, nil])
    #expect(throws: PlatterError.self) { try layout.item(named: "Lost") }
  }

  @Test func aFilesRespondersTakeActionsToo() throws {
    var scene = try MenuScene(
      yaml: """
        menu: [{title: Pin, action: pin}, {title: Lost, action: lost}]
        responders: [{id: list, can: pin}]
        """)
    let layout = try Renderer().layout(scene)
    #expect(try layout.item(named: "Pin").perform().responderID == "list")
    #expect(try !layout.item(named: "Lost").perform().wasHandled)

    scene.responders.insert(.init(can: ["pin"]) { self.log.append($0) }, at: 0)
    scene.appearance = .dark
    try Renderer().layout(scene).item(named: "Pin").perform()
    #expect(log == ["pin"])
  }
}
