import PlatterCore

/// Finds fenced blocks as CommonMark does: within quotes and lists too, but not within other
/// fences, indented code, comments or `<pre>`.
struct MarkdownScanner {
  struct Fence: Sendable {
    /// The first word after the opening marks.
    var language: String
    /// Indices of lines. A fence that is never closed has no `closing`.
    var opening: Int
    var closing: Int?
    /// Without the margins of what it lies in.
    var content: [ArraySlice<UInt8>] = []
  }

  private enum Container {
    case quote
    case item(indent: Int)
  }

  private enum State {
    case between, paragraph
    case fence(marks: ArraySlice<UInt8>, indent: Int)
    case raw(until: String)
  }

  private(set) var fences: [Fence] = []
  /// The lines that are neither code nor raw text.
  private(set) var proseLines: [Int] = []
  private var containers: [Container] = []
  private var state = State.between

  private static let rawBlocks = [
    ("<!--", "-->"), ("<pre>", "</pre>"), ("<pre ", "</pre>"), ("<script", "</script>"),
    ("<style", "</style>"), ("<textarea", "</textarea>"),
  ]

  init(_ lines: [MarkdownLine]) {
    for (index, line) in lines.enumerated() { read(line.expanded, at: index) }
  }

  private mutating func read(_ line: ArraySlice<UInt8>, at index: Int) {
    var rest = line
    let kept = containers.prefix { Self.continues($0, &rest) }.count
    switch state {
    case .fence(let marks, let indent) where kept == containers.count:
      let text = rest.dropFirst(min(3, rest.indent)).droppingTrailingSpace
      if text.starts(with: marks), text.allSatisfy({ $0 == marks.first }) {
        (fences[fences.count - 1].closing, state) = (index, .between)
      } else {
        fences[fences.count - 1].content.append(rest.dropFirst(min(indent, rest.indent)))
      }
    case .raw(let end) where kept == containers.count:
      if rest.holds(end) { state = .between }
    default: begin(rest, at: index, within: Array(containers.prefix(kept)))
    }
  }

  private mutating func begin(_ line: ArraySlice<UInt8>, at index: Int, within kept: [Container]) {
    var (rest, open) = (line, kept)
    while open.count < Limits.nesting, let container = Self.container(startingAt: &rest) {
      open.append(container)
    }
    let followsParagraph = if case .paragraph = state { open.count == kept.count } else { false }
    let text = rest.dropFirst(rest.indent)
    let marks = text.prefix { $0 == text.first && "`~".utf8.contains($0) }
    let info = text.dropFirst(marks.count).drop(while: \.isSpace)
    if text.allSatisfy(\.isSpace) || rest.indent > 3 && !followsParagraph {
      state = .between
    } else if rest.indent < 4, marks.count >= 3,
      marks.first == UInt8(ascii: "~") || !info.holds("`")
    {
      let language = String(decoding: info.prefix { !$0.isSpace }, as: UTF8.self)
      fences.append(Fence(language: language, opening: index))
      state = .fence(marks: marks, indent: rest.indent)
    } else if rest.indent < 4,
      let (_, end) = Self.rawBlocks.first(where: { text.starts(with: $0.0.utf8) })
    {
      state = text.holds(end) ? .between : .raw(until: end)
    } else {
      proseLines.append(index)
      state = text.first == UInt8(ascii: "#") ? .between : .paragraph
      // A paragraph may run on without the margins of its list or quote.
      if followsParagraph, case .paragraph = state { return }
    }
    containers = open
  }

  /// Takes the container's margin off the line, if it is there.
  private static func continues(_ container: Container, _ line: inout ArraySlice<UInt8>) -> Bool {
    switch container {
    case .quote:
      guard line.indent < 4, line.dropFirst(line.indent).first == UInt8(ascii: ">") else {
        return false
      }
      line = line.dropFirst(line.indent + 1)
      line = line.dropFirst(line.first == 0x20 ? 1 : 0)
    case .item(let indent):
      guard line.prefix(indent).allSatisfy({ $0 == 0x20 }) else { return false }
      line = line.dropFirst(indent)
    }
    return true
  }

  private static func container(startingAt line: inout ArraySlice<UInt8>) -> Container? {
    if continues(.quote, &line) { return .quote }
    let text = line.dropFirst(line.indent)
    let digits = text.prefix { "0123456789".utf8.contains($0) }.count
    guard line.indent < 4, digits < 10, let mark = text.dropFirst(digits).first,
      (digits == 0 ? "-+*" : ".)").utf8.contains(mark)
    else { return nil }
    let after = text.dropFirst(digits + 1)
    let isEmpty = after.indent == after.count
    let isRule = text.allSatisfy { $0 == mark || $0 == 0x20 } && text.count { $0 == mark } >= 3
    guard isEmpty || after.indent > 0, !isRule else { return nil }
    let indent = line.indent + digits + 1 + (isEmpty || after.indent > 4 ? 1 : after.indent)
    line = line.dropFirst(indent)
    return .item(indent: indent)
  }
}
