import PlatterScene

extension MenuScene {
  /// Something to draw. Views make up the screen, the thing that was pressed, its preview, and the
  /// accessories that are shown with the menu.
  ///
  /// Start from a static function, then adjust the view with its methods. Each method sets a
  /// property of the same view, as a key of a scene file does, so the order of the calls does not
  /// matter.
  public struct View: Sendable, Equatable, DepthLimited {
    /// How an image fills its view.
    public struct Fit: Sendable, Hashable {
      let value: ImageView.Fit

      /// The image covers the view, and whatever sticks out is cut off.
      public static let fill = Self(value: .fill)
      /// The whole image shows.
      public static let fit = Self(value: .fit)
      /// The image is stretched to the view's shape.
      public static let stretch = Self(value: .stretch)
    }

    var value: PlatterScene.View
    /// How many levels of views this view has, counting itself. See `DepthLimited`.
    let depth: Int

    /// Text that wraps. If it needs more than `lines` lines, it is cut short with an ellipsis.
    public static func text(
      _ text: String, font: Font? = nil, weight: Font.Weight? = nil, color: Color? = nil,
      alignment: Alignment = .leading, lines: Int? = nil
    ) -> Self {
      .text(
        spans: [.span(text)], font: font, weight: weight, color: color, alignment: alignment,
        lines: lines)
    }

    /// Words in spans, each of which can have its own look and can be the thing that was pressed.
    public static func text(
      spans: [Span], font: Font? = nil, weight: Font.Weight? = nil, color: Color? = nil,
      alignment: Alignment = .leading, lines: Int? = nil
    ) -> Self {
      var text = PlatterScene.Text(spans)
      text.font = font?.value
      text.weight = weight?.value
      text.color = color?.value
      text.align = alignment.value
      text.lines = lines
      return of(.text(text))
    }

    /// A PNG, JPEG, WebP, HEIC, SVG or PDF file, and perhaps another for the dark appearance.
    ///
    /// `scale` is the image's pixels per point. By default it comes from a file name such as
    /// `photo@2x.png`, or else from the device. `crop` is the part to show, in the image's points.
    public static func image(
      _ path: String, dark: String? = nil, fit: Fit = .fill, crop: Rect? = nil, scale: Double? = nil
    ) -> Self {
      var image = ImageView(path: path, dark: dark)
      image.fit = fit.value
      image.crop = crop?.value
      image.scale = scale
      return of(.image(image))
    }

    /// An icon at the size of a font. `name` is an SF Symbols name, `bi:NAME` for a Bootstrap icon,
    /// an emoji or an image's path.
    public static func icon(
      _ name: String, font: Font? = nil, weight: Font.Weight? = nil, color: Color? = nil
    ) -> Self {
      of(.icon(Icon(name), color: color?.value, font: font?.value, weight: weight?.value))
    }

    /// Views side by side.
    public static func row(_ views: [View], spacing: Double = 8, alignment: Alignment = .center)
      -> Self
    {
      let stack = Stack(views.map(\.value), spacing: spacing, align: alignment.value)
      return of(.row(stack), holding: views)
    }

    /// Views from top to bottom.
    public static func column(_ views: [View], spacing: Double = 8, alignment: Alignment = .center)
      -> Self
    {
      let stack = Stack(views.map(\.value), spacing: spacing, align: alignment.value)
      return of(.column(stack), holding: views)
    }

    /// Views that are layered over one another. Each is centred, unless it has a ``frame(_:)``. An
    /// empty box is a plain shape.
    public static func box(_ views: [View] = []) -> Self {
      of(.box(views.map(\.value)), holding: views)
    }

    /// Empty space in a row or a column. With no `length`, it takes all the space that is left.
    public static func spacer(_ length: Double? = nil) -> Self { of(.spacer(length)) }

    /// Wraps a view of the model. `children` are the views that `kind` already holds. They are
    /// passed only so that the depth can be tracked.
    static func of(_ kind: PlatterScene.View.Kind, holding children: [View] = []) -> Self {
      Self(PlatterScene.View(kind), holding: children)
    }
  }

  /// A run of text with one look. A string literal is a plain span.
  public struct Span: Sendable, Equatable, ExpressibleByStringInterpolation {
    let value: TextSpan

    init(value: TextSpan) { self.value = value }

    /// A plain span.
    public init(stringLiteral text: String) { self = .span(text) }

    /// A span of text. With an `id`, the scene can name it as the thing that was pressed, through
    /// ``MenuScene/Source/id(_:unmasked:)``. With a `link`, whatever the address, it is drawn as a
    /// link.
    public static func span(
      _ text: String, id: String? = nil, link: String? = nil, weight: Font.Weight? = nil,
      italic: Bool = false, color: Color? = nil
    ) -> Self {
      var span = TextSpan(text, id: id, link: link)
      span.weight = weight?.value
      span.isItalic = italic
      span.color = color?.value
      return Self(value: span)
    }

    /// Its words.
    public var text: String { value.text }

    /// The id by which the scene can name it as the thing that was pressed.
    public var id: String? { value.id }

    /// Its address; nil if it is not a link.
    public var link: String? { value.link }

    /// Its weight; nil for the weight of the text around it.
    public var weight: Font.Weight? { value.weight.map(Font.Weight.init(value:)) }

    /// Whether it is slanted.
    public var isItalic: Bool { value.isItalic }

    /// Its colour; nil for the colour of the text around it.
    public var color: Color? { value.color.map(Color.init(value:)) }
  }
}

extension Text {
  init(_ spans: [MenuScene.Span]) { self.init(spans: spans.map(\.value)) }
}

extension ImageView {
  init(path: String, dark: String? = nil) {
    self.init(Located(Themed(light: path, dark: dark ?? path)))
  }
}
