import PlatterCore
import PlatterPicture
import PlatterScene

// The *looks*, or tables of sizes and colours, of iOS 26 and 27. There glass lies over a screen that
// is dimmed but not blurred.
//
// A material's tone is a curve, written `[brightness behind the material: brightness of the
// material, …]`. Both brightnesses run from 0 to 255.
//
// A *pane* is one piece of glass, such as a menu or a button. The *source* is the thing that is
// pressed. A `Spring` takes its response in seconds, and then its damping ratio.
extension Look {
  static func ios26(_ traits: Traits) -> Look {
    let glass = glassOf26(traits)
    var capsule = glass
    capsule.shadow = capsuleShadow
    let colors = glassColors(traits)

    var placement = touchPlacement(traits)
    placement.coversButton = true
    placement.downwardShare = 0.5
    placement.toolbarOverhang = 8

    var look = Look(
      menu: glassMenu(traits),
      menuColors: colors,
      surface: glass,
      submenuSurface: glass,
      backdrop: Backdrop(dim: traits.device.idiom == .phone ? phoneDim : neutralDim(traits)),
      placement: placement,
      preview: glassPreview,
      editBar: glassEditBar(surface: capsule, colors: colors),
      selection: SelectionMetrics(traits, dot: 16),
      screens: glassScreens(traits, surface: capsule),
      motion: glassMotion)

    look.useColorsOf26(traits)
    let system = ColorResolver(look, appearance: traits.appearance, tint: nil)
    look.menuColors.destructive = system[.red]
    look.selection.handle = system[.blue]
    look.selection.highlight = system[.blue].faded(traits.pick(0.245, dark: 0.35))
    return look
  }

  /// The glass of iOS 26, with the wider columns that iOS 27 also has.
  static func ios26Point4(_ traits: Traits) -> Look {
    var look = ios26(traits)
    guard !traits.textSize.isAccessibilitySize else { return look }

    look.menu.withChecks = columns(text: 43, check: 27.7, traits)
    look.menu.withIcons = .init(
      plain: columns(text: 64, icon: 40, traits),
      checked: columns(text: 79, check: 27.7, icon: 55, traits))
    return look
  }

  static func ios27(_ traits: Traits) -> Look {
    var look = ios26Point4(traits)

    let glass = glassOf27(traits, from: look.surface)
    var capsule = glass
    capsule.shadow = capsuleShadow
    look.surface = glass
    look.submenuSurface = glass
    look.screens.floatingSurface = capsule
    look.editBar?.surface = capsule

    look.backdrop.dim = neutralDim(traits)
    look.menuColors.disabled = SystemColor.tertiaryLabel.usual[traits.appearance]
    look.menu.subtitle.height += 2
    look.menu.subtitle.advance += 2
    look.preview.enlargesMessages = false
    look.sentBubblePaint = sentBubbleGradient(traits)
    return look
  }

  /// The gradient that all sent bubbles share. Its published colours are for 155 and 760 points down
  /// a screen 874 points high, and those positions are scaled to the device.
  private static func sentBubbleGradient(_ traits: Traits) -> Paint {
    let scale = traits.device.size.height / 874
    return .gradient(
      [RGBA(0x4dbcfa), RGBA(0x078cff)], from: Point(0, 155 * scale), to: Point(0, 760 * scale))
  }

  // MARK: Glass

  private static let lightGlassTone: Curve = [0: 190, 111: 221, 190: 235, 228: 246, 255: 250]

  /// Bars and buttons cast a tighter shadow than a menu does. On shapes so small, a wide shadow
  /// would hardly show.
  private static let capsuleShadow = Shadow(
    .black.faded(0.12), sigma: 10, offset: Point(0, 4), spread: 2)

  /// How the edges of large and of small panes bend the light, on a phone as on a Mac.
  static let largeLens = Material.Lens(depth: 20, reach: 50, exponent: 2.6, sigma: 3.5)
  static let smallLens = Material.Lens(depth: 18.5, reach: 29, exponent: 1.7, sigma: 3)

