import PlatterCore

/// A value of a scene as it is written, with its shape, which describes the keys and types that are
/// allowed there. Looking up a key works through aliases, through short forms (`Copy` for `{title:
/// Copy}`), and in any spelling of the key.
///
/// Matching a mapping to its shape is slow, so each value does that once, when it is first asked.
final class SceneValue {
  let node: SyntaxNode
  let shape: ValueShape
  let path: ValuePath
  /// Whether writing `null` here removes the value. False for a key that takes a text, where
  /// `null` is read as the word "null".
  let canBeNull: Bool

  /// Empty for anything but a list.
  private(set) lazy var elements = readElements()
  /// The values of a mapping, by each key's usual name.
  private lazy var fields = readFields()

  /// The top level of a scene.
  convenience init(root: SyntaxNode) {
    self.init(node: root, shape: SceneKeys.table.shape, path: [])
  }

  private init(node: SyntaxNode, shape: ValueShape, path: ValuePath, canBeNull: Bool = true) {
    self.node = node
    self.shape = shape
    self.path = path
    self.canBeNull = canBeNull
  }

  /// The value of a key. Nil if it is absent, or has been taken away with `null`.
  subscript(name: String) -> SceneValue? { fields[name] }

  func value(at steps: ValuePath) -> SceneValue? {
    var value = self
    for step in steps {
      guard let inner = value.child(step) else { return nil }
      value = inner
    }
    return value
  }

  var text: String? { node.text }

  /// The texts of a list. A single text counts as a list of one.
  var texts: [String] { text.map { [$0] } ?? elements.compactMap(\.text) }

  /// The entries of a list, where a single value counts as a list of one.
  func asList(of element: ValueShape) -> [SceneValue] {
    guard node.elements == nil, !node.isEmpty else { return elements }
    return [SceneValue(node: node, shape: element, path: path + [.index(0)])]
  }

  /// Whether this is a single point or rect. Some keys take either that or a list of them, and both
  /// are written in brackets.
  var isOneTuple: Bool {
    if case .numbers = shape.control(for: node) { true } else { false }
  }

  /// Whether this is a text that the picture shows, and which may be translated.
  var isWords: Bool {
    if case .words = shape.control(for: node) { true } else { false }
  }

  /// This value and each value inside it. The parts of a text are not listed.
  var withInnerValues: [SceneValue] {
    switch shape.control(for: node) {
    case .group(let keys, _): [self] + keys.compactMap { self[$0.name] }.flatMap(\.withInnerValues)
    case .list: [self] + elements.flatMap(\.withInnerValues)
    default: [self]
    }
  }

  /// The value as JSON, in which each scalar has the type that its key gives it.
  var json: JSON { shape.values(of: node) }

  var isFalse: Bool {
    guard text != nil, case .bool(let flag) = json else { return false }
    return !flag
  }

  /// The part of a text that a person edits. A plain text is that part itself. A text that is
  /// written as a mapping gives its `key` into a string table, its `verbatim` words, or else its
  /// wording in the language nearest to `locale`.
  func words(in locale: String) -> SceneValue {
    guard let names = node.pairs?.map(\.name), node.standsForText else { return self }

    let language = Self.language(of: locale)
    let exact = ["key", "verbatim", locale, language, "en"].first(where: names.contains)
    let regionalEnglish = names.first { $0.hasPrefix("en-") }
    guard let name = exact ?? regionalEnglish ?? names.first else { return self }
    return self[name] ?? self
  }

  private func child(_ step: ValueStep) -> SceneValue? {
    switch step {
    case .key(let name): fields[name]
    case .index(let index): elements.indices.contains(index) ? elements[index] : nil
    }
  }

  private func readElements() -> [SceneValue] {
    (node.elements ?? []).enumerated().map { index, element in
      SceneValue(node: element, shape: shape.of(element, at: index), path: path + [.index(index)])
    }
  }

  private func readFields() -> [String: SceneValue] {
    var fields: [String: SceneValue] = [:]
    // A short form is itself the value of one key of the mapping that it stands for.
    for long in shape.longForms(of: node) {
      guard let key = long.keys.named(long.shorthand) else { continue }
      fields[key.name] = SceneValue(node: node, shape: key.shape, path: path + [.key(key.name)])
    }

    // A mapping's own pairs come before those from YAML's merge key, `<<`. The loop runs backwards
    // so that the own pairs win.
    let keys = shape.record(for: node)?.keys ?? []
    for pair in (node.pairs ?? []).reversed() {
      let key = keys.named(pair.name)
      let name = key?.name ?? pair.name
      let value = SceneValue(
        node: pair.value, shape: key?.shape ?? shape.anyValue, path: path + [.key(name)],
        canBeNull: key?.nulls != .text)

      // A null removes the value if its key says so, or if it cannot be read as a word instead.
      let isTakenAway = pair.value.isNull && (key?.nulls == .absent || pair.value.text == nil)
      fields[name] = isTakenAway ? nil : value
    }
    return fields
  }
}

/// The mapping that a short form stands for, as `Copy` does for `{title: Copy}`.
struct LongForm {
  let keys: [KeyDescription]
  /// The key that the short form gives the value of, such as `title`.
  let shorthand: String
}

extension ValueShape {
  /// The shape of a list's element. Where a key takes one rect or a list of rects, the element
  /// itself tells which of the two was written.
  fileprivate func of(_ node: SyntaxNode, at index: Int) -> ValueShape {
    guard node.text == nil else { return element(index) }

    for case .list(let element) in choices { return element }
    return element(index)
  }

  private var takesList: Bool {
    choices.contains { choice in
      if case .list = choice { true } else { false }
    }
  }

  /// If the node is a short form of a mapping that has the key `name`, this gives that mapping.
  /// Otherwise it gives nil.
  func longForm(of node: SyntaxNode, holding name: String) -> LongForm? {
    guard record(for: node)?.keys.named(name) == nil else { return nil }
    return longForms(of: node).first { $0.keys.named(name) != nil }
  }

  /// Every mapping that the node could be a short form of.
  func longForms(of node: SyntaxNode) -> [LongForm] {
    let isTextInBraces = node.pairs?.isEmpty == false && node.standsForText
    guard !node.isDivider, node.pairs == nil || isTextInBraces else { return [] }

    return records.compactMap { keys, record in
      if let shorthand = record.shorthand {
        // A list is short for a mapping only if the mapping's main key takes a list. Otherwise it is
        // a list of such mappings, as a bar's buttons are.
        let fits = node.elements == nil || keys.named(shorthand)?.shape.takesList == true
        return fits ? LongForm(keys: keys, shorthand: shorthand) : nil
      }
      // A bar of reactions may be written as just its list.
      let isListOfReactions = node.elements != nil && keys.first?.name == "reactions"
      return isListOfReactions ? LongForm(keys: keys, shorthand: "reactions") : nil
    }
  }
}

extension [KeyDescription] {
  /// The key with this name, however that is spelled.
  func named(_ name: String) -> KeyDescription? { index(of: name).map { self[$0] } }
}

extension SyntaxNode {
  /// The index of a key among a mapping's pairs. If the key is one of `keys`, any of its spellings
  /// matches. Otherwise the name must match exactly.
  func indexOfPair(named name: String, among keys: [KeyDescription]) -> Int? {
    guard let wanted = keys.index(of: name) else { return pairs?.firstIndex { $0.name == name } }
    return pairs?.firstIndex { keys.index(of: $0.name) == wanted }
  }
}
