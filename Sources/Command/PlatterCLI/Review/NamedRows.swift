/// The rows of one edition of a menu (the menu in one language and style), each with the name by
/// which a review calls it.
///
/// A row is named by its title in the menu's first language, so that a remark on the German edition
/// and one on the French edition speak of the same row in the same words.
struct NamedRows {
  let rows: [MenuOutline.Row]
  /// One name for each of `rows`.
  let names: [String]

  /// `firstEdition` is the same menu in its first language.
  init(_ outline: MenuOutline, namedAs firstEdition: MenuOutline) {
    // An override can give one language other rows. Those are named by their own titles.
    let hasSameRows = outline.rows.map(\.written) == firstEdition.rows.map(\.written)

    rows = outline.rows
    names = (hasSameRows ? firstEdition.rows : outline.rows).map(Self.name(of:))
  }

  /// How each row with this name looks, within the submenu called `owner`.
  ///
  /// An app's item can have several forms, such as enabled and disabled. `platter import` writes a
  /// row for each form, so several rows may have one name.
  func forms(of name: String, under owner: String?) -> [MenuOutline.Look] {
    let namesakes = rows.indices.filter { index in
      names[index] == name && ownerName(of: index) == owner
    }
    return namesakes.map { rows[$0].look }
  }

  /// The name of the submenu that a row is in, or nil for a row of the menu itself.
  func ownerName(of index: Int) -> String? {
    rows[index].owner.map { names[$0] }
  }

  /// A row with a blank title, such as a swatch of a palette, is named by its id or its icon.
  private static func name(of row: MenuOutline.Row) -> String {
    let isBlank = row.title.allSatisfy(\.isWhitespace)
    guard isBlank else { return row.title }
    return row.id ?? row.look.icon ?? row.title
  }
}
