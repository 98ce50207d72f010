import PlatterCore
import PlatterFiles
import PlatterKit

struct InitCommand: Command {
  let name = "init"
  let summary = "Write a commented scene to start from"
  let details = """
    The template is 'menu' unless another is named; 'platter list templates' describes them. \
    A file that exists is never overwritten.
    """
  let operands = Operands("[TEMPLATE]", count: 0...1, completion: .cases(of: Template.self))
  let flags = [output, .quiet]
  let examples = [
    Example("platter init", "A plain menu, in menu.yaml"),
    Example("platter init tapback -o Scenes/reply.yaml", "A message with its reactions"),
  ]

  private static let output = Flag.output(
    "PATH", help: "A file, a folder, or - for standard output (default: TEMPLATE.yaml)")

  func run(_ arguments: Arguments, _ terminal: Terminal) throws(Failure) -> ExitCode {
    let template = try Template(parsing: arguments.operands.first ?? "menu", as: "template")
    let usual = template.rawValue + ".yaml"
    let path =
      arguments.text(Self.output).map {
        Destination.isFolder($0) ? Paths.join($0, usual) : $0
      } ?? usual
    let isStream = Destination.isStream(path)
    guard isStream || ["yaml", "yml"].contains(Paths.fileExtension(of: path)) else {
      throw Failure(
        "a template is YAML, and '\(path)' is not a .yaml file", hint: "try -o \(usual)")
    }
    let file = try AtomicFile(path)
    try file.append(Array(template.text.utf8))
    try file.finish(replacing: false)
    if !isStream {
      try terminal.wrote(path)
      let output = template == .animation ? " -o animation.gif --scale 1" : ""
      terminal.status("Next: platter \(output.isEmpty ? "render" : "animate") \(path)\(output)")
    }
    return .success
  }
}
