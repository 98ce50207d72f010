import PlatterCore
import PlatterPicture
import PlatterScene

// The *looks*, or tables of sizes and colours, of macOS 15 and 26. There a menu is as wide as its
// content, and opens at the pointer.
//
// A material's tone is a curve, written `[brightness behind the material: brightness of the
// material, …]`. Both brightnesses run from 0 to 255. A `Spring` takes its response in seconds, and
// then its damping ratio.
extension Look {
  static func macos15(_ traits: Traits) -> Look {
    let tone: Curve = traits.pick([0: 182, 255: 238], dark: [0: 28, 30: 37, 255: 105])
    let surface = Surface(
      material: Material(sigma: 30, tone: .init(tone, saturation: 0.5)),
      shadow: Shadow(.black.faded(0.25), sigma: 8, offset: Point(0, 3.5)),
      castsOutsideOnly: true,
      rims: macRims(outside: traits.pick(0.16, dark: 0.85), inside: traits.pick([], dark: [0.2])))

    // A pull-down always opens downward, from its button's leading edge.
    let placement = PlacementMetrics(
      margins: Insets(all: 5), gap: 4, downwardShare: 1, flushShare: 1, startsNearestSource: false)

    var look = Look(
      menu: macMenu(traits),
      menuColors: macColors(traits),
      surface: surface,
      submenuSurface: surface,
      backdrop: Backdrop(),
      placement: placement,
      preview: PreviewMetrics(liftsSelectionUnderPointer: false, buttonOpacity: 1),
      editBar: nil,
      selection: SelectionMetrics(traits, dot: nil, ringWidth: 2),
      screens: macScreens(surface: surface),
      motion: macMotion,
      pointer: .arrow,
      calloutTextSize: 13,
      fixedTextSizes: macTextSizes,
      systemColors: [.background: traits.pick(.white, dark: RGBA(0x1e1e1e))],
      // Light text on a dark ground is thickened more.
      smoothingSteps: traits.pick(1, dark: 2))
    look.useMenuBar(.ofMacOS15, traits)
    return look
  }

  static func macos26(_ traits: Traits) -> Look {
    var look = macos15(traits)
    look.menu = menuOfMacOS26(traits)
    look.useColorsOf26(traits)
    look.useMenuBar(.ofMacOS26, traits)

    look.menuColors.highlight = traits.pick(RGBA(0x2d92fb), dark: RGBA(0x145abf))
    look.menuColors.highlightVibrancy = Vibrancy(
      0.65, neutral: traits.pick(235, dark: 27), saturation: 0.3)

    look.surface = glassOfMacOS26(traits)
    look.submenuSurface = look.surface
    look.screens.floatingSurface = look.surface
    look.screens.window = .glass
    return look
  }

  /// As on a phone, a small pane is clearer than a large one. The rim is even all round.
  private static func glassOfMacOS26(_ traits: Traits) -> Surface {
    // Over black and nearly black pages, real dark menus range from 20 to 41. The curves start in
    // the middle of that range.
    let largeTone: Curve = traits.pick(
      [0: 183, 84: 206, 190: 235, 255: 249], dark: [0: 29, 25: 31, 255: 95])
    let smallTone: Curve = traits.pick(
      [0: 179, 84: 204, 190: 233, 255: 250], dark: [0: 30, 25: 33, 255: 90])

    return Surface(
      material: Material(
        sigma: 6,
        tone: .init(largeTone, saturation: 0.66),
        lens: largeLens,
        bleed: traits.pick(0.38, dark: 0.42)),
      thinMaterial: Material(sigma: 4, tone: .init(smallTone, saturation: 0.66), lens: smallLens),
      shadow: Shadow(.black.faded(0.24), sigma: 7.2, offset: Point(0, 4)),
      castsOutsideOnly: true,
      rims: macRims(
        outside: traits.pick(0.19, dark: 0.85),
        inside: traits.pick([0.68, 0.4], dark: [0.36, 0.3])))
  }

  /// The system adds these submenus to a context menu as it opens.
  private static let systemSubmenus: Set = ["Services", "Writing Tools"]

