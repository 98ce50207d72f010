import PlatterCodecs
import PlatterCore
import PlatterFiles
import PlatterKit

extension BaselineFolder {
  /// The baselines that none of `names` accounts for in any format, sorted. Only files that look
  /// like baselines count: not links, hidden files, artifacts, or anything in a folder
  /// with a manifest of its own.
  package func orphans(besides names: [String]) -> [String] {
    let disk = Disk()
    // By identity, as a file system may ignore case or respell accents.
    let kept = names.flatMap { name in
      let stem = Paths.join(Paths.folder(of: name), Paths.stem(of: name))
      return OutputFormat.allCases.map { Paths.join(path, "\(stem).\($0.rawValue)") }
    }
    let spared = Set((kept + [artifacts]).compactMap { disk.status(of: $0)?.identity })
    var (orphans, folders) = ([String](), [""])
    while let folder = folders.popLast() {
      for entry in disk.names(in: Paths.join(path, folder)) where !entry.hasPrefix(".") {
        let name = Paths.join(folder, entry)
        let file = Paths.join(path, name)
        guard !Disk.isLink(file), let status = disk.status(of: file),
          !spared.contains(status.identity)
        else { continue }
        if !status.isFolder {
          if Self.looksLikeBaseline(file) { orphans.append(name) }
        } else if disk.status(of: Paths.join(file, Manifest.fileName)) == nil {
          folders.append(name)
        }
      }
    }
    return orphans.sorted()
  }

  /// Deletes an orphan, and the folders that this leaves empty.
  package func prune(_ name: String) throws(Failure) {
    let file = Paths.join(path, name)
    guard unlink(file) == 0 else { throw Failure("cannot delete '\(file)': \(Disk.lastError)") }
    var folder = Paths.folder(of: name)
    while !folder.isEmpty, rmdir(Paths.join(path, folder)) == 0 {
      folder = Paths.folder(of: folder)
    }
  }

  /// Whether `folder` is this one or lies within it.
  package func contains(folder: String) -> Bool {
    guard let own = Disk().status(of: path)?.identity else { return false }
    var (next, seen) = (folder, Set<[UInt64]>())
    while let identity = Disk().status(of: next)?.identity, seen.insert(identity).inserted {
      next += "/.."
    }
    return seen.contains(own)
  }

  /// Whether a file is named as those in a baseline folder are.
  package static func usesName(of path: String) -> Bool {
    OutputFormat(rawValue: Paths.fileExtension(of: path)) != nil
      || Paths.name(of: path) == Manifest.fileName
  }

  private static func looksLikeBaseline(_ file: String) -> Bool {
    guard let format = OutputFormat.allCases.first(where: { file.hasSuffix("." + $0.rawValue) }),
      let bytes = try? Disk().read(file, limit: mostBytes(of: format))
    else { return false }
    switch format {
    case .png: return bytes.starts(with: [0x89] + "PNG".utf8)
    case .svg: return ImageDecoder.isSVG(bytes) && bytes.prefix(1024).contains(svgMark.utf8)
    case .pdf: return bytes.starts(with: "%PDF-".utf8)
    case .json: return (try? JSON(parsing: bytes, path: file))?.isLayout ?? false
    }
  }

  /// Every SVG that Platter writes has it, and an icon seldom does.
  private static let svgMark = "aria-describedby"
}
