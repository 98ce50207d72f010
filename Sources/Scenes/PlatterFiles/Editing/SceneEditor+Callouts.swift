import PlatterCore

// Adding, aiming and removing callouts.
extension SceneEditor {
  static let callouts: ValuePath = ["annotations"]

  private var calloutValues: [SceneValue] { scene.merged.value(at: Self.callouts)?.elements ?? [] }

  /// Adds a callout with the next number, and returns its path.
  mutating func addCallout(to target: SceneEdit.Target) throws(Failure) -> ValuePath {
    let existing = calloutValues
    let highest = existing.compactMap { $0["number"]?.json.asNumber }.max()
    let number = highest.map { $0 + 1 } ?? Double(existing.count + 1)

    let path = Self.callouts + [.index(existing.count)]
    let callout: JSON = ["target": try spelling(of: target), "number": .number(number)]
    try scene.insert(callout, at: path)
    return path
  }

  mutating func aim(_ callout: ValuePath, at target: SceneEdit.Target) throws(Failure) {
    let written = try spelling(of: target)
    try scene.set(callout + ["target"], to: written)
  }

  /// Removes a callout. If the callouts were numbered 1, 2, 3 and so on, the later ones are
  /// renumbered to close the gap.
  mutating func removeCallout(_ path: ValuePath) throws(Failure) {
    let numbers = calloutValues.map { $0["number"]?.text }
    let countsInOrder = numbers == numbers.indices.map { String($0 + 1) }

    try scene.remove(path)
    guard countsInOrder else { return }
    for (index, callout) in calloutValues.enumerated().dropFirst(path.last?.index ?? 0) {
      try scene.set(callout.path + ["number"], to: JSON(index + 1))
    }
  }

  /// The value to write as a callout's `target`. An item whose name is ambiguous is given an id.
  private mutating func spelling(of target: SceneEdit.Target) throws(Failure) -> JSON {
    switch target {
    case .region(let rect):
      return JSON(rect)
    case .part(let path):
      // `menu`, `source`, `preview` and `reactions` are named by their keys.
      return .string(path.count == 1 ? path.lastKey : try clearName(of: path))
    }
  }
}
