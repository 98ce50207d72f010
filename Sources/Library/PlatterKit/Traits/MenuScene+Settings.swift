import PlatterScene

// The settings that have one value for a scene. Unlike its style or its locale, they cannot be
// given several values under `variants` in a scene file.
extension MenuScene {
  /// How the menu was called up.
  public struct Presentation: Sendable, Hashable {
    let value: PlatterScene.Presentation

    /// By a long press.
    public static let context = Self(value: .context)
    /// From a button.
    public static let pullDown = Self(value: .pullDown)
    /// By a secondary click.
    public static let pointer = Self(value: .pointer)
    /// On text: the edit menu.
    public static let edit = Self(value: .edit)
    /// From a Mac's menu bar, which shows the menu's title.
    public static let menuBar = Self(value: .menuBar)
  }

  /// The direction of the interface.
  public struct Direction: Sendable, Hashable {
    let value: PlatterScene.Direction

    /// Left to right, so the leading side is the left.
    public static let leftToRight = Self(value: .ltr)
    /// Right to left, so the leading side is the right.
    public static let rightToLeft = Self(value: .rtl)
  }

  /// The status bar and the home indicator.
  public struct StatusBar: Sendable, Hashable {
    let value: PlatterScene.StatusBar

    /// Neither the status bar nor the home indicator is drawn.
    public static let hidden = Self(value: .hidden)
    /// A screenshot's own status bar and home indicator stay sharp while the rest of the screen is
    /// blurred.
    public static let keep = Self(value: .keep)

    /// The status bar and the home indicator are drawn, with this time on the clock.
    public static func drawn(time: String = "9:41") -> Self { Self(value: .drawn(time: time)) }

    /// The time on the clock; nil unless the bar is drawn.
    public var time: String? { if case .drawn(let time) = value { time } else { nil } }
  }

  /// The system's display settings.
  public struct Accessibility: Sendable, Hashable {
    var value = PlatterScene.Accessibility()

    /// Turns on heavier text, stronger colours or opaque materials.
    public init(
      boldText: Bool = false, increaseContrast: Bool = false, reduceTransparency: Bool = false
    ) {
      value.boldText = boldText
      value.increaseContrast = increaseContrast
      value.reduceTransparency = reduceTransparency
    }

    init(value: PlatterScene.Accessibility) { self.value = value }

    /// Whether text and icons are heavier.
    public var boldText: Bool { value.boldText }

    /// Whether colours are stronger.
    public var increaseContrast: Bool { value.increaseContrast }

    /// Whether materials are opaque.
    public var reduceTransparency: Bool { value.reduceTransparency }
  }
}
