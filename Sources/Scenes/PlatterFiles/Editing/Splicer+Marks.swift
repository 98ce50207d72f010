import PlatterCore

/// Marks are comments, anchors (`&name`) and aliases (`*name`). They are written in a file, but do
/// not show in its parsed values.
extension Splicer {
  struct Anchor {
    let name: String
    /// The range of `&name`, without the node that follows.
    let range: Range<Int>
    let node: SyntaxNode
    /// Where the node ends. Only an alias after this offset can refer to the anchor.
    let end: Int
  }

  struct Alias {
    let name: String
    let range: Range<Int>
  }

  struct Marks {
    var comments: [Range<Int>] = []
    var anchors: [Anchor] = []
    var aliases: [Alias] = []
  }

  /// The marks in a range of the document, in the file's order.
  func marks(in range: Range<Int>) -> Marks {
    // First note where each scalar key or value starts and ends, as a #, & or * inside a scalar is
    // not a mark. Both dictionaries are keyed by the offset at which something starts.
    var scalarEnds: [Int: Int] = [:]
    var anchoredNodes: [Int: SyntaxNode] = [:]
    for node in writtenNodes(overlapping: range) {
      let whole = span(of: node)
      let inner = content(of: node)
      let anchorStart = (whole.lowerBound..<inner.lowerBound).first { text[$0] == "&" }
      if let anchorStart { anchoredNodes[anchorStart] = node }
      guard node.text != nil, !inner.isEmpty else { continue }

      // The line that opens a block of text with | or > may end in a comment.
      let start = isBlockText(node) ? text.nextLineStart(from: inner.lowerBound) : inner.lowerBound
      if start < inner.upperBound { scalarEnds[start] = inner.upperBound }
    }

    // Then scan the characters, and jump over the scalars.
    var marks = Marks()
    var offset = range.lowerBound
    while offset < range.upperBound {
      if let end = scalarEnds[offset] {
        offset = end
      } else if let comment = text.comment(at: offset) {
        marks.comments.append(comment)
        offset = comment.upperBound
      } else if text[offset] == "*" || text[offset] == "&" {
        let word = offset..<text.nameEnd(from: offset)
        let name = String(text.string(word).dropFirst())
        if let node = anchoredNodes[offset] {
          let end = span(of: node).upperBound
          marks.anchors.append(Anchor(name: name, range: word, node: node, end: end))
        } else if text[offset] == "*" {
          marks.aliases.append(Alias(name: name, range: word))
        }
        offset = word.upperBound
      } else {
        offset += 1
      }
    }
    return marks
  }

  /// Every key and value that is written out in a range, and the collections around them.
  private func writtenNodes(overlapping range: Range<Int>) -> [SyntaxNode] {
    var found: [SyntaxNode] = []
    var seen: Set<ObjectIdentifier> = []
    var waiting = [root]
    while let node = waiting.popLast() {
      guard !node.isAlias, span(of: node).overlaps(range) else { continue }
      guard seen.insert(ObjectIdentifier(node)).inserted else { continue }

      found.append(node)
      waiting += node.elements ?? []
      waiting += (node.pairs ?? []).flatMap { [$0.key, $0.value] }
    }
    return found
  }

  // MARK: Comments

  /// Repeats the comments of a range above the line on which a slot starts, so that they survive
  /// when the range is deleted.
  mutating func copyComments(in inner: Range<Int>, above slot: Slot) {
    let start = text.firstOnLine(of: range(of: slot).lowerBound)
    text.insert(commentLines(in: inner, indentedLike: start), at: start)
  }

  /// Writes a value afresh, and keeps the comments inside it above its line.
  mutating func rewrite(_ slot: Slot, as line: String) {
    let start = text.firstOnLine(of: span(of: slot.node).lowerBound)
    let comments = commentLines(in: content(of: slot.node), indentedLike: start)
    replaceInPlace(slot.node, with: [line])
    text.insert(comments, at: start)
  }

  private func commentLines(in range: Range<Int>, indentedLike offset: Int) -> String {
    let newline = text.newline(indentedLike: offset)
    return marks(in: range).comments.map { text.string($0) + newline }.joined()
  }

  // MARK: Anchors and aliases

