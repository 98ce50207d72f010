import PlatterCore

/// The entries of a list, with the comments that belong to them.
///
/// An entry owns the comments inside it, the one beside it, and those on the lines right above it.
/// In a block (a list with dashes instead of brackets), an entry also owns the comments right below
/// it that are indented further than its dash. A comment that a blank line separates from the entry
/// is not the entry's, and stays where it is.
extension Splicer {
  /// An entry in the form that it takes between brackets.
  struct BracketedEntry {
    var commentsAbove: [String] = []
    var lines: [String]
    /// The comment on the entry's line, with the blanks before it. Empty if there is none.
    var commentBeside = ""
  }

  // MARK: Finding an entry's comments

  /// The range of an entry together with all the comments that it owns.
  func extent(of entry: Slot) -> Range<Int> {
    let own = range(of: entry)
    let start = commentsAbove(entry).first?.lowerBound ?? own.lowerBound
    let last = commentsBelow(entry).last ?? commentBeside(entry)
    return start..<(last?.upperBound ?? own.upperBound)
  }

  private func commentsAbove(_ entry: Slot) -> [Range<Int>] {
    var top = range(of: entry).lowerBound
    guard text.startsLine(top) else { return [] }

    var owned: [Range<Int>] = []
    for comment in marks(in: endOfWhatPrecedes(entry)..<top).comments.reversed() {
      let isRightAbove = comment.upperBound == text.lineEnd(before: top)
      guard isRightAbove, text.startsLine(comment.lowerBound) else { break }
      owned.append(comment)
      top = comment.lowerBound
    }
    return owned.reversed()
  }

  /// The end of the entry before this one, or else of the list's opening bracket or key.
  private func endOfWhatPrecedes(_ entry: Slot) -> Int {
    let start = range(of: entry).lowerBound
    guard let list = entry.parent else { return start }

    if entry.index > 0 {
      let previous = child(entry.index - 1, of: list)
      return commentsBelow(previous).last?.upperBound ?? range(of: previous).upperBound
    }
    if !list.node.isBlock { return content(of: list.node).lowerBound }
    return list.key.map { span(of: $0).upperBound } ?? start
  }

  private func commentBeside(_ entry: Slot) -> Range<Int>? {
    var offset = text.skippingBlanks(from: range(of: entry).upperBound)
    if entry.isInBrackets, text[offset] == "," {
      offset = text.skippingBlanks(from: offset + 1)
    }
    return text.comment(at: offset)
  }

  private func commentsBelow(_ entry: Slot) -> [Range<Int>] {
    guard !entry.isInBrackets else { return [] }
    let own = range(of: entry)
    let dashColumn = text.column(of: own.lowerBound)

    var owned: [Range<Int>] = []
    var end = own.upperBound
    while true {
      let start = text.skippingBlanks(from: text.nextLineStart(from: end))
      guard let comment = text.comment(at: start), text.column(of: start) > dashColumn else {
        return owned
      }
      owned.append(comment)
      end = comment.upperBound
    }
  }

  private func child(_ index: Int, of holder: Slot) -> Slot {
    let node = holder.node.elements?[index] ?? holder.node.pairs?[index].value ?? holder.node
    return Slot(node, parent: holder, index: index)
  }

  // MARK: Moving

  /// Where a new entry with this index would start.
  func offset(forIndex index: Int, in list: Slot) -> Int {
    let siblings = children(of: list.node)
    guard index > 0 else { return content(of: list.node).lowerBound }
    // A new last entry belongs inside the list, but the entry before it ends just where the list
    // ends. Stepping back by one keeps the offset inside the list, which matters if the list has an
    // anchor.
    let isLast = index == siblings.count
    return siblings[index - 1].upperBound - (isLast ? 1 : 0)
  }

  /// Whether an entry can be copied into a list just as it is written, which keeps its anchors.
  func canCopyExactly(_ entry: Slot, into list: Slot) -> Bool {
    takesBlockEntries(list) || fitsInBrackets(entry.node)
  }

  /// Writes an entry and its comments a second time, at an index of any list.
  mutating func copy(_ entry: Slot, into list: Slot, at index: Int) {
    guard takesBlockEntries(list) else {
      return insert(bracketed(entry), into: list, at: index)
    }
    if !list.node.isBlock, let key = list.key {
      return replace(list.node, under: key, withBlock: blockLines(of: entry))
    }
    insert(blockLines: blockLines(of: entry), into: list, at: index)
  }

  /// Deletes the comments above, beside and below an entry, which removing the entry would leave
  /// behind.
  mutating func eraseComments(around entry: Slot) {
    let beside = commentBeside(entry).map { [$0] } ?? []
    for comment in (commentsAbove(entry) + beside + commentsBelow(entry)).reversed() {
      text.cut(comment)
    }
  }

