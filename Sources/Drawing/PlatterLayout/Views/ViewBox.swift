import PlatterCore
import PlatterPicture

/// A view that has been given its place on the screen, with its colours resolved.
package struct ViewBox: Sendable {
  package enum Content: Sendable {
    case text(PlacedText)
    /// An image, which shows only within `window`.
    case image(PlacedImage, window: Rect)
    case icon(PlacedIcon)
  }

  package enum Background: Sendable {
    case paint(Paint)
    case surface(Surface)
  }

  package struct Border: Sendable {
    package var color: RGBA
    package var width: Double
  }

  /// Shapes that hang outside a view's frame and point at something, such as the dots that lead
  /// from a bar of reactions to its message.
  package struct Tail: Sendable {
    /// A round button that is part of the view's surface.
    package struct Button: Sendable {
      package var frame: Rect
      package var icon: Node
    }

    /// Dots that are drawn between the view's surface and its shadow.
    package var dots: [ViewBox] = []
    package var button: Button?
  }

  package var id: String?
  package var frame: Rect
  /// Nil when the view is given no radius.
  package var cornerRadius: Double?
  /// A shape that replaces the rounded frame, such as that of a bubble.
  package var outline: Path?
  package var background: Background?
  /// The colour that replaces the background while a long press lifts the view off the screen.
  package var liftedFill: RGBA?
  package var border: Border?
  package var shadow: Shadow?
  package var opacity = 1.0
  package var clips = false
  package var tail = Tail()
  /// Whether it is an icon of the Home Screen, whose menu lies closer to it than usual.
  var isAppIcon = false
  /// Whether it is a bar's button or a tab, which stays in its bar when it is pressed.
  var isBarItem = false
  /// Whether it is a row of a Mac's table or of a sidebar. A click draws a ring around such a row.
  var isRow = false
  /// Whether it is a message that fades away while a bar of reactions lies over it.
  package var isUnderReactions = false
  package var content: Content?
  package var children: [ViewBox] = []

  package var shape: RoundedRect { RoundedRect(frame, radius: cornerRadius ?? 0) }

  /// This box and all its descendants, in drawing order.
  package var all: [ViewBox] {
    var boxes: [ViewBox] = []
    var stack = [self]
    while let box = stack.popLast() {
      boxes.append(box)
      stack += box.children.reversed()
    }
    return boxes
  }

  package var text: PlacedText? {
    guard case .text(let text) = content else { return nil }
    return text
  }

  /// Roughly the colour that is drawn at a point. It is nil unless an image or a mostly opaque fill
  /// covers the point.
  func color(at point: Point) -> RGBA? {
    guard frame.contains(point) else { return nil }

    for child in children.reversed() {
      if let color = child.color(at: point) { return color }
    }
    if case .image(let placed, _) = content,
      let color = placed.image.colors.color(at: point, in: placed.frame)
    {
      return color
    }

    guard let fill = backgroundColor(at: point), fill.alpha > 0.5 else { return nil }
    return fill
  }

  /// The background's colour at a point. For a gradient, it is the colour of the end that is nearer
  /// to the point.
  private func backgroundColor(at point: Point) -> RGBA? {
    switch background {
    case .paint(.color(let color)):
      return color
    case .paint(.gradient(let colors, let start, let end)):
      let isNearerStart = (point - start).length < (point - end).length
      return isNearerStart ? colors.first : colors.last
    case .surface, nil:
      return nil
    }
  }
}
