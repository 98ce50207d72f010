import PlatterScene

extension MenuScene {
  /// The items, and where and how they are shown. An array literal of items is a menu.
  ///
  /// The "source" is the thing that was pressed to open the menu. The "preview" is the source
  /// raised above the screen, or a view that is shown in its place.
  public struct Menu: Sendable, ExpressibleByArrayLiteral {
    /// The model's value, with a record of the fields that have been set. See `Part`.
    var part = Part(PlatterScene.Menu())
    var value: PlatterScene.Menu { part.value }

    /// A menu with the most used options. The rest are properties.
    public init(
      _ items: [Item], title: String? = nil, alignment: Alignment = .automatic,
      side: Side = .automatic, highlight: String? = nil, open: String? = nil
    ) {
      self.items = items
      self.title = title
      self.alignment = alignment
      self.side = side
      self.highlight = highlight
      self.open = open
    }

    /// A menu of these items.
    public init(arrayLiteral items: Item...) { self.init(items) }

    init(_ part: Part<PlatterScene.Menu>) { self.part = part }

    /// Its entries. With none, no menu is drawn.
    public var items: [Item] {
      get { value.entries.map(Item.init(measuring:)) }
      set { part.set(\.entries, to: newValue.map(\.value)) }
    }

    /// The header row.
    public var title: String? {
      get { value.title }
      set { part.set(\.title, to: newValue) }
    }

    /// The edge of the preview that the menu is flush with.
    public var alignment: Alignment {
      get { Alignment(value: value.alignment) }
      set { part.set(\.alignment, to: newValue.value) }
    }

    /// The side of the source on which it opens.
    public var side: Side {
      get { Side(value: value.side) }
      set { part.set(\.side, to: newValue.value) }
    }

    /// Which end of the menu the first item is at.
    public var order: Order {
      get { Order(value: value.order) }
      set { part.set(\.order, to: newValue.value) }
    }

    /// The size of the button that opens it, which a Mac's menu follows.
    public var controlSize: ControlSize {
      get { ControlSize(value: value.controlSize) }
      set { part.set(\.controlSize, to: newValue.value) }
    }

    /// The item under the finger or pointer, by its id or else its title.
    public var highlight: String? {
      get { value.highlight?.value }
      set { part.set(\.highlight, to: newValue.map { Located($0) }) }
    }

    /// The submenu that is open, by its id or else its title. Any submenus that contain it are
    /// opened too.
    public var open: String? {
      get { value.open?.value }
      set { part.set(\.open, to: newValue.map { Located($0) }) }
    }

    /// Fixes the menu's top left corner at this point; nil lets the layout place it.
    public var origin: Point? {
      get { value.origin.map(Point.init) }
      set { part.set(\.origin, to: newValue?.value) }
    }

    /// Fixes the menu's width; nil lets the layout choose it.
    public var width: Double? {
      get { value.width }
      set { part.set(\.width, to: newValue) }
    }

    /// The greatest height of the menu. If its rows need more, it scrolls.
    public var maxHeight: Double? {
      get { value.maxHeight }
      set { part.set(\.maxHeight, to: newValue) }
    }

    /// How far a long menu is scrolled.
    public var scroll: Double {
      get { value.scroll }
      set { part.set(\.scroll, to: newValue) }
    }

    /// The most lines that a title takes before it is cut short; nil for the style's own number.
    public var maxLines: Int? {
      get { value.maxLines }
      set { part.set(\.maxLines, to: newValue) }
    }

    /// The page that an edit menu shows, counting from 1.
    public var page: Int {
      get { value.page }
      set { part.set(\.page, to: newValue) }
    }

    /// Whether an edit menu takes the vertical form that it has from iOS 26 on.
    public var isExpanded: Bool {
      get { value.isExpanded }
      set { part.set(\.isExpanded, to: newValue) }
    }
  }
}

extension MenuScene.Menu {
  /// The edge of the preview that the menu is flush with: UIKit's `preferredMenuAlignment`.
  public struct Alignment: Sendable, Hashable {
    let value: PlatterScene.Menu.Alignment

    /// The edge that the system would choose.
    public static let automatic = Self(value: .auto)
    /// The leading edge.
    public static let leading = Self(value: .leading)
    /// Neither edge: the menu is centred on the preview.
    public static let center = Self(value: .center)
    /// The trailing edge.
    public static let trailing = Self(value: .trailing)
  }

  /// The side of the source on which the menu opens.
  public struct Side: Sendable, Hashable {
    let value: PlatterScene.Menu.Side

    /// The side that the system would choose.
    public static let automatic = Self(value: .auto)
    /// Above the source.
    public static let above = Self(value: .above)
    /// Below the source.
    public static let below = Self(value: .below)
    /// At the source's leading side.
    public static let leading = Self(value: .leading)
    /// At the source's trailing side.
    public static let trailing = Self(value: .trailing)
    /// Covering the source.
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

  /// The size of the button that opens a menu. Only a Mac's menus depend on it.
  public struct ControlSize: Sendable, Hashable {
    let value: PlatterScene.Menu.ControlSize

    /// The usual size.
    public static let regular = Self(value: .regular)
    /// Smaller text and shorter rows.
    public static let small = Self(value: .small)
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

  /// How a section's items are arranged.
  public struct SectionSize: Sendable, Hashable {
    let value: MenuSection.ElementSize

    /// Each item has a row of its own.
    public static let large = Self(value: .large)
    /// Side by side, with icons over titles.
    public static let medium = Self(value: .medium)
    /// Side by side, as icons.
    public static let small = Self(value: .small)
    /// A row of choices.
    public static let palette = Self(value: .palette)
  }
}
