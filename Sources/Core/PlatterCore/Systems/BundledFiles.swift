/// The fonts, icons and settings that the release tarball keeps in `share/platter`, beside the
/// program's `bin` folder. If they are present, the program ignores the machine's fonts and icons,
/// and so draws the same pixels on every machine. `Scripts/fetch-reference-fonts` sets up the same
/// files for a build from source.
///
/// The tarball's libraries need no code here, because its programs have `lib/platter` in their
/// library search path.
package struct BundledFiles: Sendable {
  /// Nil unless the running program has bundled files.
  package static let current: BundledFiles? = {
    let program = OperatingSystem.current.linkToProgram.flatMap(Disk.realPath(of:))
    return program.flatMap(BundledFiles.init(ofProgram:))
  }()

  /// The folder that holds `bin`, `lib` and `share`.
  private let prefix: String
  /// The environment as it was before `confineLibraries`. Other programs are started with it, so
  /// that a program such as the user's browser keeps the machine's fonts.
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

  /// Sets the environment variables that keep the tarball's libraries away from the machine's fonts
  /// and plug-ins. The libraries offer no other way to do that. Call it before any thread starts,
  /// as setting a variable is not safe afterwards.
  package func confineLibraries() {
    // A build from source has no `lib/platter`. It loads the machine's libraries, which need the
    // machine's settings.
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