  private static func macMenu(_ traits: Traits) -> MenuMetrics {
    MenuMetrics(
      width: nil,
      cornerRadius: 6.5,
      verticalPadding: 5,
      textSize: 13,
      lineHeight: 16,
      rowHeight: 22,
      baseline: 16,
      maxLines: 1,
      subtitle: .init(size: 11, height: 14, advance: 14),
      header: .init(
        size: 11,
        weight: Weight.medium,
        height: 22,
        baseline: 16.5,
        inset: 14,
        stacked: .init(title: 22, gap: 11)),
      breakHeight: 11,
      breakInset: 14,
      plain: .init(text: 14),
      withChecks: .init(text: 24, check: 14.25),
      withIcons: .init(
        plain: .init(text: 36, icon: 22),
        checked: .init(text: 46, check: 14.25, icon: 32)),
      trailingInset: 14.5,
      iconSize: 10.2,
      iconWeight: Weight.semibold,
      // A photo is 16 points wide, and its scale is a multiple of `iconSize`.
      photoScale: 16 / 10.2,
      iconDrop: 0.4,
      standardActionsHaveIcons: false,
      marksDestructiveItems: false,
      check: .init(size: Size(9.5, 9.5), pen: 1.8),
      chevron: .init(size: Size(5.5, 9.5), pen: 1.7),
      trailingChevron: .init(room: 46.5, center: 18.25),
      lateSubmenus: traits.presentation == .pointer ? systemSubmenus : [],
      shortcuts: .init(),
      compact: .init(heights: [.palette: 26], inset: 9, tags: .init(pitch: 24, iconSize: 14.2)),
      submenus: .cascading(overlap: 5),
      highlightInset: 5,
      highlightRadius: 4,
      indicatorWidth: nil)
  }

  private static func menuOfMacOS26(_ traits: Traits) -> MenuMetrics {
    var menu = macMenu(traits)
    menu.cornerRadius = 12.5
    menu.highlightRadius = 7

    menu.rowHeight = 24
    menu.baseline = 17
    menu.header.height = 24
    menu.header.baseline = 17.5

    menu.header.inset = 16
    menu.breakInset = 16
    menu.trailingInset = 16
    menu.plain = .init(text: 16)
    menu.withChecks = .init(text: 24, check: 15.25)
    menu.withIcons = .init(
      plain: .init(text: 37.5, icon: 23.25),
      checked: .init(text: 45.5, check: 15.25, icon: 31.25),
      widestFittingInk: 12.3)
    menu.trailingChevron = .init(room: 48, center: 20.25)
    menu.standardActionsHaveIcons = true
    return menu
  }

  private static func macColors(_ traits: Traits) -> MenuColors {
    let ink = traits.pick(RGBA.black, dark: .white)
    let label = ink.faded(0.85)
    let faint = ink.faded(traits.pick(0.27, dark: 0.25))
    let line = ink.faded(traits.pick(0.11, dark: 0.18))

    return MenuColors(
      label: label,
      secondary: ink.faded(0.5),
      header: faint.strengthened(1.15),
      disabled: faint,
      destructive: label,
      separator: line,
      sectionBreak: line,
      highlight: traits.pick(RGBA(0x52a1ff), dark: RGBA(0x1a64b8)),
      onHighlight: .white,
      indicator: label,
      inactiveHighlight: ink.faded(traits.pick(0.08, dark: 0.12)),
      highlightVibrancy: Vibrancy(0.7, neutral: traits.pick(238, dark: 38), saturation: 0.3))
  }

  private static func macScreens(surface: Surface) -> ScreenMetrics {
    ScreenMetrics(
      window: WindowMetrics(),
      floatingSurface: surface,
      bubbleTextSize: 13,
      bubbleRadius: 14,
      bubblePadding: Size(10, 6),
      bubbleLineHeight: 16,
      tapback: TapbackMetrics(
        height: 40,
        pitch: 32,
        inset: 21,
        glyphSize: 18,
        discSize: 30,
        dots: nil,
        offset: Point(0, -6)))
  }

  /// A menu appears almost at once, and only fades as it closes. The flat `press` curve means that
  /// the clicked thing never grows.
  private static let macMotion = Motion(
    press: [0: 0],
    pressDuration: 0.3,
    open: Spring(0.08, 1),
    dim: Spring(0.08, 1),
    dismiss: Spring(0.25, 1),
    dismissFade: Spring(0.25, 1),
    submenu: Spring(0.08, 1),
    menuStartScale: 1)

  private static let macTextSizes: [TextStyle: Double] = [
    .largeTitle: 26, .title: 22, .title2: 17, .title3: 15, .headline: 13, .body: 13, .callout: 12,
    .subheadline: 11, .footnote: 10, .caption: 10, .caption2: 10,
  ]

  /// A black line just outside the edge, and white lines inside it that are one point wide together.
  /// The arguments are the lines' opacities, from the outside in.
  private static func macRims(outside: Double, inside: [Double]) -> [Surface.Rim] {
    var rims = [Surface.Rim(offset: 0.25, width: 0.5, colors: [.black.faded(outside)])]

    for (index, opacity) in inside.enumerated() {
      let width = 1 / Double(inside.count)
      let depth = (Double(index) + 0.5) * width
      rims.append(Surface.Rim(offset: -depth, width: width, colors: [.white.faded(opacity)]))
    }
    return rims
  }
}
