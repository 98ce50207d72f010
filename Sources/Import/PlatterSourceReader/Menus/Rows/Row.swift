import PlatterAppMenus

/// A row of a menu, with all the looks that it can have.
struct Row {
  var kind: Entry.Kind
  var place: SourcePlace
  /// The condition under which it is in the menu.
  var when: Formula
  var label = RowLabel()
  /// If the row shows by its icon whether it is checked, this is the icon of its other state.
  var otherIcon: Entry.Icon?
  var imageVisibility = Entry.ImageVisibility.automatic
  var isOn = Formula.never
  var isMixed = Formula.never
  var isDestructive = Formula.never
  var isDisabled = Formula.never
  var shortcut: Keystroke?
  var size = Entry.Size.large
  var children: [Row] = []
  /// The value that a picker's option stands for.
  var tag: Value?

  /// Every condition that the row or its children depend on.
  var formulas: [Formula] {
    [when, isOn, isMixed, isDestructive, isDisabled] + label.formulas + children.flatMap(\.formulas)
  }
}

/// The words and the icon of a row. In each list, the conditions exclude each other.
struct RowLabel {
  var titles: [Guarded<Title>] = []
  var subtitles: [Guarded<Title>] = []
  var icons: [Guarded<Artwork>] = []
  /// Whether a SwiftUI label has the style `titleAndIcon`, which keeps its icon in any menu.
  var asksForIcon = false

  var isBlank: Bool { titles.isEmpty && icons.isEmpty }
  var formulas: [Formula] { titles.map(\.when) + subtitles.map(\.when) + icons.map(\.when) }
}
