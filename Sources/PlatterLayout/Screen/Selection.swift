import PlatterCore
import PlatterPicture

extension SourceLayout {
  /// The highlight and handles of selected text, or the caret.
  func selection(context: LayoutContext) -> [Node] {
    let metrics = context.look.selection
    func bar(x: Double, on line: Rect) -> Node {
      let rect = Rect(x - metrics.barWidth / 2, line.y, metrics.barWidth, line.height)
      return .fill(rect, radius: metrics.barWidth, metrics.handle)
    }
    guard let first = lineRects.first, let last = lineRects.last else {
      guard case .point = content, frame.height > 0 else { return [] }
      return [bar(x: frame.x, on: frame)]
    }
    // One path, so that rects which overlap are not tinted twice.
    let highlight = Node.fill(
      lineRects.reduce(into: Path()) { $0.append(Path($1)) }, metrics.highlight)
    guard let dot = metrics.dot, context.traits.presentation == .edit else { return [highlight] }
    let (start, end) =
      context.traits.isRightToLeft ? (first.maxX, last.minX) : (first.minX, last.maxX)
    let reach = dot / 2 - 1
    let dots = [Point(start, first.minY - reach), Point(end, last.maxY + reach)].map {
      Node.fill(Path(circleAt: $0, radius: dot / 2), metrics.handle)
    }
    return [highlight, bar(x: start, on: first), bar(x: end, on: last)] + dots
  }
}
