import PlatterBatch
import PlatterCore

/// The folder of a review or of a sheet: a page, some files beside it, and their pictures. Only
/// what Platter wrote there is ever replaced or removed.
struct SiteFolder: GeneratedFolder {
  static let pageName = "index.html"
  private static let picturesName = "pictures"

  static let command = "platter"
  static let fileExtensions: Set = ["html", "json", "md", "png"]
  static let largestFile = 512 << 20

  let path: String

  init(_ path: String) throws(Failure) {
    guard path != "-", Disk().status(of: path)?.isFolder != false else {
      throw Failure("\(Names.quoted(path)) is not a folder", hint: "give -o a folder")
    }
    self.path = path
  }

  static func checksum(of bytes: [UInt8]) -> String { Checksum.of(bytes) }

  /// Platter has always kept a ledger of such a folder, so a file that it lacks is the user's.
  func authorship(ofUnrecorded name: String, bytes: [UInt8]) -> Authorship { .user }

  func isStillNeeded(_ name: String) -> Bool { false }

  var pagePath: String { Paths.join(path, Self.pageName) }

  /// How the page refers to a picture.
  static func address(of picture: MenuPicture) -> String { picturesName + "/" + picture.fileName }

  /// `texts` has the page and the files beside it, by name. A refusal changes nothing.
  func write(texts: [String: String], pictures: [MenuPicture]) throws(Failure) {
    var pictureFiles: [String: [UInt8]] = [:]
    for picture in pictures {
      pictureFiles[picture.fileName] = picture.png
    }
    let textFiles = texts.mapValues { text in Array(text.utf8) }

    let updates = [
      try update(of: Paths.join(path, Self.picturesName), to: pictureFiles),
      try update(of: path, to: textFiles),
    ]

    // The pictures come before the page that shows them, and old ones go after it.
    for update in updates {
      try update.write { _ in }
    }
    for update in updates {
      try update.removeUnused { _ in }
    }
  }

  private func update(of folder: String, to contents: [String: [UInt8]]) throws(Failure)
    -> FolderUpdate<SiteFolder>
  {
    let files = contents.sorted { $0.key < $1.key }.map { name, bytes in
      GeneratedFile(name: name, bytes: bytes, checksum: Self.checksum(of: bytes))
    }

    // Every file is there for the page, so the ledger has that as their source.
    let ledger = try Ledger(of: folder)
    let update = try FolderUpdate(
      self, ledger: ledger, files: files, source: ledger.source(at: pagePath))

    // To keep an edited file and go on would leave an old result among new ones.
    if let edited = update.withheld.first(where: { $0.new != nil }) {
      throw Failure(
        "'\(edited.path)' has been edited, and is in the way",
        hint: "move or delete it; nothing was changed")
    }
    return update
  }
}
