import PlatterCore
import PlatterScene

extension Form where Value == Menu {
  static let menu: Form = {
    let long = table.form {
      Menu()
    } finish: { menu, fields, _ in
      menu.position = fields.node.position
    }
    let short = Form(Form<[MenuEntry]>.entries.shape) { node, reader in
      long.read(node.wrapped(in: "items"), reader)
    }
    return either("a list of items or a mapping", list: short, mapping: long)
      .merging { base, top in
        let (base, top) = (
          base.elements == nil ? base : base.wrapped(in: "items"),
          top.elements == nil ? top : top.wrapped(in: "items")
        )
        return long.merge(base, top)
      }
      .named("menu")
  }()

  private static let table = Table<Menu>(
    "a menu",
    [
      Key("items", .entries, "With none, no platter is drawn.", aliases: ["children"]) {
        $0.entries = $1
      },
      Key("title", .menuText, "The header row.") { $0.title = $1 },
      Key(
        "alignment", .choice(Menu.Alignment.self, aliases: ["automatic": .auto]),
        "The edge of the preview that it is flush with. Default: `auto`.",
        aliases: ["preferredMenuAlignment"]
      ) { $0.alignment = $1 },
      Key("side", .choice(Menu.Side.self), "Of the source. Default: `auto`.") { $0.side = $1 },
      Key("origin", .point, "Pins the top left corner.") { $0.origin = $1 },
      Key("width", .extent, "Pins the width.") { $0.width = $1 },
      Key("maxHeight", .extent, "A taller menu scrolls.") { $0.maxHeight = $1 },
      Key(
        "order", .choice(Menu.Order.self, aliases: ["automatic": .auto]),
        "`priority` puts the first item nearest the source; `auto` does so for `pullDown`."
      ) { $0.order = $1 },
      Key("highlight", .reference, "The item under the finger or pointer.") { $0.highlight = $1 },
      Key("open", .reference, "The submenu that is open, with its ancestors.") { $0.open = $1 },
      Key("scroll", .length, "How far a long menu is scrolled.") { $0.scroll = $1 },
      Key("maxLines", .integer(Limits.titleLines), "Lines of a title before the ellipsis.") {
        $0.maxLines = $1
      },
      Key("page", .integer(1...Limits.items), "The page of an edit menu.") { $0.page = $1 },
      Key("expanded", .flag, "The vertical form of an edit menu, from `ios26` on.") {
        $0.isExpanded = $1
      },
    ])
}

extension Form where Value == Located<String> {
  /// An id or a title, which the layout looks for.
  static let reference = Form<String>.name.located
}

extension Form where Value == [MenuEntry] {
  fileprivate static let entries: Form = Form<MenuEntry>.recursive("menu entry") { .entry }.list()
}

extension Form where Value == MenuEntry {
  fileprivate static let entry: Form = Form(
    .either([Form<Phrase>.menuPhrase.shape, .names(["---"]), item.shape, section.shape])
  ) { node, reader in
    if let text = node.text, text.utf8.count >= 3, text.utf8.allSatisfy({ $0.scalar == "-" }) {
      return .divider
    }
    if node.pairs?.contains(where: { $0.name.utf8.count >= 7 && fold($0.name) == "section" })
      == true
    {
      return section.read(node, reader).map(MenuEntry.section)
    }
    reader.itemCount += 1
    guard reader.itemCount <= Limits.items else {
      guard reader.itemCount == Limits.items + 1 else { return nil }
      return reader.refuse("the menu is over the limit of \(Limits.items) items", at: node)
    }
    // Here `id` could as well be the item's id as Indonesian, so the languages go under `title`.
    let isTitle = node.standsForText && node["id"] == nil
    return (isTitle ? bareItem : item).read(node, reader).map(MenuEntry.item)
  }

  private static let bareItem = Form<MenuItem>(Form<Phrase>.menuPhrase.shape) { node, reader in
    guard node.elements == nil || !node.isPlain else {
      return reader.mismatch(
        node, expecting: "an item", hint: "a divider is ---, and a group is {section: […]}")
    }
    guard let title = Form<Phrase>.menuPhrase.read(node, reader) else { return nil }
    guard !title.written.isEmpty else { return reader.refuse("an item needs a title", at: node) }
    var item = MenuItem(title.shown)
    (item.writtenTitle, item.position) = (title.written, node.position)
    return item
  }

  private static let section = Table<MenuSection>(
    "a section",
    [
      Key("section", .entries, "Its items.", isRequired: true) { $0.entries = $1 },
      Key("title", .menuText, "Its header.") { $0.title = $1 },
      Key(
        "size", .choice(MenuSection.ElementSize.self),
        "Any but `large`, the default, sets the items side by side.",
        aliases: ["preferredElementSize"]
      ) { $0.size = $1 },
    ]
  ).form {
    MenuSection([])
  } finish: { section, fields, _ in
    section.position = fields.node.position
  }
  .named("section")

  private static let item = Table<MenuItem>(
    "an item", replacesText: true,
    [
      Key("title", .menuPhrase, "Needed unless it has an `icon` or is `loading`.") {
        ($0.title, $0.writtenTitle) = ($1.shown, $1.written)
      },
      Key("subtitle", .menuText, "A second, smaller line.") { $0.subtitle = $1 },
      Key("icon", .icon, "Beside the title.", aliases: ["systemImage", "image"]) { $0.icon = $1 },
      Key("selectedIcon", .icon, "Replaces `icon` while the state is not `off`.") {
        $0.selectedIcon = $1
      },
      Key("iconColor", .color, "Default: the title's colour.") { $0.iconColor = $1 },
      Key("id", .id(of: "item"), "Names it in place of its title.") { $0.id = $1 },
      Key("state", state, "A check mark or a dash. Default: `off`.") { $0.state = $1 },
      Key("destructive", .flag, "Drawn in red.") { $0.isDestructive = $1 },
      Key("disabled", .flag, "Drawn dimmed.") { $0.isDisabled = $1 },
      Key("hidden", .flag, "Left out.") { $0.isHidden = $1 },
      Key("loading", .flag, "A placeholder for items yet to come.") { $0.isLoading = $1 },
      Key("shortcut", shortcut, "Such as `cmd+shift+c` or `⇧⌘C`.") { $0.shortcut = $1 },
      Key("action", .name, "In an edit menu, it shows only if a responder can perform this.") {
        $0.action = $1
      },
      Key("items", .entries, "Makes it a submenu.", aliases: ["children"]) { $0.children = $1 },
    ]
  ).form {
    MenuItem("")
  } finish: { item, fields, reader in
    item.position = fields.node.position
    let hasTitle = fields["title"].map { $0.value.isEmpty || $0.value.text != "" } ?? false
    guard !hasTitle, !fields.has("icon"), !item.isLoading else { return }
    let hint =
      fields.has("items") ? "for a group without a row of its own, use 'section'" : fields.colonHint
    fields.lack("an item needs a title", hint: hint, reader)
  }.named("item")

  private static let shortcut = Form<String>.string("keys").reading(nulls: .absent).then {
    text, node, reader in reader.attempt(at: node) { try Shortcut(parsing: text) }
  }

  /// Tools that convert YAML turn `on` into `true`.
  private static let state: Form<MenuItem.State> = {
    var form = Form<MenuItem.State>.choice(
      MenuItem.State.self, aliases: ["true": .on, "yes": .on, "false": .off, "no": .off])
    form.shape = .either([form.shape, .unlisted(.boolean)])
    return form
  }()
}
