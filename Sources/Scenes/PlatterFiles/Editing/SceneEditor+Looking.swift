import PlatterCore

// Read-only questions about a scene. The editor's server uses them to match each part of the
// picture with the place where that part is written.
extension SceneEditor {
  /// A text on a screen that is built from views, as opposed to a screenshot.
  package struct ScreenText: Sendable {
    package let path: ValuePath
    package let words: String
  }

  /// The value at a path, with what the scene inherits. Nil if there is none.
  package func value(at path: ValuePath) -> JSON? { scene.merged.value(at: path)?.json }

  /// The words of a text in the language in which the scene was first written.
  package func originalWords(at path: ValuePath) -> String? {
    scene.merged.value(at: path)?.words(in: originalLocale).text
  }

  package var originalLocale: String { scene.merged.originalLocale }

  /// Every item of the menu, at any depth.
  package var items: [ValuePath] {
    func items(in entries: [WrittenEntry]) -> [ValuePath] {
      entries.flatMap { entry in
        (entry.kind == .item ? [entry.path] : []) + items(in: entry.children)
      }
    }
    return items(in: WrittenEntry.top(of: scene.merged))
  }

  /// The entry of the menu that has this index at each level.
  package func entry(at indices: [Int]) -> ValuePath? {
    var siblings = WrittenEntry.top(of: scene.merged)
    var found: WrittenEntry?
    for index in indices {
      guard siblings.indices.contains(index) else { return nil }
      found = siblings[index]
      siblings = siblings[index].children
    }
    return found?.path
  }

  /// The path that a new last entry would have, in the menu or submenu that shows `item`.
  package func endOfLevel(holding item: ValuePath) -> ValuePath {
    var list = item.parent
    // A section's items show in the level that holds the section.
    while list.last == "section" { list = list.parent.parent }
    return list + [.index(scene.merged.value(at: list)?.elements.count ?? 0)]
  }

  /// The callout whose target is written at a position.
  package func callout(at position: FilePosition) -> ValuePath? {
    let callouts = scene.merged.value(at: Self.callouts)?.elements ?? []
    return callouts.first { $0["target"]?.node.position == position }?.path
  }

  // MARK: A screen that is built from views

  /// The texts of the screen, in the order of the file's keys.
  package func screenTexts(in locale: String) -> [ScreenText] {
    screenValues.compactMap { value in
      guard value.isWords, let words = value.words(in: locale).text else { return nil }
      return ScreenText(path: value.path, words: words)
    }
  }

  /// The rows, messages and buttons of the screen, which a `source` could name by an `id`. Plain
  /// views are left out, as the smallest one under a press is seldom the thing that is meant.
  package var pressableParts: [ValuePath] {
    let parts = screenValues.filter { value in
      guard case .group(let keys, _) = value.shape.control(for: value.node) else { return false }
      return keys.named("id") != nil && keys.named("frame") == nil
    }
    return parts.map(\.path)
  }

  /// Whether `source` names an id that the screen lacks, as it does once the pressed row is removed.
  package var hasLostSource: Bool {
    guard let id = scene.merged["source"]?["id"]?.text else { return false }
    return !screenValues.contains { $0["id"]?.text == id }
  }

  /// A new, unique id for a part of the screen. It is made from the first few words of the part's
  /// title, or of its icon's name.
  package func unusedID(forScreenPart path: ValuePath) -> String {
    let title = originalWords(at: path + ["title"]) ?? value(at: path + ["icon"])?.asString ?? ""
    let mostWords = 3
    let words = title.lowercased().split { !$0.isLetter && !$0.isNumber }.prefix(mostWords)
    let stem = words.isEmpty ? "pressed" : words.joined(separator: "-")

    let taken = Set(screenValues.compactMap { $0["id"]?.text })
    var id = stem
    var number = 1
    while taken.contains(id) {
      number += 1
      id = "\(stem)-\(number)"
    }
    return id
  }

  private var screenValues: [SceneValue] { scene.merged["screen"]?.withInnerValues ?? [] }
}
