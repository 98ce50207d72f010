import PlatterCore

/// A value whose shown form may differ from its written form, such as a text that is
/// translated or a path with `{locale}` in it.
package protocol WrittenValue: Sendable {
  associatedtype Shown: Sendable

  /// What layout and drawing use. It is set when the scene is resolved, which is when its texts are
  /// translated and its files are found.
  var shown: Shown { get }

  /// Makes a value whose written form is the same as its shown form.
  init(showing shown: Shown)
}

/// A property wrapper that reads as the value to draw, and also keeps what the scene's author
/// wrote.
///
/// `item.title` is the `String` that is drawn. `item.$title` is the `Phrase` behind it, which holds
/// the text's lookup key or its translations, and its place in a file.
@propertyWrapper package struct Written<Value: WrittenValue>: Sendable {
  /// What was written. This is what `$name` gives.
  package var projectedValue: Value

  /// What is shown. Setting it also replaces what was written.
  package var wrappedValue: Value.Shown {
    get { projectedValue.shown }
    set { projectedValue = Value(showing: newValue) }
  }

  package init(wrappedValue: Value.Shown) {
    projectedValue = Value(showing: wrappedValue)
  }
}

extension Written: Equatable where Value: Equatable {}

extension Optional: WrittenValue where Wrapped: WrittenValue {
  package var shown: Wrapped.Shown? { self?.shown }

  package init(showing shown: Wrapped.Shown?) {
    self = shown.map(Wrapped.init(showing:))
  }
}

extension Array: WrittenValue where Element: WrittenValue {
  package var shown: [Element.Shown] { map(\.shown) }

  package init(showing shown: [Element.Shown]) {
    self = shown.map(Element.init(showing:))
  }
}

/// A value and its position in a scene file. The position lets an error that is found after parsing
/// point to the right line.
package struct Located<Value: Sendable>: Sendable {
  package var value: Value
  /// Nil for a value that was made in Swift.
  package var position: FilePosition?

  package init(_ value: Value, at position: FilePosition? = nil) {
    self.value = value
    self.position = position
  }
}

extension Located: WrittenValue {
  package var shown: Value { value }

  package init(showing value: Value) {
    self.init(value)
  }
}

extension Located: Equatable where Value: Equatable {
  /// Compares only the values, and not where they were written.
  package static func == (first: Self, second: Self) -> Bool {
    first.value == second.value
  }
}
