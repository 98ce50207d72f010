import PlatterAppMenus
import PlatterBatch
import PlatterCore
import PlatterFiles
import PlatterImport
import PlatterScene

struct ImportCommand: Command {
  let name = "import"
  let summary = "Write a scene for each menu in an app's source"
  let details = """
    It reads SwiftUI, UIKit and AppKit code in Swift and Objective-C, xibs and storyboards. Nothing \
    of the app is built or run. Titles stay keys of the app's string tables, and the code's \
    conditions become cases. Data that only the running app has is a sample such as ‹post.title›. \
    Whatever cannot be read is reported at its line, and fails --strict.
    --style gives the look of the scenes, which also decides #available. A .platter.yaml in FOLDER \
    can hold platform, style, exclude, define, localizers, locales, samples and allow.
    In the folder of -o, a file is replaced or removed only if import wrote it for this app and \
    nobody has edited it. Without -o, --format json prints a line for each menu and writes nothing.
    """
  let operands = Operands("FOLDER", count: 1...1, completion: .folders)
  let flags = ownFlags + .axes + [.strict, .quiet, .jobs]
  let examples = [
    Example("platter import MyApp -o Menus", "A scene for each menu"),
    Example("platter import MyApp -o Menus --check", "In CI: fail if the code's menus changed"),
    Example("platter import MyApp --lint --locale en,de", "Findings at the Swift lines"),
    Example("platter import MyApp --format json", "The menus as data"),
  ]

  private static let ownFlags = [
    output, ImportSettings.platformFlag, ImportSettings.excludeFlag, ImportSettings.defineFlag,
    check, lint, LintCommand.format, LintCommand.allow,
  ]
  private static let output = Flag.output("FOLDER", help: "Where the scenes go")
  private static let check = Flag(
    "check", help: "Write nothing; show how the scenes in -o differ, and exit with 1 if they do")
  private static let lint = Flag(
    "lint", help: "Give the findings of 'platter lint' at the code's lines")

  func run(_ arguments: Arguments, _ terminal: Terminal) throws(Failure) -> ExitCode {
    var findings = try Findings(arguments, terminal)
    try Self.checkFlags(arguments, format: findings.format)
    let options = try arguments.batchOptions()

    // Everything is read before anything is written, so that bad input changes nothing.
    let appFolder = arguments.operands[0]
    let folder = try arguments.text(Self.output).map { path throws(Failure) in
      try ImportFolder(path, forAppAt: appFolder)
    }
    let settings = try ImportSettings(ofAppAt: appFolder, arguments: arguments, scenes: folder)
    findings.allowedRules += settings.allow

    terminal.progress("Reading the app's source…")
    let app = try ImportedApp(folder: appFolder, settings: settings, program: CommandLine.program)

    let listsMenus = findings.format == .json && !arguments.has(Self.lint)
    let listing = listsMenus ? app.menus.map(app.json(of:)) : []
    let update = try folder?.update(for: app)
    let lintScenes = arguments.has(Self.lint) ? app.scenesForLint() : nil

    // The menus are printed on standard output, so the findings go to standard error as text.
    if listsMenus { findings.format = .text }

    let errors = Self.unreadableInput(of: app)
    guard errors.isEmpty else { return try findings.fail(with: errors) }

    try findings.tell(app.warnings)
    if app.menus.isEmpty, let error = Self.lackOfMenus(in: app, folder: folder, arguments) {
      return try findings.fail(with: [error])
    }

    var code = ExitCode.success
    for menu in listing {
      try terminal.result(menu.text)
    }
    if let folder, let update {
      let step = ImportStep(
        folder: folder, update: update, terminal: terminal,
        ownsStandardOutput: !arguments.has(LintCommand.format))
      code = try arguments.has(Self.check) ? step.compare() : step.apply()
    }
    if let lintScenes {
      try findings.tell(app.resourceFindings())
      let options = try Self.choosingLocales(of: app, in: options, &findings)
      let lintCode = try Self.lint(lintScenes, options: options, terminal, into: &findings)
      code = code.worst(lintCode)
    }
    try findings.finish()

    Self.summarize(app, on: terminal)
    return code.worst(terminal.strictVerdict(warnings: findings.warningCount))
  }

  // MARK: Refusals

  private static func checkFlags(_ arguments: Arguments, format: Findings.Format) throws(Failure) {
    if arguments.has(check), !arguments.has(output) {
      throw Failure("'--check' needs the folder to check", hint: "add -o FOLDER")
    }
    if !arguments.has(output), !arguments.has(lint), format != .json {
      throw Failure(
        "'platter import' has nothing to do", hint: "add -o FOLDER, --lint or --format json")
    }
    guard !arguments.has(lint) else { return }

    let style = Flag.axis(.style)
    if let axis = [Flag].axes.first(where: { arguments.has($0) && $0.name != style.name }) {
      throw Failure(
        "'\(axis.long)' is only for --lint",
        hint: "the scenes work for every value; give \(axis.long) to render, sheet or test")
    }

    let styleCount = arguments.list(style)?.count ?? 0
    if styleCount > 1 {
      throw Failure(
        "a folder of scenes has one look",
        hint: "give each look a folder of its own, or one --style")
    }
  }