  /// True for a block, and for an empty `[]` that can be rewritten as a block.
  private func takesBlockEntries(_ list: Slot) -> Bool {
    if list.node.isBlock { return true }
    let isBare = text.string(content(of: list.node)) == "[]"
    return isBare && list.key != nil && !list.isInBrackets
  }

  /// The entry as lines of a block list whose dashes are in the first column.
  private func blockLines(of entry: Slot) -> [String] {
    guard entry.isInBrackets else {
      let dashColumn = text.column(of: range(of: entry).lowerBound)
      return text.lines(extent(of: entry), droppingMargin: dashColumn)
    }
    let inBrackets = bracketed(entry)
    var lines = ["- " + inBrackets.lines[0]] + inBrackets.lines.dropFirst().map { "  " + $0 }
    lines[lines.count - 1] += inBrackets.commentBeside
    return inBrackets.commentsAbove + lines
  }

  /// The entry in the form that it takes between brackets. An entry that is a block has to be
  /// rewritten on one line, so the comments inside it are gathered above it.
  private func bracketed(_ entry: Slot) -> BracketedEntry {
    let value = span(of: entry.node)
    var comments = marks(in: extent(of: entry)).comments
    var result = BracketedEntry(lines: [])

    if fitsInBrackets(entry.node) {
      let margin = text.column(of: text.firstOnLine(of: value.lowerBound))
      result.lines = text.lines(value, droppingMargin: margin)
      comments.removeAll { value.contains($0.lowerBound) }
    } else {
      result.lines = [inline(entry.node)]
    }

    if !entry.node.isBlock, let beside = commentBeside(entry) {
      let blanksStart = text.skippingSpace(before: beside.lowerBound)
      result.commentBeside = text.string(blanksStart..<beside.upperBound)
      comments.removeAll { $0 == beside }
    }
    result.commentsAbove = comments.map(text.string)
    return result
  }

  // MARK: Inserting, without separating an entry from its comments

  mutating func insert(blockLines lines: [String], into list: Slot, at index: Int) {
    let column = text.column(of: content(of: list.node).lowerBound)
    let entry = text.joined(lines, at: column)

    if index > 0 {
      let previousEnd = extent(of: child(index - 1, of: list)).upperBound
      return text.insert(text.newline(at: column) + entry, at: text.lineEnd(from: previousEnd))
    }
    let start = extent(of: child(0, of: list)).lowerBound
    if text.startsLine(start) {
      text.insert(text.newline(at: column) + entry, at: text.lineEnd(before: start))
    } else {
      text.insert(entry + text.newline(at: column), at: start)
    }
  }

  /// Inserts an entry into `holder`, which is a list or a mapping in brackets.
  mutating func insert(_ entry: BracketedEntry, into holder: Slot, at index: Int) {
    let siblings = children(of: holder.node)
    let afterBracket = content(of: holder.node).lowerBound + 1
    // New lines are indented like the first sibling that starts a line, or else to the bracket.
    let siblingStartingLine = siblings.first { text.startsLine($0.lowerBound) }
    let newline =
      siblingStartingLine.map { text.newline(indentedLike: $0.lowerBound) }
      ?? text.newline(at: text.column(of: afterBracket))

    let written = (entry.commentsAbove + entry.lines).joined(separator: newline)
    let hasComments = !entry.commentsAbove.isEmpty || !entry.commentBeside.isEmpty

    // The entry goes before a sibling.
    if index < siblings.count {
      let start = extent(of: child(index, of: holder)).lowerBound
      let opening = hasComments && !text.startsLine(start) ? newline : ""
      let closing = hasComments || text.startsLine(start) ? newline : " "
      return text.insert(opening + written + "," + entry.commentBeside + closing, at: start)
    }

    // The entry goes into empty brackets.
    guard let last = siblings.last else {
      let padding = hasComments ? newline : ""
      return text.insert(padding + written + entry.commentBeside + padding, at: afterBracket)
    }

    // The entry goes after the last sibling, and after that sibling's comma and comment.
    let next = text.nextToken(from: last.upperBound)
    let hasComma = text[next] == ","
    let lastComment = commentBeside(child(siblings.count - 1, of: holder))
    let start = max(lastComment?.upperBound ?? 0, hasComma ? next + 1 : last.upperBound)

    let takesOwnLine = hasComments || lastComment != nil || text.startsLine(last.lowerBound)
    let opening = takesOwnLine ? newline : " "

    // If the list ended in a comma, it still does after the new entry.
    let trailingComma = hasComma ? "," : ""
    // The new entry's comment runs to the end of its line. Anything that is already there, such as
    // the closing bracket, must move to the next line, or it would become part of the comment.
    let mustBreakLine = !entry.commentBeside.isEmpty && !text.endsLine(start)
    let closing = trailingComma + entry.commentBeside + (mustBreakLine ? newline : "")
    text.insert(opening + written + closing, at: start)

    // The old last entry now needs a comma. It goes in second, so that it does not shift `start`.
    if !hasComma { text.insert(",", at: last.upperBound) }
  }
}
