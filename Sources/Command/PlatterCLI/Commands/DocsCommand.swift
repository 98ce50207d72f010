import PlatterBatch
import PlatterCore

struct DocsCommand: Command {
  let name = "docs"
  let summary = "Illustrate Markdown files from their 'platter' comments and blocks"
  let details = """
    A line such as <!-- platter: scenes/share.yaml locale=de --> draws that file, and a fenced \
    'platter' block draws the scene in it. Each is drawn in light and dark unless its appearance \
    is fixed, and the pictures are kept after it, with alt text.
    The pictures of NAME.md go to NAME.assets beside it, \
    at scale 2 unless another is asked for; those that are no longer used are removed. \
    Nothing else in the file or the folder is changed, and a picture that you edited is kept.
    Each file that is written is listed on standard output. A file with an error is left as it is.
    """
  let operands = Operands("FILE.md…", count: 1...Int.max, completion: .paths)
  let flags = [check, flavor] + .drawing + readingFlags
  let examples = [
    Example("platter docs README.md docs/*.md", "Bring the pictures up to date"),
    Example("platter docs docs/*.md --check", "In CI: fail if one is stale"),
  ]

  private static let check = Flag(
    "check", help: "Write nothing; list what is stale, and exit with 1 if anything is")
  private static let flavor = Flag(
    "flavor", value: "TOOL", completion: .cases(of: Flavor.self),
    help: "github, mdx, mkdocs or docc (default: by the page's place and text)")
  /// The usual flags for reading scenes, without `--appearance`, because a page follows its
  /// reader's appearance.
  private static let readingFlags = [Flag].reading.filter { $0.name != Flag.axis(.appearance).name }

  func run(_ arguments: Arguments, _ terminal: Terminal) throws(Failure) -> ExitCode {
    let options = try arguments.batchOptions()
    let flavor = try arguments.choice(Self.flavor, of: Flavor.self)
    let pages = arguments.operands
    try AssetFolder.checkDistinct(for: pages)

    let engine = Engine()
    var code = ExitCode.success
    var staleCount = 0
    // With `--shard`, this run handles only its own share of the pages.
    for page in options.shard?.part(of: pages) ?? pages {
      do throws(Failure) {
        let update = try PageUpdate(
          path: page, flavor: flavor, pagesOfRun: pages, options: options, engine: engine,
          progress: terminal.progress(_:of:))
        code = code.worst(Self.tellWarnings(of: update, on: terminal))

        if arguments.has(Self.check) {
          staleCount += update.stalePaths.count
          for path in update.stalePaths {
            try terminal.result(path)
          }
        } else {
          try update.apply(report: terminal.applied)
          if let note = update.pictures.backupNote { terminal.report([note]) }
        }
      } catch {
        terminal.report(error.diagnostics)
        code = .error
      }
    }

    if staleCount > 0 {
      let files = staleCount.counting("file")
      terminal.say("\(files) out of date; run 'platter docs' without --check", color: .red)
      return code.worst(.checkFailed)
    }
    if arguments.has(Self.check), code == .success {
      try Self.requireBlocks(in: pages, flavor: flavor)
    }
    return code
  }

  /// Reports a page's warnings. Returns `.checkFailed` if there are any and `--strict` was given.
  private static func tellWarnings(of update: PageUpdate, on terminal: Terminal) -> ExitCode {
    terminal.report(update.diagnostics)
    // A change is withheld when it would overwrite or remove a picture that the user has edited.
    for change in update.pictures.withheld {
      let isRemoval = change.new == nil
      let hint = isRemoval ? "delete it if you do not need it" : "move it away, and run again"
      terminal.withheld(change, hint: hint)
    }

    let hasWarnings =
      update.diagnostics.contains { $0.severity == .warning } || !update.pictures.withheld.isEmpty
    return terminal.isStrict && hasWarnings ? .checkFailed : .success
  }

  /// Fails if no page has a `platter` block, since `--check` would then pass without checking
  /// anything. Pass every page, even with `--shard`, because the share of the pages that one run
  /// handles may happen to have no blocks.
  private static func requireBlocks(in pages: [String], flavor: Flavor?) throws(Failure) {
    guard !pages.contains(where: { PageUpdate.hasBlocks($0, flavor: flavor) }) else { return }

    let place = pages.count == 1 ? "'\(pages[0])'" : "these \(pages.count) files"
    throw Failure(
      "there is no 'platter' block or comment in \(place), so nothing was checked",
      hint: "name the Markdown files that have them")
  }
}
