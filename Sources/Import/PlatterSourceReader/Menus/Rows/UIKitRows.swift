import PlatterAppMenus

/// Converts a `UIMenu` and its elements to the rows that UIKit would show. They are the
/// interpreter's `Object`s, whose fields may depend on conditions. A scene is the description of
/// the mockup that `platter import` writes.
struct UIKitRows: RowReading {
  let reader: RowReader

  /// The rows of a menu. If the menu asks for rows of any size but large, they are wrapped in a
  /// section that has that size.
  func rows(of menu: Object) -> [Row] {
    if menu.fields["hasStandardActions"] != nil { reader.hasStandardActions = true }
    let rows = reader.deeper(at: menu.span) {
      self.rows(in: properties.field("children", of: menu), near: menu.span)
    }
    guard size(of: menu) != .large else { return rows }

    var section = reader.row(.section, at: menu.span)
    section.size = size(of: menu)
    section.children = rows
    return [section]
  }

  private func rows(in children: Value, near span: Span) -> [Row] {
    reader.flatMap(children) { written in
      // An element may still be written as `.init(…)`, or as a static member of the app's.
      let value = types.resolved(written, inAnyOf: ["UIMenuElement", "UIAction", "UIMenu"])
      if written.implicit != nil, value.implicit == nil { return rows(in: value, near: span) }

      // In an edit menu, the rows that are passed in are the system's `suggestedActions`.
      if reader.isEditMenu, let suggested = value.unknown, suggested.isInput {
        noteStandardActions(at: suggested.span)
        return []
      }
      guard let element = value.object, element.isMenuObject else {
        return [reader.unread(value, near: span)]
      }

      switch element.frameworkType {
      case "UIDeferredMenuElement":
        reader.noteNested(element)
        return rows(of: element)
      case "UIMenu": return rows(ofNested: element)
      default: return [item(element)]
      }
    }
  }

  /// Notes that an edit menu includes the system's actions, such as Copy, which UIKit passes to the
  /// menu's delegate. A scene always puts those first, so any other order is reported.
  private func noteStandardActions(at span: Span) {
    if reader.rowCount > 0, !reader.hasStandardActions {
      reader.report(
        "the app puts rows of its own before the system's edit actions",
        hint: "the scene has the system's actions first", at: span)
    }
    reader.hasStandardActions = true
  }

  private func item(_ action: Object) -> Row {
    reader.noteRead(action)
    let attributes = properties.field("attributes", of: action)

    var item = fillingBlankTitle(of: labeledRow(.item, of: action), madeAt: action.span)
    item.when = logic.and(item.when, not: menuObjects.whenHas(option: "hidden", attributes))
    item.whenDestructive = menuObjects.whenHas(option: "destructive", attributes)
    item.whenDisabled = menuObjects.whenHas(option: "disabled", attributes)
    if let key = action.fields["input"].flatMap(keystrokes.key) {
      let flags = action.fields["modifierFlags"] ?? .nothing
      item.shortcut = Keystroke(key, modifiers: keystrokes.modifiers(in: flags))
    }
    return item
  }

  /// A menu inside another is a section if it is inline, and a submenu if not. If that depends on a
  /// condition, both rows are returned.
  private func rows(ofNested menu: Object) -> [Row] {
    reader.noteNested(menu)
    let options = properties.field("options", of: menu)

    // If the options are unknown, a menu with no title and no icon must be inline, because as a
    // submenu it would be a blank row.
    let isBare = options.unknown != nil && labeledRow(.section, of: menu).label.isBlank
    let whenInline = isBare ? .always : menuObjects.whenHas(option: "displayInline", options)

    let section = branches.given(whenInline) { row(.section, of: menu, options: options) }
    let submenu = branches.given(logic.not(whenInline)) {
      row(.submenu, of: menu, options: options)
    }
    return [section, submenu].compactMap { $0 }
  }

  private func row(_ kind: Entry.Kind, of menu: Object, options: Value) -> Row {
    var row = labeledRow(kind, of: menu)
    row.whenDestructive = menuObjects.whenHas(option: "destructive", options)
    row.children = rows(of: menu)

    // `rows(of:)` has wrapped small rows in a section. An inline menu is already a section, so it
    // takes over that wrapper's size and rows.
    if kind == .section, size(of: menu) != .large, let sized = row.children.first {
      row.size = sized.size
      row.children = sized.children
    }
    return row
  }

  private func size(of menu: Object) -> Entry.Size {
    let options = properties.field("options", of: menu)
    if menuObjects.whenHas(option: "displayAsPalette", options) == .always { return .palette }
    return menu.fields["preferredElementSize"]?.caseName.flatMap(Entry.Size.init) ?? .large
  }
}
