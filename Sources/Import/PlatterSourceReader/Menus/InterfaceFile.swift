import PlatterAppMenus
import PlatterCore

/// Reads the menus of a xib or a storyboard from its XML.
struct InterfaceFile {
  private(set) var menus: [AppMenu] = []
  private(set) var problems: [Problem] = []
  private let path: String
  private let platform: AppMenus.Platform
  /// The ids of the objects that code can reach through an outlet.
  private var outlets: Set<String> = []

  init(path: String, bytes: [UInt8], platform: AppMenus.Platform) {
    self.path = path
    self.platform = platform
    // Most interface files have no menu, and need not be parsed.
    guard bytes.holds("<menu") else { return }
    do {
      let root = try XML.parse(bytes, mostLevels: ReaderLimits.expression)
      // A file that names no runtime is taken for a Mac's.
      let isMac = root["targetRuntime"]?.hasPrefix("MacOSX") ?? true
      guard isMac == (platform == .macos) else { return }
      noteOutlets(in: root)
      search(root, owner: root, role: .pullDown)
    } catch {
      let place = SourcePlace(path: path, line: error.line)
      problems = [Problem("cannot read this file: \(error.reason)", at: place)]
    }
  }

  private mutating func noteOutlets(in element: XMLElement) {
    if element.name == "outlet", let destination = element["destination"] {
      outlets.insert(destination)
    }
    for child in element.children { noteOutlets(in: child) }
  }

  /// Adds the menus in an element. `owner` is the element's parent, such as a pop-up button.
  private mutating func search(_ element: XMLElement, owner: XMLElement, role: AppMenu.Role) {
    guard element.name == "menu" else {
      for child in element.children { search(child, owner: element, role: role) }
      return
    }
    // The menu bar is not itself a menu, but each of its items has one.
    if element["systemMenu"] == "main" {
      for item in Self.items(of: element) { search(item, owner: element, role: .mainMenu) }
      return
    }

    // The first item of a pull-down button's menu is the button's own title.
    let items = Self.items(of: element).dropFirst(owner["pullsDown"] == "YES" ? 1 : 0)
    let logic = Logic()
    let rows = rows(of: Array(items), in: element, logic: logic)

    let writtenLabel = element["userLabel"] ?? element["title"] ?? element["identifier"] ?? ""
    let label = writtenLabel.inPascalCase
    var menu = AppMenu(
      name: Paths.stem(of: path) + "." + (label.isEmpty ? "Menu" : label),
      place: place(of: element),
      framework: platform == .macos ? .appKit : .uiKit)
    menu.role = role
    if role == .mainMenu, platform == .macos {
      let isAppMenu = element["systemMenu"] == "apple"
      menu.title = isAppMenu ? Title(RowReader.appMenuTitle) : title(of: element)
    }
    EntryWriter.write(rows, given: .always, logic: logic, into: &menu)
    if menu.entries.contains(where: { $0.kind != .divider }) { menus.append(menu) }
  }

  private static func items(of menu: XMLElement) -> [XMLElement] {
    menu.children.first { $0.name == "items" || $0.name == "children" }?.children ?? []
  }

  private func rows(of elements: [XMLElement], in menu: XMLElement, logic: Logic) -> [Row] {
    guard !elements.allSatisfy(Self.isPlaceholder) else { return [] }
    let items =
      elements
      .filter { $0["hidden"] != "YES" && !$0.options("attributes").contains("hidden") }
      .prefix(ReaderLimits.rows)
      .map { item(of: $0, logic: logic) }

    let isAutomatic = platform == .macos && menu["autoenablesItems"] != "NO"
    return AppKitRules(logic: logic).rows(of: items, enabling: isAutomatic ? .automatic : .manual)
  }

  /// Whether an item still has the title that Interface Builder gave it, such as "Item 2", or none.
  /// A menu that has only such items is filled by code.
  private static func isPlaceholder(_ item: XMLElement) -> Bool {
    if isBlank(item) { return true }
    let words = (item["title"] ?? "").split(separator: " ")
    let isNumbered = words.count == 2 && Int(words[1]) != nil
    return words.first == "Item" && (words.count == 1 || isNumbered)
  }

