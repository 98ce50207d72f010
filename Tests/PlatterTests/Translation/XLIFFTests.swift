import PlatterCore
import PlatterFiles
import Testing

struct XLIFFTests {
  /// A file of version 1.2, with a `<file>` for each table.
  private static func xliff(to language: String, _ tables: KeyValuePairs<String, String>) -> String
  {
    let files = tables.map { original, units in
      """
      <file original="\(original)" source-language="en" target-language="\(language)">
      <body>\(units)</body></file>
      """
    }
    return #"<xliff xmlns="urn:oasis:names:tc:xliff:document:1.2">\#(files.joined())</xliff>"#
  }

  private static func unit(_ id: String, _ source: String, _ target: String? = nil) -> String {
    let translation = target.map { "<target>\($0)</target>" } ?? ""
    return #"<trans-unit id="\#(id)"><source>\#(source)</source>\#(translation)</trans-unit>"#
  }

  private static func germanTitles(of menu: String, in file: String) throws -> [String] {
    try SceneFolder(["de.xlf": file]).titles("strings: de.xlf\nlocale: de\nmenu: \(menu)")[0]
  }

  @Test func xcodesExportGivesTablesPluralsAndDevices() throws {
    let catalog = [
      Self.unit("share", "Share", "Teilen"),
      Self.unit("%lld files|==|plural.one", "%lld file", "%lld Datei"),
      Self.unit("%lld files|==|plural.other", "%lld files", "%lld Dateien"),
      Self.unit("tap|==|device.mac", "Click", "Klicken"),
      Self.unit("tap|==|device.other", "Tap", "Tippen"),
      Self.unit("move", "Move %1$#@n@", "%1$#@n@ bewegen"),
      Self.unit("move|==|substitutions.n.plural.other", "%1$lld notes", "%1$lld Notizen"),
    ]
    let dictionary = [
      Self.unit("/a/b:dict/NSStringLocalizedFormatKey:dict/:string", "%#@n@"),
      Self.unit("/a/b:dict/n:dict/one:dict/:string", "%d day", "%d Tag"),
      Self.unit("/a/b:dict/n:dict/other:dict/:string", "%d days", "%d Tage"),
    ]
    let file = Self.xliff(
      to: "de",
      [
        "App/en.lproj/Alerts.strings": Self.unit("share", "Send", "Senden"),
        "App/Localizable.xcstrings": catalog.joined(),
        "App/en.lproj/Localizable.stringsdict": dictionary.joined(),
      ])
    let folder = SceneFolder([
      "Export/de.xcloc/Localized Contents/de.xliff": file,
      "Export/de.xcloc/Source Contents/App/en.lproj/Localizable.strings": "share = Share;",
    ])
    let rest = """
      variants: {locale: [en, de]}
      menu: [share, {key: share, table: Alerts}, tap, {key: "%lld files", arguments: [1]},
        {key: move, arguments: [3]}, {key: a/b, arguments: [2]}]
      """
    let expected = [
      ["Share", "Send", "Tap", "1 file", "Move 3 notes", "2 days"],
      ["Teilen", "Senden", "Tippen", "1 Datei", "3 Notizen bewegen", "2 Tage"],
    ]
    #expect(try folder.titles("strings: Export\n" + rest) == expected)
    #expect(try folder.titles("strings: Export/de.xcloc\n" + rest) == expected)
  }

  @Test func aServicesKeysAndPlaceholdersAreRead() throws {
    let units = """
      <group><trans-unit id="7" resname="send">
        <source>Send <x id="a"/> to <x id="b"/></source>
        <target>
          An <x id="b"/> <bpt id="1">&lt;b&gt;</bpt><g id="2">senden</g>: <x id="a"/>
        </target>
        <alt-trans><target>Falsch</target></alt-trans>
      </trans-unit></group>
      \(Self.unit("8", "Pin", "<![CDATA[Anheften & ]]><ph id='1'>%d</ph>"))
      """
    let menu = "[{key: send, arguments: [A, B]}, {key: Pin, arguments: [2]}]"
    let titles = try Self.germanTitles(of: menu, in: Self.xliff(to: "de", ["app": units]))
    #expect(titles == ["An B senden: A", "Anheften & 2"])
  }

  @Test func version2JoinsSegmentsAndRestoresPlaceholders() throws {
    let file = """
      <xliff xmlns="urn:oasis:names:tc:xliff:document:2.0" version="2.0" srcLang="en" trgLang="de">
      <file id="f"><unit id="u1" name="ask">
        <originalData><data id="d">%lld</data></originalData>
        <segment><source>Sure?</source><target>Sicher?</target></segment>
        <ignorable><source> </source></ignorable>
        <segment><source>Delete <ph id="1" dataRef="d"/></source>
          <target><ph id="1" dataRef="d"/> <pc id="2">löschen</pc></target></segment>
      </unit></file></xliff>
      """
    #expect(
      try Self.germanTitles(of: "[{key: ask, arguments: [4]}]", in: file) == ["Sicher? 4 löschen"])
  }

  @Test func theNearestRegionWinsWhateverTheOrderOfTheFiles() throws {
    var folder = SceneFolder()
    for language in ["pt-BR", "pt-PT", "en-GB"] {
      let file = Self.xliff(to: language, [language + ".json": Self.unit("k", "source", language)])
      folder.files[language + ".xliff"] = Array(file.utf8)
    }
    let scene = """
      strings: [pt-BR.xliff, pt-PT.xliff, en-GB.xliff]
      variants: {locale: [pt-BR, pt-AO, en, en-AU]}
      menu: [k]
      """
    #expect(try folder.titles(scene) == [["pt-BR"], ["pt-PT"], ["source"], ["en-GB"]])
  }

  @Test(arguments: [
    (#"<trans-unit id="k"><source>A</source></trans-unit>"#, true),
    (
      #"<trans-unit id="k"><source>A</source><target state="needs-translation">A</target></trans-unit>"#,
      true
    ),
    (#"<trans-unit id="k"><source>A</source><target state="final">A</target></trans-unit>"#, false),
    (#"<group translate="no"><trans-unit id="k"><source>A</source></trans-unit></group>"#, false),
  ])
  func anUntranslatedTextWarns(units: String, warns: Bool) throws {
    let folder = SceneFolder(["de.xlf": Self.xliff(to: "de", ["app": units])])
    let resolved = try folder.file("strings: de.xlf\nlocale: de\nmenu: [k]").variants[0].scene()
    #expect(resolved.warnings.map(\.rule) == (warns ? ["missing-translation"] : []))
  }

  @Test(arguments: [
    ("<xliff>\n<file></xliff>", "not valid XML: mismatched tag", 2),
    ("<resources/>", "not an XLIFF file", 1),
    (
      "<xliff>\n<file source-language='en'>\(unit("k", "A", "B"))</file></xliff>",
      "target language", 2
    ),
    (xliff(to: "de", ["a": unit("k", "A") + "\n" + unit("k", "B")]), "another text on line 2", 3),
  ])
  func aBadFileIsRefusedWithItsLine(file: String, cause: String, line: Int) throws {
    let error = try #require(SceneFolder(["a.xlf": file]).errors("strings: a.xlf\nmenu: [k]").first)
    #expect(error.message.contains(cause))
    #expect(error.position?.line == line)
  }
}
