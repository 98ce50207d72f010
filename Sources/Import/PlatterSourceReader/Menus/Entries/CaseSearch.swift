/// Finds the fewest states of the app that between them show every row of a menu. Each state is
/// called a case, and is drawn as one picture.
///
/// This is a backtracking search. Each row's condition is added to a case that it does not
/// contradict, or else starts a new case. A branch is pruned once it has as many cases as the best
/// answer so far. The problem is as hard as graph colouring, so the search stops after a fixed
/// number of steps and uses its best answer.
struct CaseSearch {
  private static let mostSteps = 2000
  /// How many operations on formulas one step may take on average.
  private static let workOfAStep = 10

  private let logic: Logic
  private let wanted: [Formula]
  private let mostWork: Int
  private var steps = 0
  private var best: [Formula]?

  /// Returns the condition of each case. `conditions` has the condition of each row, and `given`
  /// holds whenever the menu shows.
  static func fewest(showing conditions: [Formula], given: Formula, logic: Logic) -> [Formula] {
    var seen: Set<Formula> = []
    var search = CaseSearch(logic: logic, wanted: conditions.filter { seen.insert($0).inserted })
    search.place(from: 0, in: [given])
    return search.best ?? []
  }

  private init(logic: Logic, wanted: [Formula]) {
    self.logic = logic
    self.wanted = wanted
    mostWork = logic.work + Self.mostSteps * Self.workOfAStep
  }

  /// Tries every way to fit the conditions from `index` on into `cases`.
  private mutating func place(from index: Int, in cases: [Formula]) {
    if let best {
      let isOutOfTime = steps > Self.mostSteps || logic.work > mostWork
      if cases.count >= best.count || isOutOfTime { return }
    }
    guard index < wanted.count else {
      best = cases
      return
    }
    steps += 1

    let next = wanted[index]
    if cases.contains(where: { logic.implies($0, next) }) {
      return place(from: index + 1, in: cases)
    }
    for position in cases.indices where logic.canBoth(cases[position], next) {
      var joined = cases
      joined[position] = logic.and(cases[position], next)
      place(from: index + 1, in: joined)
    }
    place(from: index + 1, in: cases + [next])
  }
}
