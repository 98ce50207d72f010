import PlatterAppMenus

/// Joins two versions of one menu that different branches make, as when a function returns early
/// with fewer rows. A row that both have is written once.
///
/// Each row has a condition, `when`, under which it shows. A merged row shows when either original
/// does.
struct RowMerger {
  let logic: Logic

  /// Whether at least half of the smaller menu's rows are also in the other.
  func areVersionsOfOneMenu(_ first: [Row], _ second: [Row]) -> Bool {
    let firstTitles = Self.titles(in: first)
    let secondTitles = Self.titles(in: second)
    let shared = firstTitles.intersection(secondTitles).count
    return shared > 0 && 2 * shared >= min(firstTitles.count, secondTitles.count)
  }

  /// Joins two lists of rows. A row of `first` must never show together with a row of `second`.
  func merge(_ first: [Row], _ second: [Row]) -> [Row] {
    var result: [Row] = []
    var rest = second[...]
    for row in first {
      guard let index = rest.firstIndex(where: { Self.areAlike(row, $0) }) else {
        result.append(row)
        continue
      }
      result += rest[..<index]
      result.append(merge(row, rest[index]))
      rest = rest[(index + 1)...]
    }
    return result + rest
  }

  private static func titles(in rows: [Row]) -> Set<Title> {
    rows.reduce(into: []) { all, row in
      all.formUnion(row.label.titles.map(\.value).filter { !$0.isWordless })
      all.formUnion(titles(in: row.children))
    }
  }

  private static func areAlike(_ a: Row, _ b: Row) -> Bool {
    a.kind == b.kind && a.shortcut == b.shortcut && a.size == b.size
      && a.label.titles.map(\.value) == b.label.titles.map(\.value)
  }

  private func merge(_ a: Row, _ b: Row) -> Row {
    // The titles, subtitles or icons of both rows. Each is limited to the condition of its own row,
    // and equal ones are combined.
    func either<Part: Equatable>(_ parts: KeyPath<RowLabel, [Guarded<Part>]>) -> [Guarded<Part>] {
      var all = a.label[keyPath: parts].map { Guarded($0.value, when: logic.and($0.when, a.when)) }
      for part in b.label[keyPath: parts] {
        let when = logic.and(part.when, b.when)
        if let index = all.firstIndex(where: { $0.value == part.value }) {
          all[index].when = logic.or(all[index].when, when)
        } else {
          all.append(Guarded(part.value, when: when))
        }
      }
      return all
    }

    var merged = a
    merged.when = logic.or(a.when, b.when)
    merged.label = RowLabel(
      titles: either(\.titles), subtitles: either(\.subtitles), icons: either(\.icons))
    for flag in [\Row.whenOn, \.whenMixed, \.whenDestructive, \.whenDisabled] {
      merged[keyPath: flag] = logic.choose(a.when, a[keyPath: flag], b[keyPath: flag])
    }
    merged.children = merge(a.children, b.children)
    return merged
  }
}
