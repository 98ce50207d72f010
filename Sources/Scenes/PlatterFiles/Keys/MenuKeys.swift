import PlatterCore
import PlatterScene

// In the key paths below, a `$` before a property's name selects the value as it was written, with
// its place in the scene file. See `Written.swift`.

// MARK: The menu

extension Form where Value == Menu {
  /// A menu is written as a mapping (`longMenu`), or as just its list of items (`shortMenu`).
  static let menu: Form = either("a list of items or a mapping", list: shortMenu, mapping: longMenu)
    .merging { base, top in longMenu.merge(base.asLongMenu, top.asLongMenu) }
    .named("menu")

  private static let shortMenu = Form(Form<[MenuEntry]>.entries.shape) { node, reader in
    longMenu.read(node.wrapped(in: "items"), reader)
  }

  private static let longMenu: Form = Table<Menu>(
    "a menu", record: ValueShape.Record(shorthand: "items"), position: \.position,
    [
      Key("items", .entries, \.entries, "With none, no platter is drawn.", aliases: ["children"]),
      Key("title", .menuText, \.$title, "The header row, or its title in the menu bar."),
      Key(
        "alignment", .choice(Menu.Alignment.self, aliases: ["automatic": .auto]), \.alignment,
        "The edge of the preview that it is flush with. Default: `auto`.",
        aliases: ["preferredMenuAlignment"]),
      Key("side", .choice(Menu.Side.self), \.side, "Of the source. Default: `auto`."),
      Key("origin", .point, \.origin, "Pins the top left corner."),
      Key("width", .extent, \.width, "Pins the width."),
      Key("maxHeight", .extent, \.maxHeight, "A taller menu scrolls."),
      Key(
        "order", .choice(Menu.Order.self, aliases: ["automatic": .auto]), \.order,
        "`priority` puts the first item nearest the source; `auto` does so for `pullDown`."),
      Key(
        "controlSize", .choice(Menu.ControlSize.self), \.controlSize,
        "On a Mac, `small` gives the smaller menu of a small button. Default: `regular`."),
      Key("highlight", .reference, \.highlight, "The item under the finger or pointer."),
      Key("open", .reference, \.open, "The submenu that is open, with its ancestors."),
      Key("scroll", .length, \.scroll, "How far a long menu is scrolled."),
      Key(
        "maxLines", .integer(Limits.titleLines), \.maxLines, "Lines of a title before the ellipsis."
      ),
      Key("page", .integer(1...Limits.items), \.page, "The page of an edit menu."),
      Key("expanded", .flag, \.isExpanded, "The vertical form of an edit menu, from `ios26` on."),
    ]
  ).form { Menu() }
}

// MARK: Its entries

extension Form where Value == [MenuEntry] {
  fileprivate static let entries: Form = Form<MenuEntry>.recursive("menu entry") { .entry }.list()
}

extension Form where Value == MenuEntry {
  fileprivate static let entry: Form = Form(entryShape, read: readEntry)
    .resolving(resolveEntry)
    .writing { entry in
      switch entry {
      case .item(let item): Form<MenuItem>.item.write(item)
      case .section(let section): Form<MenuSection>.section.write(section)
      case .divider: .string(SyntaxNode.divider)
      }
    }

  private static let entryShape = ValueShape.either([
    Form<Phrase>.menuText.shape,
    .names([SyntaxNode.divider]),
    Form<MenuItem>.item.shape,
    Form<MenuSection>.section.shape,
  ])

  @Sendable private static func readEntry(_ node: SyntaxNode, _ reader: Reader) -> MenuEntry? {
    if node.isDivider { return .divider }
    if node.isSection { return Form<MenuSection>.section.read(node, reader).map(MenuEntry.section) }

    // `id` is also the tag for Indonesian. Here `id` is taken as the item's id, so a mapping that
    // has it is never a title in several languages.
    let isBareTitle = node.standsForText && node["id"] == nil
    let form: Form<MenuItem> = isBareTitle ? .bareTitle : .item
    return form.read(node, reader).map(MenuEntry.item)
  }

  @Sendable private static func resolveEntry(_ entry: MenuEntry, _ resolver: Resolver) -> MenuEntry?
  {
    switch entry {
    case .divider:
      return nil

    case .section(let section):
      return resolver.inRow(shownIf: section.conditions) {
        Form<MenuSection>.section.resolve(section, resolver).map(MenuEntry.section)
      }

    case .item(let item):
      // `admitItem` refuses the items beyond the menu's limit, so those are not resolved.
      guard resolver.admitItem(at: item.position) else { return nil }
      return resolver.inRow(shownIf: item.conditions) {
        Form<MenuItem>.item.resolve(item, resolver).map(MenuEntry.item)
      }
    }
  }
}

extension Form where Value == MenuSection {
  fileprivate static let section: Form = Table<MenuSection>(
    "a section", position: \.position,
    [
      Key("section", .entries, \.entries, "Its items.", isRequired: true),
      Key("title", .menuText, \.$title, "Its header."),
      Key(
        "size", .choice(MenuSection.ElementSize.self), \.size,
        "Any but `large`, the default, sets the items side by side.",
        aliases: ["preferredElementSize"]),
      Key("if", .conditions, \.conditions, "It shows only when these all hold."),
    ]
  ).form { MenuSection([]) }.named("section")
}

