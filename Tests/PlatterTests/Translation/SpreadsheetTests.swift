import Foundation
import PlatterCore
import PlatterFiles
import Testing

struct SpreadsheetTests {
  private static let scene = """
    strings: copy.csv
    variants: {locale: [en, de]}
    menu: [share, move]
    """
  private static let titles = [["Share", "Move, then \"Pin\""], ["Teilen", "Später; ändern"]]

  private static func folder(_ text: String) -> SceneFolder { SceneFolder(["copy.csv": text]) }

  private static func title(of key: String, in locale: String, from text: String) throws -> String?
  {
    try folder(text).titles("strings: copy.csv\nlocale: '\(locale)'\nmenu: [\(key)]").first?.first
  }

  @Test(arguments: [
    // Excel, as CSV UTF-8.
    "\u{FEFF}key,en,de\r\nshare,Share,Teilen\r\nmove,\"Move, then \"\"Pin\"\"\",Später; ändern\r\n,,\r\n",
    // Excel, where the decimal mark is a comma.
    "Key;English;German\nshare;Share;Teilen\nmove;\"Move, then \"\"Pin\"\"\";\"Später; ändern\"",
    "sep=;\nkey;en;de\nshare;Share;Teilen\nmove;Move, then \"Pin\";\"Später; ändern\"",
    // Numbers, with the table's name above it, and no heading over the keys.
    "Table 1\n,en,de,\nshare,Share,Teilen,\nmove,\"Move, then \"\"Pin\"\"\",Später; ändern,\n",
    // Google Sheets, which quotes nothing in a TSV file.
    "key\ten\tde\r\nx\t\"5 inch\t\r\nshare\tShare\tTeilen\r\nmove\tMove, then \"Pin\"\tSpäter; ändern\r\ny\t5\"",
    // A team's own sheet: a title, numbered rows, notes, a heading between rows and stray spaces.
    "Copy, German\r\r,No,Notes,German (de),String ID,English\r,,Inbox\r,1,\"a\nb\",Teilen , share,Share\r"
      + ",2,,Später; ändern,move,\"Move, then \"\"Pin\"\"\"",
  ])
  func eachWayOfSavingGivesTheSameTitles(text: String) throws {
    #expect(try Self.folder(text).titles(Self.scene) == Self.titles)
  }

