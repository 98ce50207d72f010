/// One menu of the app, with every row that it can have.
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

  /// Whether a menu that opens upwards reverses its rows, so that the first is nearest to what was
  /// pressed.
  package enum Order: String, Codable, Sendable {
    case automatic, fixed, priority
  }

  /// The type and the member that make it, such as `InboxView.body`.
  package var name: String
  package var place: SourcePlace
  package var framework: Framework
  package var role = Role.pullDown
  package var order = Order.automatic
  /// Whether an edit menu has the system's own actions, such as Copy, before its entries.
  package var hasStandardActions = false
  package var title: Title?
  package var entries: [Entry] = []
  /// States of the app that together show every row of the menu itself. A submenu has its own.
  package var cases: [AppState] = []
  /// What could not be read of its rows.
  package var problems: [Problem] = []

  package init(name: String, place: SourcePlace, framework: Framework) {
    self.name = name
    self.place = place
    self.framework = framework
  }

  /// Its entries at every depth, in order.
  package var allEntries: [Entry] { entries.flatMap(\.tree) }
}

/// A named condition, and whether it holds.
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

/// A row, a divider or a section, in one of the looks that it can have.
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
    /// A Swift name that a tool may have made of an asset's name.
    case generatedName(String)
    /// An image that only the running app has.
    case sample
  }

  package enum Tint: Codable, Sendable, Hashable {
    /// A colour of the system or of an asset catalog, such as `systemGreen`.
    case named(String)
    /// Each part is from 0 to 1.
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
  /// For an option that shows by its icon whether it is chosen, this is the icon of its other
  /// state.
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

  /// Itself and all that it holds, in order.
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
