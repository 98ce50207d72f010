import PlatterAppMenus
import PlatterCore
import PlatterFiles
import PlatterResources
import PlatterScene

/// Converts one menu of an app to scenes, which are Platter's descriptions of mockups.
///
/// A scene's cases are states of the app, each of which is drawn as one picture. A sample is a
/// named placeholder for data that only the running app has, such as a user's name.
struct SceneWriter {
  /// A submenu that can be opened, and the states that between them show each of its rows.
  struct Submenu {
    var id: String
    var states: [AppState]
  }

  private(set) var submenus: [Submenu] = []

  private let app: ImportedApp
  private let menu: AppMenu
  /// The path of the app's folder, relative to the folder of the scene.
  private let appPath: String
  /// Whether the scene is only for lint. Each value then keeps its position in the app's source,
  /// and each sample gets a very short text.
  private let isForLint: Bool
  /// The string tables of the titles that stay keys. A scene that lists any table looks its plain
  /// texts up too, so its other titles must then be marked as verbatim.
  private let tables: [StringTable]

  private var needs = AppTexts.Needs()
  private var catalogs: [String] = []
  private var content = Menu()

  /// The icon for an image that only the running app has.
  private static let sampleIcon = "circle.dashed"
  /// The most characters of a submenu's title that go into its id.
  private static let longestID = 40
  /// What lint draws for a sample, so that only the app's own words can make a title too long.
  private static let lintSample = Sample.mark("…")
  /// The actions that the system offers for a selection in editable text.
  private static let standardActions: [StandardAction] = [
    .cut, .copy, .paste, .lookUp, .translate, .share,
  ]
  /// The lint rules that keep context menus short. A menu of the menu bar is meant to be long.
  private static let rulesOfShortMenus: [Guideline] = [.tooManyItems, .tooManyGroups]

  init(_ menu: AppMenu, of app: ImportedApp, appPath: String, isForLint: Bool = false) {
    self.app = app
    self.menu = menu
    self.appPath = appPath
    self.isForLint = isForLint
    tables = Self.tables(of: menu, texts: app.texts)

    content.position = position(menu.place)
    content.order = Menu.Order(rawValue: menu.order.rawValue) ?? .auto
    content.$title = menu.title.map { title in phrase(title, at: menu.place) }
    content.entries = menu.entries.map { entry in menuEntry(entry) }
  }

  private static func tables(of menu: AppMenu, texts: AppTexts) -> [StringTable] {
    var needs = AppTexts.Needs()
    for placed in menu.placedTitles {
      _ = texts.wording(of: placed.title, near: placed.place.path, needs: &needs)
    }
    return needs.tables
  }

  private func position(_ place: SourcePlace) -> FilePosition? {
    isForLint ? app.position(of: place) : nil
  }

  // MARK: Scenes

  /// The menu with its submenus closed.
  func scene() -> WrittenScene {
    WrittenScene(wholeScene(in: menu.cases))
  }

  /// The whole menu with one of its submenus open.
  func scene(opening submenu: Submenu) -> WrittenScene {
    var scene = wholeScene(in: submenu.states)
    scene.menu.open = Located(submenu.id, at: content.position)
    return WrittenScene(scene)
  }

  /// The text of a scene file that extends the menu's scene at `basePath`, and opens a submenu.
  func yaml(opening submenu: Submenu, extending basePath: String) -> String {
    // The new file removes the cases that it inherits. Its own cases need different names, or they
    // would be merged with the inherited ones.
    let inherited = Self.cases(for: menu.cases).map(\.name)

    var scene = Scene()
    scene.cases = Self.cases(for: submenu.states, avoiding: inherited)
    scene.menu.open = Located(submenu.id)
    return WrittenScene(scene).yaml(extending: basePath, removingCases: inherited)
  }

  private func wholeScene(in states: [AppState]) -> Scene {
    var scene = Scene()
    scene.position = content.position
    scene.cases = Self.cases(for: states)
    scene.menu = content
    scene.output.crop = .menu
    // The crop already has room for the menu's shadow.
    scene.output.padding = 0
    scene.style = app.style

    scene.presentation = presentation
    if app.platform == .ios { scene.statusBar = .hidden }
    if menu.hasStandardActions {
      scene.responders = [Responder(can: Self.standardActions.map(\.rawValue))]
    }

    // Tables that have no file in the source language may share one path.
    var seen: Set<String> = []
    let tablePaths = needs.tables.map(app.tables.scenePath).filter { seen.insert($0).inserted }
    scene.strings = tablePaths.map(resource)
    scene.assets = catalogs.map(resource)
    scene.samples = samples
    scene.allow = app.settings.allow.union(rulesThatDoNotApply.map(\.rawValue))
    return scene
  }

  /// How the menu is shown. It is nil for a context menu, which is the default. On a Mac, every
  /// menu outside the menu bar looks like a context menu.
  private var presentation: Presentation? {
    if app.platform == .macos { return menu.role == .mainMenu ? .menuBar : nil }

    return switch menu.role {
    case .contextMenu: nil
    case .editMenu: .edit
    case .pullDown, .mainMenu: .pullDown
    }
  }

