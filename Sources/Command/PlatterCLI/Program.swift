import PlatterBatch
import PlatterCore

/// The `platter` executable.
enum Program {
  static let summary = "draws Apple's context menus from scene files"

  /// In the order that help lists them. A new command is a type in `Commands` and a line here.
  static let commands: [any Command] = [
    RenderCommand(),
    EditCommand(),
    LayoutCommand(),
    AnimateCommand(),
    LintCommand(),
    ReviewCommand(),
    TestCommand(),
    DiffCommand(),
    SheetCommand(),
    DocsCommand(),
    ImportCommand(),
    ExportCommand(),
    InitCommand(),
    ListCommand(),
    SchemaCommand(),
    CompletionsCommand(),
    DoctorCommand(),
    ManCommand(),
    HelpCommand(),
  ]

  static func command(named name: String) throws(Failure) -> any Command {
    if let command = commands.first(where: { $0.name == name }) { return command }

    let isPath = name == "-" || Disk().status(of: name) != nil
    let otherHint = isPath ? "did you mean 'platter render \(name)'?" : "'platter help' lists them"
    let suggestion = Names.suggestion(for: name, in: commands.map(\.name))
    throw Failure("unknown command \(Names.quoted(name))", hint: suggestion ?? otherHint)
  }

  /// `words` are the arguments after the program's name.
  static func run(_ words: [String]) -> ExitCode {
    LibC.keepFreedMemory()
    BundledFiles.current?.confineLibraries()
    let terminal = Terminal()
    Signals.install(terminal)
    defer { terminal.clearProgress() }

    do {
      return try run(words, terminal)
    } catch {
      terminal.report(error.diagnostics)
      return .error
    }
  }

  private static func run(_ words: [String], _ terminal: Terminal) throws(Failure) -> ExitCode {
    guard let first = words.first else {
      terminal.say(Help.overview)
      return .error
    }
    if first == "--version" {
      try terminal.result("platter \(Release.version)")
      return .success
    }

    let command = try command(forFirstWord: first)
    let arguments = try Arguments(words.dropFirst(), for: command)
    if arguments.has(.help) {
      try terminal.result(Help.page(of: command))
      return .success
    }

    terminal.configure(isQuiet: arguments.has(.quiet), isStrict: arguments.has(.strict))
    return try command.run(arguments, terminal)
  }

  private static func command(forFirstWord word: String) throws(Failure) -> any Command {
    if Flag.help.spellings.contains(word) { return HelpCommand() }
    guard Arguments.startsLikeAFlag(word) else { return try command(named: word) }

    let suggestion = Names.suggestion(for: word, in: ["--help", "--version"])
    throw Failure(
      "expected a command, not \(Names.quoted(word))",
      hint: suggestion ?? "the command comes first, as in 'platter render menu.yaml --scale 2'")
  }
}
