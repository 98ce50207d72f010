import PlatterAppMenus

/// A menu as it is read from one function or property, which is called the entry. A menu that a
/// helper makes is read once from the helper, and again from each function that calls the helper.
struct Reading {
  /// What the entry has to do with the menu.
  enum Relation {
    /// The entry makes it.
    case own
    /// A helper makes it, from the rows or titles that the entry passes.
    case wrapped
    /// A helper makes it, and the entry then changes its rows.
    case extended
  }

  var menu: AppMenu
  var relation: Relation
  /// Whether the menu was made elsewhere, such as in a xib, and the code only adds to it.
  var isMadeElsewhere: Bool
  /// The calls that make the menu. There are several when each branch makes its own version.
  var sites: [Span]
  /// The calls that make its submenus.
  var nestedSites: [Span]
  /// All the calls whose results ended up in the menu.
  var readSpans: [Span]
  /// Whether the entry's callers may know more of its rows or titles.
  var usesInput: Bool
  /// Whether some of its rows can be read only through a caller.
  var lacksInput: Bool

  /// The call that makes the first version. Every menu has at least one.
  var site: Span { sites[0] }
  var rowPlaces: [SourcePlace] { menu.allEntries.map(\.place) }

  /// How many rows have a real title, and not just a placeholder.
  var knownRows: Int { menu.allEntries.compactMap(\.title).count { !$0.isWordless } }

  var isEmpty: Bool { rows.isEmpty }
  /// Whether no row could be read, so that a picture of the menu would be useless.
  var isAllUnread: Bool { rows.allSatisfy { $0.title == .unread && $0.icon == nil } }

  private var rows: [Entry] { menu.allEntries.filter { $0.kind == .item || $0.kind == .submenu } }
}

/// How a menu opens and how its rows are ordered, as told by the code that uses it.
struct MenuTraits {
  var role: AppMenu.Role?
  var order: AppMenu.Order?

  func apply(to menu: inout AppMenu) {
    if let role, menu.role == .pullDown { menu.role = role }
    if let order, menu.order == .automatic { menu.order = order }
  }
}

/// What came of running one function or property.
struct RunResult {
  var entry: Member
  var readings: [Reading] = []
  /// The traits that the entry gives to menus that other members make, by the call that makes each.
  var traits: [Span: MenuTraits] = [:]
  /// The members whose code was run.
  var followed: Set<ObjectIdentifier> = []
  /// If the entry is in a protocol or a base class, these are the subtypes that implement the
  /// abstract members that it uses.
  var subtypes: [NamedType] = []
  var problems: [Problem] = []
  /// Whether any menu was made, even one that belongs to another member.
  var madeMenus = false
  /// Whether the run went past a limit on its work. It then has no readings.
  var isCutShort = false
}
