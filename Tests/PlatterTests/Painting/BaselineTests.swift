import Foundation
import Testing

/// Draws the small scenes in `Scenes/` and compares them with the pictures in `Baselines/`: each
/// look, appearance and presentation, and each kind of row and of view.
@Suite struct BaselineTests {
  private static let folder = URL(fileURLWithPath: #filePath).deletingLastPathComponent().path

  @Test func picturesMatchTheirBaselines() throws {
    let mode = ProcessInfo.processInfo.environment["PLATTER_RECORD"] ?? "never"
    let result = try Workspace().run(
      """
      cd '\(Self.folder)' && platter test Scenes --baseline Baselines --strict \
        \(StoredPictures.comparisonFlags) --record \(mode) \
        --artifacts '\(Studio.repository)/Output/failures'
      """)
    #expect(result.code == 0, "\(result.output)\(result.errors)")
  }

  @Test func baselinesAreManyAndSmall() throws {
    let files = FileManager.default
    let sizes = try files.subpathsOfDirectory(atPath: Self.folder + "/Baselines")
      .filter { $0.hasSuffix(".png") }
      .compactMap { files.contents(atPath: Self.folder + "/Baselines/" + $0)?.count }
    #expect(sizes.count >= 100)
    #expect(sizes.reduce(0, +) < 3_000_000)
  }
}
