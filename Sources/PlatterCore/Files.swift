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

package struct Disk: FileReader {
  package init() {}

  package func read(_ path: String, limit: Int) throws(Failure) -> [UInt8] {
    func failure(_ reason: String) -> Failure { Failure("cannot read '\(path)': \(reason)") }
    // Without O_NONBLOCK, opening a named pipe would wait for ever.
    let file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC)
    guard file >= 0 else { throw failure(Self.lastError) }
    defer { close(file) }
    var info = stat()
    guard fstat(file, &info) == 0, info.st_mode & S_IFMT == S_IFREG else {
      throw failure("it is not a file")
    }
    guard info.st_size <= limit else { throw failure("it is over the limit of \(limit >> 20) MB") }
    var bytes = [UInt8](repeating: 0, count: Int(info.st_size))
    var filled = 0
    while filled < bytes.count {
      let count = bytes[filled...].withUnsafeMutableBytes {
        pread(file, $0.baseAddress, $0.count, off_t(filled))
      }
      if count < 0 && errno != EINTR { throw failure(Self.lastError) }
      if count == 0 { bytes.removeLast(bytes.count - filled) }
      filled += max(0, count)
    }
    return bytes
  }

  package func status(of path: String) -> FileStatus? {
    var info = stat()
    guard stat(path, &info) == 0 else { return nil }
    #if canImport(Darwin)
      let time = info.st_mtimespec
    #else
      let time = info.st_mtim
    #endif
    return FileStatus(
      isFolder: info.st_mode & S_IFMT == S_IFDIR, size: Int(info.st_size),
      identity: [UInt64(truncatingIfNeeded: info.st_dev), UInt64(info.st_ino)],
      modified: [time.tv_sec, time.tv_nsec])
  }

  package func names(in folder: String) -> [String] {
    guard let stream = opendir(folder.isEmpty ? "." : folder) else { return [] }
    defer { closedir(stream) }
    var names: [String] = []
    while let entry = readdir(stream) {
      guard let offset = MemoryLayout<dirent>.offset(of: \.d_name) else { break }
      let start = (UnsafeRawPointer(entry) + offset).assumingMemoryBound(to: CChar.self)
      let name = String(cString: start)
      if name != "." && name != ".." { names.append(name) }
    }
    return names.sorted()
  }

  /// The system's words for `errno`.
  package static var lastError: String { String(cString: strerror(errno)).lowercased() }
}

/// File paths as text.
package enum Paths {
  /// `path` as seen from `folder`. An absolute path stays as it is.
  package static func join(_ folder: String, _ path: String) -> String {
    if folder.isEmpty || path.hasPrefix("/") { return path }
    return folder.hasSuffix("/") ? folder + path : folder + "/" + path
  }

  /// Empty for a bare name.
  package static func folder(of path: String) -> String {
    guard let slash = path.utf8.lastIndex(of: UInt8(ascii: "/")) else { return "" }
    return slash == path.startIndex ? "/" : String(path[..<slash])
  }

  package static func name(of path: String) -> String {
    path.utf8.split(separator: UInt8(ascii: "/")).last.flatMap(String.init) ?? ""
  }

  /// The name without its extension.
  package static func stem(of path: String) -> String {
    let name = name(of: path)
    guard let dot = name.lastIndex(of: "."), dot != name.startIndex else { return name }
    return String(name[..<dot])
  }

  /// In lower case, without the dot.
  package static func fileExtension(of path: String) -> String {
    name(of: path).dropFirst(stem(of: path).count + 1).lowercased()
  }
}
