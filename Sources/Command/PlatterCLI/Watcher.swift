import PlatterBatch
import PlatterCore

/// Draws scenes again when a file that they depend on changes.
///
/// Each scene file is read through a `RecordingFiles` of its own, which remembers every look-up.
/// The watcher repeats those look-ups several times a second. It polls paths, not open files, so it
/// also notices an editor that saves by renaming a new file over the old one.
struct Watcher {
  private let paths: [String]
  private let options: BatchOptions
  private let terminal: Terminal
  private let engine = Engine()

  /// What the search for scene files looked up.
  private var searchLookups = RecordingFiles()
  /// The scene files that the search found. Nil before the first search.
  private var inputs: [SceneInput]?
  /// What each scene file looked up when it was last read.
  private var sceneLookups: [SceneInput: RecordingFiles] = [:]
  /// The scene files that are new or changed, and not yet drawn. They stay here for as long as the
  /// `check` that was passed to `run` refuses them.
  private var undrawn: Set<SceneInput> = []

  private static let pollMicroseconds: useconds_t = 150_000
  /// A pause after a change, which lets an editor finish saving.
  private static let settleMicroseconds: useconds_t = 50_000

  init(paths: [String], options: BatchOptions, terminal: Terminal) throws(Failure) {
    guard !paths.contains("-") else { throw Failure("--watch cannot watch standard input") }
    self.paths = paths
    self.options = options
    self.terminal = terminal
  }

  /// Ends only by a signal, or when `draw` throws. A batch that `check` refuses is reported, and
  /// tried again after the next change.
  mutating func run(
    check: (Batch) throws(Failure) -> Void, draw: (Batch) throws(Failure) -> Void
  ) throws(Failure) -> Never {
    if let batch = nextBatch(check: check) { try draw(batch) }
    terminal.status("Watching for changes; Ctrl-C stops")

    while true {
      waitForChange()
      if let batch = nextBatch(check: check) { try draw(batch) }
    }
  }

  private func waitForChange() {
    repeat {
      usleep(Self.pollMicroseconds)
    } while !hasAnythingChanged
    usleep(Self.settleMicroseconds)
  }

  private var hasAnythingChanged: Bool {
    searchLookups.hasChanged || sceneLookups.values.contains(where: \.hasChanged)
  }

  /// A batch with the jobs of the new and changed files. Nil when there are none, or after an
  /// error.
  private mutating func nextBatch(check: (Batch) throws(Failure) -> Void) -> Batch? {
    let sceneFiles = findScenes()
    noteChanges(among: sceneFiles)
    guard !undrawn.isEmpty else { return nil }

    do throws(Failure) {
      // Every scene is planned, because a changed scene's output may now collide with that of an
      // unchanged scene. The closure gives each scene file the reader that records its look-ups.
      var batch = try Batch(inputs: sceneFiles, options: options, engine: engine) {
        [sceneLookups] input in
        sceneLookups[input] ?? RecordingFiles()
      }
      try check(batch)

      batch.jobs.removeAll { !undrawn.contains($0.input) }
      undrawn = []
      return batch.jobs.isEmpty ? nil : batch
    } catch {
      terminal.report(error.diagnostics)
      return nil
    }
  }

  private mutating func findScenes() -> [SceneInput] {
    searchLookups = RecordingFiles()
    do {
      inputs = try SceneFinder(files: searchLookups).inputs(at: paths)
    } catch {
      // An empty `inputs` means that the last search failed too. The error is reported only once,
      // and not again at each change in the empty folder.
      let failedLastTime = inputs == []
      if !failedLastTime { terminal.report(error.diagnostics) }
      inputs = []
    }
    return inputs ?? []
  }

  /// Adds the new and changed scene files to `undrawn`, and gives each a fresh record of look-ups.
  /// Scene files that are no longer found are forgotten.
  private mutating func noteChanges(among sceneFiles: [SceneInput]) {
    var current: [SceneInput: RecordingFiles] = [:]
    for input in sceneFiles {
      if let known = sceneLookups[input], !known.hasChanged {
        current[input] = known
        continue
      }

      // A scene lists a folder only to find its languages, so only `.lproj` names count as a change
      // in a listing.
      current[input] = RecordingFiles(relevant: { $0.hasSuffix(".lproj") })
      undrawn.insert(input)
    }
    sceneLookups = current
    undrawn.formIntersection(sceneFiles)
  }
}
