import PlatterCore

/// Describes in sentences what moved between two layouts. Both are JSON, as `platter layout` prints
/// it. There, the `source` is the thing that was pressed, and the `preview` is what shows with the
/// menu.
package struct LayoutChanges {
  private var sentences: [String] = []

  private static let mostSentences = 12
  /// In points. Layouts are rounded to 0.01, so a row's offset within its menu can be off by twice
  /// that.
  private static let roundingNoise = 0.025

  /// Empty when nothing that a layout records has changed.
  package static func sentences(from old: JSON, to new: JSON) -> [String] {
    var changes = LayoutChanges()
    changes.compareLayouts(Versions(old: old, new: new))

    let omitted = changes.sentences.count - mostSentences
    guard omitted > 0 else { return changes.sentences }
    return changes.sentences.prefix(mostSentences) + [omitted.counting("more change")]
  }

  private mutating func compareLayouts(_ layout: Versions) {
    for (axis, _) in layout.new["variant"].pairs {
      compareText("the \(axis)", layout["variant"][axis])
    }
    comparePart("source", layout["source"])
    comparePart("preview", layout["preview"])

    for (depth, menu) in layout["menus"].elementsByIndex.enumerated() {
      compareMenu(depth == 0 ? "menu" : "submenu \(depth)", menu)
    }
    for accessory in layout["accessories"].elementsByIdentity {
      let id = accessory.new["id"].asString ?? accessory.old["id"].asString ?? ""
      comparePart("accessory \(Names.quoted(id))", accessory)
    }
  }

  // MARK: Menus

  private mutating func compareMenu(_ name: String, _ menu: Versions) {
    comparePart(name, menu)
    guard let frames = menu["frame"].rects else { return }

    compareText("the side of the \(name)", menu["side"])
    if let change = menu["scrolls"].flagChange { sentences.append("\(name) \(change) scrolls") }

    let countBeforeRows = sentences.count
    let rows = menu["rows"].elementsByIdentity
    for row in rows {
      compareRow(row)
    }

    // A row that is added, removed or wrapped shifts all the rows after it. So positions are
    // compared only if no row has changed in another way.
    guard sentences.count == countBeforeRows else { return }
    for row in rows {
      comparePlace(of: row, inMenu: name, movedBy: frames.new.origin - frames.old.origin)
    }
  }

  private mutating func compareRow(_ row: Versions) {
    let oldName = Self.name(ofRow: row.old)
    let name = Self.name(ofRow: row.new)
    if row.old.pairs.isEmpty { return sentences.append("\(name) is new") }
    if row.new.pairs.isEmpty { return sentences.append("\(oldName) is gone") }

    if let title = row.new["title"].asString, title != row.old["title"].asString {
      sentences.append("\(oldName) now reads \(Names.quoted(title))")
    }
    if let change = row["truncated"].flagChange {
      sentences.append("\(name) is \(change) truncated")
    }

    let oldLines = row.old["lines"].elements.count
    let newLines = row.new["lines"].elements.count
    if oldLines != newLines {
      sentences.append("\(name) now takes \(newLines.counting("line")), not \(oldLines)")
    }

    let hadIcon = row.old["iconFrame"].asRect != nil
    let hasIcon = row.new["iconFrame"].asRect != nil
    if hasIcon, !hadIcon { sentences.append("\(name) now has an icon") }
    if hadIcon, !hasIcon { sentences.append("\(name) lost its icon") }
  }

  /// Reports a row that moved within its menu, or else a title or icon that moved within the row.
  private mutating func comparePlace(
    of row: Versions, inMenu menu: String, movedBy menuShift: Point
  ) {
    guard let frames = row["frame"].rects else { return }
    let name = Self.name(ofRow: row.new)
    let rowShift = frames.new.origin - frames.old.origin

    if let movement = Self.movement(by: rowShift - menuShift) {
      return sentences.append("\(name) moved \(movement) in the \(menu)")
    }
    guard frames.new.size == frames.old.size else { return }

    for (key, part) in [("textFrame", "title"), ("iconFrame", "icon")] {
      guard let content = row[key].rects else { continue }
      compareFrames("the \(part) of \(name)", content.old.offset(by: rowShift), content.new)
    }
  }

  // MARK: Any part

  private mutating func comparePart(_ name: String, _ part: Versions) {
    switch (part.old["frame"].asRect, part.new["frame"].asRect) {
    case (nil, nil): break
    case (nil, _): sentences.append("\(name) is new")
    case (_, nil): sentences.append("\(name) is gone")
    case (let old?, let new?): compareFrames(name, old, new)
    }
  }

  private mutating func compareFrames(_ name: String, _ old: Rect, _ new: Rect) {
    if let movement = Self.movement(by: new.origin - old.origin) {
      sentences.append("\(name) moved \(movement)")
    }
    if let growth = Self.growth(from: old.size, to: new.size) {
      sentences.append("\(name) is \(growth)")
    }
  }

  private mutating func compareText(_ name: String, _ text: Versions) {
    guard let old = text.old.asString, let new = text.new.asString, old != new else { return }
    sentences.append("\(name) changed from \(Names.quoted(old)) to \(Names.quoted(new))")
  }

  // MARK: Words

  /// Such as "3 pt left and 8 pt down". Nil for no distance.
  private static func movement(by shift: Point) -> String? {
    joined(
      amount(shift.x, ifNegative: "left", ifPositive: "right"),
      amount(shift.y, ifNegative: "up", ifPositive: "down"))
  }

  /// Such as "10 pt wider". Nil for the same size.
  private static func growth(from old: Size, to new: Size) -> String? {
    joined(
      amount(new.width - old.width, ifNegative: "narrower", ifPositive: "wider"),
      amount(new.height - old.height, ifNegative: "shorter", ifPositive: "taller"))
  }

  private static func amount(_ points: Double, ifNegative: String, ifPositive: String) -> String? {
    guard abs(points) > roundingNoise else { return nil }
    let direction = points < 0 ? ifNegative : ifPositive
    return "\(abs(points).decimal()) pt \(direction)"
  }

  private static func joined(_ first: String?, _ second: String?) -> String? {
    guard let first, let second else { return first ?? second }
    return first + " and " + second
  }

  /// Such as "row 'Copy'" or "a divider".
  private static func name(ofRow row: JSON) -> String {
    let kind = row["kind"].asString ?? ""
    let noun = ["header", "divider", "pager"].contains(kind) ? kind : "row"

    guard let title = row["title"].asString ?? row["id"].asString else { return "a \(noun)" }
    return "\(noun) \(Names.quoted(title))"
  }
}

