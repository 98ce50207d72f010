/// Lists the files under a folder recursively, and reports the folders that it could not read.
///
///     var walk = FolderWalk()
///     walk.skippedNames.insert("Pods")
///     let listing = try walk.list("App")
///     try listing.requireReadable()
///
/// The walk is breadth-first, and the names in each folder are sorted. Hidden names are left out.
/// No folder is listed twice, so a cycle of links cannot trap the walk. Links to folders are
/// followed last, so a folder that can be reached both directly and through a link is listed under
/// its real name.
///
/// Foundation's enumerator cannot serve, because tests and watch mode need a `FileReader` to see
/// every look-up.
package struct FolderWalk {
  /// A file or a folder that the walk came upon.
  package struct Entry: Sendable, Hashable {
    /// The path as it can be opened, which starts with the root of the walk.
    package let path: String
    /// The path from the root. It is empty for the root itself.
    package let relativePath: String

    package let name: String

    /// In lower case, without the dot.
    package var fileExtension: String { Paths.fileExtension(of: name) }

    fileprivate func child(_ name: String) -> Entry {
      Entry(path: Paths.join(path, name), relativePath: Paths.join(relativePath, name), name: name)
    }
  }

  /// What to do with an entry. The caller chooses from the entry's name alone, before the walk
  /// looks up whether the entry is a file or a folder.
  package enum Choice {
    /// List it if it is a file, and go into it if it is a folder.
    case examine
    /// List it without going into it. This suits a folder that counts as one thing, such as an
    /// asset catalog.
    case take
    case ignore
  }

  /// What a walk found, and what it could not or did not look into.
  package struct Listing: Sendable {
    /// The files, and the entries for which the choice was `.take`.
    package var found: [Entry] = []
    /// The folders that `skippedNames`, `skippedExtensions` or `alsoSkips` kept the walk out of.
    package var skipped: [Entry] = []
    /// The folders that the user may not read.
    package var unreadable: [Entry] = []
    /// The symbolic links that lead nowhere.
    package var danglingLinks: [Entry] = []

    /// Fails if any folder could not be read, so that an unreadable folder is not mistaken for an
    /// empty folder.
    package func requireReadable() throws(Failure) {
      guard !unreadable.isEmpty else { return }
      throw Failure(unreadable.map { .unreadableFolder($0.path) })
    }
  }

  // The skip list names the folders that the walk does not enter. By default it has the folders
  // that tools generate, which never hold a user's own source.
  package var skippedNames: Set = ["DerivedData", "node_modules"]
  package var skippedExtensions: Set = [
    "app", "xcarchive", "xcframework", "xcloc", "xcodeproj", "xcworkspace",
  ]
  /// An extra test for folders to skip, for when the name and the extension are not enough.
  package var alsoSkips: (Entry) -> Bool = { _ in false }

  /// If false, symbolic links are left out, whether they lead to files or to folders.
  package var followsLinks = true
  /// A walk that meets more folders than this fails, because its root is surely too high in the
  /// file system.
  package var mostFolders = 20_000

  private let files: any FileReader

  package init(files: any FileReader = Disk()) {
    self.files = files
  }

  /// Empties the skip list, for a tree in which any name may be the user's own.
  package mutating func clearSkipList() {
    skippedNames = []
    skippedExtensions = []
  }

  package func list(_ root: String, choose: (Entry) -> Choice = { _ in .examine }) throws(Failure)
    -> Listing
  {
    var listing = Listing()
    var waiting = FolderQueue()
    let top = Entry(path: root, relativePath: "", name: Paths.name(of: root))
    waiting.add(top, status: files.status(of: root), isLink: false)

    while let folder = waiting.next() {
      let names = files.names(in: folder.path)
      if isUnreadable(folder, names: names) {
        listing.unreadable.append(folder)
        continue
      }

      for name in names where !name.hasPrefix(".") {
        let entry = folder.child(name)
        if !followsLinks, Disk.isLink(entry.path) { continue }

        switch choose(entry) {
        case .examine: examine(entry, listing: &listing, waiting: &waiting)
        case .take: listing.found.append(entry)
        case .ignore: break
        }
      }

      guard waiting.totalAdded <= mostFolders else {
        throw Failure(
          "\(Names.quoted(root)) is over the limit of \(mostFolders) folders to search",
          hint: "name a folder nearer to the files")
      }
    }
    return listing
  }

  private func examine(_ entry: Entry, listing: inout Listing, waiting: inout FolderQueue) {
    guard let status = files.status(of: entry.path) else {
      if Disk.isLink(entry.path) { listing.danglingLinks.append(entry) }
      return
    }

    if !status.isFolder {
      listing.found.append(entry)
    } else if isSkipped(entry) {
      listing.skipped.append(entry)
    } else {
      waiting.add(entry, status: status, isLink: Disk.isLink(entry.path))
    }
  }

  private func isSkipped(_ folder: Entry) -> Bool {
    skippedNames.contains(folder.name) || skippedExtensions.contains(folder.fileExtension)
      || alsoSkips(folder)
  }

  /// Listing a folder needs read permission (`R_OK`), and opening what is in it needs search
  /// permission (`X_OK`). If the listing gave no names, read permission may be lacking. If it gave
  /// some, only search permission can be lacking.
  private func isUnreadable(_ folder: Entry, names: [String]) -> Bool {
    Disk.denies(names.isEmpty ? R_OK : X_OK, on: folder.path)
  }
}

