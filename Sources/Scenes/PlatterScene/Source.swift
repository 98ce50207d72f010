import PlatterCore

// A `@Written` property reads as the value that is shown. With a `$` before its name, it gives what
// the scene's author wrote, and where. See `Written.swift`.

/// What was pressed. A source identifies that thing in one of these ways: by `id`, by `presses`, by
/// `lineRects`, by `point`, or by `frame` and `view`, alone or together. As the menu opens, the
/// thing is lifted: it is raised above the rest of the screen.
package struct Source: Sendable, Equatable {
  package enum Units: String, Sendable, CaseIterable {
    case pt, px
  }

  /// Names a view of the screen, or a span of one of its texts.
  package var id: Located<String>?
  /// The points that were pressed. The thing to lift at each point is found by examining the
  /// screen's pixels.
  package var presses: [Located<Point>] = []
  /// Which thing to lift when several lie under a press, such as a photo and its card. The
  /// candidates are ranked, and 1 picks the likeliest.
  package var pick = 1
  /// A region of the screen to lift or, with `view`, the rect that the view fills.
  package var frame: Rect?
  /// The units of `presses`, `frame`, `lineRects`, `point`, `cornerRadius` and `path`.
  package var units = Units.pt
  /// Whether `point` is in points whatever `units` says. That is so when Swift code sets `point` on
  /// a source that came from a file, because lengths in Swift are always points.
  package var isPointInPoints = false
  /// Whether `cornerRadius` and `path` are in points whatever `units` says, for the same reason.
  package var isShapeInPoints = false
  /// A view to use as the source, which is drawn over the screen.
  package var view: View?
  /// A rect for each line of a link or of selected text.
  package var lineRects: [Rect] = []
  /// Where the pointer or the caret is.
  @Written<Located<Point>?> package var point: Point?
  package var cornerRadius: Double?
  /// The shape of the platter, which is the plate that the source is lifted on. Its coordinates
  /// start at the source's top left.
  package var path: Path?
  /// The platter's fill.
  package var background: Color?
  /// Whether the source is lifted without a platter, so that nothing is filled or clipped.
  package var isUnmasked = false
  /// The factor by which the source grows when it is lifted. Nil means the style's usual factor.
  package var lift: Double?
  /// The count that is shown in a badge when several things are selected.
  package var badge: Int?
  package var position: FilePosition?

  package init() {}
}

/// What is shown with the menu.
package enum Preview: Sendable, Equatable {
  /// The source itself, lifted.
  case source
  /// A view in place of the source. If the view has a `frame`, that fixes its place on the screen.
  case custom(View)
  case hidden
}
