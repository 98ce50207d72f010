import PlatterCore

/// Makes one change to the text of a YAML or JSON file, in the style of what is around it.
///
/// ## Splicing YAML
///
/// Writing a parsed file out again would lose its comments, quotes and spacing. So the parser only
/// says where each value is, and the splicer replaces those characters and no others. YAML has two
/// styles, and most changes have a case for each: a *block* is shaped by dashes and indentation,
/// and a collection *in brackets* by commas. JSON is all brackets.
///
/// The parser's ranges are valid only until the text changes. A splicer therefore makes only one
/// change. If the change touches two places, the splicer finds both and then edits the later place
/// first. `SceneText` builds larger edits out of these changes, and parses the file again after
/// each.
///
/// The parser keeps nothing of comments, anchors and aliases. `Splicer+Marks.swift` finds them in
/// the gaps between the texts that the parser does report. `Splicer+Entries.swift` decides which
/// comments belong to an entry of a list, and carries them with it.
struct Splicer {
  /// A node, and the place where it is written.
  final class Slot {
    let node: SyntaxNode
    /// The list or mapping that holds the node. The document's root has none.
    let parent: Slot?
    /// The node's index among the parent's elements or pairs.
    let index: Int

    init(_ node: SyntaxNode, parent: Slot? = nil, index: Int = 0) {
      self.node = node
      self.parent = parent
      self.index = index
    }

    /// The node's key, if its parent is a mapping.
    var key: SyntaxNode? { parent?.node.pairs?[index].key }

    /// Whether the node's parent is written in brackets. If so, the node cannot be a block.
    var isInBrackets: Bool { parent.map { !$0.node.isBlock } ?? false }
  }

  var text: EditedText
  let root: SyntaxNode
  let writer: YAMLWriter

  init(_ saved: [UInt8], root: SyntaxNode) {
    text = EditedText(saved)
    self.root = root

    let isNamedJSON = Paths.fileExtension(of: root.place.source.path) == "json"
    // JSON has braces around the root, and quotes around its keys. A "plain" node has neither.
    let looksLikeJSON = !root.isPlain && root.pairs?.first?.key.isPlain == false
    writer = YAMLWriter(isJSON: isNamedJSON || looksLikeJSON)
  }

  // MARK: Replacing

  mutating func replace(_ slot: Slot, with value: JSON) {
    if slot.isInBrackets || writer.isJSON {
      return replaceInPlace(slot.node, with: [writer.inline(value)])
    }
    guard let key = slot.key else {
      let column = text.column(of: content(of: slot.node).lowerBound)
      return replaceInPlace(slot.node, with: writer.lines(value, at: column))
    }

    let opening = endOfOpening(of: slot.node, after: key)
    // A value that does not fit on the key's line becomes a block below the key.
    guard let line = writer.line(value, at: text.column(of: opening) + 1) else {
      let block = writer.block(value, at: blockColumn(under: key))
      return replace(slot.node, under: key, withBlock: block)
    }
    guard slot.node.isBlock else { return replaceInPlace(slot.node, with: [line]) }

    // A block is replaced by one line, which goes beside the key.
    let old = content(of: slot.node)
    text.replace(text.lineEnd(before: old.lowerBound)..<old.upperBound, with: "")
    text.insert(" " + line, at: opening)
  }

  /// Replaces a node with lines, the first of which starts just where the node did.
  mutating func replaceInPlace(_ node: SyntaxNode, with lines: [String]) {
    let old = content(of: node)
    // An empty value starts right after its colon or dash.
    let needsSpace = old.isEmpty && text[old.lowerBound - 1] != " "
    let space = needsSpace ? " " : ""
    let column = text.column(of: old.lowerBound) + space.count
    text.replace(old, with: space + text.joined(lines, at: column))
  }

  /// Puts the lines below a key. Comments beside the key, or between the key and its old block, are
  /// kept.
  mutating func replace(_ node: SyntaxNode, under key: SyntaxNode, withBlock lines: [String]) {
    let old = content(of: node)
    let column = blockColumn(under: key)
    let block = text.newline(at: column) + text.joined(lines, at: column)

    if node.isBlock {
      text.replace(text.lineEnd(before: old.lowerBound)..<old.upperBound, with: block)
    } else {
      let start = min(endOfOpening(of: node, after: key), old.lowerBound)
      text.insert(block, at: text.lineEnd(from: old.upperBound))
      text.replace(start..<old.upperBound, with: "")
    }
  }

