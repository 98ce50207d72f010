/// A condition, as a Boolean formula over facts. A fact is something that only the running app
/// knows, such as whether a post is pinned. Two formulas of one `Logic` are equal exactly when they
/// mean the same.
struct Formula: Hashable {
  fileprivate let node: Int

  static let never = Formula(node: 0)
  static let always = Formula(node: 1)

  var isConstant: Bool { self == .never || self == .always }
}

extension Formula {
  init(_ value: Bool) { self = value ? .always : .never }
}

/// Makes and combines formulas, and remembers what the app's code calls them.
///
/// The formulas form a reduced, ordered binary decision diagram. Each node asks about one fact, and
/// leads to one formula if that holds and to another if not. No two nodes are alike, so a formula
/// is just the number of its node. Newer facts are asked about first, so that adding one to a long
/// formula takes one step.
///
/// Facts are independent of each other. Tests that are not, such as those for two cases of one
/// enum, are built from several facts in such a way that they can never both hold. The variable
/// that such facts are about is called their subject: `sort == .name` and `sort == .date` are two
/// facts with one subject, `sort`.
final class Logic {
  /// What the code calls a formula.
  struct Name {
    var formula: Formula
    var text: String
    /// Of two names that would do, the one of lower rank is used.
    var rank: Int
  }

  private struct Node {
    var fact: Int
    var whenTrue: Formula
    var whenFalse: Formula
  }

  /// Three node or fact numbers, packed into one integer to serve as a dictionary key. Hashing is
  /// most of this class's work, and one integer hashes much faster than a struct.
  private typealias Triple = Int

  /// Three numbers of this many bits fit in an `Int`.
  private static let bitsOfANumber = 21
  /// The most nodes that a run may make. It is half of what 21 bits can count, because a run that
  /// has reached the limit still makes a few more facts while it unwinds.
  private static let mostNodes = 1 << 20

  private static func triple(_ first: Int, _ second: Formula, _ third: Formula) -> Triple {
    ((first << bitsOfANumber) | second.node) << bitsOfANumber | third.node
  }

  /// A value that a number has been compared with, and the condition that the number is under it.
  private struct Bound {
    var value: Double
    var whenUnder: Formula
  }

  /// Every node, indexed by `Formula.node`. The first two are `never` and `always`, which test no
  /// fact.
  private var nodes = Array(
    repeating: Node(fact: -1, whenTrue: .never, whenFalse: .never), count: 2)
  /// The unique table, which finds an existing node so that no duplicate is made.
  private var formulaOfNode: [Triple: Formula] = [:]
  // These three cache the answers of `choose`, `canHold` and `restrict`.
  private var choices: [Triple: Formula] = [:]
  private var impossible: Set<Triple> = []
  private var restrictions: [Triple: Formula] = [:]

  private var facts: [String: Formula] = [:]
  /// For each subject, the condition that it equals one of the values that it has been compared
  /// with so far.
  private var comparedValues: [String: Formula] = [:]
  /// For each number, the bounds that it has been compared with, from the lowest.
  private var bounds: [String: [Bound]] = [:]
  /// For each fact, the number of the subject that it is about.
  private var subjectOfFact: [Int] = []
  private var subjectNumbers: [String: Int] = [:]

  private var nameIndices: [Formula: Int] = [:]
  private(set) var names: [Name] = []

  /// Whether the limits are used up. From then on formulas are wrong, so the run must be thrown
  /// away.
  var isExhausted: Bool { work > ReaderLimits.logicOperations || nodes.count > Self.mostNodes }
  /// The number of operations done so far, measured by the size of the caches.
  var work: Int { choices.count + impossible.count }

  // MARK: Facts

  /// A fact that does not depend on any other. One key always gives the same fact.
  func fact(_ key: String, about subject: String? = nil) -> Formula {
    if let known = facts[key] { return known }

    let subjectNumber = subjectNumbers[subject ?? key] ?? subjectNumbers.count
    subjectNumbers[subject ?? key] = subjectNumber
    subjectOfFact.append(subjectNumber)

    let fact = formula(Node(fact: subjectOfFact.count - 1, whenTrue: .always, whenFalse: .never))
    facts[key] = fact
    return fact
  }

