import PlatterBatch
import PlatterCore
import PlatterKit

// This module lets a test compare a scene with a stored baseline, through `assertSnapshot`. The
// comparison itself is the one that `platter test` makes, in PlatterBatch.

/// One comparison of a scene with its baseline, on behalf of a test.
struct SnapshotCheck {
  /// Why the test should fail.
  struct Mismatch {
    var message: String
    /// The paths of the pictures and differences that were written for the user to inspect.
    var files: [String] = []
  }

  let snapshot: MenuSnapshot
  /// The assertion's `named:` argument.
  let name: String?
  let record: MenuSnapshot.Record?
  /// The folder of the baseline, if it is not the usual one.
  var directory: String?
  let testFile: String
  let testName: String

  /// All tests share one renderer, so that fonts and images are loaded once.
  private static let renderer = Renderer()

  /// Compares the scene with its baseline, and writes the baseline if the recording mode asks for
  /// that. Returns nil if the scene matches.
  func run(on scene: MenuScene) -> Mismatch? {
    do {
      let baselines = try openBaselines()
      let result = try compare(scene, with: baselines)
      guard result.outcome != .passed else { return nil }

      let lines = [result.text] + advice(after: result, in: baselines)
      return Mismatch(message: lines.joined(separator: "\n"), files: result.artifacts.map(\.path))
    } catch let failure as Failure {
      return Mismatch(message: PlatterError(failure).description)
    } catch {
      return Mismatch(message: "\(error)")
    }
  }

  /// The recording mode that the test's code asks for, by an argument or else by a trait.
  private var modeInCode: RecordMode? { (record ?? RunningTest.recordTrait)?.mode }

  private func openBaselines() throws -> BaselineFolder {
    let suite = Paths.stem(of: testFile)
    let folder = directory ?? Paths.join(Paths.folder(of: testFile), "__Snapshots__/" + suite)

    let settings = TestSettings()
    return try BaselineFolder(
      folder,
      artifacts: settings.artifacts(for: folder, suite: suite),
      mode: modeInCode ?? settings.recordMode(),
      tolerance: snapshot.tolerance)
  }

  private func compare(_ scene: MenuScene, with baselines: BaselineFolder) throws -> SnapshotResult
  {
    let stem = try BaselineNames.stem(test: testName, name: name, in: baselines.path)
    let baseline = "\(stem).\(snapshot.format.rawValue)"
    let prepared = try Self.renderer.prepare(scene)

    let result = try onDeepStack { () throws(Failure) in
      try baselines.check(
        prepared, as: snapshot.format, named: baseline, engine: Self.renderer.engine)
    }
    try baselines.updateManifest(after: [result])
    return result
  }

  /// The lines of a failure's message that tell the user what to do next.
  private func advice(after result: SnapshotResult, in baselines: BaselineFolder) -> [String] {
    if result.outcome == .recorded {
      let path = Paths.join(baselines.path, result.name)
      let next = baselines.mode == .all ? "turn recording off and run" : "run"
      return ["Look at '\(path)', then \(next) the test again to compare with it."]
    }
    guard result.awaitsRecording else { return [] }

    // `PLATTER_RECORD` is suggested only if the code sets no mode, since a mode in code wins.
    let command =
      modeInCode == nil ? "PLATTER_RECORD=failed swift test" : "run once with 'record: .failed'"
    let report = TestReport(
      results: [result], otherCauses: baselines.otherCauses, acceptCommand: command)
    return report.advice
  }
}
