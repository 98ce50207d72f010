/// Makes the interpreter's values that need an identity of their own: objects, list elements and
/// unknowns. An unknown stands for a value that only the running app has, and two unknowns with the
/// same key are the same value.
final class ValueFactory {
  private let cursor: RunCursor
  private var lastSerial = 0

  init(cursor: RunCursor) { self.cursor = cursor }

  func serial() -> Int {
    lastSerial += 1
    return lastSerial
  }

  /// A key that no other value has.
  func uniqueKey() -> String { "#\(serial())" }

  /// The value's identity, or else a key that is equal to no other.
  func key(of value: Value) -> String { value.identity ?? uniqueKey() }

  /// An unknown that is named `word`. Without a key, it differs from every other unknown.
  func unknown(_ word: String, key: String? = nil, type: TypeUse? = nil) -> Unknown {
    Unknown(key: key ?? word + uniqueKey(), words: [word], span: cursor.here, type: type)
  }

  /// A value that only the running app has, such as the user's name. Unlike a `failure`, it is not
  /// reported. `word` names its placeholder.
  func runtimeValue(_ word: String = "value", type: TypeUse? = nil) -> Value {
    .unknown(unknown(word, type: type))
  }

  /// An unknown for code that the evaluator cannot follow.
  func failure(_ reason: String) -> Value {
    var value = unknown("value")
    value.failure = reason
    return .unknown(value)
  }

  /// The unknown that results from using a member of `base`. For an operator, `name` is nil. The
  /// key is built from the base, the name and the arguments, so the same expression gives the same
  /// unknown.
  func derived(from base: Unknown, _ name: String?, _ arguments: [Argument]? = nil) -> Unknown {
    var key = base.key + "." + (name ?? "")
    if let arguments {
      key += "(" + arguments.map { self.key(of: $0.value) }.joined(separator: ",") + ")"
    }
    // A key holds the keys of its operands, so `x = x + x` in a loop would double it each time.
    if key.utf8.count > ReaderLimits.textBytes { key = uniqueKey() }

    let words = base.words + Self.words(forMember: name, arguments ?? [])
    var result = Unknown(key: key, words: words, span: cursor.here)
    // A sample stands for every element of a run-time list, and so does whatever is made from one.
    let takesSample = (arguments ?? []).compactMap(\.value.unknown).contains(where: \.isSample)
    result.isSample = base.isSample || takesSample
    result.isInput = base.isInput
    result.failure = base.failure

    if var path = base.staticPath {
      if let name { path.members.append(name) }
      result.staticPath = path
      result.arguments = arguments ?? base.arguments
    }
    return result
  }

  /// What a member adds to the name of an unknown.
  private static func words(forMember name: String?, _ arguments: [Argument]) -> [String] {
    // A tuple index, as in `pair.0`, would be meaningless in a name.
    guard let name, Int(name) == nil else { return [] }
    // In `bool(forKey: "isMuted")`, the key says more than the method.
    if let key = arguments["forKey"]?.string, !key.isEmpty { return [key.lastComponent] }
    let detail = arguments.first?.value.caseName?.withCapital ?? ""
    return [name + detail]
  }

  func element(_ value: Value, when: Formula = .always) -> ListElement {
    ListElement(value: value, when: when, serial: serial())
  }

  /// A new element that takes the place of another.
  func element(_ value: Value, replacing old: ListElement) -> ListElement {
    var new = old
    new.value = value
    new.serial = serial()
    return new
  }

  func list(_ values: [Value]) -> Value { .list(values.map { element($0) }) }

  func object(_ type: NamedType, frameworkType: String?) -> Object {
    Object(type, frameworkType: frameworkType, at: cursor.here, serial: serial(), when: cursor.live)
  }
}
