import PlatterCore
import PlatterResources
import PlatterScene

// Finds the files, images and colour sets that a scene names.
//
// The resolver's `traits` is a `Scene` that holds the values being drawn on each axis (the locale,
// the appearance and so on), and the paths of the scene's resources.
extension Resolver {
  /// Opens the scene's asset catalogs, so that the colours and images that are resolved later may
  /// name assets.
  func loadAssetCatalogs() {
    let sources = AssetCatalogs.sources(
      assets: existing(traits.assets),
      iconFolders: existing(traits.iconFolders))
    guard !sources.isEmpty else { return }

    assets = AssetCatalogs(at: sources, files: files)
  }

  /// Leaves out the paths that are missing, which have been reported already.
  func existing(_ paths: [Located<String>]) -> [Located<String>] {
    paths.filter { path in files.status(of: path.value) != nil }
  }

  /// Fills in the axes that a path names, such as `{locale}`. Reports an error unless the path then
  /// leads to something of the right kind.
  func locate(_ path: WrittenPath, as kind: PathKind) -> WrittenPath {
    var located = path
    let typed = Paths.join(path.folder, path.filledText(for: traits))
    located.shown.value = files.path(meantBy: typed)

    if let problem = PathProblem(located.shown.value, expecting: kind, files: files) {
      error(problem.message, hint: problem.hint, at: path.position)
    }
    return located
  }

  /// Finds an image. The text may be the name of an asset in a catalog, or else the path of an
  /// image file or an image set.
  func locateImage(_ path: WrittenPath, orAsset kinds: [AssetCatalogs.Kind]) -> WrittenPath {
    let name = path.filledText(for: traits)
    let fileExtension = Paths.fileExtension(of: name)

    if let assets {
      let isAsset = attempt(at: path.position) { try assets.asset(named: name, of: kinds) != nil }
      // A failed lookup has been reported, so no file is looked for then either.
      let lookupFailed = isAsset == nil
      if lookupFailed || isAsset == true {
        var named = path
        named.shown.value = name
        return named
      }

      // A name that is neither an asset nor a file is reported here if it resembles an asset's name
      // or has no extension. Otherwise `locate` reports it below, as a missing file.
      let filePath = files.path(meantBy: Paths.join(path.folder, name))
      let isFile = files.status(of: filePath) != nil
      let suggestion = isFile ? nil : assets.suggestion(for: name, of: kinds)
      let looksLikeAsset = suggestion != nil || fileExtension.isEmpty
      if !isFile, looksLikeAsset {
        let message = "there is no image set or file \(Names.quoted(name))"
        error(message, hint: suggestion, at: path.position)
        return path
      }
    }

    // A set of images, such as an `.imageset`, is a folder.
    let isSet = kinds.contains { kind in kind.rawValue == fileExtension }
    return locate(path, as: isSet ? .folder : .file)
  }

  /// The colour set of this name, or else the colour that the name spells.
  func color(named name: Located<String>) -> Color? {
    attempt(at: name.position) {
      if let set = try assets?.asset(named: name.value, of: [.color]) {
        return .asset(name, try set.color(for: AssetTraits(of: traits)))
      }
      return try spelledColor(name.value)
    }
  }

  /// Parses a colour. If that fails, the hint suggests a colour set of a similar name, if any.
  private func spelledColor(_ text: String) throws(Failure) -> Color {
    do {
      return try Color(parsing: text)
    } catch {
      guard let suggestion = assets?.suggestion(for: text, of: [.color]) else { throw error }
      throw Failure(error.diagnostics[0].message, hint: suggestion)
    }
  }
}

extension WrittenPath {
  /// The path's text with its placeholders filled in from the scene: `{locale}` may become `de`.
  /// Braces that do not hold the name of an axis stay as they are.
  func filledText(for scene: Scene) -> String {
    let pieces = text.split(separator: "{", omittingEmptySubsequences: false)

    var filled = String(pieces.first ?? "")
    for piece in pieces.dropFirst() {
      if let end = piece.firstIndex(of: "}"), let axis = Axis(named: String(piece[..<end])) {
        filled += axis.value(in: scene) + piece[end...].dropFirst()
      } else {
        filled += "{" + piece
      }
    }
    return filled
  }
}
