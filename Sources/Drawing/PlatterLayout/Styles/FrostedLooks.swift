import PlatterCore
import PlatterPicture
import PlatterScene

// The *looks*, or tables of sizes and colours, of iOS 13 to 18. There a menu's frosted plate lies
// over a blurred screen.
//
// A material's tone is a curve, written `[brightness behind the material: brightness of the
// material, …]`. Both brightnesses run from 0 to 255.
//
// The presentation `.context` is a long press. A `Spring` takes its response in seconds, and then
// its damping ratio. A motion's `press` is a curve, written `[seconds: growth, …]`, where a growth
// of 1 is the full enlargement of the pressed thing.
extension Look {
  static func ios18(_ traits: Traits) -> Look {
    let tone: Curve = traits.pick(
      [0: 194, 222: 245], dark: [0: 31, 21: 40, 44: 47, 88: 53, 255: 83])
    let frost = Material(sigma: 30, tone: .init(tone, saturation: 0.375))
    let colors = frostedColors(traits)

    // After a long press the menu stands out against the dimmed screen, and casts no shadow.
    var surface = Surface(material: frost)
    if traits.presentation != .context {
      surface.shadow = traits.pick(
        Shadow(.black.faded(0.093), sigma: 40, spread: 40),
        dark: Shadow(.black.faded(0.35), sigma: 41, spread: 40))
      // The light tone was fitted with the shadow beneath it, and the dark tone without.
      surface.castsOutsideOnly = traits.appearance == .dark
    }
    let submenuSurface = Surface(
      material: frost,
      shadow: Shadow(.black.faded(0.11), sigma: 18, spread: 14))
    let floatingSurface = Surface(
      material: frost,
      tint: traits.pick(.white.faded(0.55), dark: .white.faded(0.03)),
      shadow: Shadow(.black.faded(0.1), sigma: 10, offset: Point(0, 2)))

    let backdrop =
      traits.device.idiom == .phone
      ? Backdrop(scale: 0.955, sigma: 9.4, dim: phoneDim)
      : Backdrop(dim: neutralDim(traits))

    return Look(
      menu: frostedMenu(traits, cascades: cascadesSubmenus(traits)),
      menuColors: colors,
      surface: surface,
      submenuSurface: submenuSurface,
      backdrop: backdrop,
      placement: touchPlacement(traits),
      preview: PreviewMetrics(),
      editBar: frostedEditBar(traits, highlight: colors.highlight),
      selection: SelectionMetrics(traits, dot: 16.5),
      screens: ScreenMetrics(floatingSurface: floatingSurface),
      motion: Motion(
        press: [0.133: 0, 0.25: 0.08, 0.45: 0.34, 0.65: 0.54, 0.8: 0.6],
        open: Spring(0.337, 0.8),
        dim: Spring(0.337, 0.8),
        dismiss: Spring(0.2, 1),
        dismissFade: Spring(0.245, 0.72)))
  }

  static func ios15(_ traits: Traits) -> Look {
    var look = ios18(traits)

    look.menu = frostedMenu(traits, cascades: false)
    look.menu.header.isCentered = true
    // iOS 15 never sets items side by side, so it has no heights for such rows.
    look.menu.compact.heights = [:]
    if traits.appearance == .light { look.menuColors.secondary = .black.faded(0.56) }

    // A chevron is always at the trailing edge, in the icons' column if there is one.
    if look.menu.trailingChevron == nil {
      let line = look.menu.lineHeight
      look.menu.trailingChevron = look.menu.trailingIcon ?? .init(room: line, center: line / 2)
    }

    // The pressed thing dips to 0.96 of its size before it grows. The negative values are that dip.
    look.motion.press = [0.1: 0, 0.25: -0.27, 0.35: -0.2, 0.55: 0.3, 0.8: 0.6]
    look.preview.liftsFully = true

    look.screens.tapback.isColored = false
    look.screens.padHasTabsAtTop = false
    look.selection.dot = 11
    look.editBar = blackEditBar(traits)
    return look
  }

  private static func frostedColors(_ traits: Traits) -> MenuColors {
    let secondary = SystemColor.secondaryLabel.usual
    let highlight = traits.pick(RGBA.black.faded(0.083), dark: .white.faded(0.13))

    return MenuColors(
      label: traits.pick(RGBA.black, dark: .white).faded(0.96),
      secondary: secondary[traits.appearance],
      header: secondary[traits.appearance],
      disabled: traits.pick(secondary.light, dark: RGBA(0xebebf5, alpha: 0.52)),
      destructive: SystemColor.red.usual[traits.appearance],
      separator: traits.pick(.black.faded(0.26), dark: .white.faded(0.29)),
      sectionBreak: .black.faded(traits.pick(0.08, dark: 0.16)),
      highlight: highlight,
      indicator: traits.pick(.black.faded(0.14), dark: .white.faded(0.3)),
      inactiveHighlight: highlight)
  }

  // MARK: Edit menus