  /// A small pane is clearer than a large one, and bends the light less. Its rim is fainter, and is
  /// lit from one side.
  private static func glassOf26(_ traits: Traits) -> Surface {
    let largeRim = traits.pick(
      Material.Tone([0: 215, 255: 255], saturation: 0.75),
      dark: Material.Tone([0: 44, 211: 255], saturation: 2))
    let smallRim = traits.pick(
      Material.Tone([0: 168, 255: 255], saturation: 1.1),
      dark: Material.Tone([0: 37, 211: 250], saturation: 2))

    let large = Material(
      sigma: 4.8,
      tone: .init(
        traits.pick(lightGlassTone, dark: [0: 16.3, 21: 24.7, 60: 36, 255: 93]),
        saturation: traits.pick(0.7, dark: 0.74)),
      lens: largeLens,
      highlight: .init(largeRim, unevenness: 0),
      bleed: traits.pick(0.38, dark: 0.42))

    let small = Material(
      sigma: 3.5,
      tone: .init(
        traits.pick([0: 176.5, 190: 233, 255: 251], dark: [0: 26, 255: 79]),
        saturation: traits.pick(0.67, dark: 0.62)),
      lens: smallLens,
      highlight: .init(smallRim, unevenness: 1))

    return Surface(
      material: large,
      thinMaterial: small,
      shadow: Shadow(.black.faded(0.09), sigma: 16, offset: Point(0, 8)),
      castsOutsideOnly: true)
  }

  /// The glass of iOS 27 blurs more than that of iOS 26, is the same at every size of pane, and has
  /// a drawn rim.
  private static func glassOf27(_ traits: Traits, from older: Surface) -> Surface {
    var glass = older
    glass.thinMaterial = nil
    glass.shadow?.color.alpha = 0.118

    // The system doubles the saturation of what lies behind the glass. The glass's own tone then
    // lets a quarter of that through in the light appearance, and about two fifths in the dark.
    // Each saturation below is the product of the two steps.
    glass.material = Material(
      sigma: 13,
      tone: .init(
        traits.pick(lightGlassTone, dark: [0: 32, 255: 131]),
        saturation: traits.pick(0.5, dark: 0.78)),
      lens: .init(depth: 20, reach: 50, exponent: 2.6, sigma: 10))

    // A dark line runs outside the edge, and a light line inside it. The light line is brightest at
    // the top and the bottom.
    let shade = RGBA.black.faded(traits.pick(0.13, dark: 0.5))
    let shineStrength = traits.pick(1, dark: 0.3)
    let shine = [1, 0.15, 0.15, 0.15, 1].map { RGBA.white.faded($0 * shineStrength) }
    glass.rims = [
      Surface.Rim(offset: 0.33, width: 0.67, colors: [shade]),
      Surface.Rim(offset: -0.5, width: 1, colors: shine),
    ]
    return glass
  }

  // MARK: Colours, previews, bars and motion

  /// The destructive colour here is a placeholder. `ios26` replaces it with the system's red.
  private static func glassColors(_ traits: Traits) -> MenuColors {
    let ink = traits.pick(RGBA.black, dark: .white)
    let highlight = ink.faded(traits.pick(0.07, dark: 0.12))

    return MenuColors(
      label: ink.faded(0.96),
      secondary: ink.faded(traits.pick(0.55, dark: 0.6)),
      header: SystemColor.secondaryLabel.usual[traits.appearance],
      disabled: ink.faded(traits.pick(0.56, dark: 0.63)),
      destructive: ink,
      separator: ink.faded(0.08),
      sectionBreak: ink.faded(0.08),
      highlight: highlight,
      indicator: ink.faded(0.3),
      inactiveHighlight: highlight,
      touchGlow: traits.hasPointer ? nil : Shadow(.white.faded(0.22), sigma: 55, spread: 70),
      destructiveVibrancy: Vibrancy(0.5, neutral: traits.pick(255, dark: 0)))
  }

