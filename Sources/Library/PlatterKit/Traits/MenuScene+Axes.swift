import PlatterScene

// The values of a scene's axes. An axis is a setting in which the variants of one scene can differ.
extension MenuScene {
  /// The look that menus have in a range of system releases.
  public struct Style: Sendable, Hashable, CaseIterable, CustomStringConvertible {
    let value: PlatterScene.Style

    /// iOS and iPadOS 13 to 15.
    public static let ios15 = Self(value: .ios15)
    /// iOS and iPadOS 16 to 18.
    public static let ios18 = Self(value: .ios18)
    /// iOS and iPadOS 26, with glass.
    public static let ios26 = Self(value: .ios26)
    /// iOS and iPadOS 26 from about 26.4, whose menus have the wider columns of iOS 27.
    public static let ios26Point4 = Self(value: .ios26Point4)
    /// iOS and iPadOS 27, with glass.
    public static let ios27 = Self(value: .ios27)
    /// macOS 11 to 15.
    public static let macos15 = Self(value: .macos15)
    /// macOS 26, with glass.
    public static let macos26 = Self(value: .macos26)
    /// macOS 27, whose menus hide an item's icon unless its `iconVisibility` is `visible`.
    public static let macos27 = Self(value: .macos27)

    /// Every style that this release of Platter knows.
    public static var allCases: [Self] { PlatterScene.Style.allCases.map(Self.init) }
    /// Its name in a scene file.
    public var description: String { value.rawValue }
  }

  /// Which way the device is held.
  public struct Orientation: Sendable, Hashable, CaseIterable, CustomStringConvertible {
    let value: PlatterScene.Orientation

    /// Upright.
    public static let portrait = Self(value: .portrait)
    /// On its side.
    public static let landscape = Self(value: .landscape)

    /// Every orientation.
    public static var allCases: [Self] { PlatterScene.Orientation.allCases.map(Self.init) }
    /// Its name in a scene file.
    public var description: String { value.rawValue }
  }

  /// The system's colour scheme.
  public struct Appearance: Sendable, Hashable, CaseIterable, CustomStringConvertible {
    let value: PlatterScene.Appearance

    /// Dark text on light surfaces.
    public static let light = Self(value: .light)
    /// Light text on dark surfaces.
    public static let dark = Self(value: .dark)

    /// Every appearance.
    public static var allCases: [Self] { PlatterScene.Appearance.allCases.map(Self.init) }
    /// Its name in a scene file.
    public var description: String { value.rawValue }
  }

  /// A Dynamic Type size.
  public struct TextSize: Sendable, Hashable, CaseIterable, CustomStringConvertible {
    let value: PlatterScene.TextSize

    /// Three steps below the default.
    public static let xSmall = Self(value: .xSmall)
    /// Two steps below the default.
    public static let small = Self(value: .small)
    /// One step below the default.
    public static let medium = Self(value: .medium)
    /// The default.
    public static let large = Self(value: .large)
    /// One step above the default.
    public static let xLarge = Self(value: .xLarge)
    /// Two steps above the default.
    public static let xxLarge = Self(value: .xxLarge)
    /// Three steps above the default.
    public static let xxxLarge = Self(value: .xxxLarge)
    /// The first accessibility size.
    public static let ax1 = Self(value: .ax1)
    /// The second accessibility size.
    public static let ax2 = Self(value: .ax2)
    /// The third accessibility size.
    public static let ax3 = Self(value: .ax3)
    /// The fourth accessibility size.
    public static let ax4 = Self(value: .ax4)
    /// The largest accessibility size.
    public static let ax5 = Self(value: .ax5)

    /// Every text size.
    public static var allCases: [Self] { PlatterScene.TextSize.allCases.map(Self.init) }
    /// Its name in a scene file.
    public var description: String { value.rawValue }
  }
}
