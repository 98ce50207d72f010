import PlatterCore

struct HelpCommand: Command {
  let name = "help"
  let summary = "Show a command's flags and examples"
  let examples = [Example("platter help render", "All about one command")]

  var operands: Operands {
    Operands("[COMMAND]", count: 0...1, completion: .words(Program.commands.map(\.name)))
  }

  func run(_ arguments: Arguments, _ terminal: Terminal) throws(Failure) -> ExitCode {
    let command = try arguments.operands.first.map(Program.command(named:))
    try terminal.result(command.map { Help.page(of: $0) } ?? Help.overview)
    return .success
  }
}
