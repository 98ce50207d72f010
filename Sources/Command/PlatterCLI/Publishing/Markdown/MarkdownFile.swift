import PlatterCore

/// A Markdown file's blocks, and the elements after them. A block is a `platter` fence that holds a
/// scene, or a comment that names a scene file. An element is the HTML or Markdown that shows a
/// block's pictures. The file is held as bytes, so that everything else in it is written back
/// exactly as it was.
package struct MarkdownFile: Sendable {
  package struct Block: Sendable {
    /// The scene's text, or the comment's.
    package let bytes: [UInt8]
    /// The indices of its first and last lines.
    let opening: Int
    let closing: Int
    /// Nil for a fence.
    var comment: SceneComment?

    /// The number of the file's line on which the scene starts. That is the line after `opening`,
    /// and line numbers count from 1 where indices count from 0.
    package var firstLine: Int { opening + 2 }
  }

  package let path: String
  package private(set) var blocks: [Block] = []
  package private(set) var flavor = Flavor.github
  /// A note for each line that looks like the start of a block, and is not drawn.
  package private(set) var notes: [Diagnostic] = []

  private let byteOrderMark: ArraySlice<UInt8>
  private let lines: [MarkdownLine]
  /// The lines as messages show them.
  private let lineTexts: [String]
  /// For the index of each line of a scene, how many columns of indent and quote marks were taken
  /// off its start.
  private var margins: [Int: Int] = [:]
  /// The lines of each element that `platter docs` wrote, by the index of the first.
  private var elements: [Int: Range<Int>] = [:]

  private static let utf8Mark: [UInt8] = [0xEF, 0xBB, 0xBF]
  private static let utf16Marks: [[UInt8]] = [[0xFF, 0xFE], [0xFE, 0xFF]]

  /// Without a `flavor`, the page is taken to be for MkDocs if it uses MkDocs syntax, and otherwise
  /// for GitHub.
  package init(bytes: [UInt8], path: String, flavor: Flavor? = nil) throws(Failure) {
    guard !Self.utf16Marks.contains(where: bytes.starts(with:)) else {
      throw Failure("the file is UTF-16", hint: "save it as UTF-8", at: FilePosition(file: path))
    }
    self.path = path
    byteOrderMark = bytes.starts(with: Self.utf8Mark) ? Self.utf8Mark[...] : []
    lines = MarkdownLine.lines(of: bytes.dropFirst(byteOrderMark.count))
    lineTexts = lines.map { String(decoding: $0.bytes, as: UTF8.self) }

    let scanner = try MarkdownScanner(lines, path: path, flavor: flavor, isWanted: Self.isPlatter)
    for index in lines.indices where scanner.kinds[index] == .prose {
      elements[index] = PictureElement.range(at: index, in: lines)
    }
    for fence in scanner.fences {
      try addBlock(for: fence)
    }
    for index in lines.indices where scanner.kinds[index] == .loneHTML {
      addBlock(forCommentAt: index)
    }
    blocks.sort { $0.opening < $1.opening }

    self.flavor = flavor ?? (looksLikeMkDocs(kinds: scanner.kinds) ? .mkdocs : .github)
    notes = notesOnUndrawnBlocks(kinds: scanner.kinds)
  }

  /// The file's bytes with `pictures[i]` after block `i`. The elements that `platter docs` wrote
  /// earlier are removed.
  package func bytes(showing pictures: [[PictureElement]]) -> [UInt8] {
    var rewriter = PageRewriter(lines: lines, oldElements: elements)
    for (block, shown) in zip(blocks, pictures) {
      rewriter.copy(through: block.closing)
      rewriter.add(shown, after: block)
    }
    rewriter.copy(through: lines.count - 1)
    return byteOrderMark + rewriter.bytes
  }

  /// Whether any element that `platter docs` wrote in this file shows the picture at this path.
  func shows(_ picture: String) -> Bool {
    let url = PictureElement.url(of: picture)
    // The URL as an HTML attribute, an MkDocs image and a DocC image would each hold it.
    return ["\"\(url)\"", "(\(url)#", "(\(url))"].contains(where: anElementHolds)
  }

  // MARK: Messages

  /// A message about a block, moved to the file's own line and column.
  func placed(_ diagnostic: Diagnostic, in block: Block) -> Diagnostic {
    var placed = diagnostic
    let old = diagnostic.position ?? FilePosition(file: path)
    guard old.file == path else { return diagnostic }

    // Lines count from 1, and a position with no line has 0.
    let isAboutWholeScene = old.line == 0
    if isAboutWholeScene {
      placed.position = position(of: block)
    } else {
      let column = max(1, old.column + margins[old.line - 1, default: 0])
      placed.position = FilePosition(file: path, line: old.line, column: column, lines: lineTexts)
    }
    return placed
  }

  func position(of block: Block) -> FilePosition {
    position(ofLineAt: block.opening)
  }

  private func position(ofLineAt index: Int) -> FilePosition {
    let column = lines[index].margin.count + 1
    return FilePosition(file: path, line: index + 1, column: column, lines: lineTexts)
  }

  // MARK: Reading

  private mutating func addBlock(for fence: MarkdownScanner.Fence) throws(Failure) {
    guard let closing = fence.closing else {
      throw Failure(
        "this 'platter' block is never closed",
        hint: "end it with a line of the marks that start it",
        at: position(ofLineAt: fence.opening))
    }

    var scene: [UInt8] = []
    for (index, content) in zip((fence.opening + 1)..., fence.content) {
      margins[index] = lines[index].bytes.count - content.count
      scene += content
      scene.append(.lineFeed)
    }
    blocks.append(Block(bytes: scene, opening: fence.opening, closing: closing))
  }

  private mutating func addBlock(forCommentAt index: Int) {
    let text = lines[index].text
    guard let comment = SceneComment(text) else { return }

    blocks.append(Block(bytes: Array(text), opening: index, closing: index, comment: comment))
  }

  /// Whether a fence's info, the text after its opening marks, names the language `platter`. It may
  /// do so as `{ .platter title="x" }`.
  private static func isPlatter(_ info: String) -> Bool {
    let fromLanguage = info.drop { " {.".contains($0) }
    let language = fromLanguage.prefix { !$0.isWhitespace && !"{},".contains($0) }
    return language.lowercased() == "platter"
  }

  private func notesOnUndrawnBlocks(kinds: [MarkdownScanner.LineKind]) -> [Diagnostic] {
    let drawn = Set(blocks.map(\.opening))
    var notes: [Diagnostic] = []

    for index in lines.indices where !drawn.contains(index) {
      let line = lines[index]
      if Self.looksLikeOpening(line) {
        notes.append(
          Diagnostic(
            .note, "this 'platter' block is not drawn, as it lies in other code or in a comment",
            hint: "to draw it, indent it less, or close what is open above it",
            at: position(ofLineAt: index)))
      }

      // In a fence, a comment is an example.
      let afterMarks = line.bytes.dropFirst(line.bytes.leadingMarks.count)
      if kinds[index] != .fenced, SceneComment.isMeant(by: afterMarks) {
        notes.append(
          Diagnostic(
            .note, "this 'platter' comment is not drawn",
            hint: "put it on a line of its own, outside any code, and name a .yaml or .json file",
            at: position(ofLineAt: index)))
      }
    }
    return notes
  }

  /// Whether the line, taken by itself, would open a `platter` fence.
  private static func looksLikeOpening(_ line: MarkdownLine) -> Bool {
    let text = line.text
    let info = text.drop { "`~".utf8.contains($0) }
    let markCount = text.count - info.count
    let shortestFence = 3
    guard markCount >= shortestFence else { return false }
    return !info.holds("`") && isPlatter(String(decoding: info, as: UTF8.self))
  }

  /// Whether the page was last written for MkDocs, or has a block in a tab or an admonition.
  private func looksLikeMkDocs(kinds: [MarkdownScanner.LineKind]) -> Bool {
    // Only an element for MkDocs has an image such as `![alt](page.assets/menu.png#only-light)`.
    let startOfAddress = "](" + PictureElement.url(of: AssetFolder(of: path).name) + "/"
    if anElementHolds(startOfAddress) || anElementHolds("#only-light)") { return true }

    // MkDocs indents the content of a tab or an admonition by this many spaces.
    let contentIndent = 4
    guard
      let lastIndented = blocks.last(where: { lines[$0.closing].expanded.indent >= contentIndent })
    else { return false }

    return (0..<lastIndented.closing).contains { index in
      kinds[index] == .prose && MarkdownDisguise.opensMkDocsBlock(lines[index].text)
    }
  }

  private func anElementHolds(_ text: String) -> Bool {
    elements.values.joined().contains { lines[$0].bytes.holds(text) }
  }
}
