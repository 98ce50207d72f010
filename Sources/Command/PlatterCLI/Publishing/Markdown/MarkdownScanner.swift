import CMarkdown
import PlatterCore

/// Uses the cmark-gfm parser to find a Markdown page's fenced blocks and comments, and to tell its
/// prose from its code.
///
/// cmark is given a disguised copy of the page, line for line, in which the containers of other
/// Markdown dialects look like CommonMark's. For example, MkDocs's `!!! note` becomes the list item
/// `-   xote`, so that the lines indented under it are read as its content, and not as code.
///
/// cmark's tree takes hundreds of bytes for each line, so a long page is parsed one window of lines
/// at a time. Each window starts at a line where no block of the previous window is still open.
struct MarkdownScanner {
  struct Fence: Sendable {
    /// What follows the opening marks.
    var info: String
    /// The index of its first line.
    var opening: Int
    /// The index of its last line. Nil for a fence that is never closed.
    var closing: Int?
    /// The lines between, without the margins of the lists and quotes around them.
    var content: [ArraySlice<UInt8>]
  }

  enum LineKind: UInt8 {
    case prose
    case fenced
    /// A block of raw HTML that is this one line, such as a comment.
    case loneHTML
    /// Indented code, or a longer block of raw HTML.
    case otherLiteral
  }

  private(set) var fences: [Fence] = []
  /// One for each line.
  private(set) var kinds: [LineKind]

  private let lines: [MarkdownLine]

  /// How many lines are parsed at a time. cmark needs a few megabytes for this many.
  private static let usualWindow = 10_000
  /// A window grows to hold one whole quote, list item or fence, up to this many lines.
  private static let largestWindow = 640_000

  /// Only the fences whose info `isWanted` are kept.
  init(_ lines: [MarkdownLine], path: String, flavor: Flavor?, isWanted: (_ info: String) -> Bool)
    throws(Failure)
  {
    self.lines = lines
    kinds = Array(repeating: .prose, count: lines.count)

    var start = 0
    var size = Self.usualWindow
    while start < lines.count {
      let window = start..<min(start + size, lines.count)
      let tree = BlockTree(of: lines, in: window, flavor: flavor)
      let next = window.upperBound == lines.count ? lines.count : tree.restartLine

      if next > start {
        add(tree, before: next, isWanted: isWanted)
        start = next
        size = Self.usualWindow
      } else if size < Self.largestWindow {
        // One block fills the whole window, so the same start is tried with a larger window.
        size *= 4
      } else {
        throw Failure(
          "this block is over the limit of \(Self.largestWindow) lines", hint: "split it",
          at: FilePosition(file: path, line: start + 1, column: 1))
      }
    }
  }

  /// Records the tree's code and HTML blocks that start before the line `limit`. Later blocks are
  /// left for the next window.
  private mutating func add(_ tree: BlockTree, before limit: Int, isWanted: (String) -> Bool) {
    for block in tree.literalBlocks where block.firstLine < limit {
      let isFence = !block.marks.isEmpty
      let contentStart = isFence ? block.firstLine + 1 : block.firstLine
      let contentEnd = min(lines.count, contentStart + block.lineLengths.count)

      // A fence also ends, unclosed, where the list item or quote around it ends. The next line
      // then starts another block, even if it looks like a closing line.
      let isClosed =
        isFence && contentEnd < lines.count && lines[contentEnd].text.starts(with: block.marks)
        && !tree.firstLines.contains(contentEnd)

      for index in block.firstLine..<(isClosed ? contentEnd + 1 : contentEnd) {
        kinds[index] = block.lineKind
      }
      guard isFence, isWanted(block.info) else { continue }

      let content = zip(lines[contentStart..<contentEnd], block.lineLengths).map { line, length in
        line.expanded.suffix(length)
      }
      fences.append(
        Fence(
          info: block.info, opening: block.firstLine, closing: isClosed ? contentEnd : nil,
          content: content))
    }
  }
}

/// What cmark finds in one window of a page. Lines are indices into the whole page.
private struct BlockTree {
  /// A block of code or of raw HTML.
  struct LiteralBlock {
    let firstLine: Int
    /// The length of each line of its content, without its margin.
    let lineLengths: [Int]
    /// The backticks or tildes that open it. Empty unless it is a fence.
    var marks: [UInt8] = []
    var info = ""
    var isHTML = false

