import PlatterCore
import PlatterLayout
import PlatterPicture
import PlatterScene

/// What goes around the picture of a screen: a device, callouts, and the page that they lie on. A
/// *callout* is a label with a line, its *leader*, to the thing that it names.
///
/// The callouts are placed once, around the menu at rest. Every frame of an animation then shows
/// them in the same places.
package struct Framing: Sendable {
  private struct PlacedCallout: Sendable {
    let callout: Callout
    let target: CalloutTarget
  }

  /// The thing that the callouts go around: the screen in its device, the screen with a thin edge,
  /// or the menu alone.
  private struct Subject {
    var nodes: [Node]
    /// The part of the screen that is visible in the picture.
    var window: Rect
    /// The area that labels keep clear of. It leaves out shadows, which labels may lie over.
    var solid: Rect
    /// The area that the picture would need if there were no callouts.
    var canvas: Rect
  }

  /// Lengths in points, all chosen by eye.
  private enum Metrics {
    /// A wide picture is usually shown reduced, so it needs larger labels. Their text size is the
    /// picture's width divided by this.
    static let widthPerTextPoint = 45.0
    static let largestTextSize = 20.0

    /// The room around a device or a label, unless the scene gives a padding.
    static let usualPadding = 12.0
    static let leastLabelPadding = 2.0
    /// The room between a leader line and the picture's edge.
    static let leaderMargin = 10.0
    /// The room between the subject and its labels.
    static let labelMargin = 16.0

    /// The corners and the edge of a screen that has no device around it.
    static let screenRadius = 14.0
    static let edgeWidth = 0.5
  }

  private static let edgeColor = RGBA(0x808080, alpha: 0.4)
  private static let mostCallouts = 60
  /// Callouts fade in while the progress of the menu's opening is in this range.
  private static let calloutFade = 0.8...1.0

  package let warnings: [Diagnostic]
  private let layout: Layout
  /// The output settings as the user wrote them. The layout has a copy that `screen(of:)` has
  /// changed.
  private let output: Output
  /// One label for each of the scene's annotations.
  private let labels: [CalloutLabel]
  private var callouts: [PlacedCallout] = []
  /// The part of the screen that the callouts were placed around.
  private var viewport: Rect

  /// The scene to lay out for the screen itself. With a device frame, the scene's background and
  /// padding belong around the device, so they are taken off the screen here.
  package static func screen(of scene: Scene) -> Scene {
    guard scene.output.hasDeviceFrame else { return scene }

    var scene = scene
    scene.output.background = .screen
    scene.output.padding = nil
    return scene
  }

  /// Nil when the scene asks for nothing around its screen.
  package init?(_ layout: Layout, output: Output, assets: any Assets) throws(Failure) {
    let annotations = layout.scene.annotations
    guard output.hasDeviceFrame || !annotations.isEmpty else { return nil }
    guard annotations.count <= Self.mostCallouts else {
      throw Failure(
        "\(annotations.count) callouts are over the limit of \(Self.mostCallouts) a picture",
        hint: "spread them over several pictures",
        at: annotations[Self.mostCallouts].target.position)
    }

    let still = Painter(layout).picture()
    let sizeForWidth = (still.viewport.width / Metrics.widthPerTextPoint).rounded()
    let textSize = sizeForWidth.clamped(layout.look.calloutTextSize, Metrics.largestTextSize)
    let typeset = layout.calloutLabels(textSize: textSize, assets: assets)

    self.layout = layout
    self.output = output
    labels = typeset.labels
    warnings = typeset.warnings
    viewport = still.viewport
    callouts = try placeCallouts(around: subject(of: still))
  }

  /// The same framing for another crop of the screen, such as the one that an animation's frames
  /// share.
  package func fitted(to viewport: Rect) throws(Failure) -> Framing {
    guard viewport != self.viewport else { return self }

    let still = Painter(layout).picture(viewport: viewport)
    var fitted = self
    fitted.viewport = viewport
    fitted.callouts = try placeCallouts(around: subject(of: still))
    return fitted
  }

  /// Where each callout's label lies and what it points at, in the order of the annotations.
  package var calloutFrames: [(label: Rect, target: Rect)] {
    callouts.map { placed in (placed.callout.label, placed.target.frame) }
  }

  // MARK: The picture

  /// The screen that `painter` paints, with the device, the callouts and the page around it.
  package func picture(paintedBy painter: Painter) -> Picture {
    let screen = painter.picture(viewport: viewport)
    let subject = subject(of: screen)
    let canvas = canvas(around: subject).covering(scale: screen.scale)

    var nodes: [Node] = []
    if let backgroundColor {
      nodes.append(.group(name: Painter.backgroundName, [.fill(canvas, backgroundColor)]))
    }
    nodes += subject.nodes

    let calloutPainter = CalloutPainter(layout, background: backgroundColor, scale: screen.scale)
    for (index, placed) in callouts.enumerated() {
      let node = calloutPainter.node(
        of: placed.callout, label: labels[index], target: placed.target)
      let opacity = opacity(ofCalloutAt: index, paintedBy: painter, within: subject.window)
      nodes.append(.group(opacity: opacity, [node]))
    }

    return Picture(
      viewport: canvas,
      scale: screen.scale,
      title: screen.title,
      description: screen.description,
      nodes: nodes)
  }

  private var backgroundColor: RGBA? {
    guard case .color(let color) = output.background else { return nil }
    return layout.palette[color: color]
  }

  private var padding: Double { output.padding ?? Metrics.usualPadding }

  /// The subject's canvas, grown to hold every leader and label.
  private func canvas(around subject: Subject) -> Rect {
    var canvas = subject.canvas
    for placed in callouts {
      let lines = placed.callout.leader.bounds.union(placed.target.frame)
      canvas = canvas.union(lines.grown(by: Metrics.leaderMargin))

      let labelPadding = max(padding, Metrics.leastLabelPadding)
      canvas = canvas.union(placed.callout.label.grown(by: labelPadding))
    }
    return canvas
  }

  /// A callout shows while the menu is open and its target lies where the callout points.
  private func opacity(ofCalloutAt index: Int, paintedBy painter: Painter, within window: Rect)
    -> Double
  {
    let name = layout.scene.annotations[index].target
    /// 1 if a layout has the target in the place that the callout points at, and otherwise 0.
    func presence(in layout: Layout) -> Double {
      let target = try? layout.target(name, within: window)
      return target == callouts[index].target ? 1 : 0
    }

    let moment = painter.moment
    let before = presence(in: painter.previous)
    let after = presence(in: painter.layout)
    let currentPresence = before.mixed(with: after, moment.change.clampedToUnit)
    let fadeIn = moment.open.eased(over: Self.calloutFade)
    return currentPresence * fadeIn * moment.fade.clampedToUnit
  }

  // MARK: The subject

  private func subject(of screen: Picture) -> Subject {
    if output.hasDeviceFrame { return inDevice(screen) }
    return output.background == .screen ? withEdge(screen) : cutOut(screen)
  }

  /// The screen in its device. The device is cut off on each side where the crop ends short of the
  /// screen's edge.
  private func inDevice(_ screen: Picture) -> Subject {
    let device = layout.device.frame(in: layout.scene.appearance)
    let wholeDevice = device.frameWithShadow.grown(by: padding)
    let crop = screen.viewport
    let roundingSlack = 1e-6
    let screenBounds = layout.bounds.grown(by: -roundingSlack)

    // Where the crop reaches an edge of the screen, the slice runs on to take in the device's body.
    let slice = Rect(
      minX: crop.minX > screenBounds.minX ? crop.minX : wholeDevice.minX,
      minY: crop.minY > screenBounds.minY ? crop.minY : wholeDevice.minY,
      maxX: crop.maxX < screenBounds.maxX ? crop.maxX : wholeDevice.maxX,
      maxY: crop.maxY < screenBounds.maxY ? crop.maxY : wholeDevice.maxY)
    let canvas = slice.covering(scale: screen.scale)

    return Subject(
      nodes: [.group(clip: Path(canvas), device.nodes(around: [.effect(.isolated(screen))]))],
      window: canvas.intersection(layout.bounds),
      solid: device.frame.intersection(canvas),
      canvas: canvas)
  }

  /// The screen gets round corners and a thin edge, because a white screen would otherwise be lost
  /// in the margin.
  private func withEdge(_ screen: Picture) -> Subject {
    let window = screen.viewport.intersection(layout.bounds)
    let outline = Path(window, radius: Metrics.screenRadius)
    let inset = Metrics.edgeWidth / 2
    let edge = Path(window.grown(by: -inset), radius: Metrics.screenRadius - inset)

    let nodes: [Node] = [
      .group(clip: outline, [.effect(.isolated(screen))]),
      .stroke(edge, width: Metrics.edgeWidth, Self.edgeColor),
    ]
    return Subject(nodes: nodes, window: window, solid: window, canvas: screen.viewport)
  }

  /// The menu without its screen. The picture's background colour is left out here, because
  /// `picture(paintedBy:)` paints that colour behind both the menu and the labels.
  private func cutOut(_ screen: Picture) -> Subject {
    let crop = screen.viewport
    return Subject(
      nodes: screen.nodes.filter { $0.asGroup?.name != Painter.backgroundName },
      window: crop,
      solid: (Rect(around: parts) ?? crop).intersection(crop),
      canvas: crop)
  }

  /// The frames of the menus. Unless only menus are shown, it also has the frames of the pressed
  /// thing or its preview, and of accessories such as a bar of reactions.
  private var parts: [Rect] {
    var frames = layout.menus.map(\.visibleFrame)
    if layout.showsOnlyMenus { return frames }

    if let pressed = layout.preview?.frame ?? layout.source?.frame { frames.append(pressed) }
    return frames + layout.accessories.map(\.frame)
  }

  // MARK: Placing callouts

  private func placeCallouts(around subject: Subject) throws(Failure) -> [PlacedCallout] {
    let annotations = layout.scene.annotations
    guard !annotations.isEmpty else { return [] }

    let targets = try targets(within: subject.window)
    do {
      let callouts = try problem(reaching: targets, around: subject).solve()
      return zip(callouts, targets).map { PlacedCallout(callout: $0, target: $1) }
    } catch {
      throw Failure(
        "no line can reach this callout's target without crossing text or another line",
        hint: "point at something larger, or spread the callouts over two pictures",
        at: annotations[error.request].target.position)
    }
  }

  /// The target of each annotation. If several targets cannot be found, one failure reports them
  /// all.
  private func targets(within window: Rect) throws(Failure) -> [CalloutTarget] {
    var targets: [CalloutTarget] = []
    var errors: [Diagnostic] = []
    for annotation in layout.scene.annotations {
      do {
        targets.append(try layout.target(annotation.target, within: window))
      } catch {
        errors += error.diagnostics
      }
    }

    guard errors.isEmpty else { throw Failure(errors) }
    return targets
  }

  /// The input for the solver that places the callouts.
  private func problem(reaching targets: [CalloutTarget], around subject: Subject) -> CalloutProblem
  {
    let obstacles = CalloutObstacles(of: layout, within: subject.window)
    let isRightToLeft = layout.traits.isRightToLeft

    var occupied = subject.solid
    for frame in targets.map(\.frame) + obstacles.text { occupied = occupied.union(frame) }

    var problem = CalloutProblem(field: occupied.grown(by: Metrics.labelMargin))
    problem.text = obstacles.text
    problem.icons = obstacles.icons
    problem.parts = parts
    problem.firstLine = labels[0].paddedLineHeight
    problem.isRightToLeft = isRightToLeft
    problem.requests = layout.scene.annotations.enumerated().map { index, annotation in
      CalloutProblem.Request(
        target: targets[index],
        side: CalloutSide(annotation.side, isRightToLeft: isRightToLeft),
        size: labels[index].size(on:))
    }
    return problem
  }
}
