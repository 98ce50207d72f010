/// A file that appears whole or not at all, because it is written under a temporary name and then
/// renamed. If this object is released before `finish`, no file is left behind. Standard output,
/// pipes and devices cannot be renamed, so they are written directly.
///
/// Foundation's atomic write is not used, for two reasons. An interrupted run must be able to find
/// and remove its temporary files, and an animation is written a frame at a time.
package final class AtomicFile {
  /// The temporary file that is being written, and the path to which `finish` will move it.
  private struct Draft {
    let file: TemporaryFile
    let destination: String
  }

  private let path: String
  /// The open file that `append` writes to. It is -1 while none is open.
  private var descriptor: Int32 = -1
  /// Nil when the path is written directly.
  private var draft: Draft?

  /// Linux gives up on a chain of symbolic links after this many.
  private static let mostLinks = 40

  package static func isStandardOutput(_ path: String) -> Bool {
    path == "-" || path == "/dev/stdout"
  }

  /// Writes a whole file at once.
  package static func write(_ bytes: [UInt8], to path: String) throws(Failure) {
    let file = try AtomicFile(path)
    try file.append(bytes)
    try file.finish()
  }

  /// Makes any folders that the path needs. If the path is a symbolic link, its target is written.
  package init(_ path: String) throws(Failure) {
    self.path = path
    do {
      try start()
    } catch {
      throw failure(error)
    }
  }

  deinit {
    if descriptor >= 0 { close(descriptor) }
  }

  package func append(_ bytes: [UInt8]) throws(Failure) {
    let code = writeAll(bytes, to: descriptor)
    guard code == 0 else { throw failure(SystemError(code)) }
  }

  /// Puts the file in its place. If `replacing` is false and the path is already taken, this fails.
  package func finish(replacing: Bool = true) throws(Failure) {
    let status = close(descriptor)
    descriptor = -1
    guard status == 0 else { throw failure(.last) }
    guard let draft else { return }

    do {
      try draft.file.move(to: draft.destination, replacing: replacing)
    } catch {
      throw failure(error)
    }
    self.draft = nil
  }

  /// Opens `descriptor`. A regular file, or a file that does not exist yet, is written through a
  /// temporary file. Standard output, a pipe or a device is opened directly.
  private func start() throws(SystemError) {
    if Self.isStandardOutput(path) {
      descriptor = try SystemError.check(dup(STDOUT_FILENO))
      return
    }

    var existing = stat()
    let exists = stat(path, &existing) == 0
    if exists, !existing.isPlainFile {
      descriptor = try SystemError.check(open(path, O_WRONLY | O_CLOEXEC))
      return
    }

    let destination = try Self.followingLinks(from: path)
    let folder = Paths.folder(of: destination)
    try Self.makeFolder(folder)

    // 0o666 lets everyone read and write. As for any new file, the user's umask narrows that.
    let file = try TemporaryFile(in: folder, permissions: 0o666, storingDescriptorIn: &descriptor)
    draft = Draft(file: file, destination: destination)
    // A file that is replaced keeps its permissions, which are the low nine bits of its mode.
    if exists { fchmod(descriptor, existing.st_mode & 0o777) }
  }

  private static func makeFolder(_ folder: String) throws(SystemError) {
    // The folder usually exists already, and `stat` tells that faster than `createDirectory` does.
    let exists = folder.isEmpty || Disk().status(of: folder)?.isFolder == true
    if exists { return }

    do {
      try FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)
    } catch {
      let cause = (error as? CocoaError)?.underlying as? POSIXError
      let code = cause?.code.rawValue ?? EIO
      // `createDirectory` succeeds if the folder already exists. So EEXIST means that something
      // other than a folder has the name.
      throw SystemError(code == EEXIST ? ENOTDIR : code)
    }
  }

  /// The file at the end of a chain of symbolic links. It need not exist yet.
  private static func followingLinks(from start: String) throws(SystemError) -> String {
    var path = start
    for _ in 0..<mostLinks {
      guard Disk.isLink(path),
        let target = try? FileManager.default.destinationOfSymbolicLink(atPath: path)
      else { return path }
      path = Paths.join(Paths.folder(of: path), target)
    }
    throw SystemError(ELOOP)
  }

  private func failure(_ error: SystemError) -> Failure {
    .cannotWrite(Self.isStandardOutput(path) ? "to standard output" : "'\(path)'", because: error)
  }
}

/// Writes all of the bytes. Returns 0 on success, or else the `errno` of the failed write.
@discardableResult package func writeAll(_ bytes: [UInt8], to descriptor: Int32) -> Int32 {
  var written = 0
  while written < bytes.count {
    let count = bytes[written...].withUnsafeBytes { rest in
      write(descriptor, rest.baseAddress, rest.count)
    }
    if count >= 0 {
      written += count
    } else if errno == EAGAIN {
      // Another program has made the pipe non-blocking, so wait until it has room.
      var request = pollfd(fd: descriptor, events: Int16(POLLOUT), revents: 0)
      let noTimeLimit: Int32 = -1
      poll(&request, 1, noTimeLimit)
    } else if errno != EINTR {
      return errno
    }
  }
  return 0
}
