import PlatterCore
import PlatterFiles
import Testing

@Suite struct InspectorTests {
  private func fields(of text: String, at path: ValuePath) throws -> [JSON] {
    try SceneEditor(text).field(at: path)["fields"].elements
  }

  private func field(_ name: String, of text: String, at path: ValuePath) throws -> JSON {
    try #require(try fields(of: text, at: path).first { $0["name"].asString == name })
  }

  @Test(arguments: [
    ("title", "words"), ("icon", "icon"), ("iconColor", "color"), ("state", "choice"),
    ("disabled", "flag"), ("shortcut", "typed"), ("if", "list"),
  ])
  func anItemsKeyGetsTheControlThatSuitsItsShape(name: String, control: String) throws {
    #expect(try field(name, of: "menu: [Copy]", at: .item(0))["control"].asString == control)
  }

  @Test func aViewShowsOnlyTheKeysOfItsKind() throws {
    let names = try fields(of: "preview: {text: Hi}", at: ["preview"]).map { $0["name"].asString }

    #expect(names.contains("font"))
    #expect(!names.contains("image"))
    #expect(!names.contains("spacing"))
  }

  @Test(arguments: [
    ("style", "ios26.4", "iOS 26.4", "iOS"),
    ("device", "iphone-17-pro", "iPhone 17 Pro", "iPhone"),
    ("device", "ipad-mini", "iPad mini", "iPad"),
  ])
  func aPickerShowsNamesInGroups(key: String, value: String, label: String, group: String) throws {
    let options = try field(key, of: "menu: [A]", at: [])["options"].elements
    let option = try #require(options.first { $0["value"].asString == value })

    #expect(option["label"].asString == label)
    #expect(option["group"].asString == group)
  }

  @Test func aBarsButtonsAreAListAndEachCanBePressed() throws {
    let text = "screen: {box: [], navigationBar: {trailing: [{icon: plus}, Done]}}"
    let buttons: ValuePath = ["screen", "navigationBar", "trailing"]

    #expect(try SceneEditor(text).field(at: buttons)["entries"].elements.count == 2)
    #expect(try SceneEditor(text).pressableParts == [buttons + [0], buttons + [1]])
  }

  @Test func aDefaultComesFromTheKeysDescription() throws {
    #expect(try field("tail", of: "reactions: true", at: ["reactions"])["isOn"].isTrue)
    #expect(try field("side", of: "menu: [A]", at: ["menu"])["usual"].asString == "auto")
  }

  @Test func aTextHasAFieldForEachLanguage() throws {
    let text = "{variants: {locale: [en, de]}, menu: [Copy]}"
    let wordings = try field("title", of: text, at: .item(0))["wordings"].elements

    #expect(wordings.map { $0["words"].asString } == ["Copy", ""])
    #expect(wordings.map { $0["standIn"].asString } == ["", "Copy"])
  }

  /// A key that is added later is covered too, since the fields come from the keys' descriptions.
  @Test(
    arguments: [
      [], ["menu"], .item(0), ["screen"], ["preview"], ["accessories", 0], ["reactions"],
    ] as [ValuePath])
  func eachFormThatIsOfferedCanBeRead(path: ValuePath) throws {
    let text = """
      screen: {list: {rows: [A]}}
      preview: {box: []}
      menu: [A]
      reactions: true
      accessories: [{view: {icon: star}}]
      """

    // The page writes a form's value only for a key that holds others, or that has several forms.
    let offered = try ([SceneEditor(text).field(at: path)] + fields(of: text, at: path)).filter {
      $0["forms"].elements.count > 1 || ["group", "list"].contains($0["control"].asString ?? "")
    }
    for field in offered where !field["path"].elements.isEmpty {
      for form in field["forms"].elements where !form["value"].text.contains("null") {
        let changed = try edited(text, .set(ValuePath(outlined: field["path"]), to: form["value"]))
        #expect(throws: Never.self, "\(field["path"].text) as \(form["value"].text)") {
          try SceneFile(bytes: Array(changed.utf8), path: "s.yaml").variants.first?.scene()
        }
      }
    }
  }
}
