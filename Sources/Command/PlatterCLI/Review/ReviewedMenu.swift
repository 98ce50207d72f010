import PlatterBatch
import PlatterCore
import PlatterFiles
import PlatterScene

/// One menu on one side of a review, which is either the base commit or the working tree. The menu
/// comes from a scene file or from an app's code. A case is one state of the app, which decides the
/// rows that show.
struct ReviewedMenu: Sendable {
  let name: String
  /// The file that it is written in, from the repository's root.
  let file: String
  let line: Int
  let isFromApp: Bool
  /// The menu in each language and look. A review names rows by their titles in the first edition.
  private(set) var editions: [Edition] = []
  /// The changed files that the menu may use, such as images and fonts. Scene files and string
  /// tables are not listed.
  private(set) var changedFiles: [String] = []

  /// The states of each edition that has not been read yet.
  private var unreadEditions: [[SceneVariant]]

  private static let tableExtensions: Set = ["xcstrings", "strings", "stringsdict"]
  private static let sceneExtensions: Set = ["yaml", "yml"]
  private static let assetExtensions: Set = ["imageset", "symbolset", "colorset"]

  /// Reads only the first edition. An app's `variants` include those with each submenu open.
  init(name: String, file: String, line: Int, isFromApp: Bool, variants: [SceneVariant])
    throws(Failure)
  {
    self.name = name
    self.file = file
    self.line = line
    self.isFromApp = isFromApp

    // The variants that differ only in their case make one edition. Editions keep the order in
    // which their first variants come.
    var statesByValues = Dictionary(grouping: variants, by: \.valuesApartFromCase)
    unreadEditions = variants.compactMap { variant in
      statesByValues.removeValue(forKey: variant.valuesApartFromCase)
    }
    editions = [try Edition(states: unreadEditions.removeFirst(), isFromApp: isFromApp, like: nil)]
  }

  mutating func readOtherEditions() throws(Failure) {
    for states in unreadEditions {
      editions.append(try Edition(states: states, isFromApp: isFromApp, like: editions[0]))
    }
    unreadEditions = []
  }

  /// Whether the two menus are certain to give the same pictures, judging by the editions that have
  /// been read.
  func isWritten(like other: ReviewedMenu) -> Bool {
    file == other.file && changedFiles.isEmpty && other.changedFiles.isEmpty
      && editions.elementsEqual(other.editions) { $0.isWritten(like: $1) }
  }

  static func isStringTable(_ path: String) -> Bool {
    tableExtensions.contains(Paths.fileExtension(of: path))
  }

  /// How much of their rows two menus share, from 0 to 1.
  func likeness(to other: ReviewedMenu) -> Double {
    let own = Set(editions[0].outline.rows.map(\.written))
    let others = Set(other.editions[0].outline.rows.map(\.written))
    guard own != others else { return 1 }
    return Double(own.intersection(others).count) / Double(max(own.count, others.count))
  }

  /// Sets `changedFiles`. `lookedUp` holds the files and folders that the menu's scene names.
  mutating func noteChangedFiles(under lookedUp: [String], base: BaseTree) {
    // Scene files and string tables are left out, because their content is compared value by value.
    let changed = base.changedPaths.filter { path in
      !Self.isStringTable(path) && !Self.sceneExtensions.contains(Paths.fileExtension(of: path))
    }
    guard !changed.isEmpty else { return }

    // A file may be reached through a link, so both its name and its target count.
    let targets = lookedUp.compactMap(Disk.realPath)
    let used = Set((lookedUp + targets).map(base.repositoryPath))
    let sceneText = Names.folded(editions.flatMap(\.values).map(\.text).joined())

    changedFiles = changed.sorted().filter { path in
      let pathAndFolders = sequence(first: path, next: Paths.folder).prefix { !$0.isEmpty }
      let usesWholeRepository = used.contains(".")
      guard usesWholeRepository || pathAndFolders.contains(where: used.contains) else {
        return false
      }

      // An asset in a catalog matters only if the scene names it. The accent colour always does.
      let asset = pathAndFolders.first {
        Self.assetExtensions.contains(Paths.fileExtension(of: $0))
      }
      guard let name = asset.map(Paths.stem) else { return true }
      return name == "AccentColor" || sceneText.contains(Names.folded(name))
    }
  }
}

/// A menu in one language, look and so on, with all of its cases. It is read without any layout,
/// which is what makes it cheap to find that most menus have not changed.
struct Edition: Sendable {
  /// A variant for each case, and for an app also for each case of each submenu.
  let states: [SceneVariant]
  /// Its value on every axis but the case.
  let axes: [Axis: String]
  let outline: MenuOutline
  /// The scene as it is written, once for each state that may be written differently.
  let values: [JSON]
  /// Every text of the scene in this language.
  let texts: [String]

  /// The keys that are not compared. They change a picture only through a text or a file, and texts
  /// and files are compared separately.
  private static let uncomparedKeys: Set = ["name", "note", "locale", "strings", "assets"]

  fileprivate init(states: [SceneVariant], isFromApp: Bool, like first: Edition?) throws(Failure) {
    self.states = states

    // An imported scene has no overrides, so it is written alike in every state and language. Only
    // its first state is read, and later editions reuse the values of the `first`.
    var values: [JSON] = []
    var texts: [String] = []
    var scenes: [Scene] = []
    for state in states.prefix(isFromApp ? 1 : .max) {
      let written = try state.written()
      let resolved = try written.resolved(resources: state.resources)
      scenes.append(resolved.withMarks)
      texts += resolved.texts

      if isFromApp, let first {
        values = first.values
      } else {
        let compared = written.values.pairs.filter { !Self.uncomparedKeys.contains($0.key) }
        values.append(.object(compared))
      }
    }

    self.values = values
    self.texts = texts
    outline = MenuOutline(of: scenes[0])

    let axisValues = Axis.apartFromCase.map { axis in (axis, axis.value(in: scenes[0])) }
    axes = Dictionary(uniqueKeysWithValues: axisValues)
  }

  var locale: String { axes[.locale] ?? "" }

  /// Whether the two are certain to give the same pictures, provided that their images and fonts
  /// are the same.
  func isWritten(like other: Edition) -> Bool {
    axes == other.axes && texts == other.texts && values.map(\.text) == other.values.map(\.text)
  }
}

extension Axis {
  static let apartFromCase = allCases.filter { $0 != .case }
}

extension SceneVariant {
  fileprivate var valuesApartFromCase: [String] {
    axes.filter { $0.axis != .case }.map(\.value)
  }
}
