import PlatterCore
import PlatterLayout
import PlatterScene
import Testing

/// An app's bars and windows.
@Suite struct ChromeTests {
  private static let app = """
    screen:
      list: {title: Recipes, rows: [{title: Risotto, id: row}, Soup]}
      navigationBar: {back: {id: back}, trailing: [{title: Edit, id: edit}, {icon: plus, id: add}]}
      toolbar: [{icon: trash, id: trash}, ---, {icon: folder, id: move}]
      tabBar: [{title: Recipes, icon: book, id: first}, {title: Settings, icon: gear, id: second}]
      sidebar: [{title: Recipes, icon: book, id: side}, Drinks]

    """
  private static let barItems = ["back", "edit", "add", "trash", "move", "first", "second"]

  private static let settings = [
    "style: ios15\ndevice: iphone-se-1",
    "style: ios15\ndevice: ipad-9",
    "style: ios18\ntextSize: ax5",
    "style: ios18\norientation: landscape",
    "style: ios18\ndevice: ipad-mini\norientation: landscape",
    "style: ios26\ndevice: iphone-se\ntextSize: ax3",
    "style: ios26\ndevice: iphone-air\norientation: landscape",
    "style: ios27\ndevice: ipad-pro-13",
    "style: macos15",
    "style: macos26",
  ]

  private func boxes(_ yaml: String) throws -> [String: ViewBox] {
    var boxes: [String: ViewBox] = [:]
    for box in try Studio.layout(yaml).screen.all {
      if let id = box.id { boxes[id] = box }
    }
    return boxes
  }

  private func frame(of id: String, in yaml: String) throws -> Rect {
    try #require(boxes(yaml)[id]).frame
  }

  private func words(in yaml: String) throws -> [String] {
    try Studio.layout(yaml).screen.all.flatMap { box in box.text?.lines.map(\.text) ?? [] }
  }

  private func rules(of yaml: String) throws -> [String?] {
    try Studio.layout(yaml).warnings.map(\.rule)
  }

  // MARK: Every device and look

  @Test(arguments: settings) func buttonsAreOnTheScreenAndClearOfTheRest(_ setting: String) throws {
    let layout = try Studio.layout(Self.app + setting)
    let ids = Self.barItems + ["row"]
    let frames = layout.screen.all.filter { ids.contains($0.id ?? "") }.map(\.frame)
    #expect(frames.count == ids.count)

    for (index, frame) in frames.enumerated() {
      #expect(layout.bounds.grown(by: layout.traits.hairline).contains(frame))

      // The pills of neighbouring glass tabs overlap by 8 points.
      let core = frame.grown(x: -8.5, y: -0.5)
      #expect(!frames.dropFirst(index + 1).contains { $0.overlaps(core) })
    }
  }

  @Test(arguments: settings) func rightToLeftIsTheMirrorImage(_ setting: String) throws {
    let width = try Studio.layout(Self.app + setting).bounds.width
    let mirrored = try boxes(Self.app + setting + "\ndirection: rtl")

    for (id, box) in try boxes(Self.app + setting) {
      #expect(mirrored[id]?.frame.isNear(box.frame.mirrored(in: width)) == true, "\(id)")
    }
  }

  @Test(arguments: ["ios18", "ios26"], barItems)
  func aPressedButtonStaysInItsBar(style: String, id: String) throws {
    let layout = try Studio.layout(Self.app + "style: \(style)\nsource: \(id)\nmenu: [A, B]")
    let source = try #require(layout.source).frame
    let preview = try #require(layout.preview).frame

    #expect((preview.center - source.center).length < 0.5)
    #expect(!layout.menus[0].frame.overlaps(preview))
  }

  @Test func aGlassPullDownTakesThePlaceOfItsWholeCapsule() throws {
    let scene = Self.app + "style: ios26\npresentation: pullDown\nsource: edit\nmenu: [A, B]"
    let source = try #require(Studio.layout(scene).source).frame
    #expect(source.contains(try frame(of: "add", in: scene)))
  }

