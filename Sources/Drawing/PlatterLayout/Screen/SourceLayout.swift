import PlatterCore
import PlatterPicture
import PlatterScene

/// The *source*: the thing that was pressed, and where it is before the press. A long press *lifts*
/// the source off the screen on its *platter*, a rounded panel behind it.
package struct SourceLayout: Sendable {
  package enum Content: Sendable {
    /// A view. `id` is its id on the screen, or nil if the source supplies a view of its own.
    case view(ViewBox, id: String?)
    /// The part of the screen within the frame.
    case region
    /// The words within `lineRects`, and the nodes that draw them. If the nodes are nil, the words
    /// are whatever the screen shows within those rects.
    case text([Node]?)
    /// A caret or a pointer.
    case point
  }

  package var frame: Rect
  /// For a source that is text, a rect around each of its lines.
  package var lineRects: [Rect] = []
  package var content: Content
  /// Where the pointer or the finger is.
  package var point: Point
  /// The shape of its platter. A link that wraps may have more than one outline.
  package var outlines: [Path] = []
  /// The frame around the outlines.
  package var platterFrame = Rect.zero
  package var cornerRadius = 0.0
  /// The scale to which a long press enlarges the platter.
  package var pressedScale = 1.0
  /// Whether the content is cut to the outlines, which then also cast the shadow.
  package var isMasked = true
  /// The colour of the platter. Nil if the scene asks for an unmasked source, which has no platter.
  package var background: RGBA?
  /// A region's pixels, cut out of the screenshot so that they can be lifted.
  package var cutout: Cutout?
  /// The corner radius of the thing that a press found in the screenshot. It can differ from
  /// `cornerRadius`, since a row is lifted with the system's usual corners.
  var foundRadius: Double?

  /// A source that is wider than this many screens was probably measured in pixels.
  private static let suspiciousWidth = 1.5
  /// A navigation bar's buttons end within this many points of the safe area's top.
  private static let tallestTopBar = 60.0

  /// The view that was pressed, if it is one.
  var viewBox: ViewBox? {
    guard case .view(let box, _) = content else { return nil }
    return box
  }

  init(
    _ source: Source, on screen: ViewBox, reading: ScreenReading, context: LayoutContext
  ) throws(Failure) {
    let locator = SourceLocator(source, reading: reading, context: context)
    let location = try locator.locate(on: screen)
    content = location.content
    frame = location.frame
    lineRects = location.lineRects
    point = locator.touchPoint ?? (location.lineRects.first ?? location.frame).center
    try checkIsOnScreen(source, context: context)

    if case .region = content {
      cutout = Self.cutout(for: source, filling: frame, reading: reading)
      if source.frame == nil, source.cornerRadius == nil { foundRadius = cutout?.cornerRadius }
    } else {
      // A region always stays masked, since otherwise the pixels around it would be lifted too.
      isMasked = !source.isUnmasked
    }

    // The scene may give the platter's path and radius in the screenshot's pixels.
    let pointsPerUnit = source.isShapeInPoints ? 1 : locator.toPoints.scaleFactor
    shapePlatter(as: source, pointsPerUnit: pointsPerUnit, context: context)
    pressedScale = context.look.preview.liftedScale(of: platterFrame)

    guard !source.isUnmasked else { return }
    background = platterColor(of: source, on: screen, reading: reading, palette: context.palette)
    // A lifted row's own fill hides its platter, so the fill is given the platter's colour.
    if case .view(var box, let id) = content, box.liftedFill != nil {
      box.liftedFill = background
      content = .view(box, id: id)
    }
  }

  /// The cutout of a region. It is nil if the scene gives a path of its own, or if the frame leaves
  /// the screen. In both cases the region needs a platter behind it.
  private static func cutout(for source: Source, filling frame: Rect, reading: ScreenReading)
    -> Cutout?
  {
    guard source.path == nil, let cutout = reading.cutouts.first else { return nil }
    return cutout.frame.grown(by: 1).contains(frame) ? cutout : nil
  }

  /// Fails or warns if the source is off the screen or far too wide. The usual cause is that
  /// lengths were measured in pixels, but the scene gives them as points.
  private func checkIsOnScreen(_ source: Source, context: LayoutContext) throws(Failure) {
    let screen = "the screen of \(context.screen.size.label) points"
    // A caret has no width, so the frame is grown before it is tested.
    let isInSight = frame.grown(by: 1).overlaps(context.screen)

    // A view that is named by its id gets only a warning. Large text or a small device can push the
    // view off the screen in just one of the scene's pictures, and the others should still be drawn.
    if let id = source.id {
      if !isInSight {
        context.warn(
          Warning.offScreen(
            "\(Names.quoted(id.value)) lies outside \(screen)",
            hint: "shorten the screen's content, so that what is pressed shows",
            at: id.position))
      }
      return
    }

    let hint =
      source.units == .pt ? "if its lengths are pixels, add `units: px`" : "check its lengths"
    guard isInSight else {
      throw Failure("the source lies outside \(screen)", hint: hint, at: source.position)
    }
    if source.view == nil, frame.width > context.screen.width * Self.suspiciousWidth {
      context.warn(
        Warning.offScreen(
          "the source is much wider than \(screen)", hint: hint, at: source.position))
    }
  }

  /// Whether it is a bar's button or a tab. In a screenshot, that is taken to be any narrow thing
  /// that lies where a bar would, and reaches past the `limits` that menus keep within.
  func isBarItem(limits: Rect, context: LayoutContext) -> Bool {
    if let viewBox { return viewBox.isBarItem }
    guard cutout != nil, frame.width < context.screen.width / 2 else { return false }

    let bottomBarTop = context.screen.maxY - context.look.placement.tallestBottomBar
    let isInBottomBar = frame.maxY > limits.maxY && frame.minY > bottomBarTop

    let topBarBottom = context.device.safeArea.top + Self.tallestTopBar
    let isInTopBar = frame.minY < limits.minY && frame.maxY < topBarBottom
    return isInBottomBar || isInTopBar
  }

  // MARK: The platter

  /// Sets `cornerRadius`, `outlines` and `platterFrame`.
  private mutating func shapePlatter(
    as source: Source, pointsPerUnit: Double, context: LayoutContext
  ) {
    cornerRadius = source.cornerRadius.map { $0 * pointsPerUnit } ?? usualRadius(context: context)
    platterFrame = frame

    if let path = source.path {
      let toScreen = Transform.scale(pointsPerUnit).then(.translation(frame.origin))
      outlines = [path.applying(toScreen)]
    } else if let foundRadius, let cutout, cutout.keepsOutline {
      outlines = [cutout.outline]
      cornerRadius = foundRadius
    } else if case .text = content {
      let padding = context.look.preview.linkPadding
      let paddedLines = lineRects.map { $0.grown(x: padding.width, y: padding.height) }
      outlines = Path.outlines(around: paddedLines, radius: cornerRadius)
      platterFrame = Rect(around: outlines.map(\.bounds)) ?? frame
    } else {
      outlines = [Path(frame, radius: cornerRadius)]
    }
  }

  /// The platter's radius when the scene gives none.
  private func usualRadius(context: LayoutContext) -> Double {
    let metrics = context.look.preview

    if let box = viewBox {
      if let own = box.cornerRadius { return own }
      if box.background == nil { return metrics.cornerRadius(ofBareView: frame) }
    }
    if lineRects.isEmpty, let radius = metrics.cornerRadius(ofRow: frame, on: context.screen) {
      return radius
    }
    return metrics.cornerRadius
  }

  private func platterColor(
    of source: Source, on screen: ViewBox, reading: ScreenReading, palette: ColorResolver
  ) -> RGBA {
    if let color = source.background { return palette[color: color] }
    if let raised = viewBox?.liftedFill { return raised }

    let plain = palette[.background]
    guard case .text(let drawnWords) = content else { return plain }

    // A link keeps the colour that its words stand on.
    let pageColor =
      reading.linkBackground
      ?? ScreenReading.color(behind: lineRects) { screen.color(at: $0) ?? plain }
      ?? plain

    // A black platter would not show on a black page. So words that are drawn on the plain
    // background get a platter whose colour is lighter than the page in the dark appearance.
    if drawnWords != nil, pageColor == plain { return palette[.secondaryGroupedBackground] }
    return pageColor
  }
}
