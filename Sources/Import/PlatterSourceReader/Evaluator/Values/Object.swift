import PlatterAppMenus

/// An instance of one of the app's types or of a framework's, in the interpreter that finds the
/// app's menus.
final class Object {
  let type: NamedType
  /// The framework's type that the object is or inherits from, such as `NSMenu` or `Button`. A view
  /// with a modifier has the modifier here instead, such as `.disabled`. It is nil for the app's
  /// own views and models.
  let frameworkType: String?
  /// A number that tells this object from every other of the run.
  let serial: Int
  /// The condition under which it was made.
  let madeWhen: Formula
  /// The call that makes it.
  private(set) var span: Span
  /// The calls that `span` has replaced, when the object was made inside the app's own
  /// initializers.
  private(set) var innerSpans: [Span] = []

  var fields: [String: Value] = [:]
  /// The arguments that a SwiftUI view or modifier was given. They are read only if the view turns
  /// out to be in a menu.
  var arguments: [Argument] = []
  /// Whether the object outlives the code being read, so that other code may change it.
  var isShared = false
  /// The calls on this menu or row that the interpreter does not understand, and that may change
  /// how it looks.
  var unreadChanges: [Problem] = []
  /// How a menu is opened, if that is clear from the code that the menu was handed to.
  var role: AppMenu.Role?
  /// Whether a menu may have rows that were added by code that is not being read.
  var mayHaveOtherRows = false

  init(_ type: NamedType, frameworkType: String?, at span: Span, serial: Int, when: Formula) {
    self.type = type
    self.frameworkType = frameworkType
    self.span = span
    self.serial = serial
    madeWhen = when
  }

  /// Whether it is a menu or a row of UIKit or AppKit.
  var isMenuObject: Bool { frameworkType.map(Vocabulary.menuClasses.contains) ?? false }

  /// For a view with a modifier, the modifier's name. It is "disabled" for `.disabled(…)`.
  var modifierName: String? {
    guard let frameworkType, frameworkType.hasPrefix(".") else { return nil }
    return String(frameworkType.dropFirst())
  }

  /// Credits the object to an outer call, such as that of the app's own convenience initializer.
  func attribute(to call: Span) {
    innerSpans.append(span)
    span = call
  }

  /// A copy to change, because a change to a struct must not show through other variables. The copy
  /// keeps the serial, so that the two are recognised as one object where branches meet again.
  func copy() -> Object {
    let copy = Object(type, frameworkType: frameworkType, at: span, serial: serial, when: madeWhen)
    copy.fields = fields
    copy.arguments = arguments
    copy.isShared = isShared
    return copy
  }
}

/// A closure or a function of the app, with the variables that it has captured.
final class Closure {
  let function: Function
  let scope: Scope
  let madeWhen: Formula
  /// The name of its result builder, such as `ViewBuilder`. It may come from the parameter that the
  /// closure is passed for.
  var builder: String?
  /// Its return type, as declared by the parameter or property that holds it.
  var result: TypeUse?
  var wasCalled = false
  /// The call, in the function being read, that led to the code that made the closure.
  var entryCall: RunCursor.EntryCall?

  init(_ function: Function, scope: Scope, when: Formula) {
    self.function = function
    self.scope = scope
    madeWhen = when
    builder = function.builder
  }
}
