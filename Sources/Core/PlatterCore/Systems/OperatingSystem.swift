/// Where each system keeps things. Nothing here is compiled conditionally, so the tests can check
/// both systems' answers on either system.
package enum OperatingSystem: Sendable {
  case linux, macOS

  /// Where fonts and icons are looked for.
  package struct Folders: Sendable {
    /// In the order in which they are searched. The folder that the font packages install into
    /// comes first, so that a font from elsewhere never takes the place of a packaged font.
    package var fonts: [String]
    /// Where the Bootstrap icons may be.
    package var icons = ["/usr/share", "/usr/local/share", "/opt/homebrew/share"]
      .map { $0 + "/bootstrap-icons/svg" }
    /// Where San Francisco and Apple's emoji are on a Mac.
    package var appleFonts = "/System/Library/Fonts"

    package static let current: Folders =
      BundledFiles.current?.folders
      ?? OperatingSystem.current.folders(environment: environmentVariable)
  }

  /// The system's usual folders. `environment` looks up an environment variable.
  package func folders(environment: (String) -> String?) -> Folders {
    func folder(_ variable: String, _ subfolder: String) -> String? {
      // A relative path would make a picture depend on the working folder.
      guard let base = environment(variable), base.hasPrefix("/") else { return nil }
      return Paths.join(base, subfolder)
    }

    let fonts: [String?] =
      switch self {
      case .linux:
        [
          "/usr/share/fonts", "/usr/local/share/fonts",
          folder("XDG_DATA_HOME", "fonts") ?? folder("HOME", ".local/share/fonts"),
          folder("HOME", ".fonts"),
        ]
      case .macOS: [folder("HOME", "Library/Fonts"), "/Library/Fonts"]
      }
    return Folders(fonts: fonts.compactMap { $0 })
  }

  /// The files to ask `dlopen` for, in order. On a Mac the bare name comes first, and then the
  /// folders of Homebrew and MacPorts, in which `dlopen` does not look by itself.
  package func files(ofLibrary name: String, version: Int) -> [String] {
    switch self {
    case .linux: ["\(name).so.\(version)"]
    case .macOS:
      ["", "/opt/homebrew/lib/", "/usr/local/lib/", "/opt/local/lib/"]
        .map { "\($0)\(name).\(version).dylib" }
    }
  }

  /// The program that opens an address in the user's browser.
  package var opener: String { self == .macOS ? "open" : "xdg-open" }

  /// The path of a symbolic link to the running executable. Only Linux has such a link.
  package var linkToProgram: String? { self == .linux ? "/proc/self/exe" : nil }
}
