import PlatterScene

/// Exports the menu of a scene, which is the description of a mockup, as a Swift function that
/// returns a `UIMenu`.
struct UIKitCode {
  /// The code to write before and after an expression. An element of an array literal is followed
  /// by a comma, for example, and an appended element is wrapped in `children.append(…)`.
  private struct Surround {
    var before = ""
    var after = ""
  }

  let code: SwiftCode

  private var scene: Scene { code.scene }

  func write() {
    code.line("import UIKit")
    code.line()
    code.line("@MainActor")
    if scene.effectivePresentation == .edit {
      writeEditMenu()
    } else {
      code.block("func makeMenu(\(code.parameters.joined(separator: ", "))) -> UIMenu {") {
        writeRootMenu(Surround(before: "return "))
      }
      if scene.menu.order != .auto { writeOrder() }
    }
  }

  private func writeRootMenu(_ surround: Surround) {
    code.noteAccessories()
    let title = scene.menu.title.map { ["title: " + SwiftCode.string($0)] } ?? []
    writeMenu(title, scene.menu.entries, surround)
  }

  /// The delegate of an edit menu is given the system's actions, and returns them with the app's.
  private func writeEditMenu() {
    let parameters = ["suggestedActions: [UIMenuElement]"] + code.parameters
    code.block("func editMenu(\(parameters.joined(separator: ", "))) -> UIMenu {") {
      writeRootMenu(Surround(before: "let menu = "))
      code.line("return menu.replacingChildren(suggestedActions + menu.children)")
    }
  }

  /// Writes a second function that sets the order of the rows. In UIKit the order is a property of
  /// the button or of the context menu's configuration, and not of the menu.
  private func writeOrder() {
    let order = "preferredMenuElementOrder = ." + scene.menu.order.rawValue
    let arguments = code.conditionIdentifiers.map { "\($0): \($0)" }.joined(separator: ", ")
    code.line()
    code.line("@MainActor")

    if scene.effectivePresentation == .pullDown {
      let parameters = (["to button: UIButton"] + code.parameters).joined(separator: ", ")
      code.block("func attachMenu(\(parameters)) {") {
        code.line("button.menu = makeMenu(\(arguments))")
        code.line("button.showsMenuAsPrimaryAction = true")
        code.line("button." + order)
      }
    } else {
      let parameters = code.parameters.joined(separator: ", ")
      code.block("func makeConfiguration(\(parameters)) -> UIContextMenuConfiguration {") {
        code.line(
          "let configuration = UIContextMenuConfiguration(actionProvider: { _ in makeMenu(\(arguments)) })"
        )
        code.line("configuration." + order)
        code.line("return configuration")
      }
    }
  }

  // MARK: Menus

  private func writeMenu(_ arguments: [String], _ entries: [MenuEntry], _ surround: Surround) {
    let children = Self.withoutDividers(entries)
    let head = surround.before + "UIMenu(" + arguments.map { $0 + ", " }.joined() + "children: "

    if children.allSatisfy(\.conditions.isEmpty) {
      return code.block(head + "[", closing: "])" + surround.after) {
        for child in children { write(child, Surround(after: ",")) }
      }
    }

    // An array literal cannot contain an `if`, so conditional rows are appended in a closure.
    code.block(head + "{", closing: "}())" + surround.after) {
      code.line("var children: [UIMenuElement] = []")
      for child in children {
        code.whenShown(child) { write(child, Surround(before: "children.append(", after: ")")) }
      }
      code.line("return children")
    }
  }

  /// UIKit has no dividers, so each run of entries between two dividers becomes an inline menu.
  private static func withoutDividers(_ entries: [MenuEntry]) -> [MenuEntry] {
    let runs = entries.split { entry in
      if case .divider = entry { true } else { false }
    }
    return runs.count == 1 ? Array(runs[0]) : runs.map { .section(MenuSection(Array($0))) }
  }