  // MARK: Adding and removing

  mutating func add(_ key: String, _ value: JSON, to mapping: Slot) {
    guard mapping.node.isBlock else {
      let pair = BracketedEntry(lines: [writer.text(key) + ": " + writer.inline(value)])
      return insert(pair, into: mapping, at: children(of: mapping.node).count)
    }
    let whole = content(of: mapping.node)
    let column = text.column(of: whole.lowerBound)
    let pair = text.joined(writer.pair(key, value, at: column), at: column)
    text.insert(text.newline(at: column) + pair, at: text.lineEnd(from: whole.upperBound))
  }

  mutating func insert(_ value: JSON, into list: Slot, at index: Int) {
    guard list.node.isBlock else {
      return insert(BracketedEntry(lines: [writer.inline(value)]), into: list, at: index)
    }
    let column = text.column(of: content(of: list.node).lowerBound)
    insert(blockLines: writer.element(value, at: column), into: list, at: index)
  }

  /// Removes an element with its dash or comma, or a value with its key.
  mutating func remove(_ slot: Slot) {
    guard let parent = slot.parent else { return }
    let siblings = children(of: parent.node)
    guard parent.node.isBlock else { return removeFromBrackets(at: slot.index, among: siblings) }

    // A block with nothing in it would read as no value at all, so it becomes `[]` or `{}`.
    let hasMergedPairs = parent.node.pairs?.contains(where: \.isInherited) == true
    if siblings.count == 1, !hasMergedPairs {
      return replace(parent, with: parent.node.pairs == nil ? .array([]) : .object([]))
    }
    text.cut(range(of: slot))
  }

  private mutating func removeFromBrackets(at index: Int, among siblings: [Range<Int>]) {
    let child = siblings[index]
    let next = text.nextToken(from: child.upperBound)
    if text[next] == "," {
      text.cut(next..<(next + 1))
      return text.cut(child)
    }
    guard index > 0 else { return text.cut(child) }

    // The last child has no comma after it, so the comma before it is removed instead.
    let comma = text.nextToken(from: siblings[index - 1].upperBound)
    if text.skippingSpace(before: child.lowerBound) == comma + 1 {
      return text.replace(comma..<child.upperBound, with: "")
    }
    text.cut(child)
    text.replace(comma..<(comma + 1), with: "")
  }

  // MARK: Spelling out short forms

  /// Turns a short form into the mapping that it stands for, as `Copy` into `{title: Copy}`.
  /// An anchor goes inside with the value, so that its aliases go on meaning the same.
  /// The node must be a block, or fit in brackets.
  mutating func wrap(_ slot: Slot, in key: String) {
    guard !slot.node.isBlock else { return wrapBlock(slot, in: key) }

    let whole = span(of: slot.node)
    text.insert("}", at: whole.upperBound)
    text.insert("{" + writer.text(key) + ": ", at: whole.lowerBound)
  }

  /// Turns `- Copy` into `- title: Copy`, which can take a block of further keys. Anything but a
  /// one-line text in a block list stays as it is.
  mutating func wrapWithoutBraces(_ slot: Slot, in key: String) {
    let whole = span(of: slot.node)
    let isOneLine = text.lineEnd(from: whole.lowerBound) >= whole.upperBound
    guard slot.node.text != nil, isOneLine, slot.key == nil, !slot.isInBrackets else { return }
    text.insert(writer.text(key) + ": ", at: whole.lowerBound)
  }

