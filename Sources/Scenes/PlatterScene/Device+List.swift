import PlatterCore

// The devices that a scene can name.
extension Device {
  /// The device in `all` that has this name, however the name is spaced or capitalised.
  package static func named(_ name: String) -> Device? {
    byFoldedName[Names.folded(name)]
  }

  /// The device of a scene that names none and has no screenshot.
  package static let iPhone16 = phone(393, 852, top: 59, corner: 55).renamed("iphone-16")
  package static let mac = Device(
    name: "mac", size: Size(800, 600), scale: 2, idiom: .mac, cornerRadius: 10)

  /// Where several devices have the same screen, a screenshot is taken to be from the first of them
  /// in this list.
  package static let all: [Device] = phones + pads + [mac]

  private static let byFoldedName = Dictionary(
    all.map { device in (Names.folded(device.name), device) },
    uniquingKeysWith: { first, _ in first })

  private static let phones: [Device] = phoneScreens.flatMap { models, screen in
    models.split(separator: " ").map { model in screen.renamed("iphone-\(model)") }
  }

  /// Each key lists the models that share a screen, with spaces between them. The first two numbers
  /// are the width and the height in points. `top` and `bottom` are the insets of the safe area,
  /// and `corner` is the screen's corner radius.
  private static let phoneScreens: KeyValuePairs<String, Device> = [
    "se se-2 se-3 8 7 6s": phone(375, 667, scale: 2, top: 20, bottom: 0, corner: 0),
    "8-plus 7-plus 6s-plus": phone(414, 736, top: 20, bottom: 0, corner: 0),
    "11-pro xs x": phone(375, 812, top: 44, corner: 39),
    "11-pro-max xs-max": phone(414, 896, top: 44, corner: 39),
    "11 xr": phone(414, 896, scale: 2, top: 48, corner: 41.5),
    "13-mini 12-mini": phone(375, 812, top: 50, corner: 44),
    "14 13 13-pro 12 12-pro 16e 17e": phone(390, 844, top: 47, corner: 47.33),
    "14-plus 13-pro-max 12-pro-max": phone(428, 926, top: 47, corner: 53.33),
    "16 15 15-pro 14-pro": iPhone16,
    "16-plus 15-plus 15-pro-max 14-pro-max": phone(430, 932, top: 59, corner: 55),
    "17-pro 17 16-pro 18-pro": phone(402, 874, top: 62, corner: 62),
    "17-pro-max 16-pro-max 18-pro-max": phone(440, 956, top: 62, corner: 62),
    "air": phone(420, 912, top: 68, corner: 62),
    "se-1 5s": phone(320, 568, scale: 2, top: 20, bottom: 0, corner: 0),

    // These have Display Zoom on. Their insets are scaled from those of the same phone with Display
    // Zoom off.
    "zoomed": phone(320, 693, top: 43, bottom: 29, corner: 38),
    "11-zoomed": phone(375, 812, scale: 2, top: 44, bottom: 31, corner: 37.5),
    "8-plus-zoomed": phone(375, 667, top: 20, bottom: 0, corner: 0),

    // Only the sizes of the folding phone's two screens are known.
    "duo": phone(466, 678, top: 0, bottom: 0, corner: 40),
    "duo-open": phone(669, 951, top: 0, bottom: 0, corner: 40),
  ]

  /// The top and bottom insets in landscape, for the phones that differ from the usual insets. The
  /// values for the iPhone 17 models and the Air are published. The iPhone 18 models are assumed to
  /// match the 17s.
  static let landscapeInsets: [String: Insets] = [
    "iphone-17": Insets(top: 20, bottom: 20),
    "iphone-17-pro": Insets(top: 20, bottom: 20),
    "iphone-17-pro-max": Insets(top: 20, bottom: 20),
    "iphone-18-pro": Insets(top: 20, bottom: 20),
    "iphone-18-pro-max": Insets(top: 20, bottom: 20),
    "iphone-air": Insets(top: 20, bottom: 29),
  ]

  private static let pads: [Device] = [
    pad("ipad-mini", 744, 1133, corner: 21.5),
    pad("ipad", 820, 1180, corner: 25),
    pad("ipad-air-11", 820, 1180, corner: 18),
    pad("ipad-pro-11", 834, 1210, corner: 30),
    pad("ipad-air-13", 1024, 1366, corner: 18),
    pad("ipad-pro-13", 1032, 1376, corner: 30),
    pad("ipad-pro-11-m2", 834, 1194, corner: 18),
    pad("ipad-9", 810, 1080, corner: 0),
    pad("ipad-air-3", 834, 1112, corner: 0),
  ]

  private static func phone(
    _ width: Double,
    _ height: Double,
    scale: Double = 3,
    top: Double,
    bottom: Double = 34,
    corner: Double
  ) -> Device {
    Device(
      size: Size(width, height),
      scale: scale,
      safeArea: Insets(top: top, bottom: bottom),
      cornerRadius: corner)
  }

  private static func pad(
    _ name: String,
    _ width: Double,
    _ height: Double,
    corner: Double
  ) -> Device {
    // An iPad with square corners has a home button, and so no home indicator.
    let safeArea = corner > 0 ? Insets(top: 24, bottom: 20) : Insets(top: 20)
    return Device(
      name: name,
      size: Size(width, height),
      scale: 2,
      safeArea: safeArea,
      idiom: .pad,
      cornerRadius: corner)
  }

  private func renamed(_ name: String) -> Device {
    var device = self
    device.name = name
    return device
  }
}
