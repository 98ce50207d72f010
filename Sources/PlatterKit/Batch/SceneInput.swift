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

  /// The pictures that a file seems to name, for one that is too broken to tell.
  func likelyPaths(files: any FileReader) -> [String] {
    let text = bytes ?? (try? files.read(path, limit: Limits.sceneFileBytes)) ?? []
    let phrases = text.split { "\"'[]{},:#\r\n".utf8.contains($0) }
    return phrases.compactMap { phrase in
      let words = phrase.drop { " \t-".utf8.contains($0) }
      let name = String(
        decoding: words.dropLast(words.reversed().prefix { $0 <= 32 }.count), as: UTF8.self)
      let isPicture = OutputFormat(rawValue: Paths.fileExtension(of: name)) != nil
      return isPicture ? Paths.join(Paths.folder(of: path), name) : nil
    }
  }

  package func load(choices: AxisChoices, files: any FileReader) throws(Failure) -> SceneFile {
    guard let bytes else { return try SceneFile(path: path, choices: choices, files: files) }
    return try SceneFile(bytes: bytes, path: path, choices: choices, files: files)
  }
}
