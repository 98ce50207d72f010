/// Files are read through this protocol, so that tests can fake them and `--watch` can see what
/// was read.
package protocol FileReader: Sendable {
  /// The whole file. Fails if it is missing, is not a plain file, or has over `limit` bytes.
  func read(_ path: String, limit: Int) throws(Failure) -> [UInt8]
  /// Nil when there is no such file or folder. Symbolic links are followed.
  func status(of path: String) -> FileStatus?
  /// The names in a folder, sorted. Empty when the folder cannot be read.
  func names(in folder: String) -> [String]
}

/// A file's metadata. Comparing two statuses tells whether the file has changed.
package struct FileStatus: Sendable, Hashable {
  package var isFolder: Bool
  package var size: Int
  /// The device and the inode, which are equal for two paths to one file. Empty if unknown.
  package var identity: [UInt64]
  /// The time of the last change, as seconds and nanoseconds.
  package var modified: [Int]

  package init(isFolder: Bool, size: Int, identity: [UInt64] = [], modified: [Int] = []) {
    self.isFolder = isFolder
    self.size = size
    self.identity = identity
    self.modified = modified
  }

  /// Whether the file is old enough that any further change will give it another status. A file
  /// system may keep times only to two seconds, so two quick changes can have the same time.
  package var isSettled: Bool {
    let coarsestTick = 2
    guard let seconds = modified.first else { return false }
    return seconds < time(nil) - coarsestTick
  }
}

/// The real file system.
///
/// `read` and `status` use system calls, because Foundation has three drawbacks. It waits on a
/// named pipe, it reads a file before the size can be checked, and it describes a link in place of
/// the link's target.
package struct Disk: FileReader {
  package init() {}

  package func read(_ path: String, limit: Int) throws(Failure) -> [UInt8] {
    func failure(_ reason: String) -> Failure {
      Failure("cannot read '\(path)': \(reason)")
    }

    // Without O_NONBLOCK, opening a named pipe would wait for ever.
    let file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC)
    guard file >= 0 else { throw failure(Self.lastError) }
    defer { close(file) }

    var info = stat()
    guard fstat(file, &info) == 0, info.isPlainFile else { throw failure("it is not a file") }
    guard info.st_size <= limit else {
      let megabytes = limit >> 20
      throw failure("it is over the limit of \(megabytes) MB")
    }

    let size = Int(info.st_size)
    var bytes = [UInt8](unsafeUninitializedCapacity: size) { _, count in count = size }
    var filled = 0
    while filled < bytes.count {
      let count = bytes[filled...].withUnsafeMutableBytes { rest in
        pread(file, rest.baseAddress, rest.count, off_t(filled))
      }
      if count > 0 {
        filled += count
      } else if count == 0 {
        // The file has shrunk since its size was taken.
        bytes.removeLast(bytes.count - filled)
      } else if errno != EINTR {
        // EINTR means only that a signal interrupted the read, which is then tried again.
        throw failure(Self.lastError)
      }
    }
    return bytes
  }

  package func status(of path: String) -> FileStatus? {
    var info = stat()
    guard stat(path, &info) == 0 else { return nil }

    let time = LibC.timeModified(info)
    return FileStatus(
      isFolder: info.isFolder,
      size: Int(info.st_size),
      identity: [UInt64(truncatingIfNeeded: info.st_dev), UInt64(info.st_ino)],
      modified: [time.tv_sec, time.tv_nsec])
  }

  package func names(in folder: String) -> [String] {
    let names = try? FileManager.default.contentsOfDirectory(atPath: folder.isEmpty ? "." : folder)
    return names?.sorted() ?? []
  }

  package static func isLink(_ path: String) -> Bool {
    var info = stat()
    return lstat(path, &info) == 0 && info.isLink
  }

  /// False for a file or folder that is missing, or that the user may not read.
  package static func isReadable(_ path: String) -> Bool {
    FileManager.default.isReadableFile(atPath: path)
  }

  /// The absolute path with every link followed. Nil when there is no such file or folder.
  package static func realPath(of path: String) -> String? {
    guard let resolved = realpath(path, nil) else { return nil }
    defer { free(resolved) }
    return String(cString: resolved)
  }

  /// The system's message for the current `errno`.
  package static var lastError: String { SystemError.last.reason }
}

extension stat {
  var isPlainFile: Bool { (st_mode & S_IFMT) == S_IFREG }
  var isFolder: Bool { (st_mode & S_IFMT) == S_IFDIR }
  var isLink: Bool { (st_mode & S_IFMT) == S_IFLNK }
}