// MARK: Items

extension Form where Value == MenuItem {
  fileprivate static let item: Form = Table<MenuItem>(
    "an item", record: ValueShape.Record(shorthand: "title"), acceptsPlainText: true,
    position: \.position,
    [
      Key("title", .menuText, "Needed unless it has an `icon` or is `loading`.") { item in
        item.$title
      } set: { item, title in
        item.$title = title
        item.writtenTitle = title.wording.original
      },
      Key("subtitle", .menuText, \.$subtitle, "A second, smaller line."),
      Key("icon", .icon, \.icon, "Beside the title.", aliases: ["systemImage", "image"]),
      Key("selectedIcon", .icon, \.selectedIcon, "Replaces `icon` while the state is not `off`."),
      Key("iconColor", .color, \.iconColor, "Default: the title's colour."),
      Key(
        "roundIcon", .flag, \.hasRoundIcon, "Cuts an image to a circle, as for a person's photo."),
      Key(
        "iconVisibility", .choice(MenuItem.IconVisibility.self, aliases: ["auto": .automatic]),
        \.iconVisibility,
        "`visible` keeps an icon that [version 27 hides](icons.md#icons-that-version-27-hides). Default: `automatic`.",
        aliases: ["preferredImageVisibility"]),
      Key("id", .id(of: "item"), \.$id, "Names it in place of its title."),
      Key("state", state, \.state, "A check mark or a dash. Default: `off`."),
      Key("destructive", .flag, \.isDestructive, "Drawn in red."),
      Key("disabled", .flag, \.isDisabled, "Drawn dimmed."),
      Key("hidden", .flag, \.isHidden, "Left out."),
      Key("loading", .flag, \.isLoading, "A placeholder for items yet to come."),
      Key("shortcut", shortcut, \.shortcut, "Such as `cmd+shift+c` or `⇧⌘C`."),
      Key(
        "action", .name, \.action, "In an edit menu, it shows only if a responder can perform this."
      ),
      Key("if", .conditions, \.conditions, "It shows only when these all hold."),
      Key("items", .entries, \.children, "Makes it a submenu.", aliases: ["children"]),
    ]
  )
  .form { MenuItem("") }
  .checked(by: showsSomething)
  .named("item")

  /// An item that is written as its title alone.
  fileprivate static let bareTitle = Form(Form<Phrase>.menuText.shape) { node, reader in
    let isNestedList = node.elements != nil && node.isPlain
    if isNestedList {
      let hint = "a divider is ---, and a group is {section: […]}"
      return reader.mismatch(node, expecting: "an item", hint: hint)
    }
    return Form<Phrase>.menuText.read(node, reader).map { title in MenuItem(title) }
  }
  .checked(by: showsSomething)

  @Sendable private static func showsSomething(_ item: MenuItem) -> [Fault] {
    let hasTitle =
      switch item.$title.wording {
      case .plain(let text): !text.isEmpty
      case .key, .verbatim, .byLanguage: true
      }
    if hasTitle || item.icon != nil || item.isLoading { return [] }

    let isGroup = item.children != nil
    let hint = isGroup ? "for a group without a row of its own, use 'section'" : nil
    return [.missingKey("an item needs a title", hint: hint)]
  }

  private static let shortcut = Form<String>.string("keys")
    .reading(nulls: .absent)
    .then { text, node, reader in reader.attempt(at: node) { try Shortcut(parsing: text) } }
    .checked { shortcut in
      // A shortcut made in Swift was never parsed, so its spelling is parsed here to find faults.
      Fault.thrown { () throws(Failure) in _ = try Shortcut(parsing: shortcut.spelling) }
    }
    .spelled { $0.spelling }

  /// An item's state. `true` and `false` are accepted too, because tools that convert YAML write
  /// them in place of `on` and `off`.
  private static let state: Form<MenuItem.State> = {
    var form = Form<MenuItem.State>.choice(
      MenuItem.State.self, aliases: ["true": .on, "yes": .on, "false": .off, "no": .off])
    form.shape = .either([form.shape, .unlisted(.boolean)])
    return form
  }()
}

extension SyntaxNode {
  static let divider = "---"

  /// Whether the node is three dashes or more.
  var isDivider: Bool {
    guard let text, text.utf8.count >= Self.divider.utf8.count else { return false }
    return text.utf8.allSatisfy { $0 == UInt8(ascii: "-") }
  }

  fileprivate var isSection: Bool {
    let key = "section"
    // The length is tested first, as `fold` is slow and most keys are shorter than "section".
    return pairs?.contains { $0.name.utf8.count >= key.utf8.count && fold($0.name) == key } ?? false
  }

  /// Turns a bare list of items into `{items: […]}`. Any other node stays as it is.
  fileprivate var asLongMenu: SyntaxNode {
    elements == nil ? self : wrapped(in: "items")
  }
}
