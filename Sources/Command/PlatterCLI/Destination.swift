import PlatterBatch
import PlatterCore

/// Where `render` writes, as its `-o` and `--format` say.
enum Destination: Sendable {
  /// Exactly this file, or `-` for standard output.
  case file(String, OutputFormat)
  case folder(String, [OutputFormat])

  struct OutputFile {
    let path: String
    let format: OutputFormat
  }

  /// A path with one of these extensions was meant as a file, and must not become a folder.
  private static let fileExtensions: Set = [
    "png", "svg", "pdf", "json", "yaml", "yml", "html",
    "jpg", "jpeg", "gif", "apng", "webp", "heic", "avif", "tif", "tiff", "bmp", "eps",
    "mp4", "mov", "webm",
  ]

  init(_ output: String?, formats: [OutputFormat]?) throws(Failure) {
    let path = output ?? "Output"
    let fileExtension = Paths.fileExtension(of: path)
    let namesAFormat = OutputFormat(ofFile: path) != nil

    if Self.isFolder(path) {
      self = .folder(path, formats ?? [.png])
    } else if namesAFormat || Self.isStream(path) {
      self = .file(path, try Self.format(ofFile: path, asked: formats ?? []))
    } else if Self.canBecomeFolder(path) {
      self = .folder(path, formats ?? [.png])
    } else {
      throw Failure(
        "'\(path)' is not a folder, nor a .png, .jpg, .svg, .pdf or .json file",
        hint: fileExtension == "gif" ? "'platter animate' writes a GIF" : "give -o one of those")
    }
  }

  /// The format of a single output file. Its extension decides, or else the first format that
  /// `--format` asked for. Fails if `--format` asked for any other.
  private static func format(ofFile path: String, asked: [OutputFormat]) throws(Failure)
    -> OutputFormat
  {
    let format = OutputFormat(ofFile: path) ?? asked.first ?? .png
    if let other = asked.first(where: { $0 != format }) {
      throw Failure(
        "'-o \(path)' is one \(format.rawValue) file, and --format asks for \(other.rawValue)",
        hint: "give -o a folder, or leave out --format")
    }

    if !format.isText { try refuseTerminal(at: path, for: format.rawValue) }
    return format
  }

  func files(of job: Job) -> [OutputFile] {
    switch self {
    case .file(let path, let format):
      [OutputFile(path: path, format: format)]
    case .folder(let folder, let formats):
      formats.map { OutputFile(path: Paths.join(folder, job.fileName($0)), format: $0) }
    }
  }

  /// Refuses, before anything is written, several scenes for a single file, and outputs that would
  /// overwrite each other or an input.
  func check(_ batch: Batch) throws(Failure) {
    if case .file(let path, _) = self {
      try batch.requireOneScene(for: path, hint: "give -o a folder")
    }
    try batch.checkOutputs { files(of: $0).map(\.path) }
  }

  // MARK: Kinds of path

  /// Whether the path is a folder, or ends with a slash to ask for one.
  static func isFolder(_ path: String) -> Bool {
    if path == "-" { return false }
    return path.hasSuffix("/") || Disk().status(of: path)?.isFolder == true
  }

  /// Whether nothing is at the path yet, and its name does not look like a file's.
  static func canBecomeFolder(_ path: String) -> Bool {
    Disk().status(of: path) == nil && !fileExtensions.contains(Paths.fileExtension(of: path))
  }

  /// Whether the path is standard output, a pipe or a device.
  static func isStream(_ path: String) -> Bool {
    if AtomicFile.isStandardOutput(path) { return true }

    var info = stat()
    guard stat(path, &info) == 0 else { return false }
    let type = info.st_mode & S_IFMT
    let isFileOrFolder = type == S_IFREG || type == S_IFDIR
    return !isFileOrFolder
  }

  /// Fails if the path is standard output and that is a terminal. Call this for a binary format.
  static func refuseTerminal(at path: String, for format: String) throws(Failure) {
    guard AtomicFile.isStandardOutput(path), isatty(STDOUT_FILENO) == 1 else { return }
    throw Failure(
      "a \(format) file would garble the terminal",
      hint: "redirect standard output, or give -o a file")
  }
}

extension Batch {
  /// Fails if the batch has several scenes or variants, since the output `path` holds only one.
  func requireOneScene(for path: String, hint: String) throws(Failure) {
    guard allJobs.count > 1 else { return }

    let names = allJobs.map(\.label).listed(atMost: 3)
    throw Failure(
      "'-o \(path)' holds one scene, and there are \(allJobs.count): \(names)",
      hint: hint + ", or choose one variant with flags such as --appearance light")
  }
}
