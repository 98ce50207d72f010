import PlatterCore
import PlatterPicture
import PlatterScene

// How the accessibility settings change a `Look`, which holds the numbers of one menu style. Apple
// publishes the red and the blue of Increase Contrast, and every other number here is an estimate.

/// What the Bold Text setting changes.
enum BoldText {
  /// Text gains `extraWeight`, but is not raised past `heaviestWeight`.
  static let extraWeight = 200
  static let heaviestWeight = 800
  /// How many times thicker the stroke of a check mark or a chevron is.
  static let penScale = 1.25
}

extension Look {
  mutating func increaseContrast(_ traits: Traits) {
    let red = contrastColors.red[traits.appearance]
    let secondary = traits.pick(RGBA(0x3c3c43, alpha: 0.8), dark: RGBA(0xebebf5, alpha: 0.7))
    systemColors[.red] = red
    systemColors[.blue] = contrastColors.blue[traits.appearance]
    systemColors[.secondaryLabel] = secondary
    sentBubblePaint = nil

    menuColors.label = traits.pick(.black, dark: .white)
    menuColors.destructive = red
    menuColors.secondary = secondary
    menuColors.header = secondary
    menuColors.separator = menuColors.separator.strengthened(1.6)

    removeVibrancy()
    changeSurfaces { surface in
      surface.material?.tone.saturation *= 0.5
      surface.thinMaterial?.tone.saturation *= 0.5
      surface.tint = traits.pick(RGBA(0xffffff, alpha: 0.6), dark: RGBA(0x101010, alpha: 0.6))
    }
  }

  mutating func reduceTransparency(_ traits: Traits) {
    // The screen behind the menu is neither blurred nor shrunk, but only dimmed.
    backdrop.sigma = 0
    backdrop.scale = 1
    if backdrop.dim.alpha > 0 { backdrop.dim = .black.faded(traits.pick(0.3, dark: 0.6)) }

    removeVibrancy()
    changeSurfaces { surface in
      guard let material = surface.material else { return }

      // The lit rim of glass is part of the material, which is removed below. A plain line is drawn
      // in place of that rim.
      if material.highlight != nil {
        // The offset of half its width puts the line just inside the edge.
        let color = RGBA.white.faded(traits.pick(0.8, dark: 0.16))
        surface.rims = [Surface.Rim(offset: -0.25, width: 0.5, colors: [color])]
      }
      surface.material = nil
      surface.tint = traits.pick(RGBA(0xf5f5f5), dark: RGBA(0x252527))
    }
  }

  /// Stops destructive text and highlights from taking on the colour of the material beneath them.
  private mutating func removeVibrancy() {
    menuColors.destructiveVibrancy = nil
    menuColors.highlightVibrancy = nil
  }

  /// Applies one change to the surfaces of menus, submenus, floating bars and the edit bar.
  private mutating func changeSurfaces(_ change: (inout Surface) -> Void) {
    change(&surface)
    change(&submenuSurface)
    change(&screens.floatingSurface)
    if var bar = editBar {
      change(&bar.surface)
      editBar = bar
    }
  }
}
