import PlatterScene

/// Describes how a menu's rows differ between the base commit and the working tree, in one language
/// and style. Each sentence is a remark. An item may have several forms, such as enabled and
/// disabled, and each form is a row.
struct RowChanges {
  let old: NamedRows
  let new: NamedRows
  /// The working tree's rows in their order, each with its row in the base, and then the rows that
  /// are gone. A `row` in this type is an index into this list. For a row of the working tree, that
  /// is also its index in `new.rows`.
  let pairs: [Pairing.Pair]
  private(set) var remarks: [Remark] = []

  init(from old: NamedRows, to new: NamedRows) {
    self.old = old
    self.new = new
    pairs = Pairing(ofRows: old, with: new).pairs

    for (index, pair) in pairs.enumerated() {
      if let oldIndex = pair.old, let newIndex = pair.new {
        compareTitles(oldIndex, newIndex)
        compareLooks(old.rows[oldIndex].look, new.rows[newIndex].look, row: index)
        compareConditions(old.rows[oldIndex].conditions, new.rows[newIndex].conditions, row: index)
      } else {
        tellOfUnpaired(row: index)
      }
    }
    comparePlaces()
  }

  /// The rows that have at least one remark.
  var changedRows: Set<Int> { Set(remarks.compactMap(\.row)) }

  func name(ofRow index: Int) -> String {
    if let newIndex = pairs[index].new { return new.names[newIndex] }
    return pairs[index].old.map { old.names[$0] } ?? ""
  }

  /// Reports each new title that is in no string table, and so reads the same in every language.
  /// Lint cannot report this, because it checks only the titles that are keys of a table.
  var remarksOnTitlesInNoTable: [Remark] {
    remarks.compactMap { remark in
      guard remark.kind == .addition || remark.kind == .retitling, let row = remark.row else {
        return nil
      }

      // A title in ‹angle quotes› is a sample, which stands for text that is made at run time.
      let title = new.rows[row].title
      let needsTranslation = title.contains(where: \.isLetter) && !title.contains("‹")
      guard needsTranslation, !new.rows[row].isInTable else { return nil }
      return .untranslated(row: row, name: remark.rowName)
    }
  }

  /// The index in `pairs` of a row of the base.
  func row(ofOld index: Int) -> Int? { pairs.firstIndex { $0.old == index } }

  // MARK: One row

  private mutating func tell(_ sentence: Sentence, of row: Int, as kind: Remark.Kind = .change) {
    remarks.append(Remark(kind: kind, sentence: sentence, row: row, rowName: name(ofRow: row)))
  }

  /// Remarks on a row that only one side has.
  private mutating func tellOfUnpaired(row: Int) {
    let name = name(ofRow: row)
    let isNew = pairs[row].new != nil
    let side = isNew ? new : old
    let otherSide = isNew ? old : new
    guard let index = pairs[row].new ?? pairs[row].old else { return }

    let owner = side.ownerName(of: index)
    let otherForms = otherSide.forms(of: name, under: owner)
    let subject: Sentence =
      owner.map { "\(quoting: name) under \(quoting: $0)" } ?? "\(quoting: name)"

    if otherForms.isEmpty {
      let verb = isNew ? "is new" : "is gone"
      let kind: Remark.Kind = isNew ? .addition : .change
      return tell("\(subject) \(words: verb)", of: row, as: kind)
    }

    // The item is on both sides, and only one of its forms has come or gone.
    let look = side.rows[index].look
    let differences = otherForms.map(look.differences(from:))
    let fewestDifferences = differences.min { $0.count < $1.count }
    guard let difference = fewestDifferences?.first else {
      return tell("\(subject) shows in \(words: isNew ? "more" : "fewer") cases", of: row)
    }

    let ability = isNew ? "can now" : "can no longer"
    tell("\(subject) \(words: ability) \(words: difference)", of: row)
  }

  private mutating func compareTitles(_ oldIndex: Int, _ row: Int) {
    let oldName = old.names[oldIndex]
    let name = new.names[row]
    if oldName != name {
      tell("\(quoting: oldName) is now \(quoting: name)", of: row, as: .retitling)
    }

    let before = old.rows[oldIndex]
    let after = new.rows[row]
    guard before.title != after.title else { return }

    // A row's name is its title in the menu's first language, so the remark above covers that
    // language. If the row's localization key has changed too, the remark also covers the other
    // languages, which are then bound to read differently.
    let hasNewKey = before.written != after.written
    let isFirstLanguage = after.title == name
    if oldName != name, hasNewKey || isFirstLanguage { return }
    tell("\(quoting: name) is reworded", of: row, as: .rewording(newTitle: after.title))
  }

  private mutating func compareLooks(
    _ before: MenuOutline.Look, _ after: MenuOutline.Look, row: Int
  ) {
    let name = name(ofRow: row)

    func compare(_ noun: String, _ old: String?, _ new: String?) {
      guard old != new else { return }
      guard let new else { return tell("\(quoting: name) has lost its \(words: noun)", of: row) }
      tell("\(quoting: name) now has the \(words: noun) \(quoting: new)", of: row)
    }
    compare("icon", before.icon, after.icon)
    compare("subtitle", before.subtitle, after.subtitle)
    compare("shortcut", before.shortcut, after.shortcut)

    func compare(_ adjective: String, _ was: Bool, _ isNow: Bool) {
      guard was != isNow else { return }
      tell("\(quoting: name) is \(words: isNow ? "now" : "no longer") \(words: adjective)", of: row)
    }
    compare("destructive", before.isDestructive, after.isDestructive)
    compare("disabled", before.isDisabled, after.isDisabled)
    compare("checked", before.state == .on, after.state == .on)
    compare("partly checked", before.state == .mixed, after.state == .mixed)
  }

