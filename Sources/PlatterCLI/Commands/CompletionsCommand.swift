import PlatterCore
import PlatterFiles

struct CompletionsCommand: Command {
  private enum Shell: String, CaseIterable {
    case bash, zsh, fish
  }

  let name = "completions"
  let summary = "Print the completion script for bash, zsh or fish"
  let operands = Operands("bash|zsh|fish", count: 1...1, completion: .cases(of: Shell.self))
  let examples = [
    Example("source <(platter completions bash)", "In ~/.bashrc"),
    Example("source <(platter completions zsh)", "In ~/.zshrc, after compinit"),
    Example("platter completions fish > ~/.config/fish/completions/platter.fish", "Once, for fish"),
  ]

  func run(_ arguments: Arguments, _ terminal: Terminal) throws(Failure) -> ExitCode {
    switch try Shell(parsing: arguments.operands[0], as: "shell") {
    case .bash: try terminal.result(BashCompletions.script)
    case .zsh: try terminal.result(ZshCompletions.script)
    case .fish: try terminal.result(FishCompletions.script)
    }
    return .success
  }
}
