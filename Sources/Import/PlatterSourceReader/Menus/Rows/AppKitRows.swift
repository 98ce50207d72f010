import PlatterAppMenus

/// Converts an `NSMenu` that the app builds in code to the rows that AppKit would show. The menu
/// and its items are the interpreter's `Object`s, whose fields may depend on conditions.
struct AppKitRows: RowReading {
  let reader: RowReader

  func rows(of menu: Object) -> [Row] {
    reader.deeper(at: menu.span) {
      var isFirst = true
      let items = reader.flatMap(properties.field("items", of: menu)) { written in
        defer { isFirst = false }
        let value = types.resolved(written, inAnyOf: ["NSMenuItem"])
        if isFirst, let item = value.object, Self.isPullDownLabel(item) {
          reader.noteRead(item)
          return [AppKitRules.Item]()
        }
        return self.items(for: value, in: menu)
      }
      return AppKitRules(logic: logic).rows(of: items, enabling: enabling(of: menu))
    }
  }

  /// Whether a menu's first item is only there for a pull-down button. Such a button shows the
  /// first item as its own label and leaves it out of the menu, so apps often add a blank one.
  private static func isPullDownLabel(_ item: Object) -> Bool {
    let hasTitle = item.fields["title"].map { $0.string != "" } ?? false
    let otherContent = ["attributedTitle", "view", "submenu", "isSeparatorItem"]
    return !hasTitle && otherContent.allSatisfy { item.fields[$0] == nil }
  }

  private func enabling(of menu: Object) -> AppKitRules.Enabling {
    guard let flag = menu.fields["autoenablesItems"] else {
      // Other code can reach a shared menu, and may have set the flag.
      return menu.isShared ? .unknown : .automatic
    }
    return truths.truth(of: flag) == .always ? .automatic : .manual
  }

  private func items(for value: Value, in menu: Object) -> [AppKitRules.Item] {
    guard let object = value.object, object.frameworkType == "NSMenuItem" else {
      return [AppKitRules.Item(row: reader.unread(value, near: menu.span))]
    }
    reader.noteRead(object)

    var row = row(of: object)
    if menu.role == .mainMenu, row.label.isBlank, let submenu = object.fields["submenu"]?.object {
      row.label.titles = reader.titlesInBar(ofSubmenu: submenu)
    }
    if row.kind == .item, row.label.titles.isEmpty, object.fields["view"] != nil {
      let unread = reader.unread(at: object.span, because: "it shows a view of the app's own")
      return [AppKitRules.Item(row: unread)]
    }

    var item = AppKitRules.Item(row: fillingBlankTitle(of: row, madeAt: object.span))
    item.key = keystrokes.key(of: properties.field("keyEquivalent", of: object))
    item.mask = keystrokes.modifiers(in: properties.field("keyEquivalentModifierMask", of: object))
    item.isAlternate = logic.implies(live, flag("isAlternate", of: object))
    item.whenEnabled = flag("isEnabled", of: object)
    // An item that other code can reach may be given its action there.
    if let action = object.fields["action"], !object.isShared {
      item.whenHasAction = branches.whenever(action) { Formula(!$0.isNothing) }
    }
    return withSubmenus(item, properties.field("submenu", of: object), near: object.span)
  }

  private func row(of item: Object) -> Row {
    var row = labeledRow(.item, of: item)
    row.when = logic.and(row.when, not: flag("isHidden", of: item))
    // A search field puts a row for each recent search in the place of the item with this tag.
    if item.fields["tag"]?.caseName == "recentsMenuItemTag" {
      row.label.titles = [Guarded(Title(sample: "recentSearch"), when: .always)]
    }
    if flag("isSeparatorItem", of: item) == .always { row.kind = .divider }
    if flag("isSectionHeader", of: item) == .always { row.kind = .section }
    return row
  }

  private func flag(_ name: String, of item: Object) -> Formula {
    truths.truth(of: properties.field(name, of: item))
  }

  /// One copy of the item for each value that its `submenu` can have, including nil.
  private func withSubmenus(_ item: AppKitRules.Item, _ submenus: Value, near span: Span)
    -> [AppKitRules.Item]
  {
    submenus.alternatives.map { submenu in
      var variant = item
      variant.row.when = logic.and(item.row.when, submenu.when)
      guard !submenu.value.isNothing else { return variant }

      variant.row.kind = .submenu
      variant.row.children =
        branches.given(submenu.when) { rows(ofSubmenu: submenu.value, near: span) } ?? []
      return variant
    }
  }

  private func rows(ofSubmenu value: Value, near span: Span) -> [Row] {
    // The submenu may have been made elsewhere, such as in a xib, and only filled by this code.
    let madeElsewhere = value.unknown.flatMap { memory.menusMadeElsewhere[$0.menuKey] }
    guard let menu = value.object ?? madeElsewhere else {
      return [reader.unread(value, near: span)]
    }
    reader.noteNested(menu)
    return rows(of: menu)
  }
}
