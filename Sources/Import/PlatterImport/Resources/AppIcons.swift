import PlatterAppMenus
import PlatterCore
import PlatterResources
import PlatterScene

/// Finds the images and colours that an app's code names in the app's asset catalogs. If several
/// catalogs have a name, the catalog nearest to the source file wins.
final class AppIcons {
  struct Asset {
    /// The asset's name, including the folders that give it a namespace.
    var name: String
    /// The catalog's path, relative to the app's folder.
    var catalog: String
  }

  /// The assets of one kind in one catalog.
  private struct Index {
    var names: Set<String> = []
    /// The same names, keyed by `symbolForm`, so that a generated Swift name such as `leafIcon`
    /// finds "leaf-icon".
    var bySymbol: [String: String] = [:]
  }

  private let folder: String
  /// The catalogs' paths, relative to the app's folder.
  private let catalogs: [String]
  private lazy var images = indices(of: AssetCatalogs.Kind.icons, ending: "image")
  private lazy var symbols = indices(of: [.symbol], ending: "image")
  private lazy var colors = indices(of: [.color], ending: "color")

  /// The names of the images that lie outside any catalog, which an app can load by name too.
  private lazy var looseImages: Set<String> = {
    let files =
      (try? Disk().search(folder, for: ["png", "pdf", "jpg", "tiff", "svg", "icns"])) ?? []
    let stems = files.filter { !$0.contains(".xcassets/") }.map(Paths.stem)
    // "leaf@2x.png" is loaded as "leaf".
    return Set(stems.map { String($0.prefix { $0 != "@" }) })
  }()

  init(folder: String, resources: [String]) {
    self.folder = folder
    catalogs = resources.filter { Paths.fileExtension(of: $0) == "xcassets" }
  }

  /// The asset for an icon that is named in the source file at `path`. Returns nil for a system
  /// symbol, and for an image that no catalog has.
  func asset(for icon: Entry.Icon?, near path: String) -> Asset? {
    switch icon {
    case .asset(let name):
      // An app may name an image as if it were a file, such as "leaf.png".
      return image(named: name, near: path) ?? image(named: Paths.stem(of: name), near: path)
    case .generatedName(let name):
      return find(near: path, in: images) { $0.bySymbol[symbolForm(name)] }
    default: return nil
    }
  }

  /// Whether an image asset is a custom symbol, and not a picture.
  func isSymbol(_ asset: Asset) -> Bool {
    symbols[asset.catalog]?.names.contains(asset.name) ?? false
  }

  func color(named name: String, near path: String) -> Asset? {
    find(near: path, in: colors) { $0.names.contains(name) ? name : $0.bySymbol[symbolForm(name)] }
  }

  /// Whether the app has no image of this name. The answer is false for an app without catalogs,
  /// which gets its images elsewhere, and for a name that starts with "NS", which may be AppKit's.
  func isMissing(_ name: String, near path: String) -> Bool {
    guard !catalogs.isEmpty, !name.hasPrefix("NS") else { return false }
    return asset(for: .asset(name), near: path) == nil
      && !looseImages.contains(Paths.stem(of: name))
  }

  func suggestion(for name: String) -> String? {
    Names.suggestion(for: name, in: images.values.flatMap(\.names).sorted())
  }

  private func image(named name: String, near path: String) -> Asset? {
    find(near: path, in: images) { $0.names.contains(name) ? name : nil }
  }

  /// Tries the catalogs from the nearest, until `name` finds an asset's name in one of them.
  private func find(near path: String, in indices: [String: Index], _ name: (Index) -> String?)
    -> Asset?
  {
    for catalog in nearestFirst(catalogs, to: path, path: { $0 }) {
      if let found = indices[catalog].flatMap(name) { return Asset(name: found, catalog: catalog) }
    }
    return nil
  }

  /// An index for each catalog, keyed by the catalog's path. Xcode drops `ending` from the Swift
  /// names that it generates, so "leaf-image" is also indexed as `leaf`.
  private func indices(of kinds: [AssetCatalogs.Kind], ending: String) -> [String: Index] {
    var all: [String: Index] = [:]
    for catalog in catalogs {
      let assets = AssetCatalogs(at: [Located(Paths.join(folder, catalog))], files: Disk())
      let names = (try? assets.names(of: kinds)) ?? []

      let forms = names.map { (form: symbolForm(Paths.name(of: $0)), name: $0) }
      let shortForms = forms.filter { $0.form.hasSuffix(ending) }
        .map { (form: String($0.form.dropLast(ending.count)), name: $0.name) }
      let pairs = (forms + shortForms).map { ($0.form, $0.name) }
      let bySymbol = Dictionary(pairs) { first, _ in first }
      all[catalog] = Index(names: Set(names), bySymbol: bySymbol)
    }
    return all
  }
}
