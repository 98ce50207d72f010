import PlatterAppMenus
import PlatterCore
import PlatterResources
import PlatterScene

/// Finds a key in an app's string tables, as the app would: in the right bundle, in the right
/// table, and with the placeholders that the types of its arguments give.
///
/// The Xcode project is not read, so bundles are guessed from the folders. A target of a Swift
/// package is a bundle of its own. Every other table may be in the main bundle, and the table
/// nearest to the source file is tried first.
final class AppTables {
  /// A key as one table spells it.
  struct Match {
    var table: StringTable
    var key: String
    /// Whether the table has the source language's text, and not only translations.
    var hasSource: Bool
  }

  static let defaultTable = "Localizable"

  let folder: String
  let store = StringTableStore(files: Disk())
  /// The tables that could not be read.
  private(set) var warnings: [Diagnostic] = []
  private let idiom: Device.Idiom
  private var tables: [StringTable] = []
  /// The languages that have an `.lproj` folder.
  private let folderLanguages: [LocaleTag]

  /// A cache of translators by table and locale, where "" is the source language. An entry is nil
  /// if the table cannot be read.
  private var translators: [StringTable: [String: Translator?]] = [:]
  /// A cache of matches, by the folder of the source file and then by the key.
  private var matches: [String: [Title.Key: Match?]] = [:]
  /// A cache for `packageTarget(of:)`, by folder.
  private var packageTargets: [String: String?] = [:]
  /// Each table's keys, grouped by their form with `%@` for every placeholder. "Move %lld" is
  /// listed under "Move %@".
  private var keysByPlainForm: [StringTable: [String: [String]]] = [:]
  /// Each table's keys by `symbolForm`, so that a generated Swift name such as `markRead` finds
  /// "mark_read".
  private var keysBySymbol: [StringTable: [String: String]] = [:]

  init(folder: String, resources: [String], platform: AppMenus.Platform) {
    self.folder = folder
    idiom = platform == .macos ? .mac : .phone

    // Only the tables in `resources` are used. That list leaves out dependencies and build
    // products, whose tables are not the app's.
    let files = resources.filter { Paths.fileExtension(of: $0) != "xcassets" }
    let parents = Set(files.map(Paths.folder)).filter { Paths.fileExtension(of: $0) == "lproj" }
    folderLanguages = parents.compactMap { LocaleTag(Paths.stem(of: $0)) }

    let homes = Set(files.map { Self.home(ofTable: Paths.join(folder, $0)) })
    for home in homes.sorted() where !home.isEmpty {
      let found = (try? store.tables(at: home)) ?? []
      tables += found.filter { Self.home(ofTable: $0.path) == home }
    }
  }

  var isEmpty: Bool { tables.isEmpty }

  func hasLanguage(where suits: (LocaleTag) -> Bool) -> Bool {
    if folderLanguages.contains(where: suits) { return true }
    let catalogs = tables.filter { Paths.fileExtension(of: $0.path) == "xcstrings" }
    return catalogs.compactMap { translator(of: $0) }.contains { catalog in
      catalog.keys.contains { catalog.languages(of: $0).contains(where: suits) }
    }
  }

  /// The path under which a table is loaded. For a string catalog it is the file itself. For
  /// `App/en.lproj/Menu.strings` it is `App`, the folder that holds all the languages.
  private static func home(ofTable path: String) -> String {
    Paths.fileExtension(of: path) == "xcstrings" ? path : Paths.folder(of: Paths.folder(of: path))
  }

  // MARK: Finding a key

  /// The table that has a key. `path` is the source file that uses the key, relative to the app's
  /// folder.
  func match(for key: Title.Key, near path: String) -> Match? {
    let codeFolder = Paths.folder(of: path)
    if let known = matches[codeFolder]?[key] { return known }

    let found = match(for: key, among: searchedTables(for: key, near: path))
    matches[codeFolder, default: [:]][key] = .some(found)
    return found
  }

