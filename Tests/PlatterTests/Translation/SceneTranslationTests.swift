import PlatterCore
import PlatterFiles
import PlatterScene
import Testing

struct SceneTranslationTests {
  let folder = SceneSamples.folder

  private func title(_ entry: String, _ locale: String = "en", more: String = "") throws -> String {
    try folder.titles("strings: L.xcstrings\nlocale: \(locale)\nmenu: [\(entry)]\n" + more)[0][0]
  }

  private func warnings(_ text: String) throws -> [String] {
    try folder.file(text).variants[0].scene().warnings.map(\.message)
  }

  @Test func tablesOverTheLimitAreRefusedUnread() throws {
    let app = try Workspace(["m.yaml": "strings: en.lproj\nmenu: [Copy]"])
    let run = try app.run(
      "mkdir en.lproj; for n in 1 2 3 4 5; do truncate -s 30M en.lproj/$n.strings; done; platter layout m.yaml"
    )
    #expect(run.code == 2, "\(run.errors)")
    #expect(run.errors.contains("over the limit of 128 MB"), "\(run.errors)")
  }

  @Test(arguments: [
    ("en", "Copy"), ("en-GB", "Copy"), ("de", "Kopieren"), ("de-AT", "Kopieren"),
    ("de-CH", "Kopiere"),
    ("zh", "拷贝"), ("zh-TW", "拷貝"), ("zh-Hans-HK", "拷贝"), ("no", "Kopier"), ("fr", "Copy"),
  ]) func localesFallBack(locale: String, expected: String) throws {
    #expect(try title("Copy", locale) == expected)
  }

  @Test(arguments: [
    ("en", 0, "No photos"), ("en", 1, "1 photo"), ("en", 21, "21 photos"), ("ru", 21, "21 снимок"),
    ("ru", 3, "3 снимка"), ("ru", 12, "12 снимков"), ("ru", 0, "0 снимков"), ("ja", 1, "1 photo"),
  ]) func plurals(locale: String, count: Int, expected: String) throws {
    #expect(try title("{key: '%lld photos', arguments: [\(count)]}", locale) == expected)
  }

