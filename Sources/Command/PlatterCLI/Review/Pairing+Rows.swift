import PlatterScene

extension Pairing {
  /// Matches the rows of a menu's old version (the base commit) with those of its new version.
  init(ofRows old: NamedRows, with new: NamedRows) {
    self.init(oldCount: old.rows.count, newCount: new.rows.count)

    for keyOfRow in Self.rowKeys {
      pair(oldKey: { keyOfRow(old, $0) }, newKey: { keyOfRow(new, $0) })
    }
    pairRetitledRows(old, new)
  }

  /// Says what two rows must have in common to be paired. A row whose key is nil is not paired.
  private typealias RowKey = (_ side: NamedRows, _ index: Int) -> [String?]?

  /// The signs that two rows are the same row, from the surest to the weakest. `written` is a row's
  /// title as the source has it, which may be a localization key, and `names` has the titles as
  /// they are shown.
  private static var rowKeys: [RowKey] {
    [
      { side, index in form(of: index, in: side) + side.rows[index].conditions.map(\.words) },
      { side, index in form(of: index, in: side) },
      { side, index in [side.rows[index].written, side.ownerName(of: index)] },
      { side, index in side.rows[index].id.map { id in [id] } },
      { side, index in [side.rows[index].written] },
      { side, index in [side.names[index], side.ownerName(of: index)] },
    ]
  }

  /// A row's title as it is written, its submenu, its icon and its state.
  private static func form(of index: Int, in side: NamedRows) -> [String?] {
    let row = side.rows[index]
    let state = "\(row.look.isDisabled) \(row.look.isDestructive) \(row.look.state)"
    return [row.written, side.ownerName(of: index), row.look.icon, state]
  }

  /// Two rows that are still unpaired are taken for one row with a new title, if they follow the
  /// same paired row and have the same icon.
  private mutating func pairRetitledRows(_ old: NamedRows, _ new: NamedRows) {
    let pairedOld = partners.compactMap(\.self)
    let pairedNew = new.rows.indices.filter { partners[$0] != nil }

    // Both lists hold indices of the base, so that they can be compared.
    let oldAnchors = Self.anchors(rowCount: old.rows.count, paired: pairedOld)
    let newAnchors = Self.anchors(rowCount: new.rows.count, paired: pairedNew).map { anchor in
      anchor.flatMap { partners[$0] }
    }

    func place(_ row: MenuOutline.Row, anchor: Int?) -> [String?] {
      [anchor.map(String.init), row.look.icon, String(row.isHeader)]
    }
    pair(
      oldKey: { place(old.rows[$0], anchor: oldAnchors[$0]) },
      newKey: { place(new.rows[$0], anchor: newAnchors[$0]) })
  }

  /// Each row's anchor, which is the nearest paired row at or above it.
  private static func anchors(rowCount: Int, paired: [Int]) -> [Int?] {
    let paired = Set(paired)
    var lastPaired: Int?
    return (0..<rowCount).map { index in
      if paired.contains(index) { lastPaired = index }
      return lastPaired
    }
  }
}
