// This module converts between an app's source and scenes, which are Platter's descriptions of
// mockups.
//
// `ImportedApp` runs the reader, a separate program that finds the app's menus. The reader gives
// keys and image names as the code spells them. `Resources/` then finds those names in the app's
// string tables and asset catalogs, and `SceneWriter` makes scenes of the result. `Export/` goes
// the other way, from a scene to code.

import PlatterAppMenus
import PlatterCore
import PlatterFiles
import PlatterScene

/// The menus of an app, with the string tables and asset catalogs that they draw on.
package final class ImportedApp {
  package let folder: String
  package let settings: ImportSettings
  package let platform: AppMenus.Platform
  /// The OS design that the scenes are drawn in. The code's `#available` checks were tested against
  /// the matching OS version.
  package let style: Style
  package let menus: [AppMenu]
  /// The faults in the code itself, such as a file that does not parse.
  package let problems: [Problem]
  /// The places that make a menu or a row, or may make one, and are in no scene.
  package let unreadPlaces: [Problem]

  let tables: AppTables
  let texts: AppTexts
  let icons: AppIcons
  private var sourceLines: [String: [String]] = [:]

  /// The style to use when the settings name none. Each is the newest whose measurements have been
  /// fitted to real screenshots.
  private static let defaultStyles: [AppMenus.Platform: Style] = [
    .ios: .ios26Point4, .macos: .macos26,
  ]
  /// The most bytes of a source file that are read to quote its lines.
  private static let sourceBytes = 8 << 20

  /// Reads the app. `program` is the path of the running `platter`, from which the reader is found.
  package init(folder: String, settings: ImportSettings, program: String) throws(Failure) {
    guard Disk().status(of: folder)?.isFolder == true else {
      throw Failure(
        "there is no folder \(Names.quoted(folder))",
        hint: "name the folder that holds the app's source")
    }

    var styles = Self.defaultStyles
    if let style = settings.style { styles[style.platform] = style }

    var request = ReaderRequest(folder: folder, platform: settings.appPlatform)
    request.exclude = settings.exclude
    request.define = settings.define
    request.localizers = settings.localizers
    request.systemVersions = styles.mapValues(\.newestSystem)
    let found = try ReaderProgram(near: program).read(request)

    self.folder = folder
    self.settings = settings
    platform = found.platform
    style = styles[found.platform] ?? .ios18
    problems = found.problems
    unreadPlaces = found.unreadPlaces

    tables = AppTables(folder: folder, resources: found.resources, platform: found.platform)
    texts = AppTexts(tables: tables)
    icons = AppIcons(folder: folder, resources: found.resources)
    menus = found.menus.map(GuessSettler(tables: tables, icons: icons).settled)
  }

  /// A warning for each thing that could not be read. String tables are opened lazily, so the list
  /// is complete only after the scenes have been written.
  package var warnings: [Diagnostic] {
    let all = Set(problems + unreadPlaces + menus.flatMap(\.problems)).sorted()
    let codeWarnings = all.map { problem in
      Warning.unreadCode(problem.message, hint: problem.hint, at: position(of: problem.place))
    }
    return codeWarnings + tables.warnings + notesOnTestFolders
  }

  /// A note for each folder that has menus and whose name ends in "Tests". The reader takes such a
  /// folder for a feature of the app if its code imports no test framework, and that guess can be
  /// wrong.
  private var notesOnTestFolders: [Diagnostic] {
    let folders = menus.compactMap { menu in
      let parents = sequence(first: Paths.folder(of: menu.place.path), next: Paths.folder)
      return parents.prefix { !$0.isEmpty }.first { $0.hasSuffix("Tests") }
    }
    return Set(folders).sorted().map { folder in
      Diagnostic(
        .note, "the menus in \(Names.quoted(folder)) are taken for the app's own",
        hint: "if they belong to tests, leave the folder out with --exclude")
    }
  }

  /// Why string tables could not be read. Like `warnings`, the list is complete only after the
  /// scenes have been written.
  package var tableErrors: [Diagnostic] {
    tables.warnings.isEmpty ? tables.store.errors : tables.warnings
  }

  /// Converts a place in the app to a position for a diagnostic, which can quote the source line.
  package func position(of place: SourcePlace) -> FilePosition {
    let path = folder == "." ? place.path : Paths.join(folder, place.path)
    if sourceLines[path] == nil {
      let bytes = (try? Disk().read(path, limit: Self.sourceBytes)) ?? []
      let lines = bytes.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
      sourceLines[path] = lines.map { String(decoding: $0, as: UTF8.self) }
    }
    return FilePosition(
      file: path, line: place.line, column: place.column, lines: sourceLines[path] ?? [])
  }

  // MARK: How much was read

  package enum Completeness {
    case whole
    /// Some words or images are data that only the running app has.
    case withSamples
    case withUnreadRows
  }

  package static func completeness(of menu: AppMenu) -> Completeness {
    guard menu.problems.isEmpty else { return .withUnreadRows }
    let hasSampleWords = menu.placedTitles.contains { !$0.title.samples.isEmpty }
    let hasSampleImage = menu.allEntries.contains { $0.icon == .sample }
    return hasSampleWords || hasSampleImage ? .withSamples : .whole
  }

  // MARK: As JSON

  /// A menu as `--format json` prints it.
  package func json(of menu: AppMenu) -> JSON {
    [
      "path": .string(menu.place.path),
      "line": JSON(menu.place.line),
      "framework": .string(menu.framework.rawValue),
      "items": json(of: menu.entries),
    ]
  }

  /// An option that swaps its icon when it is chosen is listed twice, once with each icon, although
  /// its scene draws only one.
  private func json(of entries: [Entry]) -> JSON {
    let listed = entries.flatMap { entry -> [Entry] in
      guard let otherIcon = entry.otherIcon else { return [entry] }
      var inOtherState = entry
      inOtherState.icon = otherIcon
      return [entry, inOtherState]
    }
    return .array(listed.map { json(of: $0) })
  }

  private func json(of entry: Entry) -> JSON {
    let icon: String? =
      switch entry.icon {
      case .symbol(let name): name
      case .asset(let name), .generatedName(let name):
        icons.asset(for: entry.icon, near: entry.place.path)?.name ?? name
      case .sample, nil: nil
      }
    let isUnread = entry.title?.allParts.contains(.unread) ?? false
    let hasSample = entry.title?.samples.isEmpty == false

    return [
      "kind": .string(entry.kind.rawValue),
      "title": JSON(entry.title.map { texts.sourceText(of: $0, near: entry.place.path) }),
      "runtime": .bool(hasSample || isUnread),
      "unread": .bool(isUnread),
      "icon": JSON(icon),
      "destructive": .bool(entry.isDestructive),
      "path": .string(entry.place.path),
      "line": JSON(entry.place.line),
      "items": json(of: entry.entries),
    ]
  }
}

/// A text of a menu, and the line that gives it.
struct PlacedTitle {
  var title: Title
  var place: SourcePlace
}

extension AppMenu {
  /// Its own title, and the titles and subtitles of all its entries.
  var placedTitles: [PlacedTitle] {
    let own = title.map { [PlacedTitle(title: $0, place: place)] } ?? []
    return own
      + allEntries.flatMap { entry in
        [entry.title, entry.subtitle].compactMap { title in
          title.map { PlacedTitle(title: $0, place: entry.place) }
        }
      }
  }
}

extension ImportSettings {
  package var appPlatform: AppMenus.Platform? {
    platform.flatMap { AppMenus.Platform(rawValue: $0.rawValue) }
  }
}

extension Style {
  package var platform: AppMenus.Platform { isMac ? .macos : .ios }

  /// The last OS version that has this style. `[18, .max]` stands for the last release of version
  /// 18.
  fileprivate var newestSystem: [Int] {
    switch self {
    case .ios15, .macos15: [15, .max]
    case .ios18: [18, .max]
    case .ios26: [26, 3, .max]
    case .ios26Point4, .macos26: [26, .max]
    case .ios27, .macos27: [27, .max]
    }
  }
}
