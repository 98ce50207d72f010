import PlatterCore

/// The text of one scene of a file, in which values are set, inserted, removed and moved by their
/// paths. It knows how YAML is written. What the values mean is left to `SceneEditor`.
///
/// No edit deletes a comment or changes what an alias stands for by accident. When a value is
/// removed, the comments inside it are kept above the place where it was. An alias that would lose
/// its anchor is replaced by the value that it stood for.
struct SceneText {
  /// A node, and the place where it is written.
  private typealias Slot = Splicer.Slot

  /// In the encoding and with the line ends that the file came with.
  private(set) var bytes: [UInt8]
  private(set) var root: SyntaxNode
  /// How many scenes the file has.
  let sceneCount: Int
  private var splicer: Splicer
  private let file: String
  private let sceneIndex: Int

  init(bytes: [UInt8], file: String, sceneIndex: Int) throws(Failure) {
    let documents = try SceneDocument.all(in: bytes, path: file)
    guard documents.indices.contains(sceneIndex), documents[sceneIndex].root.pairs != nil else {
      throw Failure("there is no such scene in the file", at: FilePosition(file: file))
    }
    self.bytes = bytes
    self.file = file
    self.sceneIndex = sceneIndex
    sceneCount = documents.count
    root = documents[sceneIndex].root
    splicer = Splicer(bytes, root: root)
  }

  func value(at path: ValuePath) -> SceneValue? { SceneValue(root: root).value(at: path) }

  // MARK: Edits

  /// Sets a value, and adds any keys of the path that are missing.
  mutating func set(_ path: ValuePath, to value: JSON) throws(Failure) {
    switch try reach(path) {
    case .absent(let holder, let rest):
      try add(value, at: rest, to: holder)
    case .found:
      try rescueCommentsAndAliases(of: path, includingItsKey: false)
      let slot = try existingSlot(at: path)
      try splice { $0.replace(slot, with: value) }
    }
  }

  /// Inserts an entry into a list. The path's last step is the index that the entry will have.
  mutating func insert(_ value: JSON, at path: ValuePath) throws(Failure) {
    let index = try listIndex(of: path)
    // If the list itself is missing, it is written along with its first entry.
    if case .absent(let holder, let rest) = try reach(path),
      holder.node.elements == nil || rest.count > 1
    {
      return try add(value, at: rest, to: holder)
    }
    let list = try list(taking: path)
    try splice { $0.insert(value, into: list, at: index) }
  }

  /// Removes a key or an entry of a list. Removing a key that is not there does nothing.
  mutating func remove(_ path: ValuePath) throws(Failure) {
    guard path.last?.index != nil || value(at: path) != nil else { return }

    try rescueCommentsAndAliases(of: path, includingItsKey: true)
    let slot = try existingSlot(at: path)
    try splice { $0.remove(slot) }

    // The key may still be there, brought in by YAML's merge key, `<<`. If so, it is set to null,
    // or else the mapping is written out without it.
    guard case .key(let name) = path.last, let merged = value(at: path) else { return }
    if merged.canBeNull {
      try set(path, to: .null)
    } else if let holder = value(at: path.parent) {
      try set(path.parent, to: .object(holder.json.pairs.filter { $0.key != name }))
    }
  }

  /// Puts an entry, with its comments, before the one that is now at `destination`. The destination
  /// may be in another list, which is made if it is missing.
  mutating func move(_ source: ValuePath, to destination: ValuePath) throws(Failure) {
    let index = try listIndex(of: destination)
    let entryBeforeMove = value(at: source)?.json.text
    try makeList(at: destination.parent)

    // Finding a place may rewrite the text on the way to it, which makes slots found earlier stale.
    // So the first call is made only for its rewriting. Each splice makes the slots stale too,
    // which is why they are found again after each one.
    _ = try list(taking: destination)
    var entry = try existingSlot(at: source)
    var list = try list(taking: destination)
    try splice { splicer in
      splicer.writeOutAliases(
        brokenByMoving: splicer.range(of: entry), to: splicer.offset(forIndex: index, in: list),
        movesAnchors: splicer.canCopyExactly(entry, into: list))
    }

    entry = try existingSlot(at: source)
    list = try self.list(taking: destination)
    try splice { $0.copy(entry, into: list, at: index) }

    let original = source.afterInserting(at: destination)
    entry = try existingSlot(at: original)
    try splice { $0.eraseComments(around: entry) }
    entry = try existingSlot(at: original)
    try splice { $0.remove(entry) }

    let newPath = source.afterMoving(source, to: destination)
    guard value(at: newPath)?.json.text == entryBeforeMove else {
      throw failure("the entry would read differently there", hint: "move it in the YAML")
    }
  }

