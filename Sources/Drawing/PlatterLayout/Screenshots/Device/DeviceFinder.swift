import PlatterCore
import PlatterPicture
import PlatterScene

/// Decides which screen a scene is drawn on, and which part of its screenshot is that screen.
///
/// The first of these that applies decides:
///
/// 1. The scene names a device. A bezel around its screen is still cropped away.
/// 2. The picture has the pixel size of a listed device's screenshots.
/// 3. The picture's scale is known. The picture becomes a *canvas*: a made-up device whose screen
///    is just the size of the picture.
/// 4. The menu's style is a Mac's. The picture is a canvas, and its resolution or its window's
///    shadow gives the scale.
/// 5. The picture shows a device in its bezel, and is cropped to the screen.
/// 6. The picture has the shape of a device, and is taken for a scaled screenshot of it.
///
/// The last two are guesses, so they add a note to `diagnostics`.
struct DeviceFinder {
  private(set) var device: Device
  /// The screenshot as it is to be shown, if a crop or a scale had to be found for it.
  private(set) var amendedView: ImageView?
  /// Whether the screen was cut out of a device's body, some of which still shows in its corners.
  private(set) var wasInBezel = false
  private(set) var diagnostics: [Diagnostic] = []

  /// The safe area of an iPad without a home button from iPadOS 26 on, in points.
  private static let glassPadSafeArea = Insets(top: 32, bottom: 25)
  /// The pixels per point of a canvas that is made from a vector image. Such an image has no
  /// pixels.
  private static let vectorCanvasScale = 2.0

  init(_ scene: Scene, assets: any Assets) throws(Failure) {
    device = scene.device ?? (scene.style.isMac ? .mac : .iPhone16)
    guard let view = scene.screenshot else {
      adaptDevice(to: scene, pictureIsWide: false)
      return
    }

    do {
      let picture = try ScreenPicture(view, appearance: scene.appearance, assets: assets)
      try chooseDevice(for: picture, in: scene)

      let shape = (amendedView ?? view).crop?.size ?? picture.file.size
      adaptDevice(to: scene, pictureIsWide: shape.width > shape.height)
      if shape.shapeError(from: device.size) > Device.shapeTolerance {
        warnOfShape(of: picture)
      }
    } catch {
      throw error.placed(at: view.path.position)
    }
  }

  private mutating func chooseDevice(for picture: ScreenPicture, in scene: Scene) throws(Failure) {
    let isUncropped = picture.view.crop == nil
    let mayBeListed = isUncropped && !scene.style.isMac

    if let named = scene.device {
      if isUncropped { try cropToScreen(of: named, in: picture) }
    } else if mayBeListed, let listed = Device.withScreenshotSize(of: picture.file) {
      device = listed
    } else if let scale = picture.statedScale {
      let canvasScale = picture.file.isVector ? Self.vectorCanvasScale : scale
      useCanvas(picture.sizeInPoints(atScale: scale), scale: canvasScale, in: scene)
    } else if scene.style.isMac {
      try useMacCanvas(for: picture, in: scene)
    } else if isUncropped {
      try guessDevice(for: picture)
    } else {
      throw Failure(
        "the scale of \(picture.name) is not known, as it is cropped",
        hint: "name a 'device', or give the image's pixels per point as 'imageScale'")
    }
  }

  /// Crops a picture that has the wrong shape for a device, if it shows that device in a bezel.
  private mutating func cropToScreen(of named: Device, in picture: ScreenPicture) throws(Failure) {
    guard !picture.file.isVector, named.idiom != .mac, !named.hasShape(picture.file.size) else {
      return
    }
    if let bezel = try picture.bezel(), bezel.isSure, named.hasShape(bezel.screen.size) {
      crop(picture, to: bezel.screen)
    }
  }

  /// Makes up a device whose screen is just the size of the picture.
  private mutating func useCanvas(_ size: Size, scale: Double, in scene: Scene) {
    device = Device(
      name: "image", size: size, scale: scale,
      idiom: scene.style.isMac ? .mac : .init(fitting: size))
  }

  private mutating func useMacCanvas(for picture: ScreenPicture, in scene: Scene) throws(Failure) {
    guard let scale = try picture.macScale() else {
      throw Failure(
        "the scale of \(picture.name) is not known, as a Mac's window can have any size",
        hint: "give its pixels per point as 'imageScale', which is 2 on a Retina display")
    }

    useCanvas(picture.sizeInPoints(atScale: scale), scale: scale, in: scene)
    amendedView = picture.view
    amendedView?.scale = scale
  }

  private mutating func guessDevice(for picture: ScreenPicture) throws(Failure) {
    let bezel = try picture.bezel()

    let guess: String
    if let bezel, bezel.isSure, let framed = Device.nearest(toShape: bezel.screen.size) {
      device = framed
      crop(picture, to: bezel.screen)
      guess =
        "is cropped to its screen at \(bezel.screen.label), which is taken for \(framed.name)'s"
    } else if let scaled = Device.nearest(toShape: picture.file.size) {
      device = scaled
      guess = "is taken for a scaled screenshot of \(scaled.name)"
    } else {
      throw try Self.unknownDevice(in: picture, bezel: bezel)
    }

    diagnostics.append(
      Warning.assumedDevice.note(
        "\(picture.name) \(guess)",
        hint: "name a 'device' if it is another",
        at: picture.view.path.position))
  }

