import PlatterAppMenus

/// Applies the rules that AppKit follows before it shows a menu's items: it enables or dims them,
/// swaps alternates in, and groups rows under their headers. The items can come from code or from
/// Interface Builder. A `Formula` is a condition on the running app's state.
struct AppKitRules {
  struct Item {
    var row: Row
    var key: Keystroke.Key?
    var mask: Set<Keystroke.Modifier> = [.command]
    var isAlternate = false
    /// The value that the app has given to `isEnabled`.
    var whenEnabled = Formula.always
    /// The condition under which it has an action, or nil if that is not known.
    var whenHasAction: Formula?

    /// The shortcut's modifier keys. A capital letter as the key implies Shift.
    var modifiers: Set<Keystroke.Modifier> {
      guard case .character(let text)? = key, text != text.lowercased() else { return mask }
      return mask.union([.shift])
    }
  }

  /// Who decides whether an item is enabled.
  enum Enabling {
    /// AppKit does, as by default: an item without an action is dimmed, and `isEnabled` is ignored.
    case automatic
    /// The app does, as `autoenablesItems` is off.
    case manual
    /// The menu is made elsewhere, so it is not known which of the two applies.
    case unknown
  }

  let logic: Logic

  func rows(of items: [Item], enabling: Enabling) -> [Row] {
    // If no item has an action, the menu must be a pop-up button's. The button gives the items its
    // own action, so they are not dimmed.
    let usesActions = items.contains { item in
      guard item.row.kind == .item, let whenHasAction = item.whenHasAction else { return false }
      return whenHasAction != .never
    }

    var rows: [Row] = []
    var primary: Int?
    for (index, item) in items.enumerated() {
      var row = item.row
      row.shortcut = item.key.map { Keystroke($0, modifiers: item.modifiers) }
      row.whenDisabled = whenDisabled(item, enabling: usesActions ? enabling : .manual)

      // An alternate item replaces the ordinary item before it, while the user holds the modifier
      // keys in which the two differ.
      if item.isAlternate, let primary {
        let keys = item.modifiers.symmetricDifference(items[primary].modifiers)
        row.when = logic.and(row.when, whenHeld(keys))
        rows[primary].when = logic.and(rows[primary].when, not: row.when)
      } else {
        primary = index
      }
      rows.append(row)
    }
    return gatheredUnderHeaders(rows)
  }

  /// The condition that exactly these keys are held down. It rules out every other set of keys.
  func whenHeld(_ keys: Set<Keystroke.Modifier>) -> Formula {
    let names = Keystroke.Modifier.allCases.filter(keys.contains).map(\.rawValue.withCapital)
    let words = names.isEmpty ? "Modifier" : names.joined()
    let whenHeld = logic.fact("modifier keys", is: words)
    logic.name(whenHeld, "is\(words)KeyDown", rank: 0)
    return whenHeld
  }

  private func whenDisabled(_ item: Item, enabling: Enabling) -> Formula {
    let whenSwitchedOff = logic.not(item.whenEnabled)
    guard item.row.kind == .item, let whenHasAction = item.whenHasAction else {
      return whenSwitchedOff
    }
    switch enabling {
    case .automatic: return logic.not(whenHasAction)
    case .manual: return whenSwitchedOff
    case .unknown: return logic.or(whenSwitchedOff, logic.not(whenHasAction))
    }
  }

  /// A section's header takes the rows that follow it, up to the next divider or header.
  private func gatheredUnderHeaders(_ rows: [Row]) -> [Row] {
    var result: [Row] = []
    for row in rows {
      let isChoosable = row.kind == .item || row.kind == .submenu
      if let last = result.last, last.kind == .section, isChoosable,
        logic.implies(row.when, last.when)
      {
        result[result.count - 1].children.append(row)
      } else {
        result.append(row)
      }
    }
    return result
  }
}
