/// The interpreter's current position in the app's code. A run interprets one function or property,
/// which is called the entry, to find the menus that it makes.
final class RunCursor {
  /// The call in the entry's own code that led to the code being run.
  struct EntryCall {
    var span: Span
    /// Whether the callee only makes a menu of the rows that it is given, as `makeMenu(rows)`
    /// would. Such a menu is credited to the entry.
    var callsMenuWrapper: Bool
  }

  let entry: Member
  /// The condition under which the code being run is reached.
  var live = Formula.always
  var scope: Scope
  var frame = CallFrame(nil, mode: .effects, parent: nil)
  /// The expression being evaluated.
  var here: Span
  /// Set while code that the entry has called is being run.
  var entryCall: EntryCall?
  /// How many loops over run-time data enclose the current code. Such a loop runs once, with a
  /// sample element that stands for all the real ones.
  var sampleDepth = 0
  /// True inside a menu's content, where the bodies and modifiers of views are all run.
  var isReadingRows = false
  /// Set inside a `UIDeferredMenuElement`, whose rows come through callbacks.
  var runsCallbacks = false

  init(entry: Member, context: Context) {
    self.entry = entry
    scope = Scope(context, member: entry)
    here = entry.span
  }

  var file: SourceFile { scope.context.file }
  /// Whether the code being run is written in the entry, or in one of the entry's closures.
  var isInEntry: Bool { scope.member === entry }
  /// The entry's own expression that is being evaluated. Inside other code, it is the entry's call
  /// that led there.
  var spanInEntry: Span { isInEntry ? here : (entryCall?.span ?? here) }
  /// The expression `self`, as if it were written here.
  var selfExpression: Expression { Expression(.name("self"), here) }

  /// A type's name, as the code being run means it.
  func typeUse(_ name: TypeName) -> TypeUse { TypeUse(name: name, context: scope.context) }
  func typeUse(named name: String) -> TypeUse { typeUse(TypeName(name: name)) }

  /// Runs `body` with `here` set to `span`, so that what it makes or reports is placed there.
  func at<Result>(_ span: Span, _ body: () -> Result) -> Result {
    let outer = here
    here = span
    defer { here = outer }
    return body()
  }

  func inScope<Result>(_ inner: Scope, _ body: () -> Result) -> Result {
    let outer = scope
    scope = inner
    defer { scope = outer }
    return body()
  }

  func inNewScope<Result>(_ body: () -> Result) -> Result { inScope(Scope(in: scope), body) }

  /// Runs the body of a loop for one element. If the element is a sample, `sampleDepth` is one
  /// higher meanwhile.
  func visiting<Result>(_ element: ListElement, _ body: () -> Result) -> Result {
    guard element.repeats else { return body() }
    sampleDepth += 1
    defer { sampleDepth -= 1 }
    return body()
  }
}

/// A call that is under way.
final class CallFrame {
  /// How a body treats the expressions that stand as statements.
  enum Mode: Equatable {
    /// A lone expression, `if` or `switch` is the result.
    case result
    /// The expressions are run only for their side effects.
    case effects
    /// Each expression is a part of the result, as in a result builder.
    case builder
    /// Only the expressions that mention a menu are run. This is for a view's body.
    case search
  }

  /// The conditions under which the innermost loop or `switch` has been left, by each kind of jump.
  struct Jumps {
    var breaks = Formula.never
    var continues = Formula.never
    var fallsThrough = Formula.never
  }

  let function: Function?
  let parent: CallFrame?
  let depth: Int
  let mode: Mode
  var isInitializer = false
  /// How many loops over run-time data enclose the call.
  var sampleDepth = 0
  /// What each `return` gave.
  var results: [Guarded<Value>] = []
  /// The parts that a result builder has been given.
  var built: [ListElement] = []
  var jumps = Jumps()

  init(_ function: Function?, mode: Mode, parent: CallFrame?) {
    self.function = function
    self.mode = mode
    self.parent = parent
    depth = parent.map { $0.depth + 1 } ?? 0
  }

  /// The calls of a function that are under way, from the innermost.
  func calls(of function: Function) -> [CallFrame] {
    sequence(first: self, next: \.parent).filter { $0.function === function }
  }
}

/// The variables of a block. `self` is one of them.
final class Scope {
  let parent: Scope?
  let context: Context
  /// The function or property that the block is written in.
  let member: Member?
  var variables: [String: Variable] = [:]

  init(_ context: Context, member: Member?) {
    parent = nil
    self.context = context
    self.member = member
  }

  init(in parent: Scope) {
    self.parent = parent
    context = parent.context
    member = parent.member
  }

  subscript(name: String) -> Variable? { variables[name] ?? parent?[name] }

  var selfValue: Value? { self["self"]?.value }
}

final class Variable {
  /// Nil until it is first assigned.
  var value: Value?
  let type: TypeUse?
  /// The condition under which the declaration was reached.
  let madeWhen: Formula
  /// How many loops over run-time data enclose the declaration.
  let sampleDepth: Int
  /// Set for a local computed variable.
  var getter: Closure?

  init(_ value: Value?, type: TypeUse? = nil, when: Formula, sampleDepth: Int = 0) {
    self.value = value
    self.type = type
    madeWhen = when
    self.sampleDepth = sampleDepth
  }
}