  /// Remarks on a row that now shows under other conditions. `platter import` names conditions
  /// after the app's variables, which may be renamed. So only the numbers of plain and negated
  /// conditions are compared.
  private mutating func compareConditions(_ before: [Condition], _ after: [Condition], row: Int) {
    let isAlike =
      before.count == after.count
      && before.count(where: \.isNegated) == after.count(where: \.isNegated)
    guard !isAlike else { return }

    // A row inherits its submenu's conditions, and a remark on the submenu covers them.
    if let owner = new.rows[row].owner, new.rows[owner].conditions == after {
      let hasRemarkOnOwner = remarks.contains { $0.row == owner }
      if hasRemarkOnOwner { return }
    }

    // When an item gains or loses a form, such as a disabled one, the conditions of its other forms
    // change with it. The remark on that form is enough.
    let name = name(ofRow: row)
    let ownerName = new.ownerName(of: row)
    let oldCount = old.forms(of: name, under: ownerName).count
    let newCount = new.forms(of: name, under: ownerName).count
    guard oldCount == 0 || oldCount == newCount else { return }

    guard !after.isEmpty else { return tell("\(quoting: name) now always shows", of: row) }
    let conditions = after.map(\.words).joined(separator: ", ")
    tell("\(quoting: name) now shows only when \(quoting: conditions)", of: row)
  }

  // MARK: Order and groups

  /// Remarks on the rows that have moved, into another submenu or within their own.
  private mutating func comparePlaces() {
    var rowsInSameMenu: [Int] = []
    for row in new.rows.indices {
      guard let oldIndex = pairs[row].old else { continue }

      let owner = new.rows[row].owner
      if isSameSubmenu(owner, asOld: old.rows[oldIndex].owner) {
        rowsInSameMenu.append(row)
      } else {
        let menu: Sentence = owner.map { "\(quoting: new.names[$0])" } ?? "the menu itself"
        tell("\(quoting: new.names[row]) has moved to \(menu)", of: row)
      }
    }

    // The menu itself sorts before its submenus.
    let rootMenu = -1
    let siblings = Dictionary(grouping: rowsInSameMenu) { new.rows[$0].owner ?? rootMenu }
    for (_, rows) in siblings.sorted(by: { $0.key < $1.key }) {
      compareOrder(of: rows)
    }
  }

  /// Each submenu is given by the row that opens it, and nil stands for the menu itself.
  private func isSameSubmenu(_ owner: Int?, asOld oldOwner: Int?) -> Bool {
    guard let owner, let oldOwner else { return owner == nil && oldOwner == nil }
    return pairs[owner].old == oldOwner
  }

  /// `rows` are those that one menu or submenu has on both sides, in their new order.
  private mutating func compareOrder(of rows: [Int]) {
    func oldIndex(_ row: Int) -> Int { pairs[row].old ?? 0 }
    let oldOrder = rows.sorted { oldIndex($0) < oldIndex($1) }

    guard oldOrder == rows else {
      for case .insert(let place, let row, _) in rows.difference(from: oldOrder) {
        let oldPlace = oldOrder.firstIndex(of: row) ?? 0
        let direction = place < oldPlace ? "up" : "down"
        tell("\(quoting: new.names[row]) has moved \(words: direction)", of: row)
      }
      return
    }

    for (upper, lower) in zip(rows, rows.dropFirst()) {
      // If a row has come or gone between these two, the remark on that row is enough.
      guard lower - upper == oldIndex(lower) - oldIndex(upper) else { continue }

      let hadDivider = old.rows[oldIndex(upper)].group != old.rows[oldIndex(lower)].group
      let hasDivider = new.rows[upper].group != new.rows[lower].group
      guard hadDivider != hasDivider else { continue }
      tell(
        "\(quoting: new.names[lower]) \(words: hasDivider ? "now" : "no longer") starts a group",
        of: lower)
    }
  }
}

extension Condition {
  var words: String { isNegated ? "not " + name : name }
}

extension MenuOutline.Look {
  /// The ways in which this look differs from another, as phrases that complete "can now …", such
  /// as "be disabled" or "have an icon".
  fileprivate func differences(from other: MenuOutline.Look) -> [String] {
    var phrases: [String] = []
    if isDisabled != other.isDisabled { phrases.append(isDisabled ? "be disabled" : "be enabled") }
    if state != other.state { phrases.append(state == .off ? "be unchecked" : "be checked") }

    if icon == nil, other.icon != nil {
      phrases.append("be without an icon")
    } else if icon != other.icon {
      phrases.append(other.icon == nil ? "have an icon" : "have another icon")
    }

    if phrases.isEmpty, self != other { phrases.append("look another way") }
    return phrases
  }
}
