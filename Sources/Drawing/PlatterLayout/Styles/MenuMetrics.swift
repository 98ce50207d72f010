import PlatterCore
import PlatterPicture
import PlatterScene

/// The lengths of a vertical menu, in points. Positions across it are measured from its leading
/// edge, and baselines from the top of their row, unless a comment says otherwise.
///
/// A *look* is one style of menu, such as that of iOS 18. A *platter* is the rounded plate that a
/// menu's rows lie on, and a *break* is the gap between two sections.
package struct MenuMetrics: Sendable {
  /// Where a row's title starts, and where the centres of its check mark and its icon are.
  struct Columns: Sendable {
    var text: Double
    var check = 0.0
    var icon = 0.0
  }

  /// The columns of rows with leading icons, in a menu without check marks and in one with them.
  struct IconColumns: Sendable {
    var plain: Columns
    var checked: Columns
    /// Set in looks where the column grows to hold a menu's widest icon. A symbol's *ink* is the
    /// bounding box of what it draws. Ink up to this wide fits without growing the column.
    var widestFittingInk: Double?
    /// The blank room that a symbol has around its ink, and that a picture lacks.
    var symbolMargins = 2.5
  }

  /// A column at the trailing edge.
  struct TrailingColumn: Sendable {
    /// The width that a title must leave free at the trailing edge.
    var room: Double
    /// The distance from the trailing edge to the column's centre.
    var center: Double
  }

  /// The menu's title, and the titles of its sections.
  struct Header: Sendable {
    struct Section: Sendable {
      var height: Double
      var baseline: Double
    }

    /// The heights that apply when a section's title follows directly after the menu's.
    struct Stacked: Sendable {
      /// The height of the menu's title.
      var title: Double
      /// The break between the two titles.
      var gap: Double
      /// The room between that break and the section's title.
      var padding = 0.0
    }

    var size: Double
    var weight = Weight.regular
    var height: Double
    var baseline: Double
    /// Set in looks where a section's title takes less height than the menu's title.
    var section: Section?
    /// How much farther apart its lines are than those of other text.
    var lineSpacing = 0.0
    var isCentered = false
    /// Where its text starts, or nil to line up with the rows' text.
    var inset: Double?
    var stacked: Stacked
    /// The number of lines that a header may have, in looks whose rows may wrap. If a row may have
    /// more lines than this, so may a header.
    var wrappedLines = 3
  }

  struct Subtitle: Sendable {
    var size: Double
    /// The height that a subtitle adds to its row.
    var height: Double
    /// The distance from the title's last baseline to the subtitle's first.
    var advance: Double
    /// How far the title moves up to make room.
    var rise = 0.0
  }

  /// Rows of several items side by side, each in a *cell*.
  struct Compact: Sendable {
    /// A Mac's row of tags. Its cells start at the titles' column, and no break follows it.
    struct Tags: Sendable {
      /// The distance from the start of one cell to the start of the next.
      var pitch: Double
      var iconSize: Double
      /// How far before the titles' column the first cell starts.
      var outset = 1.0
    }

    /// The background of a selected cell. No measurement of it is recorded.
    struct Selection: Sendable {
      var inset = 4.0
      /// The background is a square if the cell's height is less than that of this many ordinary
      /// rows.
      var squareBelowRows = 1.35
      /// The background's shorter side divided by its corner radius.
      var sidePerRadius = 4.5
      /// The background has the colour of the titles, at this opacity.
      var opacity = 0.11
    }

    /// The height of a row of cells, for each element size that the look supports.
    var heights: [MenuSection.ElementSize: Double] = [:]
    /// The room at each end of the row.
    var inset = 0.0
    /// How far a row of small cells reaches into the padding above and below it.
    var smallOverlap = 0.0
    var labelSize = 13.0
    var labelWeight = Weight.regular
    /// The icon over a label is sized as if it stood beside text of this size.
    var iconSize = 13.0
    /// The distance from the top of a medium cell to the centre of its icon.
    var iconCenter = 25.0
    var labelBaseline = 48.5
    /// Set in looks where a palette, which is a row of icons to choose from, is a row of tags.
    var tags: Tags?

    /// How many small cells a row holds, and how many medium cells. Further items become ordinary
    /// rows.
    var smallCells = 4
    var mediumCells = 3
    /// How many whole cells of a long palette show.
    var paletteCells = 6.0
    /// The least room at each end of a palette.
    var leastPaletteInset = 6.0
    /// The room on each side of a label.
    var labelPadding = 4.0
    /// How many lines a label may have in a medium cell.
    var mediumLabelLines = 2
    /// A label may shrink to keep a long word whole, but not below this share of its size.
    var smallestLabelScale = 0.8
    var selection = Selection()
  }

  /// The box that a check mark or a chevron fills, and the width of its stroke.
  struct IndicatorSize: Sendable {
    var size: Size
    var pen: Double
  }

  /// The columns of keyboard shortcuts.
  struct Shortcuts: Sendable {
    /// The distance from the widest title to the first modifier's column.
    var gap = 21.5
    var modifierPitch = 14.5
    /// The distance from the last modifier's column to the key.
    var keyGap = 1.25
    var keyWidth = 10.0
    /// The width of the ink of a key's sign, such as ⇧ or ⌫.
    var signWidth = 11.2
    /// The Globe key's symbol is sized as if it stood beside text of this size.
    var globeSize = 10.0
  }

  enum Submenus: Sendable {
    /// The submenu is a card over its parent, with the item that opened it as its heading. The
    /// card's top is `rise` above that item's row in the parent.
    case stacked(rise: Double)
    /// The submenu lies beside its parent, and covers `overlap` points of the parent's width.
    case cascading(overlap: Double)
  }

  // MARK: The platter

  /// Nil where the menu is as wide as its content.
  var width: Double?
  var maxHeight = Double.infinity
  package var cornerRadius: Double
  var verticalPadding = 0.0

  // MARK: Rows

  var textSize: Double
  var lineHeight: Double
  /// The height of a row with one line, without its separator.
  var rowHeight: Double
  var baseline: Double
  var maxLines: Int
  var subtitle: Subtitle
  var header: Header
  /// The thickness of the line between rows, or 0 where there is none.
  var separator = 0.0
  /// The height of the break between two sections.
  var breakHeight: Double
  /// Set in looks that draw a break as a line, which ends this far from the menu's sides. Other
  /// looks fill the whole break, as a band.
  var breakInset: Double?
  /// The thickness of a break that is drawn as a line.
  var breakLine = 1.0

  // MARK: Columns

  /// The columns of rows with no leading icons, in a menu without check marks and in one with them.
  var plain: Columns
  var withChecks: Columns
  /// Nil where icons are at the trailing edge.
  var withIcons: IconColumns?
  var trailingInset: Double
  var trailingIcon: TrailingColumn?
  /// Icons are sized as if they stood beside text of this size.
  var iconSize: Double
  var iconWeight = Weight.regular
  /// The side of an item's photo, as a multiple of `iconSize`.
  var photoScale = 24.0 / 17
  /// How far below the middle of their row icons, check marks and chevrons sit.
  var iconDrop = 0.0
  /// Whether Copy, Paste and the like have icons.
  var standardActionsHaveIcons = true
  /// Whether the system sets destructive items apart.
  package var marksDestructiveItems = true
  var check: IndicatorSize
  var chevron: IndicatorSize
  /// Nil where the chevron is in the column of check marks.
  var trailingChevron: TrailingColumn?
  /// A chevron in the column of check marks is moved from the column's centre towards the title.
  /// The distance is the chevron's width divided by this number.
  var leadingChevronDivisor = 5.0
  /// Set in looks where a faint chevron follows the trailing icon. The icons move this far inward
  /// to make room for it, and a menu of the look's own width grows by as much.
  var chevronAfterIcon: Double?
  /// The titles of submenus, such as Services, that the system adds after it has measured the menu.
  /// The other rows leave no room for these submenus' chevrons.
  var lateSubmenus: Set<String> = []
  var shortcuts: Shortcuts?
  var compact = Compact()

  // MARK: Submenus and highlights

  var submenus: Submenus
  var highlightInset = 0.0
  var highlightRadius = 0.0
  /// The scale of a parent under a stacked submenu, and the opacity of its labels.
  var parentScale = 0.97
  var parentOpacity = 0.5
  /// Whether a parent under a stacked submenu shrinks towards the edge that lines up with the
  /// pressed thing. The submenu then starts where its row lies after the shrinking. Otherwise the
  /// parent shrinks towards its middle.
  var parentStaysFlush = false
  /// The width of the scroll indicator, or nil where arrows at the ends show that there is more.
  var indicatorWidth: Double? = 3

  // No measurement is recorded for the numbers below.

  /// The weight of the title and the icon in a stacked submenu's heading.
  var headingWeight = Weight.semibold
  /// The opacity of a disabled item's icon, if the icon has colours of its own.
  var disabledImageOpacity = 0.4
  /// Where the finger is taken to be on a row, as a share of the row's width from its leading edge.
  var fingerShare = 0.7
  var shortestScrollIndicator = 12.0
  /// A heading stays in place if it takes less than this share of a scrolling menu's height.
  var largestPinnedShare = 0.6
}

package struct MenuColors: Sendable {
  var label: RGBA
  var secondary: RGBA
  var header: RGBA
  var disabled: RGBA
  var destructive: RGBA
  var separator: RGBA
  var sectionBreak: RGBA
  var highlight: RGBA
  /// The colour of text on the highlight. It is set where the highlight has the accent colour.
  var onHighlight: RGBA?
  /// The colour of the scroll indicator or the scroll arrows.
  var indicator: RGBA
  /// The highlight of a parent's row while the pointer is in its submenu. It is nil in looks that
  /// never put a submenu beside its parent.
  var inactiveHighlight: RGBA?
  /// The light that spreads through glass from the finger on a row.
  var touchGlow: Shadow?
  /// How the destructive colour and the highlight take on the colour of the material beneath them.
  /// Only opaque colours need this, since the material shows through translucent colours.
  var destructiveVibrancy: Vibrancy?
  var highlightVibrancy: Vibrancy?
}
