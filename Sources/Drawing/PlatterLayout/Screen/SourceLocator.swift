import PlatterCore
import PlatterScene

/// Finds a scene's *source*, the thing that is pressed. The scene may give it as an id, a view,
/// lines of text, a frame, a press on a screenshot, or a point.
struct SourceLocator {
  struct Location {
    let content: SourceLayout.Content
    let frame: Rect
    var lineRects: [Rect] = []
  }

  /// Maps the source's units to points on the screen.
  let toPoints: Transform
  private let source: Source
  private let reading: ScreenReading
  private let context: LayoutContext

  /// A pixel can be a third of a point, and a scene has to round such a length, as in 44.33. So a
  /// length within this many points of a whole pixel is taken to mean that pixel.
  private static let writtenPrecision = 0.02
  /// How many characters of an unknown id are repeated in a hint.
  private static let longestHintedID = 40

  init(_ source: Source, reading: ScreenReading, context: LayoutContext) {
    self.source = source
    self.reading = reading
    self.context = context
    toPoints = source.units == .px ? reading.pixelsToPoints : .identity
  }

  /// Where the scene puts the finger or the pointer, if it says.
  var touchPoint: Point? {
    givenPoint ?? source.presses.first.map { toPoints.apply($0.value) }
  }

  /// The source's `point`, converted to points if it is in pixels.
  private var givenPoint: Point? {
    source.isPointInPoints ? source.point : source.point.map(toPoints.apply)
  }

  func locate(on screen: ViewBox) throws(Failure) -> Location {
    if let id = source.id { return try Self.find(id, in: screen) }

    let givenFrame = source.frame.map(inPoints)
    let center = givenPoint ?? context.screen.center

    if let view = source.view {
      let node = try ViewBuilder(context: context).node(for: view)
      let size = ViewMeasurer(context: context).size(of: node, offered: context.screen.width)
      let frame = givenFrame ?? Rect(center: center, size: size).snapped(to: context.scale)
      let box = try ViewPlacer(context: context).place(node, in: frame)
      return Location(content: .view(box, id: nil), frame: frame)
    }

    let lineRects = source.lineRects.map(inPoints)
    if let frame = Rect(around: lineRects) {
      // There are no nodes to draw the words, which are taken from the screen.
      return Location(content: .text(nil), frame: frame, lineRects: lineRects)
    }

    // A cutout is the thing that was found in the screenshot under a press.
    if let frame = givenFrame ?? reading.cutouts.first?.frame {
      return Location(content: .region, frame: frame)
    }

    let isCaret = context.traits.presentation == .edit && context.look.editBar != nil
    let height = isCaret ? context.look.selection.caretHeight : 0
    return Location(content: .point, frame: Rect(center: center, size: Size(0, height)))
  }

  /// Converts a rect from the source's units to points. The result is snapped to whole pixels if it
  /// is very nearly on them already.
  private func inPoints(_ written: Rect) -> Rect {
    let rect = toPoints.apply(written)
    var snapped = rect.snapped(to: context.scale)
    snapped.width = rect.width.snapped(to: context.scale)
    snapped.height = rect.height.snapped(to: context.scale)

    let changes = [
      snapped.x - rect.x, snapped.y - rect.y,
      snapped.width - rect.width, snapped.height - rect.height,
    ]
    return changes.allSatisfy { abs($0) < Self.writtenPrecision } ? snapped : rect
  }

  /// Finds the view with this id, or else the span of text with it.
  private static func find(_ id: Located<String>, in screen: ViewBox) throws(Failure) -> Location {
    let boxes = screen.all
    if let box = boxes.first(where: { $0.id == id.value }) {
      return Location(content: .view(box, id: id.value), frame: box.frame)
    }

    guard let span = boxes.lazy.compactMap({ $0.text?.span(id.value) }).first else {
      let optionalIDs = boxes.flatMap { box in [box.id] + (box.text?.spanIDs ?? []) }
      let knownIDs = optionalIDs.compactMap { $0 }
      throw Failure(
        "the screen has no view or span with the id \(Names.quoted(id.value))",
        hint: Names.suggestion(for: id.value, in: knownIDs)
          ?? "add `id: \(id.value.prefix(longestHintedID))` to the view that is pressed",
        at: id.position)
    }
    guard let frame = Rect(around: span.rects) else {
      throw Failure(
        "none of the span \(Names.quoted(id.value)) shows",
        hint: "give it text, or allow its view more 'lines'",
        at: id.position)
    }
    return Location(content: .text(span.nodes), frame: frame, lineRects: span.rects)
  }
}
