import PlatterAppMenus
import PlatterCore
import PlatterFiles
import PlatterImport
import PlatterScene

extension ImportSettings {
  static let platformFlag = Flag(
    "platform", value: "NAME", completion: .cases(of: AppMenus.Platform.self),
    help: "ios or macos (default: that of the scenes in -o, else the one that most files import)")
  static let excludeFlag = Flag(
    "exclude", value: "LIST", completion: .paths,
    help: "Files and folders of the app to leave out, such as Demo,'*Preview.swift'")
  static let defineFlag = Flag(
    "define", value: "LIST", help: "The app's own #if flags that are set, such as APP_STORE")

  /// The settings of one run. A flag wins over the app's `.platter.yaml`, and that wins over what
  /// the folder of scenes had last time. Lists are joined.
  init(ofAppAt appFolder: String, arguments: Arguments, scenes: ImportFolder?) throws(Failure) {
    try self.init(ofAppAt: appFolder)
    exclude += arguments.list(Self.excludeFlag) ?? []
    for name in arguments.list(Self.defineFlag) ?? [] {
      try Self.defineFlag.blamed { () throws(Failure) in try Self.checkCodeName(name) }
      define.append(name)
    }

    // `--lint` accepts several styles. The first decides how the code is read.
    let flagStyle = try arguments.choices(.axis(.style), of: Style.self)?.first
    let flagPlatform = try arguments.choice(Self.platformFlag, of: AppMenus.Platform.self)
    try Self.check(flagStyle, suits: flagPlatform)
    try Self.check(style, suits: appPlatform)

    let chosenPlatform =
      flagPlatform ?? flagStyle?.platform ?? appPlatform ?? style?.platform ?? scenes?.platform
    platform = chosenPlatform.flatMap { PlatformName(rawValue: $0.rawValue) }

    let preferredStyles = [flagStyle, style, scenes?.style].compactMap(\.self)
    style = preferredStyles.first { $0.platform == chosenPlatform }
  }

  private static func check(_ style: Style?, suits platform: AppMenus.Platform?) throws(Failure) {
    guard let style, let platform, style.platform != platform else { return }
    throw Failure(
      "the style '\(style.rawValue)' is not one of \(platform.rawValue)",
      hint: "give only the style, which also decides the platform")
  }
}