  /// Removes each anchor that was used by an alias in `earlier`, and is unused now. Only anchors on
  /// a text value are removed.
  mutating func removeAnchorsUnused(since earlier: SceneText) throws(Failure) {
    // Every alias starts with a star, so a file without one has no aliases.
    guard earlier.bytes.contains(UInt8(ascii: "*")) else { return }
    let names = earlier.splicer.aliasNames
    try splice { $0.removeUnusedAnchors(named: names) }
  }

  // MARK: The steps of an edit

  /// Makes one change to the text, and parses the result.
  private mutating func splice(_ change: (inout Splicer) -> Void) throws(Failure) {
    var changed = splicer
    change(&changed)
    let edited = changed.text.bytes
    guard edited != bytes else { return }

    do {
      self = try SceneText(bytes: edited, file: file, sceneIndex: sceneIndex)
    } catch {
      let cause = error.diagnostics.first?.message ?? ""
      throw failure("the edit would break the file: \(cause)")
    }
  }

  /// Prepares for a value to be removed or replaced. The comments inside the value are copied above
  /// it, and the aliases of its anchors are written out in full.
  private mutating func rescueCommentsAndAliases(of path: ValuePath, includingItsKey: Bool)
    throws(Failure)
  {
    func doomedRange(of slot: Slot, in splicer: Splicer) -> Range<Int> {
      includingItsKey ? splicer.range(of: slot) : splicer.content(of: slot.node)
    }

    var slot = try existingSlot(at: path)
    let marks = splicer.marks(in: doomedRange(of: slot, in: splicer))
    if !marks.anchors.isEmpty {
      try splice { $0.writeOutAliases(brokenByMoving: doomedRange(of: slot, in: $0), to: nil) }
      slot = try existingSlot(at: path)
    }
    if !marks.comments.isEmpty {
      try splice { $0.copyComments(in: doomedRange(of: slot, in: $0), above: slot) }
    }
  }

  /// Writes a value inside the keys and lists that are missing on the way from `holder`.
  private mutating func add(_ value: JSON, at steps: ValuePath, to holder: Slot) throws(Failure) {
    var nested = value
    for step in steps.reversed() {
      switch step {
      case .key(let name): nested = .object([(name, nested)])
      case .index(0) where holder.node.elements == nil: nested = .array([nested])
      case .index(let index): throw failure("the list has no entry \(index)")
      }
    }

    if holder.node.pairs != nil, let pair = nested.pairs.first {
      try splice { $0.add(pair.key, pair.value, to: holder) }
    } else {
      try splice { $0.replace(holder, with: nested) }
    }
  }

  /// Writes an empty list where there is none, as when an item first becomes a submenu.
  private mutating func makeList(at path: ValuePath) throws(Failure) {
    guard value(at: path)?.node.elements == nil, case .key(let name) = path.last else { return }

    if let holder = value(at: path.parent),
      let long = holder.shape.longForm(of: holder.node, holding: name)
    {
      let slot = try existingSlot(at: path.parent)
      try splice { $0.wrapWithoutBraces(slot, in: long.shorthand) }
    }
    // The list is written only in place of a missing or empty value. Any other value is kept.
    let isMissingOrEmpty = value(at: path)?.node.isEmpty ?? true
    guard isMissingOrEmpty else { return }
    try set(path, to: .array([]))
  }

  private func listIndex(of path: ValuePath) throws(Failure) -> Int {
    guard let index = path.last?.index else { throw failure("only a list takes a new entry") }
    return index
  }

  private func failure(_ message: String, hint: String? = nil) -> Failure {
    Failure(message, hint: hint, at: FilePosition(file: file))
  }

  // MARK: Finding where a value is written

  private enum Destination {
    case found(Slot)
    /// The path leads as far as `holder`, which lacks the first of the remaining steps.
    case absent(holder: Slot, rest: ValuePath)
  }

  private enum Search {
    case arrived(Destination)
    /// Something on the way must first be spelled out, by this change.
    case blocked((inout Splicer) -> Void)
  }

  /// Each step of a path may need up to four changes before it can be followed: copying a merged
  /// key, writing out an alias, quoting a text, and turning a short form into its long form.
  private static let mostChangesPerStep = 4

  private mutating func existingSlot(at path: ValuePath) throws(Failure) -> Slot {
    guard case .found(let slot) = try reach(path) else {
      throw failure("the scene has nothing at \(path.json.text)")
    }
    return slot
  }

