import PlatterAppMenus

/// A symbolic interpreter for one function or property of an app. It finds the app's menus without
/// building the app. The function is called the entry, and interpreting it once is called a run.
///
/// Both sides of every branch are run, one after the other. `live` holds the condition under which
/// the current code is reached. Whatever a branch assigns or appends is stored with that condition.
/// So one run finds every row that a menu can have, and the condition under which each row shows. A
/// value that the code does not determine, such as the user's data, is an `Unknown`.
///
/// This class only holds the state of one run, whose pieces are in `State/`. The work is done by
/// the structs in `Language/`, `Library/` and `../Frameworks/`. They have no state of their own,
/// and reach the run and each other through `EvaluatorPart`.
final class Evaluator {
  /// How closely the code is followed. A run that fails is tried again with less effort.
  struct Effort {
    /// Whether to follow the code that only prepares data on the way to a menu.
    var followsData = true
    /// A condition with more subjects than this is treated as one unknown truth value. A subject is
    /// a run-time value that is tested, such as `count` in `count > 3`.
    var mostSubjects = ReaderLimits.subjectsOfACondition
  }

  let entry: Member
  let symbols: Symbols
  /// The places where the app's code mentions a menu.
  let marks: Marks
  let settings: ReaderSettings
  let effort: Effort

  let logic = Logic()
  let memory = RunMemory()
  let log = RunLog()
  let budget: StepBudget
  let cursor: RunCursor
  let make: ValueFactory

  init(entry: Member, symbols: Symbols, marks: Marks, settings: ReaderSettings, effort: Effort) {
    self.entry = entry
    self.symbols = symbols
    self.marks = marks
    self.settings = settings
    self.effort = effort
    budget = StepBudget(logic: logic)
    cursor = RunCursor(entry: entry, context: symbols.context(of: entry))
    make = ValueFactory(cursor: cursor)
  }
}

/// The user's settings for `platter import` that change what the app's code means.
struct ReaderSettings {
  var platform: AppMenus.Platform
  /// The version that `#available` is tested against. Nil means that every such test passes.
  var systemVersion: [Int]?
  /// The app's own functions and macros that turn a key into a translated text.
  var localizers: Set<String> = []

  /// Whether the app runs on this version of its system, or a later one.
  func isAtLeast(_ version: [Int]) -> Bool {
    guard let systemVersion else { return true }
    return !systemVersion.lexicographicallyPrecedes(version)
  }
}

/// A struct that does one job of the evaluator. The protocol gives it short names for the state of
/// the run and for the other parts.
protocol EvaluatorPart {
  var evaluator: Evaluator { get }
}

extension EvaluatorPart {
  // MARK: The state of the run

  var symbols: Symbols { evaluator.symbols }
  var marks: Marks { evaluator.marks }
  var settings: ReaderSettings { evaluator.settings }
  var logic: Logic { evaluator.logic }
  var memory: RunMemory { evaluator.memory }
  var log: RunLog { evaluator.log }
  var budget: StepBudget { evaluator.budget }
  var cursor: RunCursor { evaluator.cursor }
  var make: ValueFactory { evaluator.make }

  /// The condition under which the code being run is reached.
  var live: Formula {
    get { cursor.live }
    nonmutating set { cursor.live = newValue }
  }

  // MARK: The language

  var branches: Branches { Branches(evaluator: evaluator) }
  var statements: Statements { Statements(evaluator: evaluator) }
  var assignments: Assignments { Assignments(evaluator: evaluator) }
  var expressions: Expressions { Expressions(evaluator: evaluator) }
  var operations: Operations { Operations(evaluator: evaluator) }
  var truths: Truths { Truths(evaluator: evaluator) }
  var comparisons: Comparisons { Comparisons(evaluator: evaluator) }
  var patterns: Patterns { Patterns(evaluator: evaluator) }
  var types: Types { Types(evaluator: evaluator) }
  var names: NameLookup { NameLookup(evaluator: evaluator) }
  var members: MemberLookup { MemberLookup(evaluator: evaluator) }
  var appMembers: AppMembers { AppMembers(evaluator: evaluator) }
  var properties: StoredProperties { StoredProperties(evaluator: evaluator) }
  var calls: Calls { Calls(evaluator: evaluator) }
  var bodies: FunctionBodies { FunctionBodies(evaluator: evaluator) }
  var overloads: Overloads { Overloads(evaluator: evaluator) }
  var initializers: Initializers { Initializers(evaluator: evaluator) }

  // MARK: The standard library and Foundation

  var lists: Lists { Lists(evaluator: evaluator) }
  var listMethods: ListMethods { ListMethods(evaluator: evaluator) }
  var strings: Strings { Strings(evaluator: evaluator) }
  var localization: Localization { Localization(evaluator: evaluator) }
  var keyGuesses: KeyGuesses { KeyGuesses(evaluator: evaluator) }

  // MARK: The frameworks

  var swiftUI: SwiftUIViews { SwiftUIViews(evaluator: evaluator) }
  var menuObjects: MenuObjects { MenuObjects(evaluator: evaluator) }
  var menuMethods: MenuMethods { MenuMethods(evaluator: evaluator) }
  var menusMadeElsewhere: MenusMadeElsewhere { MenusMadeElsewhere(evaluator: evaluator) }
  var missingCode: MissingCode { MissingCode(evaluator: evaluator) }
  var images: Images { Images(evaluator: evaluator) }
  var tints: Tints { Tints(evaluator: evaluator) }
  var keystrokes: Keystrokes { Keystrokes(evaluator: evaluator) }
}
