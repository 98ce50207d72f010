import PlatterCore
import PlatterScene

/// A scene together with its bases, the files that it inherits from through `extends`. An edit is
/// expressed in terms of the merged scene, which is what gets drawn. But only the scene's own text
/// is changed, and never a base's.
///
/// Some values, such as lists, are not merged: the scene's value completely replaces the base's. So
/// before a part of such an inherited value is edited, the whole value is copied into the scene.
struct LayeredScene {
  /// The scene's own text, without anything that it inherits.
  private(set) var own: SceneText
  /// The scene's keys merged over those of its bases.
  private(set) var merged: SceneValue
  private let files: any FileReader

  /// The keys whose mappings are not merged with a base's. Views are not merged either, under any
  /// key.
  private static let unmergedKeys: Set<ValuePath> = [["source"], ["reactions"]]

  init(_ own: SceneText, files: any FileReader) {
    self.own = own
    self.files = files
    merged = SceneValue(root: SceneDocument(root: own.root).mergedOverBases(files: files).root)
  }

  /// Whether a value is written in a base.
  func inherits(_ value: SceneValue) -> Bool {
    value.node.place.source.path != own.root.place.source.path
  }

  // MARK: Edits

  mutating func set(_ path: ValuePath, to value: JSON) throws(Failure) {
    try edit(within: path) { text throws(Failure) in try text.set(path, to: value) }
  }

  mutating func insert(_ value: JSON, at path: ValuePath) throws(Failure) {
    try edit(within: path) { text throws(Failure) in try text.insert(value, at: path) }
  }

  mutating func move(_ source: ValuePath, to destination: ValuePath) throws(Failure) {
    try edit(within: source) { text throws(Failure) in try text.move(source, to: destination) }
  }

  mutating func remove(_ path: ValuePath) throws(Failure) {
    let isListEntry = path.last?.index != nil
    guard isListEntry || merged.value(at: path) != nil else { return }
    try edit(within: path) { text throws(Failure) in try text.remove(path) }

    // If the key is still there, it is inherited from a base, and only `null` can cancel it.
    guard !isListEntry, let inherited = merged.value(at: path) else { return }
    guard inherited.canBeNull else {
      throw Failure(
        "a base sets \(inherited.node.summary) here, which this scene cannot take away",
        hint: "remove it from \(Paths.name(of: inherited.node.place.source.path))",
        at: inherited.node.place.position)
    }
    try set(path, to: .null)
  }

  private mutating func edit(
    within path: ValuePath, _ change: (inout SceneText) throws(Failure) -> Void
  ) throws(Failure) {
    var text = own
    if let whole = unmergedValue(holding: path), inherits(whole) {
      let copy = relocated(whole.node, shape: whole.shape)
      try text.set(whole.path, to: whole.shape.values(of: copy))
    }
    try change(&text)
    try text.removeAnchorsUnused(since: own)
    self = LayeredScene(text, files: files)
  }

  // MARK: Copying from a base

  /// The outermost value on the way to `path` that is not merged with a base's value, but
  /// completely replaces it.
  private func unmergedValue(holding path: ValuePath) -> SceneValue? {
    var value = merged
    for depth in path.indices.dropLast() {
      guard let inner = value.value(at: [path[depth]]) else { return nil }
      value = inner

      let isList = path[depth + 1].index != nil
      // A view is recognised by its record, which lists the kinds that a view can be.
      let isView = value.shape.record(for: value.node)?.record.kinds.isEmpty == false
      if isList || isView || Self.unmergedKeys.contains(value.path) { return value }
    }
    return nil
  }

  /// A base's value with each file path in it changed to be relative to this scene's folder.
  private func relocated(_ node: SyntaxNode, shape: ValueShape) -> SyntaxNode {
    switch node.content {
    case .null:
      return node

    case .scalar(let written):
      guard namesFile(node, shape: shape) else { return node }
      let path = Paths.join(wayToFolder(of: node), written)
      return SyntaxNode(.scalar(path), at: node.place)

    case .list(let elements):
      let copies = elements.enumerated().map { index, element in
        relocated(element, shape: shape.element(index))
      }
      return SyntaxNode(.list(copies), at: node.place)

    case .mapping(var pairs):
      let keys = shape.record(for: node)?.keys ?? []
      for (index, pair) in pairs.enumerated() {
        let valueShape = keys.named(pair.name)?.shape ?? shape.anyValue
        pairs[index].value = relocated(pair.value, shape: valueShape)
      }
      return SyntaxNode(.mapping(pairs), at: node.place)
    }
  }

  /// The path from this scene's folder to the folder of the base in which `node` is written.
  ///
  /// A base's folder was made by appending each `extends` to this scene's folder, so dropping that
  /// prefix gives the path. If an `extends` was absolute, the folder is used whole. The path is not
  /// simplified, because `link/..` need not lead back to where it started.
  private func wayToFolder(of node: SyntaxNode) -> String {
    // Joining an empty name makes each folder end in a slash, so that only whole names can match.
    let ownFolder = Paths.join(own.root.place.source.folder, "")
    let baseFolder = Paths.join(node.place.source.folder, "")
    guard baseFolder.hasPrefix(ownFolder) else { return baseFolder }
    return String(baseFolder.dropFirst(ownFolder.count))
  }

  /// Whether a scalar is the path of a file, and not a symbol's name, an emoji or an asset's name.
  private func namesFile(_ node: SyntaxNode, shape: ValueShape) -> Bool {
    guard let written = node.text, !node.isEmpty, !node.isNull else { return false }
    let labels = shape.textLabels
    if labels.contains("path") { return true }

    var hasImageExtension = false
    if case .file = Icon(written).kind { hasImageExtension = true }
    let isIconFile = labels.contains("name, emoji or path") && hasImageExtension
    guard isIconFile || labels.contains("path or asset") else { return false }

    // A path with an axis in it, such as `{locale}.png`, names no one file to look for.
    if written.contains("{") { return hasImageExtension }
    return files.status(of: Paths.join(node.place.source.folder, written)) != nil
  }
}

extension ValueShape {
  /// The labels of the strings that this shape allows, such as "path". A label says what the string
  /// is for.
  fileprivate var textLabels: [String] {
    switch self {
    case .string(let label): [label]
    case .either(let shapes): shapes.flatMap(\.textLabels)
    case .defined(_, let make): make().textLabels
    default: []
    }
  }
}