  /// Writes out in full each alias that would break if the range `moved` went to `destination`. An
  /// alias breaks if it loses its anchor, or comes to mean another anchor of the same name. With no
  /// destination, the range is about to be deleted. `movesAnchors` is false if the range will be
  /// written at its destination without the anchors that it has now.
  mutating func writeOutAliases(
    brokenByMoving moved: Range<Int>, to destination: Int?, movesAnchors: Bool = true
  ) {
    let all = marks(in: span(of: root))
    let anchorsByName = Dictionary(grouping: all.anchors, by: \.name)

    // What is deleted has no place.
    func placeAfterMove(of offset: Int, isMoved: Bool) -> PlaceAfterMove? {
      guard isMoved else { return PlaceAfterMove(offset: offset) }
      return destination.map { PlaceAfterMove(offset: $0, movedFrom: offset) }
    }

    // An alias means the last anchor of its name whose node ends before the alias.
    func anchorAfterMove(for alias: Alias, at place: PlaceAfterMove) -> Anchor? {
      var earlier: [(anchor: Anchor, end: PlaceAfterMove)] = []
      for anchor in anchorsByName[alias.name] ?? [] {
        let isMoved = moved.contains(anchor.range.lowerBound)
        if isMoved, !movesAnchors { continue }

        if let end = placeAfterMove(of: anchor.end, isMoved: isMoved), end < place {
          earlier.append((anchor, end))
        }
      }
      return earlier.max { $0.end < $1.end }?.anchor
    }

    var replacements: [Range<Int>: String] = [:]
    for alias in all.aliases {
      let start = alias.range.lowerBound
      guard let anchor = anchorsByName[alias.name]?.last(where: { $0.end <= start }),
        let place = placeAfterMove(of: start, isMoved: moved.contains(start))
      else { continue }

      let keepsItsAnchor = anchorAfterMove(for: alias, at: place)?.range == anchor.range
      if !keepsItsAnchor { replacements[alias.range] = inline(anchor.node) }
    }
    // Going backwards keeps the ranges of the remaining aliases valid.
    for alias in all.aliases.reversed() {
      if let value = replacements[alias.range] { text.replace(alias.range, with: value) }
    }
  }

  /// The names that the document's aliases use.
  var aliasNames: Set<String> { Set(marks(in: span(of: root)).aliases.map(\.name)) }

  /// Removes each anchor with one of these names that the parser has marked as `unusedAnchor`. That
  /// is an anchor before a scalar, as in `&more Options`, which no alias uses. If it stayed, the user
  /// would be warned that `&more` is missing from the title.
  mutating func removeUnusedAnchors(named names: Set<String>) {
    for anchor in marks(in: span(of: root)).anchors.reversed() where names.contains(anchor.name) {
      guard case .unusedAnchor = anchor.node.lostText else { continue }
      text.cut(anchor.range)
    }
  }

  // MARK: Writing on one line

  /// A node written on one line, which is valid both in a block and in brackets, with its aliases
  /// written out. Numbers and other plain words keep their spelling.
  func inline(_ node: SyntaxNode) -> String {
    switch node.content {
    case .null:
      return "null"
    case .scalar(let words):
      let staysPlain = node.isPlain && Self.canBePlainInBrackets(words)
      return staysPlain ? words : YAMLWriter(isJSON: true).text(words)
    case .list(let elements):
      return "[" + elements.map(inline).joined(separator: ", ") + "]"
    case .mapping(let pairs):
      // A pair that came from YAML's merge key, `<<`, is dropped if an earlier pair has the same
      // key.
      var names: Set<String> = []
      let kept = pairs.filter { names.insert($0.name).inserted || !$0.isInherited }
      let written = kept.map { pair in
        inline(pair.key) + ": " + (pair.value.isEmpty ? "" : inline(pair.value))
      }
      return "{" + written.joined(separator: ", ") + "}"
    }
  }

  /// Whether the node could be copied into brackets just as it is written, and mean the same.
  func fitsInBrackets(_ node: SyntaxNode) -> Bool {
    if node.isAlias { return true }
    guard let words = node.text else { return !node.isBlock }
    return node.isPlain ? Self.canBePlainInBrackets(words) : !isBlockText(node)
  }

  private func isBlockText(_ node: SyntaxNode) -> Bool {
    let first = text[content(of: node).lowerBound]
    return first == "|" || first == ">"
  }

  private static func canBePlainInBrackets(_ words: String) -> Bool {
    !words.isEmpty && !words.contains { ",:?[]{}\n".contains($0) }
  }
}

/// A position in a document, which sorts in the order that the text will have after a move.
private struct PlaceAfterMove: Comparable {
  /// For text that moves, this is the destination.
  let offset: Int
  /// Moved text keeps its own order, by the offset that it came from. Text that stays sorts first.
  var movedFrom = Int.min

  static func < (first: Self, second: Self) -> Bool {
    (first.offset, first.movedFrom) < (second.offset, second.movedFrom)
  }
}