  /// The list in which a new entry could have this path.
  private mutating func list(taking path: ValuePath) throws(Failure) -> Slot {
    switch try reach(path) {
    case .found(let slot):
      if let list = slot.parent { return list }
    case .absent(let holder, let rest):
      if let count = holder.node.elements?.count, rest == [.index(count)] { return holder }
    }
    throw failure("the scene has no place for an entry at \(path.json.text)")
  }

  /// Follows a path, and rewrites in full anything on the way that cannot be edited as it is
  /// written, such as an alias.
  private mutating func reach(_ path: ValuePath) throws(Failure) -> Destination {
    guard (1...Limits.nesting).contains(path.count) else {
      throw failure("a path needs 1 to \(Limits.nesting) steps")
    }
    let mostChanges = Self.mostChangesPerStep * path.count
    for _ in 0...mostChanges {
      switch try search(path[...], from: Slot(root), shape: SceneKeys.table.shape) {
      case .arrived(let destination): return destination
      case .blocked(let change): try splice(change)
      }
    }
    throw failure("the value cannot be edited where it is written")
  }

  private func search(_ steps: ArraySlice<ValueStep>, from slot: Slot, shape: ValueShape)
    throws(Failure) -> Search
  {
    guard let step = steps.first else { return .arrived(.found(slot)) }
    let node = slot.node

    guard splicer.canEditInside(node) else {
      return .blocked { $0.rewrite(slot, as: $0.inline(node)) }
    }
    // Like an empty value, `reactions: true` stands for a mapping with no keys.
    let isBareFlag = !shape.records.isEmpty && node.text != nil && shape.values(of: node).isTrue
    if node.isEmpty || isBareFlag || (node.isNull && slot.key != nil) {
      return .arrived(.absent(holder: slot, rest: Array(steps)))
    }

    switch step {
    case .index(let index):
      return try search(index: index, then: steps.dropFirst(), in: slot, shape: shape)
    case .key(let name):
      return try search(key: name, then: steps.dropFirst(), in: slot, shape: shape)
    }
  }

  private func search(
    index: Int, then rest: ArraySlice<ValueStep>, in slot: Slot, shape: ValueShape
  ) throws(Failure) -> Search {
    guard let elements = slot.node.elements else {
      guard slot.node.text != nil else { throw mismatch(slot.node, expecting: "a list") }
      // A single value stands for a list of one, so it is first written as that list.
      return .blocked { $0.replace(slot, with: .array([shape.values(of: slot.node)])) }
    }
    guard elements.indices.contains(index) else {
      return .arrived(.absent(holder: slot, rest: [.index(index)] + rest))
    }
    let child = Slot(elements[index], parent: slot, index: index)
    return try search(rest, from: child, shape: shape.element(index))
  }

  private func search(
    key name: String, then rest: ArraySlice<ValueStep>, in slot: Slot, shape: ValueShape
  ) throws(Failure) -> Search {
    if let long = shape.longForm(of: slot.node, holding: name) {
      // The node is a short form, as `Copy` is for `{title: Copy}`. It holds only the value of its
      // shorthand key, so to reach any other key it must first be wrapped in a mapping.
      guard let key = long.keys.named(name), key.name == long.shorthand else {
        let canWrap = slot.node.isBlock || splicer.fitsInBrackets(slot.node)
        guard canWrap else { return .blocked { $0.rewrite(slot, as: $0.inline(slot.node)) } }
        return .blocked { $0.wrap(slot, in: long.shorthand) }
      }
      return try search(rest, from: slot, shape: key.shape)
    }

    guard let pairs = slot.node.pairs else { throw mismatch(slot.node, expecting: "a mapping") }
    let keys = shape.record(for: slot.node)?.keys ?? []
    guard let index = slot.node.indexOfPair(named: name, among: keys) else {
      return .arrived(.absent(holder: slot, rest: [.key(name)] + rest))
    }

    let value = pairs[index].value
    let valueShape = keys.named(name)?.shape ?? shape.anyValue
    if pairs[index].isInherited {
      // The pair came through `<<` from a mapping that others may use too. So this mapping first
      // gets its own copy of the pair.
      return .blocked { $0.add(name, valueShape.values(of: value), to: slot) }
    }
    return try search(rest, from: Slot(value, parent: slot, index: index), shape: valueShape)
  }

  private func mismatch(_ node: SyntaxNode, expecting expected: String) -> Failure {
    Failure("expected \(expected), not \(node.summary)", at: node.place.position)
  }
}
