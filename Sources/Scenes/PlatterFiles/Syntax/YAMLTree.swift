import PlatterCore

/// Builds nodes from YAML events, without recursion.
///
/// An alias (`*name`) shares the content of its anchor (`&name`), but counts toward the limits as
/// if it were written out. The tree also reports what is valid YAML but surely not what was meant,
/// such as `{sent: Yes, see you}`.
struct YAMLTree {
  /// A list or a mapping whose end is still to come.
  private struct Collection {
    var isMapping: Bool
    /// Whether it is written by indentation, and not in brackets.
    var isBlock: Bool
    var anchor: String?
    var place: Place
    /// A list's elements, or a mapping's keys and values in alternation: key, value, key, value.
    var children: [SyntaxNode] = []
    /// The indices in `children` of the keys that have no colon after them.
    var bareKeys: Set<Int> = []

    var expectsKeyInBraces: Bool { isMapping && !isBlock && children.count.isMultiple(of: 2) }
  }

  /// YAML's own tags, such as `!!str`, start with this once they are written out.
  static let tagPrefix = "tag:yaml.org,2002:"
  private static let knownTags = ["str", "int", "float", "bool", "null", "seq", "map", "merge"]

  private let report: Report
  private(set) var documents: [SyntaxNode] = []
  /// The collections that are still open, outermost first.
  private var stack: [Collection] = []
  private var anchors: [String: SyntaxNode] = [:]
  private var documentExtent = Extent()
  private var fileExtent = Extent()

  init(report: Report) { self.report = report }

  /// Adds a scalar to the innermost open collection. `hasColon` says whether a colon follows it.
  mutating func scalar(_ node: SyntaxNode, anchor: String?, hasColon: Bool) throws(Failure) {
    try countTowardLimits(node.extent, at: node.place)

    // YAML reads the unquoted title `&More Options` as the anchor `&More` on the text `Options`. So
    // an anchor on an unquoted (plain) scalar is marked as unused, and the missing word is reported
    // when the text is read. `alias(_:at:to:)` removes the mark if an alias uses the anchor.
    if let anchor, node.isPlain { node.lostText = .unusedAnchor(anchor) }

    // In `{sent: Yes, see you}`, YAML reads `see you` as a key. `pairs(of:)` reports such keys.
    if !hasColon, let innermost = stack.indices.last, stack[innermost].expectsKeyInBraces {
      stack[innermost].bareKeys.insert(stack[innermost].children.count)
    }
    add(node, anchor: anchor)
  }

  mutating func alias(_ name: String, at place: Place, to end: TextPosition) throws(Failure) {
    guard let node = anchors[name] else { throw failure(unknownAlias: name, at: place) }

    // This alias uses the anchor, so the `&` was meant as an anchor and no text was lost.
    if case .unusedAnchor = node.lostText { node.lostText = nil }

    try Extent.check(depth: stack.count + node.extent.depth, at: place)
    try countTowardLimits(node.extent, at: place)

    let alias = SyntaxNode(
      node.content, at: node.place, isPlain: node.isPlain, range: place.inText..<end, isAlias: true)
    alias.lostText = node.lostText
    alias.adjoiningComment = node.adjoiningComment
    add(alias, anchor: nil)
  }

  private func failure(unknownAlias name: String, at place: Place) -> Failure {
    let alias = "the alias \(Names.quoted("*" + name))"
    if stack.contains(where: { $0.anchor == name }) {
      return Failure("\(alias) is inside its own anchor", at: place.position)
    }

    let hint = Names.suggestion(for: name, in: anchors.keys) ?? "if this is text, put it in quotes"
    return Failure("\(alias) has no anchor before it", hint: hint, at: place.position)
  }

  mutating func open(isMapping: Bool, isBlock: Bool, anchor: String?, at place: Place)
    throws(Failure)
  {
    try Extent.check(depth: stack.count + 1, at: place)
    try countTowardLimits(Extent(nodes: 1), at: place)

    // From here on, an alias can no longer name an earlier anchor of the same name.
    if let anchor { anchors[anchor] = nil }
    stack.append(Collection(isMapping: isMapping, isBlock: isBlock, anchor: anchor, place: place))
  }

  /// Ends the innermost open collection, and adds it to its parent as a finished node.
  mutating func close(at closing: TextPosition) {
    guard let innermost = stack.popLast() else { return }
    let content: SyntaxNode.Content =
      innermost.isMapping ? .mapping(pairs(of: innermost)) : .list(innermost.children)

    // A block has no closing bracket, so libyaml reports its end at the next token, after any
    // comments. Those comments are not part of the block, so its range ends with its last child.
    let start = innermost.place.inText
    var end = closing
    if innermost.isBlock, let lastChild = innermost.children.last?.range {
      end = lastChild.upperBound
    }
    let range = start..<max(start, end)

    // A collection counts as "plain" if it has no brackets, as a scalar does if it has no quotes.
    let node = SyntaxNode(content, at: innermost.place, isPlain: innermost.isBlock, range: range)
    add(node, anchor: innermost.anchor)
  }

  mutating func endDocument(at place: Place) throws(Failure) {
    // Each document is one scene, and has been checked against one scene's limits. All the
    // documents together may reach `fullScenesInFile` times those limits.
    fileExtent.add(documentExtent)
    try fileExtent.check(scenes: Limits.fullScenesInFile, at: place)
    documentExtent = Extent()
    anchors = [:]
  }

