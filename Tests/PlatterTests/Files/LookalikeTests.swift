import Foundation
import PlatterCore
import Testing

/// Names that differ from what was typed in ways that cannot be seen, and devices that are newer
/// than the list.
@Suite struct LookalikeTests {
  private static let typed = "Screenshot 2026-01-05 at 9.41.00 AM.png"
  private static let onAMac = "Screenshot 2026-01-05 at 9.41.00\u{202F}AM.png"

  private func folder(withScreenshotsAt paths: [String]) throws -> Workspace {
    let folder = try Workspace()
    let screenshot = try Data(
      contentsOf: URL(filePath: Studio.repository + "/Scenes/pictures/inbox.png"))
    for path in paths { try folder.write(screenshot, to: path) }
    return folder
  }

  @Test(arguments: [
    (onAMac, typed),
    (typed, onAMac),
    ("My\u{A0}Shots/" + onAMac, "My Shots/" + typed),
    ("Capture d’e\u{301}cran.png", "Capture d’\u{E9}cran.png"),
  ])
  func aSceneFindsTheFile(stored: String, written: String) throws {
    let folder = try folder(withScreenshotsAt: [stored])
    try folder.write("screen: {image: \"\(written)\"}\nmenu: [Copy]\n", to: "a.yaml")

    let result = try folder.run("platter layout a.yaml")
    #expect(result.code == 0, "\(result.errors)")
  }

  @Test func initFindsTheScreenshot() throws {
    let folder = try folder(withScreenshotsAt: [Self.onAMac])
    let result = try folder.run("platter init --from '\(Self.typed)' --press 600,850 -o -")
    #expect(result.code == 0, "\(result.errors)")
  }

  @Test func theExactNameWinsAndTwoLookalikesAreNotGuessedBetween() throws {
    let folder = try Workspace(["a\u{202F}b": "", "a\u{A0}b": ""])
    for name in ["a\u{202F}b", "a\u{A0}b", "a b", "none/a b"] {
      #expect(Disk().path(meantBy: folder.path(name)) == folder.path(name))
    }
  }

  @Test func aHintPointsOutWhatCannotBeSeenInIt() {
    #expect(
      Names.suggestion(for: Self.typed, in: [Self.onAMac])
        == "did you mean '\(Self.onAMac)'? That has U+202F in it")
    #expect(Names.offer(["Re\u{AD}ply"], for: "Reply").hasSuffix("That has U+00AD in it"))
  }

  @Test(arguments: [
    ("iphone-19", "iphone-17"),
    ("iPhone 20 Pro Max", "iphone-18-pro-max"),
    ("iphone-18e", "iphone-17e"),
    ("iphone-17-plus", "iphone-16-plus"),
    ("iphone-15-mini", "iphone-13-mini"),
    ("iphone-air-2", "iphone-air"),
    ("ipad-11", "ipad"),
    ("ipad-air-5", "ipad-air-11"),
    ("iPad Pro 12.9", "ipad-pro-13"),
    ("ipad-pro-11-m5", "ipad-pro-11"),
    ("iphone-6", "iphone-7"),
  ])
  func anUnlistedModelIsMatchedWithinItsLine(name: String, relative: String) {
    let errors = Studio.errors("device: \(name)\nmenu: [Copy]")
    #expect(errors.contains("did you mean '\(relative)'?"), "\(errors)")
  }
}
