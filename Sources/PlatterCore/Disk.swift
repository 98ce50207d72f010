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
