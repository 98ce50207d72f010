import PlatterAppMenus
import PlatterBatch
import PlatterCore
import PlatterFiles
import PlatterImport
import PlatterResources
import PlatterScene

/// An app's menus, imported as scenes in memory. Each row keeps its file and line in the code.
/// `review --app` and `sheet --app` use the importer only through this type.
struct AppScenes: Sendable {
  typealias Platform = AppMenus.Platform

  struct Menu: Sendable {
    /// The type and member that build the menu, such as `InboxView.body`.
    let name: String
    let position: FilePosition
    /// The menu with its submenus closed, and then with each of them open.
    var scenes: [WrittenScene]
  }

  /// `--app`, and the flags that go with it.
  static let flags = [flag] + settingFlags

  private static let settingFlags = [
    platformFlag, ImportSettings.excludeFlag, ImportSettings.defineFlag,
  ]
  private static let flag = Flag(
    "app", value: "FOLDER", completion: .folders,
    help: "Read the menus from an app's source, as 'platter import' does")
  private static let platformFlag = Flag(
    "platform", value: "NAME", completion: .cases(of: AppMenus.Platform.self),
    help: "ios or macos (default: the one that most files import)")

  /// Text in a source file, xib or storyboard that shows which platform it is for.
  private static let platformSigns: [Platform: [String]] = [
    .ios: ["UIKit", "UIMenu", "os(iOS)", "iOS.CocoaTouch"],
    .macos: ["AppKit", "import Cocoa", "NSMenu", "os(macOS)", "MacOSX.Cocoa"],
  ]
  private static let codeExtensions: Set = ["swift", "m", "mm", "xib", "storyboard"]
  private static let largestCodeFile = 8 << 20

  let folder: String
  let platform: Platform
  /// Whether the user has chosen the platform, with a flag or in the app's settings.
  private let isPlatformChosen: Bool
  /// All menus share this store, so that each string table is read once.
  let tables = StringTableStore(placingErrorsIn: Disk())
  private(set) var menus: [Menu] = []
  /// Warnings about code that could not be read, and about string keys and images that do not
  /// exist.
  let warnings: [Diagnostic]
  /// The locales that the app's settings list. Without those, they are its source language and then
  /// every language that its menus are translated into.
  private(set) var locales: [String] = []

  /// The folder that `--app` names, or nil if the operands name scenes. Fails unless exactly one of
  /// the two is given.
  static func folder(in arguments: Arguments, of command: any Command) throws(Failure) -> String? {
    let folder = arguments.text(flag)
    let namesApp = folder != nil
    let namesScenes = !arguments.operands.isEmpty
    guard namesApp != namesScenes else {
      throw Failure(
        "'platter \(command.name)' needs PATH… or --app FOLDER, but not both",
        hint: "usage: " + command.synopsis)
    }

    if namesScenes, let setting = settingFlags.first(where: arguments.has) {
      throw Failure(
        "'\(setting.long)' is only for --app", hint: "it tells how to read an app's source")
    }
    return folder
  }

  /// `platform` is used if neither the flags nor the app's settings name one.
  init(folder: String, arguments: Arguments, platform fallback: Platform? = nil)
    throws(Failure)
  {
    var settings = try ImportSettings(ofAppAt: folder, arguments: arguments, scenes: nil)
    isPlatformChosen = settings.platform != nil
    if !isPlatformChosen, let fallback { settings.platform = .init(rawValue: fallback.rawValue) }

    let app = try ImportedApp(folder: folder, settings: settings, program: CommandLine.program)
    try Self.checkIsReadable(app)

    self.folder = folder
    platform = app.platform
    menus = Self.menus(of: app)
    warnings = (app.resourceFindings() + app.warnings).filter { warning in
      !settings.allow.contains(warning.rule ?? "")
    }

    locales = settings.locales
    if locales.isEmpty {
      let closedMenus = menus.map { menu in menu.scenes[0].content }
      locales = try Self.locales(of: closedMenus, in: tables)
    }
  }

  /// Fails on a broken string table or a merge conflict, as the pictures would then mislead.
  private static func checkIsReadable(_ app: ImportedApp) throws(Failure) {
    var errors = app.tableErrors.map { fault in
      Diagnostic(.error, fault.message, hint: fault.hint, at: fault.position)
    }

    let warnedPositions = app.warnings.compactMap(\.position)
    let conflicts = warnedPositions.compactMap(Diagnostic.mergeConflict(in:))
    if let conflict = conflicts.first { errors.append(conflict) }

    guard errors.isEmpty else { throw Failure(errors) }
  }

