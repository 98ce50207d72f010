import PlatterBatch
import PlatterCore
import PlatterFiles
import PlatterLayout
import PlatterScene

/// The scene that `platter init --from` writes for a screenshot and a press on it.
struct ScreenshotScene {
  /// A place as it is typed: `X,Y` in the picture's pixels, or `X,Ypt` in points.
  struct Press {
    var point: Point
    var units: Source.Units

    init(parsing text: String) throws(Failure) {
      let compact = text.filter { !" []".contains($0) }
      let typedUnits = Source.Units.allCases.first { compact.hasSuffix($0.rawValue) }
      let pair = compact.dropLast(typedUnits?.rawValue.count ?? 0)

      let numbers = pair.split(separator: ",", omittingEmptySubsequences: false).map { Double($0) }
      guard numbers.count == 2, let x = numbers[0], let y = numbers[1], x.isFinite, y.isFinite
      else {
        throw Failure(
          "\(Names.quoted(text)) is not a point", hint: "write it as X,Y, such as 720,1230")
      }
      point = Point(x, y)
      units = typedUnits ?? .px
    }
  }

  private let image: String
  private let layout: Layout

  static let handheldStyle = Style.ios26
  static let macStyle = Style.macos26

  /// What had to be assumed about the screenshot.
  var notes: [Diagnostic] { layout.notes }

  init(image: String, press: Press) throws(Failure) {
    let engine = Engine()
    var scene = Self.scene(showing: image)
    scene.style = Self.style(ofImageAt: image, engine: engine) ?? Self.handheldStyle

    // The source is the thing that the menu opens from. The layout finds it under the press.
    var source = Source()
    source.presses = [Located(press.point)]
    source.units = press.units
    scene.source = source

    self.image = image
    self.layout = try engine.prepare(scene).layout
  }

  /// The text of a scene file that lies in `folder`.
  func text(in folder: String) -> String {
    let screen = SceneDocument(values: ["screen": ["image": .string(imagePath(from: folder))]])

    let candidates = layout.reading.candidates.enumerated().map { index, candidate in
      "#   \(index + 1): \(candidate.label)\n"
    }
    let point = layout.source?.point ?? .zero
    let press = "[\(point.x.decimal(places: 1)), \(point.y.decimal(places: 1))]"

    let reactions = layout.isSourceABubble ? "reactions: true\n" : ""

    return """
      style: \(layout.scene.style.rawValue)
      appearance: \(layout.scene.appearance.rawValue)
      \(screen.yaml)
      # In points. Add `pick: 2` to lift another of the things that are there:
      \(candidates.joined())source: {press: \(press)}
      \(reactions)
      menu:
        - {title: Copy, icon: doc.on.doc}
        - {title: Share…, icon: square.and.arrow.up}
        - ---
        - {title: Delete, icon: trash, destructive: true}

      """
  }

  /// The screenshot's path, relative to `folder`. Links are resolved only in its folder's path, so
  /// a screenshot that is itself a link keeps its name.
  private func imagePath(from folder: String) -> String {
    let imageFolder = Paths.relative(to: Paths.folder(of: image), from: folder)
    let name = Paths.name(of: image)
    return imageFolder == "." ? name : Paths.join(imageFolder, name)
  }

  /// A scene whose screen is the screenshot, which also decides between light and dark.
  private static func scene(showing image: String) -> Scene {
    var scene = Scene()
    // `Themed` and `Located` only wrap the path: it serves for both appearances, and comes from no
    // scene file.
    scene.screen = View(.image(ImageView(Located(Themed(image)))))
    scene.followsScreenshot = true
    return scene
  }

  /// Reads the screenshot both as a Mac's and as a phone's or tablet's, and takes the better fit.
  /// Nil if it can be read as neither, because nothing tells its scale.
  static func style(ofImageAt path: String, engine: Engine) -> Style? {
    func reading(as style: Style) -> ScreenReading? {
      var scene = scene(showing: path)
      scene.style = style
      return try? engine.prepare(scene).layout.reading
    }
    let handheld = reading(as: handheldStyle)
    guard let mac = reading(as: macStyle) else { return handheld == nil ? nil : handheldStyle }
    guard let handheld else { return macStyle }

    // Both readings are possible. A Mac window with its shadow may have a tablet's shape by chance,
    // so such a picture counts as a Mac's unless it also has the tablet's exact size. A reading has
    // notes when it had to assume something, and if it did not crop the picture, it is taken to
    // have scaled it.
    let fitsOnlyIfScaled = !handheld.notes.isEmpty && handheld.scene.screenshot?.crop == nil
    let isWindowWithShadow = mac.hasClearSurround && mac.device.isLandscape
    return fitsOnlyIfScaled && isWindowWithShadow ? macStyle : handheldStyle
  }
}
