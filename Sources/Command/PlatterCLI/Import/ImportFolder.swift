import PlatterAppMenus
import PlatterBatch
import PlatterCore
import PlatterImport
import PlatterScene

/// The folder into which `platter import` writes an app's scenes. Other apps, and the user, may
/// keep scenes there too.
struct ImportFolder: GeneratedFolder {
  static let command = "platter import"
  static let fileExtensions: Set = ["yaml"]
  static let largestFile = Limits.sceneFileBytes

  /// The folder's record of which files were generated, and for which app.
  private let ledger: Ledger
  private let appFolder: String
  /// The path from this folder to the app's, by which the ledger identifies the app.
  private let source: String

  private static let styleSetting = "style"

  init(_ path: String, forAppAt appFolder: String) throws(Failure) {
    if Disk().status(of: path)?.isFolder == false {
      throw Failure("\(Names.quoted(path)) is a file", hint: "-o names the folder for the scenes")
    }
    self.ledger = try Ledger(of: path)
    self.appFolder = appFolder
    self.source = ledger.source(at: appFolder)
  }

  static func checksum(of bytes: [UInt8]) -> String {
    Checksum.of(bytes)
  }

  func authorship(ofUnrecorded name: String, bytes: [UInt8]) -> Authorship {
    guard let scene = MarkedScene(bytes) else { return .user }
    return scene.hasAdditions ? .editedByUser : .probablyPlatter
  }

  /// A scene that the app no longer yields is out of date, so there is no reason to keep it.
  func isStillNeeded(_ name: String) -> Bool { false }

  /// Whether the folder holds a scene that the ledger lists as this app's.
  var hasRecordedScenes: Bool {
    Disk().names(in: ledger.folder).contains { name in
      ledger.entries(for: name).contains { $0.source == source }
    }
  }

  /// The platform for which the app was last imported here. It is reused unless the user names
  /// another, so that a new source file cannot switch every scene between iOS and macOS.
  var platform: AppMenus.Platform? { style?.platform }

  /// The style of the app's scenes here, such as `ios26`. It is reused like the platform.
  var style: Style? {
    if let entry = ledger.entries.first(where: { $0.source == source }) {
      return entry.settings?[Self.styleSetting].flatMap(Style.init(rawValue:))
    }

    // The ledger does not list the app, because the app has moved or release 1.1.0 wrote the
    // folder. Use the most common style among the scenes that may be the app's.
    let styles = Disk().names(in: ledger.folder)
      .filter { name in ledger.entries(for: name).allSatisfy { ledger.isGone(source: $0.source) } }
      .compactMap(markedScene(named:))
      .filter { $0.mayBeOfApp(at: appFolder) }
      .compactMap(\.style)
    return Style.allCases.filter(styles.contains).max { first, second in
      styles.count { $0 == first } < styles.count { $0 == second }
    }
  }

  /// Plans the folder's update. Fails if a scene would be removed and its source file could not be
  /// fully read, because its menu may still exist.
  func update(for app: ImportedApp) throws(Failure) -> FolderUpdate<ImportFolder> {
    let files = app.scenes(appPath: source).map { scene in
      let bytes = Array(scene.yaml.utf8)
      return GeneratedFile(name: scene.name + ".yaml", bytes: bytes, checksum: Checksum.of(bytes))
    }
    let update = try FolderUpdate(
      self, ledger: ledger, files: files, source: source,
      settings: [Self.styleSetting: app.style.rawValue])

    for removal in update.removals {
      // Submenus are exempt. Their scenes are named after their titles, so any retitling removes
      // one.
      guard let scene = removal.old.flatMap(MarkedScene.init), !scene.isOfSubmenu,
        let problem = (app.problems + app.unreadPlaces).first(where: { scene.isFrom($0.place) })
      else { continue }
      throw Failure(
        "the menu of '\(removal.path)' was not found in code that could not all be read: "
          + problem.message,
        hint: "mend the code, or delete the scene if its menu is gone; nothing was changed",
        at: app.position(of: problem.place))
    }
    return update
  }

  /// The paths of the scenes that are marked as generated, but that no app generates now. Each is a
  /// user's copy, or is left over from release 1.1.0 or from a deleted app.
  func leftovers(after update: FolderUpdate<ImportFolder>) -> [String] {
    let ofVanishedApps = update.othersFiles.filter { name in
      ledger.entries(for: name).allSatisfy { ledger.isGone(source: $0.source) }
    }
    return (update.strangers + ofVanishedApps)
      .filter { markedScene(named: $0) != nil }
      .map { Paths.join(ledger.folder, $0) }
  }

  private func markedScene(named name: String) -> MarkedScene? {
    guard Self.fileExtensions.contains(Paths.fileExtension(of: name)),
      let bytes = try? Disk().read(Paths.join(ledger.folder, name), limit: Self.largestFile)
    else { return nil }
    return MarkedScene(bytes)
  }
}

/// A scene file that starts with the two comment lines of `platter import`.
private struct MarkedScene {
  /// The source file that has its menu. This is a bare file name, except that release 1.1.0 wrote
  /// the path within the app.
  private let codePath: String
  /// The lines after the two comments.
  private let body: [Substring]

  private static let codePathPrefix = "# From "
  /// The starts of all the top-level lines that release 1.1.0 could write.
  private static let generatedLineStarts = [
    "assets:", "cases:", "extends:", "menu:", "output: {crop: menu}", "presentation:", "samples:",
    "statusBar: false", "strings:", "style: macos15",
  ]

  init?(_ bytes: [UInt8]) {
    guard bytes.starts(with: ImportedApp.marker.utf8) else { return nil }

    let lines = String(decoding: bytes, as: UTF8.self).split { $0 == "\n" || $0 == "\r\n" }
    codePath = String(lines.dropFirst().first?.trimmingPrefix(Self.codePathPrefix) ?? "")
    body = Array(lines.dropFirst(2))
  }

  var isOfSubmenu: Bool { body.contains { $0.hasPrefix("extends:") } }

  func isFrom(_ place: SourcePlace) -> Bool {
    Paths.name(of: place.path) == Paths.name(of: codePath)
  }

  /// A bare file name rules out no app. A path must exist in the app's folder.
  func mayBeOfApp(at folder: String) -> Bool {
    !codePath.contains("/") || Disk().status(of: Paths.join(folder, codePath)) != nil
  }

  /// Nil for the scene of a submenu, which takes its look from the scene that it extends.
  var style: Style? {
    if isOfSubmenu { return nil }
    guard let line = body.first(where: { $0.hasPrefix("style: ") }) else { return Scene().style }
    return Style(rawValue: String(line.trimmingPrefix("style: ")))
  }

  /// Whether it has a comment or a setting that `platter import` did not write, and so must have
  /// been edited.
  var hasAdditions: Bool {
    body.contains { line in
      let isIndented = line.hasPrefix(" ")
      let isComment = line.drop(while: \.isWhitespace).hasPrefix("#")
      if isComment { return true }
      return !isIndented && !Self.generatedLineStarts.contains(where: line.hasPrefix)
    }
  }
}