  private func write(_ entry: MenuEntry, _ surround: Surround) {
    switch entry {
    case .divider: break
    case .section(let section): write(section, surround)
    case .item(let item): write(item, surround)
    }
  }

  private func write(_ section: MenuSection, _ surround: Surround) {
    var arguments = section.title.map { ["title: " + SwiftCode.string($0)] } ?? []
    let options = ["displayInline"] + (section.size == .palette ? ["displayAsPalette"] : [])
    arguments.append("options: " + SwiftCode.optionSet(options))
    if section.size == .small || section.size == .medium {
      arguments.append("preferredElementSize: ." + section.size.rawValue)
    }
    writeMenu(arguments, section.entries, surround)
  }

  // MARK: Items

  private func write(_ item: MenuItem, _ surround: Surround) {
    if item.isLoading {
      let element = "UIDeferredMenuElement { completion in completion([]) }"
      return code.line(surround.before + element + surround.after)
    }
    guard item.iconVisibility != .automatic else { return writeElement(item, surround) }

    // The initializers take no image visibility, so the element is put in a variable and then
    // changed.
    let name = code.identifier(item.title, ending: "Element")
    code.block(surround.before + "{", closing: "}()" + surround.after) {
      writeElement(item, Surround(before: "let \(name) = "))
      code.setImageVisibility(of: item, named: name, system: "iOS")
      code.line("return " + name)
    }
  }

  private func writeElement(_ item: MenuItem, _ surround: Surround) {
    let label = labelArguments(of: item)
    guard let children = item.children else {
      return code.line(surround.before + Self.action(item, label: label) + surround.after)
    }
    if item.isDisabled || item.isHidden || item.state != .off {
      code.noteLack(of: "a submenu that is disabled, hidden or checked")
    }
    writeMenu(label + (item.isDestructive ? ["options: .destructive"] : []), children, surround)
  }

  private func labelArguments(of item: MenuItem) -> [String] {
    var arguments = ["title: " + SwiftCode.string(item.title)]
    if let subtitle = item.subtitle {
      let isKeyCommand = item.children == nil && item.shortcut != nil
      if isKeyCommand {
        code.line("// Set this command's subtitle to \(SwiftCode.quoted(subtitle)).")
      } else {
        arguments.append("subtitle: " + SwiftCode.string(subtitle))
      }
    }
    if let image = image(of: item) { arguments.append("image: " + image) }
    return arguments
  }

  private func image(of item: MenuItem) -> String? {
    let image: String
    switch code.icon(of: item) {
    case .symbol(let name): image = "UIImage(systemName: \(SwiftCode.quoted(name)))"
    case .asset(let name): image = "UIImage(named: \(SwiftCode.quoted(name)))"
    case nil: return nil
    }
    guard let color = code.iconColor(of: item, type: "UIColor") else { return image }
    return image + "?.withTintColor(\(color), renderingMode: .alwaysOriginal)"
  }

  private static func action(_ item: MenuItem, label: [String]) -> String {
    var arguments = label
    if let shortcut = item.shortcut {
      let constant = shortcut.namedKey?.uiKitName.map { "UIKeyCommand." + $0 }
      arguments += [
        "action: Selector((\"performMenuCommand:\"))",
        "input: " + (constant ?? shortcut.characterLiteral),
        "modifierFlags: " + shortcut.modifierSet(option: "alternate"),
      ]
    }

    var attributes: [String] = []
    if item.isDestructive { attributes.append("destructive") }
    if item.isDisabled { attributes.append("disabled") }
    if item.isHidden { attributes.append("hidden") }
    if !attributes.isEmpty { arguments.append("attributes: " + SwiftCode.optionSet(attributes)) }
    if item.state != .off { arguments.append("state: ." + item.state.rawValue) }

    let list = arguments.joined(separator: ", ")
    return item.shortcut == nil ? "UIAction(\(list)) { _ in }" : "UIKeyCommand(\(list))"
  }
}
