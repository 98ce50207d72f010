import PlatterCore
import PlatterFiles
import PlatterScene

extension MenuScene {
  /// What was pressed.
  ///
  /// As the menu opens, the source is "lifted": it grows and rises above the screen. It lies on a
  /// platter, a filled shape that also clips it. An `unmasked` source has no platter, so a bubble's
  /// tail survives and the shadow follows the content's own outline.
  public struct Source: Sendable, Equatable {
    var value = PlatterScene.Source()

    /// The view on the screen, or the span of text, that has this id.
    public static func id(_ id: String, unmasked: Bool = false) -> Self {
      Self().with { source in
        source.id = Located(id)
        source.isUnmasked = unmasked
      }
    }

    /// A view to use as the source, which is drawn over the screen. Without a frame, it is centred
    /// at its natural size.
    public static func view(_ view: View, frame: Rect? = nil, unmasked: Bool = false) -> Self {
      Self().with { source in
        source.view = view.value
        source.frame = frame?.value
        source.isUnmasked = unmasked
      }
    }

    /// Whatever a long press at this point would lift, which Platter finds by examining the
    /// screen's pixels. Pass more points to select several things at once. If several things lie
    /// under one point, such as a photo and its card, `pick` chooses among the first five, counting
    /// from 1.
    public static func press(_ point: Point, _ more: Point..., pick: Int = 1) -> Self {
      Self().with { source in
        source.presses = ([point] + more).map { Located($0.value) }
        source.pick = pick
      }
    }

    /// A part of the screen, lifted as it is. An unmasked region needs a ``path(_:)``.
    public static func region(_ frame: Rect, unmasked: Bool = false) -> Self {
      Self().with { source in
        source.frame = frame.value
        source.isUnmasked = unmasked
      }
    }

    /// A link or a selection in a screenshot, as one rect for each of its lines.
    public static func lineRects(_ rects: [Rect]) -> Self {
      Self().with { $0.lineRects = rects.map(\.value) }
    }

    /// The place of the pointer or the caret.
    public static func point(_ point: Point) -> Self { Self().pointer(at: point) }

    /// A copy that is clicked at this point, for ``MenuScene/Presentation/pointer``.
    public func pointer(at point: Point) -> Self {
      with { source in
        source.point = point.value
        // The point is not in pixels, even if the source came from a file with `units: px`.
        source.isPointInPoints = true
      }
    }

    /// A copy whose platter has this corner radius. It replaces the style's radius, and any path.
    public func cornerRadius(_ radius: Double) -> Self {
      with { source in
        source.cornerRadius = radius
        source.path = nil
        // The radius is not in pixels, even if the source came from a file with `units: px`.
        source.isShapeInPoints = true
      }
    }

    /// A copy whose platter has this shape: SVG path data, measured from the source's top left.
    public func path(_ data: String) throws(PlatterError) -> Self {
      let path = try PlatterError.catching { () throws(Failure) in try Path(parsing: data) }
      return with { source in
        source.cornerRadius = nil
        source.path = path
        source.isShapeInPoints = true
      }
    }

    /// A copy whose platter has this colour, in place of the system background.
    public func background(_ color: Color) -> Self { with { $0.background = color.value } }

    /// A copy that grows by this factor when it is lifted, in place of the style's factor.
    public func lift(_ scale: Double) -> Self { with { $0.lift = scale } }

    /// A copy with a badge that shows this count, as when several things are selected.
    public func badge(_ count: Int) -> Self { with { $0.badge = count } }

    private func with(_ change: (inout PlatterScene.Source) -> Void) -> Self {
      var copy = self
      change(&copy.value)
      return copy
    }
  }

  /// What is shown with the menu.
  public struct Preview: Sendable, Equatable {
    let value: PlatterScene.Preview

    /// The source itself, lifted.
    public static let source = Self(value: .source)
    /// Nothing: the menu is shown alone.
    public static let hidden = Self(value: .hidden)

    /// A view in the source's place, at its own size. Give the view a ``MenuScene/View/frame(_:)``
    /// to fix where it goes.
    public static func view(_ view: View) -> Self { Self(value: .custom(view.value)) }

    /// The view in the source's place; nil if there is none.
    public var view: View? {
      if case .custom(let view) = value { View(measuring: view) } else { nil }
    }
  }
}

// Properties that read back what a source was made with. A source from a file with `units: px`
// gives its lengths in pixels.
extension MenuScene.Source {
  /// The id of the view or span that was pressed.
  public var id: String? { value.id?.value }

  /// The view that is used as the source, if one was given.
  public var view: MenuScene.View? { value.view.map(MenuScene.View.init(measuring:)) }

  /// Its region of the screen, or the frame of its view.
  public var frame: MenuScene.Rect? { value.frame.map(MenuScene.Rect.init) }

  /// The points that were pressed.
  public var presses: [MenuScene.Point] { value.presses.map { MenuScene.Point($0.value) } }

  /// Which of the things under a pressed point is meant, counting from 1.
  public var pick: Int { value.pick }

  /// The lines of a link or a selection.
  public var lineRects: [MenuScene.Rect] { value.lineRects.map(MenuScene.Rect.init) }

  /// The place of the pointer or the caret.
  public var point: MenuScene.Point? { value.point.map(MenuScene.Point.init) }

  /// Whether it is lifted without a platter.
  public var isUnmasked: Bool { value.isUnmasked }

  /// The radius of the platter's corners; nil for the style's own.
  public var cornerRadius: Double? { value.cornerRadius }

  /// The platter's shape, as SVG path data.
  public var path: String? { value.path?.data(places: Path.writtenPlaces) }

  /// The platter's colour; nil for the system background.
  public var background: MenuScene.Color? { value.background.map(MenuScene.Color.init(value:)) }

  /// The factor by which it grows; nil for the style's own.
  public var lift: Double? { value.lift }

  /// The count in its badge.
  public var badge: Int? { value.badge }
}
