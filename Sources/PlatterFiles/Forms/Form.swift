import PlatterCore
import PlatterScene

/// One way of writing a value: what it looks like, how it is read, and how `extends` merges it.
struct Form<Value>: Sendable {
  typealias Read = @Sendable (Node, Reader) -> Value?

  var shape: Shape
  var nulls = NullMeaning.absent
  var merge: Merge = { _, top in top }
  /// Nil once an error has been reported.
  var read: Read

  init(_ shape: Shape, read: @escaping Read) {
    self.shape = shape
    self.read = read
  }

  /// A form that reads a scalar with a function that may refuse it.
  init(
    _ shape: Shape, expecting expected: String,
    parse: @escaping @Sendable (String) throws -> Value
  ) {
    self.init(shape) { node, reader in
      guard let text = reader.scalar(node, expecting: expected) else { return nil }
      return reader.attempt(at: node) { try parse(text) }
    }
  }

  /// A form with a name, which may hold itself.
  static func recursive(_ name: String, _ form: @escaping @Sendable () -> Form) -> Form {
    Form(.defined(name) { form().shape }) { form().read($0, $1) }
  }

  /// Picks a form by the way in which the value is written.
  static func either(
    _ expected: String, scalar: Form? = nil, list: Form? = nil, mapping: Form? = nil
  ) -> Form {
    Form(.either([scalar, list, mapping].compactMap { $0?.shape })) { node, reader in
      let form =
        node.pairs != nil ? mapping : node.elements != nil ? list : node.isEmpty ? list : scalar
      guard let form else { return reader.mismatch(node, expecting: expected) }
      return form.read(node, reader)
    }
  }

  /// Gives it a section in the reference and a definition in the schema.
  func named(_ name: String) -> Form {
    var form = self
    form.shape = .defined(name) { [shape] in shape }
    return form
  }

  func merging(_ merge: @escaping Merge) -> Form {
    var form = self
    form.merge = merge
    return form
  }

  func reading(nulls: NullMeaning) -> Form {
    var form = self
    form.nulls = nulls
    return form
  }

  /// Goes on from the value, and may yet refuse it.
  func then<Next>(_ next: @escaping @Sendable (Value, Node, Reader) -> Next?) -> Form<Next> {
    Form<Next>(shape) { [read] node, reader in read(node, reader).flatMap { next($0, node, reader) }
    }
    .merging(merge).reading(nulls: nulls)
  }

  func map<Next>(_ change: @escaping @Sendable (Value) -> Next) -> Form<Next> {
    then { value, _, _ in change(value) }
  }

  /// Bad elements are reported and left out. Nothing at all is an empty list.
  func list(limit: Int = Limits.nodes) -> Form<[Value]> {
    Form<[Value]>(.list(shape)) { [read] node, reader in
      guard let elements = node.isEmpty ? [] : node.elements else {
        return reader.mismatch(node, expecting: "a list")
      }
      guard elements.count <= limit else {
        return reader.refuse(
          "'\(reader.key)' is over the limit of \(limit) entries", at: elements[limit])
      }
      var values: [Value] = []
      for element in elements {
        if let value = read(element, reader) { values.append(value) }
      }
      return values
    }
  }

  /// A list, or one value that stands for a list of it.
  func oneOrMore(limit: Int = Limits.listLength) -> Form<[Value]> {
    let list = list(limit: limit)
    return Form<[Value]>(.either([shape, list.shape])) { [read] node, reader in
      node.elements != nil || node.isEmpty
        ? list.read(node, reader) : read(node, reader).map { [$0] }
    }
  }
}

extension Form where Value: Sendable {
  var located: Form<Located<Value>> { then { value, node, _ in Located(value, at: node.position) } }

  /// Also reads one word, such as `auto`.
  func or(_ word: String, _ value: Value) -> Form {
    Form(.either([.names([word]), shape])) { [read] node, reader in
      guard let text = node.text else { return read(node, reader) }
      if fold(text) == word { return value }
      guard Names.nearest(to: text, in: [word]) == [word] else { return read(node, reader) }
      return reader.refuse(
        "unknown \(reader.key) \(node.summary)", hint: "did you mean '\(word)'?", at: node)
    }
    .merging(merge)
  }
}

/// Lays a value over that of a base.
typealias Merge = @Sendable (_ base: Node, _ top: Node) -> Node

/// What `null` means as the value of a key.
enum NullMeaning: Sendable {
  /// As if the key were not there.
  case absent
  /// In YAML it is a word like any other.
  case text
  /// The form reads it.
  case value

  func drops(_ node: Node) -> Bool {
    self != .value && node.isNull && (self == .absent || node.text == nil)
  }
}
