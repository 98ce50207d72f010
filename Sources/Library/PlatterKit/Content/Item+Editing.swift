import PlatterFiles
import PlatterScene

// A `MenuScene.Item` is any entry of a menu: a true item, a section or a divider. On a section or a
// divider, setting a property that only an item has does nothing.
extension MenuScene.Item {
  /// Its text, after translation; nil for a divider and a section without a header.
  public var title: String? {
    if case .section(let section) = value { section.title } else { item?.title }
  }

  /// Its second, smaller line.
  public var subtitle: String? {
    get { item?.subtitle }
    set { item?.subtitle = newValue }
  }

  /// The name, emoji or path of its icon.
  public var icon: String? {
    get { item?.icon?.text }
    set { item?.icon = newValue.map { Icon($0) } }
  }

  /// The icon that it shows while its state is not off.
  public var selectedIcon: String? {
    get { item?.selectedIcon?.text }
    set { item?.selectedIcon = newValue.map { Icon($0) } }
  }

  /// The colour of its icon; nil to use the title's colour.
  public var iconColor: MenuScene.Color? {
    get { item?.iconColor.map(MenuScene.Color.init(value:)) }
    set { item?.iconColor = newValue?.value }
  }

  /// Whether its image is cut to a circle, as a person's photo is.
  public var hasRoundIcon: Bool {
    get { item?.hasRoundIcon ?? false }
    set { item?.hasRoundIcon = newValue }
  }

  /// Whether its icon shows.
  public var iconVisibility: IconVisibility {
    get { IconVisibility(value: item?.iconVisibility ?? .automatic) }
    set { item?.iconVisibility = newValue.value }
  }

  /// The name by which the scene refers to it, in place of its title.
  public var id: String? {
    get { item?.id }
    set { item?.id = newValue }
  }

  /// Its check mark or dash.
  public var state: State {
    get { State(value: item?.state ?? .off) }
    set { item?.state = newValue.value }
  }

  /// Whether it is drawn in red.
  public var isDestructive: Bool {
    get { item?.isDestructive ?? false }
    set { item?.isDestructive = newValue }
  }

  /// Whether it is dimmed, and does nothing.
  public var isDisabled: Bool {
    get { item?.isDisabled ?? false }
    set { item?.isDisabled = newValue }
  }

  /// Whether it is left out.
  public var isHidden: Bool {
    get { item?.isHidden ?? false }
    set { item?.isHidden = newValue }
  }

  /// Whether it is a placeholder for items that are yet to come.
  public var isLoading: Bool { item?.isLoading ?? false }

  /// Its keyboard shortcut, in the usual spelling, such as `shift+cmd+c`.
  public var shortcut: String? {
    get { item?.shortcut?.spelling }
    set { item?.shortcut = newValue.map(Shortcut.init(uncheckedText:)) }
  }

  /// The name of the action that it offers to each of the scene's responders in turn.
  public var action: String? {
    get { item?.action }
    set { item?.action = newValue }
  }

  /// The closure that runs when it is performed, in place of its named action.
  public var handler: (@MainActor @Sendable () -> Void)? {
    get { item?.handler }
    set { item?.handler = newValue }
  }

  /// The entries of a submenu or a section; nil for any other entry.
  public var items: [Self]? {
    switch value {
    case .item(let item): item.children?.map(Self.init(measuring:))
    case .section(let section): section.entries.map(Self.init(measuring:))
    case .divider: nil
    }
  }

  /// How a section's items are arranged; nil for any other entry.
  public var sectionSize: SectionSize? {
    if case .section(let section) = value { SectionSize(value: section.size) } else { nil }
  }

  /// Whether it is a divider.
  public var isDivider: Bool {
    if case .divider = value { true } else { false }
  }

  /// The underlying item, or nil for a section or a divider. Setting nil does nothing.
  private var item: MenuItem? {
    get {
      if case .item(let item) = value { item } else { nil }
    }
    set {
      if let newValue { self = Self(value: .item(newValue), depth: depth) }
    }
  }
}

extension Icon {
  /// The icon's name or emoji, or the path of its image for the light appearance.
  var text: String {
    switch kind {
    case .named(let text), .emoji(let text): text
    case .file(let paths): paths.light
    }
  }
}

extension MenuScene.Menu {
  /// The first item with this id, or else this title as written, in any section or submenu.
  ///
  /// Setting it replaces the item, and setting nil removes it. If no item has the name, setting
  /// does nothing.
  public subscript(name: String) -> MenuScene.Item? {
    get {
      guard let route = value.entries.route(toItemNamed: name) else { return nil }
      return MenuScene.Item(measuring: value.entries.entry(at: route))
    }
    set {
      guard let route = value.entries.route(toItemNamed: name) else { return }
      let entries = value.entries.replacingEntry(at: route, with: newValue?.value)
      items = entries.map(MenuScene.Item.init(measuring:))
    }
  }
}

// An entry is found by its route: its index in each list on the way down to it. An entry's
// `branches` are the entries directly inside it, if it is a section or a submenu.
extension [MenuEntry] {
  fileprivate func route(toItemNamed name: String) -> [Int]? {
    route { item in item.id == name } ?? route { item in item.writtenTitle == name }
  }

  private func route(toFirstItem matches: (MenuItem) -> Bool) -> [Int]? {
    for (index, entry) in enumerated() {
      if case .item(let item) = entry, matches(item) { return [index] }
      if let inner = entry.branches.route(toFirstItem: matches) { return [index] + inner }
    }
    return nil
  }

  fileprivate func entry(at route: [Int]) -> MenuEntry {
    route.dropFirst().reduce(self[route[0]]) { parent, index in parent.branches[index] }
  }

  /// A copy in which the entry at `route` is replaced. If `replacement` is nil, the entry is
  /// removed.
  fileprivate func replacingEntry(at route: [Int], with replacement: MenuEntry?) -> Self {
    let index = route[0]
    let inner = [Int](route.dropFirst())

    var entries = self
    if !inner.isEmpty {
      let branches = self[index].branches.replacingEntry(at: inner, with: replacement)
      entries[index] = self[index].holding(branches)
    } else if let replacement {
      entries[index] = replacement
    } else {
      entries.remove(at: index)
    }
    return entries
  }
}

extension MenuEntry {
  /// The same submenu or section, with other entries in it.
  fileprivate func holding(_ entries: [MenuEntry]) -> MenuEntry {
    switch self {
    case .item(var submenu):
      submenu.children = entries
      return .item(submenu)
    case .section(var section):
      section.entries = entries
      return .section(section)
    case .divider:
      return self
    }
  }
}
