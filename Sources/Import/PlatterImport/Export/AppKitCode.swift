import PlatterScene

/// Exports the menu of a scene, which is the description of a mockup, as a Swift function that
/// returns an `NSMenu`.
struct AppKitCode {
  let code: SwiftCode

  private var isInMenuBar: Bool { code.scene.effectivePresentation == .menuBar }

  func write() {
    code.line("import AppKit")
    code.line()
    code.line("@MainActor")
    code.block("func makeMenu(\(code.parameters.joined(separator: ", "))) -> NSMenu {") {
      code.noteAccessories()
      writeRootMenu()
      code.line("return menu")
    }
  }

  /// Only the menu bar shows an `NSMenu`'s title. Elsewhere, the whole menu is wrapped in a section
  /// whose header shows the title.
  private func writeRootMenu() {
    let menu = code.scene.menu
    if let title = menu.title, !isInMenuBar {
      writeMenu(named: "menu", [.section(MenuSection(menu.entries, title: title))])
    } else {
      writeMenu(named: "menu", title: menu.title, menu.entries)
    }
  }

  private func writeMenu(named name: String, title: String? = nil, _ entries: [MenuEntry]) {
    let arguments = title.map { "title: " + SwiftCode.string($0) } ?? ""
    code.line("let \(name) = NSMenu(\(arguments))")
    // Otherwise AppKit disables every item until it is given an action.
    code.line("\(name).autoenablesItems = false")
    write(entries, in: name)
  }

  private func write(_ entries: [MenuEntry], in menu: String) {
    let separator = "\(menu).addItem(.separator())"
    for (index, entry) in entries.enumerated() {
      code.whenShown(entry) {
        switch entry {
        case .divider: code.line(separator)
        case .item(let item): write(item, in: menu)
        case .section(let section):
          if section.size != .large { code.noteLack(of: "items side by side") }
          if index > 0 { code.line(separator) }
          if let title = section.title {
            code.line("\(menu).addItem(.sectionHeader(title: \(SwiftCode.string(title))))")
          }
          write(section.entries, in: menu)
          if index < entries.count - 1 { code.line(separator) }
        }
      }
    }
  }

  private func write(_ item: MenuItem, in menu: String) {
    if item.isLoading { return code.noteLack(of: "a row that is still loading") }
    if item.isDestructive { code.noteLack(of: "a destructive item") }

    var settings = settings(of: item)
    if let children = item.children {
      let submenu = code.identifier(item.title, ending: "Submenu")
      // The menu bar shows the title of a submenu, and not that of its item.
      writeMenu(named: submenu, title: isInMenuBar ? item.title : nil, children)
      settings.append("submenu = " + submenu)
    }

    let title = SwiftCode.string(item.title)
    let key = item.shortcut?.characterLiteral ?? SwiftCode.quoted("")
    let call = "\(menu).addItem(withTitle: \(title), action: nil, keyEquivalent: \(key))"
    guard !settings.isEmpty || item.iconVisibility != .automatic else { return code.line(call) }

    let name = code.identifier(item.title, ending: "Item")
    code.line("let \(name) = \(call)")
    for setting in settings { code.line(name + "." + setting) }
    code.setImageVisibility(of: item, named: name, system: "macOS")
  }

  /// The assignments that configure the item, such as `isEnabled = false`.
  private func settings(of item: MenuItem) -> [String] {
    var settings: [String] = []
    if let subtitle = item.subtitle { settings.append("subtitle = " + SwiftCode.string(subtitle)) }
    if let image = image(of: item) { settings.append("image = " + image) }
    if let shortcut = item.shortcut, shortcut.modifiers != [.command] {
      settings.append("keyEquivalentModifierMask = " + shortcut.modifierSet())
    }
    if item.state != .off { settings.append("state = ." + item.state.rawValue) }
    if item.isDisabled { settings.append("isEnabled = false") }
    if item.isHidden { settings.append("isHidden = true") }
    return settings
  }

  private func image(of item: MenuItem) -> String? {
    switch code.icon(of: item) {
    case .symbol(let name):
      let image =
        "NSImage(systemSymbolName: \(SwiftCode.quoted(name)), accessibilityDescription: nil)"
      guard let color = code.iconColor(of: item, type: "NSColor") else { return image }
      return image + "?.withSymbolConfiguration(.init(paletteColors: [\(color)]))"
    case .asset(let name):
      if item.iconColor != nil { code.noteLack(of: "tinting an image that is no symbol") }
      return "NSImage(named: \(SwiftCode.quoted(name)))"
    case nil: return nil
    }
  }
}
