/// The limits on the work of finding menus in an app's source. `docs/import.md` states them.
enum ReaderLimits {
  static let fileBytes = 8 << 20
  static let appBytes = 128 << 20
  /// The most operands in one expression, and the deepest nesting of expressions.
  static let expression = 500

  /// The most steps of one run, which interprets one function or property of the app. A step is the
  /// evaluation of one expression.
  static let steps = 300_000
  /// The most steps of one call that makes no menu and only computes data.
  static let dataSteps = 10_000
  /// The steps charged for each menu or closure that is deferred to the end of a run. Running a
  /// deferred closure can defer more of them, and this charge makes that loop end.
  static let stepsOfAMenu = 200
  /// The most run-time values that one condition may test. `post.isPinned && count > 3` tests two.
  /// A larger condition is treated as one unknown truth value.
  static let subjectsOfACondition = 6
  /// The most operations on conditions that `Logic` may do in one run.
  static let logicOperations = 400_000

  static let callDepth = 48
  /// How many calls of one function may be under way at once.
  static let recursion = 4
  /// The most values that one expression may have, each under its own condition.
  static let alternatives = 64
  static let listLength = 1000
  static let textBytes = 10_000

  static let rows = 1000
  /// The deepest nesting of submenus and sections.
  static let menuDepth = 12
  /// How many helpers rows may be passed through before one makes a menu of them. If `body` passes
  /// rows to `moreMenu(_:)`, which passes them to `makeMenu(_:)`, that is two.
  static let menuWrapperDepth = 3
  /// A menu that a protocol's extension or a base class makes is read once for each subtype. With
  /// more subtypes than this, it is read only once.
  static let subtypesPerMenu = 32
}
