import PlatterCore
import PlatterLayout
import PlatterScene

extension MenuScene {
  /// Where everything in a scene is, in points from the top left of the screen. Cropping the
  /// picture does not change these positions.
  public struct Layout: Sendable {
    /// One panel of rows: the root menu, an open submenu or an edit bar.
    public struct Menu: Sendable {
      /// The visible frame of the panel, not counting an edit menu's arrow.
      public let frame: Rect
      /// The rows, in the order in which they are drawn. Rows that are scrolled out of sight are
      /// listed too.
      public let rows: [Row]
      /// Whether its rows need more room than it has, so that it scrolls.
      public let scrolls: Bool
    }

    /// The size of the screen.
    public let size: Size
    /// Where the source (the thing that was pressed) is before the press.
    public let sourceFrame: Rect?
    /// Where the source is once it has risen with the menu, or where the custom preview is.
    public let previewFrame: Rect?
    /// The root menu, followed by each open submenu. Empty when there are no items.
    public let menus: [Menu]
    /// The frames of the accessories that show, by id. Accessories without an id are named
    /// `accessory-1`, `accessory-2` and so on.
    public let accessoryFrames: [String: Rect]
    /// Problems that do not stop the drawing, apart from those in ``MenuScene/allowedWarnings``.
    public let warnings: [Diagnostic]

    private let value: PlatterLayout.Layout
    /// Every item that shows, by the serial number that layout gave it.
    private let items: [Int: Item]

    init(_ layout: PlatterLayout.Layout, warnings sceneWarnings: [PlatterCore.Diagnostic]) {
      let responders = layout.scene.responders
      let items = Dictionary(
        layout.items.map { listed in (listed.serial, Item(listed, responders: responders)) },
        uniquingKeysWith: { first, _ in first })
      self.items = items
      value = layout

      size = Size(layout.device.size)
      sourceFrame = layout.source.map { Rect($0.frame) }
      previewFrame = layout.preview.map { Rect($0.frame) }
      accessoryFrames = Dictionary(
        layout.accessories.map { accessory in (accessory.id, Rect(accessory.frame)) },
        uniquingKeysWith: { first, _ in first })

      menus = layout.menus.map { menu in
        let rows = menu.rows.map { row in Row(row, in: menu, items: items) }
        return Menu(frame: Rect(menu.visibleFrame), rows: rows, scrolls: menu.scrolls)
      }
      warnings = Diagnostic.all(sceneWarnings + layout.warnings, notAllowedBy: layout.scene)
    }

    /// The layout as `platter layout` prints it, on one line.
    public var json: String { value.json.text }

    /// The row of the item that a tap at this point would hit; nil if there is none.
    public func row(at point: Point) -> Row? {
      guard let serial = value.row(at: point.value)?.serial else { return nil }
      // Later menus lie in front of earlier ones.
      return menus.flatMap(\.rows).last { $0.item?.serial == serial }
    }

    /// The item with this id, or else this title as written, whether or not its submenu is open.
    ///
    /// It throws when no item that shows has the name, and when several share it.
    public func item(named name: String) throws(PlatterError) -> Item {
      try PlatterError.onDeepStack { () throws(Failure) in
        let serial = try value.item(named: Located(name)).serial
        guard let item = items[serial] else {
          throw Failure("the menu shows no item \(Names.quoted(name))")
        }
        return item
      }
    }
  }
}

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
    /// The item that the row shows; nil for a header, a divider and a pager.
    public let item: Item?

    init(_ row: RowLayout, in menu: MenuLayout, items: [Int: Item]) {
      kind = Kind(value: row.kind)
      frame = MenuScene.Rect(menu.frame(of: row))
      title = row.title
      lines = row.text?.lines.map(\.text) ?? []
      isTruncated = row.isTruncated
      // An open submenu's header has the serial number of the submenu's item, but is not that item.
      item = row.kind == .header ? nil : row.serial.flatMap { items[$0] }
    }
  }
}

extension MenuScene.Layout {
  /// An item of a laid-out menu, which can be performed.
  public struct Item: Sendable {
    private let listed: ListedItem
    /// The first responder that can perform its action.
    private let responder: PlatterScene.Responder?

    init(_ listed: ListedItem, responders: [PlatterScene.Responder]) {
      self.listed = listed
      // `listed.responder` is an index into the chain.
      responder = listed.responder.map { responders[$0] }
    }

    /// The number that identifies the item within its layout.
    var serial: Int { listed.serial }

    /// Its id, or else its title as written.
    public var name: String { listed.item.name }
    /// Its title, after translation.
    public var title: String { listed.item.title }
    /// Its second line, after translation.
    public var subtitle: String? { listed.item.subtitle }
    /// Its check mark or dash.
    public var state: MenuScene.Item.State { .init(value: listed.item.state) }
    /// Whether it is marked as destroying something.
    public var isDestructive: Bool { listed.item.isDestructive }
    /// Its named action, if it has one.
    public var action: String? { listed.item.action }
    /// False when it, or a submenu that holds it, is disabled.
    public var isEnabled: Bool { listed.isEnabled }

    /// Runs the item's closure or, without one, sends its named action up the responder chain.
    ///
    /// An item that is not enabled does nothing; nor does a submenu or a loading placeholder.
    @MainActor @discardableResult public func perform() -> Outcome {
      guard isEnabled, !listed.item.isLoading, listed.item.children == nil else {
        return Outcome(wasHandled: false)
      }

      if let closure = listed.item.handler {
        closure()
        return Outcome(wasHandled: true)
      }

      guard let action, let responder else { return Outcome(wasHandled: false) }
      responder.handler?(action)
      return Outcome(
        wasHandled: true, responderIndex: listed.responder, responderID: responder.id)
    }
  }

  /// What came of performing an item.
  public struct Outcome: Sendable, Hashable {
    /// Whether a closure ran or a responder took the action.
    public let wasHandled: Bool
    /// The place in the chain of the responder that took the action, from 0; nil if none did.
    public internal(set) var responderIndex: Int?
    /// That responder's id, if it has one.
    public internal(set) var responderID: String?
  }
}
