import PlatterCore
import PlatterFiles

/// A baseline is a stored picture or layout that tests compare with. This class keeps a baseline
/// folder's ledger, which says for which scene file each baseline was recorded, and with which
/// flags.
///
/// A baseline is an orphan when its scene file, read again with those flags, no longer draws it.
/// So the flags of the current run have no bearing on which baselines are orphans.
final class BaselineOwners {
  private let ledger: Ledger
  private let folder: BaselineFolder
  private let batch: Batch
  /// A cache of the picture names that each setup produces. The value is nil for a scene file that
  /// cannot be read.
  private var pictureNames: [SceneSetup: Set<String>?] = [:]
  /// A cache that maps each folder in which the run found scenes to its path in the ledger.
  private var searchedFolders: [String: String] = [:]

  /// A scene file, and the values that flags chose for it, such as `de` for the axis `locale`.
  private struct SceneSetup: Hashable {
    /// The scene file's path from the baseline folder, which the ledger calls a source.
    let source: String
    let settings: [String: String]
  }

  init(of folder: BaselineFolder, batch: Batch) throws(Failure) {
    ledger = try Ledger(of: folder.path)
    self.folder = folder
    self.batch = batch
  }

  // MARK: Recording

  /// Refuses to record over a baseline that another scene file still draws.
  func checkReplacing(_ name: String, for job: Job) throws(Failure) {
    let recorded = ledger.entries(for: name)
    guard let ownSource = source(of: job.input) else { return }
    guard !recorded.contains(where: { $0.source == ownSource }) else { return }

    let exists = Disk().status(of: folder.file(named: name)) != nil
    guard exists, let owner = recorded.first(where: { isDrawn($0) == true }) else { return }

    // The same file may have been reached through a link.
    let ownerPath = ledger.path(ofSource: owner.source)
    let isSameFile =
      Disk().status(of: ownerPath)?.identity == Disk().status(of: job.input.path)?.identity
    guard !isSameFile else { return }

    throw Failure(
      "'\(folder.file(named: name))' is the baseline of '\(ownerPath)',"
        + " and '\(job.input.path)' would replace it",
      hint: "give one of them another 'name' or another baseline folder, or delete the baseline")
  }

  /// The ledger entry for a baseline that was recorded or that passed. Passing proves that the
  /// baseline belongs to its scene, so a folder from a release without ledgers gains its entries
  /// this way.
  func entry(for result: SnapshotResult, of job: Job) -> Ledger.Entry? {
    guard let checksum = result.checksum, let source = source(of: job.input) else { return nil }

    // Only the values that flags chose are recorded. The others follow from the scene file.
    var settings: [String: String] = [:]
    for (axis, value) in job.axes where batch.options.choices.values[axis] != nil {
      settings[axis.rawValue] = value
    }
    return Ledger.Entry(
      file: result.name, checksum: checksum, source: source,
      settings: settings.isEmpty ? nil : settings)
  }

  /// Adds entries to the ledger, and drops the older entries that they make obsolete.
  func record(_ entries: [Ledger.Entry]) throws(Failure) {
    let newByFile = Dictionary(grouping: entries, by: \.file)
    try ledger.update(adding: entries) { old in
      guard let new = newByFile[old.file]?.first else { return false }

      let isSameSetup = old.source == new.source && old.settings == new.settings
      if isSameSetup || old.checksum != new.checksum { return true }

      // Another scene file, or other flags, may draw the very same baseline. So the old entry is
      // dropped only if it is certain that its scene no longer draws the baseline.
      return isDrawn(old) == false
    }
  }

  // MARK: Orphans

  /// The baselines that no scene draws any more, grouped by what may be done with them.
  struct Orphans {
    /// The orphans that are safe to delete. They were recorded for a scene in this run's folders,
    /// and have not been edited since.
    var prunable: [FileChange] = []
    /// The paths of the orphans that have been edited since they were recorded.
    var edited: [String] = []
    /// The paths of the other unused files. Nothing proves that they were recorded for this run's
    /// scenes.
    var unproven: [String] = []
  }

  /// `sceneFolders` are the folders that the run searched.
  func orphans(ofScenesIn sceneFolders: [String]) -> Orphans {
    let scopes = sceneFolders.map(ledger.source(at:))
    func isInScope(_ source: String) -> Bool {
      scopes.contains { Ledger.isSource(source, within: $0) }
    }

    var orphans = Orphans()
    for name in candidates() {
      let path = Paths.join(folder.path, name)
      let recorded = ledger.entries(for: name)
      guard recorded.allSatisfy(isAbandoned) else { continue }

      let isRecordedForTheseFolders =
        !recorded.isEmpty && recorded.allSatisfy { isInScope($0.source) }
      guard isRecordedForTheseFolders,
        let bytes = try? Disk().read(path, limit: BaselineFolder.mostBytes(of: .png))
      else {
        // A file that is named after a scene is probably a variant that another command draws.
        if namesakeSources(of: name).isEmpty { orphans.unproven.append(path) }
        continue
      }

      if ledger.standing(of: name, checksum: Checksum.of(bytes), isOwn: isInScope) == .unchanged {
        orphans.prunable.append(FileChange(path: path, old: bytes, new: nil))
      } else {
        orphans.edited.append(path)
      }
    }
    return orphans
  }