  /// Whether an item has no title and no icon. Code gives it a title later, such as a folder's
  /// name.
  private static func isBlank(_ item: XMLElement) -> Bool {
    let title = item.text(for: "title") ?? ""
    return item.name == "menuItem" && item["isSeparatorItem"] != "YES" && title.isEmpty
      && icon(of: item) == nil
  }

  private func item(of element: XMLElement, logic: Logic) -> AppKitRules.Item {
    var item = AppKitRules.Item(row: row(of: element, logic: logic))
    item.isAlternate = element["alternate"] == "YES"
    item.whenEnabled = Formula(
      element["enabled"] != "NO" && !element.options("attributes").contains("disabled"))

    if let key = element.text(for: "keyEquivalent"), !key.isEmpty { item.key = .character(key) }
    if element.children.contains(where: { $0["key"] == "keyEquivalentModifierMask" }) {
      let names = element.options("keyEquivalentModifierMask")
      item.mask = Set(names.compactMap(Keystroke.Modifier.init))
    }

    // Code that can reach an item might give it an action, so `whenHasAction` then stays unknown.
    let hasOutlet = outlets.contains(element["id"] ?? "")
    let isReachable = hasOutlet || element["tag"] != nil || element["identifier"] != nil
    if element.children.contains(where: { $0.name == "connections" }) {
      item.whenHasAction = .always
    } else if !isReachable {
      item.whenHasAction = .never
    }
    return item
  }

  private func row(of element: XMLElement, logic: Logic) -> Row {
    let kind: Entry.Kind = element["isSeparatorItem"] == "YES" ? .divider : .item
    var row = Row(kind: kind, place: place(of: element), when: .always)
    row.label.titles = title(of: element).map { [Guarded($0, when: .always)] } ?? []
    row.label.icons =
      Self.icon(of: element).map { [Guarded(Artwork(icon: $0), when: .always)] } ?? []
    row.whenOn = Formula(element["state"] == "on")
    row.whenMixed = Formula(element["state"] == "mixed")

    let options = element.options("attributes") + element.options("options")
    row.whenDestructive = Formula(options.contains("destructive"))

    // UIKit nests a menu directly, and AppKit nests it in an item.
    let childMenu = element.children.first { $0.name == "menu" }
    if let menu = element.name == "menu" ? element : childMenu {
      row.kind = options.contains("displayInline") ? .section : .submenu
      row.children = rows(of: Self.items(of: menu), in: menu, logic: logic)
    }
    return row
  }

  /// An item's title, as a key. Xcode translates an interface file with a table of the same name,
  /// whose keys have the form `ID.title`.
  private func title(of element: XMLElement) -> Title? {
    if Self.isBlank(element) { return Title(sample: "title") }
    guard let text = element.text(for: "title"), !text.isEmpty else { return nil }
    var key = Title.Key((element["id"] ?? "") + ".title", table: Paths.stem(of: path))
    key.defaultValue = text
    key.basis = .builtIn
    key.home = .unknown
    return Title(key: key)
  }

  private static func icon(of element: XMLElement) -> Entry.Icon? {
    let child = element.children.first { $0.name == "imageReference" && $0["key"] == "image" }
    let reference = child ?? element
    guard let name = reference["image"] ?? reference["secondaryImage"] else { return nil }
    return reference["catalog"] == "system" ? .symbol(name) : .asset(name)
  }

  private func place(of element: XMLElement) -> SourcePlace {
    SourcePlace(path: path, line: element.line)
  }
}

extension XMLElement {
  /// The value of an attribute. Interface Builder writes a value with a control character as a
  /// child element instead.
  fileprivate func text(for key: String) -> String? {
    self[key] ?? children.first { $0.name == "string" && $0["key"] == key }?.string
  }
}
