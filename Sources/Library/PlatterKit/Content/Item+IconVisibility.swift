import PlatterScene

extension MenuScene.Item {
  /// Whether an item's icon shows.
  public struct IconVisibility: Sendable, Hashable {
    let value: MenuItem.IconVisibility

    /// The style decides. `macos27` hides most icons, and so does `ios27` in an iPad's context
    /// menus.
    public static let automatic = Self(value: .automatic)
    /// The icon shows, even in `ios27` and `macos27`.
    public static let visible = Self(value: .visible)
    /// The icon is hidden in every style.
    public static let hidden = Self(value: .hidden)
  }
}
