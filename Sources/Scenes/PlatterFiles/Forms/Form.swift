import PlatterCore
import PlatterScene

/// One kind of value in a scene, such as a length or a colour, and all that can be done with it.
///
/// A form is described once. Reading a file, merging it over a base, checking a value from Swift,
/// resolving a variant, writing YAML, the schema and the reference page all use that description.
/// Larger forms are put together from smaller ones: see `Form+Combining.swift` and `Table`.
///
/// A base is a scene whose values another scene inherits and may override. A variant is one way of
/// showing a scene, such as in dark and in German.
struct Form<Value>: Sendable {
  typealias Read = @Sendable (SyntaxNode, Reader) -> Value?
  typealias Resolve = @Sendable (Value, Resolver) -> Value?
  typealias Write = @Sendable (Value) -> JSON?

  /// What the value looks like in a file.
  var shape: ValueShape
  var nulls = NullMeaning.absent
  /// By default, a scene's own value replaces that of its base.
  var merge: Merge = { _, top in top }
  /// Turns syntax into a value. If that fails, it reports an error and gives nil.
  var read: Read
  /// Checks a value and fills in what a variant shows. Nil means that the value stays as it is.
  var resolve: Resolve = { _, _ in nil }
  /// Gives nil for a value that this form cannot express.
  var write: Write = { _ in nil }

  init(_ shape: ValueShape, read: @escaping Read) {
    self.shape = shape
    self.read = read
  }

  /// A form that reads a scalar with a function that may refuse it.
  init(
    _ shape: ValueShape,
    expecting expected: String,
    parse: @escaping @Sendable (String) throws -> Value
  ) {
    self.init(shape) { node, reader in
      guard let text = reader.scalar(node, expecting: expected) else { return nil }
      return reader.attempt(at: node) { try parse(text) }
    }
  }

  /// Names the form, which gives it a section in the reference and a definition in the schema.
  func named(_ name: String) -> Form {
    var form = self
    form.shape = .defined(name) { [shape] in shape }
    return form
  }

  func reading(nulls: NullMeaning) -> Form {
    var form = self
    form.nulls = nulls
    return form
  }

  func merging(_ merge: @escaping Merge) -> Form {
    var form = self
    form.merge = merge
    return form
  }

  func resolving(_ resolve: @escaping Resolve) -> Form {
    var form = self
    form.resolve = resolve
    return form
  }

  func writing(_ write: @escaping Write) -> Form {
    var form = self
    form.write = write
    return form
  }

  /// Writes the value as a text.
  func spelled(_ spelling: @escaping @Sendable (Value) -> String?) -> Form {
    writing { value in spelling(value).map(JSON.string) }
  }

  /// Checks the value against a rule, whether the value comes from a file or from Swift.
  ///
  /// The rule is not applied to a value that has already caused an error, as a second error would
  /// only confuse.
  func checked(by rule: @escaping @Sendable (Value) -> [Fault]) -> Form {
    var form = self

    form.read = { [read, shape] node, reader in
      let earlierErrors = reader.report.errorCount
      guard let value = read(node, reader) else { return nil }
      guard reader.report.errorCount == earlierErrors else { return value }

      for fault in rule(value) {
        reader.report(fault, in: node, shape: shape)
      }
      return reader.report.errorCount == earlierErrors ? value : nil
    }

    form.resolve = { [resolve] value, resolver in
      let earlierErrors = resolver.report.errorCount
      let resolved = resolve(value, resolver)
      guard resolver.checksRules, resolver.report.errorCount == earlierErrors else {
        return resolved
      }

      for fault in rule(value) {
        resolver.report(fault: fault)
      }
      return resolved ?? value
    }
    return form
  }
}

/// Combines what a scene writes for a value (`top`) with what it inherits for that value (`base`).
typealias Merge = @Sendable (_ base: SyntaxNode, _ top: SyntaxNode) -> SyntaxNode

/// What `null` means as the value of a key.
enum NullMeaning: Sendable {
  /// It is as if the key were not there.
  case absent
  /// In YAML, `null` is read as a word like any other. JSON's `null` still leaves the key out.
  case text
  /// The `null` is passed to the form, which gives it a meaning.
  case value

  /// Whether a key with this value is left out.
  func drops(_ node: SyntaxNode) -> Bool {
    switch self {
    case .absent: node.isNull
    case .text: node.isNull && node.text == nil
    case .value: false
    }
  }
}
