import PlatterBatch
import PlatterCore
import PlatterFiles

struct InitCommand: Command {
  let name = "init"
  let summary = "Write a commented scene to start from"
  let details = """
    The template is 'menu' unless another is named; 'platter list templates' describes them. \
    With --from and --press, the scene lifts what is at that point of a screenshot. \
    A file that exists is never overwritten.
    """
  let operands = Operands("[TEMPLATE]", count: 0...1, completion: .cases(of: Template.self))
  let flags = [from, press, output, .quiet]
  let examples = [
    Example("platter init", "A plain menu, in menu.yaml"),
    Example("platter init tapback -o Scenes/reply.yaml", "A message with its reactions"),
    Example(
      "platter init --from chat.png --press 720,1230", "A menu on a screenshot, in chat.yaml"),
  ]

  private static let output = Flag.output(
    "PATH", help: "A file, a folder, or - for standard output (default: TEMPLATE.yaml)")
  private static let from = Flag(
    "from", value: "IMAGE", completion: .paths, help: "A screenshot to draw the menu on")
  private static let press = Flag(
    "press", value: "X,Y",
    help: "Where it is pressed, in the picture's pixels, or as X,Ypt in points")

  func run(_ arguments: Arguments, _ terminal: Terminal) throws(Failure) -> ExitCode {
    let template = try Template(parsing: arguments.operands.first ?? "menu", as: "template")
    let screenshot = try Self.screenshot(in: arguments)
    let path = try Self.outputPath(in: arguments, for: template)
    let isStream = Destination.isStream(path)

    // A scene names its screenshot relative to the scene file's folder. A stream, such as standard
    // output, has no folder, so the working folder is used.
    let folder = isStream ? "" : Paths.folder(of: path)
    let file = try AtomicFile(path)
    let text = screenshot?.text(in: folder) ?? template.text
    try file.append(Array(text.utf8))
    try file.finish(replacing: false)

    terminal.report(screenshot?.notes ?? [])
    if !isStream {
      try terminal.wrote(path)
      terminal.status("Next: " + Self.command(toDraw: template, at: path))
    }
    return .success
  }

  /// The scene that `--from` and `--press` ask for. Nil if neither flag is given.
  private static func screenshot(in arguments: Arguments) throws(Failure) -> ScreenshotScene? {
    guard arguments.has(from) || arguments.has(press) else { return nil }
    guard arguments.operands.isEmpty else {
      throw Failure("a template cannot be used with \(from.long)", hint: "leave one of them out")
    }

    let image = Disk().path(meantBy: try arguments.required(from))
    let pressText = try arguments.required(press)
    // `blamed` puts the name of the flag before any error message.
    let pressedPoint = try press.blamed { () throws(Failure) in
      try ScreenshotScene.Press(parsing: pressText)
    }
    return try ScreenshotScene(image: image, press: pressedPoint)
  }

  /// The path of the scene file. Unless `-o` gives a file name, the file is named after the
  /// screenshot or the template.
  private static func outputPath(in arguments: Arguments, for template: Template) throws(Failure)
    -> String
  {
    let stem = arguments.text(from).map(Paths.stem(of:)) ?? template.rawValue
    let usualName = stem + ".yaml"

    guard let path = arguments.text(output) else { return usualName }
    if Destination.isFolder(path) { return Paths.join(path, usualName) }

    let isYAML = ["yaml", "yml"].contains(Paths.fileExtension(of: path))
    guard isYAML || Destination.isStream(path) else {
      throw Failure(
        "a template is YAML, and '\(path)' is not a .yaml file", hint: "try -o \(usualName)")
    }
    return path
  }

  private static func command(toDraw template: Template, at path: String) -> String {
    if template == .animation { return "platter animate \(path) -o animation.gif --scale 1" }
    return "platter render \(path)"
  }
}
