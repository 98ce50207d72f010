import PlatterCore

/// A file reader that remembers the first answer to each look-up. The record shows which files a
/// scene depends on, and later whether any of them has changed.
package final class RecordingFiles: FileReader {
  private let base: any FileReader
  private let isRelevant: @Sendable (_ name: String) -> Bool
  /// A missing file is remembered as nil, because its arrival is a change too.
  private let statuses = Locked<[String: FileStatus?]>([:])
  private let listings = Locked<[String: [String]]>([:])

  /// A file that is added to a folder or removed counts as a change only if its name is `relevant`.
  package init(
    _ base: any FileReader = Disk(),
    relevant isRelevant: @escaping @Sendable (_ name: String) -> Bool = { !$0.hasPrefix(".") }
  ) {
    self.base = base
    self.isRelevant = isRelevant
  }

  package func read(_ path: String, limit: Int) throws(Failure) -> [UInt8] {
    // The status is taken first, so that a change during the read is noticed later.
    _ = status(of: path)
    return try base.read(path, limit: limit)
  }

  package func status(of path: String) -> FileStatus? {
    let status = base.status(of: path)
    statuses.withLock { statuses in
      if !statuses.keys.contains(path) { statuses.updateValue(status, forKey: path) }
    }
    return status
  }

  package func names(in folder: String) -> [String] {
    let names = base.names(in: folder)
    listings.withLock { listings in
      if listings[folder] == nil { listings[folder] = names.filter(isRelevant) }
    }
    return names
  }

  /// Every path that was looked up, whether or not anything is there.
  package var paths: [String] { statuses.withLock { Array($0.keys) } }

  /// The identity (device and inode) of each file that was found. Folders are left out.
  package var identities: [[UInt64]] {
    let found = statuses.withLock { $0.values.compactMap(\.self) }
    return found.filter { !$0.isFolder }.map(\.identity)
  }

  /// Whether any look-up would now have another answer.
  package var hasChanged: Bool { aFileHasChanged || aListingHasChanged }

  private var aFileHasChanged: Bool {
    let recorded = statuses.withLock { $0 }
    return recorded.contains { path, old in
      let new = base.status(of: path)
      // A folder's modification time changes whenever a file is written into it, so that is not
      // counted as a change.
      let isStillAFolder = old?.isFolder == true && new?.isFolder == true
      return new != old && !isStillAFolder
    }
  }

  private var aListingHasChanged: Bool {
    let recorded = listings.withLock { $0 }
    return recorded.contains { folder, names in
      base.names(in: folder).filter(isRelevant) != names
    }
  }
}
