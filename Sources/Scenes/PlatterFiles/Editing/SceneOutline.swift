import PlatterCore
import PlatterScene

/// The parts of a scene as the editor's page lists them, with every shorthand expanded. Each part
/// has its path, which the page sends back in a `SceneEdit`. The page's `server.js` documents the
/// types of this JSON.
struct SceneOutline {
  private let scene: SceneValue
  private let locale: String
  /// The items that the menu shows as highlighted or open.
  private let activeItems: Set<ValuePath>

  /// The keys of a scene that hold texts, in the order in which the page lists them.
  private static let keysWithTexts = [
    "screen", "source", "preview", "menu", "accessories", "annotations", "output",
  ]

  init(_ scene: SceneValue, locale: String) {
    self.scene = scene
    self.locale = locale

    let names = SceneNames(scene)
    let inMenu = names.references.filter { $0.value.path.parent == ["menu"] }
    activeItems = Set(inMenu.flatMap(names.targets).map(\.path))
  }

  /// Any value of `reactions` but `false` turns them on.
  private var hasReactions: Bool {
    guard let reactions = scene["reactions"] else { return false }
    return !reactions.isFalse
  }

  var json: JSON {
    [
      "entries": .array(entries(WrittenEntry.top(of: scene), under: nil)),
      "accessories": .array(SceneNames.accessories(of: scene).compactMap(accessory)),
      "callouts": .array(list("annotations").map(callout)),
      "redactions": .array(redactions),
      "texts": .array(texts),
      "screen": JSON(kind(ofView: scene["screen"])),
      "source": source,
      "hasPreview": .bool(scene["preview"] != nil),
      "hasReactions": .bool(hasReactions),
      "isMenuPinned": .bool(scene["menu"]?["origin"] != nil),
      "crop": rect(scene["output"]?["crop"]),
      "variants": .object(Axis.allCases.map { ($0.rawValue, variants(on: $0)) }),
      "locale": .string(locale),
    ]
  }

  private func list(_ key: String) -> [SceneValue] { scene[key]?.elements ?? [] }

  // MARK: The menu

  /// The entries at every depth as one flat list, each followed by its children.
  private func entries(_ siblings: [WrittenEntry], under parent: WrittenEntry?) -> [JSON] {
    siblings.enumerated().flatMap { index, entry -> [JSON] in
      let above = index > 0 ? siblings[index - 1] : nil
      let isLast = index == siblings.count - 1
      let places = places(for: entry, above: above, isLast: isLast, parent: parent)
      return [row(entry, places: places)] + entries(entry.children, under: entry)
    }
  }

  private func row(_ entry: WrittenEntry, places: JSON) -> JSON {
    let value = entry.value
    return [
      "kind": .string(entry.kind.rawValue),
      "path": entry.path.json,
      "indices": .array(entry.path.compactMap(\.index).map { JSON($0) }),
      "places": places,
      "title": words(of: value["title"]),
      "icon": .string(value["icon"]?.text ?? ""),
      "hasIcon": .bool(value["icon"] != nil),
      "isDestructive": .bool(value["destructive"]?.json.isTrue == true),
      "isDisabled": .bool(value["disabled"]?.json.isTrue == true),
      "isSubmenu": .bool(entry.isSubmenu),
      "isActive": .bool(activeItems.contains(entry.path)),
    ]
  }

  /// The paths that the page may use as the destination of a move. `before` and `after` are for
  /// putting another entry beside this one. `up`, `down`, `out` and `in` are for moving this entry.
  private func places(
    for entry: WrittenEntry, above: WrittenEntry?, isLast: Bool, parent: WrittenEntry?
  ) -> JSON {
    var endOfEntryAbove = JSON.null
    if let above, above.kind != .divider { endOfEntryAbove = above.endOfChildren.json }

    return [
      "before": entry.path.json,
      "after": entry.path.sibling(1).json,
      "up": above?.path.json ?? .null,
      // A move puts an entry before its destination, so moving down by one place means going before
      // the entry that is two places down.
      "down": isLast ? .null : entry.path.sibling(2).json,
      "out": parent?.path.sibling(1).json ?? .null,
      "in": endOfEntryAbove,
    ]
  }

