import PlatterCore
import PlatterFiles
import Testing

/// The edits that add and change a scene's languages, callouts, submenus and pictures.
@Suite struct PartEditTests {
  private let twoLanguages = "variants: {locale: [en, de]}\n"

  private func translation(_ words: String) -> SceneEdit {
    .rename(.item(0) + ["title"], to: words, locale: "de")
  }

  // MARK: Languages

  @Test func aLanguageIsAddedBesideTheScenesOwn() throws {
    let text = try edited("locale: fr\nmenu: [A]\n", .addLanguage("de"), .addLanguage("ja"))
    #expect(text.contains("[fr, de, ja]"))
    #expect(!text.contains("locale: fr"))
  }

  @Test func typingInASecondLanguageKeepsTheFirst() throws {
    let text = try edited(twoLanguages + "menu: [Copy]", translation("Kopieren"))
    #expect(text == twoLanguages + "menu: [{en: Copy, de: Kopieren}]")
  }

  @Test func clearingATranslationKeepsTheOriginal() throws {
    let text = try edited(twoLanguages + "menu: [{en: Copy, de: Kopieren}]", translation(""))
    #expect(text == twoLanguages + "menu: [{en: Copy}]")
  }

  @Test func withStringTablesTheKeyIsRetyped() throws {
    let start = twoLanguages + "strings: App.xcstrings\n"
    #expect(try edited(start + "menu: [copy]", translation("cut")) == start + "menu: [cut]")
  }

  @Test func indonesianIsNotTakenForAnItemsID() throws {
    let edit = SceneEdit.rename(.item(0) + ["title"], to: "Salin", locale: "id")
    let text = try edited("variants: {locale: [en, id]}\nmenu: [Copy]", edit)
    #expect(text.hasSuffix("[{title: {en: Copy, id: Salin}}]"))
  }

  // MARK: Callouts

  @Test func aCalloutToOneOfTwoEqualTitlesGivesItAnID() throws {
    let text = try edited("menu: [A, A]\n", .addCallout(to: .part(.item(1))))
    #expect(text.contains("[A, {title: A, id: A-1}]"))
    #expect(text.contains("{target: A-1, number: 1}"))
  }

  @Test func calloutsGoOnCountingWithoutOneThatIsRemoved() throws {
    let callouts = "annotations: [{target: A, number: 1}, {target: menu, number: 2}]"
    let text = try edited("menu: [A]\n" + callouts, .remove(["annotations", 0]))
    #expect(text == "menu: [A]\nannotations: [{target: menu, number: 1}]")
  }

  @Test func numbersOfTheUsersOwnStay() throws {
    let callouts = "annotations: [{target: A, number: 4}, {target: menu, number: 5}]"
    #expect(try edited(callouts, .remove(["annotations", 0])).contains("number: 5"))
  }

  // MARK: Submenus

  @Test func anInnerItemMakesASubmenuAndOpensIt() throws {
    let text = try edited("menu: [Move]", .add(.innerItem, after: .item(0)))
    #expect(text == "menu: {items: [{title: Move, items: [New Item]}], open: Move}")
  }

  @Test func aDeeperSubmenuThatIsOpenStaysOpen() throws {
    let text = "menu: {open: B, items: [{title: A, items: [C, {title: B, items: [D]}]}]}"
    #expect(try edited(text, .reveal(.item(0, 0))) == text)
  }

  // MARK: Pictures

  @Test func aScreenshotOfTheOtherSystemBringsItsLook() throws {
    let text = try edited("style: ios18\n", .useScreenshot(["image": "a.png"], style: "macos26"))
    #expect(text.hasPrefix("style: macos26\n"))
  }

  @Test func aScreenshotOfTheSameSystemKeepsTheLook() throws {
    let text = try edited("style: ios18\n", .useScreenshot(["image": "a.png"], style: "ios26"))
    #expect(text.hasPrefix("style: ios18\n"))
  }

  @Test func aSecondHiddenAreaJoinsOneThatStandsAlone() throws {
    let edit = SceneEdit.append(JSON(Rect(5, 6, 7, 8)), to: ["redact"])
    let editor = try SceneEditor(edited("redact: [1, 2, 3, 4]", edit))

    let rects = editor.outline()["redactions"].elements.map { $0["rect"].text }
    #expect(rects == [#"["1", "2", "3", "4"]"#, #"["5", "6", "7", "8"]"#])
  }
}
