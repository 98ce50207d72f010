// PlatterAssets supplies the text, icons and images that layout asks for through the `Assets`
// protocol.
//
// - `Text` typesets. `FontSet` picks a face for each character, `ShapedParagraph` has HarfBuzz turn
//   the characters into glyphs, and `LineBreaker` fits them into lines.
// - `Icons` has Platter's own drawings, and composes names such as `bell.slash.fill` from them.
// - `IconSearch` finds icons by name, and by the words that menus use for them.
// - `Symbols` reads the templates that the SF Symbols app exports.
// - `Images` decodes users' files, and caches them for the next scene.
//
// One `AssetStore` serves a whole batch of scenes, and makes a `SceneAssets` for each scene.

import PlatterCore
import PlatterPicture
import PlatterResources
import PlatterScene

/// The caches that scenes share: decoded images, loaded fonts and parsed icons. They save time, and
/// never change a picture.
package final class AssetStore: Sendable {
  /// Everything that determines a scene's fonts. Scenes with equal keys share one `Typesetter`.
  private struct FontKey: Hashable {
    var files: [String]
    /// The status on disk of each of `files`. It changes when a font is saved again, so that the
    /// old font is not reused.
    var versions: [FileStatus?]
    var family: String?
  }

  enum SymbolKey: Hashable {
    case builtIn(name: String)
    case bootstrap(path: String)
  }

  let images = ImageCache()
  let bootstrap: BootstrapIcons
  private let systemFonts: SystemFonts
  private let typesetters = Locked<[FontKey: Typesetter]>([:])
  private let symbols = Locked<[SymbolKey: Symbol]>([:])
  /// The search is slow, and each language of a scene asks for the same icons.
  private let suggestions = Memo<UnknownIcon, String?>(capacity: 100_000) { icon, _ in
    1 + icon.namesInFolders.count
  }

  /// `--watch` makes a new font set whenever a font is saved. So that old sets do not pile up,
  /// `typesetters` is emptied when it holds more than this many.
  private static let mostFontSets = 16

  /// Fonts and icons are looked for in `folders`. Nil means this machine's usual folders.
  package init(folders: OperatingSystem.Folders? = nil) {
    bootstrap = folders.map(BootstrapIcons.init) ?? .current
    systemFonts = folders.map(SystemFonts.init) ?? .current
  }

  /// The assets of one scene. Every file that it depends on is looked up through `files`.
  package func assets(
    for scene: Scene, files: any FileReader = Disk()
  ) throws(Failure) -> any Assets {
    let typesetter = try typesetter(from: scene.fonts, family: scene.fontFamily, files: files)

    // An unreadable icon folder must be an error. Otherwise it would seem empty, and built-in icons
    // would silently be drawn in place of the user's.
    for folder in scene.iconFolders {
      do {
        try Disk.requireSearchable(folder.value)
      } catch {
        throw error.placed(at: folder.position)
      }
    }

    let sources = AssetCatalogs.sources(assets: scene.assets, iconFolders: scene.iconFolders)
    let catalogs = AssetCatalogs(at: sources, files: files)
    try catalogs.check()

    return SceneAssets(
      store: self,
      typesetter: typesetter,
      fontFiles: scene.fonts,
      iconFolders: scene.iconFolders.map(\.value),
      sceneFolder: Paths.folder(of: scene.position?.file ?? ""),
      catalogs: catalogs,
      traits: AssetTraits(of: scene),
      files: files)
  }

  func typesetter(
    from fontFiles: [Located<String>], family: Located<String>?, files: any FileReader
  ) throws(Failure) -> Typesetter {
    let versions = fontFiles.map { files.status(of: $0.value) }
    for (font, version) in zip(fontFiles, versions) {
      guard let version, version.size > 0 else {
        throw Failure("the font '\(font.value)' is missing or empty", at: font.position)
      }
    }

    let key = FontKey(files: fontFiles.map(\.value), versions: versions, family: family?.value)
    return try typesetters.withLock { cache throws(Failure) in
      if let typesetter = cache[key] { return typesetter }

      let fonts = try FontSet(files: fontFiles, family: family, system: systemFonts)
      if cache.count > Self.mostFontSets { cache = [:] }
      let typesetter = Typesetter(fonts)
      cache[key] = typesetter
      return typesetter
    }
  }

  func builtInSymbol(named name: String) -> Symbol? {
    symbol(for: .builtIn(name: name)) { SymbolLibrary.symbol(named: name) }
  }

  /// The symbol that `make` gives. It is made only the first time.
  func symbol(for key: SymbolKey, make: () -> Symbol?) -> Symbol? {
    if let symbol = symbols.withLock({ $0[key] }) { return symbol }

    guard let symbol = make() else { return nil }
    symbols.withLock { $0[key] = symbol }
    return symbol
  }

  /// A hint that names the icon which the user may have meant.
  func suggestion(for icon: UnknownIcon) -> String? {
    suggestions.value(for: icon) {
      let known =
        icon.name.hasPrefix(BootstrapIcons.prefix)
        ? bootstrap.names.map { BootstrapIcons.prefix + $0 }
        : SymbolLibrary.names + bootstrap.aliases + icon.namesInFolders
      return IconSearch.suggestion(for: icon.name, among: known)
    }
  }
}

/// A name that no icon has.
struct UnknownIcon: Hashable {
  let name: String
  /// The names of the icons in the scene's own folders.
  let namesInFolders: [String]
}
