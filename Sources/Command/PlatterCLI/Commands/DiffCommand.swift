import PlatterBatch
import PlatterCore
import PlatterGraphics

struct DiffCommand: Command {
  let name = "diff"
  let summary = "Compare two pictures, pixel by pixel"
  let details = """
    Reads PNG, JPEG and WebP, and compares as 'platter test' does. Exits with 0 when the pictures \
    match and with 1 when they differ.
    """
  let operands = Operands("A.png B.png", count: 2...2, completion: .paths)
  let flags = [output, .tolerance, .maxPixels, .quiet]
  let examples = [
    Example("platter diff before.png after.png -o diff.png", "Mark what changed"),
    Example("platter diff a.png b.png --tolerance 2", "Forgive two levels in each channel"),
  ]

  private static let output = Flag.output("FILE", help: "Write the difference as a PNG file")

  func run(_ arguments: Arguments, _ terminal: Terminal) throws(Failure) -> ExitCode {
    let output = arguments.text(Self.output)
    if let output { try Self.check(output, inputs: arguments.operands) }
    let tolerance = try arguments.tolerance()

    let expected = try Self.picture(at: arguments.operands[0])
    let actual = try Self.picture(at: arguments.operands[1])
    let difference = PixelDifference(expected: expected, actual: actual, tolerance: tolerance)
    if let output { try AtomicFile.write(difference.pictureFile, to: output) }

    let isTolerated = difference.isMatch && difference.largestChange > 0
    let verdict = difference.summary + (isTolerated ? ", which is tolerated" : "")
    if output == "-" {
      // The picture was written to standard output, so the verdict goes to standard error.
      terminal.status(verdict)
    } else if !terminal.isQuiet {
      try terminal.result(verdict)
    }
    return difference.isMatch ? .success : .checkFailed
  }

  /// Refuses an output that cannot take a PNG, or that is one of the pictures being compared.
  private static func check(_ output: String, inputs: [String]) throws(Failure) {
    // `-` is standard output, which can take a PNG unless it is a terminal.
    let isRedirected = output == "-" && isatty(STDOUT_FILENO) == 0
    guard isRedirected || Paths.fileExtension(of: output) == "png" else {
      throw Failure("the difference is a PNG file", hint: "write -o diff.png")
    }

    // Two paths to one file have the same `identity`, however they are spelled.
    guard let identity = Disk().status(of: output)?.identity else { return }
    if inputs.contains(where: { Disk().status(of: $0)?.identity == identity }) {
      throw Failure(
        "'\(output)' is an input, and would be overwritten", hint: "give -o another file")
    }
  }

  private static func picture(at path: String) throws(Failure) -> Bitmap {
    // The size limit is the one that `platter test` has for its stored pictures.
    let bytes = try Disk().read(path, limit: BaselineFolder.mostBytes(of: .png))
    guard !ImageDecoder.isSVG(bytes) else {
      throw Failure("'\(path)' is an SVG, and has no pixels", hint: "compare PNG files")
    }

    do {
      return try ImageDecoder.decode(bytes)
    } catch {
      throw error.prefixed(with: "cannot use '\(path)'")
    }
  }
}
