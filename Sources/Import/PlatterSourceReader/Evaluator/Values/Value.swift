import PlatterAppMenus

/// The value of an expression in an app's code, as far as it can be known without running the app.
/// A value that depends on run-time state is a `choice`, and each alternative has a `Formula`: the
/// condition under which it applies.
enum Value {
  /// `nil`, or the result of a function that returns nothing.
  case nothing
  /// The condition under which the value is true.
  case bool(Formula)
  case number(Double)
  case text(StringValue)
  case image(Artwork)
  case list([ListElement])
  case dictionary([DictionaryPair])
  case tuple([Argument])
  case enumCase(EnumCase)
  case implicit(ImplicitMember)
  case object(Object)
  case type(NamedType)
  case closure(Closure)
  case keyPath([String])
  /// One of several values, whose conditions exclude each other. Choices are never nested.
  case choice([Guarded<Value>])
  case unknown(Unknown)

  /// A round number safely under 2^53, past which a `Double` cannot hold every integer.
  private static let largestInteger = 1e15

  static func text(_ title: Title) -> Value { .text(StringValue(title: title)) }
  static func string(_ text: String) -> Value { .text(Title(text)) }
  static func key(_ key: Title.Key) -> Value { .text(Title(key: key)) }
  static func icon(_ icon: Entry.Icon) -> Value { .image(Artwork(icon: icon)) }

  var object: Object? { if case .object(let object) = self { object } else { nil } }
  var closure: Closure? { if case .closure(let closure) = self { closure } else { nil } }
  var unknown: Unknown? { if case .unknown(let unknown) = self { unknown } else { nil } }
  var implicit: ImplicitMember? { if case .implicit(let member) = self { member } else { nil } }
  var elements: [ListElement]? { if case .list(let elements) = self { elements } else { nil } }
  var number: Double? { if case .number(let number) = self { number } else { nil } }
  var title: Title? { if case .text(let text) = self { text.title } else { nil } }
  var string: String? { title?.constant }
  var isNothing: Bool { if case .nothing = self { true } else { false } }

  var integer: Int? {
    guard let number, abs(number) < Self.largestInteger else { return nil }
    return Int(exactly: number)
  }

  /// A number as Swift would print it.
  var numeral: String? {
    if let integer { return String(integer) }
    return number.map { "\($0)" }
  }

  /// The name of an enum's case. It is "destructive" for both `.destructive` and
  /// `ButtonRole.destructive`.
  var caseName: String? {
    switch self {
    case .enumCase(let value): value.name
    case .implicit(let member): member.name
    case .unknown(let unknown): unknown.staticPath?.constantName
    default: nil
    }
  }

  /// Whether it is a collection that the running app fills.
  var holdsData: Bool {
    switch self {
    case .list(let elements):
      elements.isEmpty || elements.contains { $0.repeats || $0.value.unknown != nil }
    case .dictionary: true
    default: false
    }
  }

  /// Renames an unknown. Any other value is returned as it is.
  func called(_ word: String) -> Value {
    guard var unknown else { return self }
    unknown.words = [word]
    return .unknown(unknown)
  }

  /// Names a loop's unknown element after the first parameter or pattern that binds it. Any other
  /// value is returned as it is.
  func namingElement(_ word: String) -> Value {
    unknown?.words == [Unknown.elementWord] ? called(word) : self
  }

  /// Its possible values, each with its condition. There is always at least one.
  var alternatives: [Guarded<Value>] {
    if case .choice(let all) = self { all } else { [Guarded(self, when: .always)] }
  }

  /// The first value of a choice. Any other value is its own only alternative.
  var firstAlternative: Value { alternatives[0].value }

  /// Whether it is an object that the code being read has made, and that no other code can have
  /// changed.
  var isFreshObject: Bool {
    guard let object else { return false }
    return !object.isShared
  }

  /// A text that two values share only if they are surely the same. It is nil for a value that
  /// cannot be compared, such as a closure.
  var identity: String? {
    switch self {
    case .nothing: return "nil"
    case .bool(let formula): return formula.isConstant ? "\(formula == .always)" : nil
    case .number(let number): return "\(number)"
    // The quote keeps the string "nil" apart from `nil`.
    case .text(let text): return "\"" + (text.title.constant ?? "\(text.title)")
    case .image(let artwork): return "\(artwork)"
    case .enumCase(let value): return value.payload.identity.map { "." + value.name + $0 }
    case .implicit(let member):
      let base = member.base.flatMap { Value.implicit($0).identity } ?? ""
      return (member.arguments ?? []).identity.map { base + "." + member.name + $0 }
    case .tuple(let elements): return elements.identity
    case .object(let object): return "#\(object.serial)"
    case .type(let type): return type.name
    case .keyPath(let names): return "\\" + names.joined(separator: ".")
    case .unknown(let unknown): return unknown.key
    case .list, .dictionary, .closure, .choice: return nil
    }
  }
}

/// A value with the condition under which it applies.
struct Guarded<Content> {
  var value: Content
  var when: Formula

  init(_ value: Content, when: Formula) {
    self.value = value
    self.when = when
  }
}

struct StringValue {
  var title: Title
  /// If the string is still a literal, this is the key that SwiftUI would look it up under.
  var literalKey: Title.Key?
}

/// An image, with the colour that the code has given it.
struct Artwork: Hashable {
  var icon: Entry.Icon
  var tint: Entry.Tint?
  /// Whether the image is set to keep `tint`. Otherwise it is drawn in the menu's colour for icons.
  var keepsTint = false
}

/// An element of a list, which is there only under its condition.
struct ListElement {
  var value: Value
  var when: Formula
  /// Identifies the element in every copy of its list. Where branches meet, their lists are lined
  /// up by these numbers.
  var serial: Int
  /// Whether it is a sample that stands for any number of elements, as in a list of the user's
  /// data.
  var repeats = false
  /// If only the running app knows the element's place in the list, this is the call that sorted or
  /// inserted it.
  var sortedAt: Span?
}

struct DictionaryPair {
  var key: Value
  var value: Value
}

struct EnumCase {
  var type: NamedType
  var name: String
  var payload: [Argument] = []
}

/// An expression such as `.name`, `.name(…)` or a chain of them, whose type is not known yet.
final class ImplicitMember {
  let base: ImplicitMember?
  let name: String
  let arguments: [Argument]?
  let span: Span

  init(base: ImplicitMember? = nil, _ name: String, _ arguments: [Argument]?, at span: Span) {
    self.base = base
    self.name = name
    self.arguments = arguments
    self.span = span
  }

  /// The links of the chain, in the order in which they are written.
  var chain: [ImplicitMember] { sequence(first: self, next: \.base).reversed() }
}

/// A type's name, with the context that gives it its meaning.
struct TypeUse {
  var name: TypeName
  var context: Context

  func argument(_ index: Int) -> TypeUse? {
    guard name.arguments.indices.contains(index) else { return nil }
    return TypeUse(name: name.arguments[index], context: context)
  }
}
