import PlatterBatch
import PlatterCore
import PlatterGraphics

/// Decides which pictures in a Markdown page's asset folder were written by Platter, and which are
/// still referred to and so must be kept.
final class PagePictures: GeneratedFolder {
  static let command = "platter docs"
  static let fileExtensions: Set = ["png"]
  static let largestFile = 512 << 20

  private let folder: AssetFolder
  /// The page before the update.
  private let page: MarkdownFile
  /// The page's text after the update.
  private let newText: [UInt8]
  /// The paths of all the pages that the command was given.
  private let pagesOfRun: [String]

  init(in folder: AssetFolder, page: MarkdownFile, newText: [UInt8], pagesOfRun: [String]) {
    self.folder = folder
    self.page = page
    self.newText = newText
    self.pagesOfRun = pagesOfRun
  }

  static func checksum(of bytes: [UInt8]) -> String {
    Checksum.ofPicture(bytes)
  }

  /// Releases 1.0.0 and 1.1.0 signed each picture with a PNG comment that holds its file name. A
  /// copy that the writer has renamed does not match its signature, and so is not taken for
  /// Platter's.
  func authorship(ofUnrecorded name: String, bytes: [UInt8]) -> Authorship {
    let signature = "platter docs: " + PictureElement.url(of: name)
    if PNG.has(comment: signature, bytes) { return .platter }

    // An optimiser may have stripped the comment, or the writer may have retouched the picture.
    let isShown = page.shows(folder.name + "/" + name) || page.shows(Self.docCName(of: name))
    return isShown ? .probablyPlatter : .user
  }

  /// A picture is needed while any of these refers to it: its own page, another page that the
  /// command was given, or a page in the same folder as its own.
  func isStillNeeded(_ name: String) -> Bool {
    if Self.text(newText, names: "/" + name) { return true }

    // A DocC link has no scale in it. A link that Platter wrote may now mean a new file at another
    // scale, so only a link that the page's writer added keeps this file.
    let docCName = Self.docCName(of: name)
    let docCLink = "(\(docCName))"
    if newText.holds(docCLink), !page.shows(docCName) { return true }

    return otherPages.contains { other in
      Self.text(other.text, names: other.pathToFolder + "/" + name) || other.text.holds(docCLink)
    }
  }

  private struct OtherPage {
    let text: [UInt8]
    /// What a link from that page to this page's folder ends with.
    let pathToFolder: String
  }

  /// The other pages that may refer to a picture. They are read only when there is one to remove.
  private lazy var otherPages: [OtherPage] = {
    let home = Paths.folder(of: page.path)
    let neighbours = Disk().names(in: home)
      .filter { ["md", "mdx", "markdown", "html"].contains(Paths.fileExtension(of: $0)) }
      .map { Paths.join(home, $0) }

    let ownIdentity = Disk().status(of: page.path)?.identity
    return Set(pagesOfRun + neighbours)
      .filter { Disk().status(of: $0)?.identity != ownIdentity }
      .compactMap(otherPage(at:))
  }()

  private func otherPage(at path: String) -> OtherPage? {
    guard let text = try? Disk().read(path, limit: PageUpdate.largestPage) else { return nil }
    let relative = Paths.relative(to: folder.path, from: Paths.folder(of: path))

    // Searching for the folder's name alone also finds a link from the site's root, or a full URL.
    // But two pages named `index.md` both have an `index.assets`, and then only the relative path
    // tells the folders apart.
    let hasNamesake = AssetFolder(of: path).name == folder.name
    return OtherPage(text: text, pathToFolder: hasNamesake ? relative : folder.name)
  }

  private static func text(_ text: [UInt8], names path: String) -> Bool {
    text.holds(path) || text.holds(PictureElement.url(of: path))
  }

  /// `menu~dark@2x.png` is `menu` to DocC.
  private static func docCName(of file: String) -> String {
    String(file.prefix { !"~@.".contains($0) })
  }
}