  private static func menus(of app: ImportedApp) -> [Menu] {
    // In this list, each menu's scene is followed by those of its submenus.
    var remaining = app.scenesForLint().map(withNamedSamples)[...]
    var menus: [Menu] = []

    for menu in app.menus {
      guard let closed = remaining.popFirst() else { break }
      let opened = remaining.prefix { scene in scene.content.menu.open != nil }
      remaining = remaining.dropFirst(opened.count)

      let position = app.position(of: menu.place)
      menus.append(Menu(name: menu.name, position: position, scenes: [closed] + opened))
    }
    return menus
  }

  /// Every scene, in the app's own languages unless the options name others.
  func batch(options: BatchOptions) throws(Failure) -> Batch {
    var options = options
    if options.choices.values[.locale] == nil { try options.choices.set(.locale, locales) }
    return try Batch(inputs: inputs, options: options)
  }

  /// The scenes, named as `platter import` names their files.
  private var inputs: [SceneInput] {
    var countsByStem: [String: Int] = [:]
    return menus.flatMap { menu in
      let stem = menu.name.filter { $0.isLetter || $0.isNumber || $0 == "." }
      let count = countsByStem[stem, default: 0] + 1
      countsByStem[stem] = count
      let name = count == 1 ? stem : "\(stem).\(count)"

      return menu.scenes.map { scene in
        var content = scene.content
        content.name = name
        if let openItem = content.menu.open { content.name += "." + openItem.value }
        return SceneInput(WrittenScene(content), path: content.name)
      }
    }
  }

  /// The platform that was not read, if any of the files is written for it. Nil if the user has
  /// chosen the platform.
  func otherPlatform(ofAnyOf files: [String]) -> Platform? {
    guard !isPlatformChosen else { return nil }
    let other: Platform = platform == .ios ? .macos : .ios
    let signs = Self.platformSigns[other] ?? []

    let code = files.filter { Self.codeExtensions.contains(Paths.fileExtension(of: $0)) }
    let isUsed = code.contains { file in
      let bytes = (try? Disk().read(file, limit: Self.largestCodeFile)) ?? []
      return signs.contains(where: bytes.holds)
    }
    return isUsed ? other : nil
  }

  /// The error for an app in which there is nothing to show.
  var lackOfMenus: Failure {
    Failure(
      "there are no menus for \(platform.rawValue) in '\(folder)'",
      hint: "name the folder that holds the app's source, or give --platform")
  }

  /// A sample stands for a value that only the running app knows. The scenes made for lint draw
  /// each sample as an ellipsis. Removing those values shows the sample's name instead, such as
  /// `‹folder›`.
  private static func withNamedSamples(_ scene: WrittenScene) -> WrittenScene {
    var content = scene.content
    content.samples.removeAll { $0.values == [Sample.mark("…")] }
    return WrittenScene(content)
  }

  private static func locales(of scenes: [Scene], in store: StringTableStore) throws(Failure)
    -> [String]
  {
    var translator = Translator()
    for path in Set(scenes.flatMap(\.strings).map(\.value)).sorted() {
      try translator.use(store.tables(at: path), from: store)
    }

    let rows = scenes.flatMap { scene in MenuOutline(of: scene).rows }
    let keys = Set(rows.map(\.written))
    let languages = Set(keys.flatMap(translator.languages(of:)).map(\.text))
    let source = translator.sourceLanguage.text
    return [source] + languages.subtracting([source]).sorted()
  }
}

extension PreparedScene {
  /// The scene on a screen so tall that its menu does not scroll. An app's menu stands on no real
  /// screen, and a picture of it should show every row.
  func unrolled(by engine: Engine) throws(Failure) -> PreparedScene {
    guard layout.menus.contains(where: \.scrolls) else { return self }

    // Adding twice the rows' height leaves room both above and below the pressed view.
    let rowsHeight = layout.menus.reduce(0) { $0 + $1.contentHeight }
    var device = layout.device
    device.size.height += 2 * rowsHeight

    var scene = layout.scene
    scene.device = device
    scene.orientation = nil
    scene.menu.maxHeight = rowsHeight
    scene.output = output
    return try engine.prepare(scene)
  }
}