  /// Reports any tag that is not one of YAML's own, as it is surely the first word of a text.
  /// Returns false if the tag was reported.
  @discardableResult func check(tag: String?, at place: Place) -> Bool {
    guard let tag, !Self.knownTags.contains(where: { tag == Self.tagPrefix + $0 }) else {
      return true
    }

    report.error(
      "YAML reads \(Names.quoted(tag)) as a tag", hint: "put text that starts with ! in quotes",
      at: SyntaxNode(.null, at: place))
    return false
  }

  /// Reports a list entry that is indented too far, which YAML joins to the text of the entry
  /// before it.
  func checkIndentation(of node: SyntaxNode, endingOn lastLine: Int) {
    guard lastLine > node.place.line, let innermost = stack.last, innermost.isBlock,
      !innermost.isMapping
    else {
      return
    }

    for number in (node.place.line + 1)...lastLine {
      let line = node.place.source.line(number).utf8
      let indent = line.prefix { $0.isBlank }.count
      guard line.dropFirst(indent).starts(with: "- ".utf8) else { continue }

      let dash = Place(source: node.place.source, line: number, column: indent + 1)
      report.error(
        "this entry is indented too far, so YAML joins it to the one before",
        hint: "line up the dashes; a submenu is {title: …, items: […]}",
        at: SyntaxNode(.null, at: dash))
      return
    }
  }

  private mutating func countTowardLimits(_ extent: Extent, at place: Place) throws(Failure) {
    documentExtent.add(extent)
    try documentExtent.check(at: place)
  }

  private mutating func add(_ node: SyntaxNode, anchor: String?) {
    if let anchor { anchors[anchor] = node }
    if let innermost = stack.indices.last {
      stack[innermost].children.append(node)
    } else if !node.isEmpty {
      // A node outside every collection is the root of a document.
      documents.append(node)
    }
  }

  // MARK: Mappings

  /// The mapping's own pairs, and then those that it merges in.
  private func pairs(of mapping: Collection) -> [SyntaxNode.Pair] {
    var own: [SyntaxNode.Pair] = []
    var inherited: [SyntaxNode.Pair] = []

    let children = mapping.children
    var index = 0
    while index + 1 < children.count {
      let key = children[index]
      var value = children[index + 1]
      index += 2

      // A bare key is one with no colon. Bare keys with empty values are most likely stray pieces
      // of this value that a comma cut off, as `see you` is in `{sent: Yes, see you}`.
      var strayKeys: [SyntaxNode] = []
      while mapping.bareKeys.contains(index), children[index + 1].isEmpty {
        strayKeys.append(children[index])
        index += 2
      }
      if !strayKeys.isEmpty { value = rejoined(value, with: strayKeys) }

      if key.text == nil {
        report.error(
          "a key must be a name, not \(key.summary)",
          hint: "put text that holds { } or [ ] in quotes", at: key)
      } else if key.isPlain, key.text == "<<" {
        inherited += merged(value)
      } else {
        own.append(SyntaxNode.Pair(key: key, value: value))
      }
    }
    return own + inherited
  }

  /// Reports a value that its own commas have split, as in `{sent: Yes, see you}`. Where the value
  /// that was meant is clear, that value is returned, so as not to cause a second error.
  private func rejoined(_ value: SyntaxNode, with strayKeys: [SyntaxNode]) -> SyntaxNode {
    let message = "\(strayKeys[0].summary) is read as a key with no value"
    guard value.isPlain, let text = value.text else {
      report.error(message, hint: "write it as key: value", at: strayKeys[0])
      return value
    }

    let parts = [value] + strayKeys
    let areNumbers = parts.allSatisfy { Double($0.text ?? "") != nil }
    if areNumbers {
      report.error(
        message, hint: "put a list in brackets, and write a decimal with a point", at: strayKeys[0])
      // Four numbers are most likely a frame without its brackets: x, y, width and height.
      let isFrame = parts.count == 4
      return isFrame ? value.replaced(by: .list(parts)) : value
    }

    let wholeText = parts.compactMap(\.text).joined(separator: ", ")
    let hint = "a comma ends a value inside { }, so " + quoteHint(wholeText)
    // A call such as `rgb(0, 122, 255)` is surely one value. In any other text, the stray word may
    // really be a key.
    if text.utf8.contains(UInt8(ascii: "(")) {
      report.error(message, hint: hint, at: strayKeys[0])
      return value.replaced(by: .scalar(wholeText))
    }
    report.error(message, hint: hint + "; or give the key a value", at: strayKeys[0])
    return value
  }

  /// The pairs that `<<: value` brings in. The value is a mapping, or a list of them.
  private func merged(_ value: SyntaxNode) -> [SyntaxNode.Pair] {
    var merged: [SyntaxNode.Pair] = []
    for base in value.elements ?? [value] {
      guard let pairs = base.pairs else {
        report.error("'<<' merges mappings, not \(base.summary)", at: value)
        continue
      }
      merged += pairs.map { SyntaxNode.Pair(key: $0.key, value: $0.value, isInherited: true) }
    }
    return merged
  }
}
