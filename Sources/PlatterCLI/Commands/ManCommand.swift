import PlatterCore

struct ManCommand: Command {
  let name = "man"
  let summary = "Print the manual page, as roff"
  let examples = [Example("platter man | man -l -", "Read it without installing it")]

  func run(_ arguments: Arguments, _ terminal: Terminal) throws(Failure) -> ExitCode {
    try terminal.result(ManPage.text)
    return .success
  }
}
