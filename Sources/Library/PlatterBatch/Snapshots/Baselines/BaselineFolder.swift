import PlatterCore
import PlatterFiles
import PlatterGraphics

/// Which baselines a run writes.
package enum RecordMode: String, Sendable, CaseIterable {
  case never
  /// Baselines that do not exist.
  case missing
  /// Baselines that differ or do not exist.
  case failed
  /// Every baseline, without comparing.
  case all
}

/// Checks files against a folder of baselines, the accepted copies from an earlier run, and records
/// new baselines. Any thread may use it.
package struct BaselineFolder: Sendable {
  package let path: String
  /// The folder in which failures leave their files.
  package let artifacts: String
  package let mode: RecordMode
  /// Whether results include their baselines' checksums. Only a run that updates the ledger (the
  /// record of which scene each baseline belongs to) needs them.
  var takesChecksums = false
  private let tolerance: Tolerance
  /// The release, fonts and icons that drew the baselines, if the folder says.
  private let manifest: Manifest?

  /// The size of the largest baseline that is read. A layout's limit is lower, because parsing it
  /// takes many times the memory of its text.
  package static func mostBytes(of format: OutputFormat) -> Int {
    let megabytes = format == .json ? 16 : 512
    return megabytes << 20
  }

  /// Whether a file has the kind of name that a baseline folder uses.
  package static func usesName(of path: String) -> Bool {
    let isBaseline = OutputFormat(ofFile: path)?.isExact == true
    return isBaseline || [Manifest.fileName, Ledger.fileName].contains(Paths.name(of: path))
  }

  /// Fails, before anything is written, for baselines that only a later release understands.
  package init(
    _ path: String, artifacts: String, mode: RecordMode = .never, tolerance: Tolerance = Tolerance()
  ) throws(Failure) {
    self.path = path
    self.artifacts = artifacts
    self.mode = mode
    self.tolerance = tolerance

    try Self.checkFolders(baselines: path, artifacts: artifacts)
    manifest = try Self.manifest(in: path)
  }

  private static func checkFolders(baselines: String, artifacts: String) throws(Failure) {
    for folder in [baselines, artifacts] where Disk().status(of: folder)?.isFolder == false {
      throw Failure("'\(folder)' is a file", hint: "name a folder")
    }
    guard Paths.relative(to: artifacts, from: baselines) != "." else {
      throw Failure(
        "'\(baselines)' cannot hold both baselines and artifacts",
        hint: "give the artifacts another folder")
    }
  }

  private static func manifest(in folder: String) throws(Failure) -> Manifest? {
    let file = Paths.join(folder, Manifest.fileName)
    guard Disk().status(of: file) != nil else { return nil }
    return try Manifest(Disk().read(file, limit: mostBytes(of: .json)), path: file)
  }

  // MARK: Checking

  /// Draws the scene and checks it. `name` is the baseline's path within the folder.
  package func check(
    _ scene: PreparedScene, as format: OutputFormat, named name: String, engine: Engine
  ) throws(Failure) -> SnapshotResult {
    switch format {
    case .json:
      return try check(scene.layout.json.baselineBytes, as: format, named: name, scene: scene)
    case .png:
      return try engine.withRaster(of: scene) { raster throws(Failure) in
        try check(raster.png, as: format, named: name, scene: scene, drawnFrom: raster)
      }
    default:
      return try check(engine.bytes(of: scene, as: format), as: format, named: name, scene: scene)
    }
  }

  /// Checks a file's bytes against the baseline called `name`, or records them, as `mode` says.
  ///
  /// If `scene` is given, a failure also says which menu rows changed. That uses the old layout
  /// baseline, so check a scene's pictures before recording its layout again. If `raster` is given,
  /// a PNG's pixels are taken from it, which saves decoding `actual`.
  package func check(
    _ actual: [UInt8], as format: OutputFormat, named name: String, scene: PreparedScene? = nil,
    drawnFrom raster: Raster? = nil
  ) throws(Failure) -> SnapshotResult {
    removeArtifacts(of: name)

    let file = self.file(named: name)
    let exists = Disk().status(of: file) != nil
    if !exists, mode == .never {
      var result = SnapshotResult(name, .missing, "there is no baseline at '\(file)'")
      result.artifacts = [try save(actual, as: .actual, of: name)]
      return result
    }
    if !exists || mode == .all {
      return try record(actual, named: name, summary: "recorded")
    }

    let expected = try Disk().read(file, limit: Self.mostBytes(of: format))
    let mismatch = Mismatch.between(
      expected, actual, drawnFrom: raster, format: format, tolerance: tolerance)
    guard let mismatch else {
      var result = SnapshotResult(name, .passed)
      result.checksum = checksum(of: expected)
      return result
    }

    let changes = scene.map { explain(mismatch, of: $0, baseline: file) } ?? []

    var result =
      if mode == .failed {
        try record(actual, named: name, summary: "recorded, as " + mismatch.summary)
      } else {
        try failure(mismatch, named: name, expected: expected, actual: actual)
      }
    result.changes = changes
    return result
  }

  private func record(_ bytes: [UInt8], named name: String, summary: String) throws(Failure)
    -> SnapshotResult
  {
    try AtomicFile.write(bytes, to: file(named: name))

    var result = SnapshotResult(name, .recorded, summary)
    result.checksum = checksum(of: bytes)
    return result
  }

  private func failure(_ mismatch: Mismatch, named name: String, expected: [UInt8], actual: [UInt8])
    throws(Failure) -> SnapshotResult
  {
    var result = SnapshotResult(name, .differs, mismatch.summary)
    result.textDifference = mismatch.text?.lines ?? []

    result.artifacts.append(try save(expected, as: .expected, of: name))
    if let difference = mismatch.differenceFile {
      result.artifacts.append(try save(difference, as: .difference, of: name))
    }
    result.artifacts.append(try save(actual, as: .actual, of: name))
    return result
  }

  private func checksum(of baseline: [UInt8]) -> String? {
    takesChecksums ? Checksum.of(baseline) : nil
  }

  /// Sentences that say what moved in the layout or, failing that, which rows' pixels differ.
  private func explain(_ mismatch: Mismatch, of scene: PreparedScene, baseline file: String)
    -> [String]
  {
    let moves = layoutChanges(to: scene.layout.json, beside: file)
    guard moves.isEmpty, let rows = mismatch.pixels?.sentence(onRowsOf: scene) else { return moves }
    return [rows]
  }

  /// What moved since the layout baseline beside `file` was recorded, if there is one.
  private func layoutChanges(to layout: JSON, beside file: String) -> [String] {
    let sibling = Paths.join(Paths.folder(of: file), Paths.stem(of: file) + ".json")
    guard let bytes = try? Disk().read(sibling, limit: Self.mostBytes(of: .json)),
      let old = try? JSON(parsing: bytes, path: sibling), old.isLayout
    else { return [] }

    // The new layout is read back from its text, so that both are rounded alike.
    guard let new = try? JSON(parsing: Array(layout.text.utf8), path: sibling) else { return [] }
    return LayoutChanges.sentences(from: old, to: new)
  }

  // MARK: Artifacts

  private func removeArtifacts(of name: String) {
    for role in Artifact.Role.allCases {
      unlink(Artifact(role, of: name, in: artifacts).path)
    }
  }

  private func save(_ bytes: [UInt8], as role: Artifact.Role, of name: String) throws(Failure)
    -> Artifact
  {
    let artifact = Artifact(role, of: name, in: artifacts)
    try AtomicFile.write(bytes, to: artifact.path)
    return artifact
  }

  // MARK: The manifest

  /// Reasons why an unchanged scene may fail, such as a new release or font.
  package var otherCauses: [String] { manifest?.changes(to: .current) ?? [] }

  /// Writes the manifest, which says what drew the baselines, if this run has recorded any. A run
  /// that only adds missing baselines keeps the old manifest, which still describes the older ones.
  package func updateManifest(after results: [SnapshotResult]) throws(Failure) {
    let hasRecorded = results.contains { $0.outcome == .recorded }
    let keepsOldManifest = mode == .missing && manifest != nil
    guard hasRecorded, !keepsOldManifest, manifest != .current else { return }

    try AtomicFile.write(Manifest.current.bytes, to: Paths.join(path, Manifest.fileName))
  }

  // MARK: Paths

  /// The path of a baseline, as the disk spells it. A name that was written on a Mac may have its
  /// accents in another Unicode form.
  func file(named name: String) -> String {
    let exact = Paths.join(path, name)
    let isASCII = name.unicodeScalars.allSatisfy(\.isASCII)
    if isASCII || Disk().status(of: exact) != nil { return exact }

    return name.split(separator: "/").map(String.init).reduce(path) { folder, step in
      let asSpelled = Paths.join(folder, step)
      if Disk().status(of: asSpelled) != nil { return asSpelled }

      // Swift's `==` ignores the Unicode form, so this finds the disk's spelling.
      let respelled = Disk().names(in: folder).first { $0 == step }
      return Paths.join(folder, respelled ?? step)
    }
  }
}