  /// The first letter of the CLDR category of 1, 2, 3, 5, 11, 21, 22 and 101; `x` is `other`.
  @Test(arguments: [
    ("de", "oxxxxxxx"), ("ja", "xxxxxxxx"), ("pl", "offmmmfm"), ("uk", "offmmofo"),
    ("hr", "offxxofo"), ("cs", "offxxxxx"), ("sl", "otfxxxxo"), ("ro", "offffxxf"),
    ("lt", "offfxofo"), ("he", "otxxxxxx"), ("ar", "otffmmmx"), ("mt", "otffmxxx"),
  ]) func pluralCategories(locale: String, letters: String) throws {
    let forms = ["one": "o", "two": "t", "few": "f", "many": "m", "other": "x"]
      .map { "<key>\($0)</key><string>\($1)</string>" }.joined()
    let entry =
      "<key>NSStringLocalizedFormatKey</key><string>%#@v@</string><key>v</key><dict>\(forms)</dict>"
    let path = "\(locale).lproj/P.stringsdict"
    let folder = SceneFolder([path: "<dict><key>n</key><dict>\(entry)</dict></dict>"])
    let items = [1, 2, 3, 5, 11, 21, 22, 101].map { "\n- {key: n, arguments: [\($0)]}" }.joined()
    #expect(
      try folder.titles("strings: \(path)\nlocale: \(locale)\nmenu:" + items)[0].joined() == letters
    )
  }

  @Test func substitutionsAndDevices() throws {
    #expect(try title("{key: mixed, arguments: [1, Trash]}") == "Move 1 file to Trash")
    #expect(try title("{key: mixed, arguments: [2, '%@']}") == "Move 2 files to %@")
    #expect(try title("Open") == "Tap")
    #expect(try title("Open", more: "style: macos15") == "Click")
  }

  @Test func formats() throws {
    #expect(
      try title("{key: '%2$@ %1$03d %3$.2f 5%% 100% sure', arguments: [7, x, 1.5]}")
        == "x 007 1.50 5% 100% sure")
    #expect(try title("'%@ at 100%'") == "%@ at 100%")
  }

  @Test func onlyMenuTextWarns() throws {
    let text =
      "strings: L.xcstrings\nscreen: {text: Other}\nmenu: [Copy, Brand, menu.pin, New]\nlocale: "
    #expect(try warnings(text + "en").isEmpty)
    #expect(
      try warnings(text + "de") == [
        "'menu.pin' has no translation for de", "'New' has no translation for de",
      ])
    #expect(try warnings(text + "de\nallow: [missing-translation]").isEmpty)
    #expect(try folder.titles(text + "de") == [["Kopieren", "Brand", "Pin", "New"]])
  }

  @Test func everyTextIsLookedUp() throws {
    let scene = try folder.scene(
      """
      strings: L.xcstrings
      locale: de
      screen: {chat: {title: Copy, messages: [sent: Share]}}
      menu: [Copy]
      annotations: [{target: Copy, text: Copy}]
      """)
    guard case .chat(let chat) = scene.screen?.kind else { throw Failure("no chat") }
    #expect(chat.title == "Kopieren")
    #expect(chat.messages[0].text.string == "Freigeben")
    #expect(chat.placeholder == "Nachricht")
    #expect(scene.annotations[0].text == "Kopieren")
    #expect(SceneFolder.items(scene.menu.entries)[0].writtenTitle == "Copy")
    #expect(scene.annotations[0].target.value == .named("Copy"))
    #expect(scene.actionTitles == [.copy: "Kopieren", .share: "Freigeben"])
  }

  @Test func languageFolders() throws {
    var folder = folder
    let utf16 = ("\u{FEFF}" + SceneSamples.germanStrings).utf16
    folder.files["de.lproj/L.strings"] = utf16.flatMap { [UInt8($0 & 255), UInt8($0 >> 8)] }
    let text = """
      strings: en.lproj/L.strings
      variants: {locale: [en, de-AT]}
      menu: [copy.title, Only, Say "hi", {key: bare, arguments: [a, b]}]
      """
    let expected = [
      ["Copy", "Only English", "Say \"hi\"", "bare"],
      ["Kopieren", "Only English", "Sag \"hallo\"\nü", "b vor a"],
    ]
    #expect(try folder.titles(text) == expected)
    #expect(try folder.file(text).variants.map { try $0.scene().warnings.count } == [0, 1])
  }

  @Test(arguments: [(21, "21 файл"), (3, "<3> файла"), (5, "5 файлов")])
  func aStringsdictComesBeforeItsStrings(count: Int, files: String) throws {
    var folder = folder
    folder.files["ru.lproj/L.strings"] = Array("move = x; Cut = \"Вырезать\";".utf8)
    let menu = "menu: [{key: move, arguments: [A, \(count)]}, Only, copy.title, Cut]"
    #expect(
      try folder.titles("strings: en.lproj/L.strings\nlocale: ru\n" + menu) == [
        [files + " & A…", "Касание", "Скопировать", "Вырезать"]
      ])
  }

  @Test func aChangedCatalogIsReadAgain() throws {
    for word in ["Eins", "Zwei"] {
      let folder = SceneFolder(["de.lproj/changing.strings": "a = \(word);"])
      #expect(try folder.titles("strings: de.lproj/changing.strings\nmenu: [a]") == [[word]])
    }
  }

  @Test func textByLanguage() throws {
    let text =
      "menu: [{de: Kopieren, en: Copy}, {title: {en: Cut, id: Potong}}]\nvariants: {locale: [de-AT, id]}"
    #expect(try folder.titles(text) == [["Kopieren", "Cut"], ["Copy", "Potong"]])
    #expect(try warnings(text) == ["'Cut' has no translation for de-AT"])
    #expect(SceneFolder.items(try folder.scene(text).menu.entries).map(\.name) == ["Copy", "Cut"])
    let rich = "locale: de\nscreen: {text: {en: [a, {text: b, id: x}], de: [{text: c, id: x}, d]}}"
    guard case .text(let spans) = try folder.scene(rich).screen?.kind else {
      throw Failure("no text")
    }
    #expect(spans.string == "cd")
    #expect(spans.spans[0].id == "x")
  }

  @Test func pseudoLocales() throws {
    #expect(try title("menu.pin", "en-XA") == "[Pîñ one]")
    let scenes = try folder.scenes(
      "menu: [Add to Reading List, '42']\nvariants: {locale: [en-xa, ar-xb]}")
    let titles = scenes.map { SceneFolder.items($0.menu.entries).map(\.title) }
    #expect(titles[0] == ["[Åðð ţö Ŕéåðîñĝ Ļîšţ one two]", "42"])
    #expect(titles[1][0].unicodeScalars.count { $0 == "\u{202E}" } == 4)
    #expect(scenes.map(\.isRightToLeft) == [false, true])
    #expect(scenes[0].actionTitles[.cut] == "[Çûţ one]")
  }

  @Test(arguments: [
    ("a.xcstrings", "{\"strings\": {}}", "a.xcstrings:1:1: error: this is not a string catalog"),
    ("a.xcstrings", "{\n\"a\" 1}", "a.xcstrings:2:5: error: expected ':', not '1'"),
    (
      "a.xcstrings", #"{"strings": {}, "sourceLanguage": "English"}"#,
      "a.xcstrings:1:35: error: 'English' is not a language tag"
    ),
    ("en.lproj/a.strings", "a = b\nc = d;", "en.lproj/a.strings:2:1: error: missing ';'"),
    (
      "en.lproj/a.strings", "a = \"b;", "en.lproj/a.strings:1:1: error: unterminated quoted string"
    ),
    (
      "en.lproj/a.strings", "bplist00",
      "s.yaml:1:10: error: 'a.strings' is a damaged binary property list"
    ),
    (
      "en.lproj/a.stringsdict", "<dict>\n<key>a & b</key>",
      "en.lproj/a.stringsdict:2:9: error: this is not valid XML: not well-formed (invalid token)"
    ),
    (
      "en.lproj/a.stringsdict", "<dict>\n<key>a</key><strong/></dict>",
      "en.lproj/a.stringsdict:2:1: error: unknown tag <strong>"
    ),
    ("en.lproj/a.strings", "a = b;\n\n c d;", "en.lproj/a.strings:3:2: error: expected ';' or '='"),
    (
      "en.lproj/a.strings", "// b\n  “c” = “d”;\ne = f;",
      "en.lproj/a.strings:2:3: error: expected a key in double quotes"
    ),
    (
      "en.lproj/a.stringsdict", String(repeating: "<dict><key/>", count: 65),
      "en.lproj/a.stringsdict:1:769: error: the file is over the limit of 64 levels"
    ),
    ("a.strings", "", "s.yaml:1:10: error: a .strings file must be in a language's folder"),
    (
      "a.po", "",
      "s.yaml:1:10: error: 'a.po' is not an .xcstrings, .strings, .csv, .tsv or .xliff file"
    ),
  ]) func badCatalogs(path: String, content: String, heading: String) {
    let errors = SceneFolder([path: content]).errors("strings: " + path)
    #expect(errors.map { String($0.text.prefix { $0 != "\n" }) } == [heading])
  }
}
