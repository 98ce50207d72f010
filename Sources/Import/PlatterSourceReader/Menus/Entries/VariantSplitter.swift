import PlatterAppMenus

/// One appearance of a row, and the condition under which the row has it.
struct RowVariant {
  var entry: Entry
  var when: Formula
  var children: [RowVariant] = []
}

/// Splits each row of a menu into its possible appearances, which are called variants. A row's
/// title, icon and state may each depend on conditions, but an `Entry` has only one of each. For
/// example, `isPinned ? "Unpin" : "Pin"` gives two variants.
struct VariantSplitter {
  let logic: Logic

  /// The fewest checkable rows that count as a picker. A picker is drawn once, and not once for
  /// each choice.
  private static let fewestOptions = 3
  /// A title with more possible texts than this is treated as data. The name of the current sort
  /// order is an example.
  private static let mostTitles = 6
  /// The most variants of one row. Each title, icon and state multiplies their number.
  private static let mostVariants = 4 * ReaderLimits.alternatives

  func variants(of rows: [Row], given: Formula) -> [RowVariant] {
    var all: [RowVariant] = []
    for row in checkingOneOption(of: rows) {
      for variant in variants(of: row, given: given) {
        if let duplicate = indexOfDuplicate(of: variant, in: all) {
          all[duplicate].when = logic.or(all[duplicate].when, variant.when)
        } else {
          all.append(variant)
        }
      }
    }
    return all
  }

  /// Finds an earlier variant that is the same row, as when both branches of an `if` add it.
  ///
  /// The duplicate is either the variant just before, or one from the same line of code. The search
  /// stops at the first row that can show together with this variant, because merging across that
  /// row would change the menu's order.
  private func indexOfDuplicate(of variant: RowVariant, in earlier: [RowVariant]) -> Int? {
    guard variant.children.isEmpty else { return nil }
    let exclusive = earlier.indices.reversed().prefix(ReaderLimits.alternatives)
      .prefix { !logic.canBoth(earlier[$0].when, variant.when) }

    return exclusive.first { index in
      var candidate = earlier[index].entry
      if index == earlier.count - 1 { candidate.place = variant.entry.place }
      return earlier[index].children.isEmpty && candidate == variant.entry
    }
  }

  // MARK: Choices

  /// When only one of several rows can be checked at a time, draws the first as checked, so that
  /// the choice makes one picture. A row is checked by its state, or by an image of a check mark.
  private func checkingOneOption(of rows: [Row]) -> [Row] {
    let options = rows.indices.filter { checkCondition(rows[$0]) != nil }
    guard options.count >= Self.fewestOptions else { return rows }

    var whenAnyIsChecked = Formula.never
    for check in options.compactMap({ checkCondition(rows[$0]) }) {
      if logic.canBoth(whenAnyIsChecked, check) { return rows }
      whenAnyIsChecked = logic.or(whenAnyIsChecked, check)
    }

    var result = rows
    for index in options { result[index] = row(rows[index], checked: index == options.first) }
    return result
  }

  /// The condition under which a row is checked. It is nil for a row that is always or never
  /// checked.
  private func checkCondition(_ row: Row) -> Formula? {
    let check =
      row.whenOn.isConstant ? row.label.icons.first(where: Self.isCheckMark)?.when : row.whenOn
    guard let check, !logic.implies(row.when, check) else { return nil }
    return check
  }

  private static func isCheckMark(_ image: Guarded<Artwork>) -> Bool {
    switch image.value.icon {
    case .symbol(let name), .asset(let name), .generatedName(let name):
      name.lowercased().contains("check")
    case .sample: false
    }
  }

  private func row(_ row: Row, checked isChecked: Bool) -> Row {
    var result = row
    if row.whenOn.isConstant {
      // The row shows its state by an icon, so it keeps the icon for that state.
      let icon = row.label.icons.first { Self.isCheckMark($0) == isChecked }
      result.otherIcon = row.label.icons.first { Self.isCheckMark($0) != isChecked }?.value.icon
      result.label.icons = icon.map { [Guarded($0.value, when: .always)] } ?? []
    } else {
      result.whenOn = Formula(isChecked)
    }
    return result
  }

  // MARK: Variants of one row