    var lineKind: MarkdownScanner.LineKind {
      if !marks.isEmpty { return .fenced }
      return isHTML && lineLengths.count == 1 ? .loneHTML : .otherLiteral
    }
  }

  private typealias Node = OpaquePointer

  private(set) var literalBlocks: [LiteralBlock] = []
  /// The lines at which a paragraph or a literal block starts.
  private(set) var firstLines: Set<Int> = []
  /// The last line from which the page can be parsed as if it began there.
  private(set) var restartLine: Int

  private let window: Range<Int>

  init(of lines: [MarkdownLine], in window: Range<Int>, flavor: Flavor?) {
    self.window = window
    restartLine = window.upperBound

    var text: [CChar] = []
    for line in lines[window] {
      let disguised = MarkdownDisguise.line(line.expanded, flavor: flavor)
      text += disguised.lazy.map(CChar.init(truncatingIfNeeded:))
      text.append(CChar(UInt8.lineFeed))
    }

    let root = cmark_parse_document(text, text.count, 0)
    defer { cmark_node_free(root) }
    collectBlocks(under: root)
    if let last = cmark_node_last_child(root) { restartLine = lastFreshStart(in: last, of: lines) }
  }

  private mutating func collectBlocks(under root: Node?) {
    let iterator = cmark_iter_new(root)
    defer { cmark_iter_free(iterator) }

    while cmark_iter_next(iterator) != CMARK_EVENT_DONE {
      guard cmark_iter_get_event_type(iterator) == CMARK_EVENT_ENTER else { continue }

      let node = cmark_iter_get_node(iterator)
      let type = cmark_node_get_type(node)
      let isLiteral = type == CMARK_NODE_CODE_BLOCK || type == CMARK_NODE_HTML_BLOCK
      if isLiteral { literalBlocks.append(literalBlock(node)) }
      if isLiteral || type == CMARK_NODE_PARAGRAPH { firstLines.insert(firstLine(of: node)) }
    }
  }

  private func literalBlock(_ node: Node?) -> LiteralBlock {
    var lineLengths: [Int] = []
    if let content = cmark_node_get_literal(node) {
      let bytes = UnsafeRawBufferPointer(start: content, count: strlen(content))
      // Every line of the content ends with a line feed, so the last piece is empty and is dropped.
      let lines = bytes.split(separator: .lineFeed, omittingEmptySubsequences: false).dropLast()
      lineLengths = lines.map(\.count)
    }
    var block = LiteralBlock(firstLine: firstLine(of: node), lineLengths: lineLengths)
    block.isHTML = cmark_node_get_type(node) == CMARK_NODE_HTML_BLOCK

    var markCount: Int32 = 0
    var indent: Int32 = 0
    var mark: CChar = 0
    if cmark_node_get_fenced(node, &markCount, &indent, &mark) != 0 {
      block.marks = Array(repeating: UInt8(truncatingIfNeeded: mark), count: Int(markCount))
      block.info = String(cString: cmark_node_get_fence_info(node))
    }
    return block
  }

  /// The line at which the next window can start. `last` is this window's last top-level block,
  /// which may go on past the window's end.
  private func lastFreshStart(in last: Node, of lines: [MarkdownLine]) -> Int {
    let start = firstLine(of: last)
    let type = cmark_node_get_type(last)
    // A list's last item may go on in the next window, so that item is parsed again.
    if type == CMARK_NODE_LIST { return firstLine(of: cmark_node_last_child(last)) }

    // A block that is still open, such as an unclosed fence, reaches the window's last line. So a
    // block with lines after it is complete. Asking for a second line errs on the safe side, since
    // a complete block that is taken for an open one is merely parsed again.
    let linesAfter = window.count - Int(cmark_node_get_end_line(last))
    if linesAfter >= 2 { return window.upperBound }
    guard type == CMARK_NODE_PARAGRAPH else { return start }

    // A paragraph can be cut at any line with no leading marks, because such a line is read as a
    // paragraph whether or not one comes before it.
    return (start..<window.upperBound).last { lines[$0].bytes.leadingMarks.isEmpty } ?? start
  }

  /// The index in the page of the node's first line. cmark counts from 1 at the window's start.
  private func firstLine(of node: Node?) -> Int {
    window.lowerBound + Int(cmark_node_get_start_line(node)) - 1
  }
}
