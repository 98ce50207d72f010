import PlatterCore
import PlatterScene

extension ViewBuilder {
  /// The frame includes the tail, so a platter that masks the bubble cuts its tip off.
  func bubble(_ bubble: Bubble) -> ViewNode {
    var text = bubble.text
    let isSent = bubble.side == .sent
    if isSent {
      text.color = text.color ?? .white
      for index in text.spans.indices where text.spans[index].link != nil {
        text.spans[index].color = text.spans[index].color ?? .white
      }
    }
    let growth = context.size(of: text.font) / (context.traits.style.isMac ? 13 : 17)
    let tail = bubble.hasTail ? metrics.tail : .zero
    let (padding, radius) = (metrics.bubblePadding, metrics.bubbleRadius)
    let node = ViewNode(.text(text, lineHeight: (metrics.bubbleLineHeight * growth).rounded()))
    node.padding = Insets(
      top: padding.height, left: padding.width + (isSent ? 0 : tail.width),
      bottom: padding.height + tail.height, right: padding.width + (isSent ? tail.width : 0))
    node.widthRange =
      metrics.bubbleWidths.lowerBound + tail.width...metrics.bubbleWidths.upperBound + tail.width
    node.fill = .color(isSent ? .system(.blue) : Color(light: RGBA(0xe9e9eb), dark: RGBA(0x262629)))
    let pointsRight = isSent != context.traits.isRightToLeft
    node.outline = { frame in
      let path = Self.bubbleOutline(in: frame, radius: radius, tail: tail)
      return pointsRight ? path : path.applying(.scale(x: -1, y: 1, about: frame.center))
    }
    return node
  }

  /// With its tail at the bottom right. The tail runs clockwise like the body, so they fill as one.
  private static func bubbleOutline(in frame: Rect, radius: Double, tail: Size) -> Path {
    let body = frame.inset(by: Insets(bottom: tail.height, right: tail.width))
    var path = Path(body, radius: radius)
    guard tail != .zero else { return path }
    // Drawn from the body's corner, for a radius of 18 at the side and of 20 below.
    var hook = Path()
    if tail.width > 0 {
      hook.move(to: Point(0, -18))
      hook.line(to: Point(0, -13))
      hook.curve(Point(0, -6.5), Point(1.6, -3), to: Point(4.7, -0.8))
      hook.curve(Point(5.2, -0.45), Point(5.05, 0), to: Point(4.4, 0))
      hook.curve(Point(0.2, 0), Point(-4, -1.5), to: Point(-7, -4.2))
      hook.line(to: Point(-16, -18))
    } else {
      hook.move(to: Point(-5.2, -6.6))
      hook.curve(Point(-7.6, -4), Point(-10.4, -2.8), to: Point(-10.4, 0.2))
      hook.curve(Point(-10.4, 2.2), Point(-9.4, 3.8), to: Point(-8.2, 5.4))
      hook.curve(Point(-7.6, 6.3), Point(-8.2, 7), to: Point(-9.2, 6.7))
      hook.curve(Point(-13, 5.4), Point(-16.6, 3.2), to: Point(-19.4, 1.2))
      hook.curve(Point(-20.6, 0.3), Point(-22, 0), to: Point(-24, -0.1))
      hook.line(to: Point(-20, -14))
    }
    hook.close()
    let fit = min(radius, body.height / 2, body.width / 2) / (tail.width > 0 ? 18 : 20)
    path.append(hook.applying(Transform.scale(fit).then(.translation(Point(body.maxX, body.maxY)))))
    return path
  }
}
