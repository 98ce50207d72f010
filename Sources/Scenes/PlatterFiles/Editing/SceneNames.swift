import PlatterCore
import PlatterScene

/// The items and accessories of a scene, and the keys that refer to them by name.
///
/// This finds a name's targets by the same rules as layout does. But it looks in the scene as it is
/// written, so that one answer serves every variant of the scene (each locale, each appearance and
/// so on).
struct SceneNames {
  /// An item or an accessory.
  struct Target {
    let path: ValuePath
    let id: String?
    /// Its name when it has no id: an item's title as written, or `accessory-1` and so on.
    let usualName: String
    var isAccessory = false
    var isSubmenu = false
    /// Whether the item may be left out of the menu, because it or a parent has `if` or `hidden`.
    /// While it is left out, its name may refer to another item.
    var isConditional = false

    var name: String { id ?? usualName }
  }

  /// A value that names a target, such as the value of `highlight`.
  struct Reference {
    enum Kind {
      case item, submenu, accessory, callout
    }

    let value: SceneValue
    let kind: Kind
    /// What to remove if the target is removed: the key itself, or the callout or step that holds
    /// the key.
    let dependent: ValuePath
    /// Whether the reference can mean the scene's own items. False if it is written in an entry of
    /// `overrides` that replaces the items.
    let seesItems: Bool
    /// Like `seesItems`, for the scene's own accessories.
    let seesAccessories: Bool

    var name: String { value.text ?? "" }
  }

  /// References from the same list, such as the timeline, are in that list's order.
  let references: [Reference]
  private let targetsByPath: [ValuePath: Target]
  private let targetsByName: [String: [Target]]
  /// The names of the items that overrides put in place of the scene's own.
  private let namesInOverrides: Set<String>

  /// In a callout, these names always mean parts of the picture, even if an item has such a name.
  private static let reservedNames: Set = ["menu", "source", "preview"]

  /// The keys of a menu whose values are references.
  private static let menuKeys: KeyValuePairs<String, Reference.Kind> = [
    "highlight": .item, "open": .submenu,
  ]
  /// The keys of a timeline step whose values are references.
  private static let stepKeys: KeyValuePairs<String, Reference.Kind> = [
    "highlight": .item, "select": .item, "open": .submenu, "show": .accessory, "hide": .accessory,
  ]

  init(_ scene: SceneValue) {
    references = Self.references(of: scene)

    let samples = scene["samples"]?.json ?? .null
    var targets = Self.items(WrittenEntry.top(of: scene), samples) + Self.accessories(of: scene)
    if let bar = scene["reactions"], !bar.isFalse {
      targets.append(Target(path: bar.path, id: nil, usualName: "reactions", isAccessory: true))
    }

    var byName: [String: [Target]] = [:]
    for target in targets {
      for name in Set([target.name, target.usualName]) { byName[name, default: []].append(target) }
    }
    targetsByName = byName
    targetsByPath = Dictionary(targets.map { ($0.path, $0) }) { first, _ in first }

    let overrides = scene["overrides"]?.elements ?? []
    let otherItems = overrides.flatMap { Self.items(WrittenEntry.top(of: $0), samples) }
    namesInOverrides = Set(otherItems.flatMap { [$0.name, $0.usualName] })
  }

  // MARK: Looking up

  func target(at path: ValuePath) -> Target? { targetsByPath[path] }

  func reference(at path: ValuePath) -> Reference? { references.first { $0.value.path == path } }

  /// The targets that a reference names. There may be several, because rows that never show
  /// together may share a name.
  func targets(of reference: Reference) -> [Target] {
    let name = reference.name
    let accessories = (targetsByName[name] ?? []).filter(\.isAccessory)

    // A reference in an override cannot mean the scene's own items or accessories if the override
    // replaces them.
    let seenAccessories = reference.seesAccessories ? accessories : []
    let seenItems = reference.seesItems ? items(named: name) : []

    switch reference.kind {
    case .item, .submenu:
      return seenItems
    case .accessory:
      return seenAccessories
    case .callout:
      if Self.reservedNames.contains(name) { return [] }

      // A callout looks for its name among the accessories first, and among the items only if no
      // accessory has that name.
      let isNameOfAccessory = !accessories.isEmpty
      return isNameOfAccessory ? seenAccessories : seenItems
    }
  }

