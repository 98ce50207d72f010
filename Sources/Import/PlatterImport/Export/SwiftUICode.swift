import PlatterScene

/// Exports the menu of a scene, which is the description of a mockup, as a SwiftUI view or as
/// commands for the menu bar.
struct SwiftUICode {
  let code: SwiftCode

  private static let styleWithIcon = ".labelStyle(.titleAndIcon)"

  private var scene: Scene { code.scene }

  func write() {
    code.line("import SwiftUI")
    code.line()
    if scene.effectivePresentation == .menuBar {
      writeType(named: "MenuCommands", conformingTo: "Commands", body: writeCommands)
    } else {
      writeType(named: "MenuView", conformingTo: "View", body: writeBody)
    }
  }

  private func writeType(named name: String, conformingTo kind: String, body: () -> Void) {
    code.block("struct \(name): \(kind) {") {
      for parameter in code.parameters { code.line("var " + parameter) }
      if !code.parameters.isEmpty { code.line() }
      code.block("var body: some \(kind) {", body)
    }
  }

  private func writeBody() {
    code.noteAccessories()
    if scene.effectivePresentation == .edit { code.noteLack(of: "an edit menu") }

    if scene.effectivePresentation == .pullDown {
      code.block(#"Menu("More", systemImage: "ellipsis.circle") {"#, writeContent)
      writeOrder()
    } else {
      code.line(#"Text("Content")"#)
      code.indented {
        code.block(".contextMenu {", writeContent)
        writeOrder()
      }
    }
  }

  private func writeOrder() {
    if scene.menu.order != .auto { code.line(".menuOrder(.\(scene.menu.order.rawValue))") }
  }

  /// SwiftUI shows no title above a menu's rows, so a titled menu is wrapped in a section whose
  /// header shows the title.
  private func writeContent() {
    guard let title = scene.menu.title else { return write(scene.menu.entries) }
    write(MenuSection(scene.menu.entries, title: title))
  }

  private func write(_ entries: [MenuEntry]) {
    for entry in entries {
      code.whenShown(entry) {
        switch entry {
        case .divider: code.line("Divider()")
        case .section(let section): write(section)
        case .item(let item): write(item)
        }
      }
    }
  }

  private func write(_ section: MenuSection) {
    let view = section.size == .large ? "Section" : "ControlGroup"
    if let title = section.title, !SwiftCode.canBeKey(title) {
      let label = section.size == .large ? "header" : "label"
      code.block(view + " {", closing: "} \(label): {") { write(section.entries) }
      code.indented { code.line(Self.text(title)) }
      code.line("}")
    } else {
      let arguments = section.title.map { "(\(SwiftCode.quoted($0)))" } ?? ""
      code.block(view + arguments + " {") { write(section.entries) }
    }

    if section.size == .small { code.line(".controlGroupStyle(.compactMenu)") }
    if section.size == .palette { code.line(".controlGroupStyle(.palette)") }
  }

  // MARK: The menu bar

  private func writeCommands() {
    guard scene.menu.isWholeBar else {
      return writeCommands(scene.menu.entries, under: scene.menu.title)
    }

    for (index, entry) in scene.menu.entries.enumerated() {
      guard case .item(let menu) = entry, let entries = menu.children, !entries.isEmpty else {
        continue
      }
      // The first title of the bar is the app's name.
      code.whenShown(entry) { writeCommands(entries, under: index == 0 ? nil : menu.title) }
    }
  }

  /// Writes one menu of the menu bar. SwiftUI makes the standard menus, such as File, itself, so
  /// their entries go in a `CommandGroup`. A nil title means the menu that is named after the app.
  private func writeCommands(_ entries: [MenuEntry], under title: String?) {
    let head: String
    if let title, StandardMenu(title: title, locale: scene.locale) == nil {
      let name = SwiftCode.canBeKey(title) ? SwiftCode.quoted(title) : Self.text(title)
      head = "CommandMenu(\(name))"
    } else {
      let standard = title.flatMap { StandardMenu(title: $0, locale: scene.locale) } ?? .app
      head = "CommandGroup(after: .\(standard.placement))"
    }
    code.block(head + " {") { write(entries) }
  }

  // MARK: Items

  private enum Control: String {
    case button = "Button"
    case toggle = "Toggle"
    case menu = "Menu"

    init(for item: MenuItem) {
      if item.children != nil {
        self = .menu
      } else {
        self = item.state == .on ? .toggle : .button
      }
    }
  }

  private func write(_ item: MenuItem) {
    if item.isLoading { return code.noteLack(of: "a row that is still loading") }
    if item.isHidden { return code.line("// Hidden: \(SwiftCode.quoted(item.title))") }

    let control = Control(for: item)
    if item.state != .off, control != .toggle { code.noteLack(of: "this item's state") }
    if item.isDestructive, control != .button { code.noteLack(of: "drawing this item in red") }

    let icon = code.icon(of: item)
    // A submenu's items would inherit its `labelStyle`, so that modifier must go on an explicit
    // label.
    let stylesSubmenu = control == .menu && Self.labelStyle(of: item) != nil
    let hasPlainLabel = item.subtitle == nil && SwiftCode.canBeKey(item.title) && !stylesSubmenu
    let modifiers = modifiers(of: item, hasLabelIcon: hasPlainLabel && icon != nil)
    if hasPlainLabel {
      writeWithPlainLabel(item, as: control, icon: icon)
    } else {
      writeWithLabelViews(item, as: control, icon: icon)
    }

    // Modifiers line up with a closing brace, and are indented under a control of one line.
    let isOneLine = hasPlainLabel && control != .menu
    for modifier in modifiers {
      if isOneLine { code.indented { code.line(modifier) } } else { code.line(modifier) }
    }
  }

  /// Writes the short form, such as `Button("Copy", systemImage: "doc") {}`.
  private func writeWithPlainLabel(
    _ item: MenuItem, as control: Control, icon: SwiftCode.IconSource?
  ) {
    let label = [SwiftCode.quoted(item.title)] + (icon.map { [Self.argument(for: $0)] } ?? [])
    let head = Self.head(of: item, as: control, label: label)
    switch control {
    case .menu: code.block(head + " {") { write(item.children ?? []) }
    case .toggle: code.line(head)
    case .button: code.line(head + " {}")
    }
  }

  /// Writes the long form, whose label is a closure of `Text` and `Image` views.
  private func writeWithLabelViews(
    _ item: MenuItem, as control: Control, icon: SwiftCode.IconSource?
  ) {
    let head = Self.head(of: item, as: control, label: [])
    switch control {
    case .menu: code.block(head + " {", closing: "} label: {") { write(item.children ?? []) }
    case .toggle: code.line(head + " {")
    case .button: code.line(head + " {} label: {")
    }

    code.indented { writeLabelViews(of: item, icon: icon) }
    code.line("}")
  }

  private func writeLabelViews(of item: MenuItem, icon: SwiftCode.IconSource?) {
    let title = Self.text(item.title)
    let subtitle = item.subtitle.map(Self.text)
    let image = icon.map(Self.image)

    guard let image, let style = Self.labelStyle(of: item) else {
      for view in [title, subtitle, image].compactMap(\.self) { code.line(view) }
      return
    }
    code.line("Label { \(title) } icon: { \(image) }")
    code.indented { code.line(style) }
    if let subtitle { code.line(subtitle) }
  }

  /// The control's name and its arguments.
  private static func head(of item: MenuItem, as control: Control, label: [String]) -> String {
    var arguments = label
    if control == .toggle { arguments.append("isOn: .constant(true)") }
    if control == .button, item.isDestructive { arguments.append("role: .destructive") }

    guard !arguments.isEmpty else { return control.rawValue }
    return control.rawValue + "(" + arguments.joined(separator: ", ") + ")"
  }

  private func modifiers(of item: MenuItem, hasLabelIcon: Bool) -> [String] {
    var modifiers: [String] = []
    // Before macOS 26, a menu leaves out the icon of a label unless it is asked for.
    let usualStyle = scene.style == .macos15 ? Self.styleWithIcon : nil
    if hasLabelIcon, let style = Self.labelStyle(of: item) ?? usualStyle { modifiers.append(style) }
    if let color = code.iconColor(of: item, type: "Color") { modifiers.append(".tint(\(color))") }
    if item.children == nil, let shortcut = item.shortcut {
      modifiers.append(Self.modifier(for: shortcut))
    }
    if item.isDisabled { modifiers.append(".disabled(true)") }
    return modifiers
  }

  /// The modifier that shows or hides the item's icon. Nil if that is left to the system.
  private static func labelStyle(of item: MenuItem) -> String? {
    switch item.iconVisibility {
    case .automatic: nil
    case .visible: styleWithIcon
    case .hidden: ".labelStyle(.titleOnly)"
    }
  }

  private static func image(_ icon: SwiftCode.IconSource) -> String {
    switch icon {
    case .symbol(let name): "Image(systemName: \(SwiftCode.quoted(name)))"
    case .asset(let name): "Image(\(SwiftCode.quoted(name)))"
    }
  }

  private static func text(_ text: String) -> String {
    let label = SwiftCode.canBeKey(text) ? "" : "verbatim: "
    return "Text(\(label)\(SwiftCode.quoted(text)))"
  }

  private static func argument(for icon: SwiftCode.IconSource) -> String {
    switch icon {
    case .symbol(let name): "systemImage: " + SwiftCode.quoted(name)
    case .asset(let name): "image: ImageResource(name: \(SwiftCode.quoted(name)), bundle: .main)"
    }
  }

  private static func modifier(for shortcut: Shortcut) -> String {
    let key = shortcut.namedKey?.swiftUIName.map { "." + $0 } ?? shortcut.characterLiteral
    let modifiers = shortcut.modifiers == [.command] ? "" : ", modifiers: " + shortcut.modifierSet()
    return ".keyboardShortcut(\(key)\(modifiers))"
  }
}

extension StandardMenu {
  /// A placement of `CommandGroup` that lies in this menu.
  fileprivate var placement: String {
    switch self {
    case .app: "appInfo"
    case .file: "newItem"
    case .edit: "pasteboard"
    case .format: "textFormatting"
    case .view: "sidebar"
    case .window: "windowArrangement"
    case .help: "help"
    }
  }
}
