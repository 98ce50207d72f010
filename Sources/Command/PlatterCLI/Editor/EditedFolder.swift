import PlatterBatch
import PlatterCore
import PlatterGraphics

/// The folder that is being edited: the only place where the editor's web page may open scenes or
/// write files. The page names each file by its path relative to this folder.
package struct EditedFolder: Sendable {
  package struct SavedScene {
    /// The file's text, with its line endings unchanged.
    package let text: String
    /// A fingerprint of the file's bytes, by which a save notices that the file has changed.
    package let version: String
  }

  /// The folder's absolute path, with symbolic links resolved.
  let root: String
  /// The file that `platter edit` was given, which need not exist yet. Nil if it was given a
  /// folder.
  let firstFile: String?

  private static let sceneExtensions = ["yaml", "yml", "json"]
  private static let pictureExtensions = ["png", "jpg", "jpeg", "webp", "heic"]
  /// In characters. Even at four bytes each, the name fits the 255 bytes that file systems allow.
  private static let longestPictureStem = 60
  /// Held during a save, because two at once could both find the file unchanged.
  private static let writing = Locked(())

  package init(_ path: String) throws(Failure) {
    let isFolder = Self.isFolder(path)
    guard isFolder || Self.hasSceneExtension(path) else {
      throw Failure(
        "\(Names.quoted(path)) is not a folder or a scene file",
        hint: "name a folder, or a .yaml file; a screenshot can be dropped on the page")
    }

    let real = Self.realPath(of: path)
    root = isFolder ? real : Paths.folder(of: real)
    firstFile = isFolder ? nil : Paths.name(of: real)
    guard Self.isFolder(root) else {
      throw Failure(
        "there is no folder \(Names.quoted(Paths.folder(of: path)))", hint: "make it first")
    }
  }

  // MARK: Which files may be touched

  /// The scene files that the page may open, by their paths relative to the folder.
  package var scenes: [String] {
    let found = (try? SceneFinder().inputs(at: [root])) ?? []
    let files = found.map { input in Paths.join(input.subfolder, Paths.name(of: input.path)) }
    return files.filter { file in (try? path(of: file)) != nil }
  }

  /// The full path of a file that the page names. Every file that is opened or written passes this
  /// check. It refuses a name that a scene cannot have, and a link that leads anywhere but to a
  /// scene in the folder.
  func path(of file: String) throws(Failure) -> String {
    let path = Paths.join(root, file)
    let folder = Paths.folder(of: path)
    guard isSceneName(file), Self.isFolder(folder) else {
      throw Failure(
        "\(Names.quoted(file)) is not a scene file in the folder that is being edited",
        hint: "give a plain name that ends in .yaml")
    }

    // Saving would follow the link, and make a file wherever it points.
    guard Disk().status(of: path) != nil || !Disk.isLink(path) else {
      throw Failure(
        "\(Names.quoted(file)) is a link to a file that does not exist",
        hint: "remove the link, or make that file first")
    }

    // Dropped pictures go beside the scene, so its folder must lie inside `root` too. Joining ""
    // adds a final slash, without which `root` itself would not count as inside.
    let isFolderInside = pathFromRoot(to: Paths.join(Self.realPath(of: folder), "")) != nil
    guard isFolderInside, let target = pathFromRoot(to: Self.realPath(of: path)),
      isSceneName(target)
    else {
      throw Failure(
        "\(Names.quoted(file)) leads through a link to something other than a scene here",
        hint: "run 'platter edit' on the file that the link leads to")
    }
    return path
  }

  /// Whether the page may use this relative path for a scene. Hidden files and folders are refused,
  /// unless `platter edit` was given that very file.
  private func isSceneName(_ file: String) -> Bool {
    let parts = file.utf8.split(separator: UInt8(ascii: "/"), omittingEmptySubsequences: false)
    // This also rules out `..`, and an absolute path, whose first part is empty.
    let isPlain = parts.allSatisfy { part in !part.isEmpty && part.first != UInt8(ascii: ".") }
    let hasNullByte = file.utf8.contains(0)
    let isAllowed = file == firstFile || (isPlain && !hasNullByte)
    return isAllowed && Self.hasSceneExtension(file)
  }

  /// The part of an absolute path that follows `root` and its slash. Nil for a path outside `root`.
  private func pathFromRoot(to realPath: String) -> String? {
    let prefix = Paths.join(root, "").utf8
    guard realPath.utf8.starts(with: prefix) else { return nil }
    return String(decoding: realPath.utf8.dropFirst(prefix.count), as: UTF8.self)
  }

  // MARK: Scenes

  /// Nil when there is no such file.
  package func read(_ file: String) throws(Failure) -> SavedScene? {
    guard let bytes = try savedBytes(of: file) else { return nil }
    return SavedScene(text: try text(of: bytes, in: file), version: Self.version(of: bytes))
  }

  /// Saves the text and returns the file's new version. If the file on disk is no longer at
  /// `version`, writes nothing and returns nil. Pass a nil `version` for a file that should not
  /// exist yet.
  package func save(_ text: String, as file: String, replacing version: String?) throws(Failure)
    -> String?
  {
    try Self.writing.withLock { _ throws(Failure) in
      let old = try savedBytes(of: file)
      guard old.map(Self.version) == version else { return nil }

      let bytes = TextEncoding.bytes(of: text, encodedLike: old ?? [])
      try checkOpensAgain(bytes, as: text, in: file)
      try Self.write(bytes, to: path(of: file), replacing: old != nil)
      return Self.version(of: bytes)
    }
  }

  /// Refuses to save a file that the editor could not open again.
  private func checkOpensAgain(_ bytes: [UInt8], as text: String, in file: String) throws(Failure) {
    func refusal(_ reason: String, hint: String) -> Failure {
      Failure("\(Names.quoted(file)) was not saved, because \(reason)", hint: hint)
    }

    guard bytes.count <= Limits.sceneFileBytes else {
      throw refusal(
        "it would be over the limit of \(Limits.sceneFileBytes >> 20) MB",
        hint: "make the scene shorter")
    }
    guard (try? self.text(of: bytes, in: file)) == text else {
      throw refusal("it would not read as the same text", hint: "remove any null characters")
    }
    guard isScene(file, in: UnsavedFile(bytes: bytes)) else {
      throw refusal("it would no longer be taken for a scene", hint: "give it a \"menu\"")
    }
  }

  private func savedBytes(of file: String) throws(Failure) -> [UInt8]? {
    let path = try path(of: file)
    guard Disk().status(of: path) != nil else { return nil }
    guard isScene(file, in: Disk()) else { throw Failure("\(Names.quoted(file)) is not a scene") }
    return try Disk().read(path, limit: Limits.sceneFileBytes)
  }

  /// False for a JSON file that holds something else, such as a project's settings. The editor
  /// neither shows nor replaces such a file, even through a link.
  private func isScene(_ file: String, in files: any FileReader) -> Bool {
    let path = Self.realPath(of: Paths.join(root, file))
    guard file != firstFile, Paths.fileExtension(of: path) == "json" else { return true }
    return SceneFinder(files: files).isScene(path)
  }

  private func text(of bytes: [UInt8], in file: String) throws(Failure) -> String {
    let decoded = TextEncoding.utf8(from: bytes)
    guard decoded.isWhole else {
      throw Failure("\(Names.quoted(file)) is not UTF-8 or UTF-16 text", hint: "save it as UTF-8")
    }
    return String(decoding: decoded.text, as: UTF8.self)
  }

  private static func version(of bytes: [UInt8]) -> String {
    String(Fingerprint(bytes).value, radix: 16)
  }

  // MARK: Pictures

  /// Saves a dropped picture beside a scene, and returns the name that it was saved under. If a
  /// different file has the name, a number is added, so that no file is ever replaced.
  package func keep(picture bytes: [UInt8], named name: String, beside file: String) throws(Failure)
    -> String
  {
    let suffix = Paths.fileExtension(of: name)
    guard Self.pictureExtensions.contains(suffix) else {
      throw Failure(
        "\(Names.quoted(name)) is not a screenshot", hint: "drop a PNG, JPEG, WebP or HEIC file")
    }
    // Decoding is only a check: it throws if the bytes are not a picture that can be drawn.
    _ = try ImageDecoder.decode(bytes)

    let folder = Paths.folder(of: try path(of: file))
    let plainName = Self.plainStem(of: name) + "." + suffix
    var number = 0
    while true {
      number += 1
      // The number goes first, so that a name such as `inbox@2x` keeps its scale at the end.
      let candidate = number == 1 ? plainName : "\(number)-\(plainName)"
      let path = Paths.join(folder, candidate)
      if Disk.isLink(path) { continue }

      if Disk().status(of: path) == nil {
        try Self.write(bytes, to: path, replacing: false)
        return candidate
      }
      // The read fails for a file longer than the limit, which cannot be the same picture anyway.
      let isSamePicture = (try? Disk().read(path, limit: bytes.count)) == bytes
      if isSamePicture { return candidate }
    }
  }

  /// The name without its extension, as words joined by hyphens: `My shot (2).png` gives
  /// `My-shot-2`.
  private static func plainStem(of name: String) -> String {
    let words = Paths.stem(of: name).prefix(longestPictureStem).split { character in
      !character.isLetter && !character.isNumber && character != "@"
    }
    return words.isEmpty ? "screenshot" : words.joined(separator: "-")
  }

  // MARK: The disk

  private static func write(_ bytes: [UInt8], to path: String, replacing: Bool) throws(Failure) {
    let output = try AtomicFile(path)
    try output.append(bytes)
    try output.finish(replacing: replacing)
  }

  private static func isFolder(_ path: String) -> Bool { Disk().status(of: path)?.isFolder == true }

  private static func hasSceneExtension(_ path: String) -> Bool {
    sceneExtensions.contains(Paths.fileExtension(of: path))
  }

  /// The absolute path, with symbolic links resolved. For a file that does not exist yet, only the
  /// links in its folder's path are resolved.
  private static func realPath(of path: String) -> String {
    let url = URL(filePath: path).absoluteURL
    guard Disk().status(of: path) == nil else { return url.resolvingSymlinksInPath().path }

    let folder = url.deletingLastPathComponent().resolvingSymlinksInPath()
    return folder.appending(path: url.lastPathComponent).path
  }
}

/// Answers every path with the bytes that are about to be saved, so that they can be checked as if
/// they were on disk.
private struct UnsavedFile: FileReader {
  let bytes: [UInt8]

  func read(_ path: String, limit: Int) throws(Failure) -> [UInt8] { bytes }
  func status(of path: String) -> FileStatus? { FileStatus(isFolder: false, size: bytes.count) }
  func names(in folder: String) -> [String] { [] }
}