extension Disk {
  /// Fails for a folder in which the user may not look files up, because its files would all seem
  /// to be missing. A folder that does not exist passes.
  package static func requireSearchable(_ folder: String) throws(Failure) {
    if denies(X_OK, on: folder) { throw Failure([.unreadableFolder(folder)]) }
  }

  fileprivate static func denies(_ permission: Int32, on path: String) -> Bool {
    access(path, permission) != 0 && errno == EACCES
  }
}

extension Diagnostic {
  fileprivate static func unreadableFolder(_ path: String) -> Diagnostic {
    Diagnostic(
      .error, "cannot read the folder '\(path.printable())': permission denied",
      hint: "make it readable, or move it away")
  }
}

/// The folders that a walk has still to list. The queue hands out each folder only once, and keeps
/// symbolic links until last.
private struct FolderQueue {
  private struct Folder {
    let entry: FolderWalk.Entry
    let identity: [UInt64]
  }

  private(set) var totalAdded = 0
  private var plainFolders: ArraySlice<Folder> = []
  private var linkedFolders: ArraySlice<Folder> = []
  private var listedIdentities: Set<[UInt64]> = []

  mutating func add(_ entry: FolderWalk.Entry, status: FileStatus?, isLink: Bool) {
    let folder = Folder(entry: entry, identity: status?.identity ?? [])
    if isLink {
      linkedFolders.append(folder)
    } else {
      plainFolders.append(folder)
    }
    totalAdded += 1
  }

  mutating func next() -> FolderWalk.Entry? {
    while let folder = plainFolders.popFirst() ?? linkedFolders.popFirst() {
      // The identity is the device and the inode. If it is unknown, the folder counts as new.
      let isNew = folder.identity.isEmpty || listedIdentities.insert(folder.identity).inserted
      if isNew { return folder.entry }
    }
    return nil
  }
}

extension FileReader {
  /// The paths of an app's resources: the files and folders under `root` with one of the `wanted`
  /// extensions, shallow ones first. Fails if a folder cannot be read.
  package func search(_ root: String, for wanted: Set<String>) throws(Failure) -> [String] {
    // Nothing with one of these extensions holds a wanted resource. Most of an app's files have one
    // of them, so ignoring them by name saves many look-ups.
    let ignored: Set = ["h", "jpg", "json", "m", "png", "xcassets"]

    let listing = try FolderWalk(files: self).list(root) { entry in
      let kind = entry.fileExtension
      if wanted.contains(kind) { return .take }
      return ignored.contains(kind) ? .ignore : .examine
    }
    try listing.requireReadable()
    return listing.found.filter { wanted.contains($0.fileExtension) }.map(\.path)
  }
}
