import PlatterCore
import PlatterPicture
import PlatterScene

/// Removes the text, icons and pixels that lie under a scene's private rects from the views of its
/// screen. It then adds a *cover*, a rounded bar, over each rect.
struct ViewRedactor {
  let context: LayoutContext

  private var rects: [Rect] { context.scene.redactions.map(\.value) }

  func screen(_ screen: ViewBox) -> ViewBox {
    // A screenshot has its covers in its pixels already.
    let isOnlyAScreenshot = context.scene.screenshot != nil && screen.children.isEmpty
    if rects.isEmpty || isOnlyAScreenshot { return screen }

    var screen = emptied(screen)
    var covers = covers(on: screen)

    // A long press lifts the pressed view off the screen, and the covers on that view must move with
    // it. So they become the view's children.
    if let id = context.scene.source?.id?.value {
      screen.changeFirstBox(withID: id) { box in
        box.children += Self.parts(of: covers, on: box.frame)
        covers.removeAll { cover in box.frame.contains(cover.frame) }
      }
    }
    screen.children += covers
    return screen
  }

  /// Redacts the *source* (the thing that was pressed) if it is a span of text or a view of its
  /// own. A source that is one of the screen's boxes has been redacted by `screen(_:)` already.
  func source(_ source: SourceLayout, on screen: ViewBox) -> SourceLayout {
    guard !rects.isEmpty else { return source }

    var source = source
    switch source.content {
    case .view(let original, id: nil):
      var box = emptied(original)
      box.children += Self.parts(of: covers(on: box), on: box.frame)
      source.content = .view(box, id: nil)
    case .text(let words?):
      let page = source.background ?? context.palette[.background]
      let touched = rects.filter { rect in source.lineRects.contains(where: rect.overlaps) }
      let covers = touched.map { rect in
        let cover = rect.intersection(source.frame).grown(by: Cover.margin)
        return Node.fill(cover, radius: Cover.radius, Cover.color(on: page))
      }
      source.content = .text(words + covers)
    default:
      break
    }
    return source
  }

  /// A drawn status bar lies on top of the covers, so it loses each part that a rect touches.
  func statusBar(_ bar: StatusBarLayout) -> StatusBarLayout {
    guard !rects.isEmpty else { return bar }

    var bar = bar
    bar.nodes = untouched(bar.nodes)
    return bar
  }

  /// The nodes that no rect touches. A group with no transform keeps its untouched children.
  private func untouched(_ nodes: [Node]) -> [Node] {
    nodes.compactMap { node in
      guard let bounds = node.bounds, rects.contains(where: bounds.overlaps) else { return node }
      guard var group = node.asGroup, group.transform == .identity else { return nil }

      group.children = untouched(group.children)
      return .group(group)
    }
  }

  // MARK: Taking out

  /// The box without anything that it draws under the rects.
  private func emptied(_ box: ViewBox) -> ViewBox {
    var box = box
    box.content = box.content.flatMap(emptied)
    box.children = box.children.map(emptied)

    // The size of a view, such as a bubble, would reveal how long its text is. So a view that is
    // wholly inside a rect loses its decoration too.
    if rects.contains(where: { $0.contains(box.frame) }) {
      box.background = nil
      box.border = nil
      box.shadow = nil
    }
    return box
  }

  private func emptied(_ content: ViewBox.Content) -> ViewBox.Content? {
    switch content {
    case .text(let text):
      return .text(text.withoutLetters(under: rects))

    case .icon(let icon):
      // An icon's frame has room to spare, so a rect that touches only its rim leaves it whole.
      let middle = Rect(center: icon.frame.center, size: icon.frame.size * 0.5)
      return rects.contains(where: middle.overlaps) ? nil : content

    case .image(var placed, let window):
      let redaction = PixelRedaction(
        frame: placed.frame,
        rects: rects.filter(window.overlaps),
        deviceScale: context.scale,
        drawsCovers: false)
      placed.image = redaction.applied(to: placed.image)
      return .image(placed, window: window)
    }
  }

  // MARK: Covers

  /// A cover for each rect, in a shade of the colour that `box` shows there. The box must have been
  /// emptied already, so that no private pixel can affect the colour.
  private func covers(on box: ViewBox) -> [ViewBox] {
    rects.map { rect in
      let page = box.color(at: rect.intersection(box.frame).center) ?? context.palette[.background]
      let frame = rect.grown(by: Cover.margin).covering(scale: context.scale)

      var cover = ViewBox(frame: frame, cornerRadius: Cover.radius)
      cover.background = .paint(.color(Cover.color(on: page)))
      return cover
    }
  }

  /// The covers that touch a frame, cut to it.
  private static func parts(of covers: [ViewBox], on frame: Rect) -> [ViewBox] {
    covers.filter { $0.frame.overlaps(frame) }.map { cover in
      var part = cover
      part.frame = cover.frame.intersection(frame)
      return part
    }
  }
}

extension ViewBox {
  /// Changes the first box in drawing order that has the id, and returns whether there is one.
  @discardableResult
  fileprivate mutating func changeFirstBox(withID wanted: String, _ change: (inout ViewBox) -> Void)
    -> Bool
  {
    if id == wanted {
      change(&self)
      return true
    }

    for index in children.indices {
      if children[index].changeFirstBox(withID: wanted, change) { return true }
    }
    return false
  }
}
