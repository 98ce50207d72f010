import PlatterCore

/// The record of the files that Platter wrote into a folder. `platter import`, `platter docs` and
/// `platter test --prune` consult it, so that they replace or delete a file only if Platter made it
/// from the same source, and nobody has changed it since. A source is the input that a file was
/// made from.
///
/// The ledger is a hidden file that users commit with the folder, so it holds nothing that differs
/// between checkouts. Each line states one fact: this content was written under this name for this
/// source. A fact never becomes false, so one name may have several lines. That makes two hard
/// cases easy. After a merge conflict, the lines of both sides can be kept. And a run can record a
/// file before writing it, so an interruption leaves no file unaccounted for.
package struct Ledger: Sendable {
  package struct Entry: Sendable, Hashable, Decodable {
    /// The file's path within the folder.
    package var file: String
    package var checksum: String
    /// What the file was made from, as a path from the folder.
    package var source: String
    /// The options that the file was made with, such as its platform or its locale.
    package var settings: [String: String]?
  }

  /// What the ledger knows about a file that is in the folder now.
  enum Standing: Equatable {
    case unchanged
    case edited
    case writtenFor(otherSource: String)
    case unrecorded
  }

  package static let fileName = ".platter-ledger"

  package let folder: String
  private let entriesByFile: [String: [Entry]]

  private static let heading =
    "# The files that Platter wrote here. Commit this; in a merge conflict, keep both sides."
  /// The most bytes that a ledger may have: 64 MiB, enough for about half a million entries.
  private static let mostBytes = 64 << 20

  /// A folder that has no ledger, or does not exist yet, counts as having an empty ledger.
  package init(of folder: String) throws(Failure) {
    self.folder = folder
    entriesByFile = Dictionary(grouping: try Self.readEntries(in: folder), by: \.file)
  }

  /// In the order of their files' names.
  package var entries: [Entry] {
    entriesByFile.sorted { $0.key < $1.key }.flatMap(\.value)
  }

  package func entries(for file: String) -> [Entry] {
    entriesByFile[file] ?? []
  }

  /// `checksum` is that of the file as it is now. `isOwn` returns true for a source whose files the
  /// caller is writing or pruning.
  func standing(of file: String, checksum: String, isOwn: (_ source: String) -> Bool) -> Standing {
    let recorded = entries(for: file)
    if let other = recorded.first(where: { !isOwn($0.source) }) {
      return .writtenFor(otherSource: other.source)
    }
    if recorded.isEmpty { return .unrecorded }
    return recorded.contains { $0.checksum == checksum } ? .unchanged : .edited
  }

  /// Drops the entries that `isObsolete` picks and adds the `added` ones. The ledger is read again
  /// under a lock, because another run of Platter may have changed it meanwhile.
  func update(adding added: [Entry], dropping isObsolete: (Entry) -> Bool = { _ in false })
    throws(Failure)
  {
    // Takes an exclusive lock on the folder itself. Closing the descriptor releases the lock.
    let lock = open(folder, O_RDONLY | O_CLOEXEC)
    defer { close(lock) }
    flock(lock, LOCK_EX)

    let old = try Self.readEntries(in: folder)
    let new = Set(old.filter { !isObsolete($0) } + added)
    guard new != Set(old) else { return }

    let path = Paths.join(folder, Self.fileName)
    guard !new.isEmpty else { return try removeFile(at: path) }

    // Git merges changes to two lines by itself only when an unchanged line lies between them, so a
    // blank line separates the entries.
    let lines = [Self.heading] + new.map(\.line).sorted()
    try AtomicFile.write(Array((lines.joined(separator: "\n\n") + "\n").utf8), to: path)
  }

  /// Lines that are not entries, such as conflict markers, are skipped. Losing an entry is safe,
  /// because Platter is more careful with a file that it has no record of.
  private static func readEntries(in folder: String) throws(Failure) -> [Entry] {
    let path = Paths.join(folder, fileName)
    guard Disk().status(of: path) != nil else { return [] }

    return try Disk().read(path, limit: mostBytes)
      .split(separator: UInt8(ascii: "\n"))
      .filter { $0.first == UInt8(ascii: "{") }
      .compactMap { try? JSON.decode(Entry.self, from: Array($0)) }
      .filter(\.isInsideFolder)
  }
}

extension Ledger {
  /// What `Entry.source` holds for the source at `path`. The result is relative to the folder, so
  /// that it is the same in every checkout.
  package func source(at path: String) -> String {
    Paths.relative(to: path, from: folder)
  }

  /// A path that leads to a source from the working folder.
  package func path(ofSource source: String) -> String {
    Paths.relative(to: Paths.join(folder, source), from: ".")
  }

  /// Whether a source has certainly been deleted or moved. A source behind a dangling link, or in
  /// an unreadable folder, may still exist.
  package func isGone(source: String) -> Bool {
    var path = Paths.join(folder, source)
    guard access(path, F_OK) != 0, errno == ENOENT else { return false }

    // Walks up through the missing parts of the path, in case one is a dangling link.
    while !path.isEmpty, Disk().status(of: path) == nil {
      if Disk.isLink(path) { return false }
      path = Paths.folder(of: path)
    }
    return true
  }

  /// Whether `source` is `parent` or lies somewhere inside it.
  static func isSource(_ source: String, within parent: String) -> Bool {
    let parentSteps = parent.split(separator: "/").filter { $0 != "." }
    let steps = source.split(separator: "/")
    // A further ".." leads out of the parent: "../../a" starts with "..", but is not inside it.
    return steps.starts(with: parentSteps) && steps.dropFirst(parentSteps.count).first != ".."
  }
}

extension Ledger.Entry {
  /// Anyone who commits to a repository can edit its ledger, so an entry must not be able to name a
  /// file outside the folder.
  fileprivate var isInsideFolder: Bool {
    !file.hasPrefix("/") && !file.split(separator: "/").contains("..")
  }

  /// The entry as one line of JSON.
  fileprivate var line: String {
    var pairs: [(key: String, value: JSON)] = [
      ("file", .string(file)), ("checksum", .string(checksum)), ("source", .string(source)),
    ]
    if let settings { pairs.append(("settings", JSON(sorting: settings))) }
    return JSON.object(pairs).text
  }
}

func removeFile(at path: String) throws(Failure) {
  guard unlink(path) == 0 else { throw Failure("cannot remove '\(path)': \(Disk.lastError)") }
}
