/// A value that can remember which of its fields were set, so that `scene.output.scale = 1` leaves
/// the rest of a loaded scene's output to follow its variant.
struct Editable<Value: Sendable>: Sendable {
  typealias Edit = @Sendable (inout Value) -> Void

  private(set) var value: Value
  /// By the property's name. Nil unless a scene is changing the value in place.
  private(set) var edits: [String: Edit]?

  init(_ value: Value, remembersEdits: Bool = false) {
    self.value = value
    edits = remembersEdits ? [:] : nil
  }

  mutating func set<Field: Sendable>(
    _ key: any WritableKeyPath<Value, Field> & Sendable, to field: Field,
    property: String = #function
  ) {
    value[keyPath: key] = field
    edits?[property] = { $0[keyPath: key] = field }
  }
}
