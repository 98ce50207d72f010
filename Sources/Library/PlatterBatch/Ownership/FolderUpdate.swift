import PlatterCore

/// A file that a command has generated in memory, and has yet to write.
package struct GeneratedFile: Sendable {
  package let name: String
  package let bytes: [UInt8]
  package let checksum: String
  /// Where a message about the file should point.
  package let origin: FilePosition?

  package init(name: String, bytes: [UInt8], checksum: String, origin: FilePosition? = nil) {
    self.name = name
    self.bytes = bytes
    self.checksum = checksum
    self.origin = origin
  }
}

/// Who wrote a file. The folder's `Ledger`, its record of generated files, usually tells. A file
/// that the ledger does not list, such as one from release 1.0.0 or 1.1.0, is judged by its
/// content.
package enum Authorship {
  /// The content proves that Platter wrote the file under this name.
  case platter
  /// Platter wrote the file once, and nothing shows whether it has been edited since.
  case probablyPlatter
  case editedByUser
  case user
}

/// What `FolderUpdate` needs to know about the files that one command generates.
package protocol GeneratedFolder {
  /// Such as `platter import`, for messages.
  static var command: String { get }
  static var fileExtensions: Set<String> { get }
  /// The size in bytes past which a file is not read.
  static var largestFile: Int { get }

  static func checksum(of bytes: [UInt8]) -> String
  /// Judges by its content a file that the ledger does not list.
  func authorship(ofUnrecorded name: String, bytes: [UInt8]) -> Authorship
  /// Whether a file must stay although it is no longer generated.
  func isStillNeeded(_ name: String) -> Bool
}

