// This module defines the JSON messages between `platter` and `platter-import`. The second program,
// called the reader, finds the menus in an app's source. `platter` sends a `ReaderRequest`, and the
// reader answers with `AppMenus`. The reader opens no string table and no asset catalog, so titles,
// icons, colours and keys are given as the code names them.

/// What `platter` asks of `platter-import`.
package struct ReaderRequest: Codable, Sendable {
  package var folder: String
  /// The platform to read. If it is nil, the reader takes the one that most of the code is written
  /// for.
  package var platform: AppMenus.Platform?
  /// Patterns for the files and folders to leave out.
  package var exclude: [String] = []
  /// The app's own `#if` flags that are set.
  package var define: [String] = []
  /// The functions, properties and macros that look a key up in a string table.
  package var localizers: [String] = []
  /// For each platform, the OS version that `#available` is tested against, such as `[18, 6]`. If a
  /// platform has no version here, every `#available` passes.
  package var systemVersions: [AppMenus.Platform: [Int]] = [:]

  package init(folder: String, platform: AppMenus.Platform?) {
    self.folder = folder
    self.platform = platform
  }
}

/// What the reader found in an app's folder.
package struct AppMenus: Codable, Sendable {
  package enum Platform: String, Codable, Sendable, CaseIterable {
    case ios, macos
  }

  package var platform: Platform
  package var menus: [AppMenu] = []
  /// Faults in the code itself, such as a syntax error. Problems with a menu's rows are in
  /// `AppMenu.problems`.
  package var problems: [Problem] = []
  /// Code that makes a menu or a row, or might do so, but that is in none of `menus`.
  package var unreadPlaces: [Problem] = []
  /// The paths of the string tables and asset catalogs, relative to the imported folder.
  package var resources: [String] = []
  /// Why the reader refused the folder, if it did.
  package var refusal: String?
  /// What the user can do about the refusal.
  package var cure: String?

  package init(platform: Platform) { self.platform = platform }

  package init(refusal: String, cure: String? = nil) {
    platform = .ios
    self.refusal = refusal
    self.cure = cure
  }
}

/// A line of the app's source.
package struct SourcePlace: Codable, Sendable, Hashable, Comparable {
  /// The file's path, relative to the imported folder.
  package var path: String
  package var line: Int
  package var column: Int

  package init(path: String, line: Int, column: Int = 1) {
    self.path = path
    self.line = line
    self.column = column
  }

  package static func < (a: SourcePlace, b: SourcePlace) -> Bool {
    (a.path, a.line, a.column) < (b.path, b.line, b.column)
  }
}

/// Something that could not be read. Problems sort by their place.
package struct Problem: Codable, Sendable, Hashable, Comparable {
  package var message: String
  package var hint: String?
  package var place: SourcePlace

  package init(_ message: String, hint: String? = nil, at place: SourcePlace) {
    self.message = message
    self.hint = hint
    self.place = place
  }

  package static func < (a: Problem, b: Problem) -> Bool {
    (a.place, a.message) < (b.place, b.message)
  }
}
