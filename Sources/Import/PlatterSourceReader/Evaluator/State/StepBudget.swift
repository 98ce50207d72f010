/// Limits the work of interpreting one function of an app, whose code may never terminate. Once the
/// budget is spent, every expression evaluates to nothing, so that the interpreter unwinds quickly.
final class StepBudget {
  private let logic: Logic
  private var steps = 0
  private var limit = ReaderLimits.steps

  init(logic: Logic) { self.logic = logic }

  var isSpent: Bool { steps > limit || logic.isExhausted }

  /// Counts steps, and tells whether they may be taken.
  func spend(_ count: Int = 1) -> Bool {
    steps += count
    return !isSpent
  }

  /// Runs code that only computes data and makes no menu, under a smaller limit. Returns nil if the
  /// code runs out of steps.
  func withinDataLimit(_ body: () -> Value) -> Value? {
    // The lower limit applies only to `body`. If it runs out, the caller can still go on.
    let outerLimit = limit
    limit = min(outerLimit, steps + ReaderLimits.dataSteps)
    defer { limit = outerLimit }

    let value = body()
    return isSpent ? nil : value
  }
}
