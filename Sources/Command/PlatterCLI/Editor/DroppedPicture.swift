import PlatterBatch
import PlatterCore
import PlatterFiles
import PlatterScene

/// A picture that was dropped on the editor's web page, with a guess at the style and scale that it
/// needs as a scene's screenshot.
struct DroppedPicture {
  private let name: String
  /// In pixels.
  private let size: Size
  private let style: Style
  /// In pixels per point. Nil if the scale can be detected from the picture.
  private var assumedScale: Double?

  /// A wide picture of at least this many pixels across is taken to be from a Retina display.
  private static let narrowestRetinaWindow = 1200.0
  /// The width of a typical phone, in points.
  private static let phoneWidth = 393.0

  init(at path: String, engine: Engine) throws(Failure) {
    name = Paths.name(of: path)
    size = try engine.assets(for: Scene()).image(at: path).size

    // The command line reports an error when it cannot detect the scale. The editor guesses
    // instead, because the user sees a wrong guess at once and can correct it.
    if let known = ScreenshotScene.style(ofImageAt: path, engine: engine) {
      style = known
    } else if size.width > size.height {
      style = ScreenshotScene.macStyle
      assumedScale = size.width >= Self.narrowestRetinaWindow ? 2 : 1
    } else {
      style = ScreenshotScene.handheldStyle
      assumedScale = (size.width / Self.phoneWidth).rounded().clamped(1, 3)
    }
  }

  /// `Page/pictures.js` documents the type of this JSON, as `KeptPicture`.
  var json: JSON {
    [
      "name": .string(name),
      "size": JSON(size),
      "style": .string(style.rawValue),
      "screen": screen,
      "scene": .string(scene.yaml),
    ]
  }

  private var screen: JSON {
    guard let assumedScale else { return ["image": .string(name)] }
    return ["image": .string(name), "imageScale": .number(assumedScale)]
  }

  /// A starter scene on this screenshot, for when no scene is open.
  private var scene: SceneDocument {
    let items: [JSON] = [
      ["title": "Copy", "icon": "doc.on.doc"],
      ["title": "Share", "icon": "square.and.arrow.up"],
    ]
    return SceneDocument(values: [
      "style": .string(style.rawValue),
      "appearance": "auto",
      "screen": screen,
      "menu": .array(items),
    ])
  }
}
