import PlatterCore
import PlatterPicture

extension SourceLayout {
  /// The drawing that shows the source as selected. The *source* is the thing that was pressed. The
  /// drawing is a ring around a clicked row, the highlight and handles of text, or a caret.
  func selection(context: LayoutContext) -> [Node] {
    let isEditing = context.traits.isEditing
    let marksClicks = context.look.selection.ringWidth != nil && context.traits.hasPointer
    guard isEditing || marksClicks else { return [] }

    if let ring = ring(context: context) { return [ring] }

    // In an edit menu, all the text of a view with no background is selected.
    var lines = lineRects
    if isEditing, let box = viewBox, box.background == nil {
      lines = box.text?.lines.map(\.frame) ?? []
    }
    if !lines.isEmpty { return textSelection(of: lines, context: context) }

    // A `.point` source is a pointer or a caret, and only a caret has a height.
    guard case .point = content, frame.height > 0 else { return [] }
    return [bar(atX: frame.x, on: frame, metrics: context.look.selection)]
  }

  /// The ring around a list's row or a region of the screen. Nil on a system that draws no rings.
  private func ring(context: LayoutContext) -> Node? {
    guard let width = context.look.selection.ringWidth else { return nil }

    let radius: Double
    if case .region = content, !context.traits.isEditing {
      radius = context.look.menu.highlightRadius
    } else if let box = viewBox, box.isRow {
      radius = box.shape.radius - width / 2
    } else {
      return nil
    }

    // The ring lies just inside the frame.
    let outline = Path(frame.grown(by: -width / 2), radius: radius)
    return .stroke(outline, width: width, context.palette[.tint])
  }

  private func textSelection(of lines: [Rect], context: LayoutContext) -> [Node] {
    let metrics = context.look.selection

    // The lines form one path, so that where they overlap they are not tinted twice.
    var area = Path()
    for line in lines { area.append(Path(line)) }
    let highlight = Node.fill(area, isOnBlue ? metrics.highlightOnBlue : metrics.highlight)

    // An edit menu's text has a handle at each end, which is a bar with a dot on it.
    guard context.traits.presentation == .edit, let diameter = metrics.dot,
      let first = lines.first, let last = lines.last
    else { return [highlight] }

    let startX = context.traits.isRightToLeft ? first.maxX : first.minX
    let endX = context.traits.isRightToLeft ? last.minX : last.maxX
    let dotOffset = diameter / 2 - metrics.dotOverlap
    func dot(_ center: Point) -> Node {
      .fill(Path(circleAt: center, radius: diameter / 2), metrics.handle)
    }

    return [
      highlight,
      bar(atX: startX, on: first, metrics: metrics),
      bar(atX: endX, on: last, metrics: metrics),
      dot(Point(startX, first.minY - dotOffset)),
      dot(Point(endX, last.maxY + dotOffset)),
    ]
  }

  /// A caret, or the stem of a handle.
  private func bar(atX x: Double, on line: Rect, metrics: SelectionMetrics) -> Node {
    let rect = Rect(x - metrics.barWidth / 2, line.y, metrics.barWidth, line.height)
    return .fill(rect, radius: metrics.barWidth, isOnBlue ? .white : metrics.handle)
  }

  /// Whether the text is on a strong blue, as in a sent bubble, where a blue selection would not
  /// show.
  private var isOnBlue: Bool {
    guard let background else { return false }
    let isBright = background.blue > 0.7
    let isSaturated = background.blue - background.red > 0.5
    return isBright && isSaturated
  }
}