  private func words(of text: SceneValue?) -> JSON {
    .string(text?.words(in: locale).text ?? "")
  }

  // MARK: The texts

  private var texts: [JSON] {
    let values = Self.keysWithTexts.compactMap { scene[$0] }.flatMap(\.withInnerValues)
    return values.filter(\.isWords).compactMap(text)
  }

  /// Nil for a text that is made of styled spans, which one field cannot hold.
  private func text(_ value: SceneValue) -> JSON? {
    guard let shown = value.words(in: locale).text else { return nil }

    let isMissing = !scene.hasWords(value, in: locale)
    let isTranslation = locale != scene.originalLocale && scene.isTranslatedInPlace(value)
    let original = value.words(in: scene.originalLocale).text
    return [
      "path": value.path.json,
      "part": .string(DisplayName.ofPart(holding: value.path)),
      "words": .string(isMissing ? "" : shown),
      "original": JSON(isTranslation || isMissing ? original : nil),
      "isMissing": .bool(isMissing),
    ]
  }

  // MARK: The other parts

  private func accessory(_ target: SceneNames.Target) -> JSON? {
    guard let value = scene.value(at: target.path) else { return nil }
    return [
      "path": target.path.json,
      "id": .string(target.name),
      "label": .string(target.id ?? kind(ofView: value["view"]) ?? "Accessory"),
      "offset": numbers(["x", "y"], of: value["offset"]),
    ]
  }

  private func callout(_ value: SceneValue) -> JSON {
    [
      "path": value.path.json,
      "number": .string(value["number"]?.text ?? ""),
      "text": words(of: value["text"]),
      "target": JSON(value["target"]?.text),
    ]
  }

  private var redactions: [JSON] {
    guard let written = scene["redact"] else { return [] }

    let rects = written.isOneTuple ? [written] : written.elements
    return rects.map { ["path": $0.path.json, "rect": rect($0)] }
  }

  private var source: JSON {
    guard let source = scene["source"] else { return .null }

    // A frame in pixels, or one that holds a view, is not a plain region to drag on the picture.
    let isRegion = source["units"] == nil && source["view"] == nil
    return [
      "pick": .number(source["pick"]?.json.asNumber ?? 1),
      "region": isRegion ? rect(source["frame"]) : .null,
    ]
  }

  /// What the inspector calls a view's kind, such as "Image" or "List".
  private func kind(ofView view: SceneValue?) -> String? {
    view.map { Starter.formLabel(of: $0.shape.control(for: $0.node), for: $0) }
  }

  /// The values on an axis that the scene draws as variants.
  private func variants(on axis: Axis) -> JSON {
    var names = scene["variants"]?[axis.rawValue]?.texts ?? []
    if axis == .case {
      let cases = scene["cases"]?.node.pairs ?? []
      names = cases.filter { !$0.value.isNull }.map(\.name)
    }
    return .array(names.map(DisplayName.option))
  }

  // MARK: Numbers

  /// Null for a value that is absent, or is a word.
  private func rect(_ value: SceneValue?) -> JSON {
    guard let value, value.text == nil else { return .null }
    return numbers(["x", "y", "width", "height"], of: value)
  }

  /// The parts of a point or a rect, which is written as a list or as a mapping. They are sent as
  /// text, because JSON numbers would be rounded, and the page sends them back in the next edit.
  private func numbers(_ names: [String], of value: SceneValue?) -> JSON {
    let numbers = names.enumerated().map { index, name -> JSON in
      let part = value?.value(at: [.index(index)]) ?? value?[name]
      return .string((part?.json.asNumber ?? 0).shortest)
    }
    return .array(numbers)
  }
}
