/// `[receiver selector:argument]`. The dot in `receiver.name` sends a message too.
struct SentMessage {
  var receiver: Expression
  var selector: MessageSelector
  var arguments: [Expression] = []
  var isDotSyntax = false
}

/// Turns a message into what Swift would write for it.
///
/// The receiver's type is mostly not known, so the selector decides. These are tried in order:
/// Foundation's idioms, the table of the frameworks' names, the app's own Objective-C, the app's
/// Swift, and last the general rules by which Swift imports a selector.
struct MessageLowering {
  let names: AppNames
  let parser: BodyParser

  func lower(_ written: SentMessage, _ code: TreeMaker) -> Expression {
    let className = className(of: written.receiver)
    let isOwn = names.declares(written.selector, for: className)

    // The app's own collection class might have a method such as `addObject:`. When such a message
    // is sent to `self`, it means the app's method and not Foundation's.
    let idioms = FoundationIdioms(code: code)
    if !isOwn || !written.receiver.isSelfOrSuper,
      let idiom = idioms.lower(written, className: className)
    {
      return idiom
    }

    var message = written
    if let className {
      message.receiver = Expression(
        .name(CType.swiftName(ofClass: className)), written.receiver.span)
    }
    let selector = message.selector

    if selector.startsWithInit, !isOwn, !message.isDotSyntax {
      return initialization(message, code)
    }
    if let name = FrameworkNames.method(selector, ofClass: className) {
      return code.send(name, to: message.receiver, message.arguments)
    }

    let setProperty = selector.propertyThatItSets
    let property = setProperty ?? FrameworkNames.property(selector.text)
    if !message.isDotSyntax, !FrameworkNames.menuProperties.contains(property) {
      if isOwn { return ownMessage(message, code) }
      if let name = names.swiftMember(for: selector) {
        return code.send(name, to: message.receiver, message.arguments)
      }
    }

    if setProperty != nil, let value = message.arguments.first {
      return parser.assign(value, to: code.member(property, of: message.receiver), code)
    }
    return code.send(importedName(of: selector, className), to: message.receiver, message.arguments)
  }

  /// A receiver with a capital is a class, unless it is known as a variable.
  private func className(of receiver: Expression) -> String? {
    guard let name = receiver.bareName, name.isCapitalized else { return nil }
    return parser.locals[name] == nil && !names.isGlobal(name) ? name : nil
  }

  private func initialization(_ message: SentMessage, _ code: TreeMaker) -> Expression {
    let call = code.send(message.selector.asInitializer, to: message.receiver, message.arguments)

    // In Objective-C, `[super init]` returns `self`. In Swift it returns nothing, so `self` is
    // added.
    return message.receiver.isSelfOrSuper ? code.sequence(call, then: code.name("self")) : call
  }

  private func ownMessage(_ message: SentMessage, _ code: TreeMaker) -> Expression {
    let selector = message.selector
    let isGetter = selector.pieces.isEmpty && !names.isProcedure(selector)
    let name = isGetter ? SwiftName(property: selector.text) : selector.asWritten
    return code.send(name, to: message.receiver, message.arguments.map(parser.passedByReference))
  }

  /// The name of a method of the frameworks or of a dependency, by the general rules.
  private func importedName(of selector: MessageSelector, _ className: String?) -> SwiftName {
    guard !selector.pieces.isEmpty else { return SwiftName(property: selector.text) }
    return className.flatMap(selector.asFactory) ?? selector.splitAtPreposition
  }
}
