import PlatterCore

/// The git repository that holds what is reviewed.
///
/// It runs only git commands that write nothing. That rules out `git diff` and `git status`, which
/// refresh the index. A user's revision is resolved to a commit id at once, and a file's path is
/// never passed as a bare argument, so git cannot mistake either for an option.
struct Repository {
  /// A file of a commit.
  struct Entry {
    enum Kind {
      case file, link, submodule
    }

    let kind: Kind
    let object: String
    /// The path from the repository's root.
    let path: String
  }

  /// The absolute path of the working tree, with links resolved.
  let root: String

  private static let cureForShallowClone =
    "run 'git fetch --unshallow'; in GitHub Actions, give actions/checkout 'fetch-depth: 0'"
  /// The first words of a pointer file, which Git LFS stores in place of a large file.
  private static let largeFilePointer = "version https://git-lfs."

  /// Finds the repository that holds `path`. The path need not exist, as it may have been deleted
  /// since the base.
  init(holding path: String) throws(Failure) {
    // Climb to the nearest folder that exists.
    var folder = path
    while !folder.isEmpty, Disk().status(of: folder)?.isFolder != true {
      folder = Paths.folder(of: folder)
    }

    let start = Disk.realPath(of: folder.isEmpty ? "." : folder) ?? "."
    let result = try Self.run(["rev-parse", "--show-toplevel"], in: start)
    guard result.succeeded, let root = Disk.realPath(of: Self.line(result.output)) else {
      throw Failure(
        "git finds no working tree at \(Names.quoted(path)): \(result.errors.first ?? "")",
        hint: "a review compares with a commit; without git, use 'platter test'")
    }
    self.root = root
  }

  // MARK: Commits

  /// The last commit that `HEAD` shares with a revision.
  func forkPoint(from revision: String) throws(Failure) -> String {
    guard let base = try commit(named: revision) else {
      let usualCure = "fetch it with 'git fetch', or check its spelling with 'git branch --all'"
      throw Failure(
        "git does not know the revision \(Names.quoted(revision))",
        hint: try isShallow ? "this clone is shallow: " + Self.cureForShallowClone : usualCure)
    }

    let result = try Self.run(["merge-base", base, "HEAD"], in: root)
    if result.succeeded { return Self.line(result.output) }

    if try isShallow {
      throw Failure(
        "this clone is too shallow to tell where it left \(Names.quoted(revision))",
        hint: Self.cureForShallowClone)
    }
    throw Failure(
      "HEAD shares no commit with \(Names.quoted(revision))",
      hint: "give --base the branch that this one started from")
  }

  private func commit(named revision: String) throws(Failure) -> String? {
    guard !revision.hasPrefix("-") else { return nil }

    let result = try Self.run(
      ["rev-parse", "--verify", "--quiet", revision + "^{commit}"], in: root)
    let id = Self.line(result.output)
    return result.succeeded && id.allSatisfy(\.isHexDigit) ? id : nil
  }

  private var isShallow: Bool {
    get throws(Failure) {
      try Self.line(output(of: ["rev-parse", "--is-shallow-repository"])) == "true"
    }
  }

  // MARK: Files

  func entries(of commit: String) throws(Failure) -> [Entry] {
    // Each record is "MODE TYPE OBJECT", a tab, and the path.
    try records(of: ["ls-tree", "-r", "-z", commit]).compactMap { record in
      guard let tab = record.utf8.firstIndex(of: UInt8(ascii: "\t")) else { return nil }
      let fields = record[..<tab].split(separator: " ")
      guard fields.count == 3 else { return nil }

      // These are git's file modes for a symbolic link and for a submodule.
      let kind: Entry.Kind =
        switch fields[0] {
        case "120000": .link
        case "160000": .submodule
        default: .file
        }
      let path = record[record.utf8.index(after: tab)...]
      return Entry(kind: kind, object: String(fields[2]), path: String(path))
    }
  }

  /// The paths at which the working tree might differ from a commit. They include the files that
  /// git does not track yet, and can include a file that was only touched.
  func suspectPaths(since commit: String) throws(Failure) -> Set<String> {
    let tracked = try records(of: ["diff-index", "--name-only", "-z", commit, "--"])
    let untracked = try records(of: ["ls-files", "-z", "--others", "--exclude-standard"])
    return Set(tracked + untracked)
  }

  /// The files that git ignores. A folder stands for all that it holds.
  func ignoredPaths() throws(Failure) -> [String] {
    let listing = ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"]
    return try records(of: listing).map { $0.hasSuffix("/") ? String($0.dropLast()) : $0 }
  }

  /// The bytes of each entry, in order.
  func contents(of entries: [Entry]) throws(Failure) -> [[UInt8]] {
    let request = entries.map { $0.object + "\n" }.joined()
    var rest = try output(of: ["cat-file", "--batch"], input: Array(request.utf8))[...]

    // Each answer is a line that ends in the size, then that many bytes and a line feed.
    return try entries.map { entry throws(Failure) in
      let header = rest.prefix { $0 != UInt8(ascii: "\n") }
      let lastField = String(decoding: header, as: UTF8.self).split(separator: " ").last
      guard let size = lastField.flatMap({ Int($0) }) else {
        throw Failure(
          "git does not have the base's \(Names.quoted(entry.path))",
          hint: "fetch the whole of that commit")
      }

      rest = rest.dropFirst(header.count + 1)
      let bytes = Array(rest.prefix(size))
      rest = rest.dropFirst(size + 1)

      // Git's filters turn a pointer of Git LFS into the file that it stands for.
      guard bytes.starts(with: Self.largeFilePointer.utf8) else { return bytes }
      return try output(of: ["cat-file", "--filters", "--path=" + entry.path, entry.object])
    }
  }

  // MARK: Running git

  /// The output of a command that was given `-z`, split at its null bytes.
  private func records(of arguments: [String]) throws(Failure) -> [String] {
    try output(of: arguments).split(separator: 0).map { String(decoding: $0, as: UTF8.self) }
  }

  private func output(of arguments: [String], input: [UInt8] = []) throws(Failure) -> [UInt8] {
    let result = try Self.run(arguments, in: root, input: input)
    guard result.succeeded else {
      throw result.mishap ?? Failure("git \(arguments[0]) failed: \(result.errors.first ?? "")")
    }
    return result.output
  }

  private static func run(_ arguments: [String], in folder: String, input: [UInt8] = [])
    throws(Failure) -> Subprocess.Result
  {
    guard let git = try Subprocess("git", ["--no-optional-locks", "-C", folder] + arguments) else {
      throw Failure("a review needs git, which is not installed", hint: "install git")
    }
    input.withUnsafeBytes { _ = git.write($0) }
    return git.finish()
  }

  /// An answer of one line, without its line feed.
  private static func line(_ output: [UInt8]) -> String {
    String(decoding: output.dropLast(), as: UTF8.self)
  }
}
