import PlatterCore

// Syntax keeps every scalar as text, and every key as it was typed. With a shape, a node can be
// turned into JSON values whose types are right and whose keys have their usual spelling.
extension ValueShape {
  /// The node's values, with keys in their usual order, aliases written out, and shorthand (`Copy`
  /// for `{title: Copy}`) wherever that means the same. Whatever does not suit the shape stays as
  /// it was written.
  func values(of node: SyntaxNode, nulls: NullMeaning = .text) -> JSON {
    if case .null = node.content { return .null }
    if node.isNull, nulls != .text { return .null }

    if let elements = node.elements {
      return .array(elements.indices.map { index in element(index).values(of: elements[index]) })
    }
    guard let pairs = node.pairs else { return scalar(node) }
    guard let (keys, record) = record(for: node) else { return dictionary(pairs) }
    return Self.mapping(pairs, keys: keys, record: record)
  }

  /// The values of a mapping whose keys are the user's own.
  private func dictionary(_ pairs: [SyntaxNode.Pair]) -> JSON {
    // An inherited pair is dropped if an earlier pair of the same name overrides it.
    var seenNames: Set<String> = []
    let ownPairs = pairs.filter { pair in
      let isFirst = seenNames.insert(pair.name).inserted
      return isFirst || !pair.isInherited
    }
    return .object(
      ownPairs.map { pair in (pair.name, anyValue.values(of: pair.value, nulls: anyValueNulls)) })
  }

  /// The values of a mapping with fixed keys. Keys that are unknown come last.
  private static func mapping(_ pairs: [SyntaxNode.Pair], keys: [KeyDescription], record: Record)
    -> JSON
  {
    var known: [(index: Int, value: JSON)] = []
    var unknown: [(key: String, value: JSON)] = []

    for pair in pairs {
      guard let index = keys.index(of: pair.name) else {
        unknown.append((pair.name, ValueShape.any.values(of: pair.value)))
        continue
      }
      let key = keys[index]

      let isOverridden = pair.isInherited && known.contains { $0.index == index }
      if isOverridden { continue }

      // JSON's null leaves a text out. Written as YAML, it would become the word "null".
      if case .null = pair.value.content, key.nulls == .text { continue }

      // In a mapping that overrides a base, a key with no value removes the inherited value.
      let unsetsBase = record.isLayer && pair.value.isEmpty
      let value = unsetsBase ? .null : key.shape.values(of: pair.value, nulls: key.nulls)
      known.append((index, value))
    }

    if unknown.isEmpty, known.count == 1, let only = known.first {
      let isShorthand = keys[only.index].name == record.shorthand
      if isShorthand, only.value.canStandAlone { return only.value }
    }

    let ordered = known.sorted { $0.index < $1.index }
    return .object(ordered.map { index, value in (keys[index].name, value) } + unknown)
  }

  /// Of the mappings that this shape allows, the one that knows the most of the node's keys. Nil if
  /// the node is better read as a text in several languages.
  func record(for node: SyntaxNode) -> (keys: [KeyDescription], record: Record)? {
    guard let pairs = node.pairs else { return nil }

    let knownCounts = records.map { keys, _ in
      pairs.count { pair in keys.index(of: pair.name) != nil }
    }
    guard let most = knownCounts.max(), let best = knownCounts.firstIndex(of: most) else {
      return nil
    }

    let hasUnknownKeys = most < pairs.count
    if hasUnknownKeys, takesLanguages, node.isTextByLanguage { return nil }
    return records[best]
  }

  private var takesLanguages: Bool {
    choices.contains { choice in
      if case .languages = choice { true } else { false }
    }
  }

  /// The shape of a list's element.
  func element(_ index: Int) -> ValueShape {
    for choice in choices {
      if case .list(let element) = choice { return element }
      if case .tuple(let parts) = choice { return parts[min(index, parts.count - 1)].shape }
    }
    return .any
  }

  /// The shape of each value, in a mapping whose keys are the user's own.
  var anyValue: ValueShape {
    for choice in choices {
      if case .languages(let value) = choice { return value }
      if case .dictionary(_, let value) = choice { return value }
    }
    return .any
  }

  /// The mappings with fixed keys that this shape allows.
  var records: [(keys: [KeyDescription], record: Record)] {
    choices.compactMap { choice in
      if case .record(let keys, let record) = choice { (keys, record) } else { nil }
    }
  }

  static let any = ValueShape.string("anything")

  /// What `null` means as one of the mapping's values. Among cases or samples it removes the entry.
  /// Among translations it is an ordinary word.
  private var anyValueNulls: NullMeaning {
    let allowsDictionary = choices.contains { choice in
      if case .dictionary = choice { true } else { false }
    }
    return allowsDictionary ? .absent : .text
  }

  /// The ways of writing the value. Unlike `alternatives`, this also looks inside named shapes.
  var choices: [ValueShape] {
    switch self {
    case .either(let shapes): shapes.flatMap(\.choices)
    case .defined(_, let make): make().choices
    default: [self]
    }
  }

  /// A scalar as the first type that the shape allows and that its text can be.
  private func scalar(_ node: SyntaxNode) -> JSON {
    let text = node.text ?? ""
    for choice in choices {
      switch choice {
      case .null where node.isEmpty: return .null
      case .list where node.isEmpty: return .array([])
      case .record where node.isEmpty: return .object([])
      case .boolean, .yes: if let flag = Bool(word: text) { return .bool(flag) }
      case .number, .integer:
        let units = ["pt", "x", "s", "deg"]
        let readings = units.lazy.compactMap { unit in Double(written: text, unit: unit) }
        if let number = readings.first, number.isFinite { return .number(number) }
      default: break
      }
    }
    return .string(text)
  }
}

extension [KeyDescription] {
  /// The index of a key, by its name or an alias. `fold` evens out spelling, such as case.
  func index(of name: String) -> Int? {
    if let exact = firstIndex(where: { $0.name == name }) { return exact }

    let folded = fold(name)
    return firstIndex { key in
      let spellings = [key.name] + key.aliases
      return spellings.contains { $0.lowercased() == folded }
    }
  }
}

extension JSON {
  /// Whether the value means the same without the key that holds it. A title of dashes would not,
  /// as it would become a divider.
  fileprivate var canStandAlone: Bool {
    switch self {
    case .array: true
    case .string(let text): !text.allSatisfy { $0 == "-" }
    default: false
    }
  }
}
