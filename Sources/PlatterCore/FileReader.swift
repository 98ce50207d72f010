/// The one way in for files, so that tests can fake them and watch mode can see what was read.
package protocol FileReader: Sendable {
  /// The whole file. Fails for a missing file, for what is no plain file, and past `limit` bytes.
  func read(_ path: String, limit: Int) throws(Failure) -> [UInt8]
  /// Nil when there is no such file or folder.
  func status(of path: String) -> FileStatus?
  /// The names in a folder, sorted; empty when it cannot be read.
  func names(in folder: String) -> [String]
}

/// Enough about a file to tell that it changed.
package struct FileStatus: Sendable, Hashable {
  package var isFolder: Bool
  package var size: Int
  /// The device and inode: equal for two paths to one file.
  package var identity: [UInt64]
  /// Seconds and nanoseconds.
  package var modified: [Int]

  package init(isFolder: Bool, size: Int, identity: [UInt64] = [], modified: [Int] = []) {
    self.isFolder = isFolder
    self.size = size
    self.identity = identity
    self.modified = modified
  }
}