  /// The condition that a subject has a value. It rules out every other value of that subject.
  func fact(_ subject: String, is value: String) -> Formula {
    let key = subject + " == " + value
    if let known = facts[key] { return known }

    let whenAnother = comparedValues[subject] ?? .never
    let whenThis = and(not(whenAnother), fact(key, about: subject))
    facts[key] = whenThis
    comparedValues[subject] = or(whenAnother, whenThis)
    return whenThis
  }

  /// The condition that a number is under a bound. It implies that the number is under every higher
  /// bound too.
  func fact(_ subject: String, isUnder value: Double) -> Formula {
    let known = bounds[subject] ?? []
    if let same = known.first(where: { $0.value == value }) { return same.whenUnder }

    // Being under the next lower bound implies being under this one, which implies being under the
    // next higher. A new fact decides only between those two neighbours.
    let whenUnderLower = known.last { $0.value < value }?.whenUnder ?? .never
    let whenUnderHigher = known.first { $0.value > value }?.whenUnder ?? .always
    let whenInLowerPart = fact("\(subject) < \(value)", about: subject)
    let whenUnder = or(whenUnderLower, and(whenUnderHigher, whenInLowerPart))

    let position = known.count { $0.value < value }
    bounds[subject, default: []].insert(Bound(value: value, whenUnder: whenUnder), at: position)
    return whenUnder
  }

  /// Says that a number is a count: never under 0, and under 1 exactly when `whenZero` holds.
  func declareCount(_ subject: String, whenZero: Formula) {
    guard bounds[subject] == nil else { return }
    bounds[subject] = [Bound(value: 0, whenUnder: .never), Bound(value: 1, whenUnder: whenZero)]
  }

  // MARK: Names

  /// Offers a name for a formula. A formula and its opposite share one name, and the lowest rank
  /// wins.
  func name(_ formula: Formula, _ text: String, rank: Int) {
    guard !formula.isConstant else { return }
    let name = Name(formula: formula, text: text, rank: rank)
    if let index = nameIndex(of: formula) {
      if rank < names[index].rank { names[index] = name }
    } else {
      nameIndices[formula] = names.count
      names.append(name)
    }
  }

  /// The name of a formula, such as "isPinned". If only its opposite has a name, that is given as
  /// "notIsPinned".
  func words(for formula: Formula) -> String? {
    guard let index = nameIndex(of: formula) else { return nil }
    let name = names[index]
    return name.formula == formula ? name.text : "not" + name.text.withCapital
  }

  private func nameIndex(of formula: Formula) -> Int? {
    nameIndices[formula] ?? nameIndices[not(formula)]
  }

  // MARK: Combining

  func and(_ a: Formula, _ b: Formula) -> Formula { choose(a, b, .never) }
  func and(_ a: Formula, not b: Formula) -> Formula { choose(b, .never, a) }
  func or(_ a: Formula, _ b: Formula) -> Formula { choose(a, .always, b) }
  func not(_ a: Formula) -> Formula { choose(a, .never, .always) }
  func any(_ formulas: [Formula]) -> Formula { formulas.reduce(.never, or) }
  func all(_ formulas: [Formula]) -> Formula { formulas.reduce(.always) { and($0, $1) } }

  /// `test ? then : otherwise`, of which every other operation is a special case.
  func choose(_ test: Formula, _ then: Formula, _ otherwise: Formula) -> Formula {
    if test == .always || then == otherwise { return then }
    if test == .never { return otherwise }
    if then == .always && otherwise == .never { return test }

    let question = Self.triple(test.node, then, otherwise)
    if let answer = choices[question] { return answer }
    if isExhausted { return .never }

    // Split on the newest fact, and solve the two halves recursively (Shannon expansion).
    let newest = max(nodes[test.node].fact, nodes[then.node].fact, nodes[otherwise.node].fact)
    func answer(given value: Bool) -> Formula {
      choose(
        rest(of: test, given: newest, is: value),
        rest(of: then, given: newest, is: value),
        rest(of: otherwise, given: newest, is: value))
    }
    let node = Node(fact: newest, whenTrue: answer(given: true), whenFalse: answer(given: false))
    let result = formula(node)
    choices[question] = result
    return result
  }

  // MARK: Asking

  func implies(_ a: Formula, _ b: Formula) -> Bool { !canHold(a, while: b, is: .never) }
  /// Whether both can hold at once.
  func canBoth(_ a: Formula, _ b: Formula) -> Bool { canHold(a, while: b, is: .always) }

