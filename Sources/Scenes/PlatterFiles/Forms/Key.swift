import PlatterCore

/// One key of a mapping: its name, its meaning, the `Form` that reads and writes its value, and the
/// part of `Model` that it sets. `Model` is the Swift type that the whole mapping is read into.
/// `Key` is a class, because resolving visits every key of every value, and copying a struct this
/// large would take much of that time.
final class Key<Model>: Sendable {
  let description: KeyDescription
  let merge: Merge
  /// Reads the key's syntax into a model.
  let read: @Sendable (inout Model, SyntaxNode, Reader) -> Void
  /// Checks the key's part of a model, and fills in what depends on the variant being drawn, such
  /// as a text in that variant's language.
  let resolve: @Sendable (inout Model, Resolver) -> Void
  /// Gives nil if the model has nothing for this key.
  let write: @Sendable (Model) -> JSON?

  var name: String { description.name }

  /// A key that is not simply one property. `get` gives nil when the model has no value for the
  /// key. `set` is nil for a key that sets nothing.
  ///
  /// `scope` lists the kinds of view that take the key, if not all do.
  init<Value>(
    _ name: String,
    _ form: Form<Value>,
    _ doc: String = "",
    aliases: [String] = [],
    isRequired: Bool = false,
    scope: [String] = [],
    get: @escaping @Sendable (Model) -> Value?,
    set: (@Sendable (inout Model, Value) -> Void)?
  ) {
    description = KeyDescription(
      name: name,
      aliases: aliases,
      shape: form.shape,
      doc: doc,
      nulls: form.nulls,
      isRequired: isRequired,
      scope: scope)
    merge = form.merge

    read = { [read = form.read] model, node, reader in
      guard let set, let value = read(node, reader) else { return }
      set(&model, value)
    }

    resolve = { [resolve = form.resolve] model, resolver in
      guard let set, let value = get(model) else { return }
      let resolved = resolver.under(key: name) { resolve(value, resolver) }
      if let resolved { set(&model, resolved) }
    }

    write = { [write = form.write] model in get(model).flatMap(write) }
  }

  /// A key for one property.
  convenience init<Value>(
    _ name: String,
    _ form: Form<Value>,
    _ property: any WritableKeyPath<Model, Value> & Sendable,
    _ doc: String = "",
    aliases: [String] = [],
    isRequired: Bool = false
  ) {
    self.init(name, form, doc, aliases: aliases, isRequired: isRequired) { model in
      model[keyPath: property]
    } set: { model, value in
      model[keyPath: property] = value
    }
  }

  /// A key for an optional property, which stays nil if the file leaves the key out.
  convenience init<Value>(
    _ name: String,
    _ form: Form<Value>,
    _ property: any WritableKeyPath<Model, Value?> & Sendable,
    _ doc: String = "",
    aliases: [String] = [],
    isRequired: Bool = false
  ) {
    self.init(name, form, doc, aliases: aliases, isRequired: isRequired) { model in
      model[keyPath: property]
    } set: { model, value in
      model[keyPath: property] = value
    }
  }

  /// A key that only files have, as a short way to set others. `size` sets `width` and `height`.
  static func shorthand<Value>(
    _ name: String,
    _ form: Form<Value>,
    _ doc: String = "",
    isRequired: Bool = false,
    set: @escaping @Sendable (inout Model, Value) -> Void
  ) -> Key {
    // `get` gives nil because the model is written back with the other keys, and never this one.
    Key(name, form, doc, isRequired: isRequired, get: { _ in nil }, set: set)
  }

  /// A key that sets nothing in the model, because other code reads it before the model is made.
  /// `extends` is an example.
  static func readApart<Value>(
    _ name: String,
    _ form: Form<Value>,
    _ doc: String,
    isRequired: Bool = false
  ) -> Key {
    Key(name, form, doc, isRequired: isRequired, get: { _ in nil }, set: nil)
  }
}
