import PlatterCore

/// The kinds of warning and note that Platter reports, mostly while a scene is drawn. Each is
/// called a rule. The raw value is the rule's id, which a scene can list under `allow` to silence
/// the rule.
package enum Warning: String, Sendable, CaseIterable {
  case unknownIcon = "unknown-icon"
  case missingGlyph = "missing-glyph"
  case truncatedTitle = "truncated-title"
  case scrollingMenu = "scrolling-menu"
  case imageShape = "image-shape"
  case svgText = "svg-text"
  case svgLink = "svg-link"
  case svgColor = "svg-color"
  case emptyImage = "empty-image"
  case colorFont = "color-font"
  case offScreen = "off-screen"
  case assumedDevice = "assumed-device"
  case screenshotAppearance = "screenshot-appearance"
  case unusedAction = "unused-action"
  /// Only lint gives this one.
  case uncheckedSubmenus = "unchecked-submenus"
  // Only `platter import` gives these.
  case unreadCode = "unread-code"
  case missingBundle = "missing-bundle"
  case placeholderMismatch = "placeholder-mismatch"

  /// Makes a warning of this rule, as in `Warning.offScreen("the menu is cut", at: position)`.
  package func callAsFunction(
    _ message: String, hint: String? = nil, at position: FilePosition?
  ) -> Diagnostic {
    Diagnostic(.warning, rule: rawValue, message, hint: hint, at: position)
  }

  /// Makes a note of this rule, which is milder than a warning.
  package func note(_ message: String, hint: String, at position: FilePosition?) -> Diagnostic {
    Diagnostic(.note, rule: rawValue, message, hint: hint, at: position)
  }
}
