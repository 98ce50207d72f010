import PlatterCore

/// The keys of one kind of mapping. They are applied in the table's order, not the file's.
final class Table<Model>: Sendable {
  /// What a message calls the mapping: "an item".
  let noun: String
  let keys: [Key<Model>]
  private let record: Shape.Record
  /// Whether plain text may stand where the mapping does.
  private let replacesText: Bool
  private let indices: [String: Int]

  init(
    _ noun: String, record: Shape.Record = Shape.Record(), replacesText: Bool = false,
    _ keys: [Key<Model>]
  ) {
    self.noun = noun
    self.keys = keys
    self.record = record
    self.replacesText = replacesText
    var indices = [String: Int](minimumCapacity: keys.count * 2)
    for (index, key) in keys.enumerated() {
      for name in [key.name] + key.description.aliases {
        indices[name] = index
        indices[name.lowercased()] = index
      }
    }
    self.indices = indices
  }

  var shape: Shape { .record(keys.map(\.description), record) }

  func index(of name: String) -> Int? { indices[name] ?? indices[fold(name)] }

  /// Reads a mapping into a fresh model, which `finish` checks as a whole.
  func form(
    _ fresh: @escaping @Sendable () -> Model,
    finish: (@Sendable (inout Model, Fields, Reader) -> Void)? = nil
  ) -> Form<Model> {
    Form(shape) { [self] node, reader in
      guard let fields = fields(of: node, reader) else { return nil }
      var model = fresh()
      apply(fields, to: &model, reader)
      finish?(&model, fields, reader)
      return model
    }
    .merging(merged)
  }

  /// Finds the keys, and reports those that are unknown, repeated or missing.
  func fields(of node: Node, _ reader: Reader) -> Fields? {
    guard let pairs = node.isEmpty ? [] : node.pairs else {
      return reader.mismatch(node, expecting: "a mapping", hint: "its keys are " + names("and"))
    }
    var fields = Fields(node: node)
    for pair in pairs {
      guard let index = index(of: pair.name) else {
        if record.allowsExtensions, Self.isExtension(pair.name) { continue }
        fields.hasUnknownKey = true
        reader.report.error(
          "unknown key \(pair.key.summary) in \(noun)", hint: hint(for: pair, in: fields),
          at: pair.key)
        continue
      }
      if let first = fields.all.first(where: { $0.index == index }) {
        if !pair.isInherited { reader.repeated(pair.key, first: first.key) }
      } else if reader.hasValue(pair) {
        fields.all.append(
          .init(index: index, name: keys[index].name, key: pair.key, value: pair.value))
      } else {
        fields.hasUnknownKey = true
      }
    }
    fields.all.removeAll { keys[$0.index].nulls.drops($0.value) }
    fields.all.sort { $0.index < $1.index }
    for index in keys.indices where keys[index].description.isRequired {
      let name = keys[index].name
      if !fields.has(name) { fields.lack("\(noun) needs '\(name)'", reader) }
    }
    return fields
  }

  func apply(_ fields: Fields, to model: inout Model, _ reader: Reader) {
    let outer = reader.key
    for field in fields.all {
      reader.key = field.name
      keys[field.index].apply(&model, field.value, reader)
    }
    reader.key = outer
  }

  /// Merges key by key. What is unknown or repeated stays, to be reported when it is read.
  @Sendable func merged(_ base: Node, _ top: Node) -> Node {
    guard let below = base.pairs, var pairs = top.pairs else { return top }
    var places: [Int: Int] = [:]
    for (place, pair) in pairs.enumerated().reversed() {
      if let index = index(of: pair.name) { places[index] = place }
    }
    var done: Set<Int> = []
    for pair in below {
      if let index = index(of: pair.name), let place = places[index], done.insert(index).inserted {
        pairs[place].value = keys[index].merge(pair.value, pairs[place].value)
      } else {
        pairs.append(pair)
      }
    }
    return top.replaced(by: .mapping(pairs))
  }

  /// Keys that hold anchors, and the one that tells an editor where the schema is.
  static func isExtension(_ name: String) -> Bool {
    name.hasPrefix("x-") || name.hasPrefix("X-") || name == "$schema"
  }

  private func names(_ conjunction: String) -> String { listed(keys.map(\.name), conjunction) }

  private func hint(for pair: Node.Pair, in fields: Fields) -> String {
    if pair.value.isEmpty, pair.name.utf8.contains(where: { $0.scalar == ":" }) {
      return "put a space after the colon"
    }
    let parents = keys.filter { $0.description.shape.holds(key: fold(pair.name)) }
    if !replacesText, (1...2).contains(parents.count) {
      return "it belongs under " + listed(parents.map { "'\($0.name)'" })
    }
    if replacesText, pair.name == "en" { return "put the languages under '\(keys[0].name)'" }
    let near = Names.suggestion(
      for: pair.name, in: keys.flatMap { [$0.name] + $0.description.aliases })
    let isProse = pair.name.first?.isUppercase == true || near == nil
    let hints = [near, replacesText && isProse ? fields.colonHint : nil].compactMap { $0 }
    return hints.isEmpty ? "use " + names("or") : hints.joined(separator: " Or, ")
  }
}
