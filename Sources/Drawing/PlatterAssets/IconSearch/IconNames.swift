import PlatterCore
import PlatterResources
import PlatterScene

/// Lists the names of the icons that a scene can use. `IconSearch` searches these lists.
package enum IconNames {
  /// The names that any scene can use: first the names in the style of SF Symbols, and then the
  /// names of the Bootstrap Icons set, such as `bi:balloon`.
  package static let builtIn: [String] = {
    let bootstrap = BootstrapIcons.current
    // Some SF Symbols names are drawn with a Bootstrap icon, so they need that set to be installed.
    let standIns = bootstrap.folder == nil ? [] : bootstrap.aliases
    return Set(SymbolLibrary.names + standIns).sorted()
      + bootstrap.names.map { BootstrapIcons.prefix + $0 }
  }()

  /// Whether a built-in name can be drawn on this system, which may lack the Bootstrap Icons set.
  static func canBeDrawn(_ name: String) -> Bool {
    BootstrapIcons.current.folder != nil || SymbolLibrary.bootstrapName(for: name) == nil
  }

  /// The names of the user's own icons, in a scene's icon folders and asset catalogs.
  package static func own(in scene: Scene, files: any FileReader) -> [String] {
    let fileNames = scene.iconFolders.flatMap { files.names(in: $0.value) }
    let inFolders = fileNames.compactMap(iconName(ofFile:))

    let sources = AssetCatalogs.sources(assets: scene.assets, iconFolders: scene.iconFolders)
    let catalogs = AssetCatalogs(at: sources, files: files)
    // An error is ignored here, because it is reported when the scene is drawn.
    let inCatalogs = (try? catalogs.names(of: AssetCatalogs.Kind.icons)) ?? []

    return Set(inFolders + inCatalogs).sorted()
  }

  /// `logo` for `logo@2x.png`. Nil for a file that is not an image.
  private static func iconName(ofFile name: String) -> String? {
    guard case .file = Icon(name).kind else { return nil }
    return String(Paths.stem(of: name).prefix { $0 != "@" })
  }

  /// The offset, in letters, at which a search word first occurs in a name. Nil if it does not
  /// occur. Case, spaces and punctuation do not count, so `arrow up` finds both `arrow.up` and
  /// `bi:arrow-up`.
  package static func place(of word: String, in name: String) -> Int? {
    let wanted = letters(of: word)
    let searched = letters(of: name)
    return searched.indices.first { searched[$0...].starts(with: wanted) }
  }

  /// The name in lower case and without separators. `Names.folded` drops every separator except the
  /// dot.
  private static func letters(of name: String) -> [UInt8] {
    Names.folded(name).utf8.filter { $0 != UInt8(ascii: ".") }
  }
}
