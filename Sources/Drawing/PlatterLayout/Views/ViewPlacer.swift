import PlatterCore
import PlatterPicture
import PlatterScene

/// Gives each view of a tree its frame, and resolves its colours.
struct ViewPlacer {
  let context: LayoutContext
  /// The frame that the view's tail points at, in the view's own coordinates. For example, a bar of
  /// reactions has a tail of dots that leads to its message. This is nil unless the view is attached
  /// to a menu's preview.
  var target: Rect?
  /// Whether the frames are in the screen's coordinates. Only then can a view be warned of for lying
  /// off the screen.
  var isOnScreen = false

  private var measurer: ViewMeasurer { ViewMeasurer(context: context) }
  private var palette: ColorResolver { context.palette }

  func place(_ node: ViewNode, in frame: Rect) throws(Failure) -> ViewBox {
    let contentFrame = frame.inset(by: context.mirroredIfRightToLeft(node.padding))

    var box = decoratedBox(for: node, in: frame)
    box.content = try content(of: node, in: contentFrame)
    if let target, let makeTail = node.tail { box.tail = makeTail(frame, target) }

    let childFrames = childFrames(of: node, frame: frame, contentFrame: contentFrame)
    for (child, childFrame) in zip(node.children, childFrames) {
      warnIfOffScreen(child, in: childFrame, parentFrame: frame)
      box.children.append(try place(child, in: childFrame))
    }
    return box
  }

  /// Warns of a view whose own `frame` puts it off the screen, which happens when the frame was
  /// written for a larger device. The end of a long list or column is meant to be out of sight, and
  /// gets no warning.
  private func warnIfOffScreen(_ node: ViewNode, in frame: Rect, parentFrame: Rect) {
    let screen = context.screen
    guard isOnScreen, node.frame != nil, !frame.isEmpty else { return }
    guard screen.contains(parentFrame), !frame.overlaps(screen) else { return }

    context.warn(
      Warning.offScreen(
        "this view lies outside the screen of \(screen.size.label) points",
        hint: "change its 'frame'; for a bar, 'tabBar' and 'toolbar' fit every device",
        at: node.position))
  }

  // MARK: Decoration

  private func decoratedBox(for node: ViewNode, in frame: Rect) -> ViewBox {
    var box = ViewBox(id: node.id, frame: frame, cornerRadius: node.cornerRadius)
    box.outline = node.outline?(frame)
    box.background = background(of: node, in: frame)
    box.opacity = node.opacity
    box.clips = node.clips
    box.isAppIcon = node.isAppIcon
    box.isBarItem = node.isBarItem
    box.isRow = node.isRow

    if let color = node.liftedFill {
      box.liftedFill = palette[color: color]
    }
    if let border = node.border {
      box.border = ViewBox.Border(color: palette[color: border.color], width: border.width)
    }
    if let shadow = node.shadow {
      box.shadow = Shadow(palette[color: shadow.color], sigma: shadow.radius, offset: shadow.offset)
    }
    return box
  }

  private func background(of node: ViewNode, in frame: Rect) -> ViewBox.Background? {
    if let paint = node.screenPaint { return .paint(paint) }

    switch node.fill {
    case .color(let color):
      return .paint(.color(palette[color: color]))

    case .gradient(let colors, let angle):
      return .paint(.gradient(colors.map { palette[color: $0] }, angle: angle, in: frame))

    case .material:
      // The view is made of the menu's surface. Only glass keeps its shadow, since that of a
      // frosted menu is far too wide for a view.
      var surface = context.look.surface
      if !surface.hasVisibleEdge { surface.shadow = nil }
      return .surface(surface)

    case nil:
      return node.surface.map(ViewBox.Background.surface)
    }
  }

  // MARK: Content

  private func content(of node: ViewNode, in frame: Rect) throws(Failure) -> ViewBox.Content? {
    switch node.kind {
    case .text(let text, let lineHeight):
      .text(placedText(text, of: node, lineHeight: lineHeight, in: frame))
    case .image(let image):
      try placedImage(image, in: frame)
    case .icon(let drawing):
      .icon(drawing.placed(at: frame.center))
    case .stack, .box, .spacer:
      nil
    }
  }