  private func variants(of row: Row, given: Formula) -> [RowVariant] {
    var entry = Entry(row.kind, at: row.place)
    entry.shortcut = row.shortcut
    entry.size = row.size
    entry.otherIcon = row.otherIcon
    entry.imageVisibility = row.imageVisibility
    let whole = RowVariant(entry: entry, when: logic.and(row.when, given))

    var all = whole.when == .never ? [] : [whole]
    if row.kind != .divider {
      all = split(all, by: titles(of: row, shownWhen: whole.when)) { $0.title = $1 }
    }
    if row.kind == .item || row.kind == .submenu {
      all = splitByAppearance(all, of: row, shownWhen: whole.when)
    }

    return all.prefix(Self.mostVariants).compactMap { variant in
      var variant = variant
      variant.children = variants(of: row.children, given: variant.when)
      return row.kind == .section && variant.children.isEmpty ? nil : variant
    }
  }

  private func titles(of row: Row, shownWhen shown: Formula) -> [Guarded<Title>] {
    var titles = row.label.titles.filter { logic.canBoth($0.when, shown) }
    if Set(titles.map(\.value)).count > Self.mostTitles {
      return [Guarded(Title(sample: "title"), when: .always)]
    }
    // Titles that are all placeholders look alike, so the first stands for them all.
    if Self.isSample(row), let first = row.label.titles.first {
      return [Guarded(first.value, when: .always)]
    }

    // Simplifying the conditions can leave states in which the row has no title, although the app
    // never gets into them. The last title covers those states, so that no blank row is drawn.
    if row.kind != .section, row.label.icons.isEmpty, !titles.isEmpty {
      titles[titles.count - 1].when = logic.not(logic.any(titles.dropLast().map(\.when)))
    }
    return titles
  }

  private static func isSample(_ row: Row) -> Bool {
    !row.label.titles.isEmpty && row.label.titles.allSatisfy(\.value.isWordless)
  }

  /// Splits the variants by subtitle, icon and state.
  ///
  /// A submenu keeps only its first appearance, or all its rows would be repeated for each one. A
  /// sample, which is a row that stands for the running app's data, is not split by state either.
  private func splitByAppearance(_ variants: [RowVariant], of row: Row, shownWhen shown: Formula)
    -> [RowVariant]
  {
    // On a row that is not split by state, a flag is set only if it holds whenever the row shows.
    func flag(_ formula: Formula) -> Formula {
      let showsEachState = row.kind == .item && !Self.isSample(row)
      return showsEachState ? formula : Formula(logic.implies(shown, formula))
    }
    func shownParts<Part>(_ parts: [Guarded<Part>]) -> [Guarded<Part>] {
      guard row.kind == .submenu else { return parts }
      let first = parts.first { logic.canBoth($0.when, row.when) }
      return first.map { [Guarded($0.value, when: .always)] } ?? []
    }
    let states = [
      Guarded(Entry.State.on, when: flag(row.whenOn)), Guarded(.mixed, when: flag(row.whenMixed)),
    ]

    var all = split(variants, by: shownParts(row.label.subtitles)) { $0.subtitle = $1 }
    all = split(all, by: shownParts(row.label.icons)) { entry, artwork in
      entry.icon = artwork.icon
      entry.tint = artwork.keepsTint ? artwork.tint : nil
    }
    all = split(all, by: states) { $0.state = $1 }
    all = split(all, by: [Guarded(true, when: flag(row.whenDestructive))]) { $0.isDestructive = $1 }
    return split(all, by: [Guarded(true, when: flag(row.whenDisabled))]) { $0.isDisabled = $1 }
  }

  /// Splits each variant into one for each of `parts`, and one that has none of them. Variants with
  /// impossible conditions are dropped.
  private func split<Part>(
    _ variants: [RowVariant], by parts: [Guarded<Part>], _ set: (inout Entry, Part) -> Void
  ) -> [RowVariant] {
    let whenAnyPart = logic.any(parts.map(\.when))
    return variants.flatMap { variant -> [RowVariant] in
      var without = variant
      without.when = logic.and(variant.when, not: whenAnyPart)

      let with = parts.map { part in
        var copy = variant
        copy.when = logic.and(variant.when, part.when)
        set(&copy.entry, part.value)
        return copy
      }
      return ([without] + with).filter { $0.when != .never }
    }
  }
}
