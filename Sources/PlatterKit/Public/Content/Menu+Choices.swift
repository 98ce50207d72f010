import PlatterScene

extension MenuScene.Menu {
  /// The edge of the preview that the menu is flush with: UIKit's `preferredMenuAlignment`.
  public struct Alignment: Sendable, Hashable {
    let value: PlatterScene.Menu.Alignment

    /// The one that the system would choose.
    public static let automatic = Self(value: .auto)
    /// The leading edge.
    public static let leading = Self(value: .leading)
    /// Neither: the two are centred.
    public static let center = Self(value: .center)
    /// The trailing edge.
    public static let trailing = Self(value: .trailing)
  }

  /// The side of the source on which the menu opens.
  public struct Side: Sendable, Hashable {
    let value: PlatterScene.Menu.Side

    /// The one that the system would choose.
    public static let automatic = Self(value: .auto)
    /// Above it.
    public static let above = Self(value: .above)
    /// Below it.
    public static let below = Self(value: .below)
    /// At its leading side.
    public static let leading = Self(value: .leading)
    /// At its trailing side.
    public static let trailing = Self(value: .trailing)
    /// Covering it.
    public static let over = Self(value: .over)
  }

  /// The order in which the items are drawn.
  public struct Order: Sendable, Hashable {
    let value: PlatterScene.Menu.Order

    /// ``priority`` for a pull-down menu, and ``fixed`` for the rest.
    public static let automatic = Self(value: .auto)
    /// The first item is at the top.
    public static let fixed = Self(value: .fixed)
    /// The first item is nearest the source.
    public static let priority = Self(value: .priority)
  }
}

extension MenuScene.Item {
  /// The mark beside an item.
  public struct State: Sendable, Hashable {
    let value: MenuItem.State

    /// No mark.
    public static let off = Self(value: .off)
    /// A check mark.
    public static let on = Self(value: .on)
    /// A dash.
    public static let mixed = Self(value: .mixed)
  }

  /// The form of a section's items.
  public struct SectionSize: Sendable, Hashable {
    let value: MenuSection.ElementSize

    /// A row each.
    public static let large = Self(value: .large)
    /// Side by side, with icons over titles.
    public static let medium = Self(value: .medium)
    /// Side by side, as icons.
    public static let small = Self(value: .small)
    /// A row of choices.
    public static let palette = Self(value: .palette)
  }
}
