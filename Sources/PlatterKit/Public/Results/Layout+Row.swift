import PlatterLayout

extension MenuScene.Layout {
  /// One row of a menu, or one cell of a bar.
  public struct Row: Sendable {
    /// What a row is for.
    public struct Kind: Sendable, Hashable, CustomStringConvertible {
      let value: RowLayout.Kind

      /// An item that can be performed.
      public static let item = Self(value: .item)
      /// An item that opens a submenu.
      public static let submenu = Self(value: .submenu)
      /// The title of a menu, a section or an open submenu.
      public static let header = Self(value: .header)
      /// A break between sections.
      public static let divider = Self(value: .divider)
      /// An edit menu's arrow to another page.
      public static let pager = Self(value: .pager)

      /// Its name in the layout's JSON.
      public var description: String { value.rawValue }
    }

    /// What it is for.
    public let kind: Kind
    /// Where it is, even if it is scrolled out of sight.
    public let frame: MenuScene.Rect
    /// Its whole text, after translation.
    public let title: String?
    /// Its text as drawn, line by line.
    public let lines: [String]
    /// Whether its text is cut short.
    public let isTruncated: Bool
    /// Nil for a header, a divider and a pager.
    public let item: Item?

    init(_ row: RowLayout, in menu: MenuLayout, items: [Int: Item]) {
      kind = Kind(value: row.kind)
      frame = MenuScene.Rect(menu.frame(of: row))
      title = row.title
      lines = row.text?.lines.map(\.text) ?? []
      isTruncated = row.isTruncated
      item = row.kind == .header ? nil : row.serial.flatMap { items[$0] }
    }
  }
}
