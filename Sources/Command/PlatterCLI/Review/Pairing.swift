/// Matches the elements of an old list with those of a new one.
///
/// The caller pairs them in rounds, starting with the surest sign that two elements are the same.
/// Each round considers only the elements that are still unpaired.
struct Pairing {
  /// Indices into the two lists. `old` is nil for an added element, and `new` for a removed one.
  struct Pair: Sendable {
    let old: Int?
    let new: Int?
  }

  /// For each new element, the index of its old partner.
  private(set) var partners: [Int?]
  private var isOldPaired: [Bool]

  init(oldCount: Int, newCount: Int) {
    partners = Array(repeating: nil, count: newCount)
    isOldPaired = Array(repeating: false, count: oldCount)
  }

  private var unpairedOld: [Int] { isOldPaired.indices.filter { !isOldPaired[$0] } }
  private var unpairedNew: [Int] { partners.indices.filter { partners[$0] == nil } }

  /// A pair for each new element, in order, and then one for each old element that has no partner.
  var pairs: [Pair] {
    partners.enumerated().map { index, partner in Pair(old: partner, new: index) }
      + unpairedOld.map { Pair(old: $0, new: nil) }
  }

  /// Pairs the elements that have equal keys, in order. One whose key is nil stays unpaired.
  mutating func pair<Key: Hashable>(oldKey: (Int) -> Key?, newKey: (Int) -> Key?) {
    // The indices are reversed, so that `popLast` hands out the earliest first.
    var waiting = Dictionary(grouping: unpairedOld.reversed(), by: oldKey)
    for index in unpairedNew {
      guard let key = newKey(index), let partner = waiting[key]?.popLast() else { continue }
      join(old: partner, new: index)
    }
  }

  /// Pairs the most alike first. Two elements whose likeness is nil are never paired.
  mutating func pair(byLikeness likeness: (_ old: Int, _ new: Int) -> Double?) {
    var candidates: [(likeness: Double, old: Int, new: Int)] = []
    let olds = unpairedOld
    for new in unpairedNew {
      for old in olds {
        if let value = likeness(old, new) { candidates.append((value, old, new)) }
      }
    }

    for candidate in candidates.sorted(by: { $0.likeness > $1.likeness }) {
      guard !isOldPaired[candidate.old], partners[candidate.new] == nil else { continue }
      join(old: candidate.old, new: candidate.new)
    }
  }

  private mutating func join(old: Int, new: Int) {
    partners[new] = old
    isOldPaired[old] = true
  }
}
