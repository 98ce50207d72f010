import PlatterCore
import PlatterLayout
import PlatterPaint
import PlatterPicture

/// A scene that is laid out, with its files loaded.
package struct PreparedScene: Sendable {
  package let layout: Layout
  package let assets: any Assets

  /// `moment` is a time within one phase; nil is the open menu at rest.
  package func picture(at moment: (phase: Phase, seconds: Double)? = nil) throws(Failure) -> Picture
  {
    let still = Painter(layout).picture()
    guard let moment else { return try finished(still) }
    let painter = Painter(
      layout, at: moment.phase.moment(at: moment.seconds, of: layout.look.motion))
    return try finished(painter.picture(viewport: viewport(forMotionAmong: [layout])))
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

  /// Adds what goes around the screen's picture.
  func finished(_ picture: Picture) throws(Failure) -> Picture { picture }
}
