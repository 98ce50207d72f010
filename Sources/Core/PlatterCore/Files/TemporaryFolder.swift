/// A private folder in the system's temporary one. It is removed, with all that it holds, when it
/// is dropped or the run is interrupted. A link in it is removed without being followed.
package final class TemporaryFolder: Sendable {
  package let path: String

  /// The system's temporary folder. On a Mac, Foundation would pass over `TMPDIR`.
  static var parent: String {
    guard let chosen = environmentVariable("TMPDIR"), !chosen.isEmpty else {
      return FileManager.default.temporaryDirectory.path
    }
    return URL(filePath: chosen).absoluteURL.path
  }

  package init() throws(Failure) {
    let parent = Self.parent
    var template = Array(Paths.join(parent, "platter-XXXXXX").utf8CString)

    path = try Leftovers.current.withLock { leftovers throws(Failure) in
      let made = template.withUnsafeMutableBufferPointer { name in
        name.baseAddress.flatMap { mkdtemp($0) }.map { String(cString: $0) }
      }
      guard let made else {
        throw Failure(
          "cannot make a temporary folder in '\(parent)': \(Disk.lastError)",
          hint: "set TMPDIR to a folder that is writable and has room")
      }
      leftovers.folders.insert(made)
      return made
    }
  }

  deinit {
    Leftovers.current.withLock { leftovers in
      leftovers.folders.remove(path)
      try? FileManager.default.removeItem(atPath: path)
    }
  }
}