  /// Looks for a main-bundle key in the tables of the source file's own package. A match means that
  /// the code forgot `bundle: .module`.
  func matchInOwnPackage(for key: Title.Key, near path: String) -> Match? {
    guard key.home == .mainBundle, let target = packageTarget(of: Paths.join(folder, path)) else {
      return nil
    }
    let own = tables.filter { packageTarget(of: $0.path) == target }
    return match(for: key, among: Self.named(for: key, among: own))
  }

  /// A table's key that differs from this interpolated key only in its placeholders.
  func keyWithOtherPlaceholders(than key: Title.Key, near path: String) -> String? {
    guard case .interpolated = key.spelling else { return nil }
    return searchedTables(for: key, near: path).lazy
      .compactMap { self.keys(shapedLike: key.name, in: $0).first }.first
  }

  /// The tables in which the app would look for a key, in the order in which to try them.
  func searchedTables(for key: Title.Key, near path: String) -> [StringTable] {
    var place = Paths.join(folder, path)
    var bundle = tables
    switch key.home {
    case .mainBundle: bundle = tables.filter { packageTarget(of: $0.path) == nil }
    case .module(let modulePath):
      place = Paths.join(folder, modulePath)
      bundle = tables.filter { packageTarget(of: $0.path) == packageTarget(of: place) }
    case .unknown: break
    }

    // If the bundle seems to have no tables, the guess from the folders was wrong, so every table
    // is tried.
    let candidates = bundle.isEmpty ? tables : bundle
    let ordered = nearestFirst(candidates, to: Paths.folder(of: place), path: \.path)
    return Self.named(for: key, among: ordered)
  }

  private static func named(for key: Title.Key, among tables: [StringTable]) -> [StringTable] {
    let named = tables.filter { $0.name == (key.table ?? defaultTable) }

    // A look-up whose code could not be read may use any table. The other tables are searched only
    // for a distinctive key, because a plain phrase such as "Copy" could match by chance.
    let isDistinctive = key.spelling == .symbol || key.isIdentifier
    guard key.home == .unknown, key.table == nil, isDistinctive else { return named }
    return named + tables.filter { $0.name != defaultTable }
  }

  private func match(for key: Title.Key, among tables: [StringTable]) -> Match? {
    for table in tables {
      guard let name = spelling(of: key, in: table),
        let format = try? translator(of: table)?.format(of: name)
      else { continue }
      return Match(table: table, key: name, hasSource: format != name || key.defaultValue == nil)
    }

    // An app whose keys are its English texts needs no English table.
    let translating = tables.first { table in
      let languages = translator(of: table)?.languages(of: key.name) ?? []
      return !languages.isEmpty
    }
    return translating.map { table in
      Match(table: table, key: key.name, hasSource: key.defaultValue == nil && !key.isIdentifier)
    }
  }

  // MARK: Spellings

  /// The key as this table would spell it, or nil if the table has nothing like it.
  private func spelling(of key: Title.Key, in table: StringTable) -> String? {
    switch key.spelling {
    case .exact: return key.name
    case .symbol: return self.key(ofSymbol: key.name, in: table)
    case .interpolated(let openPositions):
      let candidates = keys(shapedLike: key.name, in: table)
      if candidates.contains(key.name) { return key.name }

      let wanted = Translator.writtenPlaceholders(in: key.name)
      return candidates.first { candidate in
        let pairs = zip(Translator.writtenPlaceholders(in: candidate), wanted)
        return pairs.enumerated().allSatisfy { position, pair in
          let (inTable, inCode) = pair
          return inTable == inCode || openPositions.contains(position)
        }
      }
    }
  }

  private func keys(shapedLike format: String, in table: StringTable) -> [String] {
    if keysByPlainForm[table] == nil {
      let formats = (translator(of: table)?.keys ?? []).filter { $0.contains("%") }.sorted()
      keysByPlainForm[table] = Dictionary(grouping: formats, by: Translator.withPlainPlaceholders)
    }
    return keysByPlainForm[table]?[Translator.withPlainPlaceholders(format)] ?? []
  }

