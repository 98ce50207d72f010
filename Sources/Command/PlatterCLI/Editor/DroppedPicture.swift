import PlatterBatch
import PlatterCore
import PlatterFiles
import PlatterScene

/// A picture that was dropped on the page, and how it would serve as a scene's screen.
struct DroppedPicture {
  private let name: String
  /// In pixels.
  private let size: Size
  private let style: Style
  /// In pixels per point. Nil if the picture itself tells its scale.
  private var assumedScale: Double?

  /// A wide picture of at least this many pixels across is taken to be from a Retina display.
  private static let narrowestRetinaWindow = 1200.0
  /// In points, that of a usual phone.
  private static let phoneWidth = 393.0

  init(at path: String, engine: Engine) throws(Failure) {
    name = Paths.name(of: path)
    size = try engine.assets(for: Scene()).image(at: path).size

    // A command asks for a scale that it cannot tell. Here a wrong guess is seen at once, and is
    // easier to correct than an error.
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

  /// What the page starts from if no scene is open.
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
