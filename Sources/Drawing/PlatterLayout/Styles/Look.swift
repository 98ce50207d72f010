import PlatterCore
import PlatterPicture
import PlatterScene

/// A *look*: every number of one menu style, such as that of iOS 18, for one set of `Traits`.
///
/// Layout and painting read only the look, and never ask which style it belongs to. The tables are
/// in `FrostedLooks`, `GlassLooks` and `MacLooks`. A number that the looks share is the default
/// value of its field. Lengths are points. `docs/fidelity.md` says which numbers were measured on
/// screenshots, which are published and which are estimates.
package struct Look: Sendable {
  package enum Pointer: Sendable {
    case dot, arrow
  }

  /// Red and blue under Increase Contrast.
  struct ContrastColors: Sendable {
    var red = Themed(light: RGBA(0xd70015), dark: RGBA(0xff6961))
    var blue = Themed(light: RGBA(0x0040dd), dark: RGBA(0x409cff))
  }

  package var menu: MenuMetrics
  package var menuColors: MenuColors
  /// What the menu's background is made of.
  package var surface: Surface
  /// The surface of a submenu that lies over its parent.
  package var submenuSurface: Surface
  package var backdrop: Backdrop
  package var placement: PlacementMetrics
  package var preview: PreviewMetrics
  /// Nil where the edit menu is an ordinary vertical menu.
  package var editBar: EditBarMetrics?
  package var selection: SelectionMetrics
  package var screens: ScreenMetrics
  package var motion: Motion
  package var pointer = Pointer.dot
  /// The smallest size of a callout's text.
  package var calloutTextSize = 15.0
  /// The size of each text style, where the system has no Dynamic Type.
  var fixedTextSizes: [TextStyle: Double] = [:]
  /// The system colours that differ from the usual ones.
  var systemColors: [SystemColor: RGBA] = [:]
  var contrastColors = ContrastColors()
  /// How much a Mac's font smoothing thickens glyphs, in steps of font weight.
  var smoothingSteps = 0
  /// Set in looks where sent messages share one gradient, which is fixed to the screen.
  var sentBubblePaint: Paint?
  /// Whether menus hide an item's icon, unless the item asks for the icon to be visible.
  var hidesIcons = false
  /// Set when the menu opens from a Mac's menu bar.
  var menuBar: MenuBarMetrics?

  package static func of(_ traits: Traits) -> Look {
    var look =
      switch traits.style {
      case .ios15: ios15(traits)
      case .ios18: ios18(traits)
      case .ios26: ios26(traits)
      case .ios26Point4: ios26Point4(traits)
      case .ios27: ios27(traits).hidingIconsOnPad(traits)
      case .macos15: macos15(traits)
      case .macos26: macos26(traits)
      case .macos27: macos27(traits)
      }

    if traits.controlSize == .small { look.menu = look.menu.atSmallControlSize }
    // Only a long press, which is the presentation `.context`, dims the screen.
    if traits.presentation != .context { look.backdrop = Backdrop() }
    if traits.accessibility.increaseContrast { look.increaseContrast(traits) }
    if traits.accessibility.reduceTransparency { look.reduceTransparency(traits) }
    return look
  }

  /// Gives an app's own tint to the selection, and to a highlight that has the accent colour.
  mutating func useTint(_ tint: RGBA) {
    selection.handle = tint
    selection.highlight = tint.faded(selection.highlight.alpha)
    // `onHighlight`, the colour of highlighted text, is set only for such a highlight.
    let highlightIsAccent = menuColors.onHighlight != nil
    if highlightIsAccent { menuColors.highlight = tint }
  }
}

/// What a look depends on.
package struct Traits: Sendable {
  /// The style is hidden from other files, so that only `Look.of` can depend on it.
  fileprivate let style: Style
  package var presentation: Presentation
  package var appearance: Appearance
  package var textSize: TextSize
  package var accessibility: Accessibility
  package var device: Device
  package var isRightToLeft: Bool
  let controlSize: Menu.ControlSize
  /// Whether the menu offers the standard edit actions.
  let isEditing: Bool
  /// Whether the menu opens at a pointer. The pointer is then drawn too.
  package let hasPointer: Bool

  init(_ scene: Scene, on device: Device) {
    style = scene.style
    appearance = scene.appearance
    accessibility = scene.accessibility
    self.device = device
    isRightToLeft = scene.isRightToLeft

    // A Mac has no long press (`.context`), and only a Mac has a menu bar.
    presentation = scene.effectivePresentation
    if style.isMac, presentation == .context { presentation = .pointer }
    if !style.isMac, presentation == .menuBar { presentation = .pullDown }

    // A Mac has no Dynamic Type. `.large` is the default text size.
    textSize = style.isMac ? .large : scene.textSize
    // Only a Mac's menus follow the size of their button.
    controlSize = style.isMac ? scene.menu.controlSize : .regular

    let isClickWithResponders = presentation == .pointer && !scene.responders.isEmpty
    isEditing = presentation == .edit || isClickWithResponders
    hasPointer = presentation == .pointer || (presentation == .edit && style.isMac)
  }

  /// The width of one pixel, in points.
  package var hairline: Double { 1 / device.scale }

  /// The value for the scene's appearance.
  package func pick<Value>(_ light: Value, dark: Value) -> Value {
    appearance == .dark ? dark : light
  }
}
