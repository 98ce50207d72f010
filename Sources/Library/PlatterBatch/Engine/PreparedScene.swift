import PlatterCore
import PlatterGraphics
import PlatterLayout
import PlatterPaint
import PlatterPicture
import PlatterScene

/// A scene that is laid out, with its files loaded.
package struct PreparedScene: Sendable {
  /// A time within one phase of the menu's motion.
  package typealias PhaseTime = (phase: Phase, seconds: Double)

  package let layout: Layout
  package let assets: any Assets
  /// All of the scene's output settings. The copy in `layout` lacks those that concern the screen's
  /// surroundings, such as the background.
  package let output: Output
  /// The same assets, but set up with the caption's font.
  private let captionAssets: any Assets
  /// The camera for a picture of the open menu at rest.
  private let stillCamera: Camera

  init(_ scene: Scene, assets: any Assets) throws(Failure) {
    // A picture has three layers: the screen, the framing around it (such as a device's bezel), and
    // the poster around that (such as a caption). Each outer layer takes out of the scene the
    // settings that it draws itself, and passes the rest inward.
    let subject = Poster.subject(of: scene)
    // `ScreenReading` analyses the screen's pixels, for example to find what was pressed. A screen
    // that is made of views has no pixels yet, so the closure draws them on demand.
    let reading = try ScreenReading(subject, assets: assets) { reading throws(Failure) in
      try Self.screenshot(ofViewsIn: subject, reading: reading, assets: assets)
    }
    var layout = try Layout(Framing.screen(of: reading.scene), reading: reading, assets: assets)
    try layout.checkCrop()

    captionAssets = try scene.output.caption.assets(from: assets)
    let framing = try Framing(layout, output: subject.output, assets: assets)
    let camera = Camera(on: layout, framing: framing, output: scene.output, assets: captionAssets)
    let newWarnings = camera.warnings.filter { !layout.warnings.contains($0) }
    layout.warnings += newWarnings

    self.layout = layout
    self.assets = assets
    output = scene.output
    stillCamera = camera
  }

  /// The pixels of a screen that is made of views, with nothing pressed.
  private static func screenshot(
    ofViewsIn scene: Scene, reading: ScreenReading, assets: any Assets
  ) throws(Failure) -> Bitmap {
    var scene = scene
    // The source is the thing that is pressed to open the menu.
    scene.source = nil
    let layout = try Layout(scene, reading: reading, assets: assets)

    let scale = scene.output.scale ?? layout.device.scale
    let viewport = layout.bounds.covering(scale: scale)
    let picture = Picture(viewport: viewport, scale: scale, nodes: Painter(layout).screen())
    return try Rasterizer.bitmap(of: picture)
  }

  /// The layout's warnings and the lint rules' findings, in the order of the file.
  package func lintFindings() throws(Failure) -> [Diagnostic] {
    // A timeline's steps name rows, and a wrong name shows only when the animation is built.
    if layout.scene.timeline != nil { _ = try Animation(self) }
    return try Linter.diagnostics(for: layout, assets: assets)
  }

  /// The size in points of the picture at rest, found without drawing it.
  package func size() throws(Failure) -> Size { try picture().viewport.size }

  /// Maps screen coordinates to picture coordinates. They differ only on a poster, which moves the
  /// screen to make room for a caption.
  package var screenToPicture: Transform { stillCamera.placement(of: layout) }

  /// Where each callout's label lies and what it points at, in the screen's points.
  package var calloutFrames: [(label: Rect, target: Rect)] {
    stillCamera.framing?.calloutFrames ?? []
  }

  /// Without a `time`, the picture shows the open menu at rest.
  package func picture(at time: PhaseTime? = nil) throws(Failure) -> Picture {
    guard let time else { return stillCamera.picture(paintedBy: Painter(layout)) }

    let moment = time.phase.moment(at: time.seconds, of: layout.look.motion)
    let camera = try camera(holding: [Painter(layout).picture().viewport])
    return camera.picture(paintedBy: Painter(layout, at: moment))
  }

  /// A camera with one fixed crop that contains all the viewports, so that nothing moves out of the
  /// picture.
  func camera(holding viewports: [Rect]) throws(Failure) -> Camera {
    var parts = viewports
    if layout.scene.output.crop == .content, let source = layout.source {
      // The motion starts where the pressed thing (the source) lies on the screen. That place may
      // lie outside the crop of the open menu.
      let start = source.platterFrame.intersection(layout.bounds)
      if !start.isEmpty { parts.append(start) }
    }

    let scale = layout.scene.output.scale ?? layout.device.scale
    let viewport = (Rect(around: parts) ?? layout.bounds).covering(scale: scale)
    let framing = try stillCamera.framing?.fitted(to: viewport)
    return Camera(
      on: layout, viewport: viewport, framing: framing, output: output, assets: captionAssets)
  }
}

/// Turns what a painter draws into the finished picture. Every moment of an animation gets the same
/// crop, framing and poster.
struct Camera: Sendable {
  /// Nil for the crop that the scene asks for.
  private let viewport: Rect?
  let framing: Framing?
  private var poster: Poster?

  init(
    on layout: Layout, viewport: Rect? = nil, framing: Framing?, output: Output, assets: any Assets
  ) {
    self.viewport = viewport
    self.framing = framing

    // `poster` is still nil, so this copy of the camera draws the picture that the poster goes
    // around.
    let withoutPoster = self
    poster = Poster(layout, output: output, assets: assets) {
      withoutPoster.picture(paintedBy: Painter(layout))
    }
  }

  var warnings: [Diagnostic] { (framing?.warnings ?? []) + (poster?.warnings ?? []) }

  func picture(paintedBy painter: Painter) -> Picture {
    let subject = subject(paintedBy: painter)
    return poster?.picture(of: subject) ?? subject
  }

  /// Maps the screen's points to the picture's.
  func placement(of layout: Layout) -> Transform {
    poster?.placement(of: subject(paintedBy: Painter(layout))) ?? .identity
  }

  /// The picture that a poster goes around.
  private func subject(paintedBy painter: Painter) -> Picture {
    framing?.picture(paintedBy: painter) ?? painter.picture(viewport: viewport)
  }
}
