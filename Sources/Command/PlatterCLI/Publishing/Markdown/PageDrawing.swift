import PlatterBatch
import PlatterCore
import PlatterFiles
import PlatterScene

/// The pictures of all the blocks of one Markdown page, drawn in memory. A block is a `platter`
/// fence that holds a scene, or a comment that names a scene file.
struct PageDrawing {
  private(set) var pictures: [GeneratedFile] = []
  /// For each block, the pieces of HTML or Markdown that show its pictures.
  private(set) var elements: [[PictureElement]]
  /// Warnings and notes.
  private(set) var diagnostics: [Diagnostic]

  private let page: MarkdownFile
  private let folder: AssetFolder
  private var commentedFiles: CommentedFiles
  private var knownDiagnostics: Set<Diagnostic> = []

  /// How the page's MkDocs site, if it has one, lets an image be given a width.
  private var mkDocsSizing = PictureElement.Sizing.none
  /// Whether the page still needs the CSS that chooses between a light and a dark picture.
  private var needsStyleSheet = false

  /// A figure is one version of a block's scene, and has a light and a dark picture.
  private static let mostFigures = 500

  /// Fails with every mistake that the page's blocks have. `progress` is called after each figure.
  init(
    of page: MarkdownFile, options: BatchOptions, engine: Engine,
    progress: (_ done: Int, _ total: Int) -> Void
  ) throws(Failure) {
    self.page = page
    folder = AssetFolder(of: page.path)
    commentedFiles = CommentedFiles(folder: Paths.folder(of: page.path), choices: options.choices)
    elements = Array(repeating: [], count: page.blocks.count)
    diagnostics = page.notes

    if page.flavor == .mkdocs, let site = MkDocsSite(above: page.path) {
      mkDocsSizing = site.hasAttributeLists ? .attributeList : .wrapper
      needsStyleSheet = !site.choosesBetweenPictures
    }

    let figures = readFigures(choices: options.choices)
    try Workers.run(figures.count, threads: options.threads) { index in
      Result { () throws(Failure) in
        try figures[index].draw(overrides: options.overrides, engine: engine)
      }
    } receive: { (index, drawings: Result<[Figure.Drawing], Failure>) in
      do throws(Failure) {
        try add(drawings.get(), of: figures[index])
      } catch {
        note(error.diagnostics, inBlock: figures[index].block)
      }
      progress(index + 1, figures.count)
    }

    if diagnostics.contains(where: { $0.severity == .error }) { throw Failure(diagnostics) }
  }

  // MARK: Reading the scenes

  /// The figures of all the blocks. A block's errors go into `diagnostics` and do not stop the
  /// other blocks, unless the page has too many figures.
  private mutating func readFigures(choices: AxisChoices) -> [Figure] {
    var figures: [Figure] = []
    var figuresByName: [String: Figure] = [:]

    for index in page.blocks.indices {
      do throws(Failure) {
        let variants = try readVariants(ofBlock: index, choices: choices)
        let blockFigures = Figure.all(of: variants, inBlock: index)
        guard figures.count + blockFigures.count <= Self.mostFigures else {
          let refusal = Diagnostic(
            .error, "the page is over the limit of \(Self.mostFigures) pictures",
            hint: "split it, or list fewer variants")
          note([refusal], inBlock: index)
          return []
        }

        for figure in blockFigures {
          let namesake = figuresByName.updateValue(figure, forKey: figure.name.lowercased())
          guard let namesake, !isSameFileAgain(figure, as: namesake) else { continue }
          throw Failure(
            "two pictures of the page are named \(Names.quoted(figure.name))",
            hint: "give this one another 'name'")
        }
        figures += blockFigures
      } catch {
        note(error.diagnostics, inBlock: index)
      }
    }
    return figures
  }

  /// A fenced scene with no name is named after the block's number in the page, such as `menu-2`.
  private mutating func readVariants(ofBlock index: Int, choices: AxisChoices) throws(Failure)
    -> [SceneVariant]
  {
    let block = page.blocks[index]
    if let comment = block.comment {
      let file = try commentedFiles.variants(for: comment)
      note(file.warnings, inBlock: index)
      return file.variants
    }

    let file = try SceneFile(
      bytes: block.bytes, path: page.path, firstLine: block.firstLine, stem: "menu-\(index + 1)",
      choices: choices)
    note(file.warnings, inBlock: index)
    return file.variants
  }

  /// A page may show one scene file in several places, which then share their pictures.
  private func isSameFileAgain(_ figure: Figure, as earlier: Figure) -> Bool {
    guard figure.block != earlier.block, let comment = page.blocks[figure.block].comment else {
      return false
    }
    return comment.path == page.blocks[earlier.block].comment?.path
  }

  // MARK: Collecting the pictures

  /// `drawings` is one picture, or a light and a dark one.
  private mutating func add(_ drawings: [Figure.Drawing], of figure: Figure) throws(Failure) {
    var links: [String] = []
    for drawing in drawings {
      note(drawing.warnings, inBlock: figure.block)

      // DocC finds no picture that has only a `~dark` file.
      let isAloneInDocC = page.flavor == .docc && drawings.count == 1
      let name = try folder.name(
        of: figure.name, isAloneInDocC ? .light : drawing.appearance, scale: drawing.scale,
        flavor: page.flavor)
      try addFile(of: drawing, named: name.file, inBlock: figure.block)
      links.append(name.link)
    }

    // One element shows both appearances, and takes its text and size from the first.
    var element = PictureElement(
      light: links[0], dark: links.dropFirst().first, alt: drawings[0].alt,
      width: drawings[0].width, flavor: page.flavor)
    element.mkDocsSizing = mkDocsSizing
    if needsStyleSheet, element.dark != nil {
      element.hasStyleSheet = true
      needsStyleSheet = false
    }
    elements[figure.block].append(element)
  }

  private mutating func addFile(of drawing: Figure.Drawing, named name: String, inBlock index: Int)
    throws(Failure)
  {
    if let namesake = pictures.first(where: { $0.name == name }) {
      if namesake.checksum == drawing.checksum { return }
      throw Failure(
        "two pictures of the page would both be \(Names.quoted(name))",
        hint: "give this one another 'name'")
    }

    let origin = page.position(of: page.blocks[index])
    pictures.append(
      GeneratedFile(name: name, bytes: drawing.png, checksum: drawing.checksum, origin: origin))
  }

  /// Adds a block's diagnostics at their places in the page, without repeats.
  private mutating func note(_ additions: [Diagnostic], inBlock index: Int) {
    for diagnostic in additions {
      let placed = page.placed(diagnostic, in: page.blocks[index])
      if knownDiagnostics.insert(placed).inserted { diagnostics.append(placed) }
    }
  }
}
