import PlatterBatch
import PlatterCore

/// The output folder of `platter review` or `platter sheet`: a web page, some files beside it, and
/// their pictures. Only files that Platter wrote there are ever replaced or removed.
struct SiteFolder: GeneratedFolder {
  static let pageName = "index.html"
  private static let picturesName = "pictures"

  static let command = "platter"
  static let fileExtensions: Set = ["html", "json", "md", "png"]
  static let largestFile = 512 << 20

  let path: String

  init(_ path: String) throws(Failure) {
    // A folder that does not exist yet is made when the site is written.
    let isStandardOutput = path == "-"
    let isExistingFile = Disk().status(of: path)?.isFolder == false
    if isStandardOutput || isExistingFile {
      throw Failure("\(Names.quoted(path)) is not a folder", hint: "give -o a folder")
    }
    self.path = path
  }

  static func checksum(of bytes: [UInt8]) -> String { Checksum.of(bytes) }

  /// The folder's ledger lists every file that Platter wrote, so any other file is the user's.
  func authorship(ofUnrecorded name: String, bytes: [UInt8]) -> Authorship { .user }

  /// Each run writes the whole site, so nothing refers to a file that is no longer generated.
  func isStillNeeded(_ name: String) -> Bool { false }

  var pagePath: String { Paths.join(path, Self.pageName) }

  /// How the page refers to a picture.
  static func address(of picture: MenuPicture) -> String { picturesName + "/" + picture.fileName }

  /// Writes the site. `texts` has the page and the files beside it, by name. If a file that the
  /// user wrote or edited is in the way, this throws before it changes anything.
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

    // New pictures are written before the page, and old ones are removed after it, so that the page
    // never refers to a missing picture. Single files are not reported to the user.
    for update in updates {
      try update.write(report: { _ in })
    }
    for update in updates {
      try update.removeUnused(report: { _ in })
    }
  }

  private func update(of folder: String, to contents: [String: [UInt8]]) throws(Failure)
    -> FolderUpdate<SiteFolder>
  {
    let files = contents.sorted { $0.key < $1.key }.map { name, bytes in
      GeneratedFile(name: name, bytes: bytes, checksum: Self.checksum(of: bytes))
    }

    // The ledger names a source for each file. Here the page counts as the source of them all.
    let ledger = try Ledger(of: folder)
    let update = try FolderUpdate(
      self, ledger: ledger, files: files, source: ledger.source(at: pagePath))

    // An update withholds any change to a file that the user has edited. A withheld removal does no
    // harm, but a withheld write would leave an old file as part of the new site.
    let withheldWrites = update.withheld.filter { $0.new != nil }
    if let edited = withheldWrites.first {
      throw Failure(
        "'\(edited.path)' has been edited, and is in the way",
        hint: "move or delete it; nothing was changed")
    }
    return update
  }
}
