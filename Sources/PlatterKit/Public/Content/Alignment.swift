import PlatterScene

extension MenuScene {
  /// An edge of something, or its middle.
  public struct Alignment: Sendable, Hashable {
    let value: PlatterScene.Alignment

    /// The middle.
    public static let center = Self(value: .center)
    /// The edge at which reading starts.
    public static let leading = Self(value: .leading)
    /// The edge at which reading ends.
    public static let trailing = Self(value: .trailing)
    /// The top edge.
    public static let top = Self(value: .top)
    /// The bottom edge.
    public static let bottom = Self(value: .bottom)
  }
}
