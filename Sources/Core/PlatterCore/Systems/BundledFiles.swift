/// The fonts, icons and settings that the tarball keeps in `share/platter`, beside the program's
/// `bin`. A program that has them uses none of the machine's, and so draws the same pixels on every
/// machine. `Scripts/fetch-reference-fonts` gives a build such files too.
///
/// The tarball's libraries need no code here, as its programs name `lib/platter` to the loader.
package struct BundledFiles: Sendable {
  /// Nil unless the running program has such files.
  package static let current: BundledFiles? = {
    let program = OperatingSystem.current.linkToProgram.flatMap(Disk.realPath(of:))
    return program.flatMap(BundledFiles.init(ofProgram:))
  }()

  /// The folder that holds `bin`, `lib` and `share`.
  private let prefix: String
  /// The environment as it was before `confineLibraries`. Other programs are started with it, so
  /// that the user's browser, for one, keeps the machine's fonts.
  let usersEnvironment = ProcessInfo.processInfo.environment

  /// `program` is an absolute path with no links in it.
  package init?(ofProgram program: String) {
    prefix = Paths.folder(of: Paths.folder(of: program))
    guard Disk().status(of: fonts)?.isFolder == true else { return nil }
  }

  package var folder: String { Paths.join(prefix, "share/platter") }
  private var fonts: String { Paths.join(folder, "fonts") }

  package var folders: OperatingSystem.Folders {
    OperatingSystem.Folders(fonts: [fonts], icons: [Paths.join(folder, "icons")])
  }

  /// Keeps the tarball's libraries away from the machine's fonts and plug-ins, which only the environment
  /// can do. Call it before any thread starts, as setting a variable is not safe afterwards.
  package func confineLibraries() {
    // A build loads the machine's libraries, which need the machine's settings.
    let libraries = Paths.join(prefix, "lib/platter")
    guard Disk().status(of: libraries) != nil else { return }

    // librsvg asks fontconfig for the fonts of an SVG image's text.
    setenv("FONTCONFIG_FILE", Paths.join(folder, "fonts.conf"), 1)
    // The machine's plug-ins were built for its own versions of these libraries.
    setenv("LIBHEIF_PLUGIN_PATH", Paths.join(libraries, "libheif"), 1)
    setenv("GDK_PIXBUF_MODULE_FILE", "/dev/null", 1)
    setenv("GIO_MODULE_DIR", "/dev/null", 1)
  }
}
