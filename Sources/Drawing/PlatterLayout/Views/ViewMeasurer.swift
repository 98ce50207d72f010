import PlatterCore
import PlatterPicture
import PlatterScene

/// Finds the sizes of views. A parent offers a width, and a view answers with the size it wants.
struct ViewMeasurer {
  let context: LayoutContext

  /// The size of an empty box that has no width or height of its own, in points.
  private static let emptyBoxSize = Size(10, 10)
  /// Text may be this many points wider than its room. Otherwise a rounding error could make text
  /// wrap even when it is given exactly its own measured width.
  private static let textSlack = 0.01
  /// The fraction of a pixel that is ignored when a length is rounded up, so that 12.01 pixels
  /// become 12 and not 13.
  private static let pixelSlack = 0.02

  /// A view's size in points, rounded to whole pixels. `offered` is the width that its parent
  /// offers, and an infinite offer asks for the view's natural size.
  func size(of node: ViewNode, offered: Double) -> Size {
    if let known = node.measuredSizes[offered] { return known }

    let ownWidth = node.width?.points
    let ownHeight = node.height?.points
    let room = ownWidth ?? min(offered, node.widthRange.upperBound)
    let fillsRoom = ownWidth != nil || (room.isFinite && node.expands(along: .horizontal))
    let content = contentSize(
      of: node,
      room: max(0, room - node.padding.horizontal),
      fillsRoom: fillsRoom,
      height: ownHeight.map { max(0, $0 - node.padding.vertical) })

    let naturalWidth = max(content.width + node.padding.horizontal, node.widthRange.lowerBound)
    let width = fillsRoom ? room : roundedUp(naturalWidth)
    let heightFromAspect = node.aspect.map { aspect in (width / aspect).snapped(to: context.scale) }
    let height = ownHeight ?? heightFromAspect ?? roundedUp(content.height + node.padding.vertical)

    let size = Size(width, height)
    node.measuredSizes[offered] = size
    return size
  }

  /// A child's length along its stack, before any spare room is shared out.
  func length(of child: ViewNode, along axis: ViewNode.Axis, offered: Double) -> Double {
    if case .spacer(let length) = child.kind { return length ?? 0 }
    if axis == .horizontal, child.hasNoNaturalWidth { return 0 }

    let size = size(of: child, offered: offered)
    return axis == .horizontal ? size.width : size.height
  }

  private func roundedUp(_ length: Double) -> Double {
    (length * context.scale - Self.pixelSlack).rounded(.up) / context.scale
  }

  // MARK: Content

  /// The size of what is inside a view's padding. `room` is the width inside the padding. `height`
  /// is the height inside it, if the view has a fixed height. `fillsRoom` tells whether the view
  /// takes the whole of that width.
  private func contentSize(of node: ViewNode, room: Double, fillsRoom: Bool, height: Double?)
    -> Size
  {
    switch node.kind {
    case .text(let text, let ownLineHeight):
      let block = block(of: text, in: node, width: room)
      let linePitch = ownLineHeight ?? lineHeight(forSize: context.size(of: text.font))
      return Size(block.width, linePitch * Double(block.lines.count))

    case .image(let image):
      let natural = image.crop.size
      let scaleToRoom = room / natural.width
      let scaleToHeight = height.map { $0 / natural.height } ?? 1
      return natural * (fillsRoom ? scaleToRoom : min(scaleToHeight, scaleToRoom))

    case .icon(let drawing):
      return drawing.size

    case .spacer:
      return .zero

    case .box:
      return node.children.isEmpty ? Self.emptyBoxSize : size(holding: node.children, room: room)

    case .stack(.vertical, let spacing, _):
      let widths = node.children.map { size(of: $0, offered: room).width }
      let heights = node.children.map { length(of: $0, along: .vertical, offered: room) }
      let total = heights.reduce(node.totalSpacing(spacing), +)
      return Size(widths.max() ?? 0, max(0, total))

    case .stack(.horizontal, let spacing, _):
      let widths = widths(inRow: node, spacing: spacing, room: room, fillsRoom: fillsRoom)
      let heights = zip(node.children, widths).map { child, width in
        size(of: child, offered: width).height
      }
      let total = widths.reduce(node.totalSpacing(spacing), +)
      return Size(max(0, total), heights.max() ?? 0)
    }
  }

  /// The size of a box that just holds its children.
  private func size(holding children: [ViewNode], room: Double) -> Size {
    var whole = Size.zero
    for child in children {
      let reach = child.frame.map { Size($0.maxX, $0.maxY) } ?? size(of: child, offered: room)
      whole = Size(max(whole.width, reach.width), max(whole.height, reach.height))
    }
    return whole
  }

