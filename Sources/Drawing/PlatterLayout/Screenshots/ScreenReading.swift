import PlatterCore
import PlatterPicture
import PlatterScene

/// Everything that is detected in a scene's screenshot, as plain values.
///
/// It is worked out once, before any layout, so that layout never looks at a pixel. `DeviceFinder`
/// decides the device, `SystemBar` separates the status bar and the home indicator, `PressFinder`
/// finds the thing under each press, and `Cutout` cuts that thing out.
///
/// A scene's *source* is the thing that is pressed to open the menu. It is *lifted*, or raised
/// above the screen, on a rounded plate called a *platter*.
package struct ScreenReading: Sendable {
  /// The scene, completed from the screenshot. Its appearance, its screenshot's crop or scale, and
  /// its source's badge may have been filled in.
  package private(set) var scene: Scene
  package let device: Device
  /// Maps the screenshot's pixels to points on the screen.
  package private(set) var pixelsToPoints: Transform
  /// The screen's own status bar and home indicator.
  package private(set) var bars: [SystemBar] = []
  /// Pixels that go over the screenshot's corners, to hide any of a device's body that shows there.
  package private(set) var retouches: [PlacedImage] = []
  /// Whether the screenshot is a window on a clear background.
  package private(set) var hasClearSurround = false
  /// The thing that each point of the source's `press` lifts. If the source has a `frame`, the
  /// cutout of that frame comes first.
  package private(set) var cutouts: [Cutout] = []
  /// The frames of the things that the first point of `press` may lift, likeliest first.
  package private(set) var candidates: [Rect] = []
  /// The colour behind a pressed link, whose lines of text are the source's `lineRects`.
  package private(set) var linkBackground: RGBA?
  /// Nil unless the scene has a screenshot and something to redact.
  private var redaction: ScreenshotRedaction?
  private var diagnostics: [Diagnostic]

  package var warnings: [Diagnostic] { diagnostics.filter { $0.severity == .warning } }
  /// What had to be assumed. Notes never fail a run.
  package var notes: [Diagnostic] { diagnostics.filter { $0.severity == .note } }

  /// If a press finds nothing, the error suggests writing a frame of this size, in points.
  private static let suggestedSize = Size(120, 44)
  /// The radius that a platter is assumed to have before the menu's style is applied, in points.
  private static let usualRadius = 13.0

  /// Reads a scene's screen. A screen that is made of views has no pixels yet. If its pixels are
  /// needed, `drawScreen` is called with the reading so far, and must draw them.
  package init(
    _ written: Scene, assets: any Assets, drawScreen: (ScreenReading) throws(Failure) -> Bitmap
  ) throws(Failure) {
    let finder = try DeviceFinder(written, assets: assets)
    scene = written
    device = finder.device
    diagnostics = finder.diagnostics
    pixelsToPoints = .scale(1 / finder.device.scale)

    let bounds = Rect(size: device.size)
    for rect in scene.redactions {
      try checkOverlap(of: rect, with: bounds, calling: "the redacted rect")
    }

    // A screen of views is drawn only if there is something to search it for.
    let isPressed = scene.source?.presses.isEmpty == false
    let picture: Screenshot
    if let view = finder.amendedView ?? scene.screenshot {
      picture = try load(view, assets: assets)
    } else if scene.statusBar == .keep || isPressed {
      picture = Screenshot(try drawScreen(self), filling: bounds)
    } else {
      return
    }
    guard let screen = picture.part(in: bounds) else { return }

    if scene.screenshot != nil || scene.statusBar == .keep {
      bars = screen.systemBars(on: device)
    }
    if let view = scene.screenshot {
      readAppearance(of: screen, path: view.path)
      hasClearSurround = device.idiom == .mac && screen.bitmap[0, 0].isMostlyClear
      if finder.wasInBezel { retouches = screen.cornerFills(radius: device.cornerRadius) }
    }
    if let source = scene.source { try read(source, in: screen) }
  }

  /// The scene's assets, in which the screenshot has lost its private pixels.
  func redacted(_ assets: any Assets) -> any Assets {
    redaction?.applied(to: assets) ?? assets
  }

  /// The median colour along the tops and bottoms of lines of text, where glyphs seldom reach.
  package static func color(behind lines: [Rect], _ colorAt: (Point) -> RGBA?) -> RGBA? {
    let mostLines = 8
    let sharesOfWidth = [0.1, 0.3, 0.5, 0.7, 0.9]
    // The samples lie this many points inside a line's top and bottom.
    let inset = 0.1

    var samples: [Point] = []
    for line in lines.prefix(mostLines) {
      for share in sharesOfWidth {
        let x = line.x + line.width * share
        samples += [Point(x, line.minY + inset), Point(x, line.maxY - inset)]
      }
    }

    let colors = samples.compactMap(colorAt).sorted { $0.luma < $1.luma }
    return colors.isEmpty ? nil : colors[colors.count / 2]
  }

  // MARK: The picture

  /// Loads the screenshot without its private pixels, and makes `view` the scene's screen.
  private mutating func load(_ view: ImageView, assets: any Assets) throws(Failure) -> Screenshot {
    var picture = try Screenshot(view, in: scene, on: device, assets: assets)
    if !scene.redactions.isEmpty {
      // Only now is it known where on the screen the pixels lie.
      redaction = ScreenshotRedaction(
        path: view.path.value[scene.appearance],
        frame: picture.frame,
        rects: scene.redactions.map(\.value),
        deviceScale: device.scale)
      picture = try Screenshot(view, in: scene, on: device, assets: redacted(assets))
    }
    pixelsToPoints = .mapping(Rect(size: picture.fileSize), to: picture.frame)

    // A path may name one file for light and another for dark. The appearance is about to be read
    // from the file just loaded, so the path is pinned to that file in case the appearance changes.
    var view = view
    if scene.followsScreenshot { view.path.value = Themed(view.path.value[scene.appearance]) }
    scene.screen?.kind = .image(view)
    return picture
  }

  private mutating func readAppearance(of screen: Screenshot, path: Located<Themed<String>>) {
    let seen = screen.reading(SeenAppearance.init)

    if scene.followsScreenshot {
      scene.appearance = seen.appearance
    } else if seen.isCertain, seen.appearance != scene.appearance {
      let file = path.value[scene.appearance]
      diagnostics.append(
        Warning.screenshotAppearance.note(
          "'\(file)' looks \(seen.appearance.rawValue), and the menu is \(scene.appearance.rawValue)",
          hint: "write `appearance: auto` to follow the screenshot",
          at: path.position))
    }
  }

  // MARK: The source

  private mutating func read(_ source: Source, in screen: Screenshot) throws(Failure) {
    let toPoints = source.units == .px ? pixelsToPoints : .identity
    linkBackground = Self.color(behind: source.lineRects.map(toPoints.apply), screen.color(at:))

    try readPresses(of: source, in: screen, toPoints: toPoints)
    if source.presses.count > 1, source.badge == nil {
      scene.source?.badge = source.presses.count
    }

    let isLiftedFromPixels = scene.screenshot != nil || !source.presses.isEmpty
    if let frame = source.frame, source.view == nil, isLiftedFromPixels {
      let pointsPerUnit = source.isShapeInPoints ? 1 : toPoints.scaleFactor
      let radius = source.cornerRadius.map { $0 * pointsPerUnit } ?? Self.usualRadius
      cutouts.insert(screen.cutout(of: toPoints.apply(frame), radius: radius), at: 0)
    }
  }

  private mutating func readPresses(
    of source: Source, in screen: Screenshot, toPoints: Transform
  ) throws(Failure) {
    let prefersButton = scene.effectivePresentation == .pullDown
    let redactions = scene.redactions.map(\.value)

    for (index, press) in source.presses.enumerated() {
      let point = toPoints.apply(press.value)
      guard screen.frame.contains(point) else {
        throw pressOutsideScreen(press, of: source, screen: screen.frame)
      }

      let things = screen.candidates(
        at: point, prefersButton: prefersButton, redactions: redactions)
      let frames = things.map(screen.frame(of:))
      if index == 0 {
        candidates = frames
        // A frame that the scene gives wins over what the first press finds.
        if source.frame != nil { continue }
      }

      if things.isEmpty { throw nothingFound(at: press, of: source) }

      // `pick` counts from 1.
      guard things.indices.contains(source.pick - 1) else {
        throw pickOutOfRange(at: press, of: source, frames: frames)
      }
      cutouts.append(screen.cutout(of: things[source.pick - 1]))
    }
  }

  // MARK: Errors

  private func pressOutsideScreen(_ press: Located<Point>, of source: Source, screen: Rect)
    -> Failure
  {
    let hint =
      source.units == .pt ? "if it is in pixels, add `units: px`" : "check it against the picture"
    return Failure(
      "the press lies outside the screen of \(screen.size.label) points",
      hint: hint,
      at: press.position ?? source.position)
  }

  private func nothingFound(at press: Located<Point>, of source: Source) -> Failure {
    let toUnits = pointsToUnits(of: source)
    let frame = Rect(center: press.value, size: Self.suggestedSize * toUnits.scaleFactor)
      .moved(into: toUnits.apply(Rect(size: device.size)))
      .covering(scale: 1)

    return Failure(
      "nothing to lift was found at \(press.value.label)",
      hint: "press on the thing itself, or give its x, y, width and height, "
        + "such as `frame: \(frame.label)`",
      at: press.position ?? source.position)
  }

  private func pickOutOfRange(at press: Located<Point>, of source: Source, frames: [Rect])
    -> Failure
  {
    let toUnits = pointsToUnits(of: source)
    let choices = frames.enumerated().map { index, frame in
      "\(index + 1) is \(toUnits.apply(frame).label)"
    }

    return Failure(
      "'pick' is \(source.pick), but the press at \(press.value.label) "
        + "has only \(frames.count) to choose from",
      hint: choices.joined(separator: ", "),
      at: press.position ?? source.position)
  }

  /// Maps points to the units that the source is written in, so that the user can copy a frame from
  /// a message into the scene.
  private func pointsToUnits(of source: Source) -> Transform {
    guard source.units == .px else { return .identity }
    return pixelsToPoints.inverse ?? .identity
  }
}

extension Point {
  /// The point as it is written in a scene.
  fileprivate var label: String { "[\(x.decimal()), \(y.decimal())]" }
}
