import PlatterBatch
import PlatterCore
import PlatterGraphics
import PlatterLayout
import PlatterPaint
import PlatterPicture
import PlatterScene

/// A picture for a web page, and where its rows are.
struct MenuPicture: Sendable {
  /// In pixels per point. It is enough for a sharp monitor.
  static let usualScale = 2.0
  /// The margin around a menu that is cropped by itself, in points.
  private static let margin = 14.0

  let png: [UInt8]
  /// In points.
  let size: Size
  let scale: Double
  let alt: String
  let rows: [ShownRow]
  /// A hash of the PNG, so that equal pictures share one file and no user's text gets into a path.
  let fileName: String

  init(of scene: PreparedScene, scale: Double, engine: Engine) throws(Failure) {
    var picture = try scene.picture()
    picture.viewport = Self.crop(of: scene, within: picture.viewport).covering(scale: scale)
    picture.stage = picture.stage.covering(scale: scale)
    picture.scale = scale

    png = try engine.png(of: picture)
    size = picture.viewport.size
    self.scale = scale
    alt = picture.description
    fileName = Fingerprint(png).hex + ".png"
    rows = ShownRow.all(in: scene, corner: picture.viewport.origin)
  }

  /// Tightens `crop: menu`. That crop includes the menu's whole shadow, which on a web page looks
  /// like empty space.
  private static func crop(of scene: PreparedScene, within viewport: Rect) -> Rect {
    let output = scene.output
    let asksForRoom = (output.padding ?? 0) > 0
    let isPlainCrop = output.crop == .menu && !asksForRoom && output.isBareScreen
    guard isPlainCrop, scene.layout.scene.annotations.isEmpty else { return viewport }

    let frames = scene.layout.menus.map(\.visibleFrame)
    guard let menus = Rect(around: frames), menus.overlaps(viewport) else { return viewport }
    return menus.grown(by: margin).intersection(viewport)
  }
}
