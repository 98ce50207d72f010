import PlatterCore

struct EditCommand: Command {
  let name = "edit"
  let summary = "Make or change a scene in the browser, by pointing"
  let details = """
    Drop a screenshot on the page, click what is pressed, type the items and export. The scene file \
    changes only when you save, and keeps its comments. The first line of output is the page's \
    address, which only this machine can open. Ctrl-C ends it.
    """
  let operands = Operands("[FILE or FOLDER]", count: 0...1, completion: .paths)
  let flags = [port, noOpen]
  let examples = [
    Example("platter edit", "The scenes in this folder, or a new one"),
    Example("platter edit menu.yaml --port 8080 --no-open", "One file, at a port of your choice"),
  ]

  private static let port = Flag(
    "port", value: "N", help: "Listen on this port (default: a free one)")
  private static let noOpen = Flag("no-open", help: "Do not open the browser")

  func run(_ arguments: Arguments, _ terminal: Terminal) throws(Failure) -> ExitCode {
    // Port 0 asks the system for a free one.
    let port = try arguments.integer(Self.port, in: 0...65535) ?? 0
    let address = try Editor.start(at: arguments.operands.first ?? ".", port: port)

    try terminal.result(address)
    terminal.status("Editing at the address above. Press Ctrl-C to stop.")
    if !arguments.has(Self.noOpen) { try Self.openBrowser(at: address) }

    // The server has its own threads, and a signal ends the process.
    while true { pause() }
  }

  /// Runs the system's command for opening an address. If that command has to start a browser, it
  /// may not return until the browser quits, so it is run in the background.
  private static func openBrowser(at address: String) throws(Failure) {
    // The shell gets the command as `$0` and the address as `$1`, so neither needs escaping.
    let script = #""$0" "$1" >/dev/null 2>&1 &"#
    let shell = try Subprocess("sh", ["-c", script, OperatingSystem.current.opener, address])
    _ = shell?.finish()
  }
}
