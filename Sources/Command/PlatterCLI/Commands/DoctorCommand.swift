import PlatterAssets
import PlatterBatch
import PlatterCore
import PlatterGraphics

struct DoctorCommand: Command {
  let name = "doctor"
  let summary = "Check that the fonts, icons and libraries are installed"
  let details = """
    It names each package that is missing and how to install it, and exits with 1. \
    One that only some files need is 'found' or 'absent', and leaves the exit code at 0.
    """
  let examples = [Example("platter doctor", "When text or an icon does not draw")]

  /// A package, and whether this machine has it.
  private struct Check {
    let package: SystemPackage
    let isInstalled: Bool

    var status: String {
      if package.isOptional { return isInstalled ? "found" : "absent" }
      return isInstalled ? "ok" : "missing"
    }
  }

  func run(_ arguments: Arguments, _ terminal: Terminal) throws(Failure) -> ExitCode {
    let checks = Self.fontChecks + Self.otherChecks
    let missing = checks.filter { !$0.isInstalled }.map(\.package)

    let sections = [Self.heading, Self.table(of: checks), Self.advice(for: missing)]
    try terminal.result(sections.joined(separator: "\n\n"))
    return missing.allSatisfy(\.isOptional) ? .success : .checkFailed
  }

  private static var heading: String {
    let release = "platter \(Release.version)"
    guard let bundled = BundledFiles.current else { return release }
    return "\(release), with its own fonts and icons in \(bundled.folder.printable())"
  }

  private static var fontChecks: [Check] {
    SystemFonts.packages.map { package in
      Check(package: package, isInstalled: SystemFonts.current.path(of: package) != nil)
    }
  }

  private static var otherChecks: [Check] {
    // Reading the smallest possible SVG shows whether librsvg can be loaded.
    let emptySVG = Array(#"<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>"#.utf8)
    return [
      Check(package: .icons, isInstalled: BootstrapIcons.current.folder != nil),
      Check(package: .librsvg, isInstalled: (try? VectorImage(emptySVG)) != nil),
      Check(package: .poppler, isInstalled: PDFImage.isSupported),
      Check(package: .libheif, isInstalled: ImageDecoder.supportsHEIC),
      Check(package: .ffmpeg, isInstalled: VideoEncoder.isSupported),
      Check(package: .libmicrohttpd, isInstalled: Editor.isSupported),
      Check(package: .git, isInstalled: hasGit),
    ]
  }

  private static var hasGit: Bool {
    (try? Subprocess("git", ["--version"]))?.finish().succeeded == true
  }

  /// A line for each package: its status, its Debian name and its purpose. `Scripts/package` reads
  /// the first two columns, so do not change how they are written.
  private static func table(of checks: [Check]) -> String {
    let gap = 2
    let statusWidth = "missing".count + gap
    let nameWidth = (checks.map(\.package.debian.count).max() ?? 0) + gap

    let lines = checks.map { check in
      let package = check.package
      let purpose = package.isOptional ? package.purpose + " (optional)" : package.purpose
      return check.status.padded(to: statusWidth) + package.debian.padded(to: nameWidth) + purpose
    }
    return lines.joined(separator: "\n")
  }

  private static func advice(for missing: [SystemPackage]) -> String {
    if missing.isEmpty { return "Nothing is missing." }

    let place = missing.contains { $0.needsCheckout() } ? ", in Platter's checkout" : ""
    let commands = SystemPackage.commands(installing: missing).map { "  " + $0 }
    return "To install what is missing\(place):\n" + commands.joined(separator: "\n")
  }
}
