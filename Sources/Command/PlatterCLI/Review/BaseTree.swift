import PlatterBatch
import PlatterCore

/// The files of the base commit, which `platter review` compares the working tree with, in a
/// temporary folder.
///
/// Only the files that differ from the working tree are written. Every other file is a link to the
/// working tree's, which is much quicker than a checkout.
///
/// Whatever git does not hold is linked too: ignored files such as generated code, submodules, and
/// all that lies around the repository. The base and the working tree then share those files, so
/// none of them shows as a change.
///
/// Folders are never links, so that a path with `..` in it stays within the base.
final class BaseTree: Sendable {
  let commit: String
  /// The paths whose content differs in the working tree, or that only one side has.
  let changedPaths: Set<String>
  /// The submodules that may differ. The base is read with the working tree's copy of each.
  let changedSubmodules: [String]

  private let folder: TemporaryFolder
  private let workingRoot: String
  private let root: String
  private let ignoredPaths: [String]

  /// How many files are fetched from git at once. This bounds the memory that they take.
  private static let filesPerRequest = 200

  init(of repository: Repository, forkedFrom revision: String) throws(Failure) {
    commit = try repository.forkPoint(from: revision)
    folder = try TemporaryFolder()
    workingRoot = repository.root
    root = folder.path + repository.root
    ignoredPaths = try repository.ignoredPaths()

    let entries = try repository.entries(of: commit).filter { Self.staysInside($0.path) }
    let maybeChanged = try repository.suspectPaths(since: commit)
    var builder = Builder(root: root, workingRoot: workingRoot, changedPaths: maybeChanged)

    try builder.makeFolders(for: entries.map(\.path))
    let entriesToCopy = entries.filter { entry in
      entry.kind == .link || (entry.kind == .file && maybeChanged.contains(entry.path))
    }
    for start in stride(from: 0, to: entriesToCopy.count, by: Self.filesPerRequest) {
      let batch = Array(entriesToCopy[start...].prefix(Self.filesPerRequest))
      for (entry, bytes) in zip(batch, try repository.contents(of: batch)) {
        try builder.add(entry, holding: bytes)
      }
    }

    // Links come last, so that nothing is ever written through one.
    try builder.makeLinks(sharing: entries.map(\.path) + ignoredPaths)
    Self.linkSurroundings(of: workingRoot, into: folder.path)

    changedPaths = builder.changedPaths
    let submodules = entries.filter { $0.kind == .submodule }.map(\.path)
    changedSubmodules = submodules.filter(maybeChanged.contains)
  }

  // MARK: Paths

  /// Turns a path in the working tree into the same path in the base. It fails for a path that is
  /// outside the repository, or that git ignores.
  func counterpart(of path: String) throws(Failure) -> String {
    let relativePath = Paths.relative(to: path, from: workingRoot)
    guard Self.staysInside(relativePath) else {
      throw Failure(
        "\(Names.quoted(path)) is outside the repository at '\(workingRoot)'",
        hint: "review each repository by itself")
    }
    guard !ignoredPaths.contains(where: { (relativePath + "/").hasPrefix($0 + "/") }) else {
      throw Failure(
        "git ignores \(Names.quoted(path)), so there is nothing to compare it with",
        hint: "for scenes that 'platter import' wrote, review their app with --app")
    }
    return relativePath == "." ? root : Paths.join(root, relativePath)
  }

  /// Turns an absolute path, in the base or in the working tree, into one from the repository's
  /// root.
  func repositoryPath(of path: String) -> String {
    // A file of the base may be a link, so only its folder is resolved.
    let side = path.hasPrefix(root + "/") ? root : workingRoot
    let parent = Paths.relative(to: Paths.folder(of: path), from: side)
    return parent == "." ? Paths.name(of: path) : Paths.join(parent, Paths.name(of: path))
  }

  /// The changed files in a folder of the working tree. Each is listed twice: with its path there,
  /// and with its path in the base.
  func changedFiles(within folder: String) -> [String] {
    let relativePath = Paths.relative(to: folder, from: workingRoot)
    let paths = changedPaths.filter { relativePath == "." || $0.hasPrefix(relativePath + "/") }
    return paths.flatMap { path in [Paths.join(workingRoot, path), Paths.join(root, path)] }
  }

  /// A message about the base, without the temporary folder's name.
  func tidied(_ message: String) -> String {
    message.replacing(root + "/", with: "")
  }

  private static func staysInside(_ path: String) -> Bool {
    let components = path.utf8.split(separator: UInt8(ascii: "/"))
    let climbsOut = components.contains { $0.elementsEqual("..".utf8) }
    return !path.hasPrefix("/") && !climbsOut
  }

  /// Links everything that lies around the repository into the temporary folder, because a scene
  /// may name a file outside its repository, such as the strings of an app beside it.
  private static func linkSurroundings(of workingRoot: String, into mirror: String) {
    var folder = workingRoot
    while folder != "/" {
      folder = Paths.folder(of: folder)
      for name in Disk().names(in: folder) {
        // This fails for the one name that leads to the repository, which is already there.
        let path = Paths.join(folder, name)
        symlink(path, mirror + path)
      }
    }
  }
}

/// Fills the folder of a `BaseTree`.
private struct Builder {
  let root: String
  let workingRoot: String
  var changedPaths: Set<String>

  /// The folders that have been made, as paths relative to `root`.
  private var folders: Set<String> = []
  /// The targets of the commit's own symbolic links, by their paths.
  private var linkTargets: [String: String] = [:]

  init(root: String, workingRoot: String, changedPaths: Set<String>) {
    self.root = root
    self.workingRoot = workingRoot
    self.changedPaths = changedPaths
  }

  mutating func makeFolders(for paths: [String]) throws(Failure) {
    for folder in [""] + paths.map(Paths.folder) where !folders.contains(folder) {
      do {
        try FileManager.default.createDirectory(
          atPath: Paths.join(root, folder), withIntermediateDirectories: true)
      } catch {
        throw Failure("cannot make a temporary copy of the base's folder \(Names.quoted(folder))")
      }

      // Its parents have been made along with it, so they are noted too.
      var parent = folder
      while folders.insert(parent).inserted { parent = Paths.folder(of: parent) }
    }
  }

  mutating func add(_ entry: Repository.Entry, holding bytes: [UInt8]) throws(Failure) {
    if entry.kind == .link {
      linkTargets[entry.path] = String(decoding: bytes, as: UTF8.self)
      return
    }

    try AtomicFile.write(bytes, to: Paths.join(root, entry.path))
    // Git also lists a file that was only touched, so its bytes decide whether it has changed.
    let working = try? Disk().read(Paths.join(workingRoot, entry.path), limit: bytes.count)
    if working == bytes { changedPaths.remove(entry.path) }
  }

  /// Makes the commit's own symbolic links. Then it links each of `paths` that the base does not
  /// have yet to the same file in the working tree.
  func makeLinks(sharing paths: [String]) throws(Failure) {
    for (path, target) in linkTargets {
      try link(path, to: target)
    }
    for path in paths where folders.contains(Paths.folder(of: path)) {
      // A sparse checkout lacks some files, and the base then goes without them too.
      let working = Paths.join(workingRoot, path)
      if access(working, F_OK) == 0 { try link(path, to: working) }
    }
  }

  private func link(_ path: String, to target: String) throws(Failure) {
    if symlink(target, Paths.join(root, path)) == 0 || errno == EEXIST { return }
    throw Failure("cannot make a temporary link for \(Names.quoted(path)): \(Disk.lastError)")
  }
}
