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
  /// The most facts in one condition. A fact is something that only the running app knows, such as
  /// whether a post is pinned. A larger condition is replaced by a single new fact.
  static let conditionFacts = 6
  /// The most steps that `Logic` may take in one run.
  static let conditionSteps = 400_000

  static let callDepth = 48
  /// How many calls of one function may be under way at once.
  static let recursion = 4
  /// The most values that one expression may have, each under its own condition.
  static let alternatives = 64
  static let listLength = 1000
  static let textBytes = 10_000

  static let rows = 1000
  static let menuDepth = 12
  /// How many helpers may stand between the code that gives rows and the call that makes the menu.
  static let wrapperDepth = 3
  /// When a protocol's extension makes a menu, each conforming type gets its own copy, up to this
  /// many.
  static let adopters = 32
}
