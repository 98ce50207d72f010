import PlatterScene

extension MenuScene.Item {
  /// Whether an item's icon shows.
  public struct IconVisibility: Sendable, Hashable {
    let value: MenuItem.IconVisibility

    /// The style decides. `macos27` hides most icons, and so does `ios27` in an iPad's context
    /// menus.
    public static let automatic = Self(value: .automatic)
    /// It shows in the styles of version 27 too.
    public static let visible = Self(value: .visible)
    /// It shows in no style.
    public static let hidden = Self(value: .hidden)
  }
}
