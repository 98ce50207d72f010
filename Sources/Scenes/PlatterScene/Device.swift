import PlatterCore

/// A device's screen. All lengths are points. The listed devices, which are those in `Device.all`,
/// are described upright.
package struct Device: Sendable, Hashable {
  package enum Idiom: String, Sendable, CaseIterable {
    case phone, pad, mac
  }

  /// The shape of the camera housing at the top of a phone's screen. `island` is the Dynamic
  /// Island.
  package enum Cutout: Sendable {
    case none, notch, island
  }

  package var name: String
  package var size: Size
  /// Pixels per point.
  package var scale: Double
  package var safeArea: Insets
  package var idiom: Idiom
  package var cornerRadius: Double

  /// If no corner radius is given, it is taken from a listed device with the same idiom and top
  /// inset.
  package init(
    name: String = "custom",
    size: Size,
    scale: Double,
    safeArea: Insets = .zero,
    idiom: Idiom = .phone,
    cornerRadius: Double? = nil
  ) {
    self.name = name
    self.size = size
    self.scale = scale
    self.safeArea = safeArea
    self.idiom = idiom
    self.cornerRadius = cornerRadius ?? Self.usualCornerRadius(idiom, topInset: safeArea.top)
  }

  private static func usualCornerRadius(_ idiom: Idiom, topInset: Double) -> Double {
    let similar = all.first { device in device.idiom == idiom && device.safeArea.top == topInset }
    return similar?.cornerRadius ?? 0
  }

  package var isLandscape: Bool { size.width > size.height }

  package var hasStatusBar: Bool {
    // A phone on its side has no status bar, although the newest keep a top inset.
    let isPhoneOnItsSide = idiom == .phone && isLandscape && safeArea.left > 0
    return safeArea.top > 0 && idiom != .mac && !isPhoneOnItsSide
  }

  /// The device on its side. A Mac, or a device that is already wider than tall, stays as it is.
  package var turned: Device {
    guard idiom != .mac, !isLandscape else { return self }

    var device = self
    device.size = Size(size.height, size.width)
    if idiom == .phone {
      // In landscape, the inset for the cameras applies to both sides, and there is no status bar.
      let side = cutout == .none ? 0 : safeArea.top
      let usualBottom = safeArea.bottom > 0 ? HomeIndicator.landscapeInset : 0
      let vertical = Self.landscapeInsets[name] ?? Insets(bottom: usualBottom)
      device.safeArea = Insets(top: vertical.top, left: side, bottom: vertical.bottom, right: side)
    }
    return device
  }
}

extension Device.Idiom {
  /// A screen whose shorter side is at least this many points is taken for an iPad's.
  private static let narrowestPad = 600.0

  package init(fitting size: Size) {
    self = min(size.width, size.height) >= Self.narrowestPad ? .pad : .phone
  }
}

// MARK: The cameras

extension Device {
  /// Listed phones with a home button have a top inset of 20, those with a notch from 43 to 50,
  /// and those with an island from 59. Each bound below lies in the gap between two of those
  /// groups.
  private enum TopInset {
    static let smallestWithNotch = 40.0
    static let smallestWithIsland = 54.0
  }

  /// The island is the same size on every phone that has one.
  private enum Island {
    static let size = Size(125.67, 36.67)
    /// How far its centre is from the top of the screen.
    static let centerY = 29.67
    /// On a phone whose top inset is at least this, the island sits lower. Its centre is then
    /// `centerY` above the bottom of the inset.
    static let smallestLoweringInset = 62.0
  }

  /// The inset on the side of the cameras, however the phone is held.
  private var cameraInset: Double { max(safeArea.top, safeArea.left) }

  /// The cutout is inferred from the inset, so that a custom device gets the right status bar too.
  package var cutout: Cutout {
    if idiom != .phone || cameraInset < TopInset.smallestWithNotch { return .none }
    return cameraInset < TopInset.smallestWithIsland ? .notch : .island
  }

  /// The frame of the Dynamic Island, in portrait coordinates. It is meaningful only if `cutout` is
  /// `.island`.
  package var island: Rect {
    let uprightWidth = min(size.width, size.height)
    let isLowered = cameraInset >= Island.smallestLoweringInset
    let centerY = isLowered ? cameraInset - Island.centerY : Island.centerY
    return Rect(center: Point(uprightWidth / 2, centerY), size: Island.size)
  }
}

// MARK: The home indicator

extension Device {
  /// The bar at the bottom of a screen that has no home button.
  private enum HomeIndicator {
    static let height = 5.0
    /// How far its top is from the bottom of the screen.
    static let rise = 13.0
    /// The bottom inset of the safe area, on a phone that lies on its side.
    static let landscapeInset = 21.0

    /// Its width as a share of the screen's.
    static func widthShare(on device: Device) -> Double {
      if device.idiom == .pad { return device.isLandscape ? 0.267 : 0.333 }
      return device.isLandscape ? 0.27 : 0.357
    }
  }

  /// The frame of the home indicator. Nil on a Mac, and on a device with a home button.
  package var homeIndicator: Rect? {
    guard safeArea.bottom > 0, idiom != .mac else { return nil }

    let width = (size.width * HomeIndicator.widthShare(on: self)).rounded()
    let left = (size.width - width) / 2
    let top = size.height - HomeIndicator.rise
    return Rect(left, top, width, HomeIndicator.height).snapped(to: scale)
  }
}