  @Test func excelsUnicodeTextIsRead() throws {
    var folder = SceneFolder()
    let text = "\u{FEFF}key\ten\tja\r\nshare\tShare\t共有\r\n"
    folder.files["copy.txt"] = Array(try #require(text.data(using: .utf16LittleEndian)))
    #expect(try folder.titles("strings: copy.txt\nlocale: ja\nmenu: [share]") == [["共有"]])
  }

  @Test(arguments: [
    ("pt_br", "pt-BR"), ("Portuguese (Brazil)", "pt-BR"), ("Brazilian Portuguese", "pt-BR"),
    ("Portuguese (BR)", "pt-BR"), ("Portuguese [pt-BR]", "pt-BR"), ("pt-BR - Portuguese", "pt-BR"),
    ("Traditional Chinese", "zh-TW"), ("Chinese (Traditional)", "zh-HK"), ("Hebrew", "he"),
    ("English (UK)", "en-GB"), ("Norwegian", "nb"), ("id", "id"), ("no", "nb"),
  ])
  func aHeadingIsATagOrAnEnglishName(heading: String, locale: String) throws {
    let text = "key,en,pt-PT,zh-Hans,\(heading)\nk,a,b,c,right"
    #expect(try Self.title(of: "k", in: locale, from: text) == "right")
  }

  @Test func withNoColumnOfKeysTheFirstLanguageHasThem() throws {
    #expect(try Self.title(of: "Share", in: "de", from: "English,German\nShare,Teilen") == "Teilen")
  }

  @Test func pluralsHaveXcodesKeys() throws {
    let text = "key,en\nn|==|plural.one,%lld photo\nn|==|plural.other,%lld photos"
    #expect(try Self.title(of: "{key: n, arguments: [1]}", in: "en", from: text) == "1 photo")
    #expect(try Self.title(of: "{key: n, arguments: [2]}", in: "en", from: text) == "2 photos")
  }

  @Test(arguments: [
    ("key,en,Deutsch\nshare,Share,Teilen", "no language is known for 'Deutsch' in C1"),
    ("key,en,German\nshare,Share,", "add it to the column 'German' of 'copy.csv'"),
  ])
  func aMissingTranslationSaysWhereItBelongs(text: String, hint: String) throws {
    let file = try Self.folder(text).file("strings: copy.csv\nlocale: de\nmenu: [share]")
    let warning = try #require(try file.variants[0].scene().warnings.first)
    #expect(warning.hint?.contains(hint) == true)
  }

  @Test(arguments: [
    ("key,en,de\nshare,Share,A\n\nshare,Share,B", "two texts, in cells C2 and C4", "4:13"),
    ("key,en,de\nshare,Share, now,Teilen", "cell D2 lies beyond", "2:18"),
    ("key,en,de\nshare,#NAME?,Teilen", "cell B2 holds the error #NAME?", "2:7"),
    ("key,en,de\n\"a\nb\",c\nshare,\"Share,Teilen", "opens cell B3 is not closed", "4:7"),
    ("key,en,de\nshare,Share,?? ???", "cell C2 has only question marks", "2:13"),
    ("key,de,German\nshare,A,B", "cells B1 and C1 both head a column for de", "1:8"),
    ("Screen,Token,en\nInbox,share,Share", "the keys could be under A1 or B1", "1:1"),
    ("share,Share,Teilen", "no row at the top of the spreadsheet names a language", "1:1"),
  ])
  func whatIsAmbiguousIsRefusedWithItsCell(text: String, cause: String, place: String) throws {
    let error = try #require(Self.folder(text).errors(Self.scene).first)
    #expect(error.message.contains(cause))
    #expect(error.position?.label == "copy.csv:" + place)
  }

  @Test func aMistakeInAnotherKeyDoesNoHarm() throws {
    let text = "key,en\nother,#REF!\nother,B,C\nshare,Share\nshare,Share"
    #expect(try Self.title(of: "share", in: "en", from: text) == "Share")
  }

  @Test func aLegacyEncodingIsRefusedWithExcelsCure() throws {
    var folder = SceneFolder()
    let umlautInWindows1252: UInt8 = 0xE4
    folder.files["copy.csv"] = Array("key,de\nshare,Sp".utf8) + [umlautInWindows1252]
    #expect(folder.errors(Self.scene).first?.hint?.contains("'CSV UTF-8'") == true)
  }

  @Test func aFolderWithTheAppsOwnTablesIsNotSearchedForSpreadsheets() throws {
    let folder = SceneFolder([
      "App/en.lproj/Localizable.strings": "share = Own;", "App/Colors.csv": "red,1,0,0",
      "Copy/Menus.csv": "key,en\nshare,Exported",
    ])
    #expect(try folder.titles("strings: App\nmenu: [share]") == [["Own"]])
    #expect(try folder.titles("strings: Copy\nmenu: [share]") == [["Exported"]])
  }

  @Test func anyTextSurvivesQuoting() throws {
    let pieces = ["a", "é", "\"", "\"\"", ",", ";", "\n", " b"]
    for seed in 0..<100 {
      var random = SeededRandom(seed: seed)
      let middle = (0..<random.integer(0...6)).map { _ in random.pick(pieces) }.joined()
      let text = random.pick(["\"", "x"]) + middle + random.pick(["\"", "x"])

      let separator = random.pick([",", ";", "\t"])
      let cell = "\"" + text.replacing("\"", with: "\"\"") + "\""
      let file = "key\(separator)en\nk\(separator)\(cell)\n"
      #expect(try Self.title(of: "k", in: "en", from: file) == text, "seed \(seed)")
    }
  }
}
