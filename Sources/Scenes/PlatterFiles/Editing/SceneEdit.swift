import PlatterCore

/// One thing that a user did to a scene in the editor. A path leads to a value of the scene, such
/// as `["menu", "items", 0]`. The editor gets its paths from `SceneOutline` and `Inspector`.
package enum SceneEdit: Sendable {
  package enum NewPart: String, Sendable {
    case item, divider, section, label, iconBar, screen
    /// An item at the end of an entry's submenu or section.
    case innerItem
  }

  /// What a callout points at.
  package enum Target: Sendable {
    /// An item, an accessory, or the menu, the source or the preview.
    case part(ValuePath)
    case region(Rect)
  }

  /// The title of an item that was just added.
  package static let newTitle = "New Item"

  /// Sets a value, and adds the keys that are missing on the way to it.
  case set(ValuePath, to: JSON)
  /// Puts a value into a list. The path is where the value will be afterwards.
  case insert(JSON, at: ValuePath)
  /// Puts a value at the end of a list, which need not exist yet.
  case append(JSON, to: ValuePath)
  /// Removes a key, or an entry of a list.
  case remove(ValuePath)
  /// Puts an entry before the one that is now at the destination.
  case move(ValuePath, to: ValuePath)
  /// Retypes a title or another text. In a scene of several languages, only the language of
  /// `locale` changes.
  case rename(ValuePath, to: String, locale: String)
  /// Draws the scene in one more language.
  case addLanguage(String)
  /// Adds a part with default contents after an entry. If `after` is nil, the part goes at the end
  /// of its list.
  case add(NewPart, after: ValuePath?)
  /// Shows an item as highlighted, or a submenu as open.
  case activate(ValuePath, isOn: Bool)
  /// Opens the submenu that holds an entry.
  case reveal(ValuePath)
  /// Puts an accessory on another edge.
  case attach(ValuePath, edge: String)
  /// Sets the reactions in a bar of reactions, typed as names or emoji.
  case setReactions(ValuePath, typed: String)
  case addCallout(to: Target)
  /// Points a callout at something else.
  case aim(ValuePath, at: Target)
  /// Uses an image view as the scene's screen. `style` is the look that suits it.
  case useScreenshot(JSON, style: String)
  /// Shows the image at this file path in place of what is pressed. Its size is in pixels.
  case usePreview(String, size: Size)
}