/// One part of a layout, before and after. A side on which the part does not exist is null.
private struct Versions {
  let old: JSON
  let new: JSON

  subscript(key: String) -> Versions { Versions(old: old[key], new: new[key]) }

  /// Nil unless both sides are rects.
  var rects: (old: Rect, new: Rect)? {
    guard let old = old.asRect, let new = new.asRect else { return nil }
    return (old, new)
  }

  /// "now" or "no longer", if a flag has changed.
  var flagChange: String? {
    guard old.isTrue != new.isTrue else { return nil }
    return new.isTrue ? "now" : "no longer"
  }

  /// Pairs the elements of two lists by their indices.
  var elementsByIndex: [Versions] {
    let count = max(old.elements.count, new.elements.count)
    return (0..<count).map { index in
      Versions(
        old: old.elements.dropFirst(index).first ?? .null,
        new: new.elements.dropFirst(index).first ?? .null)
    }
  }

  /// Pairs the elements of two lists by their kind and id. Rows that are left over are paired by
  /// index, because a row's default id comes from its title, and so changes when the row is
  /// renamed.
  var elementsByIdentity: [Versions] {
    let oldParts = old.elements
    let newParts = new.elements

    // The indices are reversed, so that `popLast` hands out the earliest first.
    var candidates = Dictionary(grouping: oldParts.indices.reversed()) { Identity(oldParts[$0]) }
    let partners = newParts.map { candidates[Identity($0)]?.popLast() }
    var unpaired = Set(candidates.values.joined())

    let pairs = newParts.enumerated().map { index, part in
      if let partner = partners[index] { return Versions(old: oldParts[partner], new: part) }

      guard unpaired.contains(index), let kind = Identity(part).kind,
        Identity(oldParts[index]).kind == kind
      else { return Versions(old: .null, new: part) }

      unpaired.remove(index)
      return Versions(old: oldParts[index], new: part)
    }
    let gone = unpaired.sorted().map { Versions(old: oldParts[$0], new: .null) }
    return pairs + gone
  }

  private struct Identity: Hashable {
    /// Only rows have a kind.
    let kind: String?
    let id: String?

    init(_ part: JSON) {
      kind = part["kind"].asString
      id = part["id"].asString
    }
  }
}

extension JSON {
  /// Whether this looks like the output of `platter layout`.
  var isLayout: Bool { self["version"].asNumber != nil && !self["screen"].pairs.isEmpty }

  fileprivate var asRect: Rect? {
    let numbers = elements.compactMap(\.asNumber)
    guard numbers.count == 4 else { return nil }
    return Rect(numbers[0], numbers[1], numbers[2], numbers[3])
  }
}
