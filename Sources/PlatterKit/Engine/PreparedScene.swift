import PlatterCairo
import PlatterCore
import PlatterLayout
import PlatterPaint
import PlatterPicture
import PlatterScene

/// A scene that is laid out, with its files loaded.
package struct PreparedScene: Sendable {
  package let layout: Layout
  package let assets: any Assets
  private let surround: Surround?

  init(_ scene: Scene, assets: any Assets) throws(Failure) {
    var layout = try Layout(Surround.screen(of: scene), assets: assets)
    surround = try Surround(layout, output: scene.output, assets: assets)
    layout.warnings += surround?.warnings.filter { !layout.warnings.contains($0) } ?? []
    self.layout = layout
    self.assets = assets
  }

  /// The size in points of the picture at rest, found without drawing it.
  package func size() throws(Failure) -> Size {
    let painter = Painter(layout)
    let screen = painter.picture()
    return (try surround?.picture(around: screen, paintedBy: painter) ?? screen).viewport.size
  }

  /// `moment` is a time within one phase; nil is the open menu at rest.
  package func picture(at moment: (phase: Phase, seconds: Double)? = nil) throws(Failure) -> Picture
  {
    guard let moment else { return try finished(Painter(layout)) }
    let painter = Painter(
      layout, at: moment.phase.moment(at: moment.seconds, of: layout.look.motion))
    return try finished(painter, viewport: viewport(forMotionAmong: [layout]))
  }

  /// One crop that holds the source and each of the layouts, so that no motion leaves it.
  func viewport(forMotionAmong layouts: [Layout]) -> Rect {
    let stills = layouts.map { Painter($0).picture() }
    let source =
      layout.scene.output.crop == .content
      ? layout.source?.platterFrame.intersection(layout.bounds) : nil
    let all = stills.map(\.viewport) + (source.flatMap { $0.isEmpty ? nil : [$0] } ?? [])
    return (Rect(around: all) ?? layout.bounds).covering(scale: stills[0].scale)
  }

  /// The painter's picture of the screen, with what goes around it.
  func finished(_ painter: Painter, viewport: Rect? = nil) throws(Failure) -> Picture {
    let screen = painter.picture(viewport: viewport)
    return try surround?.picture(around: Rasterizer.baked(screen), paintedBy: painter) ?? screen
  }
}
