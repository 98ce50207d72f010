import PlatterCore
import PlatterFiles
import PlatterResources

/// A file of scenes that a batch was given or found.
package struct SceneInput: Sendable, Hashable {
  /// The path as messages show it.
  package let path: String
  /// Where the file lies within the folder that was searched. Its pictures go to the same subfolder
  /// of the output.
  package let subfolder: String
  /// The text, when it is not to be read from `path`.
  private let bytes: [UInt8]?
  /// Set for a scene that was made in memory, and has no text. It is behind a closure, because a
  /// scene is large and every job holds a copy of its input.
  private var scene: (@Sendable () -> WrittenScene)?

  package init(path: String, subfolder: String = "", bytes: [UInt8]? = nil) {
    self.path = path
    self.subfolder = subfolder
    self.bytes = bytes
  }

  /// An input for a scene that was made in memory. `path` only names it, and must be unique in its
  /// batch.
  package init(_ scene: WrittenScene, path: String) {
    self.init(path: path, bytes: [])
    self.scene = { scene }
  }

  package static func == (first: Self, second: Self) -> Bool {
    first.path == second.path && first.subfolder == second.subfolder
  }

  package func hash(into hasher: inout Hasher) {
    hasher.combine(path)
  }

  /// False for a scene that came from standard input or was made in memory.
  var isFile: Bool { bytes == nil }

  /// Reads standard input to its end, or to just past the size that a scene may have.
  package static func standardInput() throws(Failure) -> SceneInput {
    let chunkSize = 64 << 10
    var chunk = [UInt8](repeating: 0, count: chunkSize)
    var bytes: [UInt8] = []

    while bytes.count <= Limits.sceneFileBytes {
      let count = read(STDIN_FILENO, &chunk, chunkSize)
      if count == 0 { break }

      if count > 0 {
        bytes += chunk.prefix(count)
      } else if errno != EINTR {
        throw Failure("cannot read standard input: \(Disk.lastError)")
      }
    }
    return SceneInput(path: "<stdin>", bytes: bytes)
  }

  package func load(choices: AxisChoices, files: any FileReader) throws(Failure) -> SceneFile {
    if let scene {
      return try SceneFile(scene(), choices: choices, resources: .init(placingErrorsIn: files))
    }
    guard let bytes else { return try SceneFile(path: path, choices: choices, files: files) }
    return try SceneFile(bytes: bytes, path: path, choices: choices, files: files)
  }

  /// Guesses which pictures a scene file refers to, when it is too broken to parse. The text is
  /// split at YAML's punctuation, and each piece that ends in an output format's extension counts.
  func likelyPicturePaths(files: any FileReader) -> [String] {
    let text = bytes ?? (try? files.read(path, limit: Limits.sceneFileBytes)) ?? []
    let phrases = text.split { "\"'[]{},:#\r\n".utf8.contains($0) }

    return phrases.compactMap { phrase in
      var name = String(decoding: phrase, as: UTF8.self).drop { " \t-".contains($0) }
      while name.last?.isWhitespace == true { name.removeLast() }

      guard OutputFormat(ofFile: String(name)) != nil else { return nil }
      return Paths.join(Paths.folder(of: path), String(name))
    }
  }
}
