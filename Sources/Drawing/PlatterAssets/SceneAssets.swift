import PlatterCore
import PlatterPicture
import PlatterResources
import PlatterScene

/// The fonts, icons and images that one scene can name.
struct SceneAssets: Assets {
  let store: AssetStore
  var typesetter: Typesetter
  /// The user's font files, from which `typesetter` was made.
  let fontFiles: [Located<String>]
  let iconFolders: [String]
  /// The folder of the scene's file.
  let sceneFolder: String
  let catalogs: AssetCatalogs
  /// The scene's properties, such as its scale, that choose among the files of one asset.
  let traits: AssetTraits
  let files: any FileReader
  /// For each unknown icon name met so far, a hint that suggests similar names. The hint is nil if
  /// no name is similar.
  private let suggestions = Locked<[String: String?]>([:])

  /// Making a suggestion means searching every icon, so only this many of a scene's unknown names
  /// get a suggestion.
  private static let mostSuggestions = 20
  /// What may follow an icon's name in the name of its file, in order of preference.
  private static let iconEndings = [".svg", ".png", "@3x.png", "@2x.png", ".SVG", ".PNG", ".pdf"]
  private static let largestBootstrapFile = 1 << 20

  func typeset(_ paragraph: Paragraph) -> TextBlock { typesetter.typeset(paragraph) }

  func using(fontFamily: String) throws(Failure) -> any Assets {
    var assets = self
    assets.typesetter = try store.typesetter(
      from: fontFiles, family: Located(fontFamily), files: files)
    return assets
  }

  /// The icon is looked for in the user's folders and catalogs, then in the built-in set, and then
  /// among Bootstrap's icons. A `.template` result is an image of which only the shape counts.
  func icon(named written: String) throws(Failure) -> IconArt {
    // With this prefix, only an asset catalog's symbols are searched, and not its images.
    let isSymbol = written.hasPrefix(Icon.symbolPrefix)
    let name = String(written.dropFirst(isSymbol ? Icon.symbolPrefix.count : 0))

    if let art = try usersIcon(named: name, onlySymbols: isSymbol) { return art }
    if let symbol = store.builtInSymbol(named: name) { return .symbol(symbol) }
    if let art = try bootstrapIcon(named: name) { return art }

    // The name may still refer to a file with an unexpected extension. Loading that file either
    // works, or gives a more useful error than "unknown icon".
    if let path = otherFile(named: name) { return .template(try image(at: path)) }
    return unknown(name, hint: suggestion(for: name))
  }

  // MARK: The user's icons

  private func usersIcon(named name: String, onlySymbols: Bool) throws(Failure) -> IconArt? {
    for folder in iconFolders {
      if let path = file(name, endings: Self.iconEndings, in: folder) {
        return .template(try image(at: path))
      }
    }

    if onlySymbols {
      guard let asset = try catalogs.asset(named: name, of: [.symbol]) else { return nil }
      return .template(try image(of: asset))
    }
    let isAsset = try catalogs.asset(named: name, of: AssetCatalogs.Kind.icons) != nil
    return isAsset ? .asset(name) : nil
  }

  private func file(_ name: String, endings: [String], in folder: String) -> String? {
    guard !name.contains("/") else { return nil }
    let paths = endings.map { ending in Paths.join(folder, name + ending) }
    return paths.first { files.status(of: $0) != nil }
  }

  /// A user's file that the name could refer to, whatever its extension. It is looked for in the
  /// icon folders, where `logo` finds `logo.gif`, and then as a path from the scene's folder.
  private func otherFile(named name: String) -> String? {
    var candidates = iconFolders.flatMap { folder in
      let matches = files.names(in: folder).filter { $0 == name || Paths.stem(of: $0) == name }
      return matches.map { Paths.join(folder, $0) }
    }

    let couldBePath = !Paths.fileExtension(of: name).isEmpty || name.contains("/")
    if couldBePath { candidates.append(Paths.join(sceneFolder, name)) }
    return candidates.first { files.status(of: $0)?.isFolder == false }
  }

  // MARK: Bootstrap's icons

  /// Nil unless the name is built on a Bootstrap icon.
  private func bootstrapIcon(named name: String) throws(Failure) -> IconArt? {
    // The library calls the closure only if the name leads to a Bootstrap icon.
    var needsBootstrap = false
    let symbol = SymbolLibrary.symbol(named: name) { stem in
      needsBootstrap = true
      return bootstrapSymbol(stem: stem)
    }
    if let symbol { return .symbol(symbol) }

    if needsBootstrap, store.bootstrap.folder == nil {
      let package = SystemPackage.icons
      return unknown(name, hint: "\(package.absence): \(package.cure())")
    }

    // A few of Bootstrap's icons are more than plain paths, and are drawn as images.
    guard let stem = SymbolLibrary.bootstrapName(for: name), let path = bootstrapFile(stem: stem)
    else {
      return nil
    }
    return .template(try image(at: path))
  }

  private func bootstrapFile(stem: String) -> String? {
    guard let folder = store.bootstrap.folder else { return nil }
    return file(stem, endings: [".svg"], in: folder)
  }

  private func bootstrapSymbol(stem: String) -> Symbol? {
    guard let path = bootstrapFile(stem: stem) else { return nil }

    return store.symbol(for: .bootstrap(path: path)) {
      let svg = try? files.read(path, limit: Self.largestBootstrapFile)
      return svg.flatMap(BootstrapIcons.symbol(fromSVG:))
    }
  }

  // MARK: Unknown names

  /// An unknown name is drawn as its longest known prefix, such as `figure.walk` for
  /// `figure.walk.treadmill`. If no prefix is known, a question mark is drawn.
  private func unknown(_ name: String, hint: String) -> IconArt {
    guard let known = SymbolLibrary.longestKnownBeginning(of: name, bootstrap: bootstrapSymbol)
    else { return .unknown(placeholder: SymbolLibrary.placeholder, hint: hint) }

    return .unknown(
      placeholder: known.symbol, hint: "\(Names.quoted(known.name)) is drawn instead; \(hint)")
  }

  private func suggestion(for name: String) -> String {
    let suggestion: String? = suggestions.withLock { known in
      if let suggestion = known[name] { return suggestion }
      guard known.count < Self.mostSuggestions else { return nil }

      let suggestion = searchForSuggestion(for: name)
      // A nil suggestion is stored too, so that the search is not repeated.
      known.updateValue(suggestion, forKey: name)
      return suggestion
    }
    return suggestion ?? "search the names with `platter list icons WORD`"
  }

  private func searchForSuggestion(for name: String) -> String? {
    if let asset = catalogs.suggestion(for: name, of: AssetCatalogs.Kind.icons) { return asset }

    let inFolders = iconFolders.flatMap(files.names(in:)).map(Paths.stem(of:))
    return store.suggestion(for: UnknownIcon(name: name, namesInFolders: inFolders))
  }
}
