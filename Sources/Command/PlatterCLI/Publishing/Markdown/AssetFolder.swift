import PlatterBatch
import PlatterCore
import PlatterScene

/// The folder beside a page (a Markdown file) that holds the pictures drawn for it. The page's
/// writer may keep other files there too.
struct AssetFolder {
  struct PictureName {
    let file: String
    /// What the page calls the picture.
    let link: String
  }

  let name: String
  let path: String

  init(of page: String) {
    name = Paths.stem(of: page) + ".assets"
    path = Paths.join(Paths.folder(of: page), name)
  }

  /// Refuses two pages, such as `a.md` and `a.mdx`, that would keep their pictures in one folder.
  static func checkDistinct(for pages: [String]) throws(Failure) {
    var pagesByFolder: [String: String] = [:]
    for page in pages {
      guard let identity = Disk().status(of: page)?.identity else { continue }

      let folder = AssetFolder(of: page)
      let parent = Paths.relative(to: Paths.folder(of: page), from: ".")
      let key = Paths.join(parent, folder.name.lowercased())
      guard let other = pagesByFolder.updateValue(page, forKey: key) else { continue }

      let isSamePageAgain = Disk().status(of: other)?.identity == identity
      if isSamePageAgain { continue }

      throw Failure(
        "'\(other)' and '\(page)' would both keep their pictures in '\(folder.path)'",
        hint: "rename one of them")
    }
  }

  /// The file name and link of one picture. `figure` is the name of the scene's variant, such as
  /// `share-de`. File names are in lower case, so that the folder works the same on a disk that
  /// ignores case.
  func name(of figure: String, _ appearance: Appearance, scale: Double, flavor: Flavor)
    throws(Failure) -> PictureName
  {
    guard flavor == .docc else {
      let file = "\(figure.lowercased())-\(appearance.rawValue).png"
      return PictureName(file: file, link: name + "/" + file)
    }
    try Naming.checkDocC(scale: scale)

    // DocC finds a picture by its name alone, anywhere in the catalog. To be unique there, the name
    // starts with the page's.
    let words = (Paths.stem(of: name) + "-" + figure).lowercased()
    let characters = words.map { character -> Character in
      let isAllowed = character.isLetter || character.isNumber || character == "_"
      return isAllowed ? character : "-"
    }
    let link = String(characters)
    let suffix = Naming.docCSuffix(isDark: appearance == .dark, scale: scale)
    return PictureName(file: link + suffix + ".png", link: link)
  }
}