  @Test(arguments: ["ios18", "ios26", "macos26"], ["[1, 1]", "[40, 3000]"])
  func aScreenWithNoRoomIsStillLaidOut(style: String, size: String) throws {
    let device = "device: {size: \(size), idiom: pad}"
    #expect(try boxes(Self.app + "style: \(style)\n\(device)")["row"] != nil)
  }

  // MARK: Measured places

  @Test func glassBarsLieWhereTheSystemsDo() throws {
    let scene = Self.app + "style: ios26\ndevice: iphone-17-pro"
    #expect(try frame(of: "back", in: scene) == Rect(16, 62, 44, 44))
    #expect(try frame(of: "add", in: scene) == Rect(342, 62, 44, 44))
    #expect(try frame(of: "first", in: scene) == Rect(111, 795, 94, 54))
  }

  @Test func fixedTabsShareTheWidth() throws {
    let scene = Self.app + "device: iphone-17-pro"
    #expect(try frame(of: "second", in: scene).isNear(Rect(201, 791, 201, 49), within: 0.001))
  }

  @Test func aSearchTabStandsApartOnGlass() throws {
    let tabs = "[{title: A, icon: book}, {title: Find, search: true, id: find}]"
    let scene = "style: ios26\nscreen: {box: [], tabBar: \(tabs)}"
    #expect(try frame(of: "find", in: scene) == Rect(310, 769, 62, 62))
  }

  @Test func anIPadsTabsAreAtTheTopExceptInTheOldestLook() throws {
    #expect(try frame(of: "first", in: Self.app + "device: ipad").maxY < 80)
    #expect(try frame(of: "first", in: Self.app + "device: ipad\nstyle: ios15").minY > 1100)
  }

  @Test(arguments: [
    "style: ios26\ndevice: ipad-mini", "style: macos26\ndevice: {size: [600, 400]}",
  ])
  func tabsMoveOutOfACrowdedBar(_ setting: String) throws {
    let scene =
      Self.app.replacing("title: Settings", with: "title: Settings and Accounts") + setting
    #expect(try frame(of: "first", in: scene).minY > frame(of: "add", in: scene).maxY)
    #expect(try rules(of: scene) == [])
  }

  @Test func otherContentKeepsBetweenTheBars() throws {
    let column = "column: [{box: [], height: fill, id: body}]"
    let scene = "device: iphone-se\nscreen: {\(column), navigationBar: {title: A}, tabBar: [B]}"
    #expect(try frame(of: "body", in: scene) == Rect(0, 64, 375, 553.5))
  }

  // MARK: Titles and selection

  @Test func titlesAreTranslated() throws {
    let scene = """
      locale: de
      device: ipad
      screen:
        list: {sections: [{title: {en: Soups, de: Suppen}, footer: {en: Hot, de: Heiß}}]}
        navigationBar: {title: {en: Recipes, de: Rezepte}, back: {en: Home, de: Start}}
        tabBar: [{en: Cook, de: Kochen}]
        toolbar: [{en: Edit, de: Bearbeiten}]
        sidebar: [{en: All, de: Alle}]
      """
    let expected: Set = ["SUPPEN", "Heiß", "Rezepte", "Start", "Kochen", "Bearbeiten", "Alle"]
    #expect(Set(try words(in: scene)) == expected)
  }

  @Test func aTitleThatIsCutShortGetsAWarning() throws {
    let long = String(repeating: "Long ", count: 20)
    let scene = "screen: {box: [], navigationBar: {title: \(long), trailing: {icon: plus, id: a}}}"
    #expect(try rules(of: scene) == ["truncated-title"])
    #expect(try frame(of: "a", in: scene).maxX <= 393)
  }

  @Test func theTabWithTheScreensTitleIsSelected() throws {
    let tabs = "[{title: Home, id: home}, {title: Lists, id: lists}]"
    let found = try boxes("style: ios26\nscreen: {list: {title: Lists}, tabBar: \(tabs)}")
    #expect(found["home"]?.background == nil)
    #expect(found["lists"]?.background != nil)
  }

