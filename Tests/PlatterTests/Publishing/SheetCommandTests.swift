import Foundation
import PlatterCore
import PlatterGraphics
import Testing

@Suite struct SheetCommandTests {
  private static let deck = """
    device: {size: [300, 240], scale: 1}
    presentation: pointer
    source: {point: [20, 20]}
    menu: ['<b>&"]]></script>']
    name: '<i>&"]]>'
    screen: {light: '#ff0000', dark: '#0000ff'}
    variants: {appearance: [light, dark], locale: [en, de, fr]}
    """

  private static let lightScreen: UInt32 = 0xffff_0000
  private static let darkScreen: UInt32 = 0xff00_00ff

  /// How many pictures of a colour stand side by side, and then how many above one another.
  private static func grid(of color: UInt32, in pixels: Bitmap) -> [Int] {
    let step = 4
    var columns = IndexSet()
    var rows = IndexSet()
    for y in stride(from: 0, to: pixels.height, by: step) {
      for x in stride(from: 0, to: pixels.width, by: step) where pixels[x, y] == color {
        columns.insert(x / step)
        rows.insert(y / step)
      }
    }
    return [columns.rangeView.count, rows.rangeView.count]
  }

  @Test(arguments: [("locale", [3, 1]), ("appearance", [1, 3])])
  func anAxisMakesTheColumns(axis: String, grid: [Int]) throws {
    let folder = try Workspace(["deck.yaml": Self.deck])
    #expect(try folder.run("platter sheet deck.yaml --columns \(axis) -o s.png").lines == ["s.png"])

    let pixels = try ImageDecoder.decode(Array(folder.data("s.png")))
    #expect(Self.grid(of: Self.lightScreen, in: pixels) == grid)
    #expect(Self.grid(of: Self.darkScreen, in: pixels) == grid)
  }

  @Test(.enabled(if: Workspace.has("rsvg-convert") && Workspace.has("pdftotext")))
  func vectorSheetsHoldThePicturesAndKeepTextAsText() throws {
    let folder = try Workspace(["deck.yaml": Self.deck])
    try folder.run("platter sheet deck.yaml --columns locale -o s.pdf")
    let text = try folder.run("pdftotext s.pdf -").output
    #expect(text.contains("Dark, French"))
    #expect(text.contains("</script>"))

    try folder.run("platter sheet deck.yaml --columns locale -o s.svg")
    let pixels = try ImageDecoder.decode(Array(folder.run("rsvg-convert s.svg").bytes))
    #expect(Self.grid(of: Self.darkScreen, in: pixels) == [3, 1])
    #expect(try !folder.text("s.svg").contains("</script>"))
  }

  @Test(.enabled(if: Workspace.has("pdftohtml"))) func aPDFHasPagesBookmarksAndWords() throws {
    let folder = try Workspace([
      "s/a.yaml":
        "note: Needs review\nmenu: [A]\nvariants: {style: [ios18], device: [iphone-se], textSize: [ax1], locale: [en, de, pt-BR, ja, fr, it, ar, en-XA]}",
      "s/b.yaml": "note: Stands alone\nmenu: [B]",
    ])
    let result = try folder.run(
      """
      platter sheet s --scale 0.25 --title 'Spring Deck' -o s.pdf
      pdfinfo s.pdf
      pdftotext -raw s.pdf - | tr '\\n' ' '
      pdftohtml -xml -i -stdout s.pdf | grep '<item'
      """)
    let expected = [
      "(A4)", "Title:           Spring Deck", "Spring Deck 3 of 3", "Needs review", "Stands alone",
      "iOS 18, iPhone SE, AX1 Text, Portuguese (Brazil)", "Accented Pseudo-Locale",
      #"<item page="1">a</item>"#, #"<item page="3">b</item>"#,
    ]
    for part in expected { #expect(result.output.contains(part), "\(part)") }
  }

  @Test func aSheetTooWideForAPictureIsScaledDown() throws {
    let folder = try Workspace([
      "a.yaml": "device: {size: [9000, 30], scale: 1}\nmenu: []\npresentation: pointer"
    ])
    let result = try folder.run(
      "platter sheet a.yaml --locale en,de,fr,it --columns locale -o s.png")
    #expect(result.code == 0)
    #expect(result.errors.contains("drawn at a scale of 0.9"))

    // A PNG's header gives its width in these four bytes, the highest first.
    let width = try folder.data("s.png")[16..<20].reduce(0) { number, byte in
      number << 8 | Int(byte)
    }
    #expect((32_000...Limits.pixelsPerSide).contains(width))
  }

  @Test func aBadSceneDoesNotStopTheRestAndWarningsAreShown() throws {
    let folder = try Workspace([
      "s/bad.yaml": "mneu: []", "s/good.yaml": "menu: [{title: A, icon: no.such.icon}]",
    ])
    let result = try folder.run("platter sheet s --scale 0.25 -o s.html")
    #expect(result.code == 2)
    #expect(result.errors.contains("1 failed: s/bad.yaml"))
    #expect(try folder.text("s.html").contains("<figcaption><p>unknown icon</p>"))
  }

  @Test(arguments: [
    ("-o s.jpg", "is not a .png, .svg, .pdf or .html file"),
    ("-o s.png --columns device", "no scene has variants of 'device'"),
  ])
  func badUsageWritesNothing(flags: String, cause: String) throws {
    let folder = try Workspace(["deck.yaml": Self.deck])
    let result = try folder.run("platter sheet deck.yaml \(flags)")
    #expect(result.code == 2)
    #expect(result.errors.contains(cause))
    #expect(folder.files() == ["deck.yaml"])
  }
}
