import PlatterCore
import PlatterScene

/// The asset catalogs of a scene. Their folders are listed when a name is first looked up, and only
/// the assets that are used are read.
package final class AssetCatalogs: Sendable {
  /// The kinds of asset that Platter reads. The raw value is the extension of the asset's folder.
  package enum Kind: String, Sendable {
    case image = "imageset"
    case appIcon = "appiconset"
    case symbol = "symbolset"
    case color = "colorset"

    package static let images: [Kind] = [.image, .appIcon]
    package static let icons: [Kind] = [.symbol, .image, .appIcon]
  }

  private struct Asset {
    var path: String
    var kind: Kind
    /// The folders between the catalog and the asset, outermost first.
    var groups: [String]
  }

  package let files: any FileReader
  /// The paths that the scene gives. Each is a catalog, or a folder to search for catalogs.
  private let sources: [Located<String>]
  /// Maps a bare name (`home` for `Tabs/home`) to the assets that have it, in the order of the
  /// catalogs. Nil until the first lookup.
  private let index = Locked<Result<[String: [Asset]], Failure>?>(nil)
  /// For each group that has been looked at, whether it is a namespace. A group is a folder within
  /// a catalog. The name of a namespace is a part of its assets' names, as in `Tabs/home`.
  private let namespaces = Outcomes<Bool>()

  private static let folderExtension = "xcassets"

  /// Each source is a catalog, or a folder to search for catalogs.
  package init(at sources: [Located<String>], files: any FileReader) {
    self.sources = sources
    self.files = files
  }

  /// The paths at which to look for a scene's catalogs: all that `assets` names, and then the
  /// catalogs among its `iconFolders`.
  package static func sources(assets: [Located<String>], iconFolders: [Located<String>])
    -> [Located<String>]
  {
    assets + iconFolders.filter { Paths.fileExtension(of: $0.value) == folderExtension }
  }

  package var isEmpty: Bool { sources.isEmpty }

  /// The first asset that has this name and is of one of these kinds.
  package func asset(named name: String, of kinds: [Kind]) throws(Failure) -> AssetSet? {
    guard !isEmpty else { return nil }

    let candidates = try assetsByBareName()[Paths.name(of: name)] ?? []
    for asset in candidates where kinds.contains(asset.kind) {
      if try fullName(of: asset) == name { return try AssetSet(at: asset.path, files: files) }
    }
    return nil
  }

  /// The names of all the assets of these kinds, with their namespaces, sorted.
  package func names(of kinds: [Kind]) throws(Failure) -> [String] {
    let wanted = try assetsByBareName().values.joined().filter { kinds.contains($0.kind) }
    // In order of path, so that the same damaged group is reported in every run.
    let names = try wanted.sorted { $0.path < $1.path }.map(fullName(of:))
    return Set(names).sorted()
  }

  /// "did you mean …?" for a name that is mistyped, or that lacks its namespace.
  package func suggestion(for name: String, of kinds: [Kind]) -> String? {
    let known = (try? names(of: kinds)) ?? []
    if let inOtherNamespace = known.first(where: { Paths.name(of: $0) == Paths.name(of: name) }) {
      return "did you mean \(Names.quoted(inOtherNamespace))?"
    }
    return Names.suggestion(for: name, in: known)
  }

  /// Throws if one of the paths holds no catalog, or cannot be read. Otherwise that error would be
  /// found only at the first lookup.
  package func check() throws(Failure) { _ = try assetsByBareName() }

  /// The asset's name with the namespaces that it is in, such as `Tabs/home`.
  private func fullName(of asset: Asset) throws(Failure) -> String {
    var parts: [String] = []
    for group in asset.groups where try providesNamespace(group) {
      parts.append(Paths.name(of: group))
    }
    return (parts + [Paths.stem(of: asset.path)]).joined(separator: "/")
  }

  private func providesNamespace(_ group: String) throws(Failure) -> Bool {
    try namespaces.value(for: group) { () throws(Failure) in
      try Contents(in: group, files: files).properties?.providesNamespace == true
    }
  }

  // MARK: Listing

  /// Lists the catalogs on the first call, and gives the same result or failure after that.
  private func assetsByBareName() throws(Failure) -> [String: [Asset]] {
    let outcome = index.withLock { index in
      let outcome = index ?? Result { () throws(Failure) in try list() }
      index = outcome
      return outcome
    }
    return try outcome.get()
  }

  private func list() throws(Failure) -> [String: [Asset]] {
    var all: [Asset] = []
    for source in sources {
      do throws(Failure) {
        for catalog in try catalogs(at: source.value) { all += try assets(in: catalog) }
      } catch {
        throw error.placed(at: source.position)
      }
    }
    return Dictionary(grouping: all) { Paths.stem(of: $0.path) }
  }

  private func catalogs(at path: String) throws(Failure) -> [String] {
    guard files.status(of: path)?.isFolder == true else {
      throw Failure("there is no folder \(Names.quoted(path))")
    }
    if Paths.fileExtension(of: path) == Self.folderExtension { return [path] }

    let found = try files.search(path, for: [Self.folderExtension])
    guard !found.isEmpty else {
      throw Failure(
        "there is no asset catalog under \(Names.quoted(path))",
        hint: "name an .xcassets folder, or put a folder of loose images in 'iconFolders'")
    }
    return found
  }

  private func assets(in catalog: String) throws(Failure) -> [Asset] {
    // A walk normally skips certain folders by name, but a catalog's group may have any name.
    var walk = FolderWalk(files: files)
    walk.clearSkipList()

    // The walk collects what it is told to `.take`, and goes into what it is told to `.examine`.
    let listing = try walk.list(catalog) { entry in
      let fileExtension = entry.fileExtension
      if Kind(rawValue: fileExtension) != nil { return .take }

      // Other kinds of asset, such as `.dataset` and `.imagestack`, are not groups.
      let isOtherAsset = fileExtension.hasSuffix("set") || fileExtension.hasSuffix("stack")
      return isOtherAsset || fileExtension == "json" ? .ignore : .examine
    }
    try listing.requireReadable()

    return listing.found.compactMap { entry in
      guard let kind = Kind(rawValue: entry.fileExtension) else { return nil }
      return Asset(path: entry.path, kind: kind, groups: Self.groups(of: entry, in: catalog))
    }
  }

  /// The paths of the folders between the catalog and the asset, outermost first.
  private static func groups(of asset: FolderWalk.Entry, in catalog: String) -> [String] {
    var groups: [String] = []
    var group = Paths.folder(of: asset.relativePath)
    while !group.isEmpty {
      groups.append(Paths.join(catalog, group))
      group = Paths.folder(of: group)
    }
    return groups.reversed()
  }
}