  /// The errors for string tables and source files that cannot be read at all. Importing in spite
  /// of them would give scenes with missing strings or rows.
  private static func unreadableInput(of app: ImportedApp) -> [Diagnostic] {
    let brokenTables = app.tableErrors.map { error in
      Diagnostic(.error, error.message, hint: error.hint, at: error.position)
    }
    let troubledFiles = Set((app.problems + app.unreadPlaces).map(\.place.path)).sorted()
    return brokenTables + troubledFiles.compactMap { fault(inFileAt: $0, of: app) }
  }

  /// The error for a source file that is unreadable or has a merge conflict. A mere syntax error
  /// stays a warning, because the code may use syntax that is newer than the parser.
  private static func fault(inFileAt path: String, of app: ImportedApp) -> Diagnostic? {
    let position = app.position(of: SourcePlace(path: path, line: 0))
    if Disk().status(of: position.file) != nil, !Disk.isReadable(position.file) {
      return Diagnostic(.error, "cannot read '\(position.file)': permission denied")
    }

    return .mergeConflict(in: position)
  }

  /// The error for an app without menus. Finding none is an error only if something was to be
  /// checked, or if an earlier run of `platter import` found some.
  private static func lackOfMenus(
    in app: ImportedApp, folder: ImportFolder?, _ arguments: Arguments
  ) -> Diagnostic? {
    let finding = "there are no menus for \(app.platform.rawValue) in '\(app.folder)'"
    if arguments.has(check) || arguments.has(lint) {
      return Diagnostic(
        .error, finding + ", so nothing was checked",
        hint: "name the folder that holds the app's source, or give --platform")
    }
    guard folder?.hasRecordedScenes == true else { return nil }
    return Diagnostic(
      .error, finding + ", which had some before; nothing was changed",
      hint: "if they are really gone, delete their scenes")
  }

  // MARK: Results

  /// Lint checks the languages of `--locale`, or else those of the app's settings. A language that
  /// the app does not ship would give a finding for every title, so it is skipped with a note.
  private static func choosingLocales(
    of app: ImportedApp, in options: BatchOptions, _ findings: inout Findings
  ) throws(Failure) -> BatchOptions {
    let wanted = options.choices.values[.locale] ?? app.settings.locales
    guard !wanted.isEmpty else { return options }

    let shipped = wanted.filter(app.ships)
    let notes = wanted.filter { !shipped.contains($0) }.map { locale in
      Diagnostic(.note, "the app does not come in '\(locale)', so that language is not checked")
    }
    try findings.tell(notes)

    var chosen = options
    try chosen.choices.set(.locale, shipped.isEmpty ? ["en"] : shipped)
    return chosen
  }

  private static func lint(
    _ scenes: [WrittenScene], options: BatchOptions, _ terminal: Terminal,
    into findings: inout Findings
  ) throws(Failure) -> ExitCode {
    let inputs = scenes.enumerated().map { index, scene in
      SceneInput(scene, path: "menu \(index + 1)")
    }
    let batch = try Batch(inputs: inputs, options: options)

    var done = 0
    var reported: Set<Diagnostic> = []
    // `resourceFindings` has already reported unfilled placeholders, and says more about them.
    let skippedRule = FileWarning.unfilledPlaceholder.rawValue
    let summary = try batch.run(work: LintCommand.check) { outcome throws(Failure) in
      // One row appears in many variants and scenes, so its findings come up many times.
      let new = outcome.diagnostics.filter { finding in
        finding.rule != skippedRule && reported.insert(gist(of: finding)).inserted
      }
      try findings.tell(new)

      done += 1
      terminal.progress(done, of: batch.jobs.count)
    }
    return summary.failed.isEmpty ? .success : .error
  }

  /// The key by which repeated findings are dropped: the rule and the place in the code. For a
  /// finding about a title's wording, the key also has the message up to its semicolon, so that
  /// each language is reported separately.
  private static func gist(of finding: Diagnostic) -> Diagnostic {
    guard let rule = finding.rule else { return finding }
    let isAboutWords =
      rule == Warning.truncatedTitle.rawValue || rule == FileWarning.missingTranslation.rawValue
    let subject = isAboutWords ? String(finding.message.prefix { $0 != ";" }) : ""
    return Diagnostic(finding.severity, rule: rule, subject, at: finding.position)
  }

  private static func summarize(_ app: ImportedApp, on terminal: Terminal) {
    let places = app.unreadPlaces.count
    let unreadPlaces = places == 0 ? "" : "; \(places.counting("place")) not read"
    guard !app.menus.isEmpty else {
      let summary = "Found no menus for \(app.platform.rawValue)"
      return terminal.status(summary + unreadPlaces, color: .yellow)
    }

    let states = app.menus.map(ImportedApp.completeness)
    let counts = [
      "\(states.count { $0 == .whole }) whole",
      "\(states.count { $0 == .withSamples }) with samples",
      "\(states.count { $0 == .withUnreadRows }) with unread rows",
    ]
    let summary = "Read \(app.menus.count.counting("menu")) for \(app.style.rawValue): "
    let isAllRead = places == 0 && !states.contains(.withUnreadRows)
    terminal.status(
      summary + counts.joined(separator: ", ") + unreadPlaces, color: isAllRead ? .green : .yellow)
  }
}
