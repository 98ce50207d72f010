import PlatterCore

// A `@Written` property reads as the value that is shown. With a `$` before its name, it gives what
// the scene's author wrote, and where. See `Written.swift`.

/// The items, and where and how they are shown.
package struct Menu: Sendable {
  /// The edge of the preview that the menu is aligned with. The preview is the pressed thing,
  /// raised above the screen, or a view that is shown in its place.
  package enum Alignment: String, Sendable, CaseIterable {
    case auto, leading, center, trailing
  }

  /// Where the menu stands in relation to the thing that was pressed.
  package enum Side: String, Sendable, CaseIterable {
    case auto, above, below, leading, trailing, over
  }

  /// Which end of the menu the first item is at. `priority` puts that item nearest the thing that
  /// was pressed, and `fixed` keeps it at the top.
  package enum Order: String, Sendable, CaseIterable {
    case auto, fixed, priority
  }

  /// The size of the button that opens the menu. On a Mac, a small button opens a smaller menu.
  package enum ControlSize: String, Sendable, CaseIterable {
    case regular, small
  }

  package var entries: [MenuEntry]
  @Written<Phrase?> package var title: String?
  package var alignment = Alignment.auto
  package var side = Side.auto
  /// Fixes the menu's top left corner. If nil, layout places the menu.
  package var origin: Point?
  package var width: Double?
  package var maxHeight: Double?
  package var order = Order.auto
  package var controlSize = ControlSize.regular
  /// The item under the finger or pointer, by its id or else its title as written.
  package var highlight: Located<String>?
  /// The item whose submenu is open, by its id or else its title as written.
  package var open: Located<String>?
  /// How far a long menu is scrolled, in points.
  package var scroll = 0.0
  /// The most lines that an item's title may take before it ends in an ellipsis.
  package var maxLines: Int?
  /// Which page of an edit menu (the bar with Cut, Copy and Paste) shows, counted from 1.
  package var page = 1
  /// Whether an edit menu takes its vertical form.
  package var isExpanded = false
  package var position: FilePosition?

  package init(_ entries: [MenuEntry] = []) { self.entries = entries }
}

package enum MenuEntry: Sendable {
  case item(MenuItem)
  case divider
  case section(MenuSection)
}

/// A group of items that is set apart by dividers, and may have a header.
package struct MenuSection: Sendable {
  /// Any size but `large` sets the section's items side by side.
  package enum ElementSize: String, Sendable, CaseIterable {
    case large, medium, small, palette
  }

  package var entries: [MenuEntry]
  @Written<Phrase?> package var title: String?
  package var size: ElementSize
  package var conditions: [Condition] = []
  package var position: FilePosition?

  package init(_ entries: [MenuEntry], title: String? = nil, size: ElementSize = .large) {
    self.entries = entries
    self.title = title
    self.size = size
  }
}

/// A row that can be chosen, or that opens a submenu.
package struct MenuItem: Sendable {
  package enum State: String, Sendable, CaseIterable {
    case off, on, mixed
  }

  /// With `automatic`, the style decides whether the icon shows.
  package enum IconVisibility: String, Sendable, CaseIterable {
    case automatic, visible, hidden
  }

  /// The title as it is shown, after translation.
  @Written<Phrase> package var title: String
  /// The title as written, before translation. The rest of the scene uses it to name an item that
  /// has no id.
  package var writtenTitle: String
  @Written<Phrase?> package var subtitle: String?
  package var icon: Icon?
  /// Shown in place of `icon` while the state is not off.
  package var selectedIcon: Icon?
  package var iconColor: Color?
  /// Whether an image file is cut to a circle, as a person's photo is.
  package var hasRoundIcon = false
  package var iconVisibility = IconVisibility.automatic
  @Written<Located<String>?> package var id: String?
  package var state = State.off
  package var isDestructive = false
  package var isDisabled = false
  package var isHidden = false
  package var isLoading = false
  package var shortcut: Shortcut?
  /// The name of the action that choosing the item sends up the responder chain.
  package var action: String?
  /// Runs when the item is chosen, in place of sending an action. It needs no responder.
  package var handler: (@MainActor @Sendable () -> Void)?
  package var conditions: [Condition] = []
  /// The entries of its submenu. Nil for an item that has none.
  package var children: [MenuEntry]?
  package var position: FilePosition?

  package init(_ phrase: Phrase) {
    self.init(phrase.wording.original)
    $title = phrase
    position = phrase.position
  }

  package init(_ title: String, icon: Icon? = nil) {
    self.title = title
    writtenTitle = title
    self.icon = icon
  }

  /// The id, else the title as written.
  package var name: String { id ?? writtenTitle }
}

/// An item's keyboard shortcut.
package struct Shortcut: Sendable, Equatable {
  /// The modifier keys, in the order in which menus show them.
  package enum Modifier: String, Sendable, CaseIterable {
    case control = "⌃"
    case option = "⌥"
    case shift = "⇧"
    case command = "⌘"
    case globe = "🌐"
  }

  package var modifiers: Set<Modifier>
  /// The key as a menu shows it, such as `C`, `⌫` or `F5`.
  package var key: String

  package init(modifiers: Set<Modifier>, key: String) {
    self.modifiers = modifiers
    self.key = key
  }

  /// The modifiers' signs, then the key. Menus show arrow keys as triangles.
  package var signs: [String] {
    let triangles = ["↑": "▲", "↓": "▼", "←": "◀", "→": "▶"]
    let modifierSigns = Modifier.allCases.filter(modifiers.contains).map(\.rawValue)
    return modifierSigns + [triangles[key] ?? key]
  }
}