  private static func frostedEditBar(_ traits: Traits, highlight: RGBA) -> EditBarMetrics {
    EditBarMetrics(
      height: 38,
      cornerRadius: 8,
      arrow: Size(15, 7.5),
      gap: 7.5,
      textSize: 15,
      baseline: 24.5,
      padding: 15.5,
      surface: Surface(
        tint: traits.pick(RGBA(0xf7f7f7), dark: RGBA(0x222222)),
        shadow: Shadow(.black.faded(0.2), sigma: 11, offset: Point(0, 3), spread: 3)),
      textColor: traits.pick(.black, dark: .white),
      highlight: highlight,
      dividerSize: Size(traits.hairline, 38),
      dividerColor: traits.pick(RGBA(0xdcdcdc), dark: RGBA(0x424242)),
      pager: .chevron,
      pagerWidth: 30,
      margin: 8)
  }

  /// Up to iOS 15 the edit menu is nearly black. It is a little lighter in the dark appearance.
  private static func blackEditBar(_ traits: Traits) -> EditBarMetrics {
    EditBarMetrics(
      height: 36,
      cornerRadius: 8,
      arrow: Size(18, 9),
      gap: 8,
      textSize: 14,
      baseline: 22.5,
      padding: 17,
      surface: Surface(tint: traits.pick(RGBA(0x282828), dark: RGBA(0x353535))),
      textColor: .white,
      highlight: .white.faded(traits.pick(0.25, dark: 0.3)),
      dividerSize: Size(0.5, 36),
      pager: .triangle,
      pagerWidth: 32,
      margin: 8,
      order: [
        .cut, .copy, .select, .selectAll, .paste, .delete, .replace, .bold, .italic, .underline,
        .lookUp, .translate, .share, .makeTextWritingDirectionLeftToRight,
        .makeTextWritingDirectionRightToLeft,
      ])
  }

  // MARK: Vertical menus

  /// A length such as `headerSize * 32 / 12` is 32 points for text of 12, and grows with the text.
  /// With `cascades`, submenus open beside their parent.
  private static func frostedMenu(_ traits: Traits, cascades: Bool) -> MenuMetrics {
    let isAtPointer = traits.presentation == .pointer
    let isAccessibilitySize = traits.textSize.isAccessibilitySize
    let size = touchTextSize(traits)
    let growth = size / defaultBodySize
    let extraSize = size - defaultBodySize

    // A row with its separator is two lines high.
    let line = lineHeight(forSize: size)
    let rowPitch = isAtPointer ? 2 * line - 0.5 : 2 * line
    let rowHeight = rowPitch - traits.hairline

    // The columns' widths follow the line height, with a small correction for the text's size.
    let checkColumn = line + 10 - 0.311 * extraSize
    let iconColumn = line + 22 + 0.1 * extraSize
    let subtitleSize = min(size - 2, TextStyle.subheadline.size(at: traits.textSize))
    let subtitleLine = lineHeight(forSize: subtitleSize)
    let headerSize = TextStyle.caption.size(at: traits.textSize)
    let headerHeight = headerSize * 32 / 12
    let labelSize = TextStyle.footnote.size(at: traits.textSize)

    var menu = MenuMetrics(
      width: touchWidth(traits),
      cornerRadius: 13,
      textSize: size,
      lineHeight: line,
      rowHeight: rowHeight,
      // The baseline is 28 points down for a line of 22. A shorter pitch raises it by half as much.
      baseline: 14 * line / 11 + rowPitch / 2 - line,
      maxLines: 2,
      subtitle: .init(
        size: subtitleSize, height: subtitleLine, advance: subtitleLine - 0.33, rise: 0.33),
      header: .init(
        size: headerSize,
        height: headerHeight,
        baseline: headerSize * 21.33 / 12,
        stacked: .init(title: headerHeight, gap: 8)),
      separator: traits.hairline,
      breakHeight: 8,
      plain: .init(text: 16),
      withChecks: .init(text: checkColumn, check: checkColumn / 2 + 2.5),
      trailingInset: 16,
      trailingIcon: .init(room: iconColumn, center: iconColumn / 2 + 6),
      iconSize: size,
      check: .init(size: Size(12, 11.5) * growth, pen: 1.9 * growth),
      chevron: .init(size: Size(7, 12) * growth, pen: 2 * growth),
      compact: .init(
        heights: [.small: rowHeight, .medium: 64 * growth, .palette: 53 * growth],
        labelSize: labelSize,
        iconSize: labelSize,
        iconCenter: 25 * growth,
        labelBaseline: 48.5 * growth),
      submenus: cascades ? .cascading(overlap: 20) : .stacked(rise: 15))

    if isAccessibilitySize {
      // The titles get all the room, with no icons and no items side by side.
      menu.maxLines = .max
      menu.trailingIcon = nil
      menu.compact.heights = [:]
    } else if isAtPointer {
      menu.plain = .init(text: 14)
      menu.trailingInset = 14
      menu.trailingIcon = .init(room: iconColumn, center: iconColumn / 2 + 4)
    }

    // The chevron moves to the trailing edge, where it points at its submenu.
    let hasTrailingChevron = (isAtPointer || cascades) && !isAccessibilitySize
    if hasTrailingChevron {
      menu.chevron = .init(size: Size(6, 10.5) * growth, pen: 1.5 * growth)
      menu.trailingChevron = .init(room: 26, center: 15)
      menu.chevronAfterIcon = isAtPointer ? 11 : 12
    }
    return menu
  }
}
