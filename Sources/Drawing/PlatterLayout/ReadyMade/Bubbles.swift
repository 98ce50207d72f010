import PlatterCore
import PlatterScene

extension ViewBuilder {
  static let receivedColor = Color(light: RGBA(0xe9e9eb), dark: RGBA(0x262629))

  /// A message's bubble. Its frame includes the tail, so clipping the bubble to a rounded rect of
  /// that frame cuts off the tail's tip.
  func bubble(_ bubble: Bubble) -> ViewNode {
    let isSent = bubble.side == .sent
    let text = isSent ? Self.inWhite(bubble.text) : bubble.text
    let growth = context.size(of: text.font) / metrics.bubbleTextSize
    let node = ViewNode(.text(text, lineHeight: (metrics.bubbleLineHeight * growth).rounded()))
    node.fill = .color(isSent ? .system(.blue) : Self.receivedColor)
    // In some system versions, sent bubbles share one gradient that is fixed to the screen.
    if isSent { node.screenPaint = context.look.sentBubblePaint }

    // The tail takes room below the text, and at the side that the message comes from.
    let tail = bubble.hasTail ? metrics.tail : .zero
    let widths = metrics.bubbleWidths
    node.widthRange = (widths.lowerBound + tail.width)...(widths.upperBound + tail.width)
    node.padding = Insets(
      horizontal: metrics.bubblePadding.width, vertical: metrics.bubblePadding.height)
    node.padding.bottom += tail.height
    if isSent {
      node.padding.right += tail.width
    } else {
      node.padding.left += tail.width
    }

    let radius = metrics.bubbleRadius
    // A sent bubble's tail points right. A right-to-left scene swaps the sides.
    let pointsRight = isSent != context.traits.isRightToLeft
    node.outline = { frame in
      let path = BubbleShape.outline(in: frame, radius: radius, tail: tail)
      return pointsRight ? path : path.applying(.scale(x: -1, y: 1, about: frame.center))
    }
    return node
  }

  /// Text for a blue bubble. The words and links are white, unless the scene gives them a colour.
  private static func inWhite(_ text: Text) -> Text {
    var text = text
    text.color = text.color ?? .white
    for index in text.spans.indices where text.spans[index].link != nil {
      text.spans[index].color = text.spans[index].color ?? .white
    }
    return text
  }
}

/// The outline of a bubble whose tail is at the bottom right. A tail's coordinates start at the
/// bottom right corner of the body. Its path runs clockwise like the body's, so that the two fill
/// as one shape.
private enum BubbleShape {
  /// Each tail's coordinates suit a body with this corner radius, and are scaled for any other.
  private static let sideTailRadius = 18.0
  private static let lowerTailRadius = 20.0

  static func outline(in frame: Rect, radius: Double, tail: Size) -> Path {
    let body = frame.inset(by: Insets(bottom: tail.height, right: tail.width))
    var path = Path(body, radius: radius)
    guard tail != .zero else { return path }

    let isAtSide = tail.width > 0
    let actualRadius = min(radius, body.shortSide / 2)
    let scale = actualRadius / (isAtSide ? sideTailRadius : lowerTailRadius)
    let toCorner = Transform.scale(scale).then(.translation(Point(body.maxX, body.maxY)))
    path.append((isAtSide ? sideTail : lowerTail).applying(toCorner))
    return path
  }

  /// The tail in systems before Liquid Glass, which sticks out to the side.
  private static var sideTail: Path {
    var path = Path()
    path.move(to: Point(0, -18))
    path.line(to: Point(0, -13))
    path.curve(Point(0, -6.5), Point(1.6, -3), to: Point(4.7, -0.8))
    path.curve(Point(5.2, -0.45), Point(5.05, 0), to: Point(4.4, 0))
    path.curve(Point(0.2, 0), Point(-4, -1.5), to: Point(-7, -4.2))
    path.line(to: Point(-16, -18))
    path.close()
    return path
  }

  /// The tail in systems with Liquid Glass, which hangs below.
  private static var lowerTail: Path {
    var path = Path()
    path.move(to: Point(-5.2, -6.6))
    path.curve(Point(-7.6, -4), Point(-10.4, -2.8), to: Point(-10.4, 0.2))
    path.curve(Point(-10.4, 2.2), Point(-9.4, 3.8), to: Point(-8.2, 5.4))
    path.curve(Point(-7.6, 6.3), Point(-8.2, 7), to: Point(-9.2, 6.7))
    path.curve(Point(-13, 5.4), Point(-16.6, 3.2), to: Point(-19.4, 1.2))
    path.curve(Point(-20.6, 0.3), Point(-22, 0), to: Point(-24, -0.1))
    path.line(to: Point(-20, -14))
    path.close()
    return path
  }
}
