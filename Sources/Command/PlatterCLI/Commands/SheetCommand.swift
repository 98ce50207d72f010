import PlatterBatch
import PlatterCore
import PlatterFiles

struct SheetCommand: Command {
  let name = "sheet"
  let summary = "Put all variants on one page, or make a catalogue of an app's menus"
  let details = """
    The sheet is a PNG or SVG file, or a PDF of A4 pages. Each picture is captioned with its \
    variant, its scene's note and its warnings.
    The scenes of one file are proposals: they stand side by side under their names, and the rows \
    in which they differ are marked. --columns gives each scene its own grid instead.
    As HTML it is a catalogue with a search and a switch for each axis. A name that ends in .html \
    gives one file that needs no other, and a folder gives a site with strings.json. With --app, \
    it has the app's own languages, and each row's place in the code.
    Pictures have 2 pixels a point unless --scale says otherwise; a very large file gets fewer. \
    One bad scene does not stop the rest.
    """
  let operands = Operands.scenesUnlessApp
  let flags = [output, columns, title] + AppScenes.flags + .drawing + .reading
  let examples = [
    Example("platter sheet menu.yaml --appearance light,dark -o sheet.png", "Side by side"),
    Example("platter sheet deck.yaml --columns locale -o deck.pdf", "A column for each language"),
    Example("platter sheet proposals.yaml -o deck.pdf", "The scenes of one file, compared"),
    Example("platter sheet Scenes --device-frame -o gallery.html", "A folder as one web page"),
    Example("platter sheet --app MyApp -o Catalogue/", "An app's menus as a site"),
  ]

  private static let output = Flag.output(
    "FILE", help: "A .png, .svg, .pdf or .html file, or FOLDER/ for a site")
  private static let columns = Flag(
    "columns", value: "AXIS", completion: .cases(of: Axis.self),
    help: "Give each value of this axis a column, such as locale")
  private static let title = Flag("title", value: "TEXT", help: "A title for the sheet")

  /// What `-o` asks for.
  private enum Product {
    case drawing(Sheet.Format)
    case webPage
    case site(SiteFolder)

    init(at path: String) throws(Failure) {
      let fileExtension = Paths.fileExtension(of: path)
      if path.hasSuffix("/") {
        self = .site(try SiteFolder(path))
      } else if let format = Sheet.Format(rawValue: fileExtension) {
        self = .drawing(format)
      } else if fileExtension == "html" {
        self = .webPage
      } else {
        throw Failure(
          "\(Names.quoted(path)) is not a .png, .svg, .pdf or .html file",
          hint: "give -o one of those, or end it in / for a site")
      }
    }
  }

  func run(_ arguments: Arguments, _ terminal: Terminal) throws(Failure) -> ExitCode {
    let appFolder = try AppScenes.folder(in: arguments, of: self)
    let path = try arguments.required(Self.output)
    let product = try Product(at: path)
    let columns = try arguments.choice(Self.columns, of: Axis.self)
    let heading = arguments.text(Self.title)

    // Without a heading, the sheet is named after the app's folder, or else after its own file.
    let titlePath = appFolder.flatMap(Disk.realPath) ?? path
    let title = heading ?? Paths.stem(of: titlePath)

    let app = try Self.readApp(at: appFolder, arguments, terminal)
    var batch =
      if let app { try app.batch(options: arguments.batchOptions()) } else { try arguments.batch() }
    try batch.checkOutput(path)

    // A first run only measures the scenes, because their number and sizes decide the scale.
    var goodJobs: [Job] = []
    var entries: [SheetEntry] = []
    var summary = try terminal.run(batch) { item throws(Failure) in
      try SheetEntry(item)
    } receive: { job, entry in
      goodJobs.append(job)
      entries.append(entry)
    }
    guard let largestScale = entries.map(\.scale).max() else {
      return terminal.conclude(summary, verb: "Drew")
    }
    summary.warnings += app?.warnings.count { $0.severity == .warning } ?? 0
    batch.jobs = goodJobs

    try SheetTable.check(columns: columns, of: entries)
    // A deck sets the scenes of one file side by side, as rival proposals for one menu.
    let deck = columns == nil && app == nil ? Deck(entries) : nil
    let wantedScale = batch.options.overrides.scale ?? min(largestScale, MenuPicture.usualScale)

    func progress(_ done: Int) { terminal.progress(done, of: goodJobs.count) }
    func catalogue(scale: Double) throws(Failure) -> Catalogue {
      try Catalogue(
        drawing: batch, scale: scale, title: title, columns: columns, deck: deck, app: app,
        progress: progress)
    }

    switch product {
    case .drawing(let format):
      let table = SheetTable(entries, columns: columns, deck: deck)
      let sheet = try Sheet(
        table, format: format, scale: wantedScale, heading: heading, engine: batch.engine)
      Self.noteReduction(to: sheet.scale, from: wantedScale, on: terminal)

      let bytes = try sheet.bytes(drawing: batch, title: title, progress: progress)
      try AtomicFile.write(bytes, to: path)
      try terminal.wrote(path)

    case .webPage:
      let scale = min(wantedScale, Catalogue.largestScale(forOneFileOf: entries))
      Self.noteReduction(to: scale, from: wantedScale, on: terminal)

      let page = try catalogue(scale: scale).oneFile
      try AtomicFile.write(Array(page.utf8), to: path)
      try terminal.wrote(path)

    case .site(let site):
      try catalogue(scale: wantedScale).write(to: site)
      try terminal.wrote(site.pagePath)
    }
    return terminal.conclude(summary, verb: "Drew")
  }

  private static func readApp(at folder: String?, _ arguments: Arguments, _ terminal: Terminal)
    throws(Failure) -> AppScenes?
  {
    guard let folder else { return nil }

    terminal.progress("Reading the app's source…")
    let app = try AppScenes(folder: folder, arguments: arguments)
    terminal.report(app.warnings)

    guard !app.menus.isEmpty else { throw app.lackOfMenus }
    return app
  }

  private static func noteReduction(
    to scale: Double, from wantedScale: Double, on terminal: Terminal
  ) {
    guard scale < wantedScale else { return }
    terminal.status(
      "The sheet is large, so its pictures are drawn at a scale of \(scale.decimal())")
  }
}
