import PlatterCore
import PlatterPicture
import PlatterScene

/// The bar at the top of a Mac's screen, with one of its titles open.
package struct MenuBarLayout: Sendable {
  /// The bar itself and the titles that are closed.
  package private(set) var nodes: [Node] = []
  /// The title whose menu is open, and the shape behind it.
  package private(set) var openTitle: [Node] = []
  package private(set) var highlight: [Node] = []
  private var highlightFrame = Rect.zero

  /// The bar is dark over a colour whose luma (its brightness, from 0 to 1) is below this.
  private static let darkBelowLuma = 0.5

  /// Nil if the scene gives a *source*, the thing that was pressed. Such a scene has a screenshot
  /// with its own menu bar, so no bar is drawn.
  init?(_ menu: BarMenu, over screen: ViewBox, context: LayoutContext) {
    guard let metrics = context.look.menuBar, context.scene.source == nil else { return nil }

    let frame = Rect(0, 0, context.screen.width, metrics.height)
    let appearance = Self.appearance(ofBarIn: frame, over: screen, context: context)
    if let fill = Self.fill(metrics, in: appearance, context: context) {
      nodes.append(.fill(frame, fill))
    }

    var x = metrics.leadingInset
    for title in Self.titlesThatFit(of: menu, metrics: metrics, context: context) {
      let leftToRight = Rect(x, 0, title.block.width, metrics.height)
      let box = context.mirroredOnScreenIfRightToLeft(leftToRight)
      let text = title.nodes(at: Point(box.x, metrics.baseline), color: metrics.ink[appearance])
      x = leftToRight.maxX + metrics.titleGap

      guard title.isOpen else {
        nodes += text
        continue
      }
      let size = Size(box.width + 2 * metrics.highlightPadding, metrics.highlightHeight)
      highlightFrame = Rect(center: box.center, size: size).snapped(to: context.scale)
      highlight = [
        .fill(highlightFrame, radius: metrics.highlightRadius, metrics.highlight[appearance])
      ]
      openTitle = text
    }
  }

  /// The open title as the thing that was pressed.
  func source(
    on screen: ViewBox, reading: ScreenReading, context: LayoutContext
  ) throws(Failure) -> SourceLayout {
    var source = Source()
    source.frame = highlightFrame
    source.position = context.scene.menu.position

    // The bar draws the title, so nothing is drawn for the source. `.point` is the content that
    // draws nothing, whatever the source's frame.
    var layout = try SourceLayout(source, on: screen, reading: reading, context: context)
    layout.content = .point
    return layout
  }

  // MARK: Colours

  /// The bar is translucent, so it is dark over a dark screen, even in a light scene. A bar that has
  /// a fill is also always dark in a dark scene.
  private static func appearance(
    ofBarIn frame: Rect, over screen: ViewBox, context: LayoutContext
  ) -> Appearance {
    if context.traits.accessibility.reduceTransparency { return context.traits.appearance }
    if context.look.menuBar?.fill != nil, context.traits.appearance == .dark { return .dark }

    let behind = screen.color(at: frame.center) ?? context.palette[.background]
    return behind.luma < darkBelowLuma ? .dark : .light
  }

  private static func fill(
    _ metrics: MenuBarMetrics, in appearance: Appearance, context: LayoutContext
  ) -> RGBA? {
    let isOpaque = context.traits.accessibility.reduceTransparency
    return isOpaque ? context.palette[.secondaryBackground] : metrics.fill?[appearance]
  }

  // MARK: Titles

  private struct Title {
    let block: TextBlock
    let isOpen: Bool

    /// `origin` is the left end of the baseline.
    func nodes(at origin: Point, color: RGBA) -> [Node] {
      block.lines.flatMap(\.runs).map { _, run in
        var run = run
        run.origin = Point(origin.x + run.origin.x, origin.y)
        run.color = color
        return .text(run)
      }
    }
  }

  /// A bar that is too short loses its last titles, but never the one that is open.
  private static func titlesThatFit(
    of menu: BarMenu, metrics: MenuBarMetrics, context: LayoutContext
  ) -> [Title] {
    let room = context.screen.width - 2 * metrics.leadingInset
    func title(at index: Int) -> Title {
      let weight = index == 0 ? Weight.bold : Weight.regular
      let span = Paragraph.Span(menu.titles[index], size: metrics.textSize, weight: weight)
      let block = context.typeset([span], maxWidth: room, at: menu.menu.position)
      return Title(block: block, isOpen: index == menu.openIndex)
    }

    // The open title takes its room first.
    let open = title(at: menu.openIndex)
    var roomLeft = room - open.block.width
    var titles: [Title] = []
    for index in menu.titles.indices where index != menu.openIndex {
      let closed = title(at: index)
      roomLeft -= closed.block.width + metrics.titleGap
      guard roomLeft >= 0 else { break }
      titles.append(closed)
    }

    titles.insert(open, at: min(menu.openIndex, titles.count))
    return titles
  }
}

extension ViewBuilder {
  /// The frame for the scene's `screen` view. If Platter draws a menu bar, an app's window starts
  /// below the bar, but a wallpaper extends behind the bar.
  func frame(ofScreen view: View) -> Rect {
    guard let bar = context.look.menuBar, context.scene.source == nil, hasBars(view) else {
      return context.screen
    }

    var insets = Insets.zero
    insets.top = bar.height
    return context.screen.inset(by: insets)
  }
}