/// What must change for a folder to hold the files that are generated from one source, such as a
/// Markdown page or an app's code. Planning an update writes nothing, so a refusal leaves the
/// folder as it was.
package struct FolderUpdate<Folder: GeneratedFolder> {
  /// Files to create or replace.
  package private(set) var writes: [FileChange] = []
  /// Files that are no longer generated.
  package private(set) var removals: [FileChange] = []
  /// The writes and removals that are left undone, because a user has edited their files.
  package private(set) var withheld: [FileChange] = []
  /// The names of the files that are neither generated now nor known to be Platter's.
  package private(set) var strangers: [String] = []
  /// The names of the files that were written for other sources.
  package private(set) var othersFiles: [String] = []
  /// Copies of the replaced files that could not be proved unedited.
  private var backups: [FileChange] = []

  private let folder: Folder
  private let ledger: Ledger
  private let source: String
  private let settings: [String: String]?
  /// `source`, and any earlier sources whose files it takes over.
  private let ownSources: Set<String>
  /// What the ledger will say about the source once the update is done.
  private var finalEntries: [Ledger.Entry] = []

  /// The folder is hidden, so that a search for scenes passes over it.
  private static var backupFolderName: String { ".platter-replaced" }

  /// Fails if a file that is not this source's stands where one of `files` must go.
  package init(
    _ folder: Folder, ledger: Ledger, files: [GeneratedFile], source: String,
    settings: [String: String]? = nil
  ) throws(Failure) {
    self.folder = folder
    self.ledger = ledger
    self.source = source
    self.settings = settings

    // The ledger may list one of these files under an earlier source. The file is taken over if the
    // earlier source has been moved or deleted, or lies inside `source`.
    let earlierSources = Set(files.flatMap { ledger.entries(for: $0.name) }.map(\.source))
    ownSources = earlierSources.filter { earlier in
      ledger.isGone(source: earlier) || Ledger.isSource(earlier, within: source)
    }.union([source])

    let present = try Self.names(in: ledger.folder)
    let generated = Set(files.map(\.name))
    for name in present where !generated.contains(name) {
      try planRemoval(of: name)
    }

    let presentByLowerCase = Dictionary(grouping: present) { $0.lowercased() }
    for file in files {
      do {
        try planWrite(of: file, amongNamesakes: presentByLowerCase[file.name.lowercased()] ?? [])
      } catch {
        throw error.placed(at: file.origin)
      }
    }
  }

  /// What to tell the user about the files that `write` backs up, if there are any.
  package var backupNote: Diagnostic? {
    guard !backups.isEmpty else { return nil }
    return Diagnostic(
      .note,
      "replaced \(backups.count.counting("file")) of which there was no record;"
        + " '\(path(of: Self.backupFolderName))' has what was there",
      hint: "delete that folder unless you had edited one of them")
  }

  /// The first step of applying the update. `report` is called after each file is written.
  package func write(report: (FileChange) throws(Failure) -> Void) throws(Failure) {
    // The new contents are recorded first, so that they are known if the run is interrupted.
    try ledger.update(adding: finalEntries)

    for backup in backups {
      try backup.apply()
    }
    for change in writes {
      try change.apply()
      try report(change)
    }
  }

  /// The second step. Between the two steps, a caller can update whatever refers to the files.
  package func removeUnused(report: (FileChange) throws(Failure) -> Void) throws(Failure) {
    for change in removals {
      try change.apply()
      try report(change)
    }

    // This source's old entries are replaced. So are other sources' entries for the files that were
    // just written, because the content that they describe is gone.
    let written = Set(writes.map { Paths.name(of: $0.path) })
    try ledger.update(adding: finalEntries) { entry in
      ownSources.contains(entry.source) || written.contains(entry.file)
    }
  }

  // MARK: Planning

  /// Decides what to do with a file that is in the folder but is not generated now.
  private mutating func planRemoval(of name: String) throws(Failure) {
    guard !Disk.isLink(path(of: name)), !isFolder(name) else { return }

    let recorded = ledger.entries(for: name)
    guard recorded.allSatisfy({ ownSources.contains($0.source) }) else {
      othersFiles.append(name)
      return
    }

    // A file that the ledger does not list is probably the user's, and may be private or too large
    // to read. Failing to read such a file is not an error.
    let readable = recorded.isEmpty ? try? read(name) : try read(name)
    guard let old = readable else { return }

    let removal = FileChange(path: path(of: name), old: old, new: nil)
    if recorded.isEmpty, folder.authorship(ofUnrecorded: name, bytes: old) != .platter {
      strangers.append(name)
    } else if folder.isStillNeeded(name) {
      finalEntries += recorded
    } else if standing(of: name, checksum: Folder.checksum(of: old)) == .edited {
      withheld.append(removal)
    } else {
      removals.append(removal)
    }
  }

  /// `namesakes` are the files in the folder whose names differ from the file's at most by case.
  private mutating func planWrite(of file: GeneratedFile, amongNamesakes namesakes: [String])
    throws(Failure)
  {
    // A Mac may store a name's accents in another Unicode form. Swift's `==` ignores the form, so
    // this still finds the name, as the disk spells it.
    if let name = namesakes.first(where: { $0 == file.name }) {
      return try planReplacement(of: name, with: file)
    }

    // On a disk that ignores case, a namesake and the new file are one file. So the namesake's
    // removal is moved in among the writes, ahead of the new file.
    for namesake in namesakes {
      guard let index = removals.firstIndex(where: { $0.path == path(of: namesake) }) else {
        throw inTheWay(namesake)
      }
      writes.append(removals.remove(at: index))
    }
    writes.append(FileChange(path: path(of: file.name), old: nil, new: file.bytes))
    record(file)
  }

  private mutating func planReplacement(of name: String, with file: GeneratedFile) throws(Failure) {
    let old = try read(name)
    let checksum = old == file.bytes ? file.checksum : Folder.checksum(of: old)
    guard checksum != file.checksum else { return record(file) }

    let replacement = FileChange(path: path(of: name), old: old, new: file.bytes)
    switch try authorship(of: name, bytes: old, checksum: checksum) {
    case .platter:
      writes.append(replacement)
      record(file)
    case .probablyPlatter:
      planBackup(of: name, bytes: old, checksum: checksum)
      writes.append(replacement)
      record(file)
    case .editedByUser:
      withheld.append(replacement)
      finalEntries += ledger.entries(for: name)
    case .user:
      throw inTheWay(name)
    }
  }

  private mutating func planBackup(of name: String, bytes: [UInt8], checksum: String) {
    // With the checksum in its name, a backup never replaces a different one.
    let backup = path(of: "\(Self.backupFolderName)/\(checksum)-\(name)")
    let existing = try? Disk().read(backup, limit: Folder.largestFile)
    backups.append(FileChange(path: backup, old: existing, new: bytes))
  }

  private func authorship(of name: String, bytes: [UInt8], checksum: String) throws(Failure)
    -> Authorship
  {
    switch standing(of: name, checksum: checksum) {
    case .unchanged: return .platter
    case .edited: return .editedByUser
    case .unrecorded: return folder.authorship(ofUnrecorded: name, bytes: bytes)
    case .writtenFor(let otherSource):
      let otherPath = ledger.path(ofSource: otherSource)
      throw Failure(
        "'\(path(of: name))' was written for '\(otherPath)', and is in the way",
        hint: "give each of the two a folder of its own, or delete the file; nothing was changed")
    }
  }

  private mutating func record(_ file: GeneratedFile) {
    finalEntries.append(
      Ledger.Entry(file: file.name, checksum: file.checksum, source: source, settings: settings))
  }

  // MARK: The folder

  /// The names in the folder that have the extension of a generated file.
  private static func names(in folder: String) throws(Failure) -> [String] {
    guard Disk().status(of: folder) == nil || Disk.isReadable(folder) else {
      throw Failure("cannot read '\(folder)': permission denied")
    }
    return Disk().names(in: folder).filter { name in
      Folder.fileExtensions.contains(Paths.fileExtension(of: name))
    }
  }

  private func standing(of name: String, checksum: String) -> Ledger.Standing {
    ledger.standing(of: name, checksum: checksum, isOwn: ownSources.contains)
  }

  private func path(of name: String) -> String {
    Paths.join(ledger.folder, name)
  }

  private func isFolder(_ name: String) -> Bool {
    Disk().status(of: path(of: name))?.isFolder == true
  }

  private func read(_ name: String) throws(Failure) -> [UInt8] {
    try Disk().read(path(of: name), limit: Folder.largestFile)
  }

  private func inTheWay(_ name: String) -> Failure {
    Failure(
      "'\(path(of: name))' was not written by '\(Folder.command)', and is in the way",
      hint: "move or rename it; nothing was changed")
  }
}
