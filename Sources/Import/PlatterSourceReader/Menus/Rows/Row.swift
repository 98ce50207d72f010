import PlatterAppMenus

/// A row of a menu, as the source reader finds it in an app's code. Its title, icon and states may
/// depend on the running app, so each comes with a `Formula`: the condition under which it applies.
struct Row {
  var kind: Entry.Kind
  var place: SourcePlace
  /// The condition under which it is in the menu.
  var when: Formula
  var label = RowLabel()
  /// If the row shows that it is checked by swapping its icon, this is the icon of the state that
  /// is not drawn.
  var otherIcon: Entry.Icon?
  var imageVisibility = Entry.ImageVisibility.automatic
  // These four are the conditions under which the row is in each state.
  var whenOn = Formula.never
  var whenMixed = Formula.never
  var whenDestructive = Formula.never
  var whenDisabled = Formula.never
  var shortcut: Keystroke?
  var size = Entry.Size.large
  var children: [Row] = []
  /// The value that a picker's option stands for.
  var tag: Value?

  /// Every condition that the row or its children depend on.
  var formulas: [Formula] {
    [when, whenOn, whenMixed, whenDestructive, whenDisabled] + label.formulas
      + children.flatMap(\.formulas)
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