  private static let glassPreview = PreviewMetrics(
    rowCornerRadius: .init(inset: 26, plain: 12),
    customCornerRadius: 31,
    smallestShare: 0.4,
    shadow: Shadow(.black.faded(0.27), sigma: 18),
    customShadows: [Shadow(.black.faded(0.2), sigma: 20, offset: Point(0, 8))],
    buttonOpacity: 1)

  private static func glassEditBar(surface: Surface, colors: MenuColors) -> EditBarMetrics {
    EditBarMetrics(
      height: 44,
      cornerRadius: 22,
      arrow: .zero,
      gap: 15,
      textSize: 15,
      baseline: 27.7,
      padding: 15.5,
      endPadding: 4,
      surface: surface,
      textColor: colors.label,
      highlight: colors.highlight,
      dividerSize: Size(1, 18),
      dividerColor: colors.separator.strengthened(1.4),
      pager: .disc(diameter: 36),
      pagerWidth: 36,
      margin: 16,
      opensBelowInUpperHalf: true)
  }

  private static func glassScreens(_ traits: Traits, surface: Surface) -> ScreenMetrics {
    let buttonColor = traits.pick(RGBA(0x00000e, alpha: 0.3), dark: RGBA(0xaeaeb2))
    let tapback = TapbackMetrics(
      pitch: 49,
      inset: 32.5,
      discColor: traits.pick(RGBA(0x26aeff), dark: RGBA(0x0064d2)),
      offset: Point(0, -5),
      emojiButton: .init(drop: 14.67, gap: 6, color: buttonColor),
      widthWithRecents: 375,
      sigma: 9)

    return ScreenMetrics(
      hasFloatingBars: true,
      floatingSurface: surface,
      bubbleRadius: 20,
      bubblePadding: Size(13.85, 10),
      bubbleLineHeight: 20,
      bubbleWidths: 48...280.5,
      tail: Size(0, 6.8),
      tapback: tapback)
  }

  /// The source grows by 26 points in all. `press` maps the seconds of the press to the share of
  /// that growth so far, which reaches first 8 and then 15 points.
  private static let glassMotion = Motion(
    press: [0.18: 0, 0.43: 8 / 26, 0.78: 15 / 26],
    pressDuration: 0.78,
    open: Spring(0.284, 0.81),
    dim: Spring(0.32, 0.8),
    dismiss: Spring(0.284, 0.81),
    dismissFade: Spring(0.35, 0.85),
    blobShare: 0.4)

  // MARK: Vertical menus

  /// The distance from the side of a phone's menu to titles that have no icons or check marks.
  private static let phoneInset = 28.0

  /// An iPad's menus, and those at a pointer, are set smaller and tighter.
  private static func hasDenseMenus(_ traits: Traits) -> Bool {
    if traits.textSize.isAccessibilitySize { return false }
    return traits.device.idiom == .pad || traits.presentation == .pointer
  }

  /// The distance from the menu's side to titles that have no icons or check marks.
  private static func glassInset(_ traits: Traits) -> Double {
    hasDenseMenus(traits) ? 21 : phoneInset
  }

