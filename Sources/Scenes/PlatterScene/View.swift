import PlatterCore

// A `@Written` property reads as the value that is shown. With a `$` before its name, it gives what
// the scene's author wrote, and where. See `Written.swift`.

/// Something to draw. The screen, the pressed thing, its preview and any accessories are all made
/// of views.
package struct View: Sendable, Equatable {
  package indirect enum Kind: Sendable, Equatable {
    case text(Text)
    case image(ImageView)
    case icon(Icon, color: Color? = nil, font: Font? = nil, weight: FontWeight? = nil)
    case row(Stack)
    case column(Stack)
    /// Views that are layered over one another. Each is centred, unless it has a `frame`.
    case box([View])
    /// Empty room of this length. With nil, the spacer takes all the room that is left.
    case spacer(Double?)
    case bubble(Bubble)
    case tapback(Tapback)
    case chat(Chat)
    case list(List)
    case grid(Grid)
    case homeScreen(HomeScreen)
    case article(Article)
    case linkPreview(LinkPreview)
  }

  package enum Length: Sendable, Equatable {
    case points(Double)
    /// As much room as there is.
    case fill
  }

  package struct Border: Sendable, Equatable {
    package var color: Color
    package var width: Double

    package init(color: Color = .system(.separator), width: Double = 1) {
      self.color = color
      self.width = width
    }
  }

  package struct DropShadow: Sendable, Equatable {
    package var color = Color.fixed(.black.faded(0.18))
    /// The standard deviation of the blur, in points.
    package var radius = 8.0
    package var offset = Point(0, 3)

    package init() {}
  }

  package var kind: Kind
  @Written<Located<String>?> package var id: String?
  /// The view's place in a box, or on the screen for a custom preview. A right-to-left scene does
  /// not mirror the frame.
  package var frame: Rect?
  package var width: Length?
  package var height: Length?
  /// `left` is the leading side and `right` the trailing one.
  package var padding = Insets.zero
  package var fill: Fill?
  package var cornerRadius: Double?
  package var border: Border?
  package var shadow: DropShadow?
  package var opacity = 1.0
  /// Where the view is written in its scene file.
  package var position: FilePosition?

  /// The navigation bar, tab bar, toolbar and sidebar around the view.
  package var chrome: Chrome {
    get { if case .bars(let chrome) = storedChrome { chrome } else { Chrome() } }
    set { storedChrome = newValue.isEmpty ? .empty : .bars(newValue) }
  }

  /// The bars are kept on the heap. They are large, few views have any, and views are copied often.
  private var storedChrome = StoredChrome.empty

  private enum StoredChrome: Sendable, Equatable {
    case empty
    indirect case bars(Chrome)
  }

  package init(
    _ kind: Kind, id: String? = nil, frame: Rect? = nil, width: Length? = nil,
    height: Length? = nil, padding: Insets = .zero, fill: Fill? = nil, cornerRadius: Double? = nil
  ) {
    self.kind = kind
    self.id = id
    self.frame = frame
    self.width = width
    self.height = height
    self.padding = padding
    self.fill = fill
    self.cornerRadius = cornerRadius
  }
}

/// Where something is aligned, either horizontally or vertically. `top` acts as `leading`, and
/// `bottom` acts as `trailing`.
package enum Alignment: String, Sendable, CaseIterable {
  case center, leading, trailing, top, bottom

  /// How far along the axis this is: 0 at the leading or top edge, and 1 at the opposite edge.
  package var fraction: Double {
    switch self {
    case .leading, .top: 0
    case .center: 0.5
    case .trailing, .bottom: 1
    }
  }
}

/// The views of a row or a column.
package struct Stack: Sendable, Equatable {
  package var children: [View]
  package var spacing: Double
  package var align: Alignment

  package init(_ children: [View], spacing: Double = 8, align: Alignment = .center) {
    self.children = children
    self.spacing = spacing
    self.align = align
  }
}
