/// The rules of design that only `platter lint` checks. Those that drawing also reports are in
/// `Warning`. These rules are named in this module so that every command, and not only `lint`, can
/// check the ids in a scene's `allow`, which lists the rules to silence.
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
