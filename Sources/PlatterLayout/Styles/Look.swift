import PlatterCore
import PlatterPicture
import PlatterScene

/// What a look depends on besides its style.
package struct Traits: Sendable {
  package var style: Style
  package var presentation: Presentation
  package var appearance: Appearance
  package var textSize: TextSize
  package var accessibility: Accessibility
  package var device: Device
  package var isRightToLeft: Bool

  init(_ scene: Scene, on device: Device) {
    style = scene.style
    // A Mac has no long press.
    let asked = scene.effectivePresentation
    presentation = style.isMac && asked == .context ? .pointer : asked
    appearance = scene.appearance
    textSize = style.isMac ? .large : scene.textSize
    accessibility = scene.accessibility
    self.device = device
    isRightToLeft = scene.isRightToLeft
  }

  /// One pixel.
  package var hairline: Double { 1 / device.scale }

  package func pick<Value>(_ light: Value, dark: Value) -> Value {
    appearance == .dark ? dark : light
  }
}

/// Every number of one style, for one set of traits. Layout and painting read only this, and never
/// ask which style it is. `docs/fidelity.md` says which numbers are measured and which estimated.
package struct Look: Sendable {
  package var menu: MenuMetrics
  package var inks: MenuInks
  package var surface: Surface
  /// Of a submenu that lies over its parent.
  package var submenuSurface: Surface
  package var backdrop: Backdrop
  package var placement: PlacementMetrics
  package var preview: PreviewMetrics
  /// Nil where the edit menu is an ordinary vertical one.
  package var editBar: EditBarMetrics?
  package var selection: SelectionMetrics
  package var screens: ScreenMetrics
  package var motion: Motion
  /// Colours that differ from the usual system ones.
  var colors: [SystemColor: RGBA] = [:]
  var smoothsText = false

  package static func of(_ traits: Traits) -> Look {
    var look =
      switch traits.style {
      case .ios15: ios15(traits)
      case .ios18: ios18(traits)
      case .ios26: ios26(traits)
      case .ios27: ios27(traits)
      case .macos15: macos15(traits)
      case .macos26: macos26(traits)
      }
    if traits.presentation != .context { look.backdrop = Backdrop() }
    if traits.accessibility.increaseContrast { look.increaseContrast(traits) }
    if traits.accessibility.reduceTransparency { look.reduceTransparency(traits) }
    return look
  }

  private mutating func increaseContrast(_ traits: Traits) {
    let red = traits.pick(RGBA(0xd70015), dark: RGBA(0xff6961))
    let secondary = traits.pick(RGBA(0x3c3c43, alpha: 0.8), dark: RGBA(0xebebf5, alpha: 0.7))
    colors[.red] = red
    colors[.blue] = traits.pick(RGBA(0x0040dd), dark: RGBA(0x409cff))
    colors[.secondaryLabel] = secondary
    inks.label = traits.pick(.black, dark: .white)
    (inks.destructive, inks.secondary, inks.header) = (red, secondary, secondary)
    inks.separator = inks.separator.faded(1.6)
    changeSurfaces { surface in
      surface.material?.saturation *= 0.5
      surface.tint = traits.pick(RGBA(0xffffff, alpha: 0.6), dark: RGBA(0x101010, alpha: 0.6))
    }
  }

  private mutating func reduceTransparency(_ traits: Traits) {
    (backdrop.sigma, backdrop.scale) = (0, 1)
    if backdrop.dim.alpha > 0 { backdrop.dim = .black.faded(traits.pick(0.3, dark: 0.6)) }
    changeSurfaces { surface in
      guard surface.material != nil else { return }
      surface.material = nil
      surface.tint = traits.pick(RGBA(0xf5f5f5), dark: RGBA(0x252527))
    }
  }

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

/// What a platter is made of.
package struct Surface: Sendable {
  /// A line along the edge.
  package struct Rim: Sendable {
    /// From the edge to the line's middle; positive is outward.
    package var offset: Double
    package var width: Double
    /// From top to bottom.
    package var colors: [RGBA]
  }

  package var material: Material?
  /// Laid over the material, or in its place.
  package var tint: RGBA?
  package var shadow: Shadow?
  /// Whether the shadow stays out from under the platter, where it would darken the material.
  package var castsOutsideOnly = false
  package var rims: [Rim] = []
}

/// What happens to the screen behind the menu.
package struct Backdrop: Sendable {
  package var scale = 1.0
  package var sigma = 0.0
  package var dim = RGBA.clear
}

package struct PlacementMetrics: Sendable {
  /// From the safe area.
  var margins: Insets
  /// From the preview or button to the menu.
  var gap: Double
  /// Whether a pull-down takes its button's place.
  var coversButton = false
  /// A pull-down opens downward when its button is within this part of the screen's height.
  var downwardShare = 0.55
  /// And is flush with its button when that is within this part of the width from a side.
  var flushShare = 0.4
}

package struct PreviewMetrics: Sendable {
  /// The lift adds this much to the longer side, up to `largestLift`.
  var growth = 26.0
  var largestLift = 1.15
  var cornerRadius = 13.0
  var customCornerRadius = 13.0
  /// It shrinks to this part of the available height before the menu starts to scroll.
  var smallestShare = 0.2
  /// How far the platter of a link reaches past its words.
  var linkPadding = Size(14, 10)
  var badgeSize = 26.0
  package var shadow = Shadow(.black.faded(0.26), sigma: 12, offset: Point(0, 1.5))
  package var customShadow = Shadow(.black.faded(0.155), sigma: 40, spread: 40)
  /// How much of a pull-down's button shows while its menu is open.
  package var buttonOpacity = 0.35
}

package struct SelectionMetrics: Sendable {
  var highlight: RGBA
  var handle = RGBA(0x146fe1)
  var barWidth = 2.0
  /// Nil where there are no handles.
  var dot: Double?

  init(_ traits: Traits, dot: Double?) {
    highlight = RGBA(0x0054a6, alpha: traits.pick(0.2, dark: 0.35))
    self.dot = dot
  }
}

/// The ready-made views.
package struct ScreenMetrics: Sendable {
  /// Whether bars float as glass capsules and lists are inset cards.
  var hasFloatingBars = false
  /// Of the Tapback bar and of floating bars.
  var floatingSurface: Surface
  var bubbleRadius = 18.0
  var bubblePadding = Size(12, 7)
  var bubbleLineHeight = 22.0
  var bubbleWidths = 40.0...270
  /// A tail at the side widens the bubble, and one below heightens it.
  var tail = Size(5, 0)
  var tapbackHeight = 64.0
  var tapbackPitch = 47.2
  /// From the bar's end to the first glyph's centre.
  var tapbackInset = 32.0
  var tapbackGlyph = 25.3
  var tapbackDisc = 44.0
  var tapbackDots = [14.6, 8]
  var hasColoredTapbacks = true
  var hasEmojiButton = false
}

/// A damped spring from 0 to 1.
package struct Spring: Sendable {
  /// The period without damping, in seconds.
  package var response: Double
  package var dampingRatio: Double

  package init(_ response: Double, _ dampingRatio: Double) {
    self.response = response
    self.dampingRatio = dampingRatio
  }
}

package struct Motion: Sendable {
  /// From seconds to the part of the lift that the source has grown by.
  package var press: Curve
  package var pressDuration = 0.8
  package var open: Spring
  package var dim: Spring
  package var dismiss: Spring
  package var dismissFade: Spring
  package var submenu = Spring(0.395, 0.86)
  package var drag = Spring(0.5, 1)
  package var pop = Spring(0.35, 0.62)
  /// Seconds between one child's entrance and the next one's.
  package var popStagger = 0.04
  /// How large a menu is as it starts to open.
  package var menuStartScale = 0.2
  /// Set when the menu grows from a blob at the source: the blob's size in parts of the source's.
  package var blobShare: Double?
}
