import PlatterCore

/// The way to a value of a scene, such as `["menu", "items", 0, "icon"]`. Each key has its usual
/// name, so the path is the same however the file spells or shortens the key.
package typealias ValuePath = [ValueStep]

package enum ValueStep: Sendable, Hashable, ExpressibleByStringLiteral, ExpressibleByIntegerLiteral
{
  case key(String)
  case index(Int)

  package init(stringLiteral key: String) { self = .key(key) }
  package init(integerLiteral index: Int) { self = .index(index) }

  var index: Int? {
    guard case .index(let index) = self else { return nil }
    return index
  }
}

extension [ValueStep] {
  /// The path of the list or mapping that holds the value.
  var parent: ValuePath { Array(dropLast()) }

  /// The last key on the way, which for an entry of a list is the list's. Empty if there is none.
  var lastKey: String {
    for case .key(let name) in reversed() { return name }
    return ""
  }

  /// The path of the entry that is `distance` places further down the same list.
  func sibling(_ distance: Int) -> ValuePath {
    guard let index = last?.index else { return self }
    return parent + [.index(index + distance)]
  }

  /// Where the value is once a list has a new entry at `inserted`.
  func afterInserting(at inserted: ValuePath) -> ValuePath {
    shifted(by: 1, from: inserted)
  }

  /// Where the value is once `removed` is gone. Nil if the value was removed with it.
  func afterRemoving(_ removed: ValuePath) -> ValuePath? {
    starts(with: removed) ? nil : shifted(by: -1, from: removed)
  }

  /// Where the value is once the entry at `source` has been put before the one at `destination`.
  func afterMoving(_ source: ValuePath, to destination: ValuePath) -> ValuePath {
    // A move counts as inserting a copy at the destination, and then removing the original.
    let pathAfterCopying =
      starts(with: source)
      ? destination + dropFirst(source.count)
      : afterInserting(at: destination)
    let original = source.afterInserting(at: destination)
    return pathAfterCopying.afterRemoving(original) ?? pathAfterCopying
  }

  /// If this path goes through `entry`, or through a later entry of the same list, adds `distance`
  /// to its index in that list. Any other path is returned unchanged.
  private func shifted(by distance: Int, from entry: ValuePath) -> ValuePath {
    let depth = entry.count - 1
    guard let firstShiftedIndex = entry.last?.index, count > depth, starts(with: entry.parent),
      let ownIndex = self[depth].index, ownIndex >= firstShiftedIndex
    else { return self }

    var path = self
    path[depth] = .index(ownIndex + distance)
    return path
  }

  package var json: JSON {
    .array(
      map { step in
        switch step {
        case .key(let name): .string(name)
        case .index(let index): JSON(index)
        }
      })
  }
}