  private func key(ofSymbol symbol: String, in table: StringTable) -> String? {
    if keysBySymbol[table] == nil {
      let tableForm = symbolForm(table.name)
      let pairs = (translator(of: table)?.keys ?? []).sorted().flatMap { key in
        let form = symbolForm(Translator.withPlainPlaceholders(key))
        // A generated name may include the table's name, as in `L10n.Menu.copy`.
        return [(form, key), (tableForm + form, key)]
      }
      keysBySymbol[table] = Dictionary(pairs) { first, _ in first }
    }
    return keysBySymbol[table]?[symbolForm(symbol)]
  }

  // MARK: Files

  /// A translator that reads one table, or nil if the table cannot be read. Without a locale, it
  /// gives the source language.
  func translator(of table: StringTable, in locale: LocaleTag? = nil) -> Translator? {
    let language = locale?.text ?? ""
    if let known = translators[table]?[language] { return known }

    var translator: Translator? = Translator(locale: locale, idiom: idiom)
    do {
      try translator?.use([table], from: store)
    } catch {
      translator = nil
      for fault in error.diagnostics {
        let warning = Warning.unreadCode(fault.message, hint: fault.hint, at: fault.position)
        if !warnings.contains(warning) { warnings.append(warning) }
      }
    }
    translators[table, default: [:]][language] = .some(translator)
    return translator
  }

  /// The path to write in a scene file for this table, relative to the app's folder. If the table
  /// has no file in the source language, this is the folder that holds its `.lproj` folders.
  func scenePath(of table: StringTable) -> String {
    let existing = [table.path, table.path + "dict"].first { Disk().status(of: $0) != nil }
    let path = existing ?? Self.home(ofTable: table.path)
    return String(path.dropFirst(Paths.join(folder, "").count))
  }

  /// The folder `Sources/Target` that holds a file, if a `Package.swift` stands beside `Sources`.
  private func packageTarget(of path: String) -> String? {
    let parent = Paths.folder(of: path)
    guard parent.count > folder.count else { return nil }
    if let known = packageTargets[parent] { return known }

    let sources = Paths.folder(of: parent)
    let manifest = Paths.join(Paths.folder(of: sources), "Package.swift")
    let isTarget = Paths.name(of: sources) == "Sources" && Disk().status(of: manifest) != nil
    let target = isTarget ? parent : packageTarget(of: parent)
    packageTargets[parent] = .some(target)
    return target
  }
}

extension Title.Key {
  /// Whether the key is an identifier such as `action.copy`, and not a phrase that a user could
  /// read.
  var isIdentifier: Bool {
    let words = name.split { $0 == "." || $0 == "_" }
    return !name.contains(" ") && words.count > 1
  }
}

/// Sorts resources so that those sharing the most leading folders with `place` come first. Ties are
/// sorted by path. If several resources fit, code at `place` most likely means the nearest.
func nearestFirst<Resource>(_ all: [Resource], to place: String, path: (Resource) -> String)
  -> [Resource]
{
  func sharedFolders(_ path: String) -> Int {
    let sharedStart = zip(path.utf8, (place + "/").utf8).prefix(while: ==)
    return sharedStart.count { byte, _ in byte == UInt8(ascii: "/") }
  }
  let ranked = all.map { (rank: (-sharedFolders(path($0)), path($0)), resource: $0) }
  return ranked.sorted { $0.rank < $1.rank }.map(\.resource)
}

/// A name's letters and digits, in lower case. A resource's name and the Swift name generated from
/// it have the same form: "mark_read" and `markRead` both give "markread".
func symbolForm(_ name: some StringProtocol) -> String {
  name.lowercased().filter { $0.isLetter || $0.isNumber }
}
