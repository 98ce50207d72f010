import PlatterCore

/// Keeps references pointing at the same targets through an edit. A reference is a value that names
/// an item or an accessory: `highlight`, `open`, a callout's target or a timeline step.
///
/// Each reference's targets are noted before an edit and compared after it. If a reference now
/// points elsewhere, it is rewritten with its target's new name. That does not work when two items
/// now share a title, or when the reference is written in a base (a file that the scene extends).
/// In those cases the item gets its old name as an `id` instead. A reference whose target is gone
/// is removed.
extension LayeredScene {
  /// A change of one value, which may move or rename the target of a reference.
  enum Change {
    case set(ValuePath, JSON)
    case insert(ValuePath, JSON)
    case remove(ValuePath)
    case move(ValuePath, to: ValuePath)

    var path: ValuePath {
      switch self {
      case .set(let path, _), .insert(let path, _), .remove(let path), .move(let path, _): path
      }
    }

    /// Where a value is after the change. Nil if it is gone.
    func newPath(of old: ValuePath) -> ValuePath? {
      switch self {
      case .set: old
      case .insert(let path, _): old.afterInserting(at: path)
      case .remove(let path): old.afterRemoving(path)
      case .move(let path, let destination): old.afterMoving(path, to: destination)
      }
    }
  }

  /// Makes a change, and returns the references that had to be removed.
  mutating func applyKeepingReferences(_ change: Change) throws(Failure) -> [SceneNames.Reference] {
    let unedited = merged
    try apply(change)
    guard !SceneNames.references(of: unedited).isEmpty else { return [] }

    let before = SceneNames(unedited)
    var names = SceneNames(merged)
    try checkThatCalloutsKeepTheirViews(before: before, after: names)
    var removed: [SceneNames.Reference] = []

    // The loop runs backwards, so that removing a callout or a step does not change the paths of
    // the references that are still to be visited.
    for old in before.references.reversed() {
      let isChangedDirectly = old.value.path.starts(with: change.path)
      let oldTargets = before.targets(of: old)
      guard !isChangedDirectly, !oldTargets.isEmpty else { continue }
      guard let reference = change.newPath(of: old.value.path).flatMap(names.reference) else {
        continue
      }

      // The old targets that still exist. The target of `open` must also still be a submenu.
      let survivingTargets = oldTargets.compactMap { oldTarget -> SceneNames.Target? in
        let target = change.newPath(of: oldTarget.path).flatMap(names.target)
        let needsSubmenu = old.kind == .submenu && oldTarget.isSubmenu
        let isStillSubmenu = target?.isSubmenu == true
        if needsSubmenu, !isStillSubmenu { return nil }
        return target
      }
      let currentPaths = Set(names.targets(of: reference).map(\.path))
      let pointsElsewhere = currentPaths != Set(survivingTargets.map(\.path))
      guard survivingTargets.isEmpty || pointsElsewhere else { continue }

      if survivingTargets.isEmpty {
        try removeDependent(of: reference)
        removed.append(reference)
      } else {
        try point(reference, at: survivingTargets, among: names)
      }
      names = SceneNames(merged)
    }
    return removed
  }

  /// Fails if an edit would take a callout away from its view. Say that a callout points at a view
  /// with the id "Photo", and an item is renamed to "Photo". A callout prefers items and accessories
  /// to views, so it would switch to the item, with no way to point it back.
  private func checkThatCalloutsKeepTheirViews(before: SceneNames, after: SceneNames)
    throws(Failure)
  {
    // `targets` lists only items and accessories, so a callout that points at a view has none.
    let namesOfViews = before.references
      .filter { $0.kind == .callout && before.targets(of: $0).isEmpty }
      .map(\.name)
      .filter(hasView(withID:))

    let taken = after.references.first { callout in
      callout.kind == .callout && namesOfViews.contains(callout.name)
        && !after.targets(of: callout).isEmpty
    }
    guard let taken else { return }

    throw Failure(
      "a callout points at the view \(Names.quoted(taken.name)),"
        + " so nothing else may have that name",
      hint: "choose another name, or give the view another id")
  }

  private func hasView(withID id: String) -> Bool {
    func holdsID(_ node: SyntaxNode) -> Bool {
      let children = node.elements ?? node.pairs?.map(\.value) ?? []
      return node[folded: "id"]?.text == id || children.contains(where: holdsID)
    }

    let views = [merged["screen"], merged["source"]?["view"], merged["preview"]]
    return views.compactMap { $0?.node }.contains(where: holdsID)
  }

  private mutating func apply(_ change: Change) throws(Failure) {
    switch change {
    case .set(let path, let value):
      try set(path, to: value)
    case .insert(let path, let value):
      try insert(value, at: path)
    case .remove(let path):
      try remove(path)
      try removeSubmenuIfEmpty(path.parent)
    case .move(let path, let destination):
      try move(path, to: destination)
      try removeSubmenuIfEmpty(path.parent.afterMoving(path, to: destination))
    }
  }

  /// A submenu that loses its last entry becomes a plain item again.
  private mutating func removeSubmenuIfEmpty(_ list: ValuePath) throws(Failure) {
    let isInMenu = list.starts(with: WrittenEntry.topList) && list != WrittenEntry.topList
    let isEmpty = merged.value(at: list)?.node.elements?.isEmpty == true
    if isInMenu, isEmpty, list.last == "items" { try remove(list) }
  }

  /// Makes a reference point at its targets again. Either the reference gets the targets' new name,
  /// or the targets get the old name as an `id`.
  private mutating func point(
    _ reference: SceneNames.Reference, at targets: [SceneNames.Target], among names: SceneNames
  ) throws(Failure) {
    let target = targets[0]
    let oldName = reference.name
    let isUsedInBase = names.references.contains { $0.name == oldName && inherits($0.value) }
    let isOldNameNeeded = targets.count > 1 || isUsedInBase || names.isUsedInOverrides(oldName)

    let canUseNewName = !isOldNameNeeded && names.hasUnambiguousName(target)

    // Only an item with no `id` can be given the old name. Without one, the reference must change.
    let itemsWithoutID = targets.filter { !$0.isAccessory && $0.id == nil }
    if canUseNewName || itemsWithoutID.isEmpty {
      return try set(reference.value.path, to: .string(target.name))
    }

    // A single item always gets the `id`. Of several items that shared the old name, those whose
    // titles still give that name need none.
    for item in itemsWithoutID where targets.count == 1 || item.usualName != oldName {
      try set(item.path + ["id"], to: .string(oldName))
    }
  }

  /// Removes a reference whose target is gone, along with its dependent: the callout or the step
  /// that it is part of.
  private mutating func removeDependent(of reference: SceneNames.Reference) throws(Failure) {
    // A timeline needs at least one step, so removing its only step removes the whole timeline.
    let list = reference.dependent.parent
    let isOnlyStep = list.last == "timeline" && merged.value(at: list)?.elements.count == 1
    try remove(isOnlyStep ? list : reference.dependent)
  }
}