  /// Whether `a` can hold while `b` is `value`, which is `always` or `never`. This makes no nodes,
  /// and stops at the first satisfying assignment.
  private func canHold(_ a: Formula, while b: Formula, is value: Formula) -> Bool {
    if a == .never { return false }
    if b.isConstant { return b == value }
    if a == .always { return true }
    if a == b { return value == .always }

    let question = Self.triple(a.node, b, value)
    if impossible.contains(question) || isExhausted { return false }

    let newest = max(nodes[a.node].fact, nodes[b.node].fact)
    func canHold(given side: Bool) -> Bool {
      let restOfA = rest(of: a, given: newest, is: side)
      let restOfB = rest(of: b, given: newest, is: side)
      return self.canHold(restOfA, while: restOfB, is: value)
    }
    if canHold(given: true) || canHold(given: false) { return true }
    impossible.insert(question)
    return false
  }

  /// The subjects that the formulas depend on. The search stops at one more than the limit.
  func subjects(of formulas: [Formula], limit: Int = .max) -> Set<Int> {
    var pending = formulas
    var seen: Set<Formula> = []
    var found: Set<Int> = []
    while found.count <= limit, let next = pending.popLast() {
      guard !next.isConstant, seen.insert(next).inserted else { continue }
      let node = nodes[next.node]
      found.insert(subjectOfFact[node.fact])
      pending += [node.whenTrue, node.whenFalse]
    }
    return found
  }

  // MARK: Keeping formulas small

  /// Simplifies a formula for use where `given` is known to hold. The result agrees with the
  /// formula wherever `given` holds, and can differ from it elsewhere.
  func restrict(_ formula: Formula, to given: Formula) -> Formula {
    if formula.isConstant || given.isConstant || isExhausted { return formula }

    let question = Self.triple(formula.node, given, .never)
    if let answer = restrictions[question] { return answer }
    let answer = workOutRestriction(of: formula, to: given)
    restrictions[question] = answer
    return answer
  }

  private func workOutRestriction(of whole: Formula, to given: Formula) -> Formula {
    let own = nodes[whole.node]
    let assumed = nodes[given.node]
    if assumed.fact > own.fact {
      // The formula does not depend on the newest fact of `given`, so either side may hold.
      return restrict(whole, to: or(assumed.whenTrue, assumed.whenFalse))
    }

    // If `given` allows only one value of the formula's newest fact, the test of that fact is
    // dropped.
    let givenIfTrue = rest(of: given, given: own.fact, is: true)
    let givenIfFalse = rest(of: given, given: own.fact, is: false)
    if givenIfFalse == .never { return restrict(own.whenTrue, to: givenIfTrue) }
    if givenIfTrue == .never { return restrict(own.whenFalse, to: givenIfFalse) }

    let whenTrue = restrict(own.whenTrue, to: givenIfTrue)
    let whenFalse = restrict(own.whenFalse, to: givenIfFalse)
    return formula(Node(fact: own.fact, whenTrue: whenTrue, whenFalse: whenFalse))
  }

  /// Replaces a formula that depends on more than `limit` subjects with one new fact. That fact is
  /// independent of all others, so no menu row that could show becomes impossible.
  func bounded(_ formula: Formula, subjects limit: Int) -> Formula {
    guard subjects(of: [formula], limit: limit).count > limit else { return formula }
    // The new fact is keyed by the formula's node. If the opposite formula has been replaced
    // already, its fact is negated, so that the two stay opposites.
    if let opposite = facts["=\(not(formula).node)"] { return not(opposite) }
    return fact("=\(formula.node)")
  }

  // MARK: Nodes

  /// What is left of a formula once `fact` is decided. The formula must have no newer fact than
  /// `fact`.
  private func rest(of formula: Formula, given fact: Int, is value: Bool) -> Formula {
    let node = nodes[formula.node]
    guard node.fact == fact else { return formula }
    return value ? node.whenTrue : node.whenFalse
  }

  private func formula(_ node: Node) -> Formula {
    if node.whenTrue == node.whenFalse { return node.whenTrue }
    let key = Self.triple(node.fact, node.whenTrue, node.whenFalse)
    if let known = formulaOfNode[key] { return known }

    let formula = Formula(node: nodes.count)
    nodes.append(node)
    formulaOfNode[key] = formula
    return formula
  }
}