  /// Deletes orphans, their entries, and the folders that this leaves empty.
  func prune(_ orphans: [FileChange]) throws(Failure) {
    for orphan in orphans {
      try orphan.apply()
      removeEmptyFolders(above: orphan.path)
    }

    try ledger.update(adding: []) { entry in
      Disk().status(of: folder.file(named: entry.file)) == nil
    }
  }

  /// Works upward, and stops at the baseline folder or at the first folder that is not empty.
  private func removeEmptyFolders(above path: String) {
    var parent = Paths.folder(of: path)
    while parent.count > folder.path.count, rmdir(parent) == 0 {
      parent = Paths.folder(of: parent)
    }
  }

  /// The possible orphans, in sorted order: files in a baseline's format that this run neither drew
  /// nor read. Links, hidden files, artifacts and nested baseline folders are left out.
  private func candidates() -> [String] {
    let disk = Disk()
    let drawn = batch.jobs.flatMap { job in
      OutputFormat.exact.map { folder.file(named: job.fileName($0)) }
    }
    // Files are compared by identity, because a disk may ignore case or respell accents.
    let spared = Set((drawn + [folder.artifacts]).compactMap { disk.status(of: $0)?.identity })
    func isSpared(_ entry: FolderWalk.Entry) -> Bool {
      guard let identity = disk.status(of: entry.path)?.identity else { return true }
      return spared.contains(identity)
    }

    var walk = FolderWalk()
    walk.clearSkipList()
    walk.followsLinks = false
    walk.alsoSkips = { subfolder in
      isSpared(subfolder) || disk.status(of: Paths.join(subfolder.path, Manifest.fileName)) != nil
    }

    // If the folder cannot be listed, there are no candidates, and nothing is pruned.
    let files = (try? walk.list(folder.path))?.found ?? []
    return
      files
      .filter { OutputFormat(rawValue: $0.fileExtension)?.isExact == true }
      .filter { !isSpared($0) && !batch.reads($0.path) }
      .map(\.relativePath)
      .sorted()
  }

  private lazy var jobsByScene = Dictionary(grouping: batch.jobs, by: \.sceneLabel)

  /// The scene files of this run that could draw the baseline `name`, judging by the name alone.
  /// For example, `chat-de.png` could be a variant of the scene `chat`.
  private func namesakeSources(of name: String) -> [String] {
    let label = Paths.join(Paths.folder(of: name), Paths.stem(of: name))
    // The scene's own name may end at any hyphen, or be the whole label.
    let possibleEnds = label.indices.filter { label[$0] == "-" } + [label.endIndex]
    return possibleEnds.compactMap { end in
      guard let job = jobsByScene[String(label[..<end])]?.first else { return nil }
      return source(of: job.input)
    }
  }

  /// Whether it is certain that no scene draws an entry's baseline. The scene may have moved to
  /// another file, so each file with a scene of a matching name is also tried, with the entry's
  /// flags.
  private func isAbandoned(_ entry: Ledger.Entry) -> Bool {
    ([entry.source] + namesakeSources(of: entry.file)).allSatisfy { source in
      var moved = entry
      moved.source = source
      return isDrawn(moved) == false
    }
  }

  // MARK: Scene files

  /// A scene file's path as the ledger spells it. Nil for an input that is not a file.
  private func source(of input: SceneInput) -> String? {
    guard input.isFile else { return nil }

    // Only the searched folder's own path has its links resolved. Resolving a link below it could
    // give a path outside that folder.
    let withinSearch = Paths.join(input.subfolder, Paths.name(of: input.path))
    let searched = String(input.path.dropLast(withinSearch.count))
    let spelling = searchedFolders[searched] ?? ledger.source(at: searched)
    searchedFolders[searched] = spelling
    return Paths.join(spelling, withinSearch)
  }

  /// Whether an entry's scene file still draws its baseline. Nil when the file cannot be read, so
  /// callers compare with `true` or `false` to act only on a certain answer.
  private func isDrawn(_ entry: Ledger.Entry) -> Bool? {
    let setup = SceneSetup(source: entry.source, settings: entry.settings ?? [:])
    let names = pictureNames[setup] ?? readPictureNames(of: setup)
    // `.some` caches a nil result too, so that an unreadable file is tried only once.
    pictureNames[setup] = .some(names)
    return names?.contains(Paths.stem(of: entry.file))
  }

  private func readPictureNames(of setup: SceneSetup) -> Set<String>? {
    if ledger.isGone(source: setup.source) { return [] }

    do throws(Failure) {
      var choices = AxisChoices()
      for axis in Axis.allCases {
        guard let value = setup.settings[axis.rawValue] else { continue }
        try choices.set(axis, [value])
      }

      let input = SceneInput(path: Paths.join(folder.path, setup.source))
      return Set(try input.load(choices: choices, files: Disk()).variants.map(input.label(of:)))
    } catch {
      return nil
    }
  }
}