  private mutating func crop(_ picture: ScreenPicture, to screen: Rect) {
    var view = picture.view
    view.crop = screen
    // A crop is measured in points. At one pixel per point, `screen` can serve as it is.
    view.scale = 1
    view.fit = .stretch

    amendedView = view
    wasInBezel = true
  }

  /// Gives the device the safe area of the scene's system, and turns it if it is in landscape.
  private mutating func adaptDevice(to scene: Scene, pictureIsWide: Bool) {
    let isListedPad = device.idiom == .pad && Device.all.contains(device)
    let hasHomeIndicator = device.safeArea.bottom > 0
    if isListedPad, hasHomeIndicator, scene.style.hasGlass {
      device.safeArea = Self.glassPadSafeArea
    }

    let orientation = scene.orientation ?? (pictureIsWide ? .landscape : .portrait)
    if orientation == .landscape { device = device.turned }
  }

  private mutating func warnOfShape(of picture: ScreenPicture) {
    diagnostics.append(
      Warning.imageShape(
        "\(picture.name) has not the shape of \(device.name) (\(device.size.label))",
        hint: "leave out 'device' and 'orientation' to use the screenshot's own, or take it again",
        at: picture.view.path.position))
  }

  private static func unknownDevice(
    in picture: ScreenPicture, bezel: Bezel?
  ) throws(Failure) -> Failure {
    if let bezel {
      let device = Device.nearest(toShape: bezel.screen.size) ?? .iPhone16
      return Failure(
        "\(picture.name) seems to show a device, but the edges of its screen are not clear",
        hint:
          "if they are where they usually are, write `crop: \(bezel.screen.label), imageScale: 1` "
          + "beside 'image', and `device: \(device.name)`")
    }

    var hint = "name a 'device', or give the image's pixels per point as 'imageScale'"
    if let scale = try picture.macScale(), scale > 1 {
      hint += "; for a Mac's window, write `style: macos26`"
    }
    return Failure("no listed device has a screen of the shape of \(picture.name)", hint: hint)
  }
}

/// A scene's screenshot before its device is known.
private struct ScreenPicture {
  let view: ImageView
  let file: any ImageFile
  /// Its path and size, for messages.
  let name: String
  /// The pixels per point that the scene or the file's name gives.
  let statedScale: Double?

  /// The scales of a Mac's screenshot, likeliest first.
  private static let macScales = [2.0, 3, 1]
  /// A Mac saves a screenshot with this many pixels per inch, times its scale.
  private static let pointsPerInch = 72.0
  /// The clear margin that macOS leaves beside a window for its shadow, in points. The first is for
  /// an active window, and the second for an inactive window.
  private static let shadowMargins = [56.0, 34]

  init(_ view: ImageView, appearance: Appearance, assets: any Assets) throws(Failure) {
    let path = view.path.value[appearance]
    self.view = view
    file = try assets.image(at: path)
    name = "'\(path)' (\(file.size.label))"

    // A vector image is measured in points already.
    let defaultScale: Double? = file.isVector ? 1 : nil
    statedScale = view.ownScale(appearance) ?? file.scale ?? defaultScale
  }

  func sizeInPoints(atScale scale: Double) -> Size {
    view.crop?.size ?? file.size * (1 / scale)
  }

  func bezel() throws(Failure) -> Bezel? { try reading(Bezel.init) }

  /// The scale of a Mac's screenshot, from its resolution. If an image editor has dropped the
  /// resolution, the width of the margin for the window's shadow still gives the scale.
  func macScale() throws(Failure) -> Double? {
    let margin = try reading { grid in grid[0, 0].isMostlyClear ? grid.bodyFrame()?.minX : nil }

    // A missing margin or resolution counts as 0, which fits no scale.
    return Self.macScales.first { scale in
      let fitsShadow = Self.shadowMargins.contains { abs($0 * scale - (margin ?? 0)) <= 1 }
      let fitsResolution = abs(Self.pointsPerInch * scale - (file.pixelsPerInch ?? 0)) < 1
      return fitsShadow || fitsResolution
    }
  }

  private func reading<Result>(_ body: (PixelGrid) -> Result?) throws(Failure) -> Result? {
    PixelGrid.reading(try file.image(pixelSize: file.size).bitmap, scale: 1, body)
  }
}

extension Size {
  /// The size as a message gives it, such as "393 x 852".
  var label: String { "\(width.decimal()) x \(height.decimal())" }
}

extension Rect {
  /// The rect as it is written in a scene.
  package var label: String {
    let numbers = [x, y, width, height].map { $0.decimal() }
    return "[" + numbers.joined(separator: ", ") + "]"
  }
}
