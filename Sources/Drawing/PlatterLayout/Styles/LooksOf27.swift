import PlatterCore
import PlatterPicture
import PlatterScene

extension Look {
  /// Its lengths and its light glass are those of macOS 26.
  static func macos27(_ traits: Traits) -> Look {
    var look = macos26(traits)
    look.hidesIcons = true
    guard traits.appearance == .dark else { return look }

    look.surface = darkGlassOfMacOS27(from: look.surface)
    look.submenuSurface = look.surface
    look.screens.floatingSurface = look.surface
    return look
  }

  /// The fill over black and the rim were measured on one screenshot, which is taken to be of a
  /// beta. The fill over lighter pages is the one that is published for iOS 27.
  private static func darkGlassOfMacOS27(from older: Surface) -> Surface {
    /// A line of half a point, which is bright along the top and the bottom and faint at the sides.
    func shine(depth: Double, opacity: Double) -> Surface.Rim {
      let end = RGBA.white.faded(opacity)
      // A gradient's colours are evenly spaced, so the long side keeps the light in the corners.
      let side = [RGBA](repeating: .white.faded(0.1), count: 16)
      return Surface.Rim(offset: -depth, width: 0.5, colors: [end] + side + [end])
    }

    var glass = older
    glass.thinMaterial = nil
    glass.material?.tone.luma = [0: 32, 255: 131]

    let outerRims = older.rims.filter { $0.offset > 0 }
    glass.rims = outerRims + [shine(depth: 0.25, opacity: 0.32), shine(depth: 0.75, opacity: 0.24)]
    return glass
  }

  /// Of the menus of iOS 27, Apple's release notes name only an iPad's context menus as hiding
  /// their icons.
  func hidingIconsOnPad(_ traits: Traits) -> Look {
    let isContextMenu = traits.presentation == .context || traits.presentation == .pointer

    var look = self
    look.hidesIcons = traits.device.idiom == .pad && isContextMenu
    return look
  }
}
