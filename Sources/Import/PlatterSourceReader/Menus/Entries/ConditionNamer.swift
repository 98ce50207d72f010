import PlatterAppMenus

/// Converts the Boolean formula under which a menu entry shows to the form that a scene file uses:
/// a list of names that must each be on or off, such as `[isPinned, not isRead]`.
///
/// It starts with every named formula that the condition implies, and then drops each one that is
/// redundant. If the names from the app's code cannot express the condition, a name is made up from
/// the entry's title.
struct ConditionNamer {
  struct Named {
    var formula: Formula
    var name: String
  }

  /// A name, and whether the condition needs it on or off.
  private struct Requirement {
    var name: Logic.Name
    var isOn: Bool
    /// The named formula, or its opposite.
    var formula: Formula
  }

  let logic: Logic
  /// The formulas that entries use, in the order of their first use.
  private(set) var used: [Named] = []

  /// The most characters in a condition's name.
  private static let longestName = 60
  /// Words that a scene file would read as something other than a name.
  private static let reservedWords: Set = [
    "", "not", "true", "false", "null", "yes", "no", "on", "off", "y", "n",
  ]

  init(logic: Logic) { self.logic = logic }

  /// The named conditions that together are equivalent to `condition`, assuming that `given` holds.
  mutating func settings(for condition: Formula, given: Formula, title: Title?) -> [Setting] {
    guard condition != given else { return [] }
    func isEnough(_ requirements: [Requirement]) -> Bool {
      logic.all([given] + requirements.map(\.formula)) == condition
    }

    var requirements = logic.names.compactMap { requirement(of: $0, by: condition, given: given) }
    if !isEnough(requirements) {
      let name = Logic.Name(formula: condition, text: Self.madeUpName(for: title), rank: .min)
      requirements.append(Requirement(name: name, isOn: true, formula: condition))
    }

    for candidate in requirements.sorted(by: Self.isDroppedSooner) {
      let rest = requirements.filter { $0.formula != candidate.formula }
      if isEnough(rest) { requirements = rest }
    }
    return requirements.map { Setting(sceneName(for: $0.name), isOn: $0.isOn) }
  }

  /// Whether a condition needs a name to be on or off. It is nil if either will do, or if `given`
  /// has already settled it.
  private func requirement(of name: Logic.Name, by condition: Formula, given: Formula)
    -> Requirement?
  {
    for isOn in [true, false] {
      let side = isOn ? name.formula : logic.not(name.formula)
      if logic.implies(condition, side), !logic.implies(given, side) {
        return Requirement(name: name, isOn: isOn, formula: side)
      }
    }
    return nil
  }

  /// The order in which to try dropping requirements. A worse name has a higher rank, and is
  /// dropped first. Of two names with the same rank, the one that must be off is dropped first.
  private static func isDroppedSooner(_ a: Requirement, _ b: Requirement) -> Bool {
    guard a.name.rank == b.name.rank else { return a.name.rank > b.name.rank }
    return !a.isOn && b.isOn
  }

  private static func madeUpName(for title: Title?) -> String {
    let text = title?.key?.name.lastComponent ?? title?.constant ?? title?.samples.first ?? "row"
    return "shows" + text.inPascalCase
  }

  /// The name to write in the scene. It is a plain identifier, with a number added if another
  /// formula already has it.
  private mutating func sceneName(for name: Logic.Name) -> String {
    if let known = used.first(where: { $0.formula == name.formula }) { return known.name }

    let stem = Self.identifier(from: name.text)
    var unique = stem
    var number = 1
    while used.contains(where: { $0.name.lowercased() == unique.lowercased() }) {
      number += 1
      unique = stem + "\(number)"
    }
    used.append(Named(formula: name.formula, name: unique))
    return unique
  }

  private static func identifier(from text: String) -> String {
    let plain = text.filter { $0.isASCII && ($0.isLetter || $0.isNumber) }
    let letters = String(plain.drop(while: \.isNumber))
    if reservedWords.contains(letters.lowercased()) { return "is" + letters.withCapital }
    return String(letters.prefix(longestName)).withoutCapital
  }
}

extension String {
  var withoutCapital: String { prefix(1).lowercased() + dropFirst() }

  /// The words run together, each with a capital. "mark as read" gives "MarkAsRead".
  var inPascalCase: String {
    split { !$0.isLetter && !$0.isNumber }.map { String($0).withCapital }.joined()
  }
}
