import PlatterBatch
import PlatterCore
import PlatterFiles
import PlatterResources
import PlatterScene

/// The two sides that `platter review` compares: the menus of the base commit, and those of the
/// working tree.
///
/// An error in the working tree stops the review. An error in the base does not, because the commit
/// that fixes it could then never pass. The base's broken menus are left out with a note, and so
/// show as new.
struct ReviewSides {
  private(set) var old: [ReviewedMenu] = []
  private(set) var new: [ReviewedMenu] = []
  /// The warnings about an app's code that the base does not have.
  private(set) var newWarnings: [Diagnostic] = []
  /// What the user should know about the comparison itself.
  private(set) var notes: [String] = []

  /// Set if the app also has another platform, such as the Mac, and a changed file belongs to it.
  /// That platform then needs a review of its own.
  private(set) var otherPlatform: AppScenes.Platform?

  private let base: BaseTree
  private var options: BatchOptions

  // MARK: Scene files

  init(scenesAt paths: [String], base: BaseTree, options: BatchOptions) throws(Failure) {
    self.base = base
    self.options = options

    let counterparts = try paths.map(base.counterpart)
    for (path, counterpart) in zip(paths, counterparts) where !Self.exists(path) {
      if Self.exists(counterpart) { continue }
      throw Failure("there is no \(Names.quoted(path)), in the working tree or in the base")
    }

    try read(old: Self.sources(at: counterparts), new: Self.sources(at: paths))
    guard !old.isEmpty || !new.isEmpty else {
      throw Failure(
        "there are no scenes in " + paths.map(Names.quoted).joined(separator: " or "),
        hint: "for an app's source, use --app")
    }
  }

  private static func sources(at paths: [String]) throws(Failure) -> [MenuSource] {
    try SceneFinder().inputsIfAny(at: paths.filter(exists)).map(MenuSource.file)
  }

  // MARK: An app

  /// Reads an app's menus for one platform. With a nil `platform`, it reads the app's main
  /// platform, and fails if that has no menus.
  init(
    appAt folder: String, platform: AppScenes.Platform?, arguments: Arguments, base: BaseTree,
    options: BatchOptions
  ) throws(Failure) {
    self.base = base
    self.options = options

    let oldFolder = try base.counterpart(of: folder)
    let folders = [folder] + (Self.exists(oldFolder) ? [oldFolder] : [])
    var results: [Result<AppScenes, Failure>] = []
    try Workers.run(folders.count, threads: options.threads) { index in
      Result { () throws(Failure) in
        try AppScenes(folder: folders[index], arguments: arguments, platform: platform)
      }
    } receive: { _, result in
      results.append(result)
    }

    let newApp = try results[0].get()
    var oldApp = results.dropFirst().first.flatMap { forgivingBase($0) }

    // Each side has chosen its own main platform, and they must be compared on the same one.
    if let oldPlatform = oldApp?.platform, oldPlatform != newApp.platform {
      oldApp = try AppScenes(folder: oldFolder, arguments: arguments, platform: newApp.platform)
    }

    let hasMenus = !newApp.menus.isEmpty || oldApp?.menus.isEmpty == false
    if platform == nil, !hasMenus {
      throw newApp.lackOfMenus
    }

    if options.choices.values[.locale] == nil {
      try self.options.choices.set(.locale, newApp.locales + (oldApp?.locales ?? []))
    }
    otherPlatform = newApp.otherPlatform(ofAnyOf: base.changedFiles(within: folder))
    newWarnings = Self.warnings(of: newApp, notIn: oldApp)
    try read(old: oldApp.map(Self.sources(in:)) ?? [], new: Self.sources(in: newApp))
  }

  private static func sources(in app: AppScenes) -> [MenuSource] {
    app.menus.map { .code($0, tables: app.tables) }
  }

