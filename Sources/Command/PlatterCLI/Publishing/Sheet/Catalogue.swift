import PlatterBatch
import PlatterCore
import PlatterFiles
import PlatterScene

/// The content of the web page that `platter sheet` writes: every menu with its submenus, its
/// variants (such as dark or German) and its rows.
///
/// The page reveals no more than its pictures do. It names no row that is scrolled out of sight or
/// in a closed submenu.
struct Catalogue {
  /// A scene with all its variants, and those of its submenus.
  struct Menu {
    let name: String
    /// The heading that it stands under, which may be empty.
    var group = ""
    /// Never empty.
    var entries: [CatalogueEntry]

    var firstEntry: CatalogueEntry { entries[0] }
  }

  let title: String
  /// The axis whose values stand side by side when the page opens.
  let columns: Axis?
  /// Whether the menus are rival proposals for one menu, which the page sets side by side.
  let isDeck: Bool
  /// Set when the menus were read from an app's source.
  private let appFolder: String?
  private(set) var menus: [Menu] = []

  /// The limit on the total pixels of a single-file page, because a browser holds all of it in
  /// memory.
  private static let mostPixelsInOneFile = 400e6
  /// A folder with more menus than this is split by its subfolders.
  private static let largestGroup = 12
  private static let mostFoldersInHeading = 2
  /// Most apps have these folders, which say nothing of what is in them.
  private static let genericFolderNames: Set = [
    "Sources", "Source", "Packages", "Modules", "Classes", "Views", "View", "UI", "Base.lproj",
    "src",
  ]

  /// The largest scale at which the pictures may go into one file.
  static func largestScale(forOneFileOf entries: [SheetEntry]) -> Double {
    let area = entries.reduce(0) { sum, entry in sum + entry.size.width * entry.size.height }
    return (mostPixelsInOneFile / area).squareRoot()
  }

  /// Draws every job of the batch. `progress` is told how many are drawn.
  init(
    drawing batch: Batch, scale: Double, title: String, columns: Axis?, deck: Deck?,
    app: AppScenes?, progress: (Int) -> Void
  ) throws(Failure) {
    self.title = title
    self.columns = columns
    isDeck = deck != nil
    appFolder = app?.folder

    let engine = batch.engine
    var entries = try batch.values(progress: progress) { item throws(Failure) in
      try CatalogueEntry(item, scale: scale, app: app, engine: engine)
    }
    for (index, rows) in zip(entries.indices, deck?.differingRows ?? []) {
      entries[index].differingRows = rows
    }

    menus = Self.joiningSubmenus(of: Self.scenes(among: entries))
    assignGroups()
  }

  var entries: [CatalogueEntry] { menus.flatMap(\.entries) }

  /// A position as `file:line`. The path is shortened, so that it does not reveal local folders.
  func label(of position: FilePosition?) -> String? {
    guard let position else { return nil }
    let file = appFolder == nil ? Paths.name(of: position.file) : pathInApp(position.file)
    return position.line > 0 ? "\(file):\(position.line)" : file
  }

  private func pathInApp(_ path: String) -> String {
    let folderWithSlash = Paths.join(appFolder ?? "", "")
    return String(path.trimmingPrefix(folderWithSlash))
  }

  // MARK: Menus

  /// A menu for each scene. The variants of a scene follow one another among the entries.
  private static func scenes(among entries: [CatalogueEntry]) -> [Menu] {
    var scenes: [Menu] = []
    for entry in entries {
      let previous = scenes.last?.firstEntry.job
      let isSameScene = previous?.input == entry.job.input && previous?.name == entry.job.name
      if isSameScene {
        scenes[scenes.count - 1].entries.append(entry)
      } else {
        scenes.append(Menu(name: entry.job.sceneLabel, entries: [entry]))
      }
    }
    return scenes
  }

  /// Moves the pictures of each open submenu to the menu that it belongs to. `platter import` names
  /// the scene of a submenu after its menu's, as in `Inbox.body.share`.
  private static func joiningSubmenus(of scenes: [Menu]) -> [Menu] {
    var closedMenusByName: [String: Int] = [:]
    for (index, scene) in scenes.enumerated() where !scene.firstEntry.hasOpenSubmenu {
      closedMenusByName[scene.name] = index
    }

    // A scene that has joined another leaves nil in its place, so that the indices stay valid.
    var menus: [Menu?] = scenes
    for (index, scene) in scenes.enumerated() where scene.firstEntry.hasOpenSubmenu {
      let owners = namesOfOwners(of: scene.name).compactMap { closedMenusByName[$0] }
      guard let owner = owners.first else { continue }

      menus[owner]?.entries += scene.entries
      menus[index] = nil
    }
    return menus.compactMap(\.self)
  }

  /// For `Inbox.body.share`, these are `Inbox.body` and then `Inbox`.
  private static func namesOfOwners(of name: String) -> [String] {
    let dots = name.indices.filter { name[$0] == "." }
    return dots.reversed().map { dot in String(name[..<dot]) }
  }

  // MARK: Groups

  /// Scene files are grouped by their own folders, and an app's menus by those of its code.
  private mutating func assignGroups() {
    guard appFolder != nil else {
      for index in menus.indices {
        menus[index].group = menus[index].firstEntry.job.input.subfolder
      }
      return
    }

    let folders = menus.map { menu in
      Self.meaningfulFolders(of: pathInApp(menu.firstEntry.position?.file ?? ""))
    }
    assignGroups(to: Array(menus.indices), folders: folders, depth: 1)
  }

  /// Groups menus by their first `depth` folders, and a large group by one more. `folders` has the
  /// folders of every menu, from the outermost.
  private mutating func assignGroups(to members: [Int], folders: [[String]], depth: Int) {
    let groups = Dictionary(grouping: members) { member in folders[member].prefix(depth) }

    for (path, group) in groups {
      let mayHaveSubfolders = path.count == depth
      if group.count > Self.largestGroup, mayHaveSubfolders {
        assignGroups(to: group, folders: folders, depth: depth + 1)
        continue
      }

      let heading = path.suffix(Self.mostFoldersInHeading).joined(separator: " / ")
      for index in group {
        menus[index].group = heading
      }
    }
  }

  /// The folders of a file, without generic names and without a name that repeats its parent's.
  private static func meaningfulFolders(of file: String) -> [String] {
    var folders: [String] = []
    for name in file.split(separator: "/").dropLast().map(String.init) {
      if !genericFolderNames.contains(name), name != folders.last { folders.append(name) }
    }
    return folders
  }
}
