/// A font, an icon set, a library or a program that is installed separately from Platter. Platter
/// looks for it on first use, and tells the user how to install it if it is missing.
package struct SystemPackage: Sendable, Hashable {
  /// How it is installed on a Mac: by a Homebrew formula, by Homebrew casks, or by a script.
  package enum MacSource: Sendable, Hashable {
    case formula(String)
    case casks([String])
    /// `Scripts/install-mac-packages` downloads it, because Homebrew has no suitable package.
    case script
  }

  /// What its makers call it.
  package let title: String
  /// The name of its Debian package.
  package let debian: String
  package let mac: MacSource
  /// What Platter needs it for, such as "SVG images".
  package let purpose: String
  /// Whether `platter doctor` passes without it.
  package var isOptional = false

  package static let inter = SystemPackage(
    title: "Inter", debian: "fonts-inter", mac: .casks(["font-inter"]), purpose: "interface text")
  package static let emoji = SystemPackage(
    title: "Noto Color Emoji", debian: "fonts-noto-color-emoji", mac: .script, purpose: "emoji")
  /// The fonts for writing systems such as Arabic and Thai.
  package static let scripts = SystemPackage(
    title: "Noto Sans", debian: "fonts-noto-core",
    mac: .casks(
      ["", "-arabic", "-devanagari", "-hebrew", "-symbols", "-symbols-2", "-thai"]
        .map { "font-noto-sans" + $0 }),
    purpose: "Arabic, Hebrew, Thai, Hindi and other scripts")
  package static let cjk = SystemPackage(
    title: "Noto Sans CJK", debian: "fonts-noto-cjk", mac: .script,
    purpose: "Chinese, Japanese and Korean")
  package static let icons = SystemPackage(
    title: "Bootstrap Icons", debian: "bootstrap-icons", mac: .script,
    purpose: "the icons beyond the built-in set")
  package static let librsvg = SystemPackage(
    title: "librsvg 2.52 or later", debian: "librsvg2-2", mac: .formula("librsvg"),
    purpose: "SVG images")
  package static let poppler = SystemPackage(
    title: "Poppler", debian: "poppler-utils", mac: .formula("poppler"), purpose: "PDF images",
    isOptional: true)
  package static let libheif = SystemPackage(
    title: "libheif 1.13 or later", debian: "libheif1", mac: .formula("libheif"),
    purpose: "HEIC images", isOptional: true)
  package static let ffmpeg = SystemPackage(
    title: "ffmpeg", debian: "ffmpeg", mac: .formula("ffmpeg"), purpose: "videos", isOptional: true)
  package static let libmicrohttpd = SystemPackage(
    title: "libmicrohttpd", debian: "libmicrohttpd12", mac: .formula("libmicrohttpd"),
    purpose: "the editor's pages", isOptional: true)
  package static let git = SystemPackage(
    title: "git", debian: "git", mac: .formula("git"), purpose: "reviews", isOptional: true)

  /// The message for when the package is needed but not installed.
  package var absence: String { "\(purpose) need \(title), which is not installed" }
  /// The error to throw for `absence`, with a hint on how to install the package.
  package var missing: Failure { Failure(absence, hint: cure()) }

  /// The hint that tells a user how to install it.
  package func cure(on system: OperatingSystem = .current) -> String {
    let place = needsCheckout(on: system) ? " in Platter's checkout" : ""
    return "run '\(Self.commands(installing: [self], on: system).joined())'" + place
  }

  /// Whether it is installed by one of Platter's own scripts, which only a checkout of Platter has.
  package func needsCheckout(on system: OperatingSystem = .current) -> Bool {
    system == .macOS && mac == .script
  }

  /// The shell commands that install the packages. For a single package there is only one command.
  package static func commands(
    installing packages: [SystemPackage], on system: OperatingSystem = .current
  ) -> [String] {
    func command(_ installer: String, _ names: [String]) -> [String] {
      names.isEmpty ? [] : [installer + " " + names.joined(separator: " ")]
    }
    guard system == .macOS else { return command("sudo apt-get install", packages.map(\.debian)) }

    var formulae: [String] = []
    var casks: [String] = []
    var script: [String] = []
    for package in packages {
      switch package.mac {
      case .formula(let name): formulae.append(name)
      case .casks(let names): casks += names
      case .script: script = ["Scripts/install-mac-packages"]
      }
    }
    return command("brew install", formulae) + command("brew install --cask", casks) + script
  }
}