  /// Text is centred vertically in a frame that is taller than it needs.
  private func placedText(
    _ text: Text, of node: ViewNode, lineHeight ownLineHeight: Double?, in frame: Rect
  ) -> PlacedText {
    let size = context.size(of: text.font)
    let linePitch = ownLineHeight ?? lineHeight(forSize: size)
    let block = measurer.block(of: text, in: node, width: frame.width)
    let spareHeight = max(0, frame.height - linePitch * Double(block.lines.count))
    if block.isTruncated, node.warnsWhenTruncated {
      context.warn(
        Warning.truncatedTitle(
          "the title \(Names.quoted(text.string)) is truncated in its bar",
          hint: "shorten it, or put less in the bar",
          at: context.scene.screen?.position))
    }

    let plainColor = text.color ?? .system(.label)
    let colors = text.spans.map { span in
      let usualColor = span.link == nil ? plainColor : .system(.link)
      return palette[color: span.color ?? usualColor]
    }

    var placed = PlacedText(
      block,
      in: frame.offset(by: Point(0, (spareHeight / 2).snapped(to: context.scale))),
      alignment: context.mirroredIfRightToLeft(text.align.fraction),
      size: size,
      lineHeight: linePitch,
      colors: colors)
    placed.spanIDs = text.spans.map(\.id)
    return placed
  }

  private func placedImage(_ image: LoadedImage, in frame: Rect) throws(Failure) -> ViewBox.Content?
  {
    guard !frame.isEmpty else { return nil }

    // The whole image is placed so that its crop lands on `cropFrame`. The window hides the rest.
    let cropFrame = image.fit.frame(for: image.crop.size, in: frame)
    let wholeFrame = Transform.mapping(image.crop, to: cropFrame).apply(Rect(size: image.size))
    let pixels = try context.image(of: image.file, size: wholeFrame.size, at: image.position)
    let tint = image.file.isTemplate ? palette[.tint] : nil
    return .image(
      PlacedImage(pixels, in: wholeFrame, tint: tint), window: cropFrame.intersection(frame))
  }

  // MARK: Children

  private func childFrames(of node: ViewNode, frame: Rect, contentFrame: Rect) -> [Rect] {
    guard case .stack(let axis, let spacing, let align) = node.kind else {
      // In a box, a child's own frame is measured from the box's corner and ignores the padding. A
      // child with no frame is centred within the padding.
      return node.children.map { child in
        if let own = child.frame { return own.offset(by: frame.origin) }
        let wholeRoom = Rect(size: contentFrame.size)
        return fit(child, into: wholeRoom, alignment: Point(0.5, 0.5), of: contentFrame)
      }
    }

    switch axis {
    case .horizontal: return rowFrames(of: node, spacing: spacing, align: align, in: contentFrame)
    case .vertical: return columnFrames(of: node, spacing: spacing, align: align, in: contentFrame)
    }
  }

  private func rowFrames(of node: ViewNode, spacing: Double, align: Double, in frame: Rect)
    -> [Rect]
  {
    let widths = measurer.widths(inRow: node, spacing: spacing, room: frame.width, fillsRoom: true)

    var frames: [Rect] = []
    var x = 0.0
    for (child, width) in zip(node.children, widths) {
      let slot = Rect(x, 0, width, frame.height)
      frames.append(fit(child, into: slot, alignment: Point(0, align), of: frame))
      x += width + spacing
    }
    return frames
  }

  private func columnFrames(of node: ViewNode, spacing: Double, align: Double, in frame: Rect)
    -> [Rect]
  {
    var heights = node.children.map {
      measurer.length(of: $0, along: .vertical, offered: frame.width)
    }
    let spare = frame.height - heights.reduce(node.totalSpacing(spacing), +)
    heights = measurer.stretched(heights, of: node.children, along: .vertical, by: spare)

    // If the children are too tall, the last child that fills the column is cut short, as if it
    // scrolled. Otherwise it would push the other children out.
    let overflows = spare < 0
    if overflows, let index = node.children.lastIndex(where: { $0.height == .fill }) {
      heights[index] = max(0, heights[index] + spare)
    }

    var frames: [Rect] = []
    // `spare` is negative when the children overflow, so starting there puts their end at the
    // bottom.
    var y = overflows && node.showsEnd ? spare : 0
    for (child, height) in zip(node.children, heights) {
      let slot = Rect(0, y, frame.width, height)
      frames.append(fit(child, into: slot, alignment: Point(align, 0), of: frame))
      y += height + spacing
    }
    return frames
  }

  /// A child's frame, at its own size or stretched, within a slot. The slot is measured from the
  /// top leading corner of `parent`.
  private func fit(_ child: ViewNode, into slot: Rect, alignment: Point, of parent: Rect) -> Rect {
    var size = measurer.size(of: child, offered: slot.width)
    if child.stretches(along: .horizontal) {
      size.width = min(slot.width, child.widthRange.upperBound)
    }
    if child.stretches(along: .vertical) {
      size.height = slot.height
    }

    let offset = Point(
      (slot.width - size.width) * alignment.x, (slot.height - size.height) * alignment.y)
    let inParent = Rect(origin: slot.origin + offset, size: size).snapped(to: context.scale)
    return context.mirroredIfRightToLeft(inParent, in: parent.width).offset(by: parent.origin)
  }
}
