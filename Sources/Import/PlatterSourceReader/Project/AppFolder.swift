import PlatterCore

/// Opens the files in an app's folder, by paths that are relative to that folder.
struct AppFolder {
  let path: String

  private static let largeFilePointerStart = Array("version https://git-lfs.".utf8)

  /// A file as it is on the disk. Fails for a pointer that Git LFS left in place of the file.
  func bytes(at file: String) throws(Failure) -> [UInt8] {
    let bytes = try Disk().read(Paths.join(path, file), limit: ReaderLimits.fileBytes)
    guard !bytes.starts(with: Self.largeFilePointerStart) else {
      throw Failure(
        "this is a Git LFS pointer and not the file itself, so any menus in it are missing",
        hint: "run 'git lfs pull'")
    }
    return bytes
  }

  /// Reads a source file in UTF-8 or UTF-16, and converts it to UTF-8 with line feeds.
  func source(at file: String) throws(Failure) -> SourceFile {
    let saved = try bytes(at: file)
    let decoded = TextEncoding.utf8(from: saved)

    // Old code often has a stray byte in a comment, such as a Mac Roman ©. Compilers accept that,
    // and so does Platter. But a zero byte shows that the whole file is in another encoding.
    guard decoded.isWhole || !saved.contains(0) else {
      throw Failure(
        "this file is not text in UTF-8 or UTF-16, so any menus in it are missing",
        hint: "save it as UTF-8")
    }
    let text = decoded.isWhole ? decoded.text : saved
    return SourceFile(path: file, bytes: TextEncoding.withLineFeeds(text))
  }

  /// Tries the Swift and Objective-C files under a folder until one gives a result. Files that
  /// cannot be opened are passed over.
  func firstResult<Value>(inCodeUnder subfolder: String, _ examine: (SourceFile) -> Value?)
    -> Value?
  {
    var result: Value?
    _ = try? AppFiles.unlimitedWalk.list(Paths.join(path, subfolder)) { entry in
      guard result == nil else { return .ignore }
      guard ["swift", "m", "mm"].contains(entry.fileExtension),
        let file = try? source(at: Paths.join(subfolder, entry.relativePath))
      else { return .examine }

      result = examine(file)
      return .ignore
    }
    return result
  }
}

/// The files and folders that the user has excluded.
///
/// Each pattern is a path relative to the app's folder. `*` stands for any part of a name, and `**`
/// for any number of folders. A pattern with a `*` and no slash, such as `*.m`, applies in every
/// folder.
struct Exclusions {
  private let patterns: [String]

  init(_ written: [String]) {
    patterns = written.map { pattern in
      pattern.split(separator: "/").filter { $0 != "." }.joined(separator: "/")
    }
  }

  /// Whether an entry of a folder walk is excluded. Its parent folders are not tested, because the
  /// walk has tested them already.
  func contains(_ entry: FolderWalk.Entry) -> Bool {
    patterns.contains { Self.matches(entry.relativePath, $0) }
  }

  /// Whether a file, or any folder that it is in, is excluded.
  func contains(path: String) -> Bool {
    let pathAndFolders = sequence(first: path, next: Paths.folder).prefix { !$0.isEmpty }
    return pathAndFolders.contains { part in patterns.contains { Self.matches(part, $0) } }
  }

  private static func matches(_ path: String, _ pattern: String) -> Bool {
    if path == pattern { return true }

    if !pattern.contains("/"), pattern.contains("*") {
      return fnmatch(pattern, Paths.name(of: path), 0) == 0
    }
    guard pattern.contains("**") else { return fnmatch(pattern, path, FNM_PATHNAME) == 0 }

    // Without FNM_PATHNAME, a star matches slashes too. The second form lets `**/` match no folder
    // at all.
    let forms = [pattern, pattern.replacing("**/", with: "")]
    return forms.contains { fnmatch($0, path, 0) == 0 }
  }
}