  private var rulesThatDoNotApply: [Guideline] {
    let entries = menu.allEntries
    let isMenuBarOfPad = menu.role == .mainMenu && app.platform == .ios
    var rules = isMenuBarOfPad ? Self.rulesOfShortMenus : []

    // A Mac's pull-down menu is drawn as a context menu, so lint would wrongly object to its
    // shortcuts.
    let mayShowShortcuts =
      app.platform == .macos && menu.role != .contextMenu && menu.role != .mainMenu
    if mayShowShortcuts, entries.contains(where: { $0.shortcut != nil }) {
      rules.append(.keyboardShortcut)
    }

    // A check mark image on the chosen row would make lint complain that the other rows lack icons.
    let checkMark = Entry.Icon.symbol("checkmark")
    let marksChoice = entries.contains { entry in
      entry.otherIcon == checkMark || (entry.icon == checkMark && !entry.conditions.isEmpty)
    }
    if marksChoice { rules.append(.mixedIcons) }
    return rules
  }

  /// The texts to draw for the menu's samples. They come from the settings for `platter import`, or
  /// are a number where a format needs one.
  private var samples: [Sample] {
    var names = menu.placedTitles.flatMap(\.title.samples)
    if isForLint { names.append(AppTexts.unreadName) }

    var seen: Set<String> = []
    return names.filter { seen.insert($0).inserted }.compactMap { name in
      if let given = app.settings.samples.first(where: { $0.name == name }) { return given }
      if needs.numbers.contains(name) { return Sample(name: name, values: [AppTexts.sampleNumber]) }
      return isForLint ? Sample(name: name, values: [Self.lintSample]) : nil
    }
  }

  /// A path in the app's folder, as seen from the scene's.
  private func resource(_ path: String) -> Located<String> {
    Located(path.isEmpty ? appPath : Paths.join(appPath, path), at: content.position)
  }

  // MARK: Cases

  /// Makes a case of each state, named after the setting that best sets it apart from the other
  /// states.
  ///
  /// Besides that setting, a case lists only the settings that are off, because a scene takes the
  /// rest as on.
  private static func cases(for states: [AppState], avoiding takenNames: [String] = []) -> [Case] {
    let isOnlyTheDefault = states.count == 1 && states[0].allSatisfy(\.isOn)
    if isOnlyTheDefault, takenNames.isEmpty { return [] }

    var counts: [Setting: Int] = [:]
    for setting in states.joined() {
      counts[setting, default: 0] += 1
    }

    /// The rarest setting comes first, and one that is on before one that is off.
    func rank(_ setting: Setting) -> (Int, Int) { (counts[setting] ?? 0, setting.isOn ? 0 : 1) }

    var taken = Set(takenNames.map { $0.lowercased() })
    return states.map { state in
      let best = state.min { rank($0) < rank($1) }

      var stem = "default"
      if states.count > 1, let best { stem = best.isOn ? best.name : "not-" + best.name }

      let listed = state.filter { setting in !setting.isOn || setting == best }
      let values = Dictionary(listed.map { ($0.name, $0.isOn) }) { first, _ in first }
      return Case(name: unique(stem, among: &taken, joinedBy: "-"), values: values)
    }
  }

  // MARK: Entries

  private mutating func menuEntry(_ entry: Entry) -> MenuEntry {
    switch entry.kind {
    case .divider: .divider
    case .section: .section(section(entry))
    case .item, .submenu: .item(item(entry))
    }
  }

  private mutating func section(_ entry: Entry) -> MenuSection {
    var section = MenuSection([])
    section.position = position(entry.place)
    section.conditions = Self.conditions(of: entry)
    section.size = MenuSection.ElementSize(rawValue: entry.size.rawValue) ?? .large
    section.$title = entry.title.map { title in phrase(title, at: entry.place) }
    section.entries = entry.entries.map { child in menuEntry(child) }
    return section
  }

  private mutating func item(_ entry: Entry) -> MenuItem {
    // A scene refuses an item with neither a title nor an icon, so a blank row gets a space.
    let noTitle = Phrase(entry.icon == nil ? .verbatim(" ") : .plain(""))

    var item = MenuItem(entry.title.map { title in phrase(title, at: entry.place) } ?? noTitle)
    item.position = position(entry.place)
    item.conditions = Self.conditions(of: entry)
    item.$subtitle = entry.subtitle.map { subtitle in phrase(subtitle, at: entry.place) }
    item.state = MenuItem.State(rawValue: entry.state.rawValue) ?? .off
    item.isDestructive = entry.isDestructive
    item.isDisabled = entry.isDisabled
    item.shortcut = entry.shortcut.flatMap { Shortcut($0) }

    if let icon = entry.icon {
      item.iconVisibility = iconVisibility(of: entry)
      item.icon = Icon(name(of: icon, at: entry.place), at: item.position)
      item.iconColor = entry.tint.flatMap { tint in color(of: tint, at: entry.place) }
    }

    if entry.kind == .submenu {
      item.id = addSubmenu(entry)

      let openableCount = submenus.count
      item.children = entry.entries.map { child in menuEntry(child) }
      // Converting the children has added their submenus, which cannot be opened under a disabled
      // row.
      if entry.isDisabled { submenus.removeLast(submenus.count - openableCount) }
    }
    return item
  }

