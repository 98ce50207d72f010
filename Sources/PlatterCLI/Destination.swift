import PlatterCore
import PlatterKit

/// Where `render` writes, from its `-o` and `--format`.
enum Destination: Sendable {
  /// Exactly this file, or `-` for standard output.
  case file(String, OutputFormat)
  case folder(String, [OutputFormat])

  /// A path that ends so was meant as a file, and must not become a folder.
  private static let foreignExtensions: Set = [
    "jpg", "jpeg", "gif", "apng", "webp", "heic", "avif", "tif", "tiff", "bmp", "eps", "html",
    "mp4", "mov", "webm", "yaml", "yml",
  ]

  /// Whether a path with no extension of the command's own can be taken as a folder.
  static func canBeFolder(_ path: String) -> Bool {
    Disk().status(of: path)?.isFolder
      ?? (path.hasSuffix("/") || !foreignExtensions.contains(Paths.fileExtension(of: path)))
  }

  init(_ output: String?, formats: [OutputFormat]?) throws(Failure) {
    let path = output == "/dev/stdout" ? "-" : output ?? "Output"
    let status = path == "-" ? nil : Disk().status(of: path)
    let own = OutputFormat(rawValue: Paths.fileExtension(of: path))
    let isStream = path == "-" || status?.isFolder == false && Self.isStream(path)
    if status?.isFolder == true || path.hasSuffix("/") {
      self = .folder(path, formats ?? [.png])
    } else if own != nil || isStream {
      let format = own ?? formats?.first ?? .png
      if let other = formats?.first(where: { $0 != format }) {
        throw Failure(
          "'-o \(path)' is one \(format.rawValue) file, and --format asks for \(other.rawValue)",
          hint: "give -o a folder, or leave out --format")
      }
      self = .file(path, format)
    } else if Self.canBeFolder(path) {
      self = .folder(path, formats ?? [.png])
    } else {
      throw Failure(
        "'\(path)' is not a folder, nor a .png, .svg, .pdf or .json file",
        hint: Paths.fileExtension(of: path) == "gif"
          ? "'platter animate' writes a GIF" : "give -o one of those")
    }
  }

  func files(of job: Job) -> [(path: String, format: OutputFormat)] {
    switch self {
    case .file(let path, let format): [(path, format)]
    case .folder(let folder, let formats):
      formats.map { (Paths.join(folder, job.fileName($0)), $0) }
    }
  }

  /// Refuses, before anything is written, a batch that does not fit here.
  func check(_ batch: Batch) throws(Failure) {
    if case .file(let path, _) = self {
      try batch.requireOneScene(for: path, hint: "give -o a folder")
    }
    try batch.checkOutputs { files(of: $0).map(\.path) }
  }

  private static func isStream(_ path: String) -> Bool {
    var info = stat()
    return stat(path, &info) == 0 && info.st_mode & S_IFMT != S_IFREG
  }
}

extension Batch {
  func requireOneScene(for path: String, hint: String) throws(Failure) {
    guard allJobs.count > 1 else { return }
    let names = allJobs.prefix(3).map(\.label) + (allJobs.count > 3 ? ["…"] : [])
    throw Failure(
      "'-o \(path)' holds one scene, and there are \(allJobs.count): "
        + names.joined(separator: ", "),
      hint: hint + ", or choose one variant with flags such as --appearance light")
  }
}