  /// The warnings that the base does not have. Line numbers shift with any edit, so two warnings
  /// are matched by their file and message, and then by their message alone.
  private static func warnings(of app: AppScenes, notIn old: AppScenes?)
    -> [Diagnostic]
  {
    let oldWarnings = old?.warnings ?? []
    var pairing = Pairing(oldCount: oldWarnings.count, newCount: app.warnings.count)
    func identity(_ warning: Diagnostic, withFile: Bool) -> [String] {
      [withFile ? Paths.name(of: warning.position?.file ?? "") : "", warning.message]
    }
    for withFile in [true, false] {
      pairing.pair(
        oldKey: { identity(oldWarnings[$0], withFile: withFile) },
        newKey: { identity(app.warnings[$0], withFile: withFile) })
    }

    let unpaired = app.warnings.indices.filter { pairing.partners[$0] == nil }
    return unpaired.map { app.warnings[$0] }.filter { $0.severity == .warning }
  }

  // MARK: Reading

  private mutating func read(old oldSources: [MenuSource], new newSources: [MenuSource])
    throws(Failure)
  {
    let sources = newSources + oldSources
    var errors: [Diagnostic] = []

    try Workers.run(sources.count, threads: options.threads) { [base, options] index in
      Result { () throws(Failure) in
        try sources[index].menus(choices: options.choices, base: base)
      }
    } receive: { index, result in
      let isFromBase = index >= newSources.count
      if isFromBase {
        old += forgivingBase(result) ?? []
        return
      }
      switch result {
      case .success(let menus): new += menus
      case .failure(let failure): errors += failure.diagnostics.filter { !errors.contains($0) }
      }
    }
    guard errors.isEmpty else { throw Failure(errors) }

    notes += base.changedSubmodules.map { path in
      "the submodule '\(path)' has changed, and both sides were read with it as it is now"
    }
  }

  /// The result of reading a part of the base. If that failed, it adds a note and returns nil.
  private mutating func forgivingBase<Value>(_ result: Result<Value, Failure>) -> Value? {
    do {
      return try result.get()
    } catch {
      let place = error.diagnostics.first?.position.map { $0.label + ": " } ?? ""
      let cause = base.tidied(place + (error.diagnostics.first?.message ?? ""))
      notes.append("the base has an error, so the menus that it spoils show as new: \(cause)")
      return nil
    }
  }

  private static func exists(_ path: String) -> Bool {
    Disk().status(of: path) != nil || Disk.isLink(path)
  }
}

/// A scene file or a menu in an app's code. Each is read by one thread.
private enum MenuSource: Sendable {
  case file(SceneInput)
  case code(AppScenes.Menu, tables: StringTableStore)

  func menus(choices: AxisChoices, base: BaseTree) throws(Failure) -> [ReviewedMenu] {
    switch self {
    case .file(let input):
      let files = RecordingFiles()
      let variants = try input.load(choices: choices, files: files).variants
      let documents = Dictionary(grouping: variants, by: \.documentIndex).sorted { $0.key < $1.key }

      return try documents.map(\.value).map { variants throws(Failure) in
        var menu = try ReviewedMenu(
          name: Paths.join(input.subfolder, variants[0].name),
          file: base.repositoryPath(of: input.path),
          line: 0, isFromApp: false, variants: variants)
        try menu.readOtherEditions()
        menu.noteChangedFiles(under: files.paths, base: base)
        return menu
      }

    case .code(let code, let tables):
      let variants = try code.scenes.map { scene throws(Failure) in
        try SceneFile(scene, choices: choices, resources: tables).variants
      }
      var menu = try ReviewedMenu(
        name: code.name, file: base.repositoryPath(of: code.position.file),
        line: code.position.line,
        isFromApp: true, variants: Array(variants.joined()))

      // Unless a string table has changed, the first language is enough to show any change.
      if base.changedPaths.contains(where: ReviewedMenu.isStringTable) {
        try menu.readOtherEditions()
      }
      menu.noteChangedFiles(under: code.scenes[0].content.assets.map(\.value), base: base)
      return [menu]
    }
  }
}