  private mutating func wrapBlock(_ slot: Slot, in key: String) {
    let whole = span(of: slot.node)
    let old = content(of: slot.node)
    let column = text.column(of: old.lowerBound)

    // YAML lets a list's dashes stand in the same column as its key. So the new key goes in the
    // block's own column, unless the outer key is in that column too. A list can then stay in the
    // new key's column, but a mapping must be indented further.
    let outerColumn = slot.key.map { text.column(of: span(of: $0).lowerBound) }
    let keyColumn = column == outerColumn ? column + YAMLWriter.indentation : column
    let valueColumn = slot.node.pairs == nil ? keyColumn : keyColumn + YAMLWriter.indentation

    // The comments above a list's first entry go under the new key with it.
    let first = slot.node.elements?.first.map { Slot($0, parent: slot) }
    let start = first.map { extent(of: $0).lowerBound } ?? old.lowerBound
    let lines = text.lines(start..<old.upperBound, droppingMargin: column)

    let hasAnchor = text[whole.lowerBound] == "&" && whole.lowerBound < old.lowerBound
    let anchor = whole.lowerBound..<text.wordEnd(from: whole.lowerBound)
    let opening = writer.text(key) + ":" + (hasAnchor ? " " + text.string(anchor) : "")
    let block = text.newline(at: valueColumn) + text.joined(lines, at: valueColumn)

    if text.startsLine(start) {
      let wrapped = text.newline(at: keyColumn) + opening + block
      text.replace(text.lineEnd(before: start)..<old.upperBound, with: wrapped)
    } else {
      text.replace(start..<old.upperBound, with: opening + block)
    }
    if hasAnchor {
      text.replace(text.skippingSpace(before: anchor.lowerBound)..<anchor.upperBound, with: "")
    }
  }

  // MARK: Where things are written

  /// Whether a node's children can be edited where they are written. That is not so for an alias,
  /// for a mapping without braces such as the one in `[a: 1]`, or for a mapping in braces whose
  /// pairs all come from `<<`.
  func canEditInside(_ node: SyntaxNode) -> Bool {
    if node.isAlias { return false }
    guard let pairs = node.pairs, !node.isBlock else { return true }

    let hasBraces = text[content(of: node).lowerBound] == "{"
    // A mapping's own pairs come before those from `<<`, so the first pair tells.
    let hasOnlyInheritedPairs = pairs.first?.isInherited == true
    return hasBraces && !hasOnlyInheritedPairs
  }

  /// The range of a slot's `span` together with its key, or with its dash in a block list.
  func range(of slot: Slot) -> Range<Int> {
    guard let parent = slot.parent else { return span(of: slot.node) }
    let siblings = children(of: parent.node)
    let own = siblings[slot.index]
    guard parent.node.isBlock, parent.node.elements != nil else { return own }

    if slot.index == 0 { return content(of: parent.node).lowerBound..<own.upperBound }
    let dash = text.nextToken(from: siblings[slot.index - 1].upperBound)
    return min(dash, own.lowerBound)..<own.upperBound
  }

  /// The range of each element of a list, or of each of a mapping's own pairs.
  func children(of node: SyntaxNode) -> [Range<Int>] {
    if let elements = node.elements { return elements.map(span) }

    let ownPairs = (node.pairs ?? []).filter { !$0.isInherited }
    return ownPairs.map { pair in
      let start = span(of: pair.key).lowerBound
      return start..<max(start, span(of: pair.value).upperBound)
    }
  }

  /// The range of a node with its anchor and tag, but without the blank lines that end a block of
  /// text.
  func span(of node: SyntaxNode) -> Range<Int> {
    guard let range = node.range else { return 0..<0 }
    let start = text.offset(of: range.lowerBound)
    let end = text.skippingSpace(before: text.offset(of: range.upperBound))
    return start..<max(start, end)
  }

  /// The node's `span` without its anchor and tag, which are kept when the value is replaced.
  func content(of node: SyntaxNode) -> Range<Int> {
    let whole = span(of: node)
    // An anchor starts with `&`, and a tag with `!`. An anchor right before a mapping's first key
    // belongs to that key, and not to the mapping.
    let firstKey = node.pairs?.first.map { span(of: $0.key).lowerBound }

    var start = whole.lowerBound
    while start < whole.upperBound, start != firstKey, text[start] == "&" || text[start] == "!" {
      start = min(whole.upperBound, text.nextToken(from: text.wordEnd(from: start)))
    }
    return start..<whole.upperBound
  }

  /// The end of what stands between a key and its value: the colon, and perhaps an anchor.
  private func endOfOpening(of node: SyntaxNode, after key: SyntaxNode) -> Int {
    let valueStart = content(of: node).lowerBound
    let colon = text.nextToken(from: span(of: key).upperBound)

    var end = colon + 1
    while text.nextToken(from: end) < valueStart {
      end = text.wordEnd(from: text.nextToken(from: end))
    }
    return end
  }

  private func blockColumn(under key: SyntaxNode) -> Int {
    text.column(of: span(of: key).lowerBound) + YAMLWriter.indentation
  }
}

extension SyntaxNode {
  /// Whether it is a collection that is written without brackets.
  var isBlock: Bool { isPlain && text == nil && !isAlias }
}
