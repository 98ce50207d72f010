/// Guesses the effects of calls whose code is not in the app's folder, for the interpreter that
/// finds the app's menus. Such a call may change a menu that it is given. It may also run the
/// callbacks that it is given, which matters inside a `UIDeferredMenuElement`.
struct MissingCode: EvaluatorPart {
  let evaluator: Evaluator

  /// A function whose name starts with one of these is assumed to change the menu or row that it is
  /// given.
  private static let changingVerbs = [
    "add", "append", "populate", "fill", "build", "update", "configure", "setup", "customize",
    "decorate", "style",
  ]
  /// These start with such a verb, but leave their argument as it is.
  private static let harmlessNames: Set = ["addObserver", "addAction", "addItem", "append"]

  /// The rows that a deferred element's provider hands to its completion.
  func rows(providedBy provider: Value) -> Value {
    let completion = make.unknown("completion")
    memory.completions[completion.key] = []

    // The provider usually calls its completion from a callback, as in `load { completion(rows) }`.
    // So callbacks are run for as long as the provider runs.
    let ranCallbacks = cursor.runsCallbacks
    cursor.runsCallbacks = true
    _ = calls.call(provider, with: [.unknown(completion)])
    cursor.runsCallbacks = ranCallbacks

    guard let handed = memory.completions[completion.key], !handed.isEmpty else {
      return make.failure("its rows are provided later, by code that cannot be followed")
    }
    return .list(handed)
  }

  func isCallback(_ value: Value) -> Bool {
    if let unknown = value.unknown { return memory.completions[unknown.key] != nil }
    return value.closure != nil
  }

  /// Calls a function value that is not known, which may be a deferred element's completion.
  func call(_ function: Unknown, _ access: Access) -> Value {
    if let handed = memory.completions[function.key], let rows = access.firstValue {
      // UIKit takes the rows of the first call only.
      let whenFirstCall = logic.and(live, not: logic.any(handed.map(\.when)))
      memory.completions[function.key]?.append(make.element(rows, when: whenFirstCall))
      return .nothing
    }
    noteCall(access)

    var result = make.derived(from: function, nil, access.arguments)
    if let type = function.type, type.name.isFunction { result.type = type.argument(0) }
    return .unknown(result)
  }

  /// Applies the guessed effects of a call whose code is missing.
  func noteCall(_ access: Access) {
    if cursor.runsCallbacks { runCallbacks(of: access) }

    let mayChange = Self.changingVerbs.contains(where: access.name.lowercased().hasPrefix)
    guard mayChange, !Self.harmlessNames.contains(access.name) else { return }
    for object in access.values.compactMap(\.object) {
      let reason = "the code of '\(access.name)' is not at hand"
      if object.frameworkType == "NSMenu" {
        menuMethods.addUnreadRow(to: object, because: reason + ", and may add rows")
      } else if object.frameworkType == "NSMenuItem" {
        menuObjects.noteUnreadChange(to: object, reason + ", and may change the item")
      }
    }
  }

  /// Runs the closures that a call is given. If there are several, such as `success` and `failure`,
  /// exactly one of them is assumed to run.
  private func runCallbacks(of access: Access) {
    let callbacks = (access.arguments ?? []).filter { argument in
      guard let closure = argument.value.closure else { return false }
      return !closure.wasCalled
    }
    var whenNoneHasRun = Formula.always
    for (index, callback) in callbacks.enumerated() {
      let name = "is" + (callback.label ?? "done").withCapital
      let isLast = index == callbacks.count - 1
      let whenItRuns = isLast ? Formula.always : truths.fact(make.uniqueKey(), named: name)

      branches.given(logic.and(whenNoneHasRun, whenItRuns)) { calls.call(callback.value, with: []) }
      whenNoneHasRun = logic.and(whenNoneHasRun, not: whenItRuns)
    }
  }
}
