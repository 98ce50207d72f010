/// A private folder inside the system's temporary folder. It is removed with its contents when this
/// object is released, or when the run is interrupted. A symbolic link in the folder is removed
/// without being followed.
package final class TemporaryFolder: Sendable {
  package let path: String

  /// The system's temporary folder. `TMPDIR` is read here because Foundation ignores it on a Mac.
  static var parent: String {
    guard let chosen = environmentVariable("TMPDIR"), !chosen.isEmpty else {
      return FileManager.default.temporaryDirectory.path
    }
    return URL(filePath: chosen).absoluteURL.path
  }

  package init() throws(Failure) {
    let parent = Self.parent
    var template = Array(Paths.join(parent, "platter-XXXXXX").utf8CString)

    // `Leftovers` lists the folders to remove if the run is interrupted.
    path = try Leftovers.current.withLock { leftovers throws(Failure) in
      let newFolder = template.withUnsafeMutableBufferPointer { buffer -> String? in
        // `mkdtemp` replaces the Xs to make the name unique, and creates the folder.
        guard let start = buffer.baseAddress, let name = mkdtemp(start) else { return nil }
        return String(cString: name)
      }
      guard let newFolder else {
        throw Failure(
          "cannot make a temporary folder in '\(parent)': \(Disk.lastError)",
          hint: "set TMPDIR to a folder that is writable and has room")
      }
      leftovers.folders.insert(newFolder)
      return newFolder
    }
  }

  deinit {
    Leftovers.current.withLock { leftovers in
      leftovers.folders.remove(path)
      try? FileManager.default.removeItem(atPath: path)
    }
  }
}
