import PlatterCore
import PlatterPicture

/// Lines of text that have been given their place on the screen. A *span* is a stretch of the text
/// with one style, such as a link.
package struct PlacedText: Sendable {
  package struct Line: Sendable {
    package var text: String
    /// A rect as wide as the text and as high as the line.
    package var frame: Rect
    package var baseline: Double
    /// Its runs of glyphs, each with the index of the span that it belongs to.
    package var runs: [(span: Int, run: GlyphRun)]
  }

  /// The words of one span, and a rect for each stretch of them on a line.
  struct Span {
    var nodes: [Node] = []
    var rects: [Rect] = []
  }

  package internal(set) var lines: [Line]
  package let isTruncated: Bool
  /// The id of each span, where it has one.
  var spanIDs: [String?] = []

  /// Places the lines downward from the top of `box`. `alignment` is 0 to align them left, 0.5 to
  /// centre them and 1 to align them right. `colors` has one colour for each span.
  package init(
    _ block: TextBlock, in box: Rect, alignment: Double = 0, size: Double, lineHeight: Double,
    colors: [RGBA]
  ) {
    isTruncated = block.isTruncated
    lines = block.lines.enumerated().map { index, line in
      let x = box.x + (box.width - line.width) * alignment
      let y = box.y + lineHeight * Double(index)
      let baseline = y + ascent(size: size, lineHeight: lineHeight)

      let runs = line.runs.map { span, run in
        var run = run
        run.origin = Point(x + run.origin.x, baseline)
        run.color = colors[span]
        return (span: span, run: run)
      }
      let frame = Rect(x, y, line.width, lineHeight)
      return Line(text: line.text, frame: frame, baseline: baseline, runs: runs)
    }
  }

  package var frame: Rect { Rect(around: lines.map(\.frame)) ?? .zero }

  package var nodes: [Node] {
    lines.flatMap { line in line.runs.map { .text($0.run) } }
  }

  /// How many lines it has after the first.
  var extraLines: Double { Double(lines.count - 1) }

  /// The span that has this id, or nil if there is no such span.
  func span(_ id: String) -> Span? {
    guard let index = spanIDs.firstIndex(of: id) else { return nil }

    var span = Span()
    for line in lines {
      // Splitting at the runs of other spans leaves each unbroken stretch of this span's runs.
      for stretch in line.runs.split(whereSeparator: { $0.span != index }) {
        let runs = stretch.map(\.run)
        let width = runs.reduce(0) { sum, run in sum + run.width }
        span.nodes += runs.map { .text($0) }
        span.rects.append(Rect(runs[0].origin.x, line.frame.y, width, line.frame.height))
      }
    }
    return span
  }
}
