import PlatterCore
import PlatterIcons
import PlatterPicture

/// The fonts, icons and images that one scene can name.
struct SceneAssets: Assets {
  let store: AssetStore
  let fonts: FontSet
  let iconFolders: [String]
  let files: any FileReader

  func typeset(_ paragraph: Paragraph) -> TextBlock { fonts.typeset(paragraph) }

  func image(at path: String) throws(Failure) -> any ImageFile {
    try store.images.image(at: path, files: files)
  }

  /// The user's folders come first, then the built-in set, then Bootstrap.
  func icon(named name: String) throws(Failure) -> IconArt {
    for folder in iconFolders {
      if let path = file(name, [".svg", ".png", "@3x.png", "@2x.png", ".SVG", ".PNG"], in: folder) {
        return .template(try image(at: path))
      }
    }
    if let symbol = store.builtInSymbol(named: name) { return .symbol(symbol) }
    let isBootstrap = name.hasPrefix(BootstrapIcons.prefix)
    let stem =
      isBootstrap
      ? String(name.dropFirst(BootstrapIcons.prefix.count)) : SymbolLibrary.bootstrapName(for: name)
    guard let stem else { return unknown(name) }
    guard let folder = BootstrapIcons.folder else {
      return .unknown(
        placeholder: SymbolLibrary.placeholder,
        hint: "it needs the package \(BootstrapIcons.packageName), which is not installed")
    }
    guard let path = file(stem, [".svg"], in: folder) else { return unknown(name) }
    if let symbol = BootstrapIcons.symbol(fromSVG: try files.read(path, limit: 1 << 20)) {
      return .symbol(symbol)
    }
    return .template(try image(at: path))
  }

  private func file(_ name: String, _ endings: [String], in folder: String) -> String? {
    guard !name.contains("/") else { return nil }
    return endings.map { Paths.join(folder, name + $0) }
      .first { files.status(of: $0) != nil }
  }

  private func unknown(_ name: String) -> IconArt {
    let known =
      name.hasPrefix(BootstrapIcons.prefix)
      ? BootstrapIcons.names.map { BootstrapIcons.prefix + $0 }
      : SymbolLibrary.names + SymbolLibrary.bootstrapAliases
        + iconFolders.flatMap(files.names(in:)).map(Paths.stem(of:))
    return .unknown(
      placeholder: SymbolLibrary.placeholder,
      hint: Names.suggestion(for: name, in: known, limit: 3)
        ?? "search the names with `platter list icons WORD`")
  }
}
