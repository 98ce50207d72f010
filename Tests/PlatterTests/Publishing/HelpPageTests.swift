import Foundation
import PlatterCore
import PlatterGraphics
import Testing

/// Pages that name scene files, and what a published page shows.
struct HelpPageTests {
  private static let small = "output: {crop: menu, background: transparent, scale: 1}\n"

  private static func altTexts(in page: String) -> [String] {
    page.matches(of: /alt="(?<text>[^"]*)"/).map { String($0.text) }
  }

  // MARK: Comments

  @Test func aCommentDrawsItsFileAndFollowsIt() throws {
    let folder = try Workspace([
      "d/a.md": "1. Touch it.\n   <!-- platter: my scenes/share.yaml -->\n2. Let go.\n",
      "d/my scenes/share.yaml": Self.small + "menu: [Share]",
    ])
    #expect(try folder.run("platter docs d/a.md && platter docs d/a.md --check").code == 0)
    #expect(folder.visibleFiles(in: "d/a.assets") == ["share-dark.png", "share-light.png"])
    #expect(try folder.text("d/a.md").contains("share.yaml -->\n\n   <picture>"))

    try folder.write(Self.small + "menu: [Send]", to: "d/my scenes/share.yaml")
    #expect(try folder.run("platter docs d/a.md --check").code == 1)

    try folder.run("platter docs d/a.md")
    let altTexts = Self.altTexts(in: try folder.text("d/a.md"))
    #expect(altTexts == ["A context menu with the items: Send."])
  }

  @Test func aCommentChoosesItsSceneAndItsLanguage() throws {
    let second = "name: Step two\nvariants: {locale: [en, de]}\nmenu: [{en: Move, de: Bewegen}]"
    let comment = "{/* platter: steps.yaml name=step-two locale=de */}\n"
    let folder = try Workspace([
      "a.mdx": comment + "\nOnce more:\n\n" + comment,
      "steps.yaml": "menu: [A]\n---\n" + Self.small + second,
    ])
    #expect(try folder.run("platter docs a.mdx").code == 0)
    #expect(Self.altTexts(in: try folder.text("a.mdx")) == ["Bewegen.", "Bewegen."])
    #expect(folder.visibleFiles(in: "a.assets").count == 2)
  }

  @Test(arguments: [
    ("<!-- platter: gone.yaml -->", "a.md:1:1: error: there is no scene file 'gone.yaml'"),
    ("<!-- platter: s.yaml lang=de -->", "a.md:1:1: error: 'lang=de' is not a setting"),
    ("<!-- platter: s.yaml name=t -->", "a.md:1:1: error: 's.yaml' has no scene named 't'"),
    ("<!-- platter: bad.yaml -->", "bad.yaml:1:1: error: unknown key 'mneu'"),
    ("<!-- platter: s -->", "a.md:1:1: note: this 'platter' comment is not drawn"),
    ("- <!-- platter: s.yaml -->", "a.md:1:1: note: this 'platter' comment is not drawn"),
    ("Text\n\n    <!-- platter: s.yaml -->", "a.md:3:5: note: this 'platter' comment is not drawn"),
  ])
  func aCommentThatCannotBeDrawnSaysWhy(page: String, message: String) throws {
    let folder = try Workspace(["a.md": page, "s.yaml": "menu: [A]", "bad.yaml": "mneu: [A]"])
    #expect(try folder.run("platter docs a.md").errors.contains(message))
    #expect(try folder.text("a.md") == page)
  }

  @Test func aCommentInAFenceIsAnExample() throws {
    let folder = try Workspace(["a.md": "```markdown\n<!-- platter: gone.yaml -->\n```\n"])
    #expect(try folder.run("platter docs a.md").errors.isEmpty)
  }

  // MARK: Appearances

  @Test(arguments: [
    ("appearance: light", ["light"]),
    ("extends: _dark.yaml", ["dark"]),
    ("variants: {appearance: [dark]}", ["dark"]),
    ("appearance: auto\nscreen: {image: dark.png}", ["dark"]),
    ("appearance: auto\nscreen: {image: '{appearance}.png'}", ["dark", "light"]),
    ("screen: {image: light.png}", ["light"]),
    ("screen: {image: dark.png}", ["dark"]),
    ("screen: {image: {light: light.png, dark: dark.png}}", ["dark", "light"]),
    ("screen: {image: light.png}\nvariants: {appearance: [light, dark]}", ["dark", "light"]),
  ])
  func aSceneGetsOnlyTheAppearancesThatItHas(keys: String, appearances: [String]) throws {
    let device = "device: {size: [300, 400], scale: 1}\n"
    let folder = try Workspace([
      "a.md": "<!-- platter: s.yaml -->\n",
      "s.yaml": Self.small + device + "menu: [A]\n" + keys,
      "_dark.yaml": "appearance: dark",
      "shot.yaml": device + "screen: {list: {rows: [{title: One}, {title: Two}]}}",
    ])
    let result = try folder.run(
      """
      platter render shot.yaml -o light.png && platter render shot.yaml --appearance dark -o dark.png &&
      platter docs a.md && platter docs a.md --check
      """)
    #expect(result.code == 0, "\(result.errors)")
    #expect(folder.visibleFiles(in: "a.assets") == appearances.map { "s-\($0).png" })
    #expect(try folder.text("a.md").contains("<source") == (appearances.count == 2))
  }

  // MARK: Alt text

  @Test func altTextInAnotherLanguageHasOnlyThePicturesWords() throws {
    let scene = """
      strings: copy.csv
      locale: de
      menu: {title: mail, items: [{title: pin, state: on}, {title: more, items: [A]}]}
      annotations: [{target: more, number: 1}, {target: menu, number: 2}]
      """
    let folder = try Workspace([
      "a.md": "<!-- platter: s.yaml appearance=light -->\n",
      "s.yaml": Self.small + scene,
      "copy.csv": "key,de\nmail,Post\npin,Anheften\nmore,Mehr",
    ])
    try folder.run("platter docs a.md")
    #expect(Self.altTexts(in: try folder.text("a.md")) == ["Post: ✓ Anheften, Mehr. 1: Mehr."])
  }

  // MARK: MkDocs

  @Test(arguments: [
    ("site_name: A", "docs/how/a.md", true),
    ("site_name: A", "README.md", false),
    ("docs_dir: 'my pages/'  # here", "my pages/a.md", true),
    ("docs_dir: my pages", "docs/a.md", false),
  ])
  func aPageThatMkDocsBuildsGetsItsFlavor(settings: String, page: String, isBuilt: Bool) throws {
    let folder = try Workspace([
      "mkdocs.yml": settings, "docs/index.md": "", "my pages/index.md": "",
      page: "```platter\n" + Self.small + "menu: [A]\n```\n",
    ])
    #expect(try folder.run("platter docs '\(page)' && platter docs '\(page)' --check").code == 0)
    #expect(try folder.text(page).contains("#only-light") == isBuilt)
  }

  @Test(arguments: [
    ("site_name: Raw material", 1), ("theme: readthedocs", 1), ("theme:\n  name: material", 0),
    ("extra_css: [own.css]", 0),
  ])
  func aThemeThatWouldShowBothPicturesGetsCSS(settings: String, styleSheets: Int) throws {
    let folder = try Workspace([
      "mkdocs.yml": settings,
      "docs/own.css": "[src$='#only-dark'] { display: none }",
      "docs/a.md": "<!-- platter: s.yaml locale=en,de -->\n",
      "docs/s.yaml": Self.small + "menu: [A]",
    ])
    try folder.run("platter docs docs/a.md")
    #expect(try folder.text("docs/a.md").ranges(of: "<style>").count == styleSheets)
  }
}
