import PlatterAppMenus
import PlatterCore

/// Lists the files in an app's folder by their purpose, and reports the places that the source
/// reader will not read.
///
/// Dependencies, build output and test targets are skipped. A skipped folder that makes a menu is
/// listed in `unreadPlaces`, so that a wrong guess loses no menu silently.
struct AppFiles {
  /// The Swift and Objective-C files, without headers. All paths are relative to the app's folder.
  private(set) var code: [String] = []
  /// The headers of Objective-C. Only those that the code imports are ever opened.
  private(set) var headers: [String] = []
  /// Xibs and storyboards.
  private(set) var interfaces: [String] = []
  /// String tables and asset catalogs.
  private(set) var resources: [String] = []
  private(set) var unreadPlaces: [Problem] = []

  private let folder: AppFolder
  private let exclusions: Exclusions

  private static let codeKinds: Set = ["swift", "m", "mm", "pch"]
  private static let interfaceKinds: Set = ["xib", "storyboard"]
  private static let tableKinds: Set = ["xcstrings", "strings", "stringsdict"]
  /// The extensions of everything that matters to the source reader. The empty string stands for a
  /// folder.
  private static let relevantKinds = codeKinds.union(interfaceKinds).union(tableKinds)
    .union(["", "h", "xcassets", "lproj"])

  /// Fails if the user has no permission to read a folder or a file that is needed.
  init(in folder: AppFolder, excluding exclusions: Exclusions) throws(Failure) {
    self.folder = folder
    self.exclusions = exclusions

    var reasons: [String: SkipReason] = [:]
    var walk = Self.unlimitedWalk
    walk.alsoSkips = { entry in
      reasons[entry.relativePath] = SkipReason(entry, in: folder)
      return reasons[entry.relativePath] != nil
    }
    let listing = try walk.list(folder.path) { exclusions.contains($0) ? .ignore : .examine }
    try listing.requireReadable()

    // Foreign files are in JavaScript or Dart. They are not read, but a menu in one is reported.
    var foreign: [String] = []
    var seen: Set<[UInt64]> = []
    for entry in listing.found.sorted(by: { $0.relativePath < $1.relativePath }) {
      let kind = entry.fileExtension
      let isForeign = SourceFile.Language(path: entry.path).map { !$0.isRead } ?? false
      let isNeeded = !kind.isEmpty && Self.relevantKinds.contains(kind)
      guard isForeign || isNeeded else { continue }

      // A link can lead to a file that is listed already.
      guard let status = Disk().status(of: entry.path), seen.insert(status.identity).inserted
      else { continue }

      try Self.requireReadable(entry)
      if isForeign { foreign.append(entry.relativePath) } else { add(entry) }
    }

    for entry in listing.skipped {
      guard let reason = reasons[entry.relativePath] else { continue }
      if reason == .assetCatalog {
        try Self.requireReadable(entry)
        resources.append(entry.relativePath)
      } else {
        reportMenu(inSkipped: entry, because: reason)
      }
    }
    resources.sort()

    for link in listing.danglingLinks { reportDangling(link) }
    unreadPlaces += foreign.parallelMap(foreignMenu).compactMap { $0 }
  }

  /// A walk that skips nothing and has no limit on folders. An app's size is limited by its bytes
  /// of code instead.
  static var unlimitedWalk: FolderWalk {
    var walk = FolderWalk()
    walk.clearSkipList()
    walk.mostFolders = .max
    return walk
  }

  private mutating func add(_ file: FolderWalk.Entry) {
    let kind = file.fileExtension
    if Self.codeKinds.contains(kind) { code.append(file.relativePath) }
    if Self.interfaceKinds.contains(kind) { interfaces.append(file.relativePath) }
    if Self.tableKinds.contains(kind) { resources.append(file.relativePath) }
    if kind == "h" { headers.append(file.relativePath) }
  }

  /// Fails for a file that the user has no permission to read. If the source reader went on without
  /// the file, its menus would seem to have been deleted.
  private static func requireReadable(_ entry: FolderWalk.Entry) throws(Failure) {
    guard !Disk.isReadable(entry.path) else { return }
    throw Failure(
      "cannot read '\(entry.path.printable())': permission denied",
      hint: "make it readable, or leave it out with --exclude")
  }

  // MARK: What is not read

  private mutating func reportDangling(_ link: FolderWalk.Entry) {
    guard Self.relevantKinds.contains(link.fileExtension) else { return }
    unreadPlaces.append(
      Problem(
        "this link leads nowhere, so any menus behind it are missing",
        hint: "check out what it points to, or leave it out with --exclude",
        at: SourcePlace(path: link.relativePath, line: 0)))
  }

  /// Reports the first menu in a skipped folder. The search ends there, as dependencies can be very
  /// large.
  private mutating func reportMenu(inSkipped skipped: FolderWalk.Entry, because reason: SkipReason)
  {
    let exclusions = exclusions
    let menu = folder.firstResult(inCodeUnder: skipped.relativePath) { file in
      exclusions.contains(path: file.path) ? nil : MenuCode.firstMenu(in: file.whole)
    }
    guard let menu else { return }

    let name = skipped.relativePath.printable()
    unreadPlaces.append(
      Problem(
        "this menu and any others in '\(name)' are not read, as that folder \(reason.phrase)",
        hint: "to read them, import that folder itself; if they do not matter, pass --exclude",
        at: menu.place))
  }

  /// The first menu in a file of React Native or Flutter.
  private func foreignMenu(in path: String) -> Problem? {
    guard let file = try? folder.source(at: path) else { return nil }

    let isDart = file.language == .dart
    let menu =
      isDart ? MenuCode.firstFlutterMenu(in: file) : MenuCode.firstReactNativeMenu(in: file)
    guard let menu else { return nil }

    return Problem(
      "this file makes menus with \(isDart ? "Flutter" : "React Native"), which Platter cannot read",
      hint: "write their scenes by hand, and leave the file out with --exclude",
      at: menu.place)
  }
}
