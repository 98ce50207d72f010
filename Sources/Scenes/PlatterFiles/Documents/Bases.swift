import PlatterCore
import PlatterScene

/// Merges documents over their bases. A base is the scene file that a document names in `extends`.
/// Each base is read only once, however many documents of a file extend it.
///
/// `fold` and `[folded:]` compare keys in a way that ignores differences of spelling, such as case.
struct Bases {
  /// A document with the keys of its bases.
  struct Merged {
    var root: SyntaxNode
    /// False if a base could not be read, so that keys may be missing.
    var isWhole: Bool
  }

  private let reader: Reader
  private let files: any FileReader
  /// The bases that have been opened, by path. Nil for a base that could not be read.
  private var opened: [String: SyntaxNode?] = [:]
  /// The total size of the file's documents so far, each with its bases. It is checked against the
  /// limits.
  private var fileExtent = Extent()

  /// The format of scene files that this release reads.
  private static let format = 1.0

  init(report: Report, files: any FileReader) {
    reader = Reader(report: report)
    self.files = files
  }

  /// Merges a document over its bases. Returns nil if the document is not a scene in a format that
  /// this release reads. Throws if the result is over a limit of size.
  mutating func merge(_ root: SyntaxNode) throws(Failure) -> Merged? {
    guard isScene(root) else { return nil }

    // The document, then its base, then that base's own base, and so on.
    var layers = [root]
    var chain = [root.place.source.path]
    var totalSize = root.extent
    var isWhole = true
    while let link = layers.last?[folded: "extends"], !link.isNull {
      guard let base = base(namedBy: link, after: &chain) else {
        isWhole = false
        break
      }
      layers.append(base)
      totalSize.add(base.extent)
      try totalSize.check(at: link.place)
    }

    // The loop checks nothing if there is no base, so the document is checked here.
    try totalSize.check(at: root.place)
    fileExtent.add(totalSize)
    try fileExtent.check(scenes: Limits.fullScenesInFile, at: root.place)

    let deepestFirst = layers.reversed().map { layer in
      Self.keysToMerge(of: layer, isBase: layer !== root)
    }
    let merged = deepestFirst.dropFirst().reduce(deepestFirst[0]) { base, top in
      SceneKeys.table.merged(Self.droppingVariants(of: base, setBy: top), top)
    }
    return Merged(root: merged, isWhole: isWhole)
  }

  // MARK: Merging

  private static func keysToMerge(of layer: SyntaxNode, isBase: Bool) -> SyntaxNode {
    let pairs = (layer.pairs ?? []).filter { pair in
      // A name is not inherited, or every scene over one base would write the same file.
      let isInheritedName = isBase && fold(pair.name) == "name"
      return !isInheritedName && !Table<Scene>.isExtension(pair.name)
    }
    return layer.replaced(by: .mapping(pairs))
  }

  /// The base, with every axis that the extending scene `top` sets dropped from its `variants`. A
  /// scene that says `locale: fr` wants French, even if its base lists several locales.
  private static func droppingVariants(of base: SyntaxNode, setBy top: SyntaxNode) -> SyntaxNode {
    let scalarPairs = (top.pairs ?? []).filter { pair in
      pair.value.text != nil && !pair.value.isNull
    }
    let setKeys = scalarPairs.compactMap { pair in SceneKeys.table.index(of: pair.name) }

    func isSetByTop(_ axis: SyntaxNode.Pair) -> Bool {
      SceneKeys.table.index(of: axis.name).map(setKeys.contains) ?? false
    }

    let pairs = (base.pairs ?? []).map { pair in
      guard fold(pair.name) == "variants", let axes = pair.value.pairs else { return pair }

      var variants = pair
      variants.value = pair.value.replaced(by: .mapping(axes.filter { !isSetByTop($0) }))
      return variants
    }
    return base.replaced(by: .mapping(pairs))
  }

  // MARK: Opening a base

  /// Opens the base that `link`, the value of an `extends` key, names. `chain` holds the paths of
  /// the files that led here, and the base's path is added to it.
  private mutating func base(namedBy link: SyntaxNode, after chain: inout [String]) -> SyntaxNode? {
    guard let path = path(namedBy: link) else { return nil }

    let isCycle = chain.contains { earlier in isSameFile(earlier, path) }
    chain.append(path)
    if isCycle {
      let names = chain.map { Names.quoted(Paths.name(of: $0)) }
      let cycle = names.joined(separator: " extends ")
      return reader.refuse("'extends' goes round in a cycle", hint: cycle, at: link)
    }

    let baseCount = chain.count - 1
    guard baseCount <= Limits.nesting else {
      return reader.refuse("'extends' is over the limit of \(Limits.nesting) levels", at: link)
    }

    if let known = opened[path] { return known }
    let root = open(path, for: link)
    // A nil root is stored too, so that a base that cannot be read is tried only once.
    opened.updateValue(root, forKey: path)
    return root
  }

  /// The path of a base, if there is a file there.
  private func path(namedBy link: SyntaxNode) -> String? {
    let written = reader.under(key: "extends") { reader.words(link, expecting: "a path") }
    guard let written else { return nil }

    let path = files.path(meantBy: Paths.join(link.place.source.folder, written))
    guard let problem = PathProblem(path, expecting: .file, files: files) else { return path }

    if written.contains("{") {
      return reader.refuse(
        "the path of 'extends' cannot hold an axis",
        hint: "use 'overrides' for what differs",
        at: link)
    }
    return reader.refuse(problem.message, hint: problem.hint, at: link)
  }

  private func isSameFile(_ first: String, _ second: String) -> Bool {
    if first == second { return true }

    let identity = files.status(of: second)?.identity ?? []
    return !identity.isEmpty && files.status(of: first)?.identity == identity
  }

  private func open(_ path: String, for link: SyntaxNode) -> SyntaxNode? {
    let documents = reader.attempt(at: link) {
      let bytes = try files.read(path, limit: Limits.sceneFileBytes)
      return try SourceText(bytes, path: path).documents(report: reader.report)
    }
    guard let documents else { return nil }

    guard documents.count == 1 else {
      return reader.refuse(
        "a base must hold one scene, and \(link.summary) holds \(documents.count)", at: link)
    }
    return isScene(documents[0]) ? documents[0] : nil
  }

  /// Whether a document is worth reading. If it is not, the reason is reported. A document in a
  /// later format may have any keys, so it gets an error about its version and is not read further.
  private func isScene(_ root: SyntaxNode) -> Bool {
    guard root.pairs != nil else {
      let isList = root.elements != nil
      let hint = isList ? "put a list of items under 'menu:'" : SceneFile.smallestSceneHint
      reader.report.error("expected a scene's keys, not \(root.summary)", hint: hint, at: root)
      return false
    }

    guard let version = root[folded: "version"], !version.isNull else { return true }
    let number = version.text.flatMap { Double(written: $0) } ?? 0

    if number > Self.format {
      reader.report.error(
        "the file is in a later format, \(version.summary), and this release reads format 1",
        hint: "upgrade Platter",
        at: version)
      return false
    }
    if number != Self.format {
      reader.report.error("expected 1 for 'version', not \(version.summary)", at: version)
    }
    return true
  }
}
