/// An Objective-C message, such as `[receiver selector:argument]` or `receiver.name`.
struct SentMessage {
  var receiver: Expression
  var selector: MessageSelector
  var arguments: [Expression] = []
  var isDotSyntax = false
}

/// Lowers an Objective-C message, which means rewriting it as the equivalent Swift expression.
///
/// The receiver's type is usually not known, so the selector decides. These are tried in order:
/// Foundation's idioms, the table of the frameworks' names, the app's own Objective-C, the app's
/// Swift, and last the general rules by which Swift imports a selector.
struct MessageLowering {
  let names: AppNames
  let parser: BodyParser

  func lower(_ written: SentMessage, _ code: TreeMaker) -> Expression {
    let className = className(of: written.receiver)
    let isAppMethod = names.declares(written.selector, for: className)

    // The app's own collection class might have a method such as `addObject:`. When such a message
    // is sent to `self`, it means the app's method and not Foundation's.
    let idioms = FoundationIdioms(code: code)
    if !isAppMethod || !written.receiver.isSelfOrSuper,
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

    if selector.startsWithInit, !isAppMethod, !message.isDotSyntax {
      return initialization(message, code)
    }
    if let name = FrameworkNames.method(selector, ofClass: className) {
      return code.send(name, to: message.receiver, message.arguments)
    }

    let assignedProperty = selector.propertyThatItSets
    let property = assignedProperty ?? FrameworkNames.property(selector.text)
    if !message.isDotSyntax, !FrameworkNames.menuProperties.contains(property) {
      if isAppMethod { return ownMessage(message, code) }
      if let name = names.swiftMember(for: selector) {
        return code.send(name, to: message.receiver, message.arguments)
      }
    }

    if assignedProperty != nil, let value = message.arguments.first {
      return parser.assign(value, to: code.member(property, of: message.receiver), code)
    }
    return code.send(importedName(of: selector, className), to: message.receiver, message.arguments)
  }

  /// The receiver's name, if it is a class. A capitalized name is taken for a class, unless it is a
  /// known variable.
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