  /// A length such as `smallSize * 16 / 13` is 16 points for text of 13, and grows with the text.
  private static func glassMenu(_ traits: Traits) -> MenuMetrics {
    let isDense = hasDenseMenus(traits)
    let size = isDense ? TextStyle.body.size(at: traits.textSize) - 2 : touchTextSize(traits)
    let smallSize = min(size - 2, TextStyle.footnote.size(at: traits.textSize))
    let growth = size / defaultBodySize

    let line = lineHeight(forSize: size)
    let rowHeight = isDense ? denseRowHeight(traits) : 2 * line - 2
    let inset = glassInset(traits)
    let padding = isDense ? 8.0 : 10

    var menu = MenuMetrics(
      width: isDense ? pointerWidth : touchWidth(traits),
      maxHeight: 520,
      cornerRadius: isDense ? 27 : 32,
      verticalPadding: padding,
      textSize: size,
      lineHeight: line,
      rowHeight: rowHeight,
      baseline: rowHeight / 2 + 6 * growth,
      maxLines: 2,
      subtitle: .init(size: smallSize, height: smallSize * 16 / 13, advance: smallSize * 16.5 / 13),
      header: glassHeader(size: smallSize, padding: padding),
      breakHeight: 2 * padding + 1,
      breakInset: isDense ? 20 : 24,
      plain: .init(text: inset),
      withChecks: columns(text: 40, check: 20, traits),
      withIcons: .init(
        plain: columns(text: 60, icon: 36, traits),
        checked: columns(text: 72, check: 20, icon: 48, traits)),
      trailingInset: inset,
      iconSize: size,
      check: .init(size: Size(11.5, 11) * growth, pen: 1.9 * growth),
      chevron: .init(size: Size(6.5, 11) * growth, pen: 1.8 * growth),
      trailingChevron: .init(room: inset + 14 * growth, center: inset + 3 * growth),
      compact: .init(
        heights: [.small: 51.67 * growth, .medium: 56.67 * growth, .palette: 54 * growth],
        inset: 8,
        smallOverlap: padding,
        labelSize: smallSize - 1,
        labelWeight: Weight.medium,
        iconSize: size,
        iconCenter: 17 * growth,
        labelBaseline: 46 * growth),
      submenus: cascadesSubmenus(traits)
        ? .cascading(overlap: padding) : .stacked(rise: padding + 2),
      highlightInset: padding,
      highlightRadius: 21,
      parentStaysFlush: true)

    if traits.textSize.isAccessibilitySize {
      // The titles get all the room, with no icons and no items side by side.
      menu.maxHeight = .infinity
      menu.maxLines = .max
      menu.withChecks = .init(text: 22 + 12 * growth, check: 14 + 6 * growth)
      menu.withIcons = nil
      menu.trailingInset = 12
      menu.compact.heights = [:]
    }
    return menu
  }

  /// A dense row grows in step with a line of body text, although its own text is smaller.
  private static func denseRowHeight(_ traits: Traits) -> Double {
    let defaultHeight = 38.0
    let bodyLine = lineHeight(forSize: TextStyle.body.size(at: traits.textSize))
    let growth = bodyLine / lineHeight(forSize: defaultBodySize)
    return (defaultHeight * growth).snapped(to: traits.device.scale)
  }

  private static func glassHeader(size: Double, padding: Double) -> MenuMetrics.Header {
    let line = lineHeight(forSize: size)
    let sectionPadding = (line - 7.67).clamped(6, 14)

    return MenuMetrics.Header(
      size: size,
      weight: Weight.medium,
      height: size * 40 / 13,
      baseline: size * 22.33 / 13,
      section: .init(height: line + sectionPadding, baseline: size * 14.33 / 13),
      lineSpacing: 2,
      stacked: .init(title: size * 30 / 13, gap: 1, padding: padding + 1.33))
  }

  /// Adapts a menu's columns to `traits`. The arguments are distances from the leading edge of a
  /// phone's menu at the default text size.
  private static func columns(
    text: Double, check: Double = 0, icon: Double = 0, _ traits: Traits
  ) -> MenuMetrics.Columns {
    // The part of a position that lies past the menu's inset grows with the text. The check mark's
    // position does not depend on the text.
    let growth = TextStyle.body.size(at: traits.textSize) / defaultBodySize
    func grown(_ x: Double) -> Double { phoneInset + (x - phoneInset) * growth }

    // A dense menu's titles move towards its side. Its check marks and icons are smaller, so their
    // centres move less far.
    let shift = glassInset(traits) - phoneInset
    return MenuMetrics.Columns(
      text: grown(text) + shift,
      check: check + shift * 0.6,
      icon: grown(icon) + shift * 0.7)
  }
}
