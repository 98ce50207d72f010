import PlatterCore
import PlatterFiles
import PlatterScene
import Testing

/// Files in memory, and short ways to read a scene that names them.
struct SceneFolder: FileReader {
  var files: [String: [UInt8]]

  init(_ texts: [String: String] = [:]) { files = texts.mapValues { Array($0.utf8) } }

  func read(_ path: String, limit: Int) throws(Failure) -> [UInt8] {
    guard let bytes = files[resolved(path)], bytes.count <= limit else {
      throw Failure("cannot read '\(path)'")
    }
    return bytes
  }

  func status(of path: String) -> FileStatus? {
    if let bytes = files[resolved(path)] {
      let identity = [Fingerprint(Array(resolved(path).utf8)).value]
      return FileStatus(isFolder: false, size: bytes.count, identity: identity)
    }
    return names(in: path).isEmpty ? nil : FileStatus(isFolder: true, size: 0)
  }

  func names(in folder: String) -> [String] {
    let parts = resolved(folder).split(separator: "/")
    let inside = files.keys.map { $0.split(separator: "/") }.filter { $0.starts(with: parts) }
    return Set(inside.compactMap { $0.dropFirst(parts.count).first.map(String.init) }).sorted()
  }

  private func resolved(_ path: String) -> String {
    var parts: [Substring] = []
    for part in path.split(separator: "/") where part != "." {
      if part == ".." { _ = parts.popLast() } else { parts.append(part) }
    }
    return parts.joined(separator: "/")
  }

  func file(
    _ text: String, path: String = "s.yaml", choices: AxisChoices = AxisChoices()
  ) throws(Failure) -> SceneFile {
    try SceneFile(bytes: Array(text.utf8), path: path, choices: choices, files: self)
  }

  func scenes(_ text: String, path: String = "s.yaml") throws -> [Scene] {
    try file(text, path: path).variants.map { try $0.scene().scene }
  }

  func scene(_ text: String, path: String = "s.yaml") throws -> Scene {
    try #require(try scenes(text, path: path).first)
  }

  /// Empty when every variant reads.
  func errors(_ text: String, path: String = "s.yaml") -> [Diagnostic] {
    do throws(Failure) {
      for variant in try file(text, path: path).variants { _ = try variant.scene() }
      return []
    } catch {
      return error.diagnostics
    }
  }

  /// The items at the top of a menu.
  static func items(_ entries: [MenuEntry]) -> [MenuItem] {
    entries.compactMap { if case .item(let item) = $0 { item } else { nil } }
  }

  /// For each variant, the titles at the top of its menu.
  func titles(_ text: String, path: String = "s.yaml") throws -> [[String]] {
    try scenes(text, path: path).map { Self.items($0.menu.entries).map(\.title) }
  }
}
