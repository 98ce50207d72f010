/// One menu that the source reader found in an app's source, with every row that it can have. A row
/// that shows only in some states of the app lists the conditions under which it shows.
package struct AppMenu: Codable, Sendable, Hashable {
  package enum Framework: String, Codable, Sendable, CaseIterable {
    case swiftUI = "SwiftUI"
    case uiKit = "UIKit"
    case appKit = "AppKit"
  }

  /// How the menu is opened.
  package enum Role: String, Codable, Sendable {
    case pullDown, contextMenu, editMenu
    /// A menu of the menu bar.
    case mainMenu
  }

  /// The order of the rows. With `fixed` they always run from the top. With `priority` a menu that
  /// opens upwards is reversed, so that its first row is nearest to the control that was pressed.
  package enum Order: String, Codable, Sendable {
    case automatic, fixed, priority
  }

  /// The type and the member that make the menu, such as `InboxView.body`.
  package var name: String
  package var place: SourcePlace
  package var framework: Framework
  package var role = Role.pullDown
  package var order = Order.automatic
  /// Whether an edit menu has the system's own actions, such as Copy, before its entries.
  package var hasStandardActions = false
  package var title: Title?
  package var entries: [Entry] = []
  /// States of the app that together show every top-level row. Each state is drawn as one picture.
  /// A submenu has its own list, in `Entry.cases`.
  package var cases: [AppState] = []
  /// The parts of the menu's code that could not be read.
  package var problems: [Problem] = []

  package init(name: String, place: SourcePlace, framework: Framework) {
    self.name = name
    self.place = place
    self.framework = framework
  }

  /// Its entries at every depth, in order.
  package var allEntries: [Entry] { entries.flatMap(\.tree) }
}

/// A named condition, such as `isPinned`, and whether it holds.
package struct Setting: Codable, Sendable, Hashable {
  package var name: String
  package var isOn: Bool

  package init(_ name: String, isOn: Bool) {
    self.name = name
    self.isOn = isOn
  }
}

/// One state that the app can be in.
package typealias AppState = [Setting]

/// An item, a submenu, a section or a divider. An entry has one appearance, so a row that reads
/// "Pin" or "Unpin" becomes two entries with opposite conditions.
package struct Entry: Codable, Sendable, Hashable {
  package enum Kind: String, Codable, Sendable {
    case item, submenu, section, divider
  }

  package enum State: String, Codable, Sendable {
    case off, on, mixed
  }

  package enum Size: String, Codable, Sendable {
    case large, medium, small, palette
  }

  package enum Icon: Codable, Sendable, Hashable {
    case symbol(String)
    /// The name of an image in an asset catalog.
    case asset(String)
    /// A Swift name that Xcode or a code generator may have derived from an asset's name, such as
    /// `leafIcon` for "leaf-icon".
    case generatedName(String)
    /// An image that only the running app has. A placeholder is drawn instead.
    case sample
  }

  package enum Tint: Codable, Sendable, Hashable {
    /// A colour of the system or of an asset catalog, such as `systemGreen`.
    case named(String)
    /// Each channel is from 0 to 1.
    case rgb(red: Double, green: Double, blue: Double)
  }

  /// Whether the code asks for the icon to be shown, on a system that may leave icons out.
  package enum ImageVisibility: String, Codable, Sendable {
    case automatic, visible, hidden
  }

  package var kind: Kind
  package var place: SourcePlace
  package var title: Title?
  package var subtitle: Title?
  package var icon: Icon?
  /// Some options show that they are chosen by swapping their icon. For such an option, this is the
  /// icon of the state that is not drawn.
  package var otherIcon: Icon?
  package var tint: Tint?
  package var imageVisibility = ImageVisibility.automatic
  package var state = State.off
  package var isDestructive = false
  package var isDisabled = false
  package var shortcut: Keystroke?
  package var size = Size.large
  /// The entry shows only while all of these hold.
  package var conditions: [Setting] = []
  package var entries: [Entry] = []
  /// For a submenu, states of the app that together show each of its rows.
  package var cases: [AppState] = []

  package init(_ kind: Kind, at place: SourcePlace) {
    self.kind = kind
    self.place = place
  }

  /// This entry and all its descendants, depth first.
  package var tree: [Entry] { [self] + entries.flatMap(\.tree) }
}

/// A keyboard shortcut as the code gives it.
package struct Keystroke: Codable, Sendable, Hashable {
  package enum Key: Codable, Sendable, Hashable {
    /// The character that the key types, which may be a control character.
    case character(String)
    /// The name of a framework's constant, such as `upArrow` or `inputEscape`.
    case constant(String)
  }

  package enum Modifier: String, Codable, Sendable, CaseIterable {
    case control, option, shift, command
  }

  package var key: Key
  /// In the order of `Modifier.allCases`.
  package private(set) var modifiers: [Modifier]

  package init(_ key: Key, modifiers: Set<Modifier>) {
    self.key = key
    self.modifiers = Modifier.allCases.filter(modifiers.contains)
  }
}