  private static func conditions(of entry: Entry) -> [Condition] {
    entry.conditions.map { setting in Condition(setting.name, isNegated: !setting.isOn) }
  }

  /// Adds a submenu to `submenus`, and returns an id made from its title. Returns nil if the
  /// submenu is disabled or has no rows.
  private mutating func addSubmenu(_ entry: Entry) -> String? {
    let hasRows = entry.entries.flatMap(\.tree).contains { $0.kind == .item || $0.kind == .submenu }
    guard hasRows, !entry.isDisabled else { return nil }

    let title = entry.title.map { app.texts.sourceText(of: $0, near: entry.place.path) } ?? ""
    let words = title.split { !$0.isLetter && !$0.isNumber }
    let slug = String(words.joined(separator: "-").lowercased().prefix(Self.longestID))

    var taken = Set(submenus.map(\.id))
    let id = unique(slug.isEmpty ? "submenu" : slug, among: &taken, joinedBy: "-")
    submenus.append(Submenu(id: id, states: entry.cases))
    return id
  }

  private mutating func phrase(_ title: Title, at place: SourcePlace) -> Phrase {
    var wording = app.texts.wording(of: title, near: place.path, among: tables, needs: &needs)
    if tables.isEmpty, case .verbatim(let text) = wording, !text.isEmpty {
      wording = .plain(text)
    }
    return Phrase(wording, at: position(place))
  }

  // MARK: Icons

  private func iconVisibility(of entry: Entry) -> MenuItem.IconVisibility {
    switch entry.imageVisibility {
    case .visible: return .visible
    case .hidden: return .hidden
    case .automatic:
      // From version 27, the system may hide a menu's icons. AppKit then hides every image, but
      // SwiftUI hides only symbols, so a SwiftUI picture must be marked as visible.
      let mayHideIcons = app.style == .macos27 || app.style == .ios27
      guard mayHideIcons, menu.framework == .swiftUI,
        let asset = app.icons.asset(for: entry.icon, near: entry.place.path)
      else { return .automatic }
      return app.icons.isSymbol(asset) ? .automatic : .visible
    }
  }

  private mutating func name(of icon: Entry.Icon, at place: SourcePlace) -> String {
    switch icon {
    case .symbol(let name):
      guard Self.isSymbolName(name) else { return Self.sampleIcon }

      // Without the prefix, an asset of the same name would be drawn.
      let isAlsoAsset = app.icons.asset(for: .asset(name), near: place.path)?.name == name
      return isAlsoAsset ? Icon.symbolPrefix + name : name

    case .asset, .generatedName:
      guard let asset = app.icons.asset(for: icon, near: place.path) else { return Self.sampleIcon }
      use(asset)
      return asset.name

    case .sample:
      return Self.sampleIcon
    }
  }

  /// The scene's colour for a tint. It is nil for the default colour of icons, and for a colour
  /// that only the running app knows.
  private mutating func color(of tint: Entry.Tint, at place: SourcePlace) -> Color? {
    switch tint {
    case .rgb(let red, let green, let blue):
      guard [red, green, blue].allSatisfy((0...1).contains) else { return nil }
      return .fixed(RGBA(red: red, green: green, blue: blue))

    case .named(let name):
      if let system = SystemColor(frameworkName: name) {
        return system == .label ? nil : .system(system)
      }
      guard let asset = app.icons.color(named: name, near: place.path) else { return nil }
      use(asset)
      return .asset(Located(asset.name, at: position(place)), .clear)
    }
  }

  private mutating func use(_ asset: AppIcons.Asset) {
    if !catalogs.contains(asset.catalog) { catalogs.append(asset.catalog) }
  }

  /// Whether a name can be written as a symbol's. It must have only the characters that symbols
  /// use, and must not look like the name of an image file.
  private static func isSymbolName(_ name: String) -> Bool {
    let hasOnlySymbolCharacters = name.allSatisfy { character in
      character.isASCII && (character.isLetter || character.isNumber || "._-".contains(character))
    }
    return hasOnlySymbolCharacters && !name.isEmpty && Icon(name).files == nil
  }
}

extension SystemColor {
  /// Reads a colour's name in SwiftUI, UIKit or AppKit, such as `green`, `systemGreen` or
  /// `labelColor`.
  fileprivate init?(frameworkName name: String) {
    var stem = name.trimmingPrefix("system")
    if stem.hasSuffix("Color") { stem.removeLast("Color".count) }

    let synonyms: [String: SystemColor] = [
      "accent": .tint, "controlAccent": .tint, "primary": .label, "secondary": .secondaryLabel,
    ]
    let plain = stem.prefix(1).lowercased() + stem.dropFirst()
    guard let color = synonyms[plain] ?? SystemColor(rawValue: plain) else { return nil }
    self = color
  }
}
