import PlatterCore

/// Turns the paths of a command line into scene files.
package struct SceneFinder {
  private let files: any FileReader

  /// A JSON file is a scene if its top level has one of these keys.
  private static let sceneKeys = ["menu", "extends", "screen", "accessories", "responders"]
  /// A file with both of these keys is the output of `platter layout`. It is not a scene, although
  /// it has a `screen` key.
  private static let layoutKeys: Set = ["variant", "menus"]
  /// In bytes. It is well over the size limit for a scene, so that an oversized scene fails with an
  /// error instead of being skipped.
  private static let largestExaminedJSON = 16 * Limits.sceneFileBytes

  package init(files: any FileReader = Disk()) {
    self.files = files
  }

  /// A path is a file, a folder to search, or `-` for standard input. An unreadable file or folder
  /// is listed too, so that it fails later as one job, and the rest are still drawn.
  package func inputs(at paths: [String]) throws(Failure) -> [SceneInput] {
    let inputs = try inputsIfAny(at: paths)
    guard !inputs.isEmpty else {
      throw Failure(
        "there are no scenes in " + paths.map(Names.quoted).joined(separator: " or "),
        hint: "a scene is a .yaml, .yml or .json file; 'platter init' writes one")
    }
    return inputs
  }

  /// Like `inputs(at:)`, but finding no scene is not an error.
  package func inputsIfAny(at paths: [String]) throws(Failure) -> [SceneInput] {
    var inputs: [SceneInput] = []
    var seen: Set<Sighting> = []
    var hasReadStandardInput = false

    for path in paths {
      if path == "-" {
        if !hasReadStandardInput { inputs.append(try .standardInput()) }
        hasReadStandardInput = true
        continue
      }

      let isFolder = files.status(of: path)?.isFolder == true
      let found = isFolder ? try search(path) : [SceneInput(path: path)]
      inputs += found.filter { seen.insert(sighting(of: $0)).inserted }
    }
    return inputs
  }

  /// Identifies a file that was found. Two paths that reach the same file under the same name count
  /// as one scene, which would otherwise collide with itself.
  private struct Sighting: Hashable {
    let identity: [UInt64]?
    /// The path within the searched folder or, for a file that is missing, the whole path.
    let name: String
  }

  private func sighting(of input: SceneInput) -> Sighting {
    guard let identity = files.status(of: input.path)?.identity else {
      return Sighting(identity: nil, name: input.path)
    }
    let name = Paths.join(input.subfolder, Paths.name(of: input.path))
    return Sighting(identity: identity, name: name)
  }

  private func search(_ root: String) throws(Failure) -> [SceneInput] {
    var walk = FolderWalk(files: files)
    walk.clearSkipList()
    walk.mostFolders = .max
    let listing = try walk.list(root)

    let scenes = (listing.found + listing.danglingLinks)
      .filter { isScene($0.path) }
      .map { SceneInput(path: $0.path, subfolder: Paths.folder(of: $0.relativePath)) }
    let unreadable = listing.unreadable.map { SceneInput(path: $0.path) }
    return (scenes + unreadable).sorted { $0.path.utf8.lexicographicallyPrecedes($1.path.utf8) }
  }

  // MARK: Telling scenes from other files

  package func isScene(_ path: String) -> Bool {
    // A name that starts with `_` marks a base: a file for other scenes to extend.
    let isBase = Paths.name(of: path).hasPrefix("_")
    if isBase { return false }

    switch Paths.fileExtension(of: path) {
    case "yaml", "yml": return true
    case "json": return isJSONScene(path)
    default: return false
    }
  }

  /// Layouts, schemas and asset catalogs lie beside scenes, and are passed over.
  private func isJSONScene(_ path: String) -> Bool {
    let size = files.status(of: path)?.size ?? 0
    guard size <= Self.largestExaminedJSON else { return false }
    // A file that cannot be read may be a scene. It counts as one, so that the error is reported.
    guard let bytes = try? files.read(path, limit: Self.largestExaminedJSON) else { return true }

    let keys = Self.topLevelKeys(ofJSON: bytes)
    return !keys.isSuperset(of: Self.layoutKeys) && keys.contains(where: Self.marksAScene)
  }

  /// A misspelled key counts too, so that its scene fails with an error and is not skipped.
  private static func marksAScene(_ key: String) -> Bool {
    let ofSimilarLength = sceneKeys.filter { abs($0.count - key.count) <= 1 }
    return !Names.nearest(to: key, in: ofSimilarLength).isEmpty
  }

  /// The keys of the outermost object, in lower case and without spaces or hyphens. A JSON parser
  /// would not do, because a scene with a syntax error must be found too.
  private static func topLevelKeys(ofJSON bytes: [UInt8]) -> Set<String> {
    var keys: Set<String> = []
    var lastString: [UInt8] = []
    var depth = 0
    var isInString = false
    var isEscaped = false

    // Skipping zero bytes lets the ASCII characters of a UTF-16 file be read too.
    for byte in bytes where byte != 0 {
      let character = Unicode.Scalar(byte)
      if isEscaped {
        isEscaped = false
      } else if isInString {
        switch character {
        case "\\": isEscaped = true
        case "\"": isInString = false
        default: lastString.append(byte)
        }
      } else {
        switch character {
        case "\"":
          isInString = true
          lastString = []
        case "{", "[": depth += 1
        case "}", "]": depth -= 1
        case ":" where depth == 1:
          keys.insert(Names.folded(String(decoding: lastString, as: UTF8.self)))
        default: break
        }
      }
    }
    return keys
  }
}
