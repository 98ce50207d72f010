/// Bounds the work of one run, as an app's code need not come to an end. Once the budget is spent,
/// every expression gives nothing, so that the run unwinds quickly.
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

  /// Runs code that only works out data, under a smaller limit. Returns nil if it runs out of
  /// steps.
  func withinDataLimit(_ body: () -> Value) -> Value? {
    let outerLimit = limit
    limit = min(outerLimit, steps + ReaderLimits.dataSteps)
    defer { limit = outerLimit }

    let value = body()
    return isSpent ? nil : value
  }
}
