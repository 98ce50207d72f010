import PlatterCore

/// Two texts as a unified diff for people to read. Its time and length are bounded, whatever the
/// texts hold.
///
/// The lines that both texts start with are skipped. From the first change on, a window of lines
/// from each is matched up by the standard library's `difference`. The changes in the window are
/// then written with a little context, and an ellipsis says if there are more.
package struct TextDifference: Sendable {
  /// The diff. Each line starts with `-`, `+`, a space or `@@`. A last line of `…` means that the
  /// diff was cut short.
  package let lines: [String]
  /// Counted from 1, in the expected text.
  package let firstChangedLine: Int

  package static let mostLines = 200
  /// How many lines are matched up. The work can grow with the square of this.
  private static let window = 600
  /// How many unchanged lines are shown on each side of a change.
  private static let context = 2

  private typealias Line = ArraySlice<UInt8>

  /// One line of the edit script that turns the expected text into the actual one.
  private struct Step {
    enum Kind: String {
      case kept = " "
      case removed = "-"
      case added = "+"
    }

    let kind: Kind
    let line: Line
    /// The line numbers that the two texts have reached.
    let oldNumber: Int
    let newNumber: Int

    var isChange: Bool { kind != .kept }
  }

  /// Nil when the texts differ only in their line endings, which Git may have changed.
  package init?(expected: [UInt8], actual: [UInt8]) {
    var old = LineReader(expected)
    var new = LineReader(actual)
    var leadIn: [Line] = []
    var lineNumber = 1
    while old.peek() == new.peek() {
      guard let shared = old.next() else { return nil }
      _ = new.next()
      leadIn = leadIn.suffix(Self.context - 1) + [shared]
      lineNumber += 1
    }
    firstChangedLine = lineNumber

    var steps = Self.steps(
      from: leadIn + old.take(Self.window), to: leadIn + new.take(Self.window),
      firstLine: lineNumber - leadIn.count)

    // If either text goes on past the window, compare the remainders to see if the diff is
    // complete.
    var hasMoreChanges = false
    if !old.rest.isEmpty || !new.rest.isEmpty {
      let unsettled = Self.removeUnsettledEnd(of: &steps, leadInCount: leadIn.count)
      let oldRemainder = Self.text(of: unsettled, without: .added) + old.rest
      let newRemainder = Self.text(of: unsettled, without: .removed) + new.rest
      hasMoreChanges = oldRemainder != newRemainder
    }
    lines = Self.hunks(of: steps, hasMoreChanges: hasMoreChanges)
  }

  // MARK: Matching lines

  private static func steps(from old: [Line], to new: [Line], firstLine: Int) -> [Step] {
    // Equal lines get the same id, which is quicker to compare than their bytes.
    var ids: [Line: Int] = [:]
    for line in old + new where ids[line] == nil {
      ids[line] = ids.count
    }
    let oldIDs = old.map { ids[$0] }
    let newIDs = new.map { ids[$0] }

    var removed: Set<Int> = []
    var added: Set<Int> = []
    for change in newIDs.difference(from: oldIDs) {
      switch change {
      case .remove(let offset, _, _): removed.insert(offset)
      case .insert(let offset, _, _): added.insert(offset)
      }
    }

    var steps: [Step] = []
    var oldIndex = 0
    var newIndex = 0
    func step(_ kind: Step.Kind, _ line: Line) {
      steps.append(
        Step(
          kind: kind, line: line, oldNumber: firstLine + oldIndex, newNumber: firstLine + newIndex))
      if kind != .added { oldIndex += 1 }
      if kind != .removed { newIndex += 1 }
    }
    while oldIndex < old.count || newIndex < new.count {
      if removed.contains(oldIndex) {
        step(.removed, old[oldIndex])
      } else if added.contains(newIndex) {
        step(.added, new[newIndex])
      } else {
        step(.kept, old[oldIndex])
      }
    }
    return steps
  }

  /// Takes off the steps after the last matched line. Those lines may lack a partner only because
  /// the window ended, so they must not be shown as changes.
  private static func removeUnsettledEnd(of steps: inout [Step], leadInCount: Int) -> [Step] {
    guard let lastMatch = steps.lastIndex(where: { !$0.isChange }), lastMatch >= leadInCount else {
      return []
    }
    let unsettled = Array(steps[(lastMatch + 1)...])
    steps.removeLast(unsettled.count)
    return unsettled
  }

  /// Rebuilds one side's text. Leaving out the added lines gives the expected side.
  private static func text(of steps: [Step], without kind: Step.Kind) -> [UInt8] {
    steps.filter { $0.kind != kind }.flatMap { $0.line + [LineReader.lineFeed] }
  }

  // MARK: Writing

  private static func hunks(of steps: [Step], hasMoreChanges: Bool) -> [String] {
    func isNearAChange(_ index: Int) -> Bool {
      let nearby = (index - context..<index + context + 1).clamped(to: steps.indices)
      return steps[nearby].contains(where: \.isChange)
    }

    var lines: [String] = []
    var previous: Int?
    for index in steps.indices where lines.count <= mostLines && isNearAChange(index) {
      let step = steps[index]
      let startsHunk = previous != index - 1
      if startsHunk { lines.append("@@ -\(step.oldNumber) +\(step.newNumber) @@") }

      let text = ShortLine.text(of: step.line, beside: partner(of: index, in: steps))
      lines.append(step.kind.rawValue + text)
      previous = index
    }

    guard hasMoreChanges || lines.count > mostLines else { return lines }
    return lines.prefix(mostLines - 1) + ["…"]
  }

  /// The line on the other side of a replacement. A run of changes has its removed lines first, and
  /// the nth removed line is paired with the nth added line.
  private static func partner(of index: Int, in steps: [Step]) -> Line? {
    let step = steps[index]
    guard step.isChange else { return nil }

    let lastKept = steps[..<index].lastIndex { !$0.isChange } ?? -1
    let run = steps[(lastKept + 1)...].prefix(while: \.isChange)
    let removedCount = run.count { $0.kind == .removed }

    let partnerIndex = step.kind == .removed ? index + removedCount : index - removedCount
    guard run.indices.contains(partnerIndex), run[partnerIndex].kind != step.kind else {
      return nil
    }
    return run[partnerIndex].line
  }
}

/// Reads lines one by one, so that a file of millions of lines is never split whole.
private struct LineReader {
  static let lineFeed = UInt8(ascii: "\n")

  private(set) var rest: ArraySlice<UInt8>
  /// The next line up to its line feed, which is searched for only once.
  private var upcoming: ArraySlice<UInt8>

  init(_ bytes: [UInt8]) {
    rest = bytes[...]
    upcoming = rest.prefix { $0 != Self.lineFeed }
  }

  /// The next line, without its LF or CRLF.
  func peek() -> ArraySlice<UInt8>? {
    guard !rest.isEmpty else { return nil }
    return upcoming.last == UInt8(ascii: "\r") ? upcoming.dropLast() : upcoming
  }

  mutating func next() -> ArraySlice<UInt8>? {
    let line = peek()
    rest = rest.dropFirst(upcoming.count + 1)
    upcoming = rest.prefix { $0 != Self.lineFeed }
    return line
  }

  mutating func take(_ count: Int) -> [ArraySlice<UInt8>] {
    (0..<count).compactMap { _ in next() }
  }
}
