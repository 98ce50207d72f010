/// The design rules that only `platter lint` checks. The rules that are also reported while drawing
/// are in `Warning`.
///
/// A scene silences a rule by listing its id under `allow`. The ids are defined in this module so
/// that every command, and not only `lint`, can validate that list.
package enum Guideline: String, Sendable, CaseIterable {
  case tooManyItems = "too-many-items"
  case tooManyGroups = "too-many-groups"
  case deepSubmenu = "deep-submenu"
  case destructiveNotLast = "destructive-not-last"
  case unmarkedDestructive = "unmarked-destructive"
  case mixedIcons = "mixed-icons"
  case repeatedIcon = "repeated-icon"
  case hiddenIcon = "hidden-icon"
  case keyboardShortcut = "keyboard-shortcut"
  case singleItemTitle = "single-item-title"
  case previewRadius = "preview-radius"
  case firstItemFar = "first-item-far"
}
