/// Interprets the methods and properties of the menus and rows of UIKit and AppKit, such as
/// `addItem`. Any other method is reported as a problem of the menu, unless it is known to be
/// harmless.
struct MenuMethods: EvaluatorPart {
  let evaluator: Evaluator

  /// The outside types that the menu classes inherit from or conform to, and that apps extend.
  private static let ancestors = [
    "NSObject", "NSObjectProtocol", "NSAccessibilityProtocol", "NSAccessibilityElementProtocol",
    "NSUserInterfaceItemIdentification", "NSValidatedUserInterfaceItem", "UIMenuElement",
    "UIMenuLeaf", "UIAccessibilityIdentification",
  ]
  /// Methods with these prefixes show a menu, ask about it or attach behaviour to it.
  private static let harmlessPrefixes = [
    "popUp", "update", "cancel", "perform", "index", "item", "accessibility", "setAccessibility",
    "addObserver", "removeObserver", "observe", "publisher", "is", "responds", "size", "value",
  ]
  /// Libraries add methods of these names to every object, to set it up in a closure.
  private static let configurators: Set = ["then", "with", "apply", "also", "configure"]

  /// Uses a member of a menu or a row that the code has made. Returns nil for `map` and `flatMap`,
  /// which belong to the optional around it.
  func member(_ access: Access, of object: Object) -> Value? {
    if let value = knownMember(access, of: object) { return value }
    let base = Value.object(object)
    if let value = appMembers.member(access, of: base, addedToAnyOf: Self.ancestors) {
      return value
    }

    guard access.isCall else {
      // One object stands for both a pop-up button and its menu.
      if access.name == "menu", object.frameworkType == "NSMenu" { return base }
      return properties.field(access.name, of: object)
    }
    if access.name == "map" || access.name == "flatMap" { return nil }
    if let function = object.fields[access.name] { return calls.apply(function, access) }
    if Self.configurators.contains(access.name), let closure = access.firstValue?.closure {
      _ = calls.call(closure, with: [base])
      return base
    }
    return unknownMethod(access, of: object)
  }

  /// Uses a member of a menu that was made elsewhere, such as in a xib, and is only added to here.
  /// Only the fields that the code has set are known.
  func member(_ access: Access, ofMenuMadeElsewhere menu: Object) -> Value? {
    guard access.isCall else { return menu.fields[access.name] }
    if let value = appMembers.member(access, of: .object(menu), type: menu.type) { return value }
    return Self.mayAddRows(access.name) ? unknownMethod(access, of: menu) : nil
  }

  /// Interprets one of the frameworks' own members that read or change rows. Returns nil for any
  /// other member.
  func knownMember(_ access: Access, of menu: Object) -> Value? {
    guard let arguments = access.arguments else {
      switch access.name {
      case "items": return properties.field("items", of: menu)
      case "numberOfItems":
        return members.member(Access("count"), of: properties.field("items", of: menu))
      default: return nil
      }
    }

    // A case that matches a label has a first argument, so it may use `arguments[0]`.
    switch (access.name, arguments.first?.label) {
    case ("addItem", nil), ("insertItem", nil), ("addItem", "withTitle"),
      ("insertItem", "withTitle"):
      // A call that passes a plain string, as in `addItem("Copy")`, is not AppKit's method.
      guard arguments.unlabeled?.title == nil else { return nil }
      return insertItem(arguments, into: menu)
    case ("addItems", "withTitles"): addItems(titled: arguments[0].value, to: menu)
    case ("removeAllItems", nil):
      changeRows(of: menu, by: "removeAll", [])
      menu.mayHaveOtherRows = false
    case ("removeItem", _): changeRows(of: menu, by: "remove", arguments)
    case ("setSubmenu", nil): setSubmenu(arguments)
    case ("item", "at"):
      return lists.subscripted(properties.field("items", of: menu), by: arguments)
    case ("item", "withTag"): return item(of: menu, whose: "tag", is: arguments[0].value)
    case ("item", "withTitle"): return item(of: menu, whose: "title", is: arguments[0].value)
    case ("replacingChildren", nil): return replacingChildren(of: menu, with: access.firstValue)
    case ("copy", nil): return .object(menu)
    default: return nil
    }
    return .nothing
  }

  /// Adds a row that stands for what could not be read.
  func addUnreadRow(to menu: Object, because reason: String) {
    changeRows(of: menu, by: "append", [Argument(value: make.failure(reason))])
  }

  private static func mayAddRows(_ name: String) -> Bool {
    (name.hasPrefix("add") || name.hasPrefix("insert")) && name != "addObserver"
  }

  private func unknownMethod(_ access: Access, of object: Object) -> Value {
    if Self.harmlessPrefixes.contains(where: access.name.hasPrefix) {
      return make.runtimeValue(access.name)
    }

    let reason = "Platter does not know what '\(access.name)' does"
    if object.frameworkType == "NSMenu", Self.mayAddRows(access.name) {
      addUnreadRow(to: object, because: reason)
      return .nothing
    }
    // The method is assumed to return its object, as those that configure a menu in a chain do.
    menuObjects.noteUnreadChange(to: object, reason)
    return .object(object)
  }

  // MARK: Rows

  /// Changes the rows as an array's method would.
  private func changeRows(of menu: Object, by method: String, _ arguments: [Argument]) {
    let rows = lists.parts(of: properties.field("items", of: menu))
    var access = Access(method, arguments)
    // `ListMethods` interprets a removal only if its result is not used.
    access.isStatement = true
    assignments.set("items", of: menu, to: listMethods.mutated(rows, by: access) ?? .list(rows))
  }

  private func insertItem(_ arguments: [Argument], into menu: Object) -> Value {
    let given = arguments.unlabeled ?? .object(menuObjects.makeObject("NSMenuItem", arguments))
    let item = types.coerce(given, to: cursor.typeUse(named: "NSMenuItem"))
    let position = arguments.filter { $0.label == "at" }
    changeRows(of: menu, by: "insert", [Argument(value: item)] + position)
    return item
  }

  private func addItems(titled titles: Value, to menu: Object) {
    let items = lists.elements(of: titles).map { title in
      let item = menuObjects.makeObject(
        "NSMenuItem", [Argument(label: "title", value: title.value)])
      return make.element(.object(item), replacing: title)
    }
    changeRows(of: menu, by: "append", [Argument(label: "contentsOf", value: .list(items))])
  }

  private func setSubmenu(_ arguments: [Argument]) {
    branches.each(arguments["for"] ?? .nothing) { item in
      if let item = item.object {
        assignments.set("submenu", of: item, to: arguments.unlabeled ?? .nothing)
      }
      return .nothing
    }
  }

  private func item(of menu: Object, whose field: String, is wanted: Value) -> Value {
    let items = lists.parts(of: properties.field("items", of: menu)).compactMap(\.value.object)
    let match = items.first { item in
      wanted.identity != nil && properties.field(field, of: item).identity == wanted.identity
    }
    return match.map(Value.object) ?? make.runtimeValue("item")
  }

  private func replacingChildren(of menu: Object, with children: Value?) -> Value {
    let copy = make.object(menu.type, frameworkType: menu.frameworkType)
    copy.fields = menu.fields
    copy.fields["children"] = children
    // The copy accounts for both the original's call and this one, and replaces the original in the
    // log.
    copy.attribute(to: menu.span)
    copy.attribute(to: cursor.here)

    log.menus.removeAll { $0.object === menu }
    menuObjects.noteMenu(copy)
    return .object(copy)
  }
}
