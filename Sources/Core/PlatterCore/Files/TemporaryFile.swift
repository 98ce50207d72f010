/// A file with a unique hidden name. It is removed when this object is released, or when the run is
/// interrupted.
package final class TemporaryFile {
  package let path: String

  /// How many names this process has tried. The count is part of each name, so no two are alike.
  private static let namesTried = Locked(0)

  /// An empty file in the system's temporary folder, for a helper program to write.
  package static func forHelper() throws(Failure) -> TemporaryFile {
    let folder = TemporaryFolder.parent
    do {
      // 0o600 lets only the owner read and write the file.
      var descriptor: Int32 = -1
      let file = try TemporaryFile(in: folder, permissions: 0o600, storingDescriptorIn: &descriptor)
      close(descriptor)
      return file
    } catch {
      var failure = Failure.cannotWrite("a temporary file in '\(folder)'", because: error)
      failure.diagnostics[0].hint = "set TMPDIR to a folder that is writable and has room"
      throw failure
    }
  }

  /// Creates the file, opens it for writing, and stores the open file's descriptor in `descriptor`.
  /// The caller must close that descriptor.
  init(in folder: String, permissions: mode_t, storingDescriptorIn descriptor: inout Int32)
    throws(SystemError)
  {
    // `Leftovers` lists the files to remove if the run is interrupted. That list stays locked
    // until the new file is on it, so that an interruption's clean-up cannot miss the file.
    path = try Leftovers.current.withLock { leftovers throws(SystemError) in
      var path: String
      repeat {
        path = Paths.join(folder, Self.nextName())
        descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, permissions)
      } while descriptor < 0 && errno == EEXIST
      try SystemError.check(descriptor)

      leftovers.files.insert(path)
      return path
    }
  }

  deinit {
    Leftovers.current.withLock { leftovers in
      if leftovers.files.remove(path) != nil { unlink(path) }
    }
  }

  /// Gives the file its final name. If `replacing` is false and that name is taken, this fails.
  func move(to destination: String, replacing: Bool) throws(SystemError) {
    try Leftovers.current.withLock { leftovers throws(SystemError) in
      if !replacing {
        // `rename` would replace an existing file, whereas `link` fails if the name is taken. After
        // a hard link is made, the temporary name remains until `deinit` removes it.
        if link(path, destination) == 0 { return }
        // On a disk without hard links, `link` fails whether or not the name is taken. There
        // `access` checks the name, and the rename below moves the file.
        if errno == EEXIST || access(destination, F_OK) == 0 { throw SystemError(EEXIST) }
      }
      try SystemError.check(rename(path, destination))
      leftovers.files.remove(path)
    }
  }

  private static func nextName() -> String {
    namesTried.withLock { count in
      count += 1
      return ".platter-\(getpid())-\(count).tmp"
    }
  }
}
