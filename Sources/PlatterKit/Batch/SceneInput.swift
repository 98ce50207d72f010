import PlatterCore
import PlatterFiles

/// A file of scenes that a batch was given or found.
package struct SceneInput: Sendable, Hashable {
  /// As messages name it.
  package let path: String
  /// Where it lies within the folder that was searched, which its pictures mirror.
  package let subfolder: String
  /// The text, when it is not to be read from `path`.
  private let bytes: [UInt8]?

  package init(path: String, subfolder: String = "", bytes: [UInt8]? = nil) {
    self.path = path
    self.subfolder = subfolder
    self.bytes = bytes
  }

  /// Reads standard input to its end, or to just past the size that a scene may have.
  package static func standardInput() throws(Failure) -> SceneInput {
    var bytes: [UInt8] = []
    var buffer = [UInt8](repeating: 0, count: 1 << 16)
    while bytes.count <= Limits.sceneFileBytes {
      let count = read(STDIN_FILENO, &buffer, 1 << 16)
      if count == 0 { break }
      guard count > 0 || errno == EINTR else {
        throw Failure("cannot read standard input: \(Disk.lastError)")
      }
      bytes += buffer.prefix(max(0, count))
    }
    return SceneInput(path: "<stdin>", bytes: bytes)
  }

  package func load(choices: AxisChoices, files: any FileReader) throws(Failure) -> SceneFile {
    guard let bytes else { return try SceneFile(path: path, choices: choices, files: files) }
    return try SceneFile(bytes: bytes, path: path, choices: choices, files: files)
  }
}
