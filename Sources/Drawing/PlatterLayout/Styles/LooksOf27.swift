import PlatterCore
import PlatterPicture
import PlatterScene

// What version 27 changes on a Mac and an iPad. A `Look` is the table of sizes and colours for one
// system version. The look of iOS 27 itself is in `GlassLooks.swift`.
extension Look {
  /// macOS 27 has the lengths and the light glass of macOS 26.
  static func macos27(_ traits: Traits) -> Look {
    var look = macos26(traits)
    look.hidesIcons = true
    guard traits.appearance == .dark else { return look }

    look.surface = darkGlassOfMacOS27(from: look.surface)
    look.submenuSurface = look.surface
    look.screens.floatingSurface = look.surface
    return look
  }

  /// The rim, and the glass's colour over black, were measured on one screenshot, which is taken to
  /// be of a beta. The colour over lighter backgrounds is the published one of iOS 27.
  private static func darkGlassOfMacOS27(from older: Surface) -> Surface {
    /// A line of half a point, which is bright along the top and the bottom and faint at the sides.
    func shine(depth: Double, opacity: Double) -> Surface.Rim {
      let end = RGBA.white.faded(opacity)
      // A gradient's colours are evenly spaced. Repeating the faint colour therefore confines the
      // bright ends to the very top and bottom.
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
