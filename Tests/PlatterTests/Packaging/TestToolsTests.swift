import Testing

/// A test that needs another program is skipped without it, and a skipped test is easily missed in
/// a run that passes. So a missing program fails here.
@Suite struct TestToolsTests {
  @Test(arguments: [
    "convert", "ffprobe", "fish", "git", "groff", "heif-enc", "mkdocs", "pdftohtml", "pdftotext",
    "python3", "rsvg-convert", "zsh",
  ])
  func aProgramThatTestsNeedIsInstalled(program: String) {
    #expect(
      Workspace.has(program),
      "The tests that need \(program) were skipped. Run 'Scripts/install-packages test'.")
  }
}
