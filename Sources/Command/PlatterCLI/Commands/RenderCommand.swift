import PlatterBatch
import PlatterCore
import PlatterGraphics
import PlatterPaint

struct RenderCommand: Command {
  let name = "render"
  let summary = "Draw scenes as PNG, JPEG, SVG or PDF"
  let details = """
    A path is a scene file, a folder to search, or - for standard input. Each file that is \
    written is listed on standard output.
    In a folder, pictures are named after their scenes, with -VALUE for each axis that \
    'variants' or a flag names. One bad scene does not stop the rest.
    """
  let operands = Operands.scenes
  let flags = [output, .formats, svgText, moment, naming, watch] + .drawing + .reading
  let examples = [
    Example("platter render menu.yaml -o menu.png", "One picture"),
    Example("platter render Scenes --format png,svg", "A folder of scenes, into Output"),
    Example("platter render menu.yaml --appearance light,dark --locale en,de", "Four variants"),
    Example("echo 'menu: [Copy, Share]' | platter render - -o - > menu.png", "In a pipe"),
  ]

  private static let output = Flag.output(
    "PATH", help: "A file, a folder, or - for standard output (default: Output)")
  private static let svgText = Flag(
    "svg-text", value: "MODE", completion: .cases(of: SVGExporter.TextMode.self),
    help: "Text in an SVG: outlines (default), or editable for a design tool")
  private static let moment = Flag(
    "at", value: "PHASE:SECONDS", help: "A moment of press, open or dismiss, such as open:0.12")
  private static let naming = Flag(
    "naming", value: "STYLE", completion: .cases(of: Naming.self),
    help: "File names: plain (default), or docc for name~dark@2x.png")
  private static let watch = Flag(
    "watch", short: "w", help: "Keep running, and redraw each scene whose files change")

  func run(_ arguments: Arguments, _ terminal: Terminal) throws(Failure) -> ExitCode {
    var options = try arguments.batchOptions()
    options.naming = try arguments.choice(Self.naming, of: Naming.self) ?? .plain
    let render = try Render(
      svgText: arguments.choice(Self.svgText, of: SVGExporter.TextMode.self) ?? .outlines,
      moment: arguments.value(Self.moment, parse: Self.moment(from:)),
      destination: Destination(
        arguments.text(Self.output), formats: arguments.choices(.formats, of: OutputFormat.self)),
      terminal: terminal)

    if arguments.has(Self.watch) {
      if let output = arguments.text(Self.output), Destination.isStream(output) {
        throw Failure("--watch needs a file or a folder to write to")
      }
      var watcher = try Watcher(paths: arguments.operands, options: options, terminal: terminal)
      // This redraws at each change and never returns, so the code below runs only without
      // `--watch`.
      try watcher.run(check: render.destination.check) { batch throws(Failure) in
        _ = try render.draw(batch)
      }
    }

    let batch = try Batch(paths: arguments.operands, options: options)
    try render.destination.check(batch)
    return try render.draw(batch)
  }

  private static func moment(from text: String) throws(Failure) -> Render.Moment {
    let parts = text.split(separator: ":", omittingEmptySubsequences: false)
    guard parts.count == 2, let seconds = Double(parts[1]), Animation.phaseSeconds.contains(seconds)
    else {
      throw Failure(
        "\(Names.quoted(text)) is not a moment",
        hint: "write a phase and from 0 to 60 seconds, such as open:0.12")
    }

    let phase = try Phase(parsing: String(parts[0]), as: "phase")
    return (phase, seconds)
  }
}

/// How `platter render` was asked to draw, and where to.
private struct Render: Sendable {
  /// A time within one phase of the menu's animation: the press, the opening or the dismissal.
  typealias Moment = (phase: Phase, seconds: Double)

  let svgText: SVGExporter.TextMode
  /// Nil for the menu at rest.
  let moment: Moment?
  let destination: Destination
  let terminal: Terminal

  func draw(_ batch: Batch) throws(Failure) -> ExitCode {
    let summary = try terminal.run(batch) { [engine = batch.engine] item throws(Failure) in
      try write(item, with: engine)
    } receive: { (_, paths: [String]) throws(Failure) in
      for path in paths {
        try terminal.wrote(path)
      }
    }
    return terminal.conclude(summary, verb: "Drew")
  }

  /// Writes one scene in each format that was asked for, and returns the paths of the files.
  private func write(_ item: Batch.Item, with engine: Engine) throws(Failure) -> [String] {
    let files = destination.files(of: item.job)
    for file in files {
      let bytes = try engine.bytes(of: item.scene, as: file.format, at: moment, svgText: svgText)
      try AtomicFile.write(bytes, to: file.path)
    }
    return files.map(\.path)
  }
}