  /// A view's text, broken into lines at a width. The result is cached in the node.
  func block(of text: Text, in node: ViewNode, width: Double) -> TextBlock {
    if let known = node.textBlocks[width] { return known }

    // The entry for an infinite width is the text with no wrapping. If that fits, the text need not
    // be shaped again.
    let maxWidth = width + Self.textSlack
    if let natural = node.textBlocks[.infinity], natural.width <= maxWidth { return natural }

    let block = context.typeset(
      spans(of: text), maxWidth: maxWidth, maxLines: text.lines ?? .max, at: node.position)
    node.textBlocks[width] = block

    // Text that fits whole on one line would be the same at any greater width.
    if block.lines.count == 1, !block.isTruncated { node.textBlocks[.infinity] = block }
    return block
  }

  private func spans(of text: Text) -> [Paragraph.Span] {
    let size = context.size(of: text.font)
    guard !text.spans.isEmpty else { return [Paragraph.Span("", size: size)] }

    let usualWeight = text.weight ?? (text.font == .style(.headline) ? .semibold : .regular)
    return text.spans.map { span in
      let weight = span.weight ?? usualWeight
      return Paragraph.Span(span.text, size: size, weight: weight.number, isItalic: span.isItalic)
    }
  }

  // MARK: Sharing a stack's room

  /// The width of each child of a row. If they do not all fit, the narrowest keep their widths and
  /// the rest share what is left. With `fillsRoom`, the children that stretch take any room to
  /// spare.
  func widths(inRow node: ViewNode, spacing: Double, room: Double, fillsRoom: Bool) -> [Double] {
    let children = node.children
    var widths = children.map { length(of: $0, along: .horizontal, offered: .infinity) }
    let available = room - node.totalSpacing(spacing)
    guard available.isFinite else { return widths }

    var spare = available - widths.reduce(0, +)
    if spare < 0 { spare = squeeze(&widths, of: children, into: available) }

    guard fillsRoom else { return widths }
    return stretched(widths, of: children, along: .horizontal, by: spare)
  }

  /// Narrows the flexible children until the row fits in `room`, and returns the room that is left.
  private func squeeze(_ widths: inout [Double], of children: [ViewNode], into room: Double)
    -> Double
  {
    let flexible = Self.shortestFirst(Array(widths.indices), lengths: widths)
      .filter { children[$0].canBeSqueezed }
    let flexibleWidth = flexible.reduce(0) { sum, index in sum + widths[index] }
    let rigidWidth = widths.reduce(0, +) - flexibleWidth

    // Each child in turn gets up to an equal share of what is left. Children that expand come last,
    // so that a short label beside a long title stays whole.
    let expanding = flexible.filter { children[$0].expands(along: .horizontal) }
    let nonExpanding = flexible.filter { !children[$0].expands(along: .horizontal) }
    let queue = nonExpanding + expanding

    var remaining = room - rigidWidth
    for (served, index) in queue.enumerated() {
      let share = max(0, remaining) / Double(queue.count - served)
      widths[index] = min(widths[index], share)
      remaining -= widths[index]
    }
    return remaining
  }

  /// The children's lengths after the spare room is shared among the children that stretch. Those
  /// children end up equally long, except that a child which is longer already keeps its length.
  func stretched(
    _ lengths: [Double], of children: [ViewNode], along axis: ViewNode.Axis, by spare: Double
  ) -> [Double] {
    guard spare > 0 else { return lengths }

    let candidates = children.indices.filter { index in
      children[index].isFlexibleSpacer || children[index].stretches(along: axis)
    }
    var stretching = Self.shortestFirst(candidates, lengths: lengths)
    var total = stretching.reduce(spare) { sum, index in sum + lengths[index] }
    // A child that is longer than an equal share drops out, and the rest share what remains.
    while let longest = stretching.last, lengths[longest] > total / Double(stretching.count) {
      total -= lengths[longest]
      stretching.removeLast()
    }

    var result = lengths
    for index in stretching { result[index] = total / Double(stretching.count) }
    return result
  }

  /// Sorts the indices of children by their lengths. Children of equal length keep their order.
  private static func shortestFirst(_ indices: [Int], lengths: [Double]) -> [Int] {
    indices.sorted { first, second in (lengths[first], first) < (lengths[second], second) }
  }
}

extension View.Length {
  /// The length in points, unless it is `fill`.
  var points: Double? {
    guard case .points(let points) = self else { return nil }
    return points
  }
}

extension ViewNode {
  /// Whether a narrower offer can make it narrower.
  fileprivate var canBeSqueezed: Bool {
    switch kind {
    case .icon, .spacer: false
    case .text, .image, .stack, .box: width?.points == nil
    }
  }
}