  /// Whether the target's present name is unambiguous, for every kind of reference.
  func hasUnambiguousName(_ target: Target) -> Bool {
    let name = target.name
    let isShared = targetsByName[name]?.count != 1 || isUsedInOverrides(name)
    return !name.isEmpty && !isShared && !Self.reservedNames.contains(name)
  }

  func isUsedInOverrides(_ name: String) -> Bool { namesInOverrides.contains(name) }

  /// An id that nothing has yet: `stem-1`, or else `stem-2`, and so on.
  func unusedID(like stem: String) -> String {
    var number = 1
    while targetsByName["\(stem)-\(number)"] != nil { number += 1 }
    return "\(stem)-\(number)"
  }

  /// The items that a name means. An item with that id wins over items with that title. But if the
  /// item with the id does not show in every variant, the items with that title count too.
  private func items(named name: String) -> [Target] {
    let candidates = (targetsByName[name] ?? []).filter { !$0.isAccessory }
    let isIDAlwaysShown = candidates.contains { $0.id == name && !$0.isConditional }
    return isIDAlwaysShown ? candidates.filter { $0.id == name } : candidates
  }

  // MARK: Collecting

  private static func items(
    _ entries: [WrittenEntry], _ samples: JSON, isConditional: Bool = false
  ) -> [Target] {
    entries.flatMap { entry -> [Target] in
      let isHidden = entry.value["hidden"]?.json.isTrue == true
      let isConditional = isConditional || isHidden || entry.value["if"] != nil
      let inner = items(entry.children, samples, isConditional: isConditional)
      guard entry.kind == .item else { return inner }

      let title = entry.value["title"]?.words(in: "en").text ?? ""
      let item = Target(
        path: entry.path, id: entry.value["id"]?.text, usualName: filling(title, with: samples),
        isSubmenu: entry.isSubmenu, isConditional: isConditional)
      return [item] + inner
    }
  }

  /// Replaces each placeholder in a title, as in `Call ‹name›`, with the first value that `samples`
  /// gives for it. References use the title in this form.
  private static func filling(_ title: String, with samples: JSON) -> String {
    samples.pairs.reduce(title) { title, sample in
      guard let words = (sample.value.elements.first ?? sample.value).asString else { return title }
      return title.split(separator: Sample.mark(sample.key), omittingEmptySubsequences: false)
        .joined(separator: words)
    }
  }

  static func accessories(of scene: SceneValue) -> [Target] {
    (scene["accessories"]?.elements ?? []).enumerated().map { index, accessory in
      let id = accessory["id"]?.text
      return Target(
        path: accessory.path, id: id, usualName: id ?? "accessory-\(index + 1)", isAccessory: true)
    }
  }

  static func references(of scene: SceneValue) -> [Reference] {
    let overrides = scene["overrides"]?.elements ?? []
    return ([scene] + overrides).flatMap(references(in:))
  }

  /// The references that are written in `layer`, which is the scene itself or one of its overrides.
  private static func references(in layer: SceneValue) -> [Reference] {
    let isScene = layer.path.isEmpty
    let seesItems = isScene || layer.value(at: WrittenEntry.topList) == nil
    let seesAccessories = isScene || layer["accessories"] == nil

    var found: [Reference] = []
    func note(_ value: SceneValue?, as kind: Reference.Kind, within holder: SceneValue? = nil) {
      guard let value, value.text != nil else { return }
      let reference = Reference(
        value: value, kind: kind, dependent: (holder ?? value).path, seesItems: seesItems,
        seesAccessories: seesAccessories)
      found.append(reference)
    }

    for (key, kind) in menuKeys { note(layer["menu"]?[key], as: kind) }
    for annotation in layer["annotations"]?.elements ?? [] {
      note(annotation["target"], as: .callout, within: annotation)
    }
    for step in layer["timeline"]?.elements ?? [] {
      for (key, kind) in stepKeys { note(step[key], as: kind, within: step) }
    }
    return found
  }
}
