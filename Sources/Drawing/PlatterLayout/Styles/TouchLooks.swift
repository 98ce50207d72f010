import PlatterCore
import PlatterScene

// The numbers that all the iOS styles share, both frosted (up to iOS 18) and glass (from iOS 26).
extension Look {
  /// The widths of a menu at ordinary text sizes: under a finger, and when it opens at a pointer.
  static let fingerWidth = 250.0
  static let pointerWidth = 224.0
  /// A screen has room for a submenu beside its parent if it is this many menus wide. The number is
  /// an estimate.
  private static let menusAcrossForCascade = 2.5

  /// A phone dims its screen with a dark blue.
  static let phoneDim = RGBA(0x16152a, alpha: 0.21)

  static func neutralDim(_ traits: Traits) -> RGBA { .black.faded(traits.pick(0.2, dark: 0.48)) }

  /// The width of a menu.
  static func touchWidth(_ traits: Traits) -> Double {
    if traits.textSize.isAccessibilitySize { return traits.device.idiom == .pad ? 343 : 370 }
    return traits.presentation == .pointer ? pointerWidth : fingerWidth
  }

  /// From iPadOS 16 on, a submenu opens beside its parent wherever the screen has room for that.
  static func cascadesSubmenus(_ traits: Traits) -> Bool {
    guard traits.device.idiom == .pad else { return false }
    return traits.device.size.width >= touchWidth(traits) * menusAcrossForCascade
  }

  /// The size of a menu's titles. At a pointer they are two points smaller than body text.
  static func touchTextSize(_ traits: Traits) -> Double {
    let body = TextStyle.body.size(at: traits.textSize)
    return traits.presentation == .pointer ? body - 2 : body
  }

  /// The distance from the side of a screen to its content. Large phones and iPads have more.
  static func systemMargin(screenWidth: Double) -> Double {
    let narrowestLargePhone = 414.0
    return screenWidth >= narrowestLargePhone ? 20 : 16
  }

  static func touchPlacement(_ traits: Traits) -> PlacementMetrics {
    let device = traits.device
    let isLongPress = traits.presentation == .context
    if isLongPress {
      let margin = systemMargin(screenWidth: min(device.size.width, device.size.height))
      return PlacementMetrics(margins: Insets(horizontal: margin, vertical: 20), gap: margin)
    }

    // A menu that is opened in any other way may touch the top and the bottom of the safe area.
    // It keeps a margin there only if the safe area reaches the screen's own edge.
    var margins = Insets(all: 8)
    if device.safeArea.top > 0 { margins.top = 0 }
    if device.safeArea.bottom > 0 { margins.bottom = 0 }
    return PlacementMetrics(margins: margins, gap: 4)
  }
}
