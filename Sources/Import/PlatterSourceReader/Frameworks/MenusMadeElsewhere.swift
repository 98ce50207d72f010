/// Tracks the rows that an app's code adds to an `NSMenu` that was made elsewhere, such as an
/// outlet or the parameter of `menuNeedsUpdate`.
///
/// The interpreter first sees such a menu as an `Unknown`, which can hold no rows. At the first
/// change the menu starts to be tracked, which means that an `Object` stands for it from then on.
struct MenusMadeElsewhere: EvaluatorPart {
  let evaluator: Evaluator

  private static let addingMethods: Set = ["addItem", "insertItem", "addItems"]

  func isMenu(_ unknown: Unknown) -> Bool {
    if memory.menusMadeElsewhere[unknown.menuKey] != nil { return true }
    guard settings.platform == .macos, let type = unknown.type else { return false }
    return symbols.isSubtype(types.resolve(type), of: "NSMenu")
  }

  /// The object for an unknown whose member is used, if the unknown is a menu. A call that adds or
  /// removes rows starts to track it.
  func menu(for unknown: Unknown, _ access: Access) -> Object? {
    if let menu = memory.menusMadeElsewhere[unknown.menuKey] { return menu }
    // `NSComboBox` has a `removeAllItems` too, but it is not a menu.
    if access.name == "removeAllItems", unknown.type?.name.name != "NSComboBox" {
      return startTracking(unknown)
    }
    guard Self.addingMethods.contains(access.name), let first = access.arguments?.first else {
      return nil
    }
    let passesTitles = first.label?.hasPrefix("withTitle") ?? false
    let addsRow = menuObjects.isMenuPart(first.value) || passesTitles
    return addsRow || isMenu(unknown) ? startTracking(unknown) : nil
  }

  /// The object for an unknown whose property is set, if the unknown is a menu.
  func menu(for unknown: Unknown, setting name: String, to value: Value) -> Object? {
    // Only a menu or a pop-up button has this property.
    if name == "autoenablesItems" {
      return memory.menusMadeElsewhere[unknown.menuKey] ?? startTracking(unknown)
    }

    let isRows = settings.platform == .macos && menuObjects.isMenuPart(value)
    guard name == "items", isMenu(unknown) || isRows else { return nil }
    let menu = memory.menusMadeElsewhere[unknown.menuKey] ?? startTracking(unknown)
    // Assigning to `items` replaces any rows that were added elsewhere.
    menu.mayHaveOtherRows = false
    return menu
  }

  @discardableResult
  func startTracking(_ unknown: Unknown) -> Object {
    // The menu exists whether or not the current branch is taken, so its condition is `always`.
    let menu = Object(
      symbols.outside("NSMenu"), frameworkType: "NSMenu", at: cursor.spanInEntry,
      serial: make.serial(),
      when: .always)
    // A button that the code has just made, or `self` in an initializer, has no rows yet.
    let isNew = unknown.madeAs != nil || (unknown.isSelf && evaluator.entry.name == "init")
    menu.mayHaveOtherRows = !isNew
    menu.isShared = !isNew
    memory.menusMadeElsewhere[unknown.menuKey] = menu

    // The entry is the function being read. A menu that it was given is credited to it, even if a
    // helper is the first to add to that menu.
    let isOfEntry = cursor.isInEntry || unknown.isInput || unknown.isSelf
    let entryCall = isOfEntry ? nil : cursor.entryCall
    log.menus.append(RunLog.MenuSite(object: menu, entryCall: entryCall, isMadeElsewhere: true))
    return menu
  }
}
