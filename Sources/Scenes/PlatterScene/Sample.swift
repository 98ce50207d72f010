import PlatterCore

/// Example words for a mark. A mark is written `‹name›` in a menu's text, and stands for something
/// that only a running app knows, such as a user's name.
package struct Sample: Sendable, Equatable {
  package var name: String
  /// With several values, an item that has the mark is repeated for each.
  package var values: [String]

  package init(name: String, values: [String]) {
    self.name = name
    self.values = values
  }

  package static func mark(_ name: String) -> String { "‹\(name)›" }
}

extension Scene {
  /// Replaces the marks in the menu with their samples.
  package mutating func fillSamples() throws(Failure) {
    guard !samples.isEmpty else { return }

    var itemsLeft = Limits.items
    menu.title = menu.title.map(samples.filling)
    menu.entries = samples.filling(menu.entries, itemsLeft: &itemsLeft)

    guard itemsLeft >= 0 else {
      throw Failure(
        "the menu is over the limit of \(Limits.items) items",
        hint: "an item is repeated for each value of its sample", at: menu.position)
    }
  }
}

extension [Sample] {
  /// A sample may hold the mark of another sample, so a text could grow very large. Once a text has
  /// more bytes than this, no more samples are put into it.
  private static let longestText = 10_000

  /// The text with its marks replaced. Only a sample with a single value is used.
  package func filling(_ text: String) -> String {
    guard text.contains("‹") else { return text }

    var filled = text
    for sample in self where sample.values.count == 1 && filled.utf8.count <= Self.longestText {
      filled.replace(Sample.mark(sample.name), with: sample.values[0])
    }
    return filled
  }

  /// The entries with their marks replaced. `itemsLeft` goes below zero if there are too many.
  fileprivate func filling(_ entries: [MenuEntry], itemsLeft: inout Int) -> [MenuEntry] {
    entries.flatMap { entry -> [MenuEntry] in
      switch entry {
      case .divider:
        return [entry]
      case .section(var section):
        section.title = section.title.map(values(forCopy: 0).filling)
        section.entries = filling(section.entries, itemsLeft: &itemsLeft)
        return [.section(section)]
      case .item(let item):
        return copies(of: item, itemsLeft: &itemsLeft).map(MenuEntry.item)
      }
    }
  }

  /// One copy of the item for each value of its sample. If the item uses several samples, the
  /// sample with the most values decides the count.
  private func copies(of item: MenuItem, itemsLeft: inout Int) -> [MenuItem] {
    let text = item.title + (item.subtitle ?? "")
    let usedSamples = filter { sample in text.contains(Sample.mark(sample.name)) }
    let copyCount = usedSamples.map(\.values.count).max() ?? 1

    return (0..<copyCount).compactMap { index in
      itemsLeft -= 1
      guard itemsLeft >= 0 else { return nil }

      let samples = values(forCopy: index)
      var copy = item
      copy.$title.shown = samples.filling(item.title)
      copy.subtitle = item.subtitle.map(samples.filling)
      copy.writtenTitle = samples.filling(item.writtenTitle)
      copy.children = item.children.map { filling($0, itemsLeft: &itemsLeft) }

      // An id must name one item, so only the first copy keeps it.
      if index > 0 { copy.id = nil }
      return copy
    }
  }

  /// The samples, each reduced to the one value that copy number `index` of an item shows. A sample
  /// that runs out of values starts again from its first.
  private func values(forCopy index: Int) -> [Sample] {
    compactMap { sample in
      guard !sample.values.isEmpty else { return nil }
      return Sample(name: sample.name, values: [sample.values[index % sample.values.count]])
    }
  }
}
