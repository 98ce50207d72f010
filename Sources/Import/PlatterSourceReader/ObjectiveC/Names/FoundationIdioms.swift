/// Lowers common Objective-C messages, which means rewriting them as Swift expressions. These are
/// the messages that Swift writes with syntax instead of a method: `[a isEqual:b]` becomes
/// `a == b`, and `[NSArray array]` becomes `[]`.
struct FoundationIdioms {
  let code: TreeMaker

  private static let lists: Set = [
    "NSArray", "NSMutableArray", "NSOrderedSet", "NSMutableOrderedSet",
  ]
  private static let dictionaries: Set = ["NSDictionary", "NSMutableDictionary"]
  private static let strings: Set = ["NSString", "NSMutableString"]
  private static let emptyMakers: Set = ["new", "init", "array", "dictionary", "string"]

  /// Lowers a message that is one of these idioms, and returns nil for any other. `className` is
  /// set if the receiver is a class.
  func lower(_ message: SentMessage, className: String?) -> Expression? {
    if let className, let value = literal(message, ofClass: className) { return value }
    if message.selector.pieces.isEmpty { return withoutArguments(message, className: className) }
    return withArguments(message)
  }

  private func withoutArguments(_ message: SentMessage, className: String?) -> Expression? {
    let receiver = message.receiver
    let receivingClass = receiver.isSelfOrSuper ? code.name("Self") : receiver

    switch message.selector.text {
    // `alloc` gives the class itself, and the `init` that follows makes the object.
    case "alloc": return receivingClass
    case "new": return code.call(receivingClass, [])
    case "class" where className != nil || receiver.isSelfOrSuper: return receivingClass

    // Arrays and strings are values in Swift, and numbers are not boxed.
    case "copy", "mutableCopy", "retain", "autorelease", "boolValue", "integerValue", "intValue",
      "unsignedIntegerValue", "doubleValue", "floatValue":
      return receiver

    default: return nil
    }
  }

  /// Lowers a message whose selector has a colon. The parser has read an argument for each colon.
  private func withArguments(_ message: SentMessage) -> Expression? {
    let receiver = message.receiver
    let first = message.arguments[0]

    switch message.selector.text {
    case "allocWithZone:": return receiver.isSelfOrSuper ? code.name("Self") : receiver
    case "isEqual:", "isEqualTo:", "isEqualToString:", "isEqualToNumber:":
      return code.infix(receiver, "==", first)

    case "isKindOfClass:", "isMemberOfClass:":
      guard let name = first.bareName, name.isCapitalized else { return nil }
      return code.make(.cast(receiver, TypeName(name: CType.swiftName(ofClass: name)), .test))

    case "objectAtIndex:", "objectForKey:": return element(first, of: receiver)
    case "setObject:forKey:":
      return code.infix(element(message.arguments[1], of: receiver), "=", first)

    case "arrayByAddingObject:": return code.infix(receiver, "+", code.make(.array([first])))
    case "arrayByAddingObjectsFromArray:", "stringByAppendingString:":
      return code.infix(receiver, "+", first)

    case "stringByAppendingFormat:": return code.infix(receiver, "+", format(message.arguments))
    case "appendFormat:": return code.infix(receiver, "+=", format(message.arguments))
    case "enumerateObjectsUsingBlock:": return enumeration(of: receiver, with: first)
    default: return nil
    }
  }

  /// A new collection or string, whether it is made by the class or by `init`.
  private func literal(_ message: SentMessage, ofClass className: String) -> Expression? {
    let selector = message.selector
    // The selector's last word says what the value is made from, as in `arrayWithObjects:` and
    // `initWithObjects:`.
    let source = selector.pieces.count == 1 ? selector.start.words.last : nil
    let isEmpty = Self.emptyMakers.contains(selector.text) || source == "Capacity"

    if Self.lists.contains(className) {
      if isEmpty { return code.make(.array([])) }
      if source == "Array" { return message.arguments.first }
      if source == "Object" || source == "Objects" {
        return code.make(.array(Array(message.arguments.prefix { !$0.isNil })))
      }
    }
    if Self.strings.contains(className) {
      if isEmpty { return code.string("") }
      if source == "String" { return message.arguments.first }
    }
    if Self.dictionaries.contains(className) {
      if isEmpty { return code.make(.dictionary([])) }
      if source == "ObjectsAndKeys" { return dictionary(ofObjectsAndKeys: message.arguments) }
    }
    return className == "NSNumber" ? message.arguments.first : nil
  }

  /// The list has each value before its key, and ends with nil.
  private func dictionary(ofObjectsAndKeys list: [Expression]) -> Expression {
    let starts = stride(from: 0, to: list.count - 1, by: 2)
    return code.make(.dictionary(starts.map { (key: list[$0 + 1], value: list[$0]) }))
  }

  private func element(_ key: Expression, of collection: Expression) -> Expression {
    code.make(.index(collection, [Labeled(value: key)]))
  }

  private func format(_ arguments: [Expression]) -> Expression {
    code.call(code.name("String"), arguments, labels: ["format"])
  }

  /// Lowers `enumerateObjectsUsingBlock:` to `list.enumerated().forEach { index, element in
  /// block(element, index, nil) }`.
  private func enumeration(of list: Expression, with block: Expression) -> Expression {
    // These names have spaces, so they cannot clash with any of the app's.
    let index = "the index"
    let element = "the element"
    let arguments = [code.name(element), code.name(index), code.make(.nothing)]

    let body = code.function(returning: code.call(block, arguments))
    body.parameters = [Parameter(name: index), Parameter(name: element)]

    let pairs = code.call(code.member("enumerated", of: list), [])
    return code.call(code.member("forEach", of: pairs), [code.make(.closure(body))])
  }
}