  @Test func aPhoneShowsItsSidebarOnlyWhenThatIsPressed() throws {
    #expect(try boxes(Self.app)["side"] == nil)
    #expect(try boxes(Self.app + "source: side")["side"] != nil)
    #expect(try boxes(Self.app + "source: side")["row"] == nil)
  }

  @Test func aButtonMustShowSomething() {
    let errors = Studio.errors("screen: {box: [], toolbar: [{id: a}]}")
    #expect(errors.contains("a bar's button needs a 'title' or an 'icon'"))
  }

  // MARK: Lists

  @Test func sectionsAreSeparateCards() throws {
    let sections = "[{rows: [{title: A, id: a}]}, {rows: [{title: B, id: b}]}]"
    let scene = "screen: {list: {sections: \(sections)}}"
    #expect(try frame(of: "a", in: scene) == Rect(16, 65, 361, 44))
    #expect(try frame(of: "b", in: scene) == Rect(16, 144, 361, 44))
  }

  @Test func aFramedListKeepsTheSafeAreaThatItOverlaps() throws {
    let list = "list: {title: Recipes, rows: [{title: Soup, id: row}]}"
    let whole = try frame(of: "row", in: "screen: {\(list)}")
    #expect(
      try frame(of: "row", in: "screen: {box: [{\(list), frame: [0, 0, 393, 600]}]}") == whole)
  }

  @Test func aMacsListIsATableInAWindow() throws {
    let scene = "style: macos26\nscreen: {list: {title: Recipes, rows: [{title: Soup, id: row}]}}"
    #expect(try frame(of: "row", in: scene) == Rect(10, 57, 780, 20))
    #expect(try Studio.layout(scene).device.cornerRadius == 26)

    let closeButton = try Studio.draw(scene + "\noutput: {scale: 1}").pixels
    #expect(closeButton.distance(at: Point(26, 26), from: [255, 92, 96]) <= 2)
  }

  // MARK: The screen's edges

  @Test func aViewWhoseFrameIsOffTheScreenGetsAWarning() throws {
    let screen = "screen: {box: [{text: Bar, frame: [20, 700, 200, 50]}]}"
    #expect(try rules(of: screen + "\ndevice: iphone-se") == ["off-screen"])
    #expect(try rules(of: screen + "\ndevice: iphone-16") == [])
  }

  @Test func theNewestPhonesKeepATopInsetInLandscape() throws {
    let air = try #require(Device.named("iphone-air")).turned
    #expect(air.safeArea == Insets(top: 20, left: 68, bottom: 29, right: 68))
    #expect(!air.hasStatusBar)

    let older = try #require(Device.named("iphone-16-pro")).turned
    #expect(older.safeArea == Insets(left: 62, bottom: 21, right: 62))
  }

  @Test(arguments: ["iphone-se", "iphone-16", "iphone-17-pro-max"])
  func aBarOfReactionsCutsNoneOff(_ device: String) throws {
    let scene = "style: ios26\ndevice: \(device)\nsource: {view: {bubble: Hi}}\nreactions: true"
    let bar = try Studio.layout(scene).accessories[0].view
    #expect(bar.children.allSatisfy { bar.frame.contains($0.frame) })
  }

  @Test func noTailSticksOutFromUnderABarOfReactions() throws {
    let scene = """
      style: ios26
      output: {scale: 1}
      screen: {chat: {messages: [{sent: A}, {sent: B}, {received: C, id: c}, {sent: D, id: d}]}}
      source: d
      reactions: true
      """
    let covered = try frame(of: "c", in: scene)
    let tail = Point(covered.minX + 14, covered.maxY - 5)
    let page = Point(covered.minX + 34, covered.maxY - 4)

    let pixels = try Studio.draw(scene).pixels
    #expect(pixels.distance(at: tail, from: pixels.rgb(at: page)) <= 6)
  }
}
