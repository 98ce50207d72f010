import Foundation
import PlatterBatch
import PlatterCore
import PlatterGraphics
import Testing

@testable import PlatterCLI

/// What `platter docs` replaces, removes and keeps.
struct DocsOwnershipTests {
  private let space: Workspace
  private let light = "a.assets/tiny-light.png"

  /// `tiny-light.png` as releases 1.0.0 and 1.1.0 signed it. It must never be edited to make a test
  /// pass.
  private static let oldPicture = Data(
    base64Encoded: """
      iVBORw0KGgoAAAANSUhEUgAAABAAAAAQCAIAAACQkWg2AAAAJHRFWHRDb21tZW50AHBsYXR0ZXIgZG9jczogdGlueS1s\
      aWdodC5wbmcSvg7fAAAAAXNSR0IArs4c6QAAAFdJREFUeJxj+fTpOwMM8PJyfPv27dixY52dnQYGBvX19f/+/WNj4/z9\
      +y9cDQsDKuDi4nIBA7jIjx+/kRWgayAIRjWMaqChhjdv3nz69ImBgUFJSQlTFgDnlxy9s+sDggAAAABJRU5ErkJggg==
      """)
  private static let retouched = Data(SampleFiles.png(width: 1, rows: [[1, 2, 3]]))

  init() throws {
    space = try Workspace(["a.md": Self.block()])
  }

  private static func block(title: String = "Copy") -> String {
    "```platter\nname: tiny\nmenu: [\(title)]\noutput: {crop: menu, scale: 0.5}\n```\n"
  }

  private func changeTitle() throws {
    try space.write(space.text("a.md").replacing("[Copy]", with: "[Cut]"), to: "a.md")
  }

  @Test func aRetouchedPictureIsKeptAndFailsTheCheck() throws {
    try space.run("platter docs a.md")
    try space.write(Self.retouched, to: light)
    #expect(try space.run("platter docs a.md --check").lines == [light])
    #expect(try space.run("platter docs a.md").errors.contains("'\(light)' has been edited"))

    try space.write("No block.", to: "a.md")
    try space.run("platter docs a.md")
    #expect(space.files(in: "a.assets") == ["tiny-light.png"])
    #expect(try space.data(light) == Self.retouched)
  }

  @Test func anOptimisedPictureIsStillPlatters() throws {
    try space.run("platter docs a.md")
    let original = try Array(space.data(light))
    let encodedAgain = PNG.encode(try ImageDecoder.decode(original))
    try #require(encodedAgain != original)
    try space.write(Data(encodedAgain), to: light)
    #expect(try space.run("platter docs a.md --check").code == 0)

    try changeTitle()
    #expect(try space.run("platter docs a.md --strict").lines.contains(light))
  }

  @Test(arguments: [
    ("guide/b.md", "../a.assets/tiny-light.png", "a.md guide/b.md"),
    ("guide/b.md", "/docs/a.assets/tiny-light.png", "a.md guide/b.md --shard 1/2"),
    ("b.md", "a.assets/tiny-light.png", "a.md"),
  ])
  func aPictureThatAnotherPageShowsStays(page: String, link: String, arguments: String) throws {
    try space.write("![](\(link))", to: page)
    try space.run("platter docs a.md && echo 'No block.' > a.md && platter docs " + arguments)
    #expect(space.visibleFiles(in: "a.assets") == ["tiny-light.png"])

    try space.run("echo 'No picture.' > \(page) && platter docs a.md")
    #expect(!space.exists("a.assets"))
  }

  @Test func aRenamedPageKeepsItsPictures() throws {
    try space.run("platter docs a.md")
    try changeTitle()
    let result = try space.run("mv a.md b.md && mv a.assets b.assets && platter docs b.md --strict")
    #expect(result.code == 0)
    #expect(result.lines.count == 3)
  }

  @Test func anOldFolderIsUpdatedAndOnlySignedPicturesAreRemoved() throws {
    let old = try #require(Self.oldPicture)
    try space.write(old, to: light)
    try space.run("platter docs a.md")
    #expect(try space.data(light) != old)

    try space.write("No block.", to: "b.md")
    try space.write(old, to: "b.assets/tiny-light.png")
    try space.write(old, to: "b.assets/copy.png")
    try space.run("platter docs b.md")
    #expect(space.files(in: "b.assets") == ["copy.png"])
  }

  @Test func anUnsignedPictureThatThePageShowsIsSavedBeforeItIsReplaced() throws {
    try space.run("platter docs a.md && rm a.assets/.platter-ledger")
    try space.write(Self.retouched, to: light)

    #expect(try space.run("platter docs a.md").lines == [light])
    #expect(try space.run("cat a.assets/.platter-replaced/*").bytes == Self.retouched)
  }

  /// Updates `a.md`, and has `save` run while its pictures are being drawn.
  private func updatePage(saving save: (String) -> String) throws {
    let saved = save(try space.text("a.md"))
    let update = try PageUpdate(
      path: space.path("a.md"), flavor: nil, pagesOfRun: [], options: BatchOptions(),
      engine: Studio.engine, progress: { _, _ in try? space.write(saved, to: "a.md") })
    try update.apply { _ in }
  }

  @Test func aParagraphThatIsSavedDuringTheDrawingIsKept() throws {
    try updatePage { "A late thought.\n\n" + $0 }
    #expect(try space.text("a.md").hasPrefix("A late thought."))
    #expect(try space.run("platter docs a.md --check").code == 0)
  }

  @Test func aBlockThatIsSavedDuringTheDrawingStopsTheUpdate() throws {
    #expect(throws: Failure.self) { try updatePage { _ in Self.block(title: "Cut") } }
    #expect(try space.text("a.md") == Self.block(title: "Cut"))
    #expect(space.files() == ["a.md"])
  }

  @Test func aFileThatIsSavedAfterThePlanIsLeftAlone() throws {
    let change = FileChange(path: space.path("a.md"), old: Array("Older".utf8), new: [])
    #expect(throws: Failure.self) { try change.apply() }
    #expect(try space.text("a.md") == Self.block())
  }

  @Test func aCheckOfNothingFailsButAnEmptyShardDoesNot() throws {
    try space.write("No block.", to: "b.md")
    try space.run("platter docs a.md")
    #expect(try space.run("platter docs b.md --check").code == 2)
    #expect(try space.run("platter docs a.md b.md --check --shard 2/2").code == 0)
  }

  @Test(.enabled(if: Workspace.has("python3"))) func aTerminalShowsProgress() throws {
    #expect(try space.runInTerminal("platter docs a.md --locale en,de").contains("] 2/2"))
  }

  /// A long page is parsed a window of 10,000 lines at a time. The block lies across the first edge.
  @Test(arguments: ["text", "- item", "> quote", ""])
  func aBlockIsFoundAcrossTheEdgeOfAWindow(filler: String) throws {
    let page =
      Self.block() + String(repeating: filler + "\n", count: 9_992)
      + "- Step\n\n  ```platter\n  a\n  ```\n" + String(repeating: filler + "\n", count: 10_500)
    let file = try MarkdownFile(bytes: Array(page.utf8), path: "a.md")

    #expect(file.blocks.map(\.firstLine) == [2, 10_001])
    #expect(file.blocks.last?.bytes == Array("a\n".utf8))
  }
}
